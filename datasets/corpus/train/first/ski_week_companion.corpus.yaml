tools:
- name: snowReport
  read_only: true
  parameters:
    resort: {type: string, required: true}
    elevation: {enum: [base, mid, summit]}
  returns: {properties: {freshCm: integer, windKmh: integer}}
- name: liftsOpen
  description: Running lifts, the shortest queue first.
  read_only: true
  parameters:
    resort: {type: string, required: true}
    kind: {enum: [chair, gondola, drag]}
  returns: {type: array, items: {properties: {liftId: string, queueMin: integer}}}
- name: runsFromLift
  read_only: true
  parameters:
    liftId: {type: string, required: true}
    grades: {type: array, items: {enum: [green, blue, red, black]}, description: "From easiest to hardest: green, blue, red, black"}
- name: webcam
  read_only: true
  parameters:
    liftId: {type: string, required: true}
- name: skierProfile
  description: Saved details of someone in the party.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {keycard: string, heightCm: integer, bootEu: number}}
- name: loadPass
  description: Put lift days on a keycard.
  parameters:
    keycard: {type: string, required: true}
    days: {type: integer, required: true}
    firstDay: {type: string, format: date}
    insurance: {type: boolean, description: Covers rescue from the slope}
- name: rentGear
  parameters:
    kit: {enum: [skis, snowboard, touring], required: true}
    heightCm: {type: integer, required: true}
    bootEu: {type: number}
    helmet: {type: boolean}
- name: bookLesson
  parameters:
    date: {type: string, format: date, required: true}
    level: {enum: [firstTime, improver, expert]}
    private: {type: boolean}
    language: {type: string, description: English name of the language}
requests:
- query: "how much fell overnight at the very top of Saalbach"
  code: var_1 = snowReport(resort="Saalbach", elevation="summit")
- query: "six days on Henrik's card"
  code: |-
    var_1 = skierProfile(name="Henrik")
    var_2 = loadPass(keycard=var_1.keycard, days=6)
- query: "My husband is 52 and has never had skis on in his life, and he would die of shame in a group of six-year-olds. Could he have an instructor to himself tomorrow? It would have to be in Portuguese."
  context: "Today is Sunday 2026-02-15."
  code: var_1 = bookLesson(date="2026-02-16", level="firstTime", private=True, language="Portuguese")
- query: "snow at Verbier, Laax and Davos"
  code: |-
    var_1 = snowReport(resort="Verbier")
    var_2 = snowReport(resort="Laax")
    var_3 = snowReport(resort="Davos")
- query: "table for 8 at the mountain hut at 1"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "if Niseko got over 20cm load a day on KC-5510"
  code: |-
    var_1 = snowReport(resort="Niseko")
    if var_1.freshCm > 20:
        temp_1 = loadPass(keycard="KC-5510", days=1)
- query: "board for me, im 1.78, size 43 feet, need a lid too"
  code: var_1 = rentGear(kit="snowboard", heightCm=178, bootEu=43.0, helmet=True)
- query: "what can i ski off the quietest chair in Livigno"
  code: |-
    var_1 = liftsOpen(resort="Livigno", kind="chair")
    var_2 = runsFromLift(liftId=var_1[0].liftId)
- query: "i need to hire skis"
  code: |-
    var_1 = ask_user(question="What is the height in centimetres?")
    var_2 = rentGear(kit="skis", heightCm=var_1)
- messages:
  - {role: user, content: "whats running in Åre"}
  - {role: assistant, content: 'var_1 = liftsOpen(resort="Åre")'}
  context: 'Result of liftsOpen: [{"liftId": "L4", "queueMin": 2}, {"liftId": "L11", "queueMin": 9}, {"liftId": "L1", "queueMin": 35}]'
  query: "35 minutes?! show me the camera on that"
  code: var_1 = webcam(liftId="L1")
- query: "My legs have completely gone after 5 hours and I've somehow ended up at the top of L22. I want to get down without anything frightening, so show me only the two easiest grades of run from here."
  code: var_1 = runsFromLift(liftId="L22", grades=["green", "blue"])
- query: "cams for all the open gondolas at Ischgl"
  code: |-
    var_1 = liftsOpen(resort="Ischgl", kind="gondola")
    for loop_var in var_1:
        temp_1 = webcam(liftId=loop_var.liftId)
- query: "whats the avalanche risk off the back of the ridge"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "skis for Yuna, use her saved height and boot size"
  code: |-
    var_1 = skierProfile(name="Yuna")
    var_2 = rentGear(kit="skis", heightCm=var_1.heightCm, bootEu=var_1.bootEu)
- query: "We arrive on Saturday but won't get on the hill until the day after, and then we'll ski 4 days. The cards are KC-101 and KC-102. Only the second needs the rescue cover adding, as I'm covered through work."
  context: "Today is Thursday 2024-12-26."
  code: |-
    var_1 = loadPass(keycard="KC-101", days=4, firstDay="2024-12-29")
    var_2 = loadPass(keycard="KC-102", days=4, firstDay="2024-12-29", insurance=True)
- query: "Welche Schlepplifte laufen in Sölden?"
  code: var_1 = liftsOpen(resort="Sölden", kind="drag")
- query: "black runs from every lift in Tignes with under 5 min wait"
  code: |-
    var_1 = liftsOpen(resort="Tignes")
    for loop_var in var_1:
        if loop_var.queueMin < 5:
            temp_1 = runsFromLift(liftId=loop_var.liftId, grades=["black"])
- query: "improver lessons on 8 and 9 jan 2027"
  code: |-
    var_1 = bookLesson(date="2027-01-08", level="improver")
    var_2 = bookLesson(date="2027-01-09", level="improver")
- query: "is it foggy up at L7, let me see"
  code: var_1 = webcam(liftId="L7")
- query: "Half the mountain was shut for wind on Tuesday and we managed about 3 runs all day, having paid full price. I think it's only fair that we get that day on KC-880 refunded."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Bea wants to keep going, 2 more days for her starting monday, insured"
  context: "Today is Saturday 2028-03-11."
  code: |-
    var_1 = skierProfile(name="Bea")
    var_2 = loadPass(keycard=var_1.keycard, days=2, firstDay="2028-03-13", insurance=True)
- query: "what boot size did we put for Matteo"
  code: var_1 = skierProfile(name="Matteo")
- messages:
  - {role: user, content: "wind at the base in Bansko"}
  - {role: assistant, content: 'var_1 = snowReport(resort="Bansko", elevation="base")'}
  query: "n halfway up"
  code: var_1 = snowReport(resort="Bansko", elevation="mid")
- query: "live view of the longest queue in Zermatt"
  code: |-
    var_1 = liftsOpen(resort="Zermatt")
    var_2 = webcam(liftId=var_1[-1].liftId)
