tools:
- name: ops.queue_wait
  description: Estimate the mean time that customers wait in a queue with random arrivals.
  parameters:
    arrivals_per_hour: {type: number, required: true, description: The mean number of customers who arrive in an hour.}
    service_minutes: {type: number, required: true, description: The mean time that serving one customer takes in minutes.}
    servers: {type: integer, default: 1, description: The number of counters that are open.}
    capacity: {type: integer, description: The largest number of people that the waiting area holds.}
    fixed_service: {type: boolean, description: Whether every service takes exactly the same time.}
requests:
- query: "A car wash gets 9 cars an hour and its cycle is always exactly 5 minutes. The forecourt holds 6 waiting cars. Mean wait?"
  code: var_1 = ops.queue_wait(arrivals_per_hour=9.0, service_minutes=5.0, capacity=6, fixed_service=True)
- query: "Our post office sees 48 people an hour at lunchtime, each taking about 3.5 minutes. Head office says that 3 clerks are plenty and the union wants 5. How long would people stand in line with 3, 4 and 5?"
  code: |-
    var_1 = ops.queue_wait(arrivals_per_hour=48.0, service_minutes=3.5, servers=3)
    var_2 = ops.queue_wait(arrivals_per_hour=48.0, service_minutes=3.5, servers=4)
    var_3 = ops.queue_wait(arrivals_per_hour=48.0, service_minutes=3.5, servers=5)
- query: "With 30 customers an hour, 4 minutes each and 3 tills, what will my wage bill be?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The pharmacy has two windows and needs 4 minutes a prescription. Morning, noon and evening bring 14, 26 and 19 customers an hour. What's the delay in each period?"
  code: |-
    var_1 = ops.queue_wait(arrivals_per_hour=14.0, service_minutes=4.0, servers=2)
    var_2 = ops.queue_wait(arrivals_per_hour=26.0, service_minutes=4.0, servers=2)
    var_3 = ops.queue_wait(arrivals_per_hour=19.0, service_minutes=4.0, servers=2)
- query: "one caller every 2 min, calls last 90 s, time on hold?"
  code: var_1 = ops.queue_wait(arrivals_per_hour=30.0, service_minutes=1.5)
- query: Which vitamins are in kale?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We could swap the barista, who averages 2 minutes but varies a lot, for a machine that takes 2.2 minutes every single time. With 22 orders an hour, what's the wait under each?"
  code: |-
    var_1 = ops.queue_wait(arrivals_per_hour=22.0, service_minutes=2.0, fixed_service=False)
    var_2 = ops.queue_wait(arrivals_per_hour=22.0, service_minutes=2.2, fixed_service=True)
- query: "120 passengers an hour at 6 passport desks. How long is the wait?"
  code: |-
    var_1 = ask_user(question="What is the service time in minutes?")
    var_2 = ops.queue_wait(arrivals_per_hour=120.0, service_minutes=var_1, servers=6)
- query: "Clinics A and B take in 5 and 11 patients hourly and have 2 and 4 doctors respectively. A visit lasts a quarter of an hour at both. B's waiting room seats only 10. Compare the waits."
  code: |-
    var_1 = ops.queue_wait(arrivals_per_hour=5.0, service_minutes=15.0, servers=2)
    var_2 = ops.queue_wait(arrivals_per_hour=11.0, service_minutes=15.0, servers=4, capacity=10)
- query: "We had 40, 44 and 51 arrivals an hour in the last three years. How many will we have next year?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Ships reach a port with 3 berths at a rate of 0.4 per hour, and unloading averages 6 hours. How long do they lie at anchor?"
  code: var_1 = ops.queue_wait(arrivals_per_hour=0.4, service_minutes=360.0, servers=3)
- query: "For the festival gate, try 200 and 350 visitors an hour against both 4 and 7 turnstiles, with a bag check of one minute."
  code: |-
    var_1 = ops.queue_wait(arrivals_per_hour=200.0, service_minutes=1.0, servers=4)
    var_2 = ops.queue_wait(arrivals_per_hour=200.0, service_minutes=1.0, servers=7)
    var_3 = ops.queue_wait(arrivals_per_hour=350.0, service_minutes=1.0, servers=4)
    var_4 = ops.queue_wait(arrivals_per_hour=350.0, service_minutes=1.0, servers=7)
