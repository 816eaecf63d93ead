tools:
- name: find_inpatient
  description: "Finds an admitted patient by name."
  read_only: true
  parameters:
    name: {type: string, required: true, description: "Patient's name."}
  returns: {properties: {mrn: string, bed_id: string, unit: string, attending_id: string}}
- name: search_beds
  description: "Lists beds, longest in their current status first."
  read_only: true
  parameters:
    unit: {type: string, description: "Unit name."}
    status: {enum: ["ready", "dirty", "occupied"], description: "Bed status."}
    isolation: {type: boolean, description: "Only isolation rooms."}
    telemetry: {type: boolean, description: "Only beds with heart monitoring."}
  returns: {type: array, items: {properties: {bed_id: string, room: string}}}
- name: get_census
  description: "Gets a unit's occupancy."
  read_only: true
  parameters:
    unit: {type: string, required: true, description: "Unit name."}
  returns: {properties: {occupied: integer, free: integer, charge_nurse_id: string}}
- name: move_patient
  description: "Assigns a patient to a bed."
  parameters:
    mrn: {type: string, required: true, description: "Medical record number."}
    bed_id: {type: string, required: true, description: "Bed ID."}
  returns: {properties: {transfer_id: string}}
- name: request_cleaning
  description: "Sends housekeeping to a bed."
  parameters:
    bed_id: {type: string, required: true, description: "Bed ID."}
    urgent: {type: boolean, description: "Clean ahead of the queue."}
  returns: {properties: {task_id: string}}
- name: page_staff
  description: "Pages a staff member."
  parameters:
    staff_id: {type: string, required: true, description: "Staff ID."}
    message: {type: string, required: true, description: "Page text."}
  returns: {properties: {page_id: string}}
requests:
- query: "Move patient MRN 00482917 to bed 4W-12A."
  code: |-
    var_1 = move_patient(mrn="00482917", bed_id="4W-12A")
- query: "How full is the ICU?"
  code: |-
    var_1 = get_census(unit="ICU")
- query: "urgent clean 3E-07B"
  code: |-
    var_1 = request_cleaning(bed_id="3E-07B", urgent=True)
- query: "Page Doris Kemp's attending with \"Family is here\"."
  code: |-
    var_1 = find_inpatient(name="Doris Kemp")
    var_2 = page_staff(staff_id=var_1.attending_id, message="Family is here")
- query: "Put MRN 00771530 in the first ready isolation bed in Oncology."
  code: |-
    var_1 = search_beds(unit="Oncology", status="ready", isolation=True)
    var_2 = move_patient(mrn="00771530", bed_id=var_1[0].bed_id)
- query: "Leon Gaines hasn't slept in 2 nights because his roommate has the TV on, and his wife has spoken to me twice. Transfer him to 5N-03A and have his old bed cleaned."
  code: |-
    var_1 = find_inpatient(name="Leon Gaines")
    var_2 = move_patient(mrn=var_1.mrn, bed_id="5N-03A")
    var_3 = request_cleaning(bed_id=var_1.bed_id)
- query: "Send \"Call pharmacy\" to the charge nurse on Ruth Ames's unit."
  code: |-
    var_1 = find_inpatient(name="Ruth Ames")
    var_2 = get_census(unit=var_1.unit)
    var_3 = page_staff(staff_id=var_2.charge_nurse_id, message="Call pharmacy")
- query: "In Cardiology, request cleaning for all the dirty beds with heart monitors."
  code: |-
    var_1 = search_beds(unit="Cardiology", status="dirty", telemetry=True)
    for loop_var in var_1:
        temp_1 = request_cleaning(bed_id=loop_var.bed_id)
- query: "Order urgent cleaning for the four beds that have been dirty the longest."
  code: |-
    var_1 = search_beds(status="dirty")
    for loop_var in var_1[:4]:
        temp_1 = request_cleaning(bed_id=loop_var.bed_id, urgent=True)
- query: "If Pediatrics has no free beds, page ST-209 with \"Peds is full\"."
  code: |-
    var_1 = get_census(unit="Pediatrics")
    if var_1.free == 0:
        temp_1 = page_staff(staff_id="ST-209", message="Peds is full")
- query: "Which bed is Samuel Ito in? And get 2S-10B cleaned."
  code: |-
    var_1 = find_inpatient(name="Samuel Ito")
    var_2 = request_cleaning(bed_id="2S-10B")
- query: "Order a chest X-ray for MRN 00319004."
  code: "#Unanswerable_Invalid_Query_Error"
