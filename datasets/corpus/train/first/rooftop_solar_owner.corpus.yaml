tools:
- name: pv.live
  description: Returns the present power of one flow in watts, as a number.
  read_only: true
  parameters:
    flow: {enum: [solar, house, export, import], required: true, description: Export goes to the grid and import comes from it}
- name: pv.energy
  description: Total kWh of one flow over a period.
  read_only: true
  parameters:
    flow: {enum: [solar, house, export, import], required: true}
    from: {type: string, format: date, required: true}
    to: {type: string, format: date, required: true, description: Included}
    by: {enum: [hour, day, month], description: Break the total down}
- name: pv.forecast
  description: Returns the kWh expected from the roof, as a number.
  read_only: true
  parameters:
    days_ahead: {type: integer, required: true, description: 0 is today}
- name: bat.level
  description: Returns the home battery's charge in percent, as a whole number.
  read_only: true
- name: bat.reserve
  description: Keep a share of the battery for power cuts.
  parameters:
    pct: {type: integer, required: true}
- name: bat.grid_charge
  description: Fill the battery from the grid.
  parameters:
    start: {type: string, description: "HH:MM. At once if left out"}
    to_pct: {type: integer}
    max_w: {type: integer, description: Power limit in watts}
- name: tariff.cheapest
  description: "Returns the start time (HH:MM) of the cheapest stretch in the next day."
  read_only: true
  parameters:
    hours: {type: number, required: true, description: Length of the stretch}
- name: plug.names
  description: Returns the list of smart plugs.
  read_only: true
- name: plug.switch
  parameters:
    plug: {type: string, required: true}
    state: {enum: ["on", "off"], required: true}
    at: {type: string, description: "HH:MM. At once if left out"}
requests:
- query: "whats the roof making rn"
  code: var_1 = pv.live(flow="solar")
- query: "if we're sending more than 2 kW to the grid turn on the immersion plug"
  code: |-
    var_1 = pv.live(flow="export")
    if var_1 > 2000:
        temp_1 = plug.switch(plug="immersion", state="on")
- query: "There's an amber storm warning for tonight and last time we were without power for 19 hours. Fill the battery right up from the mains now, and then keep all of it back in case we're cut off."
  code: |-
    var_1 = bat.grid_charge(to_pct=100)
    var_2 = bat.reserve(pct=100)
- query: "how much did we generate last year, month by month"
  context: "Today is Wednesday 2027-01-06."
  code: var_1 = pv.energy(flow="solar", from="2026-01-01", to="2026-12-31", by="month")
- query: "charge the battery in the cheapest 3 hr stretch"
  code: |-
    var_1 = tariff.cheapest(hours=3.0)
    var_2 = bat.grid_charge(start=var_1)
- query: "panels are filthy, book a cleaner"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "expected sun today and tomorrow"
  code: |-
    var_1 = pv.forecast(days_ahead=0)
    var_2 = pv.forecast(days_ahead=1)
- query: "dont let the battery go any lower than it is now"
  code: |-
    var_1 = bat.level()
    var_2 = bat.reserve(pct=var_1)
- messages:
  - {role: user, content: "what did the house use on 2025-02-03"}
  - {role: assistant, content: 'var_1 = pv.energy(flow="house", from="2025-02-03", to="2025-02-03")'}
  query: "that's loads, split it by hour"
  code: var_1 = pv.energy(flow="house", from="2025-02-03", to="2025-02-03", by="hour")
- query: "The supplier is paying 3 pounds a unit for whatever we manage not to use during tonight's saving session, which begins at half past five. Have every smart plug in the house go off at that time."
  code: |-
    var_1 = plug.names()
    for loop_var in var_1:
        temp_1 = plug.switch(plug=loop_var, state="off", at="17:30")
- query: "hold back a fifth for blackouts"
  code: var_1 = bat.reserve(pct=20)
- query: "switch off that plug"
  code: |-
    var_1 = ask_user(question="What is the name of the plug?")
    var_2 = plug.switch(plug=var_1, state="off")
- query: "dehumidifier needs 90 min, start its plug when thats cheapest"
  code: |-
    var_1 = tariff.cheapest(hours=1.5)
    var_2 = plug.switch(plug="dehumidifier", state="on", at=var_1)
- query: "switch me to a cheaper supplier"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "bought vs sold yesterday"
  context: "Today is Saturday 2024-06-01."
  code: |-
    var_1 = pv.energy(flow="import", from="2024-05-31", to="2024-05-31")
    var_2 = pv.energy(flow="export", from="2024-05-31", to="2024-05-31")
- query: "Wie voll ist der Speicher?"
  code: var_1 = bat.level()
- query: "It looks like being a grey old day tomorrow and I don't want to be buying at peak rate all evening. If the roof is expected to make less than 5 kWh, top the battery up to 90 starting at 2 tonight."
  code: |-
    var_1 = pv.forecast(days_ahead=1)
    if var_1 < 5:
        temp_1 = bat.grid_charge(start="02:00", to_pct=90)
- query: "charge from the grid but no faster than 1.5kw"
  code: var_1 = bat.grid_charge(max_w=1500)
- query: "put another 25 points into the battery from the mains on top of whats there"
  code: |-
    var_1 = bat.level()
    var_2 = bat.grid_charge(to_pct=var_1 + 25)
- query: "will saturday be a good solar day"
  context: "Today is Tuesday 2026-05-05."
  code: var_1 = pv.forecast(days_ahead=4)
- query: "My neighbour has 16 panels to our 12 and he keeps leaning over the fence to tell me how well his are doing. I'd love to know whether it's true. How much did his system make in July?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "pool pump plug on at 11am, off at 3"
  code: |-
    var_1 = plug.switch(plug="pool pump", state="on", at="11:00")
    var_2 = plug.switch(plug="pool pump", state="off", at="15:00")
- messages:
  - {role: user, content: "turn on the heater plug"}
  - {role: assistant, content: 'var_1 = plug.switch(plug="heater", state="on")'}
  query: "Error in plug.switch: unknown plug; the plugs are Kettle, Shed Heater, Fish Tank"
  code: var_1 = plug.switch(plug="Shed Heater", state="on")
- query: "cap grid charging at whatever wattage the house is pulling this second, and start it. whole watts"
  code: |-
    var_1 = pv.live(flow="house")
    var_2 = bat.grid_charge(max_w=round(var_1))
