tools:
- name: EscapeVelocity
  description: "Calculate the escape velocity of a celestial body."
  read_only: true
  parameters:
    mass: {type: number, required: true, description: "Mass in kg."}
    radius: {type: number, required: true, description: "Radius in km."}
- name: SolutionPH
  description: "Calculate pH from hydrogen ion concentration."
  read_only: true
  parameters:
    concentration: {type: number, required: true, description: "Concentration in mol/L."}
- name: AnnualGrowthRate
  description: "Calculate the compound annual growth rate."
  read_only: true
  parameters:
    startValue: {type: number, required: true, description: "Beginning value."}
    endValue: {type: number, required: true, description: "Ending value."}
    years: {type: number, required: true, description: "Number of years."}
- name: NthFibonacci
  description: "Return a Fibonacci number."
  read_only: true
  parameters:
    n: {type: integer, required: true, description: "Position in the sequence."}
    fullSequence: {type: boolean, default: false, description: "Return all terms up to that position."}
requests:
- query: "How fast must a probe go to leave a planet of mass 6.42e23 kg and radius 3,390 km?"
  code: |-
    var_1 = EscapeVelocity(mass=6.42e23, radius=3390)
- query: "What is the pH when the hydrogen ion concentration is 0.00038 M?"
  code: |-
    var_1 = SolutionPH(concentration=0.00038)
- query: "Revenue went from $2.1 million to $5.6 million in seven years. What is the CAGR?"
  code: |-
    var_1 = AnnualGrowthRate(startValue=2100000, endValue=5600000, years=7)
- query: "Tell me the 47th Fibonacci number."
  code: |-
    var_1 = NthFibonacci(n=47)
- query: "List the first eighteen Fibonacci numbers."
  code: |-
    var_1 = NthFibonacci(n=18, fullSequence=True)
- query: "My house is worth $410,000, and I paid $265,000 nine years ago. How much has it appreciated per year?"
  code: |-
    var_1 = AnnualGrowthRate(startValue=265000, endValue=410000, years=9)
- query: "Find the pH for H+ concentrations of 2.5e-3, 7.1e-6 and 4e-9 mol/L."
  code: |-
    var_1 = SolutionPH(concentration=2.5e-3)
    var_2 = SolutionPH(concentration=7.1e-6)
    var_3 = SolutionPH(concentration=4e-9)
- query: "Get the 30th Fibonacci number and the annual growth rate from 800 to 1,950 over 4 years."
  code: |-
    var_1 = NthFibonacci(n=30)
    var_2 = AnnualGrowthRate(startValue=800, endValue=1950, years=4)
- query: "I am writing an answer key for a science bowl. Question one asks for the escape velocity of a moon with mass 1.35e23 kg and radius 2,575 km. Question two is the pH of a solution with 0.02 mol/L of hydrogen ions. Question three is the 22nd Fibonacci number. The tiebreaker is the yearly growth rate of a town that went from 9,000 to 14,000 people in 12 years."
  code: |-
    var_1 = EscapeVelocity(mass=1.35e23, radius=2575)
    var_2 = SolutionPH(concentration=0.02)
    var_3 = NthFibonacci(n=22)
    var_4 = AnnualGrowthRate(startValue=9000, endValue=14000, years=12)
- query: "What annual rate doubles 5,000 to 10,000 in 6 years, in 9 years and in 15 years?"
  code: |-
    var_1 = AnnualGrowthRate(startValue=5000, endValue=10000, years=6)
    var_2 = AnnualGrowthRate(startValue=5000, endValue=10000, years=9)
    var_3 = AnnualGrowthRate(startValue=5000, endValue=10000, years=15)
- query: "Calculate escape velocities for masses of 9.4e20 and 1.3e22 kg with radii of 470 and 1,188 km, respectively."
  code: |-
    var_1 = EscapeVelocity(mass=9.4e20, radius=470)
    var_2 = EscapeVelocity(mass=1.3e22, radius=1188)
- query: "When is the next total lunar eclipse?"
  code: "#Unanswerable_Invalid_Query_Error"
