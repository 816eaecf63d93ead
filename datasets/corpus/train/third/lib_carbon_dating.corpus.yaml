tools:
- name: radiocarbon_age
  description: Estimate the age of an organic find from the carbon-14 that is left in it.
  parameters:
    fraction_left: {type: number, required: true, description: "The share of the original carbon-14 that remains, from 0 to 1."}
    uncertainty: {type: number, description: The error of the measurement on the same scale.}
    curve: {enum: [northern, southern, marine], description: The calibration curve that suits the place of the find.}
    as_calendar_year: {type: boolean, description: Whether to answer with a BC or AD year instead of years before present.}
requests:
- query: A charcoal sample keeps 37% of its C-14. How old is it?
  code: var_1 = radiocarbon_age(fraction_left=0.37)
- query: "Trench 4 gave us three finds: an antler pick with 0.58 of its carbon-14 left, a hazelnut with 0.55, and an oyster shell with 0.52. Use the northern curve, except for the shell, which needs the one for sea life."
  code: |-
    var_1 = radiocarbon_age(fraction_left=0.58, curve="northern")
    var_2 = radiocarbon_age(fraction_left=0.55, curve="northern")
    var_3 = radiocarbon_age(fraction_left=0.52, curve="marine")
- query: How old is a zircon with 0.82 of its uranium-238 remaining?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Two labs tested the same scrap of linen. One reports 0.786 ± 0.004 and the other 0.779 ± 0.009. Turn each into a BC or AD date."
  code: |-
    var_1 = radiocarbon_age(fraction_left=0.786, uncertainty=0.004, as_calendar_year=True)
    var_2 = radiocarbon_age(fraction_left=0.779, uncertainty=0.009, as_calendar_year=True)
- query: "Moa bone from New Zealand, 92% left, give or take half a percent. Calibrate for that hemisphere."
  code: var_1 = radiocarbon_age(fraction_left=0.92, uncertainty=0.005, curve="southern")
- query: What did the person eat whose bone has 0.61 of its carbon-14 left?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "For a textbook table, find the ages that match three quarters, one half, one quarter and one tenth of the isotope remaining."
  code: |-
    var_1 = radiocarbon_age(fraction_left=0.75)
    var_2 = radiocarbon_age(fraction_left=0.5)
    var_3 = radiocarbon_age(fraction_left=0.25)
    var_4 = radiocarbon_age(fraction_left=0.1)
- query: Date the canoe timber for me as a calendar year.
  code: |-
    var_1 = ask_user(question="What is the fraction of carbon-14 left?")
    var_2 = radiocarbon_age(fraction_left=var_1, as_calendar_year=True)
- query: "Our site lies almost on the equator, so we can't tell which hemisphere's calibration applies. Run the reading of 0.684 through both."
  code: |-
    var_1 = radiocarbon_age(fraction_left=0.684, curve="northern")
    var_2 = radiocarbon_age(fraction_left=0.684, curve="southern")
- query: Where can I buy a second-hand sofa?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The 3 kg mammoth tusk fragment has lost 96% of its carbon-14. Age in years before present, not as a date."
  code: var_1 = radiocarbon_age(fraction_left=0.04, as_calendar_year=False)
- query: "Peat from depths of 50, 120 and 200 cm retains 88%, 71% and 49% respectively, each with an error of 0.01. Date the layers."
  code: |-
    var_1 = radiocarbon_age(fraction_left=0.88, uncertainty=0.01)
    var_2 = radiocarbon_age(fraction_left=0.71, uncertainty=0.01)
    var_3 = radiocarbon_age(fraction_left=0.49, uncertainty=0.01)
