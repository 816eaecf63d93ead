tools:
- name: probe
  description: Live readings of an aeration lane.
  read_only: true
  parameters:
    lane: {type: integer, required: true}
  returns: {properties: {oxygen: number, ammonia: number, blower_pct: integer}}
- name: blower
  description: Set how hard air is blown into a lane.
  parameters:
    lane: {type: integer, required: true}
    pct: {type: integer, required: true, minimum: 0, maximum: 100}
- name: dose
  description: Start chemical dosing.
  parameters:
    chemical: {enum: [ferric, polymer, caustic, antifoam], required: true, description: "ferric removes phosphorus, polymer thickens sludge, caustic raises pH"}
    ml_per_min: {type: integer, required: true}
    hours: {type: integer}
    flow_paced: {type: boolean, description: Follow the incoming flow rather than a fixed rate}
- name: desludge
  description: Draw settled sludge from a clarifier.
  parameters:
    clarifier: {type: string, required: true}
    m3: {type: number, required: true}
    to: {enum: [digester, thickener, tanker]}
- name: blanket
  description: Settled sludge in a clarifier.
  read_only: true
  parameters:
    clarifier: {type: string, required: true}
  returns: {properties: {depth_m: number, m3: number}}
- name: alarms
  read_only: true
  parameters:
    area: {enum: [inlet, aeration, sludge, outfall]}
    priority: {enum: [low, high]}
  returns: {type: array, items: {properties: {id: integer, text: string}}}
- name: acknowledge
  description: Confirm that an alarm has been seen.
  parameters:
    id: {type: integer, required: true}
- name: shelve
  description: Hide a nuisance alarm for a while.
  parameters:
    id: {type: integer, required: true}
    minutes: {type: integer, required: true}
- name: sampler
  description: Program the automatic sampler.
  parameters:
    point: {enum: [influent, effluent], required: true}
    day: {type: string, format: date, required: true}
    bottles: {type: integer}
    composite: {type: boolean}
requests:
- query: "seen 4410"
  code: var_1 = acknowledge(id=4410)
- query: "Phosphorus crept up to 1.8 yesterday and our consent is 2, which is too close for comfort. Start the chemical for it at half a litre a minute for the next two days, and let it track the incoming flow."
  code: var_1 = dose(chemical="ferric", ml_per_min=500, hours=48, flow_paced=True)
- query: "Pull all the sludge there is in FST2 to the digester"
  code: |-
    var_1 = blanket(clarifier="FST2")
    var_2 = desludge(clarifier="FST2", m3=var_1.m3, to="digester")
- query: "3907 keeps chattering, shut it up for 4 hours"
  code: var_1 = shelve(id=3907, minutes=240)
- query: "drain's blocked outside 14 Canal Street, send a jetter"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I've read all the inlet alarms, tick them off"
  code: |-
    var_1 = alarms(area="inlet")
    for loop_var in var_1:
        temp_1 = acknowledge(id=loop_var.id)
- query: "Tomorrow I want a dozen bottles of the raw sewage coming in and a dozen of what we put in the river"
  context: "Today is Monday 2025-06-30."
  code: |-
    var_1 = sampler(point="influent", day="2025-07-01", bottles=12)
    var_2 = sampler(point="effluent", day="2025-07-01", bottles=12)
- query: "lane 2 air up by 10"
  code: |-
    var_1 = probe(lane=2)
    var_2 = blower(lane=2, pct=var_1.blower_pct + 10)
- messages:
  - {role: user, content: "Lane 1 to 70 and 30 cubes from PST1 to the thickener"}
  - {role: assistant, content: "var_1 = blower(lane=1, pct=70)\nvar_2 = desludge(clarifier=\"PST1\", m3=30.0, to=\"thickener\")"}
  query: |-
    Result of blower: null
    Error in desludge: the thickener is offline, send it to the digester
  code: var_1 = desludge(clarifier="PST1", m3=30.0, to="digester")
- query: "froth is coming over the walls, put something in for it"
  code: |-
    var_1 = ask_user(question="What is the rate in ml per minute?")
    var_2 = dose(chemical="antifoam", ml_per_min=var_1)
- query: "how's the DO in 4"
  code: var_1 = probe(lane=4)
- query: "Aeration is 60 percent of our power bill and I've been told to trim it where we safely can. Have a look at lane 3: with ammonia above 3 the blower needs to be at 90, but otherwise bring it down to 45."
  code: |-
    var_1 = probe(lane=3)
    if var_1.ammonia > 3:
        temp_1 = blower(lane=3, pct=90)
    else:
        temp_2 = blower(lane=3, pct=45)
- query: "what was the BOD on last Tuesday's sample?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "anything serious going off where we discharge?"
  code: var_1 = alarms(area="outfall", priority="high")
- messages:
  - {role: user, content: "sludge alarms?"}
  - {role: assistant, content: 'var_1 = alarms(area="sludge")'}
  context: 'Result of alarms: [{"id": 712, "text": "Centrifuge vibration"}, {"id": 715, "text": "Kiosk door open"}]'
  query: "door's me, hide it half an hour. noted the other"
  code: |-
    var_1 = shelve(id=715, minutes=30)
    var_2 = acknowledge(id=712)
- query: "5 and 6 at three quarters"
  code: |-
    var_1 = blower(lane=5, pct=75)
    var_2 = blower(lane=6, pct=75)
- query: "The haulier has just backed up to PST3 and he's in a hurry because he has 4 more sites to do today. His barrel holds 13,500 litres, so draw that much off straight into his vehicle."
  code: var_1 = desludge(clarifier="PST3", m3=13.5, to="tanker")
- query: "set up a composite on the effluent"
  code: |-
    var_1 = ask_user(question="What is the day?")
    var_2 = sampler(point="effluent", day=var_1, composite=True)
- query: "Take 20 m3 off FST1 if it's deeper than a metre and a half"
  code: |-
    var_1 = blanket(clarifier="FST1")
    if var_1.depth_m > 1.5:
        temp_1 = desludge(clarifier="FST1", m3=20.0)
- query: "match lane 8's air to lane 7's"
  code: |-
    var_1 = probe(lane=7)
    var_2 = blower(lane=8, pct=var_1.blower_pct)
- query: "Open the storm tank penstock"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The electricians are testing panels all over the works for the next hour and a half, and it's going to set off about 50 trivial warnings. Hide every low priority alarm that's showing, in any area, for that long."
  code: |-
    var_1 = alarms(priority="low")
    for loop_var in var_1:
        temp_1 = shelve(id=loop_var.id, minutes=90)
- messages:
  - {role: user, content: "blanket in FST3?"}
  - {role: assistant, content: 'var_1 = blanket(clarifier="FST3")'}
  query: "FST4?"
  code: var_1 = blanket(clarifier="FST4")
- query: "it's turning acidic, 120 ml/min at a steady rate"
  code: var_1 = dose(chemical="caustic", ml_per_min=120, flow_paced=False)
