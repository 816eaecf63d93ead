tools:
- name: get_current_user
  description: "Returns the signed-in employee."
  read_only: true
  parameters: {}
  returns: {properties: {employee_id: string, manager_id: string}}
- name: find_employee
  description: "Finds an employee by name."
  read_only: true
  parameters:
    name: {type: string, required: true, description: "Full name."}
  returns: {properties: {employee_id: string, manager_id: string, email: string}}
- name: search_reports
  description: "Searches expense reports, newest first."
  read_only: true
  parameters:
    employee_id: {type: string, description: "Submitter's ID."}
    status: {enum: ["draft", "submitted", "approved"], description: "Report status."}
    min_total: {type: number, description: "Lowest total in dollars."}
  returns: {type: array, items: {properties: {report_id: string, title: string, total: number}}}
- name: create_report
  description: "Starts an expense report."
  parameters:
    employee_id: {type: string, required: true, description: "Owner's ID."}
    title: {type: string, required: true, description: "Report title."}
  returns: {properties: {report_id: string}}
- name: add_expense
  description: "Adds an expense to a report."
  parameters:
    report_id: {type: string, required: true, description: "Report ID."}
    merchant: {type: string, required: true, description: "Who was paid."}
    amount: {type: number, required: true, description: "Amount in dollars."}
  returns: {properties: {expense_id: string, report_total: number}}
- name: submit_report
  description: "Sends a report to an approver."
  parameters:
    report_id: {type: string, required: true, description: "Report ID."}
    approver_id: {type: string, required: true, description: "Approver's employee ID."}
  returns: {properties: {status: string}}
- name: approve_report
  description: "Approves a report for payment."
  parameters:
    report_id: {type: string, required: true, description: "Report ID."}
  returns: {properties: {payment_date: string}}
requests:
- query: "Please approve expense report ER-88413."
  code: |-
    var_1 = approve_report(report_id="ER-88413")
- query: "Start a report called Denver site visit for employee E2207."
  code: |-
    var_1 = create_report(employee_id="E2207", title="Denver site visit")
- query: "ER-5019 to E0934 for sign-off"
  code: |-
    var_1 = submit_report(report_id="ER-5019", approver_id="E0934")
- query: "Can you send report ER-7760 to my manager?"
  code: |-
    var_1 = get_current_user()
    var_2 = submit_report(report_id="ER-7760", approver_id=var_1.manager_id)
- query: "What expense reports does Lucia Ferraro have?"
  code: |-
    var_1 = find_employee(name="Lucia Ferraro")
    var_2 = search_reports(employee_id=var_1.employee_id)
- query: "I just got back from 3 days in Tampa with Greg and the receipts are a mess. Open a report for me titled Tampa expo, put $412.60 from Hilton on it, and submit it to my manager."
  code: |-
    var_1 = get_current_user()
    var_2 = create_report(employee_id=var_1.employee_id, title="Tampa expo")
    var_3 = add_expense(report_id=var_2.report_id, merchant="Hilton", amount=412.6)
    var_4 = submit_report(report_id=var_2.report_id, approver_id=var_1.manager_id)
- query: "Add an $18.25 Lyft ride to Omar Haddad's latest draft report."
  code: |-
    var_1 = find_employee(name="Omar Haddad")
    var_2 = search_reports(employee_id=var_1.employee_id, status="draft")
    var_3 = add_expense(report_id=var_2[0].report_id, merchant="Lyft", amount=18.25)
- query: "Approve all submitted reports from employee E4410."
  code: |-
    var_1 = search_reports(employee_id="E4410", status="submitted")
    for loop_var in var_1:
        temp_1 = approve_report(report_id=loop_var.report_id)
- query: "For anything of $500 or more that is still in draft, submit the report to E0012."
  code: |-
    var_1 = search_reports(status="draft", min_total=500)
    for loop_var in var_1:
        temp_1 = submit_report(report_id=loop_var.report_id, approver_id="E0012")
- query: "Add $64 at Staples to ER-302, and if the report then totals more than $1,000, send it to E0071."
  code: |-
    var_1 = add_expense(report_id="ER-302", merchant="Staples", amount=64)
    if var_1.report_total > 1000:
        temp_1 = submit_report(report_id="ER-302", approver_id="E0071")
- query: "Look up Priya Nair's email address, and also approve ER-9155."
  code: |-
    var_1 = find_employee(name="Priya Nair")
    var_2 = approve_report(report_id="ER-9155")
- query: "Please raise the limit on my corporate card to $8,000."
  code: "#Unanswerable_Invalid_Query_Error"
