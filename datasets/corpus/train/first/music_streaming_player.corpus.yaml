tools:
- name: search_tracks
  description: Songs from the catalogue, best match first.
  read_only: true
  parameters:
    title: {type: string}
    artist: {type: string}
    genre: {enum: [pop, rock, jazz, hiphop, classical, electronic, folk]}
    years: {type: object, properties: {from: integer, to: integer}, description: "Release years, as from and to, both included"}
    limit: {type: integer, default: 20}
  returns: {type: array, items: {type: string}, description: Track IDs}
- name: now_playing
  read_only: true
  returns: {properties: {track_id: string, artist: string, explicit: boolean, position_ms: integer}}
- name: play
  description: Start these tracks at once.
  parameters:
    track_ids: {type: array, items: {type: string}, required: true}
    speaker: {type: string}
    shuffle: {type: boolean}
- name: enqueue
  description: Put one track at the end of the queue.
  parameters:
    track_id: {type: string, required: true}
- name: transport
  parameters:
    action: {enum: [pause, resume, next, previous], required: true}
- name: seek
  description: Jump to a position in the current song.
  parameters:
    position_ms: {type: integer, required: true, description: Milliseconds from the start}
- name: set_volume
  parameters:
    level: {type: integer, required: true, minimum: 0, maximum: 100}
    speaker: {type: string}
- name: playlist_create
  parameters:
    name: {type: string, required: true}
    visibility: {enum: [private, public, collaborative], default: private}
  returns: {type: string, description: Playlist ID}
- name: playlist_add
  parameters:
    playlist_id: {type: string, required: true, description: Like pl_91}
    track_ids: {type: array, items: {type: string}, required: true}
requests:
- query: "hang on someone's at the door, stop the music a sec"
  code: var_1 = transport(action="pause")
- query: "put on some 70s folk, mixed up, on the Kitchen speaker"
  code: |-
    var_1 = search_tracks(genre="folk", years={"from": 1970, "to": 1979})
    var_2 = play(track_ids=var_1, speaker="Kitchen", shuffle=True)
- query: "what are the lyrics to this"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "go to 2:30"
  code: var_1 = seek(position_ms=150000)
- query: "love this one, stick it in pl_204"
  code: |-
    var_1 = now_playing()
    var_2 = playlist_add(playlist_id="pl_204", track_ids=[var_1.track_id])
- query: "I've just picked up my niece and her 2 friends from school and they're in the back of the car listening to every word. If the song that's on has swearing in it, move on to the next one."
  code: |-
    var_1 = now_playing()
    if var_1.explicit:
        temp_1 = transport(action="next")
- query: "Patio at 70, mute the Bedroom"
  code: |-
    var_1 = set_volume(level=70, speaker="Patio")
    var_2 = set_volume(level=0, speaker="Bedroom")
- query: "new playlist Road Trip that my friends can add to as well"
  code: var_1 = playlist_create(name="Road Trip", visibility="collaborative")
- query: "skip three songs"
  code: |-
    for loop_var in range(3):
        temp_1 = transport(action="next")
- messages:
  - {role: user, content: "find me stuff by Nina Simone"}
  - {role: assistant, content: 'var_1 = search_tracks(artist="Nina Simone")'}
  query: "only from 1964 to 66"
  code: |-
    var_1 = search_tracks(artist="Nina Simone", years={"from": 1964, "to": 1966})
- query: "My dad turns 70 next month and he has always adored Fela Kuti, so I'd like 15 of his songs in a playlist for the party. It doesn't exist yet; call it Baba at Seventy and let anyone see it."
  code: |-
    var_1 = search_tracks(artist="Fela Kuti", limit=15)
    var_2 = playlist_create(name="Baba at Seventy", visibility="public")
    var_3 = playlist_add(playlist_id=var_2, track_ids=var_1)
- query: "che canzone è questa?"
  code: var_1 = now_playing()
- query: "take t_5512 out of pl_17"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "queue t_88 then t_301"
  code: |-
    var_1 = enqueue(track_id="t_88")
    var_2 = enqueue(track_id="t_301")
- query: "back ten seconds"
  code: |-
    var_1 = now_playing()
    var_2 = seek(position_ms=var_1.position_ms - 10000)
- query: "add t_9, t_14 and t_77 to pl_3"
  code: var_1 = playlist_add(playlist_id="pl_3", track_ids=["t_9", "t_14", "t_77"])
- query: "start me an empty playlist"
  code: |-
    var_1 = ask_user(question="What is the playlist name?")
    var_2 = playlist_create(name=var_1)
- query: "No idea who this is but it's exactly what I needed while I do my tax return. Don't interrupt anything, just line up 5 songs by the same artist at the end of the queue so it keeps going."
  code: |-
    var_1 = now_playing()
    var_2 = search_tracks(artist=var_1.artist, limit=5)
    for loop_var in var_2:
        temp_1 = enqueue(track_id=loop_var)
- query: "any jazz that came out last year?"
  context: "Today is Saturday 2026-03-14."
  code: |-
    var_1 = search_tracks(genre="jazz", years={"from": 2025, "to": 2025})
- query: "go back to the song before and crank it all the way up"
  code: |-
    var_1 = transport(action="previous")
    var_2 = set_volume(level=100)
- query: "I have been listening to Mitski pretty much nonstop since the spring and I've never seen her live. Is she touring anywhere near Glasgow this year, and if so are there any tickets left under 60 quid?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "after everything else i wanna hear Jolene by dolly parton"
  code: |-
    var_1 = search_tracks(title="Jolene", artist="dolly parton")
    var_2 = enqueue(track_id=var_1[0])
- messages:
  - {role: user, content: "make a playlist Gym and put what's playing in it"}
  - {role: assistant, content: "var_1 = playlist_create(name=\"Gym\")\nvar_2 = now_playing()\nvar_3 = playlist_add(playlist_id=var_1, track_ids=[var_2.id])"}
  query: |-
    Result of playlist_create: "pl_660"
    Result of now_playing: {"track_id": "t_4190", "artist": "Rosalía", "explicit": false, "position_ms": 41200}
    Error: the result has no field 'id'
  code: var_1 = playlist_add(playlist_id="pl_660", track_ids=["t_4190"])
- query: "t_1207 on Bathroom"
  code: var_1 = play(track_ids=["t_1207"], speaker="Bathroom")
