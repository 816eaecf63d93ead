tools:
- name: tenant_get
  description: Retailer by shopfront name.
  read_only: true
  parameters:
    brand: {type: string, required: true}
  returns: {properties: {lease_id: string, unit: string}}
- name: lease_get
  read_only: true
  parameters:
    lease_id: {type: string, required: true}
  returns: {properties: {rent: number, arrears: number, guarantor_id: string}}
- name: lease_list
  description: "Leases, those ending soonest first."
  read_only: true
  parameters:
    level: {enum: [basement, ground, upper]}
    trade: {enum: [fashion, food, electronics, services]}
  returns: {type: array, items: {properties: {lease_id: string, unit: string, rent: number, arrears: number}}}
- name: lease_set_rent
  parameters:
    lease_id: {type: string, required: true}
    monthly: {type: number, required: true}
- name: lease_renew
  parameters:
    lease_id: {type: string, required: true}
    months: {type: integer, required: true}
    break_clause: {type: boolean, description: Tenant may leave early}
    rent_free_months: {type: integer}
- name: lease_terminate
  description: End a lease and take the unit back.
  parameters:
    lease_id: {type: string, required: true}
- name: arrears_remind
  description: Polite nudge to the tenant.
  parameters:
    lease_id: {type: string, required: true}
- name: guarantor_demand
  description: Formal demand to whoever stands behind a lease.
  parameters:
    guarantor_id: {type: string, required: true}
    amount: {type: number, required: true}
- name: sales_history
  description: Turnover that a tenant reported in the past.
  read_only: true
  parameters:
    lease_id: {type: string, required: true}
    from: {type: string, format: date}
    to: {type: string, format: date}
- name: footfall_now
  description: People in the centre at this moment.
  read_only: true
  parameters: {}
  returns: {type: integer}
- name: works_permit
  description: Let contractors into a unit.
  parameters:
    unit: {type: string, required: true, description: Such as G-14}
    date: {type: string, format: date, required: true}
    hot_work: {type: boolean, description: Flames or sparks}
    after_hours: {type: boolean}
    workers: {type: integer}
- name: meter_read
  parameters:
    unit: {type: string, required: true}
    utility: {enum: [electricity, gas, water], required: true}
    value: {type: integer, required: true}
requests:
- query: "Go after Denim Republic's backer for everything that's outstanding"
  code: |-
    var_1 = tenant_get(brand="Denim Republic")
    var_2 = lease_get(lease_id=var_1.lease_id)
    var_3 = guarantor_demand(guarantor_id=var_2.guarantor_id, amount=var_2.arrears)
- query: "U-22 says 48113 kWh"
  code: var_1 = meter_read(unit="U-22", utility="electricity", value=48113)
- query: "How did Phở Corner trade last month?"
  context: "Today is Wednesday 2025-05-14."
  code: |-
    var_1 = tenant_get(brand="Phở Corner")
    var_2 = sales_history(lease_id=var_1.lease_id, from="2025-04-01", to="2025-04-30")
- query: "nudge everybody who's behind, all floors"
  code: |-
    var_1 = lease_list()
    for loop_var in var_1:
        if loop_var.arrears > 0:
            temp_1 = arrears_remind(lease_id=loop_var.lease_id)
- query: "how many shoppers should we expect on Boxing Day?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Cobbler & Key are having their 12-foot shutter welded on 17 Feb 2026. It's a team of three, and they'll come once we've closed for the night so as not to bother the shoppers. Please clear it with security."
  code: |-
    var_1 = tenant_get(brand="Cobbler & Key")
    var_2 = works_permit(unit=var_1.unit, date="2026-02-17", hot_work=True, after_hours=True, workers=3)
- query: "L-204 staying five more years, no way out early, first 2 months on us"
  code: var_1 = lease_renew(lease_id="L-204", months=60, break_clause=False, rent_free_months=2)
- messages:
  - {role: user, content: "L-9: rent 4000 and another 10 years"}
  - role: assistant
    content: |-
      var_1 = lease_set_rent(lease_id="L-9", monthly=4000.0)
      var_2 = lease_renew(lease_id="L-9", months=120)
  query: |-
    Result of lease_set_rent: null
    Error in lease_renew: terms above 84 months need a break clause
  code: var_1 = lease_renew(lease_id="L-9", months=120, break_clause=True)
- query: "Every eatery upstairs pays 150 a month more from now on"
  code: |-
    var_1 = lease_list(level="upper", trade="food")
    for loop_var in var_1:
        temp_1 = lease_set_rent(lease_id=loop_var.lease_id, monthly=loop_var.rent + 150)
- query: "Pixel Planet want to stay on"
  code: |-
    var_1 = tenant_get(brand="Pixel Planet")
    var_2 = ask_user(question="What is the number of months?")
    var_3 = lease_renew(lease_id=var_1.lease_id, months=var_2)
- query: "L-31 gentle reminder, L-32 we want the keys back"
  code: |-
    var_1 = arrears_remind(lease_id="L-31")
    var_2 = lease_terminate(lease_id="L-32")
- query: "busy out there?"
  code: var_1 = footfall_now()
- query: "If L-77 owes more than three months' rent they're out. If not just remind them."
  code: |-
    var_1 = lease_get(lease_id="L-77")
    if var_1.arrears > var_1.rent * 3:
        temp_1 = lease_terminate(lease_id="L-77")
    else:
        temp_2 = arrears_remind(lease_id="L-77")
- query: "The escalator by G-14 has stopped"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "what rent do Luna Lingerie pay"
  code: |-
    var_1 = tenant_get(brand="Luna Lingerie")
    var_2 = lease_get(lease_id=var_1.lease_id)
- messages:
  - {role: user, content: "lease L-150"}
  - {role: assistant, content: 'var_1 = lease_get(lease_id="L-150")'}
  context: 'Result of lease_get: {"rent": 3000, "arrears": 8000, "guarantor_id": "GU-6"}'
  query: "ask the guarantor for half the debt"
  code: var_1 = guarantor_demand(guarantor_id="GU-6", amount=4000.0)
- query: "Whichever clothes shop runs out first, give it eighteen months more."
  code: |-
    var_1 = lease_list(trade="fashion")
    var_2 = lease_renew(lease_id=var_1[0].lease_id, months=18)
- query: "painters need to get into B-3, daytime"
  code: |-
    var_1 = ask_user(question="What is the date?")
    var_2 = works_permit(unit="B-3", date=var_1, after_hours=False)
- query: "Readings at Bagel Barn: water 902, gas 15520"
  code: |-
    var_1 = tenant_get(brand="Bagel Barn")
    var_2 = meter_read(unit=var_1.unit, utility="water", value=902)
    var_3 = meter_read(unit=var_1.unit, utility="gas", value=15520)
- query: "who's trading below street level"
  code: var_1 = lease_list(level="basement")
- query: "Advertise G-14 as to let"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Halve L-48's rent while the scaffolding's up"
  code: |-
    var_1 = lease_get(lease_id="L-48")
    var_2 = lease_set_rent(lease_id="L-48", monthly=var_1.rent / 2)
- messages:
  - {role: user, content: "L-5's takings for 2023"}
  - {role: assistant, content: 'var_1 = sales_history(lease_id="L-5", from="2023-01-01", to="2023-12-31")'}
  query: "and the year after"
  code: var_1 = sales_history(lease_id="L-5", from="2024-01-01", to="2024-12-31")
- query: "Pull the reported turnover of each gadget shop we have"
  code: |-
    var_1 = lease_list(trade="electronics")
    for loop_var in var_1:
        temp_1 = sales_history(lease_id=loop_var.lease_id)
