tools:
- name: rcm.patient.match
  read_only: true
  parameters:
    name: {type: string, required: true}
    dob: {type: string, description: MM/DD/YYYY}
  returns: {properties: {acct: string, balance: number}}
- name: rcm.eligibility
  description: Ask the insurer whether a patient is covered now.
  read_only: true
  parameters:
    acct: {type: string, required: true, description: "Patient account, e.g. PA-2209"}
  returns: {properties: {active: boolean, copay: number}}
- name: rcm.claim.submit
  description: Bill the insurer for a visit.
  parameters:
    acct: {type: string, required: true}
    dos: {type: string, required: true, description: "Date of service, MM/DD/YYYY"}
    lines: {type: array, required: true, description: "One {cpt, units} for each procedure code; units may be left out", items: {type: object, properties: {cpt: string, units: integer}, required: [cpt]}}
    place: {enum: [office, telehealth, home, emergency_room, nursing_facility]}
    priorAuth: {type: string}
    accident: {type: boolean}
- name: rcm.claim.denials
  description: "Denied claims, highest value first."
  read_only: true
  parameters:
    acct: {type: string}
    payer: {type: string}
    cause: {enum: [coding, no_authorization, filed_late, duplicate, not_covered]}
  returns: {properties: {claims: {type: array, items: {properties: {icn: string, billed: number}}}}}
- name: rcm.claim.appeal
  parameters:
    icn: {type: string, required: true, description: Claim control number}
    attachment: {type: string, description: File path}
- name: rcm.claim.writeoff
  description: Give up on collecting a claim.
  parameters:
    icn: {type: string, required: true}
- name: rcm.payment.post
  description: Record money received from a patient.
  parameters:
    acct: {type: string, required: true}
    amount: {type: number, required: true}
    method: {enum: [card, cash, check]}
- name: rcm.plan.create
  description: Let a patient pay in monthly instalments.
  parameters:
    acct: {type: string, required: true}
    monthly: {type: number, required: true}
requests:
- query: "PA-4410 was seen by video on March 4, 2025, for about 25 minutes, after slipping on her icy driveway, so flag it as an accident. The codes are 99213 once and 97110 times three, and the insurer's approval number is AUTH-77z1. Send it in."
  code: |-
    var_1 = rcm.claim.submit(acct="PA-4410", dos="03/04/2025", lines=[{"cpt": "99213", "units": 1}, {"cpt": "97110", "units": 3}], place="telehealth", priorAuth="AUTH-77z1", accident=True)
- query: "is Lamar Whitfield's insurance still good"
  code: |-
    var_1 = rcm.patient.match(name="Lamar Whitfield")
    var_2 = rcm.eligibility(acct=var_1.acct)
- query: "24A0091 is a lost cause"
  code: var_1 = rcm.claim.writeoff(icn="24A0091")
- query: "What's the right code for a flu shot?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Go through the Meridian Health denials: fight those over 200 and drop the rest"
  code: |-
    var_1 = rcm.claim.denials(payer="Meridian Health")
    for loop_var in var_1.claims:
        if loop_var.billed > 200:
            temp_1 = rcm.claim.appeal(icn=loop_var.icn)
        else:
            temp_2 = rcm.claim.writeoff(icn=loop_var.icn)
- query: "PA-12 handed over two twenties, PA-90 swiped her Visa for 115.25"
  code: |-
    var_1 = rcm.payment.post(acct="PA-12", amount=40.0, method="cash")
    var_2 = rcm.payment.post(acct="PA-90", amount=115.25, method="card")
- query: "Spread what Rosalind Achterberg owes evenly over six months"
  code: |-
    var_1 = rcm.patient.match(name="Rosalind Achterberg")
    var_2 = rcm.plan.create(acct=var_1.acct, monthly=var_1.balance / 6)
- query: "bill a 99214 for PA-773"
  code: |-
    var_1 = ask_user(question="What is the date of service?")
    var_2 = rcm.claim.submit(acct="PA-773", dos=var_1, lines=[{"cpt": "99214"}])
- messages:
  - {role: user, content: "Post 60 from PA-8 and set her up at 15 a month"}
  - {role: assistant, content: "var_1 = rcm.payment.post(acct=\"PA-8\", amount=60.0)\nvar_2 = rcm.plan.create(acct=\"PA-8\", monthly=15.0)"}
  query: "Result of rcm.payment.post: null\nError in rcm.plan.create: the smallest instalment allowed is 25"
  code: var_1 = rcm.plan.create(acct="PA-8", monthly=25.0)
- query: "what got bounced because we missed the deadline"
  code: var_1 = rcm.claim.denials(cause="filed_late")
- query: "PA-3065 just paid her copay by check"
  code: |-
    var_1 = rcm.eligibility(acct="PA-3065")
    var_2 = rcm.payment.post(acct="PA-3065", amount=var_1.copay, method="check")
- query: "Contest 25B7714 with the op note at /docs/appeals/25B7714_opnote.pdf"
  code: var_1 = rcm.claim.appeal(icn="25B7714", attachment="/docs/appeals/25B7714_opnote.pdf")
- query: "PA-90 overpaid, refund her the difference"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Dr. Amin made a house call on PA-1528 yesterday and coded it 99349. The patient mentioned that he changed jobs on the 1st, and we've been burned by that before, so send the claim only if his coverage is active."
  context: "Today is Friday 2026-10-09."
  code: |-
    var_1 = rcm.eligibility(acct="PA-1528")
    if var_1.active:
        temp_1 = rcm.claim.submit(acct="PA-1528", dos="10/08/2026", lines=[{"cpt": "99349"}], place="home")
- query: "verify benefits on PA-5, PA-66 and PA-701"
  code: |-
    var_1 = rcm.eligibility(acct="PA-5")
    var_2 = rcm.eligibility(acct="PA-66")
    var_3 = rcm.eligibility(acct="PA-701")
- messages:
  - {role: user, content: "Balance for Minh Chau Le"}
  - {role: assistant, content: 'var_1 = rcm.patient.match(name="Minh Chau Le")'}
  context: 'Result of rcm.patient.match: {"acct": "PA-2874", "balance": 312.8}'
  query: "she's paid it all, card"
  code: var_1 = rcm.payment.post(acct="PA-2874", amount=312.8, method="card")
- query: "Appeal the biggest rejected claim that Esperanza Ruiz has"
  code: |-
    var_1 = rcm.patient.match(name="Esperanza Ruiz")
    var_2 = rcm.claim.denials(acct=var_1.acct)
    var_3 = rcm.claim.appeal(icn=var_2.claims[0].icn)
- query: "PA-619 can't pay it all at once and wants instalments"
  code: |-
    var_1 = ask_user(question="What is the monthly amount?")
    var_2 = rcm.plan.create(acct="PA-619", monthly=var_1)
- query: "John Smith, born 2 Nov 1954, what's he owe"
  code: var_1 = rcm.patient.match(name="John Smith", dob="11/02/1954")
- query: "Turn PA-619 over to the collection agency"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "When we changed clearinghouses in June a whole batch went out twice, and the second copies all came back rejected for that reason. There's no money in them, and they are making our 90 day report look terrible, so write off every one, for all payers."
  code: |-
    var_1 = rcm.claim.denials(cause="duplicate")
    for loop_var in var_1.claims:
        temp_1 = rcm.claim.writeoff(icn=loop_var.icn)
- messages:
  - {role: user, content: "Claim for PA-31, 90834 on Jan 6 2025, office"}
  - {role: assistant, content: 'var_1 = rcm.claim.submit(acct="PA-31", dos="01/06/2025", lines=[{"cpt": "90834"}], place="office")'}
  query: "she came on the 20th as well"
  code: |-
    var_1 = rcm.claim.submit(acct="PA-31", dos="01/20/2025", lines=[{"cpt": "90834"}], place="office")
- query: "push back on 7C11, eat 7C12"
  code: |-
    var_1 = rcm.claim.appeal(icn="7C11")
    var_2 = rcm.claim.writeoff(icn="7C12")
- query: "PA-948, fifty a month"
  code: var_1 = rcm.plan.create(acct="PA-948", monthly=50.0)
