tools:
- name: whoLivesAt
  description: "Looks up the home-delivery customer at an address, e.g. when somebody rings without their number."
  read_only: true
  parameters:
    address: {type: string, required: true, description: The house number and street.}
  returns: {properties: {custNo: integer, round: integer, arrears: number, titles: "list[string]"}}
- name: startTitle
  description: Adds a newspaper or magazine to a customer's standing order.
  parameters:
    custNo: {type: integer, required: true, description: The customer's number.}
    title: {type: string, required: true, description: The publication's name.}
    days: {type: array, items: {enum: [mon, tue, wed, thu, fri, sat, sun]}, description: "The days on which it is wanted; every issue if left out."}
    shopSave: {type: boolean, description: "True keeps it under the counter, false has it delivered."}
    copies: {type: integer, description: The number of copies.}
- name: stopTitle
  description: Takes a publication off a standing order permanently.
  parameters:
    custNo: {type: integer, required: true, description: The customer's number.}
    title: {type: string, required: true, description: The publication's name.}
- name: holidayHold
  description: Suspends all of a customer's deliveries for a time.
  parameters:
    custNo: {type: integer, required: true, description: The customer's number.}
    from: {type: string, required: true, description: The first day without papers as DD/MM/YY.}
    until: {type: string, required: true, description: The last day without papers as DD/MM/YY.}
- name: roundInfo
  description: Says who walks a round and how many doors it has.
  read_only: true
  parameters:
    round: {type: integer, required: true, description: The round's number.}
  returns: {properties: {carrier: string, doors: integer}}
- name: coverRound
  description: Gives a round to somebody else for today.
  parameters:
    round: {type: integer, required: true, description: The round's number.}
    carrier: {type: string, required: true, description: The stand-in's name.}
- name: takePayment
  description: Pays money off a paper bill.
  parameters:
    custNo: {type: integer, required: true, description: The customer's number.}
    amount: {type: number, required: true, description: The sum in pounds.}
- name: returnUnsold
  description: Claims credit from the wholesaler for copies left on the shelf.
  parameters:
    title: {type: string, required: true, description: The publication's name.}
    copies: {type: integer, required: true, description: The number sent back.}
requests:
- query: "Ollie's overslept, Priya has 4"
  code: var_1 = coverRound(round=4, carrier="Priya")
- query: "12 Rowan Drive are in Spain for the whole of November"
  context: "Today is Monday 2025-10-20."
  code: |-
    var_1 = whoLivesAt(address="12 Rowan Drive")
    var_2 = holidayHold(custNo=var_1.custNo, from="01/11/25", until="30/11/25")
- query: "Customer 318, the café that opened 3 weeks ago, would like two copies of the Morning Courier for people to read, weekends only. No need to send it round, the owner walks past at 6 and will pick it up from us."
  code: var_1 = startTitle(custNo=318, title="Morning Courier", days=["sat", "sun"], shopSave=True, copies=2)
- query: "left over tonight: 7 Evening Post, a dozen Racing Daily"
  code: |-
    var_1 = returnUnsold(title="Evening Post", copies=7)
    var_2 = returnUnsold(title="Racing Daily", copies=12)
- query: "check this lottery ticket for me"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Old Mr Harker at 5 Chapel Fold has gone into a home, so that's the end of all his papers"
  code: |-
    var_1 = whoLivesAt(address="5 Chapel Fold")
    for loop_var in var_1.titles:
        temp_1 = stopTitle(custNo=var_1.custNo, title=loop_var)
- query: "which kid does 88 Moor Lane? paper was in the hedge again"
  code: |-
    var_1 = whoLivesAt(address="88 Moor Lane")
    var_2 = roundInfo(round=var_1.round)
- query: "204 is away from 6 July 2026"
  code: |-
    var_1 = ask_user(question="What is the last day without papers?")
    var_2 = holidayHold(custNo=204, from="06/07/26", until=var_1)
- messages:
  - {role: user, content: "77 is swapping the Herald for the Gazzete"}
  - role: assistant
    content: |-
      var_1 = stopTitle(custNo=77, title="Herald")
      var_2 = startTitle(custNo=77, title="Gazzete")
  query: |-
    Result of stopTitle: null
    Error in startTitle: no such title; the closest is Gazette
  code: var_1 = startTitle(custNo=77, title="Gazette")
- query: "9 Weir View has come in and cleared her bill"
  code: |-
    var_1 = whoLivesAt(address="9 Weir View")
    var_2 = takePayment(custNo=var_1.custNo, amount=var_1.arrears)
- query: "151 has had enough of Angling Week"
  code: var_1 = stopTitle(custNo=151, title="Angling Week")
- query: "30 Park Crescent can have Vogue Knits, but only if they owe under £20"
  code: |-
    var_1 = whoLivesAt(address="30 Park Crescent")
    if var_1.arrears < 20:
        temp_1 = startTitle(custNo=var_1.custNo, title="Vogue Knits")
- query: "what's the headline in today's Courier"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "412, eighteen pounds forty"
  code: var_1 = takePayment(custNo=412, amount=18.4)
- query: "whoever does round 2 is doing 6 as well today"
  code: |-
    var_1 = roundInfo(round=2)
    var_2 = coverRound(round=6, carrier=var_1.carrier)
- messages:
  - {role: user, content: "look up 2 Abbey Gate"}
  - {role: assistant, content: var_1 = whoLivesAt(address="2 Abbey Gate")}
  context: 'Result of whoLivesAt: {"custNo": 590, "round": 3, "arrears": 0.0, "titles": ["Herald", "Gardening Monthly"]}'
  query: "they've paved the lawn, don't want the magazine now"
  code: var_1 = stopTitle(custNo=590, title="Gardening Monthly")
- query: "no papers for 63 tomorrow or the day after"
  context: "Today is Friday 2024-05-03."
  code: var_1 = holidayHold(custNo=63, from="04/05/24", until="05/05/24")
- query: "need someone else on 5 this morning"
  code: |-
    var_1 = ask_user(question="What is the stand-in's name?")
    var_2 = coverRound(round=5, carrier=var_1)
- query: "Round 7 has nobody. If it's more than 40 doors Gareth takes it in the car, else little Maja can."
  code: |-
    var_1 = roundInfo(round=7)
    if var_1.doors > 40:
        temp_1 = coverRound(round=7, carrier="Gareth")
    else:
        temp_2 = coverRound(round=7, carrier="Maja")
- query: "how big are 1 and 8"
  code: |-
    var_1 = roundInfo(round=1)
    var_2 = roundInfo(round=8)
- query: "work out the paper kids' wages for the week"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Financial Ledger through the letterbox for 280, working days"
  code: var_1 = startTitle(custNo=280, title="Financial Ledger", days=["mon", "tue", "wed", "thu", "fri"], shopSave=False)
- messages:
  - {role: user, content: "Puzzle Time for 45, Thursdays"}
  - {role: assistant, content: 'var_1 = startTitle(custNo=45, title="Puzzle Time", days=["thu"])'}
  query: "her neighbour at 17 Kiln Road wants the same"
  code: |-
    var_1 = whoLivesAt(address="17 Kiln Road")
    var_2 = startTitle(custNo=var_1.custNo, title="Puzzle Time", days=["thu"])
- query: "what do we send to 101 Albert Street"
  code: var_1 = whoLivesAt(address="101 Albert Street")
