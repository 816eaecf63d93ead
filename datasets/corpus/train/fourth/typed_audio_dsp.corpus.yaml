tools:
- name: synth.play_notes
  description: Synthesize a melody with an ADSR envelope.
  parameters:
    notes: {type: "list[string]", required: true, description: "Notes in order, e.g. C4, F#3 or Bb5."}
    waveform: {enum: [sine, square, sawtooth, triangle], description: The oscillator shape.}
    attack: {type: number, description: The attack in seconds.}
    decay: {type: number, description: The decay in seconds.}
    sustain: {type: number, description: The sustain level from 0 to 1.}
    release: {type: number, description: The release in seconds.}
- name: dsp.bandpass
  description: Keep only a band of frequencies in a recording.
  parameters:
    file: {type: string, required: true, description: The audio file.}
    band: {type: "list[number]", required: true, description: "The band as [low, high] in Hz."}
    order: {type: integer, description: The filter order.}
requests:
- query: Play C4, E4, G4 and C5 on a triangle wave.
  code: var_1 = synth.play_notes(notes=["C4", "E4", "G4", "C5"], waveform="triangle")
- query: Synthesize A3 with release 1.5, sustain 0.6, attack 0.02 and decay 0.3.
  code: var_1 = synth.play_notes(notes=["A3"], attack=0.02, decay=0.3, sustain=0.6, release=1.5)
- query: Filter call_0417.wav to keep 300 Hz to 3.4 kHz.
  code: var_1 = dsp.bandpass(file="call_0417.wav", band=[300, 3400])
- query: Play F sharp 2 and then B flat 2 with a 50 ms attack and a 400 ms release.
  code: var_1 = synth.play_notes(notes=["F#2", "Bb2"], attack=0.05, release=0.4)
- query: Let me hear D4, F4, A4 as a square wave and then as a sawtooth.
  code: |-
    var_1 = synth.play_notes(notes=["D4", "F4", "A4"], waveform="square")
    var_2 = synth.play_notes(notes=["D4", "F4", "A4"], waveform="sawtooth")
- query: Extract three bands from mix.flac, 20-250, 250-4000 and 4000-16000 Hz.
  code: |-
    var_1 = dsp.bandpass(file="mix.flac", band=[20, 250])
    var_2 = dsp.bandpass(file="mix.flac", band=[250, 4000])
    var_3 = dsp.bandpass(file="mix.flac", band=[4000, 16000])
- query: Transcribe call_0417.wav for me.
  code: "#Unanswerable_Invalid_Query_Error"
- query: Apply a fourth-order bandpass to hum.wav.
  code: |-
    var_1 = ask_user(question="What is the frequency band?")
    var_2 = dsp.bandpass(file="hum.wav", band=var_1, order=4)
- query: Remove everything above 8000 Hz and below 1200 Hz from wren.ogg with a filter of order 6.
  code: var_1 = dsp.bandpass(file="wren.ogg", band=[1200, 8000], order=6)
- query: Bandpass left.wav from 80 to 900 Hz at order 2, and right.wav the same way.
  code: |-
    var_1 = dsp.bandpass(file="left.wav", band=[80, 900], order=2)
    var_2 = dsp.bandpass(file="right.wav", band=[80, 900], order=2)
- query: Beep G5 three times in a row on a sine wave with the sustain at 30%.
  code: var_1 = synth.play_notes(notes=["G5", "G5", "G5"], waveform="sine", sustain=0.3)
- query: Make one chime of E5, B5 with a decay of 0.2 seconds, and another with the notes reversed and a decay of 0.8.
  code: |-
    var_1 = synth.play_notes(notes=["E5", "B5"], decay=0.2)
    var_2 = synth.play_notes(notes=["B5", "E5"], decay=0.8)
