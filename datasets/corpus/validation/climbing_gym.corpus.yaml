tools:
- name: lookupClimber
  description: Finds a climber's membership record from the email address they signed up with.
  read_only: true
  parameters:
    email: {type: string, required: true, description: The address that the climber signed up with.}
  returns: {properties: {climberId: string, waiverSigned: boolean, punchesLeft: integer}}
- name: checkIn
  description: Lets a climber in at the front desk.
  parameters:
    climberId: {type: string, required: true, description: "The climber's ID, e.g. C204."}
    rentals: {type: array, items: {enum: [shoes, harness, chalk, helmet]}, description: The gear that the climber hires for this visit.}
- name: sendWaiver
  description: Emails the liability form to a climber.
  parameters:
    climberId: {type: string, required: true, description: The ID of the climber who has to sign.}
- name: addPunches
  description: Tops up a punch card with prepaid visits.
  parameters:
    climberId: {type: string, required: true, description: The ID of the card's holder.}
    count: {type: integer, required: true, description: The number of visits to add.}
- name: freezeMembership
  description: Pauses a membership and its payments.
  parameters:
    climberId: {type: string, required: true, description: The ID of the member.}
    days: {type: integer, required: true, description: The length of the pause in days.}
    startsOn: {type: string, format: date, description: The first day of the pause. It starts at once if this is left out.}
- name: listRoutes
  description: Lists the routes that are on the walls now, oldest first.
  read_only: true
  parameters:
    sector: {type: string, description: "The name of the wall sector, in lower case."}
    grade: {type: string, description: "The grade to keep, e.g. V3 or 6a."}
    setter: {type: string, description: The first name of the person who set the route.}
  returns: {type: array, items: {properties: {routeId: string, ageDays: integer, grade: string}}}
- name: stripRoute
  description: Takes one route off the wall.
  parameters:
    routeId: {type: string, required: true, description: The ID of the route to take down.}
- name: regradeRoute
  description: Changes the grade posted on a route.
  parameters:
    routeId: {type: string, required: true, description: The ID of the route.}
    grade: {type: string, required: true, description: The grade that the route gets.}
requests:
- query: "C771 is here, needs shoes and a harness"
  code: var_1 = checkIn(climberId="C771", rentals=["shoes", "harness"])
- query: "We're resetting the cave sector on Thursday and the new holds, all 14 boxes of them, have finally turned up. Before the setters arrive I need every route that's in that sector taken off the wall, whatever its grade."
  code: |-
    var_1 = listRoutes(sector="cave")
    for loop_var in var_1:
        temp_1 = stripRoute(routeId=loop_var.routeId)
- query: "put ten more visits on the card of ines.duarte@example.com"
  code: |-
    var_1 = lookupClimber(email="ines.duarte@example.com")
    var_2 = addPunches(climberId=var_1.climberId, count=10)
- query: "Sign C390 up for Saturday's lead belay course"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "kwame@example.org is at the desk. Let him in if his waiver's signed, otherwise send him the form."
  code: |-
    var_1 = lookupClimber(email="kwame@example.org")
    if var_1.waiverSigned:
        temp_1 = checkIn(climberId=var_1.climberId)
    else:
        temp_2 = sendWaiver(climberId=var_1.climberId)
- query: "what V5s has Noor put up?"
  code: var_1 = listRoutes(grade="V5", setter="Noor")
- query: "Everyone says R88 and R91 are sandbagged. Make them V4 and V6 respectively."
  code: |-
    var_1 = regradeRoute(routeId="R88", grade="V4")
    var_2 = regradeRoute(routeId="R91", grade="V6")
- query: "Hi, I popped a pulley in my ring finger and the physio says no climbing at all for a while. I've been with you for 4 years and I'll definitely be back. Could you pause my membership for six weeks, starting tomorrow?"
  context: "Today is Tuesday 2026-02-10. The user's climber ID is C1188."
  code: var_1 = freezeMembership(climberId="C1188", days=42, startsOn="2026-02-11")
- query: "take down the oldest route in the slab sector"
  code: |-
    var_1 = listRoutes(sector="slab")
    var_2 = stripRoute(routeId=var_1[0].routeId)
- query: "R240 has the wrong grade on it, can you change it"
  code: |-
    var_1 = ask_user(question="What is the grade?")
    var_2 = regradeRoute(routeId="R240", grade=var_1)
- query: "C55 just paid for 5 visits. Add them and then check her in."
  code: |-
    var_1 = addPunches(climberId="C55", count=5)
    var_2 = checkIn(climberId="C55")
- query: "How many punches has dmitri.v@example.net got left?"
  code: var_1 = lookupClimber(email="dmitri.v@example.net")
- query: "Anything in the prow sector that's been up more than 90 days should come down."
  code: |-
    var_1 = listRoutes(sector="prow")
    for loop_var in var_1:
        if loop_var.ageDays > 90:
            temp_1 = stripRoute(routeId=loop_var.routeId)
- query: "how busy does it usually get on sunday mornings"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "There's a birthday group of 9 coming at four, and three of the parents have now decided that they want to climb as well. They're already in the system as C901, C902 and C907 but none has done the liability form, so please send it out to them."
  code: |-
    var_1 = sendWaiver(climberId="C901")
    var_2 = sendWaiver(climberId="C902")
    var_3 = sendWaiver(climberId="C907")
- messages:
  - {role: user, content: "Freeze C312 for 30 days"}
  - {role: assistant, content: 'var_1 = freezeMembership(climberId="C312", days=30)'}
  query: "same for her partner, C313"
  code: var_1 = freezeMembership(climberId="C313", days=30)
- query: "hana.sato@example.com is off travelling, put her membership on hold for 60 days from 1 July 2025"
  code: |-
    var_1 = lookupClimber(email="hana.sato@example.com")
    var_2 = freezeMembership(climberId=var_1.climberId, days=60, startsOn="2025-07-01")
- query: "R17 has a cracked volume, pull the route"
  code: var_1 = stripRoute(routeId="R17")
- query: "If I'm down to fewer than 2 punches, add 12."
  context: "The user's email is felix.amadi@example.org."
  code: |-
    var_1 = lookupClimber(email="felix.amadi@example.org")
    if var_1.punchesLeft < 2:
        temp_1 = addPunches(climberId=var_1.climberId, count=12)
- query: "Somebody left a blue down jacket and a set of car keys in the upstairs changing room at around 8 last night. I think it might belong to C620 but I'm not sure. Can you add it to the lost property register?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "list the 6b routes, and separately the 7a ones"
  code: |-
    var_1 = listRoutes(grade="6b")
    var_2 = listRoutes(grade="7a")
- query: "check in lucia@example.net, she's hiring a helmet"
  code: |-
    var_1 = lookupClimber(email="lucia@example.net")
    var_2 = checkIn(climberId=var_1.climberId, rentals=["helmet"])
