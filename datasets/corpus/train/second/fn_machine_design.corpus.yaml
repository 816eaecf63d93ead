tools:
- name: mech.shaft_torque
  description: Torque delivered by a rotating shaft.
  parameters:
    power_kw: {type: number, required: true, description: "The transmitted power in kilowatts."}
    rpm: {type: integer, required: true, description: "The speed in revolutions per minute."}
- name: mech.thermal_growth
  description: Change in the length of a part when its temperature changes.
  parameters:
    material: {type: string, required: true, description: "The material of the part."}
    length_mm: {type: integer, required: true, description: "The original length in millimeters."}
    delta_t: {type: integer, required: true, description: "The temperature change in degrees Celsius, negative for cooling."}
- name: mech.tap_drill
  description: Size of the hole to drill before cutting a metric thread.
  parameters:
    thread: {type: string, required: true, description: "The thread designation, e.g. M5."}
    pitch: {type: number, description: "The pitch in millimeters. The standard coarse pitch is used by default."}
requests:
- query: "what bit before tapping M8"
  code: var_1 = mech.tap_drill(thread="M8")
- query: "The conveyor has a 7.5 kW motor turning at 1450 rpm, and the gearbox brings that down to 58. Ignoring losses, what's the torque on either side? Its steel frame, 12 m long, also warms by 35 degrees in summer, so how much will it grow?"
  code: |-
    var_1 = mech.shaft_torque(power_kw=7.5, rpm=1450)
    var_2 = mech.shaft_torque(power_kw=7.5, rpm=58)
    var_3 = mech.thermal_growth(material="steel", length_mm=12000, delta_t=35)
- query: "How tight should an M10 grade 8.8 bolt be?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A 60 mm bronze bush goes from 20 °C into the freezer at -20. How much does it shrink?"
  code: var_1 = mech.thermal_growth(material="bronze", length_mm=60, delta_t=-40)
- query: "Hole sizes for M3, M6 and the fine M12 x 1.25"
  code: |-
    var_1 = mech.tap_drill(thread="M3")
    var_2 = mech.tap_drill(thread="M6")
    var_3 = mech.tap_drill(thread="M12", pitch=1.25)
- query: "How many hours will a 6204 bearing last at 3000 rpm?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A bimetal strip is 150 mm of brass on the same length of invar, heated by 80°. Elongation of each layer?"
  code: |-
    var_1 = mech.thermal_growth(material="brass", length_mm=150, delta_t=80)
    var_2 = mech.thermal_growth(material="invar", length_mm=150, delta_t=80)
- query: "Newton metres from a 250 W hub motor at 200 rpm?"
  code: var_1 = mech.shaft_torque(power_kw=0.25, rpm=200)
- query: "The diesel makes 110 kW at 3500 and the petrol the same power at 6200. Torque of each there?"
  code: |-
    var_1 = mech.shaft_torque(power_kw=110.0, rpm=3500)
    var_2 = mech.shaft_torque(power_kw=110.0, rpm=6200)
- query: "What's the tensile strength of titanium?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm threading a plate for a spark plug, M14 with a 1.25 pitch. Pilot diameter?"
  code: var_1 = mech.tap_drill(thread="M14", pitch=1.25)
- query: "Expansion of a 4000 mm PVC gutter over a 45 degree rise, plus the drill for its M4 bracket threads."
  code: |-
    var_1 = mech.thermal_growth(material="PVC", length_mm=4000, delta_t=45)
    var_2 = mech.tap_drill(thread="M4")
