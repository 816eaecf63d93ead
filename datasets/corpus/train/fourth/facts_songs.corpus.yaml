tools:
- name: SongInfo
  description: "Look up the credits and release data of a song."
  parameters:
    title: {type: string, required: true, description: "The song title."}
    artist: {type: string, description: "The performer."}
    with_lyrics: {type: boolean, description: "Whether to return the lyrics too. Default is false."}
requests:
- query: "Who wrote \"Wichita Lineman\"?"
  code: |-
    var_1 = SongInfo(title="Wichita Lineman")
- query: "When did Fleetwood Mac put out Landslide?"
  code: |-
    var_1 = SongInfo(title="Landslide", artist="Fleetwood Mac")
- query: "What are the words to Fast Car by Tracy Chapman?"
  code: |-
    var_1 = SongInfo(title="Fast Car", artist="Tracy Chapman", with_lyrics=True)
- query: "Which album is Radiohead's No Surprises on?"
  code: |-
    var_1 = SongInfo(title="No Surprises", artist="Radiohead")
- query: "Turn the volume down in the kitchen."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I've had Blue Bayou stuck in my head all day. Who sings it?"
  code: |-
    var_1 = SongInfo(title="Blue Bayou")
- query: "Look up the song info for Jolene, lyrics included."
  code: |-
    var_1 = SongInfo(title="Jolene", with_lyrics=True)
- query: "Who produced Hurt by Johnny Cash, and who produced the Nine Inch Nails original?"
  code: |-
    var_1 = SongInfo(title="Hurt", artist="Johnny Cash")
    var_2 = SongInfo(title="Hurt", artist="Nine Inch Nails")
- query: "Get the credits for Prince's Kiss, Purple Rain and Raspberry Beret."
  code: |-
    var_1 = SongInfo(title="Kiss", artist="Prince")
    var_2 = SongInfo(title="Purple Rain", artist="Prince")
    var_3 = SongInfo(title="Raspberry Beret", artist="Prince")
- query: "Our choir is picking new material. We need the details and lyrics of Lean on Me by Bill Withers. We need the same for Africa by Toto. For Moon River, I only want to know who composed it."
  code: |-
    var_1 = SongInfo(title="Lean on Me", artist="Bill Withers", with_lyrics=True)
    var_2 = SongInfo(title="Africa", artist="Toto", with_lyrics=True)
    var_3 = SongInfo(title="Moon River")
- query: "Which came out first, Superstition or Rocket Man?"
  code: |-
    var_1 = SongInfo(title="Superstition")
    var_2 = SongInfo(title="Rocket Man")
- query: "When does the next bus leave for downtown Tacoma?"
  code: "#Unanswerable_Invalid_Query_Error"
