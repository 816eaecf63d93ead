tools:
- name: motion.fall_time
  description: Time for an object released from rest to reach the ground, without air resistance.
  parameters:
    height: {type: number, required: true, description: "The height of release in meters."}
    g: {type: number, description: "The acceleration of gravity, 9.8 m/s^2 if omitted."}
- name: motion.projectile_range
  description: Horizontal distance covered by a launched object.
  parameters:
    speed: {type: number, required: true, description: "The launch speed in m/s."}
    angle: {type: integer, required: true, description: "The angle above the horizontal in degrees."}
    launch_height: {type: number, description: "The height of the launch point in meters. Ground level if omitted."}
- name: motion.centripetal_force
  description: Force that keeps a mass moving in a circle.
  parameters:
    mass: {type: number, required: true, description: "The mass in kilograms."}
    speed: {type: number, required: true, description: "The speed along the circle in m/s."}
    radius: {type: number, required: true, description: "The radius of the circle in meters."}
requests:
- query: "A coin slips off a 56 m balcony. How long till it lands?"
  code: var_1 = motion.fall_time(height=56.0)
- query: "A hammer thrower who weighs 105 kg whirls a 7.26 kg ball on a circle of radius 1.8 m at 27 m/s. He lets go at that speed, 1.6 m above the grass and 42 degrees upward. How hard was he pulling, and how far does it go?"
  code: |-
    var_1 = motion.centripetal_force(mass=7.26, speed=27.0, radius=1.8)
    var_2 = motion.projectile_range(speed=27.0, angle=42, launch_height=1.6)
- query: "A 3 kg trolley at 4 m/s hits a stationary 5 kg one and they stick. Final speed?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Water leaves the hose at 12 m/s. Reach at 30, 45 and 60 degrees?"
  code: |-
    var_1 = motion.projectile_range(speed=12.0, angle=30)
    var_2 = motion.projectile_range(speed=12.0, angle=45)
    var_3 = motion.projectile_range(speed=12.0, angle=60)
- query: "A marble rolls horizontally off a 0.9 m table at 2 m/s. How far out does it hit the floor?"
  code: var_1 = motion.projectile_range(speed=2.0, angle=0, launch_height=0.9)
- query: "What's the terminal velocity of an 80 kg skydiver?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Drop a spanner from 10 m here, and the same on Io, where g is 1.8. Times?"
  code: |-
    var_1 = motion.fall_time(height=10.0)
    var_2 = motion.fall_time(height=10.0, g=1.8)
- query: "grip needed for a 1.2 tonne car on a 50 m bend at 72 km/h"
  code: var_1 = motion.centripetal_force(mass=1200.0, speed=20.0, radius=50.0)
- query: "On a roundabout, Mia (25 kg) sits 1 m from the middle moving at 1.5 m/s, and her dad (84 kg) sits 2 m out moving at 3. Force on each?"
  code: |-
    var_1 = motion.centripetal_force(mass=25.0, speed=1.5, radius=1.0)
    var_2 = motion.centripetal_force(mass=84.0, speed=3.0, radius=2.0)
- query: "How far does a spring of 200 N/m stretch under 4 kg?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The ruler fell 18 cm before I caught it. What's my reaction time?"
  code: var_1 = motion.fall_time(height=0.18)
- query: "From a 30 m cliff one stone is dropped and another is thrown at 15 m/s, 20° up. I need the first one's time in the air and the second one's distance."
  code: |-
    var_1 = motion.fall_time(height=30.0)
    var_2 = motion.projectile_range(speed=15.0, angle=20, launch_height=30.0)
