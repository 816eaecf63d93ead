tools:
- name: template_find
  description: "Finds a document template by name."
  read_only: true
  parameters:
    name: {type: string, required: true, description: "Template name."}
  returns: {properties: {template_id: string, page_count: integer}}
- name: contact_find
  description: "Finds a signer by name."
  read_only: true
  parameters:
    name: {type: string, required: true, description: "Signer's name."}
  returns: {properties: {email: string, company: string}}
- name: envelope_search
  description: "Lists envelopes, most recent first."
  read_only: true
  parameters:
    signer_email: {type: string, description: "Signer's address."}
    status: {enum: ["waiting", "signed", "declined"], description: "Signing status."}
    older_than_days: {type: integer, description: "Least age in days."}
    template_id: {type: string, description: "Template used."}
  returns: {type: array, items: {properties: {envelope_id: string, signer_email: string}}}
- name: envelope_send
  description: "Sends a template for signature."
  parameters:
    template_id: {type: string, required: true, description: "Template ID."}
    signer_email: {type: string, required: true, description: "Signer's address."}
    expires: {type: string, format: date, description: "Signing deadline."}
  returns: {properties: {envelope_id: string}}
- name: envelope_remind
  description: "Reminds the signer."
  parameters:
    envelope_id: {type: string, required: true, description: "Envelope ID."}
  returns: {properties: {reminder_count: integer}}
- name: envelope_void
  description: "Cancels an envelope."
  parameters:
    envelope_id: {type: string, required: true, description: "Envelope ID."}
    reason: {type: string, description: "Reason shown to the signer."}
  returns: {properties: {status: string}}
- name: envelope_download
  description: "Downloads the document."
  parameters:
    envelope_id: {type: string, required: true, description: "Envelope ID."}
  returns: {properties: {url: string}}
requests:
- query: "Send template tpl_nda3 to k.obrien-wu@example.com for signature."
  code: |-
    var_1 = envelope_send(template_id="tpl_nda3", signer_email="k.obrien-wu@example.com")
- query: "Download envelope 7c1e-44ab-90f2."
  code: |-
    var_1 = envelope_download(envelope_id="7c1e-44ab-90f2")
- query: "void 0d93-e215, reason: wrong start date"
  code: |-
    var_1 = envelope_void(envelope_id="0d93-e215", reason="wrong start date")
- query: "Have Felicia Grant sign the Offer Letter by March 20, 2026."
  code: |-
    var_1 = template_find(name="Offer Letter")
    var_2 = contact_find(name="Felicia Grant")
    var_3 = envelope_send(template_id=var_1.template_id, signer_email=var_2.email, expires="2026-03-20")
- query: "Our accountant, Bernie, needs it for the 2025 file and I can't find my copy anywhere in 9,000 emails. Could you download the last thing Oscar Lund signed?"
  code: |-
    var_1 = contact_find(name="Oscar Lund")
    var_2 = envelope_search(signer_email=var_1.email, status="signed")
    var_3 = envelope_download(envelope_id=var_2[0].envelope_id)
- query: "Which envelopes used the Vendor Agreement template?"
  code: |-
    var_1 = template_find(name="Vendor Agreement")
    var_2 = envelope_search(template_id=var_1.template_id)
- query: "Send tpl_msa7 to the signer of the most recently declined envelope."
  code: |-
    var_1 = envelope_search(status="declined")
    var_2 = envelope_send(template_id="tpl_msa7", signer_email=var_1[0].signer_email)
- query: "After a week it's time for a nudge, so remind everyone whose envelope is at least 7 days old and still waiting."
  code: |-
    var_1 = envelope_search(status="waiting", older_than_days=7)
    for loop_var in var_1:
        temp_1 = envelope_remind(envelope_id=loop_var.envelope_id)
- query: "Download all completed envelopes made from tpl_w9."
  code: |-
    var_1 = envelope_search(status="signed", template_id="tpl_w9")
    for loop_var in var_1:
        temp_1 = envelope_download(envelope_id=loop_var.envelope_id)
- query: "If there are no envelopes for dana@example.org, send her tpl_nda3."
  code: |-
    var_1 = envelope_search(signer_email="dana@example.org")
    if len(var_1) == 0:
        temp_1 = envelope_send(template_id="tpl_nda3", signer_email="dana@example.org")
- query: "Remind the signer of 55fa-0c18 and check how many pages the Sublease template has."
  code: |-
    var_1 = envelope_remind(envelope_id="55fa-0c18")
    var_2 = template_find(name="Sublease")
- query: "Is a non-compete clause enforceable in California?"
  code: "#Unanswerable_Invalid_Query_Error"
