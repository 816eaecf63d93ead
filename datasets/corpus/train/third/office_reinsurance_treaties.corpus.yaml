tools:
- name: ri.cedant
  description: Look up an insurer whose business we reinsure.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {code: string, contact: string}}
- name: ri.treaties
  description: "A cedant's treaties, largest premium first."
  read_only: true
  parameters:
    cedant: {type: string, required: true, description: "Cedant code, e.g. CD08"}
    line: {enum: [property, motor, marine, aviation, liability]}
    uwy: {type: integer, description: Underwriting year}
  returns: {type: array, items: {properties: {ref: string, bdx_late: boolean}}}
- name: ri.loss.advise
  description: Record a new loss under a treaty.
  parameters:
    treaty: {type: string, required: true, description: "Treaty reference, e.g. XL/24/117"}
    dol: {type: string, format: date, required: true, description: Date of loss}
    reserve: {type: integer, description: In whole currency units}
    ccy: {type: string, description: ISO 4217 code}
    peril: {enum: [fire, windstorm, flood, quake, collision]}
    cat: {type: boolean, description: Part of a declared catastrophe}
  returns: {type: string, description: Loss number}
- name: ri.loss.get
  read_only: true
  parameters:
    loss: {type: string, required: true, description: e.g. LS900}
  returns: {properties: {reserve: integer, treaty: string}}
- name: ri.loss.reserve
  description: Replace the estimate on a loss.
  parameters:
    loss: {type: string, required: true}
    reserve: {type: integer, required: true}
- name: ri.loss.close
  parameters:
    loss: {type: string, required: true}
- name: ri.bdx.chase
  description: Remind the broker that a treaty's bordereau (the periodic list of risks and premiums) is due.
  parameters:
    treaty: {type: string, required: true}
- name: ri.soa
  description: E-mail a treaty's statement of account.
  parameters:
    treaty: {type: string, required: true}
    to: {type: string, required: true, description: E-mail address}
    qtr: {type: integer, minimum: 1, maximum: 4}
requests:
- query: "LS412 now 1.2m"
  code: var_1 = ri.loss.reserve(loss="LS412", reserve=1200000)
- query: "What shipping business did we write for Nordhavn Mutual in 2023?"
  code: |-
    var_1 = ri.cedant(name="Nordhavn Mutual")
    var_2 = ri.treaties(cedant=var_1.code, line="marine", uwy=2023)
- query: "First advice from Tokyo on XL/25/031. The typhoon of 9 September 2025 took the roofs off some 340 warehouses, and the market has declared it a catastrophe. They suggest we put up 80 million yen for now; the adjusters go in next week."
  code: var_1 = ri.loss.advise(treaty="XL/25/031", dol="2025-09-09", reserve=80000000, ccy="JPY", peril="windstorm", cat=True)
- query: "Model our 1-in-200 year hurricane loss"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Nag about whichever CD14 bordereaux are overdue, all years"
  code: |-
    var_1 = ri.treaties(cedant="CD14")
    for loop_var in var_1:
        if loop_var.bdx_late:
            temp_1 = ri.bdx.chase(treaty=loop_var.ref)
- query: "Adjuster says LS77 is worse than thought, add 250k"
  code: |-
    var_1 = ri.loss.get(loss="LS77")
    var_2 = ri.loss.reserve(loss="LS77", reserve=var_1.reserve + 250000)
- query: "QS/23/9 first and second quarter accounts, separately, to tech.acc+ri@example.com"
  code: |-
    var_1 = ri.soa(treaty="QS/23/9", to="tech.acc+ri@example.com", qtr=1)
    var_2 = ri.soa(treaty="QS/23/9", to="tech.acc+ri@example.com", qtr=2)
- query: "factory burned down, falls under XL/24/200"
  code: |-
    var_1 = ask_user(question="What is the date of loss?")
    var_2 = ri.loss.advise(treaty="XL/24/200", dol=var_1, peril="fire")
- messages:
  - {role: user, content: "Chase QS/22/4 and close LS31"}
  - {role: assistant, content: "var_1 = ri.bdx.chase(treaty=\"QS/22/4\")\nvar_2 = ri.loss.close(loss=\"LS31\")"}
  query: "Result of ri.bdx.chase: null\nError in ri.loss.close: set the reserve to 0 before closing"
  code: |-
    var_1 = ri.loss.reserve(loss="LS31", reserve=0)
    var_2 = ri.loss.close(loss="LS31")
- query: "LS508 all paid, nothing more to come"
  code: var_1 = ri.loss.close(loss="LS508")
- query: "Send our contact at Seguros Altamira the account for their biggest treaty."
  code: |-
    var_1 = ri.cedant(name="Seguros Altamira")
    var_2 = ri.treaties(cedant=var_1.code)
    var_3 = ri.soa(treaty=var_2[0].ref, to=var_1.contact)
- query: "CD02, anything to do with aircraft"
  code: var_1 = ri.treaties(cedant="CD02", line="aviation")
- query: "Reopen LS508, a late invoice has arrived"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We are tidying up ahead of the year-end audit, which starts on the 14th. LS190 has had no movement for 26 months and I suspect that there's nothing left in it. Shut it, provided its estimate is already nil."
  code: |-
    var_1 = ri.loss.get(loss="LS190")
    if var_1.reserve == 0:
        temp_1 = ri.loss.close(loss="LS190")
- query: "still no risk listing for QS/25/66"
  code: var_1 = ri.bdx.chase(treaty="QS/25/66")
- messages:
  - {role: user, content: "River burst its banks on 3 June 2024, XL/24/5, 400000 euros"}
  - {role: assistant, content: 'var_1 = ri.loss.advise(treaty="XL/24/5", dol="2024-06-03", reserve=400000, ccy="EUR", peril="flood")'}
  query: "it hits XL/24/6 too, for half that"
  code: var_1 = ri.loss.advise(treaty="XL/24/6", dol="2024-06-03", reserve=200000, ccy="EUR", peril="flood")
- query: "Mail l.brandvold@example.org the statement for the treaty that LS640 sits under"
  code: |-
    var_1 = ri.loss.get(loss="LS640")
    var_2 = ri.soa(treaty=var_1.treaty, to="l.brandvold@example.org")
- query: "get the Oct-Dec account for XL/23/88 out"
  code: |-
    var_1 = ask_user(question="What is the recipient's e-mail address?")
    var_2 = ri.soa(treaty="XL/23/88", to=var_1, qtr=4)
- query: "LS1 and LS2 go to 90k and 35k respectively, and LS3 is finished"
  code: |-
    var_1 = ri.loss.reserve(loss="LS1", reserve=90000)
    var_2 = ri.loss.reserve(loss="LS2", reserve=35000)
    var_3 = ri.loss.close(loss="LS3")
- query: "Increase our share of QS/25/66 to 15 percent"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The external auditors have picked CD21 as one of their 5 samples and want to see the account of each 2024 treaty that we have with them, whichever class it is. They should go to fieldwork_team2@example.net and nobody else."
  code: |-
    var_1 = ri.treaties(cedant="CD21", uwy=2024)
    for loop_var in var_1:
        temp_1 = ri.soa(treaty=loop_var.ref, to="fieldwork_team2@example.net")
- messages:
  - {role: user, content: "Look up Cape Assurance"}
  - {role: assistant, content: 'var_1 = ri.cedant(name="Cape Assurance")'}
  context: 'Result of ri.cedant: {"code": "CD47", "contact": "ri@example.com"}'
  query: "their car treaties?"
  code: var_1 = ri.treaties(cedant="CD47", line="motor")
- query: "two tankers hit each other yesterday, XL/26/12, a one-off and no cat"
  context: "Today is Tuesday 2026-09-01."
  code: var_1 = ri.loss.advise(treaty="XL/26/12", dol="2026-08-31", peril="collision", cat=False)
- query: "how much are we carrying on LS855 and on LS860"
  code: |-
    var_1 = ri.loss.get(loss="LS855")
    var_2 = ri.loss.get(loss="LS860")
