tools:
- name: heat_required
  description: "Calculate the heat needed to change a substance's temperature."
  read_only: true
  parameters:
    substance: {type: string, required: true, description: "Name of the substance."}
    mass_kg: {type: number, required: true, description: "Mass in kilograms."}
    start_temp: {type: number, required: true, description: "Initial temperature in Celsius."}
    end_temp: {type: number, required: true, description: "Final temperature in Celsius."}
- name: carnot_efficiency
  description: "Calculate the maximum efficiency of a heat engine."
  read_only: true
  parameters:
    hot: {type: number, required: true, description: "Hot reservoir temperature."}
    cold: {type: number, required: true, description: "Cold reservoir temperature."}
    scale: {type: string, enum: ["K", "C", "F"], default: "K", description: "Temperature scale."}
requests:
- query: "How much energy does it take to warm 1.7 kg of water from 18 to 95 degrees Celsius?"
  code: |-
    var_1 = heat_required(substance="water", mass_kg=1.7, start_temp=18, end_temp=95)
- query: "Calculate the heat needed to bring 400 g of olive oil up to 180 C from 22 C."
  code: |-
    var_1 = heat_required(substance="olive oil", mass_kg=0.4, start_temp=22, end_temp=180)
- query: "What is the best possible efficiency of an engine running between 820 K and 300 K?"
  code: |-
    var_1 = carnot_efficiency(hot=820, cold=300, scale="K")
- query: "A turbine exhausts at 95 F and takes in steam at 1,000 F. Find its Carnot efficiency."
  code: |-
    var_1 = carnot_efficiency(hot=1000, cold=95, scale="F")
- query: "Compute the Carnot efficiency with hot = 640 and cold = 285."
  code: |-
    var_1 = carnot_efficiency(hot=640, cold=285)
- query: "How much heat is needed to take copper from 20 C to 300 C?"
  code: |-
    var_1 = ask_user(question="What is the mass in kilograms?")
    var_2 = heat_required(substance="copper", mass_kg=var_1, start_temp=20, end_temp=300)
- query: "Find the heat needed to raise 5 kg each of iron, granite and lead from 10 C to 60 C."
  code: |-
    var_1 = heat_required(substance="iron", mass_kg=5, start_temp=10, end_temp=60)
    var_2 = heat_required(substance="granite", mass_kg=5, start_temp=10, end_temp=60)
    var_3 = heat_required(substance="lead", mass_kg=5, start_temp=10, end_temp=60)
- query: "With the cold side at 25 C, what are the Carnot efficiencies for hot sides of 150, 350 and 550 C?"
  code: |-
    var_1 = carnot_efficiency(hot=150, cold=25, scale="C")
    var_2 = carnot_efficiency(hot=350, cold=25, scale="C")
    var_3 = carnot_efficiency(hot=550, cold=25, scale="C")
- query: "A geothermal plant draws brine at 165 C and rejects heat at 30 C. The operator wants to know its ideal efficiency. She also plans to heat 900 kg of water from 12 C to 55 C for a greenhouse. Please calculate the efficiency and the heat required."
  code: |-
    var_1 = carnot_efficiency(hot=165, cold=30, scale="C")
    var_2 = heat_required(substance="water", mass_kg=900, start_temp=12, end_temp=55)
- query: "Starting at 4 C, how much heat do 2 kg and 6 kg of milk need to reach 63 C and to reach 72 C?"
  code: |-
    var_1 = heat_required(substance="milk", mass_kg=2, start_temp=4, end_temp=63)
    var_2 = heat_required(substance="milk", mass_kg=2, start_temp=4, end_temp=72)
    var_3 = heat_required(substance="milk", mass_kg=6, start_temp=4, end_temp=63)
    var_4 = heat_required(substance="milk", mass_kg=6, start_temp=4, end_temp=72)
- query: "Two engines have hot reservoirs at 500 and 750 kelvin and cold ones at 280 and 320, respectively. Give me the efficiency limit of each."
  code: |-
    var_1 = carnot_efficiency(hot=500, cold=280, scale="K")
    var_2 = carnot_efficiency(hot=750, cold=320, scale="K")
- query: "Turn the thermostat up to 72 degrees."
  code: "#Unanswerable_Invalid_Query_Error"
