tools:
- name: units_vacant
  description: "Empty units, cheapest first."
  read_only: true
  parameters:
    min-sqft: {type: integer}
    features: {type: array, items: {enum: [climate_control, drive_up, ground_floor, power]}}
  returns: {type: array, items: {properties: {unit: string, monthly: number}}}
- name: unit_details
  description: Who rents a unit and on what terms.
  read_only: true
  parameters:
    unit: {type: string, required: true, description: e.g. B114}
  returns: {properties: {tenant: string, monthly: number, days_late: integer}}
- name: tenant_lookup
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {tenant: string, units: "list[string]", owes: number}}
- name: arrears_report
  description: Units whose rent is overdue.
  read_only: true
  parameters: {}
  returns: {type: array, items: {properties: {unit: string, tenant: string, days_late: integer}}}
- name: lease_start
  parameters:
    unit: {type: string, required: true}
    tenant: {type: string, required: true, description: "Tenant number, e.g. TN-88"}
    from: {type: string, format: date, required: true}
    insurance: {enum: [basic, standard, premium]}
- name: lease_end
  parameters:
    unit: {type: string, required: true}
    date: {type: string, format: date, required: true}
- name: rent_set
  description: Change a unit's monthly rent.
  parameters:
    unit: {type: string, required: true}
    monthly: {type: number, required: true}
- name: card_charge
  description: Charge a tenant's card on file.
  parameters:
    tenant: {type: string, required: true}
    amount: {type: number, required: true}
- name: overlock_set
  description: Put the company's lock on a unit or take it off.
  parameters:
    unit: {type: string, required: true}
    locked: {type: boolean, required: true}
- name: gate_code_reset
  description: Text a tenant a new gate code.
  parameters:
    tenant: {type: string, required: true}
- name: letter_send
  description: Post a standard letter.
  parameters:
    tenant: {type: string, required: true}
    letter: {enum: [welcome, late_payment, rent_increase, final_warning], required: true}
requests:
- query: "got anything of 100 sq ft or more that's climate controlled and on the ground floor?"
  code: var_1 = units_vacant(min-sqft=100, features=["climate_control", "ground_floor"])
- query: "Dolores Ibanez has forgotten her gate code"
  code: |-
    var_1 = tenant_lookup(name="Dolores Ibanez")
    var_2 = gate_code_reset(tenant=var_1.tenant)
- query: "Head office has been looking at our numbers and says that we're far too soft compared with the other 4 branches. From now on we follow the contract to the letter. Overlock every unit that's more than 30 days behind on rent."
  code: |-
    var_1 = arrears_report()
    for loop_var in var_1:
        if loop_var.days_late > 30:
            temp_1 = overlock_set(unit=loop_var.unit, locked=True)
- query: "C207 has paid up, take our lock off"
  code: var_1 = overlock_set(unit="C207", locked=False)
- query: "Rent TN-412 the cheapest drive-up unit, starting tomorrow"
  context: "Today is Monday 2026-08-31."
  code: |-
    var_1 = units_vacant(features=["drive_up"])
    var_2 = lease_start(unit=var_1[0].unit, tenant="TN-412", from="2026-09-01")
- query: "Who came through the gate after midnight last night?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "charge Samir Qureshi's card for everything he owes"
  code: |-
    var_1 = tenant_lookup(name="Samir Qureshi")
    var_2 = card_charge(tenant=var_1.tenant, amount=var_1.owes)
- query: "A10 goes to 79.50 a month and A11 to 84.25"
  code: |-
    var_1 = rent_set(unit="A10", monthly=79.5)
    var_2 = rent_set(unit="A11", monthly=84.25)
- query: "D33 is moving out, end the lease"
  code: |-
    var_1 = ask_user(question="What is the date?")
    var_2 = lease_end(unit="D33", date=var_1)
- query: "The couple who viewed on Saturday, tenant number TN-590, have decided to go ahead while their house is being rewired, which should take about 10 weeks. They want B118 from 5 January 2026, with the premium insurance because of the piano."
  code: var_1 = lease_start(unit="B118", tenant="TN-590", from="2026-01-05", insurance="premium")
- query: "Put the rent on E4 up by 7.50 and send its tenant the rent increase letter."
  code: |-
    var_1 = unit_details(unit="E4")
    var_2 = rent_set(unit="E4", monthly=var_1.monthly + 7.5)
    var_3 = letter_send(tenant=var_1.tenant, letter="rent_increase")
- query: "who's behind on rent"
  context: "Today is Tuesday 2025-02-18."
  code: var_1 = arrears_report()
- query: "Bronwyn Teague has sold her antiques business and is retiring to the coast after 9 years with us. The buyer is sending a lorry for the stock. Please end the leases on all of her units on 31 October 2025."
  code: |-
    var_1 = tenant_lookup(name="Bronwyn Teague")
    for loop_var in var_1.units:
        temp_1 = lease_end(unit=loop_var, date="2025-10-31")
- query: "book a van and two movers for TN-205 on Saturday"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "If F19 is over 60 days late send the tenant a final warning, otherwise just the late payment letter"
  code: |-
    var_1 = unit_details(unit="F19")
    if var_1.days_late > 60:
        temp_1 = letter_send(tenant=var_1.tenant, letter="final_warning")
    else:
        temp_2 = letter_send(tenant=var_1.tenant, letter="late_payment")
- messages:
  - {role: user, content: "Charge TN-73 45.50 and remove the overlock from G2"}
  - role: assistant
    content: |-
      var_1 = card_charge(tenant="TN-73", amount=45.5)
      var_2 = overlock_set(unit="G2", locked=False)
  query: |-
    Result of card_charge: null
    Error in overlock_set: the lock controller timed out, please try again
  code: var_1 = overlock_set(unit="G2", locked=False)
- query: "TN-318 is swapping units: end A27 on 2025-06-30 and start them in C15 from 2025-07-01"
  code: |-
    var_1 = lease_end(unit="A27", date="2025-06-30")
    var_2 = lease_start(unit="C15", tenant="TN-318", from="2025-07-01")
- query: "whose is B66?"
  code: var_1 = unit_details(unit="B66")
- query: "welcome letters for TN-601 and TN-602"
  code: |-
    var_1 = letter_send(tenant="TN-601", letter="welcome")
    var_2 = letter_send(tenant="TN-602", letter="welcome")
- query: "Tenant TN-147 turned up without a padlock, so I sold him one of the heavy ones from the display, the last of the 12 we had. He didn't have his wallet on him. Put 14.99 on the card that we hold for him."
  code: var_1 = card_charge(tenant="TN-147", amount=14.99)
- query: "new gate code for whoever rents H8"
  code: |-
    var_1 = unit_details(unit="H8")
    var_2 = gate_code_reset(tenant=var_1.tenant)
- query: "how much does Ngozi Eze owe us"
  code: var_1 = tenant_lookup(name="Ngozi Eze")
