tools:
- name: play_song
  description: "Play a song."
  parameters:
    title: {type: string, required: true}
    artist: {type: string}
    device: {type: string}
    repeat: {type: boolean}
- name: play_playlist
  description: "Play a playlist."
  parameters:
    name: {type: string, required: true}
    shuffle: {type: boolean}
    device: {type: string}
- name: add_to_playlist
  description: "Add a song to a playlist."
  parameters:
    title: {type: string, required: true}
    playlist: {type: string, required: true}
    artist: {type: string}
requests:
- query: "Play Jolene by Dolly Parton."
  code: |-
    var_1 = play_song(title="Jolene", artist="Dolly Parton")
- query: "I'd like to hear Clair de Lune."
  code: |-
    var_1 = play_song(title="Clair de Lune")
- query: "Shuffle my Sunday Morning playlist on the Kitchen Speaker."
  code: |-
    var_1 = play_playlist(name="Sunday Morning", shuffle=True, device="Kitchen Speaker")
- query: "My toddler will only nap to one song. Put Baby Beluga on repeat."
  code: |-
    var_1 = play_song(title="Baby Beluga", repeat=True)
- query: "Save Mr. Brightside to Road Trip."
  code: |-
    var_1 = add_to_playlist(title="Mr. Brightside", playlist="Road Trip")
- query: "Could you start the Deep Focus playlist without shuffling it?"
  code: |-
    var_1 = play_playlist(name="Deep Focus", shuffle=False)
- query: "Put on Johnny Cash's version of Hurt on my iPad."
  code: |-
    var_1 = play_song(title="Hurt", artist="Johnny Cash", device="iPad")
- query: "Add Dreams, Landslide and Rhiannon to my Seventies playlist."
  code: |-
    var_1 = add_to_playlist(title="Dreams", playlist="Seventies")
    var_2 = add_to_playlist(title="Landslide", playlist="Seventies")
    var_3 = add_to_playlist(title="Rhiannon", playlist="Seventies")
- query: "Play Levitating by Dua Lipa and add it to Cardio."
  code: |-
    var_1 = play_song(title="Levitating", artist="Dua Lipa")
    var_2 = add_to_playlist(title="Levitating", playlist="Cardio", artist="Dua Lipa")
- query: "Start the Dinner Jazz playlist on Patio and the Lullabies playlist on Nursery."
  code: |-
    var_1 = play_playlist(name="Dinner Jazz", device="Patio")
    var_2 = play_playlist(name="Lullabies", device="Nursery")
- query: "Put September in both Party and Favorites, then play the Party playlist."
  code: |-
    var_1 = add_to_playlist(title="September", playlist="Party")
    var_2 = add_to_playlist(title="September", playlist="Favorites")
    var_3 = play_playlist(name="Party")
- query: "Upgrade my subscription to the family plan."
  code: "#Unanswerable_Invalid_Query_Error"
