tools:
- name: guest_id_for
  description: "Looks up a person who is already on the guest list and returns their guest ID."
  read_only: true
  parameters:
    name: {type: string, required: true, description: The guest's full name.}
- name: guests_matching
  description: "Returns a list of the guest IDs that match the filters, or of all guests if there is no filter."
  read_only: true
  parameters:
    rsvp: {enum: [attending, declined, no_reply], description: The answer that the guests have given.}
    group: {enum: [family, friends, colleagues], description: The circle that the guests belong to.}
- name: add_guest
  description: "Puts a new person on the guest list and returns their guest ID."
  parameters:
    name: {type: string, required: true, description: The full name of the new guest.}
    group: {enum: [family, friends, colleagues], description: The circle that the guest belongs to.}
    plus_one: {type: boolean, description: Whether the guest may bring a partner.}
- name: record_rsvp
  description: Stores one guest's answer.
  parameters:
    guest_id: {type: string, required: true, description: "The guest's ID, e.g. G31."}
    attending: {type: boolean, required: true, description: Whether the guest is coming.}
    meal: {enum: [beef, fish, vegetarian], description: The main course that the guest chose.}
- name: seat_guests
  description: Places one or more guests at a table.
  parameters:
    guest_ids: {type: array, items: {type: string}, required: true, description: The IDs of the guests.}
    table: {type: integer, required: true, description: The number of the table.}
- name: send_card
  description: Mails a printed card to one guest.
  parameters:
    guest_id: {type: string, required: true, description: The ID of the recipient.}
    card: {enum: [save_the_date, invitation, reminder, thank_you], required: true, description: The card to send.}
- name: search_vendors
  description: "Returns a list of vendor IDs, cheapest first."
  read_only: true
  parameters:
    trade: {enum: [photographer, caterer, band, baker, officiant], required: true, description: The kind of supplier.}
    city: {type: string, required: true, description: The city in which they work.}
    max_price: {type: integer, description: The most that they may charge.}
- name: request_quote
  description: Asks one vendor for an offer.
  parameters:
    vendor_id: {type: string, required: true, description: The vendor's ID.}
    headcount: {type: integer, description: The number of people to quote for.}
- name: log_expense
  description: Enters a payment in the wedding budget.
  parameters:
    category: {enum: [venue, attire, food, music, rings, stationery], required: true, description: The budget line.}
    amount: {type: number, required: true, description: The sum that was paid.}
requests:
- query: "Ingrid Solheim is coming and she'd like the salmon"
  code: |-
    var_1 = guest_id_for(name="Ingrid Solheim")
    var_2 = record_rsvp(guest_id=var_1, attending=True, meal="fish")
- query: "who still hasn't answered?"
  code: var_1 = guests_matching(rsvp="no_reply")
- query: "We're back from 2 weeks in Madeira and my mother has already asked three times whether the cards have gone out. Please put her out of her misery and send a thank-you to every guest who's marked as attending."
  code: |-
    var_1 = guests_matching(rsvp="attending")
    for loop_var in var_1:
        temp_1 = send_card(guest_id=loop_var, card="thank_you")
- query: "Add Tariq Mansour under colleagues and mail him an invitation"
  code: |-
    var_1 = add_guest(name="Tariq Mansour", group="colleagues")
    var_2 = send_card(guest_id=var_1, card="invitation")
- query: "how much of the budget is left?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "paid 1249.99 for the dress and 310.40 for printing the menus and place cards"
  code: |-
    var_1 = log_expense(category="attire", amount=1249.99)
    var_2 = log_expense(category="stationery", amount=310.4)
- query: "G4, G9 and G27 on table 3"
  code: var_1 = seat_guests(guest_ids=["G4", "G9", "G27"], table=3)
- query: "Get a quote from the cheapest caterer in Leeds, for 85 people."
  code: |-
    var_1 = search_vendors(trade="caterer", city="Leeds")
    var_2 = request_quote(vendor_id=var_1[0], headcount=85)
- query: "put all the colleagues who said yes at table 8"
  code: |-
    var_1 = guests_matching(rsvp="attending", group="colleagues")
    var_2 = seat_guests(guest_ids=var_1, table=8)
- query: "find us a photographer for no more than 2000"
  code: |-
    var_1 = ask_user(question="What is the city?")
    var_2 = search_vendors(trade="photographer", city=var_1, max_price=2000)
- query: "I've just had a lovely long call with my godfather, who is G52 on the list. He's having his hip done 10 days before the wedding and the surgeon won't let him fly, so sadly he can't be there. Please put that down."
  code: var_1 = record_rsvp(guest_id="G52", attending=False)
- query: "Seat Amara Nwosu and Leo Fontaine together at table 5"
  code: |-
    var_1 = guest_id_for(name="Amara Nwosu")
    var_2 = guest_id_for(name="Leo Fontaine")
    var_3 = seat_guests(guest_ids=[var_1, var_2], table=5)
- query: "ask every band in Bristol that charges up to 1500 for an offer"
  code: |-
    var_1 = search_vendors(trade="band", city="Bristol", max_price=1500)
    for loop_var in var_1:
        temp_1 = request_quote(vendor_id=loop_var)
- query: "Reserve ten hotel rooms near the venue for the out-of-town guests"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "Send G18 a card"}
  - role: assistant
    content: |-
      var_1 = ask_user(question="What is the card?")
      var_2 = send_card(guest_id="G18", card=var_1)
  query: "the save the date one"
  code: var_1 = send_card(guest_id="G18", card="save_the_date")
- query: "forgot my cousin Beatriz Almeida! add her under family, she can bring her boyfriend"
  code: var_1 = add_guest(name="Beatriz Almeida", group="family", plus_one=True)
- query: "We had to leave a few people off because the barn only holds 90, and I've felt awful about it ever since. If more than 5 guests have declined by now, add Hugo Marchetti to the list under friends."
  code: |-
    var_1 = guests_matching(rsvp="declined")
    if len(var_1) > 5:
        temp_1 = add_guest(name="Hugo Marchetti", group="friends")
- query: "who could make our cake in York?"
  context: "Today is Saturday 2026-01-17."
  code: var_1 = search_vendors(trade="baker", city="York")
- query: "G60 and G61 both said yes, beef for G60, veggie for G61"
  code: |-
    var_1 = record_rsvp(guest_id="G60", attending=True, meal="beef")
    var_2 = record_rsvp(guest_id="G61", attending=True, meal="vegetarian")
- query: "The DJ's deposit went out today, 175.50"
  code: var_1 = log_expense(category="music", amount=175.5)
- query: "My brother has been asked to give a speech and has written exactly 0 words with a week to go. Could you look up which songs our guests requested on their reply cards, so that he has something to joke about?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Sunita Kapoor needs a reminder card"
  code: |-
    var_1 = guest_id_for(name="Sunita Kapoor")
    var_2 = send_card(guest_id=var_1, card="reminder")
