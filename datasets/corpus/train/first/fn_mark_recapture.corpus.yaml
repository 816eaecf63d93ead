tools:
- name: estimate_population_recapture
  description: Estimate the size of an animal population from a mark and recapture survey.
  parameters:
    marked: {type: integer, required: true, description: "The number of animals tagged on the first visit."}
    caught: {type: integer, required: true, description: "The total number of animals caught on the second visit."}
    recaptured: {type: integer, required: true, description: "How many animals in the second catch carried a tag."}
    estimator: {enum: [petersen, chapman], description: "The formula to use. Defaults to petersen."}
    confidence: {type: number, description: "The level of a confidence interval between 0 and 1, if one is wanted."}
requests:
- query: "Of 85 trout netted today, 17 had the clips we put on 120 fish in April. How many trout live in the lake?"
  code: var_1 = estimate_population_recapture(marked=120, caught=85, recaptured=17)
- query: "Class 9 painted dots on 60 snails in the hedge and another 60 by the pond. A week later, after 2 days of rain, they gathered 48 in the hedge, 12 with dots, and 71 at the pond, where only 5 had dots. Estimate both populations."
  code: |-
    var_1 = estimate_population_recapture(marked=60, caught=48, recaptured=12)
    var_2 = estimate_population_recapture(marked=60, caught=71, recaptured=5)
- query: "A herd of 340 deer grows 8% a year. How many in 6 years?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "M=25, C=19, R=3, both Petersen and Chapman please"
  code: |-
    var_1 = estimate_population_recapture(marked=25, caught=19, recaptured=3, estimator="petersen")
    var_2 = estimate_population_recapture(marked=25, caught=19, recaptured=3, estimator="chapman")
- query: "We ringed 200 starlings, later trapped 150 and found 30 ringed. Flock size with a 95% interval?"
  code: var_1 = estimate_population_recapture(marked=200, caught=150, recaptured=30, confidence=0.95)
- query: "What's the most humane way to tag a newt?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My notebook got wet and I can't tell whether we had 7 or 9 tagged voles among the 40 trapped. We'd tagged 55. Estimate it both ways."
  code: |-
    var_1 = estimate_population_recapture(marked=55, caught=40, recaptured=7)
    var_2 = estimate_population_recapture(marked=55, caught=40, recaptured=9)
- query: "Second catch was 10 marked crabs plus 30 unmarked. 64 were marked originally. Use Chapman."
  code: var_1 = estimate_population_recapture(marked=64, caught=40, recaptured=10, estimator="chapman")
- query: "Moths: 310 marked, 280 caught, 44 recaptures. I need the estimate at 90% and 99% confidence."
  code: |-
    var_1 = estimate_population_recapture(marked=310, caught=280, recaptured=44, confidence=0.9)
    var_2 = estimate_population_recapture(marked=310, caught=280, recaptured=44, confidence=0.99)
- query: "We counted 14 robins, 22 wrens and 9 tits. What's the Simpson diversity?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "a dozen turtles notched, next time we got 20 and 4 were notched, total turtles?"
  code: var_1 = estimate_population_recapture(marked=12, caught=20, recaptured=4)
- query: "Chapman estimates for the bat roost by year. 2021: 90 banded, 75 caught, 15 with bands. 2022: 110, 82, 21. 2023: 70, 66, 18."
  code: |-
    var_1 = estimate_population_recapture(marked=90, caught=75, recaptured=15, estimator="chapman")
    var_2 = estimate_population_recapture(marked=110, caught=82, recaptured=21, estimator="chapman")
    var_3 = estimate_population_recapture(marked=70, caught=66, recaptured=18, estimator="chapman")
