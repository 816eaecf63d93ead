tools:
- name: MES_FindItem
  description: Item number for a product name.
  read_only: true
  parameters:
    Text: {type: string, required: true}
  returns: {properties: {ItemNo: string, OnHand: integer}}
- name: MES_CreateOrder
  description: Plan a production order.
  parameters:
    ItemNo: {type: string, required: true, description: Such as IT-300}
    Qty: {type: integer, required: true}
    Due: {type: string, description: YYYYMMDD}
    Rush: {type: boolean}
  returns: {properties: {OrderNo: string}}
- name: MES_GetOrder
  read_only: true
  parameters:
    OrderNo: {type: string, required: true}
  returns: {properties: {ItemNo: string, Qty: integer, Good: integer, Scrap: integer, Lots: "list[string]"}}
- name: MES_DispatchOrder
  description: Send an order to a line.
  parameters:
    OrderNo: {type: string, required: true}
    Line: {type: integer, required: true}
- name: MES_CloseOrder
  parameters:
    OrderNo: {type: string, required: true}
- name: MES_LineQueue
  description: "Order numbers on a line, the running one first."
  read_only: true
  parameters:
    Line: {type: integer, required: true}
  returns: {type: "list[string]"}
- name: MES_BookGood
  description: Report finished pieces that passed.
  parameters:
    OrderNo: {type: string, required: true}
    Qty: {type: integer, required: true}
- name: MES_BookScrap
  description: Report rejected pieces.
  parameters:
    OrderNo: {type: string, required: true}
    Qty: {type: integer, required: true}
    Cause: {enum: [dimension, surface, material, handling]}
- name: MES_LogDowntime
  parameters:
    Line: {type: integer, required: true}
    Minutes: {type: integer, required: true}
    Category: {enum: [breakdown, changeover, no_material, no_operator], required: true}
- name: MES_Oee
  description: Overall equipment effectiveness of a line on a day.
  read_only: true
  parameters:
    Line: {type: integer, required: true}
    Day: {type: string, required: true, description: YYYYMMDD}
    Shift: {enum: [early, late, night]}
  returns: {type: number, description: Percent}
- name: MES_HoldLot
  description: Quarantine a lot so that it cannot ship.
  parameters:
    Lot: {type: string, required: true}
    Reason: {type: string}
- name: MES_ReleaseLot
  description: Lift a quarantine.
  parameters:
    Lot: {type: string, required: true}
- name: MES_Andon
  description: Call help to a line.
  parameters:
    Line: {type: integer, required: true}
    Who: {enum: [maintenance, quality, logistics, supervisor], required: true}
requests:
- query: "need a mechanic at 3, conveyor's jammed"
  code: var_1 = MES_Andon(Line=3, Who="maintenance")
- query: "Make 500 of the hinge bracket on line 2"
  code: |-
    var_1 = MES_FindItem(Text="hinge bracket")
    var_2 = MES_CreateOrder(ItemNo=var_1.ItemNo, Qty=500)
    var_3 = MES_DispatchOrder(OrderNo=var_2.OrderNo, Line=2)
- query: "PO-881: 460 ok, 12 binned for scratches"
  code: |-
    var_1 = MES_BookGood(OrderNo="PO-881", Qty=460)
    var_2 = MES_BookScrap(OrderNo="PO-881", Qty=12, Cause="surface")
- query: "For the record, line 5 stood still for an hour and a quarter this morning. Nothing was broken and all 4 of us were there, but the truck with the steel coil was stuck at the gate, so we had nothing to feed it."
  code: var_1 = MES_LogDowntime(Line=5, Minutes=75, Category="no_material")
- query: "who's rostered on nights next week?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "block everything that came out of PO-640, reason 'gauge out of calibration'"
  code: |-
    var_1 = MES_GetOrder(OrderNo="PO-640")
    for loop_var in var_1.Lots:
        temp_1 = MES_HoldLot(Lot=loop_var, Reason="gauge out of calibration")
- query: "how efficient was line 1 on yesterday's late shift"
  context: "Today is Friday 2024-02-02."
  code: var_1 = MES_Oee(Line=1, Day="20240201", Shift="late")
- query: "Raise a rush order to replace the pieces scrapped on PO-712"
  code: |-
    var_1 = MES_GetOrder(OrderNo="PO-712")
    var_2 = MES_CreateOrder(ItemNo=var_1.ItemNo, Qty=var_1.Scrap, Rush=True)
- query: "lab passed L-2207, it can ship"
  code: var_1 = MES_ReleaseLot(Lot="L-2207")
- query: "log a changeover on line 4"
  code: |-
    var_1 = ask_user(question="What is the number of minutes?")
    var_2 = MES_LogDowntime(Line=4, Minutes=var_1, Category="changeover")
- query: "close PO-955 if the good count has reached the ordered quantity"
  code: |-
    var_1 = MES_GetOrder(OrderNo="PO-955")
    if var_1.Good >= var_1.Qty:
        temp_1 = MES_CloseOrder(OrderNo="PO-955")
- query: "Speed line 2 up to 80 parts a minute"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "add 8 dozen good ones to whatever's running on 6"
  code: |-
    var_1 = MES_LineQueue(Line=6)
    var_2 = MES_BookGood(OrderNo=var_1[0], Qty=96)
- query: "OEE for lines 7 and 8 on 30 Sept 2025"
  code: |-
    var_1 = MES_Oee(Line=7, Day="20250930")
    var_2 = MES_Oee(Line=8, Day="20250930")
- messages:
  - {role: user, content: "what's lined up on 9"}
  - {role: assistant, content: var_1 = MES_LineQueue(Line=9)}
  context: 'Result of MES_LineQueue: ["PO-101", "PO-117", "PO-120"]'
  query: "put the last one on line 10 instead"
  code: var_1 = MES_DispatchOrder(OrderNo="PO-120", Line=10)
- query: "2,400 of IT-518 due 15 January 2027"
  code: var_1 = MES_CreateOrder(ItemNo="IT-518", Qty=2400, Due="20270115")
- query: "The press on line 1 has cracked its die, and the toolmaker says it will be 3 days at the very least. Line 4 has the same tonnage and is free, so send it all the orders that are on line 1."
  code: |-
    var_1 = MES_LineQueue(Line=1)
    for loop_var in var_1:
        temp_1 = MES_DispatchOrder(OrderNo=loop_var, Line=4)
- query: "forklift dropped a tray, 30 pcs of PO-433 ruined"
  code: var_1 = MES_BookScrap(OrderNo="PO-433", Qty=30, Cause="handling")
- query: "We've promised the customer that we'll always keep 1000 of the pump cover on the shelf, and I know we dipped below that after Tuesday's shipment. Plan an order for exactly as many as it takes to get back there."
  code: |-
    var_1 = MES_FindItem(Text="pump cover")
    var_2 = MES_CreateOrder(ItemNo=var_1.ItemNo, Qty=1000 - var_1.OnHand)
- query: "which supplier did the resin in L-90 come from"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "get QC and the supervisor over to line 12"
  code: |-
    var_1 = MES_Andon(Line=12, Who="quality")
    var_2 = MES_Andon(Line=12, Who="supervisor")
- query: "how far along is the job running on line 3?"
  code: |-
    var_1 = MES_LineQueue(Line=3)
    var_2 = MES_GetOrder(OrderNo=var_1[0])
- query: "got any valve stem in stock"
  code: var_1 = MES_FindItem(Text="valve stem")
- messages:
  - {role: user, content: "quarantine L-41"}
  - {role: assistant, content: var_1 = MES_HoldLot(Lot="L-41")}
  query: "sorry, misread the tag! let that one go, it's L-47 that should be held"
  code: |-
    var_1 = MES_ReleaseLot(Lot="L-41")
    var_2 = MES_HoldLot(Lot="L-47")
