tools:
- name: whoami
  read_only: true
  returns: {type: string, description: The caller's user ID}
- name: user_lookup
  description: Find a responder by name.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: A user ID such as U12}
- name: oncall_now
  description: Who holds the pager for a team at present.
  read_only: true
  parameters:
    team: {type: string, required: true}
    tier: {enum: [primary, secondary], default: primary}
  returns: {properties: {user_id: string, name: string}}
- name: oncall_on_date
  description: Who holds the pager for a team on a given day.
  read_only: true
  parameters:
    team: {type: string, required: true}
    date: {type: string, format: date, required: true}
  returns: {properties: {user_id: string, name: string}}
- name: override_create
  description: Put someone on call in place of the scheduled person.
  parameters:
    team: {type: string, required: true}
    user_id: {type: string, required: true}
    first_day: {type: string, format: date, required: true}
    last_day: {type: string, format: date, required: true}
- name: incident_open
  parameters:
    title: {type: string, required: true}
    team: {type: string, required: true}
    sev: {type: integer, minimum: 1, maximum: 4, description: "1 is the worst, 4 the mildest"}
  returns: {properties: {incident_id: string}}
- name: incident_list
  description: Oldest first.
  read_only: true
  parameters:
    statuses: {type: array, items: {enum: [triggered, acknowledged, resolved]}}
    team: {type: string}
    assignee_id: {type: string}
  returns: {type: array, items: {properties: {incident_id: string, sev: integer, title: string}}}
- name: incident_ack
  description: Say that someone is on it. Stops the paging.
  parameters:
    incident_id: {type: string, required: true}
- name: incident_resolve
  description: Mark as fixed.
  parameters:
    incident_id: {type: string, required: true}
    resolution: {type: string}
- name: incident_reassign
  parameters:
    incident_id: {type: string, required: true}
    user_id: {type: string, required: true}
- name: incident_note
  description: Internal timeline note.
  parameters:
    incident_id: {type: string, required: true}
    text: {type: string, required: true}
- name: statuspage_post
  description: Public update that customers see.
  parameters:
    text: {type: string, required: true}
    impact: {enum: [none, degraded, outage]}
- name: page_send
  description: Contact one responder straight away.
  parameters:
    user_id: {type: string, required: true}
    message: {type: string, required: true}
    via: {enum: [push, sms, voice]}
requests:
- query: "on it - INC-771"
  code: var_1 = incident_ack(incident_id="INC-771")
- query: "ring whoever's on call for storage with 'Array 2 is degraded'. an actual phone call"
  code: |-
    var_1 = oncall_now(team="storage")
    var_2 = page_send(user_id=var_1.user_id, message="Array 2 is degraded", via="voice")
- query: "who's got the network pager on Christmas Day?"
  context: "Today is Monday 2026-11-30."
  code: var_1 = oncall_on_date(team="network", date="2026-12-25")
- query: "Tomasz's daughter has chickenpox, so he can't do his shift this week after all. I've done 2 already this month but I don't mind. Put me on for the payments team from tomorrow through Sunday."
  context: "Today is Wednesday 2025-01-22."
  code: |-
    var_1 = whoami()
    var_2 = override_create(team="payments", user_id=var_1, first_day="2025-01-23", last_day="2025-01-26")
- query: "how much on-call pay did I earn in April"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Hand all my incidents over to Adaeze Nwosu"
  code: |-
    var_1 = whoami()
    var_2 = incident_list(assignee_id=var_1)
    var_3 = user_lookup(name="Adaeze Nwosu")
    for loop_var in var_2:
        temp_1 = incident_reassign(incident_id=loop_var.incident_id, user_id=var_3)
- query: "Tell customers 'Uploads are slower than usual', and for our own timeline on INC-52 put 'suspect the new proxy'"
  code: |-
    var_1 = statuspage_post(text="Uploads are slower than usual")
    var_2 = incident_note(incident_id="INC-52", text="suspect the new proxy")
- query: "worst possible severity, identity team: 'Nobody can log in'"
  code: var_1 = incident_open(title="Nobody can log in", team="identity", sev=1)
- query: "what's not resolved yet for data-platform"
  code: var_1 = incident_list(statuses=["triggered", "acknowledged"], team="data-platform")
- query: "Text U408"
  code: |-
    var_1 = ask_user(question="What is the message?")
    var_2 = page_send(user_id="U408", message=var_1, via="sms")
- query: "primary and backup for mobile right now?"
  code: |-
    var_1 = oncall_now(team="mobile", tier="primary")
    var_2 = oncall_now(team="mobile", tier="secondary")
- query: "Raise 'Cron host disk 95%' for infra at sev 3 and give it to Henrik"
  code: |-
    var_1 = incident_open(title="Cron host disk 95%", team="infra", sev=3)
    var_2 = user_lookup(name="Henrik")
    var_3 = incident_reassign(incident_id=var_1.incident_id, user_id=var_2)
- query: "Merge INC-90 into INC-88, they're duplicates"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A switch rebooted at 3:10 and my phone has not stopped buzzing since, there must be 30 of them. Go through the triggered incidents and acknowledge the ones at sev 4, so that I can see whether anything serious is hiding in there."
  code: |-
    var_1 = incident_list(statuses=["triggered"])
    for loop_var in var_1:
        if loop_var.sev == 4:
            temp_1 = incident_ack(incident_id=loop_var.incident_id)
- query: "INC-300 and INC-301 are both fixed: 'rolled back 8.2'"
  code: |-
    var_1 = incident_resolve(incident_id="INC-300", resolution="rolled back 8.2")
    var_2 = incident_resolve(incident_id="INC-301", resolution="rolled back 8.2")
- messages:
  - {role: user, content: "who is on call for search"}
  - {role: assistant, content: var_1 = oncall_now(team="search")}
  context: 'Result of oncall_now: {"user_id": "U73", "name": "Mei Takahashi"}'
  query: "INC-19 should be hers then"
  code: var_1 = incident_reassign(incident_id="INC-19", user_id="U73")
- query: "U55 covers edge from 3 to 9 July 2027"
  code: var_1 = override_create(team="edge", user_id="U55", first_day="2027-07-03", last_day="2027-07-09")
- query: "If there are no triggered or acknowledged incidents, publish 'All systems normal' with no impact."
  code: |-
    var_1 = incident_list(statuses=["triggered", "acknowledged"])
    if len(var_1) == 0:
        temp_1 = statuspage_post(text="All systems normal", impact="none")
- query: "ack the oldest triggered one for billing"
  code: |-
    var_1 = incident_list(statuses=["triggered"], team="billing")
    var_2 = incident_ack(incident_id=var_1[0].incident_id)
- query: "Change my paging number to 555-0142"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Support has had more than 200 chats in ten minutes and they're begging us to say something in public. The API is completely down, so it should show as such. The wording legal approved is \"We are investigating an API failure\"."
  code: var_1 = statuspage_post(text="We are investigating an API failure", impact="outage")
- query: "Send a push saying 'Migration starts at 9 on your shift' to the person covering dba on 2025-09-14"
  code: |-
    var_1 = oncall_on_date(team="dba", date="2025-09-14")
    var_2 = page_send(user_id=var_1.user_id, message="Migration starts at 9 on your shift", via="push")
- query: "jot down on INC-640: failover finished, watching error rates"
  code: var_1 = incident_note(incident_id="INC-640", text="failover finished, watching error rates")
- messages:
  - {role: user, content: "Give INC-12 to Sione"}
  - role: assistant
    content: |-
      var_1 = user_lookup(name="Sione")
      var_2 = incident_reassign(incident_id="INC-12", user_id=var_1.id)
  query: |-
    Result of user_lookup: "U291"
    Error: var_1 has no field 'id'
  code: var_1 = incident_reassign(incident_id="INC-12", user_id="U291")
