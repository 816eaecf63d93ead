tools:
- name: get_lab_result
  description: "Get a patient's latest result for a lab test."
  parameters:
    patient_id: {type: string, required: true, description: "The patient ID."}
    test: {type: string, required: true, description: "The test name, e.g. glucose."}
  returns:
    type: object
    properties:
      value: {type: number}
      unit: {type: string}
- name: get_reference_range
  description: "Get the normal range of a lab test."
  parameters:
    test: {type: string, required: true, description: "The test name, e.g. sodium."}
    age: {type: integer, description: "The patient's age in years."}
  returns:
    type: object
    properties:
      low: {type: number}
      high: {type: number}
- name: list_critical_results
  description: "List unreviewed critical lab results."
  parameters: {}
  returns:
    type: object
    properties:
      patient_ids: {type: "list[string]"}
- name: generate_slogan
  description: "Write a slogan for a product."
  parameters:
    product: {type: string, required: true, description: "The product, e.g. energy drink."}
    tone: {type: string, description: "The tone, e.g. playful."}
  returns:
    type: object
    properties:
      slogan: {type: string}
- name: generate_brand_name
  description: "Suggest a brand name for a product."
  parameters:
    product: {type: string, required: true, description: "The product, e.g. sneakers."}
  returns:
    type: object
    properties:
      name: {type: string}
- name: check_trademark
  description: "Check whether a name or phrase is trademarked."
  parameters:
    text: {type: string, required: true, description: "The name or phrase."}
    country: {type: string, description: "The country to search."}
  returns:
    type: object
    properties:
      registered: {type: boolean}
      owner: {type: string}
requests:
- query: "What is a normal ferritin level?"
  code: |-
    var_1 = get_reference_range(test="ferritin")
- query: "Get the latest creatinine result for patient 7Gx-20419."
  code: |-
    var_1 = get_lab_result(patient_id="7Gx-20419", test="creatinine")
- query: "Come up with a tagline for reusable coffee pods."
  code: |-
    var_1 = generate_slogan(product="reusable coffee pods")
- query: "Has anyone trademarked \"Zephyr & Oak\" in Australia?"
  code: |-
    var_1 = check_trademark(text="Zephyr & Oak", country="Australia")
- query: "Are there any critical results that nobody has looked at?"
  code: |-
    var_1 = list_critical_results()
- query: "What should I call my new line of herbal shampoo?"
  code: |-
    var_1 = generate_brand_name(product="herbal shampoo")
- query: "Design a logo for my bakery in navy and gold."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "First, suggest a brand name for home cholesterol tests. Then check whether that name is trademarked. Finally, get the normal range for LDL."
  code: |-
    var_1 = generate_brand_name(product="home cholesterol tests")
    var_2 = check_trademark(text=var_1.name)
    var_3 = get_reference_range(test="LDL")
- query: "List the critical results. After that, get the potassium value for patient 55902. Additionally, give me the potassium reference range for a 67-year-old."
  code: |-
    var_1 = list_critical_results()
    var_2 = get_lab_result(patient_id="55902", test="potassium")
    var_3 = get_reference_range(test="potassium", age=67)
- query: "Write a reassuring slogan for baby monitors. Suggest a brand name for them too. Once done, check the trademark status of \"NestWatch\". Lastly, pull the TSH result of patient a8812."
  code: |-
    var_1 = generate_slogan(product="baby monitors", tone="reassuring")
    var_2 = generate_brand_name(product="baby monitors")
    var_3 = check_trademark(text="NestWatch")
    var_4 = get_lab_result(patient_id="a8812", test="TSH")
- query: "Fetch the HbA1c for patient Q301. Fetch her vitamin D as well. Next, show unreviewed critical results. Then see if \"LabLoop\" is registered in Spain. Finally, write a slogan for mobile phlebotomy."
  code: |-
    var_1 = get_lab_result(patient_id="Q301", test="HbA1c")
    var_2 = get_lab_result(patient_id="Q301", test="vitamin D")
    var_3 = list_critical_results()
    var_4 = check_trademark(text="LabLoop", country="Spain")
    var_5 = generate_slogan(product="mobile phlebotomy")
- query: "Look up the normal hemoglobin range at age 9. Then invent a brand name for iron gummies. I also want a cheerful slogan for that product."
  code: |-
    var_1 = get_reference_range(test="hemoglobin", age=9)
    var_2 = generate_brand_name(product="iron gummies")
    var_3 = generate_slogan(product="iron gummies", tone="cheerful")
