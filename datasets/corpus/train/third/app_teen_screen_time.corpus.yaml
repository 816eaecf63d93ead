tools:
- name: fam_child
  description: Gets a child's record from their name.
  read_only: true
  parameters:
    name: {type: string, required: true, description: The first name is enough.}
  returns: {properties: {child: string, daily_min: integer, used_min: integer, phone_id: string}}
- name: fam_daily_limit
  description: Sets the standing amount of screen time per day.
  parameters:
    child: {type: string, required: true, description: "A child ID looks like k2."}
    minutes: {type: integer, required: true, description: This much is allowed each day.}
    applies: {enum: [every_day, school_days, weekends], description: The limit holds on these days.}
- name: fam_bonus
  description: Grants extra screen time for today only.
  parameters:
    child: {type: string, required: true, description: This child gets the time.}
    minutes: {type: integer, required: true, description: This much is added.}
- name: fam_downtime
  description: Sets the hours in which the phone is locked each night.
  parameters:
    child: {type: string, required: true, description: This child's phone is locked.}
    from: {type: string, required: true, description: The lock starts at this 24-hour HH:MM time.}
    to: {type: string, required: true, description: The lock ends at this 24-hour HH:MM time.}
    calls: {type: boolean, description: Phone calls still work when this is true.}
    audio: {type: boolean, description: Music and audiobooks still work when this is true.}
    warn_min: {type: integer, description: A warning is shown this many minutes before.}
- name: fam_block_category
  description: Blocks a whole kind of app.
  parameters:
    child: {type: string, required: true, description: The block applies to this child.}
    category: {enum: [games, social, video, shopping, gambling], required: true, description: These apps are blocked.}
- name: fam_asks
  description: Lists apps that the children have asked to install, newest first.
  read_only: true
  parameters:
    child: {type: string, description: All children are covered when this is omitted.}
  returns: {type: array, items: {properties: {ask: string, app: string, age_rating: integer, price: number}}}
- name: fam_answer
  description: Answers one such request.
  parameters:
    ask: {type: string, required: true, description: This is the request's ID.}
    verdict: {enum: [allow, deny], required: true, description: This is the decision.}
- name: fam_ring
  description: Makes a phone ring at full volume.
  parameters:
    phone_id: {type: string, required: true, description: This is the device's ID and not its number.}
requests:
- query: "k1 did the dishes unasked, half an hour extra"
  code: var_1 = fam_bonus(child="k1", minutes=30)
- query: "Amara's phone is somewhere in this pigsty and it's on silent"
  code: |-
    var_1 = fam_child(name="Amara")
    var_2 = fam_ring(phone_id=var_1.phone_id)
- query: "I found k3 scrolling at 1 in the morning, with exams in 5 weeks. From now on it's locked from quarter to ten at night until seven. He can still fall asleep to his audiobooks, but no phoning anybody. Give him ten minutes' notice."
  code: var_1 = fam_downtime(child="k3", from="21:45", to="07:00", calls=False, audio=True, warn_min=10)
- query: "let me read Jonah's chats"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "go through Thiago's app requests: yes to those rated 12 or under, no to the rest"
  code: |-
    var_1 = fam_child(name="Thiago")
    var_2 = fam_asks(child=var_1.child)
    for loop_var in var_2:
        if loop_var.age_rating <= 12:
            temp_1 = fam_answer(ask=loop_var.ask, verdict="allow")
        else:
            temp_2 = fam_answer(ask=loop_var.ask, verdict="deny")
- query: "k2: an hour Monday to Friday, two and a half Sat and Sun"
  code: |-
    var_1 = fam_daily_limit(child="k2", minutes=60, applies="school_days")
    var_2 = fam_daily_limit(child="k2", minutes=150, applies="weekends")
- query: "after that report card Saoirse loses 20 minutes a day, permanently"
  code: |-
    var_1 = fam_child(name="Saoirse")
    var_2 = fam_daily_limit(child=var_1.child, minutes=var_1.daily_min - 20)
- query: "Wei can have a bit longer today"
  code: |-
    var_1 = fam_child(name="Wei")
    var_2 = ask_user(question="What is the number of extra minutes?")
    var_3 = fam_bonus(child=var_1.child, minutes=var_2)
- query: "ask-310 over my dead body"
  code: var_1 = fam_answer(ask="ask-310", verdict="deny")
- messages:
  - {role: user, content: "allow ask-4 and give k5 three hours extra"}
  - role: assistant
    content: |-
      var_1 = fam_answer(ask="ask-4", verdict="allow")
      var_2 = fam_bonus(child="k5", minutes=180)
  query: |-
    Result of fam_answer: null
    Error in fam_bonus: a bonus is limited to 120 minutes
  code: var_1 = fam_bonus(child="k5", minutes=120)
- query: "no poker or slots for k4, and no buying clothes online either"
  code: |-
    var_1 = fam_block_category(child="k4", category="gambling")
    var_2 = fam_block_category(child="k4", category="shopping")
- query: "he spent 60 on gems, get it refunded"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We've another 2 hours in this waiting room and Mirembe says she's run out, though she has been known to exaggerate. Give her 45 more minutes, but only if she really has used up her whole daily amount."
  code: |-
    var_1 = fam_child(name="Mirembe")
    if var_1.used_min >= var_1.daily_min:
        temp_1 = fam_bonus(child=var_1.child, minutes=45)
- query: "what are the kids pestering me to install"
  code: var_1 = fam_asks()
- query: "Otto gets the same daily allowance as Greta"
  code: |-
    var_1 = fam_child(name="Otto")
    var_2 = fam_child(name="Greta")
    var_3 = fam_daily_limit(child=var_1.child, minutes=var_2.daily_min)
- messages:
  - {role: user, content: "k1's requests"}
  - {role: assistant, content: 'var_1 = fam_asks(child="k1")'}
  context: 'Result of fam_asks: [{"ask": "ask-52", "app": "Zombie Butcher 3", "age_rating": 18, "price": 0.0}, {"ask": "ask-49", "app": "Times Tables Quest", "age_rating": 4, "price": 2.99}]'
  query: "the maths one's fine"
  code: var_1 = fam_answer(ask="ask-49", verdict="allow")
- query: "how long has Bilal been on it today"
  code: var_1 = fam_child(name="Bilal")
- query: "lock k2's phone every night from 8:30pm"
  code: |-
    var_1 = ask_user(question="What is the time the lock ends?")
    var_2 = fam_downtime(child="k2", from="20:30", to=var_1)
- query: "refuse anything that costs money, whoever asked"
  code: |-
    var_1 = fam_asks()
    for loop_var in var_1:
        if loop_var.price > 0:
            temp_1 = fam_answer(ask=loop_var.ask, verdict="deny")
- query: "has Noa got to school yet"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "k1 is 13 now, two hours a day from here on"
  code: var_1 = fam_daily_limit(child="k1", minutes=120)
- query: "ok the thing k6 just asked for"
  code: |-
    var_1 = fam_asks(child="k6")
    var_2 = fam_answer(ask=var_1[0].ask, verdict="allow")
- query: "nobody's coming down for dinner, blast ph-18 and ph-22"
  code: |-
    var_1 = fam_ring(phone_id="ph-18")
    var_2 = fam_ring(phone_id="ph-22")
- messages:
  - {role: user, content: "block social apps for k3"}
  - {role: assistant, content: 'var_1 = fam_block_category(child="k3", category="social")'}
  query: "and for Léa"
  code: |-
    var_1 = fam_child(name="Léa")
    var_2 = fam_block_category(child=var_1.child, category="social")
