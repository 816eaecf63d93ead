tools:
- name: QueueWaitTime
  description: "Calculate the average wait in a queue with random arrivals."
  parameters:
    ArrivalRate: {type: number, required: true, description: "Customers arriving per hour."}
    ServiceRate: {type: number, required: true, description: "Customers that one server handles per hour."}
    Servers: {type: integer, default: 1, description: "Number of servers."}
- name: SystemReliability
  description: "Calculate the chance that a system works."
  parameters:
    Components: {type: "list[number]", required: true, description: "Reliability of each component, from 0 to 1."}
    Redundant: {type: boolean, default: false, description: "True if one working component is enough."}
requests:
- query: "Customers arrive at 22 an hour and the cashier can serve 30. How long is the average wait?"
  code: |-
    var_1 = QueueWaitTime(ArrivalRate=22, ServiceRate=30)
- query: "Four tellers each handle 12 people an hour, and 41 come in per hour. What wait should we expect?"
  code: |-
    var_1 = QueueWaitTime(ArrivalRate=41, ServiceRate=12, Servers=4)
- query: "Calculate the queue wait time for a service rate of 9.5 and an arrival rate of 7.25."
  code: |-
    var_1 = QueueWaitTime(ArrivalRate=7.25, ServiceRate=9.5)
- query: "What is the reliability of a system with components rated 0.98, 0.995 and 0.91?"
  code: |-
    var_1 = SystemReliability(Components=[0.98, 0.995, 0.91])
- query: "We have two redundant generators, each 93% reliable. How likely are we to have power?"
  code: |-
    var_1 = SystemReliability(Components=[0.93, 0.93], Redundant=True)
- query: "Patients arrive at 8 per hour. How long will they wait?"
  code: |-
    var_1 = ask_user(question="What is the service rate per hour?")
    var_2 = QueueWaitTime(ArrivalRate=8, ServiceRate=var_1)
- query: "With 100 arrivals an hour and 18 served per agent, find the wait with 6, 7, 8 and 9 agents."
  code: |-
    var_1 = QueueWaitTime(ArrivalRate=100, ServiceRate=18, Servers=6)
    var_2 = QueueWaitTime(ArrivalRate=100, ServiceRate=18, Servers=7)
    var_3 = QueueWaitTime(ArrivalRate=100, ServiceRate=18, Servers=8)
    var_4 = QueueWaitTime(ArrivalRate=100, ServiceRate=18, Servers=9)
- query: "Evaluate [0.9, 0.85, 0.8] with redundancy and without it."
  code: |-
    var_1 = SystemReliability(Components=[0.9, 0.85, 0.8], Redundant=True)
    var_2 = SystemReliability(Components=[0.9, 0.85, 0.8], Redundant=False)
- query: "Our car wash has two bays that each handle 10 cars an hour. On weekdays 11 cars arrive per hour. On Saturdays it is 18. The shared pump and dryer have reliabilities of 0.97 and 0.94. Give me both waits and the system's reliability."
  code: |-
    var_1 = QueueWaitTime(ArrivalRate=11, ServiceRate=10, Servers=2)
    var_2 = QueueWaitTime(ArrivalRate=18, ServiceRate=10, Servers=2)
    var_3 = SystemReliability(Components=[0.97, 0.94])
- query: "Try arrival rates of 15 and 20 against service rates of 25 and 35."
  code: |-
    var_1 = QueueWaitTime(ArrivalRate=15, ServiceRate=25)
    var_2 = QueueWaitTime(ArrivalRate=15, ServiceRate=35)
    var_3 = QueueWaitTime(ArrivalRate=20, ServiceRate=25)
    var_4 = QueueWaitTime(ArrivalRate=20, ServiceRate=35)
- query: "Compare the reliability of design A, [0.99, 0.96], and design B, [0.999, 0.97, 0.98]."
  code: |-
    var_1 = SystemReliability(Components=[0.99, 0.96])
    var_2 = SystemReliability(Components=[0.999, 0.97, 0.98])
- query: "Put me on the waiting list for a haircut."
  code: "#Unanswerable_Invalid_Query_Error"
