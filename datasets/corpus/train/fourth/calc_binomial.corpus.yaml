tools:
- name: stats.binomial_probability
  description: "Calculate the probability of a number of successes in independent trials."
  parameters:
    trials: {type: integer, required: true, description: "Number of trials."}
    successes: {type: integer, required: true, description: "Number of successes."}
    p: {type: number, required: true, description: "Probability of success per trial, from 0 to 1."}
    cumulative: {type: boolean, default: false, description: "If true, return the probability of at most that many successes."}
requests:
- query: "What are the odds of getting 9 heads in 14 flips of a fair coin?"
  code: |-
    var_1 = stats.binomial_probability(trials=14, successes=9, p=0.5)
- query: "A player makes 78% of her free throws. How likely is she to sink 10 of her next 12?"
  code: |-
    var_1 = stats.binomial_probability(trials=12, successes=10, p=0.78)
- query: "Find the probability of at most 3 defective bulbs in a box of 80 when the defect rate is 2.5%."
  code: |-
    var_1 = stats.binomial_probability(trials=80, successes=3, p=0.025, cumulative=True)
- query: "Calculate the binomial probability for n = 33, k = 7 and p = 0.1875."
  code: |-
    var_1 = stats.binomial_probability(trials=33, successes=7, p=0.1875)
- query: "If I guess on twenty questions with four choices each, what is the chance that I get eight right?"
  code: |-
    var_1 = stats.binomial_probability(trials=20, successes=8, p=0.25)
- query: "With p = 0.4 and 16 trials, compute the probabilities of 4, 5, 6 and 7 successes."
  code: |-
    var_1 = stats.binomial_probability(trials=16, successes=4, p=0.4)
    var_2 = stats.binomial_probability(trials=16, successes=5, p=0.4)
    var_3 = stats.binomial_probability(trials=16, successes=6, p=0.4)
    var_4 = stats.binomial_probability(trials=16, successes=7, p=0.4)
- query: "For 25 trials at p = 0.3, I would like both the chance of 6 successes and the chance of 6 or fewer."
  code: |-
    var_1 = stats.binomial_probability(trials=25, successes=6, p=0.3)
    var_2 = stats.binomial_probability(trials=25, successes=6, p=0.3, cumulative=True)
- query: "Marcus sells insurance by phone. Each call has a 12% chance of ending in a sale. He plans 30 calls on Monday and 45 on Tuesday. What is the probability of 5 sales on each of those days?"
  code: |-
    var_1 = stats.binomial_probability(trials=30, successes=5, p=0.12)
    var_2 = stats.binomial_probability(trials=45, successes=5, p=0.12)
- query: "Find the chance of 2 successes in 10 and in 18 trials, for success rates of 0.15 and 0.35."
  code: |-
    var_1 = stats.binomial_probability(trials=10, successes=2, p=0.15)
    var_2 = stats.binomial_probability(trials=10, successes=2, p=0.35)
    var_3 = stats.binomial_probability(trials=18, successes=2, p=0.15)
    var_4 = stats.binomial_probability(trials=18, successes=2, p=0.35)
- query: "How likely are 3, 8 and 11 heads in 5, 15 and 24 fair coin tosses, respectively?"
  code: |-
    var_1 = stats.binomial_probability(trials=5, successes=3, p=0.5)
    var_2 = stats.binomial_probability(trials=15, successes=8, p=0.5)
    var_3 = stats.binomial_probability(trials=24, successes=11, p=0.5)
- query: "Fit a regression line to the points (1, 4), (2, 7) and (5, 13)."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Translate \"good luck\" into Portuguese."
  code: "#Unanswerable_Invalid_Query_Error"
