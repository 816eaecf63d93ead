tools:
- name: Progress
  description: How the user is doing since the quit date.
  read_only: true
  returns: {properties: {days_clean: integer, money_saved: number, patch_mg: integer, buddy_id: string}}
- name: LogUrge
  description: Records a craving that was resisted.
  parameters:
    strength: {enum: [mild, strong, unbearable], description: This is how hard it hit.}
    cue: {enum: [boredom, coffee, alcohol, stress, driving], description: This is what set it off.}
    seconds: {type: integer, description: This is how long it lasted.}
    alone: {type: boolean, description: This tells whether nobody else was there.}
- name: LogSlip
  description: Records cigarettes that were smoked.
  parameters:
    count: {type: integer, required: true, description: A pack holds 20.}
    date: {type: string, format: date, description: Today is assumed when this is omitted.}
    restart_clock: {type: boolean, description: The count of clean days goes back to zero when this is true.}
- name: SetPatch
  description: Records the strength of nicotine patch in use.
  parameters:
    mg: {type: integer, required: true, description: The strength is in milligrams.}
- name: Distract
  description: Starts a short activity to ride out a craving.
  parameters:
    activity: {enum: [game, breathing, walk, story], description: The app chooses when this is omitted.}
    minutes: {type: integer, description: The activity lasts this long.}
- name: FindQuitter
  description: Finds another member by nickname.
  read_only: true
  parameters:
    nickname: {type: string, required: true, description: This is the name shown in the forum.}
  returns: {properties: {member_id: string, days_clean: integer}}
- name: WriteTo
  description: Sends a message to a member.
  parameters:
    member_id: {type: string, required: true, description: "A member ID looks like q118."}
    text: {type: string, required: true, description: This is the message.}
- name: Treats
  description: Lists the rewards that the user is saving for, cheapest first.
  read_only: true
  returns: {type: array, items: {properties: {treat_id: string, name: string, cost: number}}}
- name: ClaimTreat
  description: Marks a reward as earned.
  parameters:
    treat_id: {type: string, required: true, description: This is the reward's ID.}
requests:
- query: "caved. half a pack last night, but don't zero my days"
  context: "Today is Sunday 2025-10-12."
  code: var_1 = LogSlip(count=10, date="2025-10-11", restart_clock=False)
- query: "Stuck on the ring road for 50 minutes, just me in the car, and being behind the wheel always does it. I honestly thought I couldn't bear it, the worst kind, for a good four minutes. But I didn't light up."
  code: var_1 = LogUrge(strength="unbearable", cue="driving", seconds=240, alone=True)
- query: "tell my buddy \"wobbling, ring me\""
  code: |-
    var_1 = Progress()
    var_2 = WriteTo(member_id=var_1.buddy_id, text="wobbling, ring me")
- query: "is vaping any safer"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "stepping my patch down by 7"
  code: |-
    var_1 = Progress()
    var_2 = SetPatch(mg=var_1.patch_mg - 7)
- query: "mark as earned each reward that costs no more than I've saved"
  code: |-
    var_1 = Progress()
    var_2 = Treats()
    for loop_var in var_2:
        if loop_var.cost <= var_1.money_saved:
            temp_1 = ClaimTreat(treat_id=loop_var.treat_id)
- query: "quick, take my mind off it, anything"
  code: var_1 = Distract()
- query: "I smoked."
  code: |-
    var_1 = ask_user(question="What is the number of cigarettes?")
    var_2 = LogSlip(count=var_1)
- query: "slight itch for one with my espresso, then a strong one when the boss shouted. held out both times"
  code: |-
    var_1 = LogUrge(strength="mild", cue="coffee")
    var_2 = LogUrge(strength="strong", cue="stress")
- messages:
  - {role: user, content: "log 1 cigarette and tell AshFree_Ana \"slipped\""}
  - role: assistant
    content: |-
      var_1 = LogSlip(count=1)
      var_2 = FindQuitter(nickname="AshFree_Ana")
      var_3 = WriteTo(member_id=var_2.id, text="slipped")
  query: |-
    Result of LogSlip: null
    Result of FindQuitter: {"member_id": "q407", "days_clean": 61}
    Error: var_2 has no field id
  code: var_1 = WriteTo(member_id="q407", text="slipped")
- query: "how much have I not set fire to, in money"
  code: var_1 = Progress()
- query: "order more gum from the chemist"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "send \"A whole year, legend!\" to 2packTom if he's reached 365 days"
  code: |-
    var_1 = FindQuitter(nickname="2packTom")
    if var_1.days_clean >= 365:
        temp_1 = WriteTo(member_id=var_1.member_id, text="A whole year, legend!")
- query: "on the 14s now"
  code: var_1 = SetPatch(mg=14)
- query: "I deserve something, give me the cheapest of my rewards"
  code: |-
    var_1 = Treats()
    var_2 = ClaimTreat(treat_id=var_1[0].treat_id)
- messages:
  - {role: user, content: "my rewards"}
  - {role: assistant, content: 'var_1 = Treats()'}
  context: 'Result of Treats: [{"treat_id": "t2", "name": "Cinema", "cost": 14.0}, {"treat_id": "t5", "name": "Running shoes", "cost": 95.0}]'
  query: "bought the trainers!"
  code: var_1 = ClaimTreat(treat_id="t5")
- query: "3 on 2024-12-24 and 5 on 2024-12-31, may as well be honest"
  code: |-
    var_1 = LogSlip(count=3, date="2024-12-24")
    var_2 = LogSlip(count=5, date="2024-12-31")
- query: "I want to write to Lungs4Life"
  code: |-
    var_1 = FindQuitter(nickname="Lungs4Life")
    var_2 = ask_user(question="What is the text of the message?")
    var_3 = WriteTo(member_id=var_1.member_id, text=var_2)
- query: "The nurse said I could go to the 7 mg patches once I had been off them six weeks, and I've lost count with everything going on at home. Record the switch, but only if I have got that far."
  code: |-
    var_1 = Progress()
    if var_1.days_clean >= 42:
        temp_1 = SetPatch(mg=7)
- query: "I need to get outside and move my legs for a quarter of an hour"
  code: var_1 = Distract(activity="walk", minutes=15)
- query: "erase Friday's slip so my partner doesn't see it"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "pub with mates, pint in hand, wanted one but didn't. note that and give me a game"
  code: |-
    var_1 = LogUrge(cue="alcohol", alone=False)
    var_2 = Distract(activity="game")
- query: "Nic_Off gets \"thanks for last night\""
  code: |-
    var_1 = FindQuitter(nickname="Nic_Off")
    var_2 = WriteTo(member_id=var_1.member_id, text="thanks for last night")
- messages:
  - {role: user, content: "3 minutes of breathing"}
  - {role: assistant, content: 'var_1 = Distract(activity="breathing", minutes=3)'}
  query: "again, twice as long"
  code: var_1 = Distract(activity="breathing", minutes=6)
