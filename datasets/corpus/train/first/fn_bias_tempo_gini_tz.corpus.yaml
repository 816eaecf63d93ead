tools:
- name: mind.explain_bias
  description: Describe a cognitive bias.
  parameters:
    bias: {type: string, required: true, description: "The name of the bias or effect."}
    examples: {type: integer, default: 1, description: "How many everyday examples to include."}
- name: audio.delay_ms
  description: The length of a note at a tempo, in milliseconds.
  parameters:
    bpm: {type: integer, required: true, description: "The tempo in beats per minute."}
    note: {enum: [half, quarter, eighth, sixteenth], required: true, description: "The note value."}
    dotted: {type: boolean, description: "Whether the note is dotted. Plain by default."}
- name: inequality.gini
  description: The Gini coefficient of a list of incomes.
  parameters:
    incomes: {type: "list[integer]", required: true, description: "The income of each person."}
- name: clock.convert_zone
  description: Convert a time of day between time zones.
  parameters:
    time: {type: string, required: true, description: "The time on a 24-hour clock, as HH:MM."}
    from_zone: {type: string, required: true, description: "The IANA name of the zone the time is in."}
    to_zone: {type: string, required: true, description: "The IANA name of the zone wanted."}
requests:
- query: "dotted eighth echo at 126 bpm, how many ms"
  code: var_1 = audio.delay_ms(bpm=126, note="eighth", dotted=True)
- query: "I give a webinar from Berlin at 4:30 pm on the sunk cost fallacy. People are joining from Tokyo and from Chicago, so what time is that for them? And give me a description of the fallacy with three examples that I can borrow."
  code: |-
    var_1 = clock.convert_zone(time="16:30", from_zone="Europe/Berlin", to_zone="Asia/Tokyo")
    var_2 = clock.convert_zone(time="16:30", from_zone="Europe/Berlin", to_zone="America/Chicago")
    var_3 = mind.explain_bias(bias="sunk cost fallacy", examples=3)
- query: "What's the tempo of Take Five?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Before tax five households get 10, 20, 35, 60 and 200. After tax and benefits it's 22, 27, 35, 50 and 140. Measure the inequality of both."
  code: |-
    var_1 = inequality.gini(incomes=[10, 20, 35, 60, 200])
    var_2 = inequality.gini(incomes=[22, 27, 35, 50, 140])
- query: "What's the halo effect?"
  code: var_1 = mind.explain_bias(bias="halo effect")
- query: "What is Brazil's Gini coefficient?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The track's at 94. I want a quarter note on the left delay and a sixteenth on the right."
  code: |-
    var_1 = audio.delay_ms(bpm=94, note="quarter")
    var_2 = audio.delay_ms(bpm=94, note="sixteenth")
- query: "What's the time in Lagos when it's 7 in the morning in Sydney?"
  code: var_1 = clock.convert_zone(time="07:00", from_zone="Australia/Sydney", to_zone="Africa/Lagos")
- query: "Explain anchoring and survivorship bias, two examples apiece."
  code: |-
    var_1 = mind.explain_bias(bias="anchoring", examples=2)
    var_2 = mind.explain_bias(bias="survivorship bias", examples=2)
- query: "When do the clocks go back in Europe this year?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "How unequal is our band's pay? The singer gets 900 and the other three 300 each."
  code: var_1 = inequality.gini(incomes=[900, 300, 300, 300])
- query: "Remote session at noon London time, what's that in Seoul? And the half note length for our 72 bpm ballad."
  code: |-
    var_1 = clock.convert_zone(time="12:00", from_zone="Europe/London", to_zone="Asia/Seoul")
    var_2 = audio.delay_ms(bpm=72, note="half")
