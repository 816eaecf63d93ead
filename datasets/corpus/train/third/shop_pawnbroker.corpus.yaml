tools:
- name: CliSrch
  description: Search clients by full name and get the client number.
  read_only: true
  parameters:
    nm: {type: string, required: true}
  returns: {type: string, description: The client number}
- name: CliAdd
  description: Register a first-time client.
  parameters:
    nm: {type: string, required: true}
    doc: {enum: [passport, driving_licence, residence_permit], description: Proof of identity shown}
    eml: {type: string, description: E-mail}
    sms: {type: boolean, description: Agrees to text reminders}
  returns: {type: string, description: The client number}
- name: PlgNew
  description: Lend money against an item.
  parameters:
    cli: {type: string, required: true, description: "Client number, like C881"}
    cat: {enum: [jewellery, watch, electronics, instrument, tool], required: true}
    amt: {type: number, required: true, description: Dollars lent}
    days: {type: integer, default: 30}
- name: PlgLst
  description: A client's live pawn tickets, oldest first.
  read_only: true
  parameters:
    cli: {type: string, required: true, description: Client number}
  returns: {type: array, items: {properties: {tkt: string, owed: number, overdue: boolean}}}
- name: PlgExt
  description: Give more time on a ticket.
  parameters:
    tkt: {type: string, required: true}
    days: {type: integer, required: true}
- name: PlgRdm
  description: Redeem. The client repays and gets the item back.
  parameters:
    tkt: {type: string, required: true}
    pay: {enum: [card, cash, transfer]}
- name: PlgFft
  description: Forfeit. The item becomes shop stock for good.
  parameters:
    tkt: {type: string, required: true}
- name: MtlVal
  description: Today's scrap value of precious metal.
  read_only: true
  parameters:
    mtl: {enum: [gold, silver, platinum], required: true}
    g: {type: number, required: true, description: Grams}
    kt: {type: integer, description: Karat}
  returns: {type: number, description: Dollars}
requests:
- query: "T5521 another fortnight"
  code: var_1 = PlgExt(tkt="T5521", days=14)
- query: "what's Darnell Whitlock got in with us?"
  code: |-
    var_1 = CliSrch(nm="Darnell Whitlock")
    var_2 = PlgLst(cli=var_1)
- query: "Young woman at window 2, never been here before, name of Xiomara Peñate. She showed her driver's license and doesn't want any texts. She's leaving a saxophone that she says cost 1,400 new and we're giving her 320 on it for six weeks."
  code: |-
    var_1 = CliAdd(nm="Xiomara Peñate", doc="driving_licence", sms=False)
    var_2 = PlgNew(cli=var_1, cat="instrument", amt=320.0, days=42)
- query: "what will gold be fetching next month"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "T118 paid up in banknotes and took his ring. T120 is never coming back, it's ours now."
  code: |-
    var_1 = PlgRdm(tkt="T118", pay="cash")
    var_2 = PlgFft(tkt="T120")
- query: "18k gold chain, twelve and a half grams, melt price?"
  code: var_1 = MtlVal(mtl="gold", g=12.5, kt=18)
- query: "C304 wants a loan on his cordless drill"
  code: |-
    var_1 = ask_user(question="What is the amount to lend?")
    var_2 = PlgNew(cli="C304", cat="tool", amt=var_1)
- query: "Give Farida Osmani ten more days on whichever of her tickets have run over."
  code: |-
    var_1 = CliSrch(nm="Farida Osmani")
    var_2 = PlgLst(cli=var_1)
    for loop_var in var_2:
        if loop_var.overdue:
            temp_1 = PlgExt(tkt=loop_var.tkt, days=10)
- messages:
  - {role: user, content: "Sign up Igor Belan and lend him 90 on a tablet for 120 days"}
  - role: assistant
    content: |-
      var_1 = CliAdd(nm="Igor Belan")
      var_2 = PlgNew(cli=var_1, cat="electronics", amt=90.0, days=120)
  query: |-
    Result of CliAdd: "C912"
    Error in PlgNew: the longest term for electronics is 60 days
  code: var_1 = PlgNew(cli="C912", cat="electronics", amt=90.0, days=60)
- query: "Lend C77 half of what a 40 gram platinum bracelet scraps for."
  code: |-
    var_1 = MtlVal(mtl="platinum", g=40.0)
    var_2 = PlgNew(cli="C77", cat="jewellery", amt=var_1 / 2)
- query: "what's C519 got in with us"
  code: var_1 = PlgLst(cli="C519")
- query: "We forfeited T733 yesterday and now she's turned up in tears. Reverse it."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "new client Mbali Dlamini, mb.dlamini_84@post.example.org, happy to be texted, passport seen"
  code: var_1 = CliAdd(nm="Mbali Dlamini", doc="passport", eml="mb.dlamini_84@post.example.org", sms=True)
- query: "C260 had a win on the horses and is clearing the lot on his Visa"
  code: |-
    var_1 = PlgLst(cli="C260")
    for loop_var in var_1:
        temp_1 = PlgRdm(tkt=loop_var.tkt, pay="card")
- messages:
  - {role: user, content: "tickets for C45"}
  - {role: assistant, content: var_1 = PlgLst(cli="C45")}
  context: 'Result of PlgLst: [{"tkt": "T301", "owed": 410.0, "overdue": false}, {"tkt": "T388", "owed": 62.5, "overdue": false}]'
  query: "he can only afford to get the small one out today"
  code: var_1 = PlgRdm(tkt="T388")
- query: "Our regular Hank Sorensen, Rolex again, 2500"
  code: |-
    var_1 = CliSrch(nm="Hank Sorensen")
    var_2 = PlgNew(cli=var_1, cat="watch", amt=2500.0)
- query: "House clearance box: there's 1.2 kilos of silver cutlery and 8 g of 9 karat gold. What's each worth as scrap?"
  code: |-
    var_1 = MtlVal(mtl="silver", g=1200.0)
    var_2 = MtlVal(mtl="gold", g=8.0, kt=9)
- query: "T640 needs longer"
  code: |-
    var_1 = ask_user(question="What is the number of extra days?")
    var_2 = PlgExt(tkt="T640", days=var_1)
- query: "Look at the oldest ticket of C133. If there's more than 200 owing on it, it gets three more weeks; otherwise we just keep the item."
  code: |-
    var_1 = PlgLst(cli="C133")
    if var_1[0].owed > 200:
        temp_1 = PlgExt(tkt=var_1[0].tkt, days=21)
    else:
        temp_2 = PlgFft(tkt=var_1[0].tkt)
- query: "is laptop serial 5CD1290XQ on the police stolen list"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "T905 wired us the money, guitar's going back to him"
  context: "Today is Friday 2025-08-15."
  code: var_1 = PlgRdm(tkt="T905", pay="transfer")
- messages:
  - {role: user, content: "a week more on T212"}
  - {role: assistant, content: 'var_1 = PlgExt(tkt="T212", days=7)'}
  query: "T213 and T219 too"
  code: |-
    var_1 = PlgExt(tkt="T213", days=7)
    var_2 = PlgExt(tkt="T219", days=7)
- query: "Thuy Lam is here for the first thing she ever left with us, paying cash"
  code: |-
    var_1 = CliSrch(nm="Thuy Lam")
    var_2 = PlgLst(cli=var_1)
    var_3 = PlgRdm(tkt=var_2[0].tkt, pay="cash")
- query: "C18, PlayStation, 75.50"
  code: var_1 = PlgNew(cli="C18", cat="electronics", amt=75.5)
