tools:
- name: species_code
  description: Returns the five-letter code of a bird from its common name.
  read_only: true
  parameters:
    common_name: {type: string, required: true}
- name: ring_new
  description: Records a bird that is given its first ring.
  parameters:
    ring: {type: string, required: true}
    species: {type: string, required: true, description: Five-letter code}
    age: {enum: [adult, juvenile, nestling]}
    sex: {enum: [M, F]}
    wing_mm: {type: integer}
    mass_g: {type: number}
    moulting: {type: boolean}
- name: ring_retrap
  description: Records a live bird that already wears a ring.
  parameters:
    ring: {type: string, required: true}
    mass_g: {type: number}
    net: {type: integer}
- name: ring_recovery
  description: Records a ringed bird found dead.
  parameters:
    ring: {type: string, required: true}
    place: {type: string, required: true}
    cause: {enum: [unknown, cat, window, traffic]}
    found_on: {type: string, format: date}
- name: ring_history
  description: Returns a list of all past encounters with a ring.
  read_only: true
  parameters:
    ring: {type: string, required: true}
- name: season_total
  description: Returns the number of birds of a species caught in a year.
  read_only: true
  parameters:
    species: {type: string, required: true, description: Five-letter code}
    year: {type: integer, required: true}
- name: nets_open_now
  description: Returns a list of the numbers of the mist nets that are open.
  read_only: true
  parameters:
    habitat: {enum: [reedbed, scrub, woodland]}
- name: net_furl
  description: Records a net as closed.
  parameters:
    net: {type: integer, required: true}
requests:
- query: "AJ40917 again, net 6, 11.2"
  code: var_1 = ring_retrap(ring="AJ40917", mass_g=11.2, net=6)
- query: "Lovely bird in the 7 o'clock round, an unringed blackcap, a female hatched this summer. She's now wearing BK22051. Wing was 74, she weighed seventeen and a half grams, and there's no sign of her replacing any feathers."
  code: |-
    var_1 = species_code(common_name="blackcap")
    var_2 = ring_new(ring="BK22051", species=var_1, age="juvenile", sex="F", wing_mm=74, mass_g=17.5, moulting=False)
- query: "rain's starting, shut the lot"
  code: |-
    var_1 = nets_open_now()
    for loop_var in var_1:
        temp_1 = net_furl(net=loop_var)
- query: "what bird is small and brown and goes tsee-tsee?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A lady in Little Gidding has phoned, quite upset, to say that a thrush flew into her patio doors yesterday and didn't survive. She's had the house 22 years and it has never happened before. The ring on its leg reads RL08834."
  context: "Today is Thursday 2024-11-21."
  code: var_1 = ring_recovery(ring="RL08834", place="Little Gidding", cause="window", found_on="2024-11-20")
- query: "how many CHIFF in 2023 vs 2024"
  code: |-
    var_1 = season_total(species="CHIFF", year=2023)
    var_2 = season_total(species="CHIFF", year=2024)
- query: "have we met Z551203 before?"
  code: var_1 = ring_history(ring="Z551203")
- messages:
  - {role: user, content: "close net 2, and new ring AX100 on a robin"}
  - {role: assistant, content: "var_1 = net_furl(net=2)\nvar_2 = ring_new(ring=\"AX100\", species=\"robin bird\")"}
  query: |-
    Result of net_furl: null
    Error in ring_new: species must be a five-letter code
  code: |-
    var_1 = species_code(common_name="robin")
    var_2 = ring_new(ring="AX100", species=var_1)
- query: "TP7702 found dead, hit by a car"
  code: |-
    var_1 = ask_user(question="What is the place?")
    var_2 = ring_recovery(ring="TP7702", place=var_1, cause="traffic")
- query: "Cetti's warbler count for last year"
  context: "Today is Saturday 2026-02-14."
  code: |-
    var_1 = species_code(common_name="Cetti's warbler")
    var_2 = season_total(species=var_1, year=2025)
- query: "three BLUTI chicks in the box: AC501, AC502, AC503"
  code: |-
    var_1 = ring_new(ring="AC501", species="BLUTI", age="nestling")
    var_2 = ring_new(ring="AC502", species="BLUTI", age="nestling")
    var_3 = ring_new(ring="AC503", species="BLUTI", age="nestling")
- query: "Order another 500 size A rings"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "9 is rolled up"
  code: var_1 = net_furl(net=9)
- query: "The trainee's notebook got soaked and we can't tell whether the WRENX with ring HH3310 was one she ringed herself today or an old friend. If that ring has any history, enter it as a recapture, and otherwise as a new bird."
  code: |-
    var_1 = ring_history(ring="HH3310")
    if len(var_1) > 0:
        temp_1 = ring_retrap(ring="HH3310")
    else:
        temp_2 = ring_new(ring="HH3310", species="WRENX")
- query: "anything still up among the trees?"
  code: var_1 = nets_open_now(habitat="woodland")
- query: "just ringed a male goldcrest"
  code: |-
    var_1 = species_code(common_name="goldcrest")
    var_2 = ask_user(question="What is the ring number?")
    var_3 = ring_new(ring=var_2, species=var_1, sex="M")
- messages:
  - {role: user, content: "open nets in the scrub"}
  - {role: assistant, content: 'var_1 = nets_open_now(habitat="scrub")'}
  context: "Result of nets_open_now: [3, 4, 11]"
  query: "close all but 4"
  code: |-
    var_1 = net_furl(net=3)
    var_2 = net_furl(net=11)
- query: "Log Y90112 as caught again in net 1 and then show me its life story"
  code: |-
    var_1 = ring_retrap(ring="Y90112", net=1)
    var_2 = ring_history(ring="Y90112")
- query: "I typed the wrong wing length for BK22051, change it to 76"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "There are about 3000 swallows coming in to roost and only two of us here to take them out, which isn't safe for the birds. Close every net that's open in the reeds; the others can stay as they are."
  code: |-
    var_1 = nets_open_now(habitat="reedbed")
    for loop_var in var_1:
        temp_1 = net_furl(net=loop_var)
- query: "new: LB7719, BLABI, full-grown cock bird, wing 13.1 cm, dropping feathers"
  code: var_1 = ring_new(ring="LB7719", species="BLABI", age="adult", sex="M", wing_mm=131, moulting=True)
- messages:
  - {role: user, content: "REEWA total for 2022"}
  - {role: assistant, content: 'var_1 = season_total(species="REEWA", year=2022)'}
  query: "same for sedge warbler"
  code: |-
    var_1 = species_code(common_name="sedge warbler")
    var_2 = season_total(species=var_1, year=2022)
- query: "neighbour's tabby brought in AV6620 at Ynys-las, no longer with us"
  code: var_1 = ring_recovery(ring="AV6620", place="Ynys-las", cause="cat")
- query: "what do I write on the sheet for long-tailed tit"
  code: var_1 = species_code(common_name="long-tailed tit")
