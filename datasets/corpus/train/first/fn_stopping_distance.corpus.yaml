tools:
- name: vehicle.stopping_distance
  description: Compute how far a car travels from the moment a hazard appears until it stands still.
  parameters:
    speed_kmh: {type: integer, required: true, description: "The initial speed in kilometers per hour."}
    road: {enum: [dry, wet, snow, ice], description: "The state of the road surface. It is taken as dry unless given."}
    reaction_s: {type: number, default: 1.0, description: "The driver's reaction time in seconds."}
    slope_percent: {type: integer, description: "The gradient, negative when going downhill."}
requests:
- query: "How much road do I need to stop from 110 in the rain?"
  code: var_1 = vehicle.stopping_distance(speed_kmh=110, road="wet")
- query: "Our parents' group, 45 families, is asking the council to lower the limit outside the school from 50 to 30. For the leaflet we want the stopping distance at the present and the proposed limit, assuming a driver who takes 1.5 seconds to react."
  code: |-
    var_1 = vehicle.stopping_distance(speed_kmh=50, reaction_s=1.5)
    var_2 = vehicle.stopping_distance(speed_kmh=30, reaction_s=1.5)
- query: "The skid marks were 38 m long on dry tarmac. How fast was he going?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "60 km/h down an 8% hill, snow covered. Distance to a halt?"
  code: var_1 = vehicle.stopping_distance(speed_kmh=60, road="snow", slope_percent=-8)
- query: "At 80, compare dry, wet and icy roads for stopping."
  code: |-
    var_1 = vehicle.stopping_distance(speed_kmh=80, road="dry")
    var_2 = vehicle.stopping_distance(speed_kmh=80, road="wet")
    var_3 = vehicle.stopping_distance(speed_kmh=80, road="ice")
- query: "What's the fine for doing 72 in a 50 zone?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "An alert driver reacts in 0.7 s, one who is texting in 2.6 s. Both are doing 100. How far does each go before stopping?"
  code: |-
    var_1 = vehicle.stopping_distance(speed_kmh=100, reaction_s=0.7)
    var_2 = vehicle.stopping_distance(speed_kmh=100, reaction_s=2.6)
- query: "theory test q: overall stopping distance at 130 kph"
  code: var_1 = vehicle.stopping_distance(speed_kmh=130)
- query: "There's a 12% ramp which cars take at 40. Stopping distance going up, and going down?"
  code: |-
    var_1 = vehicle.stopping_distance(speed_kmh=40, slope_percent=12)
    var_2 = vehicle.stopping_distance(speed_kmh=40, slope_percent=-12)
- query: "Kinetic energy of a 1400 kg car at 90 km/h?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A tired driver needs 1800 ms to hit the pedal. On black ice at 45 km/h, where does she come to rest?"
  code: var_1 = vehicle.stopping_distance(speed_kmh=45, road="ice", reaction_s=1.8)
- query: "Stop from 70 on snow, and the same from half that speed."
  code: |-
    var_1 = vehicle.stopping_distance(speed_kmh=70, road="snow")
    var_2 = vehicle.stopping_distance(speed_kmh=35, road="snow")
