tools:
- name: chk_at
  description: The open check on a table.
  read_only: true
  parameters:
    table: {type: integer, required: true}
  returns: {properties: {chk: string, total: number, guests: integer}}
- name: chk_open
  description: Seat a party and start their check.
  parameters:
    table: {type: integer, required: true}
    guests: {type: integer, required: true}
  returns: {properties: {chk: string}}
- name: plu
  description: The menu code of a dish or drink.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: integer}
- name: chk_add
  description: Order something.
  parameters:
    chk: {type: string, required: true, description: "Check ID, like K-100"}
    plu: {type: integer, required: true}
    qty: {type: integer}
    without: {type: "list[string]"}
    to_go: {type: boolean}
- name: chk_disc
  description: Give a discount.
  parameters:
    chk: {type: string, required: true}
    rate: {type: number, required: true, description: 0 to 1}
- name: chk_split
  description: Divide the bill evenly.
  parameters:
    chk: {type: string, required: true}
    ways: {type: integer, required: true}
- name: chk_pay
  parameters:
    chk: {type: string, required: true}
    tender: {enum: [card, cash, voucher], required: true}
    tip: {type: number}
- name: chk_all
  description: All open checks.
  read_only: true
  parameters:
    zone: {enum: [dining, bar, terrace]}
  returns: {type: array, items: {properties: {chk: string, minutes_open: integer}}}
- name: plu_avail
  description: Mark an item as available or sold out.
  parameters:
    plu: {type: integer, required: true}
    available: {type: boolean, required: true}
requests:
- query: "four just sat down at 12"
  code: var_1 = chk_open(table=12, guests=4)
- query: "table 6 wants two Mushroom Risotto, hold the parmesan"
  code: |-
    var_1 = chk_at(table=6)
    var_2 = plu(name="Mushroom Risotto")
    var_3 = chk_add(chk=var_1.chk, plu=var_2, qty=2, without=["parmesan"])
- query: "we're out of Sea Bass"
  code: |-
    var_1 = plu(name="Sea Bass")
    var_2 = plu_avail(plu=var_1, available=False)
- query: "reserve a table for Saturday at 8"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "table 9 want to pay one share each"
  code: |-
    var_1 = chk_at(table=9)
    var_2 = chk_split(chk=var_1.chk, ways=var_1.guests)
- query: "it's pouring, ten percent off for everybody sitting outside"
  code: |-
    var_1 = chk_all(zone="terrace")
    for loop_var in var_1:
        temp_1 = chk_disc(chk=loop_var.chk, rate=0.1)
- query: "K-31 paid in coins, K-32 tapped a Visa and left 6 for us"
  code: |-
    var_1 = chk_pay(chk="K-31", tender="cash")
    var_2 = chk_pay(chk="K-32", tender="card", tip=6.0)
- query: "open up table 3"
  code: |-
    var_1 = ask_user(question="What is the number of guests?")
    var_2 = chk_open(table=3, guests=var_1)
- query: "The couple at table 15 waited 50 minutes for their mains and it's their anniversary, which makes it worse. Take a quarter off, add one Tiramisu boxed up for home, and then settle the bill by card."
  code: |-
    var_1 = chk_at(table=15)
    var_2 = chk_disc(chk=var_1.chk, rate=0.25)
    var_3 = plu(name="Tiramisu")
    var_4 = chk_add(chk=var_1.chk, plu=var_3, qty=1, to_go=True)
    var_5 = chk_pay(chk=var_1.chk, tender="card")
- messages:
  - {role: user, content: "seat 2 at table 5 and ring in a 410"}
  - {role: assistant, content: "var_1 = chk_open(table=5, guests=2)\nvar_2 = chk_add(chk=var_1.chk, plu=410)"}
  query: |-
    Result of chk_open: {"chk": "K-77"}
    Error in chk_add: 410 is the lunch code; in the evening use 1410
  code: var_1 = chk_add(chk="K-77", plu=1410)
- query: "K-8: 3 of 225, no onions or pickles, eating in"
  code: var_1 = chk_add(chk="K-8", plu=225, qty=3, without=["onions", "pickles"], to_go=False)
- query: "does the curry have nuts in it"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "5% off for table 2 if they've spent over 200"
  code: |-
    var_1 = chk_at(table=2)
    if var_1.total > 200:
        temp_1 = chk_disc(chk=var_1.chk, rate=0.05)
- query: "301 is back on, 305 is finished"
  code: |-
    var_1 = plu_avail(plu=301, available=True)
    var_2 = plu_avail(plu=305, available=False)
- messages:
  - {role: user, content: "what's 7 at"}
  - {role: assistant, content: var_1 = chk_at(table=7)}
  context: 'Result of chk_at: {"chk": "K-52", "total": 80.0, "guests": 3}'
  query: "card, with a ten percent tip"
  code: var_1 = chk_pay(chk="K-52", tender="card", tip=8.0)
- query: "Six walk-ins on table 20. They'd like 6 Prosecco and 2 Olives to start."
  code: |-
    var_1 = chk_open(table=20, guests=6)
    var_2 = plu(name="Prosecco")
    var_3 = chk_add(chk=var_1.chk, plu=var_2, qty=6)
    var_4 = plu(name="Olives")
    var_5 = chk_add(chk=var_1.chk, plu=var_4, qty=2)
- query: "K-14 going halves"
  code: var_1 = chk_split(chk="K-14", ways=2)
- query: "close out table 11"
  code: |-
    var_1 = chk_at(table=11)
    var_2 = ask_user(question="What is the tender?")
    var_3 = chk_pay(chk=var_1.chk, tender=var_2)
- query: "who hasn't paid yet, anywhere"
  code: var_1 = chk_all()
- query: "ring a 900 onto each bar tab that's been open more than two hours"
  code: |-
    var_1 = chk_all(zone="bar")
    for loop_var in var_1:
        if loop_var.minutes_open > 120:
            temp_1 = chk_add(chk=loop_var.chk, plu=900)
- query: "clock me out"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "K-60 is on the house"
  code: var_1 = chk_disc(chk="K-60", rate=1.0)
- messages:
  - {role: user, content: "2 of 118 on K-3"}
  - {role: assistant, content: 'var_1 = chk_add(chk="K-3", plu=118, qty=2)'}
  query: "same for table 4"
  code: |-
    var_1 = chk_at(table=4)
    var_2 = chk_add(chk=var_1.chk, plu=118, qty=2)
- query: "what do I punch in for Crème brûlée"
  code: var_1 = plu(name="Crème brûlée")
