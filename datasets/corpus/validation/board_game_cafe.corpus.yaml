tools:
- name: browseShelf
  description: "Games on the shelf that fit the filters, most popular first."
  read_only: true
  parameters:
    players: {type: integer}
    maxMinutes: {type: integer}
    genre: {enum: [party, strategy, cooperative, deduction, kids]}
  returns: {type: array, items: {properties: {boxId: string, title: string}}}
- name: gameByTitle
  description: Our copy of a game.
  read_only: true
  parameters:
    title: {type: string, required: true}
  returns: {properties: {boxId: string, onShelf: boolean, shelf: string}}
- name: lendBox
  description: Sign a game out to a table.
  parameters:
    boxId: {type: string, required: true, description: such as BX204}
    table: {type: integer, required: true}
- name: returnBox
  description: Sign a game back in.
  parameters:
    boxId: {type: string, required: true}
- name: flagDamage
  parameters:
    boxId: {type: string, required: true}
    problem: {enum: [missingPieces, spill, tornRules], required: true}
- name: viewTable
  description: A table's running bill and the games that it has out.
  read_only: true
  parameters:
    table: {type: integer, required: true}
  returns: {properties: {total: number, guests: integer, boxIds: "list[string]"}}
- name: orderItem
  description: Send one menu item to the kitchen.
  parameters:
    table: {type: integer, required: true}
    item: {enum: [latte, tea, lemonade, nachos, toastie, brownie], required: true}
    qty: {type: integer, required: true}
- name: settleBill
  parameters:
    table: {type: integer, required: true}
    method: {enum: [card, cash, voucher], required: true}
    splitWays: {type: integer}
- name: reserveTable
  description: Take an advance booking.
  parameters:
    name: {type: string, required: true}
    guests: {type: integer, required: true}
    date: {type: string, format: date, required: true}
    time: {type: string, required: true, description: "HH:MM, 24-hour"}
  returns: {properties: {reservationId: string}}
- name: holdBox
  description: Set a game aside for an advance booking.
  parameters:
    reservationId: {type: string, required: true}
    boxId: {type: string, required: true}
requests:
- query: "table 6 is taking Azul"
  code: |-
    var_1 = gameByTitle(title="Azul")
    var_2 = lendBox(boxId=var_1.boxId, table=6)
- query: "what's there for 5 people that's co-op and over in an hour at most"
  code: var_1 = browseShelf(players=5, maxMinutes=60, genre="cooperative")
- query: "2 lattes and 3 brownies for table 11"
  code: |-
    var_1 = orderItem(table=11, item="latte", qty=2)
    var_2 = orderItem(table=11, item="brownie", qty=3)
- query: "The students on table 4 have finally gone after nearly 7 hours, and to be fair they stacked everything neatly and paid up front. I've carried the pile back to the shelves. Sign in all the games that they had out."
  code: |-
    var_1 = viewTable(table=4)
    for loop_var in var_1.boxIds:
        temp_1 = returnBox(boxId=loop_var)
- query: "how do you score farmers in Carcassonne?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Booking for Okonkwo, 8 people, tomorrow at 7pm, and keep BX77 aside for them."
  context: "Today is Friday 2025-11-14."
  code: |-
    var_1 = reserveTable(name="Okonkwo", guests=8, date="2025-11-15", time="19:00")
    var_2 = holdBox(reservationId=var_1.reservationId, boxId="BX77")
- query: "someone knocked a cola all over BX310"
  code: var_1 = flagDamage(boxId="BX310", problem="spill")
- query: "If Wingspan is on the shelf, sign it out to table 2"
  code: |-
    var_1 = gameByTitle(title="Wingspan")
    if var_1.onShelf:
        temp_1 = lendBox(boxId=var_1.boxId, table=2)
- query: "table 9 want to pay"
  code: |-
    var_1 = ask_user(question="What is the method?")
    var_2 = settleBill(table=9, method=var_1)
- query: "There's a work outing on table 12 who have never played anything but charades, and they've been staring at the shelves for 15 minutes. Just sign out our most popular party game for 7 players to them."
  code: |-
    var_1 = browseShelf(players=7, genre="party")
    var_2 = lendBox(boxId=var_1[0].boxId, table=12)
- query: "Table 3 paying by card, split four ways"
  code: var_1 = settleBill(table=3, method="card", splitWays=4)
- query: "BX58 is back, sign it in. Also flag it, two of the dice are gone."
  code: |-
    var_1 = returnBox(boxId="BX58")
    var_2 = flagDamage(boxId="BX58", problem="missingPieces")
- query: "a lemonade for each guest at table 7"
  code: |-
    var_1 = viewTable(table=7)
    var_2 = orderItem(table=7, item="lemonade", qty=var_1.guests)
- query: "cancel reservation RS-140, they're ill"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Hello! It's my daughter's 12th birthday soon and she has asked to spend it with you rather than go bowling. There would be 6 of us altogether, on 21 March 2026 at half past two in the afternoon. The name is Lindgren."
  code: var_1 = reserveTable(name="Lindgren", guests=6, date="2026-03-21", time="14:30")
- messages:
  - {role: user, content: "deduction games for 4?"}
  - {role: assistant, content: 'var_1 = browseShelf(players=4, genre="deduction")'}
  context: 'Result of browseShelf: [{"boxId": "BX19", "title": "Cryptid"}, {"boxId": "BX162", "title": "Decrypto"}]'
  query: "table 5 will have the second one"
  code: var_1 = lendBox(boxId="BX162", table=5)
- query: "where do Patchwork and Jaipur live?"
  code: |-
    var_1 = gameByTitle(title="Patchwork")
    var_2 = gameByTitle(title="Jaipur")
- query: "what's table 10 up to on their bill"
  code: var_1 = viewTable(table=10)
- query: "RS-212 have asked us to put Root aside for them"
  code: |-
    var_1 = gameByTitle(title="Root")
    var_2 = holdBox(reservationId="RS-212", boxId=var_1.boxId)
- query: "We're running that promotion from the flyer until the end of the month, where big spenders get a snack sent over. Have a look at table 8, and if their bill is over 60, put 1 nachos through to the kitchen for them."
  code: |-
    var_1 = viewTable(table=8)
    if var_1.total > 60:
        temp_1 = orderItem(table=8, item="nachos", qty=1)
- query: "one toastie, table 1"
  context: "Today is Tuesday 2024-08-20."
  code: var_1 = orderItem(table=1, item="toastie", qty=1)
- query: "Set aside the three most popular kids games for booking RS-305."
  code: |-
    var_1 = browseShelf(genre="kids")
    for loop_var in var_1[0:3]:
        temp_1 = holdBox(reservationId="RS-305", boxId=loop_var.boxId)
