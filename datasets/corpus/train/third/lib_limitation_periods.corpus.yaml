tools:
- name: law.limitation_period
  description: Look up how much time a person has to bring a civil claim in a US state.
  parameters:
    state: {type: string, required: true, description: "The two-letter postal code of the state, e.g. VT."}
    claim: {enum: [written_contract, oral_contract, personal_injury, defamation, property_damage], required: true, description: The kind of claim to be brought.}
    claimant_minor: {type: boolean, description: Whether the claimant was under 18 at the time.}
    cite_statute: {type: boolean, description: Whether to quote the section of the code that sets the period.}
requests:
- query: A blogger in Oregon printed lies about me. How long have I got to sue?
  code: var_1 = law.limitation_period(state="OR", claim="defamation")
- query: What's the cap on damages for personal injury in Maryland?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Our firm is chasing 43 unpaid invoices, all under signed agreements, from customers in Ohio, Georgia and Nevada. Before we hire counsel I need the time limit for suing in each state, with the code sections."
  code: |-
    var_1 = law.limitation_period(state="OH", claim="written_contract", cite_statute=True)
    var_2 = law.limitation_period(state="GA", claim="written_contract", cite_statute=True)
    var_3 = law.limitation_period(state="NV", claim="written_contract", cite_statute=True)
- query: "A van ran into us in Texas. It wrecked my fence and broke the arm of my son, who is 11. What is the deadline for my claim over the fence, and what is it for his injury?"
  code: |-
    var_1 = law.limitation_period(state="TX", claim="property_damage")
    var_2 = law.limitation_period(state="TX", claim="personal_injury", claimant_minor=True)
- query: "handshake deal, Idaho, time bar + citation"
  code: var_1 = law.limitation_period(state="ID", claim="oral_contract", cite_statute=True)
- query: Convert 70 mph to knots.
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I am making flash cards for the bar exam. For Maine and then for Utah, give me the filing window for both spoken and written contracts."
  code: |-
    var_1 = law.limitation_period(state="ME", claim="oral_contract")
    var_2 = law.limitation_period(state="ME", claim="written_contract")
    var_3 = law.limitation_period(state="UT", claim="oral_contract")
    var_4 = law.limitation_period(state="UT", claim="written_contract")
- query: Is it too late to sue over a dog bite? What's the limit?
  code: |-
    var_1 = ask_user(question="What is the state?")
    var_2 = law.limitation_period(state=var_1, claim="personal_injury")
- query: "Limits for libel and for a smashed shop window, in Florida and Alaska respectively."
  code: |-
    var_1 = law.limitation_period(state="FL", claim="defamation")
    var_2 = law.limitation_period(state="AK", claim="property_damage")
- query: How much is the court fee to file a written contract claim in NJ?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My niece was 15 when she got hurt on a Colorado fairground ride. How long can she wait before filing? No legal references needed."
  code: var_1 = law.limitation_period(state="CO", claim="personal_injury", claimant_minor=True, cite_statute=False)
- query: "For a seminar on tolling I want to contrast Michigan's period for bodily harm when the victim was a child with the period when the victim was an adult. Quote the statute in both."
  code: |-
    var_1 = law.limitation_period(state="MI", claim="personal_injury", claimant_minor=True, cite_statute=True)
    var_2 = law.limitation_period(state="MI", claim="personal_injury", claimant_minor=False, cite_statute=True)
