tools:
- name: simulate_oscillator
  description: Simulate a damped mass on a spring.
  read_only: true
  parameters:
    mass: {type: number, required: true, description: The mass in kg.}
    stiffness: {type: number, required: true, description: The spring constant in N/m.}
    damping: {type: number, description: The damping coefficient in N s/m.}
    x0: {type: number, description: The initial displacement in meters.}
    v0: {type: number, description: The initial velocity in m/s.}
    duration: {type: number, description: The simulated time in seconds.}
- name: simulate_collision
  description: Simulate a head-on collision between two bodies.
  read_only: true
  parameters:
    first: {type: object, required: true, properties: {mass: number, velocity: number}, description: The first body in kg and m/s.}
    second: {type: object, required: true, properties: {mass: number, velocity: number}, description: The second body in kg and m/s.}
    elastic: {type: boolean, description: True if they bounce and false if they stick.}
requests:
- query: Simulate a 120 N/m spring with damping 0.8 holding a 2.5 kg mass for 10 seconds.
  code: var_1 = simulate_oscillator(mass=2.5, stiffness=120, damping=0.8, duration=10)
- query: A 300 g weight is pulled 5 cm out on a spring with k = 18. How does it move?
  code: var_1 = simulate_oscillator(mass=0.3, stiffness=18, x0=0.05)
- query: A 4 kg cart moving at 3 m/s hits a stationary 6 kg cart and they lock together. Simulate it.
  code: |-
    var_1 = simulate_collision(first={"mass": 4, "velocity": 3}, second={"mass": 6, "velocity": 0}, elastic=False)
- query: Try damping values of 2, 20 and 60 for a mass of 5 kg and a stiffness of 180.
  code: |-
    var_1 = simulate_oscillator(mass=5, stiffness=180, damping=2)
    var_2 = simulate_oscillator(mass=5, stiffness=180, damping=20)
    var_3 = simulate_oscillator(mass=5, stiffness=180, damping=60)
- query: Run the oscillator with v0 -1.2, duration 30, x0 0.4, damping 0.15, stiffness 9 and mass 1.
  code: var_1 = simulate_oscillator(mass=1, stiffness=9, damping=0.15, x0=0.4, v0=-1.2, duration=30)
- query: Collide 2 kg at 5 m/s with 3 kg at -1 m/s, once bouncing and once sticking.
  code: |-
    var_1 = simulate_collision(first={"mass": 2, "velocity": 5}, second={"mass": 3, "velocity": -1}, elastic=True)
    var_2 = simulate_collision(first={"mass": 2, "velocity": 5}, second={"mass": 3, "velocity": -1}, elastic=False)
- query: Simulate the airflow over a wing at Mach 0.8.
  code: "#Unanswerable_Invalid_Query_Error"
- query: Two pucks have velocities of 7 and -4 m/s and masses of 0.17 and 0.2 kg. What happens when they meet?
  code: |-
    var_1 = simulate_collision(first={"mass": 0.17, "velocity": 7}, second={"mass": 0.2, "velocity": -4})
- query: Show two minutes of an undamped 8 kg mass on a 50 N/m spring.
  code: var_1 = simulate_oscillator(mass=8, stiffness=50, damping=0, duration=120)
- query: Model a suspension with stiffness 22000, damping 1500 and mass 320, then the same loaded to 450 kg.
  code: |-
    var_1 = simulate_oscillator(mass=320, stiffness=22000, damping=1500)
    var_2 = simulate_oscillator(mass=450, stiffness=22000, damping=1500)
- query: For my lab report, simulate a 0.6 kg block kicked at 2 m/s on a 35 N/m spring, and an elastic hit of a 1 kg ball at 9 m/s on a 10 kg ball at rest.
  code: |-
    var_1 = simulate_oscillator(mass=0.6, stiffness=35, v0=2)
    var_2 = simulate_collision(first={"mass": 1, "velocity": 9}, second={"mass": 10, "velocity": 0}, elastic=True)
- query: The spring constant is 742.6 and the mass is 13.085. Please run the simulation.
  code: var_1 = simulate_oscillator(mass=13.085, stiffness=742.6)
