tools:
- name: law.limitation_period
  description: Look up how long a person has to bring a civil claim in a US state.
  read_only: true
  parameters:
    state: {type: string, required: true, description: "The two-letter postal code of the state, e.g. 'VT'."}
    claim: {enum: [personal_injury, written_contract, oral_contract, defamation, property_damage, medical_malpractice], required: true, description: "The type of claim."}
    minor: {type: boolean, description: "Whether the claimant was under 18 at the time. Assumed false."}
requests:
- query: "I broke my wrist slipping in a shop in Ohio. How long do I have to sue?"
  code: var_1 = law.limitation_period(state="OH", claim="personal_injury")
- query: "A delivery van reversed into my client's porch in Georgia, wrecking it and breaking her leg. Afterwards the driver posted lies about her online. We plan three counts, and I need the time limit on each, in that order."
  code: |-
    var_1 = law.limitation_period(state="GA", claim="property_damage")
    var_2 = law.limitation_period(state="GA", claim="personal_injury")
    var_3 = law.limitation_period(state="GA", claim="defamation")
- query: "What's the cap on malpractice damages in Texas?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "deadline to sue on a signed agreement in Delaware vs New York"
  code: |-
    var_1 = law.limitation_period(state="DE", claim="written_contract")
    var_2 = law.limitation_period(state="NY", claim="written_contract")
- query: "A surgeon in Oregon botched my son's operation when he was 9. What is the window for filing?"
  code: var_1 = law.limitation_period(state="OR", claim="medical_malpractice", minor=True)
- query: "Find me a defamation lawyer in Nevada."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Limitation periods for written and oral contracts, for both Iowa and Nebraska."
  code: |-
    var_1 = law.limitation_period(state="IA", claim="written_contract")
    var_2 = law.limitation_period(state="IA", claim="oral_contract")
    var_3 = law.limitation_period(state="NE", claim="written_contract")
    var_4 = law.limitation_period(state="NE", claim="oral_contract")
- query: "It was a handshake deal for $4,000, nothing on paper, here in Maine. When does my right to go to court run out?"
  code: var_1 = law.limitation_period(state="ME", claim="oral_contract")
- query: "My 12-year-old daughter and my husband were both hurt in a crash in Arizona. How long does each have to claim?"
  code: |-
    var_1 = law.limitation_period(state="AZ", claim="personal_injury", minor=True)
    var_2 = law.limitation_period(state="AZ", claim="personal_injury")
- query: "How long is the prison sentence for burglary in Florida?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "libel SOL, Illinois"
  code: var_1 = law.limitation_period(state="IL", claim="defamation")
- query: "Time bar for suing a negligent doctor in Utah. Same for Idaho and Montana."
  code: |-
    var_1 = law.limitation_period(state="UT", claim="medical_malpractice")
    var_2 = law.limitation_period(state="ID", claim="medical_malpractice")
    var_3 = law.limitation_period(state="MT", claim="medical_malpractice")
