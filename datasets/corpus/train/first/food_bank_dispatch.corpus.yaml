tools:
- name: voucher_check
  read_only: true
  parameters:
    code: {type: string, required: true}
  returns: {properties: {valid: boolean, household: string, people: integer}}
- name: household_find
  description: Household by the name of its main contact.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {household: string, people: integer, visits_this_year: integer}}
- name: parcel_pack
  description: Queue a food parcel.
  parameters:
    household: {type: string, required: true, description: HH-number}
    people: {type: integer}
    diet: {enum: [vegetarian, vegan, halal, gluten_free]}
    cooking: {enum: [full, microwave, kettle, none], description: What they can cook with}
    extras: {type: array, items: {enum: [nappies, toiletries, pet_food, baby_milk]}}
  returns: {type: string, description: Parcel ID}
- name: parcels_waiting
  description: Packed parcels not yet handed over, oldest first.
  read_only: true
  parameters:
    area: {type: string}
  returns: {type: array, items: {properties: {parcel: string, days_waiting: integer}}}
- name: drivers_on
  description: Volunteers who can drive on a day, least busy first.
  read_only: true
  parameters:
    day: {enum: [mon, tue, wed, thu, fri, sat], required: true}
  returns: {type: array, items: {type: string}}
- name: parcel_deliver
  description: Give a parcel to a driver.
  parameters:
    parcel: {type: string, required: true}
    driver: {type: string, required: true}
- name: parcel_unpack
  description: Put an uncollected parcel's food back on the shelves.
  parameters:
    parcel: {type: string, required: true}
- name: donation_weigh_in
  parameters:
    source: {type: string, required: true}
    kg: {type: number, required: true}
    chilled: {type: boolean}
- name: advice_refer
  parameters:
    household: {type: string, required: true}
    topic: {enum: [debt, benefits, housing, energy], required: true}
requests:
- query: "voucher RX-4471 - if it's good, pack for however many it covers"
  code: |-
    var_1 = voucher_check(code="RX-4471")
    if var_1.valid:
        temp_1 = parcel_pack(household=var_1.household, people=var_1.people)
- query: "Harvest festival hauls: Elm Primary 84 kg, St Mark's 131.5 kg"
  code: |-
    var_1 = donation_weigh_in(source="Elm Primary", kg=84.0)
    var_2 = donation_weigh_in(source="St Mark's", kg=131.5)
- query: "HH-620 have been put in a hotel room by the council, 3 of them, with nothing to cook on except a kettle. They only eat halal. The youngest is 8 months and they've run out of both diapers and formula."
  code: var_1 = parcel_pack(household="HH-620", people=3, diet="halal", cooking="kettle", extras=["nappies", "baby_milk"])
- query: "Donna Whitlow's had an eviction notice, can someone talk to her"
  code: |-
    var_1 = household_find(name="Donna Whitlow")
    var_2 = advice_refer(household=var_1.household, topic="housing")
- query: "how many tins of beans have we got"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "get PC-118 out with whoever's quietest on Thursday"
  code: |-
    var_1 = drivers_on(day="thu")
    var_2 = parcel_deliver(parcel="PC-118", driver=var_1[0])
- query: "Sanjay is doing Brookside, give him everything waiting for there"
  code: |-
    var_1 = parcels_waiting(area="Brookside")
    for loop_var in var_1:
        temp_1 = parcel_deliver(parcel=loop_var.parcel, driver="Sanjay")
- query: "who can drive tomorrow"
  context: "Today is Friday 2025-07-11."
  code: var_1 = drivers_on(day="sat")
- query: "Greenway Market dropped off a load of food, log it"
  code: |-
    var_1 = ask_user(question="What is the weight in kg?")
    var_2 = donation_weigh_in(source="Greenway Market", kg=var_1)
- query: "Pack for Artur Melnyk, no meat or fish but dairy's fine, and have Joyce take it round"
  code: |-
    var_1 = household_find(name="Artur Melnyk")
    var_2 = parcel_pack(household=var_1.household, diet="vegetarian")
    var_3 = parcel_deliver(parcel=var_2, driver="Joyce")
- messages:
  - {role: user, content: "check voucher TB-902"}
  - {role: assistant, content: var_1 = voucher_check(code="TB-902")}
  context: 'Result of voucher_check: {"valid": true, "household": "HH-77", "people": 5}'
  query: "great, pack for all of them, plus something for the dog"
  code: var_1 = parcel_pack(household="HH-77", people=5, extras=["pet_food"])
- query: "There's no room to move in the back corridor, and the fire officer who came on the 2nd was not impressed. Any parcel that's been sitting for over a week should go back on the shelves."
  code: |-
    var_1 = parcels_waiting()
    for loop_var in var_1:
        if loop_var.days_waiting > 7:
            temp_1 = parcel_unpack(parcel=loop_var.parcel)
- query: "issue a new voucher for HH-301"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "HH-45 are behind with the gas and owe a loan shark, refer for both"
  code: |-
    var_1 = advice_refer(household="HH-45", topic="energy")
    var_2 = advice_refer(household="HH-45", topic="debt")
- query: "the man with voucher KL-230 says his universal credit was stopped, refer him"
  code: |-
    var_1 = voucher_check(code="KL-230")
    var_2 = advice_refer(household=var_1.household, topic="benefits")
- query: "20 crates of yoghurt, 6 kg each, from Vale Creamery, needs the fridge"
  code: var_1 = donation_weigh_in(source="Vale Creamery", kg=120.0, chilled=True)
- query: "Make up a parcel for Shanice Boyd. And if she's been more than 3 times this year, refer her about debt."
  code: |-
    var_1 = household_find(name="Shanice Boyd")
    var_2 = parcel_pack(household=var_1.household)
    if var_1.visits_this_year > 3:
        temp_1 = advice_refer(household=var_1.household, topic="debt")
- query: "Mick has room for one more, the longest waiting in Old Quay"
  code: |-
    var_1 = parcels_waiting(area="Old Quay")
    var_2 = parcel_deliver(parcel=var_1[0].parcel, driver="Mick")
- query: "PC-59's people have moved away, put the food back"
  code: var_1 = parcel_unpack(parcel="PC-59")
- query: "I'd like to donate £30 by card"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "drivers Monday and Wednesday?"
  code: |-
    var_1 = drivers_on(day="mon")
    var_2 = drivers_on(day="wed")
- messages:
  - {role: user, content: "coeliac parcel for HH-210, Rashid to deliver"}
  - {role: assistant, content: "var_1 = parcel_pack(household=\"HH-210\", diet=\"gluten_free\")\nvar_2 = parcel_deliver(parcel=var_1, driver=\"Rashid\")"}
  query: |-
    Result of parcel_pack: "PC-733"
    Error in parcel_deliver: Rashid is away this week and Elaine is covering his round
  code: var_1 = parcel_deliver(parcel="PC-733", driver="Elaine")
- query: "Femi Alade's family has a new baby, so pack for one more than we have on record"
  code: |-
    var_1 = household_find(name="Femi Alade")
    var_2 = parcel_pack(household=var_1.household, people=var_1.people + 1)
- query: "A lady at the door has a very crumpled voucher which she says her health visitor gave her about 5 weeks ago. I can just make out MN-1187 on it. Is it still any good?"
  code: var_1 = voucher_check(code="MN-1187")
