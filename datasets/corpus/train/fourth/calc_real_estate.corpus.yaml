tools:
- name: property.cap_rate
  description: "Calculate the capitalization rate of a rental property."
  read_only: true
  parameters:
    price: {type: number, required: true, description: "Purchase price."}
    annual_rent: {type: number, required: true, description: "Yearly rental income."}
    annual_expenses: {type: number, default: 0, description: "Yearly operating costs."}
- name: property.debt_to_income
  description: "Calculate a borrower's debt-to-income ratio."
  read_only: true
  parameters:
    monthly_income: {type: number, required: true, description: "Gross monthly income."}
    monthly_debts: {type: "list[number]", required: true, description: "Each monthly debt payment."}
requests:
- query: "What is the cap rate on a $340,000 duplex that brings in $31,200 a year?"
  code: |-
    var_1 = property.cap_rate(price=340000, annual_rent=31200)
- query: "A condo rents for $2,000 a month, costs $6,500 a year to run and is listed at $255,000. What does it yield?"
  code: |-
    var_1 = property.cap_rate(price=255000, annual_rent=24000, annual_expenses=6500)
- query: "Calculate the capitalization rate with expenses of 48,000, rent of 171,000 and a price of 1.85 million."
  code: |-
    var_1 = property.cap_rate(price=1850000, annual_rent=171000, annual_expenses=48000)
- query: "I earn $6,800 a month and pay $1,650 on my mortgage, $389 on my car and $210 in student loans. What is my DTI?"
  code: |-
    var_1 = property.debt_to_income(monthly_income=6800, monthly_debts=[1650, 389, 210])
- query: "My only debt is a $540 monthly payment, and I make $4,150 a month. Find my debt-to-income ratio."
  code: |-
    var_1 = property.debt_to_income(monthly_income=4150, monthly_debts=[540])
- query: "On a salary of $96,000 a year, what share goes to monthly debts of $2,100 and $325?"
  code: |-
    var_1 = property.debt_to_income(monthly_income=8000, monthly_debts=[2100, 325])
- query: "With yearly rent of $42,000 and expenses of $11,000, get the cap rate at offers of $450,000, $480,000 and $510,000."
  code: |-
    var_1 = property.cap_rate(price=450000, annual_rent=42000, annual_expenses=11000)
    var_2 = property.cap_rate(price=480000, annual_rent=42000, annual_expenses=11000)
    var_3 = property.cap_rate(price=510000, annual_rent=42000, annual_expenses=11000)
- query: "I am thinking of buying a cottage for $198,000. It should rent for $21,000 a year, with $5,200 in expenses. My monthly income is $7,400, and my payments would be $1,300, $1,050 and $275. Calculate the cap rate and my debt-to-income ratio."
  code: |-
    var_1 = property.cap_rate(price=198000, annual_rent=21000, annual_expenses=5200)
    var_2 = property.debt_to_income(monthly_income=7400, monthly_debts=[1300, 1050, 275])
- query: "Check debts of $900 and $450 against monthly incomes of $3,500 and $5,200."
  code: |-
    var_1 = property.debt_to_income(monthly_income=3500, monthly_debts=[900, 450])
    var_2 = property.debt_to_income(monthly_income=5200, monthly_debts=[900, 450])
- query: "Houses priced at $175,000 and $290,000 earn $16,800 and $25,500 a year, respectively. What are their cap rates?"
  code: |-
    var_1 = property.cap_rate(price=175000, annual_rent=16800)
    var_2 = property.cap_rate(price=290000, annual_rent=25500)
- query: "For a $600,000 building, combine annual rents of $55,000 or $64,000 with expenses of $12,000 or $18,000 and give each cap rate."
  code: |-
    var_1 = property.cap_rate(price=600000, annual_rent=55000, annual_expenses=12000)
    var_2 = property.cap_rate(price=600000, annual_rent=55000, annual_expenses=18000)
    var_3 = property.cap_rate(price=600000, annual_rent=64000, annual_expenses=12000)
    var_4 = property.cap_rate(price=600000, annual_rent=64000, annual_expenses=18000)
- query: "Search for three-bedroom houses for sale in Tucson."
  code: "#Unanswerable_Invalid_Query_Error"
