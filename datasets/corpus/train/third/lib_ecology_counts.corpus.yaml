tools:
- name: ecology.diversity_index
  description: Measure the diversity of a community from the number of individuals of each species.
  parameters:
    counts: {type: array, items: {type: integer}, required: true, description: The number of individuals found for each species.}
    index: {enum: [shannon, simpson, margalef], default: shannon, description: The formula to use.}
    with_evenness: {type: boolean, description: Whether to report evenness as well.}
- name: ecology.mark_recapture
  description: Estimate the size of a population from two rounds of trapping.
  parameters:
    marked: {type: integer, required: true, description: The number of animals tagged in the first round.}
    caught: {type: integer, required: true, description: The number of animals caught in the second round.}
    recaptured: {type: integer, required: true, description: The number in the second round that carried a tag.}
    confidence: {type: number, description: The level of an interval around the estimate as a fraction.}
requests:
- query: "9 of the 64 newts we netted on Sunday had the dot that we'd put on 41 newts the week before. How many live in the pond?"
  code: var_1 = ecology.mark_recapture(marked=41, caught=64, recaptured=9)
- query: "We swept two meadows for 20 minutes each. The mown one gave 52, 7, 3 and 1 beetles of four species, and the wild one 18, 15, 12, 9 and 6. Work out Shannon and Simpson for the mown meadow, then for the wild."
  code: |-
    var_1 = ecology.diversity_index(counts=[52, 7, 3, 1], index="shannon")
    var_2 = ecology.diversity_index(counts=[52, 7, 3, 1], index="simpson")
    var_3 = ecology.diversity_index(counts=[18, 15, 12, 9, 6], index="shannon")
    var_4 = ecology.diversity_index(counts=[18, 15, 12, 9, 6], index="simpson")
- query: "We tagged 80 trout and later caught 55, of which 12 were tagged. How far do they migrate?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "After ringing 150 sparrows in March, we trapped 90 in April, 22 of them ringed, and 110 in May, 19 of them ringed. Give an estimate from each month with a 95% interval."
  code: |-
    var_1 = ecology.mark_recapture(marked=150, caught=90, recaptured=22, confidence=0.95)
    var_2 = ecology.mark_recapture(marked=150, caught=110, recaptured=19, confidence=0.95)
- query: "plot 7 has 14 oaks, 9 birches, 30 pines and a single yew. diversity and evenness?"
  code: var_1 = ecology.diversity_index(counts=[14, 9, 30, 1], with_evenness=True)
- query: "What's the total biomass of 25 perch, 40 roach and 3 pike?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The field course write-up needs the Margalef figure for our rock pool tally of 33, 21, 8, 8 and 2, and also the number of periwinkles on the shore, given 200 painted, 180 collected later and 36 of those painted."
  code: |-
    var_1 = ecology.diversity_index(counts=[33, 21, 8, 8, 2], index="margalef")
    var_2 = ecology.mark_recapture(marked=200, caught=180, recaptured=36)
- query: "We marked 35 voles and trapped 28 the next night. Population?"
  code: |-
    var_1 = ask_user(question="What is the number of recaptured animals?")
    var_2 = ecology.mark_recapture(marked=35, caught=28, recaptured=var_1)
- query: "Mayfly samples upstream, at the outfall and downstream were [20, 17, 11], [44, 2] and [25, 9, 4]. Score the diversity of each, adding evenness for the outfall."
  code: |-
    var_1 = ecology.diversity_index(counts=[20, 17, 11])
    var_2 = ecology.diversity_index(counts=[44, 2], with_evenness=True)
    var_3 = ecology.diversity_index(counts=[25, 9, 4])
- query: How do I tie a bow tie?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Second haul was 15 tagged crabs and 85 untagged. We'd released 120. Estimate with 90% limits."
  code: var_1 = ecology.mark_recapture(marked=120, caught=100, recaptured=15, confidence=0.9)
- query: "On two islands we marked 60 and 45 lizards, later caught 50 on each, and saw 14 and 5 marks respectively. How many lizards has each island?"
  code: |-
    var_1 = ecology.mark_recapture(marked=60, caught=50, recaptured=14)
    var_2 = ecology.mark_recapture(marked=45, caught=50, recaptured=5)
