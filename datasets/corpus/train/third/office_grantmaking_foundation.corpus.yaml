tools:
- name: orgs.search
  description: Find an applicant organisation by name.
  read_only: true
  parameters:
    q: {type: string, required: true}
  returns: {properties: {org_id: string, charity_no: string}}
- name: regulator.check
  description: A charity's standing with the regulator.
  read_only: true
  parameters:
    charity_no: {type: string, required: true}
  returns: {properties: {good_standing: boolean}}
- name: bids.list
  description: "Undecided applications, best scored first."
  read_only: true
  parameters:
    filter.org: {type: string, description: "Organisation ID, e.g. org_77"}
    filter.theme: {enum: [youth, environment, arts, older_people, refugees]}
    filter.max_ask: {type: integer}
    filter.first_time: {type: boolean, description: Never funded by us before}
  returns: {type: array, items: {properties: {bid: string, ask: integer}}}
- name: bids.get
  read_only: true
  parameters:
    bid: {type: string, required: true, description: e.g. B-2041}
  returns: {properties: {ask: integer, org_id: string}}
- name: bids.award
  parameters:
    bid: {type: string, required: true}
    amount: {type: integer, required: true}
    months: {type: integer}
    restricted: {type: boolean, description: May be spent only on the project described}
    instalments: {type: integer}
  returns: {type: string, description: Grant number}
- name: bids.decline
  parameters:
    bid: {type: string, required: true}
    why: {enum: [oversubscribed, out_of_area, weak_finances, outside_remit]}
- name: bids.carry_over
  description: Keep an application for the next trustees' meeting.
  parameters:
    bid: {type: string, required: true}
- name: bids.reviewer
  description: Invite someone to assess an application.
  parameters:
    bid: {type: string, required: true}
    email: {type: string, required: true}
- name: grants.pay
  description: Release the next instalment.
  parameters:
    grant: {type: string, required: true, description: e.g. GT-90}
- name: grants.extend
  description: Allow more time to spend a grant.
  parameters:
    grant: {type: string, required: true}
    months: {type: integer, required: true}
- name: grants.request_report
  parameters:
    grant: {type: string, required: true}
- name: fund.balance
  description: What is left to give this year.
  read_only: true
  returns: {type: integer}
requests:
- query: "B-118 gets what it asked for"
  code: |-
    var_1 = bids.get(bid="B-118")
    var_2 = bids.award(bid="B-118", amount=var_1.ask)
- query: "how much is still in the pot"
  code: var_1 = fund.balance()
- query: "At yesterday's meeting the trustees voted 5 to 1 in favour of B-3302. They agreed on 45k over three years, to be paid in six chunks. The chair was keen that the group should be free to spend it on whatever it needs, rent and wages included."
  code: var_1 = bids.award(bid="B-3302", amount=45000, months=36, restricted=False, instalments=6)
- query: "Claw back what we paid on GT-41"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Is Riverbank Youth Project in the regulator's good books?"
  code: |-
    var_1 = orgs.search(q="Riverbank Youth Project")
    var_2 = regulator.check(charity_no=var_1.charity_no)
- query: "B-7 is a no, they're based 200 miles outside our patch. B-8 we'll look at again next time."
  code: |-
    var_1 = bids.decline(bid="B-7", why="out_of_area")
    var_2 = bids.carry_over(bid="B-8")
- query: "Fund the top three nature and climate applications in full"
  code: |-
    var_1 = bids.list(filter.theme="environment")
    for loop_var in var_1[0:3]:
        temp_1 = bids.award(bid=loop_var.bid, amount=loop_var.ask)
- query: "GT-206 are running behind and have asked for longer"
  code: |-
    var_1 = ask_user(question="What is the number of months?")
    var_2 = grants.extend(grant="GT-206", months=var_1)
- messages:
  - {role: user, content: "Give B-55 8000 and send the first payment"}
  - {role: assistant, content: "var_1 = bids.award(bid=\"B-55\", amount=8000)\nvar_2 = grants.pay(grant=\"B-55\")"}
  query: "Result of bids.award: \"GT-733\"\nError in grants.pay: B-55 is not a grant number"
  code: var_1 = grants.pay(grant="GT-733")
- query: "newcomers to us working with pensioners, asking five thousand at most"
  code: var_1 = bids.list(filter.theme="older_people", filter.max_ask=5000, filter.first_time=True)
- query: "Have prof.n-adeleke@example.edu look over the application from Théâtre du Quai"
  code: |-
    var_1 = orgs.search(q="Théâtre du Quai")
    var_2 = bids.list(filter.org=var_1.org_id)
    var_3 = bids.reviewer(bid=var_2[0].bid, email="prof.n-adeleke@example.edu")
- query: "Move the endowment out of oil shares"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "B-909 came in late and everybody liked it, but we are 11 months into the year and I've lost track of the budget. Give them the full sum requested if we have enough left to cover it, and otherwise hold it for the next meeting."
  code: |-
    var_1 = bids.get(bid="B-909")
    var_2 = fund.balance()
    if var_2 >= var_1.ask:
        temp_1 = bids.award(bid="B-909", amount=var_1.ask)
    else:
        temp_2 = bids.carry_over(bid="B-909")
- query: "not a word from GT-88 on how it's going"
  code: var_1 = grants.request_report(grant="GT-88")
- query: "next tranche for GT-3 and GT-19"
  code: |-
    var_1 = grants.pay(grant="GT-3")
    var_2 = grants.pay(grant="GT-19")
- messages:
  - {role: user, content: "Arts bids"}
  - {role: assistant, content: 'var_1 = bids.list(filter.theme="arts")'}
  context: 'Result of bids.list: [{"bid": "B-61", "ask": 14000}, {"bid": "B-64", "ask": 3000}]'
  query: "half for the first, and the other's a no, simply too many applicants"
  code: |-
    var_1 = bids.award(bid="B-61", amount=7000)
    var_2 = bids.decline(bid="B-64", why="oversubscribed")
- query: "check charity 1104829"
  code: var_1 = regulator.check(charity_no="1104829")
- query: "B-470 needs a second opinion from outside"
  code: |-
    var_1 = ask_user(question="What is the reviewer's email?")
    var_2 = bids.reviewer(bid="B-470", email=var_1)
- query: "Only 3 trustees made it through the snow, which is short of a quorum, so nothing could be decided tonight. Every application on the table, in all the programmes, will have to wait for the next meeting."
  code: |-
    var_1 = bids.list()
    for loop_var in var_1:
        temp_1 = bids.carry_over(bid=loop_var.bid)
- query: "Help me write an application to another funder"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "GT-150 another half year"
  code: var_1 = grants.extend(grant="GT-150", months=6)
- messages:
  - {role: user, content: "Ask lee@example.org to assess B-12"}
  - {role: assistant, content: 'var_1 = bids.reviewer(bid="B-12", email="lee@example.org")'}
  query: "give him B-14 while he's at it"
  code: var_1 = bids.reviewer(bid="B-14", email="lee@example.org")
- query: "What else has the group behind B-277 got in with us?"
  code: |-
    var_1 = bids.get(bid="B-277")
    var_2 = bids.list(filter.org=var_1.org_id)
- query: "Reject B-30, nearly insolvent, and B-31, we don't fund animal welfare"
  code: |-
    var_1 = bids.decline(bid="B-30", why="weak_finances")
    var_2 = bids.decline(bid="B-31", why="outside_remit")
