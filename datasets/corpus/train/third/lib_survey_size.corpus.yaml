tools:
- name: survey.sample_size
  description: Work out how many people must be questioned to estimate a proportion.
  parameters:
    margin: {type: number, required: true, description: "The margin of error as a fraction, e.g. 0.03."}
    confidence: {type: number, default: 0.95, description: The confidence level as a fraction.}
    population: {type: integer, description: The size of the whole group; it is taken as endless if left out.}
    expected_share: {type: number, default: 0.5, description: The proportion expected to answer yes as a fraction.}
    design_effect: {type: number, description: The factor by which cluster sampling inflates the variance.}
requests:
- query: "How many of our 4,200 members do we have to poll to be within 4 points, 90% sure?"
  code: var_1 = survey.sample_size(margin=0.04, confidence=0.9, population=4200)
- query: "Each interview costs us 18 dollars, so the client wants to see the trade-off. How many respondents are needed for margins of 2% and 5%, each at 95% and at 99% confidence?"
  code: |-
    var_1 = survey.sample_size(margin=0.02, confidence=0.95)
    var_2 = survey.sample_size(margin=0.02, confidence=0.99)
    var_3 = survey.sample_size(margin=0.05, confidence=0.95)
    var_4 = survey.sample_size(margin=0.05, confidence=0.99)
- query: "We questioned 600 of 15,000 residents at 95% confidence. What margin of error did we achieve?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The health office is surveying three districts of 8,500, 23,000 and 61,000 households, aiming for ±3% in each. The largest is sampled in clusters, with a design effect of 1.8. How many households per district?"
  code: |-
    var_1 = survey.sample_size(margin=0.03, population=8500)
    var_2 = survey.sample_size(margin=0.03, population=23000)
    var_3 = survey.sample_size(margin=0.03, population=61000, design_effect=1.8)
- query: n for ±2.5%
  code: var_1 = survey.sample_size(margin=0.025)
- query: Is Bratislava east or west of Vienna?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We think about one in ten pupils smokes and roughly a quarter vape. For a margin of 0.02 in a school system of 12,000, what sample does each question call for?"
  code: |-
    var_1 = survey.sample_size(margin=0.02, population=12000, expected_share=0.1)
    var_2 = survey.sample_size(margin=0.02, population=12000, expected_share=0.25)
- query: How many of our 900 staff should get the questionnaire for 99% confidence?
  code: |-
    var_1 = ask_user(question="What is the margin of error?")
    var_2 = survey.sample_size(margin=var_1, confidence=0.99, population=900)
- query: "Sample sizes for populations of 300 and 3000, with tolerances of 7% and 3.5% respectively."
  code: |-
    var_1 = survey.sample_size(margin=0.07, population=300)
    var_2 = survey.sample_size(margin=0.035, population=3000)
- query: "What response rate can I expect if I e-mail a survey to 5,000 customers?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Vaccination coverage is thought to be near 80% among 54,000 children. With a design effect of 2, 98% confidence and a 5% margin, how many must we visit?"
  code: var_1 = survey.sample_size(margin=0.05, confidence=0.98, population=54000, expected_share=0.8, design_effect=2.0)
- query: "My supervisor and I disagree about the clustering. She says the design effect is 1.3, I say 2.1, and last year's report used 1.6. What does each imply for the number of interviews at a 6% margin?"
  code: |-
    var_1 = survey.sample_size(margin=0.06, design_effect=1.3)
    var_2 = survey.sample_size(margin=0.06, design_effect=2.1)
    var_3 = survey.sample_size(margin=0.06, design_effect=1.6)
