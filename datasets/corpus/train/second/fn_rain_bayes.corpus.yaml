tools:
- name: climate.monthly_normal
  description: Get the long-term average of a weather variable for a city and month.
  read_only: true
  parameters:
    city: {type: string, required: true, description: "The name of the city."}
    month: {type: string, required: true, description: "The month as a three-letter abbreviation, e.g. 'Sep'."}
    variable: {enum: [high, low, rainfall, sunshine], description: "The variable wanted. The daytime high is the default."}
- name: bayes.positive_predictive_value
  description: Get the probability that a positive test result is true.
  parameters:
    prevalence: {type: number, required: true, description: "The share of people who have the condition, as a fraction."}
    sensitivity: {type: number, required: true, description: "The share of true cases that test positive, as a fraction."}
    specificity: {type: number, required: true, description: "The share of healthy people who test negative, as a fraction."}
requests:
- query: "How wet is Mumbai in a typical July?"
  code: var_1 = climate.monthly_normal(city="Mumbai", month="Jul", variable="rainfall")
- query: "A rapid test costing 4 dollars catches 85% of infections and correctly clears 98% of the uninfected. In the general public 1% are infected, but on a ward with an outbreak it is 30%. How far can a positive be trusted in each setting?"
  code: |-
    var_1 = bayes.positive_predictive_value(prevalence=0.01, sensitivity=0.85, specificity=0.98)
    var_2 = bayes.positive_predictive_value(prevalence=0.3, sensitivity=0.85, specificity=0.98)
- query: "Will it rain in Porto tomorrow?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We want winter sun. Usual hours of it in February for Valletta, Agadir and Funchal?"
  code: |-
    var_1 = climate.monthly_normal(city="Valletta", month="Feb", variable="sunshine")
    var_2 = climate.monthly_normal(city="Agadir", month="Feb", variable="sunshine")
    var_3 = climate.monthly_normal(city="Funchal", month="Feb", variable="sunshine")
- query: "One in a thousand has the disease. The test is 99% sensitive with a 5% false positive rate. I tested positive, so what are the chances?"
  code: var_1 = bayes.positive_predictive_value(prevalence=0.001, sensitivity=0.99, specificity=0.95)
- query: "How common is coeliac disease in Finland?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Packing for Ulaanbaatar in October. Normal day and night temperatures?"
  code: |-
    var_1 = climate.monthly_normal(city="Ulaanbaatar", month="Oct", variable="high")
    var_2 = climate.monthly_normal(city="Ulaanbaatar", month="Oct", variable="low")
- query: "How cold do nights usually get in Hobart next month?"
  context: "Today is Tuesday 2025-05-13."
  code: var_1 = climate.monthly_normal(city="Hobart", month="Jun", variable="low")
- query: "At 4% prevalence, compare PPV for kit A (sens 0.9, spec 0.92) and kit B (spec 0.99, sens 0.7)."
  code: |-
    var_1 = bayes.positive_predictive_value(prevalence=0.04, sensitivity=0.9, specificity=0.92)
    var_2 = bayes.positive_predictive_value(prevalence=0.04, sensitivity=0.7, specificity=0.99)
- query: "What's the highest temperature ever recorded in Seville?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "ppv, sens and spec both 95%, base rate 12%"
  code: var_1 = bayes.positive_predictive_value(prevalence=0.12, sensitivity=0.95, specificity=0.95)
- query: "Our malaria team goes to Kisumu in April, so get its average rainfall. There 25% carry the parasite, and our strips have sensitivity 0.93 and specificity 0.9. How reliable is a positive?"
  code: |-
    var_1 = climate.monthly_normal(city="Kisumu", month="Apr", variable="rainfall")
    var_2 = bayes.positive_predictive_value(prevalence=0.25, sensitivity=0.93, specificity=0.9)
