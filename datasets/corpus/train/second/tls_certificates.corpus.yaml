tools:
- name: cert.issue
  description: Obtains a new certificate. Returns its serial number.
  parameters:
    common_name: {type: string, required: true, description: "This is the main host name, or *.domain for every subdomain."}
    alt_names: {type: "list[string]", description: These are further host names that it covers.}
    key: {enum: [rsa2048, rsa4096, ecdsa_p256], description: This is the kind of key pair to generate.}
    valid_days: {type: integer, default: 90, description: The certificate expires after this many days.}
- name: cert.find
  description: Returns the serial number of the certificate that is in use for a host.
  read_only: true
  parameters:
    host: {type: string, required: true, description: This is the host name to look up.}
- name: cert.expiring
  description: Returns the serial numbers of the certificates that expire soon.
  read_only: true
  parameters:
    within_days: {type: integer, default: 30, description: This is how far ahead to look.}
- name: cert.days_left
  description: Returns the number of days until a certificate expires.
  read_only: true
  parameters:
    serial: {type: string, required: true, description: This is the certificate's serial number.}
- name: cert.renew
  description: Issues a successor with the same names. Returns the new serial number.
  parameters:
    serial: {type: string, required: true, description: This is the serial number of the old certificate.}
    rotate_key: {type: boolean, description: A fresh private key is made if this is true.}
- name: cert.revoke
  description: Declares a certificate invalid before its expiry.
  parameters:
    serial: {type: string, required: true, description: This is the certificate's serial number.}
    reason: {enum: [key_compromise, superseded, cessation_of_operation], description: This reason is published in the revocation list.}
- name: listener.attach
  description: Installs a certificate on a load balancer.
  parameters:
    balancer: {type: string, required: true, description: This is the load balancer's name.}
    serial: {type: string, required: true, description: This is the certificate to serve.}
    port: {type: integer, default: 443, description: This is the port on which it is served.}
requests:
- query: "one cert for all subdomains of example.org, elliptic curve key"
  code: var_1 = cert.issue(common_name="*.example.org", key="ecdsa_p256")
- query: "when does the cert on pay.example.com run out"
  code: |-
    var_1 = cert.find(host="pay.example.com")
    var_2 = cert.days_left(serial=var_1)
- query: "I'm away from the 4th and I'm the only one here who understands any of this. So that nothing lapses while I'm on a beach, please renew every certificate that's due to expire in the next six weeks."
  code: |-
    var_1 = cert.expiring(within_days=42)
    for loop_var in var_1:
        temp_1 = cert.renew(serial=loop_var)
- query: "the private key for 0A7F got pasted in a public chat. kill it"
  code: var_1 = cert.revoke(serial="0A7F", reason="key_compromise")
- query: "Disable TLS 1.0 on lb-front"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "serve 5C21 from lb-east and lb-west"
  code: |-
    var_1 = listener.attach(balancer="lb-east", serial="5C21")
    var_2 = listener.attach(balancer="lb-west", serial="5C21")
- query: "lb-int needs a new certificate for grafana.example.net on port 8443"
  code: |-
    var_1 = cert.issue(common_name="grafana.example.net")
    var_2 = listener.attach(balancer="lb-int", serial=var_1, port=8443)
- query: "what's about to expire?"
  code: var_1 = cert.expiring()
- query: "install 77E0"
  code: |-
    var_1 = ask_user(question="What is the load balancer?")
    var_2 = listener.attach(balancer=var_1, serial="77E0")
- query: "Renew 19BD if it has less than a fortnight to go"
  code: |-
    var_1 = cert.days_left(serial="19BD")
    if var_1 < 14:
        temp_1 = cert.renew(serial="19BD")
- query: "The bank's integration guide, version 7, insists on 4096-bit RSA and a lifetime of 365 days. The main name is gw.example.com, and the same certificate must also be good for gw1.example.com and gw2.example.com."
  code: var_1 = cert.issue(common_name="gw.example.com", alt_names=["gw1.example.com", "gw2.example.com"], key="rsa4096", valid_days=365)
- query: "convert 5C21 to a .pfx for the Windows team"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Renew shop.example.com's certificate with a new key and put it on lb-shop"
  code: |-
    var_1 = cert.find(host="shop.example.com")
    var_2 = cert.renew(serial=var_1, rotate_key=True)
    var_3 = listener.attach(balancer="lb-shop", serial=var_2)
- query: "days remaining on AA01, AA02, AB90"
  code: |-
    var_1 = cert.days_left(serial="AA01")
    var_2 = cert.days_left(serial="AA02")
    var_3 = cert.days_left(serial="AB90")
- messages:
  - {role: user, content: "renew 3D44 and attach it to lb-mail"}
  - role: assistant
    content: |-
      var_1 = cert.renew(serial="3D44")
      var_2 = listener.attach(balancer="lb-mail", serial=var_1)
  query: |-
    Result of cert.renew: "8E10"
    Error in listener.attach: lb-mail has no listener on 443; its only listener is on 993
  code: var_1 = listener.attach(balancer="lb-mail", serial="8E10", port=993)
- query: "which cert is vpn.example.org using"
  code: var_1 = cert.find(host="vpn.example.org")
- query: "We shut the forum down for good on Monday, after 11 years, and the servers behind forum.example.net have been handed back. Its certificate is still technically valid, though. Please withdraw it, stating that the service has ended."
  code: |-
    var_1 = cert.find(host="forum.example.net")
    var_2 = cert.revoke(serial=var_1, reason="cessation_of_operation")
- query: "for each certificate expiring within 10 days, tell me exactly how long it has"
  code: |-
    var_1 = cert.expiring(within_days=10)
    for loop_var in var_1:
        temp_1 = cert.days_left(serial=loop_var)
- query: "I've lost my ISO 27001 training certificate, can you send it again"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "separate one-week certs for pr-1.example.com and pr-2.example.com"
  code: |-
    var_1 = cert.issue(common_name="pr-1.example.com", valid_days=7)
    var_2 = cert.issue(common_name="pr-2.example.com", valid_days=7)
- query: "anything expiring between now and the 25th?"
  context: "Today is Monday 2025-05-05."
  code: var_1 = cert.expiring(within_days=20)
- query: "lb-new should present whatever certificate www.example.com has now"
  code: |-
    var_1 = cert.find(host="www.example.com")
    var_2 = listener.attach(balancer="lb-new", serial=var_1)
- query: "extend F00D, same key as before"
  code: var_1 = cert.renew(serial="F00D", rotate_key=False)
- messages:
  - {role: user, content: "renew 61C8"}
  - {role: assistant, content: var_1 = cert.renew(serial="61C8")}
  context: 'Result of cert.renew: "9B3A"'
  query: "put the new one on lb-api, then revoke the old one as replaced"
  code: |-
    var_1 = listener.attach(balancer="lb-api", serial="9B3A")
    var_2 = cert.revoke(serial="61C8", reason="superseded")
