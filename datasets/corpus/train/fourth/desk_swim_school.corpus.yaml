tools:
- name: swimmer_search
  description: "Find an enrolled swimmer."
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: "Swimmer ID, e.g. SW-21"}
- name: classes
  description: "List classes."
  parameters:
    level: {enum: [parent_baby, beginner, improver, squad]}
    weekday: {enum: [mon, tue, wed, thu, fri, sat]}
    teacher: {type: string}
  returns: {type: array, items: {properties: {id: string, spaces: integer}}}
- name: class_join
  description: "Put a swimmer in a class."
  parameters:
    class_id: {type: string, required: true}
    swimmer: {type: string, required: true}
    trial: {type: boolean}
- name: class_notify
  description: "Message a class's parents."
  parameters:
    class_id: {type: string, required: true}
    text: {type: string, required: true}
- name: class_cover
  description: "Set a substitute teacher."
  parameters:
    class_id: {type: string, required: true}
    teacher: {type: string, required: true, description: "First name"}
- name: absence_mark
  description: "Excuse one lesson."
  parameters:
    swimmer: {type: string, required: true}
    date: {type: string, format: date, required: true}
    makeup: {type: boolean, description: "Issue a make-up credit"}
- name: swimmer_withdraw
  description: "Remove a swimmer from the school."
  parameters:
    swimmer: {type: string, required: true}
- name: time_record
  description: "Record a timed swim."
  parameters:
    swimmer: {type: string, required: true}
    stroke: {enum: [freestyle, backstroke, breaststroke, butterfly], required: true}
    meters: {type: integer, required: true}
    seconds: {type: number, required: true}
requests:
- query: "SW-4 100 fly 1:12.4"
  code: |-
    var_1 = time_record(swimmer="SW-4", stroke="butterfly", meters=100, seconds=72.4)
- query: "Isla Grant is only 9 and was in lane 3 next to boys twice her size, and her grandad filmed the whole thing. She did 50 meters front crawl in 41.8 seconds."
  code: |-
    var_1 = swimmer_search(name="Isla Grant")
    var_2 = time_record(swimmer=var_1, stroke="freestyle", meters=50, seconds=41.8)
- query: "SW-30 50 back 45.1, 50 breast 52"
  code: |-
    var_1 = time_record(swimmer="SW-30", stroke="backstroke", meters=50, seconds=45.1)
    var_2 = time_record(swimmer="SW-30", stroke="breaststroke", meters=50, seconds=52)
- query: "SW-12 into CL-5, taster only"
  code: |-
    var_1 = class_join(class_id="CL-5", swimmer="SW-12", trial=True)
- query: "Add Theo Park to CL-5."
  code: |-
    var_1 = swimmer_search(name="Theo Park")
    var_2 = class_join(class_id="CL-5", swimmer=var_1)
- query: "Which Saturday classes are for children who have never swum?"
  code: |-
    var_1 = classes(level="beginner", weekday="sat")
- query: "Megan has an ear infection and the doctor says to stay dry for 10 days. She can still coach from the side, except in the baby classes, so give Megan's parent and baby classes to Josh."
  code: |-
    var_1 = classes(level="parent_baby", teacher="Megan")
    for loop_var in var_1:
        temp_1 = class_cover(class_id=loop_var.id, teacher="Josh")
- query: "all Tues squads: \"Bring fins\""
  code: |-
    var_1 = classes(level="squad", weekday="tue")
    for loop_var in var_1:
        temp_1 = class_notify(class_id=loop_var.id, text="Bring fins")
- query: "Send \"Friends welcome\" to each improver class that has more than 2 spaces."
  code: |-
    var_1 = classes(level="improver")
    for loop_var in var_1:
        if loop_var.spaces > 2:
            temp_1 = class_notify(class_id=loop_var.id, text="Friends welcome")
- query: "SW-66 out tmrw, credit her a catch-up"
  context: "Today is Thursday 2026-04-30."
  code: |-
    var_1 = absence_mark(swimmer="SW-66", date="2026-05-01", makeup=True)
- query: "The dad of SW-66 called from the car, they're off to see Grandma in Boise, 7 hours each way. She won't be swimming this Wednesday but she's back the week after."
  context: "Today is Monday 2026-02-09."
  code: |-
    var_1 = absence_mark(swimmer="SW-66", date="2026-02-11")
- query: "Ravi Menon has quit swimming and is not coming back."
  code: |-
    var_1 = swimmer_search(name="Ravi Menon")
    var_2 = swimmer_withdraw(swimmer=var_1)
- query: "Send a message to the parents of CL-9."
  code: |-
    var_1 = ask_user(question="What is the message?")
    var_2 = class_notify(class_id="CL-9", text=var_1)
- query: "chlorine reading, teaching pool"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Mrs. Adler wants the pool for her twins' 8th birthday, about 20 kids and an inflatable. Can you book a private party?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "Josh's classes"}
  - role: assistant
    content: |-
      var_1 = classes(teacher="Josh")
  query: "Fridays"
  code: |-
    var_1 = classes(weekday="fri", teacher="Josh")
- messages:
  - {role: user, content: "Show Monday's beginner classes."}
  - role: assistant
    content: |-
      var_1 = classes(level="beginner", weekday="mon")
  query: "SW-80 in the one with room"
  context: "Result of classes: [{\"id\": \"CL-2\", \"spaces\": 0}, {\"id\": \"CL-3\", \"spaces\": 4}]"
  code: |-
    var_1 = class_join(class_id="CL-3", swimmer="SW-80")
- query: "Josh has his lifeguard renewal that day, 8 hours of towing dummies. Put Priya on CL-14 and tell the parents \"Priya is teaching this week\"."
  code: |-
    var_1 = class_cover(class_id="CL-14", teacher="Priya")
    var_2 = class_notify(class_id="CL-14", text="Priya is teaching this week")
- query: "Excuse SW-7 on July 6, 2026 and again on July 13."
  code: |-
    var_1 = absence_mark(swimmer="SW-7", date="2026-07-06")
    var_2 = absence_mark(swimmer="SW-7", date="2026-07-13")
- query: "CL-20 Megan covering"
  code: |-
    var_1 = class_cover(class_id="CL-20", teacher="Megan")
- query: "The Boyle family has 3 with us and it's getting expensive. The eldest, SW-41, is leaving altogether, and the middle one, SW-42, is going into CL-18."
  code: |-
    var_1 = swimmer_withdraw(swimmer="SW-41")
    var_2 = class_join(class_id="CL-18", swimmer="SW-42")
- query: "Record two minutes flat for SW-9 over 100 meters of breaststroke."
  code: |-
    var_1 = time_record(swimmer="SW-9", stroke="breaststroke", meters=100, seconds=120)
- query: "The leisure center wants to drain the pool for 2 days in August and the manager, Clive, is suggesting a Thursday. What do we run on Thursdays?"
  code: |-
    var_1 = classes(weekday="thu")
- query: "There's a pair of goggles in lost property, quite nice ones, maybe 25 dollars, with Finn Doyle written on the strap. Is he one of ours?"
  code: |-
    var_1 = swimmer_search(name="Finn Doyle")
