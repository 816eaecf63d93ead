tools:
- name: tm_clear
  description: Clearance search. Lists other owners' marks that conflict with a word.
  read_only: true
  parameters:
    wd: {type: string, required: true, description: The word or phrase to be checked.}
    ofc: {enum: [US, EU, UK, JP, CN, IN], required: true, description: The trademark office whose register is searched.}
    cls: {type: "list[integer]", description: The classes of goods to which the search is limited.}
    phon: {type: boolean, description: Whether marks that only sound alike are included.}
  returns: {type: array, items: {properties: {reg_no: string, owner: string}}}
- name: tm_class
  description: Gives the class number for a kind of goods or services.
  read_only: true
  parameters:
    gds: {type: string, required: true, description: The goods or services in plain words.}
  returns: {type: integer}
- name: tm_file
  description: Files an application for a new mark.
  parameters:
    wd: {type: string, required: true, description: The word or phrase to be protected.}
    ofc: {enum: [US, EU, UK, JP, CN, IN], required: true, description: The office at which to file.}
    cls: {type: "list[integer]", required: true, description: The classes of goods to be covered.}
  returns: {properties: {dkt: string}}
- name: tm_ours
  description: Lists the marks in our own portfolio.
  read_only: true
  parameters:
    wd: {type: string, description: Only marks with this wording are listed.}
    ofc: {enum: [US, EU, UK, JP, CN, IN], description: Only marks at this office are listed.}
    exp_m: {type: integer, description: Only marks that expire within this many months are listed.}
  returns: {type: array, items: {properties: {dkt: string, in_use: boolean}}}
- name: tm_renew
  description: Pays to keep one of our marks for ten more years.
  parameters:
    dkt: {type: string, required: true, description: Our docket number for the mark.}
- name: tm_lapse
  description: Marks one of ours to be left to expire.
  parameters:
    dkt: {type: string, required: true, description: Our docket number for the mark.}
- name: tm_oppose
  description: Challenges someone else's mark.
  parameters:
    reg_no: {type: string, required: true, description: The official number of the other party's mark.}
    gr: {enum: [confusion, descriptive, bad_faith, non_use], required: true, description: The legal ground for the challenge.}
- name: dkt_remind
  description: Puts a deadline on a docket.
  parameters:
    dkt: {type: string, required: true, description: The docket that the deadline belongs to.}
    dt: {type: string, required: true, description: The day of the deadline as YYYYMMDD.}
    txt: {type: string, description: What has to be done by then.}
requests:
- query: "Is VELORA free in Japan, sound-alikes included?"
  code: var_1 = tm_clear(wd="VELORA", ofc="JP", phon=True)
- query: "Register PEAKFOLD in Britain for camping furniture"
  code: |-
    var_1 = tm_class(gds="camping furniture")
    var_2 = tm_file(wd="PEAKFOLD", ofc="UK", cls=[var_1])
- query: "The budget for renewals has been cut by 30 percent. Of our marks that expire in the next half year, keep the ones we actually use and let the rest go."
  code: |-
    var_1 = tm_ours(exp_m=6)
    for loop_var in var_1:
        if loop_var.in_use:
            temp_1 = tm_renew(dkt=loop_var.dkt)
        else:
            temp_2 = tm_lapse(dkt=loop_var.dkt)
- query: "File a patent on our folding hinge"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Check NUMBRA and NOMBRA, both in Europe and in America."
  code: |-
    var_1 = tm_clear(wd="NUMBRA", ofc="EU")
    var_2 = tm_clear(wd="NUMBRA", ofc="US")
    var_3 = tm_clear(wd="NOMBRA", ofc="EU")
    var_4 = tm_clear(wd="NOMBRA", ofc="US")
- query: "D-2210: \"Reply to examiner\" by 5 August 2026"
  code: var_1 = dkt_remind(dkt="D-2210", dt="20260805", txt="Reply to examiner")
- query: "Our investigator reports that the owner of 018445120 hasn't sold a single thing under that name in more than 5 years, and it's standing in the way of our launch. Go after it on that basis."
  code: var_1 = tm_oppose(reg_no="018445120", gr="non_use")
- query: "If nothing conflicts with ZINDLE in India in class 9, file it there for that class."
  code: |-
    var_1 = tm_clear(wd="ZINDLE", ofc="IN", cls=[9])
    if len(var_1) == 0:
        temp_1 = tm_file(wd="ZINDLE", ofc="IN", cls=[9])
- query: "what class is pet food"
  code: var_1 = tm_class(gds="pet food")
- query: "Apply for OKAPI TRAIL in classes 18 and 25"
  code: |-
    var_1 = ask_user(question="What is the trademark office?")
    var_2 = tm_file(wd="OKAPI TRAIL", ofc=var_1, cls=[18, 25])
- query: "renew our Chinese registration of SUNWEAVE"
  code: |-
    var_1 = tm_ours(wd="SUNWEAVE", ofc="CN")
    var_2 = tm_renew(dkt=var_1[0].dkt)
- query: "Buy the domain name for VELORA"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "keep D-14, drop D-15"
  code: |-
    var_1 = tm_renew(dkt="D-14")
    var_2 = tm_lapse(dkt="D-15")
- query: "The product team has fallen in love with the name HUSHLY and has already had mugs printed, without asking us of course. It's going on headphones and on pillows. Does anything clash in the US for those goods?"
  code: |-
    var_1 = tm_class(gds="headphones")
    var_2 = tm_class(gds="pillows")
    var_3 = tm_clear(wd="HUSHLY", ofc="US", cls=[var_1, var_2])
- query: "Which of our EU marks run out within two years?"
  code: var_1 = tm_ours(ofc="EU", exp_m=24)
- messages:
  - {role: user, content: "search BRAVIK in the UK"}
  - {role: assistant, content: 'var_1 = tm_clear(wd="BRAVIK", ofc="UK")'}
  context: 'Result of tm_clear: [{"reg_no": "UK3901", "owner": "Bravic Tools"}, {"reg_no": "UK4477", "owner": "Dunmore Trading"}]'
  query: "Dunmore is our ex-distributor, they filed that dishonestly. Challenge it."
  code: var_1 = tm_oppose(reg_no="UK4477", gr="bad_faith")
- query: "File MOSSLIGHT in the US, class 11, and set a deadline on the new docket for 1 Feb 2028."
  code: |-
    var_1 = tm_file(wd="MOSSLIGHT", ofc="US", cls=[11])
    var_2 = dkt_remind(dkt=var_1.dkt, dt="20280201")
- query: "We've discontinued the TIDEPOOL line. Let that mark expire everywhere we hold it."
  code: |-
    var_1 = tm_ours(wd="TIDEPOOL")
    for loop_var in var_1:
        temp_1 = tm_lapse(dkt=loop_var.dkt)
- query: "What's our brand worth, roughly?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Oppose 7781002 and 7781003, customers will mix them up with ours"
  code: |-
    var_1 = tm_oppose(reg_no="7781002", gr="confusion")
    var_2 = tm_oppose(reg_no="7781003", gr="confusion")
- query: "We start manufacturing in Shenzhen in 4 months and I've heard too many stories about squatters getting there first. Please lodge AERLINE in China now, for classes 12, 35 and 37."
  code: var_1 = tm_file(wd="AERLINE", ofc="CN", cls=[12, 35, 37])
- query: "Put a deadline for this Friday on our Japanese KOMORI mark: send specimen"
  context: "Today is Tuesday 2027-07-06."
  code: |-
    var_1 = tm_ours(wd="KOMORI", ofc="JP")
    var_2 = dkt_remind(dkt=var_1[0].dkt, dt="20270709", txt="send specimen")
- query: "list the whole portfolio"
  code: var_1 = tm_ours()
- messages:
  - {role: user, content: "file LUMIQ in the EU for class 3"}
  - {role: assistant, content: 'var_1 = tm_file(wd="LUMIQ", ofc="EU", cls=[3])'}
  query: "India too"
  code: var_1 = tm_file(wd="LUMIQ", ofc="IN", cls=[3])
