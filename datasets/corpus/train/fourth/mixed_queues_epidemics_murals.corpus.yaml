tools:
- name: get_queue_depth
  description: "Get the number of messages in a queue."
  parameters:
    queue: {type: string, required: true, description: "The queue name, e.g. orders."}
  returns:
    type: object
    properties:
      messages: {type: integer}
- name: publish_message
  description: "Publish a message to a queue."
  parameters:
    queue: {type: string, required: true, description: "The queue name."}
    body: {type: string, required: true, description: "The message body."}
    delay_seconds: {type: integer, description: "The delivery delay."}
  returns:
    type: object
    properties:
      message_id: {type: string}
- name: get_case_count
  description: "Get the reported cases of a disease."
  parameters:
    disease: {type: string, required: true, description: "The disease, e.g. influenza."}
    region: {type: string, required: true, description: "The region, e.g. Texas."}
  returns:
    type: object
    properties:
      cases: {type: integer}
- name: get_vaccination_coverage
  description: "Get the share of people vaccinated against a disease."
  parameters:
    disease: {type: string, required: true, description: "The disease."}
    region: {type: string, required: true, description: "The region."}
  returns:
    type: object
    properties:
      percent: {type: number}
- name: get_top_outbreak
  description: "Get the largest active outbreak."
  parameters: {}
  returns:
    type: object
    properties:
      disease: {type: string}
      region: {type: string}
- name: estimate_mural_paint
  description: "Estimate the paint needed for a mural."
  parameters:
    width_m: {type: number, required: true, description: "The wall width in meters."}
    height_m: {type: number, required: true, description: "The wall height in meters."}
    coats: {type: integer, description: "The number of coats. Default is 2."}
  returns:
    type: object
    properties:
      liters: {type: number}
requests:
- query: "How many messages are waiting in billing.retry.dlq-02?"
  code: |-
    var_1 = get_queue_depth(queue="billing.retry.dlq-02")
- query: "Publish \"reindex:tenant=7f3a\" to the search-jobs queue."
  code: |-
    var_1 = publish_message(queue="search-jobs", body="reindex:tenant=7f3a")
- query: "How many people have caught dengue in Puerto Rico?"
  code: |-
    var_1 = get_case_count(disease="dengue", region="Puerto Rico")
- query: "What share of Montana is vaccinated against measles?"
  code: |-
    var_1 = get_vaccination_coverage(disease="measles", region="Montana")
- query: "I'm painting a mural 14.325 meters wide and 4.87 meters high. How much paint should I buy?"
  code: |-
    var_1 = estimate_mural_paint(width_m=14.325, height_m=4.87)
- query: "What is the biggest outbreak going on right now?"
  code: |-
    var_1 = get_top_outbreak()
- query: "Delete the queue named temp-imports."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "First, find the largest active outbreak. Then get the case count for that disease in that region. Finally, check the depth of the lab-reports queue."
  code: |-
    var_1 = get_top_outbreak()
    var_2 = get_case_count(disease=var_1.disease, region=var_1.region)
    var_3 = get_queue_depth(queue="lab-reports")
- query: "Get the pertussis cases in Idaho. Additionally, get the vaccination coverage for it there. After that, publish \"refresh dashboard\" to etl with a 60-second delay. Lastly, estimate paint for a mural 9 m wide and 3 m high."
  code: |-
    var_1 = get_case_count(disease="pertussis", region="Idaho")
    var_2 = get_vaccination_coverage(disease="pertussis", region="Idaho")
    var_3 = publish_message(queue="etl", body="refresh dashboard", delay_seconds=60)
    var_4 = estimate_mural_paint(width_m=9, height_m=3)
- query: "Send \"ping\" to the queue health_q. Once done, check that queue's depth. Then tell me about the top outbreak."
  code: |-
    var_1 = publish_message(queue="health_q", body="ping")
    var_2 = get_queue_depth(queue="health_q")
    var_3 = get_top_outbreak()
- query: "Estimate three coats for a wall 20 m wide and 6 m tall. Estimate one coat for a wall 5.5 m wide and 2.4 m tall. Next, look up polio coverage in Sindh. Then count mumps cases in Wales. Finally, get the backlog of the emails queue."
  code: |-
    var_1 = estimate_mural_paint(width_m=20, height_m=6, coats=3)
    var_2 = estimate_mural_paint(width_m=5.5, height_m=2.4, coats=1)
    var_3 = get_vaccination_coverage(disease="polio", region="Sindh")
    var_4 = get_case_count(disease="mumps", region="Wales")
    var_5 = get_queue_depth(queue="emails")
- query: "Check the size of the queue ingest-a. Check ingest-b as well. I also need the number of Lyme disease cases in Maine."
  code: |-
    var_1 = get_queue_depth(queue="ingest-a")
    var_2 = get_queue_depth(queue="ingest-b")
    var_3 = get_case_count(disease="Lyme disease", region="Maine")
