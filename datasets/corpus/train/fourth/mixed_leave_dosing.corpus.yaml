tools:
- name: request_vacation
  description: "Request vacation days."
  parameters:
    start_date: {type: string, required: true, description: "The first day as YYYY-MM-DD."}
    days: {type: integer, required: true, description: "The number of days."}
  returns:
    type: object
    properties:
      request_id: {type: string}
- name: report_sick_day
  description: "Report a sick day."
  parameters:
    date: {type: string, required: true, description: "The day as YYYY-MM-DD."}
    note: {type: string, description: "A note for the manager."}
  returns:
    type: object
    properties:
      request_id: {type: string}
- name: name_backup
  description: "Name the colleague who covers a leave request."
  parameters:
    request_id: {type: string, required: true, description: "The leave request ID."}
    colleague: {type: string, required: true, description: "The colleague's name."}
  returns:
    type: object
    properties:
      saved: {type: boolean}
- name: get_leave_balance
  description: "Get my remaining leave."
  read_only: true
  parameters: {}
  returns:
    type: object
    properties:
      vacation_days: {type: number}
      sick_days: {type: number}
- name: pediatric_dose
  description: "Calculate a child's dose of a drug."
  read_only: true
  parameters:
    drug: {type: string, required: true, description: "The drug, e.g. ibuprofen."}
    weight_kg: {type: number, required: true, description: "The weight in kilograms."}
  returns:
    type: object
    properties:
      mg: {type: number}
- name: infusion_rate
  description: "Calculate the rate of an IV infusion."
  read_only: true
  parameters:
    volume_ml: {type: number, required: true, description: "The volume in milliliters."}
    hours: {type: number, required: true, description: "The duration in hours."}
  returns:
    type: object
    properties:
      ml_per_hour: {type: number}
- name: lookup_icd_code
  description: "Find the ICD-10 code of a diagnosis."
  read_only: true
  parameters:
    diagnosis: {type: string, required: true, description: "The diagnosis, e.g. hypertension."}
  returns:
    type: object
    properties:
      code: {type: string}
requests:
- query: "I'd like 8 days of vacation starting July 12, 2027."
  code: |-
    var_1 = request_vacation(start_date="2027-07-12", days=8)
- query: "How much amoxicillin should a child weighing 17.463 kg get?"
  code: |-
    var_1 = pediatric_dose(drug="amoxicillin", weight_kg=17.463)
- query: "How many days off do I have left?"
  code: |-
    var_1 = get_leave_balance()
- query: "What is the billing code for acute sinusitis?"
  code: |-
    var_1 = lookup_icd_code(diagnosis="acute sinusitis")
- query: "At what rate should I run 1.5 liters of saline over 12 hours?"
  code: |-
    var_1 = infusion_rate(volume_ml=1500, hours=12)
- query: "Mark me as out sick on January 5, 2027."
  code: |-
    var_1 = report_sick_day(date="2027-01-05")
- query: "Set Femi Lawal as my cover for leave request LV-2q907."
  code: |-
    var_1 = name_backup(request_id="LV-2q907", colleague="Femi Lawal")
- query: "First, request 3 vacation days from 2027-03-15. Then name Joy Tan as the backup for that request. Finally, look up the ICD code for otitis media."
  code: |-
    var_1 = request_vacation(start_date="2027-03-15", days=3)
    var_2 = name_backup(request_id=var_1.request_id, colleague="Joy Tan")
    var_3 = lookup_icd_code(diagnosis="otitis media")
- query: "Calculate the cefalexin dose for a 22 kg child. Additionally, get the rate for 250 mL over 2 hours. After that, find the code for cellulitis. Lastly, show my leave balance."
  code: |-
    var_1 = pediatric_dose(drug="cefalexin", weight_kg=22)
    var_2 = infusion_rate(volume_ml=250, hours=2)
    var_3 = lookup_icd_code(diagnosis="cellulitis")
    var_4 = get_leave_balance()
- query: "Report a sick day for 2027-01-08 with the note \"Dental surgery\". Once done, check my balance. Then put Carl Roos down as cover on my earlier request 4417."
  code: |-
    var_1 = report_sick_day(date="2027-01-08", note="Dental surgery")
    var_2 = get_leave_balance()
    var_3 = name_backup(request_id="4417", colleague="Carl Roos")
- query: "Work out acetaminophen for a 9.8 kg infant. Work out ondansetron for the same baby. Next, compute the drip for 400 mL across 8 hours. Then code gastroenteritis. Finally, book me five days off from June 7, 2027."
  code: |-
    var_1 = pediatric_dose(drug="acetaminophen", weight_kg=9.8)
    var_2 = pediatric_dose(drug="ondansetron", weight_kg=9.8)
    var_3 = infusion_rate(volume_ml=400, hours=8)
    var_4 = lookup_icd_code(diagnosis="gastroenteritis")
    var_5 = request_vacation(start_date="2027-06-07", days=5)
- query: "Check how much leave remains. After that, request 2 days of vacation beginning April 29, 2027. Also log December 30, 2026 as a sick day."
  code: |-
    var_1 = get_leave_balance()
    var_2 = request_vacation(start_date="2027-04-29", days=2)
    var_3 = report_sick_day(date="2026-12-30")
