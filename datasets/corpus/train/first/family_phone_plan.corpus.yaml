tools:
- name: acct_lines
  description: The phone numbers on this account. The holder's own is first.
  read_only: true
  returns: {type: array, items: {properties: {msisdn: string, is_child: boolean}}}
- name: line_of
  description: The number that a family member uses.
  read_only: true
  parameters:
    user: {type: string, required: true}
  returns: {type: string}
- name: allowance
  description: What is left this month.
  read_only: true
  parameters:
    msisdn: {type: string, required: true, description: "Phone number, digits only"}
  returns: {properties: {data_mb: integer, minutes: integer}}
- name: addon_data
  parameters:
    msisdn: {type: string, required: true, description: Digits only}
    mb: {type: integer, required: true, description: 1 GB is 1000}
    recurring: {type: boolean}
- name: data_gift
  description: Move data from one line to another.
  parameters:
    from: {type: string, required: true}
    to: {type: string, required: true}
    mb: {type: integer, required: true}
- name: roam_pass
  parameters:
    msisdn: {type: string, required: true}
    region: {enum: [europe, americas, asia, africa, oceania], required: true}
    days: {type: integer, default: 1}
    start: {type: string, format: date}
- name: bar_set
  description: Forbid kinds of use on a line.
  parameters:
    msisdn: {type: string, required: true}
    bars: {type: array, required: true, items: {enum: [premium_numbers, international, adult_content, in_app_billing]}}
- name: sim_suspend
  parameters:
    msisdn: {type: string, required: true}
    reason: {enum: [lost, stolen, unused]}
- name: bill_get
  read_only: true
  parameters:
    period: {type: string, description: "MM/YY. The latest bill if left out"}
    itemised: {type: boolean}
requests:
- query: "how much data has Zainab got left"
  code: |-
    var_1 = line_of(user="Zainab")
    var_2 = allowance(msisdn=var_1)
- query: "2 more gigs on 07700 900311, every month from now"
  code: var_1 = addon_data(msisdn="07700900311", mb=2000, recurring=True)
- query: "We've just had a bill with 140 pounds of game coins on it and nobody will own up. On each of the children's phones, stop them from charging app purchases to the account, and from ringing those expensive numbers too."
  code: |-
    var_1 = acct_lines()
    for loop_var in var_1:
        if loop_var.is_child:
            temp_1 = bar_set(msisdn=loop_var.msisdn, bars=["in_app_billing", "premium_numbers"])
- query: "why's there no signal in my kitchen"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "someone nicked 07700900842 on the tube, cut it off"
  code: var_1 = sim_suspend(msisdn="07700900842", reason="stolen")
- query: "jan and feb 2025 bills"
  code: |-
    var_1 = bill_get(period="01/25")
    var_2 = bill_get(period="02/25")
- query: "give Arjun half a gig of mine"
  code: |-
    var_1 = acct_lines()
    var_2 = line_of(user="Arjun")
    var_3 = data_gift(from=var_1[0].msisdn, to=var_2, mb=500)
- query: "I fly to Vietnam on Wednesday for a fortnight and I'll need maps and translation the whole time I'm there. Last time I came home to a 300 pound surprise, so please set me up properly in advance."
  context: "Today is Sunday 2026-01-25. The user's number is 07700900156."
  code: var_1 = roam_pass(msisdn="07700900156", region="asia", days=14, start="2026-01-28")
- messages:
  - {role: user, content: "whats left on 07700900420"}
  - {role: assistant, content: 'var_1 = allowance(msisdn="07700900420")'}
  context: 'Result of allowance: {"data_mb": 8400, "minutes": 112}'
  query: "move half that data to 07700900421"
  code: var_1 = data_gift(from="07700900420", to="07700900421", mb=4200)
- query: "top up 07700900733 by 1gb if its below 200mb"
  code: |-
    var_1 = allowance(msisdn="07700900733")
    if var_1.data_mb < 200:
        temp_1 = addon_data(msisdn="07700900733", mb=1000)
- query: "07700900118 needs roaming"
  code: |-
    var_1 = ask_user(question="What is the region?")
    var_2 = roam_pass(msisdn="07700900118", region=var_1)
- query: "last month's bill with every call listed"
  context: "Today is Tuesday 2028-01-18."
  code: var_1 = bill_get(period="12/27", itemised=True)
- query: "Grandad cant find his phone anywhere, freeze it"
  code: |-
    var_1 = line_of(user="Grandad")
    var_2 = sim_suspend(msisdn=var_1, reason="lost")
- query: "am i due an upgrade"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My two are off on separate school trips, believe it or not. The one with 07700900501 is in Italy for 5 days and the one with 07700900502 is in Morocco for a week. Both will want their phones to work."
  code: |-
    var_1 = roam_pass(msisdn="07700900501", region="europe", days=5)
    var_2 = roam_pass(msisdn="07700900502", region="africa", days=7)
- query: "no calls abroad from 07700-900-264"
  code: var_1 = bar_set(msisdn="07700900264", bars=["international"])
- query: "whole family's going to mexico, 10 day pass on every line"
  code: |-
    var_1 = acct_lines()
    for loop_var in var_1:
        temp_1 = roam_pass(msisdn=loop_var.msisdn, region="americas", days=10)
- query: "quelles lignes sont sur mon compte ?"
  code: var_1 = acct_lines()
- query: "The spare phone, 07700900990, sits in the glovebox and never gets touched, while my own, 07700900991, runs dry by the 20th. Whatever data the spare still has this month, shift all of it across to mine."
  code: |-
    var_1 = allowance(msisdn="07700900990")
    var_2 = data_gift(from="07700900990", to="07700900991", mb=var_1.data_mb)
- query: "show the latest bill and whats left on 07700900075"
  code: |-
    var_1 = bill_get()
    var_2 = allowance(msisdn="07700900075")
- query: "reset my voicemail pin"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "how many minutes do i have"
  code: |-
    var_1 = acct_lines()
    var_2 = allowance(msisdn=var_1[0].msisdn)
- messages:
  - {role: user, content: "add 300mb for Pia"}
  - {role: assistant, content: "var_1 = line_of(user=\"Pia\")\nvar_2 = addon_data(msisdn=var_1, mb=300)"}
  query: |-
    Result of line_of: "07700900647"
    Error in addon_data: the smallest add-on is 500 MB
  code: var_1 = addon_data(msisdn="07700900647", mb=500)
- query: "whats Dylan's number again"
  code: var_1 = line_of(user="Dylan")
