tools:
- name: reservoir_state
  description: Gives the present level and inflow of a reservoir.
  read_only: true
  parameters:
    reservoir: {type: string, required: true, description: The reservoir's name is given without the word Lake.}
  returns: {properties: {level_m: number, inflow_cumecs: number}}
- name: reservoir_history
  description: Gives past levels of a reservoir.
  read_only: true
  parameters:
    reservoir: {type: string, required: true, description: The reservoir's name is given without the word Lake.}
    from: {type: string, format: date, required: true, description: The period begins on this day.}
    to: {type: string, format: date, required: true, description: The period ends on this day.}
    step: {enum: [hour, day, week], description: One value is given for each step.}
  returns: {type: array, items: {type: number}}
- name: units_list
  description: "Lists the generating units of a powerhouse, most efficient first."
  read_only: true
  parameters:
    powerhouse: {type: string, required: true, description: This names the powerhouse.}
    state: {enum: [generating, idle, pumping], description: Only units in this state are listed.}
  returns: {type: array, items: {properties: {unit: string, mw: integer, max_mw: integer}}}
- name: unit_generate
  description: Runs a unit as a turbine.
  parameters:
    unit: {type: string, required: true, description: "The unit's code looks like U3."}
    mw: {type: integer, required: true, description: The output is in megawatts.}
    ramp_s: {type: integer, description: The time to reach it is in seconds.}
- name: unit_pump
  description: Runs a unit backwards to lift water to the upper reservoir.
  parameters:
    unit: {type: string, required: true, description: This is the unit's code.}
    hours: {type: number, description: It stops after this many hours.}
- name: unit_idle
  description: Brings a unit to a standstill.
  parameters:
    unit: {type: string, required: true, description: This is the unit's code.}
- name: release_water
  description: Lets water past the dam without generating.
  parameters:
    reservoir: {type: string, required: true, description: The reservoir's name is given without the word Lake.}
    cumecs: {type: number, required: true, description: The flow is in cubic metres a second.}
    outlet: {enum: [spillway, bottom_valve, fish_pass], description: The water leaves by this way.}
    siren: {type: boolean, description: People on the river are warned first.}
    start: {type: string, format: time, description: The release begins at this time.}
requests:
- query: "U2 to 85, take three minutes over it"
  code: var_1 = unit_generate(unit="U2", mw=85, ramp_s=180)
- query: "Let out of Lake Orrin exactly what's flowing in, over the spillway"
  code: |-
    var_1 = reservoir_state(reservoir="Orrin")
    var_2 = release_water(reservoir="Orrin", cumecs=var_1.inflow_cumecs, outlet="spillway")
- query: "daily levels at Tekapo for last month"
  context: "Today is Wednesday 2024-03-13."
  code: var_1 = reservoir_history(reservoir="Tekapo", from="2024-02-01", to="2024-02-29", step="day")
- query: "how full will Tekapo be after the snowmelt?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "power's cheap, send water uphill with U5 for four and a half hours"
  code: var_1 = unit_pump(unit="U5", hours=4.5)
- query: "Divers going in at Glenmoor, stop every unit whatever it's doing"
  code: |-
    var_1 = units_list(powerhouse="Glenmoor")
    for loop_var in var_1:
        temp_1 = unit_idle(unit=loop_var.unit)
- query: "The salmon have started running and the river trust counted 140 waiting below the dam at Lake Faskally. Please give them two and a half cumecs down the ladder from 5:30 am. It's a gentle flow, so there's no call to wake the village with the warning."
  code: var_1 = release_water(reservoir="Faskally", cumecs=2.5, outlet="fish_pass", siren=False, start="05:30")
- messages:
  - {role: user, content: "Stop U1 and bring U4 to 130"}
  - {role: assistant, content: "var_1 = unit_idle(unit=\"U1\")\nvar_2 = unit_generate(unit=\"U4\", mw=130)"}
  query: |-
    Result of unit_idle: null
    Error in unit_generate: at the present head U4 gives no more than 118 MW
  code: var_1 = unit_generate(unit="U4", mw=118)
- query: "bring U7 on"
  code: |-
    var_1 = ask_user(question="What is the output in megawatts?")
    var_2 = unit_generate(unit="U7", mw=var_1)
- query: "Best of the standing machines at Alto Lindoso, full power"
  code: |-
    var_1 = units_list(powerhouse="Alto Lindoso", state="idle")
    var_2 = unit_generate(unit=var_1[0].unit, mw=var_1[0].max_mw)
- query: "how high are Lake Pukaki and Lake Ohau"
  code: |-
    var_1 = reservoir_state(reservoir="Pukaki")
    var_2 = reservoir_state(reservoir="Ohau")
- query: "Sell 200 MWh into tomorrow's evening peak"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "With Blåsjø under 1040 m U8 should pump; at or above, it should make 60 MW."
  code: |-
    var_1 = reservoir_state(reservoir="Blåsjø")
    if var_1.level_m < 1040:
        temp_1 = unit_pump(unit="U8")
    else:
        temp_2 = unit_generate(unit="U8", mw=60)
- query: "U6 is shaking badly, off"
  code: var_1 = unit_idle(unit="U6")
- messages:
  - {role: user, content: "hourly levels for Vyrnwy on 2025-01-05"}
  - {role: assistant, content: 'var_1 = reservoir_history(reservoir="Vyrnwy", from="2025-01-05", to="2025-01-05", step="hour")'}
  query: "and right now?"
  code: var_1 = reservoir_state(reservoir="Vyrnwy")
- query: "flush the silt out of Gebidem through the low outlet, sound the horn"
  code: |-
    var_1 = ask_user(question="What is the flow in cubic metres a second?")
    var_2 = release_water(reservoir="Gebidem", cumecs=var_1, outlet="bottom_valve", siren=True)
- query: "U1 40 MW, U2 pumping, U3 at rest"
  code: |-
    var_1 = unit_generate(unit="U1", mw=40)
    var_2 = unit_pump(unit="U2")
    var_3 = unit_idle(unit="U3")
- query: "Frequency has sagged to 49.8 after a big gas station tripped, and the system operator wants help from us at once. Everything that's already generating at Cruachan should go up by 10 MW, within 20 seconds."
  code: |-
    var_1 = units_list(powerhouse="Cruachan", state="generating")
    for loop_var in var_1:
        temp_1 = unit_generate(unit=loop_var.unit, mw=loop_var.mw + 10, ramp_s=20)
- query: "anything lifting water at Goldisthal?"
  code: var_1 = units_list(powerhouse="Goldisthal", state="pumping")
- query: "logs are piling up on the intake screen, run the rake"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "list Tumut's units"}
  - {role: assistant, content: 'var_1 = units_list(powerhouse="Tumut")'}
  context: 'Result of units_list: [{"unit": "U11", "mw": 240, "max_mw": 250}, {"unit": "U12", "mw": 0, "max_mw": 220}]'
  query: "run the stopped one at half its rating"
  code: var_1 = unit_generate(unit="U12", mw=110)
- query: "what did Lake Kariba do yesterday, hour by hour"
  context: "Today is Sunday 2026-11-01."
  code: var_1 = reservoir_history(reservoir="Kariba", from="2026-10-31", to="2026-10-31", step="hour")
- query: "pass a third of Mequinenza's inflow downstream from 9pm"
  code: |-
    var_1 = reservoir_state(reservoir="Mequinenza")
    var_2 = release_water(reservoir="Mequinenza", cumecs=var_1.inflow_cumecs / 3, start="21:00")
- query: "weekly levels through all of 2023 at Sau"
  code: var_1 = reservoir_history(reservoir="Sau", from="2023-01-01", to="2023-12-31", step="week")
