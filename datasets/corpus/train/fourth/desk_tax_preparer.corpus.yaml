tools:
- name: lookupClient
  description: "Find a client."
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: "Client ID, e.g. TX-55"}
- name: startReturn
  description: "Start a new return."
  parameters:
    clientId: {type: string, required: true}
    year: {type: integer, required: true}
    status: {enum: [single, joint, separate, head_of_household]}
  returns: {type: string, description: "Return ID, e.g. RT-900"}
- name: getReturn
  description: "Find an existing return."
  read_only: true
  parameters:
    clientId: {type: string, required: true}
    year: {type: integer, required: true}
  returns: {type: string, description: "Return ID"}
- name: listReturns
  description: "List returns."
  read_only: true
  parameters:
    stage: {enum: [awaiting_docs, in_review, signed]}
    preparer: {type: string, description: "First name"}
    year: {type: integer}
  returns: {type: array, items: {properties: {id: string, clientId: string}}}
- name: requestDocument
  description: "Ask a client for paperwork."
  parameters:
    clientId: {type: string, required: true}
    document: {enum: [wages, mortgage_interest, donations, photo_id], required: true}
    by: {type: string, format: date}
- name: fileExtension
  description: "Ask for more time to file."
  parameters:
    returnId: {type: string, required: true}
- name: efile
  description: "Submit a return."
  parameters:
    returnId: {type: string, required: true}
    includeState: {type: boolean}
- name: billTime
  description: "Bill time to a client."
  parameters:
    clientId: {type: string, required: true}
    hours: {type: number, required: true}
requests:
- query: "TX-8 2025 MFJ, open it"
  code: |-
    var_1 = startReturn(clientId="TX-8", year=2025, status="joint")
- query: "Start a 2025 return for Olga Petrie."
  code: |-
    var_1 = lookupClient(name="Olga Petrie")
    var_2 = startReturn(clientId=var_1, year=2025)
- query: "Olga Petrie is applying for a mortgage and the bank, a Mr. Dale on extension 204, wants to see what we did for her for 2023. Can you find that return?"
  code: |-
    var_1 = lookupClient(name="Olga Petrie")
    var_2 = getReturn(clientId=var_1, year=2023)
- query: "TX-19 need W-2 by month end"
  context: "Today is Tuesday 2026-03-10."
  code: |-
    var_1 = requestDocument(clientId="TX-19", document="wages", by="2026-03-31")
- query: "TX-19 came in on March 2 with a shoebox of 300 receipts and a box of doughnuts, but not the one thing I needed. Ask him for his W-2."
  code: |-
    var_1 = requestDocument(clientId="TX-19", document="wages")
- query: "Ask TX-44 for her charity receipts and her driver's license."
  code: |-
    var_1 = requestDocument(clientId="TX-44", document="donations")
    var_2 = requestDocument(clientId="TX-44", document="photo_id")
- query: "extend all Gil's that are still waiting on paperwork"
  code: |-
    var_1 = listReturns(stage="awaiting_docs", preparer="Gil")
    for loop_var in var_1:
        temp_1 = fileExtension(returnId=loop_var.id)
- query: "It's 9 at night, we've had 4 pots of coffee, and Renata says nobody goes home until they're out. Submit every signed 2025 return, state included."
  code: |-
    var_1 = listReturns(stage="signed", year=2025)
    for loop_var in var_1:
        temp_1 = efile(returnId=loop_var.id, includeState=True)
- query: "Bill a quarter of an hour to each client whose return Renata has in review."
  code: |-
    var_1 = listReturns(stage="in_review", preparer="Renata")
    for loop_var in var_1:
        temp_1 = billTime(clientId=loop_var.clientId, hours=0.25)
- query: "RT-71 transmit, fed only"
  code: |-
    var_1 = efile(returnId="RT-71", includeState=False)
- query: "Please submit RT-71."
  code: |-
    var_1 = efile(returnId="RT-71")
- query: "RT-305 won't be ready, his K-1 from the 2 partnerships never shows up before summer. Put in a 4868 for it, and bill TX-61 for the 45 minutes I spent chasing."
  code: |-
    var_1 = fileExtension(returnId="RT-305")
    var_2 = billTime(clientId="TX-61", hours=0.75)
- query: "Bill my time to TX-27."
  code: |-
    var_1 = ask_user(question="What is the number of hours?")
    var_2 = billTime(clientId="TX-27", hours=var_1)
- query: "where's TX-27's refund"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Mrs. Albright has inherited 40,000 dollars from an aunt in Maine and asked me over the fence what to do with it. Could you open a brokerage account for her?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "what's in review"}
  - role: assistant
    content: |-
      var_1 = listReturns(stage="in_review")
  query: "Gil's only"
  code: |-
    var_1 = listReturns(stage="in_review", preparer="Gil")
- messages:
  - {role: user, content: "Find the 2024 return for TX-3."}
  - role: assistant
    content: |-
      var_1 = getReturn(clientId="TX-3", year=2024)
  query: "send it in"
  context: "Result of getReturn: \"RT-212\""
  code: |-
    var_1 = efile(returnId="RT-212")
- query: "TX-90 hasn't filed in a while, what with the divorce and 2 house moves. Start 2023 as married filing separately, and 2024 as unmarried with no dependents."
  code: |-
    var_1 = startReturn(clientId="TX-90", year=2023, status="separate")
    var_2 = startReturn(clientId="TX-90", year=2024, status="single")
- query: "Get more time on the 2025 return we already have for TX-12."
  code: |-
    var_1 = getReturn(clientId="TX-12", year=2025)
    var_2 = fileExtension(returnId=var_1)
- query: "Ned Farrow 90 min"
  code: |-
    var_1 = lookupClient(name="Ned Farrow")
    var_2 = billTime(clientId=var_1, hours=1.5)
- query: "Bianca Ross bought her first house last June, 3 bedrooms and a leaking roof, so she can finally itemize. Ask her to get us the 1098 from her lender by this Friday."
  context: "Today is Monday 2026-02-02."
  code: |-
    var_1 = lookupClient(name="Bianca Ross")
    var_2 = requestDocument(clientId=var_1, document="mortgage_interest", by="2026-02-06")
- query: "TX-102 HoH 2025 new"
  code: |-
    var_1 = startReturn(clientId="TX-102", year=2025, status="head_of_household")
- query: "Gil claims he's done 140 this season and deserves the parking space by the door. Let me see all the returns under his name."
  code: |-
    var_1 = listReturns(preparer="Gil")
- query: "Is Martin Oakes a client of ours?"
  code: |-
    var_1 = lookupClient(name="Martin Oakes")
