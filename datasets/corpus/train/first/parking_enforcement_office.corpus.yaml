tools:
- name: zone_of_street
  description: Returns the letter of the parking zone that a street is in.
  read_only: true
  parameters:
    street: {type: string, required: true}
- name: may_park
  description: Returns true if a vehicle has a permit or a paid session for a zone right now.
  read_only: true
  parameters:
    vrm: {type: string, required: true, description: Number plate}
    zone: {type: string, required: true}
- name: pcn_issue
  description: Issues a penalty charge notice (a parking ticket) and returns its number.
  parameters:
    vrm: {type: string, required: true}
    street: {type: string, required: true}
    code: {type: integer, required: true, description: "1 yellow lines, 12 no permit, 25 loading bay, 40 disabled bay, 47 bus stop"}
- name: pcn_unpaid
  description: Returns the list of a vehicle's unpaid ticket numbers, latest first.
  read_only: true
  parameters:
    vrm: {type: string, required: true}
- name: pcn_void
  description: Cancels a ticket for good.
  parameters:
    pcn: {type: string, required: true}
    ground: {enum: [officer_error, machine_fault, stolen, medical, breakdown]}
- name: pcn_freeze
  description: Pauses a ticket while a challenge is considered.
  parameters:
    pcn: {type: string, required: true}
    days: {type: integer, default: 14}
- name: tow_request
  description: Sends the truck for a ticketed vehicle.
  parameters:
    pcn: {type: string, required: true}
- name: permit_grant
  parameters:
    vrm: {type: string, required: true}
    zone: {type: string, required: true}
    type: {enum: [resident, visitor, trade, carer], required: true}
    months: {type: integer}
requests:
- query: "Silver van BD12KLM on Ashgrove Terrace. Ticket it for no permit unless it's covered."
  code: |-
    var_1 = zone_of_street(street="Ashgrove Terrace")
    var_2 = may_park(vrm="BD12KLM", zone=var_1)
    if not var_2:
        temp_1 = pcn_issue(vrm="BD12KLM", street="Ashgrove Terrace", code=12)
- query: "YH68TUV in the wheelchair space on Market Street with no badge"
  code: var_1 = pcn_issue(vrm="YH68TUV", street="Market Street", code=40)
- query: "We have just bought number 18 Nelson Road and get the keys on the 5th. Parking looks like a nightmare. Could I have a year's permit for our own car, which is RJ21OPA?"
  code: |-
    var_1 = zone_of_street(street="Nelson Road")
    var_2 = permit_grant(vrm="RJ21OPA", zone=var_1, type="resident", months=12)
- query: "I'd like to pay ticket PN-40021"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "pay machine was dead all morning so PN-311, PN-312 and PN-315 can't stand"
  code: |-
    var_1 = pcn_void(pcn="PN-311", ground="machine_fault")
    var_2 = pcn_void(pcn="PN-312", ground="machine_fault")
    var_3 = pcn_void(pcn="PN-315", ground="machine_fault")
- query: "police confirm LM09FRD was nicked before any of its tickets. wipe them"
  code: |-
    var_1 = pcn_unpaid(vrm="LM09FRD")
    for loop_var in var_1:
        temp_1 = pcn_void(pcn=loop_var, ground="stolen")
- query: "KX15WEB is blocking the bus stop on Bridge Road. Book it and get it lifted."
  code: |-
    var_1 = pcn_issue(vrm="KX15WEB", street="Bridge Road", code=47)
    var_2 = tow_request(pcn=var_1)
- query: "stop the clock on PN-7780 for four weeks"
  code: var_1 = pcn_freeze(pcn="PN-7780", days=28)
- query: "car on the double yellows in Castle Lane, ticket it"
  code: |-
    var_1 = ask_user(question="What is the number plate?")
    var_2 = pcn_issue(vrm=var_1, street="Castle Lane", code=1)
- query: "am I ok to leave SA70NNE on Pier Road at the moment"
  code: |-
    var_1 = zone_of_street(street="Pier Road")
    var_2 = may_park(vrm="SA70NNE", zone=var_1)
- messages:
  - {role: user, content: "outstanding on GU63ZED"}
  - {role: assistant, content: var_1 = pcn_unpaid(vrm="GU63ZED")}
  context: 'Result of pcn_unpaid: ["PN-902", "PN-655"]'
  query: "the warden wrote the wrong street on the older one, cancel it"
  code: var_1 = pcn_void(pcn="PN-655", ground="officer_error")
- query: "Who is the registered keeper of GU63ZED?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "if WP11CAT has three or more unpaid, tow it on the latest one"
  code: |-
    var_1 = pcn_unpaid(vrm="WP11CAT")
    if len(var_1) >= 3:
        temp_1 = tow_request(pcn=var_1[0])
- query: "roofer's truck FD17HGV needs to park in both C and D for 2 months"
  code: |-
    var_1 = permit_grant(vrm="FD17HGV", zone="C", type="trade", months=2)
    var_2 = permit_grant(vrm="FD17HGV", zone="D", type="trade", months=2)
- query: "The driver of NV66JOY has sent in a letter from the maternity unit showing that his wife gave birth 25 minutes after he left the car. I think that's reason enough to cancel his most recent ticket."
  code: |-
    var_1 = pcn_unpaid(vrm="NV66JOY")
    var_2 = pcn_void(pcn=var_1[0], ground="medical")
- query: "which zone's Holly Walk"
  code: var_1 = zone_of_street(street="Holly Walk")
- query: "MA58RUN's owner is contesting the lot, put them all on hold"
  code: |-
    var_1 = pcn_unpaid(vrm="MA58RUN")
    for loop_var in var_1:
        temp_1 = pcn_freeze(pcn=loop_var)
- query: "I look after my housebound uncle in zone F every day and need a permit, car is EO14SUE"
  context: "Today is Tuesday 2024-12-03."
  code: var_1 = permit_grant(vrm="EO14SUE", zone="F", type="carer")
- query: "any free spaces in the multi-storey?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "zone B check: HT20AAB, HT20AAC"
  code: |-
    var_1 = may_park(vrm="HT20AAB", zone="B")
    var_2 = may_park(vrm="HT20AAC", zone="B")
- query: "my sister's staying with me on Dover Place for a month, her reg is CE19LIV"
  code: |-
    var_1 = zone_of_street(street="Dover Place")
    var_2 = permit_grant(vrm="CE19LIV", zone=var_1, type="visitor", months=1)
- messages:
  - {role: user, content: "PK07BOX has sat in the loading bay on Fore Street all day, ticket and tow"}
  - {role: assistant, content: "var_1 = pcn_issue(vrm=\"PK07BOX\", street=\"Fore Street\", code=25)\nvar_2 = tow_request(pcn=var_1)"}
  query: |-
    Result of pcn_issue: "PN-8164"
    Error in tow_request: dispatch line busy, try once more
  code: var_1 = tow_request(pcn="PN-8164")
- query: "hold the newest ticket on DS22MAX for 30 days while we look at the photos"
  code: |-
    var_1 = pcn_unpaid(vrm="DS22MAX")
    var_2 = pcn_freeze(pcn=var_1[0], days=30)
- query: "I'm about to buy a second-hand hatchback for 3,400 from a man who seemed in rather a hurry to sell. Before I hand over the money, are there any parking fines hanging over OY13GEM?"
  code: var_1 = pcn_unpaid(vrm="OY13GEM")
