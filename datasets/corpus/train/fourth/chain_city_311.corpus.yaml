tools:
- name: geocode_address
  description: "Matches a street address to a city parcel."
  read_only: true
  parameters:
    address: {type: string, required: true, description: "Street address."}
  returns: {properties: {parcel_id: string, ward: integer}}
- name: get_council_member
  description: "Gets a ward's council member."
  read_only: true
  parameters:
    ward: {type: integer, required: true, description: "Ward number."}
  returns: {properties: {name: string, phone: string}}
- name: search_requests
  description: "Lists open service requests, oldest first."
  read_only: true
  parameters:
    category: {enum: ["pothole", "graffiti", "streetlight"], description: "Problem type."}
    ward: {type: integer, description: "Ward number."}
    min_age_days: {type: integer, description: "Least days open."}
  returns: {type: array, items: {properties: {request_id: string, parcel_id: string}}}
- name: report_problem
  description: "Files a service request."
  parameters:
    parcel_id: {type: string, required: true, description: "Parcel ID."}
    category: {enum: ["pothole", "graffiti", "streetlight"], required: true, description: "Problem type."}
  returns: {properties: {request_id: string}}
- name: follow_request
  description: "Subscribes to updates."
  parameters:
    request_id: {type: string, required: true, description: "Request ID."}
    email: {type: string, required: true, description: "Where to send updates."}
  returns: {properties: {subscribed: boolean}}
- name: assign_crew
  description: "Sends a crew to a request."
  parameters:
    request_id: {type: string, required: true, description: "Request ID."}
    crew: {type: string, required: true, description: "Crew code."}
  returns: {properties: {scheduled_date: string}}
requests:
- query: "Who represents ward 12?"
  code: |-
    var_1 = get_council_member(ward=12)
- query: "Report graffiti at parcel 17-09-224-018."
  code: |-
    var_1 = report_problem(parcel_id="17-09-224-018", category="graffiti")
- query: "crew ST-6 on SR-204418"
  code: |-
    var_1 = assign_crew(request_id="SR-204418", crew="ST-6")
- query: "Who is the council member for 418 Linden Ave?"
  code: |-
    var_1 = geocode_address(address="418 Linden Ave")
    var_2 = get_council_member(ward=var_1.ward)
- query: "I've lived here 22 years and my neighbor Stan just blew a $180 tire. Report the pothole at 95 Canal St and send updates to marge.w@example.net."
  code: |-
    var_1 = geocode_address(address="95 Canal St")
    var_2 = report_problem(parcel_id=var_1.parcel_id, category="pothole")
    var_3 = follow_request(request_id=var_2.request_id, email="marge.w@example.net")
- query: "Send crew EL-2 to the oldest streetlight request."
  code: |-
    var_1 = search_requests(category="streetlight")
    var_2 = assign_crew(request_id=var_1[0].request_id, crew="EL-2")
- query: "Report a dead streetlight at 7 Orchard Pl and show all the open requests in that ward."
  code: |-
    var_1 = geocode_address(address="7 Orchard Pl")
    var_2 = report_problem(parcel_id=var_1.parcel_id, category="streetlight")
    var_3 = search_requests(ward=var_1.ward)
- query: "In ward 3, assign crew RD-1 to every pothole that has waited at least two weeks."
  code: |-
    var_1 = search_requests(category="pothole", ward=3, min_age_days=14)
    for loop_var in var_1:
        temp_1 = assign_crew(request_id=loop_var.request_id, crew="RD-1")
- query: "Subscribe aide@example.org to the five oldest graffiti requests."
  code: |-
    var_1 = search_requests(category="graffiti")
    for loop_var in var_1[:5]:
        temp_1 = follow_request(request_id=loop_var.request_id, email="aide@example.org")
- query: "If ward 8 has more than 40 open requests, get me its council member's number."
  code: |-
    var_1 = search_requests(ward=8)
    if len(var_1) > 40:
        temp_1 = get_council_member(ward=8)
- query: "Which ward is 260 Fulton Rd in? Also send crew GR-4 to SR-19977."
  code: |-
    var_1 = geocode_address(address="260 Fulton Rd")
    var_2 = assign_crew(request_id="SR-19977", crew="GR-4")
- query: "I want to pay my property tax bill online."
  code: "#Unanswerable_Invalid_Query_Error"
