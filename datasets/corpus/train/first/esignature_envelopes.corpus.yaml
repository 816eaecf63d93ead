tools:
- name: Envelopes.Send
  description: Send a document out for signature.
  parameters:
    documentId: {type: string, required: true}
    signers: {type: array, required: true, description: Objects with name and email, items: {type: object, properties: {name: string, email: string}, required: [name, email]}}
    inOrder: {type: boolean, description: Each signer gets it only after the one before}
    idCheck: {enum: [none, sms_code, passport]}
    expiresInDays: {type: integer}
  returns: {properties: {envelopeId: string}}
- name: Envelopes.Get
  read_only: true
  parameters:
    envelopeId: {type: string, required: true}
  returns: {properties: {status: {enum: [waiting, completed, declined, expired]}, documentId: string, signers: {type: array, items: {properties: {name: string, email: string}}}}}
- name: Envelopes.Search
  read_only: true
  parameters:
    signerEmail: {type: string}
    status: {enum: [waiting, completed, declined, expired]}
    sentAfter: {type: string, format: date}
  returns: {properties: {results: {type: array, items: {properties: {envelopeId: string, ageDays: integer}}}}}
- name: Envelopes.Remind
  parameters:
    envelopeId: {type: string, required: true}
- name: Envelopes.Void
  description: Withdraw an envelope that is not fully signed.
  parameters:
    envelopeId: {type: string, required: true}
    reason: {type: string, required: true}
- name: Envelopes.Download
  description: Get the signed PDF.
  read_only: true
  parameters:
    envelopeId: {type: string, required: true}
    withAuditTrail: {type: boolean}
- name: Documents.FindByName
  read_only: true
  parameters:
    fileName: {type: string, required: true}
  returns: {properties: {documentId: string, pages: integer}}
requests:
- query: "Has env-402 been signed yet?"
  code: var_1 = Envelopes.Get(envelopeId="env-402")
- query: "doc-18 needs signing by Rukmini Rao (rukmini@example.com) and only after her by Paul Achterberg (paul@example.com)."
  code: |-
    var_1 = Envelopes.Send(documentId="doc-18", signers=[{"name": "Rukmini Rao", "email": "rukmini@example.com"}, {"name": "Paul Achterberg", "email": "paul@example.com"}], inOrder=True)
- query: "Get Offer Letter Diaz.pdf to Elena Diaz, elena@example.org, she has a week"
  code: |-
    var_1 = Documents.FindByName(fileName="Offer Letter Diaz.pdf")
    var_2 = Envelopes.Send(documentId=var_1.documentId, signers=[{"name": "Elena Diaz", "email": "elena@example.org"}], expiresInDays=7)
- query: "nudge everything that's been waiting more than 5 days"
  code: |-
    var_1 = Envelopes.Search(status="waiting")
    for loop_var in var_1.results:
        if loop_var.ageDays > 5:
            temp_1 = Envelopes.Remind(envelopeId=loop_var.envelopeId)
- query: "Fix the typo on page 2 of doc-18"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Withdraw env-77"
  code: |-
    var_1 = ask_user(question="What is the reason?")
    var_2 = Envelopes.Void(envelopeId="env-77", reason=var_1)
- query: "The other side's solicitor is now suggesting that her client never signed at all, which is quite something 14 months later. I need the executed copy of env-230 together with the log of who did what and when."
  code: var_1 = Envelopes.Download(envelopeId="env-230", withAuditTrail=True)
- query: "PDFs of env-1, env-2 and env-6"
  code: |-
    var_1 = Envelopes.Download(envelopeId="env-1")
    var_2 = Envelopes.Download(envelopeId="env-2")
    var_3 = Envelopes.Download(envelopeId="env-6")
- query: "env-515 lapsed while they were on holiday. Send the same document to the same people again, with 30 days this time."
  code: |-
    var_1 = Envelopes.Get(envelopeId="env-515")
    var_2 = Envelopes.Send(documentId=var_1.documentId, signers=var_1.signers, expiresInDays=30)
- query: "who's refused to sign anything sent after 1 Jan 2026"
  code: var_1 = Envelopes.Search(status="declined", sentAfter="2026-01-01")
- query: "If env-90 is done, download it, and if not give them a prod."
  code: |-
    var_1 = Envelopes.Get(envelopeId="env-90")
    if var_1.status == "completed":
        temp_1 = Envelopes.Download(envelopeId="env-90")
    else:
        temp_2 = Envelopes.Remind(envelopeId="env-90")
- query: "Is an electronic signature valid for a will in Portugal?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Pull env-311 with \"Wrong price\" and remind the people on env-312"
  code: |-
    var_1 = Envelopes.Void(envelopeId="env-311", reason="Wrong price")
    var_2 = Envelopes.Remind(envelopeId="env-312")
- query: "Since this is a guarantee for 750,000, the bank insists that the signatory shows his passport. The document is doc-66, and he is Ibrahim Al-Sayed, reachable at ibrahim@example.net."
  code: |-
    var_1 = Envelopes.Send(documentId="doc-66", signers=[{"name": "Ibrahim Al-Sayed", "email": "ibrahim@example.net"}], idCheck="passport")
- query: "Fetch me the signed copy of the one that tova@example.com completed."
  code: |-
    var_1 = Envelopes.Search(signerEmail="tova@example.com", status="completed")
    var_2 = Envelopes.Download(envelopeId=var_1.results[0].envelopeId)
- messages:
  - {role: user, content: "what's outstanding with max@example.org"}
  - {role: assistant, content: 'var_1 = Envelopes.Search(signerEmail="max@example.org", status="waiting")'}
  context: 'Result of Envelopes.Search: {"results": [{"envelopeId": "env-81", "ageDays": 2}, {"envelopeId": "env-35", "ageDays": 47}]}'
  query: "void the ancient one, reason Superseded"
  code: var_1 = Envelopes.Void(envelopeId="env-35", reason="Superseded")
- query: "How long is Supplier Code 2025.docx?"
  code: var_1 = Documents.FindByName(fileName="Supplier Code 2025.docx")
- query: "Our contact grant@example.com has left that company, so nothing addressed to him will ever get signed. Withdraw whatever is still waiting on him and say \"Signer has left\"."
  code: |-
    var_1 = Envelopes.Search(signerEmail="grant@example.com", status="waiting")
    for loop_var in var_1.results:
        temp_1 = Envelopes.Void(envelopeId=loop_var.envelopeId, reason="Signer has left")
- query: "Arrange for a notary to come to the office"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Mio (mio@example.com) has to sign doc-4 and doc-5"
  code: |-
    var_1 = Envelopes.Send(documentId="doc-4", signers=[{"name": "Mio", "email": "mio@example.com"}])
    var_2 = Envelopes.Send(documentId="doc-5", signers=[{"name": "Mio", "email": "mio@example.com"}])
- query: "env-1008 has gone quiet, give it a bump"
  code: var_1 = Envelopes.Remind(envelopeId="env-1008")
- query: "Whoever was on env-640 also has to sign Addendum B.pdf. Verify them with a texted code."
  code: |-
    var_1 = Envelopes.Get(envelopeId="env-640")
    var_2 = Documents.FindByName(fileName="Addendum B.pdf")
    var_3 = Envelopes.Send(documentId=var_2.documentId, signers=var_1.signers, idCheck="sms_code")
- query: "list what we've sent after last Friday"
  context: "Today is Tuesday 2024-08-06."
  code: var_1 = Envelopes.Search(sentAfter="2024-08-02")
- messages:
  - {role: user, content: "download env-57"}
  - {role: assistant, content: 'var_1 = Envelopes.Download(envelopeId="env-57")'}
  query: "again but with the audit trail"
  code: var_1 = Envelopes.Download(envelopeId="env-57", withAuditTrail=True)
