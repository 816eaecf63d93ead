tools:
- name: getRacerId
  description: Returns the racer ID for a leaderboard nickname or an e-mail address.
  read_only: true
  parameters:
    handle: {type: string, required: true}
- name: getKartOf
  description: Returns the number of the kart that a racer is driving now.
  read_only: true
  parameters:
    racerId: {type: string, required: true, description: "e.g. r5102"}
- name: getStandings
  description: "Returns a list of the racer IDs in a heat, leader first."
  read_only: true
  parameters:
    heat: {type: integer, required: true}
- name: createHeat
  description: Schedules a heat and returns its number.
  parameters:
    start: {type: string, required: true, description: "24-hour HH:MM"}
    laps: {type: integer}
    class: {enum: [adult, cadet, twin_seat], description: Cadet is for children}
    reversed: {type: boolean, description: Run the track the other way round}
    private: {type: boolean}
- name: addToHeat
  parameters:
    heat: {type: integer, required: true}
    racerId: {type: string, required: true}
- name: limitKart
  description: Remotely caps a kart's power.
  parameters:
    kart: {type: integer, required: true}
    power: {type: number, required: true, description: "0 is stopped and 1 is full power"}
- name: showFlag
  parameters:
    kart: {type: integer, required: true}
    flag: {enum: [warning, blue, black], required: true, description: Blue means let the faster driver pass; black means come into the pits}
- name: emailLapTimes
  parameters:
    racerId: {type: string, required: true}
    heat: {type: integer, required: true}
requests:
- query: "xX_Drift_Xx keeps ramming people, bring him in"
  code: |-
    var_1 = getRacerId(handle="xX_Drift_Xx")
    var_2 = getKartOf(racerId=var_1)
    var_3 = showFlag(kart=var_2, flag="black")
- query: "14 down to sixty percent"
  code: var_1 = limitKart(kart=14, power=0.6)
- query: "Final at 8.45pm, 20 laps, with the top four from heat 31"
  code: |-
    var_1 = createHeat(start="20:45", laps=20)
    var_2 = getStandings(heat=31)
    for loop_var in var_2[0:4]:
        temp_1 = addToHeat(heat=var_1, racerId=loop_var)
- query: "kart 9 needs new tyres"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We've got a party of 11 nine-year-olds turning up and the mum has paid for exclusive use, so no members of the public. Put a dozen laps on for them at ten past two, normal direction."
  code: var_1 = createHeat(start="14:10", laps=12, class="cadet", reversed=False, private=True)
- query: "crash at the hairpin, stop everyone in heat 52 dead"
  code: |-
    var_1 = getStandings(heat=52)
    for loop_var in var_1:
        temp_1 = getKartOf(racerId=loop_var)
        temp_2 = limitKart(kart=temp_1, power=0.0)
- messages:
  - {role: user, content: "heat at 6pm with Zoomer in it"}
  - role: assistant
    content: |-
      var_1 = createHeat(start="18:00")
      var_2 = getRacerId(handle="Zoomer")
      var_3 = addToHeat(heat=var_1, racerId=var_2)
  query: |-
    Result of createHeat: 77
    Error in getRacerId: no such handle, did you mean Z00mer?
  code: |-
    var_1 = getRacerId(handle="Z00mer")
    var_2 = addToHeat(heat=77, racerId=var_1)
- query: "3 is holding up the leader, and 8 needs telling off for a nudge"
  code: |-
    var_1 = showFlag(kart=3, flag="blue")
    var_2 = showFlag(kart=8, flag="warning")
- query: "GrannySmith wants her times"
  code: |-
    var_1 = getRacerId(handle="GrannySmith")
    var_2 = ask_user(question="What is the heat number?")
    var_3 = emailLapTimes(racerId=var_1, heat=var_2)
- query: "who won 19"
  code: var_1 = getStandings(heat=19)
- query: "Whoever's leading 60 is running away with it, peg them to three quarters"
  code: |-
    var_1 = getStandings(heat=60)
    var_2 = getKartOf(racerId=var_1[0])
    var_3 = limitKart(kart=var_2, power=0.75)
- query: "what's the lap record here?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Squeeze b.o-connell@example.org into 44 if there's fewer than 10 in it"
  code: |-
    var_1 = getStandings(heat=44)
    if len(var_1) < 10:
        temp_1 = getRacerId(handle="b.o-connell@example.org")
        temp_2 = addToHeat(heat=44, racerId=temp_1)
- query: "r808 in 23"
  code: var_1 = addToHeat(heat=23, racerId="r808")
- messages:
  - {role: user, content: "order in heat 5"}
  - {role: assistant, content: "var_1 = getStandings(heat=5)"}
  context: 'Result of getStandings: ["r12", "r340", "r77"]'
  query: "runner-up would like a printout by mail"
  code: var_1 = emailLapTimes(racerId="r340", heat=5)
- query: "which one out there is La Flèche?"
  code: |-
    var_1 = getRacerId(handle="La Flèche")
    var_2 = getKartOf(racerId=var_1)
- query: "set up a race for the two-seaters, backwards"
  code: |-
    var_1 = ask_user(question="What is the start time?")
    var_2 = createHeat(start=var_1, class="twin_seat", reversed=True)
- query: "results to everybody who ran in 38"
  code: |-
    var_1 = getStandings(heat=38)
    for loop_var in var_1:
        temp_1 = emailLapTimes(racerId=loop_var, heat=38)
- query: "Pull r808 out of heat 23 and refund him"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "r61 has got the hang of it, give her everything it's got"
  code: |-
    var_1 = getKartOf(racerId="r61")
    var_2 = limitKart(kart=var_1, power=1.0)
- query: "grown-up heats of 15 laps at 7pm, 7.20 and 7.40"
  code: |-
    var_1 = createHeat(start="19:00", laps=15, class="adult")
    var_2 = createHeat(start="19:20", laps=15, class="adult")
    var_3 = createHeat(start="19:40", laps=15, class="adult")
- messages:
  - {role: user, content: "half power on 2"}
  - {role: assistant, content: "var_1 = limitKart(kart=2, power=0.5)"}
  query: "oops I meant 12. put 2 back to full"
  code: |-
    var_1 = limitKart(kart=12, power=0.5)
    var_2 = limitKart(kart=2, power=1.0)
- query: "Grudge match at noon, just TurboTess and r19, closed to others"
  code: |-
    var_1 = createHeat(start="12:00", private=True)
    var_2 = getRacerId(handle="TurboTess")
    var_3 = addToHeat(heat=var_1, racerId=var_2)
    var_4 = addToHeat(heat=var_1, racerId="r19")
- query: "6's scarf is trailing near the axle, get her into the pits"
  code: var_1 = showFlag(kart=6, flag="black")
