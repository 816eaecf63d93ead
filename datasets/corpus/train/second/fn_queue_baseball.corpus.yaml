tools:
- name: ops.queue_wait
  description: Average waiting time in a queue with random arrivals.
  parameters:
    arrivals_per_hour: {type: integer, required: true, description: "How many customers come in an hour."}
    service_minutes: {type: number, required: true, description: "The mean time to serve one customer."}
    servers: {type: integer, description: "The number of counters open. One by default."}
- name: baseball.era
  description: A pitcher's earned run average.
  parameters:
    earned_runs: {type: integer, required: true, description: "The earned runs allowed."}
    innings: {type: number, required: true, description: "The innings pitched."}
    game_length: {type: integer, default: 9, description: "The innings in a regulation game."}
requests:
- query: "She gave up 14 earned in 63 innings, and softball games are seven. ERA?"
  code: var_1 = baseball.era(earned_runs=14, innings=63.0, game_length=7)
- query: "At lunchtime our pharmacy, which has 6 staff, sees 40 people an hour, and each takes about 4 minutes. Head office thinks three counters are enough, I want four, and the union says five. What's the wait under each plan?"
  code: |-
    var_1 = ops.queue_wait(arrivals_per_hour=40, service_minutes=4.0, servers=3)
    var_2 = ops.queue_wait(arrivals_per_hour=40, service_minutes=4.0, servers=4)
    var_3 = ops.queue_wait(arrivals_per_hour=40, service_minutes=4.0, servers=5)
- query: "He has 52 hits in 180 at-bats. What's he batting?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A customer every two minutes, 90 seconds per coffee. How long do they stand in line?"
  code: var_1 = ops.queue_wait(arrivals_per_hour=30, service_minutes=1.5)
- query: "Ortega threw 88 innings for 31 earned runs, Tanaka 102 for 44. Who has the better average?"
  code: |-
    var_1 = baseball.era(earned_runs=31, innings=88.0)
    var_2 = baseball.era(earned_runs=44, innings=102.0)
- query: "How long is the security line at the airport right now?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I queued forever for a hot dog: 2 windows, 100 fans an hour, a minute each. What should the wait be? Meanwhile our starter allowed 6 earned in 4 innings, so what's his ERA tonight?"
  code: |-
    var_1 = ops.queue_wait(arrivals_per_hour=100, service_minutes=1.0, servers=2)
    var_2 = baseball.era(earned_runs=6, innings=4.0)
- query: "45 IP, 20 runs of which 17 earned, era"
  code: var_1 = baseball.era(earned_runs=17, innings=45.0)
- query: "The helpline has 8 agents and 18 calls an hour. Hold time with 22 minute calls, and if training gets that down to 16?"
  code: |-
    var_1 = ops.queue_wait(arrivals_per_hour=18, service_minutes=22.0, servers=8)
    var_2 = ops.queue_wait(arrivals_per_hour=18, service_minutes=16.0, servers=8)
- query: "Who won the 1986 World Series?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Six lorries an hour reach a port with two cranes, and unloading takes a quarter of an hour. Find the mean delay."
  code: var_1 = ops.queue_wait(arrivals_per_hour=6, service_minutes=15.0, servers=2)
- query: "Little league plays six innings. My boy pitched 24 in each season, allowing 19 earned last year and 9 this year. Both ERAs please."
  code: |-
    var_1 = baseball.era(earned_runs=19, innings=24.0, game_length=6)
    var_2 = baseball.era(earned_runs=9, innings=24.0, game_length=6)
