tools:
- name: studio.findArtist
  description: Finds an act by name.
  read_only: true
  parameters:
    q: {type: string, required: true, description: The name of the band or performer.}
  returns: {properties: {artistId: string, email: string, currentProjectId: string}}
- name: studio.isRoomFree
  description: Tells whether a room is unbooked for the whole of a day.
  read_only: true
  parameters:
    room: {enum: [A, B, booth], required: true, description: The room to check.}
    date: {type: string, format: date, required: true, description: The day to check.}
  returns: {type: boolean}
- name: studio.bookSession
  description: Books studio time for an act.
  parameters:
    artistId: {type: string, required: true, description: "The ID of the act, e.g. ar_12."}
    room: {enum: [A, B, booth], required: true, description: The room that they get.}
    date: {type: string, format: date, required: true, description: The day of the session.}
    hours: {type: integer, required: true, description: The length of the session in hours.}
    engineer: {type: string, description: The first name of the house engineer.}
  returns: {properties: {sessionId: string}}
- name: studio.reserveGear
  description: Holds house equipment for a session.
  parameters:
    sessionId: {type: string, required: true, description: The ID of the session.}
    gear: {type: array, required: true, items: {enum: [drum_kit, grand_piano, bass_amp, ribbon_mic, tape_machine]}, description: Everything that has to be held.}
- name: projects.listTracks
  description: Lists a project's songs in running order.
  read_only: true
  parameters:
    projectId: {type: string, required: true, description: "The ID of the project, e.g. pj_7."}
  returns: {type: array, items: {properties: {trackId: string, title: string, approved: boolean}}}
- name: projects.archive
  description: Moves a project to cold storage from which it can be restored.
  parameters:
    projectId: {type: string, required: true, description: The ID of the project.}
- name: projects.erase
  description: Destroys a project's audio for good.
  parameters:
    projectId: {type: string, required: true, description: The ID of the project.}
- name: tracks.bounce
  description: Renders a song to an audio file.
  parameters:
    trackId: {type: string, required: true, description: The ID of the song.}
    format: {enum: [wav, flac, mp3], required: true, description: The file type.}
    sampleRate: {type: integer, description: The sample rate in Hz.}
    instrumental: {type: boolean, description: Whether to mute the vocals.}
  returns: {type: string, description: The file's ID}
- name: files.share
  description: Emails a download link.
  parameters:
    fileId: {type: string, required: true, description: The ID of a rendered file.}
    email: {type: string, required: true, description: The address of the recipient.}
    expiresInDays: {type: integer, description: The number of days for which the link works.}
requests:
- query: "wav of tr_88 at 48 kHz, no vocals"
  code: var_1 = tracks.bounce(trackId="tr_88", format="wav", sampleRate=48000, instrumental=True)
- query: "Paper Lanterns want room A for 8 hours on 12 May 2026, with Dele engineering"
  code: |-
    var_1 = studio.findArtist(q="Paper Lanterns")
    var_2 = studio.bookSession(artistId=var_1.artistId, room="A", date="2026-05-12", hours=8, engineer="Dele")
- query: "The mastering house has a slot on Monday and I'd like to get the files ready tonight, even though the band are still arguing about 2 of the mixes. Render a wav of each song in pj_31 that's been approved."
  code: |-
    var_1 = projects.listTracks(projectId="pj_31")
    for loop_var in var_1:
        if loop_var.approved:
            temp_1 = tracks.bounce(trackId=loop_var.trackId, format="wav")
- query: "turn the snare down 2 dB on tr_14"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "make an mp3 of tr_203 and send it to nadia@example.com"
  code: |-
    var_1 = tracks.bounce(trackId="tr_203", format="mp3")
    var_2 = files.share(fileId=var_1, email="nadia@example.com")
- query: "is the booth open tomorrow"
  context: "Today is Wednesday 2025-07-30."
  code: var_1 = studio.isRoomFree(room="booth", date="2025-07-31")
- query: "Put ar_45 in room A for 6 hours on 2025-09-05 if it's free that day, otherwise in B."
  code: |-
    var_1 = studio.isRoomFree(room="A", date="2025-09-05")
    if var_1:
        temp_1 = studio.bookSession(artistId="ar_45", room="A", date="2025-09-05", hours=6)
    else:
        temp_2 = studio.bookSession(artistId="ar_45", room="B", date="2025-09-05", hours=6)
- query: "The main drive is at 94 percent and it's slowing everything down. We haven't touched pj_9 since the spring, but the label may well want a remix one day, so get it out of the way without losing anything."
  code: var_1 = projects.archive(projectId="pj_9")
- query: "what songs are on the current project of Mirela Dragan"
  code: |-
    var_1 = studio.findArtist(q="Mirela Dragan")
    var_2 = projects.listTracks(projectId=var_1.currentProjectId)
- query: "render tr_61 for me"
  code: |-
    var_1 = ask_user(question="What is the format?")
    var_2 = tracks.bounce(trackId="tr_61", format=var_1)
- query: "ar_8, room B, 4 hours on 2027-02-11, and hold the grand piano and the ribbon mic for it"
  code: |-
    var_1 = studio.bookSession(artistId="ar_8", room="B", date="2027-02-11", hours=4)
    var_2 = studio.reserveGear(sessionId=var_1.sessionId, gear=["grand_piano", "ribbon_mic"])
- query: "archive pj_22 and permanently wipe pj_23"
  code: |-
    var_1 = projects.archive(projectId="pj_22")
    var_2 = projects.erase(projectId="pj_23")
- query: "se_510 needs the drums and the bass amp"
  code: var_1 = studio.reserveGear(sessionId="se_510", gear=["drum_kit", "bass_amp"])
- query: "The manager of Glass Harbour has been on the phone twice today about their new single, and he wants it out by the 20th. Could you upload tr_340 to the streaming services and register an ISRC code for it?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Send file f_772 to the band Northern Static, link good for a week"
  code: |-
    var_1 = studio.findArtist(q="Northern Static")
    var_2 = files.share(fileId="f_772", email=var_1.email, expiresInDays=7)
- messages:
  - {role: user, content: "What's on pj_50?"}
  - {role: assistant, content: 'var_1 = projects.listTracks(projectId="pj_50")'}
  context: 'Result of projects.listTracks: [{"trackId": "tr_401", "title": "Low Tide", "approved": true}, {"trackId": "tr_402", "title": "Matchbox", "approved": false}, {"trackId": "tr_407", "title": "Vesper", "approved": true}]'
  query: "flac of Matchbox please"
  code: var_1 = tracks.bounce(trackId="tr_402", format="flac")
- query: "Check room B for the 3rd, 4th and 5th of November 2025"
  code: |-
    var_1 = studio.isRoomFree(room="B", date="2025-11-03")
    var_2 = studio.isRoomFree(room="B", date="2025-11-04")
    var_3 = studio.isRoomFree(room="B", date="2025-11-05")
- query: "what email do we have for Kofi Annor"
  code: var_1 = studio.findArtist(q="Kofi Annor")
- query: "bounce the opening song of pj_18 as flac at 96000 Hz"
  code: |-
    var_1 = projects.listTracks(projectId="pj_18")
    var_2 = tracks.bounce(trackId=var_1[0].trackId, format="flac", sampleRate=96000)
- query: "The singer is driving to Glasgow tomorrow, about 5 hours, and wants to live with the rough mixes in the car. Go through pj_64, and for every song make an mp3 and mail the link to isla@example.org."
  code: |-
    var_1 = projects.listTracks(projectId="pj_64")
    for loop_var in var_1:
        temp_1 = tracks.bounce(trackId=loop_var.trackId, format="mp3")
        temp_2 = files.share(fileId=temp_1, email="isla@example.org")
- query: "two hours in the booth today for ar_77"
  context: "Today is Monday 2024-03-18."
  code: var_1 = studio.bookSession(artistId="ar_77", room="booth", date="2024-03-18", hours=2)
- query: "invoice ar_30 for last week's sessions"
  code: "#Unanswerable_Invalid_Query_Error"
