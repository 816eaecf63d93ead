tools:
- name: building_at
  description: Returns the ID of the building at an address.
  read_only: true
  parameters:
    address: {type: string, required: true, description: The street address of the building.}
- name: suspect_items
  description: "Returns a list of the IDs of materials that may hold asbestos, riskiest first."
  read_only: true
  parameters:
    building: {type: string, required: true, description: "The building's ID, for example BLD-3."}
    floor: {type: integer, description: "The storey, where 0 is the ground and -1 the basement."}
- name: item_add
  description: Notes a suspect material and returns its ID.
  parameters:
    building: {type: string, required: true, description: The building's ID.}
    product: {enum: [lagging, board, cement_sheet, floor_tile], required: true, description: The kind of material.}
    floor: {type: integer, description: "The storey, where 0 is the ground and -1 the basement."}
    area_m2: {type: number, description: The extent in square metres.}
    damaged: {type: boolean, description: Whether it is broken or crumbling.}
- name: item_is_positive
  description: Returns true if the laboratory found asbestos in a material.
  read_only: true
  parameters:
    item: {type: string, required: true, description: The material's ID.}
- name: item_sample
  description: Sends a piece of a material to the laboratory.
  parameters:
    item: {type: string, required: true, description: The material's ID.}
    same_day: {type: boolean, description: Whether the result is wanted today.}
- name: item_seal
  description: Coats a material and leaves it in place.
  parameters:
    item: {type: string, required: true, description: The material's ID.}
- name: item_strip
  description: Has a material taken out by a licensed crew.
  parameters:
    item: {type: string, required: true, description: The material's ID.}
- name: knock_down
  description: Schedules the demolition of a building.
  parameters:
    building: {type: string, required: true, description: The building's ID.}
    date: {type: string, format: date, required: true, description: The first day of work.}
    method: {enum: [excavator, high_reach, by_hand], description: The way it is brought down.}
    salvage: {type: array, items: {enum: [brick, slate, timber, steel]}, description: The materials that are saved.}
requests:
- query: "AS-14 can stay, just paint it over"
  code: var_1 = item_seal(item="AS-14")
- query: "I'm down in the basement of BLD-22, which was built around 1962, and the heating pipes are wrapped in white stuff that's falling off in chunks. I'd say there are six and a half square metres. Note it and get a piece tested, with the answer today."
  code: |-
    var_1 = item_add(building="BLD-22", product="lagging", floor=-1, area_m2=6.5, damaged=True)
    var_2 = item_sample(item=var_1, same_day=True)
- query: "anything dodgy at 3 Gasworks Lane?"
  code: |-
    var_1 = building_at(address="3 Gasworks Lane")
    var_2 = suspect_items(building=var_1)
- query: "can I get a chest x-ray through the company"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "test everything on the ground floor of BLD-7"
  code: |-
    var_1 = suspect_items(building="BLD-7", floor=0)
    for loop_var in var_1:
        temp_1 = item_sample(item=loop_var)
- query: "The old chapel, BLD-90, shares a wall with a house where people are still living, so no machines can be used on it. We start on 8 June 2026. A reclamation yard has offered 4000 for the roof slates and the beams, so keep those."
  code: var_1 = knock_down(building="BLD-90", date="2026-06-08", method="by_hand", salvage=["slate", "timber"])
- query: "AS-2 out, AS-3 coated"
  code: |-
    var_1 = item_strip(item="AS-2")
    var_2 = item_seal(item="AS-3")
- messages:
  - {role: user, content: "floor tiles in BLD-5, sample them same day"}
  - {role: assistant, content: "var_1 = item_add(building=\"BLD-5\", product=\"floor_tile\")\nvar_2 = item_sample(item=var_1, same_day=True)"}
  query: |-
    Result of item_add: "AS-310"
    Error in item_sample: too late for same-day service, send it as standard
  code: var_1 = item_sample(item="AS-310", same_day=False)
- query: "flatten 19 Tannery Street"
  code: |-
    var_1 = building_at(address="19 Tannery Street")
    var_2 = ask_user(question="What is the start date?")
    var_3 = knock_down(building=var_1, date=var_2)
- query: "what did the lab say about AS-61"
  code: var_1 = item_is_positive(item="AS-61")
- query: "All the results are back for BLD-41 now, and the machines are booked for 3 weeks' time. Go through its suspect materials on every floor and have the licensed crew take out whichever really did contain asbestos."
  code: |-
    var_1 = suspect_items(building="BLD-41")
    for loop_var in var_1:
        temp_1 = item_is_positive(item=loop_var)
        if temp_1:
            temp_2 = item_strip(item=loop_var)
- query: "get the electricity disconnected at BLD-41"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "corrugated roof at 2 Dairy Yard, 140 m2, all intact"
  code: |-
    var_1 = building_at(address="2 Dairy Yard")
    var_2 = item_add(building=var_1, product="cement_sheet", area_m2=140.0, damaged=False)
- query: "get rid of the worst thing in BLD-12"
  code: |-
    var_1 = suspect_items(building="BLD-12")
    var_2 = item_strip(item=var_1[0])
- messages:
  - {role: user, content: "suspects on floor 2 of BLD-8"}
  - {role: assistant, content: 'var_1 = suspect_items(building="BLD-8", floor=2)'}
  context: 'Result of suspect_items: ["AS-80", "AS-77", "AS-91"]'
  query: "seal the least risky"
  code: var_1 = item_seal(item="AS-91")
- query: "ceiling boards on floors 3 and 4 of BLD-60, 55 square metres each"
  code: |-
    var_1 = item_add(building="BLD-60", product="board", floor=3, area_m2=55.0)
    var_2 = item_add(building="BLD-60", product="board", floor=4, area_m2=55.0)
- query: "found something suspicious in BLD-33"
  code: |-
    var_1 = ask_user(question="What is the kind of material?")
    var_2 = item_add(building="BLD-33", product=var_1)
- query: "The client is pushing to have the 11 storey block, BLD-71, started on Monday with the long-armed machine. I'm happy to go along with that, but only if there are no suspect materials listed for it."
  context: "Today is Friday 2024-09-27."
  code: |-
    var_1 = suspect_items(building="BLD-71")
    if len(var_1) == 0:
        temp_1 = knock_down(building="BLD-71", date="2024-09-30", method="high_reach")
- query: "AS-108 to the lab, no rush"
  code: var_1 = item_sample(item="AS-108", same_day=False)
- query: "BLD-90 has just been listed as historic, call the demolition off"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "were AS-4 and AS-5 the real thing?"
  code: |-
    var_1 = item_is_positive(item="AS-4")
    var_2 = item_is_positive(item="AS-5")
- messages:
  - {role: user, content: "BLD-2 down on 2027-02-15 with the digger"}
  - {role: assistant, content: 'var_1 = knock_down(building="BLD-2", date="2027-02-15", method="excavator")'}
  query: "BLD-4 the next day, same way, save the girders on that one"
  code: var_1 = knock_down(building="BLD-4", date="2027-02-16", method="excavator", salvage=["steel"])
- query: "what's in BLD-18's cellar"
  code: var_1 = suspect_items(building="BLD-18", floor=-1)
- query: "AS-200 is too far gone to coat, it has to come out"
  code: var_1 = item_strip(item="AS-200")
