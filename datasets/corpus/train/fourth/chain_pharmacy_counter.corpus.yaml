tools:
- name: findPatient
  description: "Finds a patient by name."
  parameters:
    fullName: {type: string, required: true, description: "Patient's name."}
  returns: {properties: {patientId: string, preferredStoreId: string}}
- name: listPrescriptions
  description: "Lists prescriptions, most recent first."
  parameters:
    patientId: {type: string, required: true, description: "Patient ID."}
    drug: {type: string, description: "Medicine name."}
    dueOnly: {type: boolean, description: "Only those due for a refill."}
    prescriber: {type: string, description: "Doctor's surname."}
  returns: {type: array, items: {properties: {rxNumber: string, drug: string}}}
- name: getPrescription
  description: "Gets one prescription."
  parameters:
    rxNumber: {type: string, required: true, description: "Prescription number."}
  returns: {properties: {patientId: string, refillsLeft: integer}}
- name: refillPrescription
  description: "Orders a refill."
  parameters:
    rxNumber: {type: string, required: true, description: "Prescription number."}
    storeId: {type: string, description: "Pickup store ID."}
  returns: {properties: {orderId: string, readyAt: string}}
- name: requestRenewal
  description: "Asks the doctor to renew a prescription."
  parameters:
    rxNumber: {type: string, required: true, description: "Prescription number."}
  returns: {properties: {requestId: string}}
- name: scheduleDelivery
  description: "Has a refill order delivered."
  parameters:
    orderId: {type: string, required: true, description: "Order ID."}
    date: {type: string, format: date, required: true, description: "Delivery day."}
  returns: {properties: {trackingCode: string}}
requests:
- query: "Refill prescription RX-6620914."
  code: |-
    var_1 = refillPrescription(rxNumber="RX-6620914")
- query: "List the medications on file for patient P-30871."
  code: |-
    var_1 = listPrescriptions(patientId="P-30871")
- query: "How many refills are left on RX-1180457?"
  code: |-
    var_1 = getPrescription(rxNumber="RX-1180457")
- query: "What prescriptions does Gloria Tan have?"
  code: |-
    var_1 = findPatient(fullName="Gloria Tan")
    var_2 = listPrescriptions(patientId=var_1.patientId)
- query: "Refill RX-7741002 and have it delivered the day after tomorrow."
  context: "Today is Monday 2026-07-13."
  code: |-
    var_1 = refillPrescription(rxNumber="RX-7741002")
    var_2 = scheduleDelivery(orderId=var_1.orderId, date="2026-07-15")
- query: "Harold Finch's daughter called, he's 83 and down to 4 pills. Please refill his latest lisinopril prescription at his preferred store."
  code: |-
    var_1 = findPatient(fullName="Harold Finch")
    var_2 = listPrescriptions(patientId=var_1.patientId, drug="lisinopril")
    var_3 = refillPrescription(rxNumber=var_2[0].rxNumber, storeId=var_1.preferredStoreId)
- query: "all scripts for whoever RX-309918 belongs to"
  code: |-
    var_1 = getPrescription(rxNumber="RX-309918")
    var_2 = listPrescriptions(patientId=var_1.patientId)
- query: "Refill everything that's due for patient P-11245."
  code: |-
    var_1 = listPrescriptions(patientId="P-11245", dueOnly=True)
    for loop_var in var_1:
        temp_1 = refillPrescription(rxNumber=loop_var.rxNumber)
- query: "Dr. Abrams is retiring, so request a renewal of each prescription she wrote for P-9082."
  code: |-
    var_1 = listPrescriptions(patientId="P-9082", prescriber="Abrams")
    for loop_var in var_1:
        temp_1 = requestRenewal(rxNumber=loop_var.rxNumber)
- query: "Refill RX-554310 if it has refills left; otherwise ask the doctor to renew it."
  code: |-
    var_1 = getPrescription(rxNumber="RX-554310")
    if var_1.refillsLeft > 0:
        temp_1 = refillPrescription(rxNumber="RX-554310")
    else:
        temp_2 = requestRenewal(rxNumber="RX-554310")
- query: "Deliver order O-2219 on May 4, 2026, and get RX-870055 renewed."
  code: |-
    var_1 = scheduleDelivery(orderId="O-2219", date="2026-05-04")
    var_2 = requestRenewal(rxNumber="RX-870055")
- query: "I'd like to book a flu shot for Saturday morning."
  code: "#Unanswerable_Invalid_Query_Error"
