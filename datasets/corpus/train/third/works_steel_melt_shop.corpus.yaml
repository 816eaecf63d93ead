tools:
- name: htq
  description: The heat (batch of molten steel) now in a ladle.
  read_only: true
  parameters:
    ldl: {type: integer, required: true, description: Ladle number}
  returns: {properties: {ht: string, degc: integer, lives: integer}}
- name: chm
  description: "Latest chemical analysis of a heat, in percent."
  read_only: true
  parameters:
    ht: {type: string, required: true, description: "Heat ID, like H4410"}
  returns: {properties: {c: number, mn: number, s: number}}
- name: aly
  description: Add an alloy to a heat.
  parameters:
    ht: {type: string, required: true, description: Heat ID}
    el: {enum: [C, Mn, Si, Al, Cr, Ni], required: true, description: Chemical symbol}
    kg: {type: integer, required: true}
- name: arc
  description: Reheat with the electrodes.
  parameters:
    ht: {type: string, required: true, description: Heat ID}
    tgt: {type: integer, required: true, description: Target Celsius}
- name: arg
  description: Stir with argon.
  parameters:
    ht: {type: string, required: true, description: Heat ID}
    s: {type: integer, required: true, description: Seconds}
    hard: {type: boolean, description: Vigorous rather than soft}
- name: ccm
  description: Send a heat to be cast.
  parameters:
    ht: {type: string, required: true, description: Heat ID}
    shp: {enum: [billet, bloom, slab], description: "billet is small square, bloom is large square, slab is wide and flat"}
    len: {type: number, description: Cut length in metres}
    spd: {type: number, description: Metres a minute}
    ems: {type: boolean, description: Magnetic stirring in the mould}
- name: lfl
  description: Numbers of the ladles in service.
  read_only: true
  parameters:
    st: {enum: [full, empty]}
  returns: {type: array, items: {type: integer}}
- name: rln
  description: Take a ladle out of service for new brickwork.
  parameters:
    ldl: {type: integer, required: true, description: Ladle number}
requests:
- query: "H5120 wants a quarter tonne of manganese"
  code: var_1 = aly(ht="H5120", el="Mn", kg=250)
- query: "ladle 6 is cold, give it another 25 degrees"
  code: |-
    var_1 = htq(ldl=6)
    var_2 = arc(ht=var_1.ht, tgt=var_1.degc + 25)
- query: "The plate mill has been waiting 40 minutes for H7733, so let it go now. They need the wide flat section, cut at nine and a half metres. Run at 1.1 metres a minute and leave the magnetic stirrer off, as it's been tripping."
  code: var_1 = ccm(ht="H7733", shp="slab", len=9.5, spd=1.1, ems=False)
- query: "too much chrome in H300, take some out"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "gentle bubble on H881 for 4 min"
  code: var_1 = arg(ht="H881", s=240, hard=False)
- query: "what's the carbon in ladle 11?"
  code: |-
    var_1 = htq(ldl=11)
    var_2 = chm(ht=var_1.ht)
- query: "80 kg silicon, 30 aluminium and 120 nickel into H62"
  code: |-
    var_1 = aly(ht="H62", el="Si", kg=80)
    var_2 = aly(ht="H62", el="Al", kg=30)
    var_3 = aly(ht="H62", el="Ni", kg=120)
- messages:
  - {role: user, content: "40 kg carbon in H19 then heat to 1720"}
  - {role: assistant, content: "var_1 = aly(ht=\"H19\", el=\"C\", kg=40)\nvar_2 = arc(ht=\"H19\", tgt=1720)"}
  query: |-
    Result of aly: null
    Error in arc: target above the lining's limit of 1680
  code: var_1 = arc(ht="H19", tgt=1680)
- query: "warm H444 up"
  code: |-
    var_1 = ask_user(question="What is the target temperature?")
    var_2 = arc(ht="H444", tgt=var_1)
- query: "The caster has had a breakout and they say it'll be 2 hours before they can take steel again. I don't want anything freezing in the meantime, so check each full ladle and bring those under 1560 back up to 1600."
  code: |-
    var_1 = lfl(st="full")
    for loop_var in var_1:
        temp_1 = htq(ldl=loop_var)
        if temp_1.degc < 1560:
            temp_2 = arc(ht=temp_1.ht, tgt=1600)
- query: "red spot on the shell of 9, off to the brickies"
  code: var_1 = rln(ldl=9)
- query: "how much scrap is in the yard"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "H2087: sulphur over 0.02 means a hard stir for five minutes, else cast it"
  code: |-
    var_1 = chm(ht="H2087")
    if var_1.s > 0.02:
        temp_1 = arg(ht="H2087", s=300, hard=True)
    else:
        temp_2 = ccm(ht="H2087")
- query: "got a ladle free?"
  code: var_1 = lfl(st="empty")
- messages:
  - {role: user, content: "what's in 3"}
  - {role: assistant, content: "var_1 = htq(ldl=3)"}
  context: 'Result of htq: {"ht": "H9054", "degc": 1585, "lives": 41}'
  query: "fine, cast it as the big squares"
  code: var_1 = ccm(ht="H9054", shp="bloom")
- query: "throw some chromium in ladle 14"
  code: |-
    var_1 = htq(ldl=14)
    var_2 = ask_user(question="What is the amount in kg?")
    var_3 = aly(ht=var_1.ht, el="Cr", kg=var_2)
- query: "lab back on H71 and H72 yet?"
  code: |-
    var_1 = chm(ht="H71")
    var_2 = chm(ht="H72")
- query: "Whatever is sitting in ladle 2 is for the rebar order, 140 tonnes of it. It should be cast as 12 metre billets, but before that it needs a minute and a half of argon to even out the temperature."
  code: |-
    var_1 = htq(ldl=2)
    var_2 = arg(ht=var_1.ht, s=90)
    var_3 = ccm(ht=var_1.ht, shp="billet", len=12.0)
- query: "reline 7 if it's done more than 90 lives"
  code: |-
    var_1 = htq(ldl=7)
    if var_1.lives > 90:
        temp_1 = rln(ldl=7)
- query: "electrode's snapped on the furnace, call the fitters"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "H15 to 1610"}
  - {role: assistant, content: 'var_1 = arc(ht="H15", tgt=1610)'}
  query: "H16 ten hotter than that"
  code: var_1 = arc(ht="H16", tgt=1620)
- query: "temp on 12"
  code: var_1 = htq(ldl=12)
- query: "H6001 to 1595 pls"
  context: "Today is Tuesday 2023-12-05."
  code: var_1 = arc(ht="H6001", tgt=1595)
- query: "bring ladle 4 to the same temperature as ladle 5"
  code: |-
    var_1 = htq(ldl=4)
    var_2 = htq(ldl=5)
    var_3 = arc(ht=var_1.ht, tgt=var_2.degc)
