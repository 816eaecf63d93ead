tools:
- name: song_search
  description: Tabs in the catalogue, best rated first.
  read_only: true
  parameters:
    title: {type: string}
    artist: {type: string}
    level: {enum: [beginner, intermediate, advanced]}
    barre: {type: boolean, description: Uses barre chords}
    max_chords: {type: integer}
  returns: {type: array, items: {properties: {tab: string, title: string, bpm: integer, tuning: string}}}
- name: tab_info
  read_only: true
  parameters:
    tab: {type: string, required: true, description: ID like tb551}
  returns: {properties: {bpm: integer, tuning: string, chords: "list[string]"}}
- name: tab_play
  description: Play along with a tab.
  parameters:
    tab: {type: string, required: true}
    speed: {type: number, description: Fraction of the original tempo}
    loop: {type: object, description: from_bar and to_bar, properties: {from_bar: {type: integer}, to_bar: {type: integer}}}
    count_in: {type: boolean}
    mute: {type: array, items: {enum: [guitar, bass, drums, vocals]}}
- name: click
  description: Start the metronome.
  parameters:
    bpm: {type: integer, required: true}
    beats: {type: integer, default: 4, description: Per bar}
- name: tuner
  parameters:
    tuning: {type: string, default: EADGBE, description: Six capital letters from low to high}
- name: fingering
  description: Show how to hold a chord.
  read_only: true
  parameters:
    chord: {type: string, required: true, description: "Short symbol, e.g. Am, F#, G7"}
    lefty: {type: boolean}
- name: songbook_add
  parameters:
    tab: {type: string, required: true}
    shelf: {enum: [someday, learning, mastered]}
- name: diary_add
  description: Record time spent practising.
  parameters:
    minutes: {type: integer, required: true}
    focus: {enum: [songs, scales, rhythm, ear]}
requests:
- query: "where do my fingers go for F sharp minor"
  code: |-
    var_1 = fingering(chord="F#m")
- query: "I keep falling over the solo in tb902, I must have tried it 30 times. Go round and round bars 17 to 24 at sixty percent, with the guitar and the singer taken out, and start straight away without counting me in."
  code: |-
    var_1 = tab_play(tab="tb902", speed=0.6, loop={"from_bar": 17, "to_bar": 24}, count_in=False, mute=["guitar", "vocals"])
- query: "get me in tune for Copper Moon"
  code: |-
    var_1 = song_search(title="Copper Moon")
    var_2 = tuner(tuning=var_1[0].tuning)
- query: "listen to me play and tell me what I'm doing wrong"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "show every shape I need for tb17, I'm left-handed"
  code: |-
    var_1 = tab_info(tab="tb17")
    for loop_var in var_1.chords:
        temp_1 = fingering(chord=loop_var, lefty=True)
- query: "waltz time, 92"
  code: var_1 = click(bpm=92, beats=3)
- query: "half an hour running up and down the pentatonic, then 15 min naming intervals by sound"
  code: |-
    var_1 = diary_add(minutes=30, focus="scales")
    var_2 = diary_add(minutes=15, focus="ear")
- query: "give me a beat"
  code: |-
    var_1 = ask_user(question="What is the tempo in bpm?")
    var_2 = click(bpm=var_1)
- query: "metronome 20 slower than tb340 goes"
  code: |-
    var_1 = tab_info(tab="tb340")
    var_2 = click(bpm=var_1.bpm - 20)
- messages:
  - {role: user, content: "log 25 minutes and show me B flat seventh"}
  - role: assistant
    content: |-
      var_1 = diary_add(minutes=25)
      var_2 = fingering(chord="B flat seventh")
  query: |-
    Result of diary_add: null
    Error in fingering: use a chord symbol
  code: var_1 = fingering(chord="Bb7")
- query: "I only started 3 weeks ago and my hands are too weak for barres. Anything by Violeta Parra with four chords at most, for a complete novice?"
  code: var_1 = song_search(artist="Violeta Parra", level="beginner", barre=False, max_chords=4)
- query: "which strings should I buy for a classical"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "tb5 I've got down cold, tb61 is one for the distant future"
  code: |-
    var_1 = songbook_add(tab="tb5", shelf="mastered")
    var_2 = songbook_add(tab="tb61", shelf="someday")
- query: "jam along to Dust Road Lullaby at half speed"
  code: |-
    var_1 = song_search(title="Dust Road Lullaby")
    var_2 = tab_play(tab=var_1[0].tab, speed=0.5)
- query: "sounds sour, help me get the pegs right"
  code: var_1 = tuner()
- messages:
  - {role: user, content: "songs by Ali Farka Touré"}
  - {role: assistant, content: 'var_1 = song_search(artist="Ali Farka Touré")'}
  context: 'Result of song_search: [{"tab": "tb710", "title": "River Song", "bpm": 132, "tuning": "GADGBE"}, {"tab": "tb733", "title": "Evening", "bpm": 76, "tuning": "EADGBE"}]'
  query: "I'm going to start working on the slow one, shelve it"
  code: var_1 = songbook_add(tab="tb733", shelf="learning")
- query: "Anything over 140 is still beyond me and only makes me cross. Look at tb288: if it's faster than that, play it at three quarters, and otherwise play it as it is."
  code: |-
    var_1 = tab_info(tab="tb288")
    if var_1.bpm > 140:
        temp_1 = tab_play(tab="tb288", speed=0.75)
    else:
        temp_2 = tab_play(tab="tb288")
- query: "practised strumming patterns today, log it"
  code: |-
    var_1 = ask_user(question="What is the number of minutes?")
    var_2 = diary_add(minutes=var_1, focus="rhythm")
- query: "top 5 for experts into my songbook"
  code: |-
    var_1 = song_search(level="advanced")
    for loop_var in var_1[0:5]:
        temp_1 = songbook_add(tab=loop_var.tab)
- query: "turn tb44 into piano sheet music"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "d a d g a d pls"
  code: var_1 = tuner(tuning="DADGAD")
- query: "E minor, C and D seventh, diagrams"
  code: |-
    var_1 = fingering(chord="Em")
    var_2 = fingering(chord="C")
    var_3 = fingering(chord="D7")
- query: "what chords are in Paper Kites Falling"
  code: |-
    var_1 = song_search(title="Paper Kites Falling")
    var_2 = tab_info(tab=var_1[0].tab)
- messages:
  - {role: user, content: "click at 80, five to the bar"}
  - {role: assistant, content: 'var_1 = click(bpm=80, beats=5)'}
  query: "up 8"
  code: var_1 = click(bpm=88, beats=5)
