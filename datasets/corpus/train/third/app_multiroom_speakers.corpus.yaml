tools:
- name: zones
  description: Every speaker zone.
  read_only: true
  parameters:
    playing: {type: boolean}
  returns: {type: array, items: {properties: {zone: string, volume: integer}}}
- name: zoneState
  read_only: true
  parameters:
    zone: {type: string, required: true, description: Room name in lower case}
  returns: {properties: {volume: integer, uri: string, playing: boolean}}
- name: stationSearch
  description: Internet radio stations, most popular first.
  read_only: true
  parameters:
    name: {type: string}
    genre: {enum: [pop, classical, jazz, news, sport]}
    country: {type: string, description: ISO two-letter code}
  returns: {type: array, items: {properties: {uri: string, name: string}}}
- name: playUri
  description: Start a stream in a zone.
  parameters:
    zone: {type: string, required: true}
    uri: {type: string, required: true}
- name: halt
  parameters:
    zone: {type: string, required: true}
    afterSeconds: {type: integer, description: Wait this long before stopping}
- name: setVolume
  parameters:
    zone: {type: string, required: true}
    volume: {type: integer, required: true, minimum: 0, maximum: 100}
- name: link
  description: Make other zones play in step with a leading zone.
  parameters:
    leader: {type: string, required: true}
    members: {type: "list[string]", required: true}
- name: tone
  description: Sound settings of a zone.
  parameters:
    zone: {type: string, required: true}
    bass: {type: integer, minimum: -10, maximum: 10}
    treble: {type: integer, minimum: -10, maximum: 10}
    speechBoost: {type: boolean}
    nightMode: {type: boolean, description: Softens loud passages}
    led: {type: boolean, description: The status light}
requests:
- query: "kitchen down by 15"
  code: |-
    var_1 = zoneState(zone="kitchen")
    var_2 = setVolume(zone="kitchen", volume=var_1.volume - 15)
- query: "some Mozart-y sort of radio in the study, whichever is most listened to"
  code: |-
    var_1 = stationSearch(genre="classical")
    var_2 = playUri(zone="study", uri=var_1[0].uri)
- query: "The people in flat 2 have been knocking again. In the lounge set the bass to minus six and tame the loud explosions, but make the voices clearer since I can't follow the dialogue. And kill that little light, it reflects in the telly."
  code: var_1 = tone(zone="lounge", bass=-6, speechBoost=True, nightMode=True, led=False)
- query: "phone's ringing, silence wherever there's sound"
  code: |-
    var_1 = zones(playing=True)
    for loop_var in var_1:
        temp_1 = halt(zone=loop_var.zone)
- query: "show me the lyrics"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "patio and hall should follow the kitchen"
  code: var_1 = link(leader="kitchen", members=["patio", "hall"])
- query: "bedroom off in twenty minutes"
  code: var_1 = halt(zone="bedroom", afterSeconds=1200)
- query: "put Rádio Nacional on"
  code: |-
    var_1 = stationSearch(name="Rádio Nacional")
    var_2 = ask_user(question="What is the zone?")
    var_3 = playUri(zone=var_2, uri=var_1[0].uri)
- query: "den 30, attic 55, nursery muted"
  code: |-
    var_1 = setVolume(zone="den", volume=30)
    var_2 = setVolume(zone="attic", volume=55)
    var_3 = setVolume(zone="nursery", volume=0)
- messages:
  - {role: user, content: "stop the garage and crank the gym to 120"}
  - role: assistant
    content: |-
      var_1 = halt(zone="garage")
      var_2 = setVolume(zone="gym", volume=120)
  query: |-
    Result of halt: null
    Error in setVolume: volume above the maximum of 100
  code: var_1 = setVolume(zone="gym", volume=100)
- query: "stick https://ice.example.net:8443/lofi_128.aac on in the bathroom"
  code: var_1 = playUri(zone="bathroom", uri="https://ice.example.net:8443/lofi_128.aac")
- query: "I'm going upstairs. Start the same stream in the bedroom that the lounge has, then stop the lounge."
  code: |-
    var_1 = zoneState(zone="lounge")
    var_2 = playUri(zone="bedroom", uri=var_1.uri)
    var_3 = halt(zone="lounge")
- query: "record tonight's match commentary so I can hear it tomorrow"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "It's gone 11 and the teenagers have every speaker in the house going. I don't want to be the ogre who switches it all off, so just bring any zone that's above 25 down to 25."
  code: |-
    var_1 = zones()
    for loop_var in var_1:
        if loop_var.volume > 25:
            temp_1 = setVolume(zone=loop_var.zone, volume=25)
- query: "stations with football and cricket talk from Australia?"
  code: var_1 = stationSearch(genre="sport", country="AU")
- query: "what's that on in the workshop"
  code: var_1 = zoneState(zone="workshop")
- messages:
  - {role: user, content: "French jazz stations"}
  - {role: assistant, content: 'var_1 = stationSearch(genre="jazz", country="FR")'}
  context: 'Result of stationSearch: [{"uri": "radio:4471", "name": "Swing Paris"}, {"uri": "radio:9038", "name": "Manouche FM"}]'
  query: "Manouche, dining room"
  code: var_1 = playUri(zone="dining room", uri="radio:9038")
- query: "make the hall as loud as the den"
  code: |-
    var_1 = zoneState(zone="den")
    var_2 = setVolume(zone="hall", volume=var_1.volume)
- query: "radio:220 in the shed, unless something's already on there"
  code: |-
    var_1 = zoneState(zone="shed")
    if not var_1.playing:
        temp_1 = playUri(zone="shed", uri="radio:220")
- query: "set the study's volume"
  code: |-
    var_1 = ask_user(question="What is the volume?")
    var_2 = setVolume(zone="study", volume=var_1)
- query: "treble +3 for both office and porch"
  code: |-
    var_1 = tone(zone="office", treble=3)
    var_2 = tone(zone="porch", treble=3)
- query: "update the firmware on the kitchen speaker"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "headlines from Kenya, and separately from Ireland, what stations are there"
  code: |-
    var_1 = stationSearch(genre="news", country="KE")
    var_2 = stationSearch(genre="news", country="IE")
- messages:
  - {role: user, content: "night mode on in the den"}
  - {role: assistant, content: 'var_1 = tone(zone="den", nightMode=True)'}
  query: "hmm no, sounds flat, put it back"
  code: var_1 = tone(zone="den", nightMode=False)
