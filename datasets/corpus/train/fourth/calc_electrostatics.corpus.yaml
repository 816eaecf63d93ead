tools:
- name: physics.coulomb_force
  description: "Calculate the force between two point charges."
  read_only: true
  parameters:
    q1: {type: number, required: true, description: "First charge in coulombs."}
    q2: {type: number, required: true, description: "Second charge in coulombs."}
    distance: {type: number, required: true, description: "Separation in meters."}
    relative_permittivity: {type: number, default: 1, description: "Dielectric constant of the medium."}
- name: physics.capacitor_energy
  description: "Calculate the energy stored in a capacitor."
  read_only: true
  parameters:
    microfarads: {type: number, required: true, description: "Capacitance in microfarads."}
    voltage: {type: number, required: true, description: "Voltage in volts."}
requests:
- query: "Find the force between charges of 3e-6 C and -8e-6 C that are 0.4 m apart."
  code: |-
    var_1 = physics.coulomb_force(q1=3e-6, q2=-8e-6, distance=0.4)
- query: "How strongly do two 5 nanocoulomb charges repel at 2 cm?"
  code: |-
    var_1 = physics.coulomb_force(q1=5e-9, q2=5e-9, distance=0.02)
- query: "In oil with a dielectric constant of 2.3, what is the force between 0.001 C and 0.004 C at 6 m?"
  code: |-
    var_1 = physics.coulomb_force(q1=0.001, q2=0.004, distance=6, relative_permittivity=2.3)
- query: "How much energy does a 470 uF capacitor hold at 35 V?"
  code: |-
    var_1 = physics.capacitor_energy(microfarads=470, voltage=35)
- query: "A defibrillator charges to 2.1 kV across 150 microfarads. How many joules is that?"
  code: |-
    var_1 = physics.capacitor_energy(microfarads=150, voltage=2100)
- query: "Calculate the stored energy for 12 volts on a 3.3 millifarad capacitor."
  code: |-
    var_1 = physics.capacitor_energy(microfarads=3300, voltage=12)
- query: "For charges of 2e-7 and 9e-7 C, get the force at 0.1, 0.3 and 0.9 m."
  code: |-
    var_1 = physics.coulomb_force(q1=2e-7, q2=9e-7, distance=0.1)
    var_2 = physics.coulomb_force(q1=2e-7, q2=9e-7, distance=0.3)
    var_3 = physics.coulomb_force(q1=2e-7, q2=9e-7, distance=0.9)
- query: "Find the energy in 100 and 680 uF capacitors at both 5 V and 48 V."
  code: |-
    var_1 = physics.capacitor_energy(microfarads=100, voltage=5)
    var_2 = physics.capacitor_energy(microfarads=100, voltage=48)
    var_3 = physics.capacitor_energy(microfarads=680, voltage=5)
    var_4 = physics.capacitor_energy(microfarads=680, voltage=48)
- query: "I missed two problems on my midterm. The first had a 22 uF capacitor at 400 V and asked for its energy. The second had charges of -4e-5 C and 1e-5 C, 1.5 m apart, and asked for the force. What are the right answers?"
  code: |-
    var_1 = physics.capacitor_energy(microfarads=22, voltage=400)
    var_2 = physics.coulomb_force(q1=-4e-5, q2=1e-5, distance=1.5)
- query: "Two 6e-8 C charges sit 0.05 m apart. Compare the force for relative permittivities of 4.7 and 80."
  code: |-
    var_1 = physics.coulomb_force(q1=6e-8, q2=6e-8, distance=0.05, relative_permittivity=4.7)
    var_2 = physics.coulomb_force(q1=6e-8, q2=6e-8, distance=0.05, relative_permittivity=80)
- query: "Capacitors of 10, 47 and 220 uF are charged to 250, 63 and 16 V, respectively. How much does each store?"
  code: |-
    var_1 = physics.capacitor_energy(microfarads=10, voltage=250)
    var_2 = physics.capacitor_energy(microfarads=47, voltage=63)
    var_3 = physics.capacitor_energy(microfarads=220, voltage=16)
- query: "Where is the closest charging station for my car?"
  code: "#Unanswerable_Invalid_Query_Error"
