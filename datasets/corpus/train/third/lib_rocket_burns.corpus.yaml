tools:
- name: rocketDeltaV
  description: Compute the change in speed that a rocket stage can deliver.
  parameters:
    wetMassKg: {type: number, required: true, description: The mass of the fuelled stage in kilograms.}
    dryMassKg: {type: number, required: true, description: The mass of the empty stage in kilograms.}
    ispSeconds: {type: number, required: true, description: The specific impulse of the engine in seconds.}
    payloadKg: {type: number, default: 0, description: The mass carried on top of the stage in kilograms.}
    reserveFraction: {type: number, description: "The share of the propellant that is kept unburnt, from 0 to 1."}
requests:
- query: "Stage is 12 t full and 1.5 t empty, Isp 320. How much dv?"
  code: var_1 = rocketDeltaV(wetMassKg=12000.0, dryMassKg=1500.0, ispSeconds=320.0)
- query: "Our kick stage weighs 900 kg fuelled and 140 kg empty, with an engine of 305 s. Three customers have asked about launching satellites of 50, 120 and 275 kg. What velocity change can we promise each?"
  code: |-
    var_1 = rocketDeltaV(wetMassKg=900.0, dryMassKg=140.0, ispSeconds=305.0, payloadKg=50.0)
    var_2 = rocketDeltaV(wetMassKg=900.0, dryMassKg=140.0, ispSeconds=305.0, payloadKg=120.0)
    var_3 = rocketDeltaV(wetMassKg=900.0, dryMassKg=140.0, ispSeconds=305.0, payloadKg=275.0)
- query: "How many seconds will the engine burn if the stage goes from 8000 kg to 1100 kg with an Isp of 290?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "For the design review, compare a kerosene stage (30,000 kg wet, 2,400 dry, 340 s) with a hydrogen one (22,000 wet, 3,100 dry, 450 s). Each lifts the same 4,000 kg probe."
  code: |-
    var_1 = rocketDeltaV(wetMassKg=30000.0, dryMassKg=2400.0, ispSeconds=340.0, payloadKg=4000.0)
    var_2 = rocketDeltaV(wetMassKg=22000.0, dryMassKg=3100.0, ispSeconds=450.0, payloadKg=4000.0)
- query: "A lander with a dry mass of 600 kg and a specific impulse of 311 s weighs 2100 kg when tanked up. Holding back 5% of the fuel, what speed change is available?"
  code: var_1 = rocketDeltaV(wetMassKg=2100.0, dryMassKg=600.0, ispSeconds=311.0, reserveFraction=0.05)
- query: What do you call a group of owls?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The booster is 400 tonnes at lift-off and 26 when empty, with an Isp of 285. What does it deliver if we burn everything, and what if we keep 8% back for landing?"
  code: |-
    var_1 = rocketDeltaV(wetMassKg=400000.0, dryMassKg=26000.0, ispSeconds=285.0)
    var_2 = rocketDeltaV(wetMassKg=400000.0, dryMassKg=26000.0, ispSeconds=285.0, reserveFraction=0.08)
- query: "Delta-v for 5000 kg wet and 700 kg dry?"
  code: |-
    var_1 = ask_user(question="What is the specific impulse in seconds?")
    var_2 = rocketDeltaV(wetMassKg=5000.0, dryMassKg=700.0, ispSeconds=var_1)
- query: "A 14 kg cubesat, 12.5 kg without propellant, can be fitted with cold gas at 65 s, a monopropellant at 220 s or an ion drive at 2100 s. Work out the budget with each."
  code: |-
    var_1 = rocketDeltaV(wetMassKg=14.0, dryMassKg=12.5, ispSeconds=65.0)
    var_2 = rocketDeltaV(wetMassKg=14.0, dryMassKg=12.5, ispSeconds=220.0)
    var_3 = rocketDeltaV(wetMassKg=14.0, dryMassKg=12.5, ispSeconds=2100.0)
- query: "What would it cost to launch a 350 kg payload on a 13,000 kg rocket?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My tug has 3000 kg of propellant in a 500 kg hull, Isp 345, and pushes an 800 kg module. Delta-v?"
  code: var_1 = rocketDeltaV(wetMassKg=3500.0, dryMassKg=500.0, ispSeconds=345.0, payloadKg=800.0)
- query: "Two versions share a 298 s motor. Their full masses are 1800 and 2600 kg and their empty masses 250 and 310 kg respectively. How much speed does each give?"
  code: |-
    var_1 = rocketDeltaV(wetMassKg=1800.0, dryMassKg=250.0, ispSeconds=298.0)
    var_2 = rocketDeltaV(wetMassKg=2600.0, dryMassKg=310.0, ispSeconds=298.0)
