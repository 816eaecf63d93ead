tools:
- name: battery_runtime
  description: "Estimate how long a battery will last."
  parameters:
    capacity_mah: {type: number, required: true, description: "Capacity in mAh."}
    load_ma: {type: number, required: true, description: "Current draw in mA."}
- name: voltage_drop
  description: "Calculate the voltage lost along a wire."
  parameters:
    amps: {type: number, required: true, description: "Current in amperes."}
    length_ft: {type: number, required: true, description: "One-way length in feet."}
    awg: {type: integer, required: true, description: "Wire gauge."}
    conductor: {type: string, enum: ["copper", "aluminum"], default: "copper", description: "Wire material."}
    three_phase: {type: boolean, default: false, description: "Whether the circuit is three-phase."}
requests:
- query: "How long will a 2,600 mAh cell power a 180 mA load?"
  code: |-
    var_1 = battery_runtime(capacity_mah=2600, load_ma=180)
- query: "My fridge draws 3.5 amps from a 100 Ah battery. When will it run out?"
  code: |-
    var_1 = battery_runtime(capacity_mah=100000, load_ma=3500)
- query: "Find the voltage drop for 16 A over 120 feet of 12 AWG."
  code: |-
    var_1 = voltage_drop(amps=16, length_ft=120, awg=12)
- query: "I am running 250 ft of 2 gauge aluminum to a barn that draws 70 amps. How much voltage will I lose?"
  code: |-
    var_1 = voltage_drop(amps=70, length_ft=250, awg=2, conductor="aluminum")
- query: "A three-phase motor pulls 28 A through 180 feet of 8 AWG wire. Calculate the drop."
  code: |-
    var_1 = voltage_drop(amps=28, length_ft=180, awg=8, three_phase=True)
- query: "A sensor uses 0.045 mA. What is its life on a 225 mAh coin cell?"
  code: |-
    var_1 = battery_runtime(capacity_mah=225, load_ma=0.045)
- query: "For 20 amps over 90 feet, compare 14, 12 and 10 gauge."
  code: |-
    var_1 = voltage_drop(amps=20, length_ft=90, awg=14)
    var_2 = voltage_drop(amps=20, length_ft=90, awg=12)
    var_3 = voltage_drop(amps=20, length_ft=90, awg=10)
- query: "Get runtimes for 1,200 and 5,000 mAh packs at 60, 250 and 900 mA."
  code: |-
    var_1 = battery_runtime(capacity_mah=1200, load_ma=60)
    var_2 = battery_runtime(capacity_mah=1200, load_ma=250)
    var_3 = battery_runtime(capacity_mah=1200, load_ma=900)
    var_4 = battery_runtime(capacity_mah=5000, load_ma=60)
    var_5 = battery_runtime(capacity_mah=5000, load_ma=250)
    var_6 = battery_runtime(capacity_mah=5000, load_ma=900)
- query: "I am installing a gate opener. It draws 6 amps through 300 feet of 10 AWG copper. Its keypad runs on a 2,000 mAh battery and uses 1.5 mA. What is the voltage drop, and how long will the keypad battery last?"
  code: |-
    var_1 = voltage_drop(amps=6, length_ft=300, awg=10, conductor="copper")
    var_2 = battery_runtime(capacity_mah=2000, load_ma=1.5)
- query: "Compare copper and aluminum for 45 A over 140 ft of 6 AWG."
  code: |-
    var_1 = voltage_drop(amps=45, length_ft=140, awg=6, conductor="copper")
    var_2 = voltage_drop(amps=45, length_ft=140, awg=6, conductor="aluminum")
- query: "Two 14 AWG runs of 35 and 75 feet carry 12 and 8 amps, respectively. What is the drop on each?"
  code: |-
    var_1 = voltage_drop(amps=12, length_ft=35, awg=14)
    var_2 = voltage_drop(amps=8, length_ft=75, awg=14)
- query: "Report a power outage on my street."
  code: "#Unanswerable_Invalid_Query_Error"
