tools:
- name: supporters.match
  description: Finds one supporter from a name or an email address.
  read_only: true
  parameters:
    term: {type: string, required: true, description: This may be a full name or an email address.}
  returns: {properties: {id: string, giftAidDeclared: boolean, lifetimeTotal: number, pledge: {properties: {id: string, amount: number}}}}
- name: appeals.match
  description: Finds a fundraising appeal from its title.
  read_only: true
  parameters:
    title: {type: string, required: true, description: This is the public title of the appeal.}
  returns: {properties: {code: string, target: number, raised: number}}
- name: gifts.record
  description: Records a single donation that has been received.
  parameters:
    supporterId: {type: string, required: true, description: Supporter IDs look like SP-100.}
    amount: {type: number, required: true, description: The amount is in pounds.}
    appealCode: {type: string, description: The gift goes to general funds if no appeal code is given.}
    inMemoryOf: {type: string, description: This names a person who has died.}
    anonymous: {type: boolean, description: The donor's name is kept off public lists when this is true.}
  returns: {properties: {giftId: string}}
- name: gifts.list
  description: Lists donations, latest first.
  read_only: true
  parameters:
    supporterId: {type: string, description: Only this supporter's gifts are listed.}
    appealCode: {type: string, description: Only gifts to this appeal are listed.}
    since: {type: string, format: date, description: Gifts before this date are left out.}
  returns: {type: array, items: {properties: {giftId: string, amount: number, thanked: boolean}}}
- name: gifts.acknowledge
  description: Thanks the donor for a gift.
  parameters:
    giftId: {type: string, required: true, description: Gift IDs look like G-100.}
    by: {enum: [email, card, phoneCall], default: email, description: This is how the thanks are delivered.}
- name: gifts.claimGiftAid
  description: Reclaims the tax on a batch of gifts.
  parameters:
    giftIds: {type: array, items: {type: string}, required: true, description: These are the gifts to include in the claim.}
- name: pledges.amend
  description: Changes a regular gift.
  parameters:
    pledgeId: {type: string, required: true, description: Pledge IDs look like PL-100.}
    amount: {type: number, description: This is the new amount of each payment.}
    every: {enum: [month, quarter, year], description: This is how often it is paid.}
    pauseMonths: {type: integer, description: Payments stop for this many months and then resume.}
- name: supporters.setConsent
  description: Replaces the list of channels on which a supporter may be contacted.
  parameters:
    supporterId: {type: string, required: true, description: Supporter IDs look like SP-100.}
    allow: {type: array, items: {enum: [email, post, phone, sms]}, required: true, description: An empty list means no contact at all.}
requests:
- query: "Cheque for £250 from Harjit Gill towards Winter Warmth"
  code: |-
    var_1 = supporters.match(term="Harjit Gill")
    var_2 = appeals.match(title="Winter Warmth")
    var_3 = gifts.record(supporterId=var_1.id, amount=250.0, appealCode=var_2.code)
- query: "SP-771 is sick of the calls and texts. Letters and email only."
  code: var_1 = supporters.setConsent(supporterId="SP-771", allow=["post", "email"])
- query: "Make sure that everybody who gave to Clean Wells and hasn't heard from us gets a card"
  code: |-
    var_1 = appeals.match(title="Clean Wells")
    var_2 = gifts.list(appealCode=var_1.code)
    for loop_var in var_2:
        if not loop_var.thanked:
            temp_1 = gifts.acknowledge(giftId=loop_var.giftId, by="card")
- query: "I'd like to volunteer in your shop on Saturdays"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Dear friends, I have given to you for 12 years and do not want to stop, but I was made redundant on the 1st and money is tight. Could my regular payment take a break for half a year? Yours, m.okonkwo@example.com"
  code: |-
    var_1 = supporters.match(term="m.okonkwo@example.com")
    var_2 = pledges.amend(pledgeId=var_1.pledge.id, pauseMonths=6)
- query: "get the tax back on G-41, G-44 and G-52"
  code: var_1 = gifts.claimGiftAid(giftIds=["G-41", "G-44", "G-52"])
- query: "funeral collection for Arthur Penn: SP-12 gave 40, SP-90 gave 15"
  code: |-
    var_1 = gifts.record(supporterId="SP-12", amount=40.0, inMemoryOf="Arthur Penn")
    var_2 = gifts.record(supporterId="SP-90", amount=15.0, inMemoryOf="Arthur Penn")
- query: "Log 60 from Noemi Farkas, and claim the gift aid if she's signed a declaration"
  code: |-
    var_1 = supporters.match(term="Noemi Farkas")
    var_2 = gifts.record(supporterId=var_1.id, amount=60.0)
    if var_1.giftAidDeclared:
        temp_1 = gifts.claimGiftAid(giftIds=[var_2.giftId])
- query: "Tom Ashworth agreed on the phone to add a fiver to his direct debit"
  code: |-
    var_1 = supporters.match(term="Tom Ashworth")
    var_2 = pledges.amend(pledgeId=var_1.pledge.id, amount=var_1.pledge.amount + 5)
- query: "a donation came in from SP-3300, please enter it"
  code: |-
    var_1 = ask_user(question="What is the amount?")
    var_2 = gifts.record(supporterId="SP-3300", amount=var_1)
- messages:
  - {role: user, content: "Record 500 from SP-58 and email a thank you"}
  - {role: assistant, content: "var_1 = gifts.record(supporterId=\"SP-58\", amount=500.0)\nvar_2 = gifts.acknowledge(giftId=var_1.giftId, by=\"email\")"}
  query: |-
    Result of gifts.record: {"giftId": "G-7120"}
    Error in gifts.acknowledge: this supporter can only be reached by card
  code: var_1 = gifts.acknowledge(giftId="G-7120", by="card")
- query: "what's come in since the start of this month?"
  context: "Today is Tuesday 2025-04-22."
  code: var_1 = gifts.list(since="2025-04-01")
- query: "G-310 was entered twice, delete one"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "For gifts to appeal RUN25: ring anyone who gave 1000 or more to say thanks, email the rest."
  code: |-
    var_1 = gifts.list(appealCode="RUN25")
    for loop_var in var_1:
        if loop_var.amount >= 1000:
            temp_1 = gifts.acknowledge(giftId=loop_var.giftId, by="phoneCall")
        else:
            temp_2 = gifts.acknowledge(giftId=loop_var.giftId, by="email")
- query: "Our patron, SP-2, has made a wonderful offer at last night's dinner for 90 guests: he has handed over exactly the sum still needed for the New Roof appeal to reach its target. He doesn't want his name published. Please record it."
  code: |-
    var_1 = appeals.match(title="New Roof")
    var_2 = gifts.record(supporterId="SP-2", amount=var_1.target - var_1.raised, appealCode=var_1.code, anonymous=True)
- query: "how are Books for Malawi and Spring Raffle doing"
  code: |-
    var_1 = appeals.match(title="Books for Malawi")
    var_2 = appeals.match(title="Spring Raffle")
- query: "PL-604: 30 pounds every three months instead"
  code: var_1 = pledges.amend(pledgeId="PL-604", amount=30.0, every="quarter")
- query: "Never contact j.brandt@example.org again by any means"
  code: |-
    var_1 = supporters.match(term="j.brandt@example.org")
    var_2 = supporters.setConsent(supporterId=var_1.id, allow=[])
- query: "if Yasmin Celik has given over 10,000 in all, phone her about gift G-905"
  code: |-
    var_1 = supporters.match(term="Yasmin Celik")
    if var_1.lifetimeTotal > 10000:
        temp_1 = gifts.acknowledge(giftId="G-905", by="phoneCall")
- query: "Launch a new appeal called Flood Relief with a target of 50k"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "card for G-18, and switch PL-33 to annual"
  code: |-
    var_1 = gifts.acknowledge(giftId="G-18", by="card")
    var_2 = pledges.amend(pledgeId="PL-33", every="year")
- messages:
  - {role: user, content: "SP-410's giving history"}
  - {role: assistant, content: var_1 = gifts.list(supporterId="SP-410")}
  context: 'Result of gifts.list: [{"giftId": "G-660", "amount": 20, "thanked": false}, {"giftId": "G-512", "amount": 75, "thanked": true}]'
  query: "reclaim tax on both"
  code: var_1 = gifts.claimGiftAid(giftIds=["G-660", "G-512"])
- query: "thank Rosa Quispe for her most recent donation"
  code: |-
    var_1 = supporters.match(term="Rosa Quispe")
    var_2 = gifts.list(supporterId=var_1.id)
    var_3 = gifts.acknowledge(giftId=var_2[0].giftId)
- query: "I'm having coffee with Lionel Abara at 11 to talk about a legacy, and it would be embarrassing not to know how generous he has been over the years. What's his running total with us?"
  code: var_1 = supporters.match(term="Lionel Abara")
