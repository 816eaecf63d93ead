tools:
- name: GetMember
  description: "Returns the signed-in member's coverage."
  parameters: {}
  returns: {properties: {PlanId: string, ZipCode: string, PrimaryDoctorId: string, DeductibleLeft: number}}
- name: SearchDoctors
  description: "Finds in-network doctors, nearest first."
  parameters:
    Name: {type: string, description: "Doctor's name."}
    Specialty: {type: string, description: "Medical specialty."}
    ZipCode: {type: string, description: "ZIP code."}
    Language: {type: string, description: "Language spoken."}
  returns: {type: array, items: {properties: {DoctorId: string, Name: string}}}
- name: GetDoctor
  description: "Gets a doctor's details."
  parameters:
    DoctorId: {type: string, required: true, description: "Doctor ID."}
  returns: {properties: {Phone: string, AcceptingPatients: boolean}}
- name: SetPrimaryDoctor
  description: "Changes the member's primary care doctor."
  parameters:
    DoctorId: {type: string, required: true, description: "Doctor ID."}
  returns: {properties: {EffectiveDate: string}}
- name: ListClaims
  description: "Lists the member's claims, newest first."
  parameters:
    Status: {enum: ["paid", "denied", "pending"], description: "Claim status."}
    Year: {type: integer, description: "Year of service."}
    DoctorId: {type: string, description: "Doctor ID."}
  returns: {type: array, items: {properties: {ClaimId: string, DoctorId: string, Amount: number}}}
- name: AppealClaim
  description: "Appeals a claim decision."
  parameters:
    ClaimId: {type: string, required: true, description: "Claim ID."}
    Reason: {type: string, description: "Grounds for the appeal."}
  returns: {properties: {AppealId: string}}
- name: GetDrugCopay
  description: "Gets the copay for a medicine."
  parameters:
    PlanId: {type: string, required: true, description: "Plan ID."}
    Drug: {type: string, required: true, description: "Medicine name."}
  returns: {properties: {Copay: number}}
requests:
- query: "What is the copay for atorvastatin under plan SLV-2500?"
  code: |-
    var_1 = GetDrugCopay(PlanId="SLV-2500", Drug="atorvastatin")
- query: "Make doctor 1740283951 my primary care physician."
  code: |-
    var_1 = SetPrimaryDoctor(DoctorId="1740283951")
- query: "appeal claim 26-0048817"
  code: |-
    var_1 = AppealClaim(ClaimId="26-0048817")
- query: "How much would I pay for metformin on my plan?"
  code: |-
    var_1 = GetMember()
    var_2 = GetDrugCopay(PlanId=var_1.PlanId, Drug="metformin")
- query: "What's my primary doctor's phone number?"
  code: |-
    var_1 = GetMember()
    var_2 = GetDoctor(DoctorId=var_1.PrimaryDoctorId)
- query: "I spent 55 minutes on hold with someone named Brad and got nowhere, and the bill is for $1,260. Please appeal my most recent denied claim with the reason \"Referral was on file\"."
  code: |-
    var_1 = ListClaims(Status="denied")
    var_2 = AppealClaim(ClaimId=var_1[0].ClaimId, Reason="Referral was on file")
- query: "Switch my primary care to Anjali Rao."
  code: |-
    var_1 = SearchDoctors(Name="Anjali Rao")
    var_2 = SetPrimaryDoctor(DoctorId=var_1[0].DoctorId)
- query: "I need someone who speaks Vietnamese. Get details on the three nearest doctors in 95112 who practice pediatrics."
  code: |-
    var_1 = SearchDoctors(Specialty="pediatrics", ZipCode="95112", Language="Vietnamese")
    for loop_var in var_1[:3]:
        temp_1 = GetDoctor(DoctorId=loop_var.DoctorId)
- query: "Appeal all of last year's rejected claims."
  context: "Today is Tuesday 2027-01-12."
  code: |-
    var_1 = ListClaims(Status="denied", Year=2026)
    for loop_var in var_1:
        temp_1 = AppealClaim(ClaimId=loop_var.ClaimId)
- query: "If doctor 1558790023 is taking new patients, set her as my primary."
  code: |-
    var_1 = GetDoctor(DoctorId="1558790023")
    if var_1.AcceptingPatients:
        temp_1 = SetPrimaryDoctor(DoctorId="1558790023")
- query: "How much of my deductible is left? And list my pending claims."
  code: |-
    var_1 = GetMember()
    var_2 = ListClaims(Status="pending")
- query: "Mail me a replacement insurance card."
  code: "#Unanswerable_Invalid_Query_Error"
