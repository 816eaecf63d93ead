tools:
- name: SectionByRoad
  description: The stretch to be resurfaced on a named road.
  read_only: true
  parameters:
    road: {type: string, required: true}
  returns: {properties: {section: string, tonnes_needed: integer}}
- name: CallOffMix
  description: Order hot asphalt from the plant.
  parameters:
    section: {type: string, required: true, description: "Like SEC-4"}
    tonnes: {type: integer, required: true}
    course: {enum: [base, binder, surface], description: "Bottom, middle or top layer"}
    first_load: {type: string, format: time}
    gap_min: {type: integer, description: Minutes between lorries}
    warm_mix: {type: boolean, description: Made at a lower temperature}
- name: LoadsOnSite
  description: "Lorries that wait to tip, in order of arrival."
  read_only: true
  parameters:
    section: {type: string, required: true}
  returns: {type: array, items: {properties: {docket: string, celsius: integer}}}
- name: TipLoad
  description: Accept a lorry into the paver.
  parameters:
    docket: {type: string, required: true}
- name: TurnAway
  description: Refuse a lorry.
  parameters:
    docket: {type: string, required: true}
    fault: {enum: [cold, wrong_mix, segregated]}
- name: PlaneOff
  description: Have the old surface milled away.
  parameters:
    section: {type: string, required: true}
    depth_mm: {type: integer, required: true}
- name: RollerPass
  description: Order one pass of the roller.
  parameters:
    section: {type: string, required: true}
    vibrate: {type: boolean}
- name: MatReading
  read_only: true
  parameters:
    section: {type: string, required: true}
  returns: {properties: {celsius: integer, density_pct: number}}
- name: OpenToTraffic
  parameters:
    section: {type: string, required: true}
requests:
- query: "88214 is stone cold, send him home"
  code: var_1 = TurnAway(docket="88214", fault="cold")
- query: "We get the road at 8 tonight and have to be off by 5. For SEC-12 I want 240 tonnes of the top layer, first wagon at half nine in the evening and then one every quarter of an hour. Ordinary hot material, please, none of the low-temperature sort."
  code: var_1 = CallOffMix(section="SEC-12", tonnes=240, course="surface", first_load="21:30", gap_min=15, warm_mix=False)
- query: "take 4 cm off Marlborough Road"
  code: |-
    var_1 = SectionByRoad(road="Marlborough Road")
    var_2 = PlaneOff(section=var_1.section, depth_mm=40)
- query: "three passes on SEC-3, dead roll, no vibration"
  code: |-
    for loop_var in range(3):
        temp_1 = RollerPass(section="SEC-3", vibrate=False)
- query: "get the white lines painted on SEC-3"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "order all the asphalt Calle Mayor needs"
  code: |-
    var_1 = SectionByRoad(road="Calle Mayor")
    var_2 = CallOffMix(section=var_1.section, tonnes=var_1.tonnes_needed)
- query: "The paver was broken down for 50 minutes and the wagons have been stacking up at SEC-8 in the wind. Any that are still at 130 degrees or more can go in, and the others have to be refused as cold."
  code: |-
    var_1 = LoadsOnSite(section="SEC-8")
    for loop_var in var_1:
        if loop_var.celsius >= 130:
            temp_1 = TipLoad(docket=loop_var.docket)
        else:
            temp_2 = TurnAway(docket=loop_var.docket, fault="cold")
- messages:
  - {role: user, content: "mill SEC-5 by 60 and order 15 t binder"}
  - {role: assistant, content: "var_1 = PlaneOff(section=\"SEC-5\", depth_mm=60)\nvar_2 = CallOffMix(section=\"SEC-5\", tonnes=15, course=\"binder\")"}
  query: |-
    Result of PlaneOff: null
    Error in CallOffMix: the smallest order is a full load of 20 tonnes
  code: var_1 = CallOffMix(section="SEC-5", tonnes=20, course="binder")
- query: "get the planer on SEC-21"
  code: |-
    var_1 = ask_user(question="What is the depth in mm?")
    var_2 = PlaneOff(section="SEC-21", depth_mm=var_1)
- query: "SEC-9: 180 of the bottom layer at 7am, 120 of the middle at 1pm"
  code: |-
    var_1 = CallOffMix(section="SEC-9", tonnes=180, course="base", first_load="07:00")
    var_2 = CallOffMix(section="SEC-9", tonnes=120, course="binder", first_load="13:00")
- query: "cones off SEC-2, let them through"
  code: var_1 = OpenToTraffic(section="SEC-2")
- query: "The bus company has been on the phone 3 times about Station Approach and wants to know why it's still shut. I don't want tyre marks in the new surface, so let the traffic back on only if it has cooled to below 40."
  code: |-
    var_1 = SectionByRoad(road="Station Approach")
    var_2 = MatReading(section=var_1.section)
    if var_2.celsius < 40:
        temp_1 = OpenToTraffic(section=var_1.section)
- query: "is it going to rain on us tonight"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "next wagon in at SEC-17"
  code: |-
    var_1 = LoadsOnSite(section="SEC-17")
    var_2 = TipLoad(docket=var_1[0].docket)
- messages:
  - {role: user, content: "who's queuing at SEC-6"}
  - {role: assistant, content: 'var_1 = LoadsOnSite(section="SEC-6")'}
  context: 'Result of LoadsOnSite: [{"docket": "70031", "celsius": 138}, {"docket": "70035", "celsius": 161}]'
  query: "use the cooler one before it goes off"
  code: var_1 = TipLoad(docket="70031")
- query: "are we getting compaction on SEC-14?"
  code: var_1 = MatReading(section="SEC-14")
- query: "5512 good to go. 5513 has base on and we ordered surface, refuse it"
  code: |-
    var_1 = TipLoad(docket="5512")
    var_2 = TurnAway(docket="5513", fault="wrong_mix")
- query: "we're short on Kingsway, need a bit more top"
  code: |-
    var_1 = SectionByRoad(road="Kingsway")
    var_2 = ask_user(question="What is the number of tonnes?")
    var_3 = CallOffMix(section=var_1.section, tonnes=var_2, course="surface")
- query: "any lorries waiting on Hafenstraße"
  code: |-
    var_1 = SectionByRoad(road="Hafenstraße")
    var_2 = LoadsOnSite(section=var_1.section)
- query: "I've just climbed up to look in the back of docket 41907 and all the big stone has rolled to the sides with the fines in the middle. It's hot enough at 155, but I'm not laying that."
  code: var_1 = TurnAway(docket="41907", fault="segregated")
- query: "the paver needs diesel"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "one vibrating pass on SEC-30"}
  - {role: assistant, content: 'var_1 = RollerPass(section="SEC-30", vibrate=True)'}
  query: "what's the density now"
  code: var_1 = MatReading(section="SEC-30")
- query: "SEC-40 down 10 cm, SEC-41 just 35 mm"
  code: |-
    var_1 = PlaneOff(section="SEC-40", depth_mm=100)
    var_2 = PlaneOff(section="SEC-41", depth_mm=35)
- query: "how many tonnes is Ladysmith Avenue going to take"
  context: "Today is Sunday 2028-06-18."
  code: var_1 = SectionByRoad(road="Ladysmith Avenue")
