tools:
- name: metal_melt_value
  description: Value the precious metal in an object at today's spot price.
  read_only: true
  parameters:
    metal: {enum: [gold, silver, platinum], required: true, description: "The metal."}
    grams: {type: number, required: true, description: "The weight of the object."}
    fineness: {type: integer, description: "The purity in parts per thousand. The default is 999."}
    currency: {type: string, description: "The ISO code of the currency. The default is USD."}
- name: airport_from_code
  description: Name the airport that has an IATA code.
  read_only: true
  parameters:
    code: {type: string, required: true, description: "The three-letter code in capitals."}
- name: enzyme_rate
  description: Calculate a reaction velocity with the Michaelis-Menten equation.
  parameters:
    vmax: {type: number, required: true, description: "The maximum velocity."}
    km: {type: number, required: true, description: "The Michaelis constant in mM."}
    substrate: {type: number, required: true, description: "The substrate concentration in mM."}
requests:
- query: "my ticket says tbs, where on earth is that"
  code: var_1 = airport_from_code(code="TBS")
- query: "Clearing out Gran's drawer we found a gold ring of 6.2 g stamped 585 and a silver teapot of 540 g stamped 925. A dealer offered 400 for the lot. What's the metal in each worth in euros?"
  code: |-
    var_1 = metal_melt_value(metal="gold", grams=6.2, fineness=585, currency="EUR")
    var_2 = metal_melt_value(metal="silver", grams=540.0, fineness=925, currency="EUR")
- query: "What's a 0.8 carat diamond worth?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Km is 2.5 mM and Vmax 120. Velocity at 0.5, 5 and 50 mM substrate?"
  code: |-
    var_1 = enzyme_rate(vmax=120.0, km=2.5, substrate=0.5)
    var_2 = enzyme_rate(vmax=120.0, km=2.5, substrate=5.0)
    var_3 = enzyme_rate(vmax=120.0, km=2.5, substrate=50.0)
- query: "Price of a one kilo platinum bar"
  code: var_1 = metal_melt_value(metal="platinum", grams=1000.0)
- query: "Is there a lounge at DOH?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm bringing a 20 g gold coin home via ADD and EBB. Which airports are those, and what's its value for the declaration?"
  code: |-
    var_1 = airport_from_code(code="ADD")
    var_2 = airport_from_code(code="EBB")
    var_3 = metal_melt_value(metal="gold", grams=20.0)
- query: "With 800 µM lactose, how fast does an enzyme with a top speed of 35 and a Km of 1.4 mM work?"
  code: var_1 = enzyme_rate(vmax=35.0, km=1.4, substrate=0.8)
- query: "The wild type has Km 0.1 and the mutant 3, both peaking at 60. Rates at 1 mM?"
  code: |-
    var_1 = enzyme_rate(vmax=60.0, km=0.1, substrate=1.0)
    var_2 = enzyme_rate(vmax=60.0, km=3.0, substrate=1.0)
- query: "At which pH does pepsin work best?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "scrap value in rupees (India) of a 32 gram 916 gold bangle"
  code: var_1 = metal_melt_value(metal="gold", grams=32.0, fineness=916, currency="INR")
- query: "Decode this routing: YUL-KEF-TLL"
  code: |-
    var_1 = airport_from_code(code="YUL")
    var_2 = airport_from_code(code="KEF")
    var_3 = airport_from_code(code="TLL")
