tools:
- name: policyForPlate
  description: Returns the number of the policy that covers a vehicle.
  read_only: true
  parameters:
    plate: {type: string, required: true, description: The registration must be in capitals with no spaces.}
- name: registerClaim
  description: Starts a new claim and returns its claim number.
  parameters:
    policyNumber: {type: string, required: true, description: "This is the policy being claimed on, for example MP-20418."}
    peril: {enum: [collision, theft, glass, fire, flood, vandalism], required: true, description: This is what caused the loss.}
    occurredOn: {type: string, format: date, description: This is the day of the incident.}
    anyoneInjured: {type: boolean, description: Say whether a person was hurt.}
- name: openClaimNumbers
  description: Returns a list of the numbers of all unsettled claims on a policy, newest first.
  read_only: true
  parameters:
    policyNumber: {type: string, required: true, description: This is the policy to look at.}
- name: repairEstimate
  description: Returns the estimated cost of repair for a claim as a plain number.
  read_only: true
  parameters:
    claimNumber: {type: string, required: true, description: "This identifies the claim, for example CL-551."}
- name: paySettlement
  description: Pays money out on a claim.
  parameters:
    claimNumber: {type: string, required: true, description: This identifies the claim.}
    amount: {type: number, required: true, description: This is the sum to be paid.}
    payee: {enum: [policyholder, repairer, thirdParty], description: This is who receives the money.}
- name: referClaim
  description: Hands a claim to a specialist team.
  parameters:
    claimNumber: {type: string, required: true, description: This identifies the claim.}
    team: {enum: [fraud, totalLoss, legal, engineering], required: true, description: This is the team that takes over.}
- name: arrangeCourtesyCar
  description: Lends the customer a car while theirs is off the road.
  parameters:
    claimNumber: {type: string, required: true, description: This identifies the claim.}
    days: {type: integer, default: 7, description: This is the length of the loan.}
    automatic: {type: boolean, description: Set this if the driver cannot use a manual gearbox.}
requests:
- query: "stone cracked my windscreen yesterday, reg is kd19 xpl"
  context: "Today is Sunday 2025-08-17."
  code: |-
    var_1 = policyForPlate(plate="KD19XPL")
    var_2 = registerClaim(policyNumber=var_1, peril="glass", occurredOn="2025-08-16")
- query: "CL-770 smells staged to me. Get the right people on it."
  code: var_1 = referClaim(claimNumber="CL-770", team="fraud")
- query: "If fixing CL-1204 comes to more than 6000 it's a write-off, so refer it. Otherwise pay the garage the estimate."
  code: |-
    var_1 = repairEstimate(claimNumber="CL-1204")
    if var_1 > 6000:
        temp_1 = referClaim(claimNumber="CL-1204", team="totalLoss")
    else:
        temp_2 = paySettlement(claimNumber="CL-1204", amount=var_1, payee="repairer")
- query: "Add my son as a named driver on MP-3301"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "On CL-88 the body shop gets 1,840 and the other driver gets 425.50"
  code: |-
    var_1 = paySettlement(claimNumber="CL-88", amount=1840.0, payee="repairer")
    var_2 = paySettlement(claimNumber="CL-88", amount=425.5, payee="thirdParty")
- query: "I came out of the cinema at 11 and my car was simply gone. The police have been told. My policy is MP-77120. I've got 2 kids to get to school, so I'll need something to drive for three weeks, and my licence is for automatics only."
  code: |-
    var_1 = registerClaim(policyNumber="MP-77120", peril="theft")
    var_2 = arrangeCourtesyCar(claimNumber=var_1, days=21, automatic=True)
- query: "Pay the customer on CL-402 the repair estimate less her 350 excess"
  code: |-
    var_1 = repairEstimate(claimNumber="CL-402")
    var_2 = paySettlement(claimNumber="CL-402", amount=var_1 - 350, payee="policyholder")
- query: "The holder of MP-909 has hired a solicitor, so everything unsettled goes to legal"
  code: |-
    var_1 = openClaimNumbers(policyNumber="MP-909")
    for loop_var in var_1:
        temp_1 = referClaim(claimNumber=loop_var, team="legal")
- query: "MP-5562 rear-ended a van on 3 March 2024, nobody hurt"
  code: var_1 = registerClaim(policyNumber="MP-5562", peril="collision", occurredOn="2024-03-03", anyoneInjured=False)
- query: "I need to make a claim on MP-1450"
  code: |-
    var_1 = ask_user(question="What is the cause of the loss?")
    var_2 = registerClaim(policyNumber="MP-1450", peril=var_1)
- messages:
  - {role: user, content: "MP-62's car caught fire. Claim plus a loan car for 30 days."}
  - {role: assistant, content: "var_1 = registerClaim(policyNumber=\"MP-62\", peril=\"fire\")\nvar_2 = arrangeCourtesyCar(claimNumber=var_1, days=30)"}
  query: |-
    Result of registerClaim: "CL-3019"
    Error in arrangeCourtesyCar: this policy allows at most 14 days
  code: var_1 = arrangeCourtesyCar(claimNumber="CL-3019", days=14)
- query: "anything outstanding on LT70 RWB?"
  code: |-
    var_1 = policyForPlate(plate="LT70RWB")
    var_2 = openClaimNumbers(policyNumber=var_1)
- query: "How much will my premium go up after CL-215?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "repair figures on CL-11, CL-14, CL-27"
  code: |-
    var_1 = repairEstimate(claimNumber="CL-11")
    var_2 = repairEstimate(claimNumber="CL-14")
    var_3 = repairEstimate(claimNumber="CL-27")
- query: "The fleet policy MP-8000 had 9 vans caught in the hailstorm and the broker is chasing daily. Management says fast-track the small ones: wherever an open claim's estimate is under 500, pay that estimate to the policyholder."
  code: |-
    var_1 = openClaimNumbers(policyNumber="MP-8000")
    for loop_var in var_1:
        temp_1 = repairEstimate(claimNumber=loop_var)
        if temp_1 < 500:
            temp_2 = paySettlement(claimNumber=loop_var, amount=temp_1, payee="policyholder")
- query: "CL-639 needs wheels for 5 days"
  code: var_1 = arrangeCourtesyCar(claimNumber="CL-639", days=5)
- query: "have engineering look at the newest claim on the Golf, yb66 tto"
  code: |-
    var_1 = policyForPlate(plate="YB66TTO")
    var_2 = openClaimNumbers(policyNumber=var_1)
    var_3 = referClaim(claimNumber=var_2[0], team="engineering")
- query: "Someone keyed the doors of MP-4108's car. Log it unless there's already a claim open on that policy."
  code: |-
    var_1 = openClaimNumbers(policyNumber="MP-4108")
    if len(var_1) == 0:
        temp_1 = registerClaim(policyNumber="MP-4108", peril="vandalism")
- query: "who covers wn21 abe"
  code: var_1 = policyForPlate(plate="WN21ABE")
- query: "I'm stuck on the hard shoulder, send a tow truck"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "River burst its banks on 2026-01-09 and drowned both cars, MP-310 and MP-311."
  code: |-
    var_1 = registerClaim(policyNumber="MP-310", peril="flood", occurredOn="2026-01-09")
    var_2 = registerClaim(policyNumber="MP-311", peril="flood", occurredOn="2026-01-09")
- query: "Liability on CL-950 was agreed at fifty-fifty, so the third party gets half the estimate."
  code: |-
    var_1 = repairEstimate(claimNumber="CL-950")
    var_2 = paySettlement(claimNumber="CL-950", amount=var_1 / 2, payee="thirdParty")
- messages:
  - {role: user, content: "loan car for CL-73, ten days"}
  - {role: assistant, content: 'var_1 = arrangeCourtesyCar(claimNumber="CL-73", days=10)'}
  query: "same for CL-74 but an auto"
  code: var_1 = arrangeCourtesyCar(claimNumber="CL-74", days=10, automatic=True)
- query: "Following our review of the invoices on file, the original demand of 3,100 has been negotiated down, and all parties have now signed. You are authorised to release 2,675 on claim CL-5108 to the insured herself."
  code: var_1 = paySettlement(claimNumber="CL-5108", amount=2675.0, payee="policyholder")
