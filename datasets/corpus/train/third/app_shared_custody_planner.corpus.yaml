tools:
- name: children_find
  description: Look up one of the children by name.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {child_id: string, school_id: string, shoe_size: string}}
- name: schools_term_dates
  description: Holidays and closure days of a school.
  read_only: true
  parameters:
    school_id: {type: string, required: true}
- name: custody_on_date
  description: Which parent has a child on a day. The field mine is true when it is the user.
  read_only: true
  parameters:
    child_id: {type: string, required: true, description: "E.g. c2"}
    day: {type: string, format: date, required: true}
  returns: {properties: {mine: boolean, handover_time: string}}
- name: swaps_propose
  description: Ask the other parent to trade a day.
  parameters:
    give_day: {type: string, format: date, required: true, description: The user's day that the other parent would cover}
    take_day: {type: string, format: date, description: The day the user would have in return}
    reason: {type: string}
- name: expenses_claim
  description: Ask the other parent for their part of a cost.
  parameters:
    child_id: {type: string, required: true}
    total: {type: number, required: true}
    kind: {enum: [other, medical, school, clothing, sport]}
    their_share: {type: number, minimum: 0, maximum: 1, default: 0.5, description: A fraction}
    have_receipt: {type: boolean}
- name: inbox_pending
  description: Requests from the other parent that await an answer, oldest first.
  read_only: true
  parameters:
    type: {enum: [swap, expense]}
  returns: {type: array, items: {properties: {ref: string, amount: number}}}
- name: inbox_answer
  parameters:
    ref: {type: string, required: true}
    answer: {enum: ["yes", "no"], required: true}
    comment: {type: string}
- name: journal_write
  description: Add a permanent entry to the shared journal.
  parameters:
    text: {type: string, required: true}
    child_ids: {type: "list[string]"}
requests:
- query: "When does Matilde break up for the holidays?"
  code: |-
    var_1 = children_find(name="Matilde")
    var_2 = schools_term_dates(school_id=var_1.school_id)
- query: "RQ-88 fine by me"
  code: var_1 = inbox_answer(ref="RQ-88", answer="yes")
- query: "The orthodontist took 340 off me this morning for c1's retainer, the second one in 18 months. Under our agreement his father covers three quarters of such things. I'm afraid I left the slip on the counter, so there's no proof of payment."
  code: var_1 = expenses_claim(child_id="c1", total=340.0, kind="medical", their_share=0.75, have_receipt=False)
- query: "remove what I wrote in the journal last night, I was angry"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "ok every expense she's sent that's 25 or less"
  code: |-
    var_1 = inbox_pending(type="expense")
    for loop_var in var_1:
        if loop_var.amount <= 25:
            temp_1 = inbox_answer(ref=loop_var.ref, answer="yes")
- query: "is Idris with me tomorrow"
  context: "Today is Friday 2023-06-30."
  code: |-
    var_1 = children_find(name="Idris")
    var_2 = custody_on_date(child_id=var_1.child_id, day="2023-07-01")
- query: "I'd have them on 19 Sept 2026 if he does the 12th for me. Reason: \"work conference\""
  code: var_1 = swaps_propose(give_day="2026-09-12", take_day="2026-09-19", reason="work conference")
- query: "claim for Noor's new winter coat"
  code: |-
    var_1 = children_find(name="Noor")
    var_2 = ask_user(question="What is the total cost?")
    var_3 = expenses_claim(child_id=var_1.child_id, total=var_2, kind="clothing")
- query: "RQ-4 agreed. RQ-5 no way, tell her \"that is my mother's 70th\""
  code: |-
    var_1 = inbox_answer(ref="RQ-4", answer="yes")
    var_2 = inbox_answer(ref="RQ-5", answer="no", comment="that is my mother's 70th")
- messages:
  - {role: user, content: "Journal \"inhaler is in the blue bag\" and accept RQ-61"}
  - role: assistant
    content: |-
      var_1 = journal_write(text="inhaler is in the blue bag")
      var_2 = inbox_answer(ref="RQ-61", answer="yes")
  query: |-
    Result of journal_write: null
    Error in inbox_answer: RQ-61 was reissued unchanged as RQ-64
  code: var_1 = inbox_answer(ref="RQ-64", answer="yes")
- query: "Put \"both treated for nits on Sunday\" on record for Éabha and Cian, one entry"
  code: |-
    var_1 = children_find(name="Éabha")
    var_2 = children_find(name="Cian")
    var_3 = journal_write(text="both treated for nits on Sunday", child_ids=[var_1.child_id, var_2.child_id])
- query: "how much child maintenance am I legally owed"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I have been offered an extra night shift on 2027-02-06 and the money would really help. I've lost track of the rota, though. Ask my ex to cover that day, but only if c3 is actually meant to be with me then."
  code: |-
    var_1 = custody_on_date(child_id="c3", day="2027-02-06")
    if var_1.mine:
        temp_1 = swaps_propose(give_day="2027-02-06")
- query: "anything waiting on me?"
  code: var_1 = inbox_pending()
- query: "who's got c2 on Christmas Day and New Year's Eve 2025"
  code: |-
    var_1 = custody_on_date(child_id="c2", day="2025-12-25")
    var_2 = custody_on_date(child_id="c2", day="2025-12-31")
- messages:
  - {role: user, content: "claim 60 for c1's judo"}
  - {role: assistant, content: 'var_1 = expenses_claim(child_id="c1", total=60.0, kind="sport")'}
  query: "same for Zainab"
  code: |-
    var_1 = children_find(name="Zainab")
    var_2 = expenses_claim(child_id=var_1.child_id, total=60.0, kind="sport")
- query: "what size trainers does Kofi take now"
  code: var_1 = children_find(name="Kofi")
- query: "ask him to cover one of my days, reason \"hospital appointment\""
  code: |-
    var_1 = ask_user(question="What is the day to be covered?")
    var_2 = swaps_propose(give_day=var_1, reason="hospital appointment")
- query: "turn down the day trade that's been waiting longest"
  code: |-
    var_1 = inbox_pending(type="swap")
    var_2 = inbox_answer(ref=var_1[0].ref, answer="no")
- query: "c1 textbooks 48, c2 prescription 9.90, split them with her"
  code: |-
    var_1 = expenses_claim(child_id="c1", total=48.0, kind="school")
    var_2 = expenses_claim(child_id="c2", total=9.9, kind="medical")
- query: "show me where Kofi's phone is right now"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm done arguing. Say yes to everything in the queue, whatever it is."
  code: |-
    var_1 = inbox_pending()
    for loop_var in var_1:
        temp_1 = inbox_answer(ref=loop_var.ref, answer="yes")
- messages:
  - {role: user, content: "expenses to answer?"}
  - {role: assistant, content: 'var_1 = inbox_pending(type="expense")'}
  context: 'Result of inbox_pending: [{"ref": "RQ-19", "amount": 14.0}, {"ref": "RQ-23", "amount": 620.0}]'
  query: "refuse the huge one with \"we never discussed this\""
  code: var_1 = inbox_answer(ref="RQ-23", answer="no", comment="we never discussed this")
- query: "days off at SCH-204"
  code: var_1 = schools_term_dates(school_id="SCH-204")
