tools:
- name: pitch.note_to_hz
  description: Give the frequency of a musical note.
  parameters:
    note: {type: string, required: true, description: "The note in scientific pitch notation, e.g. G#3 or Db5. Middle C is C4."}
    reference_hz: {type: integer, description: "The tuning of A4. It is 440 unless stated."}
- name: pitch.hz_to_note
  description: Name the note that lies nearest to a frequency.
  parameters:
    hz: {type: number, required: true, description: "The measured frequency."}
    reference_hz: {type: integer, description: "The tuning of A4. It is 440 unless stated."}
- name: pitch.interval
  description: Name the interval between two notes.
  parameters:
    low: {type: string, required: true, description: "The lower note in scientific pitch notation."}
    high: {type: string, required: true, description: "The higher note in scientific pitch notation."}
requests:
- query: "my fridge hums at 116.5 Hz, what note is that"
  code: var_1 = pitch.hz_to_note(hz=116.5)
- query: "Our baroque group plays at A = 415 and my tuner only shows hertz. The concert is in 2 hours. What should the cello's open strings C2, G2, D3 and A3 read?"
  code: |-
    var_1 = pitch.note_to_hz(note="C2", reference_hz=415)
    var_2 = pitch.note_to_hz(note="G2", reference_hz=415)
    var_3 = pitch.note_to_hz(note="D3", reference_hz=415)
    var_4 = pitch.note_to_hz(note="A3", reference_hz=415)
- query: "Play me a 440 Hz tone for ten seconds."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The tune falls from E5 to G4. What's that leap called?"
  code: var_1 = pitch.interval(low="G4", high="E5")
- query: "The church's two bells measure 523 and 698.5 hertz. Which notes are they?"
  code: |-
    var_1 = pitch.hz_to_note(hz=523.0)
    var_2 = pitch.hz_to_note(hz=698.5)
- query: "What's the lowest note a bassoon can play?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I can sing from F2 up to A4. What interval is that, and what are the two frequencies?"
  code: |-
    var_1 = pitch.interval(low="F2", high="A4")
    var_2 = pitch.note_to_hz(note="F2")
    var_3 = pitch.note_to_hz(note="A4")
- query: "Frequency of middle C in an orchestra tuned to 443"
  code: var_1 = pitch.note_to_hz(note="C4", reference_hz=443)
- query: "From D4 up to F4, and from D4 up to Bb4: name them."
  code: |-
    var_1 = pitch.interval(low="D4", high="F4")
    var_2 = pitch.interval(low="D4", high="Bb4")
- query: "What gauge of string do I need for B1 on a 27 inch scale?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "In 432 tuning, which note sits at 1.2 kHz?"
  code: var_1 = pitch.hz_to_note(hz=1200.0, reference_hz=432)
- query: "There's feedback at 247 Hz, so which note is to blame? And where do I put the EQ for a booming F sharp 1?"
  code: |-
    var_1 = pitch.hz_to_note(hz=247.0)
    var_2 = pitch.note_to_hz(note="F#1")
