tools:
- name: epi.simulate_outbreak
  description: Run a simple SIR model of an infection spreading through a population.
  parameters:
    population: {type: integer, required: true, description: "The number of people in the community."}
    r0: {type: number, required: true, description: "The basic reproduction number."}
    initial_cases: {type: integer, default: 1, description: "The number infected on the first day."}
    immune_fraction: {type: number, description: "The share already immune, from 0 to 1. Nobody is immune by default."}
    days: {type: integer, default: 100, description: "The length of the simulation in days."}
requests:
- query: "Model a bug with R0 2.4 in a town of 35,000."
  code: var_1 = epi.simulate_outbreak(population=35000, r0=2.4)
- query: "Our boarding school, founded in 1902, has 640 pupils, and three have come back with measles, for which we take R0 as 15. At present 82% are vaccinated, and a catch-up clinic could make it 95%. Project the next six weeks both ways."
  code: |-
    var_1 = epi.simulate_outbreak(population=640, r0=15.0, initial_cases=3, immune_fraction=0.82, days=42)
    var_2 = epi.simulate_outbreak(population=640, r0=15.0, initial_cases=3, immune_fraction=0.95, days=42)
- query: "How many flu cases were reported in Ontario last week?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "cruise ship, 3100 aboard, 12 sick, each infects 4 others, 10 day voyage. how does it go"
  code: var_1 = epi.simulate_outbreak(population=3100, r0=4.0, initial_cases=12, days=10)
- query: "Curves for a million people at R0 of 1.1, 1.5 and 3, over 365 days."
  code: |-
    var_1 = epi.simulate_outbreak(population=1000000, r0=1.1, days=365)
    var_2 = epi.simulate_outbreak(population=1000000, r0=1.5, days=365)
    var_3 = epi.simulate_outbreak(population=1000000, r0=3.0, days=365)
- query: "What's the incubation period of mumps?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Five infected travellers land on each of two islands, one with 900 inhabitants and one with 22,000. Reproduction number 1.8. Simulate both."
  code: |-
    var_1 = epi.simulate_outbreak(population=900, r0=1.8, initial_cases=5)
    var_2 = epi.simulate_outbreak(population=22000, r0=1.8, initial_cases=5)
- query: "Half of the 8000 students have had it already. With R0 = 2.2, what happens?"
  code: var_1 = epi.simulate_outbreak(population=8000, r0=2.2, immune_fraction=0.5)
- query: "Does the seed size matter? 50k people, R0 2, starting from 2 cases, then the same from 200."
  code: |-
    var_1 = epi.simulate_outbreak(population=50000, r0=2.0, initial_cases=2)
    var_2 = epi.simulate_outbreak(population=50000, r0=2.0, initial_cases=200)
- query: "30 of 100 who ate the salad fell ill, against 5 of 80 who didn't. Odds ratio?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Kindly project a fortnight of norovirus (R0 3.5) among the 85 residents of our care home, four of whom are ill today."
  code: var_1 = epi.simulate_outbreak(population=85, r0=3.5, initial_cases=4, days=14)
- query: "Barracks of 1200: R0 is 5 without masks and 2.5 with. 30 days of each."
  code: |-
    var_1 = epi.simulate_outbreak(population=1200, r0=5.0, days=30)
    var_2 = epi.simulate_outbreak(population=1200, r0=2.5, days=30)
