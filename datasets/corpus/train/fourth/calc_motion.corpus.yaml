tools:
- name: FinalVelocity
  description: "Calculate the speed of an object after constant acceleration."
  read_only: true
  parameters:
    acceleration: {type: number, required: true, description: "Acceleration in m/s^2."}
    time: {type: number, required: true, description: "Duration in seconds."}
    initialVelocity: {type: number, default: 0, description: "Starting speed in m/s."}
- name: CentripetalForce
  description: "Calculate the force that keeps an object moving in a circle."
  read_only: true
  parameters:
    mass: {type: number, required: true, description: "Mass in kg."}
    speed: {type: number, required: true, description: "Speed in m/s."}
    radius: {type: number, required: true, description: "Radius in meters."}
requests:
- query: "A sled accelerates at 1.6 m/s^2 for 9 seconds. How fast is it going?"
  code: |-
    var_1 = FinalVelocity(acceleration=1.6, time=9)
- query: "A truck doing 26 m/s slows at 3.5 m/s^2 for 4 seconds. What is its final speed?"
  code: |-
    var_1 = FinalVelocity(acceleration=-3.5, time=4, initialVelocity=26)
- query: "Starting at 5 m/s, a train gains 0.3 m/s every second for two minutes. Find its velocity."
  code: |-
    var_1 = FinalVelocity(acceleration=0.3, time=120, initialVelocity=5)
- query: "What force holds a 1,100 kg car on a curve of radius 65 m at 18 m/s?"
  code: |-
    var_1 = CentripetalForce(mass=1100, speed=18, radius=65)
- query: "I swing a 200 g ball on an 80 cm string at 6 m/s. Calculate the centripetal force."
  code: |-
    var_1 = CentripetalForce(mass=0.2, speed=6, radius=0.8)
- query: "Find the final velocity of a cart that accelerates at 2.2 m/s^2."
  code: |-
    var_1 = ask_user(question="What is the time in seconds?")
    var_2 = FinalVelocity(acceleration=2.2, time=var_1)
- query: "At 4.4 m/s^2, what speed is reached after 3, 6 and 12 seconds?"
  code: |-
    var_1 = FinalVelocity(acceleration=4.4, time=3)
    var_2 = FinalVelocity(acceleration=4.4, time=6)
    var_3 = FinalVelocity(acceleration=4.4, time=12)
- query: "A cyclist and her bike have a mass of 72 kg. She starts a sprint at 8 m/s and accelerates at 0.9 m/s^2 for 5 seconds. On a later lap she takes a 23 m radius turn at 14 m/s. Find her speed after the sprint and the force in the turn."
  code: |-
    var_1 = FinalVelocity(acceleration=0.9, time=5, initialVelocity=8)
    var_2 = CentripetalForce(mass=72, speed=14, radius=23)
- query: "Riders of 35, 60 and 95 kg circle at 7 m/s on a 5 m radius. What force acts on each?"
  code: |-
    var_1 = CentripetalForce(mass=35, speed=7, radius=5)
    var_2 = CentripetalForce(mass=60, speed=7, radius=5)
    var_3 = CentripetalForce(mass=95, speed=7, radius=5)
- query: "For a 3 kg mass, get the centripetal force at 2 and 4 m/s on radii of 0.5 and 1.5 m."
  code: |-
    var_1 = CentripetalForce(mass=3, speed=2, radius=0.5)
    var_2 = CentripetalForce(mass=3, speed=2, radius=1.5)
    var_3 = CentripetalForce(mass=3, speed=4, radius=0.5)
    var_4 = CentripetalForce(mass=3, speed=4, radius=1.5)
- query: "Two cars start at 10 and 15 m/s and accelerate at 3 and 2 m/s^2, respectively, for 7 s. How fast does each end up?"
  code: |-
    var_1 = FinalVelocity(acceleration=3, time=7, initialVelocity=10)
    var_2 = FinalVelocity(acceleration=2, time=7, initialVelocity=15)
- query: "Calculate the magnetic field inside a solenoid carrying 3 amps."
  code: "#Unanswerable_Invalid_Query_Error"
