tools:
- name: population.logisticGrowth
  description: "Project a population that grows toward a carrying capacity."
  parameters:
    initial: {type: integer, required: true, description: "Starting population."}
    rate: {type: number, required: true, description: "Intrinsic growth rate per year as a decimal."}
    capacity: {type: integer, required: true, description: "Carrying capacity."}
    years: {type: integer, default: 10, description: "Years to project."}
    harvest: {type: integer, description: "Individuals removed each year."}
requests:
- query: "Project a deer herd of 140 with a growth rate of 0.28 and a carrying capacity of 900."
  code: |-
    var_1 = population.logisticGrowth(initial=140, rate=0.28, capacity=900)
- query: "An island can support 5,000 rabbits. If 60 arrive and grow at 85% a year, how many will there be in 7 years?"
  code: |-
    var_1 = population.logisticGrowth(initial=60, rate=0.85, capacity=5000, years=7)
- query: "Anglers take 300 bass a year from a lake that holds 2,200 and could hold 6,000. Model the stock with r = 0.35."
  code: |-
    var_1 = population.logisticGrowth(initial=2200, rate=0.35, capacity=6000, harvest=300)
- query: "Run a logistic growth model with K = 18500, r = 0.062 and N0 = 4100 over two decades."
  code: |-
    var_1 = population.logisticGrowth(initial=4100, rate=0.062, capacity=18500, years=20)
- query: "How large will a colony of 75 seals become if it grows by 12% annually and the bay's limit is 1,100?"
  code: |-
    var_1 = population.logisticGrowth(initial=75, rate=0.12, capacity=1100)
- query: "For 30 wolves with a rate of 0.2 and a capacity of 250, give me the population after 5, 15 and 40 years."
  code: |-
    var_1 = population.logisticGrowth(initial=30, rate=0.2, capacity=250, years=5)
    var_2 = population.logisticGrowth(initial=30, rate=0.2, capacity=250, years=15)
    var_3 = population.logisticGrowth(initial=30, rate=0.2, capacity=250, years=40)
- query: "A reserve is reintroducing two species. It will release 24 bison, which grow at 15% a year and have room for 400. It will also release 50 pronghorn, which grow at 22% and have room for 700. What will each population be in 12 years?"
  code: |-
    var_1 = population.logisticGrowth(initial=24, rate=0.15, capacity=400, years=12)
    var_2 = population.logisticGrowth(initial=50, rate=0.22, capacity=700, years=12)
- query: "Starting at 500, model every combination of rates 0.1 and 0.3 with capacities 2,000 and 8,000."
  code: |-
    var_1 = population.logisticGrowth(initial=500, rate=0.1, capacity=2000)
    var_2 = population.logisticGrowth(initial=500, rate=0.1, capacity=8000)
    var_3 = population.logisticGrowth(initial=500, rate=0.3, capacity=2000)
    var_4 = population.logisticGrowth(initial=500, rate=0.3, capacity=8000)
- query: "Compare yearly harvests of 40 and 120 on 1,000 turkeys over 8 years, with r = 0.4 and K = 1,600."
  code: |-
    var_1 = population.logisticGrowth(initial=1000, rate=0.4, capacity=1600, years=8, harvest=40)
    var_2 = population.logisticGrowth(initial=1000, rate=0.4, capacity=1600, years=8, harvest=120)
- query: "Ponds with 80 and 210 frogs have capacities of 600 and 950, respectively. Project both at a rate of 0.5."
  code: |-
    var_1 = population.logisticGrowth(initial=80, rate=0.5, capacity=600)
    var_2 = population.logisticGrowth(initial=210, rate=0.5, capacity=950)
- query: "Is the snow leopard listed as endangered?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Compress the reports folder into a zip file."
  code: "#Unanswerable_Invalid_Query_Error"
