tools:
- name: psych.interpret_score
  description: Give the severity band for a total score on a screening questionnaire.
  read_only: true
  parameters:
    instrument: {enum: [PHQ9, GAD7, ISI, AUDIT, PSS10], required: true, description: "The questionnaire: PHQ9 for depression, GAD7 for anxiety, ISI for insomnia, AUDIT for alcohol use, PSS10 for stress."}
    total: {type: integer, required: true, description: "The summed score."}
    audience: {enum: [clinician, patient], description: "Who the explanation is worded for. Defaults to clinician."}
requests:
- query: "PHQ-9 of 14, which band?"
  code: var_1 = psych.interpret_score(instrument="PHQ9", total=14)
- query: "New intake this morning, a 38-year-old nurse on night shifts. She scored 19 on the insomnia index, 11 on the anxiety scale, and the alcohol screen came to 6. Please classify all of these before I see her at 3."
  code: |-
    var_1 = psych.interpret_score(instrument="ISI", total=19)
    var_2 = psych.interpret_score(instrument="GAD7", total=11)
    var_3 = psych.interpret_score(instrument="AUDIT", total=6)
- query: "List the seven questions of the GAD-7."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm the patient, so plain words please. I got 27 on the stress questionnaire."
  code: var_1 = psych.interpret_score(instrument="PSS10", total=27, audience="patient")
- query: "His depression score was 21 before therapy and 8 after. Severity at both points?"
  code: |-
    var_1 = psych.interpret_score(instrument="PHQ9", total=21)
    var_2 = psych.interpret_score(instrument="PHQ9", total=8)
- query: "What does 24 on the MoCA memory test mean?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "AUDIT 17. I need one explanation for the GP and one for the patient's handout."
  code: |-
    var_1 = psych.interpret_score(instrument="AUDIT", total=17, audience="clinician")
    var_2 = psych.interpret_score(instrument="AUDIT", total=17, audience="patient")
- query: "Is a sleep screening total of nine anything notable on the ISI?"
  code: var_1 = psych.interpret_score(instrument="ISI", total=9)
- query: "Client scored 12 on both PHQ9 and GAD7, interpret"
  code: |-
    var_1 = psych.interpret_score(instrument="PHQ9", total=12)
    var_2 = psych.interpret_score(instrument="GAD7", total=12)
- query: "What's the test-retest reliability of the PSS-10?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Word a GAD-7 result of 4 for the patient herself."
  code: var_1 = psych.interpret_score(instrument="GAD7", total=4, audience="patient")
- query: "Perceived stress in our four participants: 9, 16, 22, 33. Band each."
  code: |-
    var_1 = psych.interpret_score(instrument="PSS10", total=9)
    var_2 = psych.interpret_score(instrument="PSS10", total=16)
    var_3 = psych.interpret_score(instrument="PSS10", total=22)
    var_4 = psych.interpret_score(instrument="PSS10", total=33)
