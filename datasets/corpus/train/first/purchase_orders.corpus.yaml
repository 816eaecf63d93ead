tools:
- name: vendor.search
  description: Vendor number for a supplier's name.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: string}
- name: catalog.offers
  description: What suppliers ask for an article, cheapest first.
  read_only: true
  parameters:
    article: {type: string, required: true}
    max_lead_days: {type: integer}
  returns: {type: array, items: {properties: {vendor: string, unit_price: number}}}
- name: po.raise
  description: Create a purchase order. It is not sent yet.
  parameters:
    vendor: {type: string, required: true, description: Vendor number}
    lines: {type: array, required: true, description: Each has article and qty, items: {type: object, properties: {article: string, qty: integer}, required: [article, qty]}}
    need_by: {type: string, format: date}
    cost_center: {type: string}
  returns: {properties: {po: string, total: number}}
- name: po.dispatch
  description: Send an order to its supplier.
  parameters:
    po: {type: string, required: true}
    via: {enum: [email, edi, fax]}
- name: po.list
  read_only: true
  parameters:
    vendor: {type: string}
    state: {enum: [draft, sent, part_received, complete]}
    late: {type: boolean}
  returns: {type: array, items: {properties: {po: string, total: number}}}
- name: po.void
  parameters:
    po: {type: string, required: true}
- name: goods.receive
  description: Book a delivery against an order.
  parameters:
    po: {type: string, required: true}
    article: {type: string, required: true}
    qty: {type: integer, required: true, description: Single units in good condition}
- name: budget.left
  description: Unspent money of a cost center.
  read_only: true
  parameters:
    cost_center: {type: string, required: true}
  returns: {type: number}
requests:
- query: "Draft an order to V-220 for 40 of TON-9 and a dozen PAP-A3, charge it to ADM"
  code: |-
    var_1 = po.raise(vendor="V-220", lines=[{"article": "TON-9", "qty": 40}, {"article": "PAP-A3", "qty": 12}], cost_center="ADM")
- query: "The lorry came with 5 cartons of 24 GLV-M against PO-8812."
  code: var_1 = goods.receive(po="PO-8812", article="GLV-M", qty=120)
- query: "Raise an order for 200 BRG-608 with whoever's cheapest"
  code: |-
    var_1 = catalog.offers(article="BRG-608")
    var_2 = po.raise(vendor=var_1[0].vendor, lines=[{"article": "BRG-608", "qty": 200}])
- query: "Pay the invoice for PO-7001"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "how much have LAB, ENG and FAC each got left to spend"
  code: |-
    var_1 = budget.left(cost_center="LAB")
    var_2 = budget.left(cost_center="ENG")
    var_3 = budget.left(cost_center="FAC")
- query: "Compliance has just told us that V-91 failed its audit on 3 counts and we can't place anything new with them. Kill all the drafts we have for that supplier before somebody sends one by accident."
  code: |-
    var_1 = po.list(vendor="V-91", state="draft")
    for loop_var in var_1:
        temp_1 = po.void(po=loop_var.po)
- query: "which orders are overdue"
  code: var_1 = po.list(late=True)
- query: "Fax PO-3390 over, they're old school"
  code: var_1 = po.dispatch(po="PO-3390", via="fax")
- query: "Order six CHR-ERG from V-14 for 28 February 2027 and email it to them."
  code: |-
    var_1 = po.raise(vendor="V-14", lines=[{"article": "CHR-ERG", "qty": 6}], need_by="2027-02-28")
    var_2 = po.dispatch(po=var_1.po, via="email")
- query: "Some FLT-2 arrived for PO-450, book them in"
  code: |-
    var_1 = ask_user(question="What is the quantity?")
    var_2 = goods.receive(po="PO-450", article="FLT-2", qty=var_1)
- query: "Who can get us PMP-11 within two weeks, and at what price?"
  code: var_1 = catalog.offers(article="PMP-11", max_lead_days=14)
- query: "Send PO-6120 only if RND still has at least 9,000"
  code: |-
    var_1 = budget.left(cost_center="RND")
    if var_1 >= 9000:
        temp_1 = po.dispatch(po="PO-6120")
- query: "Register Sahel Packaging as a new supplier"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "On PO-72 we got 30 CBL-5 and 8 HUB-4."
  code: |-
    var_1 = goods.receive(po="PO-72", article="CBL-5", qty=30)
    var_2 = goods.receive(po="PO-72", article="HUB-4", qty=8)
- query: "What has Lindqvist Verktyg only partly delivered?"
  code: |-
    var_1 = vendor.search(name="Lindqvist Verktyg")
    var_2 = po.list(vendor=var_1, state="part_received")
- messages:
  - {role: user, content: "prices for INK-C"}
  - {role: assistant, content: 'var_1 = catalog.offers(article="INK-C")'}
  context: 'Result of catalog.offers: [{"vendor": "V-8", "unit_price": 11.2}, {"vendor": "V-63", "unit_price": 12.05}]'
  query: "the cheap guys let us down last time. draft 50 with the other"
  code: |-
    var_1 = po.raise(vendor="V-63", lines=[{"article": "INK-C", "qty": 50}])
- query: "A delivery of 100 JAR-250 arrives for PO-905. On inspection 7 are found to be cracked and are handed back to the driver. Record the receipt."
  code: var_1 = goods.receive(po="PO-905", article="JAR-250", qty=93)
- query: "Drafts under 500 don't need sign-off, so get those out the door."
  code: |-
    var_1 = po.list(state="draft")
    for loop_var in var_1:
        if loop_var.total < 500:
            temp_1 = po.dispatch(po=loop_var.po)
- query: "We're nearly out of hairnets on line 2 and the hygiene inspector is due. Get 1000 HNT-1 on order from Mbeki Safety Supplies, needed by Friday, and transmit it to them by EDI."
  context: "Today is Monday 2024-09-02."
  code: |-
    var_1 = vendor.search(name="Mbeki Safety Supplies")
    var_2 = po.raise(vendor=var_1, lines=[{"article": "HNT-1", "qty": 1000}], need_by="2024-09-06")
    var_3 = po.dispatch(po=var_2.po, via="edi")
- query: "Where is the truck with PO-8812 right now?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "scrap PO-18, send PO-19"
  code: |-
    var_1 = po.void(po="PO-18")
    var_2 = po.dispatch(po="PO-19")
- query: "vendor no. of Duarte & Filhos?"
  code: var_1 = vendor.search(name="Duarte & Filhos")
- query: "Does the lowest bidder for VLV-30 have any late orders with us?"
  code: |-
    var_1 = catalog.offers(article="VLV-30")
    var_2 = po.list(vendor=var_1[0].vendor, late=True)
- messages:
  - {role: user, content: "Order 3 MON-27 from V-5 and send by EDI"}
  - role: assistant
    content: |-
      var_1 = po.raise(vendor="V-5", lines=[{"article": "MON-27", "qty": 3}])
      var_2 = po.dispatch(po=var_1.po, via="edi")
  query: "Result of po.raise: {\"po\": \"PO-9941\", \"total\": 870.0}\nError in po.dispatch: this vendor accepts orders by email only"
  code: var_1 = po.dispatch(po="PO-9941", via="email")
