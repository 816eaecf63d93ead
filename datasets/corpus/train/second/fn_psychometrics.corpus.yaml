tools:
- name: cog.d_prime
  description: Compute the sensitivity index of a detection experiment.
  parameters:
    hit_rate: {type: number, required: true, description: "The proportion of signals correctly reported, from 0 to 1."}
    false_alarm_rate: {type: number, required: true, description: "The proportion of empty trials wrongly reported as signals, from 0 to 1."}
    with_criterion: {type: boolean, description: "Whether response bias is reported too. It is left out by default."}
- name: cog.retention
  description: Predict how much learned material is remembered after a delay.
  parameters:
    hours: {type: integer, required: true, description: "The time since learning, in hours."}
    reviews: {type: integer, default: 0, description: "The number of times the material was revised."}
- name: cog.trait_percentile
  description: Compare a Big Five personality score with population norms.
  parameters:
    trait: {enum: [openness, conscientiousness, extraversion, agreeableness, neuroticism], required: true, description: "The trait measured."}
    score: {type: number, required: true, description: "The mean item score from 1 to 5."}
    age: {type: integer, description: "The respondent's age, for age-specific norms."}
requests:
- query: "How much of a lecture will I still know after three days if I never look at it again?"
  code: var_1 = cog.retention(hours=72, reviews=0)
- query: "We tested 24 baggage screeners at the start and end of a shift. When fresh, they spotted 92% of the knives and flagged 8% of clean bags. When tired, they spotted 79% and flagged 15%. Work out sensitivity and response bias for both sessions."
  code: |-
    var_1 = cog.d_prime(hit_rate=0.92, false_alarm_rate=0.08, with_criterion=True)
    var_2 = cog.d_prime(hit_rate=0.79, false_alarm_rate=0.15, with_criterion=True)
- query: "Which jobs suit an INFP?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm 31 and got 4.4 on openness, 2.1 on extraversion, 3.6 on neuroticism. How do I compare with others my age?"
  code: |-
    var_1 = cog.trait_percentile(trait="openness", score=4.4, age=31)
    var_2 = cog.trait_percentile(trait="extraversion", score=2.1, age=31)
    var_3 = cog.trait_percentile(trait="neuroticism", score=3.6, age=31)
- query: "d' with FA .2 and hits .65"
  code: var_1 = cog.d_prime(hit_rate=0.65, false_alarm_rate=0.2)
- query: "Compute Cronbach's alpha for a 10 item scale with mean inter-item correlation 0.3."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The exam is 48 hours after I learn the list. Predicted recall with one revision and with four?"
  code: |-
    var_1 = cog.retention(hours=48, reviews=1)
    var_2 = cog.retention(hours=48, reviews=4)
- query: "Is 4.8 unusually high on the trait about being organised and dutiful?"
  code: var_1 = cog.trait_percentile(trait="conscientiousness", score=4.8)
- query: "Forgetting curve points for 1 hour, 9 hours, a day and a week"
  code: |-
    var_1 = cog.retention(hours=1)
    var_2 = cog.retention(hours=9)
    var_3 = cog.retention(hours=24)
    var_4 = cog.retention(hours=168)
- query: "What did Pavlov's experiments show?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "She heard 45 of the 50 tones and said yes on 5 of the 100 silent trials. Sensitivity?"
  code: var_1 = cog.d_prime(hit_rate=0.9, false_alarm_rate=0.05)
- query: "My son (19) and my mother (74) both scored 3.3 for agreeableness. Percentile for each?"
  code: |-
    var_1 = cog.trait_percentile(trait="agreeableness", score=3.3, age=19)
    var_2 = cog.trait_percentile(trait="agreeableness", score=3.3, age=74)
