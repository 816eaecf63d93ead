tools:
- name: pki.cert.by-host
  description: The active certificate for a host name.
  read_only: true
  parameters:
    host: {type: string, required: true}
  returns: {properties: {serial: string, days_left: integer, team: string}}
- name: pki.cert.by-serial
  description: Details of a certificate.
  read_only: true
  parameters:
    serial: {type: string, required: true}
  returns: {properties: {cn: string, days_left: integer, revoked: boolean, team: string}}
- name: pki.cert.list
  description: Active certificates.
  read_only: true
  parameters:
    team: {type: string}
    expires-within: {type: integer, description: Days}
  returns: {properties: {count: integer, certs: {type: array, items: {properties: {serial: string, key_bits: integer}}}}}
- name: pki.cert.issue
  description: Issue a new certificate.
  parameters:
    cn: {type: string, required: true, description: Common name}
    san: {type: array, items: {type: string}, description: Alternative names besides the common name}
    key-type: {enum: [rsa2048, rsa4096, p256, ed25519]}
    days: {type: integer, default: 90}
  returns: {properties: {serial: string}}
- name: pki.cert.renew
  description: Replace a certificate with a fresh one for the same names.
  parameters:
    serial: {type: string, required: true}
    rekey: {type: boolean, description: Generate a new key as well}
  returns: {properties: {new_serial: string}}
- name: pki.cert.revoke
  parameters:
    serial: {type: string, required: true}
    reason: {enum: [keyCompromise, superseded, cessationOfOperation, affiliationChanged], required: true}
- name: pki.cert.export
  description: Download the public certificate.
  read_only: true
  parameters:
    serial: {type: string, required: true}
    format: {enum: [pem, der, p7b], required: true}
    chain: {type: boolean, description: Include the intermediates}
  returns: {type: string}
- name: pki.csr.pending
  description: Signing requests that await a decision.
  read_only: true
  parameters: {}
  returns: {type: array, items: {properties: {csr: string, validated: boolean}}}
- name: pki.csr.decide
  parameters:
    csr: {type: string, required: true}
    decision: {enum: [approve, reject], required: true}
- name: pki.crl.publish
  description: Publish the revocation list now.
  parameters: {}
requests:
- query: "renew the cert on shop.example.com"
  code: |-
    var_1 = pki.cert.by-host(host="shop.example.com")
    var_2 = pki.cert.renew(serial=var_1.serial)
- query: "New p256 cert, CN api.example.org, also valid for api2.example.org and edge.example.org, 30 days"
  code: var_1 = pki.cert.issue(cn="api.example.org", san=["api2.example.org", "edge.example.org"], key-type="p256", days=30)
- query: "A contractor has just owned up to committing the private key for 4F21A9 to a public repository, where it sat for about 3 hours. Revoke that certificate straight away and then push out the revocation list without waiting for the nightly run."
  code: |-
    var_1 = pki.cert.revoke(serial="4F21A9", reason="keyCompromise")
    var_2 = pki.crl.publish()
- query: "what runs out in the next two weeks?"
  code: var_1 = pki.cert.list(expires-within=14)
- query: "Approve each waiting signing request that has been validated"
  code: |-
    var_1 = pki.csr.pending()
    for loop_var in var_1:
        if loop_var.validated:
            temp_1 = pki.csr.decide(csr=loop_var.csr, decision="approve")
- query: "install 7B03E2 on the load balancer and reload nginx"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "issue a certificate for wiki.example.net and give it to me as PEM with the intermediates"
  code: |-
    var_1 = pki.cert.issue(cn="wiki.example.net")
    var_2 = pki.cert.export(serial=var_1.serial, format="pem", chain=True)
- query: "has 19CC70 been revoked?"
  code: var_1 = pki.cert.by-serial(serial="19CC70")
- query: "We're heading into the change freeze, and last year something lapsed on the 27th while everybody was away. For the team payments, take every certificate that expires within 45 days and renew it, with a new key each time."
  code: |-
    var_1 = pki.cert.list(team="payments", expires-within=45)
    for loop_var in var_1.certs:
        temp_1 = pki.cert.renew(serial=loop_var.serial, rekey=True)
- query: "revoke 88D1F4"
  code: |-
    var_1 = ask_user(question="What is the reason?")
    var_2 = pki.cert.revoke(serial="88D1F4", reason=var_1)
- query: "csr-301 approved, csr-302 rejected"
  code: |-
    var_1 = pki.csr.decide(csr="csr-301", decision="approve")
    var_2 = pki.csr.decide(csr="csr-302", decision="reject")
- query: "If mail.example.com has fewer than 10 days left on its cert, renew it."
  code: |-
    var_1 = pki.cert.by-host(host="mail.example.com")
    if var_1.days_left < 10:
        temp_1 = pki.cert.renew(serial=var_1.serial)
- query: "anything in the queue for me to sign off?"
  context: "Today is Monday 2026-09-14."
  code: var_1 = pki.csr.pending()
- query: "We switched off the old forum for good at the weekend after 11 years, and the machine has already been wiped. Its certificate is still live though. Please revoke the one for forum.example.org, as the service has ceased operating."
  code: |-
    var_1 = pki.cert.by-host(host="forum.example.org")
    var_2 = pki.cert.revoke(serial=var_1.serial, reason="cessationOfOperation")
- query: "I revoked 5A5A10 by mistake, undo that"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "Renew 2C90B1 and download the new one as DER"}
  - role: assistant
    content: |-
      var_1 = pki.cert.renew(serial="2C90B1")
      var_2 = pki.cert.export(serial=var_1.serial, format="der")
  query: |-
    Result of pki.cert.renew: {"new_serial": "2C9F77"}
    Error: var_1 has no field serial
  code: var_1 = pki.cert.export(serial="2C9F77", format="der")
- query: "need 6E44D0 in both pem and p7b"
  code: |-
    var_1 = pki.cert.export(serial="6E44D0", format="pem")
    var_2 = pki.cert.export(serial="6E44D0", format="p7b")
- query: "when does the certificate for vpn.example.net expire"
  code: var_1 = pki.cert.by-host(host="vpn.example.net")
- query: "List all certs of the team that owns certificate A0173B."
  code: |-
    var_1 = pki.cert.by-serial(serial="A0173B")
    var_2 = pki.cert.list(team=var_1.team)
- query: "The auditors are here until Thursday and have picked 25 items to sample. One of their questions is about who signed in to the CA console during March, and from which addresses. Can you pull that access log for me?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "roll 3D8812 over with a fresh key"
  code: var_1 = pki.cert.renew(serial="3D8812", rekey=True)
- query: "Separate ed25519 certs for node1.example.com and node2.example.com, 365 days each."
  code: |-
    var_1 = pki.cert.issue(cn="node1.example.com", key-type="ed25519", days=365)
    var_2 = pki.cert.issue(cn="node2.example.com", key-type="ed25519", days=365)
