tools:
- name: music.note_frequency
  description: Give the frequency of a musical note. Returns the frequency in hertz.
  parameters:
    note: {type: string, required: true, description: "The note and its octave, e.g. C4, F#3 or Bb5."}
    a4_hz: {type: number, default: 440, description: The pitch to which A4 is tuned.}
    temperament: {enum: [equal, just, pythagorean, meantone], description: The tuning system.}
- name: music.passage_duration
  description: Compute how long a number of bars takes to play.
  parameters:
    bars: {type: integer, required: true, description: The number of bars.}
    bpm: {type: number, required: true, description: The tempo in beats per minute.}
    beats_per_bar: {type: integer, default: 4, description: The number of beats in each bar.}
- name: acoustics.wavelength
  description: Compute the length of a sound wave.
  parameters:
    frequency_hz: {type: number, required: true, description: The frequency of the sound in hertz.}
    medium: {enum: [air, water, helium, steel], default: air, description: The substance through which the sound travels.}
requests:
- query: "A waltz of 96 bars at 168, three to the bar. How long is it?"
  code: var_1 = music.passage_duration(bars=96, bpm=168.0, beats_per_bar=3)
- query: "Our baroque group plays at A = 415 and my tuner only shows hertz. What should it read for the violin's open G3, D4 and E5?"
  code: |-
    var_1 = music.note_frequency(note="G3", a4_hz=415.0)
    var_2 = music.note_frequency(note="D4", a4_hz=415.0)
    var_3 = music.note_frequency(note="E5", a4_hz=415.0)
- query: How many decibels is a trumpet playing Bb4?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The film cue has three sections, of 16, 24 and 8 bars, at 72, 110 and 60 bpm respectively. The middle one has five beats in a bar. I need the running time of each to fit a 2-minute scene."
  code: |-
    var_1 = music.passage_duration(bars=16, bpm=72.0)
    var_2 = music.passage_duration(bars=24, bpm=110.0, beats_per_bar=5)
    var_3 = music.passage_duration(bars=8, bpm=60.0)
- query: How long is the sound wave of a low E1?
  code: |-
    var_1 = music.note_frequency(note="E1")
    var_2 = acoustics.wavelength(frequency_hz=var_1)
- query: F sharp in octave 5, meantone, Hz?
  code: var_1 = music.note_frequency(note="F#5", temperament="meantone")
- query: "A dolphin's click is at 40 kHz and a whale's moan at 25 Hz. What are their wavelengths in the sea?"
  code: |-
    var_1 = acoustics.wavelength(frequency_hz=40000.0, medium="water")
    var_2 = acoustics.wavelength(frequency_hz=25.0, medium="water")
- query: How far does a 500 Hz tone carry through air before you can't hear it?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My students don't believe that a major third can differ in size. Give the pitch of C#5 in equal, just and Pythagorean tuning."
  code: |-
    var_1 = music.note_frequency(note="C#5", temperament="equal")
    var_2 = music.note_frequency(note="C#5", temperament="just")
    var_3 = music.note_frequency(note="C#5", temperament="pythagorean")
- query: What's the legal drinking age in Japan?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "crest to crest, 1.2 kHz in helium"
  code: var_1 = acoustics.wavelength(frequency_hz=1200.0, medium="helium")
- query: "The intro is a drone on A2, tuned to 432, lasting 32 bars at 84.5 bpm. What do I set the oscillator to, and how many seconds do I record?"
  code: |-
    var_1 = music.note_frequency(note="A2", a4_hz=432.0)
    var_2 = music.passage_duration(bars=32, bpm=84.5)
