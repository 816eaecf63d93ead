tools:
- name: kb_song_search
  description: Catalogue search, best match first.
  read_only: true
  parameters:
    title: {type: string}
    artist: {type: string}
    lang: {type: string, description: Two-letter language code}
    duet: {type: boolean}
    explicit: {type: boolean}
    decade: {type: integer, description: "Its first year, e.g. 1990"}
  returns: {type: array, items: {properties: {song_no: integer, title: string}}}
- name: kb_enqueue
  description: Add a song to a booth's playlist.
  parameters:
    booth: {type: string, required: true, description: One capital letter}
    song_no: {type: integer, required: true}
    semitones: {type: integer, description: "Key shift, negative for lower"}
    next: {type: boolean, description: Play it before the others}
- name: kb_skip
  description: Jump past the song that is playing.
  parameters:
    booth: {type: string, required: true}
- name: kb_wipe
  description: Empty the whole playlist.
  parameters:
    booth: {type: string, required: true}
- name: kb_state
  read_only: true
  description: A booth's sound level and remaining time.
  parameters:
    booth: {type: string, required: true}
  returns: {properties: {volume: integer, minutes_left: integer, booked_after: boolean}}
- name: kb_volume
  parameters:
    booth: {type: string, required: true}
    level: {type: integer, required: true, minimum: 0, maximum: 100}
- name: kb_extend
  description: Sell extra time.
  parameters:
    booth: {type: string, required: true}
    minutes: {type: integer, required: true}
- name: kb_party
  description: The letter of the booth booked under a host's name.
  read_only: true
  parameters:
    host: {type: string, required: true}
  returns: {type: string, description: The booth letter}
- name: kb_occupied
  description: Letters of all booths in use.
  read_only: true
  returns: {type: array, items: {type: string}}
- name: kb_banner
  description: Scroll words across a booth's screen.
  parameters:
    booth: {type: string, required: true}
    words: {type: string, required: true}
- name: kb_lights
  parameters:
    booth: {type: string, required: true}
    scene: {enum: [party, ballad, cleaning, "off"], required: true, description: Cleaning is full white light}
- name: kb_send_staff
  parameters:
    booth: {type: string, required: true}
    role: {enum: [waiter, technician, cleaner, security], required: true}
requests:
- query: "C want another hour and a half"
  code: var_1 = kb_extend(booth="C", minutes=90)
- query: "Dancing Queen for Shauna's party, straight after this one"
  code: |-
    var_1 = kb_song_search(title="Dancing Queen")
    var_2 = kb_party(host="Shauna")
    var_3 = kb_enqueue(booth=var_2, song_no=var_1[0].song_no, next=True)
- query: "A mum and her 9 year old in booth B are asking what we have that two people can sing together, in Korean, from the 2010s. Nothing with swearing, obviously. They've got 40 minutes left so just show me the list."
  code: var_1 = kb_song_search(lang="ko", duet=True, explicit=False, decade=2010)
- query: "mic's dead in A, fight starting in F, and someone's been sick in D"
  code: |-
    var_1 = kb_send_staff(booth="A", role="technician")
    var_2 = kb_send_staff(booth="F", role="security")
    var_3 = kb_send_staff(booth="D", role="cleaner")
- query: "can G get a recording of what they just sang"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "E is rattling the walls, down by 15"
  code: |-
    var_1 = kb_state(booth="E")
    var_2 = kb_volume(booth="E", level=var_1.volume - 15)
- query: "\"Last orders at the bar\" on every screen that has people in"
  code: |-
    var_1 = kb_occupied()
    for loop_var in var_1:
        temp_1 = kb_banner(booth=loop_var, words="Last orders at the bar")
- query: "Kenji's lot want to stay on"
  code: |-
    var_1 = kb_party(host="Kenji")
    var_2 = ask_user(question="What is the number of extra minutes?")
    var_3 = kb_extend(booth=var_1, minutes=var_2)
- messages:
  - {role: user, content: "H: party lights and volume 95"}
  - role: assistant
    content: |-
      var_1 = kb_lights(booth="H", scene="party")
      var_2 = kb_volume(booth="H", level=95)
  query: |-
    Result of kb_lights: null
    Error in kb_volume: the licence limits the level to 80 after 11pm
  code: var_1 = kb_volume(booth="H", level=80)
- query: "40871 in D, two semitones lower, he can't reach the chorus"
  code: var_1 = kb_enqueue(booth="D", song_no=40871, semitones=-2)
- query: "Give J another half hour as long as nobody's got it after them"
  code: |-
    var_1 = kb_state(booth="J")
    if not var_1.booked_after:
        temp_1 = kb_extend(booth="J", minutes=30)
- query: "nobody in B knows this one"
  code: var_1 = kb_skip(booth="B")
- query: "I wiped A's playlist by mistake, get it back"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "how long have Oluwaseun's group got"
  code: |-
    var_1 = kb_party(host="Oluwaseun")
    var_2 = kb_state(booth=var_1)
- query: "K have gone. Clear their songs and put the big lights on."
  code: |-
    var_1 = kb_wipe(booth="K")
    var_2 = kb_lights(booth="K", scene="cleaning")
- messages:
  - {role: user, content: "what have we got by Selena"}
  - {role: assistant, content: var_1 = kb_song_search(artist="Selena")}
  context: 'Result of kb_song_search: [{"song_no": 2210, "title": "Como la Flor"}, {"song_no": 2274, "title": "Dreaming of You"}]'
  query: "the one with the English title, booth F"
  code: var_1 = kb_enqueue(booth="F", song_no=2274)
- query: "load G up with the top four by Queen"
  code: |-
    var_1 = kb_song_search(artist="Queen")
    for loop_var in var_1[0:4]:
        temp_1 = kb_enqueue(booth="G", song_no=loop_var.song_no)
- query: "E to 55"
  code: var_1 = kb_volume(booth="E", level=55)
- query: "they want \"Happy 30th Róisín\" on their screen"
  code: |-
    var_1 = ask_user(question="What is the booth letter?")
    var_2 = kb_banner(booth=var_1, words="Happy 30th Róisín")
- query: "Valentina's party are thirsty and want to order"
  code: |-
    var_1 = kb_party(host="Valentina")
    var_2 = kb_send_staff(booth=var_1, role="waiter")
- query: "split C's bill five ways"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "cake's going into A, kill the lights"
  code: var_1 = kb_lights(booth="A", scene="off")
- messages:
  - {role: user, content: "20 more minutes for D"}
  - {role: assistant, content: 'var_1 = kb_extend(booth="D", minutes=20)'}
  query: "which rooms have people in at the moment"
  code: var_1 = kb_occupied()
- query: "latecomer at the desk looking for Tariq's birthday"
  code: var_1 = kb_party(host="Tariq")
