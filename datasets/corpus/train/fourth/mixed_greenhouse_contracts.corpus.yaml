tools:
- name: set_temperature
  description: "Set the target temperature of a greenhouse."
  parameters:
    house: {type: string, required: true, description: "The greenhouse name, e.g. House 1."}
    celsius: {type: number, required: true, description: "The temperature in Celsius."}
  returns:
    type: object
    properties:
      ok: {type: boolean}
- name: set_humidity
  description: "Set the target humidity of a greenhouse."
  parameters:
    house: {type: string, required: true, description: "The greenhouse name."}
    percent: {type: number, required: true, description: "The relative humidity."}
  returns:
    type: object
    properties:
      ok: {type: boolean}
- name: close_all_vents
  description: "Close the vents of every greenhouse."
  parameters: {}
  returns:
    type: object
    properties:
      closed: {type: integer}
- name: draft_contract
  description: "Draft a contract."
  parameters:
    contract_type: {type: string, required: true, description: "The kind of contract, e.g. NDA, lease."}
    counterparty: {type: string, required: true, description: "The other party."}
    months: {type: integer, description: "The term in months."}
  returns:
    type: object
    properties:
      document_id: {type: string}
- name: send_for_signature
  description: "Send a document for electronic signature."
  parameters:
    document_id: {type: string, required: true, description: "The document ID."}
    signer_email: {type: string, required: true, description: "The signer's email."}
  returns:
    type: object
    properties:
      envelope_id: {type: string}
- name: explain_legal_term
  description: "Explain a legal term."
  parameters:
    term: {type: string, required: true, description: "The term, e.g. tort."}
  returns:
    type: object
    properties:
      definition: {type: string}
requests:
- query: "Set the Orchid Bay greenhouse to 23.75 degrees Celsius."
  code: |-
    var_1 = set_temperature(house="Orchid Bay", celsius=23.75)
- query: "What does \"force majeure\" mean?"
  code: |-
    var_1 = explain_legal_term(term="force majeure")
- query: "Draft a supply agreement with Verde Grocers."
  code: |-
    var_1 = draft_contract(contract_type="supply agreement", counterparty="Verde Grocers")
- query: "A storm is coming, so shut all the vents."
  code: |-
    var_1 = close_all_vents()
- query: "Send doc_41fZ9c to h.vanderberg@example.com to be signed."
  code: |-
    var_1 = send_for_signature(document_id="doc_41fZ9c", signer_email="h.vanderberg@example.com")
- query: "Bring the humidity in GH-12e up to 82%."
  code: |-
    var_1 = set_humidity(house="GH-12e", percent=82)
- query: "Turn on the grow lights in House 4."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "First, draft a two-year distribution agreement with Fernway. Then send it to legal@example.org for signature. Finally, close all the vents."
  code: |-
    var_1 = draft_contract(contract_type="distribution agreement", counterparty="Fernway", months=24)
    var_2 = send_for_signature(document_id=var_1.document_id, signer_email="legal@example.org")
    var_3 = close_all_vents()
- query: "Close every vent. After that, set Tunnel 3 to 18 degrees. Additionally, set its humidity to 65 percent. Lastly, explain the term indemnity."
  code: |-
    var_1 = close_all_vents()
    var_2 = set_temperature(house="Tunnel 3", celsius=18)
    var_3 = set_humidity(house="Tunnel 3", percent=65)
    var_4 = explain_legal_term(term="indemnity")
- query: "Explain what an easement is. Next, draw up a license agreement with Cole Farms. Once done, send the older document D-7715 to ray@example.net for signing."
  code: |-
    var_1 = explain_legal_term(term="easement")
    var_2 = draft_contract(contract_type="license agreement", counterparty="Cole Farms")
    var_3 = send_for_signature(document_id="D-7715", signer_email="ray@example.net")
- query: "Set Propagation to 26 C. Set Cold Frame to 9.5 C. Make the humidity in Fern Room 90%. Then prepare a 6-month service contract with AirFlo. Finally, define liquidated damages."
  code: |-
    var_1 = set_temperature(house="Propagation", celsius=26)
    var_2 = set_temperature(house="Cold Frame", celsius=9.5)
    var_3 = set_humidity(house="Fern Room", percent=90)
    var_4 = draft_contract(contract_type="service contract", counterparty="AirFlo", months=6)
    var_5 = explain_legal_term(term="liquidated damages")
- query: "Get document 90a2 signed by mina@example.com. Then lower the humidity in Cactus House to 30%. Also tell me what estoppel means."
  code: |-
    var_1 = send_for_signature(document_id="90a2", signer_email="mina@example.com")
    var_2 = set_humidity(house="Cactus House", percent=30)
    var_3 = explain_legal_term(term="estoppel")
