tools:
- name: searchTracks
  description: "Searches the catalog, most popular first."
  parameters:
    title: {type: string, description: "Song title."}
    artist: {type: string, description: "Artist name."}
    genre: {type: string, description: "Genre."}
    year: {type: integer, description: "Release year."}
  returns: {type: array, items: {properties: {trackId: string, albumId: string, artistId: string, seconds: integer}}}
- name: findPlaylist
  description: "Finds one of the user's playlists by name."
  parameters:
    name: {type: string, required: true, description: "Playlist name."}
  returns: {properties: {playlistId: string, trackCount: integer}}
- name: createPlaylist
  description: "Creates an empty playlist."
  parameters:
    name: {type: string, required: true, description: "Playlist name."}
    isPublic: {type: boolean, description: "Whether others can see it."}
  returns: {properties: {playlistId: string, url: string}}
- name: addToPlaylist
  description: "Adds a track to a playlist."
  parameters:
    playlistId: {type: string, required: true, description: "Playlist ID."}
    trackId: {type: string, required: true, description: "Track ID."}
  returns: {properties: {position: integer}}
- name: playTrack
  description: "Starts playing a track."
  parameters:
    trackId: {type: string, required: true, description: "Track ID."}
    device: {type: string, description: "Speaker name."}
  returns: {properties: {state: string}}
- name: followArtist
  description: "Follows an artist."
  parameters:
    artistId: {type: string, required: true, description: "Artist ID."}
  returns: {properties: {followers: integer}}
requests:
- query: "Play track 7hQx2LmV9 on the Kitchen speaker."
  code: |-
    var_1 = playTrack(trackId="7hQx2LmV9", device="Kitchen")
- query: "Which songs do you have by Nina Simone?"
  code: |-
    var_1 = searchTracks(artist="Nina Simone")
- query: "put t_40aa1 in pl_993"
  code: |-
    var_1 = addToPlaylist(playlistId="pl_993", trackId="t_40aa1")
- query: "I'd like to hear Harvest Moon by Neil Young."
  code: |-
    var_1 = searchTracks(title="Harvest Moon", artist="Neil Young")
    var_2 = playTrack(trackId=var_1[0].trackId)
- query: "Add the song Jolene to my Road Trip playlist."
  code: |-
    var_1 = searchTracks(title="Jolene")
    var_2 = findPlaylist(name="Road Trip")
    var_3 = addToPlaylist(playlistId=var_2.playlistId, trackId=var_1[0].trackId)
- query: "Make a private playlist named Night Shift and add track t_88c0e to it."
  code: |-
    var_1 = createPlaylist(name="Night Shift", isPublic=False)
    var_2 = addToPlaylist(playlistId=var_1.playlistId, trackId="t_88c0e")
- query: "My niece Addie, who is 14, keeps humming a song called Paper Lanterns and I feel ancient. Play it for me and follow whoever sings it."
  code: |-
    var_1 = searchTracks(title="Paper Lanterns")
    var_2 = playTrack(trackId=var_1[0].trackId)
    var_3 = followArtist(artistId=var_1[0].artistId)
- query: "From 1959, take the top five jazz tracks and add them to playlist pl_204."
  code: |-
    var_1 = searchTracks(genre="jazz", year=1959)
    for loop_var in var_1[:5]:
        temp_1 = addToPlaylist(playlistId="pl_204", trackId=loop_var.trackId)
- query: "Follow the artist of every bluegrass song that came out in 2024."
  code: |-
    var_1 = searchTracks(genre="bluegrass", year=2024)
    for loop_var in var_1:
        temp_1 = followArtist(artistId=loop_var.artistId)
- query: "If my Workout playlist has fewer than 30 songs, add t_51fd7 to it."
  code: |-
    var_1 = findPlaylist(name="Workout")
    if var_1.trackCount < 30:
        temp_1 = addToPlaylist(playlistId=var_1.playlistId, trackId="t_51fd7")
- query: "Follow artist ar_6120 and create a playlist called Sunday Cooking."
  code: |-
    var_1 = followArtist(artistId="ar_6120")
    var_2 = createPlaylist(name="Sunday Cooking")
- query: "Can you show me the lyrics of Blue Bayou?"
  code: "#Unanswerable_Invalid_Query_Error"
