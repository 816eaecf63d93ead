tools:
- name: gis.zone_for
  description: "Which supply zone a street belongs to, and the valves that must be shut to isolate its main."
  read_only: true
  parameters:
    street: {type: string, required: true}
  returns: {properties: {zone: string, valves: "list[string]", properties_fed: integer}}
- name: scada.zone_now
  description: "Live pressure (bar) and flow (litres a second) in a zone, e.g. Z-14."
  read_only: true
  parameters:
    zone: {type: string, required: true}
  returns: {properties: {bar: number, flow: number, pump: string}}
- name: scada.zone_history
  description: "Past readings for a zone. By default it covers the last 24 hours."
  read_only: true
  parameters:
    zone: {type: string, required: true}
    hours: {type: integer, default: 24}
  returns: {properties: {min_bar: number, night_flow: number}}
- name: scada.pump_speed
  description: "Runs a booster pump at a share of its full speed, from 0 (stopped) to 1 (flat out)."
  parameters:
    pump: {type: string, required: true}
    speed: {type: number, minimum: 0, maximum: 1, required: true}
- name: field.valve
  description: "Has a technician open or shut one valve."
  parameters:
    valve: {type: string, required: true}
    position: {enum: [open, shut], required: true}
- name: field.job
  description: "Raises work in a zone. A leak survey hunts for hidden leaks, flushing clears discoloured water, and sampling tests its quality."
  parameters:
    zone: {type: string, required: true}
    work: {enum: [burst_repair, leak_survey, flushing, sampling], required: true}
    priority: {type: integer, minimum: 1, maximum: 4, default: 3, description: 1 is the most pressing}
- name: customers.notice
  description: "Texts a standard notice to everybody in a zone."
  parameters:
    zone: {type: string, required: true}
    notice: {enum: [supply_off, low_pressure, boil_water, all_clear], required: true}
    until: {type: string, format: time, description: "Expected end, HH:MM"}
- name: customers.vulnerable
  description: "Accounts in a zone that are on the priority register."
  read_only: true
  parameters:
    zone: {type: string, required: true}
  returns: {type: array, items: {properties: {account: string, occupants: integer, dialysis: boolean}}}
- name: customers.bottled_water
  description: "Delivers bottled water to one account."
  parameters:
    account: {type: string, required: true}
    litres: {type: integer, required: true}
requests:
- query: "main's gone on Sutton Road, isolate it"
  code: |-
    var_1 = gis.zone_for(street="Sutton Road")
    for loop_var in var_1.valves:
        temp_1 = field.valve(valve=loop_var, position="shut")
- query: "BP-3 to three quarters"
  code: var_1 = scada.pump_speed(pump="BP-3", speed=0.75)
- query: "A woman in Larkhill Avenue says that her bath came out the colour of tea this morning, and 2 neighbours have since rung with the same story. There were roadworks there last week. Get the pipes cleared through."
  code: |-
    var_1 = gis.zone_for(street="Larkhill Avenue")
    var_2 = field.job(zone=var_1.zone, work="flushing")
- query: "why is my water bill so high"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "E. coli found. Z-8 and Z-9 must be told not to drink it unboiled"
  code: |-
    var_1 = customers.notice(zone="Z-8", notice="boil_water")
    var_2 = customers.notice(zone="Z-9", notice="boil_water")
- query: "ten litres a head to everyone on the priority register in Z-21"
  code: |-
    var_1 = customers.vulnerable(zone="Z-21")
    for loop_var in var_1:
        temp_1 = customers.bottled_water(account=loop_var.account, litres=loop_var.occupants * 10)
- query: "what's the pressure like on Beacon Hill right now"
  code: |-
    var_1 = gis.zone_for(street="Beacon Hill")
    var_2 = scada.zone_now(zone=var_1.zone)
- query: "how did Z-30 behave over the past three days"
  code: var_1 = scada.zone_history(zone="Z-30", hours=72)
- messages:
  - {role: user, content: "vulnerable customers in Z-5"}
  - {role: assistant, content: var_1 = customers.vulnerable(zone="Z-5")}
  context: 'Result of customers.vulnerable: [{"account": "AC-118", "occupants": 2, "dialysis": false}, {"account": "AC-906", "occupants": 1, "dialysis": true}]'
  query: "60 litres to the kidney patient"
  code: var_1 = customers.bottled_water(account="AC-906", litres=60)
- query: "if Z-12 is below 1.5 bar run its pump flat out"
  code: |-
    var_1 = scada.zone_now(zone="Z-12")
    if var_1.bar < 1.5:
        temp_1 = scada.pump_speed(pump=var_1.pump, speed=1.0)
- query: "change the speed on BP-11"
  code: |-
    var_1 = ask_user(question="What is the speed?")
    var_2 = scada.pump_speed(pump="BP-11", speed=var_1)
- query: "There's a fountain 3 metres high coming out of Wharf Street and the police have closed the road. Raise the repair at the very top priority, and warn the zone that they'll have no water until 6 this evening."
  code: |-
    var_1 = gis.zone_for(street="Wharf Street")
    var_2 = field.job(zone=var_1.zone, work="burst_repair", priority=1)
    var_3 = customers.notice(zone=var_1.zone, notice="supply_off", until="18:00")
- query: "how full is Highfield reservoir"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "open VL-40 then close VL-41"
  code: |-
    var_1 = field.valve(valve="VL-40", position="open")
    var_2 = field.valve(valve="VL-41", position="shut")
- query: "tell Z-17 it's all back to normal"
  context: "Today is Sunday 2026-01-04."
  code: var_1 = customers.notice(zone="Z-17", notice="all_clear")
- query: "Nobody uses much at 3am, so night flow over 8 means we're losing it somewhere. If that was so in Z-26, send the leak hunters."
  code: |-
    var_1 = scada.zone_history(zone="Z-26")
    if var_1.night_flow > 8:
        temp_1 = field.job(zone="Z-26", work="leak_survey")
- query: "stop the booster that feeds Z-2"
  code: |-
    var_1 = scada.zone_now(zone="Z-2")
    var_2 = scada.pump_speed(pump=var_1.pump, speed=0.0)
- query: "how many homes would lose supply if we shut off Chapel Row"
  code: var_1 = gis.zone_for(street="Chapel Row")
- query: "blocked sewer outside 12 Chapel Row, send the jetting van"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Z-44: the live figures, and the last 12 hours"
  code: |-
    var_1 = scada.zone_now(zone="Z-44")
    var_2 = scada.zone_history(zone="Z-44", hours=12)
- query: "anyone at risk around Fenwick Close we should know about before the shutdown?"
  code: |-
    var_1 = gis.zone_for(street="Fenwick Close")
    var_2 = customers.vulnerable(zone=var_1.zone)
- messages:
  - {role: user, content: "Warn Tower Lane about low pressure"}
  - {role: assistant, content: "var_1 = gis.zone_for(street=\"Tower Lane\")\nvar_2 = customers.notice(zone=var_1.id, notice=\"low_pressure\")"}
  query: |-
    Result of gis.zone_for: {"zone": "Z-19", "valves": ["VL-7", "VL-8"], "properties_fed": 64}
    Error: var_1 has no field id
  code: var_1 = customers.notice(zone="Z-19", notice="low_pressure")
- query: "Orchard Way say their taps were a dribble at some point in the last 6 hours. How low did it get?"
  code: |-
    var_1 = gis.zone_for(street="Orchard Way")
    var_2 = scada.zone_history(zone=var_1.zone, hours=6)
- query: "The regulator wants one more set of quality tests from Z-33 before the end of the quarter. We still have 7 weeks, so it can go at the very bottom of the pile."
  code: var_1 = field.job(zone="Z-33", work="sampling", priority=4)
