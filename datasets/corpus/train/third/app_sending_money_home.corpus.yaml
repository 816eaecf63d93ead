tools:
- name: recipients.byPhone
  read_only: true
  parameters:
    phone: {type: string, required: true}
  returns: {properties: {id: string, currency: string, phone: string}}
- name: recipients.byName
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {id: string, currency: string, phone: string}}
- name: recipients.create
  description: Save somebody new.
  parameters:
    name: {type: string, required: true}
    country: {type: string, required: true, description: "ISO three-letter code, e.g. GHA"}
    phone: {type: string}
  returns: {properties: {id: string}}
- name: fx.today
  description: What one pound buys now.
  read_only: true
  parameters:
    currency: {type: string, required: true, description: ISO currency code}
  returns: {properties: {rate: number}}
- name: remit.send
  parameters:
    recipient: {type: string, required: true, description: ID such as rc_12}
    pounds: {type: number, required: true}
    payout: {enum: [bank, cash_pickup, mobile_wallet]}
    purpose: {enum: [family, education, medical, property]}
    express: {type: boolean}
    notify: {type: boolean, description: Text the recipient}
- name: remit.history
  description: Transfers, newest first.
  read_only: true
  parameters:
    recipient: {type: string}
    status: {enum: [pending, paid, failed]}
  returns: {type: array, items: {properties: {ref: string, recipient: string, pounds: number, status: string}}}
- name: remit.recall
  description: Stop a transfer that has not been paid out yet.
  parameters:
    ref: {type: string, required: true}
- name: airtime.topup
  description: Buy call credit for a phone abroad.
  parameters:
    phone: {type: string, required: true}
    pounds: {type: number, required: true}
requests:
- query: "Lola Nenita, same amount as last time"
  code: |-
    var_1 = recipients.byName(name="Lola Nenita")
    var_2 = remit.history(recipient=var_1.id)
    var_3 = remit.send(recipient=var_1.id, pounds=var_2[0].pounds)
- query: "naira and cedi today"
  code: |-
    var_1 = fx.today(currency="NGN")
    var_2 = fx.today(currency="GHS")
- query: "My brother rang at 4 this morning, our mother needs an operation and the hospital wants paying first. Send 650 to rc_3 the quickest way. He'll collect the notes over the counter. Don't text him, his phone is shared."
  code: var_1 = remit.send(recipient="rc_3", pounds=650.0, payout="cash_pickup", purpose="medical", express=True, notify=False)
- query: "+254 700 555 019 is out of minutes, a fiver"
  code: var_1 = airtime.topup(phone="+254 700 555 019", pounds=5.0)
- query: "will the rupee be better next week"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "send 80 to the bank account of whoever I've saved under +880 1555 010203"
  code: |-
    var_1 = recipients.byPhone(phone="+880 1555 010203")
    var_2 = remit.send(recipient=var_1.id, pounds=80.0, payout="bank")
- query: "I think I've been scammed. Stop everything that hasn't gone through yet!"
  code: |-
    var_1 = remit.history(status="pending")
    for loop_var in var_1:
        temp_1 = remit.recall(ref=loop_var.ref)
- query: "school fees to Adwoa"
  code: |-
    var_1 = recipients.byName(name="Adwoa")
    var_2 = ask_user(question="What is the amount in pounds?")
    var_3 = remit.send(recipient=var_1.id, pounds=var_2, purpose="education")
- messages:
  - {role: user, content: "Add Bikash Gurung in Nepal and send him 120"}
  - role: assistant
    content: |-
      var_1 = recipients.create(name="Bikash Gurung", country="NPL")
      var_2 = remit.send(recipient=var_1.id, pounds=120.0)
  query: |-
    Result of recipients.create: {"id": "rc_58"}
    Error in remit.send: a first transfer must have payout cash_pickup
  code: var_1 = remit.send(recipient="rc_58", pounds=120.0, payout="cash_pickup")
- query: "TX-8Q41 wrong person, pull it"
  code: var_1 = remit.recall(ref="TX-8Q41")
- query: "10 pounds of phone credit for Tío Efraín"
  code: |-
    var_1 = recipients.byName(name="Tío Efraín")
    var_2 = airtime.topup(phone=var_1.phone, pounds=10.0)
- query: "The builder back home has been patient about the roof for 2 months and can wait a bit longer. Send rc_21 a thousand for the house, only if a pound gets more than 72 Philippine pesos."
  code: |-
    var_1 = fx.today(currency="PHP")
    if var_1.rate > 72:
        temp_1 = remit.send(recipient="rc_21", pounds=1000.0, purpose="property")
- query: "where's the nearest pickup counter in Kumasi"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "did any bounce?"
  code: var_1 = remit.history(status="failed")
- query: "split 300 evenly across rc_1, rc_2 and rc_9"
  code: |-
    var_1 = remit.send(recipient="rc_1", pounds=100.0)
    var_2 = remit.send(recipient="rc_2", pounds=100.0)
    var_3 = remit.send(recipient="rc_9", pounds=100.0)
- query: "first time sending to Nguyễn Thị Hạnh, she's in Vietnam. 45 please"
  code: |-
    var_1 = recipients.create(name="Nguyễn Thị Hạnh", country="VNM")
    var_2 = remit.send(recipient=var_1.id, pounds=45.0)
- messages:
  - {role: user, content: "transfers to rc_7"}
  - {role: assistant, content: 'var_1 = remit.history(recipient="rc_7")'}
  context: 'Result of remit.history: [{"ref": "TX-20B", "recipient": "rc_7", "pounds": 90.0, "status": "pending"}, {"ref": "TX-19Z", "recipient": "rc_7", "pounds": 90.0, "status": "paid"}]'
  query: "oops I sent it twice, stop the one that can still be stopped"
  code: var_1 = remit.recall(ref="TX-20B")
- query: "what's the rate for whatever money Farrukh gets paid in"
  code: |-
    var_1 = recipients.byName(name="Farrukh")
    var_2 = fx.today(currency=var_1.currency)
- query: "save my cousin Samira Haddad"
  code: |-
    var_1 = ask_user(question="What is the recipient's country?")
    var_2 = recipients.create(name="Samira Haddad", country=var_1)
- query: "have another go at each failed transfer, same people, same sums"
  code: |-
    var_1 = remit.history(status="failed")
    for loop_var in var_1:
        temp_1 = remit.send(recipient=loop_var.recipient, pounds=loop_var.pounds)
- query: "lend me 200 till payday"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "new contact: Joseph Otieno, Kenya, +254 711 555 042"
  code: var_1 = recipients.create(name="Joseph Otieno", country="KEN", phone="+254 711 555 042")
- query: "rc_14 gets 60 on her phone wallet and rc_15 gets 35 into his account"
  code: |-
    var_1 = remit.send(recipient="rc_14", pounds=60.0, payout="mobile_wallet")
    var_2 = remit.send(recipient="rc_15", pounds=35.0, payout="bank")
- messages:
  - {role: user, content: "rate for Indian rupees"}
  - {role: assistant, content: 'var_1 = fx.today(currency="INR")'}
  query: "and Pakistani"
  code: var_1 = fx.today(currency="PKR")
