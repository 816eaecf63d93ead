tools:
- name: my_lease
  description: The signed-in renter's tenancy.
  read_only: true
  returns: {properties: {lease_ref: string, rent: number, owing: number, ends: string, agent_id: string}}
- name: rent_pay
  parameters:
    lease_ref: {type: string, required: true, description: Like LS-2210}
    amount: {type: number, required: true}
    method: {enum: [debit_card, bank, credit_card]}
- name: rent_statement
  description: Past payments in a period.
  read_only: true
  parameters:
    lease_ref: {type: string, required: true}
    from: {type: string, required: true, description: DD/MM/YYYY}
    to: {type: string, required: true, description: DD/MM/YYYY}
- name: repair_report
  parameters:
    area: {enum: [other, heating, plumbing, electrics, pests, damp, locks], required: true}
    details: {type: string}
    emergency: {type: boolean}
    may_enter: {type: boolean, description: Workers may let themselves in}
    pet_at_home: {type: boolean}
    best_time: {enum: [morning, afternoon]}
  returns: {properties: {ticket: integer}}
- name: repair_list
  description: Open repairs, oldest first.
  read_only: true
  parameters:
    area: {enum: [other, heating, plumbing, electrics, pests, damp, locks]}
  returns: {type: array, items: {properties: {ticket: integer, area: string, age_days: integer}}}
- name: repair_photo
  parameters:
    ticket: {type: integer, required: true}
    path: {type: string, required: true}
- name: repair_escalate
  description: Complain that a repair is taking too long.
  parameters:
    ticket: {type: integer, required: true}
- name: repair_close
  description: Say that a repair is no longer needed.
  parameters:
    ticket: {type: integer, required: true}
- name: agent_message
  parameters:
    agent_id: {type: string, required: true}
    text: {type: string, required: true}
- name: notice_give
  description: Formally end the tenancy.
  parameters:
    lease_ref: {type: string, required: true}
    leaving: {type: string, required: true, description: DD/MM/YYYY}
requests:
- query: "clear whatever I'm behind by"
  code: |-
    var_1 = my_lease()
    var_2 = rent_pay(lease_ref=var_1.lease_ref, amount=var_1.owing)
- query: "Radiators have been stone cold for 2 days. Put \"boiler shows F28\". It's mild out so it isn't an emergency. Before noon suits me, and they mustn't come in unless I'm there, because there's a nervous greyhound in the flat."
  code: var_1 = repair_report(area="heating", details="boiler shows F28", emergency=False, may_enter=False, pet_at_home=True, best_time="morning")
- query: "4417 sorted itself out"
  code: var_1 = repair_close(ticket=4417)
- query: "is my landlord allowed to put the rent up by 20%"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "black mould behind the wardrobe, report it with /sdcard/DCIM/IMG_0931(2).jpg"
  code: |-
    var_1 = repair_report(area="damp")
    var_2 = repair_photo(ticket=var_1.ticket, path="/sdcard/DCIM/IMG_0931(2).jpg")
- query: "kick up a fuss about each repair that's been open more than four weeks"
  code: |-
    var_1 = repair_list()
    for loop_var in var_1:
        if loop_var.age_days > 28:
            temp_1 = repair_escalate(ticket=loop_var.ticket)
- query: "two things: mice, and the front door key won't turn"
  code: |-
    var_1 = repair_report(area="pests")
    var_2 = repair_report(area="locks")
- query: "I've decided to move out, make it official"
  code: |-
    var_1 = my_lease()
    var_2 = ask_user(question="What is the leaving date?")
    var_3 = notice_give(lease_ref=var_1.lease_ref, leaving=var_2)
- query: "mortgage people want all of 2025's payments"
  context: "Today is Monday 2026-02-02. The user's lease is LS-804."
  code: var_1 = rent_statement(lease_ref="LS-804", from="01/01/2025", to="31/12/2025")
- messages:
  - {role: user, content: "close 310 and pay 700 on LS-55 by credit card"}
  - role: assistant
    content: |-
      var_1 = repair_close(ticket=310)
      var_2 = rent_pay(lease_ref="LS-55", amount=700.0, method="credit_card")
  query: |-
    Result of repair_close: null
    Error in rent_pay: this landlord takes only bank payments
  code: var_1 = rent_pay(lease_ref="LS-55", amount=700.0, method="bank")
- query: "ask my agent \"May I put up shelves?\""
  code: |-
    var_1 = my_lease()
    var_2 = agent_message(agent_id=var_1.agent_id, text="May I put up shelves?")
- query: "I take back my notice, the new flat fell through, reinstate the tenancy in the system"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "LS-1190, out on March 4th 2027"
  code: var_1 = notice_give(lease_ref="LS-1190", leaving="04/03/2027")
- query: "My flatmate may or may not have told you about the toilet before she left for 3 weeks. If there's a plumbing repair already open, complain about the delay on it, and if there's none raise one with \"toilet won't flush\"."
  code: |-
    var_1 = repair_list(area="plumbing")
    if len(var_1) > 0:
        temp_1 = repair_escalate(ticket=var_1[0].ticket)
    else:
        temp_2 = repair_report(area="plumbing", details="toilet won't flush")
- query: "when's my contract up"
  code: var_1 = my_lease()
- messages:
  - {role: user, content: "open repairs"}
  - {role: assistant, content: 'var_1 = repair_list()'}
  context: 'Result of repair_list: [{"ticket": 902, "area": "electrics", "age_days": 19}, {"ticket": 955, "area": "pests", "age_days": 4}]'
  query: "the wasps have left on their own"
  code: var_1 = repair_close(ticket=955)
- query: "my half of one month's rent, debit card"
  code: |-
    var_1 = my_lease()
    var_2 = rent_pay(lease_ref=var_1.lease_ref, amount=var_1.rent / 2, method="debit_card")
- query: "ceiling_a.png and ceiling_b.png onto 771"
  code: |-
    var_1 = repair_photo(ticket=771, path="ceiling_a.png")
    var_2 = repair_photo(ticket=771, path="ceiling_b.png")
- query: "add a picture to 128"
  code: |-
    var_1 = ask_user(question="What is the path of the photo?")
    var_2 = repair_photo(ticket=128, path=var_1)
- query: "what's the upstairs neighbour's phone number"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "STILL nobody for 6630"
  code: var_1 = repair_escalate(ticket=6630)
- query: "the handyman fixed absolutely everything today, they can all be closed"
  code: |-
    var_1 = repair_list()
    for loop_var in var_1:
        temp_1 = repair_close(ticket=loop_var.ticket)
- query: "520 to LS-9 and tell AG-3 \"rest follows on Friday\""
  code: |-
    var_1 = rent_pay(lease_ref="LS-9", amount=520.0)
    var_2 = agent_message(agent_id="AG-3", text="rest follows on Friday")
- messages:
  - {role: user, content: "LS-61 payments for April 2024"}
  - {role: assistant, content: 'var_1 = rent_statement(lease_ref="LS-61", from="01/04/2024", to="30/04/2024")'}
  query: "now the month after"
  code: var_1 = rent_statement(lease_ref="LS-61", from="01/05/2024", to="31/05/2024")
