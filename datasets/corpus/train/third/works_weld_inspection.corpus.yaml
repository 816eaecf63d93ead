tools:
- name: findWelder
  description: Returns the stamp of the welder with this name.
  read_only: true
  parameters:
    name: {type: string, required: true}
- name: myStamp
  description: Returns the stamp of the current user.
  read_only: true
- name: listJoints
  description: "Returns a list of joint IDs, oldest first."
  read_only: true
  parameters:
    stamp: {type: string, description: "Welder's stamp, e.g. K7"}
    line: {type: string, description: Pipe line number}
    status: {enum: [welded, accepted, rejected]}
- name: logWeld
  description: Records a finished weld and returns the new joint's ID.
  parameters:
    line: {type: string, required: true}
    stamp: {type: string, required: true}
    process: {enum: [SMAW, GTAW, GMAW], description: "Stick, TIG or MIG"}
    wallMm: {type: number}
    preheated: {type: boolean}
- name: requestTest
  parameters:
    joint: {type: string, required: true}
    method: {enum: [visual, radiography, ultrasonic, penetrant, magnetic], required: true}
    due: {type: string, format: date}
- name: acceptJoint
  parameters:
    joint: {type: string, required: true}
- name: repairJoint
  description: Rejects a joint so that the flaw is ground out and rewelded.
  parameters:
    joint: {type: string, required: true}
    lengthMm: {type: integer}
- name: cutOutJoint
  description: Rejects a joint so that the whole weld is removed.
  parameters:
    joint: {type: string, required: true}
requests:
- query: "J-118 clean, pass"
  code: var_1 = acceptJoint(joint="J-118")
- query: "x-ray J-40 by tomorrow"
  context: "Today is Thursday 2028-03-09."
  code: var_1 = requestTest(joint="J-40", method="radiography", due="2028-03-10")
- query: "I've just capped one on line 6-HS-204, took me about 3 hours. TIG all the way out, the wall is 12.7 and we had the torch on it to warm it up beforehand as the procedure says. Put it down under my name."
  code: |-
    var_1 = myStamp()
    var_2 = logWeld(line="6-HS-204", stamp=var_1, process="GTAW", wallMm=12.7, preheated=True)
- query: "When does Bogdan Ilić's qualification expire?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Everything Rui Carvalho has done gets UT, whatever its status"
  code: |-
    var_1 = findWelder(name="Rui Carvalho")
    var_2 = listJoints(stamp=var_1)
    for loop_var in var_2:
        temp_1 = requestTest(joint=loop_var, method="ultrasonic")
- query: "J-7 has 4 cm of slag, grind and redo that bit. J-8 is cracked right round, chop it out."
  code: |-
    var_1 = repairJoint(joint="J-7", lengthMm=40)
    var_2 = cutOutJoint(joint="J-8")
- messages:
  - {role: user, content: "Log a weld on 2-CW-11 by P3 and get it mag tested"}
  - {role: assistant, content: "var_1 = logWeld(line=\"2-CW-11\", stamp=\"P3\")\nvar_2 = requestTest(joint=var_1, method=\"magnetic\")"}
  query: |-
    Result of logWeld: "J-903"
    Error in requestTest: stainless steel is not magnetic, use penetrant
  code: var_1 = requestTest(joint="J-903", method="penetrant")
- query: "what's failed on 10-FG-7"
  code: var_1 = listJoints(line="10-FG-7", status="rejected")
- query: "J-266 needs testing"
  code: |-
    var_1 = ask_user(question="What is the test method?")
    var_2 = requestTest(joint="J-266", method=var_1)
- query: "which of mine have passed?"
  code: |-
    var_1 = myStamp()
    var_2 = listJoints(stamp=var_1, status="accepted")
- query: "M2 finished a stick weld on 4-LO-90, no preheat"
  code: var_1 = logWeld(line="4-LO-90", stamp="M2", process="SMAW", preheated=False)
- query: "book 20 kg of 7018 rods out of the oven"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "T9 is new on site, and the client's spec, clause 14, says that a new hand's earliest welds all get shot before he carries on. Please ask for radiographs on his first three."
  code: |-
    var_1 = listJoints(stamp="T9")
    for loop_var in var_1[0:3]:
        temp_1 = requestTest(joint=loop_var, method="radiography")
- query: "eyeball and red dye on both J-51 and J-52"
  code: |-
    var_1 = requestTest(joint="J-51", method="visual")
    var_2 = requestTest(joint="J-51", method="penetrant")
    var_3 = requestTest(joint="J-52", method="visual")
    var_4 = requestTest(joint="J-52", method="penetrant")
- messages:
  - {role: user, content: "rejects for stamp B5"}
  - {role: assistant, content: 'var_1 = listJoints(stamp="B5", status="rejected")'}
  context: 'Result of listJoints: ["J-310", "J-344"]'
  query: "the newer one's beyond saving, whole thing has to come out"
  code: var_1 = cutOutJoint(joint="J-344")
- query: "Ayşe Demir has completed a MIG joint, record it"
  code: |-
    var_1 = findWelder(name="Ayşe Demir")
    var_2 = ask_user(question="What is the pipe line number?")
    var_3 = logWeld(line=var_2, stamp=var_1, process="GMAW")
- query: "show my joints on 8-ST-3"
  context: "Today is Monday 2023-10-02. The user's stamp is R4."
  code: var_1 = listJoints(stamp="R4", line="8-ST-3")
- query: "Sign off J-600, but only if line 3-AI-16 has no rejects"
  code: |-
    var_1 = listJoints(line="3-AI-16", status="rejected")
    if len(var_1) == 0:
        temp_1 = acceptJoint(joint="J-600")
- query: "new weld, 12-CR-1, stamp D8, 9.5 wall, then ultrasound it by 2 Feb 2026"
  code: |-
    var_1 = logWeld(line="12-CR-1", stamp="D8", wallMm=9.5)
    var_2 = requestTest(joint=var_1, method="ultrasonic", due="2026-02-02")
- query: "bit of porosity in J-95, local fix will do"
  code: var_1 = repairJoint(joint="J-95")
- query: "Pressure test line 6-HS-204 to 45 bar"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "J-21 is good"}
  - {role: assistant, content: 'var_1 = acceptJoint(joint="J-21")'}
  query: "so are 22 and 25"
  code: |-
    var_1 = acceptJoint(joint="J-22")
    var_2 = acceptJoint(joint="J-25")
- query: "what has Chinedu Obi done on 2-N2-5?"
  code: |-
    var_1 = findWelder(name="Chinedu Obi")
    var_2 = listJoints(stamp=var_1, line="2-N2-5")
- query: "whose stamp is whose: I need Lars Nyström's and Dev Patel's"
  code: |-
    var_1 = findWelder(name="Lars Nyström")
    var_2 = findWelder(name="Dev Patel")
