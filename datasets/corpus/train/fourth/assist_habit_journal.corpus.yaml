tools:
- name: check_in_habit
  description: "Record that a habit was done."
  parameters:
    habit: {type: string, required: true}
    day: {type: string}
    note: {type: string}
- name: get_streak
  description: "Get the streak for a habit."
  read_only: true
  parameters:
    habit: {type: string, required: true}
- name: write_journal
  description: "Add a journal entry."
  parameters:
    text: {type: string, required: true}
    mood: {type: string, enum: ["happy", "calm", "sad", "stressed"]}
    locked: {type: boolean}
requests:
- query: "Check off flossing for me."
  code: |-
    var_1 = check_in_habit(habit="flossing")
- query: "How many days in a row have I done meditation?"
  code: |-
    var_1 = get_streak(habit="meditation")
- query: "I did my stretching yesterday but forgot to log it. Could you add it?"
  code: |-
    var_1 = check_in_habit(habit="stretching", day="yesterday")
- query: "Mark reading as done with the note \"two chapters\"."
  code: |-
    var_1 = check_in_habit(habit="reading", note="two chapters")
- query: "Write \"Got the job offer today\" in my journal. I'm feeling happy."
  code: |-
    var_1 = write_journal(text="Got the job offer today", mood="happy")
- query: "Add a locked entry that says \"Thinking about moving back home.\""
  code: |-
    var_1 = write_journal(text="Thinking about moving back home.", locked=True)
- query: "What's my piano streak?"
  code: |-
    var_1 = get_streak(habit="piano")
- query: "I finished walking, vitamins and sketching."
  code: |-
    var_1 = check_in_habit(habit="walking")
    var_2 = check_in_habit(habit="vitamins")
    var_3 = check_in_habit(habit="sketching")
- query: "Log pushups and show me that streak."
  code: |-
    var_1 = check_in_habit(habit="pushups")
    var_2 = get_streak(habit="pushups")
- query: "Record running for Monday and Thursday, and journal \"Knee feels better\"."
  code: |-
    var_1 = check_in_habit(habit="running", day="Monday")
    var_2 = check_in_habit(habit="running", day="Thursday")
    var_3 = write_journal(text="Knee feels better")
- query: "Which streak is longer, yoga or cooking?"
  code: |-
    var_1 = get_streak(habit="yoga")
    var_2 = get_streak(habit="cooking")
- query: "Find a flight to Phoenix."
  code: "#Unanswerable_Invalid_Query_Error"
