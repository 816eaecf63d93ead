tools:
- name: who
  description: A checked-in guest by name.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {stay: string, bed: string, dorm: string, tab: number}}
- name: who_in_bed
  read_only: true
  parameters:
    bed: {type: string, required: true, description: Like 4C}
  returns: {properties: {stay: string, name: string}}
- name: who_in_dorm
  read_only: true
  parameters:
    dorm: {type: string, required: true, description: Dorm name}
  returns: {type: array, items: {properties: {stay: string, bed: string, tab: number}}}
- name: empty_beds
  description: "Cheapest first."
  read_only: true
  parameters:
    dorm: {type: string}
    bunk: {enum: [top, bottom]}
    women_only: {type: boolean}
    ensuite: {type: boolean}
  returns: {type: array, items: {type: string}}
- name: check_in
  parameters:
    name: {type: string, required: true}
    bed: {type: string, required: true}
    nights: {type: integer, required: true}
    nationality: {type: string, description: Two-letter country code}
  returns: {properties: {stay: string}}
- name: check_out
  parameters:
    stay: {type: string, required: true, description: Like s-220}
- name: switch_bed
  parameters:
    stay: {type: string, required: true}
    bed: {type: string, required: true}
- name: stay_on
  description: Add nights.
  parameters:
    stay: {type: string, required: true}
    nights: {type: integer, required: true}
- name: tab_add
  parameters:
    stay: {type: string, required: true}
    item: {enum: [towel, padlock, beer, breakfast, earplugs], required: true}
    qty: {type: integer}
- name: tab_pay
  parameters:
    stay: {type: string, required: true}
    amount: {type: number, required: true}
- name: activity_signup
  parameters:
    stays: {type: array, items: {type: string}, required: true}
    activity: {enum: [walking_tour, pub_crawl, surf, family_dinner], required: true}
- name: bed_block
  description: Take a bed off sale.
  parameters:
    bed: {type: string, required: true}
    why: {enum: [broken, bugs, staff]}
requests:
- query: "2 cold ones for the guy in 6B"
  code: |-
    var_1 = who_in_bed(bed="6B")
    var_2 = tab_add(stay=var_1.stay, item="beer", qty=2)
- query: "Just off a 19 hour bus: Camila Restrepo from Colombia, staying a week. She wants the cheapest lower bunk in a girls' room, and something to dry herself with."
  code: |-
    var_1 = empty_beds(bunk="bottom", women_only=True)
    var_2 = check_in(name="Camila Restrepo", bed=var_1[0], nights=7, nationality="CO")
    var_3 = tab_add(stay=var_2.stay, item="towel")
- query: "3A's slats have snapped"
  code: var_1 = bed_block(bed="3A", why="broken")
- query: "Finn Gallagher's paying up and leaving"
  code: |-
    var_1 = who(name="Finn Gallagher")
    var_2 = tab_pay(stay=var_1.stay, amount=var_1.tab)
    var_3 = check_out(stay=var_1.stay)
- query: "when's the airport bus"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Yael Mizrahi snores like a tractor. Earplugs on the tab of everyone in her dorm, her included."
  code: |-
    var_1 = who(name="Yael Mizrahi")
    var_2 = who_in_dorm(dorm=var_1.dorm)
    for loop_var in var_2:
        temp_1 = tab_add(stay=loop_var.stay, item="earplugs")
- messages:
  - {role: user, content: "Tom Vos into 2D for 3 nights, with a padlock"}
  - role: assistant
    content: |-
      var_1 = check_in(name="Tom Vos", bed="2D", nights=3)
      var_2 = tab_add(stay=var_1.id, item="padlock")
  query: |-
    Result of check_in: {"stay": "s-918"}
    Error: var_1 has no field id
  code: var_1 = tab_add(stay="s-918", item="padlock")
- query: "Oskar Lind and Pia Wren are up for the bar hop"
  code: |-
    var_1 = who(name="Oskar Lind")
    var_2 = who(name="Pia Wren")
    var_3 = activity_signup(stays=[var_1.stay, var_2.stay], activity="pub_crawl")
- query: "Daisuke Ono has decided not to leave yet"
  code: |-
    var_1 = who(name="Daisuke Ono")
    var_2 = ask_user(question="What is the number of nights?")
    var_3 = stay_on(stay=var_1.stay, nights=var_2)
- query: "s-40 gone, s-41 one more night"
  code: |-
    var_1 = check_out(stay="s-40")
    var_2 = stay_on(stay="s-41", nights=1)
- query: "Found things crawling in Kiwi. Take all its unoccupied beds off sale."
  code: |-
    var_1 = empty_beds(dorm="Kiwi")
    for loop_var in var_1:
        temp_1 = bed_block(bed=loop_var, why="bugs")
- query: "anything with its own bathroom? top or bottom, don't care"
  code: var_1 = empty_beds(ensuite=True)
- query: "3A's fixed, put it back on sale"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "s-305 wants to be in with Anika Bose, if there's a bed"
  code: |-
    var_1 = who(name="Anika Bose")
    var_2 = empty_beds(dorm=var_1.dorm)
    if len(var_2) > 0:
        temp_1 = switch_bed(stay="s-305", bed=var_2[0])
- messages:
  - {role: user, content: "who's in Tui"}
  - {role: assistant, content: 'var_1 = who_in_dorm(dorm="Tui")'}
  context: 'Result of who_in_dorm: [{"stay": "s-61", "bed": "5A", "tab": 0}, {"stay": "s-77", "bed": "5D", "tab": 18.5}]'
  query: "they both want to catch some waves"
  code: var_1 = activity_signup(stays=["s-61", "s-77"], activity="surf")
- query: "whose stuff is all over 1F"
  code: var_1 = who_in_bed(bed="1F")
- query: "German lad, 2 nights, 7C"
  code: |-
    var_1 = ask_user(question="What is the guest's name?")
    var_2 = check_in(name=var_1, bed="7C", nights=2, nationality="DE")
- query: "The school group in Weka left at dawn. Close off the ones who owe nothing."
  code: |-
    var_1 = who_in_dorm(dorm="Weka")
    for loop_var in var_1:
        if loop_var.tab == 0:
            temp_1 = check_out(stay=loop_var.stay)
- query: "Hold a bed for my cousin next March"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "s-12 put down twenty"
  code: var_1 = tab_pay(stay="s-12", amount=20.0)
- query: "Whoever's in 8A is scared of heights, move them to 8B"
  code: |-
    var_1 = who_in_bed(bed="8A")
    var_2 = switch_bed(stay=var_1.stay, bed="8B")
- messages:
  - {role: user, content: "brekkie for s-3"}
  - {role: assistant, content: 'var_1 = tab_add(stay="s-3", item="breakfast")'}
  query: "n Lucía Paz"
  code: |-
    var_1 = who(name="Lucía Paz")
    var_2 = tab_add(stay=var_1.stay, item="breakfast")
- query: "s-150 is treating Ravi Sen and paying off his whole tab"
  code: |-
    var_1 = who(name="Ravi Sen")
    var_2 = tab_pay(stay=var_1.stay, amount=var_1.tab)
- query: "s-8 is doing the guided stroll round town and eating with everyone tonight"
  code: |-
    var_1 = activity_signup(stays=["s-8"], activity="walking_tour")
    var_2 = activity_signup(stays=["s-8"], activity="family_dinner")
