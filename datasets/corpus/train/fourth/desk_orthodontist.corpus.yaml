tools:
- name: chart_search
  description: "Find a patient's chart."
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: "Chart ID, e.g. O-88"}
- name: chart_open
  description: "Open a chart for a new patient."
  parameters:
    name: {type: string, required: true}
    born: {type: string, description: "MM/DD/YYYY"}
    guardian: {type: string}
  returns: {type: string, description: "Chart ID"}
- name: visit_add
  description: "Schedule a visit."
  parameters:
    chart: {type: string, required: true}
    date: {type: string, required: true, description: "MM/DD/YYYY"}
    reason: {enum: [consult, adjustment, repair, removal], required: true}
    after_school: {type: boolean}
- name: patients
  description: "List patients in treatment."
  parameters:
    appliance: {enum: [braces, aligners, retainer]}
    doctor: {type: string, description: "Surname"}
  returns: {type: array, items: {properties: {chart: string, weeks_since_visit: integer}}}
- name: recall_send
  description: "Send a reminder to book."
  parameters:
    chart: {type: string, required: true}
    via: {enum: [sms, email, letter]}
- name: retainer_order
  description: "Order a retainer."
  parameters:
    chart: {type: string, required: true}
    arch: {enum: [upper, lower, both], required: true}
    color: {type: string}
    expedite: {type: boolean}
- name: plan_pause
  description: "Pause monthly payments."
  parameters:
    chart: {type: string, required: true}
    months: {type: integer, required: true}
- name: plan_terminate
  description: "End the payment plan and treatment."
  parameters:
    chart: {type: string, required: true}
requests:
- query: "O-14 top retainer, purple, rush"
  code: |-
    var_1 = retainer_order(chart="O-14", arch="upper", color="purple", expedite=True)
- query: "Order O-14 a retainer for the top teeth."
  code: |-
    var_1 = retainer_order(chart="O-14", arch="upper")
- query: "Jonah Reed wrapped his in a napkin at the Blue Diner and it went out with the trash, the 2nd time this year. His mom is not amused. He needs new retainers top and bottom."
  code: |-
    var_1 = chart_search(name="Jonah Reed")
    var_2 = retainer_order(chart=var_1, arch="both")
- query: "O-61 bracket popped off, tmrw"
  context: "Today is Tuesday 2026-03-31."
  code: |-
    var_1 = visit_add(chart="O-61", date="04/01/2026", reason="repair")
- query: "Schedule Maya Singh to have her braces taken off on June 18, 2026, once classes are out for the day."
  code: |-
    var_1 = chart_search(name="Maya Singh")
    var_2 = visit_add(chart=var_1, date="06/18/2026", reason="removal", after_school=True)
- query: "O-203 tighten 2026-02-10, debond 2026-03-24"
  code: |-
    var_1 = visit_add(chart="O-203", date="02/10/2026", reason="adjustment")
    var_2 = visit_add(chart="O-203", date="03/24/2026", reason="removal")
- query: "Dr. Fox's office across the street has sent us another one, that's 5 this month. She's new here, Elsie Vance, born 9 April 2014. Start a chart and book a first consultation on September 2, 2026."
  code: |-
    var_1 = chart_open(name="Elsie Vance", born="04/09/2014")
    var_2 = visit_add(chart=var_1, date="09/02/2026", reason="consult")
- query: "Do we have a chart for Elsie Vance?"
  code: |-
    var_1 = chart_search(name="Elsie Vance")
- query: "text recall, all Dr Moss's aligner pts"
  code: |-
    var_1 = patients(appliance="aligners", doctor="Moss")
    for loop_var in var_1:
        temp_1 = recall_send(chart=loop_var.chart, via="sms")
- query: "Dr. Iyer saw a boy yesterday who'd had the same wire in for 7 months and she's been on the warpath since. Remind every braces patient who hasn't been in for more than 10 weeks."
  code: |-
    var_1 = patients(appliance="braces")
    for loop_var in var_1:
        if loop_var.weeks_since_visit > 10:
            temp_1 = recall_send(chart=loop_var.chart)
- query: "Send a reminder by regular mail to all of Dr. Iyer's patients."
  code: |-
    var_1 = patients(doctor="Iyer")
    for loop_var in var_1:
        temp_1 = recall_send(chart=loop_var.chart, via="letter")
- query: "The father of O-95 was laid off after 11 years at the plant and asked, very embarrassed, if anything could be done about the 180 a month. Give them half a year's break."
  code: |-
    var_1 = plan_pause(chart="O-95", months=6)
- query: "O-95 moved to Ohio, not coming back, end it"
  code: |-
    var_1 = plan_terminate(chart="O-95")
- query: "Put the payments for O-30 on hold."
  code: |-
    var_1 = ask_user(question="What is the number of months?")
    var_2 = plan_pause(chart="O-30", months=var_1)
- query: "pull up O-30's pano x-ray"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Mrs. Greer has changed jobs and her new card says Plan 400 on it, which none of us has seen before. Does her insurance cover braces?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "Email O-7 a reminder."}
  - role: assistant
    content: |-
      var_1 = recall_send(chart="O-7", via="email")
  query: "bounced, text instead"
  code: |-
    var_1 = recall_send(chart="O-7", via="sms")
- messages:
  - {role: user, content: "new pt Leo Barr, mom is Kim Barr"}
  - role: assistant
    content: |-
      var_1 = chart_open(name="Leo Barr", guardian="Kim Barr")
  query: "consult Nov 5 2026"
  context: "Result of chart_open: \"O-415\""
  code: |-
    var_1 = visit_add(chart="O-415", date="11/05/2026", reason="consult")
- query: "Big day for O-150, who's been in metal for 26 months and has prom coming. Book the removal for April 20, 2026, and get a lower retainer ordered as well."
  code: |-
    var_1 = visit_add(chart="O-150", date="04/20/2026", reason="removal")
    var_2 = retainer_order(chart="O-150", arch="lower")
- query: "Pause Nia Cobb's payments for two months."
  code: |-
    var_1 = chart_search(name="Nia Cobb")
    var_2 = plan_pause(chart=var_1, months=2)
- query: "who's in retention"
  code: |-
    var_1 = patients(appliance="retainer")
- query: "O-44 is 15 and goes to the school on Pine Street, and he says the wire has snapped and is poking his cheek. Get him in this Thursday."
  context: "Today is Tuesday 2026-09-08."
  code: |-
    var_1 = visit_add(chart="O-44", date="09/10/2026", reason="repair")
- query: "Remind O-18 by text and O-19 by email."
  code: |-
    var_1 = recall_send(chart="O-18", via="sms")
    var_2 = recall_send(chart="O-19", via="email")
- query: "Dr. Moss is thinking of going down to 3 days a week when he turns 60, and wants to see what he'd be handing over. List his patients for me."
  code: |-
    var_1 = patients(doctor="Moss")
