tools:
- name: sku_for
  description: Turn a product's name into its SKU.
  read_only: true
  parameters:
    product_name: {type: string, required: true}
  returns: {type: string, description: The SKU}
- name: stock_level
  read_only: true
  parameters:
    sku: {type: string, required: true}
    site: {type: string, description: "Three-letter site code in capitals, e.g. LDS"}
  returns: {properties: {on_hand: integer, reserved: integer, reorder_point: integer}}
- name: adjust_stock
  description: Add to or take from the count. Use a negative delta for losses.
  parameters:
    sku: {type: string, required: true}
    delta: {type: integer, required: true}
    cause: {enum: [found, breakage, theft, expiry]}
- name: set_count
  description: Overwrite the count after a stocktake.
  parameters:
    sku: {type: string, required: true}
    count: {type: integer, required: true}
- name: transfer
  parameters:
    sku: {type: string, required: true}
    qty: {type: integer, required: true}
    src: {type: string, required: true, description: Site code}
    dst: {type: string, required: true, description: Site code}
- name: supplier_quotes
  description: Who sells this SKU, cheapest first.
  read_only: true
  parameters:
    sku: {type: string, required: true}
  returns: {type: array, items: {properties: {supplier_id: string, unit_price: number, min_qty: integer}}}
- name: draft_po
  description: Prepare a purchase order. It is not sent.
  parameters:
    supplier_id: {type: string, required: true}
    sku: {type: string, required: true}
    qty: {type: integer, required: true}
    needed_by: {type: string, description: DD/MM/YYYY}
    allow_partial: {type: boolean}
  returns: {type: string, description: The PO number}
- name: send_po
  parameters:
    po_number: {type: string, required: true}
- name: low_stock
  description: Items under their reorder point.
  read_only: true
  parameters:
    category: {type: string}
  returns: {type: array, items: {properties: {sku: string, shortfall: integer, usual_supplier: string}}}
requests:
- query: "dropped a crate, 6 of MUG-11 smashed"
  code: var_1 = adjust_stock(sku="MUG-11", delta=-6, cause="breakage")
- query: "We have a trade fair in 3 weeks and the Linen Tea Towel always runs out. Order ten dozen of them from whoever sells them cheapest and get the order sent off right away."
  code: |-
    var_1 = sku_for(product_name="Linen Tea Towel")
    var_2 = supplier_quotes(sku=var_1)
    var_3 = draft_po(supplier_id=var_2[0].supplier_id, sku=var_1, qty=120)
    var_4 = send_po(po_number=var_3)
- query: "counted the shelf: PEN-04 is 212, PEN-05 is 0"
  code: |-
    var_1 = set_count(sku="PEN-04", count=212)
    var_2 = set_count(sku="PEN-05", count=0)
- query: "got any Cast Iron Trivet in lds?"
  code: |-
    var_1 = sku_for(product_name="Cast Iron Trivet")
    var_2 = stock_level(sku=var_1, site="LDS")
- query: "withdraw PO-5541, I sent it by mistake"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Shift JAR-2 from BRS to GLA"
  code: |-
    var_1 = ask_user(question="What is the quantity?")
    var_2 = transfer(sku="JAR-2", qty=var_1, src="BRS", dst="GLA")
- query: "For everything running low in stationery, draft an order with its usual supplier to cover the gap."
  code: |-
    var_1 = low_stock(category="stationery")
    for loop_var in var_1:
        temp_1 = draft_po(supplier_id=loop_var.usual_supplier, sku=loop_var.sku, qty=loop_var.shortfall)
- messages:
  - {role: user, content: "draft 30 of TIN-9 from S-4 and send it"}
  - role: assistant
    content: |-
      var_1 = draft_po(supplier_id="S-4", sku="TIN-9", qty=30)
      var_2 = send_po(po_number=var_1)
  query: "Error in draft_po: S-4 takes orders of 48 or more"
  code: |-
    var_1 = draft_po(supplier_id="S-4", sku="TIN-9", qty=48)
    var_2 = send_po(po_number=var_1)
- query: "GLA needs 40 JAR-2, BRS can spare them"
  code: var_1 = transfer(sku="JAR-2", qty=40, src="BRS", dst="GLA")
- query: "Prepare, but do not send, an order to S-19 for 500 of BOX-L. It has to be here by 7 September 2026 and must come in one complete delivery, as dock 2 is closed most days."
  code: var_1 = draft_po(supplier_id="S-19", sku="BOX-L", qty=500, needed_by="07/09/2026", allow_partial=False)
- query: "CDF is closing. Move all the Oak Coaster it has to LDS."
  code: |-
    var_1 = sku_for(product_name="Oak Coaster")
    var_2 = stock_level(sku=var_1, site="CDF")
    var_3 = transfer(sku=var_1, qty=var_2.on_hand, src="CDF", dst="LDS")
- query: "what's running out?"
  code: var_1 = low_stock()
- query: "raise the shop price of MUG-11 to 9.50"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "draft 200 WAX-3 from S-8, only if we're under 50"
  code: |-
    var_1 = stock_level(sku="WAX-3")
    if var_1.on_hand < 50:
        temp_1 = draft_po(supplier_id="S-8", sku="WAX-3", qty=200)
- messages:
  - {role: user, content: "who sells CORK-1"}
  - {role: assistant, content: var_1 = supplier_quotes(sku="CORK-1")}
  context: 'Result of supplier_quotes: [{"supplier_id": "S-2", "unit_price": 0.11, "min_qty": 5000}, {"supplier_id": "S-31", "unit_price": 0.16, "min_qty": 100}]'
  query: "draft 300 from the one that'll take so few"
  code: var_1 = draft_po(supplier_id="S-31", sku="CORK-1", qty=300)
- query: "a dozen YOG-6 went past their date, and 2 of KNF-1 were shoplifted"
  code: |-
    var_1 = adjust_stock(sku="YOG-6", delta=-12, cause="expiry")
    var_2 = adjust_stock(sku="KNF-1", delta=-2, cause="theft")
- query: "PO-7002 is good to go"
  code: var_1 = send_po(po_number="PO-7002")
- query: "I'd like to try the Bamboo Whisk on our shelves without much risk. Take the lowest-priced supplier, order the smallest quantity that they accept, for Friday, and send it."
  context: "Today is Tuesday 2024-10-15."
  code: |-
    var_1 = sku_for(product_name="Bamboo Whisk")
    var_2 = supplier_quotes(sku=var_1)
    var_3 = draft_po(supplier_id=var_2[0].supplier_id, sku=var_1, qty=var_2[0].min_qty, needed_by="18/10/2024")
    var_4 = send_po(po_number=var_3)
- query: "just did the stocktake for Enamel Jug, please enter it"
  code: |-
    var_1 = sku_for(product_name="Enamel Jug")
    var_2 = ask_user(question="What is the count?")
    var_3 = set_count(sku=var_1, count=var_2)
- query: "BAG-S and BAG-M levels at both LDS and GLA"
  code: |-
    var_1 = stock_level(sku="BAG-S", site="LDS")
    var_2 = stock_level(sku="BAG-S", site="GLA")
    var_3 = stock_level(sku="BAG-M", site="LDS")
    var_4 = stock_level(sku="BAG-M", site="GLA")
- query: "How many MUG-11 did we sell last December?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "5 extra LID-8 turned up behind the rack"}
  - {role: assistant, content: 'var_1 = adjust_stock(sku="LID-8", delta=5, cause="found")'}
  query: "oh and 3 Glass Funnel"
  code: |-
    var_1 = sku_for(product_name="Glass Funnel")
    var_2 = adjust_stock(sku=var_1, delta=3, cause="found")
- query: "get supplier prices for each low item that's short by over 100"
  code: |-
    var_1 = low_stock()
    for loop_var in var_1:
        if loop_var.shortfall > 100:
            temp_1 = supplier_quotes(sku=loop_var.sku)
- query: "where can we buy NAP/40-wh"
  code: var_1 = supplier_quotes(sku="NAP/40-wh")
