tools:
- name: GetLot
  read_only: true
  parameters:
    LotNo: {type: integer, required: true}
  returns: {properties: {LowEstimate: integer, HighEstimate: integer, TopBid: integer, SellerId: string, Sold: boolean}}
- name: ListLots
  description: Lots in a sale or from a seller.
  read_only: true
  parameters:
    SaleId: {type: string, description: Like SL-30}
    SellerId: {type: string, description: A client ID}
  returns: {properties: {Lots: {type: array, items: {properties: {LotNo: integer, Sold: boolean}}}}}
- name: NextSale
  description: The next sale that a department holds.
  read_only: true
  parameters:
    Department: {enum: [Jewellery, Furniture, Books, FineArt, Watches], required: true}
  returns: {properties: {SaleId: string, Date: string}}
- name: FindClient
  description: A buyer or seller by name.
  read_only: true
  parameters:
    Name: {type: string, required: true}
  returns: {properties: {ClientId: string, IdVerified: boolean}}
- name: IssuePaddle
  description: Register a client to bid in the room.
  parameters:
    ClientId: {type: string, required: true, description: Like CL-204}
    SaleId: {type: string, required: true}
- name: LeaveAbsenteeBid
  description: Bid on a client's behalf up to a limit.
  parameters:
    LotNo: {type: integer, required: true}
    ClientId: {type: string, required: true}
    Limit: {type: integer, required: true}
- name: BookPhoneLine
  description: Have staff ring a client to bid live on a lot.
  parameters:
    LotNo: {type: integer, required: true}
    ClientId: {type: string, required: true}
    Language: {enum: [English, French, Mandarin, Arabic]}
- name: SetReserve
  parameters:
    LotNo: {type: integer, required: true}
    Amount: {type: integer, required: true}
- name: MoveLot
  description: Enter a lot in another sale.
  parameters:
    LotNo: {type: integer, required: true}
    SaleId: {type: string, required: true}
- name: WithdrawLot
  description: Take a lot out of auction altogether.
  parameters:
    LotNo: {type: integer, required: true}
- name: SendConditionReport
  parameters:
    LotNo: {type: integer, required: true}
    Email: {type: string, required: true}
    WithPhotos: {type: boolean}
- name: RecordHammer
  description: Record that a lot was sold.
  parameters:
    LotNo: {type: integer, required: true}
    Price: {type: integer, required: true}
    Paddle: {type: integer, required: true}
requests:
- query: "paddle 88 got lot 214 for 3,400"
  code: var_1 = RecordHammer(LotNo=214, Price=3400, Paddle=88)
- query: "Set the reserve on lot 57 at its low estimate."
  code: |-
    var_1 = GetLot(LotNo=57)
    var_2 = SetReserve(LotNo=57, Amount=var_1.LowEstimate)
- query: "Ottoline Marsh will be on a plane during the sale and can't be reached by phone, but she has had her eye on the walnut bureau since the view opened 4 days ago. Bid for her on lot 132, going no higher than 2,200."
  code: |-
    var_1 = FindClient(Name="Ottoline Marsh")
    var_2 = LeaveAbsenteeBid(LotNo=132, ClientId=var_1.ClientId, Limit=2200)
- query: "when's the next watch auction"
  code: var_1 = NextSale(Department="Watches")
- query: "whatever didn't sell in SL-41 goes into SL-44"
  code: |-
    var_1 = ListLots(SaleId="SL-41")
    for loop_var in var_1.Lots:
        if not loop_var.Sold:
            temp_1 = MoveLot(LotNo=loop_var.LotNo, SaleId="SL-44")
- query: "Get a shipping quote for lot 301 to Toronto"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "condition reports for lots 18 and 22 to b.achebe@example.com, with pictures"
  code: |-
    var_1 = SendConditionReport(LotNo=18, Email="b.achebe@example.com", WithPhotos=True)
    var_2 = SendConditionReport(LotNo=22, Email="b.achebe@example.com", WithPhotos=True)
- query: "CL-615 wants us to ring him for lot 9, in Mandarin"
  code: var_1 = BookPhoneLine(LotNo=9, ClientId="CL-615", Language="Mandarin")
- query: "Give Viktor Szabo a paddle for SL-52, provided his ID has been verified"
  code: |-
    var_1 = FindClient(Name="Viktor Szabo")
    if var_1.IdVerified:
        temp_1 = IssuePaddle(ClientId=var_1.ClientId, SaleId="SL-52")
- query: "leave an absentee bid on lot 76 for CL-140"
  code: |-
    var_1 = ask_user(question="What is the limit?")
    var_2 = LeaveAbsenteeBid(LotNo=76, ClientId="CL-140", Limit=var_1)
- query: "We have had a solicitor's letter this morning. It appears that the estate is being contested by 2 of the grandchildren, and nothing may be sold until that's settled. Withdraw every lot consigned by Edmund Farrow, please."
  code: |-
    var_1 = FindClient(Name="Edmund Farrow")
    var_2 = ListLots(SellerId=var_1.ClientId)
    for loop_var in var_2.Lots:
        temp_1 = WithdrawLot(LotNo=loop_var.LotNo)
- query: "what's the bidding at on 163?"
  context: "Today is Wednesday 2026-11-18."
  code: var_1 = GetLot(LotNo=163)
- query: "lot 420 would do better in the next books sale, move it there"
  code: |-
    var_1 = NextSale(Department="Books")
    var_2 = MoveLot(LotNo=420, SaleId=var_1.SaleId)
- query: "CL-33 is leaving bids: up to 500 on lot 11, 750 on lot 12, and 1200 on lot 40"
  code: |-
    var_1 = LeaveAbsenteeBid(LotNo=11, ClientId="CL-33", Limit=500)
    var_2 = LeaveAbsenteeBid(LotNo=12, ClientId="CL-33", Limit=750)
    var_3 = LeaveAbsenteeBid(LotNo=40, ClientId="CL-33", Limit=1200)
- query: "I was clearing out my late aunt's loft and found a blue and white vase, about 30 cm tall, with some characters on the base. I've never had any dealings with you before. Can you tell me what it's worth?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "Put a reserve on lot 95"}
  - role: assistant
    content: |-
      var_1 = ask_user(question="What is the amount?")
      var_2 = SetReserve(LotNo=95, Amount=var_1)
  query: "eighteen hundred"
  code: var_1 = SetReserve(LotNo=95, Amount=1800)
- query: "what else has the seller of lot 250 consigned?"
  code: |-
    var_1 = GetLot(LotNo=250)
    var_2 = ListLots(SellerId=var_1.SellerId)
- query: "The specialist has had lot 187 under the lamp and she now thinks that the signature was added a good 50 years after it was painted. We can't offer it like that in this sale or in any other, so pull it."
  code: var_1 = WithdrawLot(LotNo=187)
- query: "Show me the lots in the upcoming jewellery sale"
  code: |-
    var_1 = NextSale(Department="Jewellery")
    var_2 = ListLots(SaleId=var_1.SaleId)
- query: "if the top bid on lot 68 is under 900, drop its reserve to 700"
  code: |-
    var_1 = GetLot(LotNo=68)
    if var_1.TopBid < 900:
        temp_1 = SetReserve(LotNo=68, Amount=700)
- query: "CL-902 will be bidding in the room at SL-48, register her"
  code: var_1 = IssuePaddle(ClientId="CL-902", SaleId="SL-48")
- query: "pay CL-71 the proceeds from last week's sale"
  code: "#Unanswerable_Invalid_Query_Error"
