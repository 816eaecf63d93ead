tools:
- name: circuit.rc_cutoff
  description: Compute the corner frequency of a filter made of a resistor and a capacitor.
  parameters:
    resistance_ohm: {type: number, required: true, description: The resistance in ohms.}
    capacitance_nf: {type: number, required: true, description: The capacitance in nanofarads.}
    angular: {type: boolean, description: Whether to answer in radians per second instead of hertz.}
- name: circuit.combine_resistors
  description: Compute the total resistance of several resistors. Returns the total in ohms.
  parameters:
    ohms: {type: array, items: {type: number}, required: true, description: The value of each resistor in ohms.}
    wiring: {enum: [series, parallel], required: true, description: How the resistors are connected.}
- name: circuit.cable_drop
  description: Compute the voltage lost along a cable.
  parameters:
    current_a: {type: number, required: true, description: The current in amperes.}
    length_m: {type: number, required: true, description: The length of the run in metres.}
    section_mm2: {type: number, required: true, description: The cross-section of the conductor in square millimetres.}
    metal: {enum: [copper, aluminium], default: copper, description: The metal of the conductor.}
    three_phase: {type: boolean, description: Whether the supply has three phases.}
requests:
- query: "4.7k with 22 nF, where's the -3 dB point"
  code: var_1 = circuit.rc_cutoff(resistance_ohm=4700.0, capacitance_nf=22.0)
- query: "The workshop is 55 m from the house and will draw 32 A, single phase. The wholesaler stocks 6, 10 and 16 mm² cable. How many volts would I lose with each?"
  code: |-
    var_1 = circuit.cable_drop(current_a=32.0, length_m=55.0, section_mm2=6.0, three_phase=False)
    var_2 = circuit.cable_drop(current_a=32.0, length_m=55.0, section_mm2=10.0, three_phase=False)
    var_3 = circuit.cable_drop(current_a=32.0, length_m=55.0, section_mm2=16.0, three_phase=False)
- query: How much does 80 m of 25 mm² copper cable weigh?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A student has resistors of 150, 330 and 680 ohms. Find the equivalent resistance when she joins them end to end, and when she joins them side by side."
  code: |-
    var_1 = circuit.combine_resistors(ohms=[150.0, 330.0, 680.0], wiring="series")
    var_2 = circuit.combine_resistors(ohms=[150.0, 330.0, 680.0], wiring="parallel")
- query: "Put 1200 and 1800 ohms in parallel and use that with a 47 nF cap. What's the cutoff?"
  code: |-
    var_1 = circuit.combine_resistors(ohms=[1200.0, 1800.0], wiring="parallel")
    var_2 = circuit.rc_cutoff(resistance_ohm=var_1, capacitance_nf=47.0)
- query: "Three-phase aluminium feeder, 95 mm², 0.4 km, carrying 140 A. Volt drop?"
  code: var_1 = circuit.cable_drop(current_a=140.0, length_m=400.0, section_mm2=95.0, metal="aluminium", three_phase=True)
- query: "My guitar pedal has a switch between 10 nF and 68 nF, and a knob that runs from 500 ohms to 25k. Give the corner frequency at both ends of the knob, for the small capacitor and then for the big one."
  code: |-
    var_1 = circuit.rc_cutoff(resistance_ohm=500.0, capacitance_nf=10.0)
    var_2 = circuit.rc_cutoff(resistance_ohm=25000.0, capacitance_nf=10.0)
    var_3 = circuit.rc_cutoff(resistance_ohm=500.0, capacitance_nf=68.0)
    var_4 = circuit.rc_cutoff(resistance_ohm=25000.0, capacitance_nf=68.0)
- query: How much energy is stored in a 470 nF capacitor charged through 100 ohms to 12 V?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "For the lab report I still lack the corner, in rad/s, of the 820 ohm and 1 µF stage, and the loss in the 3 m supply lead of 0.5 mm² at 2.5 A."
  code: |-
    var_1 = circuit.rc_cutoff(resistance_ohm=820.0, capacitance_nf=1000.0, angular=True)
    var_2 = circuit.cable_drop(current_a=2.5, length_m=3.0, section_mm2=0.5)
- query: Where do swallows spend the winter?
  code: "#Unanswerable_Invalid_Query_Error"
- query: Three 8 ohm speakers wired across the same two terminals. What load does the amp see?
  code: var_1 = circuit.combine_resistors(ohms=[8.0, 8.0, 8.0], wiring="parallel")
- query: "The garden lights take 4 A over 30 m and the pond pump 7.5 A over 18 m. Both runs are 2.5 mm². What is lost on each?"
  code: |-
    var_1 = circuit.cable_drop(current_a=4.0, length_m=30.0, section_mm2=2.5)
    var_2 = circuit.cable_drop(current_a=7.5, length_m=18.0, section_mm2=2.5)
