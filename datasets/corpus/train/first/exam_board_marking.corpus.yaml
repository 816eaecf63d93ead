tools:
- name: getCandidateNumber
  read_only: true
  parameters:
    name: {type: string, required: true}
    centre: {type: integer, description: Centre (school) number}
  returns: {type: string, description: Candidate number}
- name: getScript
  description: One candidate's marked answer booklet for a paper.
  read_only: true
  parameters:
    candidate: {type: string, required: true, description: "Candidate number, like C0417"}
    paper: {type: string, required: true, description: "Paper code, like BIO/1"}
  returns: {properties: {scriptId: string, mark: integer, marksToNextGrade: integer, examinerId: string}}
- name: listExaminers
  description: The markers of a paper, most accurate first.
  read_only: true
  parameters:
    paper: {type: string, required: true}
    seniorOnly: {type: boolean}
  returns: {type: array, items: {properties: {examinerId: string, accuracy: {type: number, description: 0 to 1}, backlog: integer}}}
- name: allocateScripts
  description: Hand an examiner a number of unmarked scripts.
  parameters:
    examinerId: {type: string, required: true}
    paper: {type: string, required: true}
    count: {type: integer, required: true}
    returnBy: {type: string, format: date}
- name: suspendExaminer
  parameters:
    examinerId: {type: string, required: true}
- name: requestReview
  description: Have a script looked at again. A clerical check only re-adds the marks; a remark judges the answers afresh.
  parameters:
    scriptId: {type: string, required: true}
    service: {enum: [clerical, remark], required: true}
    priority: {type: boolean, description: For candidates with a university place at stake}
- name: amendMark
  description: Replace a script's total.
  parameters:
    scriptId: {type: string, required: true}
    mark: {type: integer, required: true}
- name: grantAccessArrangement
  parameters:
    candidate: {type: string, required: true}
    extraTime: {type: number, description: Fraction of the normal duration}
    aids: {type: array, items: {enum: [reader, scribe, laptop, braille, restBreaks]}}
requests:
- query: "Ewan McAllister at centre 20418 is dyslexic: 25% extra time and he types his answers"
  code: |-
    var_1 = getCandidateNumber(name="Ewan McAllister", centre=20418)
    var_2 = grantAccessArrangement(candidate=var_1, extraTime=0.25, aids=["laptop"])
- query: "just check the adding up on SC-99120"
  code: var_1 = requestReview(scriptId="SC-99120", service="clerical")
- query: "stop any HIS/2 marker whose accuracy has fallen below 85%"
  code: |-
    var_1 = listExaminers(paper="HIS/2")
    for loop_var in var_1:
        if loop_var.accuracy < 0.85:
            temp_1 = suspendExaminer(examinerId=loop_var.examinerId)
- query: "What's going to come up on CHE/1 this summer?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A page of C0882's MAT/3 was missed, worth 6 marks. Add them on."
  code: |-
    var_1 = getScript(candidate="C0882", paper="MAT/3")
    var_2 = amendMark(scriptId=var_1.scriptId, mark=var_1.mark + 6)
- query: "how did C1204 do on FRE/1 and FRE/2"
  code: |-
    var_1 = getScript(candidate="C1204", paper="FRE/1")
    var_2 = getScript(candidate="C1204", paper="FRE/2")
- query: "My daughter, Shreya Pillai, was predicted an A and has been given a B in PHY/2, and her medical school will only hold the offer for 10 days. We would like the answers marked again by someone else, on the fast track."
  code: |-
    var_1 = getCandidateNumber(name="Shreya Pillai")
    var_2 = getScript(candidate=var_1, paper="PHY/2")
    var_3 = requestReview(scriptId=var_2.scriptId, service="remark", priority=True)
- query: "EX-41 can take 120 more GEO/1, back by the 30th"
  context: "Today is Tuesday 2025-06-17."
  code: var_1 = allocateScripts(examinerId="EX-41", paper="GEO/1", count=120, returnBy="2025-06-30")
- query: "Only worth a remark if C0310 is within 2 marks of the next grade on ENG/1. If so go ahead."
  code: |-
    var_1 = getScript(candidate="C0310", paper="ENG/1")
    if var_1.marksToNextGrade <= 2:
        temp_1 = requestReview(scriptId=var_1.scriptId, service="remark")
- query: "the total on SC-4471 is wrong, fix it"
  code: |-
    var_1 = ask_user(question="What is the correct mark?")
    var_2 = amendMark(scriptId="SC-4471", mark=var_1)
- messages:
  - {role: user, content: "give EX-7 300 of ART/1"}
  - {role: assistant, content: 'var_1 = allocateScripts(examinerId="EX-7", paper="ART/1", count=300)'}
  query: "Error in allocateScripts: only 184 scripts of ART/1 remain unmarked"
  code: var_1 = allocateScripts(examinerId="EX-7", paper="ART/1", count=184)
- query: "whoever marked C0555's ECO/2 wrote rude comments all over it. Take them off marking."
  code: |-
    var_1 = getScript(candidate="C0555", paper="ECO/2")
    var_2 = suspendExaminer(examinerId=var_1.examinerId)
- query: "I need a replacement certificate from 1998"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Results day is 3 weeks away and about 2,000 booklets for PSY/1 are still sitting in the depot. Give 50 apiece to all of the senior markers on that paper, to be done by 28 July 2026."
  code: |-
    var_1 = listExaminers(paper="PSY/1", seniorOnly=True)
    for loop_var in var_1:
        temp_1 = allocateScripts(examinerId=loop_var.examinerId, paper="PSY/1", count=50, returnBy="2026-07-28")
- query: "C0071 broke both wrists. Somebody has to write for him, and he'll need pauses."
  code: var_1 = grantAccessArrangement(candidate="C0071", aids=["scribe", "restBreaks"])
- query: "after moderation SC-10, SC-11 and SC-12 become 48, 52 and 39 respectively"
  code: |-
    var_1 = amendMark(scriptId="SC-10", mark=48)
    var_2 = amendMark(scriptId="SC-11", mark=52)
    var_3 = amendMark(scriptId="SC-12", mark=39)
- query: "our most reliable LAT/1 marker should get the last 35"
  code: |-
    var_1 = listExaminers(paper="LAT/1")
    var_2 = allocateScripts(examinerId=var_1[0].examinerId, paper="LAT/1", count=35)
- query: "MUS/2 examiners with nothing left to mark get another 40"
  code: |-
    var_1 = listExaminers(paper="MUS/2")
    for loop_var in var_1:
        if loop_var.backlog == 0:
            temp_1 = allocateScripts(examinerId=loop_var.examinerId, paper="MUS/2", count=40)
- query: "Reinstate EX-19, she passed retraining"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "who are the seniors on SPA/3"
  code: var_1 = listExaminers(paper="SPA/3", seniorOnly=True)
- query: "half as long again for C0900, and a tenth extra for C0901"
  code: |-
    var_1 = grantAccessArrangement(candidate="C0900", extraTime=0.5)
    var_2 = grantAccessArrangement(candidate="C0901", extraTime=0.1)
- messages:
  - {role: user, content: "C0644 BIO/2"}
  - {role: assistant, content: 'var_1 = getScript(candidate="C0644", paper="BIO/2")'}
  context: 'Result of getScript: {"scriptId": "SC-70315", "mark": 61, "marksToNextGrade": 1, "examinerId": "EX-88"}'
  query: "so close. have it marked afresh"
  code: var_1 = requestReview(scriptId="SC-70315", service="remark")
- query: "Luis Arriaga's mark in CSC/1?"
  code: |-
    var_1 = getCandidateNumber(name="Luis Arriaga")
    var_2 = getScript(candidate=var_1, paper="CSC/1")
- query: "Invigilator at centre 31077 here. The exam starts in 5 minutes, and a girl named Amal Yusuf has come without her statement of entry and doesn't know what number to write on the front."
  code: var_1 = getCandidateNumber(name="Amal Yusuf", centre=31077)
