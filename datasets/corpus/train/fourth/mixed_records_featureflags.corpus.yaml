tools:
- name: submit_records_request
  description: "File a public records request."
  parameters:
    agency: {type: string, required: true, description: "The agency, e.g. FBI, EPA."}
    subject: {type: string, required: true, description: "The records sought."}
    fee_waiver: {type: boolean, description: "Whether to ask for a fee waiver."}
  returns:
    type: object
    properties:
      tracking_id: {type: string}
- name: get_request_due_date
  description: "Get the date by which a records request must be answered."
  read_only: true
  parameters:
    tracking_id: {type: string, required: true, description: "The tracking ID."}
  returns:
    type: object
    properties:
      due_date: {type: string}
- name: get_agency_budget
  description: "Get the budget of a government agency."
  read_only: true
  parameters:
    agency: {type: string, required: true, description: "The agency."}
    fiscal_year: {type: integer, description: "The fiscal year."}
  returns:
    type: object
    properties:
      dollars: {type: number}
- name: enable_flag
  description: "Turn on a feature flag."
  parameters:
    flag: {type: string, required: true, description: "The flag key, e.g. new_ui."}
    percent: {type: integer, description: "The share of users. Default is 100."}
  returns:
    type: object
    properties:
      enabled: {type: boolean}
- name: disable_flag
  description: "Turn off a feature flag."
  parameters:
    flag: {type: string, required: true, description: "The flag key."}
    environment: {type: string, description: "The environment, e.g. production."}
  returns:
    type: object
    properties:
      enabled: {type: boolean}
- name: list_stale_flags
  description: "List flags unchanged for 90 days."
  read_only: true
  parameters: {}
  returns:
    type: object
    properties:
      flags: {type: "list[string]"}
requests:
- query: "File a records request with the FAA for runway inspection reports."
  code: |-
    var_1 = submit_records_request(agency="FAA", subject="runway inspection reports")
- query: "Turn on exp.checkout.v3_b for 15% of users."
  code: |-
    var_1 = enable_flag(flag="exp.checkout.v3_b", percent=15)
- query: "When must they respond to request 2027-FOI-00x48?"
  code: |-
    var_1 = get_request_due_date(tracking_id="2027-FOI-00x48")
- query: "The lazyLoadImgs flag is breaking things. Switch it off."
  code: |-
    var_1 = disable_flag(flag="lazyLoadImgs")
- query: "How much money did NOAA get in fiscal 2025?"
  code: |-
    var_1 = get_agency_budget(agency="NOAA", fiscal_year=2025)
- query: "Which feature flags have gone stale?"
  code: |-
    var_1 = list_stale_flags()
- query: "Submit a public records request for bridge repair contracts."
  code: |-
    var_1 = ask_user(question="What is the agency?")
    var_2 = submit_records_request(agency=var_1, subject="bridge repair contracts")
- query: "First, request meat recall notices from the USDA, with a fee waiver. Then get the due date of that request. Finally, enable the flag recall_map."
  code: |-
    var_1 = submit_records_request(agency="USDA", subject="meat recall notices", fee_waiver=True)
    var_2 = get_request_due_date(tracking_id=var_1.tracking_id)
    var_3 = enable_flag(flag="recall_map")
- query: "List the stale flags. After that, disable old_search in staging. Additionally, enable vector_search for half of users. Lastly, get the budget of the Census Bureau."
  code: |-
    var_1 = list_stale_flags()
    var_2 = disable_flag(flag="old_search", environment="staging")
    var_3 = enable_flag(flag="vector_search", percent=50)
    var_4 = get_agency_budget(agency="Census Bureau")
- query: "Get OSHA's 2026 budget. Once done, ask that agency for warehouse injury logs. Then check the deadline on my earlier request, F-77310."
  code: |-
    var_1 = get_agency_budget(agency="OSHA", fiscal_year=2026)
    var_2 = submit_records_request(agency="OSHA", subject="warehouse injury logs")
    var_3 = get_request_due_date(tracking_id="F-77310")
- query: "Turn off beta_banner. Turn off promo-2026 too. Turn on dark_mode. Next, find the due date for request q5K20. Finally, look up what NIST's budget is."
  code: |-
    var_1 = disable_flag(flag="beta_banner")
    var_2 = disable_flag(flag="promo-2026")
    var_3 = enable_flag(flag="dark_mode")
    var_4 = get_request_due_date(tracking_id="q5K20")
    var_5 = get_agency_budget(agency="NIST")
- query: "Send the FCC a records request for robocall complaints. Send the same request to the FTC. Afterward, show me flags nobody has touched in 90 days."
  code: |-
    var_1 = submit_records_request(agency="FCC", subject="robocall complaints")
    var_2 = submit_records_request(agency="FTC", subject="robocall complaints")
    var_3 = list_stale_flags()
