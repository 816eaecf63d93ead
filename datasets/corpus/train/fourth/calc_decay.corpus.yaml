tools:
- name: RemainingAfterDecay
  description: "Calculate how much of a radioactive substance remains after a given time."
  read_only: true
  parameters:
    initialAmount: {type: number, required: true, description: "Starting quantity."}
    halfLife: {type: number, required: true, description: "Half-life, in the time unit."}
    elapsed: {type: number, required: true, description: "Elapsed time, in the time unit."}
    timeUnit: {type: string, enum: ["minutes", "hours", "days", "years"], required: true, description: "Unit of both times."}
    decimals: {type: integer, default: 3, description: "Decimal places in the result."}
requests:
- query: "How much of a 250 g sample is left after 90 years if its half-life is 28.8 years?"
  code: |-
    var_1 = RemainingAfterDecay(initialAmount=250, halfLife=28.8, elapsed=90, timeUnit="years")
- query: "Iodine-131 has a half-life of 8.02 days. Starting with 40 mg, what remains after three weeks?"
  code: |-
    var_1 = RemainingAfterDecay(initialAmount=40, halfLife=8.02, elapsed=21, timeUnit="days")
- query: "To five decimal places, find what is left of 1.75 units after 15 hours, with a half-life of 6.01 hours."
  code: |-
    var_1 = RemainingAfterDecay(initialAmount=1.75, halfLife=6.01, elapsed=15, timeUnit="hours", decimals=5)
- query: "A tracer dose of 370 MBq sat for 45 minutes. Its half-life is 109.8 minutes. What is the activity now?"
  code: |-
    var_1 = RemainingAfterDecay(initialAmount=370, halfLife=109.8, elapsed=45, timeUnit="minutes")
- query: "Calculate the remaining amount after decay for an initial amount of 900, a half-life of 12.3 years and 50 elapsed years."
  code: |-
    var_1 = RemainingAfterDecay(initialAmount=900, halfLife=12.3, elapsed=50, timeUnit="years")
- query: "Starting from 64 g with a half-life of 5 days, show what remains after 2, 9 and 30 days."
  code: |-
    var_1 = RemainingAfterDecay(initialAmount=64, halfLife=5, elapsed=2, timeUnit="days")
    var_2 = RemainingAfterDecay(initialAmount=64, halfLife=5, elapsed=9, timeUnit="days")
    var_3 = RemainingAfterDecay(initialAmount=64, halfLife=5, elapsed=30, timeUnit="days")
- query: "A hospital is storing two sealed sources. One contains 18 g of an isotope with a half-life of 5.27 years. The other contains 7 g with a half-life of 30.1 years. How much of each will be left in 20 years?"
  code: |-
    var_1 = RemainingAfterDecay(initialAmount=18, halfLife=5.27, elapsed=20, timeUnit="years")
    var_2 = RemainingAfterDecay(initialAmount=7, halfLife=30.1, elapsed=20, timeUnit="years")
- query: "For 100 mg, calculate the remainder with half-lives of 3 and 13 hours, each after 12 and 48 hours."
  code: |-
    var_1 = RemainingAfterDecay(initialAmount=100, halfLife=3, elapsed=12, timeUnit="hours")
    var_2 = RemainingAfterDecay(initialAmount=100, halfLife=3, elapsed=48, timeUnit="hours")
    var_3 = RemainingAfterDecay(initialAmount=100, halfLife=13, elapsed=12, timeUnit="hours")
    var_4 = RemainingAfterDecay(initialAmount=100, halfLife=13, elapsed=48, timeUnit="hours")
- query: "Samples of 12, 35 and 80 g have a half-life of 138 days. What is left of each after 365 days, to one decimal?"
  code: |-
    var_1 = RemainingAfterDecay(initialAmount=12, halfLife=138, elapsed=365, timeUnit="days", decimals=1)
    var_2 = RemainingAfterDecay(initialAmount=35, halfLife=138, elapsed=365, timeUnit="days", decimals=1)
    var_3 = RemainingAfterDecay(initialAmount=80, halfLife=138, elapsed=365, timeUnit="days", decimals=1)
- query: "Decay 500 units for 60 minutes with a 20 minute half-life, and 75 units for 4 years with a 2.6 year half-life."
  code: |-
    var_1 = RemainingAfterDecay(initialAmount=500, halfLife=20, elapsed=60, timeUnit="minutes")
    var_2 = RemainingAfterDecay(initialAmount=75, halfLife=2.6, elapsed=4, timeUnit="years")
- query: "How thick must a lead wall be to block 1.2 MeV gamma rays?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "What time does the post office close today?"
  code: "#Unanswerable_Invalid_Query_Error"
