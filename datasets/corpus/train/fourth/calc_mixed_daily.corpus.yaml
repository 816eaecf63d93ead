tools:
- name: poisson_probability
  description: "Find the probability of a number of random events in an interval."
  parameters:
    average: {type: number, required: true, description: "Expected events per interval."}
    count: {type: integer, required: true, description: "Number of events."}
- name: trip_fuel_cost
  description: "Calculate the fuel cost of a drive."
  parameters:
    miles: {type: number, required: true, description: "One-way distance."}
    mpg: {type: number, required: true, description: "Fuel economy."}
    gas_price: {type: number, required: true, description: "Dollars per gallon."}
    round_trip: {type: boolean, default: false, description: "Include the return drive."}
- name: prime_factors
  description: "Break an integer into primes."
  parameters:
    number: {type: integer, required: true, description: "The integer."}
requests:
- query: "Our help desk averages 6.5 calls an hour. What is the chance of getting 10 in an hour?"
  code: |-
    var_1 = poisson_probability(average=6.5, count=10)
- query: "How likely is a day with no accidents if there are usually 1.8?"
  code: |-
    var_1 = poisson_probability(average=1.8, count=0)
- query: "What will gas cost for 340 miles at 29 mpg and $3.45 a gallon?"
  code: |-
    var_1 = trip_fuel_cost(miles=340, mpg=29, gas_price=3.45)
- query: "Gas is $4.09, my van gets 19 mpg, and the lake is 85 miles away. How much will it cost to go there and back?"
  code: |-
    var_1 = trip_fuel_cost(miles=85, mpg=19, gas_price=4.09, round_trip=True)
- query: "Find the prime factorization of 7,390,812."
  code: |-
    var_1 = prime_factors(number=7390812)
- query: "Which primes multiply to give 60491?"
  code: |-
    var_1 = prime_factors(number=60491)
- query: "Factor 360, 1001, 4096 and 9797 into primes."
  code: |-
    var_1 = prime_factors(number=360)
    var_2 = prime_factors(number=1001)
    var_3 = prime_factors(number=4096)
    var_4 = prime_factors(number=9797)
- query: "With a mean of 2.7 goals per game, find the probabilities of 1, 2 and 5 goals."
  code: |-
    var_1 = poisson_probability(average=2.7, count=1)
    var_2 = poisson_probability(average=2.7, count=2)
    var_3 = poisson_probability(average=2.7, count=5)
- query: "We are driving 210 miles to watch a meteor shower and then driving back. Our car gets 33 mpg, and gas is $3.20. The forecast is an average of 15 meteors an hour. What will the fuel cost, and how likely are we to see 20 in an hour?"
  code: |-
    var_1 = trip_fuel_cost(miles=210, mpg=33, gas_price=3.20, round_trip=True)
    var_2 = poisson_probability(average=15, count=20)
- query: "At $3.75 a gallon, price drives of 150 and 600 miles in cars that get 24 and 48 mpg."
  code: |-
    var_1 = trip_fuel_cost(miles=150, mpg=24, gas_price=3.75)
    var_2 = trip_fuel_cost(miles=150, mpg=48, gas_price=3.75)
    var_3 = trip_fuel_cost(miles=600, mpg=24, gas_price=3.75)
    var_4 = trip_fuel_cost(miles=600, mpg=48, gas_price=3.75)
- query: "Give me the prime factors of 2,618 and the Poisson probability of 3 events when 4.2 are expected."
  code: |-
    var_1 = prime_factors(number=2618)
    var_2 = poisson_probability(average=4.2, count=3)
- query: "Give me driving directions to the nearest gas station."
  code: "#Unanswerable_Invalid_Query_Error"
