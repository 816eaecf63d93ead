tools:
- name: racer_search
  description: Racer profile by full name.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {racer_no: integer, age: integer, kart: integer}}
- name: racer_signup
  description: Make a profile for a newcomer.
  parameters:
    name: {type: string, required: true}
    born: {type: string, required: true, description: MM/DD/YYYY}
    height_cm: {type: integer}
    nickname: {type: string}
    own_helmet: {type: boolean}
    marketing: {type: boolean, description: Wants offers by mail}
  returns: {type: integer, description: The racer number}
- name: heat_enter
  description: Put a racer on a heat's grid.
  parameters:
    heat: {type: integer, required: true}
    racer_no: {type: integer, required: true}
- name: heat_results
  description: Finishers of a heat, winner first.
  read_only: true
  parameters:
    heat: {type: integer, required: true}
  returns: {type: array, items: {properties: {racer_no: integer, kart: integer, best_lap_s: number}}}
- name: kart_limit
  description: Remotely cap a kart's power.
  parameters:
    kart: {type: integer, required: true}
    power: {type: number, required: true, minimum: 0, maximum: 1, description: Fraction of full power}
- name: kart_bench
  description: Withdraw a kart for repair.
  parameters:
    kart: {type: integer, required: true}
    system: {enum: [motor, brakes, steering, seat, tyres]}
- name: kart_release
  description: Return a repaired kart to service.
  parameters:
    kart: {type: integer, required: true}
- name: track_lights
  description: "Show a signal all round the track: green to race, yellow to slow down, red to stop at once, chequered for the finish."
  parameters:
    flag: {enum: [green, yellow, red, chequered], required: true}
requests:
- query: "pile-up at the hairpin, stop them all now"
  code: var_1 = track_lights(flag="red")
- query: "Jayden Cole keeps ramming people, half power for him"
  code: |-
    var_1 = racer_search(name="Jayden Cole")
    var_2 = kart_limit(kart=var_1.kart, power=0.5)
- query: "First-timer here with a party of 9, Anaïs Berthier, born 3 November 2009, one metre sixty-two. She wants Turbo on the leaderboard, will be borrowing one of our lids, and her mum says absolutely no promotional emails."
  code: var_1 = racer_signup(name="Anaïs Berthier", born="11/03/2009", height_cm=162, nickname="Turbo", own_helmet=False, marketing=False)
- query: "top three from heat 14 go through to 20"
  code: |-
    var_1 = heat_results(heat=14)
    for loop_var in var_1[0:3]:
        temp_1 = heat_enter(heat=20, racer_no=loop_var.racer_no)
- query: "add a five second penalty to racer 2209 in heat 6"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "9 won't slow down when you press the pedal, pull it. 4's fixed."
  code: |-
    var_1 = kart_bench(kart=9, system="brakes")
    var_2 = kart_release(kart=4)
- query: "sign up Tunde Bakare"
  code: |-
    var_1 = ask_user(question="What is the date of birth?")
    var_2 = racer_signup(name="Tunde Bakare", born=var_1)
- query: "who won 11"
  code: var_1 = heat_results(heat=11)
- messages:
  - {role: user, content: "New racer Li Wen, born 1998-02-20, into heat 8"}
  - role: assistant
    content: |-
      var_1 = racer_signup(name="Li Wen", born="02/20/1998")
      var_2 = heat_enter(heat=8, racer_no=var_1)
  query: |-
    Result of racer_signup: 7719
    Error in heat_enter: heat 8 is full, heat 9 has places
  code: var_1 = heat_enter(heat=9, racer_no=7719)
- query: "Sofia Marchetti goes in heat 16 if she's at least 14, and otherwise in the juniors, which is 15."
  code: |-
    var_1 = racer_search(name="Sofia Marchetti")
    if var_1.age >= 14:
        temp_1 = heat_enter(heat=16, racer_no=var_1.racer_no)
    else:
        temp_2 = heat_enter(heat=15, racer_no=var_1.racer_no)
- query: "little one in 12 is terrified, 30%"
  code: var_1 = kart_limit(kart=12, power=0.3)
- query: "how much battery has kart 7 got"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Whoever won heat 3 says the wheel was wobbling in his hands, take his kart out"
  code: |-
    var_1 = heat_results(heat=3)
    var_2 = kart_bench(kart=var_1[0].kart, system="steering")
- query: "5120 and 5121 for heat 22"
  code: |-
    var_1 = heat_enter(heat=22, racer_no=5120)
    var_2 = heat_enter(heat=22, racer_no=5121)
- messages:
  - {role: user, content: "spinner on the back straight, slow them"}
  - {role: assistant, content: var_1 = track_lights(flag="yellow")}
  query: "ok he's going again, let them race"
  code: var_1 = track_lights(flag="green")
- query: "Any kart that couldn't get under 48 seconds in the staff test, heat 1, needs its motor looking at."
  code: |-
    var_1 = heat_results(heat=1)
    for loop_var in var_1:
        if loop_var.best_lap_s >= 48:
            temp_1 = kart_bench(kart=loop_var.kart, system="motor")
- query: "time's up, wave them in"
  code: var_1 = track_lights(flag="chequered")
- query: "Niamh Doyle fancies another go"
  code: |-
    var_1 = racer_search(name="Niamh Doyle")
    var_2 = ask_user(question="What is the heat number?")
    var_3 = heat_enter(heat=var_2, racer_no=var_1.racer_no)
- query: "Heat 27 for Kofi Mensah, never raced here, birthday 25 July 1987, brought his own helmet"
  code: |-
    var_1 = racer_signup(name="Kofi Mensah", born="07/25/1987", own_helmet=True)
    var_2 = heat_enter(heat=27, racer_no=var_1)
- query: "racer 3301 has chickened out, take her off heat 18"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "2 to three quarters and 6 back to full"
  code: |-
    var_1 = kart_limit(kart=2, power=0.75)
    var_2 = kart_limit(kart=6, power=1.0)
- messages:
  - {role: user, content: "results for 5"}
  - {role: assistant, content: var_1 = heat_results(heat=5)}
  context: 'Result of heat_results: [{"racer_no": 884, "kart": 3, "best_lap_s": 41.2}, {"racer_no": 1290, "kart": 10, "best_lap_s": 40.7}]'
  query: "fastest lap gets a place in 30"
  code: var_1 = heat_enter(heat=30, racer_no=1290)
- query: "which one is Arjun Rao driving"
  code: var_1 = racer_search(name="Arjun Rao")
- query: "Elke Brandt's seat won't lock, that kart's out"
  code: |-
    var_1 = racer_search(name="Elke Brandt")
    var_2 = kart_bench(kart=var_1.kart, system="seat")
