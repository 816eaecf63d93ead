tools:
- name: listFails
  description: "Securities trades that missed settlement, oldest first."
  read_only: true
  parameters:
    cpty: {type: string, description: "Counterparty code, e.g. CP114"}
    ticker: {type: string, description: Upper case}
    side: {enum: [deliver, receive]}
    minAgeDays: {type: integer}
    minValue: {type: integer}
  returns: {properties: {rows: {type: array, items: {properties: {tradeRef: string, ageDays: integer}}}}}
- name: getTrade
  read_only: true
  parameters:
    tradeRef: {type: string, required: true, description: e.g. T-90017}
  returns: {properties: {ticker: string, qty: integer, cpty: string, matched: boolean}}
- name: findCounterparty
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: Counterparty code}
- name: boxPosition
  description: How many shares we hold at the depository.
  read_only: true
  parameters:
    ticker: {type: string, required: true, description: Upper case}
  returns: {type: integer}
- name: holdInstruction
  description: Stop a trade from settling until it is released.
  parameters:
    tradeRef: {type: string, required: true}
- name: releaseInstruction
  parameters:
    tradeRef: {type: string, required: true}
- name: cancelInstruction
  description: Withdraw a trade from the depository for good.
  parameters:
    tradeRef: {type: string, required: true}
- name: deliverPartial
  description: Settle some of a trade now.
  parameters:
    tradeRef: {type: string, required: true}
    qty: {type: integer, required: true}
- name: borrowStock
  parameters:
    ticker: {type: string, required: true, description: Upper case}
    qty: {type: integer, required: true}
    maxFeeBps: {type: integer, description: "Basis points, 100 to one percent"}
    collateral: {enum: [cash, government_bonds, equities]}
    recallable: {type: boolean}
- name: chase
  description: Prompt the other side about a trade.
  parameters:
    tradeRef: {type: string, required: true}
    cc: {type: string}
- name: claimInterest
  description: Bill the other side for the cost of a late settlement.
  parameters:
    tradeRef: {type: string, required: true}
    days: {type: integer, required: true}
- name: amendDate
  description: Change a trade's intended settlement date.
  parameters:
    tradeRef: {type: string, required: true}
    date: {type: string, required: true, description: YYYYMMDD}
requests:
- query: "T-4471 over to Friday"
  context: "Today is Wednesday 2025-11-12."
  code: var_1 = amendDate(tradeRef="T-4471", date="20251114")
- query: "what's Halvorsen Securities failing to get to us?"
  code: |-
    var_1 = findCounterparty(name="Halvorsen Securities")
    var_2 = listFails(cpty=var_1, side="receive")
- query: "We're going to be short of vod at the 2pm cut-off because a client's shares haven't come in. Get 40k on loan, paying no more than three quarters of a percent. We'll put up gilts against it, and the lender mustn't be able to call them back early."
  code: var_1 = borrowStock(ticker="VOD", qty=40000, maxFeeBps=75, collateral="government_bonds", recallable=False)
- query: "Sell 500 AAPL at market"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "T-12 was booked twice so kill it; just park T-13 for now; T-14 is free to go"
  code: |-
    var_1 = cancelInstruction(tradeRef="T-12")
    var_2 = holdInstruction(tradeRef="T-13")
    var_3 = releaseInstruction(tradeRef="T-14")
- query: "Send as many shares on T-808 as we've actually got of that stock"
  code: |-
    var_1 = getTrade(tradeRef="T-808")
    var_2 = boxPosition(ticker=var_1.ticker)
    var_3 = deliverPartial(tradeRef="T-808", qty=var_2)
- query: "Bill CP31 for each of their fails, for however long it's been outstanding"
  code: |-
    var_1 = listFails(cpty="CP31")
    for loop_var in var_1.rows:
        temp_1 = claimInterest(tradeRef=loop_var.tradeRef, days=loop_var.ageDays)
- query: "they'll accept a part delivery on T-2260"
  code: |-
    var_1 = ask_user(question="What is the quantity?")
    var_2 = deliverPartial(tradeRef="T-2260", qty=var_1)
- messages:
  - {role: user, content: "Borrow 900 SAP and move T-55 to 3 April 2025"}
  - {role: assistant, content: "var_1 = borrowStock(ticker=\"SAP\", qty=900)\nvar_2 = amendDate(tradeRef=\"T-55\", date=\"2025-04-03\")"}
  query: "Result of borrowStock: null\nError in amendDate: date must be eight digits"
  code: var_1 = amendDate(tradeRef="T-55", date="20250403")
- query: "how many nvda in the box"
  code: var_1 = boxPosition(ticker="NVDA")
- query: "cover the whole of T-6019 with a stock loan"
  code: |-
    var_1 = getTrade(tradeRef="T-6019")
    var_2 = borrowStock(ticker=var_1.ticker, qty=var_1.qty)
- query: "Which of tomorrow's trades are likely to fail?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The head of operations wants a list for her 9.30 meeting of the embarrassing ones, meaning those where it's us who owe the shares, that are at least a week old, and that are worth two million or more. She doesn't care who the other side is."
  code: var_1 = listFails(side="deliver", minAgeDays=7, minValue=2000000)
- query: "Release T-731 if it's matched. Otherwise give them a nudge."
  code: |-
    var_1 = getTrade(tradeRef="T-731")
    if var_1.matched:
        temp_1 = releaseInstruction(tradeRef="T-731")
    else:
        temp_2 = chase(tradeRef="T-731")
- query: "still nothing on T-3348, prod them and copy mo_desk.ldn@example.com"
  code: var_1 = chase(tradeRef="T-3348", cc="mo_desk.ldn@example.com")
- messages:
  - {role: user, content: "Fails in BP?"}
  - {role: assistant, content: 'var_1 = listFails(ticker="BP")'}
  context: 'Result of listFails: {"rows": [{"tradeRef": "T-101", "ageDays": 9}, {"tradeRef": "T-177", "ageDays": 1}]}'
  query: "charge them for the old one, all its days"
  code: var_1 = claimInterest(tradeRef="T-101", days=9)
- query: "holdings of azn and gsk"
  code: |-
    var_1 = boxPosition(ticker="AZN")
    var_2 = boxPosition(ticker="GSK")
- query: "T-940 needs a new settlement date"
  code: |-
    var_1 = ask_user(question="What is the date?")
    var_2 = amendDate(tradeRef="T-940", date=var_1)
- query: "There's a rumour going round that Banco Ribeira won't open on Monday, and credit risk have told us in no uncertain terms to let nothing move. Put a stop on every failed trade that we have with them, in either direction, but nothing permanent."
  code: |-
    var_1 = findCounterparty(name="Banco Ribeira")
    var_2 = listFails(cpty=var_1)
    for loop_var in var_2.rows:
        temp_1 = holdInstruction(tradeRef=loop_var.tradeRef)
- query: "Give back the VOD we borrowed"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "What else is failing with the firm on the other side of T-5002?"
  code: |-
    var_1 = getTrade(tradeRef="T-5002")
    var_2 = listFails(cpty=var_1.cpty)
- messages:
  - {role: user, content: "Hold T-66"}
  - {role: assistant, content: 'var_1 = holdInstruction(tradeRef="T-66")'}
  query: "ok the cash has landed, let it go"
  code: var_1 = releaseInstruction(tradeRef="T-66")
- query: "T-219: 2,500 now, and invoice them for 4 days' lateness"
  code: |-
    var_1 = deliverPartial(tradeRef="T-219", qty=2500)
    var_2 = claimInterest(tradeRef="T-219", days=4)
- query: "details on T-77410"
  code: var_1 = getTrade(tradeRef="T-77410")
