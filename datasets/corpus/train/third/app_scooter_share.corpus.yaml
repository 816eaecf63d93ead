tools:
- name: zipp_nearby
  description: Free vehicles, nearest first.
  read_only: true
  parameters:
    at: {type: string, description: "A place, or the rider's position if omitted"}
    kind: {enum: [standing, seated, moped]}
    min_range_km: {type: integer}
    helmet: {type: boolean, description: Carries a helmet}
    radius_m: {type: integer}
  returns: {type: array, items: {properties: {vid: string, range_km: integer}}}
- name: zipp_by_plate
  description: The vehicle ID behind the number plate on the mudguard.
  read_only: true
  parameters:
    plate: {type: string, required: true}
  returns: {type: string, description: Vehicle ID like v_8812}
- name: zipp_unlock
  description: Start a ride.
  parameters:
    vid: {type: string, required: true}
    learner: {type: boolean, description: Limit the speed}
    insured: {type: boolean}
    bill_to: {enum: [personal, business]}
- name: zipp_beep
  description: Make a vehicle sound and flash.
  parameters:
    vid: {type: string, required: true}
- name: zipp_rides
  description: The user's rides, latest first.
  read_only: true
  parameters:
    running: {type: boolean, description: Only those under way}
    month: {type: string, description: YYYY-MM}
  returns: {type: array, items: {properties: {ride: string, vid: string, fare: number}}}
- name: zipp_hold
  description: Lock the vehicle but keep the ride going.
  parameters:
    ride: {type: string, required: true}
- name: zipp_finish
  description: End a ride and pay.
  parameters:
    ride: {type: string, required: true}
- name: zipp_fault
  parameters:
    vid: {type: string, required: true}
    part: {enum: [other, brakes, tyre, lights, steering], required: true}
- name: zipp_receipt
  parameters:
    ride: {type: string, required: true}
    email: {type: string, required: true}
requests:
- query: "popping into the bakery, don't let anyone take it. r_501"
  code: var_1 = zipp_hold(ride="r_501")
- query: "plate 482 KLM, let's go"
  code: |-
    var_1 = zipp_by_plate(plate="482 KLM")
    var_2 = zipp_unlock(vid=var_1)
- query: "My train gets into Gare du Midi at 5 and the flat is a fair way out, so I need one with at least 12 km in the battery. I want a proper moped, with a lid in the box, no more than a quarter of a kilometre from there."
  code: var_1 = zipp_nearby(at="Gare du Midi", kind="moped", min_range_km=12, helmet=True, radius_m=250)
- query: "the one I rode last had a flat"
  code: |-
    var_1 = zipp_rides()
    var_2 = zipp_fault(vid=var_1[0].vid, part="tyre")
- query: "I was overcharged on r_77, give me the money back"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "we've all arrived, close out everything I've got going"
  code: |-
    var_1 = zipp_rides(running=True)
    for loop_var in var_1:
        temp_1 = zipp_finish(ride=loop_var.ride)
- query: "v_301 barely stops, and v_96 is pitch dark at the back"
  code: |-
    var_1 = zipp_fault(vid="v_301", part="brakes")
    var_2 = zipp_fault(vid="v_96", part="lights")
- query: "map says v_4410 is right here but I can't see it anywhere"
  code: var_1 = zipp_beep(vid="v_4410")
- query: "need proof of payment for my latest trip sent over"
  code: |-
    var_1 = zipp_rides()
    var_2 = ask_user(question="What is the email address?")
    var_3 = zipp_receipt(ride=var_1[0].ride, email=var_2)
- query: "v_72, first time on one so keep it slow, yes to cover, work's paying"
  code: var_1 = zipp_unlock(vid="v_72", learner=True, insured=True, bill_to="business")
- messages:
  - {role: user, content: "end r_9 and unlock 119 TRB"}
  - role: assistant
    content: |-
      var_1 = zipp_finish(ride="r_9")
      var_2 = zipp_unlock(vid="119 TRB")
  query: |-
    Result of zipp_finish: {"fare": 3.2}
    Error in zipp_unlock: that is a plate, not a vehicle ID
  code: |-
    var_1 = zipp_by_plate(plate="119 TRB")
    var_2 = zipp_unlock(vid=var_1)
- query: "Expenses are due by Friday and accounts won't bother with anything small. For each of last month's rides that cost more than 5, send the receipt to ap+travel@finance.example.com so I can stop thinking about it."
  context: "Today is Wednesday 2026-01-07."
  code: |-
    var_1 = zipp_rides(month="2025-12")
    for loop_var in var_1:
        if loop_var.fare > 5:
            temp_1 = zipp_receipt(ride=loop_var.ride, email="ap+travel@finance.example.com")
- query: "nearest one I can sit on, not a moped, start it up"
  code: |-
    var_1 = zipp_nearby(kind="seated")
    var_2 = zipp_unlock(vid=var_1[0].vid)
- query: "directions to the opera house"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "what's parked at Plaça Reial, and what at the Arc de Triomf? any type"
  code: |-
    var_1 = zipp_nearby(at="Plaça Reial")
    var_2 = zipp_nearby(at="Arc de Triomf")
- messages:
  - {role: user, content: "anything around"}
  - {role: assistant, content: 'var_1 = zipp_nearby()'}
  context: 'Result of zipp_nearby: [{"vid": "v_15", "range_km": 2}, {"vid": "v_640", "range_km": 27}]'
  query: "I've got 9 km to go, unlock one that'll make it"
  code: var_1 = zipp_unlock(vid="v_640")
- query: "r_330 parked up, that's me done"
  code: var_1 = zipp_finish(ride="r_330")
- query: "handlebars wobble like mad on 7-ZXA-04"
  code: |-
    var_1 = zipp_by_plate(plate="7-ZXA-04")
    var_2 = zipp_fault(vid=var_1, part="steering")
- query: "if there's one within 100 m, honk it"
  code: |-
    var_1 = zipp_nearby(radius_m=100)
    if len(var_1) > 0:
        temp_1 = zipp_beep(vid=var_1[0].vid)
- query: "I left my gloves in the moped's box, has anyone handed them in"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "where did I scoot in August 2024"
  code: var_1 = zipp_rides(month="2024-08")
- query: "there's something wrong with v_58"
  code: |-
    var_1 = ask_user(question="What is the faulty part?")
    var_2 = zipp_fault(vid="v_58", part=var_1)
- query: "v_20 for me and v_21 for my nervous dad, his with the speed limiter"
  code: |-
    var_1 = zipp_unlock(vid="v_20")
    var_2 = zipp_unlock(vid="v_21", learner=True)
- messages:
  - {role: user, content: "receipt for r_44 to ilse.vdb@example.net"}
  - {role: assistant, content: 'var_1 = zipp_receipt(ride="r_44", email="ilse.vdb@example.net")'}
  query: "r_46 too"
  code: var_1 = zipp_receipt(ride="r_46", email="ilse.vdb@example.net")
