tools:
- name: su-find
  description: Find a service user of the community equipment store.
  read_only: true
  parameters:
    name: {type: string}
    phone: {type: string}
  returns: {properties: {su: string, weight_kg: integer}}
- name: su-has
  description: What is on loan in a person's home.
  read_only: true
  parameters:
    su: {type: string, required: true, description: e.g. SU4410}
    item: {enum: [walking_frame, commode, hoist, bed, bath_seat, ramp]}
  returns: {type: array, items: {properties: {asset: string, service_due: boolean}}}
- name: shelf
  description: "Clean stock ready to go, newest first."
  read_only: true
  parameters:
    item: {enum: [walking_frame, commode, hoist, bed, bath_seat, ramp], required: true}
    bears_kg: {type: integer, description: Must carry at least this weight}
    folding: {type: boolean}
  returns: {type: array, items: {type: string}, description: Asset numbers}
- name: deliver
  parameters:
    asset: {type: string, required: true, description: e.g. EQ-771}
    su: {type: string, required: true}
    speed: {enum: [routine, next_day, same_day]}
    floor: {type: integer, description: Ground is 0}
    assemble: {type: boolean}
    keysafe: {type: string}
- name: collect
  description: Fetch an item that is no longer needed.
  parameters:
    asset: {type: string, required: true}
- name: fix
  description: Send a fitter to repair or service an item where it is.
  parameters:
    asset: {type: string, required: true}
    emergency: {type: boolean}
- name: scrap
  parameters:
    asset: {type: string, required: true}
- name: ot-visit
  description: Book an occupational therapist to reassess a person.
  parameters:
    su: {type: string, required: true}
    date: {type: string, format: date, required: true}
requests:
- query: "she's walking fine now and done with EQ-204"
  code: var_1 = collect(asset="EQ-204")
- query: "SU7180 is coming home from hospital at 5 today, so EQ-9912 has to be there today as well. It's a third floor flat and the lift works. Her husband is 90 and can't put it together, so the driver must. The code for the key box is 4471A."
  code: var_1 = deliver(asset="EQ-9912", su="SU7180", speed="same_day", floor=3, assemble=True, keysafe="4471A")
- query: "Bernadette Kowalczyk needs something to lift her from bed to chair, strong enough for her weight. Send the newest."
  code: |-
    var_1 = su-find(name="Bernadette Kowalczyk")
    var_2 = shelf(item="hoist", bears_kg=var_1.weight_kg)
    var_3 = deliver(asset=var_2[0], su=var_1.su)
- query: "Can you fit a stairlift for my dad?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Arthur Penhale has moved into a nursing home and the family want it all out of the house"
  code: |-
    var_1 = su-find(name="Arthur Penhale")
    var_2 = su-has(su=var_1.su)
    for loop_var in var_2:
        temp_1 = collect(asset=loop_var.asset)
- query: "EQ-31 is stuck with a man dangling in it, go now! EQ-48 just squeaks, whenever."
  code: |-
    var_1 = fix(asset="EQ-31", emergency=True)
    var_2 = fix(asset="EQ-48", emergency=False)
- query: "any zimmers that collapse to go in a car boot?"
  code: var_1 = shelf(item="walking_frame", folding=True)
- query: "SU66 is struggling, the OT should see him again"
  code: |-
    var_1 = ask_user(question="What is the date?")
    var_2 = ot-visit(su="SU66", date=var_1)
- messages:
  - {role: user, content: "Pick up EQ-5 and take EQ-6 to SU12 the same day"}
  - {role: assistant, content: "var_1 = collect(asset=\"EQ-5\")\nvar_2 = deliver(asset=\"EQ-6\", su=\"SU12\", speed=\"same_day\")"}
  query: "Result of collect: null\nError in deliver: past the 2pm cut-off, the earliest is next day"
  code: var_1 = deliver(asset="EQ-6", su="SU12", speed="next_day")
- query: "caller on 01632 960344 says her bed won't go up or down"
  code: |-
    var_1 = su-find(phone="01632 960344")
    var_2 = su-has(su=var_1.su, item="bed")
    var_3 = fix(asset=var_2[0].asset)
- query: "EQ-1150 rusted through, skip"
  code: var_1 = scrap(asset="EQ-1150")
- query: "What time will the van get to SU7180?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "SU3029 lives right out at the end of the valley, 50 minutes from the depot, and we haven't been there since last year. Look at what she has, and book the fitter for each thing that's due its service."
  code: |-
    var_1 = su-has(su="SU3029")
    for loop_var in var_1:
        if loop_var.service_due:
            temp_1 = fix(asset=loop_var.asset)
- query: "EQ-80 and EQ-81 to SU505, ground floor"
  code: |-
    var_1 = deliver(asset="EQ-80", su="SU505", floor=0)
    var_2 = deliver(asset="EQ-81", su="SU505", floor=0)
- query: "what have we lent Mumtaz Begum"
  code: |-
    var_1 = su-find(name="Mumtaz Begum")
    var_2 = su-has(su=var_1.su)
- messages:
  - {role: user, content: "Ramps in stock?"}
  - {role: assistant, content: 'var_1 = shelf(item="ramp")'}
  context: 'Result of shelf: ["EQ-6610", "EQ-2047"]'
  query: "older one to SU919, no hurry"
  code: var_1 = deliver(asset="EQ-2047", su="SU919", speed="routine")
- query: "therapist to SU240 on Thursday"
  context: "Today is Monday 2023-10-16."
  code: var_1 = ot-visit(su="SU240", date="2023-10-19")
- query: "EQ-733 needs to go out, the son will put it together himself"
  code: |-
    var_1 = ask_user(question="What is the service user number?")
    var_2 = deliver(asset="EQ-733", su=var_1, assemble=False)
- query: "The district nurse thinks that SU1844 can no longer manage the 13 stairs to the toilet at night. She's put in a request for EQ-3005, but I have a feeling that we've been here before, so send it only if he has no commode from us already."
  code: |-
    var_1 = su-has(su="SU1844", item="commode")
    if len(var_1) == 0:
        temp_1 = deliver(asset="EQ-3005", su="SU1844")
- query: "Could we buy EQ-204 off you to keep?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "stock check, things to sit on in the tub and beds, both good for 160 kilos"
  code: |-
    var_1 = shelf(item="bath_seat", bears_kg=160)
    var_2 = shelf(item="bed", bears_kg=160)
- messages:
  - {role: user, content: "Reassess SU8 on 2 Dec 2025"}
  - {role: assistant, content: 'var_1 = ot-visit(su="SU8", date="2025-12-02")'}
  query: "see his wife Olive Tremblay on the same trip"
  code: |-
    var_1 = su-find(name="Olive Tremblay")
    var_2 = ot-visit(su=var_1.su, date="2025-12-02")
- query: "SU5571's kit list"
  code: var_1 = su-has(su="SU5571")
- query: "brake's loose on EQ-419"
  code: var_1 = fix(asset="EQ-419")
