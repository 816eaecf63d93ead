tools:
- name: tenders.search
  description: "Search open government tenders."
  read_only: true
  parameters:
    category: {type: string, required: true, description: "What is being bought, e.g. construction."}
    max_value: {type: integer, description: "The highest contract value in dollars."}
  returns:
    type: object
    properties:
      best_match_id: {type: string}
      count: {type: integer}
- name: tenders.search_awards
  description: "Search government contracts that were already awarded."
  read_only: true
  parameters:
    category: {type: string, required: true, description: "What was bought."}
    year: {type: integer, description: "The award year."}
  returns:
    type: object
    properties:
      awards: {type: "list[string]"}
- name: tenders.submit_bid
  description: "Submit a bid for a tender."
  parameters:
    tender_id: {type: string, required: true, description: "The tender ID."}
    price: {type: number, required: true, description: "The bid in dollars."}
  returns:
    type: object
    properties:
      bid_id: {type: string}
- name: tractor.get_engine_hours
  description: "Get a tractor's engine hours."
  read_only: true
  parameters:
    tractor_id: {type: string, required: true, description: "The tractor ID."}
  returns:
    type: object
    properties:
      hours: {type: number}
- name: tractor.explain_fault
  description: "Explain a fault code."
  read_only: true
  parameters:
    code: {type: string, required: true, description: "The fault code, e.g. E100."}
    brand: {type: string, description: "The manufacturer, e.g. John Deere."}
  returns:
    type: object
    properties:
      meaning: {type: string}
      severity: {type: string}
- name: tractor.list_due_service
  description: "List the tractors that are due for service."
  read_only: true
  parameters: {}
  returns:
    type: object
    properties:
      tractor_ids: {type: "list[string]"}
requests:
- query: "Is the government taking bids for snow removal?"
  code: |-
    var_1 = tenders.search(category="snow removal")
- query: "My Kubota is showing the code P0093-x2. What does it mean?"
  code: |-
    var_1 = tractor.explain_fault(code="P0093-x2", brand="Kubota")
- query: "Bid $184,920.75 on tender RFQ-27-b0417."
  code: |-
    var_1 = tenders.submit_bid(tender_id="RFQ-27-b0417", price=184920.75)
- query: "How many hours are on tractor TR_6155m?"
  code: |-
    var_1 = tractor.get_engine_hours(tractor_id="TR_6155m")
- query: "Who won the school lunch contracts in 2025?"
  code: |-
    var_1 = tenders.search_awards(category="school lunch", year=2025)
- query: "Which tractors need servicing?"
  code: |-
    var_1 = tractor.list_due_service()
- query: "Explain fault code 523.07."
  code: |-
    var_1 = tractor.explain_fault(code="523.07")
- query: "First, search for roadside mowing tenders up to $90,000. Then bid $71,500 on the best match. Finally, list the tractors due for service."
  code: |-
    var_1 = tenders.search(category="roadside mowing", max_value=90000)
    var_2 = tenders.submit_bid(tender_id=var_1.best_match_id, price=71500)
    var_3 = tractor.list_due_service()
- query: "Look for open tree planting tenders. Additionally, look up past awards in that category. After that, get the engine hours of tractor 12. Lastly, explain the Fendt code 4.1.A0."
  code: |-
    var_1 = tenders.search(category="tree planting")
    var_2 = tenders.search_awards(category="tree planting")
    var_3 = tractor.get_engine_hours(tractor_id="12")
    var_4 = tractor.explain_fault(code="4.1.A0", brand="Fendt")
- query: "Show what's due for service. Once done, read the hours on tractor mf-8. Then submit $23,000 for tender T5590."
  code: |-
    var_1 = tractor.list_due_service()
    var_2 = tractor.get_engine_hours(tractor_id="mf-8")
    var_3 = tenders.submit_bid(tender_id="T5590", price=23000)
- query: "Offer $8,400 on tender 301-A. Offer $12,950 on tender 301-B. Next, find ditch clearing awards from 2026. Then tell me what code F27 means. Finally, check the engine hours of NH4."
  code: |-
    var_1 = tenders.submit_bid(tender_id="301-A", price=8400)
    var_2 = tenders.submit_bid(tender_id="301-B", price=12950)
    var_3 = tenders.search_awards(category="ditch clearing", year=2026)
    var_4 = tractor.explain_fault(code="F27")
    var_5 = tractor.get_engine_hours(tractor_id="NH4")
- query: "Get the hour meter for tractor K90. Get it for K91 too. Afterward, search open hay supply tenders worth at most $30,000."
  code: |-
    var_1 = tractor.get_engine_hours(tractor_id="K90")
    var_2 = tractor.get_engine_hours(tractor_id="K91")
    var_3 = tenders.search(category="hay supply", max_value=30000)
