tools:
- name: count_free_beds
  description: "Count the free beds in a hospital ward."
  read_only: true
  parameters:
    ward: {type: string, required: true, description: "The ward, e.g. ICU, Pediatrics."}
  returns:
    type: object
    properties:
      free: {type: integer}
- name: admit_patient
  description: "Admit a new patient to a ward."
  parameters:
    name: {type: string, required: true, description: "The patient's name."}
    ward: {type: string, required: true, description: "The ward."}
    diagnosis: {type: string, description: "The admitting diagnosis, e.g. stroke."}
  returns:
    type: object
    properties:
      patient_id: {type: string}
      bed: {type: string}
- name: order_meal
  description: "Order a meal for an inpatient."
  parameters:
    patient_id: {type: string, required: true, description: "The patient ID."}
    diet: {type: string, description: "The diet, e.g. diabetic."}
  returns:
    type: object
    properties:
      order_id: {type: string}
- name: register_domain
  description: "Register a new domain name."
  parameters:
    domain: {type: string, required: true, description: "The domain name."}
    years: {type: integer, description: "The registration period. Default is 1."}
  returns:
    type: object
    properties:
      expires: {type: string}
- name: renew_domain
  description: "Renew a domain name that you own."
  parameters:
    domain: {type: string, required: true, description: "The domain name."}
    years: {type: integer, description: "The years to add."}
  returns:
    type: object
    properties:
      expires: {type: string}
- name: list_expiring_domains
  description: "List domains that expire within 30 days."
  read_only: true
  parameters: {}
  returns:
    type: object
    properties:
      domains: {type: "list[string]"}
requests:
- query: "Does Oncology have any open beds?"
  code: |-
    var_1 = count_free_beds(ward="Oncology")
- query: "Admit Walter Szymanski to 4 West with pneumonia."
  code: |-
    var_1 = admit_patient(name="Walter Szymanski", ward="4 West", diagnosis="pneumonia")
- query: "Register the domain k9-care24.example.net."
  code: |-
    var_1 = register_domain(domain="k9-care24.example.net")
- query: "Extend our ownership of example.org by three more years."
  code: |-
    var_1 = renew_domain(domain="example.org", years=3)
- query: "Order a low sodium meal for patient H-30x917."
  code: |-
    var_1 = order_meal(patient_id="H-30x917", diet="low sodium")
- query: "Are any of our domains about to lapse?"
  code: |-
    var_1 = list_expiring_domains()
- query: "Please admit Irene Falk."
  code: |-
    var_1 = ask_user(question="What is the ward?")
    var_2 = admit_patient(name="Irene Falk", ward=var_1)
- query: "First, admit Omar Siddiqui to Cardiology. Then order him a meal. Finally, list the expiring domains."
  code: |-
    var_1 = admit_patient(name="Omar Siddiqui", ward="Cardiology")
    var_2 = order_meal(patient_id=var_1.patient_id)
    var_3 = list_expiring_domains()
- query: "List the domains that expire soon. After that, renew example.com. Additionally, register give.example.org for 5 years. Lastly, count the free beds in Maternity."
  code: |-
    var_1 = list_expiring_domains()
    var_2 = renew_domain(domain="example.com")
    var_3 = register_domain(domain="give.example.org", years=5)
    var_4 = count_free_beds(ward="Maternity")
- query: "Count the free beds in Surgery. Once done, admit Beth Lyle there for appendicitis. Then order a pureed meal for patient 20476."
  code: |-
    var_1 = count_free_beds(ward="Surgery")
    var_2 = admit_patient(name="Beth Lyle", ward="Surgery", diagnosis="appendicitis")
    var_3 = order_meal(patient_id="20476", diet="pureed")
- query: "Order a kosher tray for patient r118. Order a meal for patient r124 too. Next, check bed availability in Rehab. Check it in Neurology. Finally, renew clinic.example.net for 2 years."
  code: |-
    var_1 = order_meal(patient_id="r118", diet="kosher")
    var_2 = order_meal(patient_id="r124")
    var_3 = count_free_beds(ward="Rehab")
    var_4 = count_free_beds(ward="Neurology")
    var_5 = renew_domain(domain="clinic.example.net", years=2)
- query: "Buy the domain nurses.example.com. Then renew staff.example.com. I also need to know how many beds are free in the Burn Unit."
  code: |-
    var_1 = register_domain(domain="nurses.example.com")
    var_2 = renew_domain(domain="staff.example.com")
    var_3 = count_free_beds(ward="Burn Unit")
