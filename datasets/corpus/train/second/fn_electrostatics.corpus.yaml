tools:
- name: em.coulomb_force
  description: The force between two point charges.
  parameters:
    q1_uc: {type: number, required: true, description: "The first charge in microcoulombs, with its sign."}
    q2_uc: {type: number, required: true, description: "The second charge in microcoulombs, with its sign."}
    distance: {type: number, required: true, description: "Their separation in meters."}
    relative_permittivity: {type: number, description: "The dielectric constant of the medium. A vacuum is assumed."}
- name: em.capacitor_energy
  description: The energy stored in a charged capacitor.
  parameters:
    farads: {type: number, required: true, description: "The capacitance in farads."}
    volts: {type: number, required: true, description: "The voltage across the plates."}
- name: em.solenoid_field
  description: The magnetic flux density inside a long coil.
  parameters:
    turns: {type: integer, required: true, description: "The total number of windings."}
    length: {type: number, required: true, description: "The length of the coil in meters."}
    current: {type: number, required: true, description: "The current in amperes."}
    core: {enum: [air, iron, ferrite], default: air, description: "The material inside the coil."}
requests:
- query: "+3 µC and -8 µC, 25 cm apart. How strongly do they attract?"
  code: var_1 = em.coulomb_force(q1_uc=3.0, q2_uc=-8.0, distance=0.25)
- query: "For the science fair Ji-woo wound 450 turns on a tube 0.12 m long and feeds it 2 A from a 5 F supercapacitor charged to 2.7 V. She wants the stored energy, the field with the tube empty of anything but air, and the field with an iron bolt inside."
  code: |-
    var_1 = em.capacitor_energy(farads=5.0, volts=2.7)
    var_2 = em.solenoid_field(turns=450, length=0.12, current=2.0, core="air")
    var_3 = em.solenoid_field(turns=450, length=0.12, current=2.0, core="iron")
- query: "What's the resonant frequency of 10 mH with 4.7 µF?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "joules in a 2.2 mF cap at 400v"
  code: var_1 = em.capacitor_energy(farads=0.0022, volts=400.0)
- query: "Two identical 5 microcoulomb beads sit 0.1 m apart. Force in vacuum, then in water with a dielectric constant of 80."
  code: |-
    var_1 = em.coulomb_force(q1_uc=5.0, q2_uc=5.0, distance=0.1)
    var_2 = em.coulomb_force(q1_uc=5.0, q2_uc=5.0, distance=0.1, relative_permittivity=80.0)
- query: "Find the gravitational pull between two 5 kg spheres 0.3 m apart."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Energy of a 1 F capacitor at 6, 12 and 24 volts"
  code: |-
    var_1 = em.capacitor_energy(farads=1.0, volts=6.0)
    var_2 = em.capacitor_energy(farads=1.0, volts=12.0)
    var_3 = em.capacitor_energy(farads=1.0, volts=24.0)
- query: "A ferrite rod half a metre long carries 1200 windings at 0.15 A. B inside?"
  code: var_1 = em.solenoid_field(turns=1200, length=0.5, current=0.15, core="ferrite")
- query: "Charges of 1.5 and 6 µC repel at 2 m. Find the force, and find it again after the gap is doubled."
  code: |-
    var_1 = em.coulomb_force(q1_uc=1.5, q2_uc=6.0, distance=2.0)
    var_2 = em.coulomb_force(q1_uc=1.5, q2_uc=6.0, distance=4.0)
- query: "A transformer has 800 primary and 40 secondary turns on 230 V. Output voltage?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "How many tesla from 9 amps through a 300-turn, 20 cm coil?"
  code: var_1 = em.solenoid_field(turns=300, length=0.2, current=9.0)
- query: "Which stores more, 0.47 F at 5.5 V or 0.01 F at 63 V?"
  code: |-
    var_1 = em.capacitor_energy(farads=0.47, volts=5.5)
    var_2 = em.capacitor_energy(farads=0.01, volts=63.0)
