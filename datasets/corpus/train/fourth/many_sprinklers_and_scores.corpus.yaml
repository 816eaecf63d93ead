tools:
- name: run_sprinkler
  description: "Water one zone of the yard."
  parameters:
    zone: {type: integer, required: true, description: "The zone number."}
    minutes: {type: integer, required: true, description: "How long to water."}
- name: match_result
  description: "Get the result of the latest match between two teams."
  read_only: true
  parameters:
    home_team: {type: string, required: true, description: "The home side."}
    away_team: {type: string, required: true, description: "The visiting side."}
    include_scorers: {type: boolean, description: "Also list who scored."}
- name: lcm
  description: "Find the least common multiple of some integers."
  read_only: true
  parameters:
    numbers: {type: "list[integer]", required: true, description: "Two or more integers."}
requests:
- query: "It has not rained in 12 days and the lawn is turning brown. Run zones 1 through 4 for 20 minutes each. Zone 6 is the vegetable bed, so give it half as long."
  code: |-
    var_1 = run_sprinkler(zone=1, minutes=20)
    var_2 = run_sprinkler(zone=2, minutes=20)
    var_3 = run_sprinkler(zone=3, minutes=20)
    var_4 = run_sprinkler(zone=4, minutes=20)
    var_5 = run_sprinkler(zone=6, minutes=10)
- query: "I missed all the soccer this weekend. Liverpool hosted Everton, and Chelsea hosted Fulham. Get me both results with the scorers."
  code: |-
    var_1 = match_result(home_team="Liverpool", away_team="Everton", include_scorers=True)
    var_2 = match_result(home_team="Chelsea", away_team="Fulham", include_scorers=True)
- query: "I water one bed every 4 days, another every 6 and a third every 9. Find the least common multiple so I know when they line up. For today, just run zone 2 for 15 minutes."
  code: |-
    var_1 = lcm(numbers=[4, 6, 9])
    var_2 = run_sprinkler(zone=2, minutes=15)
- query: "Inter and Porto played a two-legged tie. Look up the match at Inter and then the return match at Porto. Tell me who went through."
  code: |-
    var_1 = match_result(home_team="Inter", away_team="Porto")
    var_2 = match_result(home_team="Porto", away_team="Inter")
- query: "I am adding fractions and need common denominators. The first problem has 8 and 12, the second has 5, 6 and 15, and the third has 14 and 21. Find the least common multiple for each problem."
  code: |-
    var_1 = lcm(numbers=[8, 12])
    var_2 = lcm(numbers=[5, 6, 15])
    var_3 = lcm(numbers=[14, 21])
- query: "I am finally sitting down for the evening. Turn on zone 5 for half an hour. Tell me how Ajax did at home against Feyenoord. And my daughter wants the least common multiple of 18 and 24."
  code: |-
    var_1 = run_sprinkler(zone=5, minutes=30)
    var_2 = match_result(home_team="Ajax", away_team="Feyenoord")
    var_3 = lcm(numbers=[18, 24])
- query: "The landscaper left instructions for the new sod. Zones 3, 7 and 8 need 12, 25 and 18 minutes respectively. Please start them."
  code: |-
    var_1 = run_sprinkler(zone=3, minutes=12)
    var_2 = run_sprinkler(zone=7, minutes=25)
    var_3 = run_sprinkler(zone=8, minutes=18)
- query: "I am writing about Celtic's recent home form. Their visitors were Aberdeen, Hearts and Rangers. Fetch each result, with scorers only for the Rangers game."
  code: |-
    var_1 = match_result(home_team="Celtic", away_team="Aberdeen")
    var_2 = match_result(home_team="Celtic", away_team="Hearts")
    var_3 = match_result(home_team="Celtic", away_team="Rangers", include_scorers=True)
- query: "Hot dogs come in packs of 10 and buns in packs of 8, so what is the least common multiple? Work it out again including plates, which come in 25s. The cookout is tomorrow, so water zones 1 and 9 for 10 minutes now."
  code: |-
    var_1 = lcm(numbers=[10, 8])
    var_2 = lcm(numbers=[10, 8, 25])
    var_3 = run_sprinkler(zone=1, minutes=10)
    var_4 = run_sprinkler(zone=9, minutes=10)
- query: "I replaced a broken head in zone 4 this morning. The other 7 zones are fine. Run that one for 2 minutes so I can look for leaks."
  code: |-
    var_1 = run_sprinkler(zone=4, minutes=2)
- query: "Three lighthouses flash every 12, 20 and 45 seconds. They have just flashed together. How many seconds until that happens again?"
  code: |-
    var_1 = lcm(numbers=[12, 20, 45])
- query: "Sevilla are playing at Valencia on Sunday. I have a good feeling about the visitors. Put $20 on them to win."
  code: "#Unanswerable_Invalid_Query_Error"
