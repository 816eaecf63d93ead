tools:
- name: college.get_acceptance_rate
  description: "Get a college's acceptance rate."
  read_only: true
  parameters:
    college: {type: string, required: true, description: "The college, e.g. Harvard University."}
  returns:
    type: object
    properties:
      percent: {type: number}
- name: college.get_tuition
  description: "Get a college's annual tuition."
  read_only: true
  parameters:
    college: {type: string, required: true, description: "The college."}
    in_state: {type: boolean, description: "Whether to use the in-state rate."}
  returns:
    type: object
    properties:
      dollars: {type: integer}
- name: college.top_for_major
  description: "Find the top ranked college for a major."
  read_only: true
  parameters:
    major: {type: string, required: true, description: "The major, e.g. economics."}
    state: {type: string, description: "Limit the search to a state."}
  returns:
    type: object
    properties:
      college: {type: string}
- name: power.submit_reading
  description: "Submit an electricity meter reading."
  parameters:
    meter_id: {type: string, required: true, description: "The meter's serial number."}
    kwh: {type: number, required: true, description: "The reading in kWh."}
  returns:
    type: object
    properties:
      accepted: {type: boolean}
- name: power.report_outage
  description: "Report a power outage."
  parameters:
    address: {type: string, required: true, description: "The affected address."}
  returns:
    type: object
    properties:
      ticket: {type: string}
- name: power.current_price
  description: "Get the current price of electricity."
  read_only: true
  parameters: {}
  returns:
    type: object
    properties:
      cents_per_kwh: {type: number}
requests:
- query: "How hard is it to get into Bowdoin College?"
  code: |-
    var_1 = college.get_acceptance_rate(college="Bowdoin College")
- query: "My meter 21M0-884x17 reads 40718.093 kWh."
  code: |-
    var_1 = power.submit_reading(meter_id="21M0-884x17", kwh=40718.093)
- query: "What is the in-state tuition at Purdue?"
  code: |-
    var_1 = college.get_tuition(college="Purdue", in_state=True)
- query: "The lights just went out at 77 Larkspur Ct, Apt 3."
  code: |-
    var_1 = power.report_outage(address="77 Larkspur Ct, Apt 3")
- query: "Which school is best for marine biology?"
  code: |-
    var_1 = college.top_for_major(major="marine biology")
- query: "What does a kilowatt-hour cost right now?"
  code: |-
    var_1 = power.current_price()
- query: "Get the annual tuition at Rice University."
  code: |-
    var_1 = college.get_tuition(college="Rice University")
- query: "First, find the top college for nursing in Michigan. Then get its acceptance rate. Finally, check the price of electricity."
  code: |-
    var_1 = college.top_for_major(major="nursing", state="Michigan")
    var_2 = college.get_acceptance_rate(college=var_1.college)
    var_3 = power.current_price()
- query: "Get the acceptance rate of Georgia Tech. Additionally, get its out-of-state tuition. After that, submit a reading of 8,812 for meter G5507. Lastly, report an outage at 210 Ferst Dr."
  code: |-
    var_1 = college.get_acceptance_rate(college="Georgia Tech")
    var_2 = college.get_tuition(college="Georgia Tech", in_state=False)
    var_3 = power.submit_reading(meter_id="G5507", kwh=8812)
    var_4 = power.report_outage(address="210 Ferst Dr")
- query: "Enter 1530.4 for meter a-201. Enter 977 for meter a-202. Once done, tell me the current electricity rate."
  code: |-
    var_1 = power.submit_reading(meter_id="a-201", kwh=1530.4)
    var_2 = power.submit_reading(meter_id="a-202", kwh=977)
    var_3 = power.current_price()
- query: "My son is applying this year, so look up tuition at Tulane. Look up tuition at Emory. Next, get Vanderbilt's admit rate. Then find the best college for architecture. Finally, report that 16 Magnolia St has no power."
  code: |-
    var_1 = college.get_tuition(college="Tulane")
    var_2 = college.get_tuition(college="Emory")
    var_3 = college.get_acceptance_rate(college="Vanderbilt")
    var_4 = college.top_for_major(major="architecture")
    var_5 = power.report_outage(address="16 Magnolia St")
- query: "Log a blackout at 905 Ridge Rd. Then get the price per kWh. Also name the top school in Colorado for electrical engineering."
  code: |-
    var_1 = power.report_outage(address="905 Ridge Rd")
    var_2 = power.current_price()
    var_3 = college.top_for_major(major="electrical engineering", state="Colorado")
