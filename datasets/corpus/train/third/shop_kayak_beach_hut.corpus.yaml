tools:
- name: rack
  description: Craft that are ashore and ready.
  read_only: true
  parameters:
    type: {enum: [single, tandem, paddleboard, pedalo]}
  returns: {type: array, items: {properties: {hull: integer}}}
- name: launch
  description: Start a hire.
  parameters:
    hull: {type: integer, required: true}
    who: {type: string, required: true}
    mins: {type: integer, required: true}
    vests: {type: array, items: {enum: [child, S, M, L]}, description: One size for each person}
    drybag: {type: boolean}
    novice: {type: boolean}
- name: land
  description: A craft is back and its hire ends.
  parameters:
    hull: {type: integer, required: true}
    damaged: {type: boolean}
- name: afloat
  description: Hires on the water, longest out first.
  read_only: true
  returns: {type: array, items: {properties: {hull: integer, mins_over: integer, novice: boolean}}}
- name: hireByName
  read_only: true
  parameters:
    who: {type: string, required: true}
  returns: {properties: {hull: integer, mins: integer}}
- name: setDuration
  description: Change the total length of a running hire.
  parameters:
    hull: {type: integer, required: true}
    mins: {type: integer, required: true}
- name: recall
  description: Sound a craft's pager so that it paddles back by itself.
  parameters:
    hull: {type: integer, required: true}
- name: rescue
  description: Send the safety boat to a craft.
  parameters:
    hull: {type: integer, required: true}
- name: seaNow
  description: Conditions at the buoy at this moment.
  read_only: true
  returns: {properties: {knots: integer, offshore: boolean}}
requests:
- query: "14 has flipped and can't get back on"
  code: var_1 = rescue(hull=14)
- query: "Hull 22 to Johanna for two hours, she's paid the 36. She's a medium and her 7 year old is going in the front. Neither has ever paddled before, and they want something to keep their phones from getting wet."
  code: var_1 = launch(hull=22, who="Johanna", mins=120, vests=["M", "child"], drybag=True, novice=True)
- query: "Matías shouted that he wants an extra half hour"
  code: |-
    var_1 = hireByName(who="Matías")
    var_2 = setDuration(hull=var_1.hull, mins=var_1.mins + 30)
- query: "thunder. everybody in"
  code: |-
    var_1 = afloat()
    for loop_var in var_1:
        temp_1 = recall(hull=loop_var.hull)
- query: "what's the wind going to do after 3"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "5's back fine, 8's back with a cracked nose"
  code: |-
    var_1 = land(hull=5, damaged=False)
    var_2 = land(hull=8, damaged=True)
- query: "first free two-seater for Aled, an hour"
  code: |-
    var_1 = rack(type="tandem")
    var_2 = launch(hull=var_1[0].hull, who="Aled", mins=60)
- query: "Shira's taking 3"
  code: |-
    var_1 = ask_user(question="What is the length of the hire in minutes?")
    var_2 = launch(hull=3, who="Shira", mins=var_1)
- messages:
  - {role: user, content: "6 is back, send it out again with Tom for 45"}
  - role: assistant
    content: |-
      var_1 = land(hull=6)
      var_2 = launch(hull=6, who="Tom", mins=45)
  query: |-
    Result of land: null
    Error in launch: the shortest hire is 60 minutes
  code: var_1 = launch(hull=6, who="Tom", mins=60)
- query: "how's it looking out there"
  code: var_1 = seaNow()
- query: "Ewa can have 11 for ninety minutes, only if the wind isn't blowing out to sea"
  code: |-
    var_1 = seaNow()
    if not var_1.offshore:
        temp_1 = launch(hull=11, who="Ewa", mins=90)
- query: "they'd like two sunbeds and a parasol"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Kalinda's mum says lunch is ready, beep her"
  code: |-
    var_1 = hireByName(who="Kalinda")
    var_2 = recall(hull=var_1.hull)
- query: "make 19 three hours altogether"
  code: var_1 = setDuration(hull=19, mins=180)
- messages:
  - {role: user, content: "who's out"}
  - {role: assistant, content: var_1 = afloat()}
  context: 'Result of afloat: [{"hull": 2, "mins_over": 55, "novice": true}, {"hull": 17, "mins_over": 0, "novice": false}]'
  query: "I don't like that late one, get the boat to them"
  code: var_1 = rescue(hull=2)
- query: "page anyone who's over a quarter of an hour late"
  code: |-
    var_1 = afloat()
    for loop_var in var_1:
        if loop_var.mins_over > 15:
            temp_1 = recall(hull=loop_var.hull)
- query: "any stand-ups left? and any of the ones you pedal?"
  code: |-
    var_1 = rack(type="paddleboard")
    var_2 = rack(type="pedalo")
- query: "Bertrand just dragged his up the sand"
  code: |-
    var_1 = hireByName(who="Bertrand")
    var_2 = land(hull=var_1.hull)
- query: "one of them's too near the rocks, beep it"
  code: |-
    var_1 = ask_user(question="What is the hull number?")
    var_2 = recall(hull=var_1)
- query: "9 is just drifting too far, call it back. 10's lost its paddle and needs fetching."
  code: |-
    var_1 = recall(hull=9)
    var_2 = rescue(hull=10)
- query: "show me 14 on a map"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "they'll take anything that floats, what have we got"
  code: var_1 = rack()
- messages:
  - {role: user, content: "4 to Inge, an hour, small vest"}
  - {role: assistant, content: 'var_1 = launch(hull=4, who="Inge", mins=60, vests=["S"])'}
  query: "Lars on 7 for as long, he's a large"
  code: var_1 = launch(hull=7, who="Lars", mins=60, vests=["L"])
- query: "Whoever's been out longest has just come ashore"
  code: |-
    var_1 = afloat()
    var_2 = land(hull=var_1[0].hull)
