tools:
- name: shipment_by_ref
  description: Find a shipment from the shop's own order reference.
  read_only: true
  parameters:
    ref: {type: string, required: true}
  returns: {properties: {shipment_id: string, stage: {enum: [queued, picking, held, gone]}, depot_id: string}}
- name: shipments
  read_only: true
  parameters:
    stage: {enum: [queued, picking, held, gone]}
    country: {type: string, description: ISO alpha-2}
    depot_id: {type: string}
  returns: {properties: {rows: {type: array, items: {properties: {shipment_id: string, value: number}}}}}
- name: depots_with
  description: Depots that stock an item, the fullest first.
  read_only: true
  parameters:
    sku: {type: string, required: true}
  returns: {type: array, items: {properties: {depot_id: string, units: integer}}}
- name: shipment_create
  parameters:
    recipient: {type: string, required: true}
    items: {type: array, required: true, description: "Objects with sku and units", items: {type: object, properties: {sku: string, units: integer}}}
    depot_id: {type: string}
    fragile: {type: boolean}
    show_prices: {type: boolean, description: Print prices on the packing slip}
  returns: {properties: {shipment_id: string}}
- name: hold
  parameters:
    shipment_id: {type: string, required: true}
    why: {enum: [address_check, payment, customer_asked]}
- name: unhold
  parameters:
    shipment_id: {type: string, required: true}
- name: expedite
  parameters:
    shipment_id: {type: string, required: true}
- name: add_insert
  description: Put a printed card in the box.
  parameters:
    shipment_id: {type: string, required: true}
    text: {type: string, required: true}
- name: announce_inbound
  description: Tell a depot that goods are on their way.
  parameters:
    depot_id: {type: string, required: true}
    pallets: {type: integer, required: true}
    eta: {type: string, format: date, required: true}
requests:
- query: "SH-40 front of the line"
  code: var_1 = expedite(shipment_id="SH-40")
- query: "Shop order WEB/88213: the card bounced. Don't let it leave."
  code: |-
    var_1 = shipment_by_ref(ref="WEB/88213")
    var_2 = hold(shipment_id=var_1.shipment_id, why="payment")
- query: "A journalist with 80,000 readers, Noemi Varga, has agreed to review us. Send her 2 of LAMP-7 out of whichever depot has the most, with a card saying 'Enjoy the light', and rush it."
  code: |-
    var_1 = depots_with(sku="LAMP-7")
    var_2 = shipment_create(recipient="Noemi Varga", items=[{"sku": "LAMP-7", "units": 2}], depot_id=var_1[0].depot_id)
    var_3 = add_insert(shipment_id=var_2.shipment_id, text="Enjoy the light")
    var_4 = expedite(shipment_id=var_2.shipment_id)
- query: "the strike in France is over, release what we were holding for there"
  code: |-
    var_1 = shipments(stage="held", country="FR")
    for loop_var in var_1.rows:
        temp_1 = unhold(shipment_id=loop_var.shipment_id)
- query: "what do you charge per pallet per month"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "DP-2 gets eleven pallets the day after tomorrow"
  context: "Today is Tuesday 2026-09-29."
  code: var_1 = announce_inbound(depot_id="DP-2", pallets=11, eta="2026-10-01")
- messages:
  - {role: user, content: "rush SH-9"}
  - {role: assistant, content: var_1 = expedite(shipment_id="SH-9")}
  query: "Error in expedite: SH-9 is on hold and must be released first"
  code: |-
    var_1 = unhold(shipment_id="SH-9")
    var_2 = expedite(shipment_id="SH-9")
- query: "To Amadou Ba: a dozen GLS-1 and one JUG-4. It's glass, so handle with care, and it's a gift so he mustn't see what it cost."
  code: |-
    var_1 = shipment_create(recipient="Amadou Ba", items=[{"sku": "GLS-1", "units": 12}, {"sku": "JUG-4", "units": 1}], fragile=True, show_prices=False)
- query: "SH-1 can go now; stop SH-2, the postcode looks wrong"
  code: |-
    var_1 = unhold(shipment_id="SH-1")
    var_2 = hold(shipment_id="SH-2", why="address_check")
- query: "warn DP-5 that 3 pallets are coming"
  code: |-
    var_1 = ask_user(question="What is the date of arrival?")
    var_2 = announce_inbound(depot_id="DP-5", pallets=3, eta=var_1)
- query: "where do we keep RUG-90"
  code: var_1 = depots_with(sku="RUG-90")
- query: "a 'Thanks for your trust' card in each queued box worth more than 250"
  code: |-
    var_1 = shipments(stage="queued")
    for loop_var in var_1.rows:
        if loop_var.value > 250:
            temp_1 = add_insert(shipment_id=loop_var.shipment_id, text="Thanks for your trust")
- query: "SH-77 left this morning, get the lorry to turn round"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "what else is being picked at the depot handling our order ref 5530-B"
  code: |-
    var_1 = shipment_by_ref(ref="5530-B")
    var_2 = shipments(stage="picking", depot_id=var_1.depot_id)
- messages:
  - {role: user, content: "stock of CAP-2"}
  - {role: assistant, content: var_1 = depots_with(sku="CAP-2")}
  context: 'Result of depots_with: [{"depot_id": "DP-1", "units": 900}, {"depot_id": "DP-6", "units": 14}]'
  query: "send all that the smaller depot has to Outlet Leeds"
  code: |-
    var_1 = shipment_create(recipient="Outlet Leeds", items=[{"sku": "CAP-2", "units": 14}], depot_id="DP-6")
- query: "hurry along order ref A1177, provided it's still queued"
  code: |-
    var_1 = shipment_by_ref(ref="A1177")
    if var_1.stage == "queued":
        temp_1 = expedite(shipment_id=var_1.shipment_id)
- query: "already dispatched to Japan, and to New Zealand"
  code: |-
    var_1 = shipments(stage="gone", country="JP")
    var_2 = shipments(stage="gone", country="NZ")
- query: "We held the shop's order WEB/9001 for 6 days by mistake and the buyer has noticed. Let it go, slip in a card with 'Sorry for the wait', and give it priority."
  code: |-
    var_1 = shipment_by_ref(ref="WEB/9001")
    var_2 = unhold(shipment_id=var_1.shipment_id)
    var_3 = add_insert(shipment_id=var_1.shipment_id, text="Sorry for the wait")
    var_4 = expedite(shipment_id=var_1.shipment_id)
- query: "SH-310 needs a greeting card"
  code: |-
    var_1 = ask_user(question="What is the text of the card?")
    var_2 = add_insert(shipment_id="SH-310", text=var_1)
- query: "buyer of SH-66 is on holiday and asked us to wait"
  code: var_1 = hold(shipment_id="SH-66", why="customer_asked")
- query: "swap the size M in SH-66 for an L"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "all of DP-3's shipments, whatever the stage"
  code: var_1 = shipments(depot_id="DP-3")
- messages:
  - {role: user, content: "4 pallets to DP-1 on 8 Jan 2027"}
  - {role: assistant, content: 'var_1 = announce_inbound(depot_id="DP-1", pallets=4, eta="2027-01-08")'}
  query: "and twice as many to DP-4 that day"
  code: var_1 = announce_inbound(depot_id="DP-4", pallets=8, eta="2027-01-08")
- query: "has our order EU-204/x left yet"
  code: var_1 = shipment_by_ref(ref="EU-204/x")
