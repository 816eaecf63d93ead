tools:
- name: edc-enrol
  description: Enter a consenting volunteer into a study.
  parameters:
    study: {type: string, required: true}
    initials: {type: string, required: true}
    birth_year: {type: integer}
    smoker: {type: boolean}
  returns: {type: string, description: Subject number}
- name: edc-randomise
  description: Allocate a subject to an arm and a drug kit.
  parameters:
    subject: {type: string, required: true, description: "Subject number, e.g. 03-117"}
  returns: {properties: {kit: string}}
- name: edc-dispense
  description: Record a drug kit as handed over.
  parameters:
    subject: {type: string, required: true}
    kit: {type: string, required: true}
- name: edc-vitals
  parameters:
    subject: {type: string, required: true}
    bp: {type: object, description: "Blood pressure as {sys, dia}", properties: {sys: integer, dia: integer}, required: [sys, dia]}
    pulse: {type: integer}
    height_cm: {type: integer}
    fasting: {type: boolean}
    posture: {enum: [seated, supine, standing]}
- name: edc-ae
  description: Report an adverse event.
  parameters:
    subject: {type: string, required: true}
    term: {type: string, required: true}
    onset: {type: string, required: true, description: "DD-MON-YYYY, e.g. 07-MAR-2024"}
    hospitalised: {type: boolean}
- name: edc-hold
  description: Pause a subject's dosing. They stay in the study.
  parameters:
    subject: {type: string, required: true}
    days: {type: integer}
- name: edc-withdraw
  description: Take a subject out of the study for good.
  parameters:
    subject: {type: string, required: true}
    why: {enum: [consent, lost_contact, pregnancy, side_effects, relocated]}
- name: edc-subjects
  read_only: true
  parameters:
    study: {type: string, required: true}
    phase: {enum: [screening, dosing, follow_up]}
  returns: {type: array, items: {properties: {subject: string, eligible: boolean}}}
- name: edc-kit
  description: Who was given a kit.
  read_only: true
  parameters:
    kit: {type: string, required: true}
  returns: {properties: {subject: string, expired: boolean}}
requests:
- query: "03-041 132 over 84, HR 71, lying down, had breakfast"
  code: |-
    var_1 = edc-vitals(subject="03-041", bp={"sys": 132, "dia": 84}, pulse=71, fasting=False, posture="supine")
- query: "Is 03-041 on placebo or the real thing?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "RJM has just signed the consent for ASTER-2, all 22 pages of it. Born 1961, never touched a cigarette. Get him entered, allocated, and hand over whichever kit the system picks, since his taxi comes at 3."
  code: |-
    var_1 = edc-enrol(study="ASTER-2", initials="RJM", birth_year=1961, smoker=False)
    var_2 = edc-randomise(subject=var_1)
    var_3 = edc-dispense(subject=var_1, kit=var_2.kit)
- query: "01-009 off the tablets for two weeks; 01-012 is expecting a baby so she's out altogether"
  code: |-
    var_1 = edc-hold(subject="01-009", days=14)
    var_2 = edc-withdraw(subject="01-012", why="pregnancy")
- query: "Sponsor's called a safety pause. Stop dosing for everyone who's in the dosing phase of LUMEN."
  code: |-
    var_1 = edc-subjects(study="LUMEN", phase="dosing")
    for loop_var in var_1:
        temp_1 = edc-hold(subject=loop_var.subject)
- query: "02-220 reports 'dizziness' since yesterday, stayed at home"
  context: "Today is Wednesday 2025-10-08."
  code: var_1 = edc-ae(subject="02-220", term="dizziness", onset="07-OCT-2025", hospitalised=False)
- query: "Whoever has kit K88213 must stop taking it for 3 days"
  code: |-
    var_1 = edc-kit(kit="K88213")
    var_2 = edc-hold(subject=var_1.subject, days=3)
- query: "log 'rash' for 04-016"
  code: |-
    var_1 = ask_user(question="What is the onset date?")
    var_2 = edc-ae(subject="04-016", term="rash", onset=var_1)
- messages:
  - {role: user, content: "Randomise 05-002 and give her the kit"}
  - {role: assistant, content: "var_1 = edc-randomise(subject=\"05-002\")\nvar_2 = edc-dispense(subject=\"05-002\", kit=var_1.kit)"}
  query: "Result of edc-randomise: {\"kit\": \"K10457\"}\nError in edc-dispense: record locked by another user, now released"
  code: var_1 = edc-dispense(subject="05-002", kit="K10457")
- query: "K5521 went home with 03-090"
  code: var_1 = edc-dispense(subject="03-090", kit="K5521")
- query: "Allocate arms for those in BRAVA screening who qualify"
  code: |-
    var_1 = edc-subjects(study="BRAVA", phase="screening")
    for loop_var in var_1:
        if loop_var.eligible:
            temp_1 = edc-randomise(subject=loop_var.subject)
- query: "We have rung 02-105 on 6 occasions since March, written twice by recorded delivery and tried his family doctor, all with no reply whatsoever. The investigator agrees that it's time to give up and take him out."
  code: var_1 = edc-withdraw(subject="02-105", why="lost_contact")
- query: "Refund 02-220's train fare"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "01-030 had both 'nausea' and 'headache' starting 21 January 2026"
  code: |-
    var_1 = edc-ae(subject="01-030", term="nausea", onset="21-JAN-2026")
    var_2 = edc-ae(subject="01-030", term="headache", onset="21-JAN-2026")
- query: "everyone on ORCHID, whatever stage"
  code: var_1 = edc-subjects(study="ORCHID")
- messages:
  - {role: user, content: "Enrol TK in LUMEN"}
  - {role: assistant, content: 'var_1 = edc-enrol(study="LUMEN", initials="TK")'}
  context: 'Result of edc-enrol: "06-311"'
  query: "she's 1.68 m, pulse 64"
  code: var_1 = edc-vitals(subject="06-311", pulse=64, height_cm=168)
- query: "A&E have phoned about a woman admitted overnight with 'atrial fibrillation', which began on 4 May 2024. They don't know her study number, but she had one of our bottles in her handbag, labelled K30966. This has to be reported within 24 hours."
  code: |-
    var_1 = edc-kit(kit="K30966")
    var_2 = edc-ae(subject=var_1.subject, term="atrial fibrillation", onset="04-MAY-2024", hospitalised=True)
- query: "new volunteer, PDL, twenty a day habit"
  code: |-
    var_1 = ask_user(question="What is the study?")
    var_2 = edc-enrol(study=var_1, initials="PDL", smoker=True)
- query: "Pause the person holding K702 if that kit's out of date"
  code: |-
    var_1 = edc-kit(kit="K702")
    if var_1.expired:
        temp_1 = edc-hold(subject=var_1.subject)
- query: "We randomised 05-008 in error. Undo it."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "07-001: 120/80 in the chair, then 104/70 on her feet"
  code: |-
    var_1 = edc-vitals(subject="07-001", bp={"sys": 120, "dia": 80}, posture="seated")
    var_2 = edc-vitals(subject="07-001", bp={"sys": 104, "dia": 70}, posture="standing")
- messages:
  - {role: user, content: "Pause 02-014 for 5 days"}
  - {role: assistant, content: 'var_1 = edc-hold(subject="02-014", days=5)'}
  query: "he's just rung back, he's emigrating and leaving the trial"
  code: var_1 = edc-withdraw(subject="02-014", why="relocated")
- query: "found K419 in the waiting room, whose?"
  code: var_1 = edc-kit(kit="K419")
- query: "Sign AOB up to ORCHID and record a pulse of 88"
  code: |-
    var_1 = edc-enrol(study="ORCHID", initials="AOB")
    var_2 = edc-vitals(subject=var_1, pulse=88)
