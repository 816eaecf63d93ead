tools:
- name: find_tenant
  description: "Finds a tenant by name."
  read_only: true
  parameters:
    name: {type: string, required: true, description: "Tenant's name."}
  returns: {properties: {tenant_id: string, unit_id: string, balance_due: number}}
- name: search_leases
  description: "Lists leases, soonest to end first."
  read_only: true
  parameters:
    building: {type: string, description: "Building name."}
    ends_before: {type: string, format: date, description: "Latest end date."}
    in_arrears: {type: boolean, description: "Only leases with unpaid rent."}
  returns: {type: array, items: {properties: {lease_id: string, tenant_id: string}}}
- name: find_vendors
  description: "Lists contractors, cheapest first."
  read_only: true
  parameters:
    trade: {enum: ["plumbing", "electrical", "painting"], required: true, description: "Line of work."}
  returns: {type: array, items: {properties: {vendor_id: string, rate: number}}}
- name: create_work_order
  description: "Logs a repair."
  parameters:
    unit_id: {type: string, required: true, description: "Unit ID."}
    issue: {type: string, required: true, description: "What is wrong."}
  returns: {properties: {work_order_id: string}}
- name: dispatch_vendor
  description: "Sends a contractor to a job."
  parameters:
    work_order_id: {type: string, required: true, description: "Work order ID."}
    vendor_id: {type: string, required: true, description: "Vendor ID."}
  returns: {properties: {arrival: string}}
- name: notify_tenant
  description: "Messages a tenant."
  parameters:
    tenant_id: {type: string, required: true, description: "Tenant ID."}
    message: {type: string, required: true, description: "Text to send."}
  returns: {properties: {message_id: string}}
- name: offer_renewal
  description: "Offers to renew a lease."
  parameters:
    lease_id: {type: string, required: true, description: "Lease ID."}
    months: {type: integer, description: "Default is 12."}
  returns: {properties: {offer_id: string}}
requests:
- query: "Log a repair for unit U-12B: dishwasher won't drain."
  code: |-
    var_1 = create_work_order(unit_id="U-12B", issue="dishwasher won't drain")
- query: "Offer a renewal on lease L-4409."
  code: |-
    var_1 = offer_renewal(lease_id="L-4409")
- query: "V-31 to WO-8872"
  code: |-
    var_1 = dispatch_vendor(work_order_id="WO-8872", vendor_id="V-31")
- query: "Tell Carmen Diaz \"Your package is in the office\"."
  code: |-
    var_1 = find_tenant(name="Carmen Diaz")
    var_2 = notify_tenant(tenant_id=var_1.tenant_id, message="Your package is in the office")
- query: "Send our cheapest electrician to work order WO-1560."
  code: |-
    var_1 = find_vendors(trade="electrical")
    var_2 = dispatch_vendor(work_order_id="WO-1560", vendor_id=var_1[0].vendor_id)
- query: "Neil Foster has called 3 times since 7 this morning. Open a work order on his unit for \"leaking water heater\" and send the least expensive plumber."
  code: |-
    var_1 = find_tenant(name="Neil Foster")
    var_2 = create_work_order(unit_id=var_1.unit_id, issue="leaking water heater")
    var_3 = find_vendors(trade="plumbing")
    var_4 = dispatch_vendor(work_order_id=var_2.work_order_id, vendor_id=var_3[0].vendor_id)
- query: "Offer 18 months on the next lease to expire at Alder Court."
  code: |-
    var_1 = search_leases(building="Alder Court")
    var_2 = offer_renewal(lease_id=var_1[0].lease_id, months=18)
- query: "At Maple Terrace, message everyone who is behind on rent with \"Please call the office\"."
  code: |-
    var_1 = search_leases(building="Maple Terrace", in_arrears=True)
    for loop_var in var_1:
        temp_1 = notify_tenant(tenant_id=loop_var.tenant_id, message="Please call the office")
- query: "Send renewal offers for all leases ending before September 30, 2026."
  code: |-
    var_1 = search_leases(ends_before="2026-09-30")
    for loop_var in var_1:
        temp_1 = offer_renewal(lease_id=loop_var.lease_id)
- query: "If Ivy Chen owes anything, send her \"Rent is past due\"."
  code: |-
    var_1 = find_tenant(name="Ivy Chen")
    if var_1.balance_due > 0:
        temp_1 = notify_tenant(tenant_id=var_1.tenant_id, message="Rent is past due")
- query: "List our painters, and offer a six-month renewal on L-702."
  code: |-
    var_1 = find_vendors(trade="painting")
    var_2 = offer_renewal(lease_id="L-702", months=6)
- query: "Please create a work order for unit U-3F."
  code: |-
    var_1 = ask_user(question="What is the issue?")
    var_2 = create_work_order(unit_id="U-3F", issue=var_1)
