tools:
- name: get_zones
  description: Finds the hosted zone for a registered domain.
  read_only: true
  parameters:
    domain: {type: string, required: true, description: "The bare domain, for example example.com."}
  returns: {properties: {zone_id: string, dnssec: boolean, nameservers: "list[string]"}}
- name: post_zones
  description: Starts hosting DNS for a domain.
  parameters:
    domain: {type: string, required: true, description: The bare domain to host.}
  returns: {properties: {zone_id: string}}
- name: get_zones_records
  description: Lists the records of a zone.
  read_only: true
  parameters:
    zone_id: {type: string, required: true, description: "The zone's ID, which starts with Z."}
    type: {enum: [A, AAAA, CNAME, MX, TXT], description: Restricts the list to one record type.}
    name: {type: string, description: "Restricts the list to one label, such as www."}
  returns: {type: array, items: {properties: {record_id: string, content: string, ttl: integer}}}
- name: post_zones_records
  description: Adds a record to a zone.
  parameters:
    zone_id: {type: string, required: true, description: "The zone's ID, which starts with Z."}
    type: {enum: [A, AAAA, CNAME, MX, TXT], required: true, description: "A is for IPv4, AAAA for IPv6, CNAME for an alias and MX for mail."}
    name: {type: string, required: true, description: "The label without the domain, such as www. Use @ for the domain itself."}
    content: {type: string, required: true, description: "The address, target or text."}
    ttl: {type: integer, default: 3600, description: "How long resolvers may cache it, in seconds."}
    priority: {type: integer, description: This is the preference of a mail server.}
- name: patch_records
  description: Changes an existing record.
  parameters:
    record_id: {type: string, required: true, description: "The record's ID, which starts with rec."}
    content: {type: string, description: The new value of the record.}
    ttl: {type: integer, description: "The new cache time, in seconds."}
- name: delete_records
  description: Removes one record.
  parameters:
    record_id: {type: string, required: true, description: The ID of the record to remove.}
- name: put_zones_dnssec
  description: Turns signing of a zone on or off.
  parameters:
    zone_id: {type: string, required: true, description: The ID of the zone.}
    enabled: {type: boolean, required: true, description: Whether the zone is signed.}
requests:
- query: "point the new name blog.example.org at 203.0.113.40"
  code: |-
    var_1 = get_zones(domain="example.org")
    var_2 = post_zones_records(zone_id=var_1.zone_id, type="A", name="blog", content="203.0.113.40")
- query: "rec_551 should only be cached for five minutes"
  code: var_1 = patch_records(record_id="rec_551", ttl=300)
- query: "When does our registration for example.net run out?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "In Z81, mail for the domain itself goes to mx1.example.net at preference 10 and mx2.example.net at 20."
  code: |-
    var_1 = post_zones_records(zone_id="Z81", type="MX", name="@", content="mx1.example.net", priority=10)
    var_2 = post_zones_records(zone_id="Z81", type="MX", name="@", content="mx2.example.net", priority=20)
- query: "We move data centres on Saturday at 6, and I don't want customers stuck on old addresses for a day like last time. Go through zone Z204 and bring any record whose TTL is over 600 down to one minute."
  code: |-
    var_1 = get_zones_records(zone_id="Z204")
    for loop_var in var_1:
        if loop_var.ttl > 600:
            temp_1 = patch_records(record_id=loop_var.record_id, ttl=60)
- query: "which nameservers do I give the registrar for example.edu?"
  code: var_1 = get_zones(domain="example.edu")
- query: "Z17: make docs an alias of pages.example.com, ttl 2 hours"
  code: var_1 = post_zones_records(zone_id="Z17", type="CNAME", name="docs", content="pages.example.com", ttl=7200)
- query: "The api A record of example.com has to change to 192.0.2.88"
  code: |-
    var_1 = get_zones(domain="example.com")
    var_2 = get_zones_records(zone_id=var_1.zone_id, type="A", name="api")
    var_3 = patch_records(record_id=var_2[0].record_id, content="192.0.2.88")
- query: "stop signing Z930"
  code: var_1 = put_zones_dnssec(zone_id="Z930", enabled=False)
- query: "Add a TXT record on _verify in zone Z44"
  code: |-
    var_1 = ask_user(question="What is the content?")
    var_2 = post_zones_records(zone_id="Z44", type="TXT", name="_verify", content=var_1)
- query: "drop rec_12 and rec_19"
  code: |-
    var_1 = delete_records(record_id="rec_12")
    var_2 = delete_records(record_id="rec_19")
- query: "Turn on DNSSEC for example.net if it isn't already"
  code: |-
    var_1 = get_zones(domain="example.net")
    if not var_1.dnssec:
        temp_1 = put_zones_dnssec(zone_id=var_1.zone_id, enabled=True)
- query: "how many queries did Z17 answer yesterday"
  context: "Today is Sunday 2026-04-19."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Hello, I run a small pottery studio and have just bought kiln.example for 3 years. My web person says that you need to start hosting it, and that the bare domain should lead to 198.51.100.23. Could you do both?"
  code: |-
    var_1 = post_zones(domain="kiln.example")
    var_2 = post_zones_records(zone_id=var_1.zone_id, type="A", name="@", content="198.51.100.23")
- query: "list the IPv6 entries in Z5"
  code: var_1 = get_zones_records(zone_id="Z5", type="AAAA")
- messages:
  - {role: user, content: "text records in Z62?"}
  - {role: assistant, content: 'var_1 = get_zones_records(zone_id="Z62", type="TXT")'}
  context: 'Result of get_zones_records: [{"record_id": "rec_701", "content": "v=spf1 mx -all", "ttl": 3600}, {"record_id": "rec_702", "content": "oldcrm-verify=ab12", "ttl": 300}]'
  query: "we left that CRM ages ago, remove theirs"
  code: var_1 = delete_records(record_id="rec_702")
- query: "clear out every _acme-challenge record from Z118"
  code: |-
    var_1 = get_zones_records(zone_id="Z118", name="_acme-challenge")
    for loop_var in var_1:
        temp_1 = delete_records(record_id=loop_var.record_id)
- query: "Give www in Z73 both 192.0.2.5 and 2001:db8::5"
  code: |-
    var_1 = post_zones_records(zone_id="Z73", type="A", name="www", content="192.0.2.5")
    var_2 = post_zones_records(zone_id="Z73", type="AAAA", name="www", content="2001:db8::5")
- query: "where does mail for example.org get delivered"
  code: |-
    var_1 = get_zones(domain="example.org")
    var_2 = get_zones_records(zone_id=var_1.zone_id, type="MX")
- query: "Now that the cutover has been quiet for 48 hours I think we can stop being cautious. Record rec_88 should go to its permanent target, lb2.example.com, and resolvers may hold on to it for a whole day."
  code: var_1 = patch_records(record_id="rec_88", content="lb2.example.com", ttl=86400)
- query: "Set up a 301 redirect from /old to /new on example.com"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "in Z9, add an A record beta with the same address as the A record for staging"
  code: |-
    var_1 = get_zones_records(zone_id="Z9", type="A", name="staging")
    var_2 = post_zones_records(zone_id="Z9", type="A", name="beta", content=var_1[0].content)
- query: "onboard ferries.example"
  code: var_1 = post_zones(domain="ferries.example")
- messages:
  - {role: user, content: "host orchard.example and sign it"}
  - role: assistant
    content: |-
      var_1 = post_zones(domain="orchard.example")
      var_2 = put_zones_dnssec(zone_id=var_1.zone_id, enabled=True)
  query: |-
    Result of post_zones: {"zone_id": "Z4410"}
    Error in put_zones_dnssec: 503 key service busy, try again
  code: var_1 = put_zones_dnssec(zone_id="Z4410", enabled=True)
