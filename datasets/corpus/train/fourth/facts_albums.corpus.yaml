tools:
- name: getDiscography
  description: "List an artist's releases."
  parameters:
    artist: {type: string, required: true, description: "The artist or band."}
    releaseType: {type: string, enum: ["studio", "live", "compilation"], description: "The kind of release."}
- name: getTracklist
  description: "List the songs on an album."
  parameters:
    album: {type: string, required: true, description: "The album's title."}
    artist: {type: string, description: "The artist or band."}
- name: getBandMembers
  description: "List the members of a band."
  parameters:
    band: {type: string, required: true, description: "The band's name."}
    year: {type: integer, description: "Show the lineup in this year."}
- name: findSimilarArtists
  description: "Recommend artists with a similar sound."
  parameters:
    artist: {type: string, required: true, description: "The artist or band."}
    count: {type: integer, description: "Default is 5."}
requests:
- query: "What was Björk's debut?"
  code: |-
    var_1 = getDiscography(artist="Björk")
- query: "Which song opens Kind of Blue?"
  code: |-
    var_1 = getTracklist(album="Kind of Blue")
- query: "Who played drums for Genesis in 1973?"
  code: |-
    var_1 = getBandMembers(band="Genesis", year=1973)
- query: "I love Khruangbin. Who else should I be listening to?"
  code: |-
    var_1 = findSimilarArtists(artist="Khruangbin")
- query: "Did Nirvana put out any live records?"
  code: |-
    var_1 = getDiscography(artist="Nirvana", releaseType="live")
- query: "Is River on Joni Mitchell's Blue?"
  code: |-
    var_1 = getTracklist(album="Blue", artist="Joni Mitchell")
- query: "Who is the lead singer of Paramore?"
  code: |-
    var_1 = getBandMembers(band="Paramore")
- query: "Show the lineup of Deep Purple in 1969, 1972 and 1975."
  code: |-
    var_1 = getBandMembers(band="Deep Purple", year=1969)
    var_2 = getBandMembers(band="Deep Purple", year=1972)
    var_3 = getBandMembers(band="Deep Purple", year=1975)
- query: "List the studio albums and the compilations of Queen and ABBA."
  code: |-
    var_1 = getDiscography(artist="Queen", releaseType="studio")
    var_2 = getDiscography(artist="Queen", releaseType="compilation")
    var_3 = getDiscography(artist="ABBA", releaseType="studio")
    var_4 = getDiscography(artist="ABBA", releaseType="compilation")
- query: "A friend just got me into Portishead. Who is in the group? What's on their album Dummy? I'd also love eight other acts like them."
  code: |-
    var_1 = getBandMembers(band="Portishead")
    var_2 = getTracklist(album="Dummy", artist="Portishead")
    var_3 = findSimilarArtists(artist="Portishead", count=8)
- query: "Name three artists like Sade and six like Tom Waits."
  code: |-
    var_1 = findSimilarArtists(artist="Sade", count=3)
    var_2 = findSimilarArtists(artist="Tom Waits", count=6)
- query: "Get me two tickets to see Paramore."
  code: "#Unanswerable_Invalid_Query_Error"
