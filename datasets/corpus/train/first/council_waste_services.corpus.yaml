tools:
- name: address_resolve
  description: Finds the unique property reference number (UPRN) of a home in the borough.
  read_only: true
  parameters:
    line1: {type: string, required: true, description: This is the house number or name together with the street.}
    postcode: {type: string, description: The postcode should be given in capital letters.}
  returns: {type: integer, description: The UPRN}
- name: street_properties
  description: Lists the homes on a street.
  read_only: true
  parameters:
    street: {type: string, required: true, description: This is the name of the street without any house number.}
  returns: {type: array, items: {properties: {uprn: integer, assisted: boolean, residents: integer}}}
- name: collection_next
  description: Tells when a bin is next emptied and whether the home is signed up for that service.
  read_only: true
  parameters:
    uprn: {type: integer, required: true, description: This is the property's reference number.}
    stream: {enum: [refuse, recycling, garden, food], required: true, description: "Refuse is the black bin, recycling is blue, garden is brown and food is the caddy."}
  returns: {properties: {date: string, subscribed: boolean}}
- name: collection_report_missed
  description: Tells the depot that a bin was not emptied.
  parameters:
    uprn: {type: integer, required: true, description: This is the property's reference number.}
    stream: {enum: [refuse, recycling, garden, food], required: true, description: This says which bin the crew left.}
  returns: {properties: {case_ref: string}}
- name: bin_order
  description: Delivers a new or replacement container.
  parameters:
    uprn: {type: integer, required: true, description: This is the property's reference number.}
    stream: {enum: [refuse, recycling, garden, food], required: true, description: This says which kind of bin is wanted.}
    litres: {type: integer, enum: [23, 140, 240, 360], description: The usual size for the stream is sent if this is left out.}
  returns: {properties: {case_ref: string}}
- name: bulky_book
  description: Books a pick-up of large household items.
  parameters:
    uprn: {type: integer, required: true, description: This is the property's reference number.}
    items: {type: array, required: true, items: {type: object, properties: {kind: string, count: integer}}, description: "Each entry has a kind, which is a singular noun, and a count."}
    date: {type: string, format: date, description: The first free day is used if no date is given.}
  returns: {properties: {case_ref: string, fee: number}}
- name: case_follow
  description: Emails somebody whenever a case moves on.
  parameters:
    case_ref: {type: string, required: true, description: "The reference looks like WS-1234."}
    email: {type: string, required: true, description: Updates are sent to this address.}
- name: flytip_report
  description: Reports rubbish dumped on public land.
  parameters:
    location: {type: string, required: true, description: This describes where the rubbish is lying.}
    hazardous: {type: boolean, description: "Set this for asbestos, chemicals or needles."}
  returns: {properties: {case_ref: string}}
requests:
- query: "when's the blue bin going at 14 Tanner Row"
  code: |-
    var_1 = address_resolve(line1="14 Tanner Row")
    var_2 = collection_next(uprn=var_1, stream="recycling")
- query: "Someone's dumped asbestos sheets. Location: lay-by on Gypsy Lane"
  code: var_1 = flytip_report(location="lay-by on Gypsy Lane", hazardous=True)
- query: "This is the third time since January. I pay 1,900 a year in council tax, my black bin was out by 6am, and the lorry drove straight past 7 Orchard Close, lu4 8rt. Log it and keep me posted at b.hale@example.com."
  code: |-
    var_1 = address_resolve(line1="7 Orchard Close", postcode="LU4 8RT")
    var_2 = collection_report_missed(uprn=var_1, stream="refuse")
    var_3 = case_follow(case_ref=var_2.case_ref, email="b.hale@example.com")
- query: "The food waste truck never got into Mercer Street at all. Report it for every house."
  code: |-
    var_1 = street_properties(street="Mercer Street")
    for loop_var in var_1:
        temp_1 = collection_report_missed(uprn=loop_var.uprn, stream="food")
- query: "What time does the tip close on Sundays?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Two mattresses and a fridge to go from UPRN 100482, next Monday"
  context: "Today is Thursday 2027-04-08."
  code: |-
    var_1 = bulky_book(uprn=100482, items=[{"kind": "mattress", "count": 2}, {"kind": "fridge", "count": 1}], date="2027-04-12")
- query: "new build 100977 needs a black bin, a blue bin and a caddy"
  code: |-
    var_1 = bin_order(uprn=100977, stream="refuse")
    var_2 = bin_order(uprn=100977, stream="recycling")
    var_3 = bin_order(uprn=100977, stream="food")
- query: "If 3 Kiln Yard is signed up for garden waste, send them a new brown bin."
  code: |-
    var_1 = address_resolve(line1="3 Kiln Yard")
    var_2 = collection_next(uprn=var_1, stream="garden")
    if var_2.subscribed:
        temp_1 = bin_order(uprn=var_1, stream="garden")
- query: "I want to report some fly tipping"
  code: |-
    var_1 = ask_user(question="What is the location?")
    var_2 = flytip_report(location=var_1)
- query: "need rid of a sofa, 52 Albion Road"
  code: |-
    var_1 = address_resolve(line1="52 Albion Road")
    var_2 = bulky_book(uprn=var_1, items=[{"kind": "sofa", "count": 1}])
- messages:
  - {role: user, content: "caddy wasn't emptied at 100315"}
  - {role: assistant, content: 'var_1 = collection_report_missed(uprn=100315, stream="food")'}
  context: 'Result of collection_report_missed: {"case_ref": "WS-8841"}'
  query: "can I get updates on that? zofia@example.net"
  code: var_1 = case_follow(case_ref="WS-8841", email="zofia@example.net")
- query: "Cancel bulky pickup WS-2207, a neighbour took the wardrobe"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Under the new policy agreed at cabinet on the 12th, households of six or more are entitled to the 360 litre black bin without applying. We are piloting it on Fairfax Avenue, so please send one to each home there that qualifies."
  code: |-
    var_1 = street_properties(street="Fairfax Avenue")
    for loop_var in var_1:
        if loop_var.residents >= 6:
            temp_1 = bin_order(uprn=loop_var.uprn, stream="refuse", litres=360)
- query: "my grass cuttings are still sitting there, crew skipped us"
  context: "Today is Wednesday 2024-08-21. The user's UPRN is 100640."
  code: var_1 = collection_report_missed(uprn=100640, stream="garden")
- query: "Copy cllr.shah@example.org in on WS-310 and WS-377"
  code: |-
    var_1 = case_follow(case_ref="WS-310", email="cllr.shah@example.org")
    var_2 = case_follow(case_ref="WS-377", email="cllr.shah@example.org")
- query: "Recycling bin stolen from Rose Cottage, Church Lane. Biggest one you do please"
  code: |-
    var_1 = address_resolve(line1="Rose Cottage, Church Lane")
    var_2 = bin_order(uprn=var_1, stream="recycling", litres=360)
- query: "which homes on Weir Gardens get help putting bins out?"
  code: var_1 = street_properties(street="Weir Gardens")
- query: "Email ranger@example.org about progress on a new report: tyres dumped at \"Brook Meadow car park\""
  code: |-
    var_1 = flytip_report(location="Brook Meadow car park")
    var_2 = case_follow(case_ref=var_1.case_ref, email="ranger@example.org")
- query: "the streetlight outside 9 Weir Gardens is flickering"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "next refuse and next garden date for 100208"
  code: |-
    var_1 = collection_next(uprn=100208, stream="refuse")
    var_2 = collection_next(uprn=100208, stream="garden")
- query: "Book removal of 4 chairs from 100731, and if there's a charge send the case updates to the landlord, lets@example.com"
  code: |-
    var_1 = bulky_book(uprn=100731, items=[{"kind": "chair", "count": 4}])
    if var_1.fee > 0:
        temp_1 = case_follow(case_ref=var_1.case_ref, email="lets@example.com")
- messages:
  - {role: user, content: "When is refuse day for 20 Lark Rise?"}
  - {role: assistant, content: "var_1 = address_resolve(line1=\"20 Lark Rise\")\nvar_2 = collection_next(uprn=var_1, stream=\"refuse\")"}
  query: "sorry, number 28"
  code: |-
    var_1 = address_resolve(line1="28 Lark Rise")
    var_2 = collection_next(uprn=var_1, stream="refuse")
- query: "My solicitor is filling in a form for the sale of our house and question 4 asks for something called a UPRN, which I have never heard of in 31 years of living here. We are at 61 Hollybank Drive, LU2 7QA."
  code: var_1 = address_resolve(line1="61 Hollybank Drive", postcode="LU2 7QA")
- query: "Have 1 piano collected from 100554 on the same day as their next black bin collection"
  code: |-
    var_1 = collection_next(uprn=100554, stream="refuse")
    var_2 = bulky_book(uprn=100554, items=[{"kind": "piano", "count": 1}], date=var_1.date)
