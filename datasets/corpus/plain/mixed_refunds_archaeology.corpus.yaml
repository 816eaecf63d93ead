tools:
- name: refund_payment
  description: "Refund a payment."
  parameters:
    payment_id: {type: string, required: true, description: "The payment ID."}
    amount: {type: number, description: "The amount for a partial refund."}
  returns:
    type: object
    properties:
      refund_id: {type: string}
- name: issue_store_credit
  description: "Give a customer store credit."
  parameters:
    email: {type: string, required: true, description: "The customer's email."}
    amount: {type: number, required: true, description: "The credit in dollars."}
  returns:
    type: object
    properties:
      balance: {type: number}
- name: get_last_payment
  description: "Get a customer's most recent payment."
  read_only: true
  parameters:
    email: {type: string, required: true, description: "The customer's email."}
  returns:
    type: object
    properties:
      payment_id: {type: string}
      amount: {type: number}
- name: radiocarbon_age
  description: "Estimate a sample's age from its remaining carbon-14."
  read_only: true
  parameters:
    fraction: {type: number, required: true, description: "The remaining carbon-14 as a decimal fraction."}
  returns:
    type: object
    properties:
      years: {type: number}
- name: catalog_find
  description: "Record an excavated object."
  parameters:
    object: {type: string, required: true, description: "What was found, e.g. coin, pot."}
    trench: {type: string, required: true, description: "The trench code."}
    depth_m: {type: number, description: "The depth in meters."}
  returns:
    type: object
    properties:
      find_id: {type: string}
- name: list_active_digs
  description: "List the excavations in progress."
  read_only: true
  parameters: {}
  returns:
    type: object
    properties:
      sites: {type: "list[string]"}
requests:
- query: "Refund payment pi_3Nq8LzK41x in full."
  code: |-
    var_1 = refund_payment(payment_id="pi_3Nq8LzK41x")
- query: "A bone has 0.3817264 of its original carbon-14. How old is it?"
  code: |-
    var_1 = radiocarbon_age(fraction=0.3817264)
- query: "Give zoe.k+shop@example.com $15 to spend in the store."
  code: |-
    var_1 = issue_store_credit(email="zoe.k+shop@example.com", amount=15)
- query: "Catalog a bronze fibula from trench T7-NW."
  code: |-
    var_1 = catalog_find(object="bronze fibula", trench="T7-NW")
- query: "Which sites are being excavated at the moment?"
  code: |-
    var_1 = list_active_digs()
- query: "What did b_holt@example.org last pay us?"
  code: |-
    var_1 = get_last_payment(email="b_holt@example.org")
- query: "Return $22.49 of payment 880417 to the buyer."
  code: |-
    var_1 = refund_payment(payment_id="880417", amount=22.49)
- query: "First, find the latest payment from ida@example.net. Then refund that payment. Finally, list the active digs."
  code: |-
    var_1 = get_last_payment(email="ida@example.net")
    var_2 = refund_payment(payment_id=var_1.payment_id)
    var_3 = list_active_digs()
- query: "Record a flint scraper found in trench B2 at 1.34 meters. Additionally, record a glass bead from the same trench. After that, date a sample with 62% of its carbon-14 left. Lastly, credit vol@example.org with $10."
  code: |-
    var_1 = catalog_find(object="flint scraper", trench="B2", depth_m=1.34)
    var_2 = catalog_find(object="glass bead", trench="B2")
    var_3 = radiocarbon_age(fraction=0.62)
    var_4 = issue_store_credit(email="vol@example.org", amount=10)
- query: "Refund payment ch_71x. Once done, add $5 of store credit for raj@example.com. Then look up the last payment by mel@example.com."
  code: |-
    var_1 = refund_payment(payment_id="ch_71x")
    var_2 = issue_store_credit(email="raj@example.com", amount=5)
    var_3 = get_last_payment(email="mel@example.com")
- query: "Show the ongoing excavations. Next, estimate the age for a carbon-14 fraction of 0.905. Do the same for 0.117. Then log an antler comb from trench 14. Finally, refund $60 of payment FS-2209."
  code: |-
    var_1 = list_active_digs()
    var_2 = radiocarbon_age(fraction=0.905)
    var_3 = radiocarbon_age(fraction=0.117)
    var_4 = catalog_find(object="antler comb", trench="14")
    var_5 = refund_payment(payment_id="FS-2209", amount=60)
- query: "Check the most recent payment of tours@example.net. Give that customer $35 in credit. Also catalog a loom weight from trench C9, 0.8 m down."
  code: |-
    var_1 = get_last_payment(email="tours@example.net")
    var_2 = issue_store_credit(email="tours@example.net", amount=35)
    var_3 = catalog_find(object="loom weight", trench="C9", depth_m=0.8)
