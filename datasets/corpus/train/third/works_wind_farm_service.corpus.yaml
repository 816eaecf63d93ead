tools:
- name: turbines.list
  description: "Turbines of a wind farm, lowest output first."
  read_only: true
  parameters:
    farm: {type: string, required: true, description: The name of the wind farm.}
    state: {enum: [running, faulted, parked], description: Only turbines in this state are returned.}
  returns: {type: array, items: {properties: {id: string, kw: integer}}}
- name: turbines.status
  description: Live readings of one turbine.
  read_only: true
  parameters:
    id: {type: string, required: true, description: "The turbine's ID, e.g. WT-04."}
  returns: {properties: {wind_ms: number, oil_c: number, cap_kw: integer, iced: boolean}}
- name: turbines.stop
  description: Bring a turbine to rest.
  parameters:
    id: {type: string, required: true, description: The turbine to be halted.}
    emergency: {type: boolean, description: True slams on the brake and false feathers the blades gently.}
- name: turbines.start
  description: Return a turbine to production.
  parameters:
    id: {type: string, required: true, description: The turbine to be released.}
- name: turbines.curtail
  description: Limit a turbine's power.
  parameters:
    id: {type: string, required: true, description: The turbine to be limited.}
    cap_kw: {type: integer, required: true, description: The ceiling is given in kilowatts.}
    until: {type: string, format: time, description: "The limit ends at this time, as 24-hour HH:MM."}
- name: staff.find
  read_only: true
  parameters:
    name: {type: string, required: true, description: The technician's name.}
  returns: {type: string, description: The technician's ID}
- name: staff.me
  description: The signed-in technician's ID.
  read_only: true
  returns: {type: string}
- name: visits.create
  description: Plan a service visit.
  parameters:
    turbine: {type: string, required: true, description: The turbine's ID.}
    on_date: {type: string, format: date, required: true, description: The day of the visit.}
    part: {enum: [gearbox, blade, tower, electrical], description: The part that needs the work.}
    tech: {type: string, description: The ID of the technician who leads it.}
    hours: {type: number, description: The expected duration in hours.}
    crane: {type: boolean, description: Whether a crane has to be hired.}
requests:
- query: "WT-11 no higher than 1.8 MW till half six this evening"
  code: var_1 = turbines.curtail(id="WT-11", cap_kw=1800, until="18:30")
- query: "Put me on WT-02 tomorrow, the converter's cabling needs a look"
  context: "Today is Tuesday 2024-10-08."
  code: |-
    var_1 = staff.me()
    var_2 = visits.create(turbine="WT-02", on_date="2024-10-09", part="electrical", tech=var_1)
- query: "smoke coming out of WT-19!! brake it NOW"
  code: var_1 = turbines.stop(id="WT-19", emergency=True)
- query: "How windy will it be at Cairn Dubh on Saturday?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Bat curfew is over, everything parked at Las Lomas can spin again"
  code: |-
    var_1 = turbines.list(farm="Las Lomas", state="parked")
    for loop_var in var_1:
        temp_1 = turbines.start(id=loop_var.id)
- query: "The farmer next door has complained about the noise for the 3rd night running, and our permit allows 43 dB at his window. Whatever WT-07 is limited to at the moment, please take a further 300 kW off it until 7am."
  code: |-
    var_1 = turbines.status(id="WT-07")
    var_2 = turbines.curtail(id="WT-07", cap_kw=var_1.cap_kw - 300, until="07:00")
- messages:
  - {role: user, content: "hold WT-30 back a bit"}
  - {role: assistant, content: "var_1 = ask_user(question=\"What is the power cap?\")\nvar_2 = turbines.curtail(id=\"WT-30\", cap_kw=var_1)"}
  query: "two megawatts"
  code: var_1 = turbines.curtail(id="WT-30", cap_kw=2000)
- query: "crew's clear of WT-05, let her go. WT-06 is next so ease that one down gently"
  code: |-
    var_1 = turbines.start(id="WT-05")
    var_2 = turbines.stop(id="WT-06", emergency=False)
- query: "Have Søren Ødegaard go out to WT-14 for the gearbox"
  code: |-
    var_1 = staff.find(name="Søren Ødegaard")
    var_2 = ask_user(question="What is the date of the visit?")
    var_3 = visits.create(turbine="WT-14", on_date=var_2, part="gearbox", tech=var_1)
- query: "what's tripped at Kestrel Ridge"
  code: var_1 = turbines.list(farm="Kestrel Ridge", state="faulted")
- query: "Lightning took a 40 cm chunk out of a rotor tip on WT-23. It can be done from ropes, so we don't need to hire any lifting gear. Allow six and a half hours on 12 June 2026, with TE-81 in charge."
  code: var_1 = visits.create(turbine="WT-23", on_date="2026-06-12", part="blade", tech="TE-81", hours=6.5, crane=False)
- query: "If WT-09 has ice on it halt it, otherwise set it going."
  code: |-
    var_1 = turbines.status(id="WT-09")
    if var_1.iced:
        temp_1 = turbines.stop(id="WT-09")
    else:
        temp_2 = turbines.start(id="WT-09")
- query: "Call off the visit to WT-14, the road's flooded"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "oil temps on WT-01, WT-03 and WT-08 pls"
  code: |-
    var_1 = turbines.status(id="WT-01")
    var_2 = turbines.status(id="WT-03")
    var_3 = turbines.status(id="WT-08")
- query: "I'll do the foundation bolts and ladder in the WT-16 tower myself on Friday"
  context: "Today is Wednesday 2025-08-20. The user's technician ID is TE-12."
  code: var_1 = visits.create(turbine="WT-16", on_date="2025-08-22", part="tower", tech="TE-12")
- messages:
  - {role: user, content: "Start WT-21 and cap it at 400 kW"}
  - {role: assistant, content: "var_1 = turbines.start(id=\"WT-21\")\nvar_2 = turbines.curtail(id=\"WT-21\", cap_kw=400)"}
  query: |-
    Result of turbines.start: null
    Error in turbines.curtail: the lowest cap for this model is 450 kW
  code: var_1 = turbines.curtail(id="WT-21", cap_kw=450)
- query: "Show me live readings for the weakest of the running machines at Vale do Vento"
  code: |-
    var_1 = turbines.list(farm="Vale do Vento", state="running")
    var_2 = turbines.status(id=var_1[0].id)
- query: "grid wants WT-27 throttled until 3pm"
  code: |-
    var_1 = ask_user(question="What is the power cap?")
    var_2 = turbines.curtail(id="WT-27", cap_kw=var_1, until="15:00")
- query: "Nkechi Eze to WT-10 on 2027-04-19, crane job"
  code: |-
    var_1 = staff.find(name="Nkechi Eze")
    var_2 = visits.create(turbine="WT-10", on_date="2027-04-19", tech=var_1, crane=True)
- query: "Prices have gone negative, minus 22 euros on the last settlement, and trading have asked us to back off. Hold every turbine at Noordpolder to 900 kW, no matter what state it's in, and let the limit lapse at a quarter past four this afternoon."
  code: |-
    var_1 = turbines.list(farm="Noordpolder")
    for loop_var in var_1:
        temp_1 = turbines.curtail(id=loop_var.id, cap_kw=900, until="16:15")
- query: "How many megawatt hours did WT-04 make last year?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "What's running at Tarn Moor?"}
  - {role: assistant, content: 'var_1 = turbines.list(farm="Tarn Moor", state="running")'}
  context: 'Result of turbines.list: [{"id": "WT-41", "kw": 35}, {"id": "WT-44", "kw": 2210}]'
  query: "that one barely making anything, shut it down"
  code: var_1 = turbines.stop(id="WT-41")
- query: "is it blowing up at WT-33 right now?"
  code: var_1 = turbines.status(id="WT-33")
- query: "Two jobs for 3 May 2028: WT-12 gearbox with a crane, WT-13 rotor cleaning, 2 hours"
  code: |-
    var_1 = visits.create(turbine="WT-12", on_date="2028-05-03", part="gearbox", crane=True)
    var_2 = visits.create(turbine="WT-13", on_date="2028-05-03", part="blade", hours=2.0)
