tools:
- name: drum-find
  description: "Drums of electric cable in stock, shortest length first."
  read_only: true
  parameters:
    mm2: {type: number, description: Cross-section of a conductor}
    cores: {type: integer}
    metal: {enum: [Cu, Al], description: Copper or aluminium}
    armoured: {type: boolean}
    min-metres: {type: integer}
  returns: {type: array, items: {properties: {drum: string, metres: integer}}}
- name: drum-info
  read_only: true
  parameters:
    drum: {type: string, required: true}
  returns: {properties: {metres: integer, line: integer, tested: boolean}}
- name: drum-cut
  description: Wind a length off onto a new drum.
  parameters:
    drum: {type: string, required: true}
    metres: {type: integer, required: true}
  returns: {properties: {new_drum: string}}
- name: drum-test
  description: Run an electrical test.
  parameters:
    drum: {type: string, required: true}
    test: {enum: [continuity, insulation, high_voltage], required: true}
    volts: {type: integer}
  returns: {properties: {passed: boolean}}
- name: drum-allocate
  description: Earmark a drum for a sales order.
  parameters:
    drum: {type: string, required: true}
    order: {type: string, required: true}
- name: drum-scrap
  parameters:
    drum: {type: string, required: true}
- name: line-stop
  description: Halt an extrusion line.
  parameters:
    line: {type: integer, required: true}
    purge: {type: boolean, description: Clear the plastic out of the barrel}
- name: line-legend
  description: Set the text that a line marks along the sheath.
  parameters:
    line: {type: integer, required: true}
    text: {type: string, required: true}
requests:
- query: "DR-410 is spoken for, SO-2291"
  code: var_1 = drum-allocate(drum="DR-410", order="SO-2291")
- query: "A contractor is burying a feed to a pump house and needs it in one piece, at least 1.2 km. He's asking for four cores of 95 square, with the steel wire round it, and says copper is too dear so it's to be aluminium. Have we anything?"
  code: var_1 = drum-find(mm2=95.0, cores=4, metal="Al", armoured=True, min-metres=1200)
- query: "350 off DR-77 for SO-18"
  code: |-
    var_1 = drum-cut(drum="DR-77", metres=350)
    var_2 = drum-allocate(drum=var_1.new_drum, order="SO-18")
- query: "zap DR-5 at 3.5 kV"
  code: var_1 = drum-test(drum="DR-5", test="high_voltage", volts=3500)
- query: "join DR-8 and DR-9 into one length"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The sheath on DR-662 is full of lumps every 2 or 3 metres, and the same thing will be happening to whatever is running now. Find the line that made it, halt that line, and have the barrel cleaned out."
  code: |-
    var_1 = drum-info(drum="DR-662")
    var_2 = line-stop(line=var_1.line, purge=True)
- query: "bin any copper ends shorter than 25 m"
  code: |-
    var_1 = drum-find(metal="Cu")
    for loop_var in var_1:
        if loop_var.metres < 25:
            temp_1 = drum-scrap(drum=loop_var.drum)
- messages:
  - {role: user, content: "cut 100 from DR-31 and check continuity on the piece"}
  - {role: assistant, content: "var_1 = drum-cut(drum=\"DR-31\", metres=100)\nvar_2 = drum-test(drum=var_1.drum, test=\"continuity\")"}
  query: |-
    Result of drum-cut: {"new_drum": "DR-905"}
    Error: var_1 has no field drum
  code: var_1 = drum-test(drum="DR-905", test="continuity")
- query: "line 3 should be marking H07RN-F 3G2.5 450/750V from now on"
  code: var_1 = line-legend(line=3, text="H07RN-F 3G2.5 450/750V")
- query: "take a piece off DR-120"
  code: |-
    var_1 = ask_user(question="What is the length in metres?")
    var_2 = drum-cut(drum="DR-120", metres=var_1)
- query: "DR-54: check it's unbroken end to end, and insulation at 500 V"
  code: |-
    var_1 = drum-test(drum="DR-54", test="continuity")
    var_2 = drum-test(drum="DR-54", test="insulation", volts=500)
- query: "what's copper at on the exchange today"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "DR-238 stood out in the yard for 7 months with its end cap missing, so water may have crept in. Give it an insulation test. If it gets through it can go on SO-640, and if it doesn't it's scrap."
  code: |-
    var_1 = drum-test(drum="DR-238", test="insulation")
    if var_1.passed:
        temp_1 = drum-allocate(drum="DR-238", order="SO-640")
    else:
        temp_2 = drum-scrap(drum="DR-238")
- query: "split DR-16 down the middle"
  code: |-
    var_1 = drum-info(drum="DR-16")
    var_2 = drum-cut(drum="DR-16", metres=var_1.metres // 2)
- messages:
  - {role: user, content: "3 core 2.5, unarmoured"}
  - {role: assistant, content: "var_1 = drum-find(mm2=2.5, cores=3, armoured=False)"}
  context: 'Result of drum-find: [{"drum": "DR-700", "metres": 90}, {"drum": "DR-712", "metres": 2000}]'
  query: "I need 400, from whichever can do it"
  code: var_1 = drum-cut(drum="DR-712", metres=400)
- query: "how much is left on DR-99"
  code: var_1 = drum-info(drum="DR-99")
- query: "2 and 5 off for tea break, leave the plastic in"
  code: |-
    var_1 = line-stop(line=2, purge=False)
    var_2 = line-stop(line=5, purge=False)
- query: "earmark the shortest drum of 16 square"
  code: |-
    var_1 = drum-find(mm2=16.0)
    var_2 = ask_user(question="What is the sales order?")
    var_3 = drum-allocate(drum=var_1[0].drum, order=var_2)
- query: "The customer's site has a narrow gate and no forklift, so they can't cope with a single 900 kilo drum. Make it easier for them by winding five separate lengths of 200 metres off DR-345."
  code: |-
    for loop_var in range(5):
        temp_1 = drum-cut(drum="DR-345", metres=200)
- query: "start line 2 up again"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "forks went straight through DR-83, it's a write-off"
  code: var_1 = drum-scrap(drum="DR-83")
- messages:
  - {role: user, content: "DR-1 to SO-55"}
  - {role: assistant, content: 'var_1 = drum-allocate(drum="DR-1", order="SO-55")'}
  query: "DR-6 goes with it"
  code: var_1 = drum-allocate(drum="DR-6", order="SO-55")
- query: "smallest single-core drum that has 600 m or more, for SO-702"
  code: |-
    var_1 = drum-find(cores=1, min-metres=600)
    var_2 = drum-allocate(drum=var_1[0].drum, order="SO-702")
- query: "have DR-250 and DR-251 been through the test bay?"
  code: |-
    var_1 = drum-info(drum="DR-250")
    var_2 = drum-info(drum="DR-251")
