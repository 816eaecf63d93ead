tools:
- name: wc_claim_by_worker
  description: "Looks up the open workers' compensation claim of an injured employee."
  read_only: true
  parameters:
    worker: {type: string, required: true, description: The employee's name.}
  returns: {properties: {claim_no: string}}
- name: wc_claim_read
  description: Reads the figures on a claim.
  read_only: true
  parameters:
    claim_no: {type: string, required: true, description: "The claim number, e.g. WC-20417."}
  returns: {properties: {weekly_wage: number, accepted: boolean, unpaid_bills: {type: array, items: {properties: {bill_id: string, amount: number}}}}}
- name: wc_first_report
  description: Reports a new injury and opens a claim.
  parameters:
    worker: {type: string, required: true, description: The employee's name.}
    injured_on: {type: string, format: date, required: true, description: The day of the accident.}
    body_part: {enum: [head, eye, back, hand, knee, foot], description: The part that was hurt.}
    mechanism: {enum: [fall, lifting, cut, burn, struck_by], description: How it happened.}
    lost_time: {type: boolean, description: Whether any shifts were missed.}
    state: {type: string, description: The two-letter US state code of the workplace.}
  returns: {properties: {claim_no: string}}
- name: wc_benefit_start
  description: Starts weekly wage replacement checks.
  parameters:
    claim_no: {type: string, required: true, description: The claim number.}
    weekly: {type: number, required: true, description: The amount in dollars.}
- name: wc_benefit_stop
  description: Ends the weekly checks.
  parameters:
    claim_no: {type: string, required: true, description: The claim number.}
- name: wc_authorize
  description: Approves treatment in advance.
  parameters:
    claim_no: {type: string, required: true, description: The claim number.}
    service: {enum: [imaging, physical_therapy, surgery, counseling], required: true, description: The kind of care.}
    visits: {type: integer, description: The number of sessions.}
- name: wc_bill_pay
  description: Pays a medical bill as charged.
  parameters:
    bill_id: {type: string, required: true, description: "The bill's ID, e.g. MB-55."}
- name: wc_bill_audit
  description: Sends a medical bill to the nurse reviewers before anything is paid.
  parameters:
    bill_id: {type: string, required: true, description: The bill's ID.}
requests:
- query: "WC-3310 back on full duty, no more checks"
  code: var_1 = wc_benefit_stop(claim_no="WC-3310")
- query: "This is the foreman at the plant in Oregon. Yesterday around 2, Efraín Morales caught a splash of hot oil across his fingers and palm. He's been with us 11 years. We ran it under the tap, and he finished the day and was in again this morning, so no time off."
  context: "Today is Thursday 2025-03-20."
  code: var_1 = wc_first_report(worker="Efraín Morales", injured_on="2025-03-19", body_part="hand", mechanism="burn", lost_time=False, state="OR")
- query: "OK the MRI for Tanisha Greer"
  code: |-
    var_1 = wc_claim_by_worker(worker="Tanisha Greer")
    var_2 = wc_authorize(claim_no=var_1.claim_no, service="imaging")
- query: "Hire an investigator to follow the claimant on WC-90"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "WC-772's bills: pay what's under 500, the others go to the nurses"
  code: |-
    var_1 = wc_claim_read(claim_no="WC-772")
    for loop_var in var_1.unpaid_bills:
        if loop_var.amount < 500:
            temp_1 = wc_bill_pay(bill_id=loop_var.bill_id)
        else:
            temp_2 = wc_bill_audit(bill_id=loop_var.bill_id)
- query: "green light on WC-48 for the operation and a dozen PT sessions after"
  code: |-
    var_1 = wc_authorize(claim_no="WC-48", service="surgery")
    var_2 = wc_authorize(claim_no="WC-48", service="physical_therapy", visits=12)
- query: "Boyd Hutchins threw his back out picking up a crate"
  code: |-
    var_1 = ask_user(question="What is the date of the injury?")
    var_2 = wc_first_report(worker="Boyd Hutchins", injured_on=var_1, body_part="back", mechanism="lifting")
- query: "Start Linh Truong on 60% of her weekly wage"
  code: |-
    var_1 = wc_claim_by_worker(worker="Linh Truong")
    var_2 = wc_claim_read(claim_no=var_1.claim_no)
    var_3 = wc_benefit_start(claim_no=var_1.claim_no, weekly=var_2.weekly_wage * 0.6)
- messages:
  - {role: user, content: "Report Sal Romano, hurt May 5 2025, and start 1400 a week"}
  - {role: assistant, content: "var_1 = wc_first_report(worker=\"Sal Romano\", injured_on=\"2025-05-05\")\nvar_2 = wc_benefit_start(claim_no=var_1.claim_no, weekly=1400.0)"}
  query: "Result of wc_first_report: {\"claim_no\": \"WC-5108\"}\nError in wc_benefit_start: state maximum is 1171.46"
  code: var_1 = wc_benefit_start(claim_no="WC-5108", weekly=1171.46)
- query: "MB-903, nine hundred dollars for a bandage?? get it looked at"
  code: var_1 = wc_bill_audit(bill_id="MB-903")
- query: "The teller on WC-2264 hasn't slept properly since the robbery on the 7th, and her doctor recommends eight sessions with a therapist to talk it through. Approve that, as long as we have accepted the claim."
  code: |-
    var_1 = wc_claim_read(claim_no="WC-2264")
    if var_1.accepted:
        temp_1 = wc_authorize(claim_no="WC-2264", service="counseling", visits=8)
- query: "What will our premium be next year after these claims?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "WC-615, 540 a week"
  code: var_1 = wc_benefit_start(claim_no="WC-615", weekly=540.0)
- query: "A scaffold gave way on July 8, 2024. Ravi Nair fell and hurt his knee, and a pole came down on Joe Yazzie's head."
  code: |-
    var_1 = wc_first_report(worker="Ravi Nair", injured_on="2024-07-08", body_part="knee", mechanism="fall")
    var_2 = wc_first_report(worker="Joe Yazzie", injured_on="2024-07-08", body_part="head", mechanism="struck_by")
- query: "any bills outstanding for Odessa Clark?"
  code: |-
    var_1 = wc_claim_by_worker(worker="Odessa Clark")
    var_2 = wc_claim_read(claim_no=var_1.claim_no)
- messages:
  - {role: user, content: "Show WC-19"}
  - {role: assistant, content: 'var_1 = wc_claim_read(claim_no="WC-19")'}
  context: 'Result of wc_claim_read: {"weekly_wage": 960, "accepted": true, "unpaid_bills": [{"bill_id": "MB-7", "amount": 85}, {"bill_id": "MB-12", "amount": 14300}]}'
  query: "just the little one for now, pay it"
  code: var_1 = wc_bill_pay(bill_id="MB-7")
- query: "x-rays approved on WC-8802"
  code: var_1 = wc_authorize(claim_no="WC-8802", service="imaging")
- query: "get the weekly checks going on WC-407, at a special rate that legal agreed"
  code: |-
    var_1 = ask_user(question="What is the weekly amount?")
    var_2 = wc_benefit_start(claim_no="WC-407", weekly=var_1)
- query: "Marvin Tull's employer called to say that he came back on Monday after 14 weeks and is doing fine. End his weekly money, and clear all the medical bills that we still owe on him so that the file is tidy."
  code: |-
    var_1 = wc_claim_by_worker(worker="Marvin Tull")
    var_2 = wc_benefit_stop(claim_no=var_1.claim_no)
    var_3 = wc_claim_read(claim_no=var_1.claim_no)
    for loop_var in var_3.unpaid_bills:
        temp_1 = wc_bill_pay(bill_id=loop_var.bill_id)
- query: "Offer WC-48 a lump sum of 40,000 to settle"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "MB-1 and MB-2 are good to go, MB-3 looks padded"
  code: |-
    var_1 = wc_bill_pay(bill_id="MB-1")
    var_2 = wc_bill_pay(bill_id="MB-2")
    var_3 = wc_bill_audit(bill_id="MB-3")
- messages:
  - {role: user, content: "6 physio visits on WC-250"}
  - {role: assistant, content: 'var_1 = wc_authorize(claim_no="WC-250", service="physical_therapy", visits=6)'}
  query: "do that for Agnes Whitefeather too"
  code: |-
    var_1 = wc_claim_by_worker(worker="Agnes Whitefeather")
    var_2 = wc_authorize(claim_no=var_1.claim_no, service="physical_therapy", visits=6)
- query: "what was the guy on WC-1733 earning"
  code: var_1 = wc_claim_read(claim_no="WC-1733")
- query: "Dana Pruitt sliced her foot today and is off for the week. Open it up and authorize a scan."
  context: "Today is Monday 2026-08-10."
  code: |-
    var_1 = wc_first_report(worker="Dana Pruitt", injured_on="2026-08-10", body_part="foot", mechanism="cut", lost_time=True)
    var_2 = wc_authorize(claim_no=var_1.claim_no, service="imaging")
