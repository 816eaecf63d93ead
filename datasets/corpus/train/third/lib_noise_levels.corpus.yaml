tools:
- name: sound.level_at_distance
  description: Compute how loud a source is farther away. Returns the level in decibels.
  parameters:
    level_db: {type: number, required: true, description: The level measured near the source.}
    distance_m: {type: number, required: true, description: The distance of the listener in metres.}
    measured_at_m: {type: number, default: 1, description: The distance at which the level was measured in metres.}
    source: {enum: [point, line], default: point, description: "The shape of the source, where a road or a railway is a line."}
- name: sound.safe_exposure
  description: Tell for how long a day a noise level may be heard without harm.
  parameters:
    level_db: {type: number, required: true, description: The level at the ear in decibels.}
    protection_db: {type: integer, description: The reduction given by plugs or muffs in decibels.}
requests:
- query: "The motorway reads 78 dB from 15 m. What will it be at our plot, 0.3 km off?"
  code: var_1 = sound.level_at_distance(level_db=78.0, distance_m=300.0, measured_at_m=15.0, source="line")
- query: "In our joinery, which has 6 staff, the planer runs at 98 dB, the router at 103 and the sander at 89. With 25 dB muffs on, how long may someone work at each?"
  code: |-
    var_1 = sound.safe_exposure(level_db=98.0, protection_db=25)
    var_2 = sound.safe_exposure(level_db=103.0, protection_db=25)
    var_3 = sound.safe_exposure(level_db=89.0, protection_db=25)
- query: How thick must a brick wall be to bring 85 dB down to 35?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The heat pump is rated 58 dB, and I don't want a feud. One neighbour's window is 4 m away and the other's 11.5 m. What will each hear?"
  code: |-
    var_1 = sound.level_at_distance(level_db=58.0, distance_m=4.0)
    var_2 = sound.level_at_distance(level_db=58.0, distance_m=11.5)
- query: "The speaker puts out 118 dB and I'll be standing 9 m from it. How long can I stay there safely?"
  code: |-
    var_1 = sound.level_at_distance(level_db=118.0, distance_m=9.0)
    var_2 = sound.safe_exposure(level_db=var_1)
- query: "94 dB in my headphones, daily limit?"
  code: var_1 = sound.safe_exposure(level_db=94.0)
- query: "I drum at about 110 dB. Show me my allowance with bare ears, and then with 17 dB musician's plugs."
  code: |-
    var_1 = sound.safe_exposure(level_db=110.0)
    var_2 = sound.safe_exposure(level_db=110.0, protection_db=17)
- query: What's the fine for playing music at 90 dB after midnight?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Two generators are listed at 64 and 72 dB, measured at 7 and 4 metres respectively. How loud is each from a tent 25 m away?"
  code: |-
    var_1 = sound.level_at_distance(level_db=64.0, distance_m=25.0, measured_at_m=7.0)
    var_2 = sound.level_at_distance(level_db=72.0, distance_m=25.0, measured_at_m=4.0)
- query: Who were the Etruscans?
  code: "#Unanswerable_Invalid_Query_Error"
- query: A 130 dB siren heard from 600 m is how loud?
  code: var_1 = sound.level_at_distance(level_db=130.0, distance_m=600.0)
- query: "For the site report, find the level of a 105 dB breaker at the fence 40 m off, and the permitted time for its operator, who gets 101 dB and wears 30 dB defenders."
  code: |-
    var_1 = sound.level_at_distance(level_db=105.0, distance_m=40.0)
    var_2 = sound.safe_exposure(level_db=101.0, protection_db=30)
