tools:
- name: premises.lookup
  read_only: true
  parameters:
    address: {type: string, required: true}
  returns: {properties: {uprn: string, cabinet: string, passed: {type: boolean, description: The cable already runs past}}}
- name: cabinet.get
  read_only: true
  parameters:
    cabinet: {type: string, required: true}
  returns: {properties: {free_ports: integer, fibres: integer}}
- name: cabinet.premises
  description: Premises fed from a cabinet.
  read_only: true
  parameters:
    cabinet: {type: string, required: true}
    kind: {enum: [house, flat, business]}
  returns: {type: array, items: {properties: {uprn: string, connected: boolean}}}
- name: drop.book
  description: Book the final cable into a building.
  parameters:
    uprn: {type: string, required: true, description: "Premises ID, like U5501"}
    date: {type: string, format: date, required: true}
    route: {enum: [duct, overhead, wall]}
    metres: {type: integer}
    hoist: {type: boolean}
    dog: {type: boolean}
  returns: {properties: {order: string}}
- name: drop.rebook
  parameters:
    order: {type: string, required: true}
    date: {type: string, format: date, required: true}
- name: drop.complete
  parameters:
    order: {type: string, required: true}
    light_dbm: {type: number}
- name: drop.assign
  parameters:
    order: {type: string, required: true}
    crew: {type: string, required: true}
- name: duct.blockage
  description: Report a blocked duct.
  parameters:
    chamber: {type: string, required: true}
    metres_in: {type: number}
    cause: {enum: [silt, roots, collapse]}
- name: permit.apply
  description: Ask the council for leave to dig.
  parameters:
    street: {type: string, required: true}
    start: {type: string, format: date, required: true}
    days: {type: integer}
    traffic: {enum: [cones, lights, closure]}
- name: fibre.test
  description: Loss along one fibre from a cabinet.
  read_only: true
  parameters:
    cabinet: {type: string, required: true}
    fibre: {type: integer, required: true}
  returns: {properties: {loss_db: number}}
- name: fibre.resplice
  parameters:
    cabinet: {type: string, required: true}
    fibre: {type: integer, required: true}
- name: leaflet.send
  description: Post a leaflet that invites the occupier to sign up.
  parameters:
    uprn: {type: string, required: true}
requests:
- query: "DO-77 live, minus 18.5"
  code: var_1 = drop.complete(order="DO-77", light_dbm=-18.5)
- query: "The couple at Tŷ Gwyn, Llanrug would like us on 12 August 2026. It'll be strung from the pole across the lane, roughly 65 metres, and the pole is marked unsafe to climb so we need the cherry picker. They have 2 cats but no dog."
  code: |-
    var_1 = premises.lookup(address="Tŷ Gwyn, Llanrug")
    var_2 = drop.book(uprn=var_1.uprn, date="2026-08-12", route="overhead", metres=65, hoist=True, dog=False)
- query: "rods stop 14 and a half in from JB-203, pipe's caved in"
  code: var_1 = duct.blockage(chamber="JB-203", metres_in=14.5, cause="collapse")
- query: "any ports left in the cabinet for 5 Saffron Mews?"
  code: |-
    var_1 = premises.lookup(address="5 Saffron Mews")
    var_2 = cabinet.get(cabinet=var_1.cabinet)
- query: "reset my wifi password"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Take-up on CAB-12 is stuck at 18 percent and marketing want another push before the end of the quarter. Post something through the door of every business on it that isn't connected yet."
  code: |-
    var_1 = cabinet.premises(cabinet="CAB-12", kind="business")
    for loop_var in var_1:
        if not loop_var.connected:
            temp_1 = leaflet.send(uprn=loop_var.uprn)
- query: "DO-5 over to Wednesday"
  context: "Today is Monday 2027-10-04."
  code: var_1 = drop.rebook(order="DO-5", date="2027-10-06")
- messages:
  - {role: user, content: "Book U118 for 2025-05-06 with crew Falcon"}
  - {role: assistant, content: "var_1 = drop.book(uprn=\"U118\", date=\"2025-05-06\")\nvar_2 = drop.assign(order=var_1.order, crew=\"Falcon\")"}
  query: |-
    Result of drop.book: {"order": "DO-640"}
    Error in drop.assign: Falcon is full that day, Osprey has room
  code: var_1 = drop.assign(order="DO-640", crew="Osprey")
- query: "we need to dig up Foundry Lane, road fully shut, two weeks"
  code: |-
    var_1 = ask_user(question="What is the start date?")
    var_2 = permit.apply(street="Foundry Lane", start=var_1, days=14, traffic="closure")
- query: "shoot 3, 4 and 11 from CAB-7"
  code: |-
    var_1 = fibre.test(cabinet="CAB-7", fibre=3)
    var_2 = fibre.test(cabinet="CAB-7", fibre=4)
    var_3 = fibre.test(cabinet="CAB-7", fibre=11)
- query: "redo the joint on 22 at CAB-30 if it's losing over 1.5 dB"
  code: |-
    var_1 = fibre.test(cabinet="CAB-30", fibre=22)
    if var_1.loss_db > 1.5:
        temp_1 = fibre.resplice(cabinet="CAB-30", fibre=22)
- query: "has the council approved the Foundry Lane permit?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "U9022, underground, 3 Feb 2028, give it to Kite"
  code: |-
    var_1 = drop.book(uprn="U9022", date="2028-02-03", route="duct")
    var_2 = drop.assign(order=var_1.order, crew="Kite")
- query: "Heron does DO-310"
  code: var_1 = drop.assign(order="DO-310", crew="Heron")
- messages:
  - {role: user, content: "flats on CAB-2"}
  - {role: assistant, content: 'var_1 = cabinet.premises(cabinet="CAB-2", kind="flat")'}
  context: 'Result of cabinet.premises: [{"uprn": "U71", "connected": true}, {"uprn": "U74", "connected": false}]'
  query: "flyer to the one we haven't got"
  code: var_1 = leaflet.send(uprn="U74")
- query: "A man stopped our van today to ask about getting connected at 88 Jubilee Drive, where he says he only gets 9 megabits. Book him for 21 July 2025, but only if our cable already goes past the house."
  code: |-
    var_1 = premises.lookup(address="88 Jubilee Drive")
    if var_1.passed:
        temp_1 = drop.book(uprn=var_1.uprn, date="2025-07-21")
- query: "nobody home for DO-92, has to be another day"
  code: |-
    var_1 = ask_user(question="What is the new date?")
    var_2 = drop.rebook(order="DO-92", date=var_1)
- query: "JB-40 is full of mud, JB-41 has a willow growing through it"
  code: |-
    var_1 = duct.blockage(chamber="JB-40", cause="silt")
    var_2 = duct.blockage(chamber="JB-41", cause="roots")
- query: "We have to trench 120 metres along Rua do Ouro, starting on 9 March 2026, and should be finished in five days. One lane can stay open if we put temporary signals at each end. Ask the council, please."
  code: var_1 = permit.apply(street="Rua do Ouro", start="2026-03-09", days=5, traffic="lights")
- query: "order two drums of 96-core"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "who else is on the same cabinet as 2 Beacon Rise"
  code: |-
    var_1 = premises.lookup(address="2 Beacon Rise")
    var_2 = cabinet.premises(cabinet=var_1.cabinet)
- messages:
  - {role: user, content: "test fibre 8 at CAB-19"}
  - {role: assistant, content: 'var_1 = fibre.test(cabinet="CAB-19", fibre=8)'}
  context: 'Result of fibre.test: {"loss_db": 6.2}'
  query: "ouch. get it rejoined"
  code: var_1 = fibre.resplice(cabinet="CAB-19", fibre=8)
- query: "is CAB-44 full"
  code: var_1 = cabinet.get(cabinet="CAB-44")
- query: "DO-14 and DO-15 both finished"
  code: |-
    var_1 = drop.complete(order="DO-14")
    var_2 = drop.complete(order="DO-15")
