tools:
- name: legal.judgmentInterest
  description: Compute the interest that has accrued on an unpaid debt between two dates.
  parameters:
    principal: {type: number, required: true, description: The sum that is owed.}
    from: {type: string, format: date, required: true, description: The day on which interest starts to run.}
    to: {type: string, format: date, description: The day of payment; today is used if it is left out.}
    ratePercent: {type: number, description: The agreed yearly rate in percent; the statutory rate is used if it is left out.}
    compound: {type: boolean, default: false, description: Whether interest is charged on interest.}
requests:
- query: "Invoice 2291 for 7,450 has been overdue since 3 February 2024. What interest can I add?"
  code: var_1 = legal.judgmentInterest(principal=7450.0, from="2024-02-03")
- query: "My ex-tenant missed three rents of 980, due on the first of January, February and March 2025, and finally paid on 16 June 2025. The lease sets 6%. What's the interest on each?"
  code: |-
    var_1 = legal.judgmentInterest(principal=980.0, from="2025-01-01", to="2025-06-16", ratePercent=6.0)
    var_2 = legal.judgmentInterest(principal=980.0, from="2025-02-01", to="2025-06-16", ratePercent=6.0)
    var_3 = legal.judgmentInterest(principal=980.0, from="2025-03-01", to="2025-06-16", ratePercent=6.0)
- query: What will a bailiff charge to collect 3200 that's been owed since 2023-09-01?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Clause 14 is ambiguous about whether the 9% is simple or compounding. The sum is 120,000, owed from 2021-07-15. Counsel wants the figure on both readings."
  code: |-
    var_1 = legal.judgmentInterest(principal=120000.0, from="2021-07-15", ratePercent=9.0, compound=False)
    var_2 = legal.judgmentInterest(principal=120000.0, from="2021-07-15", ratePercent=9.0, compound=True)
- query: "They paid the 18.5k yesterday, at last. It was due on 30 April. Interest at eight and a half?"
  context: Today is Tuesday 2026-09-08.
  code: var_1 = legal.judgmentInterest(principal=18500.0, from="2026-04-30", to="2026-09-07", ratePercent=8.5)
- query: What do pandas eat besides bamboo?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The court awarded 42,000 in damages and 6,300 in costs, running from 2023-11-20 and 2024-01-09 respectively. What has built up on each?"
  code: |-
    var_1 = legal.judgmentInterest(principal=42000.0, from="2023-11-20")
    var_2 = legal.judgmentInterest(principal=6300.0, from="2024-01-09")
- query: A client owes me 2750. How much late interest is due?
  code: |-
    var_1 = ask_user(question="What is the date on which interest starts to run?")
    var_2 = legal.judgmentInterest(principal=2750.0, from=var_1)
- query: "We owe 55,000 from 10 May 2026 and could settle at the end of either September or December of that year. What interest would we face at each date?"
  code: |-
    var_1 = legal.judgmentInterest(principal=55000.0, from="2026-05-10", to="2026-09-30")
    var_2 = legal.judgmentInterest(principal=55000.0, from="2026-05-10", to="2026-12-31")
- query: "How many working days lie between 2024-03-04 and 2024-08-19?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "900 outstanding for the whole of 2022, 12% with interest on interest"
  code: var_1 = legal.judgmentInterest(principal=900.0, from="2022-01-01", to="2022-12-31", ratePercent=12.0, compound=True)
- query: "On 14,200 unpaid since 2024-10-07, am I better off claiming the contract's 5% or the rate fixed by law? Show both."
  code: |-
    var_1 = legal.judgmentInterest(principal=14200.0, from="2024-10-07", ratePercent=5.0)
    var_2 = legal.judgmentInterest(principal=14200.0, from="2024-10-07")
