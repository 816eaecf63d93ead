tools:
- name: ecology.diversity_index
  description: "Calculate the species diversity of a community."
  parameters:
    counts: {type: "list[integer]", required: true, description: "Number of individuals of each species."}
    index: {type: string, enum: ["shannon", "simpson"], default: "shannon", description: "Index to use."}
- name: ecology.mark_recapture
  description: "Estimate population size from a mark-recapture survey."
  parameters:
    marked: {type: integer, required: true, description: "Animals marked on the first visit."}
    caught: {type: integer, required: true, description: "Animals caught on the second visit."}
    recaptured: {type: integer, required: true, description: "Marked animals in the second catch."}
    chapman: {type: boolean, default: false, description: "Apply the Chapman correction."}
requests:
- query: "How diverse is a meadow with species counts of 44, 17, 9, 9 and 2?"
  code: |-
    var_1 = ecology.diversity_index(counts=[44, 17, 9, 9, 2])
- query: "We counted 31 oaks, 12 maples and 58 pines. Calculate Simpson's index."
  code: |-
    var_1 = ecology.diversity_index(counts=[31, 12, 58], index="simpson")
- query: "We tagged 120 trout, and later netted 95, of which 19 had tags. How many trout live in the lake?"
  code: |-
    var_1 = ecology.mark_recapture(marked=120, caught=95, recaptured=19)
- query: "Estimate the population with the Chapman correction for 36 marked, 41 caught and 4 recaptured."
  code: |-
    var_1 = ecology.mark_recapture(marked=36, caught=41, recaptured=4, chapman=True)
- query: "Seven of the 52 turtles in our second catch were among the 64 we had marked. What is the population size?"
  code: |-
    var_1 = ecology.mark_recapture(marked=64, caught=52, recaptured=7)
- query: "Please compute the Shannon index for [210, 185, 33, 6]."
  code: |-
    var_1 = ecology.diversity_index(counts=[210, 185, 33, 6], index="shannon")
- query: "Give me both the Shannon and Simpson indices for the counts 15, 28, 3 and 40."
  code: |-
    var_1 = ecology.diversity_index(counts=[15, 28, 3, 40], index="shannon")
    var_2 = ecology.diversity_index(counts=[15, 28, 3, 40], index="simpson")
- query: "Calculate the diversity of the upstream site [22, 19, 25], the outfall [71, 3, 1] and the downstream site [38, 14, 8]."
  code: |-
    var_1 = ecology.diversity_index(counts=[22, 19, 25])
    var_2 = ecology.diversity_index(counts=[71, 3, 1])
    var_3 = ecology.diversity_index(counts=[38, 14, 8])
- query: "A ranger marked 80 voles in April. In May she trapped 66 and found 11 marked ones. In June she trapped 73 and found 9. Estimate the population from each follow-up."
  code: |-
    var_1 = ecology.mark_recapture(marked=80, caught=66, recaptured=11)
    var_2 = ecology.mark_recapture(marked=80, caught=73, recaptured=9)
- query: "Estimate the crab population from 150 marked, 130 caught and 26 recaptured, and get Simpson's index for the tide pool counts 8, 47 and 13."
  code: |-
    var_1 = ecology.mark_recapture(marked=150, caught=130, recaptured=26)
    var_2 = ecology.diversity_index(counts=[8, 47, 13], index="simpson")
- query: "Run the estimate for 25 marked, 30 caught and 3 recaptured with and without the Chapman correction."
  code: |-
    var_1 = ecology.mark_recapture(marked=25, caught=30, recaptured=3, chapman=True)
    var_2 = ecology.mark_recapture(marked=25, caught=30, recaptured=3, chapman=False)
- query: "Identify the bird in this photo from our survey."
  code: "#Unanswerable_Invalid_Query_Error"
