tools:
- name: employee_find
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {emp_no: integer, manager_no: integer, salary: number, dept_id: string}}
- name: employee_me
  description: The record of the person who is asking.
  read_only: true
  returns: {properties: {emp_no: integer, manager_no: integer}}
- name: employee_reports
  description: The people who report directly to somebody.
  read_only: true
  parameters:
    emp_no: {type: integer, required: true}
  returns: {type: array, items: {properties: {emp_no: integer, on_probation: boolean}}}
- name: employee_hire
  parameters:
    name: {type: string, required: true}
    starts: {type: string, format: date, required: true}
    contract: {enum: [permanent, fixed_term, intern, freelance]}
    fte: {type: number, description: 1 is full time}
    remote: {type: boolean}
    manager_no: {type: integer}
  returns: {properties: {emp_no: integer}}
- name: salary_set
  parameters:
    emp_no: {type: integer, required: true}
    annual: {type: number, required: true}
    effective: {type: string, format: date}
- name: bonus_award
  description: A one-off payment.
  parameters:
    emp_no: {type: integer, required: true}
    amount: {type: number, required: true}
- name: manager_set
  parameters:
    emp_no: {type: integer, required: true}
    manager_no: {type: integer, required: true}
- name: pto_balance
  read_only: true
  parameters:
    emp_no: {type: integer, required: true}
  returns: {type: number, description: Days left}
- name: letter_issue
  parameters:
    emp_no: {type: integer, required: true}
    kind: {enum: [offer, proof_of_income, reference, visa_support], required: true}
requests:
- query: "the bank needs a paper showing what I earn"
  code: |-
    var_1 = employee_me()
    var_2 = letter_issue(emp_no=var_1.emp_no, kind="proof_of_income")
- query: "4410 now answers to 1207"
  code: var_1 = manager_set(emp_no=4410, manager_no=1207)
- query: "Kalinda Moyo said yes! She starts on 2 February 2026 under Henri Baptiste. Enter her, set her pay at 64,000 a year and produce the offer letter. We saw 31 candidates for this one."
  code: |-
    var_1 = employee_find(name="Henri Baptiste")
    var_2 = employee_hire(name="Kalinda Moyo", starts="2026-02-02", manager_no=var_1.emp_no)
    var_3 = salary_set(emp_no=var_2.emp_no, annual=64000.0)
    var_4 = letter_issue(emp_no=var_2.emp_no, kind="offer")
- query: "book me off next Friday"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "raise Tariq Aziz's salary by 2500"
  code: |-
    var_1 = employee_find(name="Tariq Aziz")
    var_2 = salary_set(emp_no=var_1.emp_no, annual=var_1.salary + 2500)
- query: "300 each for everyone on my team who's past probation"
  code: |-
    var_1 = employee_me()
    var_2 = employee_reports(emp_no=var_1.emp_no)
    for loop_var in var_2:
        if not loop_var.on_probation:
            temp_1 = bonus_award(emp_no=loop_var.emp_no, amount=300.0)
- query: "Add Pavel Dvořák, a student on placement, half time, working from the office, from 1 July 2025"
  code: var_1 = employee_hire(name="Pavel Dvořák", starts="2025-07-01", contract="intern", fte=0.5, remote=False)
- messages:
  - {role: user, content: "500 bonus to 301 and 302"}
  - {role: assistant, content: "var_1 = bonus_award(emp_no=301, amount=500.0)\nvar_2 = bonus_award(emp_no=302, amount=500.0)"}
  query: |-
    Result of bonus_award: "booked"
    Error in bonus_award: 302 was renumbered to 7302
  code: var_1 = bonus_award(emp_no=7302, amount=500.0)
- query: "onboard Mei Takeda as a freelancer"
  code: |-
    var_1 = ask_user(question="What is the start date?")
    var_2 = employee_hire(name="Mei Takeda", starts=var_1, contract="freelance")
- query: "holiday left for 88, 91 and 140"
  code: |-
    var_1 = pto_balance(emp_no=88)
    var_2 = pto_balance(emp_no=91)
    var_3 = pto_balance(emp_no=140)
- query: "Odile Ferrand is retiring. Her people all go to her own boss."
  code: |-
    var_1 = employee_find(name="Odile Ferrand")
    var_2 = employee_reports(emp_no=var_1.emp_no)
    for loop_var in var_2:
        temp_1 = manager_set(emp_no=loop_var.emp_no, manager_no=var_1.manager_no)
- query: "how many vacation days do I have"
  context: "Today is Tuesday 2024-05-21. The user's employee number is 5512."
  code: var_1 = pto_balance(emp_no=5512)
- query: "what do competitors pay a senior accountant"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "one-time 2500 thank-you for Tariq Aziz"
  code: |-
    var_1 = employee_find(name="Tariq Aziz")
    var_2 = bonus_award(emp_no=var_1.emp_no, amount=2500.0)
- query: "620 needs a letter for the embassy, 633 one that vouches for her to her next employer"
  code: |-
    var_1 = letter_issue(emp_no=620, kind="visa_support")
    var_2 = letter_issue(emp_no=633, kind="reference")
- query: "Starting now Sana Iqbal reports to me, and as part of the move her yearly pay becomes 71000 from the first of next month."
  context: "Today is Thursday 2025-09-18."
  code: |-
    var_1 = employee_find(name="Sana Iqbal")
    var_2 = employee_me()
    var_3 = manager_set(emp_no=var_1.emp_no, manager_no=var_2.emp_no)
    var_4 = salary_set(emp_no=var_1.emp_no, annual=71000.0, effective="2025-10-01")
- messages:
  - {role: user, content: "find Leif Berg"}
  - {role: assistant, content: var_1 = employee_find(name="Leif Berg")}
  context: 'Result of employee_find: {"emp_no": 915, "manager_no": 44, "salary": 52000, "dept_id": "OPS"}'
  query: "who else has the same boss"
  code: var_1 = employee_reports(emp_no=44)
- query: "bring Joy Adair up to 40000 if she's below that"
  code: |-
    var_1 = employee_find(name="Joy Adair")
    if var_1.salary < 40000:
        temp_1 = salary_set(emp_no=var_1.emp_no, annual=40000.0)
- query: "777 goes on 5,000 a month"
  code: var_1 = salary_set(emp_no=777, annual=60000.0)
- query: "Rui Costa deserves a bonus, put it through"
  code: |-
    var_1 = employee_find(name="Rui Costa")
    var_2 = ask_user(question="What is the amount?")
    var_3 = bonus_award(emp_no=var_1.emp_no, amount=var_2)
- query: "who works under 12"
  code: var_1 = employee_reports(emp_no=12)
- query: "terminate 3318's contract as of today"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "issue a letter for 208"}
  - {role: assistant, content: "var_1 = ask_user(question=\"What is the kind of letter?\")\nvar_2 = letter_issue(emp_no=208, kind=var_1)"}
  query: "his landlord wants to see his wages"
  code: var_1 = letter_issue(emp_no=208, kind="proof_of_income")
- query: "how much leave has my manager got left"
  code: |-
    var_1 = employee_me()
    var_2 = pto_balance(emp_no=var_1.manager_no)
