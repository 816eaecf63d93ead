tools:
- name: getFencer
  description: "Look up a fencer."
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: "Fencer ID, e.g. F-10"}
- name: roster
  description: "List fencers."
  read_only: true
  parameters:
    weapon: {enum: [foil, epee, sabre]}
    ageGroup: {enum: [youth, junior, senior, veteran]}
    leftHanded: {type: boolean}
  returns: {type: array, items: {properties: {id: string, duesOwed: number}}}
- name: enterEvent
  description: "Enter a fencer in a competition."
  parameters:
    fencerId: {type: string, required: true}
    event: {type: string, required: true, description: "Competition name"}
    needsRide: {type: boolean}
- name: eventInfo
  description: "Venue and times of a competition."
  read_only: true
  parameters:
    event: {type: string, required: true}
- name: recordBout
  description: "Save a result."
  parameters:
    winnerId: {type: string, required: true}
    loserId: {type: string, required: true}
    score: {type: string, required: true, description: "Winner first, e.g. 15-9"}
    round: {enum: [pool, elimination]}
- name: lendKit
  description: "Lend club equipment."
  parameters:
    fencerId: {type: string, required: true}
    item: {enum: [mask, jacket, glove, body_cord], required: true}
    days: {type: integer}
- name: benchFencer
  description: "Stop a fencer competing for a time."
  parameters:
    fencerId: {type: string, required: true}
    days: {type: integer, required: true}
- name: expelFencer
  description: "End a membership permanently."
  parameters:
    fencerId: {type: string, required: true}
requests:
- query: "F-3 bt F-8 15:12 DE"
  code: |-
    var_1 = recordBout(winnerId="F-3", loserId="F-8", score="15-12", round="elimination")
- query: "F-3 lost to F-8, five touches to two."
  code: |-
    var_1 = recordBout(winnerId="F-8", loserId="F-3", score="5-2")
- query: "What a night, there must have been 30 parents watching and the box on strip 2 kept cutting out. In the pools, Ada Lin beat Marco Bellini 5 to 4."
  code: |-
    var_1 = getFencer(name="Ada Lin")
    var_2 = getFencer(name="Marco Bellini")
    var_3 = recordBout(winnerId=var_1, loserId=var_2, score="5-4", round="pool")
- query: "southpaw sabreurs"
  code: |-
    var_1 = roster(weapon="sabre", leftHanded=True)
- query: "Coach Petrov left his glasses in the car and wants me to read him the names, he's planning 4 extra sessions before spring. Who fences sabre?"
  code: |-
    var_1 = roster(weapon="sabre")
- query: "Enter all the junior foilists in the Lakeside Open."
  code: |-
    var_1 = roster(weapon="foil", ageGroup="junior")
    for loop_var in var_1:
        temp_1 = enterEvent(fencerId=loop_var.id, event="Lakeside Open")
- query: "vets owing over 100: bench 2 wks"
  code: |-
    var_1 = roster(ageGroup="veteran")
    for loop_var in var_1:
        if loop_var.duesOwed > 100:
            temp_1 = benchFencer(fencerId=loop_var.id, days=14)
- query: "The school demo is on the 19th in front of 200 pupils, and Petrov wants the little ones to match. Lend a jacket to each youth epee fencer."
  code: |-
    var_1 = roster(weapon="epee", ageGroup="youth")
    for loop_var in var_1:
        temp_1 = lendKit(fencerId=loop_var.id, item="jacket")
- query: "F-21 Metro Cup, no car, needs a lift"
  code: |-
    var_1 = enterEvent(fencerId="F-21", event="Metro Cup", needsRide=True)
- query: "Enter Jill Sato in the Metro Cup."
  code: |-
    var_1 = getFencer(name="Jill Sato")
    var_2 = enterEvent(fencerId=var_1, event="Metro Cup")
- query: "Where is the Metro Cup being held?"
  code: |-
    var_1 = eventInfo(event="Metro Cup")
- query: "F-44 threw his mask across the hall after losing 15-14, in front of the 9-year-olds. He's apologized and we don't want to lose him, but he sits out for three weeks."
  code: |-
    var_1 = benchFencer(fencerId="F-44", days=21)
- query: "Board voted, Rolf Dane is out for good"
  code: |-
    var_1 = getFencer(name="Rolf Dane")
    var_2 = expelFencer(fencerId=var_1)
- query: "Lend F-17 a mask for a week and a body wire for two days."
  code: |-
    var_1 = lendKit(fencerId="F-17", item="mask", days=7)
    var_2 = lendKit(fencerId="F-17", item="body_cord", days=2)
- query: "Please suspend F-29 from competing."
  code: |-
    var_1 = ask_user(question="What is the number of days?")
    var_2 = benchFencer(fencerId="F-29", days=var_1)
- query: "rewire 3 epees, book the armorer"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Ada's father says she was 48th nationally in June and he's sure she has gone up since the 2 medals. What's her national ranking now?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "Put F-2 in the Autumn Shield."}
  - role: assistant
    content: |-
      var_1 = enterEvent(fencerId="F-2", event="Autumn Shield")
  query: "and Ben Oduya"
  code: |-
    var_1 = getFencer(name="Ben Oduya")
    var_2 = enterEvent(fencerId=var_1, event="Autumn Shield")
- messages:
  - {role: user, content: "F-50 glove"}
  - role: assistant
    content: |-
      var_1 = lendKit(fencerId="F-50", item="glove")
  query: "F-51 as well"
  code: |-
    var_1 = lendKit(fencerId="F-51", item="glove")
- query: "F-36 has been with us just 5 months and is terribly excited about her first competition. Enter her for the Novice Plate, and she'll have to borrow a mask since hers failed the punch test."
  code: |-
    var_1 = enterEvent(fencerId="F-36", event="Novice Plate")
    var_2 = lendKit(fencerId="F-36", item="mask")
- query: "F-1 d. F-9 5-0 in poules, then F-9 d. F-1 15-13 in the knockout"
  code: |-
    var_1 = recordBout(winnerId="F-1", loserId="F-9", score="5-0", round="pool")
    var_2 = recordBout(winnerId="F-9", loserId="F-1", score="15-13", round="elimination")
- query: "The dog chewed through the one F-60 had, a 7-month-old Labrador apparently, and the shop is out of size 8. Let him take a club glove."
  code: |-
    var_1 = lendKit(fencerId="F-60", item="glove")
- query: "Show me the whole roster."
  code: |-
    var_1 = roster()
- query: "I'm booking the minibus, which holds 14, and Greta keeps asking what time we'd have to leave. Get me the details of the River Classic, plus a list of our seniors."
  code: |-
    var_1 = eventInfo(event="River Classic")
    var_2 = roster(ageGroup="senior")
