tools:
- name: theory.spellScale
  description: List the notes of a scale.
  parameters:
    tonic: {type: string, required: true, description: "The first note, written with # or b, for example F# or Eb."}
    mode: {enum: [major, natural_minor, harmonic_minor, dorian, mixolydian, blues], required: true, description: "The kind of scale."}
    descending: {type: boolean, default: false, description: "Whether to list the notes from the top down."}
- name: theory.transposeChords
  description: Shift a chord sequence up or down.
  parameters:
    chords: {type: "list[string]", required: true, description: "The chord symbols in playing order."}
    semitones: {type: integer, required: true, description: "The size of the shift, negative for downward."}
requests:
- query: "notes in B flat dorian?"
  code: var_1 = theory.spellScale(tonic="Bb", mode="dorian")
- query: "Our song goes G, Em, C, D7. On Friday Malia sings it and needs it three semitones higher, but on Sunday it's Tom, who needs it two lower than the original. Write out both versions."
  code: |-
    var_1 = theory.transposeChords(chords=["G", "Em", "C", "D7"], semitones=3)
    var_2 = theory.transposeChords(chords=["G", "Em", "C", "D7"], semitones=-2)
- query: "What's the frequency in hertz of the F# above middle C?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "For the exam I need D, A and E, each as major and as harmonic minor."
  code: |-
    var_1 = theory.spellScale(tonic="D", mode="major")
    var_2 = theory.spellScale(tonic="D", mode="harmonic_minor")
    var_3 = theory.spellScale(tonic="A", mode="major")
    var_4 = theory.spellScale(tonic="A", mode="harmonic_minor")
    var_5 = theory.spellScale(tonic="E", mode="major")
    var_6 = theory.spellScale(tonic="E", mode="harmonic_minor")
- query: "Drop Am F C G by a whole tone"
  code: var_1 = theory.transposeChords(chords=["Am", "F", "C", "G"], semitones=-2)
- query: "How do I finger Bm7 on a ukulele?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Raise E7 A7 B7 by one half step and show me the F blues scale to solo with."
  code: |-
    var_1 = theory.transposeChords(chords=["E7", "A7", "B7"], semitones=1)
    var_2 = theory.spellScale(tonic="F", mode="blues")
- query: "Spell C sharp natural minor going downwards."
  code: var_1 = theory.spellScale(tonic="C#", mode="natural_minor", descending=True)
- query: "Verse is Dm Bb F, chorus is Gm C F A7. Move each up 5 semitones, keeping them separate."
  code: |-
    var_1 = theory.transposeChords(chords=["Dm", "Bb", "F"], semitones=5)
    var_2 = theory.transposeChords(chords=["Gm", "C", "F", "A7"], semitones=5)
- query: "Which chords are used in Scarborough Fair?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I've got a capo on fret 4, so everything sounds four semitones up. I'm playing the shapes Cmaj7, Dm7, G. What does the pianist play?"
  code: var_1 = theory.transposeChords(chords=["Cmaj7", "Dm7", "G"], semitones=4)
- query: "G mixolydian from the top down, then the same for A flat"
  code: |-
    var_1 = theory.spellScale(tonic="G", mode="mixolydian", descending=True)
    var_2 = theory.spellScale(tonic="Ab", mode="mixolydian", descending=True)
