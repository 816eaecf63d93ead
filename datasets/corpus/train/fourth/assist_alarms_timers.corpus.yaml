tools:
- name: set_alarm
  description: "Sets an alarm."
  parameters:
    time: {type: string, required: true, description: "Time of day in 24-hour HH:MM format."}
    label: {type: string, description: "A name for the alarm."}
    days: {type: array, items: {type: string, enum: ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]}, description: "Days on which it repeats."}
    vibrate_only: {type: boolean, description: "Vibrate without sound."}
- name: start_timer
  description: "Starts a countdown."
  parameters:
    minutes: {type: number, required: true, description: "Length in minutes."}
    label: {type: string, description: "A name for the timer."}
requests:
- query: "Wake me up at 6:15."
  code: |-
    var_1 = set_alarm(time="06:15")
- query: "Start a 12-minute timer called pasta."
  code: |-
    var_1 = start_timer(minutes=12, label="pasta")
- query: "Set an alarm for 5:40 AM every Monday, Wednesday and Friday."
  code: |-
    var_1 = set_alarm(time="05:40", days=["mon", "wed", "fri"])
- query: "I have an early shift and don't want to wake the baby. Set a vibrate-only alarm for 4:30 AM."
  code: |-
    var_1 = set_alarm(time="04:30", vibrate_only=True)
- query: "Let me know when two hours have passed."
  code: |-
    var_1 = start_timer(minutes=120)
- query: "Can you add a 9 PM alarm labeled Insulin?"
  code: |-
    var_1 = set_alarm(time="21:00", label="Insulin")
- query: "Count down 90 seconds for me."
  code: |-
    var_1 = start_timer(minutes=1.5)
- query: "Set alarms for 7:00, 7:10 and 7:20 in the morning."
  code: |-
    var_1 = set_alarm(time="07:00")
    var_2 = set_alarm(time="07:10")
    var_3 = set_alarm(time="07:20")
- query: "I need timers named rice, salmon and broccoli for 18, 11 and 6 minutes respectively."
  code: |-
    var_1 = start_timer(minutes=18, label="rice")
    var_2 = start_timer(minutes=11, label="salmon")
    var_3 = start_timer(minutes=6, label="broccoli")
- query: "Start a half-hour timer and set a weekend alarm for 8:45 AM."
  code: |-
    var_1 = start_timer(minutes=30)
    var_2 = set_alarm(time="08:45", days=["sat", "sun"])
- query: "Create a 2:50 PM alarm named Pickup and a 10 PM one named Bedtime."
  code: |-
    var_1 = set_alarm(time="14:50", label="Pickup")
    var_2 = set_alarm(time="22:00", label="Bedtime")
- query: "Who won the hockey game last night?"
  code: "#Unanswerable_Invalid_Query_Error"
