tools:
- name: bin_readings
  description: Contents and condition of one silo bin.
  read_only: true
  parameters:
    bin: {type: integer, required: true}
  returns: {properties: {tonnes: number, moisture_pct: number, temp_c: number}}
- name: bins_holding
  description: "Bins that hold a crop, wettest first."
  read_only: true
  parameters:
    crop: {enum: [wheat, barley, maize, rapeseed], required: true}
  returns: {type: array, items: {type: integer}}
- name: fan_run
  description: Blow cool air through a bin.
  parameters:
    bin: {type: integer, required: true}
    hours: {type: integer}
    night_only: {type: boolean}
- name: dryer_batch
  description: Pass a bin through the heated dryer.
  parameters:
    bin: {type: integer, required: true}
    target: {type: number, required: true, description: "Final moisture as a fraction, e.g. 0.13"}
    max_air_c: {type: integer}
    clean_first: {type: boolean, description: Sieve out chaff before drying}
- name: grain_move
  parameters:
    from: {type: integer, required: true, description: Source bin}
    to: {type: integer, required: true, description: Destination bin}
    tonnes: {type: number, required: true}
- name: grower_search
  read_only: true
  parameters:
    farm: {type: string, required: true, description: Farm name}
  returns: {properties: {grower_no: string}}
- name: intake_slot
  description: Book a grower's delivery.
  parameters:
    grower_no: {type: string, required: true}
    crop: {enum: [wheat, barley, maize, rapeseed], required: true}
    day: {type: string, format: date, required: true}
    loads: {type: integer}
    organic: {type: boolean}
requests:
- query: "Empty 6 into 11"
  code: |-
    var_1 = bin_readings(bin=6)
    var_2 = grain_move(from=6, to=11, tonnes=var_1.tonnes)
- query: "Hollow Ash Farm are bringing canola tomorrow, half a dozen trailers, conventionally grown"
  context: "Today is Sunday 2024-07-28."
  code: |-
    var_1 = grower_search(farm="Hollow Ash Farm")
    var_2 = intake_slot(grower_no=var_1.grower_no, crop="rapeseed", day="2024-07-29", loads=6, organic=False)
- query: "air on 4 for two days"
  code: var_1 = fan_run(bin=4, hours=48)
- query: "weevils in 9, get it fumigated"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The maltster rejected 2 loads last season because we cooked the germ, so this time the air must stay at or under 43 degrees. Bring bin 15 down to twelve percent, and it's full of straw bits so run it over the screens beforehand."
  code: var_1 = dryer_batch(bin=15, target=0.12, max_air_c=43, clean_first=True)
- query: "blow any wheat bin that's warmer than 18"
  code: |-
    var_1 = bins_holding(crop="wheat")
    for loop_var in var_1:
        temp_1 = bin_readings(bin=loop_var)
        if temp_1.temp_c > 18:
            temp_2 = fan_run(bin=loop_var)
- query: "Bin 2 needs drying."
  code: |-
    var_1 = ask_user(question="What is the target moisture?")
    var_2 = dryer_batch(bin=2, target=var_1)
- messages:
  - {role: user, content: "fan on 7, then 120 t from 3 to 8"}
  - {role: assistant, content: "var_1 = fan_run(bin=7)\nvar_2 = grain_move(from=3, to=8, tonnes=120.0)"}
  query: |-
    Result of fan_run: null
    Error in grain_move: bin 8 has room for only 85 tonnes
  code: var_1 = grain_move(from=3, to=8, tonnes=85.0)
- query: "where are we keeping the corn?"
  code: var_1 = bins_holding(crop="maize")
- query: "12 gets 40 tonnes out of 5 and 22.5 out of 1"
  code: |-
    var_1 = grain_move(from=5, to=12, tonnes=40.0)
    var_2 = grain_move(from=1, to=12, tonnes=22.5)
- query: "Take the dampest barley to 14.5%"
  code: |-
    var_1 = bins_holding(crop="barley")
    var_2 = dryer_batch(bin=var_1[0], target=0.145)
- query: "What's November feed wheat trading at?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "G-2207, organic barley, 3 loads, 11 Aug 2026"
  code: var_1 = intake_slot(grower_no="G-2207", crop="barley", day="2026-08-11", loads=3, organic=True)
- messages:
  - {role: user, content: "Aerate 10 for 16 hours, just after dark"}
  - {role: assistant, content: "var_1 = fan_run(bin=10, hours=16, night_only=True)"}
  query: "13 too"
  code: var_1 = fan_run(bin=13, hours=16, night_only=True)
- query: "I'm off at 5 and don't want to leave bin 14 sweating over the weekend. Check it: if the moisture is over 16 percent then dry it to 15, and if it isn't, just give it 10 hours of cold air."
  code: |-
    var_1 = bin_readings(bin=14)
    if var_1.moisture_pct > 16:
        temp_1 = dryer_batch(bin=14, target=0.15)
    else:
        temp_2 = fan_run(bin=14, hours=10)
- query: "Gospodarstwo Wójcik want to tip some wheat"
  code: |-
    var_1 = grower_search(farm="Gospodarstwo Wójcik")
    var_2 = ask_user(question="What is the delivery day?")
    var_3 = intake_slot(grower_no=var_1.grower_no, crop="wheat", day=var_2)
- query: "18 smells musty, is it heating?"
  code: var_1 = bin_readings(bin=18)
- query: "Put half of what's in 20 across to 21."
  code: |-
    var_1 = bin_readings(bin=20)
    var_2 = grain_move(from=20, to=21, tonnes=var_1.tonnes / 2)
- query: "cold air for 16 round the clock, not just nights, and heat for 17 down to 9%"
  code: |-
    var_1 = fan_run(bin=16, night_only=False)
    var_2 = dryer_batch(bin=17, target=0.09)
- query: "what protein did G-118's last load test at"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "Which bins have rapeseed?"}
  - {role: assistant, content: 'var_1 = bins_holding(crop="rapeseed")'}
  context: "Result of bins_holding: [23, 19, 25]"
  query: "30 tonnes from the driest into 26"
  code: var_1 = grain_move(from=25, to=26, tonnes=30.0)
- query: "Give me the condition of the three wettest maize bins"
  code: |-
    var_1 = bins_holding(crop="maize")
    for loop_var in var_1[0:3]:
        temp_1 = bin_readings(bin=loop_var)
- query: "top 3 up with 7500 kg from 24"
  code: var_1 = grain_move(from=24, to=3, tonnes=7.5)
- query: "The two Achterberg brothers share one combine and have about 300 acres left to cut, but they trade separately. Could you book wheat in for both Achterberg North and Achterberg Mill on Wednesday, four loads apiece?"
  context: "Today is Monday 2027-08-02."
  code: |-
    var_1 = grower_search(farm="Achterberg North")
    var_2 = grower_search(farm="Achterberg Mill")
    var_3 = intake_slot(grower_no=var_1.grower_no, crop="wheat", day="2027-08-04", loads=4)
    var_4 = intake_slot(grower_no=var_2.grower_no, crop="wheat", day="2027-08-04", loads=4)
