tools:
- name: spec_acc
  description: Accession (book in) a newly received specimen. Gives its accession number.
  parameters:
    pid: {type: string, required: true, description: Patient number}
    typ: {enum: [blood, urine, csf, swab, tissue], required: true}
    vol: {type: number, description: Volume in mL}
  returns: {type: string, description: Accession number}
- name: spec_ls
  description: A patient's specimens, newest first.
  read_only: true
  parameters:
    pid: {type: string, required: true}
  returns: {type: array, items: {properties: {acc: string, typ: string, vol: number, hemolysed: boolean}}}
- name: tst_ord
  description: "Order tests on a specimen. FBC full blood count, UE urea and electrolytes, LFT liver, TFT thyroid, CRP C-reactive protein, MCS microscopy and culture."
  parameters:
    acc: {type: string, required: true}
    codes: {type: array, items: {enum: [FBC, UE, LFT, TFT, CRP, MCS]}, required: true}
    stat: {type: boolean, description: Run at once}
- name: spec_rej
  description: Reject a specimen as unfit.
  parameters:
    acc: {type: string, required: true}
    why: {enum: [hemolysed, clotted, unlabelled, insufficient, leaked], required: true}
- name: spec_alq
  description: Draw off one aliquot into a new tube.
  parameters:
    acc: {type: string, required: true}
    ul: {type: integer, required: true, description: Microlitres}
  returns: {type: string, description: Accession number of the new tube}
- name: spec_sto
  description: Put a tube into cold storage.
  parameters:
    acc: {type: string, required: true}
    degc: {type: integer, enum: [4, -20, -80], default: 4}
- name: res_get
  description: Results for a specimen.
  read_only: true
  parameters:
    acc: {type: string, required: true}
  returns: {properties: {critical: boolean, summary: string, requester: string}}
- name: doc_pg
  description: Page a doctor.
  parameters:
    to: {type: string, required: true}
    txt: {type: string, required: true}
requests:
- query: "4 mL of blood just arrived for P88120, wants liver and thyroid"
  code: |-
    var_1 = spec_acc(pid="P88120", typ="blood", vol=4.0)
    var_2 = tst_ord(acc=var_1, codes=["LFT", "TFT"])
- query: "A-5531 came with no name sticker on it. can't use it"
  code: var_1 = spec_rej(acc="A-5531", why="unlabelled")
- query: "Check A-7002 and, should anything be critical, page whoever requested it with the summary."
  code: |-
    var_1 = res_get(acc="A-7002")
    if var_1.critical:
        temp_1 = doc_pg(to=var_1.requester, txt=var_1.summary)
- query: "Recalibrate the chemistry analyser, QC is drifting"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The study protocol (version 3, section 12) says that each participant's serum is to be split into five tubes of 200 microlitres and that every one of those is kept at minus eighty. Please do so for A-9140."
  code: |-
    for loop_var in range(5):
        temp_1 = spec_alq(acc="A-9140", ul=200)
        temp_2 = spec_sto(acc=temp_1, degc=-80)
- query: "add CRP to the latest sample from P10457, right now please"
  code: |-
    var_1 = spec_ls(pid="P10457")
    var_2 = tst_ord(acc=var_1[0].acc, codes=["CRP"], stat=True)
- query: "A-12 clotted, A-19 leaked all over the bag"
  code: |-
    var_1 = spec_rej(acc="A-12", why="clotted")
    var_2 = spec_rej(acc="A-19", why="leaked")
- query: "take half a mL off A-3308"
  code: var_1 = spec_alq(acc="A-3308", ul=500)
- query: "what did P30019's newest specimen show?"
  code: |-
    var_1 = spec_ls(pid="P30019")
    var_2 = res_get(acc=var_1[0].acc)
- messages:
  - {role: user, content: "Book in a urine for P771 and culture it"}
  - role: assistant
    content: |-
      var_1 = spec_acc(pid="P771", typ="urine")
      var_2 = tst_ord(acc=var_1, codes=["MCS"])
  query: |-
    Result of spec_acc: "A-6604"
    Error in tst_ord: order service timed out and nothing was saved, try again
  code: var_1 = tst_ord(acc="A-6604", codes=["MCS"])
- query: "Cancel the thyroid test on A-410, ordered by mistake"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "throw out any of P5562's tubes that have hemolysed"
  code: |-
    var_1 = spec_ls(pid="P5562")
    for loop_var in var_1:
        if loop_var.hemolysed:
            temp_1 = spec_rej(acc=loop_var.acc, why="hemolysed")
- query: "Bleep Dr Raghunathan: 'Potassium 6.8 on bed 4, please call the lab'"
  code: var_1 = doc_pg(to="Dr Raghunathan", txt="Potassium 6.8 on bed 4, please call the lab")
- query: "Reject A-2275."
  code: |-
    var_1 = ask_user(question="What is the reason for rejection?")
    var_2 = spec_rej(acc="A-2275", why=var_1)
- query: "blood count and electrolytes on both A-801 and A-802"
  code: |-
    var_1 = tst_ord(acc="A-801", codes=["FBC", "UE"])
    var_2 = tst_ord(acc="A-802", codes=["FBC", "UE"])
- query: "Freeze a 250 µL portion of A-4477 at -20."
  code: |-
    var_1 = spec_alq(acc="A-4477", ul=250)
    var_2 = spec_sto(acc=var_1, degc=-20)
- query: "The porter has just run down from the children's ward with spinal fluid from P61903. It took them three attempts and there is only 1.5 mL, so it is precious. Log it and get microscopy and culture going immediately."
  code: |-
    var_1 = spec_acc(pid="P61903", typ="csf", vol=1.5)
    var_2 = tst_ord(acc=var_1, codes=["MCS"], stat=True)
- query: "received: skin biopsy, P2048"
  context: "Today is Friday 2023-09-15."
  code: var_1 = spec_acc(pid="P2048", typ="tissue")
- query: "If P914's most recent tube holds under 2 mL, reject it as not enough; otherwise run a liver panel on it."
  code: |-
    var_1 = spec_ls(pid="P914")
    if var_1[0].vol < 2:
        temp_1 = spec_rej(acc=var_1[0].acc, why="insufficient")
    else:
        temp_2 = tst_ord(acc=var_1[0].acc, codes=["LFT"])
- query: "Send A-118 by courier to the reference lab in Leeds"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "tell the doctor who asked for A-350 \"Report is ready\""
  code: |-
    var_1 = res_get(acc="A-350")
    var_2 = doc_pg(to=var_1.requester, txt="Report is ready")
- messages:
  - {role: user, content: "what have we got from P4001"}
  - {role: assistant, content: var_1 = spec_ls(pid="P4001")}
  context: 'Result of spec_ls: [{"acc": "A-91", "typ": "blood", "vol": 3.0, "hemolysed": false}, {"acc": "A-87", "typ": "urine", "vol": 20.0, "hemolysed": false}]'
  query: "pop the urine in the 4 degree fridge"
  code: var_1 = spec_sto(acc="A-87", degc=4)
- query: "results for A-66 pls, and list P120's samples"
  code: |-
    var_1 = res_get(acc="A-66")
    var_2 = spec_ls(pid="P120")
- query: "A GP surgery has rung for the second time since 9 o'clock about a sample that they sent on the 14th. The number on their copy of the form is A-20931. Is there anything I can read out to them yet?"
  code: var_1 = res_get(acc="A-20931")
