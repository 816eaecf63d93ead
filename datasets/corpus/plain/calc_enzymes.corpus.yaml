tools:
- name: michaelisMentenRate
  description: "Calculate the rate of an enzyme reaction."
  parameters:
    vmax: {type: number, required: true, description: "Maximum rate."}
    km: {type: number, required: true, description: "Michaelis constant in mM."}
    substrate: {type: number, required: true, description: "Substrate concentration in mM."}
- name: doublingTime
  description: "Calculate the doubling time of a cell culture."
  parameters:
    initialCount: {type: number, required: true, description: "Cells at the start."}
    finalCount: {type: number, required: true, description: "Cells at the end."}
    duration: {type: number, required: true, description: "Elapsed time."}
    unit: {type: string, enum: ["minutes", "hours", "days"], default: "hours", description: "Unit of the duration."}
requests:
- query: "Find the reaction rate for Vmax 85, Km 2.4 mM and 6 mM substrate."
  code: |-
    var_1 = michaelisMentenRate(vmax=85, km=2.4, substrate=6)
- query: "At 0.35 mM glucose, how fast does an enzyme with a Km of 0.15 mM and a top rate of 120 work?"
  code: |-
    var_1 = michaelisMentenRate(vmax=120, km=0.15, substrate=0.35)
- query: "My culture went from 40,000 to 310,000 cells in 3 days. What is the doubling time?"
  code: |-
    var_1 = doublingTime(initialCount=40000, finalCount=310000, duration=3, unit="days")
- query: "How quickly is E. coli dividing if 2e5 cells became 6.4e6 in 110 minutes?"
  code: |-
    var_1 = doublingTime(initialCount=2e5, finalCount=6.4e6, duration=110, unit="minutes")
- query: "Calculate the doubling time with initial count 750, final count 9,200 and duration 14."
  code: |-
    var_1 = doublingTime(initialCount=750, finalCount=9200, duration=14)
- query: "With Km = 5 mM and Vmax = 42, what is the velocity at 500 micromolar substrate?"
  code: |-
    var_1 = michaelisMentenRate(vmax=42, km=5, substrate=0.5)
- query: "Using Vmax 60 and Km 3, calculate rates at 1, 2, 5, 10 and 50 mM."
  code: |-
    var_1 = michaelisMentenRate(vmax=60, km=3, substrate=1)
    var_2 = michaelisMentenRate(vmax=60, km=3, substrate=2)
    var_3 = michaelisMentenRate(vmax=60, km=3, substrate=5)
    var_4 = michaelisMentenRate(vmax=60, km=3, substrate=10)
    var_5 = michaelisMentenRate(vmax=60, km=3, substrate=50)
- query: "I seeded two flasks with 50,000 cells each. One received the drug and the other did not. After 48 hours the treated flask had 95,000 cells and the control had 260,000. What is the doubling time in each?"
  code: |-
    var_1 = doublingTime(initialCount=50000, finalCount=95000, duration=48, unit="hours")
    var_2 = doublingTime(initialCount=50000, finalCount=260000, duration=48, unit="hours")
- query: "The wild type and mutant have Vmax values of 200 and 140 and Km values of 0.8 and 4.5, respectively. Compare their rates at 2 mM."
  code: |-
    var_1 = michaelisMentenRate(vmax=200, km=0.8, substrate=2)
    var_2 = michaelisMentenRate(vmax=140, km=4.5, substrate=2)
- query: "Get the doubling time for 1,000 to 18,000 cells in 9 hours, plus the enzyme rate for Vmax 33, Km 1.1 and substrate 7."
  code: |-
    var_1 = doublingTime(initialCount=1000, finalCount=18000, duration=9, unit="hours")
    var_2 = michaelisMentenRate(vmax=33, km=1.1, substrate=7)
- query: "For a Vmax of 10, run Km values of 0.5 and 2 against substrate levels of 1 and 8."
  code: |-
    var_1 = michaelisMentenRate(vmax=10, km=0.5, substrate=1)
    var_2 = michaelisMentenRate(vmax=10, km=0.5, substrate=8)
    var_3 = michaelisMentenRate(vmax=10, km=2, substrate=1)
    var_4 = michaelisMentenRate(vmax=10, km=2, substrate=8)
- query: "Predict the 3D structure of the protein MKTAYIAKQR."
  code: "#Unanswerable_Invalid_Query_Error"
