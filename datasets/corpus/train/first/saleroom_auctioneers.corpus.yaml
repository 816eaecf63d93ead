tools:
- name: getNextSale
  description: The next auction in a department.
  read_only: true
  parameters:
    dept: {enum: [furniture, jewellery, pictures, books, toys], required: true}
  returns: {properties: {saleId: string, date: string}}
- name: getLots
  description: Lots in a sale.
  read_only: true
  parameters:
    saleId: {type: string, required: true}
    keyword: {type: string}
    outcome: {enum: [sold, unsold, pending]}
  returns: {type: array, items: {properties: {lotId: string, reserve: number}}}
- name: getLot
  read_only: true
  parameters:
    lotId: {type: string, required: true}
  returns: {properties: {estimate: {properties: {low: number, high: number}}, reserve: number, hammer: number, buyerPaid: boolean, vendorId: string}}
- name: consignLot
  description: Enter a seller's item in a sale.
  parameters:
    saleId: {type: string, required: true}
    vendorId: {type: string, required: true}
    title: {type: string, required: true}
    estimate: {type: object, properties: {low: number, high: number}, description: low and high}
  returns: {properties: {lotId: string}}
- name: setReserve
  description: Lowest price the seller accepts. 0 for none.
  parameters:
    lotId: {type: string, required: true}
    amount: {type: number, required: true}
- name: reofferLot
  description: Carry an unsold lot to another sale.
  parameters:
    lotId: {type: string, required: true}
    saleId: {type: string, required: true}
- name: leaveAbsenteeBid
  description: The auctioneer bids for the client up to a limit.
  parameters:
    lotId: {type: string, required: true}
    paddle: {type: integer, required: true}
    max: {type: number, required: true}
- name: bookPhoneLine
  description: We ring the client so that they can bid live.
  parameters:
    lotId: {type: string, required: true}
    paddle: {type: integer, required: true}
    language: {type: string}
- name: payVendor
  parameters:
    vendorId: {type: string, required: true}
    amount: {type: number, required: true}
requests:
- query: "any Steiff coming up in the toy sale?"
  code: |-
    var_1 = getNextSale(dept="toys")
    var_2 = getLots(saleId=var_1.saleId, keyword="Steiff")
- query: "Paddle 214 will be on a plane during the sale and can't be reached. She's set her heart on LT-880, which is estimated at 600 to 900, and will go as far as twelve hundred."
  code: var_1 = leaveAbsenteeBid(lotId="LT-880", paddle=214, max=1200.0)
- query: "roll everything that failed to sell in S-41 into the next furniture sale"
  code: |-
    var_1 = getLots(saleId="S-41", outcome="unsold")
    var_2 = getNextSale(dept="furniture")
    for loop_var in var_1:
        temp_1 = reofferLot(lotId=loop_var.lotId, saleId=var_2.saleId)
- query: "what's my grandmother's vase worth? it's blue"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "ring paddle 77 for LT-12 and LT-19, in Mandarin"
  code: |-
    var_1 = bookPhoneLine(lotId="LT-12", paddle=77, language="Mandarin")
    var_2 = bookPhoneLine(lotId="LT-19", paddle=77, language="Mandarin")
- query: "V-309 brought in an \"Art Deco sapphire ring\". Next jewellery sale, 800-1200, reserve 750."
  code: |-
    var_1 = getNextSale(dept="jewellery")
    var_2 = consignLot(saleId=var_1.saleId, vendorId="V-309", title="Art Deco sapphire ring", estimate={"low": 800.0, "high": 1200.0})
    var_3 = setReserve(lotId=var_2.lotId, amount=750.0)
- query: "Once the buyer's money is in for LT-455, the seller gets 85% of hammer. Pay if it is."
  code: |-
    var_1 = getLot(lotId="LT-455")
    if var_1.buyerPaid:
        temp_1 = payVendor(vendorId=var_1.vendorId, amount=var_1.hammer * 0.85)
- query: "owner just wants LT-63 gone, whatever it fetches"
  code: var_1 = setReserve(lotId="LT-63", amount=0.0)
- query: "bid for paddle 9 on LT-701 up to the top estimate"
  code: |-
    var_1 = getLot(lotId="LT-701")
    var_2 = leaveAbsenteeBid(lotId="LT-701", paddle=9, max=var_1.estimate.high)
- messages:
  - {role: user, content: "when's the next book auction"}
  - {role: assistant, content: var_1 = getNextSale(dept="books")}
  context: 'Result of getNextSale: {"saleId": "S-58", "date": "2026-05-21"}'
  query: "put 'Pocket atlas, 1794' in it for V-12"
  code: var_1 = consignLot(saleId="S-58", vendorId="V-12", title="Pocket atlas, 1794")
- query: "paddle 150 wants to leave a bid on LT-33"
  code: |-
    var_1 = ask_user(question="What is the maximum bid?")
    var_2 = leaveAbsenteeBid(lotId="LT-33", paddle=150, max=var_1)
- query: "The view for S-52 has been dead, with barely 30 people through the door, and the executors have agreed to be realistic. Among the lots still to be offered, take a fifth off any reserve above 1,000."
  code: |-
    var_1 = getLots(saleId="S-52", outcome="pending")
    for loop_var in var_1:
        if loop_var.reserve > 1000:
            temp_1 = setReserve(lotId=loop_var.lotId, amount=loop_var.reserve * 0.8)
- query: "ship LT-455 to the buyer in Boston"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "what did LT-290 make"
  code: var_1 = getLot(lotId="LT-290")
- query: "settle up: V-4 2,310.50 and V-88 640"
  code: |-
    var_1 = payVendor(vendorId="V-4", amount=2310.5)
    var_2 = payVendor(vendorId="V-88", amount=640.0)
- query: "reserve on LT-118 should match the bottom estimate"
  code: |-
    var_1 = getLot(lotId="LT-118")
    var_2 = setReserve(lotId="LT-118", amount=var_1.estimate.low)
- query: "We only do phones for lots estimated from 500 up. If LT-502's low estimate qualifies, give paddle 61 a line; if not leave a bid of 450 for him."
  code: |-
    var_1 = getLot(lotId="LT-502")
    if var_1.estimate.low >= 500:
        temp_1 = bookPhoneLine(lotId="LT-502", paddle=61)
    else:
        temp_2 = leaveAbsenteeBid(lotId="LT-502", paddle=61, max=450.0)
- query: "which lots found buyers in S-39"
  context: "Today is Wednesday 2027-09-08."
  code: var_1 = getLots(saleId="S-39", outcome="sold")
- query: "The seller of LT-76 has turned up its twin in the attic. Enter it in S-60 for her as \"Brass carriage clock\"."
  code: |-
    var_1 = getLot(lotId="LT-76")
    var_2 = consignLot(saleId="S-60", vendorId=var_1.vendorId, title="Brass carriage clock")
- query: "register me for a paddle"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "dates of the next paintings sale and the next furniture one"
  code: |-
    var_1 = getNextSale(dept="pictures")
    var_2 = getNextSale(dept="furniture")
- messages:
  - {role: user, content: "300 on LT-8 for paddle 42"}
  - {role: assistant, content: 'var_1 = leaveAbsenteeBid(lotId="LT-8", paddle=42, max=300.0)'}
  query: "he'll do the same on LT-9, and he wants to be called for LT-15"
  code: |-
    var_1 = leaveAbsenteeBid(lotId="LT-9", paddle=42, max=300.0)
    var_2 = bookPhoneLine(lotId="LT-15", paddle=42)
- query: "there's a harpsichord somewhere in S-47, paddle 303 would like to bid on it by telephone"
  code: |-
    var_1 = getLots(saleId="S-47", keyword="harpsichord")
    var_2 = bookPhoneLine(lotId=var_1[0].lotId, paddle=303)
- query: "LT-207 stalled at 380 against a reserve of 400 last Thursday, mostly because the snow kept the dealers at home. The owner is happy for it to have another go in S-55."
  code: var_1 = reofferLot(lotId="LT-207", saleId="S-55")
