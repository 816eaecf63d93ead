tools:
- name: litigation.filing_fee
  description: Look up the court fee for starting a money claim.
  read_only: true
  parameters:
    claim_value: {type: integer, required: true, description: "The sum claimed."}
    jurisdiction: {type: string, required: true, description: "The country or state of the court."}
    online: {type: boolean, description: "Whether the claim is filed electronically. Paper filing is assumed."}
- name: litigation.late_interest
  description: Calculate simple interest on an overdue debt.
  parameters:
    principal: {type: number, required: true, description: "The unpaid amount."}
    days_late: {type: integer, required: true, description: "The number of days since it fell due."}
    annual_percent: {type: number, default: 8.0, description: "The yearly interest rate in percent."}
- name: probate.intestate_shares
  description: Show how an estate is divided when there is no will.
  read_only: true
  parameters:
    estate: {type: integer, required: true, description: "The net value of the estate."}
    jurisdiction: {type: string, required: true, description: "The country or state whose law applies."}
    spouse: {type: boolean, required: true, description: "Whether a husband or wife survives."}
    children: {type: integer, default: 0, description: "The number of surviving children."}
requests:
- query: "Dad died in Ireland with no will, leaving 450,000, Mum and us three kids. Who gets what?"
  code: var_1 = probate.intestate_shares(estate=450000, jurisdiction="Ireland", spouse=True, children=3)
- query: "A client in Scotland has ignored 5 reminders. One invoice, for 2,400, is 90 days overdue and another, for 1,100, is 35 days overdue. Work out the interest on each, and what it costs to lodge a claim for 3,500 there."
  code: |-
    var_1 = litigation.late_interest(principal=2400.0, days_late=90)
    var_2 = litigation.late_interest(principal=1100.0, days_late=35)
    var_3 = litigation.filing_fee(claim_value=3500, jurisdiction="Scotland")
- query: "Draft a will leaving everything to my niece."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "cost to sue for 6000 in Ontario via the web portal"
  code: var_1 = litigation.filing_fee(claim_value=6000, jurisdiction="Ontario", online=True)
- query: "My widowed aunt left 280,000 and two sons, and no will. It's disputed whether she lived in France or in Spain. Show the split under each."
  code: |-
    var_1 = probate.intestate_shares(estate=280000, jurisdiction="France", spouse=False, children=2)
    var_2 = probate.intestate_shares(estate=280000, jurisdiction="Spain", spouse=False, children=2)
- query: "What are my chances of winning a 9000 claim against my builder?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The contract says 12% but the judge may allow only 4%. Interest on 18,750 for 210 days at each."
  code: |-
    var_1 = litigation.late_interest(principal=18750.0, days_late=210, annual_percent=12.0)
    var_2 = litigation.late_interest(principal=18750.0, days_late=210, annual_percent=4.0)
- query: "My 950.50 deposit should have come back three weeks ago. What interest has built up?"
  code: var_1 = litigation.late_interest(principal=950.5, days_late=21)
- query: "In England, is the fee much lower if I claim 9,999 rather than 12,000?"
  code: |-
    var_1 = litigation.filing_fee(claim_value=9999, jurisdiction="England")
    var_2 = litigation.filing_fee(claim_value=12000, jurisdiction="England")
- query: "How much child support is due on an income of 52,000 with two children in Texas?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Intestate decedent in California, survived by his wife only, estate of 1.2 million. Distribution?"
  code: var_1 = probate.intestate_shares(estate=1200000, jurisdiction="California", spouse=True)
- query: "I have one daughter, 600k and no will, in Queensland. How is it divided if I die single, and how if I marry first?"
  code: |-
    var_1 = probate.intestate_shares(estate=600000, jurisdiction="Queensland", spouse=False, children=1)
    var_2 = probate.intestate_shares(estate=600000, jurisdiction="Queensland", spouse=True, children=1)
