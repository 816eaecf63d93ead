tools:
- name: whoami
  description: Staff ID of the person asking.
  read_only: true
  parameters: {}
  returns: {type: string}
- name: staff_id_of
  read_only: true
  parameters:
    name: {type: string, required: true, description: Without titles such as Dr or Prof}
  returns: {type: string, description: Staff ID}
- name: calls_search
  description: Open funding calls, nearest deadline first.
  read_only: true
  parameters:
    topic: {type: string, required: true}
    min_value: {type: integer}
    stage: {enum: [doctoral, early_career, established]}
  returns: {type: array, items: {properties: {call_id: string, deadline: string}}}
- name: proposal_start
  description: Open a draft bid for a call.
  parameters:
    call_id: {type: string, required: true}
    lead: {type: string, required: true, description: Staff ID}
    title: {type: string}
    co_investigators: {type: array, items: {type: string}, description: Staff IDs}
  returns: {properties: {proposal_id: string}}
- name: proposal_check
  description: Whether a draft has all its sign-offs.
  read_only: true
  parameters:
    proposal_id: {type: string, required: true}
  returns: {properties: {ready: boolean, awaiting: {type: array, items: {type: string}, description: Staff IDs of approvers yet to sign}}}
- name: proposal_submit
  parameters:
    proposal_id: {type: string, required: true}
- name: proposal_withdraw
  parameters:
    proposal_id: {type: string, required: true}
- name: approver_nudge
  description: Remind one approver to sign.
  parameters:
    proposal_id: {type: string, required: true}
    approver: {type: string, required: true}
- name: awards_of
  description: Live grants that a researcher leads, newest first.
  read_only: true
  parameters:
    lead: {type: string, required: true, description: Staff ID}
  returns: {type: array, items: {properties: {award: string, funder: string, months_left: integer}}}
- name: award_budget
  description: Unspent money under each heading.
  read_only: true
  parameters:
    award: {type: string, required: true}
  returns: {properties: {staff: number, travel: number, equipment: number, consumables: number}}
- name: award_vire
  description: Move money between headings of one grant.
  parameters:
    award: {type: string, required: true}
    from: {enum: [staff, travel, equipment, consumables], required: true}
    to: {enum: [staff, travel, equipment, consumables], required: true}
    amount: {type: number, required: true}
- name: award_extend
  description: Ask the funder for more time at no cost.
  parameters:
    award: {type: string, required: true}
    months: {type: integer, required: true}
    justification: {type: string}
- name: award_link_paper
  description: Credit a publication to a grant.
  parameters:
    award: {type: string, required: true}
    doi: {type: string, required: true}
requests:
- query: "Is there a funder who'll pay me to go on holiday lol. Seriously though, book my flights to the Lisbon conference"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "how much is left on my newest grant"
  code: |-
    var_1 = whoami()
    var_2 = awards_of(lead=var_1)
    var_3 = award_budget(award=var_2[0].award)
- query: "Send PR-512 off if it's good to go; if not, poke each person who hasn't signed."
  code: |-
    var_1 = proposal_check(proposal_id="PR-512")
    if var_1.ready:
        temp_1 = proposal_submit(proposal_id="PR-512")
    else:
        for loop_var in var_1.awaiting:
            temp_2 = approver_nudge(proposal_id="PR-512", approver=loop_var)
- query: "I finished my PhD 2 years ago and have just started my first lectureship, with 4 papers to my name. What could I apply for on soil microbiology? It isn't worth the paperwork for less than a quarter of a million."
  code: var_1 = calls_search(topic="soil microbiology", min_value=250000, stage="early_career")
- query: "doi 10.5555/jmb.2291 acknowledges both AW-70 and AW-84"
  code: |-
    var_1 = award_link_paper(award="AW-70", doi="10.5555/jmb.2291")
    var_2 = award_link_paper(award="AW-84", doi="10.5555/jmb.2291")
- query: "we're not going anywhere this year so put all AW-33's remaining travel money towards salaries"
  code: |-
    var_1 = award_budget(award="AW-33")
    var_2 = award_vire(award="AW-33", from="travel", to="staff", amount=var_1.travel)
- messages:
  - {role: user, content: "calls on battery recycling"}
  - {role: assistant, content: var_1 = calls_search(topic="battery recycling")}
  context: 'Result of calls_search: [{"call_id": "CF-9", "deadline": "2026-02-02"}, {"call_id": "CF-31", "deadline": "2026-06-30"}]'
  query: "February's too soon. Start me a bid for the other"
  code: |-
    var_1 = whoami()
    var_2 = proposal_start(call_id="CF-31", lead=var_1)
- query: "AW-219 needs another year and a half, reason: \"Fieldwork halted by flooding\""
  code: var_1 = award_extend(award="AW-219", months=18, justification="Fieldwork halted by flooding")
- query: "Open a draft for CF-77 called \"Listening Reefs\", led by Prof Adaeze Nwosu with Dr Karl Lindner as co-I"
  code: |-
    var_1 = staff_id_of(name="Adaeze Nwosu")
    var_2 = staff_id_of(name="Karl Lindner")
    var_3 = proposal_start(call_id="CF-77", lead=var_1, title="Listening Reefs", co_investigators=[var_2])
- query: "Dr Mina Farouk goes on maternity leave on the 3rd and has asked us to protect her projects. For each of her grants that has less than 12 months to run, request nine more."
  code: |-
    var_1 = staff_id_of(name="Mina Farouk")
    var_2 = awards_of(lead=var_1)
    for loop_var in var_2:
        if loop_var.months_left < 12:
            temp_1 = award_extend(award=loop_var.award, months=9)
- query: "what did the referees say about PR-140"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "pull PR-301, and PR-322 can go in"
  code: |-
    var_1 = proposal_withdraw(proposal_id="PR-301")
    var_2 = proposal_submit(proposal_id="PR-322")
- query: "credit my new paper to AW-58"
  code: |-
    var_1 = ask_user(question="What is the DOI?")
    var_2 = award_link_paper(award="AW-58", doi=var_1)
- query: "What is Professor Ravi Menon currently funded by?"
  code: |-
    var_1 = staff_id_of(name="Ravi Menon")
    var_2 = awards_of(lead=var_1)
- query: "who's holding up PR-88"
  code: var_1 = proposal_check(proposal_id="PR-88")
- query: "budgets for all my awards"
  context: "Today is Monday 2025-10-06. The user's staff ID is U4471."
  code: |-
    var_1 = awards_of(lead="U4471")
    for loop_var in var_1:
        temp_1 = award_budget(award=loop_var.award)
- query: "the centrifuge died. 6.5k into equipment out of consumables on AW-12"
  code: var_1 = award_vire(award="AW-12", from="consumables", to="equipment", amount=6500.0)
- query: "begin a bid for U2210 on whichever dementia call closes soonest"
  code: |-
    var_1 = calls_search(topic="dementia")
    var_2 = proposal_start(call_id=var_1[0].call_id, lead="U2210")
- query: "Apply for ethics approval for the interviews on AW-91"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "PhD funding in linguistics, and the same in archaeology"
  code: |-
    var_1 = calls_search(topic="linguistics", stage="doctoral")
    var_2 = calls_search(topic="archaeology", stage="doctoral")
- query: "If AW-45 still has over 10000 for travel, shift 4000 of it to consumables"
  code: |-
    var_1 = award_budget(award="AW-45")
    if var_1.travel > 10000:
        temp_1 = award_vire(award="AW-45", from="travel", to="consumables", amount=4000.0)
- query: "Remind Helga Storm that PR-260 is waiting for her signature"
  code: |-
    var_1 = staff_id_of(name="Helga Storm")
    var_2 = approver_nudge(proposal_id="PR-260", approver=var_1)
- messages:
  - {role: user, content: "Submit PR-19 and extend AW-6 by a year"}
  - {role: assistant, content: "var_1 = proposal_submit(proposal_id=\"PR-19\")\nvar_2 = award_extend(award=\"AW-6\", months=12)"}
  query: |-
    Result of proposal_submit: null
    Error in award_extend: this funder grants no more than 6 months
  code: var_1 = award_extend(award="AW-6", months=6)
- query: "With regret, our industrial partner has gone into administration and the 30% match funding has gone with it. There's no point in the panel reading PR-407 now, so please take it out of the running."
  code: var_1 = proposal_withdraw(proposal_id="PR-407")
