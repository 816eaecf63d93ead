tools:
- name: set_light
  description: "Adjust a smart light."
  parameters:
    name: {type: string, required: true, description: "The light's name."}
    brightness: {type: integer, required: true, description: "The brightness from 0 (off) to 100."}
    color: {type: string, description: "The color of the light."}
- name: lock_doors
  description: "Lock one or more doors."
  parameters:
    doors: {type: "list[string]", required: true, description: "The doors to lock."}
- name: logarithm
  description: "Calculate the logarithm of a number."
  parameters:
    x: {type: number, required: true, description: "The number."}
    base: {type: number, description: "The base. Default is e."}
- name: set_alarm
  description: "Set a wake-up alarm."
  parameters:
    time: {type: string, required: true, description: "The time in 24-hour HH:MM."}
    weekdays_only: {type: boolean, description: "Repeat Monday to Friday only."}
requests:
- query: "I am heading to bed. Turn off the kitchen and hallway lights, and dim the porch light to 20. Lock the front, back and garage doors. Wake me at 6:40 AM."
  code: |-
    var_1 = set_light(name="kitchen", brightness=0)
    var_2 = set_light(name="hallway", brightness=0)
    var_3 = set_light(name="porch", brightness=20)
    var_4 = lock_doors(doors=["front", "back", "garage"])
    var_5 = set_alarm(time="06:40")
- query: "I want to see how the base changes the answer. Take the logarithm of 4096 in bases 2, 4, 8 and 16. Then explain the pattern."
  code: |-
    var_1 = logarithm(x=4096, base=2)
    var_2 = logarithm(x=4096, base=4)
    var_3 = logarithm(x=4096, base=8)
    var_4 = logarithm(x=4096, base=16)
- query: "The party starts in an hour. Make the bar, patio and stairs lights purple, green and orange, respectively. Put them all at 70."
  code: |-
    var_1 = set_light(name="bar", brightness=70, color="purple")
    var_2 = set_light(name="patio", brightness=70, color="green")
    var_3 = set_light(name="stairs", brightness=70, color="orange")
- query: "I sleep through everything, and my new job starts Monday. Set alarms for 5:30, 5:40 and 5:50 in the morning. They should only go off on weekdays."
  code: |-
    var_1 = set_alarm(time="05:30", weekdays_only=True)
    var_2 = set_alarm(time="05:40", weekdays_only=True)
    var_3 = set_alarm(time="05:50", weekdays_only=True)
- query: "I am studying late, so put the desk light on full brightness. I need the natural log of 7.5 and the base-10 log of the same number. Set an alarm for 8 AM so I make the exam."
  code: |-
    var_1 = set_light(name="desk", brightness=100)
    var_2 = logarithm(x=7.5)
    var_3 = logarithm(x=7.5, base=10)
    var_4 = set_alarm(time="08:00")
- query: "We are leaving for the weekend. Lock the side and cellar doors. Leave the den light at 40 so it looks like someone is home, and set the landing light to match."
  code: |-
    var_1 = lock_doors(doors=["side", "cellar"])
    var_2 = set_light(name="den", brightness=40)
    var_3 = set_light(name="landing", brightness=40)
- query: "My table has two columns, for base 2 and base 10. The rows are 50, 300 and 0.125. Please fill in all the logarithms."
  code: |-
    var_1 = logarithm(x=50, base=2)
    var_2 = logarithm(x=50, base=10)
    var_3 = logarithm(x=300, base=2)
    var_4 = logarithm(x=300, base=10)
    var_5 = logarithm(x=0.125, base=2)
    var_6 = logarithm(x=0.125, base=10)
- query: "I work nights now and sleep in the daytime. Set an alarm for 2:15 PM and a backup ten minutes later. Switch the bedroom light off and lock the front door."
  code: |-
    var_1 = set_alarm(time="14:15")
    var_2 = set_alarm(time="14:25")
    var_3 = set_light(name="bedroom", brightness=0)
    var_4 = lock_doors(doors=["front"])
- query: "The baby is finally asleep. Set the crib light to 5 in red, and the bathroom light to 15. Now I can finish my homework, so what is the log of 243 in base 3?"
  code: |-
    var_1 = set_light(name="crib", brightness=5, color="red")
    var_2 = set_light(name="bathroom", brightness=15)
    var_3 = logarithm(x=243, base=3)
- query: "I just got to the office and cannot remember locking up. The kids used the patio door, and I left through the mudroom door. Lock both, and the front door as well."
  code: |-
    var_1 = lock_doors(doors=["patio", "mudroom", "front"])
- query: "Our tournament has 128 players, and half are eliminated each round. I think the number of rounds is a logarithm. What is log base 2 of the player count?"
  code: |-
    var_1 = logarithm(x=128, base=2)
- query: "Someone rang the bell at about 3 PM while I was out. There was no package when I got home. Show me the doorbell video from that time."
  code: "#Unanswerable_Invalid_Query_Error"
