tools:
- name: tax.estimate_income_tax
  description: "Estimate annual income tax."
  parameters:
    income: {type: number, required: true, description: "Gross annual income in dollars."}
    filing_status: {type: string, enum: ["single", "married_joint", "head_of_household"], required: true, description: "Filing status."}
    state: {type: string, description: "Two-letter state code, to include state tax."}
    dependents: {type: integer, default: 0, description: "Number of dependents."}
requests:
- query: "I am single and make $71,500. How much income tax will I owe?"
  code: |-
    var_1 = tax.estimate_income_tax(income=71500, filing_status="single")
- query: "My wife and I file jointly in Oregon on $164,000, and we have three kids. Estimate our tax."
  code: |-
    var_1 = tax.estimate_income_tax(income=164000, filing_status="married_joint", state="OR", dependents=3)
- query: "Estimate the tax for a head of household earning 58k with one dependent."
  code: |-
    var_1 = tax.estimate_income_tax(income=58000, filing_status="head_of_household", dependents=1)
- query: "What would a single filer in NJ pay on $203,750?"
  code: |-
    var_1 = tax.estimate_income_tax(income=203750, filing_status="single", state="NJ")
- query: "Estimate my income tax as a single filer in Utah."
  code: |-
    var_1 = ask_user(question="What is the gross annual income?")
    var_2 = tax.estimate_income_tax(income=var_1, filing_status="single", state="UT")
- query: "Compare the tax on $95,000 for a single person in California, Texas and Georgia."
  code: |-
    var_1 = tax.estimate_income_tax(income=95000, filing_status="single", state="CA")
    var_2 = tax.estimate_income_tax(income=95000, filing_status="single", state="TX")
    var_3 = tax.estimate_income_tax(income=95000, filing_status="single", state="GA")
- query: "I have two job offers. One pays $112,000 in Illinois. The other pays $104,000 in Tennessee. I file as head of household with two dependents. What is my tax in each case?"
  code: |-
    var_1 = tax.estimate_income_tax(income=112000, filing_status="head_of_household", state="IL", dependents=2)
    var_2 = tax.estimate_income_tax(income=104000, filing_status="head_of_household", state="TN", dependents=2)
- query: "Run incomes of $60,000 and $140,000 as both single and married filing jointly."
  code: |-
    var_1 = tax.estimate_income_tax(income=60000, filing_status="single")
    var_2 = tax.estimate_income_tax(income=60000, filing_status="married_joint")
    var_3 = tax.estimate_income_tax(income=140000, filing_status="single")
    var_4 = tax.estimate_income_tax(income=140000, filing_status="married_joint")
- query: "For a joint return on $88,000, show the tax with one, two and four dependents."
  code: |-
    var_1 = tax.estimate_income_tax(income=88000, filing_status="married_joint", dependents=1)
    var_2 = tax.estimate_income_tax(income=88000, filing_status="married_joint", dependents=2)
    var_3 = tax.estimate_income_tax(income=88000, filing_status="married_joint", dependents=4)
- query: "Two single coworkers earn $47,200 and $53,900 and live in Maine and Vermont, respectively. Estimate their taxes."
  code: |-
    var_1 = tax.estimate_income_tax(income=47200, filing_status="single", state="ME")
    var_2 = tax.estimate_income_tax(income=53900, filing_status="single", state="VT")
- query: "Check the status of my tax refund."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Show me pictures of golden retrievers."
  code: "#Unanswerable_Invalid_Query_Error"
