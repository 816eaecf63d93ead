tools:
- name: calcLoanPayment
  description: "Calculate the monthly payment on a loan."
  parameters:
    principal: {type: number, required: true, description: "The amount borrowed."}
    rate: {type: number, required: true, description: "The annual rate as a decimal fraction, e.g. 0.05."}
    years: {type: integer, required: true, description: "The term in years."}
  returns:
    type: object
    properties:
      payment: {type: number}
- name: calcSavingsGrowth
  description: "Calculate what a deposit will grow to."
  parameters:
    deposit: {type: number, required: true, description: "The starting amount."}
    rate: {type: number, required: true, description: "The annual rate as a decimal fraction."}
    years: {type: integer, required: true, description: "The number of years."}
  returns:
    type: object
    properties:
      balance: {type: number}
- name: getPrimeRate
  description: "Get the current prime rate as a decimal fraction."
  parameters: {}
  returns:
    type: object
    properties:
      rate: {type: number}
- name: getPlanetFacts
  description: "Get the basic facts of a planet."
  parameters:
    planet: {type: string, required: true, description: "The planet, e.g. Mars."}
  returns:
    type: object
    properties:
      massKg: {type: number}
      radiusKm: {type: number}
      moons: {type: integer}
- name: getNextEclipse
  description: "Find the next eclipse visible from a city."
  parameters:
    city: {type: string, required: true, description: "The city, e.g. London."}
    kind: {type: string, enum: ["solar", "lunar"], description: "The kind of eclipse."}
  returns:
    type: object
    properties:
      date: {type: string}
- name: getStarDistance
  description: "Get the distance to a star."
  parameters:
    star: {type: string, required: true, description: "The star, e.g. Sirius."}
    unit: {type: string, description: "The unit, e.g. light years."}
  returns:
    type: object
    properties:
      distance: {type: number}
requests:
- query: "What would I pay each month on a $312,500 mortgage at 6.375% over 30 years?"
  code: |-
    var_1 = calcLoanPayment(principal=312500, rate=0.06375, years=30)
- query: "How many moons does Neptune have?"
  code: |-
    var_1 = getPlanetFacts(planet="Neptune")
- query: "How far away is HD 209458?"
  code: |-
    var_1 = getStarDistance(star="HD 209458")
- query: "If I put away 8,240.19 at 4.1% for 7 years, how much will I have?"
  code: |-
    var_1 = calcSavingsGrowth(deposit=8240.19, rate=0.041, years=7)
- query: "When is the next solar eclipse that I can see from Cairo?"
  code: |-
    var_1 = getNextEclipse(city="Cairo", kind="solar")
- query: "Get the current prime rate."
  code: |-
    var_1 = getPrimeRate()
- query: "What is my credit score?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "First, get the prime rate. Then use it to calculate the payment on a 5-year loan of 18,000. Finally, find the next eclipse visible from Tucson."
  code: |-
    var_1 = getPrimeRate()
    var_2 = calcLoanPayment(principal=18000, rate=var_1.rate, years=5)
    var_3 = getNextEclipse(city="Tucson")
- query: "Give me the facts on Saturn. Additionally, get the distance to Vega in parsecs. After that, find the next lunar eclipse for Oslo. Lastly, work out what 2,000 grows to at 3% in 10 years."
  code: |-
    var_1 = getPlanetFacts(planet="Saturn")
    var_2 = getStarDistance(star="Vega", unit="parsecs")
    var_3 = getNextEclipse(city="Oslo", kind="lunar")
    var_4 = calcSavingsGrowth(deposit=2000, rate=0.03, years=10)
- query: "Look up today's prime rate. Once done, compute the payment on 45,000 at 7.9% for 6 years. Compute it for a 4-year term as well."
  code: |-
    var_1 = getPrimeRate()
    var_2 = calcLoanPayment(principal=45000, rate=0.079, years=6)
    var_3 = calcLoanPayment(principal=45000, rate=0.079, years=4)
- query: "My daughter has a school project, so get the radius of Venus. Get the mass of Uranus too. Next, find how distant Betelgeuse is. Then check the next eclipse in Halifax. Finally, project her college fund of 15,000 at 5.5% for 9 years."
  code: |-
    var_1 = getPlanetFacts(planet="Venus")
    var_2 = getPlanetFacts(planet="Uranus")
    var_3 = getStarDistance(star="Betelgeuse")
    var_4 = getNextEclipse(city="Halifax")
    var_5 = calcSavingsGrowth(deposit=15000, rate=0.055, years=9)
- query: "Calculate the growth of 600 over 3 years at a rate of 0.02875. Then tell me the distance to Altair in kilometers. Also show me the prime rate."
  code: |-
    var_1 = calcSavingsGrowth(deposit=600, rate=0.02875, years=3)
    var_2 = getStarDistance(star="Altair", unit="kilometers")
    var_3 = getPrimeRate()
