tools:
- name: find_product
  description: "Finds a product by name."
  read_only: true
  parameters:
    name: {type: string, required: true, description: "Product name."}
  returns: {properties: {sku: string, supplier_id: string, on_hand: integer, reorder_qty: integer}}
- name: search_stock
  description: "Lists stocked items, lowest quantity first."
  read_only: true
  parameters:
    warehouse: {type: string, description: "Warehouse code."}
    category: {type: string, description: "Product category."}
    low_stock: {type: boolean, description: "Only items under their reorder point."}
  returns: {type: array, items: {properties: {sku: string, supplier_id: string, reorder_qty: integer}}}
- name: get_supplier
  description: "Gets a supplier's details."
  read_only: true
  parameters:
    supplier_id: {type: string, required: true, description: "Supplier ID."}
  returns: {properties: {name: string, phone: string, lead_days: integer}}
- name: create_purchase_order
  description: "Drafts a purchase order."
  parameters:
    sku: {type: string, required: true, description: "Product SKU."}
    quantity: {type: integer, required: true, description: "Units to order."}
  returns: {properties: {po_number: string}}
- name: send_purchase_order
  description: "Sends a draft order to the supplier."
  parameters:
    po_number: {type: string, required: true, description: "Order number."}
  returns: {properties: {sent_at: string}}
- name: request_count
  description: "Asks staff to count an item."
  parameters:
    sku: {type: string, required: true, description: "Product SKU."}
  returns: {properties: {task_id: string}}
requests:
- query: "Draft a purchase order for 480 units of SKU BX-1209-K."
  code: |-
    var_1 = create_purchase_order(sku="BX-1209-K", quantity=480)
- query: "What is the lead time of supplier SUP-66?"
  code: |-
    var_1 = get_supplier(supplier_id="SUP-66")
- query: "recount TP-0048"
  code: |-
    var_1 = request_count(sku="TP-0048")
- query: "I need the phone number of whoever supplies our nitrile gloves."
  code: |-
    var_1 = find_product(name="nitrile gloves")
    var_2 = get_supplier(supplier_id=var_1.supplier_id)
- query: "Create an order for 75 of LB-330 and send it out."
  code: |-
    var_1 = create_purchase_order(sku="LB-330", quantity=75)
    var_2 = send_purchase_order(po_number=var_1.po_number)
- query: "Draft a PO for stretch wrap in its usual reorder quantity."
  code: |-
    var_1 = find_product(name="stretch wrap")
    var_2 = create_purchase_order(sku=var_1.sku, quantity=var_1.reorder_qty)
- query: "The auditors come on the 19th and Felix found 3 pallets mislabeled last time. Have someone count the item we have the least of in warehouse RNO2."
  code: |-
    var_1 = search_stock(warehouse="RNO2")
    var_2 = request_count(sku=var_1[0].sku)
- query: "At DAL1, draft an order for each fasteners item that's running low, using its reorder quantity."
  code: |-
    var_1 = search_stock(warehouse="DAL1", category="fasteners", low_stock=True)
    for loop_var in var_1:
        temp_1 = create_purchase_order(sku=loop_var.sku, quantity=loop_var.reorder_qty)
- query: "Request counts for the first six items in the adhesives category."
  code: |-
    var_1 = search_stock(category="adhesives")
    for loop_var in var_1[:6]:
        temp_1 = request_count(sku=loop_var.sku)
- query: "If we have fewer than 50 pallet labels on hand, draft an order for 1,000."
  code: |-
    var_1 = find_product(name="pallet labels")
    if var_1.on_hand < 50:
        temp_1 = create_purchase_order(sku=var_1.sku, quantity=1000)
- query: "Send PO-77302, and let me know how much packing tape we have."
  code: |-
    var_1 = send_purchase_order(po_number="PO-77302")
    var_2 = find_product(name="packing tape")
- query: "Schedule forklift training for the two new hires."
  code: "#Unanswerable_Invalid_Query_Error"
