tools:
- name: searchPatient
  description: Returns the ID of the patient with this name.
  read_only: true
  parameters:
    fullName: {type: string, required: true, description: The patient's first and last name.}
  returns: {type: string, description: The patient's ID}
- name: getPrescription
  description: Shows a patient's latest spectacle prescription.
  read_only: true
  parameters:
    patientId: {type: string, required: true, description: "The ID of the patient, for example PT-00042."}
  returns: {properties: {sphereLeft: number, sphereRight: number, expired: boolean}}
- name: bookEyeTest
  description: Books an examination.
  parameters:
    patientId: {type: string, required: true, description: "The ID of the patient, for example PT-00042."}
    date: {type: string, format: date, required: true, description: The day of the visit.}
    lengthMinutes: {type: integer, default: 25, description: "How long the slot lasts, in minutes."}
  returns: {properties: {appointmentId: string, time: string}}
- name: cancelEyeTest
  description: Cancels an examination.
  parameters:
    appointmentId: {type: string, required: true, description: "The ID of the appointment, for example AP-555."}
  returns: {type: boolean}
- name: orderGlasses
  description: Orders a pair of glasses from the lab.
  parameters:
    patientId: {type: string, required: true, description: "The ID of the patient, for example PT-00042."}
    frameCode: {type: string, required: true, description: "The code on the frame, for example FR-9000."}
    tint: {enum: [clear, photochromic, sun], description: The tint of the lenses.}
    antiGlare: {type: boolean, description: Whether to add an anti-reflective coating.}
  returns: {properties: {orderId: string}}
- name: listOrders
  description: Lists the glasses orders that have not been collected.
  read_only: true
  parameters:
    patientId: {type: string, description: "Only this patient's orders, for example PT-00042."}
  returns: {type: array, items: {properties: {orderId: string, arrived: boolean}}}
- name: sendPickupNotice
  description: Tells the patient to come and collect an order.
  parameters:
    orderId: {type: string, required: true, description: "The ID of the order, for example GO-123."}
  returns: {type: boolean}
requests:
- query: "Frame FR-2217 for PT-3380, with the lenses that go dark by themselves outdoors."
  code: var_1 = orderGlasses(patientId="PT-3380", frameCode="FR-2217", tint="photochromic")
- query: "Frame FR-2217 for PT-3380, with permanently dark lenses for the beach."
  code: var_1 = orderGlasses(patientId="PT-3380", frameCode="FR-2217", tint="sun")
- query: "How strong are PT-918's lenses?"
  code: var_1 = getPrescription(patientId="PT-918")
- query: "How strong are Halima Warsame's lenses?"
  code: |-
    var_1 = searchPatient(fullName="Halima Warsame")
    var_2 = getPrescription(patientId=var_1)
- query: "The lab courier has just been and the drawer behind reception is so full it won't shut. Go through the uncollected orders and send a notice for any that have arrived."
  code: |-
    var_1 = listOrders()
    for loop_var in var_1:
        if loop_var.arrived:
            temp_1 = sendPickupNotice(orderId=loop_var.orderId)
- query: "The lab courier has just been and the drawer behind reception is so full it won't shut. Never mind the other uncollected orders, just send a notice for GO-870, which has arrived."
  code: var_1 = sendPickupNotice(orderId="GO-870")
- query: "PT-507 needs a sight test."
  code: |-
    var_1 = ask_user(question="What is the date?")
    var_2 = bookEyeTest(patientId="PT-507", date=var_1)
- query: "PT-507 needs a sight test on 9 October 2025."
  code: var_1 = bookEyeTest(patientId="PT-507", date="2025-10-09")
- query: "cancel AP-6104, the patient changed her mind"
  code: var_1 = cancelEyeTest(appointmentId="AP-6104")
- query: "cancel the lab order GO-6104, the patient changed her mind"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Fit PT-226 in on Friday."
  context: "Today is Tuesday 2023-11-07."
  code: var_1 = bookEyeTest(patientId="PT-226", date="2023-11-10")
- query: "Fit PT-226 in today."
  context: "Today is Tuesday 2023-11-07."
  code: var_1 = bookEyeTest(patientId="PT-226", date="2023-11-07")
- query: "PT-71 drives a lorry and has finally chosen FR-480 after trying on half the shop. Please get them made up."
  code: var_1 = orderGlasses(patientId="PT-71", frameCode="FR-480")
- query: "PT-71 drives a lorry and has finally chosen FR-480 after trying on half the shop. Please get them made up with the coating that cuts reflections."
  code: var_1 = orderGlasses(patientId="PT-71", frameCode="FR-480", antiGlare=True)
- query: "Drop AP-382."
  code: var_1 = cancelEyeTest(appointmentId="AP-382")
- query: "Drop AP-382 and give PT-1450 a new test on 2027-02-18."
  code: |-
    var_1 = cancelEyeTest(appointmentId="AP-382")
    var_2 = bookEyeTest(patientId="PT-1450", date="2027-02-18")
- query: "Mr Petrakis, PT-864, comes with an interpreter and everything takes longer. Give him a full hour on 2026-04-21."
  code: var_1 = bookEyeTest(patientId="PT-864", date="2026-04-21", lengthMinutes=60)
- query: "Mr Petrakis, PT-864, comes with an interpreter and everything takes longer. Give him 40 minutes on 2026-04-21."
  code: var_1 = bookEyeTest(patientId="PT-864", date="2026-04-21", lengthMinutes=40)
- query: "If Joon Baek's prescription has run out, book him a test for 2024-09-03."
  code: |-
    var_1 = searchPatient(fullName="Joon Baek")
    var_2 = getPrescription(patientId=var_1)
    if var_2.expired:
        temp_1 = bookEyeTest(patientId=var_1, date="2024-09-03")
- query: "Joon Baek's prescription has run out, book him a test for 2024-09-03."
  code: |-
    var_1 = searchPatient(fullName="Joon Baek")
    var_2 = bookEyeTest(patientId=var_1, date="2024-09-03")
- query: "Does PT-2093 have glasses on order?"
  code: var_1 = listOrders(patientId="PT-2093")
- query: "Put glasses on order for PT-2093."
  code: |-
    var_1 = ask_user(question="What is the frame code?")
    var_2 = orderGlasses(patientId="PT-2093", frameCode=var_1)
- query: "Correct the left eye on PT-655's prescription to -2.25."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Check whether the left eye on PT-655's prescription is -2.25."
  code: var_1 = getPrescription(patientId="PT-655")
