tools:
- name: circuit.equivalent_resistance
  description: "Calculate the total resistance of a group of resistors."
  read_only: true
  parameters:
    resistances: {type: "list[number]", required: true, description: "Resistances in ohms."}
    arrangement: {type: string, enum: ["series", "parallel"], required: true, description: "How they are connected."}
- name: circuit.rc_cutoff
  description: "Find the cutoff frequency of an RC filter."
  read_only: true
  parameters:
    resistance: {type: number, required: true, description: "Resistance in ohms."}
    capacitance: {type: number, required: true, description: "Capacitance value."}
    capacitance_unit: {type: string, enum: ["pF", "nF", "uF"], default: "uF", description: "Unit of the capacitance."}
- name: circuit.led_resistor
  description: "Size the current-limiting resistor for an LED."
  read_only: true
  parameters:
    supply_voltage: {type: number, required: true, description: "Supply voltage in volts."}
    forward_voltage: {type: number, required: true, description: "LED forward voltage in volts."}
    current_ma: {type: number, default: 20, description: "LED current in milliamps."}
requests:
- query: "What is the total resistance of 220, 470 and 680 ohms in parallel?"
  code: |-
    var_1 = circuit.equivalent_resistance(resistances=[220, 470, 680], arrangement="parallel")
- query: "I wired a 4.7 kilohm and a 330 ohm resistor end to end. What resistance do I get?"
  code: |-
    var_1 = circuit.equivalent_resistance(resistances=[4700, 330], arrangement="series")
- query: "Find the cutoff frequency of a filter with 1500 ohms and 47 nanofarads."
  code: |-
    var_1 = circuit.rc_cutoff(resistance=1500, capacitance=47, capacitance_unit="nF")
- query: "Which resistor do I need to run a 2.1 V LED from a 9 V battery?"
  code: |-
    var_1 = circuit.led_resistor(supply_voltage=9, forward_voltage=2.1)
- query: "Size a resistor for 12 mA through a blue LED that drops 3.2 V on a 5 V rail."
  code: |-
    var_1 = circuit.led_resistor(supply_voltage=5, forward_voltage=3.2, current_ma=12)
- query: "Where is the corner frequency for a 150 pF capacitor with 82,000 ohms?"
  code: |-
    var_1 = circuit.rc_cutoff(resistance=82000, capacitance=150, capacitance_unit="pF")
- query: "Calculate the equivalent resistance of 15, 33 and 56 ohms in series and in parallel."
  code: |-
    var_1 = circuit.equivalent_resistance(resistances=[15, 33, 56], arrangement="series")
    var_2 = circuit.equivalent_resistance(resistances=[15, 33, 56], arrangement="parallel")
- query: "I am building a status panel that runs on 12 volts. The red LED has a forward voltage of 1.8 V, the green one 2.2 V and the white one 3.3 V. Each should draw 15 mA. What resistors should I buy?"
  code: |-
    var_1 = circuit.led_resistor(supply_voltage=12, forward_voltage=1.8, current_ma=15)
    var_2 = circuit.led_resistor(supply_voltage=12, forward_voltage=2.2, current_ma=15)
    var_3 = circuit.led_resistor(supply_voltage=12, forward_voltage=3.3, current_ma=15)
- query: "Give me the cutoffs for every pairing of 1000 or 2200 ohms with 10 or 68 nF."
  code: |-
    var_1 = circuit.rc_cutoff(resistance=1000, capacitance=10, capacitance_unit="nF")
    var_2 = circuit.rc_cutoff(resistance=1000, capacitance=68, capacitance_unit="nF")
    var_3 = circuit.rc_cutoff(resistance=2200, capacitance=10, capacitance_unit="nF")
    var_4 = circuit.rc_cutoff(resistance=2200, capacitance=68, capacitance_unit="nF")
- query: "Work out three 100 ohm resistors in parallel, and also the cutoff of 560 ohms with 2.2 microfarads."
  code: |-
    var_1 = circuit.equivalent_resistance(resistances=[100, 100, 100], arrangement="parallel")
    var_2 = circuit.rc_cutoff(resistance=560, capacitance=2.2, capacitance_unit="uF")
- query: "Find the resistor for a 2 V LED on supplies of 3.3 V and 24 V."
  code: |-
    var_1 = circuit.led_resistor(supply_voltage=3.3, forward_voltage=2)
    var_2 = circuit.led_resistor(supply_voltage=24, forward_voltage=2)
- query: "Calculate the inductance of a coil with 200 turns and a 3 cm diameter."
  code: "#Unanswerable_Invalid_Query_Error"
