tools:
- name: tv_key
  description: Press one button of the remote once.
  parameters:
    key: {enum: [POWER, MUTE, UP, DOWN, OK, BACK, HOME, PAUSE], required: true}
- name: tv_vol
  parameters:
    delta: {type: integer, required: true, description: Steps. Negative is quieter}
- name: tv_src
  description: "Switch input. HDMI1 is the cable box, HDMI2 the games console, HDMI3 the disc player."
  parameters:
    in: {enum: [HDMI1, HDMI2, HDMI3, USB, ANTENNA], required: true}
- name: tv_tune
  parameters:
    lcn: {type: integer, required: true, description: Channel number}
- name: tv_subs
  parameters:
    lang: {type: string, required: true, description: "Three-letter code such as eng, fra, deu, spa; or none to switch them off"}
    large: {type: boolean}
- name: epg_channel
  description: Number of a channel.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: integer}
- name: epg_find
  description: Broadcasts of a programme, soonest first.
  read_only: true
  parameters:
    title: {type: string, required: true}
    day: {type: string, format: date}
  returns: {type: array, items: {properties: {event: string, lcn: integer, on_air: boolean, repeat: boolean}}}
- name: pvr_rec
  parameters:
    event: {type: string, required: true}
    pad_min: {type: integer, description: Keep recording this long past the end}
    series: {type: boolean, description: Also all later episodes}
requests:
- query: "too loud, down five"
  code: var_1 = tv_vol(delta=-5)
- query: "put Nature Plus on"
  code: |-
    var_1 = epg_channel(name="Nature Plus")
    var_2 = tv_tune(lcn=var_1)
- query: "i wanna play xbox"
  code: var_1 = tv_src(in="HDMI2")
- query: "go down 6 times"
  code: |-
    for loop_var in range(6):
        temp_1 = tv_key(key="DOWN")
- query: "We're out at my sister's tomorrow so I'm going to miss the Cup Final, and knowing my luck it'll go to extra time and penalties. Tape it for me and let it run on for three quarters of an hour afterwards."
  context: "Today is Friday 2027-05-21."
  code: |-
    var_1 = epg_find(title="Cup Final", day="2027-05-22")
    var_2 = pvr_rec(event=var_1[0].event, pad_min=45)
- query: "who's that actor"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "channel 4 with english subs"
  code: |-
    var_1 = tv_tune(lcn=4)
    var_2 = tv_subs(lang="eng")
- messages:
  - {role: user, content: "up 10"}
  - {role: assistant, content: "var_1 = tv_vol(delta=10)"}
  query: "whoa, undo half of that"
  code: var_1 = tv_vol(delta=-5)
- query: "if Harbour Detectives is on now switch to it, if not record the next one"
  code: |-
    var_1 = epg_find(title="Harbour Detectives")
    if var_1[0].on_air:
        temp_1 = tv_tune(lcn=var_1[0].lcn)
    else:
        temp_2 = pvr_rec(event=var_1[0].event)
- query: "My grandmother is over from Valencia for 2 weeks and her English isn't up to following a film, and her eyesight isn't great either. Could we have Spanish along the bottom, in nice big letters?"
  code: var_1 = tv_subs(lang="spa", large=True)
- query: "change the channel"
  code: |-
    var_1 = ask_user(question="What is the channel number?")
    var_2 = tv_tune(lcn=var_1)
- query: "back, back, then ok"
  code: |-
    var_1 = tv_key(key="BACK")
    var_2 = tv_key(key="BACK")
    var_3 = tv_key(key="OK")
- query: "never wanna miss The Pottery Shed, get every episode from the next one on"
  code: |-
    var_1 = epg_find(title="The Pottery Shed")
    var_2 = pvr_rec(event=var_1[0].event, series=True)
- query: "how much room is left on the recorder"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Untertitel aus"
  code: var_1 = tv_subs(lang="none")
- query: "They show Quiz Night about 15 times a week and nearly all of them are old ones I've already seen. Go through the listings and set a recording for each broadcast that isn't a rerun."
  code: |-
    var_1 = epg_find(title="Quiz Night")
    for loop_var in var_1:
        if not loop_var.repeat:
            temp_1 = pvr_rec(event=loop_var.event)
- query: "is Bake Club on this sunday"
  context: "Today is Monday 2023-10-09."
  code: var_1 = epg_find(title="Bake Club", day="2023-10-15")
- query: "flip to whatever channel has Evening Report next"
  code: |-
    var_1 = epg_find(title="Evening Report")
    var_2 = tv_tune(lcn=var_1[0].lcn)
- query: "dvd time, and 3 louder"
  code: |-
    var_1 = tv_src(in="HDMI3")
    var_2 = tv_vol(delta=3)
- query: "shh phone's ringing, cut the sound"
  code: var_1 = tv_key(key="MUTE")
- query: "I don't know what you call it, but ever since the update every programme has a little voice on it asking me to upgrade my package for 9.99. I'd like to cancel the sports subscription altogether."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "the channel right after Kids One"
  code: |-
    var_1 = epg_channel(name="Kids One")
    var_2 = tv_tune(lcn=var_1 + 1)
- messages:
  - {role: user, content: "when's Arctic Year on"}
  - {role: assistant, content: 'var_1 = epg_find(title="Arctic Year")'}
  context: 'Result of epg_find: [{"event": "ev310", "lcn": 9, "on_air": true, "repeat": false}, {"event": "ev355", "lcn": 109, "on_air": false, "repeat": true}]'
  query: "missed the start, record the later showing"
  code: var_1 = pvr_rec(event="ev355")
- query: "record ev8821 plus ten mins"
  code: var_1 = pvr_rec(event="ev8821", pad_min=10)
