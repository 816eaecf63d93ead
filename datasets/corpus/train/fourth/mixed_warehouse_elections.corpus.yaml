tools:
- name: stock.get_level
  description: "Get the quantity in stock of a product."
  read_only: true
  parameters:
    sku: {type: string, required: true, description: "The product SKU, e.g. SKU-001."}
    warehouse: {type: string, description: "The warehouse, e.g. Chicago."}
  returns:
    type: object
    properties:
      quantity: {type: integer}
- name: stock.reorder
  description: "Order more of a product."
  parameters:
    sku: {type: string, required: true, description: "The product SKU."}
    quantity: {type: integer, required: true, description: "The number of units."}
  returns:
    type: object
    properties:
      order_id: {type: string}
- name: stock.cancel_order
  description: "Cancel a restocking order."
  parameters:
    order_id: {type: string, required: true, description: "The order ID."}
  returns:
    type: object
    properties:
      cancelled: {type: boolean}
- name: vote.find_polling_place
  description: "Find the election day polling place for an address."
  read_only: true
  parameters:
    address: {type: string, required: true, description: "The voter's home address."}
  returns:
    type: object
    properties:
      name: {type: string}
      precinct: {type: string}
- name: vote.find_drop_box
  description: "Find ballot drop boxes near a ZIP code."
  read_only: true
  parameters:
    zip_code: {type: string, required: true, description: "The ZIP code, e.g. 10001."}
  returns:
    type: object
    properties:
      locations: {type: "list[string]"}
- name: vote.get_turnout
  description: "Get voter turnout for a precinct."
  read_only: true
  parameters:
    precinct: {type: string, required: true, description: "The precinct name or code."}
    year: {type: integer, description: "The election year."}
  returns:
    type: object
    properties:
      percent: {type: number}
- name: vote.next_election
  description: "Get the date of the next election."
  read_only: true
  parameters: {}
  returns:
    type: object
    properties:
      date: {type: string}
requests:
- query: "Where do I vote if I live at 2310 Birchwood Ave, Toledo?"
  code: |-
    var_1 = vote.find_polling_place(address="2310 Birchwood Ave, Toledo")
- query: "How many units of HX-99q-BLK do we have?"
  code: |-
    var_1 = stock.get_level(sku="HX-99q-BLK")
- query: "Reorder 1,500 units of 00481-T."
  code: |-
    var_1 = stock.reorder(sku="00481-T", quantity=1500)
- query: "When is the next election?"
  code: |-
    var_1 = vote.next_election()
- query: "I need somewhere to drop off my ballot near 02139."
  code: |-
    var_1 = vote.find_drop_box(zip_code="02139")
- query: "Cancel restocking order po_Yt62mN0."
  code: |-
    var_1 = stock.cancel_order(order_id="po_Yt62mN0")
- query: "Please reorder product GL-2207."
  code: |-
    var_1 = ask_user(question="What is the number of units?")
    var_2 = stock.reorder(sku="GL-2207", quantity=var_1)
- query: "First, check the stock of BT440 in the Reno warehouse. After that, order 60 units of BT441. Finally, get the turnout in precinct 14-C for 2022."
  code: |-
    var_1 = stock.get_level(sku="BT440", warehouse="Reno")
    var_2 = stock.reorder(sku="BT441", quantity=60)
    var_3 = vote.get_turnout(precinct="14-C", year=2022)
- query: "Find the polling place for 66 Quarry St. Then get the turnout for the precinct it belongs to. Additionally, tell me the date of the next election."
  code: |-
    var_1 = vote.find_polling_place(address="66 Quarry St")
    var_2 = vote.get_turnout(precinct=var_1.precinct)
    var_3 = vote.next_election()
- query: "Cancel order 77120. Once done, reorder 250 of ENV-10W. Then list the drop boxes around 97214. Also look up where residents of 9 Alder Ct vote."
  code: |-
    var_1 = stock.cancel_order(order_id="77120")
    var_2 = stock.reorder(sku="ENV-10W", quantity=250)
    var_3 = vote.find_drop_box(zip_code="97214")
    var_4 = vote.find_polling_place(address="9 Alder Ct")
- query: "Tell me when the next election is. Next, find ballot boxes near 80302. Then check how many of SGN-18x24 are in stock."
  code: |-
    var_1 = vote.next_election()
    var_2 = vote.find_drop_box(zip_code="80302")
    var_3 = stock.get_level(sku="SGN-18x24")
- query: "Get the 2020 turnout for Ward 6. Get its 2024 turnout as well. Then check the level of p3390 in Memphis. Lastly, cancel order RO-5k2."
  code: |-
    var_1 = vote.get_turnout(precinct="Ward 6", year=2020)
    var_2 = vote.get_turnout(precinct="Ward 6", year=2024)
    var_3 = stock.get_level(sku="p3390", warehouse="Memphis")
    var_4 = stock.cancel_order(order_id="RO-5k2")
