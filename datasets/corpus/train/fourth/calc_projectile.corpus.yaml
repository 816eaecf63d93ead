tools:
- name: projectile_range
  description: "Calculate how far a projectile travels horizontally."
  read_only: true
  parameters:
    speed: {type: number, required: true, description: "Launch speed in m/s."}
    angle: {type: number, required: true, description: "Launch angle in degrees."}
    height: {type: number, default: 0, description: "Launch height in meters."}
    gravity: {type: number, default: 9.81, description: "Gravitational acceleration in m/s^2."}
requests:
- query: "Calculate the range of a projectile launched at 42 m/s and 35 degrees."
  code: |-
    var_1 = projectile_range(speed=42, angle=35)
- query: "A shot put leaves the hand 2.1 m above the ground at 38 degrees and 13.4 m/s. Where does it land?"
  code: |-
    var_1 = projectile_range(speed=13.4, angle=38, height=2.1)
- query: "How far would a golf ball hit at 55 m/s and 25 degrees fly on the Moon, where gravity is 1.62 m/s^2?"
  code: |-
    var_1 = projectile_range(speed=55, angle=25, gravity=1.62)
- query: "A stone is thrown horizontally at 9 m/s from a 48 meter cliff. How far out does it hit the water?"
  code: |-
    var_1 = projectile_range(speed=9, angle=0, height=48)
- query: "How far does a soccer ball go when it is kicked at an angle of 30 degrees?"
  code: |-
    var_1 = ask_user(question="What is the launch speed?")
    var_2 = projectile_range(speed=var_1, angle=30)
- query: "Find the range at 60 m/s for angles of 15, 30, 45, 60 and 75 degrees."
  code: |-
    var_1 = projectile_range(speed=60, angle=15)
    var_2 = projectile_range(speed=60, angle=30)
    var_3 = projectile_range(speed=60, angle=45)
    var_4 = projectile_range(speed=60, angle=60)
    var_5 = projectile_range(speed=60, angle=75)
- query: "Our class built two catapults. The first launches at 11 m/s and 50 degrees from the ground. The second launches at 9.5 m/s and 40 degrees from a table 0.8 m high. How far does each one throw?"
  code: |-
    var_1 = projectile_range(speed=11, angle=50, height=0)
    var_2 = projectile_range(speed=9.5, angle=40, height=0.8)
- query: "Try launch speeds of 18 and 26 m/s with angles of 20 and 55 degrees, in all combinations, and give me the distances."
  code: |-
    var_1 = projectile_range(speed=18, angle=20)
    var_2 = projectile_range(speed=18, angle=55)
    var_3 = projectile_range(speed=26, angle=20)
    var_4 = projectile_range(speed=26, angle=55)
- query: "Compare the range of a 24 m/s throw at 44 degrees under gravities of 3.71 and 8.87."
  code: |-
    var_1 = projectile_range(speed=24, angle=44, gravity=3.71)
    var_2 = projectile_range(speed=24, angle=44, gravity=8.87)
- query: "Two arrows are shot from a 12 m tower at 65 and 80 m/s, at 10 and 5 degrees, respectively. How far do they travel?"
  code: |-
    var_1 = projectile_range(speed=65, angle=10, height=12)
    var_2 = projectile_range(speed=80, angle=5, height=12)
- query: "What is the drag coefficient of a baseball at 40 m/s?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Set a reminder to water the plants at 6 pm."
  code: "#Unanswerable_Invalid_Query_Error"
