tools:
- name: lookupContact
  description: Search the address book.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {phone: string, address: string, birthday: string}}
- name: dial
  parameters:
    number: {type: string, required: true}
    speaker: {type: boolean}
    video: {type: boolean}
- name: sendText
  description: Send one SMS to one or more numbers.
  parameters:
    to: {type: array, items: {type: string}, required: true}
    body: {type: string, required: true}
- name: recentCalls
  description: Call log, newest first.
  read_only: true
  parameters:
    type: {enum: [missed, incoming, outgoing]}
  returns: {type: array, items: {properties: {number: string, known: boolean}}}
- name: blockNumber
  parameters:
    number: {type: string, required: true}
- name: addAlarm
  description: Ring at a time of day.
  parameters:
    time: {type: string, required: true, description: "HH:MM, 24h"}
    repeat: {enum: [once, daily, weekdays, weekends], default: once}
    label: {type: string}
- name: listAlarms
  read_only: true
  returns: {type: array, items: {properties: {alarmId: integer, time: string, enabled: boolean}}}
- name: toggleAlarm
  description: Enable or disable an alarm but keep it.
  parameters:
    alarmId: {type: integer, required: true}
    enabled: {type: boolean, required: true}
- name: deleteAlarm
  description: Remove an alarm for good.
  parameters:
    alarmId: {type: integer, required: true}
- name: startTimer
  description: Count down.
  parameters:
    seconds: {type: integer, required: true}
    label: {type: string}
- name: addReminder
  parameters:
    text: {type: string, required: true}
    "on": {type: string, format: date}
- name: switchSetting
  parameters:
    setting: {enum: [wifi, bluetooth, flashlight, airplane, doNotDisturb, lowPower], required: true}
    state: {enum: ["on", "off"], required: true}
- name: batteryLevel
  read_only: true
  returns: {type: integer, description: Percent left}
- name: navigateTo
  parameters:
    address: {type: string, required: true}
requests:
- query: "six and a half minutes for the eggs, call it eggs"
  code: var_1 = startTimer(seconds=390, label="eggs")
- query: "ring Mum on speaker"
  code: |-
    var_1 = lookupContact(name="Mum")
    var_2 = dial(number=var_1.phone, speaker=True)
- query: "I'm on leave for the next two weeks and I do not want to hear a single alarm. Don't get rid of them though, because I've got them just how I like them for when I'm back at work."
  code: |-
    var_1 = listAlarms()
    for loop_var in var_1:
        temp_1 = toggleAlarm(alarmId=loop_var.alarmId, enabled=False)
- query: "wake me at ten to seven on work days"
  code: |-
    var_1 = addAlarm(time="06:50", repeat="weekdays")
- query: "read me my last text"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "wifi off bluetooth on"
  code: |-
    var_1 = switchSetting(setting="wifi", state="off")
    var_2 = switchSetting(setting="bluetooth", state="on")
- query: "tell Priyanka and Joao 'running 10 late, order without me'"
  code: |-
    var_1 = lookupContact(name="Priyanka")
    var_2 = lookupContact(name="Joao")
    var_3 = sendText(to=[var_1.phone, var_2.phone], body="running 10 late, order without me")
- query: "dropped my keys under the car, i need some light"
  code: var_1 = switchSetting(setting="flashlight", state="on")
- messages:
  - {role: user, content: "set a timer"}
  - {role: assistant, content: "var_1 = ask_user(question=\"What is the number of seconds?\")\nvar_2 = startTimer(seconds=var_1)"}
  query: "quarter of an hour"
  code: var_1 = startTimer(seconds=900)
- query: "who was that i just missed? call em back"
  code: |-
    var_1 = recentCalls(type="missed")
    var_2 = dial(number=var_1[0].number)
- query: "remind me day after tomorrow: take the bins out"
  context: "Today is Sunday 2024-04-28."
  code: var_1 = addReminder(text="take the bins out", on="2024-04-30")
- query: "if im under 25% go into battery saver"
  code: |-
    var_1 = batteryLevel()
    if var_1 < 25:
        temp_1 = switchSetting(setting="lowPower", state="on")
- query: "My cousin has a new number now that she's moved to Leeds, it's 07700 900412, and I keep ringing the old one by mistake. Can you save it in my contacts under Adaeze so that doesn't happen again?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "alarms at 5, 5:10 and 5:20 am i can NOT miss this flight"
  code: |-
    var_1 = addAlarm(time="05:00")
    var_2 = addAlarm(time="05:10")
    var_3 = addAlarm(time="05:20")
- query: "emmène-moi chez Mathilde"
  code: |-
    var_1 = lookupContact(name="Mathilde")
    var_2 = navigateTo(address=var_1.address)
- query: "text 555-0142 for me"
  code: |-
    var_1 = ask_user(question="What is the message body?")
    var_2 = sendText(to=["555-0142"], body=var_1)
- query: "Ever since I filled in that insurance quote form I've had about 15 calls a day from people I've never heard of. Go through the missed ones and block every number that isn't someone I know."
  code: |-
    var_1 = recentCalls(type="missed")
    for loop_var in var_1:
        if not loop_var.known:
            temp_1 = blockNumber(number=loop_var.number)
- query: "video call 555-0199"
  code: var_1 = dial(number="555-0199", video=True)
- query: "on Kenji's birthday remind me to 'send flowers'"
  code: |-
    var_1 = lookupContact(name="Kenji")
    var_2 = addReminder(text="send flowers", on=var_1.birthday)
- query: "screen's too bright turn it down"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm about to lie down for a nap before my night shift starts at 9, and the family group chat is going mad about somebody's wedding. Make sure that nothing disturbs me, and count down two hours."
  code: |-
    var_1 = switchSetting(setting="doNotDisturb", state="on")
    var_2 = startTimer(seconds=7200)
- messages:
  - {role: user, content: "what alarms do i have"}
  - {role: assistant, content: "var_1 = listAlarms()"}
  context: 'Result of listAlarms: [{"alarmId": 4, "time": "06:30", "enabled": true}, {"alarmId": 7, "time": "15:15", "enabled": true}]'
  query: "bin the afternoon one"
  code: var_1 = deleteAlarm(alarmId=7)
- query: "how much juice have i got"
  context: "Today is Monday 2026-06-08."
  code: var_1 = batteryLevel()
- query: "every night quarter to ten an alarm that says Tablets"
  code: |-
    var_1 = addAlarm(time="21:45", repeat="daily", label="Tablets")
