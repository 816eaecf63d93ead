tools:
- name: LiftsAtSite
  description: Lists the lifts that we maintain in a building.
  read_only: true
  parameters:
    site: {type: string, required: true, description: The building is given by its name.}
    kind: {enum: [passenger, goods, platform, firefighting], description: The list can be limited to one kind of lift.}
  returns: {type: array, items: {properties: {unitNo: integer, running: boolean, daysSinceService: integer}}}
- name: LiftDetails
  description: Shows one lift and its telemetry.
  read_only: true
  parameters:
    unitNo: {type: integer, required: true, description: The unit number is on the plate inside the car.}
  returns: {properties: {site: string, postcode: string, faultCode: string, occupied: boolean}}
- name: NearestEngineer
  description: Finds the closest engineer who is free.
  read_only: true
  parameters:
    postcode: {type: string, required: true, description: Distance is measured from this postcode.}
    skill: {enum: [hydraulic, traction, controls, doors], description: The engineer must hold this specialism.}
  returns: {properties: {engineerId: string, etaMinutes: integer}}
- name: RaiseCallout
  description: Opens an unplanned repair call.
  parameters:
    unitNo: {type: integer, required: true, description: This is the lift that has the problem.}
    type: {enum: [entrapment, breakdown, noise, levelling], required: true, description: "Entrapment means that somebody is shut in, and levelling means that the car stops above or below the floor."}
    engineerId: {type: string, description: The call goes into the general queue if nobody is named.}
  returns: {type: string, description: The callout's number}
- name: CloseCallout
  description: Marks a call as finished.
  parameters:
    callout: {type: string, required: true, description: Callout numbers begin with CO.}
    minutesOnSite: {type: integer, description: This is the time spent at the building.}
    chargeable: {type: boolean, description: Misuse and vandalism are billed outside the contract.}
- name: PlanService
  description: Books a routine maintenance visit.
  parameters:
    unitNo: {type: integer, required: true, description: This is the lift to be serviced.}
    date: {type: string, format: date, description: The planner picks a day if none is given.}
    outOfHours: {type: boolean, description: The work is then done at night.}
- name: RemoteReset
  description: Restarts a lift's controller over the network.
  parameters:
    unitNo: {type: integer, required: true, description: This is the lift to restart.}
requests:
- query: "two people stuck in 20417!! get the nearest engineer there"
  code: |-
    var_1 = LiftDetails(unitNo=20417)
    var_2 = NearestEngineer(postcode=var_1.postcode)
    var_3 = RaiseCallout(unitNo=20417, type="entrapment", engineerId=var_2.engineerId)
- query: "how much to install a new lift in a 4 storey block"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The warden at the sheltered flats says that 11806 keeps stopping about 5 cm short of the landing, and a resident of 83 nearly went over with her frame this morning. Please log a call."
  code: var_1 = RaiseCallout(unitNo=11806, type="levelling")
- query: "Restart 30952 if it's empty. If anybody's inside raise it as a trapping."
  code: |-
    var_1 = LiftDetails(unitNo=30952)
    if var_1.occupied:
        temp_1 = RaiseCallout(unitNo=30952, type="entrapment")
    else:
        temp_2 = RemoteReset(unitNo=30952)
- query: "the goods lift at Albion Mill has packed up"
  code: |-
    var_1 = LiftsAtSite(site="Albion Mill", kind="goods")
    var_2 = RaiseCallout(unitNo=var_1[0].unitNo, type="breakdown")
- query: "CO-71 took 45 min, CO-74 took two and a half hours. close both"
  code: |-
    var_1 = CloseCallout(callout="CO-71", minutesOnSite=45)
    var_2 = CloseCallout(callout="CO-74", minutesOnSite=150)
- query: "book maintenance for anything at Meridian Tower not seen for over 90 days"
  code: |-
    var_1 = LiftsAtSite(site="Meridian Tower")
    for loop_var in var_1:
        if loop_var.daysSinceService > 90:
            temp_1 = PlanService(unitNo=loop_var.unitNo)
- query: "who's our closest doors specialist to M4 5JW"
  code: var_1 = NearestEngineer(postcode="M4 5JW", skill="doors")
- messages:
  - {role: user, content: "lifts at Civic Centre"}
  - {role: assistant, content: var_1 = LiftsAtSite(site="Civic Centre")}
  context: 'Result of LiftsAtSite: [{"unitNo": 5101, "running": true, "daysSinceService": 20}, {"unitNo": 5102, "running": false, "daysSinceService": 21}]'
  query: "try rebooting the dead one"
  code: var_1 = RemoteReset(unitNo=5102)
- query: "what other lifts do we look after in the same building as 8830"
  code: |-
    var_1 = LiftDetails(unitNo=8830)
    var_2 = LiftsAtSite(site=var_1.site)
- query: "our lift is making a horrible grinding sound"
  code: |-
    var_1 = ask_user(question="What is the unit number?")
    var_2 = RaiseCallout(unitNo=var_1, type="noise")
- query: "There was a power cut across the whole of the docks for 20 minutes and some controllers always sulk afterwards. At Pier Plaza, reset whichever lifts haven't come back."
  code: |-
    var_1 = LiftsAtSite(site="Pier Plaza")
    for loop_var in var_1:
        if not loop_var.running:
            temp_1 = RemoteReset(unitNo=loop_var.unitNo)
- query: "kids had jammed a trolley in the doors on CO-388, so finish it and bill the client"
  code: var_1 = CloseCallout(callout="CO-388", chargeable=True)
- query: "email me the safety certificate for 8830"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "service 7701 tomorrow and 7702 the day after, both at night"
  context: "Today is Monday 2025-08-11."
  code: |-
    var_1 = PlanService(unitNo=7701, date="2025-08-12", outOfHours=True)
    var_2 = PlanService(unitNo=7702, date="2025-08-13", outOfHours=True)
- query: "14420 at LS1 4AP is out of order with oil in the pit, so send a hydraulics person"
  code: |-
    var_1 = NearestEngineer(postcode="LS1 4AP", skill="hydraulic")
    var_2 = RaiseCallout(unitNo=14420, type="breakdown", engineerId=var_1.engineerId)
- query: "Paperwork catch-up: E-19 attended a squeak on 6033 last night, 30 minutes, all fixed. Open the call and close it."
  code: |-
    var_1 = RaiseCallout(unitNo=6033, type="noise", engineerId="E-19")
    var_2 = CloseCallout(callout=var_1, minutesOnSite=30)
- query: "what error is 9914 showing"
  code: var_1 = LiftDetails(unitNo=9914)
- query: "2260 at B3 2TA has broken down. If someone can be there within the hour give it to them, otherwise just queue it."
  code: |-
    var_1 = NearestEngineer(postcode="B3 2TA")
    if var_1.etaMinutes <= 60:
        temp_1 = RaiseCallout(unitNo=2260, type="breakdown", engineerId=var_1.engineerId)
    else:
        temp_2 = RaiseCallout(unitNo=2260, type="breakdown")
- query: "make 5101 skip the third floor while the builders are in"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "fire lifts at Crown Point and at Regent House?"
  code: |-
    var_1 = LiftsAtSite(site="Crown Point", kind="firefighting")
    var_2 = LiftsAtSite(site="Regent House", kind="firefighting")
- query: "the platform lift at Eastgate Library is due its routine visit, 6 Jan 2027 suits them"
  code: |-
    var_1 = LiftsAtSite(site="Eastgate Library", kind="platform")
    var_2 = PlanService(unitNo=var_1[0].unitNo, date="2027-01-06")
- messages:
  - {role: user, content: "Raise a call on 4408"}
  - {role: assistant, content: "var_1 = ask_user(question=\"What is the type of problem?\")\nvar_2 = RaiseCallout(unitNo=4408, type=var_1)"}
  query: "it won't move at all. nobody in it"
  code: var_1 = RaiseCallout(unitNo=4408, type="breakdown")
- query: "The department store says that we can't possibly take 3317 out of use while they are trading, as it serves all 6 floors. Put its next routine visit down for overnight, any date you like."
  code: var_1 = PlanService(unitNo=3317, outOfHours=True)
