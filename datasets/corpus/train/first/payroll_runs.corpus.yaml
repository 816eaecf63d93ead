tools:
- name: employee_find
  description: Search the payroll by name.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {emp_no: integer, annual_salary: number, hourly: boolean}}
- name: employee_list_by_department
  read_only: true
  parameters:
    department: {type: string, required: true}
  returns: {type: array, items: {properties: {emp_no: integer, annual_salary: number, hourly: boolean}}}
- name: salary_set
  description: Change base pay from now on.
  parameters:
    emp_no: {type: integer, required: true}
    annual_salary: {type: number, required: true}
    effective: {type: string, format: date}
- name: earning_add
  description: Add a one-off amount to the next pay slip.
  parameters:
    emp_no: {type: integer, required: true}
    kind: {enum: [bonus, commission, back_pay, severance], required: true}
    amount: {type: number, required: true}
    gross_up: {type: boolean, description: The employer covers the tax so that the amount is what lands in the bank}
- name: overtime_add
  parameters:
    emp_no: {type: integer, required: true}
    hours: {type: number, required: true}
    multiplier: {type: number, default: 1.5}
- name: deduction_start
  description: Withhold a fixed sum from every pay slip.
  parameters:
    emp_no: {type: integer, required: true}
    kind: {enum: [union_dues, loan, charity, parking], required: true}
    amount: {type: number, required: true}
    periods: {type: integer, description: Stop after this many pay slips}
- name: payslip_get
  read_only: true
  parameters:
    emp_no: {type: integer, required: true}
    month: {type: integer, required: true}
    year: {type: integer, required: true}
- name: run_preview
  description: Work out the coming pay run without paying anyone.
  read_only: true
  parameters:
    pay_group: {enum: [weekly, biweekly, monthly], required: true}
  returns: {properties: {run_id: string, total_cost: number, warnings: "list[string]"}}
- name: run_submit
  description: Send a pay run to the bank.
  parameters:
    run_id: {type: string, required: true}
requests:
- query: "2207 worked six and a half extra hours on the holiday, double time"
  code: var_1 = overtime_add(emp_no=2207, hours=6.5, multiplier=2.0)
- query: "Give Thandiwe Moyo a raise of 3,000 a year starting 1 April 2026."
  code: |-
    var_1 = employee_find(name="Thandiwe Moyo")
    var_2 = salary_set(emp_no=var_1.emp_no, annual_salary=var_1.annual_salary + 3000, effective="2026-04-01")
- query: "If the monthly run comes out with no warnings, send it off."
  code: |-
    var_1 = run_preview(pay_group="monthly")
    if len(var_1.warnings) == 0:
        temp_1 = run_submit(run_id=var_1.run_id)
- query: "Employee 918 has moved banks, please put in the new account details"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Staff member 3310 is applying for a mortgage, and the lender wants to see what she earned in each of the first three months of 2025. She has been with us 8 years and I'd hate for us to be the hold-up."
  code: |-
    var_1 = payslip_get(emp_no=3310, month=1, year=2025)
    var_2 = payslip_get(emp_no=3310, month=2, year=2025)
    var_3 = payslip_get(emp_no=3310, month=3, year=2025)
- query: "We lent employee 441 a total of 1,200, to be paid back in six equal instalments out of his wages. Set that up."
  code: var_1 = deduction_start(emp_no=441, kind="loan", amount=200.0, periods=6)
- query: "250 bonus for everybody in Dispatch"
  code: |-
    var_1 = employee_list_by_department(department="Dispatch")
    for loop_var in var_1:
        temp_1 = earning_add(emp_no=loop_var.emp_no, kind="bonus", amount=250.0)
- query: "what will the every-two-weeks payroll cost us this time"
  code: var_1 = run_preview(pay_group="biweekly")
- query: "I want Ravi Menon to actually receive 1000 after tax as a bonus."
  code: |-
    var_1 = employee_find(name="Ravi Menon")
    var_2 = earning_add(emp_no=var_1.emp_no, kind="bonus", amount=1000.0, gross_up=True)
- query: "Add some overtime for 1502"
  code: |-
    var_1 = ask_user(question="What is the number of hours?")
    var_2 = overtime_add(emp_no=1502, hours=var_1)
- query: "Commissions: 77 gets 940.25, 81 gets 1310."
  code: |-
    var_1 = earning_add(emp_no=77, kind="commission", amount=940.25)
    var_2 = earning_add(emp_no=81, kind="commission", amount=1310.0)
- query: "How many holiday days does Gustavo have left?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "last month's slip for Aoife Brennan pls"
  context: "Today is Tuesday 2027-01-12."
  code: |-
    var_1 = employee_find(name="Aoife Brennan")
    var_2 = payslip_get(emp_no=var_1.emp_no, month=12, year=2026)
- query: "PR-2291 is approved. Release the money."
  code: var_1 = run_submit(run_id="PR-2291")
- query: "The owners have decided that nobody in Housekeeping should be on less than 28,000. Bring anyone who is below that up to it and leave the others alone."
  code: |-
    var_1 = employee_list_by_department(department="Housekeeping")
    for loop_var in var_1:
        if loop_var.annual_salary < 28000:
            temp_1 = salary_set(emp_no=loop_var.emp_no, annual_salary=28000.0)
- messages:
  - {role: user, content: "Look up Selin Aydin"}
  - {role: assistant, content: 'var_1 = employee_find(name="Selin Aydin")'}
  context: 'Result of employee_find: {"emp_no": 6120, "annual_salary": 54000, "hourly": false}'
  query: "she's getting a spot in the garage, 45 a pay slip"
  code: var_1 = deduction_start(emp_no=6120, kind="parking", amount=45.0)
- query: "We underpaid 5008 by 312.40 in the spring. Make it good on the next cheque."
  code: var_1 = earning_add(emp_no=5008, kind="back_pay", amount=312.4)
- query: "Work out the weekly run and pay it"
  code: |-
    var_1 = run_preview(pay_group="weekly")
    var_2 = run_submit(run_id=var_1.run_id)
- query: "stop the union dues coming out of 730's pay"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Put 1190 on 67.5k, and start taking 10 each period from her for the food bank appeal."
  code: |-
    var_1 = salary_set(emp_no=1190, annual_salary=67500.0)
    var_2 = deduction_start(emp_no=1190, kind="charity", amount=10.0)
- query: "who is on the books in Quality Control"
  code: var_1 = employee_list_by_department(department="Quality Control")
- query: "Under the terms of the separation agreement signed on the 4th, Mr. Henrik Dahl is to receive severance equal to one quarter of his yearly salary. Please enter this so that it goes out with his final pay."
  code: |-
    var_1 = employee_find(name="Henrik Dahl")
    var_2 = earning_add(emp_no=var_1.emp_no, kind="severance", amount=var_1.annual_salary / 4)
- query: "From the first of next month, 264 earns 5,000 per month"
  context: "Today is Monday 2023-08-21."
  code: var_1 = salary_set(emp_no=264, annual_salary=60000.0, effective="2023-09-01")
- messages:
  - {role: user, content: "3 hours overtime for 812 at 1.75"}
  - {role: assistant, content: "var_1 = overtime_add(emp_no=812, hours=3.0, multiplier=1.75)"}
  query: "same for 815"
  code: var_1 = overtime_add(emp_no=815, hours=3.0, multiplier=1.75)
