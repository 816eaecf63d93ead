tools:
- name: policy.find
  description: "Finds a policy by the holder's name."
  parameters:
    holder: {type: string, required: true, description: "Policyholder's name."}
  returns: {properties: {policy_no: string, zip: string, deductible: number}}
- name: claim.search
  description: "Lists claims, oldest first."
  parameters:
    policy_no: {type: string, description: "Policy number."}
    cause: {enum: ["collision", "hail", "theft", "glass"], description: "Cause of loss."}
    state: {type: string, description: "Two-letter state code."}
    unassigned: {type: boolean, description: "Only claims with no adjuster."}
  returns: {type: array, items: {properties: {claim_no: string, estimate: number}}}
- name: claim.get
  description: "Gets a claim."
  parameters:
    claim_no: {type: string, required: true, description: "Claim number."}
  returns: {properties: {policy_no: string, estimate: number, adjuster_id: string}}
- name: claim.file
  description: "Files a claim."
  parameters:
    policy_no: {type: string, required: true, description: "Policy number."}
    cause: {enum: ["collision", "hail", "theft", "glass"], required: true, description: "Cause of loss."}
    date: {type: string, format: date, required: true, description: "Date of loss."}
  returns: {properties: {claim_no: string}}
- name: claim.assign
  description: "Assigns an adjuster."
  parameters:
    claim_no: {type: string, required: true, description: "Claim number."}
    adjuster_id: {type: string, required: true, description: "Adjuster ID."}
  returns: {properties: {status: string}}
- name: claim.pay
  description: "Issues a payment."
  parameters:
    claim_no: {type: string, required: true, description: "Claim number."}
    amount: {type: number, required: true, description: "Dollars to pay."}
  returns: {properties: {check_no: string}}
requests:
- query: "File a theft claim on policy PA-8830127 for February 2, 2026."
  code: |-
    var_1 = claim.file(policy_no="PA-8830127", cause="theft", date="2026-02-02")
- query: "Pay $1,874.35 on claim CLM-50921."
  code: |-
    var_1 = claim.pay(claim_no="CLM-50921", amount=1874.35)
- query: "claims history PA-1129004"
  code: |-
    var_1 = claim.search(policy_no="PA-1129004")
- query: "Has Rosa Delgado made any claims?"
  code: |-
    var_1 = policy.find(holder="Rosa Delgado")
    var_2 = claim.search(policy_no=var_1.policy_no)
- query: "Pay out the full estimate on CLM-7714."
  code: |-
    var_1 = claim.get(claim_no="CLM-7714")
    var_2 = claim.pay(claim_no="CLM-7714", amount=var_1.estimate)
- query: "Ken Abbott was doing 65 on I-80 yesterday when a rock cracked his windshield. Start a glass claim for him and give it to ADJ-22."
  context: "Today is Thursday 2026-04-23."
  code: |-
    var_1 = policy.find(holder="Ken Abbott")
    var_2 = claim.file(policy_no=var_1.policy_no, cause="glass", date="2026-04-22")
    var_3 = claim.assign(claim_no=var_2.claim_no, adjuster_id="ADJ-22")
- query: "Assign CLM-6102 to the same adjuster as CLM-6087."
  code: |-
    var_1 = claim.get(claim_no="CLM-6087")
    var_2 = claim.assign(claim_no="CLM-6102", adjuster_id=var_1.adjuster_id)
- query: "In Oklahoma, give all hail claims that nobody is handling to ADJ-09."
  code: |-
    var_1 = claim.search(cause="hail", state="OK", unassigned=True)
    for loop_var in var_1:
        temp_1 = claim.assign(claim_no=loop_var.claim_no, adjuster_id="ADJ-09")
- query: "Pay the 20 oldest glass claims at their estimated amounts."
  code: |-
    var_1 = claim.search(cause="glass")
    for loop_var in var_1[:20]:
        temp_1 = claim.pay(claim_no=loop_var.claim_no, amount=loop_var.estimate)
- query: "If the estimate on CLM-3345 exceeds $15,000, assign it to ADJ-01."
  code: |-
    var_1 = claim.get(claim_no="CLM-3345")
    if var_1.estimate > 15000:
        temp_1 = claim.assign(claim_no="CLM-3345", adjuster_id="ADJ-01")
- query: "What is Mei Lund's deductible? Also put ADJ-14 on CLM-988."
  code: |-
    var_1 = policy.find(holder="Mei Lund")
    var_2 = claim.assign(claim_no="CLM-988", adjuster_id="ADJ-14")
- query: "Give me a quote for insuring a 2022 Subaru Outback."
  code: "#Unanswerable_Invalid_Query_Error"
