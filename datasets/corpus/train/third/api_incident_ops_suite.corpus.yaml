tools:
- name: catalog_get_service
  description: Ownership record of a service.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {service_id: string, team_id: string, depends_on: {type: "list[string]", description: Service IDs}}}
- name: pd_current_oncall
  read_only: true
  parameters:
    team_id: {type: string, required: true}
  returns: {properties: {primary: string, backup: string}}
- name: pd_page
  parameters:
    user: {type: string, required: true}
    incident_id: {type: string}
    via: {enum: [push, sms, phone]}
- name: pd_open_incident
  parameters:
    title: {type: string, required: true}
    service_id: {type: string}
    severity: {type: integer, minimum: 1, maximum: 4, description: 1 is the worst}
    customer_facing: {type: boolean}
  returns: {properties: {incident_id: string}}
- name: pd_ack
  description: Say that somebody is working on an incident.
  parameters:
    incident_id: {type: string, required: true}
- name: pd_resolve
  description: Say that an incident is over.
  parameters:
    incident_id: {type: string, required: true}
- name: pd_list_incidents
  read_only: true
  parameters:
    service_id: {type: string}
    state: {enum: [triggered, acknowledged, resolved]}
    since: {type: string, format: date}
  returns: {type: array, items: {properties: {incident_id: string, severity: integer}}}
- name: dd_metric_now
  description: The present value.
  read_only: true
  parameters:
    service_id: {type: string, required: true}
    metric: {enum: [cpu, memory, error_rate, latency_ms], required: true}
  returns: {type: number}
- name: dd_metric_history
  description: Values over a past stretch of time.
  read_only: true
  parameters:
    service_id: {type: string, required: true}
    metric: {enum: [cpu, memory, error_rate, latency_ms], required: true}
    hours: {type: integer, required: true}
- name: dd_mute
  description: Silence the alerts of a service.
  parameters:
    service_id: {type: string, required: true}
    seconds: {type: integer, required: true}
- name: status_publish
  description: Write on the public status page.
  parameters:
    text: {type: string, required: true}
    impact: {enum: [none, degraded, partial_outage, full_outage]}
    email_subscribers: {type: boolean}
- name: chat_create_room
  parameters:
    name: {type: string, required: true}
    private: {type: boolean}
  returns: {properties: {room_id: string}}
- name: chat_invite
  parameters:
    room_id: {type: string, required: true}
    users: {type: "list[string]", required: true}
- name: docs_start_postmortem
  parameters:
    incident_id: {type: string, required: true}
    author: {type: string}
    due: {type: string, format: date}
requests:
- query: "on it, INC-77"
  code: var_1 = pd_ack(incident_id="INC-77")
- query: "who's carrying the pager for image-resizer"
  code: |-
    var_1 = catalog_get_service(name="image-resizer")
    var_2 = pd_current_oncall(team_id=var_1.team_id)
- query: "About 300 customers can't pay. Declare 'Card payments failing' on the checkout service at the worst severity, flagged as hitting customers, and ring the phone of whoever is first on call for it about that incident."
  code: |-
    var_1 = catalog_get_service(name="checkout")
    var_2 = pd_open_incident(title="Card payments failing", service_id=var_1.service_id, severity=1, customer_facing=True)
    var_3 = pd_current_oncall(team_id=var_1.team_id)
    var_4 = pd_page(user=var_3.primary, incident_id=var_2.incident_id, via="phone")
- query: "svc_12: how slow is it right now, and how has RAM looked over the past three days"
  code: |-
    var_1 = dd_metric_now(service_id="svc_12", metric="latency_ms")
    var_2 = dd_metric_history(service_id="svc_12", metric="memory", hours=72)
- query: "swap my on-call shift with Dmitri's"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "hush svc_4 for twenty minutes"
  code: var_1 = dd_mute(service_id="svc_4", seconds=1200)
- query: "check the current error rate of everything that storefront relies on"
  code: |-
    var_1 = catalog_get_service(name="storefront")
    for loop_var in var_1.depends_on:
        temp_1 = dd_metric_now(service_id=loop_var, metric="error_rate")
- messages:
  - {role: user, content: "resolve INC-5 and start its postmortem, author mbeki"}
  - {role: assistant, content: "var_1 = pd_resolve(incident_id=\"INC-5\")\nvar_2 = docs_start_postmortem(incident_id=\"INC-5\", author=\"mbeki\")"}
  query: "Error in pd_resolve: INC-5 is already resolved"
  code: var_1 = docs_start_postmortem(incident_id="INC-5", author="mbeki")
- query: "Tell the public 'Searches are slower than usual'. Everything works, it's only sluggish, and don't mail all 8000 subscribers over it."
  code: var_1 = status_publish(text="Searches are slower than usual", impact="degraded", email_subscribers=False)
- query: "silence alerts on mail-relay"
  code: |-
    var_1 = catalog_get_service(name="mail-relay")
    var_2 = ask_user(question="What is the duration in seconds?")
    var_3 = dd_mute(service_id=var_1.service_id, seconds=var_2)
- query: "set up an invite-only room war-ledger and pull in both on-call people for the ledger service"
  code: |-
    var_1 = chat_create_room(name="war-ledger", private=True)
    var_2 = catalog_get_service(name="ledger")
    var_3 = pd_current_oncall(team_id=var_2.team_id)
    var_4 = chat_invite(room_id=var_1.room_id, users=[var_3.primary, var_3.backup])
- query: "INC-78 is over"
  code: var_1 = pd_resolve(incident_id="INC-78")
- query: "text s.lindqvist through the pager if svc_9's CPU is above 90"
  code: |-
    var_1 = dd_metric_now(service_id="svc_9", metric="cpu")
    if var_1 > 90:
        temp_1 = pd_page(user="s.lindqvist", via="sms")
- query: "will svc_9 run out of memory by Sunday?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "what's gone wrong with geo-api since yesterday"
  context: "Today is Friday 2026-05-01."
  code: |-
    var_1 = catalog_get_service(name="geo-api")
    var_2 = pd_list_incidents(service_id=var_1.service_id, since="2026-04-30")
- messages:
  - {role: user, content: "on call for team_6?"}
  - {role: assistant, content: var_1 = pd_current_oncall(team_id="team_6")}
  context: 'Result of pd_current_oncall: {"primary": "ayla", "backup": "cheng.w"}'
  query: "Ayla isn't answering, try the other one"
  code: var_1 = pd_page(user="cheng.w")
- query: "write-ups for INC-60 and INC-61, by ravi and noemi respectively, both due in a week"
  context: "Today is Monday 2023-10-02."
  code: |-
    var_1 = docs_start_postmortem(incident_id="INC-60", author="ravi", due="2023-10-09")
    var_2 = docs_start_postmortem(incident_id="INC-61", author="noemi", due="2023-10-09")
- query: "acknowledge all the triggered sev 4s"
  code: |-
    var_1 = pd_list_incidents(state="triggered")
    for loop_var in var_1:
        if loop_var.severity == 4:
            temp_1 = pd_ack(incident_id=loop_var.incident_id)
- query: "put something on the status page, we're completely down"
  code: |-
    var_1 = ask_user(question="What is the text?")
    var_2 = status_publish(text=var_1, impact="full_outage")
- query: "room_31 needs jo and t-nakamura"
  code: var_1 = chat_invite(room_id="room_31", users=["jo", "t-nakamura"])
- query: "restart svc_4"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Log 'Nightly report late' as a sev 3, internal only, and mark it as being worked on"
  code: |-
    var_1 = pd_open_incident(title="Nightly report late", severity=3, customer_facing=False)
    var_2 = pd_ack(incident_id=var_1.incident_id)
- messages:
  - {role: user, content: "cpu on svc_2 now"}
  - {role: assistant, content: 'var_1 = dd_metric_now(service_id="svc_2", metric="cpu")'}
  query: "and over the last six hours?"
  code: var_1 = dd_metric_history(service_id="svc_2", metric="cpu", hours=6)
- query: "wake up oksana_h about INC-91"
  code: var_1 = pd_page(user="oksana_h", incident_id="INC-91")
