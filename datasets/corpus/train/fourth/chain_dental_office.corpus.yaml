tools:
- name: lookupPatient
  description: "Finds a patient by name."
  read_only: true
  parameters:
    name: {type: string, required: true, description: "Patient's name."}
  returns: {properties: {patientId: string, dentistId: string, balance: number}}
- name: findOpenSlots
  description: "Lists free slots, earliest first."
  read_only: true
  parameters:
    dentistId: {type: string, description: "Dentist ID."}
    date: {type: string, format: date, description: "Day to search."}
  returns: {type: array, items: {properties: {slotId: string, time: string}}}
- name: listAppointments
  description: "Lists booked appointments, earliest first."
  read_only: true
  parameters:
    patientId: {type: string, description: "Patient ID."}
    date: {type: string, format: date, description: "Appointment day."}
    procedure: {enum: ["cleaning", "filling", "crown"], description: "Visit type."}
    confirmed: {type: boolean, description: "Confirmation state."}
  returns: {type: array, items: {properties: {appointmentId: string, patientId: string}}}
- name: bookAppointment
  description: "Books a slot."
  parameters:
    patientId: {type: string, required: true, description: "Patient ID."}
    slotId: {type: string, required: true, description: "Slot ID."}
    procedure: {enum: ["cleaning", "filling", "crown"], description: "Visit type."}
  returns: {properties: {appointmentId: string}}
- name: cancelAppointment
  description: "Cancels a visit."
  parameters:
    appointmentId: {type: string, required: true, description: "Appointment ID."}
  returns: {properties: {fee: number}}
- name: textPatient
  description: "Texts a patient."
  parameters:
    patientId: {type: string, required: true, description: "Patient ID."}
    message: {type: string, required: true, description: "Text to send."}
  returns: {properties: {status: string}}
requests:
- query: "Cancel appointment A-70344."
  code: |-
    var_1 = cancelAppointment(appointmentId="A-70344")
- query: "Book patient PT-912 into slot S-18830 for a crown."
  code: |-
    var_1 = bookAppointment(patientId="PT-912", slotId="S-18830", procedure="crown")
- query: "When is dentist DR-4 free?"
  code: |-
    var_1 = findOpenSlots(dentistId="DR-4")
- query: "Give Owen Marsh the first opening with his own dentist for a cleaning."
  code: |-
    var_1 = lookupPatient(name="Owen Marsh")
    var_2 = findOpenSlots(dentistId=var_1.dentistId)
    var_3 = bookAppointment(patientId=var_1.patientId, slotId=var_2[0].slotId, procedure="cleaning")
- query: "Bea Lindqvist left a voicemail at 6:15 saying both twins have a fever and she can't come. Cancel her next appointment, please."
  code: |-
    var_1 = lookupPatient(name="Bea Lindqvist")
    var_2 = listAppointments(patientId=var_1.patientId)
    var_3 = cancelAppointment(appointmentId=var_2[0].appointmentId)
- query: "text Jamal Price: Your night guard is ready"
  code: |-
    var_1 = lookupPatient(name="Jamal Price")
    var_2 = textPatient(patientId=var_1.patientId, message="Your night guard is ready")
- query: "Put PT-3307 in the earliest slot today."
  context: "Today is Tuesday 2026-06-02."
  code: |-
    var_1 = findOpenSlots(date="2026-06-02")
    var_2 = bookAppointment(patientId="PT-3307", slotId=var_1[0].slotId)
- query: "For tomorrow's unconfirmed appointments, text each patient \"Reply C to confirm\"."
  context: "Today is Monday 2026-11-16."
  code: |-
    var_1 = listAppointments(date="2026-11-17", confirmed=False)
    for loop_var in var_1:
        temp_1 = textPatient(patientId=loop_var.patientId, message="Reply C to confirm")
- query: "The hygienist is out on October 9, 2026. Cancel all cleanings that day."
  code: |-
    var_1 = listAppointments(date="2026-10-09", procedure="cleaning")
    for loop_var in var_1:
        temp_1 = cancelAppointment(appointmentId=loop_var.appointmentId)
- query: "If Alan Roth's balance is over $300, text him \"Please call about your bill\"."
  code: |-
    var_1 = lookupPatient(name="Alan Roth")
    if var_1.balance > 300:
        temp_1 = textPatient(patientId=var_1.patientId, message="Please call about your bill")
- query: "Cancel A-1129 and show me the open slots on January 8, 2027."
  code: |-
    var_1 = cancelAppointment(appointmentId="A-1129")
    var_2 = findOpenSlots(date="2027-01-08")
- query: "Pull up the latest X-rays for PT-480."
  code: "#Unanswerable_Invalid_Query_Error"
