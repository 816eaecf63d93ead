tools:
- name: risGetPatient
  description: Retrieves a patient's imaging safety record.
  read_only: true
  parameters:
    name: {type: string, required: true, description: "Write the name as FAMILY^GIVEN in capitals, for example DOE^JANE."}
  returns: {properties: {patientId: string, hasPacemaker: boolean, egfr: integer}}
- name: risOrderExam
  description: Requests a new examination.
  parameters:
    patientId: {type: string, required: true, description: A patient ID starts with PT.}
    modality: {enum: [CT, MR, US, XR], required: true, description: "US is ultrasound, XR is a plain film and MR is an MRI scan."}
    bodyPart: {type: string, required: true, description: Name the region without its side.}
    side: {enum: [L, R, B], description: "Choose left, right or both."}
    contrast: {type: boolean, description: State whether dye is injected.}
    urgency: {enum: [routine, urgent, immediate], default: routine, description: State how soon it is needed.}
  returns: {properties: {orderId: string}}
- name: risNextSlot
  description: Finds the first free slot on any scanner of a kind.
  read_only: true
  parameters:
    modality: {enum: [CT, MR, US, XR], required: true, description: Choose the kind of scanner.}
    notBefore: {type: string, format: date, description: Slots earlier than this day are skipped.}
  returns: {type: string, description: The slot's ID}
- name: risSchedule
  description: Books an order into a slot, replacing any slot that it had.
  parameters:
    orderId: {type: string, required: true, description: An order ID starts with OR.}
    slotId: {type: string, required: true, description: A slot ID starts with SL.}
- name: risRoomList
  description: Lists the orders booked in one room on one day.
  read_only: true
  parameters:
    room: {type: string, required: true, description: "Give the room's code, for example CT2."}
    day: {type: string, format: date, required: true, description: Give the day of the list.}
  returns: {type: array, items: {properties: {orderId: string, inpatient: boolean}}}
- name: risCancelOrder
  description: Cancels an order altogether.
  parameters:
    orderId: {type: string, required: true, description: An order ID starts with OR.}
- name: pacsStudies
  description: Lists a patient's past images, most recent first.
  read_only: true
  parameters:
    patientId: {type: string, required: true, description: A patient ID starts with PT.}
    modality: {enum: [CT, MR, US, XR], description: Only this kind of study is listed.}
  returns: {type: array, items: {properties: {studyUid: string, date: string}}}
- name: pacsExport
  description: Sends one study to another hospital.
  parameters:
    studyUid: {type: string, required: true, description: This identifies the study.}
    destination: {type: string, required: true, description: Name the receiving hospital.}
    anonymise: {type: boolean, description: This strips the patient's identity from the images.}
requests:
- query: "x-ray Tom Egan's left wrist"
  code: |-
    var_1 = risGetPatient(name="EGAN^TOM")
    var_2 = risOrderExam(patientId=var_1.patientId, modality="XR", bodyPart="wrist", side="L")
- query: "what's the soonest we could do an MRI? and a CT?"
  code: |-
    var_1 = risNextSlot(modality="MR")
    var_2 = risNextSlot(modality="CT")
- query: "PT-4410 is in resus with a suspected stroke, onset 50 minutes ago. Head CT this instant, no dye."
  code: var_1 = risOrderExam(patientId="PT-4410", modality="CT", bodyPart="head", contrast=False, urgency="immediate")
- query: "Dr Bello would like an MRI of the spine for Irene Kovac, who is 79 and a bit vague about her past operations. If the record shows a pacemaker he says to order a CT of the same area instead."
  code: |-
    var_1 = risGetPatient(name="KOVAC^IRENE")
    if var_1.hasPacemaker:
        temp_1 = risOrderExam(patientId=var_1.patientId, modality="CT", bodyPart="spine")
    else:
        temp_2 = risOrderExam(patientId=var_1.patientId, modality="MR", bodyPart="spine")
- query: "does study ST-9920 show a fracture"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "OR-318 is an ultrasound and she's on holiday until 9 June 2025. First slot from then on please."
  code: |-
    var_1 = risNextSlot(modality="US", notBefore="2025-06-09")
    var_2 = risSchedule(orderId="OR-318", slotId=var_1)
- query: "PT-207 is transferring to Queen Mary's, send all their imaging"
  code: |-
    var_1 = pacsStudies(patientId="PT-207")
    for loop_var in var_1:
        temp_1 = pacsExport(studyUid=loop_var.studyUid, destination="Queen Mary's")
- query: "ST-515 to Western General for teaching, with no patient details on it"
  code: var_1 = pacsExport(studyUid="ST-515", destination="Western General", anonymise=True)
- messages:
  - {role: user, content: "urgent ultrasound for PT-88"}
  - {role: assistant, content: "var_1 = ask_user(question=\"What is the body part?\")\nvar_2 = risOrderExam(patientId=\"PT-88\", modality=\"US\", bodyPart=var_1, urgency=\"urgent\")"}
  query: "right calf"
  code: var_1 = risOrderExam(patientId="PT-88", modality="US", bodyPart="calf", side="R", urgency="urgent")
- query: "Northern Spinal Unit are asking for Yara Haddad's last MRI"
  code: |-
    var_1 = risGetPatient(name="HADDAD^YARA")
    var_2 = pacsStudies(patientId=var_1.patientId, modality="MR")
    var_3 = pacsExport(studyUid=var_2[0].studyUid, destination="Northern Spinal Unit")
- query: "OR-71 and OR-72 were duplicates, bin them"
  code: |-
    var_1 = risCancelOrder(orderId="OR-71")
    var_2 = risCancelOrder(orderId="OR-72")
- query: "The engineer says CT2 needs a new tube and will be in pieces all of tomorrow. Take every order on its list and give each the next CT slot from Thursday onward."
  context: "Today is Tuesday 2026-06-02."
  code: |-
    var_1 = risRoomList(room="CT2", day="2026-06-03")
    for loop_var in var_1:
        temp_1 = risNextSlot(modality="CT", notBefore="2026-06-04")
        temp_2 = risSchedule(orderId=loop_var.orderId, slotId=temp_1)
- query: "order a kidney function blood test for PT-930"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "what's Paulo Mendes's eGFR"
  code: var_1 = risGetPatient(name="MENDES^PAULO")
- query: "Request an abdomen ultrasound for PT-1566 and book it as early as we can"
  code: |-
    var_1 = risOrderExam(patientId="PT-1566", modality="US", bodyPart="abdomen")
    var_2 = risNextSlot(modality="US")
    var_3 = risSchedule(orderId=var_1.orderId, slotId=var_2)
- query: "send study ST-3007 over"
  code: |-
    var_1 = ask_user(question="What is the receiving hospital?")
    var_2 = pacsExport(studyUid="ST-3007", destination=var_1)
- query: "chest CT with contrast for Olga Brandt as long as her eGFR is 45 or above"
  code: |-
    var_1 = risGetPatient(name="BRANDT^OLGA")
    if var_1.egfr >= 45:
        temp_1 = risOrderExam(patientId=var_1.patientId, modality="CT", bodyPart="chest", contrast=True)
- query: "MR1's list for 30 Jan 2025"
  code: var_1 = risRoomList(room="MR1", day="2025-01-30")
- query: "plain films for PT-62: chest, and the knee on both sides"
  code: |-
    var_1 = risOrderExam(patientId="PT-62", modality="XR", bodyPart="chest")
    var_2 = risOrderExam(patientId="PT-62", modality="XR", bodyPart="knee", side="B")
- query: "has Sean Devlin ever been scanned here"
  code: |-
    var_1 = risGetPatient(name="DEVLIN^SEAN")
    var_2 = pacsStudies(patientId=var_1.patientId)
- query: "arrange hospital transport for OR-318"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "Book OR-640 into SL-22"}
  - {role: assistant, content: 'var_1 = risSchedule(orderId="OR-640", slotId="SL-22")'}
  query: "my mistake, that's meant to be SL-32"
  code: var_1 = risSchedule(orderId="OR-640", slotId="SL-32")
- query: "first patient in US3 on 2027-04-19 rang, doesn't want the scan at all now"
  code: |-
    var_1 = risRoomList(room="US3", day="2027-04-19")
    var_2 = risCancelOrder(orderId=var_1[0].orderId)
- query: "The radiologist is reporting a 6 mm nodule on PT-3391 and can't tell whether it is new without something to compare it against. She's only interested in earlier CTs, not the plain films."
  code: var_1 = pacsStudies(patientId="PT-3391", modality="CT")
