tools:
- name: family_find
  description: A household in the congregation by name or phone.
  read_only: true
  parameters:
    q: {type: string, required: true}
  returns: {properties: {family_id: string, gift_aid: boolean}}
- name: family_add
  description: Record a household that is new to the congregation.
  parameters:
    name: {type: string, required: true}
    phone: {type: string}
  returns: {properties: {family_id: string}}
- name: programme_book
  description: Arrange prayers for a household.
  parameters:
    family_id: {type: string, required: true, description: Such as F-61}
    date: {type: string, format: date, required: true}
    kind: {enum: [kirtan, akhand_path, naam_karan, antim_ardas], required: true, description: "Hymn singing, unbroken 48-hour reading, baby naming, or last prayers for the dead"}
    at_home: {type: boolean}
    livestream: {type: boolean}
  returns: {properties: {programme_id: string, suggested_gift: number}}
- name: programme_list
  description: "Coming programmes, soonest first."
  read_only: true
  parameters:
    family_id: {type: string}
    date: {type: string, format: date}
  returns: {type: array, items: {properties: {programme_id: string, has_granthi: boolean}}}
- name: granthi_find
  description: The ID of a reader from their name.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: string}
- name: granthi_assign
  parameters:
    programme_id: {type: string, required: true}
    granthi_id: {type: string, required: true}
- name: langar_order
  description: Have the community kitchen cook for a programme.
  parameters:
    programme_id: {type: string, required: true}
    plates: {type: integer, required: true}
    sweet: {type: boolean}
- name: donation_record
  parameters:
    family_id: {type: string, required: true}
    amount: {type: number, required: true}
    fund: {enum: [general, kitchen, building, school]}
requests:
- query: "Harleen Gill has had a girl and they'd like to choose her name here on 8 March 2026, with food for 120 after"
  code: |-
    var_1 = family_find(q="Harleen Gill")
    var_2 = programme_book(family_id=var_1.family_id, date="2026-03-08", kind="naam_karan", at_home=False)
    var_3 = langar_order(programme_id=var_2.programme_id, plates=120)
- query: "F-20 gave 501 toward the new roof"
  code: var_1 = donation_record(family_id="F-20", amount=501.0, fund="building")
- query: "Bhai Jasbir Singh will cover whatever has nobody yet this Sunday"
  context: "Today is Thursday 2025-04-10."
  code: |-
    var_1 = granthi_find(name="Bhai Jasbir Singh")
    var_2 = programme_list(date="2025-04-13")
    for loop_var in var_2:
        if not loop_var.has_granthi:
            temp_1 = granthi_assign(programme_id=loop_var.programme_id, granthi_id=var_1)
- query: "what is today's hukamnama?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We moved from Nairobi 2 months ago and haven't registered with you. The name is Matharu, 07700 900340. To bless the new house we would like hymns sung in our own front room on 17 May 2025, shown online for the relatives back home."
  code: |-
    var_1 = family_add(name="Matharu", phone="07700 900340")
    var_2 = programme_book(family_id=var_1.family_id, date="2025-05-17", kind="kirtan", at_home=True, livestream=True)
- query: "five dozen for PG-14, no pudding"
  code: var_1 = langar_order(programme_id="PG-14", plates=60, sweet=False)
- messages:
  - {role: user, content: "Kirtan for F-2 on 2025-08-02 with G-4 reading"}
  - role: assistant
    content: |-
      var_1 = programme_book(family_id="F-2", date="2025-08-02", kind="kirtan")
      var_2 = granthi_assign(programme_id=var_1.programme_id, granthi_id="G-4")
  query: |-
    Result of programme_book: {"programme_id": "PG-377", "suggested_gift": 101}
    Error in granthi_assign: G-4 is in Amritsar that week; G-9 is free
  code: var_1 = granthi_assign(programme_id="PG-377", granthi_id="G-9")
- query: "The Dhaliwal family want Bibi Amrit Kaur for their next programme"
  code: |-
    var_1 = family_find(q="Dhaliwal")
    var_2 = programme_list(family_id=var_1.family_id)
    var_3 = granthi_find(name="Bibi Amrit Kaur")
    var_4 = granthi_assign(programme_id=var_2[0].programme_id, granthi_id=var_3)
- query: "Gurpreet Bains's father has passed away and they need the final prayers"
  code: |-
    var_1 = family_find(q="Gurpreet Bains")
    var_2 = ask_user(question="What is the date?")
    var_3 = programme_book(family_id=var_1.family_id, date=var_2, kind="antim_ardas")
- query: "From F-88: 50 for flour and lentils, 25 for the children's Punjabi classes"
  code: |-
    var_1 = donation_record(family_id="F-88", amount=50.0, fund="kitchen")
    var_2 = donation_record(family_id="F-88", amount=25.0, fund="school")
- query: "Push PG-14 back by a week"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "F-140 want the two-day nonstop reading from 2025-11-03 and have paid whatever we suggest for it"
  code: |-
    var_1 = programme_book(family_id="F-140", date="2025-11-03", kind="akhand_path")
    var_2 = donation_record(family_id="F-140", amount=var_1.suggested_gift)
- query: "what's on tomorrow"
  context: "Today is Sunday 2026-05-31."
  code: var_1 = programme_list(date="2026-06-01")
- query: "caller on 0121 496 0550 has forgotten what they booked"
  code: |-
    var_1 = family_find(q="0121 496 0550")
    var_2 = programme_list(family_id=var_1.family_id)
- messages:
  - {role: user, content: "F-9's programmes"}
  - {role: assistant, content: 'var_1 = programme_list(family_id="F-9")'}
  context: 'Result of programme_list: [{"programme_id": "PG-50", "has_granthi": true}, {"programme_id": "PG-58", "has_granthi": false}]'
  query: "G-1 for the one that's uncovered"
  code: var_1 = granthi_assign(programme_id="PG-58", granthi_id="G-1")
- query: "Cook for 200, with kheer for dessert, at each programme on 2026-04-14"
  code: |-
    var_1 = programme_list(date="2026-04-14")
    for loop_var in var_1:
        temp_1 = langar_order(programme_id=loop_var.programme_id, plates=200, sweet=True)
- query: "PG-203 will be staying to eat"
  code: |-
    var_1 = ask_user(question="What is the number of plates?")
    var_2 = langar_order(programme_id="PG-203", plates=var_1)
- query: "F-33 can have hymns on 21 Sept 2025 if there are fewer than two things on that day"
  code: |-
    var_1 = programme_list(date="2025-09-21")
    if len(var_1) < 2:
        temp_1 = programme_book(family_id="F-33", date="2025-09-21", kind="kirtan")
- query: "how much is in the building fund now"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "have the Sohal household signed a gift aid form"
  code: var_1 = family_find(q="Sohal")
- query: "Manjit Virdee left 11 pounds"
  code: |-
    var_1 = family_find(q="Manjit Virdee")
    var_2 = donation_record(family_id=var_1.family_id, amount=11.0)
- messages:
  - {role: user, content: "add the Rehal family"}
  - {role: assistant, content: 'var_1 = family_add(name="Rehal")'}
  context: 'Result of family_add: {"family_id": "F-702"}'
  query: "they've given 100"
  code: var_1 = donation_record(family_id="F-702", amount=100.0)
- query: "A first-time visitor, Anna Kowalska, enjoyed her lunch so much that she gave 40 for the cooking. Put her on the books with it."
  code: |-
    var_1 = family_add(name="Anna Kowalska")
    var_2 = donation_record(family_id=var_1.family_id, amount=40.0, fund="kitchen")
- query: "Giani Sukhdev Singh takes PG-71 and PG-72"
  code: |-
    var_1 = granthi_find(name="Giani Sukhdev Singh")
    var_2 = granthi_assign(programme_id="PG-71", granthi_id=var_1)
    var_3 = granthi_assign(programme_id="PG-72", granthi_id=var_1)
