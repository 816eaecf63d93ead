tools:
- name: get_service
  description: "Finds a monitored service by name."
  read_only: true
  parameters:
    name: {type: string, required: true, description: "Service name."}
  returns: {properties: {service_id: string, schedule_id: string, error_rate_pct: number}}
- name: get_on_call
  description: "Returns who is on call for a schedule."
  read_only: true
  parameters:
    schedule_id: {type: string, required: true, description: "Schedule ID."}
  returns: {properties: {primary_id: string, backup_id: string}}
- name: list_incidents
  description: "Lists incidents, newest first."
  read_only: true
  parameters:
    service_id: {type: string, description: "Service ID."}
    severity: {enum: ["sev1", "sev2", "sev3"], description: "Severity."}
    state: {enum: ["triggered", "acknowledged"], description: "Current state."}
    environment: {enum: ["production", "staging"], description: "Environment."}
  returns: {type: array, items: {properties: {incident_id: string, title: string}}}
- name: create_incident
  description: "Declares an incident."
  parameters:
    service_id: {type: string, required: true, description: "Service ID."}
    title: {type: string, required: true, description: "Short summary."}
    severity: {enum: ["sev1", "sev2", "sev3"], description: "Default is sev3."}
  returns: {properties: {incident_id: string}}
- name: page_responder
  description: "Pages a person about an incident."
  parameters:
    incident_id: {type: string, required: true, description: "Incident ID."}
    user_id: {type: string, required: true, description: "Responder's ID."}
  returns: {properties: {delivered: boolean}}
- name: update_incident
  description: "Changes an incident's state."
  parameters:
    incident_id: {type: string, required: true, description: "Incident ID."}
    state: {enum: ["acknowledged", "resolved"], required: true, description: "New state."}
  returns: {properties: {updated_at: string}}
requests:
- query: "Page user PU81X about incident INC-4402."
  code: |-
    var_1 = page_responder(incident_id="INC-4402", user_id="PU81X")
- query: "Who is on call for schedule SCH-db-02?"
  code: |-
    var_1 = get_on_call(schedule_id="SCH-db-02")
- query: "ack INC-4519"
  code: |-
    var_1 = update_incident(incident_id="INC-4519", state="acknowledged")
- query: "Who's covering the payments service right now?"
  code: |-
    var_1 = get_service(name="payments")
    var_2 = get_on_call(schedule_id=var_1.schedule_id)
- query: "Declare a sev1 on checkout titled \"Cards failing\" and page its primary on-call."
  code: |-
    var_1 = get_service(name="checkout")
    var_2 = create_incident(service_id=var_1.service_id, title="Cards failing", severity="sev1")
    var_3 = get_on_call(schedule_id=var_1.schedule_id)
    var_4 = page_responder(incident_id=var_2.incident_id, user_id=var_3.primary_id)
- query: "It's been 25 minutes and Arjun hasn't picked up. I think he's on a plane, and we have 300 customers waiting. Page the backup on SCH-web-01 for INC-3870."
  code: |-
    var_1 = get_on_call(schedule_id="SCH-web-01")
    var_2 = page_responder(incident_id="INC-3870", user_id=var_1.backup_id)
- query: "Resolve the most recent incident on the thumbnailer service."
  code: |-
    var_1 = get_service(name="thumbnailer")
    var_2 = list_incidents(service_id=var_1.service_id)
    var_3 = update_incident(incident_id=var_2[0].incident_id, state="resolved")
- query: "On staging, resolve all the sev3 incidents."
  code: |-
    var_1 = list_incidents(severity="sev3", environment="staging")
    for loop_var in var_1:
        temp_1 = update_incident(incident_id=loop_var.incident_id, state="resolved")
- query: "Acknowledge each triggered prod incident for SVC-220."
  code: |-
    var_1 = list_incidents(service_id="SVC-220", state="triggered", environment="production")
    for loop_var in var_1:
        temp_1 = update_incident(incident_id=loop_var.incident_id, state="acknowledged")
- query: "If the error rate of auth is above 2.5 percent, open an incident called \"Login errors\"."
  code: |-
    var_1 = get_service(name="auth")
    if var_1.error_rate_pct > 2.5:
        temp_1 = create_incident(service_id=var_1.service_id, title="Login errors")
- query: "Mark INC-2981 resolved and check the error rate of mailer."
  code: |-
    var_1 = update_incident(incident_id="INC-2981", state="resolved")
    var_2 = get_service(name="mailer")
- query: "Roll back the last deployment of checkout."
  code: "#Unanswerable_Invalid_Query_Error"
