tools:
- name: FindYoungPerson
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {id: integer, parentEmail: string, nightsAway: integer}}
- name: SectionRoll
  description: Everyone in a section.
  read_only: true
  parameters:
    section: {enum: [beavers, cubs, scouts, explorers], required: true}
    patrol: {type: string}
  returns: {type: array, items: {properties: {id: integer, parentEmail: string, consentForm: boolean}}}
- name: AwardBadge
  parameters:
    id: {type: integer, required: true, description: Member number}
    badge: {enum: [navigator, chef, swimmer, first_aid, cyclist, astronomer], required: true}
    stage: {type: integer, minimum: 1, maximum: 5}
- name: SetNightsAway
  description: Overwrite a member's running total of nights away.
  parameters:
    id: {type: integer, required: true}
    total: {type: integer, required: true}
- name: NewActivity
  description: Add an outing to the programme.
  parameters:
    title: {type: string, required: true}
    date: {type: string, format: date, required: true}
    pence: {type: integer, description: Cost a head in pence}
    places: {type: integer}
    uniform: {type: boolean}
    packedLunch: {type: boolean}
  returns: {properties: {activityId: string}}
- name: SignUp
  parameters:
    activityId: {type: string, required: true, description: Such as ACT-9}
    id: {type: integer, required: true}
- name: MailParent
  parameters:
    to: {type: string, required: true}
    message: {type: string, required: true}
- name: MoveUp
  description: Transfer a member to another section.
  parameters:
    id: {type: integer, required: true}
    section: {enum: [beavers, cubs, scouts, explorers], required: true}
requests:
- query: "2210 cooked a two course meal for the troop, that's the badge earned"
  code: var_1 = AwardBadge(id=2210, badge="chef")
- query: "Three more nights away for Finlay McAteer"
  code: |-
    var_1 = FindYoungPerson(name="Finlay McAteer")
    var_2 = SetNightsAway(id=var_1.id, total=var_1.nightsAway + 3)
- query: "Put 'Lifeboat station visit' on for 18 October 2025. The crew can take 20 of us at a time and the tour lasts 90 minutes. It's £3.50 each. They should come smart in shirts and neckers, and needn't bring sandwiches as we'll be home by noon."
  code: var_1 = NewActivity(title="Lifeboat station visit", date="2025-10-18", pence=350, places=20, uniform=True, packedLunch=False)
- query: "Order 15 more woggles"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Parents of cubs with no consent form should get: Please return the form by Friday"
  code: |-
    var_1 = SectionRoll(section="cubs")
    for loop_var in var_1:
        if not loop_var.consentForm:
            temp_1 = MailParent(to=loop_var.parentEmail, message="Please return the form by Friday")
- query: "884 passed map and compass at stage 2, and bandaging and CPR at stage 1"
  code: |-
    var_1 = AwardBadge(id=884, badge="navigator", stage=2)
    var_2 = AwardBadge(id=884, badge="first_aid", stage=1)
- query: "Let's do a 'Night hike', 12 places"
  code: |-
    var_1 = ask_user(question="What is the date?")
    var_2 = NewActivity(title="Night hike", date=var_1, places=12)
- query: "Amara Osei's in for ACT-31"
  code: |-
    var_1 = FindYoungPerson(name="Amara Osei")
    var_2 = SignUp(activityId="ACT-31", id=var_1.id)
- messages:
  - {role: user, content: "Add 'Raft race' on 5 July 2025 and sign up 410"}
  - {role: assistant, content: "var_1 = NewActivity(title=\"Raft race\", date=\"2025-07-05\")\nvar_2 = SignUp(activityId=var_1.id, id=410)"}
  query: "Result of NewActivity: {\"activityId\": \"ACT-58\"}\nError: var_1 has no field id"
  code: var_1 = SignUp(activityId="ACT-58", id=410)
- query: "1307 is a cub from tonight"
  code: var_1 = MoveUp(id=1307, section="cubs")
- query: "The Kestrel patrol in scouts all did their lengths at the pool. Stage 3 for the lot."
  code: |-
    var_1 = SectionRoll(section="scouts", patrol="Kestrel")
    for loop_var in var_1:
        temp_1 = AwardBadge(id=loop_var.id, badge="swimmer", stage=3)
- query: "Which badges has 884 still to get?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "tell Jonah Feldt's mum 'He left his coat in the hut'"
  code: |-
    var_1 = FindYoungPerson(name="Jonah Feldt")
    var_2 = MailParent(to=var_1.parentEmail, message="He left his coat in the hut")
- query: "ACT-6: 52, 57 and 90 are coming"
  code: |-
    var_1 = SignUp(activityId="ACT-6", id=52)
    var_2 = SignUp(activityId="ACT-6", id=57)
    var_3 = SignUp(activityId="ACT-6", id=90)
- query: "Xiomara Paz is desperate to go on the mountain expedition, ACT-77, which is 6 days in October. District rules say that they need real experience first, so put her name down only if she already has ten nights away or more."
  code: |-
    var_1 = FindYoungPerson(name="Xiomara Paz")
    if var_1.nightsAway >= 10:
        temp_1 = SignUp(activityId="ACT-77", id=var_1.id)
- messages:
  - {role: user, content: "Stargazing badge for 615"}
  - {role: assistant, content: 'var_1 = AwardBadge(id=615, badge="astronomer")'}
  query: "and for his sister Tilly Brandt"
  code: |-
    var_1 = FindYoungPerson(name="Tilly Brandt")
    var_2 = AwardBadge(id=var_1.id, badge="astronomer")
- query: "write to the.van-dykes@example.net saying Pick-up is at the side gate"
  code: var_1 = MailParent(to="the.van-dykes@example.net", message="Pick-up is at the side gate")
- query: "I need to email Kofi Mensah's parents"
  code: |-
    var_1 = FindYoungPerson(name="Kofi Mensah")
    var_2 = ask_user(question="What is the message?")
    var_3 = MailParent(to=var_1.parentEmail, message=var_2)
- query: "'Litter pick' this Saturday, free of charge, and 733 has already volunteered so add her"
  context: "Today is Tuesday 2024-04-09."
  code: |-
    var_1 = NewActivity(title="Litter pick", date="2024-04-13", pence=0)
    var_2 = SignUp(activityId=var_1.activityId, id=733)
- query: "57 is poorly, take him off ACT-6"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "registers for beavers and explorers"
  code: |-
    var_1 = SectionRoll(section="beavers")
    var_2 = SectionRoll(section="explorers")
- messages:
  - {role: user, content: "Look up Saoirse Dunne"}
  - {role: assistant, content: 'var_1 = FindYoungPerson(name="Saoirse Dunne")'}
  context: 'Result of FindYoungPerson: {"id": 1944, "parentEmail": "dunne@example.org", "nightsAway": 22}'
  query: "she's 14 now so off to explorers"
  code: var_1 = MoveUp(id=1944, section="explorers")
- query: "508's nights away should read two dozen"
  code: var_1 = SetNightsAway(id=508, total=24)
- query: "who's in Otter patrol, scouts"
  code: var_1 = SectionRoll(section="scouts", patrol="Otter")
