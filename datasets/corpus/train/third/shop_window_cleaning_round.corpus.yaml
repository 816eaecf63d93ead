tools:
- name: house_id
  description: Gives back the ID of the house at an address.
  read_only: true
  parameters:
    address: {type: string, required: true}
- name: houses_on_street
  description: Gives back the list of IDs of our houses on a street.
  read_only: true
  parameters:
    street: {type: string, required: true}
- name: house_add
  description: Takes on a new customer and gives back the house's ID.
  parameters:
    address: {type: string, required: true}
    price: {type: number, required: true}
    every_days: {type: integer}
    fronts_only: {type: boolean}
    text_before: {type: boolean, description: Warn them the night before}
    method: {enum: [pole, ladder], description: Water-fed pole from the ground or by hand up a ladder}
- name: clean_done
  description: Records a clean and adds its price to what the house owes.
  parameters:
    house: {type: string, required: true}
    extras: {type: array, items: {enum: [gutters, conservatory, insides, fascias]}}
- name: clean_skip
  description: Misses the house out this time round.
  parameters:
    house: {type: string, required: true}
- name: owing
  description: Gives back the sum that a house owes, as a number.
  read_only: true
  parameters:
    house: {type: string, required: true}
- name: money_in
  parameters:
    house: {type: string, required: true}
    sum: {type: number, required: true}
- name: nudge
  description: Sends a payment reminder.
  parameters:
    house: {type: string, required: true}
    tone: {enum: [friendly, firm, final]}
requests:
- query: "H52 washed, did the gutters too"
  code: var_1 = clean_done(house="H52", extras=["gutters"])
- query: "14 Beech Avenue left a twenty under the mat"
  code: |-
    var_1 = house_id(address="14 Beech Avenue")
    var_2 = money_in(house=var_1, sum=20.0)
- query: "Got stopped by a woman at 3 Saxon Mews, 4 bed detached, whose last bloke vanished 2 years ago. Agreed 18 a time, every six weeks, front and back both. She works nights so wants a message the evening before, and it's leaded glass so I'll have to go up and do it by hand."
  code: var_1 = house_add(address="3 Saxon Mews", price=18.0, every_days=42, fronts_only=False, text_before=True, method="ladder")
- query: "that's the whole of Cromwell Road finished"
  code: |-
    var_1 = houses_on_street(street="Cromwell Road")
    for loop_var in var_1:
        temp_1 = clean_done(house=loop_var)
- query: "is it going to rain this afternoon"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "H7 has scaffolding up so not this time, H8 done"
  code: |-
    var_1 = clean_skip(house="H7")
    var_2 = clean_done(house="H8")
- query: "new one, 61 Ferry Lane, fortnightly"
  code: |-
    var_1 = ask_user(question="What is the price?")
    var_2 = house_add(address="61 Ferry Lane", price=var_1, every_days=14)
- query: "H119 has paid off everything"
  code: |-
    var_1 = owing(house="H119")
    var_2 = money_in(house="H119", sum=var_1)
- messages:
  - {role: user, content: "done 9 Ash Close and she paid 12"}
  - role: assistant
    content: |-
      var_1 = house_id(address="9 Ash Close")
      var_2 = clean_done(house=var_1)
      var_3 = money_in(house=var_1, sum=12.0)
  query: |-
    Result of house_id: "H240"
    Result of clean_done: null
    Error in money_in: sync conflict, please resend
  code: var_1 = money_in(house="H240", sum=12.0)
- query: "how far behind is 27 Priory Walk"
  code: |-
    var_1 = house_id(address="27 Priory Walk")
    var_2 = owing(house=var_1)
- query: "H33 gets one last warning about the money"
  code: var_1 = nudge(house="H33", tone="final")
- query: "put H61's price up by a pound"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Chase anyone on Larch Hill who owes more than 30"
  code: |-
    var_1 = houses_on_street(street="Larch Hill")
    for loop_var in var_1:
        temp_1 = owing(house=loop_var)
        if temp_1 > 30:
            temp_2 = nudge(house=loop_var)
- query: "H4 15, H5 22.50, both cash in hand"
  code: |-
    var_1 = money_in(house="H4", sum=15.0)
    var_2 = money_in(house="H5", sum=22.5)
- messages:
  - {role: user, content: "who do we do on Nelson Terrace"}
  - {role: assistant, content: var_1 = houses_on_street(street="Nelson Terrace")}
  context: 'Result of houses_on_street: ["H301", "H302", "H317"]'
  query: "leave the middle one out this month"
  code: var_1 = clean_skip(house="H302")
- query: "Picked up 8 Mariner's Way at 25 and cleaned it there and then, glass room at the back included"
  code: |-
    var_1 = house_add(address="8 Mariner's Way", price=25.0)
    var_2 = clean_done(house=var_1, extras=["conservatory"])
- query: "H90's tab?"
  code: var_1 = owing(house="H90")
- query: "If H14 owes over 50 I'm not doing it this round, and send a stern reminder too."
  code: |-
    var_1 = owing(house="H14")
    if var_1 > 50:
        temp_1 = clean_skip(house="H14")
        temp_2 = nudge(house="H14", tone="firm")
- query: "bank transfer came in from 2 Holly Bank"
  code: |-
    var_1 = house_id(address="2 Holly Bank")
    var_2 = ask_user(question="What is the sum paid?")
    var_3 = money_in(house=var_1, sum=var_2)
- query: "what did I earn last tax year"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "not today thanks, says 40 Station Road"
  code: |-
    var_1 = house_id(address="40 Station Road")
    var_2 = clean_skip(house=var_1)
- messages:
  - {role: user, content: "gentle reminder to H66"}
  - {role: assistant, content: 'var_1 = nudge(house="H66", tone="friendly")'}
  query: "H71 as well"
  code: var_1 = nudge(house="H71", tone="friendly")
- query: "List my customers on Elm Row and on Vicarage Lane"
  context: "Today is Monday 2028-05-08."
  code: |-
    var_1 = houses_on_street(street="Elm Row")
    var_2 = houses_on_street(street="Vicarage Lane")
- query: "add the barber's, 102 High Street, a fiver weekly, street side only"
  code: var_1 = house_add(address="102 High Street", price=5.0, every_days=7, fronts_only=True)
