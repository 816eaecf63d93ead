tools:
- name: motherByAddress
  read_only: true
  parameters:
    address: {type: string, required: true}
  returns: {properties: {motherId: string, babyIds: "list[string]", midwifeId: string}}
- name: motherByName
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {motherId: string, babyIds: "list[string]", midwifeId: string}}
- name: myRound
  description: "The user's home visits on a day, in driving order."
  read_only: true
  parameters:
    day: {type: string, format: date, required: true}
  returns: {properties: {visits: {type: array, items: {properties: {visitId: string, motherId: string}}}}}
- name: planVisit
  parameters:
    motherId: {type: string, required: true, description: "e.g. W-118"}
    day: {type: string, format: date, required: true}
    purpose: {enum: [antenatal, postnatal, heel_prick, feeding_support]}
    inPairs: {type: boolean, description: Two staff must attend}
    interpreter: {type: string, description: Language}
    minutes: {type: integer}
- name: handOver
  description: Give a visit to a colleague.
  parameters:
    visitId: {type: string, required: true, description: "e.g. HV-40"}
    midwifeId: {type: string, required: true, description: "e.g. MW6"}
- name: weighBaby
  parameters:
    babyId: {type: string, required: true, description: "e.g. NB-77"}
    grams: {type: integer, required: true}
    feeding: {enum: [breast, formula, mixed]}
    jaundice: {type: boolean}
- name: textMother
  parameters:
    motherId: {type: string, required: true}
    text: {type: string, required: true}
- name: discharge
  description: End midwifery care and pass the family to the health visitor.
  parameters:
    motherId: {type: string, required: true}
requests:
- query: "NB-204 3.42 kg, bottle only, not yellow"
  code: var_1 = weighBaby(babyId="NB-204", grams=3420, feeding="formula", jaundice=False)
- query: "the baby at 6 Foundry Walk is four kilos today"
  code: |-
    var_1 = motherByAddress(address="6 Foundry Walk")
    var_2 = weighBaby(babyId=var_1.babyIds[0], grams=4000)
- query: "W-390 rang in tears at 3am because the baby won't latch. Someone should go tomorrow and allow a full hour and a half. Her English is limited so we need Tigrinya. The partner who worried us has moved out, so it's fine to go alone now."
  context: "Today is Wednesday 2025-08-20."
  code: var_1 = planVisit(motherId="W-390", day="2025-08-21", purpose="feeding_support", inPairs=False, interpreter="Tigrinya", minutes=90)
- query: "Register the birth for W-390"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Called to a home birth. Tell all today's ladies 'Running about two hours late, sorry'"
  context: "Today is Friday 2024-12-06."
  code: |-
    var_1 = myRound(day="2024-12-06")
    for loop_var in var_1.visits:
        temp_1 = textMother(motherId=loop_var.motherId, text="Running about two hours late, sorry")
- query: "twins: NB-61 2.3kg, NB-62 2.15kg"
  code: |-
    var_1 = weighBaby(babyId="NB-61", grams=2300)
    var_2 = weighBaby(babyId="NB-62", grams=2150)
- query: "Hodan Abdi's baby needs the blood spot test doing"
  code: |-
    var_1 = motherByName(name="Hodan Abdi")
    var_2 = ask_user(question="What is the day?")
    var_3 = planVisit(motherId=var_1.motherId, day=var_2, purpose="heel_prick")
- query: "W-55 all well, we're finished there"
  code: var_1 = discharge(motherId="W-55")
- messages:
  - {role: user, content: "Text Lena Vogt: See you at ten"}
  - {role: assistant, content: "var_1 = motherByName(name=\"Lena Vogt\")\nvar_2 = textMother(motherId=var_1.id, text=\"See you at ten\")"}
  query: "Result of motherByName: {\"motherId\": \"W-702\", \"babyIds\": [], \"midwifeId\": \"MW2\"}\nError: var_1 has no field id"
  code: var_1 = textMother(motherId="W-702", text="See you at ten")
- query: "HV-918 should really be done by Camille Thibault's own midwife"
  code: |-
    var_1 = motherByName(name="Camille Thibault")
    var_2 = handOver(visitId="HV-918", midwifeId=var_1.midwifeId)
- query: "where am I going on Monday"
  context: "Today is Saturday 2026-03-07."
  code: var_1 = myRound(day="2026-03-09")
- query: "Which centile is NB-204 on?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I have a mandatory resuscitation update on the morning of 12 September 2025, which runs until 11 and which I've already missed twice. MW14 has kindly said that she'll take my first two calls that day."
  code: |-
    var_1 = myRound(day="2025-09-12")
    for loop_var in var_1.visits[0:2]:
        temp_1 = handOver(visitId=loop_var.visitId, midwifeId="MW14")
- query: "HV-33 -> MW9"
  code: var_1 = handOver(visitId="HV-33", midwifeId="MW9")
- query: "Sign off Nasrin Akter, she's at day 14 and thriving"
  code: |-
    var_1 = motherByName(name="Nasrin Akter")
    var_2 = discharge(motherId=var_1.motherId)
- messages:
  - {role: user, content: "Postnatal for W-8 on 3 Feb 2026"}
  - {role: assistant, content: 'var_1 = planVisit(motherId="W-8", day="2026-02-03", purpose="postnatal")'}
  query: "one more two days after"
  code: var_1 = planVisit(motherId="W-8", day="2026-02-05", purpose="postnatal")
- query: "On 9 May 2025 see W-21 for her 36 week pregnancy check and W-24 for her first check since the birth"
  code: |-
    var_1 = planVisit(motherId="W-21", day="2025-05-09", purpose="antenatal")
    var_2 = planVisit(motherId="W-24", day="2025-05-09", purpose="postnatal")
- query: "just had NB-530 on the scales, breast plus top-ups from a bottle"
  code: |-
    var_1 = ask_user(question="What is the weight in grams?")
    var_2 = weighBaby(babyId="NB-530", grams=var_1, feeding="mixed")
- query: "Fit W-146 in on 22 July 2024, so long as I've fewer than six calls that day"
  code: |-
    var_1 = myRound(day="2024-07-22")
    if len(var_1.visits) < 6:
        temp_1 = planVisit(motherId="W-146", day="2024-07-22")
- query: "Have a birthing pool delivered to W-21"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Standing outside 112a Station Road and the bell's not working. Message her I am at the front door"
  code: |-
    var_1 = motherByAddress(address="112a Station Road")
    var_2 = textMother(motherId=var_1.motherId, text="I am at the front door")
- messages:
  - {role: user, content: "Pull up Joy Mbeki"}
  - {role: assistant, content: 'var_1 = motherByName(name="Joy Mbeki")'}
  context: 'Result of motherByName: {"motherId": "W-477", "babyIds": ["NB-851"], "midwifeId": "MW3"}'
  query: "baby's 2980 g and looking distinctly yellow"
  code: var_1 = weighBaby(babyId="NB-851", grams=2980, jaundice=True)
- query: "Send W-63 'Your results are normal' and then close her to us"
  code: |-
    var_1 = textMother(motherId="W-63", text="Your results are normal")
    var_2 = discharge(motherId="W-63")
- query: "who's the named midwife for Gül Yıldız?"
  code: var_1 = motherByName(name="Gül Yıldız")
