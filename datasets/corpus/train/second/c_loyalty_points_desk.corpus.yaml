tools:
- name: loyalty_identify
  description: Finds the card number that belongs to an email address or a mobile number.
  read_only: true
  parameters:
    contact: {type: string, required: true, description: The email address or mobile number on the account.}
  returns: {properties: {card: string}}
- name: loyalty_summary
  description: Returns the points and the tier of a card.
  read_only: true
  parameters:
    card: {type: string, required: true, description: "The card number, which looks like LC-123456."}
  returns: {properties: {points: integer, tier: string}}
- name: loyalty_credit
  description: Adds points to a card.
  parameters:
    card: {type: string, required: true, description: "The card number, which looks like LC-123456."}
    points: {type: integer, required: true, description: The number of points to add.}
    reason: {enum: [missed_purchase, apology, birthday, referral], description: Why the points are given.}
  returns: {properties: {points: integer}}
- name: loyalty_redeem
  description: Spends points on a reward.
  parameters:
    card: {type: string, required: true, description: "The card number, which looks like LC-123456."}
    reward_id: {type: string, required: true, description: "The reward, which looks like RW-10."}
    gift_wrap: {type: boolean, description: Whether to wrap it.}
  returns: {type: string, description: The claim code}
- name: loyalty_household
  description: Lists all the cards in the same household as this one, itself included.
  read_only: true
  parameters:
    card: {type: string, required: true, description: "The card number, which looks like LC-123456."}
  returns: {type: array, items: {type: string}, description: Card numbers}
- name: loyalty_freeze
  description: Suspends a card for a time and keeps its points.
  parameters:
    card: {type: string, required: true, description: "The card number, which looks like LC-123456."}
    days: {type: integer, description: How many days the suspension lasts.}
  returns: {type: boolean}
- name: loyalty_close
  description: Closes the account for good and forfeits its points.
  parameters:
    card: {type: string, required: true, description: "The card number, which looks like LC-123456."}
  returns: {type: boolean}
- name: loyalty_activity
  description: Lists what was earned and spent on one day.
  read_only: true
  parameters:
    card: {type: string, required: true, description: "The card number, which looks like LC-123456."}
    date: {type: string, format: date, required: true, description: The day to show.}
  returns: {type: array, items: {properties: {store: string, points: integer}}}
requests:
- query: "points on LC-580317?"
  code: var_1 = loyalty_summary(card="LC-580317")
- query: "points on 0491 570 156?"
  code: |-
    var_1 = loyalty_identify(contact="0491 570 156")
    var_2 = loyalty_summary(card=var_1.card)
- query: "The lady with LC-904426 came to the desk just now. She was kept waiting 40 minutes and then spoken to quite rudely, and I'd like to say sorry with 500 points."
  code: var_1 = loyalty_credit(card="LC-904426", points=500, reason="apology")
- query: "The lady with LC-904426 came to the desk just now. She got her neighbour to join the scheme and then brought him in herself, and I'd like to say thanks with 500 points."
  code: var_1 = loyalty_credit(card="LC-904426", points=500, reason="referral")
- query: "LC-271950 has mislaid his card, stop it being used for now."
  code: var_1 = loyalty_freeze(card="LC-271950")
- query: "LC-271950 is leaving the country, he's finished with us for good."
  code: var_1 = loyalty_close(card="LC-271950")
- query: "Suspend LC-663081 for four weeks."
  code: var_1 = loyalty_freeze(card="LC-663081", days=28)
- query: "Suspend LC-663081 for four days."
  code: var_1 = loyalty_freeze(card="LC-663081", days=4)
- query: "If LC-338742 has at least 2000 points, claim RW-57."
  code: |-
    var_1 = loyalty_summary(card="LC-338742")
    if var_1.points >= 2000:
        temp_1 = loyalty_redeem(card="LC-338742", reward_id="RW-57")
- query: "LC-338742 has at least 2000 points, claim RW-57."
  code: var_1 = loyalty_redeem(card="LC-338742", reward_id="RW-57")
- query: "What happened on LC-417605 last Saturday?"
  context: "Today is Tuesday 2026-03-03."
  code: var_1 = loyalty_activity(card="LC-417605", date="2026-02-28")
- query: "What happened on LC-417605 this morning?"
  context: "Today is Tuesday 2026-03-03."
  code: var_1 = loyalty_activity(card="LC-417605", date="2026-03-03")
- query: "There was a break-in at the home of LC-752290 and several wallets were taken from the hall table. The police have been. Please freeze every card in the household."
  code: |-
    var_1 = loyalty_household(card="LC-752290")
    for loop_var in var_1:
        temp_1 = loyalty_freeze(card=loop_var)
- query: "There was a break-in at the home of LC-752290 and one wallet was taken from the hall table. The police have been. Please freeze that card alone."
  code: var_1 = loyalty_freeze(card="LC-752290")
- query: "RW-84 for LC-195573, wrapped as a present."
  code: var_1 = loyalty_redeem(card="LC-195573", reward_id="RW-84", gift_wrap=True)
- query: "RW-84 for LC-195573, she's been saving up for it."
  code: var_1 = loyalty_redeem(card="LC-195573", reward_id="RW-84")
- query: "Give LC-846018 some points."
  code: |-
    var_1 = ask_user(question="What is the number of points?")
    var_2 = loyalty_credit(card="LC-846018", points=var_1)
- query: "Give LC-846018 1.5k points."
  code: var_1 = loyalty_credit(card="LC-846018", points=1500)
- query: "Upgrade LC-529964 to gold tier."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Is LC-529964 gold tier?"
  code: var_1 = loyalty_summary(card="LC-529964")
- query: "Redeem RW-23 for LC-607139 and then close the account."
  code: |-
    var_1 = loyalty_redeem(card="LC-607139", reward_id="RW-23")
    var_2 = loyalty_close(card="LC-607139")
- query: "Redeem RW-23 for ewa@example.org and then close the account."
  code: |-
    var_1 = loyalty_identify(contact="ewa@example.org")
    var_2 = loyalty_redeem(card=var_1.card, reward_id="RW-23")
    var_3 = loyalty_close(card=var_1.card)
- query: "Which cards share a household with LC-980254?"
  code: var_1 = loyalty_household(card="LC-980254")
- query: "Add a card for his son to the household of LC-980254."
  code: "#Unanswerable_Invalid_Query_Error"
