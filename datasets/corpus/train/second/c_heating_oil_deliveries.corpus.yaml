tools:
- name: tnk_by_addr
  description: Tank number at an address.
  read_only: true
  parameters:
    addr: {type: string, required: true}
  returns: {properties: {tnk: string}}
- name: tnk_lvl
  description: Gauge reading of a tank.
  read_only: true
  parameters:
    tnk: {type: string, required: true, description: "Tank number, eg TK1000"}
  returns: {properties: {pct: integer, room_litres: integer}}
- name: tnk_alarm
  description: Set the level at which the customer is warned.
  parameters:
    tnk: {type: string, required: true, description: "Tank number, eg TK1000"}
    frac: {type: number, required: true, description: "Share of a full tank, from 0 to 1"}
  returns: {type: boolean}
- name: dlv_new
  description: Order a delivery.
  parameters:
    tnk: {type: string, required: true, description: "Tank number, eg TK1000"}
    litres: {type: integer, required: true}
    dt: {type: string, format: date}
    truck: {enum: [standard, narrow, long_hose]}
  returns: {properties: {dlv: string}}
- name: dlv_cxl
  description: Cancel a delivery.
  parameters:
    dlv: {type: string, required: true, description: "Delivery number, eg DV200"}
  returns: {type: boolean}
- name: dlv_mv
  description: Move a delivery to another day.
  parameters:
    dlv: {type: string, required: true, description: "Delivery number, eg DV200"}
    dt: {type: string, format: date, required: true}
  returns: {type: boolean}
- name: dlv_day
  description: The deliveries planned for a day.
  read_only: true
  parameters:
    dt: {type: string, format: date, required: true}
  returns: {type: array, items: {type: string}, description: Delivery numbers}
- name: px
  description: Today's price for a quantity.
  read_only: true
  parameters:
    litres: {type: integer, required: true}
  returns: {properties: {total: number}}
requests:
- query: "How much oil is left at Heron Cottage?"
  code: |-
    var_1 = tnk_by_addr(addr="Heron Cottage")
    var_2 = tnk_lvl(tnk=var_1.tnk)
- query: "How much oil is left in TK5863?"
  code: var_1 = tnk_lvl(tnk="TK5863")
- query: "TK2947 wants 900 litres. A word of warning from last time: the lane is barely wider than a car, with stone walls on both sides, and our driver lost a mirror."
  code: var_1 = dlv_new(tnk="TK2947", litres=900, truck="narrow")
- query: "TK2947 wants 900 litres. A word of warning from last time: the tank is right down the garden, a good sixty metres from the road, and our driver couldn't reach it."
  code: var_1 = dlv_new(tnk="TK2947", litres=900, truck="long_hose")
- query: "Warn TK718 at 20%."
  code: var_1 = tnk_alarm(tnk="TK718", frac=0.2)
- query: "Warn TK718 at a quarter full."
  code: var_1 = tnk_alarm(tnk="TK718", frac=0.25)
- query: "They won't be in for DV634, make it Wednesday."
  context: "Today is Monday 2025-01-27."
  code: var_1 = dlv_mv(dlv="DV634", dt="2025-01-29")
- query: "They won't be needing DV634, they bought elsewhere on Wednesday."
  context: "Today is Monday 2025-01-27."
  code: var_1 = dlv_cxl(dlv="DV634")
- query: "I'd like to order oil for TK4105."
  code: |-
    var_1 = ask_user(question="What is the number of litres?")
    var_2 = dlv_new(tnk="TK4105", litres=var_1)
- query: "I'd like to order as much oil as will fit in TK4105."
  code: |-
    var_1 = tnk_lvl(tnk="TK4105")
    var_2 = dlv_new(tnk="TK4105", litres=var_1.room_litres)
- query: "Send TK8376 500 litres if it's under 30 percent."
  code: |-
    var_1 = tnk_lvl(tnk="TK8376")
    if var_1.pct < 30:
        temp_1 = dlv_new(tnk="TK8376", litres=500)
- query: "Send TK8376 500 litres, it's under 30 percent."
  code: var_1 = dlv_new(tnk="TK8376", litres=500)
- query: "The pass is closed by snow and the council says that the plough won't get up there before dark, so no tanker is leaving the yard. Push all of today's drops to tomorrow."
  context: "Today is Tuesday 2026-02-17."
  code: |-
    var_1 = dlv_day(dt="2026-02-17")
    for loop_var in var_1:
        temp_1 = dlv_mv(dlv=loop_var, dt="2026-02-18")
- query: "The pass is closed by snow and the council says that the plough won't get up there before dark, so one farm is cut off. Push today's drop DV951 to tomorrow."
  context: "Today is Tuesday 2026-02-17."
  code: var_1 = dlv_mv(dlv="DV951", dt="2026-02-18")
- query: "What does 1000 litres cost today?"
  code: var_1 = px(litres=1000)
- query: "What did 1000 litres cost last winter?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "750 l to TK3690"
  context: "Today is Friday 2023-10-20."
  code: var_1 = dlv_new(tnk="TK3690", litres=750)
- query: "750 l to TK3690 on Tuesday"
  context: "Today is Friday 2023-10-20."
  code: var_1 = dlv_new(tnk="TK3690", litres=750, dt="2023-10-24")
- query: "Order 600 litres for TK6521 and set its warning to 15 percent."
  code: |-
    var_1 = dlv_new(tnk="TK6521", litres=600)
    var_2 = tnk_alarm(tnk="TK6521", frac=0.15)
- query: "Order 600 litres for TK6521, its warning went off at 15 percent."
  code: var_1 = dlv_new(tnk="TK6521", litres=600)
- query: "The boiler at 3 Glebe Road has stopped, send an engineer."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The boiler at 3 Glebe Road has stopped, send 400 litres."
  code: |-
    var_1 = tnk_by_addr(addr="3 Glebe Road")
    var_2 = dlv_new(tnk=var_1.tnk, litres=400)
- messages:
  - {role: user, content: "price for 1200 litres?"}
  - {role: assistant, content: "var_1 = px(litres=1200)"}
  query: "fine, deliver that to TK9042"
  code: var_1 = dlv_new(tnk="TK9042", litres=1200)
- messages:
  - {role: user, content: "price for 1200 litres?"}
  - {role: assistant, content: "var_1 = px(litres=1200)"}
  query: "fine, deliver that to Orchard Farm"
  code: |-
    var_1 = tnk_by_addr(addr="Orchard Farm")
    var_2 = dlv_new(tnk=var_1.tnk, litres=1200)
