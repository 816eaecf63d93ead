tools:
- name: term_find
  description: Terminal ID of the cash machine at a named site.
  read_only: true
  parameters:
    site: {type: string, required: true}
  returns: {type: string, description: Terminal ID}
- name: term_stat
  description: Present state of a cash machine.
  read_only: true
  parameters:
    tid: {type: string, required: true, description: e.g. ATM0412}
  returns: {properties: {cash: integer, capacity: integer, online: boolean}}
- name: term_ls
  description: "Cash machines in an area, emptiest first."
  read_only: true
  parameters:
    area: {type: string, required: true}
    loc: {enum: [branch, supermarket, station, petrol]}
  returns: {type: array, items: {properties: {tid: string, cash: integer, online: boolean}}}
- name: cit_ord
  description: Order a refill by armoured van.
  parameters:
    tid: {type: string, required: true}
    amt: {type: integer, required: true}
    dt: {type: string, format: date}
    denoms: {type: "list[integer]", description: Note values to load}
    emerg: {type: boolean, description: Special run at extra cost}
    swap_rolls: {type: boolean, description: Also change the receipt paper}
- name: term_rst
  description: Restart remotely.
  parameters:
    tid: {type: string, required: true}
- name: term_oos
  description: Show the out of service screen and refuse cards.
  parameters:
    tid: {type: string, required: true}
- name: eng_call
  description: Send a technician.
  parameters:
    tid: {type: string, required: true}
    unit: {enum: [dispenser, card_reader, screen, keypad, printer]}
    sla_h: {type: integer, description: Hours within which to attend}
- name: wd_cap
  description: Set the most that can be taken in one withdrawal.
  parameters:
    tid: {type: string, required: true}
    max: {type: integer, required: true}
requests:
- query: "ATM0077 frozen, turn it off and on again"
  code: var_1 = term_rst(tid="ATM0077")
- query: "how much is left in the one at Kingsway Retail Park"
  code: |-
    var_1 = term_find(site="Kingsway Retail Park")
    var_2 = term_stat(tid=var_1)
- query: "The folk festival brings 12,000 people into the village next weekend and ATM0930 is the only machine for miles. Put 80k in on 24 July 2026, tens and twenties only. The ordinary scheduled van is fine, and have them change the receipt paper while it's open."
  code: var_1 = cit_ord(tid="ATM0930", amt=80000, dt="2026-07-24", denoms=[10, 20], emerg=False, swap_rolls=True)
- query: "fill ATM0215 to the brim"
  code: |-
    var_1 = term_stat(tid="ATM0215")
    var_2 = cit_ord(tid="ATM0215", amt=var_1.capacity - var_1.cash)
- query: "A machine swallowed my card, can I get it back?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Reboot whatever has dropped offline in Tayside"
  code: |-
    var_1 = term_ls(area="Tayside")
    for loop_var in var_1:
        if not loop_var.online:
            temp_1 = term_rst(tid=loop_var.tid)
- query: "Notes are jamming in ATM0031, and on ATM0032 the 7 button sticks. Technicians for both."
  code: |-
    var_1 = eng_call(tid="ATM0031", unit="dispenser")
    var_2 = eng_call(tid="ATM0032", unit="keypad")
- query: "ATM0608 needs a van tomorrow"
  context: "Today is Thursday 2025-10-30."
  code: |-
    var_1 = ask_user(question="What is the amount?")
    var_2 = cit_ord(tid="ATM0608", amt=var_1, dt="2025-10-31")
- messages:
  - {role: user, content: "Cap ATM0005 at 100 and order it 150000"}
  - {role: assistant, content: "var_1 = wd_cap(tid=\"ATM0005\", max=100)\nvar_2 = cit_ord(tid=\"ATM0005\", amt=150000)"}
  query: "Result of wd_cap: null\nError in cit_ord: insured limit for this site is 120000"
  code: var_1 = cit_ord(tid="ATM0005", amt=120000)
- query: "A member of the public has noticed something stuck over the card slot of our machine at Central Bus Station, and from her 2 photos it looks like a skimmer. Stop people using it immediately, and get somebody to that slot within two hours."
  code: |-
    var_1 = term_find(site="Central Bus Station")
    var_2 = term_oos(tid=var_1)
    var_3 = eng_call(tid=var_1, unit="card_reader", sla_h=2)
- query: "machines on filling station forecourts in Fife"
  code: var_1 = term_ls(area="Fife", loc="petrol")
- query: "When will ATM0215 run dry at this rate?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "30k to the emptiest one in Lothian, special run"
  code: |-
    var_1 = term_ls(area="Lothian")
    var_2 = cit_ord(tid=var_1[0].tid, amt=30000, emerg=True)
- query: "ATM0444 no more than two hundred a go"
  code: var_1 = wd_cap(tid="ATM0444", max=200)
- query: "The van drivers are on strike until the 16th, so we have to make what's out there last. Limit withdrawals to 50 on each of the Highland machines that has less than ten thousand in it, whatever sort of site it's on."
  code: |-
    var_1 = term_ls(area="Highland")
    for loop_var in var_1:
        if loop_var.cash < 10000:
            temp_1 = wd_cap(tid=loop_var.tid, max=50)
- messages:
  - {role: user, content: "Status of ATM0819"}
  - {role: assistant, content: 'var_1 = term_stat(tid="ATM0819")'}
  context: 'Result of term_stat: {"cash": 0, "capacity": 64000, "online": true}'
  query: "bone dry. order a full load"
  code: var_1 = cit_ord(tid="ATM0819", amt=64000)
- query: "ATM0350's display has been smashed, someone out within a day"
  code: var_1 = eng_call(tid="ATM0350", unit="screen", sla_h=24)
- query: "lower the withdrawal limit at Harbour Co-op"
  code: |-
    var_1 = term_find(site="Harbour Co-op")
    var_2 = ask_user(question="What is the maximum withdrawal?")
    var_3 = wd_cap(tid=var_1, max=var_2)
- query: "20,000 for ATM0011 and 45,000 for ATM0012, fifties only in both"
  code: |-
    var_1 = cit_ord(tid="ATM0011", amt=20000, denoms=[50])
    var_2 = cit_ord(tid="ATM0012", amt=45000, denoms=[50])
- query: "Get me last night's camera footage from ATM0350"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "send a technician to ATM0702 if it's still not talking to us"
  code: |-
    var_1 = term_stat(tid="ATM0702")
    if not var_1.online:
        temp_1 = eng_call(tid="ATM0702")
- messages:
  - {role: user, content: "Restart ATM0166"}
  - {role: assistant, content: 'var_1 = term_rst(tid="ATM0166")'}
  query: "no good, still no receipts coming out. get someone there"
  code: var_1 = eng_call(tid="ATM0166", unit="printer")
- query: "ATM0590 is paying out double!! shut it"
  code: var_1 = term_oos(tid="ATM0590")
- query: "check on ATM0001, and list what we have inside our own branches in Borders"
  code: |-
    var_1 = term_stat(tid="ATM0001")
    var_2 = term_ls(area="Borders", loc="branch")
