tools:
- name: transpose_chords
  description: Shift a chord progression up or down. Returns the new list of chords.
  parameters:
    chords: {type: array, items: {type: string}, required: true, description: The chord symbols in playing order.}
    semitones: {type: integer, required: true, description: "The size of the shift in semitones, negative for downwards."}
    spelling: {enum: [sharps, flats], description: The accidentals with which the new chords are written.}
    simplify: {type: boolean, description: Whether to reduce extended chords to plain triads.}
requests:
- query: "Take G, Em, C, D down a whole tone."
  code: var_1 = transpose_chords(chords=["G", "Em", "C", "D"], semitones=-2)
- query: "Our new singer isn't sure of her range yet and rehearsal is at 7. The song goes Am F C G. Can you prepare versions one, three and five semitones higher, all written with flats?"
  code: |-
    var_1 = transpose_chords(chords=["Am", "F", "C", "G"], semitones=1, spelling="flats")
    var_2 = transpose_chords(chords=["Am", "F", "C", "G"], semitones=3, spelling="flats")
    var_3 = transpose_chords(chords=["Am", "F", "C", "G"], semitones=5, spelling="flats")
- query: "What key is Bm, G, D, A in?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The verse is Dm7 G7 Cmaj7 and the bridge is Fmaj9 E7 Am11. Raise each by 4 half steps as its own chart. The bridge is too hard for my pupil, so boil that one down to triads."
  code: |-
    var_1 = transpose_chords(chords=["Dm7", "G7", "Cmaj7"], semitones=4)
    var_2 = transpose_chords(chords=["Fmaj9", "E7", "Am11"], semitones=4, simplify=True)
- query: "Bb13 Eb9 F7 up 3, sharps, keep the extensions"
  code: var_1 = transpose_chords(chords=["Bb13", "Eb9", "F7"], semitones=3, spelling="sharps", simplify=False)
- query: "Where do my fingers go for F#m, B7 and E with a capo on 2?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Move E A B7 up 2, then take what comes out and lower it 5 with flats."
  code: |-
    var_1 = transpose_chords(chords=["E", "A", "B7"], semitones=2)
    var_2 = transpose_chords(chords=var_1, semitones=-5, spelling="flats")
- query: "Shift [C, F, G] and [Em, Am, B7] by +6 and -1 semitones respectively."
  code: |-
    var_1 = transpose_chords(chords=["C", "F", "G"], semitones=6)
    var_2 = transpose_chords(chords=["Em", "Am", "B7"], semitones=-1)
- query: Is the tap water safe in Lima?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The guitarists and the horn players can never agree on accidentals. Give me D, Bm, G, A half a step lower twice over, once in sharps and once in flats."
  code: |-
    var_1 = transpose_chords(chords=["D", "Bm", "G", "A"], semitones=-1, spelling="sharps")
    var_2 = transpose_chords(chords=["D", "Bm", "G", "A"], semitones=-1, spelling="flats")
- query: "The hymn, which has 5 verses, sits too low at F Bb C7 F. Put it up a perfect fifth."
  code: var_1 = transpose_chords(chords=["F", "Bb", "C7", "F"], semitones=7)
- query: "I have an intro, Cm Ab Eb, and an outro, Fm G7 Cm. I'd like to hear the intro two semitones up and two down, and then the outro the same two ways."
  code: |-
    var_1 = transpose_chords(chords=["Cm", "Ab", "Eb"], semitones=2)
    var_2 = transpose_chords(chords=["Cm", "Ab", "Eb"], semitones=-2)
    var_3 = transpose_chords(chords=["Fm", "G7", "Cm"], semitones=2)
    var_4 = transpose_chords(chords=["Fm", "G7", "Cm"], semitones=-2)
