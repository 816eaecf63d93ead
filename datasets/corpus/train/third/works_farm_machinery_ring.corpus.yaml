tools:
- name: mbr_q
  description: Find a member farm by name.
  read_only: true
  parameters:
    n: {type: string, required: true}
  returns: {properties: {m: integer, ha: number}}
- name: mbr_0
  description: The farm of the person who is signed in.
  read_only: true
  returns: {properties: {m: integer, ha: number}}
- name: imp_av
  description: "Shared machines that are free on a day, cheapest first."
  read_only: true
  parameters:
    k: {enum: [plough, drill, baler, combine, spreader], required: true, description: Kind}
    d: {type: string, format: date, required: true, description: Day}
    w: {type: number, description: Least working width in metres}
    gps: {type: boolean, description: Steers itself by satellite}
    op: {type: boolean, description: Comes with a driver}
  returns: {type: array, items: {properties: {i: string, eur: number}}}
- name: res_mk
  description: Reserve a machine.
  parameters:
    i: {type: string, required: true, description: Machine ID}
    m: {type: integer, required: true, description: Member number}
    d: {type: string, format: date, required: true, description: Day}
- name: res_ls
  description: A member's reservations.
  read_only: true
  parameters:
    m: {type: integer, required: true, description: Member number}
    k: {enum: [plough, drill, baler, combine, spreader], description: Kind}
  returns: {type: array, items: {properties: {r: string, i: string}}}
- name: res_mv
  description: Change the day of a reservation.
  parameters:
    r: {type: string, required: true}
    d: {type: string, format: date, required: true}
- name: res_x
  description: Cancel a reservation.
  parameters:
    r: {type: string, required: true}
- name: res_fin
  description: Hand a machine back after use.
  parameters:
    r: {type: string, required: true, description: Reservation}
    ha: {type: number, description: Hectares worked}
    cln: {type: boolean, description: Washed down}
    dmg: {type: string, description: Damage note}
requests:
- query: "R-62 over to Saturday"
  context: "Today is Wednesday 2025-07-23."
  code: var_1 = res_mv(r="R-62", d="2025-07-26")
- query: "I've 30 hectares of wheat to get sown on 6 October 2026 before the weather turns. I'd want something at least four metres wide that steers itself, and I'll drive it myself so I don't need anyone with it. What's free?"
  code: var_1 = imp_av(k="drill", d="2026-10-06", w=4.0, gps=True, op=False)
- query: "get me the cheapest thing for making bales tomorrow"
  context: "Today is Monday 2024-06-17."
  code: |-
    var_1 = imp_av(k="baler", d="2024-06-18")
    var_2 = mbr_0()
    var_3 = res_mk(i=var_1[0].i, m=var_2.m, d="2024-06-18")
- query: "done with R-18, 12.5 ha, still filthy I'm afraid"
  code: var_1 = res_fin(r="R-18", ha=12.5, cln=False)
- query: "I want to sell my old tractor through the ring"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Hof Lütjensee lost their whole crop to hail on Sunday, all 80 hectares, and there's nothing left to cut or to bale. They've asked us to cancel everything they have reserved, no matter what kind of machine."
  code: |-
    var_1 = mbr_q(n="Hof Lütjensee")
    var_2 = res_ls(m=var_1.m)
    for loop_var in var_2:
        temp_1 = res_x(r=loop_var.r)
- query: "PL-4 for member 207 on 2 and 3 Nov 2027"
  code: |-
    var_1 = res_mk(i="PL-4", m=207, d="2027-11-02")
    var_2 = res_mk(i="PL-4", m=207, d="2027-11-03")
- messages:
  - {role: user, content: "cancel R-3 and move R-4 to 2025-08-11"}
  - {role: assistant, content: "var_1 = res_x(r=\"R-3\")\nvar_2 = res_mv(r=\"R-4\", d=\"2025-08-11\")"}
  query: |-
    Result of res_x: null
    Error in res_mv: taken that day, next free on 2025-08-13
  code: var_1 = res_mv(r="R-4", d="2025-08-13")
- query: "is there something free for putting out muck?"
  code: |-
    var_1 = ask_user(question="What is the day?")
    var_2 = imp_av(k="spreader", d=var_1)
- query: "what have I got reserved"
  code: |-
    var_1 = mbr_0()
    var_2 = res_ls(m=var_1.m)
- query: "any harvesters in my name?"
  context: "Today is Tuesday 2026-07-14. The user's member number is 88."
  code: var_1 = res_ls(m=88, k="combine")
- query: "how do I set the seed rate on DR-2"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Member 341 is on a tight budget after buying 20 heifers and won't go above 150 euros. See what ploughs are free on 15 March 2028 and reserve the cheapest for him, as long as it's no more than that."
  code: |-
    var_1 = imp_av(k="plough", d="2028-03-15")
    if var_1[0].eur <= 150:
        temp_1 = res_mk(i=var_1[0].i, m=341, d="2028-03-15")
- query: "R-90 is back, I did my whole farm with it"
  code: |-
    var_1 = mbr_0()
    var_2 = res_fin(r="R-90", ha=var_1.ha)
- messages:
  - {role: user, content: "reservations of 15"}
  - {role: assistant, content: "var_1 = res_ls(m=15)"}
  context: 'Result of res_ls: [{"r": "R-501", "i": "BA-2"}, {"r": "R-508", "i": "CO-1"}]'
  query: "she doesn't need CO-1 after all"
  code: var_1 = res_x(r="R-508")
- query: "Ferme des Aulnes want CO-3"
  code: |-
    var_1 = mbr_q(n="Ferme des Aulnes")
    var_2 = ask_user(question="What is the day?")
    var_3 = res_mk(i="CO-3", m=var_1.m, d=var_2)
- query: "on 20 Aug 2025 I need to cut the barley and then bale the straw, what's there for each"
  code: |-
    var_1 = imp_av(k="combine", d="2025-08-20")
    var_2 = imp_av(k="baler", d="2025-08-20")
- query: "I've brought the machine on R-144 back to the shed and given it a good pressure wash. Sorry to say I found a boulder in the last of my 9 hectares. Please note \"second furrow point snapped\" so the next person knows."
  code: var_1 = res_fin(r="R-144", ha=9.0, cln=True, dmg="second furrow point snapped")
- query: "shift all of 52's baler bookings to 1 July 2026"
  code: |-
    var_1 = res_ls(m=52, k="baler")
    for loop_var in var_1:
        temp_1 = res_mv(r=loop_var.r, d="2026-07-01")
- query: "what's my annual subscription"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "too wet, forget R-7"
  code: var_1 = res_x(r="R-7")
- messages:
  - {role: user, content: "SP-1 for 19 on 2024-04-02"}
  - {role: assistant, content: 'var_1 = res_mk(i="SP-1", m=19, d="2024-04-02")'}
  query: "Brookside Farm will have it the day after"
  code: |-
    var_1 = mbr_q(n="Brookside Farm")
    var_2 = res_mk(i="SP-1", m=var_1.m, d="2024-04-03")
- query: "how big is Cascina Rossa"
  code: var_1 = mbr_q(n="Cascina Rossa")
- query: "R-30 returned; R-31 not wanted"
  code: |-
    var_1 = res_fin(r="R-30")
    var_2 = res_x(r="R-31")
