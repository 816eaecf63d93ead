tools:
- name: planRotation
  description: Build an on-call rotation.
  parameters:
    people: {type: "list[string]", required: true, description: The people in rotation order.}
    dateRange: {type: "list[string]", required: true, description: "The first and last day as YYYY-MM-DD."}
    shiftDays: {type: integer, description: The length of a turn in days.}
    includeWeekends: {type: boolean, description: Cover Saturdays and Sundays.}
- name: scoreFeature
  description: Compute the RICE priority score of a product feature.
  parameters:
    reach: {type: number, required: true, description: The users affected.}
    impact: {type: number, required: true, description: The impact per user.}
    confidence: {type: number, required: true, description: The confidence from 0 to 1.}
    effort: {type: number, required: true, description: The effort in person-months.}
requests:
- query: Rotate Asha, Ben and Carlos on call from March 1 to April 30, 2027.
  code: var_1 = planRotation(people=["Asha", "Ben", "Carlos"], dateRange=["2027-03-01", "2027-04-30"])
- query: This feature takes 3 person-months, we're 80% confident, the impact is 2 and it reaches 4,500 users. What's its score?
  code: var_1 = scoreFeature(reach=4500, impact=2, confidence=0.8, effort=3)
- query: Plan weekly turns for Noor and Eli through all of June 2027, weekdays only.
  code: var_1 = planRotation(people=["Noor", "Eli"], dateRange=["2027-06-01", "2027-06-30"], shiftDays=7, includeWeekends=False)
- query: Score dark mode (effort 1, reach 9000, impact 0.5, confidence 0.9) and SSO (impact 3, confidence 0.7, effort 4, reach 600).
  code: |-
    var_1 = scoreFeature(reach=9000, impact=0.5, confidence=0.9, effort=1)
    var_2 = scoreFeature(reach=600, impact=3, confidence=0.7, effort=4)
- query: For May 3 to May 28, 2027, I need one rotation with Kim and Lou, and another with Pat, Raj and Sam.
  code: |-
    var_1 = planRotation(people=["Kim", "Lou"], dateRange=["2027-05-03", "2027-05-28"])
    var_2 = planRotation(people=["Pat", "Raj", "Sam"], dateRange=["2027-05-03", "2027-05-28"])
- query: How many vacation days does Ben have left?
  code: "#Unanswerable_Invalid_Query_Error"
- query: We need cover seven days a week in the first quarter of 2028, with Yuki, Femi, Greta and Tom switching every 3 days.
  code: var_1 = planRotation(people=["Yuki", "Femi", "Greta", "Tom"], dateRange=["2028-01-01", "2028-03-31"], shiftDays=3, includeWeekends=True)
- query: Calculate RICE for confidence 0.65, reach 1200, effort 0.5 and impact 1.
  code: var_1 = scoreFeature(reach=1200, impact=1, confidence=0.65, effort=0.5)
- query: With reach 2500, impact 2 and 50% confidence, how does the score change for efforts of 2, 5 and 8?
  code: |-
    var_1 = scoreFeature(reach=2500, impact=2, confidence=0.5, effort=2)
    var_2 = scoreFeature(reach=2500, impact=2, confidence=0.5, effort=5)
    var_3 = scoreFeature(reach=2500, impact=2, confidence=0.5, effort=8)
- query: Ending on 2027-09-12 and starting on 2027-08-02, alternate Dee and Ola, with Ola going first.
  code: var_1 = planRotation(people=["Ola", "Dee"], dateRange=["2027-08-02", "2027-09-12"])
- query: Draft a rotation of Max and Ida for October 2027 that changes daily, and the same one changing every two weeks.
  code: |-
    var_1 = planRotation(people=["Max", "Ida"], dateRange=["2027-10-01", "2027-10-31"], shiftDays=1)
    var_2 = planRotation(people=["Max", "Ida"], dateRange=["2027-10-01", "2027-10-31"], shiftDays=14)
- query: We are completely sure that the fix, two person-months of work, has an impact of 0.25 on 70,000 users. Prioritize it.
  code: var_1 = scoreFeature(reach=70000, impact=0.25, confidence=1, effort=2)
