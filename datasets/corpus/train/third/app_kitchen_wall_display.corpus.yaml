tools:
- name: household_member
  description: A person who lives here.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {member_id: string, at_home: boolean}}
- name: speaker_identity
  description: Recognises who is talking.
  read_only: true
  returns: {properties: {member_id: string}}
- name: push_to_phone
  description: Send words to a member's phone.
  parameters:
    member_id: {type: string, required: true}
    words: {type: string, required: true}
- name: sticky_note
  description: Pin a note on the screen.
  parameters:
    words: {type: string, required: true}
    colour: {enum: [yellow, pink, blue, green]}
    hours: {type: integer, description: How long it stays up}
    chime: {type: boolean}
    large: {type: boolean}
- name: plans_of
  description: A member's appointments on a day.
  read_only: true
  parameters:
    member_id: {type: string, required: true}
    day: {type: string, format: date, required: true}
  returns: {type: array, items: {properties: {plan_id: string, what: string}}}
- name: plan_shift
  description: Move an appointment to another day.
  parameters:
    plan_id: {type: string, required: true}
    day: {type: string, format: date, required: true}
- name: list_append
  parameters:
    list: {enum: [groceries, hardware, chemist], required: true}
    entries: {type: "list[string]", required: true}
- name: list_show
  read_only: true
  parameters:
    list: {enum: [groceries, hardware, chemist], required: true}
  returns: {type: "list[string]"}
- name: outlook
  description: Weather forecast for home.
  read_only: true
  parameters:
    day: {type: string, format: date, required: true}
  returns: {properties: {low_c: integer, wet: boolean}}
- name: next_bus
  description: Live wait at the stop outside.
  read_only: true
  parameters:
    route: {type: string, required: true}
  returns: {properties: {minutes: integer}}
- name: translate
  read_only: true
  parameters:
    text: {type: string, required: true}
    into: {type: string, required: true, description: Two-letter language code}
  returns: {type: string}
- name: countdown
  parameters:
    minutes: {type: integer, required: true}
- name: camera_shutter
  description: The privacy cover over the display's lens.
  parameters:
    position: {enum: [open, closed], required: true}
requests:
- query: "we're out of wood glue and sandpaper, oh and aspirin"
  code: |-
    var_1 = list_append(list="hardware", entries=["wood glue", "sandpaper"])
    var_2 = list_append(list="chemist", entries=["aspirin"])
- query: "what have I got on tomorrow"
  context: "Today is Sunday 2025-09-07."
  code: |-
    var_1 = speaker_identity()
    var_2 = plans_of(member_id=var_1.member_id, day="2025-09-08")
- query: "Our exchange student doesn't have much English yet. Get \"dinner is at seven\" to Haruto's phone in Japanese."
  code: |-
    var_1 = household_member(name="Haruto")
    var_2 = translate(text="dinner is at seven", into="ja")
    var_3 = push_to_phone(member_id=var_1.member_id, words=var_2)
- query: "stop watching me"
  code: var_1 = camera_shutter(position="closed")
- query: "take milk off the shopping list"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Somebody, and I have 3 suspects, keeps eating things meant for Saturday. Put \"DO NOT TOUCH THE TRIFLE\" up on the screen in big letters, on pink, and leave it there two days. No sound, though, the baby's asleep."
  code: var_1 = sticky_note(words="DO NOT TOUCH THE TRIFLE", colour="pink", hours=48, chime=False, large=True)
- query: "give me a timer that goes off 4 minutes before the 27A gets here"
  code: |-
    var_1 = next_bus(route="27A")
    var_2 = countdown(minutes=var_1.minutes - 4)
- query: "If Zoë's in, pin \"feed the rabbit\" on the screen; if she's out send it to her mobile"
  code: |-
    var_1 = household_member(name="Zoë")
    if var_1.at_home:
        temp_1 = sticky_note(words="feed the rabbit")
    else:
        temp_2 = push_to_phone(member_id=var_1.member_id, words="feed the rabbit")
- query: "pl-62 over to Thursday"
  context: "Today is Monday 2024-10-14."
  code: var_1 = plan_shift(plan_id="pl-62", day="2024-10-17")
- query: "how do you say \"thank you for having me\""
  code: |-
    var_1 = ask_user(question="What is the language to translate into?")
    var_2 = translate(text="thank you for having me", into=var_1)
- messages:
  - {role: user, content: "10 minute timer and tell Baba \"tea's up\" on his phone"}
  - role: assistant
    content: |-
      var_1 = countdown(minutes=10)
      var_2 = household_member(name="Baba")
      var_3 = push_to_phone(member_id=var_2.id, words="tea's up")
  query: |-
    Result of countdown: null
    Result of household_member: {"member_id": "mb1", "at_home": true}
    Error: var_2 has no field id
  code: var_1 = push_to_phone(member_id="mb1", words="tea's up")
- query: "the 9 or the X40, which comes first"
  code: |-
    var_1 = next_bus(route="9")
    var_2 = next_bus(route="X40")
- query: "Emeka's running a temperature. Push all he has today to the day after tomorrow."
  context: "Today is Tuesday 2026-03-17."
  code: |-
    var_1 = household_member(name="Emeka")
    var_2 = plans_of(member_id=var_1.member_id, day="2026-03-17")
    for loop_var in var_2:
        temp_1 = plan_shift(plan_id=loop_var.plan_id, day="2026-03-19")
- query: "show me who's at the front door"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "an hour and a quarter for the roast"
  code: var_1 = countdown(minutes=75)
- query: "beam \"gate code 4471\" to my phone"
  code: |-
    var_1 = speaker_identity()
    var_2 = push_to_phone(member_id=var_1.member_id, words="gate code 4471")
- query: "I planted out 24 tomato seedlings at the weekend, far too early according to my neighbour, and I'd hate him to be proved right. Pin \"cover the tomatoes\" if tomorrow's low is under 3 degrees."
  context: "Today is Wednesday 2027-04-14."
  code: |-
    var_1 = outlook(day="2027-04-15")
    if var_1.low_c < 3:
        temp_1 = sticky_note(words="cover the tomatoes")
- query: "passing the pharmacy later, do we need anything"
  code: var_1 = list_show(list="chemist")
- messages:
  - {role: user, content: "mb3's plans for 2025-01-20"}
  - {role: assistant, content: 'var_1 = plans_of(member_id="mb3", day="2025-01-20")'}
  context: 'Result of plans_of: [{"plan_id": "pl-7", "what": "Dentist"}, {"plan_id": "pl-9", "what": "Trumpet lesson"}]'
  query: "music goes a week later"
  code: var_1 = plan_shift(plan_id="pl-9", day="2025-01-27")
- query: "pl-15 has to move"
  code: |-
    var_1 = ask_user(question="What is the new day?")
    var_2 = plan_shift(plan_id="pl-15", day=var_1)
- query: "tell me a joke about penguins"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "za'atar, crème fraîche, lemons"
  code: var_1 = list_append(list="groceries", entries=["za'atar", "crème fraîche", "lemons"])
- query: "\"good luck\" in Polish and in Greek"
  code: |-
    var_1 = translate(text="good luck", into="pl")
    var_2 = translate(text="good luck", into="el")
- messages:
  - {role: user, content: "what's on the groceries list"}
  - {role: assistant, content: 'var_1 = list_show(list="groceries")'}
  query: "is Dad home yet?"
  code: var_1 = household_member(name="Dad")
