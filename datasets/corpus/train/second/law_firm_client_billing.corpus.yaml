tools:
- name: conflictCheck
  description: Files in which any of some parties already appear.
  read_only: true
  parameters:
    parties: {type: "list[string]", required: true}
  returns: {type: array, items: {type: string}}
- name: openFile
  description: Take on a new piece of work.
  parameters:
    client: {type: string, required: true}
    practice: {enum: [family, conveyancing, probate, criminal, corporate], required: true}
    feeBasis: {enum: [hourly, fixed, contingency, pro_bono]}
  returns: {properties: {fileNo: string}}
- name: filesForClient
  description: Most recent first.
  read_only: true
  parameters:
    client: {type: string, required: true}
  returns: {type: array, items: {properties: {fileNo: string, unbilled: number}}}
- name: recordUnits
  description: Record a lawyer's time.
  parameters:
    fileNo: {type: string, required: true}
    units: {type: integer, required: true, description: One unit is six minutes}
    activity: {enum: [drafting, research, call, court, travel]}
    narrative: {type: string}
- name: recordDisbursement
  description: Record money paid out on a client's behalf.
  parameters:
    fileNo: {type: string, required: true}
    amount: {type: number, required: true}
    payee: {type: string}
- name: trustBalance
  description: Client money held for a file.
  read_only: true
  parameters:
    fileNo: {type: string, required: true}
  returns: {type: number}
- name: requestRetainer
  description: Ask the client to pay money on account.
  parameters:
    fileNo: {type: string, required: true}
    amount: {type: number, required: true}
- name: issueBill
  description: Bill all unbilled time and outlays.
  parameters:
    fileNo: {type: string, required: true}
    discountPct: {type: integer}
    payFromTrust: {type: boolean}
  returns: {properties: {total: number}}
requests:
- query: "half an hour on the phone for 24/0187"
  code: var_1 = recordUnits(fileNo="24/0187", units=5, activity="call")
- query: "Giselle Marchand wants us for her divorce from Henri Marchand. Check both names, and if we're clear, open the file for her."
  code: |-
    var_1 = conflictCheck(parties=["Giselle Marchand", "Henri Marchand"])
    if len(var_1) == 0:
        temp_1 = openFile(client="Giselle Marchand", practice="family")
- query: "Paid the Land Registry 135 on Mr Okonjo's latest file"
  code: |-
    var_1 = filesForClient(client="Mr Okonjo")
    var_2 = recordDisbursement(fileNo=var_1[0].fileNo, amount=135.0, payee="Land Registry")
- query: "E-file the defence with the court for 25/0033"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "On 23/0912 today: an hour getting there and back, and three hours before the judge."
  code: |-
    var_1 = recordUnits(fileNo="23/0912", units=10, activity="travel")
    var_2 = recordUnits(fileNo="23/0912", units=30, activity="court")
- query: "The widow on 24/0450 has had a dreadful year, and the matter dragged on 5 months longer than it should have, partly through our own fault. Send the bill with a fifth off, and settle it from the money we hold."
  code: var_1 = issueBill(fileNo="24/0450", discountPct=20, payFromTrust=True)
- query: "Top 25/0101 back up to 5,000: ask the client for the difference from what we hold."
  code: |-
    var_1 = trustBalance(fileNo="25/0101")
    var_2 = requestRetainer(fileNo="25/0101", amount=5000 - var_1)
- query: "Month end. Bill each Ashgrove Holdings file with more than 250 outstanding in unbilled work."
  code: |-
    var_1 = filesForClient(client="Ashgrove Holdings")
    for loop_var in var_1:
        if loop_var.unbilled > 250:
            temp_1 = issueBill(fileNo=loop_var.fileNo)
- query: "New client, Tariq Mansour. Open a file."
  code: |-
    var_1 = ask_user(question="What is the practice area?")
    var_2 = openFile(client="Tariq Mansour", practice=var_1)
- query: "Have we ever acted for or against Pinnacle Scaffolding, Dov Lerner or Lerner Family Trust?"
  code: var_1 = conflictCheck(parties=["Pinnacle Scaffolding", "Dov Lerner", "Lerner Family Trust"])
- query: "Ailsa Munro is buying a flat and we've agreed a flat fee. Set her up and ask for 400 up front."
  code: |-
    var_1 = openFile(client="Ailsa Munro", practice="conveyancing", feeBasis="fixed")
    var_2 = requestRetainer(fileNo=var_1.fileNo, amount=400.0)
- query: "Find me case law on adverse possession of a garden strip"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "what are we holding on 22/0007 and 22/0019"
  code: |-
    var_1 = trustBalance(fileNo="22/0007")
    var_2 = trustBalance(fileNo="22/0019")
- query: "The legal advice centre has sent us a 19-year-old, Jayden Cole, who's been charged with shoplifting and has no money whatever. I've said we will do it for nothing. Please get a file going."
  code: var_1 = openFile(client="Jayden Cole", practice="criminal", feeBasis="pro_bono")
- query: "If there's under 1000 in trust for 26/0214, request 2500."
  code: |-
    var_1 = trustBalance(fileNo="26/0214")
    if var_1 < 1000:
        temp_1 = requestRetainer(fileNo="26/0214", amount=2500.0)
- messages:
  - {role: user, content: "files for Vantage Foods"}
  - {role: assistant, content: 'var_1 = filesForClient(client="Vantage Foods")'}
  context: 'Result of filesForClient: [{"fileNo": "25/0610", "unbilled": 0}, {"fileNo": "24/0388", "unbilled": 7420.5}]'
  query: "invoice the one with work on it"
  code: var_1 = issueBill(fileNo="24/0388")
- query: "18 minutes writing on 25/0777, narrative \"Letter before action\""
  code: var_1 = recordUnits(fileNo="25/0777", units=3, activity="drafting", narrative="Letter before action")
- query: "I spent two hours in the library last night reading up for Nakagawa Shipping's newest matter, which I'd forgotten to write down. Add that, and then get the bill out."
  code: |-
    var_1 = filesForClient(client="Nakagawa Shipping")
    var_2 = recordUnits(fileNo=var_1[0].fileNo, units=20, activity="research")
    var_3 = issueBill(fileNo=var_1[0].fileNo)
- query: "Move 3,000 from 24/0450's trust money to another client's file"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Outlays on 24/0061: 900 to Dr Sethi and 45.60 to Swift Couriers"
  code: |-
    var_1 = recordDisbursement(fileNo="24/0061", amount=900.0, payee="Dr Sethi")
    var_2 = recordDisbursement(fileNo="24/0061", amount=45.6, payee="Swift Couriers")
- query: "What have we got on for Perpetua Diallo?"
  code: var_1 = filesForClient(client="Perpetua Diallo")
- query: "How much of Bramwell Ltd's money is on their most recent file?"
  code: |-
    var_1 = filesForClient(client="Bramwell Ltd")
    var_2 = trustBalance(fileNo=var_1[0].fileNo)
- query: "trial's coming up on 27/0042, ask them for ten thousand on account"
  context: "Today is Tuesday 2027-10-19."
  code: var_1 = requestRetainer(fileNo="27/0042", amount=10000.0)
- messages:
  - {role: user, content: "log my research on 25/0300"}
  - role: assistant
    content: |-
      var_1 = ask_user(question="What is the number of units?")
      var_2 = recordUnits(fileNo="25/0300", units=var_1, activity="research")
  query: "it took 42 minutes"
  code: var_1 = recordUnits(fileNo="25/0300", units=7, activity="research")
