tools:
- name: findPatient
  description: "Look up a patient."
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: "Patient number, e.g. SL-310"}
- name: bookStudy
  description: "Book a sleep study."
  parameters:
    patient: {type: string, required: true}
    night: {type: string, format: date, required: true}
    type: {enum: [in_lab, home_kit, titration], required: true}
    interpreter: {type: boolean}
- name: listStudies
  description: "List studies."
  read_only: true
  parameters:
    night: {type: string, format: date}
    type: {enum: [in_lab, home_kit, titration]}
    scored: {type: boolean}
  returns: {type: array, items: {properties: {id: string, patient: string}}}
- name: assignScorer
  description: "Send a study to a technologist for scoring."
  parameters:
    study: {type: string, required: true}
    scorer: {type: string, required: true, description: "First name"}
    urgent: {type: boolean}
- name: setCpap
  description: "Adjust a patient's machine."
  parameters:
    patient: {type: string, required: true}
    pressure: {type: number, description: "cmH2O"}
    rampMinutes: {type: integer}
    humidifier: {type: boolean}
- name: shipMask
  description: "Mail a mask."
  parameters:
    patient: {type: string, required: true}
    style: {enum: [nasal, pillows, full_face], required: true}
    size: {enum: [small, medium, large]}
- name: archiveStudy
  description: "File a study away. It can be restored."
  parameters:
    study: {type: string, required: true}
- name: purgeStudy
  description: "Destroy a study's recording."
  parameters:
    study: {type: string, required: true}
requests:
- query: "SL-40 pressure 9.5, half hr ramp, humidity off"
  code: |-
    var_1 = setCpap(patient="SL-40", pressure=9.5, rampMinutes=30, humidifier=False)
- query: "SL-40 says he's getting 7 hours now instead of 4 and his wife has moved back in from the spare room. Dr. Amin still wants the pressure up to 11."
  code: |-
    var_1 = setCpap(patient="SL-40", pressure=11)
- query: "Turn on the humidifier for Gwen Tully."
  code: |-
    var_1 = findPatient(name="Gwen Tully")
    var_2 = setCpap(patient=var_1, humidifier=True)
- query: "SL-9 take-home test tmrw"
  context: "Today is Friday 2026-02-27."
  code: |-
    var_1 = bookStudy(patient="SL-9", night="2026-02-28", type="home_kit")
- query: "Book Minh Dao to sleep here on the last night of the month, with a translator."
  context: "Today is Monday 2026-08-10."
  code: |-
    var_1 = findPatient(name="Minh Dao")
    var_2 = bookStudy(patient=var_1, night="2026-08-31", type="in_lab", interpreter=True)
- query: "SL-122 drives a truck and his license comes up in 60 days, so his boss Randy keeps calling. Book the overnight in the lab for May 4, 2026 and the pressure-finding night for a week after that."
  code: |-
    var_1 = bookStudy(patient="SL-122", night="2026-05-04", type="in_lab")
    var_2 = bookStudy(patient="SL-122", night="2026-05-11", type="titration")
- query: "unscored home kits -> Bea"
  code: |-
    var_1 = listStudies(type="home_kit", scored=False)
    for loop_var in var_1:
        temp_1 = assignScorer(study=loop_var.id, scorer="Bea")
- query: "Send all of last night's studies to Noel as urgent."
  context: "Today is Wednesday 2026-07-01."
  code: |-
    var_1 = listStudies(night="2026-06-30")
    for loop_var in var_1:
        temp_1 = assignScorer(study=loop_var.id, scorer="Noel", urgent=True)
- query: "The worklist is 9 screens long and Bea says she can't find anything in it. Put away all the titrations that are already scored, as long as we can get them back."
  code: |-
    var_1 = listStudies(type="titration", scored=True)
    for loop_var in var_1:
        temp_1 = archiveStudy(study=loop_var.id)
- query: "ST-71 consent withdrawn, destroy"
  code: |-
    var_1 = purgeStudy(study="ST-71")
- query: "We are done with ST-71, so file it."
  code: |-
    var_1 = archiveStudy(study="ST-71")
- query: "SL-6 mouth breather, mask covering nose + mouth, L"
  code: |-
    var_1 = shipMask(patient="SL-6", style="full_face", size="large")
- query: "Hector Paz has a large dog, a 90-pound mastiff, and it ate his mask on Sunday night. Could you mail him another nasal one?"
  code: |-
    var_1 = findPatient(name="Hector Paz")
    var_2 = shipMask(patient=var_1, style="nasal")
- query: "Please mail SL-77 a mask."
  code: |-
    var_1 = ask_user(question="What is the mask style?")
    var_2 = shipMask(patient="SL-77", style=var_1)
- query: "Prescribe SL-77 something to help her sleep."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The man in bedroom 3 says the mattress is like concrete and he's the 4th this month. Can you get prices for new ones?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "give ST-15 to Noel"}
  - role: assistant
    content: |-
      var_1 = assignScorer(study="ST-15", scorer="Noel")
  query: "ST-16 too, asap"
  code: |-
    var_1 = assignScorer(study="ST-16", scorer="Noel", urgent=True)
- messages:
  - {role: user, content: "Look up Ida Krohn."}
  - role: assistant
    content: |-
      var_1 = findPatient(name="Ida Krohn")
  query: "small pillows for her"
  context: "Result of findPatient: \"SL-502\""
  code: |-
    var_1 = shipMask(patient="SL-502", style="pillows", size="small")
- query: "I had a long call with SL-250, who is 68 and just back from 3 weeks in Portugal where she barely used it. Make her ramp three quarters of an hour, and send her a medium nasal mask."
  code: |-
    var_1 = setCpap(patient="SL-250", rampMinutes=45)
    var_2 = shipMask(patient="SL-250", style="nasal", size="medium")
- query: "What still needs scoring?"
  code: |-
    var_1 = listStudies(scored=False)
- query: "ST-90 to Bea, ST-91 was a test recording, wipe"
  code: |-
    var_1 = assignScorer(study="ST-90", scorer="Bea")
    var_2 = purgeStudy(study="ST-91")
- query: "Noel wants to swap shifts for his daughter's recital, and I told him it depends on how full we are, since 2 people can manage 4 beds. Who's sleeping in the lab this Wednesday?"
  context: "Today is Monday 2026-10-12."
  code: |-
    var_1 = listStudies(night="2026-10-14", type="in_lab")
- query: "Set Paul Egan to 8 cmH2O and SL-13 to 12."
  code: |-
    var_1 = findPatient(name="Paul Egan")
    var_2 = setCpap(patient=var_1, pressure=8)
    var_3 = setCpap(patient="SL-13", pressure=12)
- query: "A referral came on the fax from Dr. Weiss, 5 pages and mostly illegible, for a Rita Solano. I have a feeling we've seen her before, can you check?"
  code: |-
    var_1 = findPatient(name="Rita Solano")
