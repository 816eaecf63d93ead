tools:
- name: probability.binomial
  description: The probability of a number of successes in repeated independent trials with the same chance of success.
  parameters:
    k: {type: integer, required: true, description: "The number of successes."}
    n: {type: integer, required: true, description: "The number of trials."}
    p: {type: number, description: "The chance of success in one trial, between 0 and 1. Defaults to 0.5."}
    tail: {enum: [eq, le, ge], default: eq, description: "Use eq for exactly k, le for k or fewer, and ge for k or more."}
requests:
- query: "Seeds sprout 85% of the time. If I sow 12, what's the chance that at least 10 come up?"
  code: var_1 = probability.binomial(k=10, n=12, p=0.85, tail="ge")
- query: "A factory that employs 140 people makes fuses, of which 2% are faulty. An inspector draws a box of 50. Find the probability that she finds (i) none faulty, (ii) at most two, (iii) five or more."
  code: |-
    var_1 = probability.binomial(k=0, n=50, p=0.02)
    var_2 = probability.binomial(k=2, n=50, p=0.02, tail="le")
    var_3 = probability.binomial(k=5, n=50, p=0.02, tail="ge")
- query: "Calls arrive at 4 an hour on average. Probability of 7 in the next hour?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "9 tails in 14 coin tosses, how likely"
  code: var_1 = probability.binomial(k=9, n=14)
- query: "Keisha sinks 78% of her free throws and Dan 55%. For each, the chance of making all 6 out of 6?"
  code: |-
    var_1 = probability.binomial(k=6, n=6, p=0.78)
    var_2 = probability.binomial(k=6, n=6, p=0.55)
- query: "Expand (x + 2)^6 using the binomial theorem."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'll guess every one of 20 questions, four choices each. Odds of getting no more than 3 right?"
  code: var_1 = probability.binomial(k=3, n=20, p=0.25, tail="le")
- query: "The rare sword drops with probability 0.04. Chance of one or more in 10 runs, 25 runs, 50 runs and 100 runs?"
  code: |-
    var_1 = probability.binomial(k=1, n=10, p=0.04, tail="ge")
    var_2 = probability.binomial(k=1, n=25, p=0.04, tail="ge")
    var_3 = probability.binomial(k=1, n=50, p=0.04, tail="ge")
    var_4 = probability.binomial(k=1, n=100, p=0.04, tail="ge")
- query: "X ~ B(16, 0.3). P(X = 4) and P(X ≤ 4)."
  code: |-
    var_1 = probability.binomial(k=4, n=16, p=0.3)
    var_2 = probability.binomial(k=4, n=16, p=0.3, tail="le")
- query: "Give a 95% confidence interval for 42 successes in 60 trials."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We sold 104 tickets and nine in ten passengers turn up. How probable is it that 101 or more do?"
  code: var_1 = probability.binomial(k=101, n=104, p=0.9, tail="ge")
- query: "Is 3 heads in 6 flips likelier than 30 in 60?"
  code: |-
    var_1 = probability.binomial(k=3, n=6)
    var_2 = probability.binomial(k=30, n=60)
