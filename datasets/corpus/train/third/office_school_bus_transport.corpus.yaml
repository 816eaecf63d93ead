tools:
- name: student_id_for
  description: "Returns a student's ID (e.g. 'S20931') given the student's name."
  read_only: true
  parameters:
    name: {type: string, required: true, description: The student's first and last name.}
- name: nearest_stop
  description: "Returns the ID of the bus stop (e.g. 'ST-14') closest to a street address."
  read_only: true
  parameters:
    address: {type: string, required: true, description: The number and street.}
    town: {type: string, description: "The town in the format 'City, ST', e.g. 'Dayton, OH'."}
- name: assign_stop
  description: Sets where a student boards or gets off the bus.
  parameters:
    student: {type: string, required: true, description: The student's ID.}
    stop: {type: string, required: true, description: The stop's ID.}
    run: {enum: [am, pm, both], default: both, description: Which of the daily runs this applies to.}
    days: {type: array, items: {enum: [mon, tue, wed, thu, fri]}, description: The weekdays concerned when it is not the whole week.}
    lift: {type: boolean, description: Whether the student needs a wheelchair lift.}
    must_be_met: {type: boolean, description: Whether an adult has to be at the stop.}
- name: riders_at
  description: Returns the IDs of all students who use a stop.
  read_only: true
  parameters:
    stop: {type: string, required: true, description: The stop's ID.}
- name: routes_serving
  description: Returns the numbers of the routes that go to a school.
  read_only: true
  parameters:
    school: {type: string, required: true, description: The name of the school.}
- name: announce_delay
  description: Texts the families on a route that the bus is late.
  parameters:
    route: {type: integer, required: true, description: The route number.}
    minutes: {type: integer, required: true, description: How late it is.}
    cause: {enum: [traffic, weather, mechanical, no_driver], description: The reason that parents are given.}
- name: suspend_riding
  description: Bars a student from the bus for a while.
  parameters:
    student: {type: string, required: true, description: The student's ID.}
    school_days: {type: integer, required: true, description: "The length in school days, five to a week."}
- name: end_service
  description: Removes a student from district transport permanently.
  parameters:
    student: {type: string, required: true, description: The student's ID.}
requests:
- query: "42 won't start, twenty five behind"
  code: var_1 = announce_delay(route=42, minutes=25, cause="mechanical")
- query: "Mateo Villanueva has moved to 810 Alder Street, so he needs picking up near there"
  code: |-
    var_1 = student_id_for(name="Mateo Villanueva")
    var_2 = nearest_stop(address="810 Alder Street")
    var_3 = assign_stop(student=var_1, stop=var_2)
- query: "My daughter, S44017, is in 2nd grade and will go to her grandmother's after school on Tuesdays and Thursdays, which is stop ST-63. She's only 7, so the driver mustn't let her off unless someone is waiting. She's out of the wheelchair now and manages the steps fine."
  code: var_1 = assign_stop(student="S44017", stop="ST-63", run="pm", days=["tue", "thu"], lift=False, must_be_met=True)
- query: "My son left his clarinet on the bus, has it been handed in?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Ice everywhere, all the Lincoln Elementary buses will be an hour late"
  code: |-
    var_1 = routes_serving(school="Lincoln Elementary")
    for loop_var in var_1:
        temp_1 = announce_delay(route=loop_var, minutes=60, cause="weather")
- query: "S100 is off the bus for two weeks for fighting. S230 has left the district."
  code: |-
    var_1 = suspend_riding(student="S100", school_days=10)
    var_2 = end_service(student="S230")
- query: "let route 17 parents know it's stuck in a jam"
  code: |-
    var_1 = ask_user(question="What is the number of minutes?")
    var_2 = announce_delay(route=17, minutes=var_1, cause="traffic")
- query: "closest pickup to 55 Canal Road in Akron, Ohio"
  code: var_1 = nearest_stop(address="55 Canal Road", town="Akron, OH")
- messages:
  - {role: user, content: "Put Ava Lindgren at ST-5, mornings"}
  - {role: assistant, content: "var_1 = student_id_for(name=\"Ava Lindgren\")\nvar_2 = assign_stop(student=var_1, stop=\"ST-5\", run=\"am\")"}
  query: "Result of student_id_for: \"S7712\"\nError in assign_stop: ST-5 was replaced by ST-105"
  code: var_1 = assign_stop(student="S7712", stop="ST-105", run="am")
- query: "Which kids get on near 3 Orchard Court?"
  code: |-
    var_1 = nearest_stop(address="3 Orchard Court")
    var_2 = riders_at(stop=var_1)
- query: "The county is digging up Fifth Avenue for a new sewer and says that it will take 4 months, so buses can't get to ST-28 at all. Everybody who uses it will have to walk the 200 yards to ST-29 instead."
  code: |-
    var_1 = riders_at(stop="ST-28")
    for loop_var in var_1:
        temp_1 = assign_stop(student=loop_var, stop="ST-29")
- query: "Put a shelter up at ST-29"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "DeShawn Pruitt threw a bottle at the driver. Three days."
  code: |-
    var_1 = student_id_for(name="DeShawn Pruitt")
    var_2 = suspend_riding(student=var_1, school_days=3)
- query: "S618 leaves from ST-2 in the morning and comes home to ST-40"
  code: |-
    var_1 = assign_stop(student="S618", stop="ST-2", run="am")
    var_2 = assign_stop(student="S618", stop="ST-40", run="pm")
- query: "which buses go to Roosevelt High"
  code: var_1 = routes_serving(school="Roosevelt High")
- messages:
  - {role: user, content: "Route 8 is 15 late, driver called in sick"}
  - {role: assistant, content: 'var_1 = announce_delay(route=8, minutes=15, cause="no_driver")'}
  query: "same story on 11"
  code: var_1 = announce_delay(route=11, minutes=15, cause="no_driver")
- query: "S905 can go on ST-71, but only if fewer than 12 kids are on it already"
  code: |-
    var_1 = riders_at(stop="ST-71")
    if len(var_1) < 12:
        temp_1 = assign_stop(student="S905", stop="ST-71")
- query: "Principal wants Kaylee Novak kept off the bus for a while"
  code: |-
    var_1 = student_id_for(name="Kaylee Novak")
    var_2 = ask_user(question="What is the number of school days?")
    var_3 = suspend_riding(student=var_1, school_days=var_2)
- query: "S3381 drives herself now, won't ride again"
  code: var_1 = end_service(student="S3381")
- query: "Will school be closed for snow tomorrow?"
  context: "Today is Monday 2025-01-06."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "3 and 19 are ten and twenty minutes down respectively"
  code: |-
    var_1 = announce_delay(route=3, minutes=10)
    var_2 = announce_delay(route=19, minutes=20)
- messages:
  - {role: user, content: "Stop nearest 9 Birch Lane?"}
  - {role: assistant, content: 'var_1 = nearest_stop(address="9 Birch Lane")'}
  context: 'Result of nearest_stop: "ST-88"'
  query: "use it for S52, Fridays only"
  code: var_1 = assign_stop(student="S52", stop="ST-88", days=["fri"])
- query: "Good morning, this is Mrs Tanaka. We have decided to teach our son Haruto Tanaka at home from now on, after 3 happy years with you, so the bus needn't come for him any longer. He was always very fond of route 6."
  code: |-
    var_1 = student_id_for(name="Haruto Tanaka")
    var_2 = end_service(student=var_1)
- query: "head count list for ST-9"
  code: var_1 = riders_at(stop="ST-9")
