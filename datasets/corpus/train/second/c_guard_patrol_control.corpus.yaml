tools:
- name: officer.search
  description: Finds a security officer by name.
  read_only: true
  parameters:
    name: {type: string, required: true, description: The officer's name.}
  returns: {properties: {badge: string, onDuty: boolean}}
- name: patrol.start
  description: Sends an officer round a route.
  parameters:
    badge: {type: string, required: true, description: "The officer's badge number, e.g. B-1000."}
    route: {type: string, required: true, description: "The route's code, e.g. RT-A."}
    withDog: {type: boolean, description: Whether a dog goes along.}
  returns: {properties: {patrolId: string}}
- name: patrol.abort
  description: Recalls an officer from a patrol.
  parameters:
    patrolId: {type: string, required: true, description: "The patrol's ID, e.g. PA-55."}
  returns: {type: boolean}
- name: patrol.progress
  description: Shows how far a patrol has got.
  read_only: true
  parameters:
    patrolId: {type: string, required: true, description: "The patrol's ID, e.g. PA-55."}
  returns: {properties: {checkpointsDone: integer, minutesSilent: integer}}
- name: welfare.setInterval
  description: Sets how often an officer must check in.
  parameters:
    badge: {type: string, required: true, description: "The officer's badge number, e.g. B-1000."}
    minutes: {type: integer, required: true, description: The interval in minutes.}
  returns: {type: boolean}
- name: incident.log
  description: Records an incident.
  parameters:
    location: {type: string, required: true, description: Where it happened.}
    category: {enum: [trespass, theft, vandalism, fire_hazard, medical], required: true, description: What kind it is.}
  returns: {properties: {incidentId: string}}
- name: incident.list
  description: Lists the incidents of a day.
  read_only: true
  parameters:
    date: {type: string, format: date, required: true, description: The day to list.}
  returns: {type: array, items: {properties: {incidentId: string, category: string}}}
- name: incident.notifyClient
  description: Sends the report of an incident to the site's owner.
  parameters:
    incidentId: {type: string, required: true, description: "The incident's ID, e.g. INC-123."}
  returns: {type: boolean}
- name: incident.close
  description: Marks an incident as dealt with and keeps its record.
  parameters:
    incidentId: {type: string, required: true, description: "The incident's ID, e.g. INC-123."}
  returns: {type: boolean}
requests:
- query: "For the book: somebody has sprayed paint all over the shutters at Unit 14."
  code: var_1 = incident.log(location="Unit 14", category="vandalism")
- query: "For the book: somebody has walked off with two laptops at Unit 14."
  code: var_1 = incident.log(location="Unit 14", category="theft")
- query: "Send B-3472 round RT-F."
  code: var_1 = patrol.start(badge="B-3472", route="RT-F")
- query: "Send Desmond Achterberg round RT-F."
  code: |-
    var_1 = officer.search(name="Desmond Achterberg")
    var_2 = patrol.start(badge=var_1.badge, route="RT-F")
- query: "B-806 is on her own at the quarry tonight, since her partner went home ill, and the signal up there is patchy. Have her check in every hour."
  code: var_1 = welfare.setInterval(badge="B-806", minutes=60)
- query: "B-806 is on her own at the quarry tonight, since her partner went home ill, and the signal up there is patchy. Have her check in more often."
  code: |-
    var_1 = ask_user(question="What is the interval in minutes?")
    var_2 = welfare.setInterval(badge="B-806", minutes=var_1)
- query: "How's PA-219 going?"
  code: var_1 = patrol.progress(patrolId="PA-219")
- query: "Bring PA-219 back in."
  code: var_1 = patrol.abort(patrolId="PA-219")
- query: "Log an intruder at North Fence and let the owner know."
  code: |-
    var_1 = incident.log(location="North Fence", category="trespass")
    var_2 = incident.notifyClient(incidentId=var_1.incidentId)
- query: "Log an intruder at North Fence, the owner already knows."
  code: var_1 = incident.log(location="North Fence", category="trespass")
- query: "incidents from yesterday"
  context: "Today is Wednesday 2025-01-01."
  code: var_1 = incident.list(date="2024-12-31")
- query: "incidents from today"
  context: "Today is Wednesday 2025-01-01."
  code: var_1 = incident.list(date="2025-01-01")
- query: "Send the owner every incident from 2026-05-23."
  code: |-
    var_1 = incident.list(date="2026-05-23")
    for loop_var in var_1:
        temp_1 = incident.notifyClient(incidentId=loop_var.incidentId)
- query: "Send the owner incident INC-740 from 2026-05-23."
  code: var_1 = incident.notifyClient(incidentId="INC-740")
- query: "INC-586 turned out to be a fox. Mark it dealt with."
  code: var_1 = incident.close(incidentId="INC-586")
- query: "INC-586 turned out to be a fox. Erase it so there's no record."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "B-2591 to walk RT-C, and take the Alsatian."
  code: var_1 = patrol.start(badge="B-2591", route="RT-C", withDog=True)
- query: "B-2591 to walk RT-C, and take a coat."
  code: var_1 = patrol.start(badge="B-2591", route="RT-C")
- query: "The client at the cold store has asked for an extra round because of the travelling fair next door, and Irina Petrova knows the site best. If she's on duty, start her on RT-M."
  code: |-
    var_1 = officer.search(name="Irina Petrova")
    if var_1.onDuty:
        temp_1 = patrol.start(badge=var_1.badge, route="RT-M")
- query: "The client at the cold store has asked for an extra round because of the travelling fair next door, and Irina Petrova knows the site best. Is she on duty?"
  code: var_1 = officer.search(name="Irina Petrova")
- query: "Pull up the camera footage of the collapsed driver at Gate 2."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Write up the collapsed driver at Gate 2."
  code: var_1 = incident.log(location="Gate 2", category="medical")
- query: "Record pallets stacked against a heater."
  code: |-
    var_1 = ask_user(question="What is the location?")
    var_2 = incident.log(location=var_1, category="fire_hazard")
- query: "Record pallets stacked against a heater in Loading Bay 6."
  code: var_1 = incident.log(location="Loading Bay 6", category="fire_hazard")
