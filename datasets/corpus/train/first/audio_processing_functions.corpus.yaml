tools:
- name: probe
  description: Basic facts about a sound file.
  read_only: true
  parameters:
    file: {type: string, required: true}
  returns: {properties: {seconds: number, sample_rate: integer, channels: integer, lufs: number}}
- name: cut
  description: Keep the part between two offsets (to the end if stop_s is omitted); returns the new file.
  parameters:
    file: {type: string, required: true}
    start_s: {type: number, required: true}
    stop_s: {type: number}
  returns: {type: string}
- name: normalize_loudness
  description: Bring a file to a target loudness; returns the new file.
  parameters:
    file: {type: string, required: true}
    lufs: {type: number, default: -16.0}
  returns: {type: string}
- name: resample
  description: Change the sample rate; returns the new file.
  parameters:
    file: {type: string, required: true}
    hz: {type: integer, required: true}
    mono: {type: boolean, default: false}
  returns: {type: string}
- name: concat
  description: Play files one after another in a single new file.
  parameters:
    files: {type: "list[string]", required: true}
    crossfade_ms: {type: integer, default: 0}
  returns: {type: string}
- name: overlay
  description: Play two files at the same time in a single new file.
  parameters:
    foreground: {type: string, required: true}
    background: {type: string, required: true}
    background_gain_db: {type: number, default: 0.0}
  returns: {type: string}
- name: split_on_silence
  description: Break a recording at its pauses; returns the pieces.
  parameters:
    file: {type: string, required: true}
    min_gap_ms: {type: integer, default: 700}
  returns: {type: "list[string]"}
- name: encode
  description: Export to a delivery format.
  parameters:
    file: {type: string, required: true}
    codec: {enum: [mp3, opus, aac, flac], required: true}
    kbps: {type: integer}
  returns: {type: string}
requests:
- query: "just 1:30 to 2:15 of interview.wav"
  code: var_1 = cut(file="interview.wav", start_s=90.0, stop_s=135.0)
- query: "The speech model we're fine-tuning only accepts single-channel audio at 16 kHz, and the field team recorded all 40 minutes of market_day.wav in stereo at 96. Can you get it into the shape the model wants?"
  code: var_1 = resample(file="market_day.wav", hz=16000, mono=True)
- query: "ep12.wav needs to be at -19 LUFS and then go out as a 128k mp3"
  code: |-
    var_1 = normalize_loudness(file="ep12.wav", lufs=-19.0)
    var_2 = encode(file=var_1, codec="mp3", kbps=128)
- query: "type up what's said in voicemail.wav"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "chop vinyl_side_a.wav into tracks wherever it's quiet for 2 seconds, and make each one a flac"
  code: |-
    var_1 = split_on_silence(file="vinyl_side_a.wav", min_gap_ms=2000)
    for loop_var in var_1:
        temp_1 = encode(file=loop_var, codec="flac")
- query: "talk.wav, with intro.wav before it and outro.wav after, half-second crossfades"
  code: var_1 = concat(files=["intro.wav", "talk.wav", "outro.wav"], crossfade_ms=500)
- query: "how long are take1.wav and take2.wav"
  code: |-
    var_1 = probe(file="take1.wav")
    var_2 = probe(file="take2.wav")
- query: "Give me the final 30 seconds of concert.wav"
  code: |-
    var_1 = probe(file="concert.wav")
    var_2 = cut(file="concert.wav", start_s=var_1.seconds - 30)
- query: "tuck rain.wav under narration.wav, 12 dB down"
  code: var_1 = overlay(foreground="narration.wav", background="rain.wav", background_gain_db=-12.0)
- query: "change the sample rate of bell.wav"
  code: |-
    var_1 = ask_user(question="What is the sample rate in Hz?")
    var_2 = resample(file="bell.wav", hz=var_1)
- query: "Resample sting.wav to 48 kHz unless it's there already"
  code: |-
    var_1 = probe(file="sting.wav")
    if var_1.sample_rate != 48000:
        temp_1 = resample(file="sting.wav", hz=48000)
- query: "shift vocals.wav up two semitones"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My guest phoned in from a car and guest.wav came out a lot quieter than my own track, host.wav. Listeners complained about exactly this in episode 9. Please bring the guest to whatever loudness my track has."
  code: |-
    var_1 = probe(file="host.wav")
    var_2 = normalize_loudness(file="guest.wav", lufs=var_1.lufs)
- query: "master.wav as opus at 96 and as aac at 256"
  code: |-
    var_1 = encode(file="master.wav", codec="opus", kbps=96)
    var_2 = encode(file="master.wav", codec="aac", kbps=256)
- messages:
  - {role: user, content: "split drills.wav at the pauses"}
  - {role: assistant, content: var_1 = split_on_silence(file="drills.wav")}
  context: 'Result of split_on_silence: ["drills_01.wav", "drills_02.wav", "drills_03.wav", "drills_04.wav"]'
  query: "join the first and last of those"
  code: var_1 = concat(files=["drills_01.wav", "drills_04.wav"])
- query: "lose the first 8 seconds of memo.wav"
  code: var_1 = cut(file="memo.wav", start_s=8.0)
- query: "Take the dead air out of lecture.wav: break it up at the silences and stitch the bits back together."
  code: |-
    var_1 = split_on_silence(file="lecture.wav")
    var_2 = concat(files=var_1)
- query: "is birds.wav stereo?"
  code: var_1 = probe(file="birds.wav")
- query: "The archive has a rule about what we deposit. If oral_history_31.wav runs longer than an hour it has to be sent as opus to save space; anything shorter they want as flac. Could you export it whichever way applies?"
  code: |-
    var_1 = probe(file="oral_history_31.wav")
    if var_1.seconds > 3600:
        temp_1 = encode(file="oral_history_31.wav", codec="opus")
    else:
        temp_2 = encode(file="oral_history_31.wav", codec="flac")
- query: "what's the BPM of loop7.wav"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "level ad_a.wav, ad_b.wav to -23 each"
  code: |-
    var_1 = normalize_loudness(file="ad_a.wav", lufs=-23.0)
    var_2 = normalize_loudness(file="ad_b.wav", lufs=-23.0)
- query: "Use the opening 20 s of theme.wav as the bed behind promo.wav"
  code: |-
    var_1 = cut(file="theme.wav", start_s=0.0, stop_s=20.0)
    var_2 = overlay(foreground="promo.wav", background=var_1)
- query: "compress choir.wav losslessly"
  code: var_1 = encode(file="choir.wav", codec="flac")
- messages:
  - {role: user, content: "normalize call.wav and export mp3 at 400 kbps"}
  - role: assistant
    content: |-
      var_1 = normalize_loudness(file="call.wav")
      var_2 = encode(file=var_1, codec="mp3", kbps=400)
  query: |-
    Result of normalize_loudness: "call_norm.wav"
    Error in encode: ValueError: mp3 supports at most 320 kbps
  code: var_1 = encode(file="call_norm.wav", codec="mp3", kbps=320)
