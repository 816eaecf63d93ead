# No descriptions and no types.
- name: get_patient_id
  parameters:
    name: {}
  required: [name]
- name: list_appointments
  parameters:
    patient_id: {}
    date: {}
  required: [patient_id]
- name: cancel_appointment
  parameters:
    appointment_id: {}
    reason: {}
  required: [appointment_id]
- name: book_appointment
  parameters:
    patient_id: {}
    doctor_id: {}
    date: {}
    time: {}
  required: [patient_id, doctor_id, date, time]
- name: get_lab_results
  parameters:
    patient_id: {}
    limit: {}
  required: [patient_id]
- name: add
  parameters:
    a: {}
    b: {}
  required: [a, b]
- name: weather
  parameters:
    city: {}
    days: {}
  required: [city]
- name: ping
