tools:
- name: subject_for_email
  description: Returns the ID under which we hold a person's data.
  read_only: true
  parameters:
    email: {type: string, required: true}
- name: systems_holding
  description: Returns the list of names of the systems with data on a person.
  read_only: true
  parameters:
    subject: {type: string, required: true, description: "ID, e.g. ds_104"}
- name: has_legal_hold
  description: Returns true if the data must be kept.
  read_only: true
  parameters:
    subject: {type: string, required: true}
- name: build_export
  description: Collects a person's data and returns the bundle's ID.
  parameters:
    subject: {type: string, required: true}
    format: {enum: [json, csv, pdf]}
    include_logs: {type: boolean}
    since: {type: string, format: date}
- name: deliver_export
  description: Sends a bundle to the verified address of the person whom it concerns.
  parameters:
    bundle: {type: string, required: true}
    link_days: {type: integer}
- name: erase_in
  description: Deletes a person's data in one system.
  parameters:
    subject: {type: string, required: true}
    system: {type: string, required: true}
- name: record_consent
  parameters:
    subject: {type: string, required: true}
    purpose: {enum: [newsletter, analytics, ads, research], required: true}
    granted: {type: boolean, required: true}
- name: rectify
  parameters:
    subject: {type: string, required: true}
    field: {enum: [name, address, phone, birth_date], required: true}
    value: {type: string, required: true}
- name: audit_note
  parameters:
    subject: {type: string, required: true}
    text: {type: string, required: true}
requests:
- query: "ds_9 has moved to 4 Calle Olmo, Murcia"
  code: var_1 = rectify(subject="ds_9", field="address", value="4 Calle Olmo, Murcia")
- query: "We have 30 days to answer this one and it came in 26 days ago. k.lindahl@example.org wants a copy of all we hold, as a PDF. Produce it, send it with a link that lasts a week, and log 'Access request fulfilled'."
  code: |-
    var_1 = subject_for_email(email="k.lindahl@example.org")
    var_2 = build_export(subject=var_1, format="pdf")
    var_3 = deliver_export(bundle=var_2, link_days=7)
    var_4 = audit_note(subject=var_1, text="Access request fulfilled")
- query: "forget_me.22@example.com asks to be wiped everywhere"
  code: |-
    var_1 = subject_for_email(email="forget_me.22@example.com")
    var_2 = systems_holding(subject=var_1)
    for loop_var in var_2:
        temp_1 = erase_in(subject=var_1, system=loop_var)
- query: "ds_40 is happy to join studies but wants no targeted advertising"
  code: |-
    var_1 = record_consent(subject="ds_40", purpose="research", granted=True)
    var_2 = record_consent(subject="ds_40", purpose="ads", granted=False)
- query: "report last night's breach to the regulator"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "remove ds_71 from billing unless there's a legal hold"
  code: |-
    var_1 = has_legal_hold(subject="ds_71")
    if not var_1:
        temp_1 = erase_in(subject="ds_71", system="billing")
- query: "we've got the wrong phone number for ds_5"
  code: |-
    var_1 = ask_user(question="What is the correct phone number?")
    var_2 = rectify(subject="ds_5", field="phone", value=var_1)
- messages:
  - {role: user, content: "export ds_3 and send it, link valid 60 days"}
  - {role: assistant, content: "var_1 = build_export(subject=\"ds_3\")\nvar_2 = deliver_export(bundle=var_1, link_days=60)"}
  query: |-
    Result of build_export: "bn_58"
    Error in deliver_export: links last 14 days at most
  code: var_1 = deliver_export(bundle="bn_58", link_days=14)
- query: "where does t_oyelowo@example.net appear"
  code: |-
    var_1 = subject_for_email(email="t_oyelowo@example.net")
    var_2 = systems_holding(subject=var_1)
- query: "gather ds_88's data from the start of 2024 on, comma-separated, leave the logs out, and don't send it yet"
  code: var_1 = build_export(subject="ds_88", format="csv", include_logs=False, since="2024-01-01")
- query: "bn_12 has been checked and can go"
  code: var_1 = deliver_export(bundle="bn_12")
- query: "restore ds_71's billing records"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "marta@example.com wrote in with two things: her name is now Marta Brânză, and she no longer wants our monthly mailing. Note 'Handled by phone' as well."
  code: |-
    var_1 = subject_for_email(email="marta@example.com")
    var_2 = rectify(subject=var_1, field="name", value="Marta Brânză")
    var_3 = record_consent(subject=var_1, purpose="newsletter", granted=False)
    var_4 = audit_note(subject=var_1, text="Handled by phone")
- query: "are we obliged to keep ds_200's records"
  code: var_1 = has_legal_hold(subject="ds_200")
- messages:
  - {role: user, content: "systems for ds_16"}
  - {role: assistant, content: var_1 = systems_holding(subject="ds_16")}
  context: 'Result of systems_holding: ["crm", "payroll", "mailer"]'
  query: "erase from all but payroll"
  code: |-
    var_1 = erase_in(subject="ds_16", system="crm")
    var_2 = erase_in(subject="ds_16", system="mailer")
- query: "if nothing is left on ds_33 anywhere, log 'Erasure verified'"
  code: |-
    var_1 = systems_holding(subject="ds_33")
    if len(var_1) == 0:
        temp_1 = audit_note(subject="ds_33", text="Erasure verified")
- query: "put a remark on the file of gil@example.org"
  code: |-
    var_1 = subject_for_email(email="gil@example.org")
    var_2 = ask_user(question="What is the text?")
    var_3 = audit_note(subject=var_1, text=var_2)
- query: "ds_1 and ds_2 both refuse usage tracking"
  code: |-
    var_1 = record_consent(subject="ds_1", purpose="analytics", granted=False)
    var_2 = record_consent(subject="ds_2", purpose="analytics", granted=False)
- query: "ds_64 wants her data"
  code: |-
    var_1 = build_export(subject="ds_64")
    var_2 = deliver_export(bundle=var_1)
- query: "put a legal hold on ds_64"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "where does ds_410 appear"
  code: var_1 = systems_holding(subject="ds_410")
- query: "ds_7 out of helpdesk, only there"
  code: var_1 = erase_in(subject="ds_7", system="helpdesk")
- messages:
  - {role: user, content: "ds_21 said yes to the newsletter"}
  - {role: assistant, content: 'var_1 = record_consent(subject="ds_21", purpose="newsletter", granted=True)'}
  query: "sorry, misheard, she said no"
  code: var_1 = record_consent(subject="ds_21", purpose="newsletter", granted=False)
- query: "is there a hold on ex.director@example.com"
  code: |-
    var_1 = subject_for_email(email="ex.director@example.com")
    var_2 = has_legal_hold(subject=var_1)
