tools:
- name: card.balance
  description: "Get a card's balance."
  read_only: true
  parameters:
    card: {type: string, required: true, description: "Card nickname."}
- name: card.freeze
  description: "Freeze a card."
  parameters:
    card: {type: string, required: true, description: "Card nickname."}
- name: card.unfreeze
  description: "Unfreeze a card."
  parameters:
    card: {type: string, required: true, description: "Card nickname."}
- name: card.replace
  description: "Order a new card."
  parameters:
    card: {type: string, required: true, description: "Card nickname."}
    rush: {type: boolean, description: "Ship overnight."}
- name: card.set_limit
  description: "Cap daily spending."
  parameters:
    card: {type: string, required: true, description: "Card nickname."}
    amount: {type: number, required: true, description: "Dollars."}
- name: travel.notify
  description: "File a travel notice."
  parameters:
    countries: {type: "list[string]", required: true, description: "Destinations."}
    days: {type: integer, description: "Trip length."}
- name: rewards.points
  description: "Get the points total."
  read_only: true
  parameters: {}
- name: rewards.redeem
  description: "Redeem points."
  parameters:
    points: {type: integer, required: true, description: "How many."}
    reward: {type: string, enum: ["cash", "miles", "gift_card"], description: "Reward type."}
- name: charge.dispute
  description: "Dispute a charge."
  parameters:
    reference: {type: string, required: true, description: "Transaction reference."}
    reason: {type: string, description: "Why."}
- name: statement.get
  description: "Get a statement."
  read_only: true
  parameters:
    month: {type: string, description: "Month name."}
    format: {type: string, enum: ["pdf", "csv"], description: "File type."}
- name: atm.find
  description: "Find ATMs."
  read_only: true
  parameters:
    near: {type: string, description: "A place."}
- name: account.routing
  description: "Get the routing number."
  read_only: true
  parameters: {}
- name: credit.score
  description: "Get the credit score."
  read_only: true
  parameters: {}
- name: check.stop
  description: "Stop a check."
  parameters:
    number: {type: integer, required: true, description: "Check number."}
requests:
- query: "Freeze my Platinum card."
  code: |-
    var_1 = card.freeze(card="Platinum")
- query: "What's my routing number?"
  code: |-
    var_1 = account.routing()
- query: "Dispute transaction tx_4Rk90Lz with the reason \"charged twice\"."
  code: |-
    var_1 = charge.dispute(reference="tx_4Rk90Lz", reason="charged twice")
- query: "We leave soon for 16 days in Spain and Morocco. Please let the bank know."
  code: |-
    var_1 = travel.notify(countries=["Spain", "Morocco"], days=16)
- query: "Turn 25,000 points into miles."
  code: |-
    var_1 = rewards.redeem(points=25000, reward="miles")
- query: "Where can I withdraw cash near Pike Place?"
  code: |-
    var_1 = atm.find(near="Pike Place")
- query: "Stop payment on a check I wrote."
  code: |-
    var_1 = ask_user(question="What is the check number?")
    var_2 = check.stop(number=var_1)
- query: "I lost my Everyday card. Freeze it and rush me a replacement."
  code: |-
    var_1 = card.freeze(card="Everyday")
    var_2 = card.replace(card="Everyday", rush=True)
- query: "Tell me my credit score, my points total and the balance on my Gold card."
  code: |-
    var_1 = credit.score()
    var_2 = rewards.points()
    var_3 = card.balance(card="Gold")
- query: "Get the October and November statements as CSV."
  code: |-
    var_1 = statement.get(month="October", format="csv")
    var_2 = statement.get(month="November", format="csv")
- query: "Unfreeze the Teen card and cap it at $40 a day."
  code: |-
    var_1 = card.unfreeze(card="Teen")
    var_2 = card.set_limit(card="Teen", amount=40)
- query: "Apply for a car loan of $18,000."
  code: "#Unanswerable_Invalid_Query_Error"
