tools:
- name: hub.trailer.find
  description: Find a trailer in the yard by its plate.
  read_only: true
  parameters:
    plate: {type: string, required: true}
  returns: {properties: {trailer: string, parcels: integer}}
- name: hub.trailer.waiting
  description: "Trailers that wait for a door, longest wait first."
  read_only: true
  parameters:
    service: {enum: [economy, express, returns]}
  returns: {type: array, items: {properties: {trailer: string, minutes: integer}}}
- name: hub.trailer.dock
  parameters:
    trailer: {type: string, required: true, description: "Yard ID, e.g. Y-12"}
    door: {type: integer, required: true}
- name: hub.trailer.depart
  parameters:
    trailer: {type: string, required: true}
    seal: {type: string, required: true}
    fill: {type: number, description: "How full, 0 to 1"}
- name: hub.door.free
  description: Numbers of empty doors.
  read_only: true
  returns: {type: array, items: {type: integer}}
- name: hub.belt.speed
  parameters:
    belt: {type: string, required: true}
    mps: {type: number, required: true, description: Metres a second}
- name: hub.belt.halt
  parameters:
    belt: {type: string, required: true}
- name: hub.belt.resume
  parameters:
    belt: {type: string, required: true}
- name: hub.chute.assign
  description: Send the parcels of some postal districts down a chute.
  parameters:
    chute: {type: integer, required: true}
    districts: {type: array, items: {type: string}, required: true}
- name: hub.chute.get
  read_only: true
  parameters:
    chute: {type: integer, required: true}
  returns: {properties: {districts: "list[string]", full: boolean}}
- name: hub.parcel.exception
  description: Pull a parcel out of the flow.
  parameters:
    barcode: {type: string, required: true}
    problem: {enum: [unreadable, crushed, leaking, oversize], required: true}
    repack: {type: boolean}
    tell_sender: {type: boolean}
    grams: {type: integer}
- name: hub.staff.call
  description: Call for extra hands.
  parameters:
    area: {enum: [unload, sort, load], required: true}
    people: {type: integer, required: true}
requests:
- query: "jam's cleared on B3"
  code: var_1 = hub.belt.resume(belt="B3")
- query: "Something sticky is dripping out of JD0146-00x77Q and has got onto 4 other boxes. It weighs 3.2 kilos. There's no point putting it in a new carton as the bottle has gone, but do let whoever posted it know."
  code: var_1 = hub.parcel.exception(barcode="JD0146-00x77Q", problem="leaking", repack=False, tell_sender=True, grams=3200)
- query: "longest-waiting express onto the first empty door"
  code: |-
    var_1 = hub.trailer.waiting(service="express")
    var_2 = hub.door.free()
    var_3 = hub.trailer.dock(trailer=var_1[0].trailer, door=var_2[0])
- query: "Y-40 away, three quarters full, seal 0098812"
  code: var_1 = hub.trailer.depart(trailer="Y-40", seal="0098812", fill=0.75)
- query: "can my parcel be left with a neighbour"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "plate C471902 on 18"
  code: |-
    var_1 = hub.trailer.find(plate="C471902")
    var_2 = hub.trailer.dock(trailer=var_1.trailer, door=18)
- query: "Chute 22 has been backing up on and off since 9 because the loader there is new. If it's full now, point whatever districts it handles at chute 23, which isn't being used tonight."
  code: |-
    var_1 = hub.chute.get(chute=22)
    if var_1.full:
        temp_1 = hub.chute.assign(chute=23, districts=var_1.districts)
- messages:
  - {role: user, content: "restart A1 and run it at 3"}
  - {role: assistant, content: "var_1 = hub.belt.resume(belt=\"A1\")\nvar_2 = hub.belt.speed(belt=\"A1\", mps=3.0)"}
  query: |-
    Result of hub.belt.resume: null
    Error in hub.belt.speed: top speed is 2.4
  code: var_1 = hub.belt.speed(belt="A1", mps=2.4)
- query: "Y-7 is ready to leave"
  code: |-
    var_1 = ask_user(question="What is the seal number?")
    var_2 = hub.trailer.depart(trailer="Y-7", seal=var_1)
- query: "three more bodies emptying trailers and two filling them"
  code: |-
    var_1 = hub.staff.call(area="unload", people=3)
    var_2 = hub.staff.call(area="load", people=2)
- query: "M14, M15 and SK4 down 61"
  code: var_1 = hub.chute.assign(chute=61, districts=["M14", "M15", "SK4"])
- query: "reverse belt C2 for a few seconds"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The queue looked to be out to the gate when I came in at 10, though it may have eased since. Should there be more than eight trailers waiting, of any service, get me half a dozen extra people on unloading."
  code: |-
    var_1 = hub.trailer.waiting()
    if len(var_1) > 8:
        temp_1 = hub.staff.call(area="unload", people=6)
- query: "sleeve caught in D4!!"
  code: var_1 = hub.belt.halt(belt="D4")
- messages:
  - {role: user, content: "returns trailers waiting?"}
  - {role: assistant, content: 'var_1 = hub.trailer.waiting(service="returns")'}
  context: 'Result of hub.trailer.waiting: [{"trailer": "Y-81", "minutes": 140}, {"trailer": "Y-95", "minutes": 12}]'
  query: "the one that's been there over two hours, door 5"
  code: var_1 = hub.trailer.dock(trailer="Y-81", door=5)
- query: "PX5510 has its label torn off, PX5523 is a kayak and won't fit the sorter"
  code: |-
    var_1 = hub.parcel.exception(barcode="PX5510", problem="unreadable")
    var_2 = hub.parcel.exception(barcode="PX5523", problem="oversize")
- query: "Dock the trailer with plate OX-22-TR at door 9, and get unloaders over"
  code: |-
    var_1 = hub.trailer.find(plate="OX-22-TR")
    var_2 = hub.trailer.dock(trailer=var_1.trailer, door=9)
    var_3 = ask_user(question="What is the number of people?")
    var_4 = hub.staff.call(area="unload", people=var_3)
- query: "anywhere to put a trailer?"
  code: var_1 = hub.door.free()
- query: "The driver for the Glasgow trunk has only 15 minutes before he runs out of hours, so it's going as it is, half empty. I don't have its yard number but the plate is C500318, and I've put seal GB-77120 on it."
  code: |-
    var_1 = hub.trailer.find(plate="C500318")
    var_2 = hub.trailer.depart(trailer=var_1.trailer, seal="GB-77120", fill=0.5)
- query: "how many parcels did we missort last night"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "stop A2, and slow A3 to 80 cm a second"
  code: |-
    var_1 = hub.belt.halt(belt="A2")
    var_2 = hub.belt.speed(belt="A3", mps=0.8)
- messages:
  - {role: user, content: "halt E1"}
  - {role: assistant, content: 'var_1 = hub.belt.halt(belt="E1")'}
  query: "ok we're clear"
  code: var_1 = hub.belt.resume(belt="E1")
- query: "Y-33 to 14"
  code: var_1 = hub.trailer.dock(trailer="Y-33", door=14)
- query: "what goes down 47"
  code: var_1 = hub.chute.get(chute=47)
