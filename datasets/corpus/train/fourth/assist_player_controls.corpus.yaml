tools:
- name: play
  description: "Play music."
  parameters:
    artist: {type: string}
    genre: {type: string}
- name: pause
  description: "Pause the music."
  parameters: {}
- name: nextTrack
  description: "Skip forward."
  parameters:
    count: {type: integer}
- name: previousTrack
  description: "Go back a track."
  parameters: {}
- name: setVolume
  description: "Set volume."
  parameters:
    percent: {type: integer, required: true}
    room: {type: string}
- name: setShuffle
  description: "Set shuffle."
  parameters:
    on: {type: boolean, required: true}
- name: setRepeat
  description: "Set repeat."
  parameters:
    mode: {type: string, enum: ["off", "one", "all"], required: true}
- name: likeCurrent
  description: "Like this song."
  parameters: {}
- name: currentSong
  description: "Name this song."
  parameters: {}
- name: lyrics
  description: "Show lyrics."
  parameters:
    song: {type: string}
- name: enqueue
  description: "Queue a song."
  parameters:
    song: {type: string, required: true}
    playNext: {type: boolean}
- name: clearQueue
  description: "Empty the queue."
  parameters: {}
- name: castTo
  description: "Move playback."
  parameters:
    device: {type: string, required: true}
- name: equalizer
  description: "Adjust the sound."
  parameters:
    bass: {type: integer}
    treble: {type: integer}
- name: downloadAlbum
  description: "Download an album."
  parameters:
    album: {type: string, required: true}
    quality: {type: string, enum: ["normal", "high", "lossless"]}
- name: history
  description: "List recent songs."
  parameters:
    limit: {type: integer}
requests:
- query: "What song is this?"
  code: |-
    var_1 = currentSong()
- query: "Play something by Erykah Badu."
  code: |-
    var_1 = play(artist="Erykah Badu")
- query: "Make Wonderwall the next song in the queue."
  code: |-
    var_1 = enqueue(song="Wonderwall", playNext=True)
- query: "I have a long flight coming up. Download Blue Train in lossless."
  code: |-
    var_1 = downloadAlbum(album="Blue Train", quality="lossless")
- query: "What are the words to Fast Car?"
  code: |-
    var_1 = lyrics(song="Fast Car")
- query: "Drop the bass to -3."
  code: |-
    var_1 = equalizer(bass=-3)
- query: "Keep looping this one track."
  code: |-
    var_1 = setRepeat(mode="one")
- query: "Play reggae, turn shuffle on, cast to Deck Speaker and set the volume to 55."
  code: |-
    var_1 = play(genre="reggae")
    var_2 = setShuffle(on=True)
    var_3 = castTo(device="Deck Speaker")
    var_4 = setVolume(percent=55)
- query: "Like this one and then skip two tracks."
  code: |-
    var_1 = likeCurrent()
    var_2 = nextTrack(count=2)
- query: "Clear the queue, then add Hey Ya and Valerie."
  code: |-
    var_1 = clearQueue()
    var_2 = enqueue(song="Hey Ya")
    var_3 = enqueue(song="Valerie")
- query: "Pause it and show me the last 12 songs I heard."
  code: |-
    var_1 = pause()
    var_2 = history(limit=12)
- query: "Identify the plant in this photo."
  code: "#Unanswerable_Invalid_Query_Error"
