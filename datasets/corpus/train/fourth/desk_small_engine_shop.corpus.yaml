tools:
- name: ownerLookup
  description: "Find a customer."
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: "Customer ID, e.g. CS-40"}
- name: writeTicket
  description: "Take in a machine."
  parameters:
    customer: {type: string, required: true}
    machine: {enum: [mower, chainsaw, snowblower, generator], required: true}
    complaint: {type: string}
    warranty: {type: boolean}
  returns: {type: string, description: "Ticket, e.g. TK-7"}
- name: tickets
  description: "List open tickets."
  read_only: true
  parameters:
    machine: {enum: [mower, chainsaw, snowblower, generator]}
    status: {enum: [new, awaiting_parts, fixed]}
    customer: {type: string, description: "Customer ID"}
  returns: {type: array, items: {properties: {id: string, balance: number}}}
- name: addService
  description: "Add work to a ticket."
  parameters:
    ticket: {type: string, required: true}
    service: {enum: [sharpen, carburetor, oil_change, pull_cord], required: true}
- name: logLabor
  description: "Record labor."
  parameters:
    ticket: {type: string, required: true}
    hours: {type: number, required: true}
- name: deliver
  description: "Schedule a drop-off at the customer's home."
  parameters:
    ticket: {type: string, required: true}
    date: {type: string, required: true, description: "M/D/YYYY, no leading zeros"}
- name: shelve
  description: "Move a machine to the back shed."
  parameters:
    ticket: {type: string, required: true}
- name: scrap
  description: "Junk a machine."
  parameters:
    ticket: {type: string, required: true}
requests:
- query: "CS-3 genny, \"surges\", still under guarantee"
  code: |-
    var_1 = writeTicket(customer="CS-3", machine="generator", complaint="surges", warranty=True)
- query: "Take in a generator for Lyle Hobbs."
  code: |-
    var_1 = ownerLookup(name="Lyle Hobbs")
    var_2 = writeTicket(customer=var_1, machine="generator")
- query: "CS-18 bought this chainsaw 2 years ago and has been cutting fence posts with it, nails and all. Write it up and put it down to have the edge put back on."
  code: |-
    var_1 = writeTicket(customer="CS-18", machine="chainsaw")
    var_2 = addService(ticket=var_1, service="sharpen")
- query: "TK-21 carb clean + new starter rope"
  code: |-
    var_1 = addService(ticket="TK-21", service="carburetor")
    var_2 = addService(ticket="TK-21", service="pull_cord")
- query: "Add an oil change to every new mower ticket."
  code: |-
    var_1 = tickets(machine="mower", status="new")
    for loop_var in var_1:
        temp_1 = addService(ticket=loop_var.id, service="oil_change")
- query: "They're calling for 8 inches by the weekend and the phone hasn't stopped since 7. Get all the repaired snowblowers out to their owners tomorrow."
  context: "Today is Tuesday 2026-11-10."
  code: |-
    var_1 = tickets(machine="snowblower", status="fixed")
    for loop_var in var_1:
        temp_1 = deliver(ticket=loop_var.id, date="11/11/2026")
- query: "fixed + nothing owing: deliver 2026-05-04"
  code: |-
    var_1 = tickets(status="fixed")
    for loop_var in var_1:
        if loop_var.balance == 0:
            temp_1 = deliver(ticket=loop_var.id, date="5/4/2026")
- query: "TK-9 45 min"
  code: |-
    var_1 = logLabor(ticket="TK-9", hours=0.75)
- query: "TK-9 had a mouse nest in it with 5 babies, which Earl insisted on rehoming. Put down an hour and a half of labor."
  code: |-
    var_1 = logLabor(ticket="TK-9", hours=1.5)
- query: "Log my time on TK-14."
  code: |-
    var_1 = ask_user(question="What is the number of hours?")
    var_2 = logLabor(ticket="TK-14", hours=var_1)
- query: "TK-50 in the way, stick it out back"
  code: |-
    var_1 = shelve(ticket="TK-50")
- query: "The rod's gone through the block on TK-50, and Mrs. Pruett says she isn't spending 400 on a 15-year-old mower. She told us to junk it."
  code: |-
    var_1 = scrap(ticket="TK-50")
- query: "Take TK-33 back to its owner on the last day of this month."
  context: "Today is Monday 2026-06-08."
  code: |-
    var_1 = deliver(ticket="TK-33", date="6/30/2026")
- query: "What does Vera Stone have in the shop?"
  code: |-
    var_1 = ownerLookup(name="Vera Stone")
    var_2 = tickets(customer=var_1)
- query: "fuel mix ratio for an old Homelite?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A fellow called Dwight wants a log splitter for 2 days, he's got an oak down across his drive. Can we rent him one?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "what's stuck on backorder"}
  - role: assistant
    content: |-
      var_1 = tickets(status="awaiting_parts")
  query: "saws only"
  code: |-
    var_1 = tickets(machine="chainsaw", status="awaiting_parts")
- messages:
  - {role: user, content: "Write up a mower for CS-77."}
  - role: assistant
    content: |-
      var_1 = writeTicket(customer="CS-77", machine="mower")
  query: "blade's blunt"
  context: "Result of writeTicket: \"TK-130\""
  code: |-
    var_1 = addService(ticket="TK-130", service="sharpen")
- query: "Earl has finally finished TK-61, after 3 goes and some language. Log two hours on it and have it dropped off on September 3, 2026."
  code: |-
    var_1 = logLabor(ticket="TK-61", hours=2)
    var_2 = deliver(ticket="TK-61", date="9/3/2026")
- query: "Hank Ruiz brought in a mower and a snowblower."
  code: |-
    var_1 = ownerLookup(name="Hank Ruiz")
    var_2 = writeTicket(customer=var_1, machine="mower")
    var_3 = writeTicket(customer=var_1, machine="snowblower")
- query: "junk TK-4, shed TK-5"
  code: |-
    var_1 = scrap(ticket="TK-4")
    var_2 = shelve(ticket="TK-5")
- query: "There's a woman on line 2 who thinks her late husband used to come here, maybe 10 years back. The name is Orrin Teague. Do we have him?"
  code: |-
    var_1 = ownerLookup(name="Orrin Teague")
- query: "Show me the tickets for CS-9."
  code: |-
    var_1 = tickets(customer="CS-9")
- query: "CS-52 says his neighbor's is under warranty but his own ran out 6 months ago, so he knows he's paying. Take in his mower as a non-warranty job, complaint \"won't start\"."
  code: |-
    var_1 = writeTicket(customer="CS-52", machine="mower", complaint="won't start", warranty=False)
