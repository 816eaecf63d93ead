tools:
- name: formulary_lookup
  description: The stock item for a medicine.
  read_only: true
  parameters:
    drug: {type: string, required: true, description: Generic name}
    form: {enum: [tablet, liquid, injection, patch, inhaler]}
  returns: {properties: {item: string, packs: integer, controlled: boolean, substitute_item: string}}
- name: ward_shortfalls
  description: Items below their agreed level in a ward's cupboard.
  read_only: true
  parameters:
    ward: {type: string, required: true}
  returns: {type: array, items: {properties: {item: string, short_by: integer, controlled: boolean}}}
- name: issue_to_ward
  description: Send packs from the store to a ward.
  parameters:
    item: {type: string, required: true, description: "Item code, IT-nnn"}
    ward: {type: string, required: true}
    packs: {type: integer, required: true}
    via: {enum: [porter, air_tube, collect]}
- name: return_from_ward
  description: Take unused packs back into the store.
  parameters:
    item: {type: string, required: true}
    ward: {type: string, required: true}
    packs: {type: integer, required: true}
- name: batches_of
  description: Batches of an item, earliest expiry first.
  read_only: true
  parameters:
    item: {type: string, required: true}
    expiring_before: {type: string, description: YYYY-MM}
  returns: {type: array, items: {properties: {lot: string, packs: integer}}}
- name: quarantine_lot
  parameters:
    lot: {type: string, required: true}
    reason: {enum: [recall, expiry, temperature, damage], required: true}
- name: purchase
  description: Raise an order with the wholesaler.
  parameters:
    lines: {type: array, required: true, items: {type: object, properties: {item: string, packs: integer}}, description: Each line has item and packs}
    urgent: {type: boolean}
  returns: {type: string, description: Order number}
requests:
- query: "ICU want 6 packs of injectable furosemide, shoot it up the tube"
  code: |-
    var_1 = formulary_lookup(drug="furosemide", form="injection")
    var_2 = issue_to_ward(item=var_1.item, ward="ICU", packs=6, via="air_tube")
- query: "lot K2291 was left out of the fridge overnight, pull it"
  code: var_1 = quarantine_lot(lot="K2291", reason="temperature")
- query: "top up Maternity"
  code: |-
    var_1 = ward_shortfalls(ward="Maternity")
    for loop_var in var_1:
        temp_1 = issue_to_ward(item=loop_var.item, ward="Maternity", packs=loop_var.short_by)
- query: "Can warfarin be taken with ibuprofen?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "buy 40 of IT-118 and 15 of IT-602, need them asap"
  code: |-
    var_1 = purchase(lines=[{"item": "IT-118", "packs": 40}, {"item": "IT-602", "packs": 15}], urgent=True)
- query: "A class 2 alert came through from the regulator at 14:05: the manufacturer is withdrawing ranitidine liquid altogether because of an impurity. Every batch that we hold must be set aside as recalled."
  code: |-
    var_1 = formulary_lookup(drug="ranitidine", form="liquid")
    var_2 = batches_of(item=var_1.item)
    for loop_var in var_2:
        temp_1 = quarantine_lot(lot=loop_var.lot, reason="recall")
- query: "2 packs of IT-340 each for Renal, Stroke and Oncology"
  code: |-
    var_1 = issue_to_ward(item="IT-340", ward="Renal", packs=2)
    var_2 = issue_to_ward(item="IT-340", ward="Stroke", packs=2)
    var_3 = issue_to_ward(item="IT-340", ward="Oncology", packs=2)
- query: "which insulin glargine batches go off before September 2026"
  code: |-
    var_1 = formulary_lookup(drug="insulin glargine")
    var_2 = batches_of(item=var_1.item, expiring_before="2026-09")
- query: "Theatres sent back some IT-77"
  code: |-
    var_1 = ask_user(question="What is the number of packs?")
    var_2 = return_from_ward(item="IT-77", ward="Theatres", packs=var_1)
- query: "Paediatrics needs 4 amoxicillin liquid. If we have fewer than that, send the substitute instead."
  code: |-
    var_1 = formulary_lookup(drug="amoxicillin", form="liquid")
    if var_1.packs < 4:
        temp_1 = issue_to_ward(item=var_1.substitute_item, ward="Paediatrics", packs=4)
    else:
        temp_2 = issue_to_ward(item=var_1.item, ward="Paediatrics", packs=4)
- messages:
  - {role: user, content: "Send Cardiology 12 of IT-205 and reorder 50"}
  - {role: assistant, content: "var_1 = issue_to_ward(item=\"IT-205\", ward=\"Cardiology\", packs=12)\nvar_2 = purchase(lines=[{\"item\": \"IT-205\", \"packs\": 50}])"}
  query: |-
    Result of issue_to_ward: null
    Error in purchase: IT-205 is sold in outers of 20; round up to 60
  code: |-
    var_1 = purchase(lines=[{"item": "IT-205", "packs": 60}])
- query: "order enough salbutamol puffers to bring us to 200 packs"
  code: |-
    var_1 = formulary_lookup(drug="salbutamol", form="inhaler")
    var_2 = purchase(lines=[{"item": var_1.item, "packs": 200 - var_1.packs}])
- query: "Release lot K2291 from quarantine, the maker says it's fine"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "what's Orthopaedics running low on"
  code: var_1 = ward_shortfalls(ward="Orthopaedics")
- query: "Ward 9 closes for redecoration on the 20th and has cleared out its cupboard. Among the things that came back on the trolley are 7 unopened boxes of paracetamol pills, which can go back on our shelf."
  code: |-
    var_1 = formulary_lookup(drug="paracetamol", form="tablet")
    var_2 = return_from_ward(item=var_1.item, ward="Ward 9", packs=7)
- query: "do we stock hyoscine as a patch? and as a jab?"
  code: |-
    var_1 = formulary_lookup(drug="hyoscine", form="patch")
    var_2 = formulary_lookup(drug="hyoscine", form="injection")
- query: "Fill Emergency's gaps by porter, but skip the controlled drugs"
  code: |-
    var_1 = ward_shortfalls(ward="Emergency")
    for loop_var in var_1:
        if not loop_var.controlled:
            temp_1 = issue_to_ward(item=loop_var.item, ward="Emergency", packs=loop_var.short_by, via="porter")
- query: "oldest batch of IT-431 has gone out of date, quarantine"
  code: |-
    var_1 = batches_of(item="IT-431")
    var_2 = quarantine_lot(lot=var_1[0].lot, reason="expiry")
- query: "a nurse from Burns is coming down herself for one IT-930"
  context: "Today is Sunday 2025-01-26."
  code: var_1 = issue_to_ward(item="IT-930", ward="Burns", packs=1, via="collect")
- query: "When will order PO-5541 arrive?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "lots B17 and B18 got crushed in the delivery cage"
  code: |-
    var_1 = quarantine_lot(lot="B17", reason="damage")
    var_2 = quarantine_lot(lot="B18", reason="damage")
- messages:
  - {role: user, content: "check heparin"}
  - {role: assistant, content: var_1 = formulary_lookup(drug="heparin")}
  context: 'Result of formulary_lookup: {"item": "IT-260", "packs": 9, "controlled": false, "substitute_item": "IT-264"}'
  query: "Dialysis can have all of it"
  code: var_1 = issue_to_ward(item="IT-260", ward="Dialysis", packs=9)
- query: "one order please: 30 metformin, 10 digoxin"
  code: |-
    var_1 = formulary_lookup(drug="metformin")
    var_2 = formulary_lookup(drug="digoxin")
    var_3 = purchase(lines=[{"item": var_1.item, "packs": 30}, {"item": var_2.item, "packs": 10}])
- query: "The auditors are in on Thursday and last time they picked on IT-512, where they found 3 packs that had expired. Let me see any lots of it with a date earlier than January 2027 before they do."
  code: var_1 = batches_of(item="IT-512", expiring_before="2027-01")
