tools:
- name: survey_sample_size
  description: "Calculate how many respondents a survey needs."
  parameters:
    margin_of_error: {type: number, required: true, description: "Margin of error as a decimal."}
    confidence: {type: number, default: 0.95, description: "Confidence level as a decimal."}
    population: {type: integer, description: "Size of the population."}
requests:
- query: "How many people do I need to poll for a 3% margin of error?"
  code: |-
    var_1 = survey_sample_size(margin_of_error=0.03)
- query: "Our company has 2,850 employees. How many must respond for a margin of 5% at 99% confidence?"
  code: |-
    var_1 = survey_sample_size(margin_of_error=0.05, confidence=0.99, population=2850)
- query: "Calculate the survey sample size for a confidence level of 0.9 and a margin of error of 0.045."
  code: |-
    var_1 = survey_sample_size(margin_of_error=0.045, confidence=0.9)
- query: "I want results within two percentage points for a town of 41,300. How big should my sample be?"
  code: |-
    var_1 = survey_sample_size(margin_of_error=0.02, population=41300)
- query: "What sample gives plus or minus 1.5% with 98% confidence?"
  code: |-
    var_1 = survey_sample_size(margin_of_error=0.015, confidence=0.98)
- query: "Show the sample sizes for margins of 1%, 2.5% and 4%."
  code: |-
    var_1 = survey_sample_size(margin_of_error=0.01)
    var_2 = survey_sample_size(margin_of_error=0.025)
    var_3 = survey_sample_size(margin_of_error=0.04)
- query: "The district is surveying three schools separately. Lincoln has 640 students, Adams has 1,120 and Grant has 385. The board will accept a 6% margin of error. How many students should we sample at each?"
  code: |-
    var_1 = survey_sample_size(margin_of_error=0.06, population=640)
    var_2 = survey_sample_size(margin_of_error=0.06, population=1120)
    var_3 = survey_sample_size(margin_of_error=0.06, population=385)
- query: "Try margins of 3% and 5% at both 90% and 95% confidence."
  code: |-
    var_1 = survey_sample_size(margin_of_error=0.03, confidence=0.9)
    var_2 = survey_sample_size(margin_of_error=0.03, confidence=0.95)
    var_3 = survey_sample_size(margin_of_error=0.05, confidence=0.9)
    var_4 = survey_sample_size(margin_of_error=0.05, confidence=0.95)
- query: "Size the samples for populations of 900 and 15,000 with margins of 0.07 and 0.035, respectively."
  code: |-
    var_1 = survey_sample_size(margin_of_error=0.07, population=900)
    var_2 = survey_sample_size(margin_of_error=0.035, population=15000)
- query: "For 7,500 members and a 4% margin, compare 80% and 99% confidence."
  code: |-
    var_1 = survey_sample_size(margin_of_error=0.04, confidence=0.8, population=7500)
    var_2 = survey_sample_size(margin_of_error=0.04, confidence=0.99, population=7500)
- query: "Write five survey questions about customer satisfaction."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Find the cheapest flight to Nashville."
  code: "#Unanswerable_Invalid_Query_Error"
