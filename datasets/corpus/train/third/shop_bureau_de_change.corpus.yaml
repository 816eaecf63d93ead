tools:
- name: FxRate
  description: Today's board rates for a currency.
  read_only: true
  parameters:
    ccy: {type: string, required: true, description: Three-letter ISO currency code}
  returns: {properties: {buy: number, sell: number, margin: number}}
- name: FxSell
  description: We hand foreign notes to the customer.
  parameters:
    ccy: {type: string, required: true, description: Three-letter ISO currency code}
    amount: {type: integer, required: true, description: In the foreign currency}
    notes: {enum: [mixed, small, large]}
    paid_by: {enum: [cash, debit, credit]}
    buyback: {type: boolean, description: Guarantee to take leftovers back at the same rate}
    id_seen: {type: boolean}
  returns: {type: string, description: Deal number}
- name: FxBuy
  description: The customer hands foreign notes to us.
  parameters:
    ccy: {type: string, required: true, description: Three-letter ISO currency code}
    amount: {type: integer, required: true}
  returns: {type: string, description: Deal number}
- name: DrawerCount
  description: How much of a currency is in this window's drawer.
  read_only: true
  parameters:
    ccy: {type: string, required: true}
  returns: {type: integer}
- name: VaultMove
  description: Move notes between the drawer and the safe.
  parameters:
    ccy: {type: string, required: true}
    amount: {type: integer, required: true}
    direction: {enum: [to_safe, to_drawer], required: true}
- name: MarginSet
  parameters:
    ccy: {type: string, required: true}
    margin: {type: number, required: true, description: "A fraction, e.g. 0.03"}
- name: DealsToday
  description: Today's deals, latest first.
  read_only: true
  parameters:
    ccy: {type: string}
  returns: {type: array, items: {properties: {deal: string, amount: integer}}}
- name: DealFlag
  description: Refer a deal to the compliance officer.
  parameters:
    deal: {type: string, required: true}
    note: {type: string}
- name: DealReprint
  description: Print a deal's slip again.
  parameters:
    deal: {type: string, required: true}
requests:
- query: "back from Tokyo with 23000 yen left over"
  code: var_1 = FxBuy(ccy="JPY", amount=23000)
- query: "Couple flying to Zurich at 6 for 10 days want 800 Swiss francs, in little notes for tips and trams. It's going on a credit card, I've looked at his passport, and they said no thanks to the leftovers guarantee."
  code: var_1 = FxSell(ccy="CHF", amount=800, notes="small", paid_by="credit", buyback=False, id_seen=True)
- query: "closing up, all my euros into the safe"
  code: |-
    var_1 = DrawerCount(ccy="EUR")
    var_2 = VaultMove(ccy="EUR", amount=var_1, direction="to_safe")
- query: "will the lira be cheaper if she waits a week"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "what are we doing on Thai baht and Polish zloty"
  code: |-
    var_1 = FxRate(ccy="THB")
    var_2 = FxRate(ccy="PLN")
- query: "Every US dollar deal today over 5000 has to go to compliance"
  code: |-
    var_1 = DealsToday(ccy="USD")
    for loop_var in var_1:
        if loop_var.amount > 5000:
            temp_1 = DealFlag(deal=loop_var.deal)
- query: "she needs Indian rupees for her trip"
  code: |-
    var_1 = ask_user(question="What is the amount?")
    var_2 = FxSell(ccy="INR", amount=var_1)
- query: "printer chewed the slip for the last customer"
  code: |-
    var_1 = DealsToday()
    var_2 = DealReprint(deal=var_1[0].deal)
- messages:
  - {role: user, content: "Bring 2000 CAD out of the safe and sell him 1500, debit"}
  - role: assistant
    content: |-
      var_1 = VaultMove(ccy="CAD", amount=2000, direction="to_drawer")
      var_2 = FxSell(ccy="CAD", amount=1500, paid_by="debit")
  query: |-
    Result of VaultMove: null
    Error in FxSell: the card terminal was restarting and no deal was made; it is ready now
  code: var_1 = FxSell(ccy="CAD", amount=1500, paid_by="debit")
- query: "margin on Mexican pesos to four and a half percent"
  code: var_1 = MarginSet(ccy="MXN", margin=0.045)
- query: "off to Tokyo, wants 50000 yen"
  code: var_1 = FxSell(ccy="JPY", amount=50000)
- query: "he wants to wire 300 to his mother in Manila"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Man's brought in 9900 euros, third time this week. Take them and refer it with the note \"possible structuring\"."
  code: |-
    var_1 = FxBuy(ccy="EUR", amount=9900)
    var_2 = DealFlag(deal=var_1, note="possible structuring")
- query: "Fetch 3000 Australian dollars from the safe, but only if I'm below 500"
  code: |-
    var_1 = DrawerCount(ccy="AUD")
    if var_1 < 500:
        temp_1 = VaultMove(ccy="AUD", amount=3000, direction="to_drawer")
- messages:
  - {role: user, content: "how many Czech koruna have I got"}
  - {role: assistant, content: var_1 = DrawerCount(ccy="CZK")}
  context: "Result of DrawerCount: 7400"
  query: "he'll take all of it, paying in cash"
  code: var_1 = FxSell(ccy="CZK", amount=7400, paid_by="cash")
- query: "She's giving us 400 US dollars and taking away 2000 Norwegian kroner"
  code: |-
    var_1 = FxBuy(ccy="USD", amount=400)
    var_2 = FxSell(ccy="NOK", amount=2000)
- query: "widen the rand margin by one percentage point"
  code: |-
    var_1 = FxRate(ccy="ZAR")
    var_2 = MarginSet(ccy="ZAR", margin=var_1.margin + 0.01)
- query: "D-40917 lost his slip"
  code: var_1 = DealReprint(deal="D-40917")
- query: "customer's cashing in 250 of foreign notes"
  code: |-
    var_1 = ask_user(question="What is the currency code?")
    var_2 = FxBuy(ccy=var_1, amount=250)
- query: "The auditor wants paper copies of our five most recent deals, whatever currency."
  code: |-
    var_1 = DealsToday()
    for loop_var in var_1[0:5]:
        temp_1 = DealReprint(deal=loop_var.deal)
- query: "what was our euro rate last Tuesday"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "SEK margin 3%"}
  - {role: assistant, content: 'var_1 = MarginSet(ccy="SEK", margin=0.03)'}
  query: "Danish too"
  code: var_1 = MarginSet(ccy="DKK", margin=0.03)
- query: "10000 HUF away in the safe, 600 GBP out of it"
  code: |-
    var_1 = VaultMove(ccy="HUF", amount=10000, direction="to_safe")
    var_2 = VaultMove(ccy="GBP", amount=600, direction="to_drawer")
- query: "something felt off about D-41002, pass it upstairs"
  code: var_1 = DealFlag(deal="D-41002")
