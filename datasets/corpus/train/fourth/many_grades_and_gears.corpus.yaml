tools:
- name: record_grade
  description: "Record a student's score on an assignment."
  parameters:
    student: {type: string, required: true, description: "The student's name."}
    assignment: {type: string, required: true, description: "The assignment's title."}
    score: {type: number, required: true, description: "The points earned."}
- name: standard_deviation
  description: "Calculate the standard deviation of a data set."
  read_only: true
  parameters:
    data: {type: "list[number]", required: true, description: "The observations."}
    sample: {type: boolean, description: "Use the sample formula instead of the population formula."}
- name: gear_ratio
  description: "Calculate the gear ratio of a bicycle."
  read_only: true
  parameters:
    chainring: {type: integer, required: true, description: "The teeth on the front chainring."}
    cog: {type: integer, required: true, description: "The teeth on the rear cog."}
- name: public_holidays
  description: "List a country's public holidays in a year."
  read_only: true
  parameters:
    country_code: {type: string, required: true, description: "The two-letter ISO country code."}
    year: {type: integer, required: true, description: "The year."}
requests:
- query: "I finished marking the Midterm. Aisha got 92, Brandon got 78 and Chloe got 85.5. Record those, and give me the standard deviation of the three scores."
  code: |-
    var_1 = record_grade(student="Aisha", assignment="Midterm", score=92)
    var_2 = record_grade(student="Brandon", assignment="Midterm", score=78)
    var_3 = record_grade(student="Chloe", assignment="Midterm", score=85.5)
    var_4 = standard_deviation(data=[92, 78, 85.5])
- query: "My bike has chainrings of 50 and 34 teeth. The cogs I use most are 11, 17 and 28. Calculate the ratio of every combination."
  code: |-
    var_1 = gear_ratio(chainring=50, cog=11)
    var_2 = gear_ratio(chainring=50, cog=17)
    var_3 = gear_ratio(chainring=50, cog=28)
    var_4 = gear_ratio(chainring=34, cog=11)
    var_5 = gear_ratio(chainring=34, cog=17)
    var_6 = gear_ratio(chainring=34, cog=28)
- query: "We have staff in Canada, India and Brazil. List the 2027 public holidays for each country. Then point out any days they all share."
  code: |-
    var_1 = public_holidays(country_code="CA", year=2027)
    var_2 = public_holidays(country_code="IN", year=2027)
    var_3 = public_holidays(country_code="BR", year=2027)
- query: "Diego finally turned in his missing work. He earned 18 on Lab 3, 20 on Lab 4 and 41 on Essay 1. His partner Hana gets the same score on Lab 4."
  code: |-
    var_1 = record_grade(student="Diego", assignment="Lab 3", score=18)
    var_2 = record_grade(student="Diego", assignment="Lab 4", score=20)
    var_3 = record_grade(student="Diego", assignment="Essay 1", score=41)
    var_4 = record_grade(student="Hana", assignment="Lab 4", score=20)
- query: "My measurements were 9.78, 9.82, 9.85 and 9.79. The lab manual does not say which formula to use. Compute the standard deviation as a sample and as a population."
  code: |-
    var_1 = standard_deviation(data=[9.78, 9.82, 9.85, 9.79], sample=True)
    var_2 = standard_deviation(data=[9.78, 9.82, 9.85, 9.79], sample=False)
- query: "I am cycling across France and Italy in 2028, and I need to know when shops close for holidays in each. My lowest gear is 30 in front and 36 in back, so what is that ratio? My training rides were 62, 80, 55 and 104 km, and I would like their standard deviation."
  code: |-
    var_1 = public_holidays(country_code="FR", year=2028)
    var_2 = public_holidays(country_code="IT", year=2028)
    var_3 = gear_ratio(chainring=30, cog=36)
    var_4 = standard_deviation(data=[62, 80, 55, 104])
- query: "The first filling line gave 501, 498, 503 and 499 mL. The second gave 495, 507, 502 and 492 mL. Get the sample standard deviation for both. Which line is more consistent?"
  code: |-
    var_1 = standard_deviation(data=[501, 498, 503, 499], sample=True)
    var_2 = standard_deviation(data=[495, 507, 502, 492], sample=True)
- query: "For the Gears Quiz, students had to work out 44 over 16 and 48 over 18. Calculate those gear ratios for my answer key. Ravi and Tess took it early, and each scored 10, so enter that."
  code: |-
    var_1 = gear_ratio(chainring=44, cog=16)
    var_2 = gear_ratio(chainring=48, cog=18)
    var_3 = record_grade(student="Ravi", assignment="Gears Quiz", score=10)
    var_4 = record_grade(student="Tess", assignment="Gears Quiz", score=10)
- query: "Our school year spans 2027 and 2028. Get the holidays in Mexico for both years. Also enter 67 for Paulo Reis on the Placement Test."
  code: |-
    var_1 = public_holidays(country_code="MX", year=2027)
    var_2 = public_holidays(country_code="MX", year=2028)
    var_3 = record_grade(student="Paulo Reis", assignment="Placement Test", score=67)
- query: "I tracked my sleep for a week. The weeknights were 6.5, 7, 5.5, 6 and 7.5 hours, and the weekend nights were 9 and 8.5. What is the standard deviation over all seven nights?"
  code: |-
    var_1 = standard_deviation(data=[6.5, 7, 5.5, 6, 7.5, 9, 8.5])
- query: "I bought a used single-speed for $150. I counted 46 teeth at the pedals and 17 on the back wheel. What ratio am I riding?"
  code: |-
    var_1 = gear_ratio(chainring=46, cog=17)
- query: "Marcus has missed class three days in a row. His grades are fine so far. Send his parents a text asking them to call me."
  code: "#Unanswerable_Invalid_Query_Error"
