tools:
- name: runner.byName
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {bib: integer, wave: string, clubCode: string}}
- name: runner.byBib
  read_only: true
  parameters:
    bib: {type: integer, required: true}
  returns: {properties: {name: string, wave: string, kinPhone: string}}
- name: club.runners
  description: "A club's entrants, quickest first."
  read_only: true
  parameters:
    club: {type: string, required: true, description: Club name or code}
    distance: {enum: [10k, half, full]}
  returns: {type: array, items: {properties: {bib: integer, collected: boolean}}}
- name: entry.create
  parameters:
    name: {type: string, required: true}
    distance: {enum: [10k, half, full], required: true}
    targetMinutes: {type: integer}
    shirt: {enum: [S, M, L, XL]}
    guideRunner: {type: boolean, description: Runs tethered to a sighted guide}
    bagDrop: {type: boolean}
  returns: {type: integer, description: Bib number}
- name: entry.setWave
  parameters:
    bib: {type: integer, required: true}
    wave: {type: string, required: true, description: One capital letter}
- name: entry.defer
  description: Carry a place over to next year.
  parameters:
    bib: {type: integer, required: true}
- name: entry.refund
  description: Give up a place and get the fee back.
  parameters:
    bib: {type: integer, required: true}
- name: pack.handOver
  description: A number pack has left the desk.
  parameters:
    bib: {type: integer, required: true}
- name: track.lastSeen
  description: The latest timing mat that a runner crossed.
  read_only: true
  parameters:
    bib: {type: integer, required: true}
  returns: {properties: {km: number, finished: boolean}}
- name: result.mark
  parameters:
    bib: {type: integer, required: true}
    code: {enum: [DNS, DNF, DQ], required: true, description: "Did not start, did not finish, disqualified"}
- name: sweep.collect
  description: Send the minibus for someone on the course.
  parameters:
    km: {type: number, required: true}
- name: sms.send
  parameters:
    phone: {type: string, required: true}
    text: {type: string, required: true}
requests:
- query: "how far has my wife got? Eilidh Munro"
  code: |-
    var_1 = runner.byName(name="Eilidh Munro")
    var_2 = track.lastSeen(bib=var_1.bib)
- query: "8812 was seen getting on a tram at mile 15"
  code: var_1 = result.mark(bib=8812, code="DQ")
- query: "Text Getachew Alemu's emergency contact: He is fine and in the medical tent"
  code: |-
    var_1 = runner.byName(name="Getachew Alemu")
    var_2 = runner.byBib(bib=var_1.bib)
    var_3 = sms.send(phone=var_2.kinPhone, text="He is fine and in the medical tent")
- query: "Late entry at the desk: Rosalind Achterberg, 58, doing the 13.1 miles and hoping for two and a quarter hours. She's blind and has a partner running with her. Medium top, no bag to leave. I've given her the pack already."
  code: |-
    var_1 = entry.create(name="Rosalind Achterberg", distance="half", targetMinutes=135, shirt="M", guideRunner=True, bagDrop=False)
    var_2 = pack.handOver(bib=var_1)
- query: "What time will 4410 cross the line?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Captain of Wye Valley Harriers is taking all the envelopes that her lot haven't picked up"
  code: |-
    var_1 = club.runners(club="Wye Valley Harriers")
    for loop_var in var_1:
        if not loop_var.collected:
            temp_1 = pack.handOver(bib=loop_var.bib)
- query: "2051 has phoned in, can't go on. Record it and get the bus to where she last showed up."
  code: |-
    var_1 = result.mark(bib=2051, code="DNF")
    var_2 = track.lastSeen(bib=2051)
    var_3 = sweep.collect(km=var_2.km)
- messages:
  - {role: user, content: "Enter Li Na for the full, wave A"}
  - role: assistant
    content: |-
      var_1 = entry.create(name="Li Na", distance="full")
      var_2 = entry.setWave(bib=var_1, wave="A")
  query: |-
    Result of entry.create: 9304
    Error in entry.setWave: A is for elites; the earliest open wave is C
  code: var_1 = entry.setWave(bib=9304, wave="C")
- query: "301 will run next year instead, 302 wants her money"
  code: |-
    var_1 = entry.defer(bib=301)
    var_2 = entry.refund(bib=302)
- query: "I'm 7760 and want to set off together with Paulo Nunes"
  code: |-
    var_1 = runner.byName(name="Paulo Nunes")
    var_2 = entry.setWave(bib=7760, wave=var_1.wave)
- query: "Sign up Tove Berg, extra large shirt"
  code: |-
    var_1 = ask_user(question="What is the distance?")
    var_2 = entry.create(name="Tove Berg", distance=var_1, shirt="XL")
- query: "who's wearing 1999?"
  code: var_1 = runner.byBib(bib=1999)
- query: "The three fastest marathoners from Kent AC should start in B"
  code: |-
    var_1 = club.runners(club="Kent AC", distance="full")
    for loop_var in var_1[0:3]:
        temp_1 = entry.setWave(bib=loop_var.bib, wave="B")
- query: "water station 6 is out of cups"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "where's 615"}
  - {role: assistant, content: "var_1 = track.lastSeen(bib=615)"}
  context: 'Result of track.lastSeen: {"km": 32.5, "finished": false}'
  query: "marshal says he's sitting 2 km further on, fetch him"
  code: var_1 = sweep.collect(km=34.5)
- query: "Send 5120's next of kin 'She did it!' but only if she's over the line"
  code: |-
    var_1 = track.lastSeen(bib=5120)
    if var_1.finished:
        temp_1 = runner.byBib(bib=5120)
        temp_2 = sms.send(phone=temp_1.kinPhone, text="She did it!")
- query: "Who else from Ayumi Kato's club is running?"
  code: |-
    var_1 = runner.byName(name="Ayumi Kato")
    var_2 = club.runners(club=var_1.clubCode)
- query: "got a limping runner who needs a lift"
  code: |-
    var_1 = ask_user(question="What is the kilometre mark?")
    var_2 = sweep.collect(km=var_1)
- query: "44 overslept and never made the gun"
  code: var_1 = result.mark(bib=44, code="DNS")
- query: "Where can I buy the photos of me finishing?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Bronagh Teague is expecting, keep her place for next time"
  code: |-
    var_1 = runner.byName(name="Bronagh Teague")
    var_2 = entry.defer(bib=var_1.bib)
- messages:
  - {role: user, content: "1200 picked up"}
  - {role: assistant, content: "var_1 = pack.handOver(bib=1200)"}
  query: "and the next two numbers"
  code: |-
    var_1 = pack.handOver(bib=1201)
    var_2 = pack.handOver(bib=1202)
- query: "positions for all the Dock Road Joggers, whichever race"
  code: |-
    var_1 = club.runners(club="Dock Road Joggers")
    for loop_var in var_1:
        temp_1 = track.lastSeen(bib=loop_var.bib)
- query: "whereabouts is 3377"
  code: var_1 = track.lastSeen(bib=3377)
