tools:
- name: sim.queue
  description: Simulate a waiting line and report waiting times.
  parameters:
    arrivalRate: {type: number, required: true, description: Arrivals per hour.}
    serviceRate: {type: number, required: true, description: Customers that one server handles per hour.}
    servers: {type: integer, description: The number of servers. Default is 1.}
    capacity: {type: integer, description: The longest allowed line.}
    hours: {type: number, description: The simulated time.}
- name: sim.markov
  description: Compute the state distribution of a Markov chain after some steps.
  parameters:
    matrix: {type: "list[list[number]]", required: true, description: The transition matrix by rows.}
    initial: {type: "list[number]", required: true, description: The starting distribution.}
    steps: {type: integer, required: true, description: The number of steps.}
requests:
- query: Our 3 tellers each serve 14 people an hour and 36 arrive every hour. How long will people wait?
  code: var_1 = sim.queue(arrivalRate=36, serviceRate=14, servers=3)
- query: Simulate 8 hours with room for 12 in line, 2 servers, a service rate of 25 and an arrival rate of 45.
  code: var_1 = sim.queue(arrivalRate=45, serviceRate=25, servers=2, capacity=12, hours=8)
- query: Starting from [1, 0], where is the chain [[0.9, 0.1], [0.4, 0.6]] after 7 steps?
  code: var_1 = sim.markov(matrix=[[0.9, 0.1], [0.4, 0.6]], initial=[1, 0], steps=7)
- query: A call center gets 200 calls per hour and an agent handles 11. Compare 19, 21 and 24 agents.
  code: |-
    var_1 = sim.queue(arrivalRate=200, serviceRate=11, servers=19)
    var_2 = sim.queue(arrivalRate=200, serviceRate=11, servers=21)
    var_3 = sim.queue(arrivalRate=200, serviceRate=11, servers=24)
- query: A car arrives every 10 minutes and a wash takes 6 minutes. Simulate the line.
  code: var_1 = sim.queue(arrivalRate=6, serviceRate=10)
- query: Run the matrix with rows (0.7, 0.3) and (0.2, 0.8) from (0.5, 0.5) for 3 steps and for 30.
  code: |-
    var_1 = sim.markov(matrix=[[0.7, 0.3], [0.2, 0.8]], initial=[0.5, 0.5], steps=3)
    var_2 = sim.markov(matrix=[[0.7, 0.3], [0.2, 0.8]], initial=[0.5, 0.5], steps=30)
- query: Put my name on the waiting list at the clinic.
  code: "#Unanswerable_Invalid_Query_Error"
- query: Take 12 steps from the distribution 0.2, 0.3, 0.5 with transitions [[0.5, 0.5, 0], [0.1, 0.6, 0.3], [0, 0, 1]].
  code: var_1 = sim.markov(matrix=[[0.5, 0.5, 0], [0.1, 0.6, 0.3], [0, 0, 1]], initial=[0.2, 0.3, 0.5], steps=12)
- query: Model the lunch rush, 90 arrivals an hour for 2 hours with 4 cashiers serving 28 each. Then the same for the afternoon, with 35 arrivals an hour for 3.5 hours.
  code: |-
    var_1 = sim.queue(arrivalRate=90, serviceRate=28, servers=4, hours=2)
    var_2 = sim.queue(arrivalRate=35, serviceRate=28, servers=4, hours=3.5)
- query: Simulate an M/M/5 queue with mu = 4.2 and lambda = 18.7 per hour.
  code: var_1 = sim.queue(arrivalRate=18.7, serviceRate=4.2, servers=5)
- query: Does the start matter? Run [[0.95, 0.05], [0.25, 0.75]] for 20 steps from [1, 0] and from [0, 1].
  code: |-
    var_1 = sim.markov(matrix=[[0.95, 0.05], [0.25, 0.75]], initial=[1, 0], steps=20)
    var_2 = sim.markov(matrix=[[0.95, 0.05], [0.25, 0.75]], initial=[0, 1], steps=20)
- query: Only six trucks can wait at our dock. We unload 3 an hour and 2.5 show up. Simulate a full 24 hours.
  code: var_1 = sim.queue(arrivalRate=2.5, serviceRate=3, capacity=6, hours=24)
