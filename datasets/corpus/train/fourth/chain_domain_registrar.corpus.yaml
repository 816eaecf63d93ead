tools:
- name: domains.check
  description: "Checks whether a domain is free."
  parameters:
    domain: {type: string, required: true, description: "Domain name."}
  returns: {properties: {available: boolean, price: number}}
- name: domains.list
  description: "Lists owned domains, soonest to expire first."
  parameters:
    tld: {type: string, description: "Ending without the dot, e.g. com."}
    expiresWithinDays: {type: integer, description: "Days until expiry."}
    autoRenew: {type: boolean, description: "Auto-renew setting."}
  returns: {type: array, items: {properties: {domainId: string, domain: string}}}
- name: domains.get
  description: "Finds an owned domain by name."
  parameters:
    domain: {type: string, required: true, description: "Domain name."}
  returns: {properties: {domainId: string, zoneId: string, expiresOn: string}}
- name: domains.register
  description: "Registers a domain."
  parameters:
    domain: {type: string, required: true, description: "Domain name."}
    years: {type: integer, description: "Default is 1."}
  returns: {properties: {domainId: string, zoneId: string}}
- name: domains.renew
  description: "Renews a domain."
  parameters:
    domainId: {type: string, required: true, description: "Domain ID."}
    years: {type: integer, description: "Default is 1."}
  returns: {properties: {expiresOn: string}}
- name: domains.lock
  description: "Blocks transfers of a domain."
  parameters:
    domainId: {type: string, required: true, description: "Domain ID."}
  returns: {properties: {locked: boolean}}
- name: dns.addRecord
  description: "Adds a DNS record."
  parameters:
    zoneId: {type: string, required: true, description: "Zone ID."}
    type: {enum: ["A", "CNAME", "TXT"], required: true, description: "Record type."}
    host: {type: string, required: true, description: "Host label."}
    value: {type: string, required: true, description: "Record value."}
  returns: {properties: {recordId: string}}
requests:
- query: "Register pottery.example.com for two years."
  code: |-
    var_1 = domains.register(domain="pottery.example.com", years=2)
- query: "In zone z_88f1, add a TXT record for host _verify with the value k9Qm-27xB-a0Lw."
  code: |-
    var_1 = dns.addRecord(zoneId="z_88f1", type="TXT", host="_verify", value="k9Qm-27xB-a0Lw")
- query: "renew dom_30417"
  code: |-
    var_1 = domains.renew(domainId="dom_30417")
- query: "Extend example.org by 5 years."
  code: |-
    var_1 = domains.get(domain="example.org")
    var_2 = domains.renew(domainId=var_1.domainId, years=5)
- query: "Register trails.example.net and add an A record pointing www to 203.0.113.42."
  code: |-
    var_1 = domains.register(domain="trails.example.net")
    var_2 = dns.addRecord(zoneId=var_1.zoneId, type="A", host="www", value="203.0.113.42")
- query: "A friend of mine, Gus, lost a name he'd had for 14 years and paid $3,000 to get it back. I don't want that to be me. Renew whichever of my domains expires next, and lock it too."
  code: |-
    var_1 = domains.list()
    var_2 = domains.renew(domainId=var_1[0].domainId)
    var_3 = domains.lock(domainId=var_1[0].domainId)
- query: "On example.com, create a CNAME from shop to stores.example.net."
  code: |-
    var_1 = domains.get(domain="example.com")
    var_2 = dns.addRecord(zoneId=var_1.zoneId, type="CNAME", host="shop", value="stores.example.net")
- query: "Where auto-renew is off, renew every domain that runs out in the next 45 days."
  code: |-
    var_1 = domains.list(expiresWithinDays=45, autoRenew=False)
    for loop_var in var_1:
        temp_1 = domains.renew(domainId=loop_var.domainId)
- query: "Turn on the transfer lock for all my .org domains."
  code: |-
    var_1 = domains.list(tld="org")
    for loop_var in var_1:
        temp_1 = domains.lock(domainId=loop_var.domainId)
- query: "If bakes.example.org is available, register it."
  code: |-
    var_1 = domains.check(domain="bakes.example.org")
    if var_1.available:
        temp_1 = domains.register(domain="bakes.example.org")
- query: "Lock dom_7712 and tell me when example.net expires."
  code: |-
    var_1 = domains.lock(domainId="dom_7712")
    var_2 = domains.get(domain="example.net")
- query: "Design a logo for my new website."
  code: "#Unanswerable_Invalid_Query_Error"
