tools:
- name: simulate_seir
  description: Simulate an outbreak with the SEIR compartment model.
  parameters:
    population: {type: integer, required: true, description: The total population.}
    beta: {type: number, required: true, description: The transmission rate.}
    sigma: {type: number, required: true, description: The incubation rate.}
    gamma: {type: number, required: true, description: The recovery rate.}
    infected: {type: integer, description: The initial number of cases. Default is 1.}
    days: {type: integer, description: The length of the run in days. Default is 100.}
requests:
- query: Simulate an outbreak with recovery rate 0.1, transmission rate 0.45 and incubation rate 0.2 in a town of 30,000.
  code: var_1 = simulate_seir(population=30000, beta=0.45, sigma=0.2, gamma=0.1)
- query: Run SEIR for 180 days with gamma 0.07, sigma 0.19, beta 0.32 and 2 million people.
  code: var_1 = simulate_seir(population=2000000, beta=0.32, sigma=0.19, gamma=0.07, days=180)
- query: Five of our 850 students are sick. How will it spread over six weeks if incubation is 0.5, recovery 0.25 and transmission 0.9?
  code: var_1 = simulate_seir(population=850, beta=0.9, sigma=0.5, gamma=0.25, infected=5, days=42)
- query: Model 10,000 people with beta 0.6, gamma 0.15 and sigma 0.3, then the same with masks bringing beta down to 0.35.
  code: |-
    var_1 = simulate_seir(population=10000, beta=0.6, sigma=0.3, gamma=0.15)
    var_2 = simulate_seir(population=10000, beta=0.35, sigma=0.3, gamma=0.15)
- query: Where can I get a flu shot near me?
  code: "#Unanswerable_Invalid_Query_Error"
- query: Use sigma=0.1923, beta=0.5714 and gamma=0.1429 for a population of 67500.
  code: var_1 = simulate_seir(population=67500, beta=0.5714, sigma=0.1923, gamma=0.1429)
- query: Compare starting with 1, 20 and 200 cases among 50,000 people, at transmission 0.4, recovery 0.12 and incubation 0.25.
  code: |-
    var_1 = simulate_seir(population=50000, beta=0.4, sigma=0.25, gamma=0.12, infected=1)
    var_2 = simulate_seir(population=50000, beta=0.4, sigma=0.25, gamma=0.12, infected=20)
    var_3 = simulate_seir(population=50000, beta=0.4, sigma=0.25, gamma=0.12, infected=200)
- query: On a ship with 3,100 aboard, incubation and recovery rates are both 0.2 and the transmission rate is 1.1. Show the first 21 days.
  code: var_1 = simulate_seir(population=3100, beta=1.1, sigma=0.2, gamma=0.2, days=21)
- query: With beta 0.5, sigma 0.33 and gamma 0.1, simulate a village of 900 for 60 days and a city of 400,000 for 365 days.
  code: |-
    var_1 = simulate_seir(population=900, beta=0.5, sigma=0.33, gamma=0.1, days=60)
    var_2 = simulate_seir(population=400000, beta=0.5, sigma=0.33, gamma=0.1, days=365)
- query: When would infections peak given a dozen initial cases, 7,200 residents, gamma 0.09, beta 0.28 and sigma 0.14?
  code: var_1 = simulate_seir(population=7200, beta=0.28, sigma=0.14, gamma=0.09, infected=12)
- query: Strain A has transmission 0.3 and recovery 0.11, and strain B has recovery 0.18 and transmission 0.7. Both incubate at 0.22. Run each on 15,000 people.
  code: |-
    var_1 = simulate_seir(population=15000, beta=0.3, sigma=0.22, gamma=0.11)
    var_2 = simulate_seir(population=15000, beta=0.7, sigma=0.22, gamma=0.18)
- query: For my homework I need an epidemic curve with N = 500, incubation rate 0.4, transmission rate 0.8 and recovery rate 0.05.
  code: var_1 = simulate_seir(population=500, beta=0.8, sigma=0.4, gamma=0.05)
