tools:
- name: fretboard.chord_shape
  description: Show where the fingers go for a chord on a stringed instrument.
  parameters:
    chord: {type: string, required: true, description: "The chord symbol, e.g. Am or G7."}
    instrument: {enum: [guitar, ukulele, mandolin, banjo], default: guitar, description: The instrument played.}
    left_handed: {type: boolean, description: Whether to mirror the diagram.}
    allow_barre: {type: boolean, description: Whether shapes that lay one finger across several strings are allowed.}
- name: theory.scale_notes
  description: List the notes of a scale.
  parameters:
    tonic: {type: string, required: true, description: "The first note, with # for sharp and b for flat."}
    mode: {enum: [major, minor, dorian, mixolydian, blues], required: true, description: The kind of scale.}
    octaves: {type: integer, default: 1, description: The number of octaves to cover.}
    descending: {type: boolean, description: Whether to list the notes from the top down.}
requests:
- query: "B minor on the uke for a lefty, and my hands are too weak to barre"
  code: var_1 = fretboard.chord_shape(chord="Bm", instrument="ukulele", left_handed=True, allow_barre=False)
- query: "I've had my mandolin for 3 weeks and the session on Sunday plays everything with D, G and A7. Show me how to hold each."
  code: |-
    var_1 = fretboard.chord_shape(chord="D", instrument="mandolin")
    var_2 = fretboard.chord_shape(chord="G", instrument="mandolin")
    var_3 = fretboard.chord_shape(chord="A7", instrument="mandolin")
- query: Which keys do I cover for an F# on the clarinet?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The grade 4 syllabus asks for E flat and F sharp, each in major and minor, over two octaves. Write them out for my pupil."
  code: |-
    var_1 = theory.scale_notes(tonic="Eb", mode="major", octaves=2)
    var_2 = theory.scale_notes(tonic="Eb", mode="minor", octaves=2)
    var_3 = theory.scale_notes(tonic="F#", mode="major", octaves=2)
    var_4 = theory.scale_notes(tonic="F#", mode="minor", octaves=2)
- query: G dorian going downwards
  code: var_1 = theory.scale_notes(tonic="G", mode="dorian", descending=True)
- query: What gauge of strings should I put on a left-handed banjo?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm jamming a twelve-bar tonight. I need the notes of the A blues scale for my solo, and the grips for D9 and E9."
  code: |-
    var_1 = theory.scale_notes(tonic="A", mode="blues")
    var_2 = fretboard.chord_shape(chord="D9")
    var_3 = fretboard.chord_shape(chord="E9")
- query: Spell out the mixolydian scale for the key that my song is in.
  code: |-
    var_1 = ask_user(question="What is the tonic?")
    var_2 = theory.scale_notes(tonic=var_1, mode="mixolydian")
- query: "The family band is learning Fmaj7. I'm on guitar, Grandpa is on banjo, and Wren, who plays left-handed, is on ukulele. One diagram each, please."
  code: |-
    var_1 = fretboard.chord_shape(chord="Fmaj7", instrument="guitar")
    var_2 = fretboard.chord_shape(chord="Fmaj7", instrument="banjo")
    var_3 = fretboard.chord_shape(chord="Fmaj7", instrument="ukulele", left_handed=True)
- query: How big is a hectare?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "how do I finger C#m7? barres are fine"
  code: var_1 = fretboard.chord_shape(chord="C#m7", allow_barre=True)
- query: "Give me Bb major and C minor, over three and two octaves respectively, both from the top note to the bottom."
  code: |-
    var_1 = theory.scale_notes(tonic="Bb", mode="major", octaves=3, descending=True)
    var_2 = theory.scale_notes(tonic="C", mode="minor", octaves=2, descending=True)
