tools:
- name: agents.whoami
  description: "Returns the current support agent."
  read_only: true
  parameters: {}
  returns: {properties: {agent_id: string, team_id: string}}
- name: customers.find
  description: "Finds a customer by email."
  read_only: true
  parameters:
    email: {type: string, required: true, description: "Email address."}
  returns: {properties: {customer_id: string, account_manager_id: string, plan: string}}
- name: tickets.search
  description: "Searches tickets, oldest first."
  read_only: true
  parameters:
    customer_id: {type: string, description: "Customer ID."}
    assignee_id: {type: string, description: "Agent ID."}
    status: {enum: ["open", "pending", "solved"], description: "Ticket status."}
    channel: {enum: ["email", "chat", "phone"], description: "How it arrived."}
  returns: {type: array, items: {properties: {ticket_id: integer, subject: string}}}
- name: tickets.get
  description: "Gets one ticket."
  read_only: true
  parameters:
    ticket_id: {type: integer, required: true, description: "Ticket number."}
  returns: {properties: {customer_id: string, assignee_id: string, age_hours: integer}}
- name: tickets.create
  description: "Opens a ticket."
  parameters:
    customer_id: {type: string, required: true, description: "Customer ID."}
    subject: {type: string, required: true, description: "Subject line."}
  returns: {properties: {ticket_id: integer}}
- name: tickets.assign
  description: "Assigns a ticket."
  parameters:
    ticket_id: {type: integer, required: true, description: "Ticket number."}
    agent_id: {type: string, required: true, description: "Agent ID."}
  returns: {properties: {status: string}}
- name: tickets.reply
  description: "Replies to the customer."
  parameters:
    ticket_id: {type: integer, required: true, description: "Ticket number."}
    body: {type: string, required: true, description: "Reply text."}
  returns: {properties: {comment_id: string}}
requests:
- query: "Assign ticket 48213 to agent ag_77."
  code: |-
    var_1 = tickets.assign(ticket_id=48213, agent_id="ag_77")
- query: "Open a ticket for customer cus_N4x8 with the subject \"Invoice shows wrong address\"."
  code: |-
    var_1 = tickets.create(customer_id="cus_N4x8", subject="Invoice shows wrong address")
- query: "ag_15's tickets"
  code: |-
    var_1 = tickets.search(assignee_id="ag_15")
- query: "Which of my tickets are pending?"
  code: |-
    var_1 = agents.whoami()
    var_2 = tickets.search(assignee_id=var_1.agent_id, status="pending")
- query: "Log \"Export times out\" for t.nguyen84@example.com and give it to their account manager."
  code: |-
    var_1 = customers.find(email="t.nguyen84@example.com")
    var_2 = tickets.create(customer_id=var_1.customer_id, subject="Export times out")
    var_3 = tickets.assign(ticket_id=var_2.ticket_id, agent_id=var_1.account_manager_id)
- query: "I've been on the phone for 40 minutes with whoever filed 51007, and Beth swears they've written before. Show me all the tickets from that customer."
  code: |-
    var_1 = tickets.get(ticket_id=51007)
    var_2 = tickets.search(customer_id=var_1.customer_id)
- query: "Find the oldest open ticket and put it under my name."
  code: |-
    var_1 = tickets.search(status="open")
    var_2 = agents.whoami()
    var_3 = tickets.assign(ticket_id=var_1[0].ticket_id, agent_id=var_2.agent_id)
- query: "For chat only, reply \"We are looking into this\" to all open tickets."
  code: |-
    var_1 = tickets.search(status="open", channel="chat")
    for loop_var in var_1:
        temp_1 = tickets.reply(ticket_id=loop_var.ticket_id, body="We are looking into this")
- query: "Move the ten oldest pending tickets held by ag_40 over to ag_52."
  code: |-
    var_1 = tickets.search(assignee_id="ag_40", status="pending")
    for loop_var in var_1[:10]:
        temp_1 = tickets.assign(ticket_id=loop_var.ticket_id, agent_id="ag_52")
- query: "If ticket 39950 is more than two days old, assign it to ag_03."
  code: |-
    var_1 = tickets.get(ticket_id=39950)
    if var_1.age_hours > 48:
        temp_1 = tickets.assign(ticket_id=39950, agent_id="ag_03")
- query: "Answer 60218 with \"Fixed in version 4.2\", and check which plan ops@example.org is on."
  code: |-
    var_1 = tickets.reply(ticket_id=60218, body="Fixed in version 4.2")
    var_2 = customers.find(email="ops@example.org")
- query: "Please hand ticket 44781 to another agent."
  code: |-
    var_1 = ask_user(question="What is the agent ID?")
    var_2 = tickets.assign(ticket_id=44781, agent_id=var_1)
