tools:
- name: sow_card
  read_only: true
  parameters:
    sow: {type: integer, required: true, description: Sow number}
  returns: {properties: {litters: integer, piglets: integer, ration_g: integer}}
- name: sow_in_crate
  description: Number of the sow that occupies a farrowing place.
  read_only: true
  parameters:
    crate: {type: string, required: true, description: "Like B6"}
  returns: {type: integer}
- name: sows_in_batch
  read_only: true
  parameters:
    batch: {type: string, required: true}
    state: {enum: [empty, served, suckling]}
  returns: {type: array, items: {type: integer}}
- name: service_add
  description: Record a mating or insemination.
  parameters:
    sow: {type: integer, required: true}
    boar: {type: string, required: true}
    natural: {type: boolean}
    date: {type: string, format: date}
- name: scan_add
  description: Record a pregnancy check.
  parameters:
    sow: {type: integer, required: true}
    pregnant: {type: boolean, required: true}
- name: farrowing_add
  description: Record a birth.
  parameters:
    sow: {type: integer, required: true}
    alive: {type: integer, required: true}
    stillborn: {type: integer}
    litter_kg: {type: number}
    induced: {type: boolean}
- name: piglets_foster
  parameters:
    from_sow: {type: integer, required: true}
    to_sow: {type: integer, required: true}
    count: {type: integer, required: true}
- name: litter_wean
  description: Take the piglets off a sow.
  parameters:
    sow: {type: integer, required: true}
- name: ration_set
  parameters:
    sow: {type: integer, required: true}
    grams: {type: integer, required: true, description: Per day}
- name: sow_cull
  description: Mark a sow to leave the herd.
  parameters:
    sow: {type: integer, required: true}
    reason: {enum: [age, lameness, infertility, temper]}
- name: creep_lamp
  description: Switch the piglets' heat lamp.
  parameters:
    crate: {type: string, required: true}
    state: {enum: ["on", "off", half], required: true}
- name: semen_order
  parameters:
    boar: {type: string, required: true}
    doses: {type: integer, required: true}
requests:
- query: "812 not in pig"
  code: var_1 = scan_add(sow=812, pregnant=False)
- query: "The gilt in C4 started by herself at about 2 this morning with no jab needed, and she was finished by the time I came in. There are fourteen on the teats and one born dead, and the live ones weigh 19.6 together."
  code: |-
    var_1 = sow_in_crate(crate="C4")
    var_2 = farrowing_add(sow=var_1, alive=14, stillborn=1, litter_kg=19.6, induced=False)
- query: "440 takes three of 517's"
  code: var_1 = piglets_foster(from_sow=517, to_sow=440, count=3)
- query: "229 is thin, half a kilo more a day"
  code: |-
    var_1 = sow_card(sow=229)
    var_2 = ration_set(sow=229, grams=var_1.ration_g + 500)
- query: "empty the slurry pit under room 2"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "piglets off all the nursing sows in batch W14"
  code: |-
    var_1 = sows_in_batch(batch="W14", state="suckling")
    for loop_var in var_1:
        temp_1 = litter_wean(sow=loop_var)
- query: "96 ran with Hercules himself yesterday"
  context: "Today is Friday 2025-03-14."
  code: var_1 = service_add(sow=96, boar="Hercules", natural=True, date="2025-03-13")
- messages:
  - {role: user, content: "wean 301 and order 15 doses of Duroc-77"}
  - {role: assistant, content: "var_1 = litter_wean(sow=301)\nvar_2 = semen_order(boar=\"Duroc-77\", doses=15)"}
  query: |-
    Result of litter_wean: null
    Error in semen_order: the stud has only 11 doses
  code: var_1 = semen_order(boar="Duroc-77", doses=11)
- query: "655 has been inseminated"
  code: |-
    var_1 = ask_user(question="What is the boar?")
    var_2 = service_add(sow=655, boar=var_1, natural=False)
- query: "A1's litter is shivering, A2's are too hot so kill theirs"
  code: |-
    var_1 = creep_lamp(crate="A1", state="on")
    var_2 = creep_lamp(crate="A2", state="off")
- query: "The stud needs our order by 11 or it won't come until next week. Count the sows in batch W20 that are empty and get two doses of Landrace-5 for each of them, all in one order."
  code: |-
    var_1 = sows_in_batch(batch="W20", state="empty")
    var_2 = semen_order(boar="Landrace-5", doses=len(var_1) * 2)
- query: "what's the deadweight pig price this week"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "708 went for the lad again, she has to go"
  code: var_1 = sow_cull(sow=708, reason="temper")
- query: "move two from the sow in D1 to the sow in D5"
  code: |-
    var_1 = sow_in_crate(crate="D1")
    var_2 = sow_in_crate(crate="D5")
    var_3 = piglets_foster(from_sow=var_1, to_sow=var_2, count=2)
- messages:
  - {role: user, content: "card for 150"}
  - {role: assistant, content: "var_1 = sow_card(sow=150)"}
  context: 'Result of sow_card: {"litters": 4, "piglets": 7, "ration_g": 6000}'
  query: "she's dried up, give the whole litter to 163"
  code: var_1 = piglets_foster(from_sow=150, to_sow=163, count=7)
- query: "We've 30 gilts coming next month and have to make room for them. Look at every sow in batch W9, whatever stage she's at, and mark any that have had seven litters or more to go as too old."
  code: |-
    var_1 = sows_in_batch(batch="W9")
    for loop_var in var_1:
        temp_1 = sow_card(sow=loop_var)
        if temp_1.litters >= 7:
            temp_2 = sow_cull(sow=loop_var, reason="age")
- query: "B7 has farrowed"
  code: |-
    var_1 = sow_in_crate(crate="B7")
    var_2 = ask_user(question="What is the number born alive?")
    var_3 = farrowing_add(sow=var_1, alive=var_2)
- query: "scanner says yes for 31 and 38, no for 44"
  code: |-
    var_1 = scan_add(sow=31, pregnant=True)
    var_2 = scan_add(sow=38, pregnant=True)
    var_3 = scan_add(sow=44, pregnant=False)
- query: "how many litters has the one in E2 had"
  code: |-
    var_1 = sow_in_crate(crate="E2")
    var_2 = sow_card(sow=var_1)
- query: "Sow 590 was looking very drawn when I walked round at 6, and I think she's feeding more than she can manage. Put her on eight and a half kilos a day, but only if she has over a dozen piglets."
  code: |-
    var_1 = sow_card(sow=590)
    if var_1.piglets > 12:
        temp_1 = ration_set(sow=590, grams=8500)
- query: "take 708 back off the cull list"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "402 on 2.8 kg"}
  - {role: assistant, content: "var_1 = ration_set(sow=402, grams=2800)"}
  query: "405 the same"
  code: var_1 = ration_set(sow=405, grams=2800)
- query: "274: 11 live, 12.9 kg"
  code: var_1 = farrowing_add(sow=274, alive=11, litter_kg=12.9)
- query: "who in W3 has been to the boar"
  code: var_1 = sows_in_batch(batch="W3", state="served")
