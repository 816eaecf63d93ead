tools:
- name: volunteer_lookup
  description: Find a volunteer by name or email.
  read_only: true
  parameters:
    q: {type: string, required: true}
  returns: {properties: {id: string, first_aider: boolean}}
- name: shift_list
  description: Shifts on a day.
  read_only: true
  parameters:
    date: {type: string, format: date, required: true}
    team: {enum: [gates, litter, welfare, parking, bar]}
  returns: {type: array, items: {properties: {id: string, gaps: integer}}}
- name: shift_crew
  description: Who is on a shift.
  read_only: true
  parameters:
    shift: {type: string, required: true, description: "shift ID (SH-1)"}
  returns: {properties: {volunteers: "list[string]"}}
- name: shift_assign
  description: Put a volunteer on a shift.
  parameters:
    shift: {type: string, required: true, description: "shift ID (SH-1)"}
    volunteer: {type: string, required: true, description: "volunteer ID (VOL-99)"}
    as_lead: {type: boolean}
  returns: {type: boolean}
- name: shift_unassign
  description: Take a volunteer off a shift.
  parameters:
    shift: {type: string, required: true, description: "shift ID (SH-1)"}
    volunteer: {type: string, required: true, description: "volunteer ID (VOL-99)"}
  returns: {type: boolean}
- name: hours_log
  description: Credit a volunteer with time worked.
  parameters:
    volunteer: {type: string, required: true, description: "volunteer ID (VOL-99)"}
    hours: {type: number, required: true}
  returns: {type: number, description: Their total}
- name: voucher_issue
  description: Give meal vouchers.
  parameters:
    volunteer: {type: string, required: true, description: "volunteer ID (VOL-99)"}
    count: {type: integer, required: true}
  returns: {type: array, items: {type: string}, description: Voucher codes}
requests:
- query: "VOL-431 did 90 minutes"
  code: var_1 = hours_log(volunteer="VOL-431", hours=1.5)
- query: "VOL-431 did 6 hours"
  code: var_1 = hours_log(volunteer="VOL-431", hours=6.0)
- query: "Stick VOL-206 on SH-58."
  code: var_1 = shift_assign(shift="SH-58", volunteer="VOL-206")
- query: "Stick Niamh Doherty on SH-58."
  code: |-
    var_1 = volunteer_lookup(q="Niamh Doherty")
    var_2 = shift_assign(shift="SH-58", volunteer=var_1.id)
- query: "SH-73 stood in the pouring rain for five hours last night without a single complaint, and I think they deserve a hot breakfast on us. Two meal vouchers for every one of them."
  code: |-
    var_1 = shift_crew(shift="SH-73")
    for loop_var in var_1.volunteers:
        temp_1 = voucher_issue(volunteer=loop_var, count=2)
- query: "VOL-73 stood in the pouring rain for five hours last night without a single complaint, and I think she deserves a hot breakfast on us. Two meal vouchers for her."
  code: var_1 = voucher_issue(volunteer="VOL-73", count=2)
- query: "Show the shifts for picking up rubbish on 2025-07-12."
  code: var_1 = shift_list(date="2025-07-12", team="litter")
- query: "Show the shifts for checking wristbands at the entrance on 2025-07-12."
  code: var_1 = shift_list(date="2025-07-12", team="gates")
- query: "VOL-850 can't do SH-29."
  code: var_1 = shift_unassign(shift="SH-29", volunteer="VOL-850")
- query: "VOL-850 can do SH-29."
  code: var_1 = shift_assign(shift="SH-29", volunteer="VOL-850")
- query: "Put VOL-117 on SH-44, in charge."
  code: var_1 = shift_assign(shift="SH-44", volunteer="VOL-117", as_lead=True)
- query: "Put VOL-117 on SH-44, it's short."
  code: var_1 = shift_assign(shift="SH-44", volunteer="VOL-117")
- query: "What shifts are there Sunday?"
  context: "Today is Friday 2026-06-26."
  code: var_1 = shift_list(date="2026-06-28")
- query: "What shifts are there today?"
  context: "Today is Friday 2026-06-26."
  code: var_1 = shift_list(date="2026-06-26")
- query: "Credit VOL-562 with 4 hours and one meal voucher."
  code: |-
    var_1 = hours_log(volunteer="VOL-562", hours=4.0)
    var_2 = voucher_issue(volunteer="VOL-562", count=1)
- query: "Credit VOL-562 with 4 hours, she's had her meal voucher."
  code: var_1 = hours_log(volunteer="VOL-562", hours=4.0)
- query: "The licence says that we need somebody medically trained by the main stage at all times, and kofi@example.org has offered to step in. If he's a first aider, put him on SH-12."
  code: |-
    var_1 = volunteer_lookup(q="kofi@example.org")
    if var_1.first_aider:
        temp_1 = shift_assign(shift="SH-12", volunteer=var_1.id)
- query: "The licence says that we need somebody medically trained by the main stage at all times, and kofi@example.org has offered to step in. Book him on a first aid course."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Log VOL-694's time."
  code: |-
    var_1 = ask_user(question="What is the number of hours?")
    var_2 = hours_log(volunteer="VOL-694", hours=var_1)
- query: "Log VOL-694's time, three and a half hours."
  code: var_1 = hours_log(volunteer="VOL-694", hours=3.5)
- query: "who's on SH-87"
  code: var_1 = shift_crew(shift="SH-87")
- query: "make SH-87 start an hour later"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "3 vouchers for VOL-325"}
  - {role: assistant, content: 'var_1 = voucher_issue(volunteer="VOL-325", count=3)'}
  query: "and for Ravi"
  code: |-
    var_1 = volunteer_lookup(q="Ravi")
    var_2 = voucher_issue(volunteer=var_1.id, count=3)
- messages:
  - {role: user, content: "3 vouchers for VOL-325"}
  - {role: assistant, content: 'var_1 = voucher_issue(volunteer="VOL-325", count=3)'}
  query: "and for VOL-78"
  code: var_1 = voucher_issue(volunteer="VOL-78", count=3)
