tools:
- name: Account_ByName
  description: A builder's trade account.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {acct: string, on_stop: boolean, site: string}}
- name: Product_Match
  description: Best catalogue match for a description.
  read_only: true
  parameters:
    text: {type: string, required: true}
  returns: {properties: {code: integer, in_yard: integer}}
- name: Docket_Raise
  description: Sell goods on account.
  parameters:
    acct: {type: string, required: true, description: "Such as TA-12"}
    code: {type: integer, required: true}
    qty: {type: integer, required: true}
    po: {type: string, description: The customer's own order reference}
  returns: {type: string, description: The docket number}
- name: Docket_Open
  description: Dockets of an account that have not left the yard.
  read_only: true
  parameters:
    acct: {type: string, required: true}
  returns: {type: array, items: {type: string}, description: Docket numbers}
- name: Docket_Loaded
  description: The goods are on the customer's own vehicle.
  parameters:
    docket: {type: string, required: true}
- name: Docket_Deliver
  description: Put a docket on our lorry.
  parameters:
    docket: {type: string, required: true}
    address: {type: string, required: true}
    day: {type: string, format: date}
    slot: {enum: [first_drop, morning, afternoon]}
    crane: {type: boolean, description: Needs the lorry's crane to unload}
    ring_ahead: {type: boolean}
- name: Saw_Queue
  description: Have a docket's timber cut.
  parameters:
    docket: {type: string, required: true}
    pieces: {type: array, required: true, description: "Each with mm (the length) and count", items: {type: object, properties: {mm: integer, count: integer}}}
- name: Account_Stop
  description: Block or allow further credit.
  parameters:
    acct: {type: string, required: true}
    stopped: {type: boolean, required: true}
requests:
- query: "20 sheets of marine ply on Keane Joinery"
  code: |-
    var_1 = Product_Match(text="marine ply")
    var_2 = Account_ByName(name="Keane Joinery")
    var_3 = Docket_Raise(acct=var_2.acct, code=var_1.code, qty=20)
- query: "D-6604 is on his roof rack"
  code: var_1 = Docket_Loaded(docket="D-6604")
- query: "D-7120 is going to Plot 9, Heron Fields on Wednesday, after lunch. It's nearly 2 tonnes, but they've a forklift on site so we won't need to lift it off, and the foreman wants a call when the driver's 20 minutes away."
  context: "Today is Monday 2026-06-15."
  code: var_1 = Docket_Deliver(docket="D-7120", address="Plot 9, Heron Fields", day="2026-06-17", slot="afternoon", crane=False, ring_ahead=True)
- query: "D-310: four at 1.2 m and two at 85 cm"
  code: |-
    var_1 = Saw_Queue(docket="D-310", pieces=[{"mm": 1200, "count": 4}, {"mm": 850, "count": 2}])
- query: "what size joist does he need for a 4 metre span"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "TA-40's cheque bounced so no more credit, and TA-7 has paid up so he's good again"
  code: |-
    var_1 = Account_Stop(acct="TA-40", stopped=True)
    var_2 = Account_Stop(acct="TA-7", stopped=False)
- query: "Everything waiting for Singh & Daughters goes out to their site"
  code: |-
    var_1 = Account_ByName(name="Singh & Daughters")
    var_2 = Docket_Open(acct=var_1.acct)
    for loop_var in var_2:
        temp_1 = Docket_Deliver(docket=loop_var, address=var_1.site)
- query: "TA-88 wants some 40211"
  code: |-
    var_1 = ask_user(question="What is the quantity?")
    var_2 = Docket_Raise(acct="TA-88", code=40211, qty=var_1)
- query: "got any oak sleepers"
  code: var_1 = Product_Match(text="oak sleepers")
- messages:
  - {role: user, content: "10 of 5530 on TA-3, cut to ten at 5 cm"}
  - role: assistant
    content: |-
      var_1 = Docket_Raise(acct="TA-3", code=5530, qty=10)
      var_2 = Saw_Queue(docket=var_1, pieces=[{"mm": 50, "count": 10}])
  query: |-
    Result of Docket_Raise: "D-8001"
    Error in Saw_Queue: the queue was paused for a blade change, submit again
  code: |-
    var_1 = Saw_Queue(docket="D-8001", pieces=[{"mm": 50, "count": 10}])
- query: "TA-61 will take all the larch cladding we've got"
  code: |-
    var_1 = Product_Match(text="larch cladding")
    var_2 = Docket_Raise(acct="TA-61", code=var_1.code, qty=var_1.in_yard)
- query: "two dozen 11870 for TA-19, their ref is JOB/24-kitchen_B"
  code: var_1 = Docket_Raise(acct="TA-19", code=11870, qty=24, po="JOB/24-kitchen_B")
- query: "he's brought 6 posts back that he didn't use, credit them"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Let Moss Roofing have 50 of 2096, so long as they're not on stop"
  code: |-
    var_1 = Account_ByName(name="Moss Roofing")
    if not var_1.on_stop:
        temp_1 = Docket_Raise(acct=var_1.acct, code=2096, qty=50)
- query: "what's still sat here for Brightwell Lofts"
  code: |-
    var_1 = Account_ByName(name="Brightwell Lofts")
    var_2 = Docket_Open(acct=var_1.acct)
- messages:
  - {role: user, content: "open dockets TA-25"}
  - {role: assistant, content: var_1 = Docket_Open(acct="TA-25")}
  context: 'Result of Docket_Open: ["D-455", "D-471"]'
  query: "first one's in his van, second to 7 Forge Lane"
  code: |-
    var_1 = Docket_Loaded(docket="D-455")
    var_2 = Docket_Deliver(docket="D-471", address="7 Forge Lane")
- query: "D-902 on the lorry tomorrow, before anyone else's"
  context: "Today is Thursday 2025-02-27."
  code: |-
    var_1 = ask_user(question="What is the delivery address?")
    var_2 = Docket_Deliver(docket="D-902", address=var_1, day="2025-02-28", slot="first_drop")
- query: "check stock on roofing batten, decking screws and MDF skirting"
  code: |-
    var_1 = Product_Match(text="roofing batten")
    var_2 = Product_Match(text="decking screws")
    var_3 = Product_Match(text="MDF skirting")
- query: "TA-14 came with the big trailer and took the lot"
  code: |-
    var_1 = Docket_Open(acct="TA-14")
    for loop_var in var_1:
        temp_1 = Docket_Loaded(docket=loop_var)
- query: "open a trade account for Nuno Carpentry"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Heard that Apex Sheds have gone bust. Not another penny of credit."
  code: |-
    var_1 = Account_ByName(name="Apex Sheds")
    var_2 = Account_Stop(acct=var_1.acct, stopped=True)
- query: "anything waiting for TA-102?"
  code: var_1 = Docket_Open(acct="TA-102")
- messages:
  - {role: user, content: "put 7741 on TA-9"}
  - {role: assistant, content: 'var_1 = ask_user(question="What is the quantity?")'}
  query: "fifteen"
  code: var_1 = Docket_Raise(acct="TA-9", code=7741, qty=15)
- query: "He's already thrown them in the pickup: 8 of 3302, account TA-55"
  code: |-
    var_1 = Docket_Raise(acct="TA-55", code=3302, qty=8)
    var_2 = Docket_Loaded(docket=var_1)
