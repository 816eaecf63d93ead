tools:
- name: chord_notes
  description: "Spell out a chord."
  parameters:
    root: {type: string, required: true, description: "The root note, e.g. F#."}
    quality: {type: string, enum: ["major", "minor", "diminished", "augmented"], required: true, description: "The chord quality."}
    inversion: {type: integer, description: "The inversion number. Default is 0."}
- name: scale_notes
  description: "List the notes of a scale."
  parameters:
    tonic: {type: string, required: true, description: "The starting note, e.g. Bb."}
    mode: {type: string, required: true, description: "The scale type, e.g. major, dorian."}
- name: detect_key
  description: "Work out the key of a series of chords."
  parameters:
    chords: {type: "list[string]", required: true, description: "The chord symbols."}
requests:
- query: "Which keys do I press for an E minor chord?"
  code: |-
    var_1 = chord_notes(root="E", quality="minor")
- query: "How many sharps are in the A major scale?"
  code: |-
    var_1 = scale_notes(tonic="A", mode="major")
- query: "My song goes Am, F, C, G. What key am I in?"
  code: |-
    var_1 = detect_key(chords=["Am", "F", "C", "G"])
- query: "Spell the second inversion of Db major."
  code: |-
    var_1 = chord_notes(root="Db", quality="major", inversion=2)
- query: "What can I play when soloing in G mixolydian?"
  code: |-
    var_1 = scale_notes(tonic="G", mode="mixolydian")
- query: "What makes up a B diminished triad?"
  code: |-
    var_1 = chord_notes(root="B", quality="diminished")
- query: "Where is the tonal center of Dm7, G7, Cmaj7?"
  code: |-
    var_1 = detect_key(chords=["Dm7", "G7", "Cmaj7"])
- query: "Write out the dorian and lydian scales on D and on F."
  code: |-
    var_1 = scale_notes(tonic="D", mode="dorian")
    var_2 = scale_notes(tonic="D", mode="lydian")
    var_3 = scale_notes(tonic="F", mode="dorian")
    var_4 = scale_notes(tonic="F", mode="lydian")
- query: "Show me the C augmented, F# minor and Ab major chords."
  code: |-
    var_1 = chord_notes(root="C", quality="augmented")
    var_2 = chord_notes(root="F#", quality="minor")
    var_3 = chord_notes(root="Ab", quality="major")
- query: "I have a piano lesson tomorrow. My teacher wants the Eb major scale. She also asked for a G minor chord in first inversion. And I have to name the key of Bm, G, D, A."
  code: |-
    var_1 = scale_notes(tonic="Eb", mode="major")
    var_2 = chord_notes(root="G", quality="minor", inversion=1)
    var_3 = detect_key(chords=["Bm", "G", "D", "A"])
- query: "The verse is E, A, B7 and the bridge is Gm, Cm, D7. Find the key of each."
  code: |-
    var_1 = detect_key(chords=["E", "A", "B7"])
    var_2 = detect_key(chords=["Gm", "Cm", "D7"])
- query: "Who can tune my piano this weekend?"
  code: "#Unanswerable_Invalid_Query_Error"
