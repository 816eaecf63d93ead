tools:
- name: tmr
  description: Start a countdown.
  parameters:
    s: {type: integer, required: true, description: Seconds}
    tag: {type: string}
- name: tmr_ls
  description: Running countdowns, the one that ends soonest first.
  read_only: true
  returns: {type: array, items: {properties: {id: integer, tag: string, left: integer}}}
- name: tmr_x
  description: Stop a countdown.
  parameters:
    id: {type: integer, required: true}
- name: alm
  description: Set a wake-up alarm.
  parameters:
    t: {type: string, required: true, description: "24-hour HH:MM"}
    rep: {enum: [once, daily, weekdays, weekends]}
    snd: {type: boolean, description: False means vibration only}
    snz: {type: boolean, description: Allow snoozing}
    tag: {type: string}
- name: wo
  description: Begin recording a workout.
  parameters:
    k: {enum: [run, walk, cycle, swim, row, yoga], required: true}
    gps: {type: boolean}
    goal_m: {type: integer, description: Distance goal in metres}
- name: hr
  description: Pulse right now.
  read_only: true
  returns: {type: integer}
- name: stp
  description: Steps on a day, today by default.
  read_only: true
  parameters:
    d: {type: string, format: date}
  returns: {type: integer}
- name: ct
  description: A contact's phone number.
  read_only: true
  parameters:
    n: {type: string, required: true, description: Name}
  returns: {type: string}
- name: msg
  description: Send a text.
  parameters:
    num: {type: string, required: true, description: Phone number}
    txt: {type: string, required: true}
- name: dnd
  description: Silence notifications.
  parameters:
    min: {type: integer, description: "Minutes, or until further notice if omitted"}
- name: png
  description: Make the paired phone ring.
- name: wx_fc
  description: Forecast for the wearer's location.
  read_only: true
  parameters:
    d: {type: string, format: date, required: true}
  returns: {properties: {rain_pct: integer, max_c: integer, sunrise: string}}
- name: trch
  description: Use the screen as a torch.
  parameters:
    col: {enum: [white, red]}
- name: bat
  description: Watch battery in percent.
  read_only: true
  returns: {type: integer}
requests:
- query: "where on earth have I left my mobile"
  code: var_1 = png()
- query: "eggs 6 and a half minutes, rice 12"
  code: |-
    var_1 = tmr(s=390, tag="eggs")
    var_2 = tmr(s=720, tag="rice")
- query: "New job starts Monday and the bus is at 6:20, so wake me at twenty-five to six every working day. Just a buzz on the wrist, since my partner works nights, and don't give me the option of dozing off again."
  code: var_1 = alm(t="05:35", rep="weekdays", snd=False, snz=False)
- query: "wake me when the sun comes up tomorrow"
  context: "Today is Thursday 2027-06-17."
  code: |-
    var_1 = wx_fc(d="2027-06-18")
    var_2 = alm(t=var_1.sunrise)
- query: "what's my blood pressure"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "kill all the countdowns"
  code: |-
    var_1 = tmr_ls()
    for loop_var in var_1:
        temp_1 = tmr_x(id=loop_var.id)
- query: "getting in the pool, aiming for 1.5 km"
  code: var_1 = wo(k="swim", goal_m=1500)
- query: "Anahí: \"outside, come down\""
  code: |-
    var_1 = ct(n="Anahí")
    var_2 = msg(num=var_1, txt="outside, come down")
- query: "timer for the bread"
  code: |-
    var_1 = ask_user(question="What is the duration in seconds?")
    var_2 = tmr(s=var_1, tag="bread")
- messages:
  - {role: user, content: "quiet for an hour, alarm at 3pm"}
  - role: assistant
    content: |-
      var_1 = dnd(min=60)
      var_2 = alm(t="3pm")
  query: |-
    Result of dnd: null
    Error in alm: t must be HH:MM
  code: var_1 = alm(t="15:00")
- query: "Getting on the bike. Track it with satellites if I've got over 30% charge and without them if not."
  code: |-
    var_1 = bat()
    if var_1 > 30:
        temp_1 = wo(k="cycle", gps=True)
    else:
        temp_2 = wo(k="cycle", gps=False)
- query: "film's starting, no buzzing for two and a half hours"
  code: var_1 = dnd(min=150)
- query: "pay for this coffee"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "how's my ticker, and how far did I walk yesterday in steps"
  context: "Today is Wednesday 2023-03-01."
  code: |-
    var_1 = hr()
    var_2 = stp(d="2023-02-28")
- query: "stop whichever timer's about to go off"
  code: |-
    var_1 = tmr_ls()
    var_2 = tmr_x(id=var_1[0].id)
- messages:
  - {role: user, content: "timers?"}
  - {role: assistant, content: 'var_1 = tmr_ls()'}
  context: 'Result of tmr_ls: [{"id": 3, "tag": "pasta", "left": 95}, {"id": 5, "tag": "hair dye", "left": 1140}]'
  query: "drained it already"
  code: var_1 = tmr_x(id=3)
- query: "can't see the keyhole"
  code: var_1 = trch()
- query: "We've had this picnic planned for 3 weeks but I'm not sitting in a wet field for anyone. Send Lindiwe \"let's do the cafe instead\" if Sunday's chance of rain is above 60."
  context: "Today is Friday 2025-05-23."
  code: |-
    var_1 = wx_fc(d="2025-05-25")
    if var_1.rain_pct > 60:
        temp_1 = ct(n="Lindiwe")
        temp_2 = msg(num=temp_1, txt="let's do the cafe instead")
- query: "how did I sleep"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "text my step count, just the number, to 555-0151"
  code: |-
    var_1 = stp()
    var_2 = msg(num="555-0151", txt=str(var_1))
- query: "set me a wake-up for Saturdays and Sundays"
  code: |-
    var_1 = ask_user(question="What is the time of the alarm?")
    var_2 = alm(t=var_1, rep="weekends")
- query: "mat's out for sun salutations, record it and keep notifications away"
  code: |-
    var_1 = wo(k="yoga")
    var_2 = dnd()
- query: "\"outside, come down\" 555-0129"
  code: var_1 = msg(num="555-0129", txt="outside, come down")
- messages:
  - {role: user, content: "alarm 7am"}
  - {role: assistant, content: 'var_1 = alm(t="07:00")'}
  query: "and a backup twenty minutes later"
  code: var_1 = alm(t="07:20")
