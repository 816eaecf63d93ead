tools:
- name: hr.me
  description: "Returns the signed-in employee."
  read_only: true
  parameters: {}
  returns: {properties: {employeeId: string, team: string}}
- name: hr.findEmployee
  description: "Finds an employee by name."
  read_only: true
  parameters:
    name: {type: string, required: true, description: "Full name."}
  returns: {properties: {employeeId: string, team: string}}
- name: leave.getBalance
  description: "Gets remaining leave."
  read_only: true
  parameters:
    employeeId: {type: string, required: true, description: "Employee ID."}
  returns: {properties: {vacationDays: number, sickDays: number}}
- name: leave.listPending
  description: "Lists undecided leave requests, oldest first."
  read_only: true
  parameters:
    employeeId: {type: string, description: "Employee ID."}
    team: {type: string, description: "Team name."}
    type: {enum: ["vacation", "sick", "parental"], description: "Leave type."}
    maxDays: {type: integer, description: "Longest duration in days."}
  returns: {type: array, items: {properties: {requestId: string, days: integer}}}
- name: leave.request
  description: "Files a leave request."
  parameters:
    employeeId: {type: string, required: true, description: "Employee ID."}
    type: {enum: ["vacation", "sick", "parental"], required: true, description: "Leave type."}
    start: {type: string, format: date, required: true, description: "First day."}
    end: {type: string, format: date, required: true, description: "Last day."}
  returns: {properties: {requestId: string}}
- name: leave.decide
  description: "Approves or denies a request."
  parameters:
    requestId: {type: string, required: true, description: "Request ID."}
    decision: {enum: ["approve", "deny"], required: true, description: "The decision."}
    comment: {type: string, description: "Note to the employee."}
  returns: {properties: {status: string}}
requests:
- query: "How much leave does employee 20-4471 have left?"
  code: |-
    var_1 = leave.getBalance(employeeId="20-4471")
- query: "Deny LR-9920 with the comment \"Overlaps with inventory week\"."
  code: |-
    var_1 = leave.decide(requestId="LR-9920", decision="deny", comment="Overlaps with inventory week")
- query: "pending requests, Logistics team"
  code: |-
    var_1 = leave.listPending(team="Logistics")
- query: "How many vacation days do I have?"
  code: |-
    var_1 = hr.me()
    var_2 = leave.getBalance(employeeId=var_1.employeeId)
- query: "Put me down for vacation from August 10 to August 14, 2026."
  code: |-
    var_1 = hr.me()
    var_2 = leave.request(employeeId=var_1.employeeId, type="vacation", start="2026-08-10", end="2026-08-14")
- query: "Tanya Brooks texted at 5:40 that she has a fever of 102, and Miguel has already agreed to cover line 3. File a sick day for her for today and go ahead and approve it."
  context: "Today is Tuesday 2026-01-27."
  code: |-
    var_1 = hr.findEmployee(name="Tanya Brooks")
    var_2 = leave.request(employeeId=var_1.employeeId, type="sick", start="2026-01-27", end="2026-01-27")
    var_3 = leave.decide(requestId=var_2.requestId, decision="approve")
- query: "Approve Ian McAllister's oldest pending request."
  code: |-
    var_1 = hr.findEmployee(name="Ian McAllister")
    var_2 = leave.listPending(employeeId=var_1.employeeId)
    var_3 = leave.decide(requestId=var_2[0].requestId, decision="approve")
- query: "As long as they run two days or less, approve all the Support team's vacation requests."
  code: |-
    var_1 = leave.listPending(team="Support", type="vacation", maxDays=2)
    for loop_var in var_1:
        temp_1 = leave.decide(requestId=loop_var.requestId, decision="approve")
- query: "Sign off on every pending parental leave request on my team."
  code: |-
    var_1 = hr.me()
    var_2 = leave.listPending(team=var_1.team, type="parental")
    for loop_var in var_2:
        temp_1 = leave.decide(requestId=loop_var.requestId, decision="approve")
- query: "Approve LR-310 if employee 18-0052 has at least 5 vacation days left, and otherwise deny it."
  code: |-
    var_1 = leave.getBalance(employeeId="18-0052")
    if var_1.vacationDays >= 5:
        temp_1 = leave.decide(requestId="LR-310", decision="approve")
    else:
        temp_2 = leave.decide(requestId="LR-310", decision="deny")
- query: "Which team is Sofia Marin on? Also, approve LR-7745."
  code: |-
    var_1 = hr.findEmployee(name="Sofia Marin")
    var_2 = leave.decide(requestId="LR-7745", decision="approve")
- query: "Change my direct deposit to a different bank."
  code: "#Unanswerable_Invalid_Query_Error"
