tools:
- name: physics.collide_1d
  description: Compute the velocities of two bodies after they collide along a line.
  parameters:
    body_a: {type: object, required: true, properties: {mass: number, velocity: number}, description: The first body's mass in kg and velocity in m/s.}
    body_b: {type: object, required: true, properties: {mass: number, velocity: number}, description: "The second body's mass in kg and velocity in m/s, negative if it comes towards the first."}
    restitution: {type: number, description: "The bounciness, from 0 when the bodies stick to 1 when no energy is lost."}
- name: physics.braking_distance
  description: Compute how far a vehicle travels before it stops.
  parameters:
    speed_kmh: {type: number, required: true, description: The speed before braking in kilometres per hour.}
    surface: {enum: [dry, wet, snow, ice], default: dry, description: The state of the road.}
    reaction_s: {type: number, description: The driver's reaction time in seconds.}
    slope_percent: {type: number, description: "The gradient of the road in percent, negative downhill."}
requests:
- query: "A 3 kg cart at 2.5 m/s runs into a resting 5 kg cart and they couple. How fast do they roll on?"
  code: |-
    var_1 = physics.collide_1d(body_a={"mass": 3.0, "velocity": 2.5}, body_b={"mass": 5.0, "velocity": 0.0}, restitution=0.0)
- query: "Our parents' group wants the limit outside the school, which has 420 pupils, cut from 50 to 30 km/h. For the leaflet, give the stopping distance at each speed on a dry road and in the rain."
  code: |-
    var_1 = physics.braking_distance(speed_kmh=50.0, surface="dry")
    var_2 = physics.braking_distance(speed_kmh=50.0, surface="wet")
    var_3 = physics.braking_distance(speed_kmh=30.0, surface="dry")
    var_4 = physics.braking_distance(speed_kmh=30.0, surface="wet")
- query: How hot do the brake discs get when stopping from 130 km/h on a dry road?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A 0.4 kg glider moving at 1.2 m/s meets a 0.6 kg glider coming the other way at 0.8 m/s. Solve it for a perfectly elastic impact, and for a coefficient of 0.5."
  code: |-
    var_1 = physics.collide_1d(body_a={"mass": 0.4, "velocity": 1.2}, body_b={"mass": 0.6, "velocity": -0.8}, restitution=1.0)
    var_2 = physics.collide_1d(body_a={"mass": 0.4, "velocity": 1.2}, body_b={"mass": 0.6, "velocity": -0.8}, restitution=0.5)
- query: "60 km/h down a 7% hill on black ice, 1.4 s to react. room to stop?"
  code: var_1 = physics.braking_distance(speed_kmh=60.0, surface="ice", reaction_s=1.4, slope_percent=-7.0)
- query: "How deep is the dent when a 1200 kg car at 5 m/s hits a parked 900 kg car?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "An alert driver reacts in 0.8 seconds, a tired one in 1.5 and one who is texting in 3. At 100 km/h, how far does each go before standing still?"
  code: |-
    var_1 = physics.braking_distance(speed_kmh=100.0, reaction_s=0.8)
    var_2 = physics.braking_distance(speed_kmh=100.0, reaction_s=1.5)
    var_3 = physics.braking_distance(speed_kmh=100.0, reaction_s=3.0)
- query: How long a stretch do I need to stop on snow?
  code: |-
    var_1 = ask_user(question="What is the speed in kilometres per hour?")
    var_2 = physics.braking_distance(speed_kmh=var_1, surface="snow")
- query: "The mechanics paper has two parts. In one, a 170 g ball at 3 m/s strikes an identical ball at rest. In the other, a lorry brakes from 80 km/h on a 4% climb. Find the final velocities and the distance."
  code: |-
    var_1 = physics.collide_1d(body_a={"mass": 0.17, "velocity": 3.0}, body_b={"mass": 0.17, "velocity": 0.0})
    var_2 = physics.braking_distance(speed_kmh=80.0, slope_percent=4.0)
- query: What's the plural of octopus?
  code: "#Unanswerable_Invalid_Query_Error"
- query: stopping distance at 115 km/h
  code: var_1 = physics.braking_distance(speed_kmh=115.0)
- query: "A 7 kg ball at 6 m/s hits stationary targets of 1.5 kg and of 20 kg in two separate trials, with restitution 0.7 and 0.3 respectively. What happens in each?"
  code: |-
    var_1 = physics.collide_1d(body_a={"mass": 7.0, "velocity": 6.0}, body_b={"mass": 1.5, "velocity": 0.0}, restitution=0.7)
    var_2 = physics.collide_1d(body_a={"mass": 7.0, "velocity": 6.0}, body_b={"mass": 20.0, "velocity": 0.0}, restitution=0.3)
