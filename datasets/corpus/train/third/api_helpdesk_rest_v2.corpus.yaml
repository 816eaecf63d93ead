tools:
- name: getMe
  description: The signed-in agent.
  read_only: true
  returns: {properties: {id: integer, groupId: integer}}
- name: searchAgents
  description: Staff whose name matches, best match first.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: array, items: {properties: {id: integer, groupId: integer, away: boolean}}}
- name: lookupRequester
  description: The end user who has this address or phone number.
  read_only: true
  parameters:
    email: {type: string}
    phone: {type: string}
  returns: {properties: {id: integer, orgId: integer}}
- name: getOrganization
  read_only: true
  parameters:
    orgId: {type: integer, required: true}
  returns: {properties: {name: string, accountManagerId: integer, plan: string}}
- name: listTickets
  description: "GET /tickets. Oldest first."
  read_only: true
  parameters:
    assigneeId: {type: integer}
    requesterId: {type: integer}
    status: {enum: [new, open, waiting, solved]}
    priority: {enum: [low, normal, high, urgent]}
    channel: {enum: [email, chat, voice]}
    per_page: {type: integer}
  returns: {properties: {count: integer, tickets: {type: array, items: {properties: {id: integer, ageHours: integer}}}}}
- name: getTicket
  read_only: true
  parameters:
    ticketId: {type: integer, required: true}
  returns: {properties: {subject: string, requesterId: integer, assigneeId: integer, status: string}}
- name: createTicket
  parameters:
    subject: {type: string, required: true}
    requesterId: {type: integer}
    priority: {enum: [low, normal, high, urgent]}
    tags: {type: "list[string]"}
    dueOn: {type: string, format: date}
  returns: {properties: {id: integer}}
- name: patchTicket
  description: Change only the fields that are given.
  parameters:
    ticketId: {type: integer, required: true}
    assigneeId: {type: integer}
    status: {enum: [new, open, waiting, solved]}
    priority: {enum: [low, normal, high, urgent]}
- name: postReply
  description: Write to the customer on a ticket.
  parameters:
    ticketId: {type: integer, required: true}
    body: {type: string, required: true}
- name: postInternalNote
  description: Write on a ticket for colleagues only.
  parameters:
    ticketId: {type: integer, required: true}
    body: {type: string, required: true}
- name: mergeTickets
  description: Fold duplicates into one ticket. Cannot be undone.
  parameters:
    into: {type: integer, required: true}
    sourceIds: {type: "list[integer]", required: true}
- name: markSpam
  parameters:
    ticketId: {type: integer, required: true}
    blockSender: {type: boolean}
- name: snoozeTicket
  parameters:
    ticketId: {type: integer, required: true}
    minutes: {type: integer, required: true}
- name: getSatisfaction
  description: Average customer rating of an agent.
  read_only: true
  parameters:
    agentId: {type: integer, required: true}
    from: {type: string, format: date}
    to: {type: string, format: date}
requests:
- query: "8812 over to Thandeka"
  code: |-
    var_1 = searchAgents(name="Thandeka")
    var_2 = patchTicket(ticketId=8812, assigneeId=var_1[0].id)
- query: "501 and 507 are the same thing as 498"
  code: var_1 = mergeTickets(into=498, sourceIds=[501, 507])
- query: "Ticket 7340 has been bouncing around first line for 2 days and I'd rather deal with it myself. Put it in my name, then tell the customer 'I have taken this over', and hide it from my queue for three hours while I dig."
  code: |-
    var_1 = getMe()
    var_2 = patchTicket(ticketId=7340, assigneeId=var_1.id)
    var_3 = postReply(ticketId=7340, body="I have taken this over")
    var_4 = snoozeTicket(ticketId=7340, minutes=180)
- query: "what's waiting on my plate? status waiting only"
  code: |-
    var_1 = getMe()
    var_2 = listTickets(assigneeId=var_1.id, status="waiting")
- query: "On 220 tell the customer 'A fix ships tonight' and tell the team 'hotfix is not tested yet'"
  code: |-
    var_1 = postReply(ticketId=220, body="A fix ships tonight")
    var_2 = postInternalNote(ticketId=220, body="hotfix is not tested yet")
- query: "split 498 back into the three tickets it was"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I don't want to see 3001 for an hour and a half"
  code: var_1 = snoozeTicket(ticketId=3001, minutes=90)
- query: "Joaquín is off sick, so I'll take all his open ones."
  code: |-
    var_1 = searchAgents(name="Joaquín")
    var_2 = listTickets(assigneeId=var_1[0].id, status="open")
    var_3 = getMe()
    for loop_var in var_2.tickets:
        temp_1 = patchTicket(ticketId=loop_var.id, assigneeId=var_3.id)
- query: "snooze 615"
  code: |-
    var_1 = ask_user(question="What is the number of minutes?")
    var_2 = snoozeTicket(ticketId=615, minutes=var_1)
- messages:
  - {role: user, content: "Open a ticket 'VPN drops' and give it to agent 41"}
  - role: assistant
    content: |-
      var_1 = createTicket(subject="VPN drops")
      var_2 = patchTicket(ticketId=var_1.id, assigneeId=41)
  query: |-
    Result of createTicket: {"id": 9120}
    Error in patchTicket: 503 Service Unavailable, try again
  code: var_1 = patchTicket(ticketId=9120, assigneeId=41)
- query: "how did customers rate me in February?"
  context: "Today is Tuesday 2025-03-11. The user's agent ID is 58."
  code: var_1 = getSatisfaction(agentId=58, from="2025-02-01", to="2025-02-28")
- query: "crypto junk in 7765, and never let that address write to us again"
  code: var_1 = markSpam(ticketId=7765, blockSender=True)
- query: "Caller on +44 7700 900412 has 60 seats and can't get invoices. Log 'Invoices missing' for them, high priority, tags billing and portal, due the day after tomorrow."
  context: "Today is Monday 2026-06-08."
  code: |-
    var_1 = lookupRequester(phone="+44 7700 900412")
    var_2 = createTicket(subject="Invoices missing", requesterId=var_1.id, priority="high", tags=["billing", "portal"], dueOn="2026-06-10")
- query: "any new ticket that's been sitting more than two days should become urgent"
  code: |-
    var_1 = listTickets(status="new")
    for loop_var in var_1.tickets:
        if loop_var.ageHours > 48:
            temp_1 = patchTicket(ticketId=loop_var.id, priority="urgent")
- query: "Create an agent account for our new starter Wiremu"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "show the solved low-priority ones that came in by telephone, 50 to a page"
  code: var_1 = listTickets(status="solved", priority="low", channel="voice", per_page=50)
- messages:
  - {role: user, content: "1400 is done"}
  - {role: assistant, content: 'var_1 = patchTicket(ticketId=1400, status="solved")'}
  query: "so are 1402 and 1409"
  code: |-
    var_1 = patchTicket(ticketId=1402, status="solved")
    var_2 = patchTicket(ticketId=1409, status="solved")
- query: "We got a letter from c.vanderMeer@example.com about next year's contract, which first line can't help with. Raise 'Renewal terms' on their behalf and assign it to whoever is the account manager for their company."
  code: |-
    var_1 = lookupRequester(email="c.vanderMeer@example.com")
    var_2 = createTicket(subject="Renewal terms", requesterId=var_1.id)
    var_3 = getOrganization(orgId=var_1.orgId)
    var_4 = patchTicket(ticketId=var_2.id, assigneeId=var_3.accountManagerId)
- query: "pass 512 to Noor unless she's away"
  code: |-
    var_1 = searchAgents(name="Noor")
    if not var_1[0].away:
        temp_1 = patchTicket(ticketId=512, assigneeId=var_1[0].id)
- query: "write back to the customer on 6021"
  code: |-
    var_1 = ask_user(question="What is the body of the reply?")
    var_2 = postReply(ticketId=6021, body=var_1)
- query: "what else has the person behind 333 sent us?"
  code: |-
    var_1 = getTicket(ticketId=333)
    var_2 = listTickets(requesterId=var_1.requesterId)
- query: "How many tickets will we get next week?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "open 905"}
  - {role: assistant, content: var_1 = getTicket(ticketId=905)}
  context: 'Result of getTicket: {"subject": "Login loop", "requesterId": 7001, "assigneeId": 23, "status": "open"}'
  query: "906 to the same agent"
  code: var_1 = patchTicket(ticketId=906, assigneeId=23)
- query: "8813 over to agent 17"
  code: var_1 = patchTicket(ticketId=8813, assigneeId=17)
