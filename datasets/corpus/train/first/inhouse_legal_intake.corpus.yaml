tools:
- name: Matter_Search
  description: "Returns the legal matters that meet the criteria, as a list that other tools accept whole."
  read_only: true
  parameters:
    counsel.id: {type: "list[string]", description: Lawyers handling the matter}
    client.department: {type: "list[string]", description: Keys of the departments that asked for help}
    matter.area: {type: array, items: {enum: [commercial, employment, privacy, ip, litigation, regulatory]}}
    matter.risk: {type: array, items: {enum: [green, amber, red]}, description: "Green is low, amber medium, red high"}
    matter.phase: {type: array, items: {enum: [unassigned, advising, with_other_side, closed]}}
    matter.countries: {type: "list[string]", description: "ISO alpha-2 codes, e.g. NL"}
    privileged: {type: boolean}
    outside_counsel: {type: boolean, description: An external firm is involved}
    exposure.gte: {type: integer, description: Least amount at stake}
    updated.before: {type: string, format: date}
    count: {type: integer}
- name: Identity_Current
  description: Returns the key of the signed-in lawyer.
  read_only: true
- name: Identity_Lookup
  description: "Returns the key of a lawyer, department or law firm, given its name."
  read_only: true
  parameters:
    query: {type: string, required: true}
- name: Matter_Precedents
  description: Returns earlier matters similar to one.
  read_only: true
  parameters:
    matter: {type: string, required: true}
- name: Matter_Prioritise
  description: "Returns the same matters, most urgent first."
  read_only: true
  parameters:
    matters: {type: "list[string]", required: true}
- name: Memo_Compose
  description: Returns the text of a memo about some matters.
  read_only: true
  parameters:
    matters: {type: "list[string]", required: true}
- name: Memo_Circulate
  description: Sends a text to one of the standing groups.
  parameters:
    text: {type: string, required: true}
    group: {enum: [general_counsel, board, whole_team], required: true}
- name: Matter_Refer
  description: Passes matters to a lawyer or a law firm.
  parameters:
    matters: {type: "list[string]", required: true}
    to: {type: string, required: true, description: Key of the lawyer or firm}
- name: Hold_Issue
  description: Orders that all documents relating to one matter be preserved.
  parameters:
    matter: {type: string, required: true}
requests:
- query: "The directors meet next week and, after what happened in the spring, they've asked to be told about anything high-risk with a million or more riding on it. Could you write that up and get it to the board?"
  code: |-
    var_1 = Matter_Search(matter.risk=["red"], exposure.gte=1000000)
    var_2 = Memo_Compose(matters=var_1)
    var_3 = Memo_Circulate(text=var_2, group="board")
- query: "privacy or regulatory matters in France, Italy and Ireland"
  code: var_1 = Matter_Search(matter.area=["privacy", "regulatory"], matter.countries=["FR", "IT", "IE"])
- query: "We've been served. Nobody is to shred or delete anything to do with LM-774."
  code: var_1 = Hold_Issue(matter="LM-774")
- query: "What does the labour code say about notice periods in Poland?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I've finally cleared my desk and can take on more. Of the commercial matters nobody has picked up, give me the single most urgent."
  code: |-
    var_1 = Matter_Search(matter.area=["commercial"], matter.phase=["unassigned"])
    var_2 = Matter_Prioritise(matters=var_1)
    var_3 = Identity_Current()
    var_4 = Matter_Refer(matters=[var_2[0]], to=var_3)
- query: "precedents for LM-20 and for LM-31"
  code: |-
    var_1 = Matter_Precedents(matter="LM-20")
    var_2 = Matter_Precedents(matter="LM-31")
- query: "Put a preservation order on every litigation matter that came from Field Sales."
  code: |-
    var_1 = Identity_Lookup(query="Field Sales")
    var_2 = Matter_Search(client.department=[var_1], matter.area=["litigation"])
    for loop_var in var_2:
        temp_1 = Hold_Issue(matter=loop_var)
- query: "I worry that things go to the other side and then just die there. Which matters are sitting with them and haven't been touched since before the start of this year?"
  context: "Today is Wednesday 2026-04-22."
  code: var_1 = Matter_Search(matter.phase=["with_other_side"], updated.before="2026-01-01")
- query: "Refer LM-402 out"
  code: |-
    var_1 = ask_user(question="What is the lawyer or firm to refer it to?")
    var_2 = Matter_Refer(matters=["LM-402"], to=var_1)
- query: "I'm sure we've dealt with something just like LM-615, maybe 4 years ago when Rosa was still here. Find the similar ones and give me a memo on them so I don't reinvent the wheel."
  code: |-
    var_1 = Matter_Precedents(matter="LM-615")
    var_2 = Memo_Compose(matters=var_1)
- query: "Tell everyone in legal: \"Friday's training is moved to room 2.\""
  code: var_1 = Memo_Circulate(text="Friday's training is moved to room 2.", group="whole_team")
- query: "Lift the hold on LM-101, the case has settled"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "None of us is qualified in Brazil, so the employment matters there that don't have an external firm on them yet had better go to Moreira Advogados."
  code: |-
    var_1 = Matter_Search(matter.area=["employment"], matter.countries=["BR"], outside_counsel=False)
    var_2 = Identity_Lookup(query="Moreira Advogados")
    var_3 = Matter_Refer(matters=var_1, to=var_2)
- query: "If any red matter is unassigned, the general counsel needs a memo about them."
  code: |-
    var_1 = Matter_Search(matter.risk=["red"], matter.phase=["unassigned"])
    if len(var_1) > 0:
        temp_1 = Memo_Compose(matters=var_1)
        temp_2 = Memo_Circulate(text=temp_1, group="general_counsel")
- query: "LM-5 and LM-6 to law-ekwueme, and freeze the documents for LM-6"
  code: |-
    var_1 = Matter_Refer(matters=["LM-5", "LM-6"], to="law-ekwueme")
    var_2 = Hold_Issue(matter="LM-6")
- messages:
  - {role: user, content: "my IP matters"}
  - role: assistant
    content: |-
      var_1 = Identity_Current()
      var_2 = Matter_Search(counsel.id=[var_1], matter.area=["ip"])
  query: "now Catriona's"
  code: |-
    var_1 = Identity_Lookup(query="Catriona")
    var_2 = Matter_Search(counsel.id=[var_1], matter.area=["ip"])
- query: "For the trainees' seminar I'd like six finished, low-risk matters to use as case studies, and obviously they can't be privileged."
  code: var_1 = Matter_Search(matter.risk=["green"], matter.phase=["closed"], privileged=False, count=6)
- query: "what should I do first today, out of the matters I'm advising on?"
  code: |-
    var_1 = Identity_Current()
    var_2 = Matter_Search(counsel.id=[var_1], matter.phase=["advising"])
    var_3 = Matter_Prioritise(matters=var_2)
- query: "How much have outside firms billed us this year?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "memo covering LM-88, LM-89, LM-93"
  code: var_1 = Memo_Compose(matters=["LM-88", "LM-89", "LM-93"])
- query: "See whether we've ever had anything like LM-950. If it's a first for us, it should go to firm-hale; otherwise a memo on the earlier ones will do."
  code: |-
    var_1 = Matter_Precedents(matter="LM-950")
    if len(var_1) == 0:
        temp_1 = Matter_Refer(matters=["LM-950"], to="firm-hale")
    else:
        temp_2 = Memo_Compose(matters=var_1)
- query: "Show amber matters for dep-hr, then as a second list the amber ones for dep-it"
  code: |-
    var_1 = Matter_Search(client.department=["dep-hr"], matter.risk=["amber"])
    var_2 = Matter_Search(client.department=["dep-it"], matter.risk=["amber"])
- query: "where are we using external lawyers"
  code: var_1 = Matter_Search(outside_counsel=True)
- messages:
  - {role: user, content: "Issue a hold on LM-12 and refer it to Bexley Stone"}
  - role: assistant
    content: |-
      var_1 = Hold_Issue(matter="LM-12")
      var_2 = Matter_Refer(matters=["LM-12"], to="Bexley Stone")
  query: "Result of Hold_Issue: \"issued\"\nError in Matter_Refer: 'to' must be a key, not a name"
  code: |-
    var_1 = Identity_Lookup(query="Bexley Stone")
    var_2 = Matter_Refer(matters=["LM-12"], to=var_1)
