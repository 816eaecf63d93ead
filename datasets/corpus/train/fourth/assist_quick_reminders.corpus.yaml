tools:
- name: add_reminder
  description: "Add a reminder."
  parameters:
    text: {type: string, required: true}
    day: {type: string}
    time: {type: string}
    repeat: {type: string, enum: ["daily", "weekly", "monthly"]}
    urgent: {type: boolean}
- name: show_reminders
  description: "Show reminders."
  parameters:
    day: {type: string}
    include_done: {type: boolean}
    limit: {type: integer}
- name: finish_reminder
  description: "Mark a reminder as done."
  parameters:
    text: {type: string, required: true}
requests:
- query: "Remind me to buy stamps."
  code: |-
    var_1 = add_reminder(text="buy stamps")
- query: "Can you remind me to call the plumber on Thursday at 9am?"
  code: |-
    var_1 = add_reminder(text="call the plumber", day="Thursday", time="9am")
- query: "Set a daily reminder to take my vitamins at 7:30."
  code: |-
    var_1 = add_reminder(text="take my vitamins", time="7:30", repeat="daily")
- query: "What do I have to remember on Saturday?"
  code: |-
    var_1 = show_reminders(day="Saturday")
- query: "I keep putting this off and it's getting serious. Add an urgent reminder to renew my passport."
  code: |-
    var_1 = add_reminder(text="renew my passport", urgent=True)
- query: "Show all my reminders, even the completed ones."
  code: |-
    var_1 = show_reminders(include_done=True)
- query: "You can check off \"return library books\"."
  code: |-
    var_1 = finish_reminder(text="return library books")
- query: "Remind me to thaw the chicken at 3pm, and to pay rent every month."
  code: |-
    var_1 = add_reminder(text="thaw the chicken", time="3pm")
    var_2 = add_reminder(text="pay rent", repeat="monthly")
- query: "Mark \"mow lawn\" and \"wash car\" as done, then show me 5 reminders."
  code: |-
    var_1 = finish_reminder(text="mow lawn")
    var_2 = finish_reminder(text="wash car")
    var_3 = show_reminders(limit=5)
- query: "I need three reminders: email Coach Dan on Monday, pick up the cake on Friday, and charge the camera."
  code: |-
    var_1 = add_reminder(text="email Coach Dan", day="Monday")
    var_2 = add_reminder(text="pick up the cake", day="Friday")
    var_3 = add_reminder(text="charge the camera")
- query: "List the reminders for today and for tomorrow."
  code: |-
    var_1 = show_reminders(day="today")
    var_2 = show_reminders(day="tomorrow")
- query: "What is the exchange rate for the Swiss franc?"
  code: "#Unanswerable_Invalid_Query_Error"
