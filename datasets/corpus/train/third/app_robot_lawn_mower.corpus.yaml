tools:
- name: lawn_lookup
  description: Finds a mapped area of the garden by its name.
  read_only: true
  parameters:
    name: {type: string, required: true, description: This is the name given on the map.}
  returns: {properties: {area: integer, height_mm: integer, days_since_cut: integer}}
- name: lawn_all
  description: Lists every mapped area, the most overgrown first.
  read_only: true
  returns: {type: array, items: {properties: {area: integer, days_since_cut: integer}}}
- name: cut_start
  description: Sends the mower out now, or queues the job if it is busy.
  parameters:
    area: {type: integer, required: true, description: This is the number of the area.}
    pattern: {enum: [random, stripes, chequered, spiral], description: This is the look left on the grass.}
    edges: {type: boolean, description: The border is trimmed too when this is true.}
    quiet: {type: boolean, description: The blades turn slowly to cut the noise when this is true.}
    passes: {type: integer, description: The area is covered this many times.}
- name: cut_freeze
  description: Stops the blades and wheels at once, wherever the mower is.
- name: cut_go_home
  description: Drives the mower back to its charger.
  parameters:
    stay_hours: {type: integer, description: It skips scheduled work for this long.}
- name: height_set
  description: Sets how long the grass is left in an area.
  parameters:
    area: {type: integer, required: true, description: This is the number of the area.}
    mm: {type: integer, required: true, minimum: 20, maximum: 90, description: The height is in millimetres.}
- name: week_plan
  description: Sets when an area is cut each week.
  parameters:
    area: {type: integer, required: true, description: This is the number of the area.}
    days: {type: array, required: true, items: {enum: [MON, TUE, WED, THU, FRI, SAT, SUN]}, description: These are the days of the week.}
    start: {type: string, description: The start is written as 24-hour HH:MM.}
- name: mower_health
  description: Reports the mower's condition.
  read_only: true
  returns: {properties: {battery: integer, blade_hours: integer, grass_wet: boolean}}
requests:
- query: "HEDGEHOG!!! stop"
  code: var_1 = cut_freeze()
- query: "Orchard's looking scalped, leave it a centimetre longer"
  code: |-
    var_1 = lawn_lookup(name="Orchard")
    var_2 = height_set(area=var_1.area, mm=var_1.height_mm + 10)
- query: "The estate agent is taking photos at 3, so I want area 1 looking like a chessboard. Go over it twice and do the borders. Next door are away, so don't hold back on the noise."
  code: var_1 = cut_start(area=1, pattern="chequered", edges=True, quiet=False, passes=2)
- query: "water the front lawn for 20 minutes"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "do any bit that's gone more than a week"
  code: |-
    var_1 = lawn_all()
    for loop_var in var_1:
        if loop_var.days_since_cut > 7:
            temp_1 = cut_start(area=loop_var.area)
- query: "bouncy castle's up for the next two days, keep it in its garage"
  code: var_1 = cut_go_home(stay_hours=48)
- query: "2 at 3.5 cm, 4 at 6 cm"
  code: |-
    var_1 = height_set(area=2, mm=35)
    var_2 = height_set(area=4, mm=60)
- query: "put Side Strip on a regular schedule from 10am"
  code: |-
    var_1 = lawn_lookup(name="Side Strip")
    var_2 = ask_user(question="What is the list of weekdays?")
    var_3 = week_plan(area=var_1.area, days=var_2, start="10:00")
- messages:
  - {role: user, content: "stop where you are, and area 3 to 15 mm"}
  - role: assistant
    content: |-
      var_1 = cut_freeze()
      var_2 = height_set(area=3, mm=15)
  query: |-
    Result of cut_freeze: null
    Error in height_set: the deck goes no lower than 20
  code: var_1 = height_set(area=3, mm=20)
- query: "tackle the shaggiest patch"
  code: |-
    var_1 = lawn_all()
    var_2 = cut_start(area=var_1[0].area)
- query: "area 5 every weekday but Wednesday, twenty past two in the afternoon"
  code: var_1 = week_plan(area=5, days=["MON", "TUE", "THU", "FRI"], start="14:20")
- query: "it's stuck in the flowerbed, can you send a technician"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "It drizzled for 2 hours overnight and last time it went out on wet grass it left ruts all down the slope. Check the sensor: mow area 6 if it's dry, and send it to the charger if it isn't."
  code: |-
    var_1 = mower_health()
    if var_1.grass_wet:
        temp_1 = cut_go_home()
    else:
        temp_2 = cut_start(area=6)
- query: "are the blades due for changing"
  code: var_1 = mower_health()
- query: "Wimbledon-style lines on Back Lawn"
  code: |-
    var_1 = lawn_lookup(name="Back Lawn")
    var_2 = cut_start(area=var_1.area, pattern="stripes")
- messages:
  - {role: user, content: "list areas"}
  - {role: assistant, content: 'var_1 = lawn_all()'}
  context: 'Result of lawn_all: [{"area": 7, "days_since_cut": 16}, {"area": 2, "days_since_cut": 9}, {"area": 1, "days_since_cut": 0}]'
  query: "do the one that's at nine days, softly, baby's napping"
  code: var_1 = cut_start(area=2, quiet=True)
- query: "heatwave coming, 7 cm everywhere"
  code: |-
    var_1 = lawn_all()
    for loop_var in var_1:
        temp_1 = height_set(area=loop_var.area, mm=70)
- query: "when was Verge last done"
  code: var_1 = lawn_lookup(name="Verge")
- query: "change the grass length on 8"
  code: |-
    var_1 = ask_user(question="What is the height in millimetres?")
    var_2 = height_set(area=8, mm=var_1)
- query: "mow 3 and then 4, skipping the borders on both"
  code: |-
    var_1 = cut_start(area=3, edges=False)
    var_2 = cut_start(area=4, edges=False)
- query: "draw a no-go zone round the new pond"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Play Corner should be the same length as Front"
  code: |-
    var_1 = lawn_lookup(name="Play Corner")
    var_2 = lawn_lookup(name="Front")
    var_3 = height_set(area=var_1.area, mm=var_2.height_mm)
- query: "area 2 weekends, area 9 Mondays"
  code: |-
    var_1 = week_plan(area=2, days=["SAT", "SUN"])
    var_2 = week_plan(area=9, days=["MON"])
- messages:
  - {role: user, content: "cut area 4"}
  - {role: assistant, content: 'var_1 = cut_start(area=4)'}
  query: "guests are early, call it back in"
  code: var_1 = cut_go_home()
