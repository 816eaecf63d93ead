tools:
- name: find_supplier
  description: "Find the best rated supplier of an item."
  read_only: true
  parameters:
    item: {type: string, required: true, description: "The item, e.g. paper, laptops."}
    region: {type: string, description: "Where the supplier should be based."}
  returns:
    type: object
    properties:
      supplier_id: {type: string}
      name: {type: string}
- name: create_purchase_order
  description: "Create a purchase order."
  parameters:
    supplier_id: {type: string, required: true, description: "The supplier ID."}
    item: {type: string, required: true, description: "The item to buy."}
    quantity: {type: integer, required: true, description: "The number of units."}
  returns:
    type: object
    properties:
      po_number: {type: string}
- name: list_pending_approvals
  description: "List purchase orders that await my approval."
  read_only: true
  parameters: {}
  returns:
    type: object
    properties:
      po_numbers: {type: "list[string]"}
- name: get_travel_vaccines
  description: "Get the vaccines recommended for a trip."
  read_only: true
  parameters:
    country: {type: string, required: true, description: "The destination, e.g. Brazil."}
  returns:
    type: object
    properties:
      vaccines: {type: "list[string]"}
- name: get_child_vaccines
  description: "Get the vaccines due for a child."
  read_only: true
  parameters:
    age_months: {type: integer, required: true, description: "The child's age in months."}
  returns:
    type: object
    properties:
      vaccines: {type: "list[string]"}
- name: record_vaccination
  description: "Record a vaccine given to a patient."
  parameters:
    patient: {type: string, required: true, description: "The patient's name."}
    vaccine: {type: string, required: true, description: "The vaccine, e.g. influenza."}
    lot: {type: string, description: "The lot number."}
  returns:
    type: object
    properties:
      record_id: {type: string}
requests:
- query: "Who can supply us with nitrile gloves?"
  code: |-
    var_1 = find_supplier(item="nitrile gloves")
- query: "What shots do I need before going to Ghana?"
  code: |-
    var_1 = get_travel_vaccines(country="Ghana")
- query: "Order 2,400 syringes from supplier V-0x7731."
  code: |-
    var_1 = create_purchase_order(supplier_id="V-0x7731", item="syringes", quantity=2400)
- query: "My son just turned two. Which vaccines is he due for?"
  code: |-
    var_1 = get_child_vaccines(age_months=24)
- query: "Record that Edith Moreau received Tdap from lot U7742AA-9."
  code: |-
    var_1 = record_vaccination(patient="Edith Moreau", vaccine="Tdap", lot="U7742AA-9")
- query: "Is anything waiting for my sign-off?"
  code: |-
    var_1 = list_pending_approvals()
- query: "Create a purchase order for 30 sharps containers."
  code: |-
    var_1 = ask_user(question="What is the supplier ID?")
    var_2 = create_purchase_order(supplier_id=var_1, item="sharps containers", quantity=30)
- query: "First, find a supplier of cold packs in Ontario. Then order 300 cold packs from that supplier. Finally, get the travel vaccines for Nepal."
  code: |-
    var_1 = find_supplier(item="cold packs", region="Ontario")
    var_2 = create_purchase_order(supplier_id=var_1.supplier_id, item="cold packs", quantity=300)
    var_3 = get_travel_vaccines(country="Nepal")
- query: "Check which vaccines are due at 15 months. After that, record an MMR shot for Ava Lund. Additionally, list my pending approvals. Lastly, look for a vendor of bandages."
  code: |-
    var_1 = get_child_vaccines(age_months=15)
    var_2 = record_vaccination(patient="Ava Lund", vaccine="MMR")
    var_3 = list_pending_approvals()
    var_4 = find_supplier(item="bandages")
- query: "Show the orders I have to approve. Once done, raise a PO with supplier 5518 for 12 thermometers. Then find a supplier for exam tables."
  code: |-
    var_1 = list_pending_approvals()
    var_2 = create_purchase_order(supplier_id="5518", item="thermometers", quantity=12)
    var_3 = find_supplier(item="exam tables")
- query: "Get the recommended vaccines for Bolivia. Get them for Paraguay too. Next, log a typhoid vaccine for Ken Abara, lot T39k. Log hepatitis A for him as well. Finally, buy 50 record cards from supplier s_204."
  code: |-
    var_1 = get_travel_vaccines(country="Bolivia")
    var_2 = get_travel_vaccines(country="Paraguay")
    var_3 = record_vaccination(patient="Ken Abara", vaccine="typhoid", lot="T39k")
    var_4 = record_vaccination(patient="Ken Abara", vaccine="hepatitis A")
    var_5 = create_purchase_order(supplier_id="s_204", item="record cards", quantity=50)
- query: "Tell me what a 4-month-old is due to receive. Then list the shots for a trip to Vietnam. Also find a source of infant scales in Europe."
  code: |-
    var_1 = get_child_vaccines(age_months=4)
    var_2 = get_travel_vaccines(country="Vietnam")
    var_3 = find_supplier(item="infant scales", region="Europe")
