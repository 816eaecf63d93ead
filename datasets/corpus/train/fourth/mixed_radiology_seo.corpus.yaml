tools:
- name: orderMri
  description: "Order an MRI scan for a patient."
  parameters:
    patientId: {type: string, required: true, description: "The patient's ID."}
    bodyPart: {type: string, required: true, description: "The part to scan, e.g. brain, spine."}
    contrast: {type: boolean, description: "Whether to use contrast."}
  returns:
    type: object
    properties:
      orderId: {type: string}
- name: orderXray
  description: "Order an X-ray for a patient."
  parameters:
    patientId: {type: string, required: true, description: "The patient's ID."}
    bodyPart: {type: string, required: true, description: "The part to image, e.g. chest."}
  returns:
    type: object
    properties:
      orderId: {type: string}
- name: assignRadiologist
  description: "Assign a radiologist to read an imaging order."
  parameters:
    orderId: {type: string, required: true, description: "The imaging order ID."}
    radiologist: {type: string, required: true, description: "The radiologist's name."}
  returns:
    type: object
    properties:
      assigned: {type: boolean}
- name: getKeywordVolume
  description: "Get the monthly search volume of a keyword."
  parameters:
    keyword: {type: string, required: true, description: "The search phrase, e.g. running shoes."}
    country: {type: string, description: "The country, e.g. United States."}
  returns:
    type: object
    properties:
      searches: {type: integer}
      difficulty: {type: number}
- name: countBacklinks
  description: "Count the links that point to a web page."
  parameters:
    url: {type: string, required: true, description: "The page URL."}
  returns:
    type: object
    properties:
      count: {type: integer}
- name: getCrawlErrors
  description: "List the crawl errors of the connected site."
  parameters: {}
  returns:
    type: object
    properties:
      errors: {type: "list[string]"}
requests:
- query: "Order an X-ray of the left wrist for patient MRN-60k218."
  code: |-
    var_1 = orderXray(patientId="MRN-60k218", bodyPart="left wrist")
- query: "How many people search for \"standing desk converter\" each month?"
  code: |-
    var_1 = getKeywordVolume(keyword="standing desk converter")
- query: "Count the backlinks to https://blog.example.com/2026/11/knee-pain?ref=a7."
  code: |-
    var_1 = countBacklinks(url="https://blog.example.com/2026/11/knee-pain?ref=a7")
- query: "Patient 4471902 needs a liver MRI with contrast."
  code: |-
    var_1 = orderMri(patientId="4471902", bodyPart="liver", contrast=True)
- query: "Are search engines running into any errors when they crawl our site?"
  code: |-
    var_1 = getCrawlErrors()
- query: "Have Dr. Anjali Rao read order IMG_x93Kd."
  code: |-
    var_1 = assignRadiologist(orderId="IMG_x93Kd", radiologist="Dr. Anjali Rao")
- query: "Order a lipid panel for patient 88213."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "First, order a shoulder MRI for patient P2290. Then assign that order to Dr. Feld. Finally, get the search volume of \"open MRI near me\"."
  code: |-
    var_1 = orderMri(patientId="P2290", bodyPart="shoulder")
    var_2 = assignRadiologist(orderId=var_1.orderId, radiologist="Dr. Feld")
    var_3 = getKeywordVolume(keyword="open MRI near me")
- query: "List our crawl errors. After that, count the links to https://example.org/pricing. Additionally, look up the volume for \"bone density test\" in Canada. Lastly, request an ankle X-ray for patient b7714."
  code: |-
    var_1 = getCrawlErrors()
    var_2 = countBacklinks(url="https://example.org/pricing")
    var_3 = getKeywordVolume(keyword="bone density test", country="Canada")
    var_4 = orderXray(patientId="b7714", bodyPart="ankle")
- query: "Order a hip X-ray for patient 30918. Order a knee MRI without contrast for the same patient. Once done, give the pending order R-5521 to Dr. Osei."
  code: |-
    var_1 = orderXray(patientId="30918", bodyPart="hip")
    var_2 = orderMri(patientId="30918", bodyPart="knee", contrast=False)
    var_3 = assignRadiologist(orderId="R-5521", radiologist="Dr. Osei")
- query: "I am working on our marketing report, so find the search volume for \"urgent care\". Find it for \"walk-in clinic\" in Ireland too. Next, check how many sites link to https://example.net/locations. Then pull the crawl errors. Finally, assign order 9f20c to Dr. Lindqvist."
  code: |-
    var_1 = getKeywordVolume(keyword="urgent care")
    var_2 = getKeywordVolume(keyword="walk-in clinic", country="Ireland")
    var_3 = countBacklinks(url="https://example.net/locations")
    var_4 = getCrawlErrors()
    var_5 = assignRadiologist(orderId="9f20c", radiologist="Dr. Lindqvist")
- query: "Assign Dr. Park to order 118830. Then book a pelvis MRI for patient ZK-04. I would also like the backlink count for https://example.com/faq."
  code: |-
    var_1 = assignRadiologist(orderId="118830", radiologist="Dr. Park")
    var_2 = orderMri(patientId="ZK-04", bodyPart="pelvis")
    var_3 = countBacklinks(url="https://example.com/faq")
