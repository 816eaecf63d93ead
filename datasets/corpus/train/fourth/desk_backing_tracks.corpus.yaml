tools:
- name: searchTracks
  description: "Search the catalog of backing tracks."
  parameters:
    title: {type: string}
    artist: {type: string, description: "Artist name"}
    genre: {enum: [pop, jazz, country, gospel]}
    instrumental: {type: boolean, description: "True for no singing"}
  returns: {type: array, items: {properties: {id: string, price: number}}}
- name: findArtist
  description: "Get an artist's biography."
  parameters:
    name: {type: string, required: true}
- name: findCustomer
  description: "Look up a customer ID."
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: "Customer ID, e.g. C-19"}
- name: sellTrack
  description: "Sell a download."
  parameters:
    trackId: {type: string, required: true}
    customerId: {type: string, required: true}
    format: {enum: [mp3, wav]}
    semitones: {type: integer, description: "Key change, negative is lower"}
- name: makePreview
  description: "Cut a sample clip."
  parameters:
    trackId: {type: string, required: true}
    seconds: {type: integer}
- name: addToSetlist
  description: "Add a track to a setlist."
  parameters:
    setlist: {type: string, required: true, description: "Setlist name"}
    trackId: {type: string, required: true}
- name: hideTrack
  description: "Take a track off the storefront for now."
  parameters:
    trackId: {type: string, required: true}
- name: eraseTrack
  description: "Permanently delete a track and its masters."
  parameters:
    trackId: {type: string, required: true}
requests:
- query: "jazz, no vocals"
  code: |-
    var_1 = searchTracks(genre="jazz", instrumental=True)
- query: "Show me our jazz tracks."
  code: |-
    var_1 = searchTracks(genre="jazz")
- query: "A lady named Dot rang, she's 74 and sings at 3 care homes a week, and she swears we used to carry things by Nina Calloway. What tracks do we have?"
  code: |-
    var_1 = searchTracks(artist="Nina Calloway")
- query: "Who is Nina Calloway, anyway?"
  code: |-
    var_1 = findArtist(name="Nina Calloway")
- query: "T-881 to C-40, down 2 semis, uncompressed"
  code: |-
    var_1 = sellTrack(trackId="T-881", customerId="C-40", format="wav", semitones=-2)
- query: "Sell T-881 to Rosa Quint."
  code: |-
    var_1 = findCustomer(name="Rosa Quint")
    var_2 = sellTrack(trackId="T-881", customerId=var_1)
- query: "Benny Ortiz has 2 gigs this weekend and his laptop died with all 300 songs on it, so he's starting again from nothing. He'd like to buy T-204 for now."
  code: |-
    var_1 = findCustomer(name="Benny Ortiz")
    var_2 = sellTrack(trackId="T-204", customerId=var_1)
- query: "all gospel w/o singing onto Easter Set"
  code: |-
    var_1 = searchTracks(genre="gospel", instrumental=True)
    for loop_var in var_1:
        temp_1 = addToSetlist(setlist="Easter Set", trackId=loop_var.id)
- query: "The publisher's lawyer, a Ms. Grant, sent a 6-page letter about the license. It should be sorted out in a month or so, but until then take all our country tracks by Wade Tiller off the store."
  code: |-
    var_1 = searchTracks(artist="Wade Tiller", genre="country")
    for loop_var in var_1:
        temp_1 = hideTrack(trackId=loop_var.id)
- query: "T-17 is corrupt, wipe it masters and all"
  code: |-
    var_1 = eraseTrack(trackId="T-17")
- query: "Pull T-17 from the shop until we remix it."
  code: |-
    var_1 = hideTrack(trackId="T-17")
- query: "Make a minute-and-a-half sample of T-560 and add the track to Showcase."
  code: |-
    var_1 = makePreview(trackId="T-560", seconds=90)
    var_2 = addToSetlist(setlist="Showcase", trackId="T-560")
- query: "T-560 runs 4 minutes 10 and took Jules 3 days to get right, and I think it's the best thing we've done all year. Cut a sample of it, would you?"
  code: |-
    var_1 = makePreview(trackId="T-560")
- query: "C-7: T-31 as mp3, T-32 as wav"
  code: |-
    var_1 = sellTrack(trackId="T-31", customerId="C-7", format="mp3")
    var_2 = sellTrack(trackId="T-32", customerId="C-7", format="wav")
- query: "Add T-95 to a setlist for me."
  code: |-
    var_1 = ask_user(question="What is the setlist name?")
    var_2 = addToSetlist(setlist=var_1, trackId="T-95")
- query: "print the lyrics for T-95"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Gail from the choir says the hall seats 220 and their old speakers won't reach the back row. Could you reserve her a PA system for the 14th?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "Sell T-12 to C-88 up one semitone."}
  - role: assistant
    content: |-
      var_1 = sellTrack(trackId="T-12", customerId="C-88", semitones=1)
  query: "T-13 too, same key change"
  code: |-
    var_1 = sellTrack(trackId="T-13", customerId="C-88", semitones=1)
- messages:
  - {role: user, content: "Do we have Blue Porch?"}
  - role: assistant
    content: |-
      var_1 = searchTracks(title="Blue Porch")
  query: "cheaper one for Ivy Chen"
  context: "Result of searchTracks: [{\"id\": \"T-401\", \"price\": 6.5}, {\"id\": \"T-402\", \"price\": 3.0}]"
  code: |-
    var_1 = findCustomer(name="Ivy Chen")
    var_2 = sellTrack(trackId="T-402", customerId=var_1)
- query: "My nephew Sam is putting together a bargain page and wants about 40 things on it by the 9th. Go through the pop tracks and put any under 2 dollars on the Bargains setlist."
  code: |-
    var_1 = searchTracks(genre="pop")
    for loop_var in var_1:
        if loop_var.price < 2:
            temp_1 = addToSetlist(setlist="Bargains", trackId=loop_var.id)
- query: "Find Paper Moonlight and make a 20-second clip of the first match."
  code: |-
    var_1 = searchTracks(title="Paper Moonlight")
    var_2 = makePreview(trackId=var_1[0].id, seconds=20)
- query: "So I finally went through the 58 emails from the weekend. T-300 has a click in it and needs to be out of sight until Jules fixes it, and T-299 was a test upload that can go forever."
  code: |-
    var_1 = hideTrack(trackId="T-300")
    var_2 = eraseTrack(trackId="T-299")
- query: "country with the singing left in"
  code: |-
    var_1 = searchTracks(genre="country", instrumental=False)
- query: "There's a radio quiz on at 8 and Hal wants to sound clever. Get him the biography of The Lowfields, and list whatever tracks of theirs we sell as well."
  code: |-
    var_1 = findArtist(name="The Lowfields")
    var_2 = searchTracks(artist="The Lowfields")
