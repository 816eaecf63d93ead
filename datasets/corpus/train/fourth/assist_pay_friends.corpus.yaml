tools:
- name: send_money
  description: "Send money to someone."
  parameters:
    recipient: {type: string, required: true}
    amount: {type: number, required: true}
    note: {type: string}
    private: {type: boolean}
- name: request_money
  description: "Ask someone for money."
  parameters:
    payer: {type: string, required: true}
    amount: {type: number, required: true}
    note: {type: string}
- name: cash_out
  description: "Move the balance to the bank."
  parameters:
    amount: {type: number}
    instant: {type: boolean}
requests:
- query: "Send Kayla twenty dollars."
  code: |-
    var_1 = send_money(recipient="Kayla", amount=20)
- query: "Pay @dev-rao_7 $13.75 for tacos."
  code: |-
    var_1 = send_money(recipient="@dev-rao_7", amount=13.75, note="tacos")
- query: "Brett still hasn't paid me back. Charge him $48 with the note \"golf\"."
  code: |-
    var_1 = request_money(payer="Brett", amount=48, note="golf")
- query: "Move my balance to the bank."
  code: |-
    var_1 = cash_out()
- query: "I need $300 in my bank account instantly."
  code: |-
    var_1 = cash_out(amount=300, instant=True)
- query: "Privately send 850 to m.alvarez@example.net."
  code: |-
    var_1 = send_money(recipient="m.alvarez@example.net", amount=850, private=True)
- query: "Could you ask Simone for $9.50?"
  code: |-
    var_1 = request_money(payer="Simone", amount=9.5)
- query: "Request $32 each from Ali, Jo and Pete for utilities."
  code: |-
    var_1 = request_money(payer="Ali", amount=32, note="utilities")
    var_2 = request_money(payer="Jo", amount=32, note="utilities")
    var_3 = request_money(payer="Pete", amount=32, note="utilities")
- query: "Give Nate $15 and get $22 from Olivia."
  code: |-
    var_1 = send_money(recipient="Nate", amount=15)
    var_2 = request_money(payer="Olivia", amount=22)
- query: "Pay Rosa $90 for cleaning and Eli $35 for mowing, then cash out $100."
  code: |-
    var_1 = send_money(recipient="Rosa", amount=90, note="cleaning")
    var_2 = send_money(recipient="Eli", amount=35, note="mowing")
    var_3 = cash_out(amount=100)
- query: "Send $25 to each of my nieces, Ava and Zoe."
  code: |-
    var_1 = send_money(recipient="Ava", amount=25)
    var_2 = send_money(recipient="Zoe", amount=25)
- query: "What's my current credit score?"
  code: "#Unanswerable_Invalid_Query_Error"
