tools:
- name: turf.mow
  description: Put a cut on the day's job board.
  parameters:
    holes: {type: "list[integer]", required: true}
    surface: {enum: [tee, fairway, green, rough]}
    heightMm: {type: number}
    boxOff: {type: boolean, description: Collect the clippings}
    byHand: {type: boolean, description: Walk-behind mower in place of the ride-on}
  returns: {properties: {jobId: string}}
- name: turf.probe
  description: Current soil sensor readings for a green.
  read_only: true
  parameters:
    hole: {type: integer, required: true}
  returns: {properties: {moisture: number, frozen: boolean, heightMm: number}}
- name: turf.driest
  description: "All greens, driest first."
  read_only: true
  returns: {type: array, items: {properties: {hole: integer, moisture: number}}}
- name: turf.water
  parameters:
    hole: {type: integer, required: true}
    seconds: {type: integer, required: true}
- name: pin.move
  description: Cut a new cup on a green.
  parameters:
    hole: {type: integer, required: true}
    zone: {enum: [front, middle, back], required: true}
- name: course.rule
  description: Change what golfers are allowed to do today.
  parameters:
    status: {enum: [open, no_buggies, temporary_greens, closed], required: true}
    until: {type: string, format: time, description: "HH:MM"}
- name: crew.find
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: integer, description: Payroll number}
- name: job.assign
  parameters:
    jobId: {type: string, required: true, description: Like G-18}
    payrollNo: {type: integer, required: true}
requests:
- query: "7 is looking thirsty, five minutes"
  code: var_1 = turf.water(hole=7, seconds=300)
- query: "It's the club championship on Saturday with 120 entries, and the captain wants the putting surfaces on 16, 17 and 18 looking their best for the gallery. Take them down to three and a half mil, walking behind the mower, and pick up the clippings."
  code: var_1 = turf.mow(holes=[16, 17, 18], surface="green", heightMm=3.5, boxOff=True, byHand=True)
- query: "Get me a tee time for four at 9 on Sunday"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Alasdair can do the long stuff down the sides of 4 and 5"
  code: |-
    var_1 = turf.mow(holes=[4, 5], surface="rough")
    var_2 = crew.find(name="Alasdair")
    var_3 = job.assign(jobId=var_1.jobId, payrollNo=var_2)
- query: "four minutes on any green reading under 15"
  code: |-
    var_1 = turf.driest()
    for loop_var in var_1:
        if loop_var.moisture < 15:
            temp_1 = turf.water(hole=loop_var.hole, seconds=240)
- query: "flags: 2 right at the far end, 3 dead centre, 9 as near the approach as it'll go"
  code: |-
    var_1 = pin.move(hole=2, zone="back")
    var_2 = pin.move(hole=3, zone="middle")
    var_3 = pin.move(hole=9, zone="front")
- messages:
  - {role: user, content: "Cut the tees on 1 and 10, payroll 44 to do it"}
  - {role: assistant, content: "var_1 = turf.mow(holes=[1, 10], surface=\"tee\")\nvar_2 = job.assign(jobId=var_1.jobId, payrollNo=44)"}
  query: "Result of turf.mow: {\"jobId\": \"G-207\"}\nError in job.assign: 44 is off sick, 51 is standing in"
  code: var_1 = job.assign(jobId="G-207", payrollNo=51)
- query: "give the 12th a drink"
  code: |-
    var_1 = ask_user(question="What is the number of seconds?")
    var_2 = turf.water(hole=12, seconds=var_1)
- query: "too soft for golf carts till 1pm, walking's fine"
  code: var_1 = course.rule(status="no_buggies", until="13:00")
- query: "Cut the 6th green a millimetre higher than it stands now"
  code: |-
    var_1 = turf.probe(hole=6)
    var_2 = turf.mow(holes=[6], surface="green", heightMm=var_1.heightMm + 1)
- query: "It got down to minus 3 overnight and the seniors are due off at 8. The 14th sits in the shade and is always the last to thaw, so go by that. If it's frozen we're on temporary greens, and if not we're open as normal."
  code: |-
    var_1 = turf.probe(hole=14)
    if var_1.frozen:
        temp_1 = course.rule(status="temporary_greens")
    else:
        temp_2 = course.rule(status="open")
- query: "Spray fungicide on the 11th"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "G-90 is Kasia's"
  code: |-
    var_1 = crew.find(name="Kasia")
    var_2 = job.assign(jobId="G-90", payrollNo=var_1)
- query: "readings for 1 and 18"
  code: |-
    var_1 = turf.probe(hole=1)
    var_2 = turf.probe(hole=18)
- messages:
  - {role: user, content: "Fairways on 8 at 14mm"}
  - {role: assistant, content: 'var_1 = turf.mow(holes=[8], surface="fairway", heightMm=14.0)'}
  query: "13 and 15 the same, but let the clippings fly there"
  code: var_1 = turf.mow(holes=[13, 15], surface="fairway", heightMm=14.0, boxOff=False)
- query: "lightning overhead, everybody off"
  code: var_1 = course.rule(status="closed")
- query: "the most parched green gets ten minutes"
  code: |-
    var_1 = turf.driest()
    var_2 = turf.water(hole=var_1[0].hole, seconds=600)
- query: "the cup on 5 is worn, shift it"
  code: |-
    var_1 = ask_user(question="What is the zone?")
    var_2 = pin.move(hole=5, zone=var_1)
- query: "G-33 to 27"
  code: var_1 = job.assign(jobId="G-33", payrollNo=27)
- query: "Is there a frost coming tonight?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The reservoir is down to 20 percent and the water company has asked us to go easy, so we can't do the whole course any more. Just pick the three greens that are worst off for moisture and give each of them a minute and a half."
  code: |-
    var_1 = turf.driest()
    for loop_var in var_1[0:3]:
        temp_1 = turf.water(hole=loop_var.hole, seconds=90)
- messages:
  - {role: user, content: "Mow the green on 2"}
  - {role: assistant, content: 'var_1 = turf.mow(holes=[2], surface="green")'}
  context: 'Result of turf.mow: {"jobId": "G-311"}'
  query: "I'll take that one, my payroll no is 19"
  code: var_1 = job.assign(jobId="G-311", payrollNo=19)
- query: "rank the greens by how wet they are"
  code: var_1 = turf.driest()
- query: "Shut until half ten, and meanwhile the hole on 17 goes to the rear"
  code: |-
    var_1 = course.rule(status="closed", until="10:30")
    var_2 = pin.move(hole=17, zone="back")
