tools:
- name: tow.call.open
  description: Log a stranded vehicle.
  parameters:
    plate: {type: string, required: true, description: "Upper case, no spaces"}
    at: {type: string, required: true, description: Where it stands}
    need: {enum: [tow, jump, tire, fuel, winch], required: true}
    riders: {type: integer, description: People who need a seat in the cab}
    awd: {type: boolean, description: All four wheels are driven}
    in_traffic: {type: boolean, description: Standing in a live lane}
  returns: {properties: {call_id: string}}
- name: tow.call.byPlate
  description: The live call for a vehicle.
  read_only: true
  parameters:
    plate: {type: string, required: true, description: "Upper case, no spaces"}
  returns: {properties: {call_id: string, truck: integer, member: boolean}}
- name: tow.call.dispatch
  parameters:
    call_id: {type: string, required: true}
    truck: {type: integer, required: true}
- name: tow.call.clear
  description: Finish a call whose work was carried out. It gets billed.
  parameters:
    call_id: {type: string, required: true}
    miles: {type: number}
- name: tow.call.standDown
  description: Drop a call whose work is no longer needed. Nothing is billed.
  parameters:
    call_id: {type: string, required: true}
- name: tow.truck.position
  description: Where a truck is now.
  read_only: true
  parameters:
    truck: {type: integer, required: true}
  returns: {properties: {street: string, eta_min: integer}}
- name: tow.truck.idle
  description: Idle trucks, longest wait first.
  read_only: true
  parameters:
    rig: {enum: [wheel_lift, flatbed, heavy]}
  returns: {type: array, items: {properties: {truck: integer, fuel_pct: integer}}}
- name: tow.truck.radio
  description: Read a message out to a driver.
  parameters:
    truck: {type: integer, required: true}
    say: {type: string, required: true}
requests:
- query: "where's 7"
  code: var_1 = tow.truck.position(truck=7)
- query: "Owner of 8kdt 221 has rung twice now wanting to know how far off we are"
  code: |-
    var_1 = tow.call.byPlate(plate="8KDT221")
    var_2 = tow.truck.position(truck=var_1.truck)
- query: "Trooper called in a 2019 Subaru, plate 5RWM090, at Route 9 mile 41. Engine's seized so it has to be hauled. It's four-wheel drive, safely over on the shoulder and out of the lanes, and the mom and her two kids will all ride with our driver."
  code: var_1 = tow.call.open(plate="5RWM090", at="Route 9 mile 41", need="tow", riders=3, awd=True, in_traffic=False)
- query: "K-12 got it started by himself before we arrived. K-15 dropped at the dealer, 11.4 miles."
  code: |-
    var_1 = tow.call.standDown(call_id="K-12")
    var_2 = tow.call.clear(call_id="K-15", miles=11.4)
- query: "get the customer a rental for tonight"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Tell everyone who's idle \"Ice on the river bridge\""
  code: |-
    var_1 = tow.truck.idle()
    for loop_var in var_1:
        temp_1 = tow.truck.radio(truck=loop_var.truck, say="Ice on the river bridge")
- query: "JHX4410 left the lights on all night, battery's flat"
  code: |-
    var_1 = ask_user(question="What is the vehicle's location?")
    var_2 = tow.call.open(plate="JHX4410", at=var_1, need="jump")
- query: "4 on K-88"
  code: var_1 = tow.call.dispatch(call_id="K-88", truck=4)
- messages:
  - {role: user, content: "Flat on BNM332 at Cedar Mall, send 2"}
  - role: assistant
    content: |-
      var_1 = tow.call.open(plate="BNM332", at="Cedar Mall", need="tire")
      var_2 = tow.call.dispatch(call_id=var_1.call_id, truck=2)
  query: |-
    Result of tow.call.open: {"call_id": "K-140"}
    Error in tow.call.dispatch: truck 2 is off shift and truck 6 is covering for it
  code: var_1 = tow.call.dispatch(call_id="K-140", truck=6)
- query: "The flatbed that's waited longest can take the job for LUX 77"
  code: |-
    var_1 = tow.truck.idle(rig="flatbed")
    var_2 = tow.call.byPlate(plate="LUX77")
    var_3 = tow.call.dispatch(call_id=var_2.call_id, truck=var_1[0].truck)
- query: "anything free that could pull a loaded semi?"
  code: var_1 = tow.truck.idle(rig="heavy")
- query: "where was truck 3 at midnight last night"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "PQ9031's brother-in-law turned up with a gas can, we're not needed"
  code: |-
    var_1 = tow.call.byPlate(plate="PQ9031")
    var_2 = tow.call.standDown(call_id=var_1.call_id)
- query: "We're swamped and the boss says members only until the storm passes. If TTR508 is a member put truck 9 on it, and if not, drop the call."
  code: |-
    var_1 = tow.call.byPlate(plate="TTR508")
    if var_1.member:
        temp_1 = tow.call.dispatch(call_id=var_1.call_id, truck=9)
    else:
        temp_2 = tow.call.standDown(call_id=var_1.call_id)
- query: "Two more: AAG118 ran dry at Exit 12, and ZZK640 slid into a ditch at Miller Farm and needs pulling out."
  code: |-
    var_1 = tow.call.open(plate="AAG118", at="Exit 12", need="fuel")
    var_2 = tow.call.open(plate="ZZK640", at="Miller Farm", need="winch")
- messages:
  - {role: user, content: "pull up HVN204"}
  - {role: assistant, content: var_1 = tow.call.byPlate(plate="HVN204")}
  context: 'Result of tow.call.byPlate: {"call_id": "K-61", "truck": 11, "member": false}'
  query: "tell that driver \"Collect payment before you hook\""
  code: var_1 = tow.truck.radio(truck=11, say="Collect payment before you hook")
- query: "K-203 delivered"
  code: var_1 = tow.call.clear(call_id="K-203")
- query: "pass a message to whoever's on the WEB919 job"
  code: |-
    var_1 = tow.call.byPlate(plate="WEB919")
    var_2 = ask_user(question="What is the message?")
    var_3 = tow.truck.radio(truck=var_1.truck, say=var_2)
- query: "Any idle wheel lift under a quarter tank should be told \"Go fill up now\""
  code: |-
    var_1 = tow.truck.idle(rig="wheel_lift")
    for loop_var in var_1:
        if loop_var.fuel_pct < 25:
            temp_1 = tow.truck.radio(truck=loop_var.truck, say="Go fill up now")
- query: "sign CDE771 up as a member"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Truck 5 for a blowout at Harbor Tunnel, he's stuck right in the fast lane, tag is mk 4402"
  code: |-
    var_1 = tow.call.open(plate="MK4402", at="Harbor Tunnel", need="tire", in_traffic=True)
    var_2 = tow.call.dispatch(call_id=var_1.call_id, truck=5)
- messages:
  - {role: user, content: "K-30 done, 6 miles"}
  - {role: assistant, content: 'var_1 = tow.call.clear(call_id="K-30", miles=6.0)'}
  query: "who've I got spare now"
  code: var_1 = tow.truck.idle()
- query: "locations on 1, 8 and 12"
  context: "Today is Saturday 2023-12-09."
  code: |-
    var_1 = tow.truck.position(truck=1)
    var_2 = tow.truck.position(truck=8)
    var_3 = tow.truck.position(truck=12)
- query: "GRT650 is unloaded at the body shop, twenty-two and a half miles"
  code: |-
    var_1 = tow.call.byPlate(plate="GRT650")
    var_2 = tow.call.clear(call_id=var_1.call_id, miles=22.5)
