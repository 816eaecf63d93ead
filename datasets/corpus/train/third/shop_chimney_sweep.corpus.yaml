tools:
- name: property-at
  description: Our record of an address.
  read_only: true
  parameters:
    address: {type: string, required: true}
  returns: {properties: {property: string, flues: integer, landlord: string, next_visit: string}}
- name: landlord-contact
  description: Contact details for a landlord ID.
  read_only: true
  parameters:
    landlord: {type: string, required: true}
  returns: {properties: {email: string, phone: string}}
- name: book-visit
  parameters:
    property: {type: string, required: true, description: "Property ID, such as P-40"}
    "on": {type: string, format: date, required: true}
    task: {enum: [sweep, camera_survey, nest_removal, cowl_fitting]}
    at: {type: string, description: "24-hour HH:MM"}
    ladders: {type: boolean, description: Roof access is needed}
    fuel: {enum: [coal, wood, gas, oil]}
  returns: {type: string, description: Visit ID}
- name: move-visit
  parameters:
    visit: {type: string, required: true}
    "on": {type: string, format: date, required: true}
- name: day-sheet
  description: A day's visits in driving order.
  read_only: true
  parameters:
    "on": {type: string, format: date, required: true}
  returns: {type: array, items: {properties: {visit: string, ladders: boolean}}}
- name: record-outcome
  description: Write up how a visit ended.
  parameters:
    visit: {type: string, required: true}
    outcome: {enum: [safe, do_not_use, no_access], required: true}
- name: send-bill
  parameters:
    to: {type: string, required: true, description: E-mail address}
    pounds: {type: number, required: true}
    terms_days: {type: integer}
requests:
- query: "V-61 nobody home"
  code: var_1 = record-outcome(visit="V-61", outcome="no_access")
- query: "Bill the landlord of 18 Tanner's Row £95"
  code: |-
    var_1 = property-at(address="18 Tanner's Row")
    var_2 = landlord-contact(landlord=var_1.landlord)
    var_3 = send-bill(to=var_2.email, pounds=95.0)
- query: "P-212 rang, jackdaws have filled the flue with sticks for the 3rd year running. It's the log burner in the back room and I'll have to get up on the roof. I said Thursday, quarter past two in the afternoon."
  context: "Today is Monday 2025-09-08."
  code: var_1 = book-visit(property="P-212", on="2025-09-11", task="nest_removal", at="14:15", ladders=True, fuel="wood")
- query: "will it be too windy for roof work on Friday"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Gales tomorrow. Any of tomorrow's jobs that need ladders go to the day after."
  context: "Today is Wednesday 2024-01-24."
  code: |-
    var_1 = day-sheet(on="2024-01-25")
    for loop_var in var_1:
        if loop_var.ladders:
            temp_1 = move-visit(visit=loop_var.visit, on="2024-01-26")
- query: "V-88 over to Saturday"
  context: "Today is Tuesday 2026-10-13."
  code: var_1 = move-visit(visit="V-88", on="2026-10-17")
- query: "2 Glebe Cottages want sweeping"
  code: |-
    var_1 = property-at(address="2 Glebe Cottages")
    var_2 = ask_user(question="What is the date of the visit?")
    var_3 = book-visit(property=var_1.property, on=var_2, task="sweep")
- query: "V-14 drew beautifully, all fine. V-15 is leaking smoke into the bedroom and they mustn't light it."
  code: |-
    var_1 = record-outcome(visit="V-14", outcome="safe")
    var_2 = record-outcome(visit="V-15", outcome="do_not_use")
- messages:
  - {role: user, content: "V-30 passed, and push V-31 to 2025-12-26"}
  - role: assistant
    content: |-
      var_1 = record-outcome(visit="V-30", outcome="safe")
      var_2 = move-visit(visit="V-31", on="2025-12-26")
  query: |-
    Result of record-outcome: null
    Error in move-visit: that is a holiday; the next working day is 2025-12-29
  code: var_1 = move-visit(visit="V-31", on="2025-12-29")
- query: "Charge Thornleigh Manor 60 for each flue it has. It goes to estate-office@thornleigh.example.com with four weeks to pay."
  code: |-
    var_1 = property-at(address="Thornleigh Manor")
    var_2 = send-bill(to="estate-office@thornleigh.example.com", pounds=var_1.flues * 60, terms_days=28)
- query: "where am I today"
  context: "Today is Friday 2023-11-03."
  code: var_1 = day-sheet(on="2023-11-03")
- query: "has Mrs Iqbal paid her bill yet"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The people at 5 Kiln Lane can't do their date, they'd like 9 March 2027 instead"
  code: |-
    var_1 = property-at(address="5 Kiln Lane")
    var_2 = move-visit(visit=var_1.next_visit, on="2027-03-09")
- query: "number for L-17?"
  code: var_1 = landlord-contact(landlord="L-17")
- messages:
  - {role: user, content: "camera up P-9 on 2026-05-06"}
  - {role: assistant, content: 'var_1 = book-visit(property="P-9", on="2026-05-06", task="camera_survey")'}
  query: "next door too, P-10"
  code: var_1 = book-visit(property="P-10", on="2026-05-06", task="camera_survey")
- query: "Never got round to the paperwork yesterday, but every one of them was fine."
  context: "Today is Thursday 2025-05-01."
  code: |-
    var_1 = day-sheet(on="2025-04-30")
    for loop_var in var_1:
        temp_1 = record-outcome(visit=loop_var.visit, outcome="safe")
- query: "invoice d'arcy.m@example.net"
  code: |-
    var_1 = ask_user(question="What is the amount in pounds?")
    var_2 = send-bill(to="d'arcy.m@example.net", pounds=var_1)
- query: "I'm outside 40 Union Street and the tenant won't open up. How do I reach the owner?"
  code: |-
    var_1 = property-at(address="40 Union Street")
    var_2 = landlord-contact(landlord=var_1.landlord)
- query: "70 to hal@example.org and 140 to office@stbride.example.org, both due in a fortnight"
  code: |-
    var_1 = send-bill(to="hal@example.org", pounds=70.0, terms_days=14)
    var_2 = send-bill(to="office@stbride.example.org", pounds=140.0, terms_days=14)
- query: "Squeeze a sweep for P-77 in on 2026-11-20 if I've fewer than 8 on that day."
  code: |-
    var_1 = day-sheet(on="2026-11-20")
    if len(var_1) < 8:
        temp_1 = book-visit(property="P-77", on="2026-11-20", task="sweep")
- query: "order me a new set of 18mm rods"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "P-301 needs a cowl putting on"}
  - {role: assistant, content: 'var_1 = ask_user(question="What is the date of the visit?")'}
  query: "2nd of June 2026, 8 in the morning"
  code: var_1 = book-visit(property="P-301", on="2026-06-02", task="cowl_fitting", at="08:00")
- query: "how many chimneys has The Old Rectory got"
  code: var_1 = property-at(address="The Old Rectory")
- query: "show me the 3rd and 4th of February 2026"
  code: |-
    var_1 = day-sheet(on="2026-02-03")
    var_2 = day-sheet(on="2026-02-04")
