tools:
- name: get_penalty
  description: "Look up the legal penalty for an offense."
  parameters:
    offense: {type: string, required: true, description: "The offense."}
    state: {type: string, required: true, description: "The full name of the US state."}
    repeat_offender: {type: boolean, description: "Whether there are prior convictions. Default is false."}
- name: get_limitation_period
  description: "Look up the statute of limitations for a civil claim."
  parameters:
    claim_type: {type: string, required: true, description: "The kind of claim."}
    state: {type: string, required: true, description: "The full name of the US state."}
requests:
- query: "Can you go to jail for shoplifting in Nevada?"
  code: |-
    var_1 = get_penalty(offense="shoplifting", state="Nevada")
- query: "How long do I have to sue for medical malpractice in Ohio?"
  code: |-
    var_1 = get_limitation_period(claim_type="medical malpractice", state="Ohio")
- query: "What happens to someone who gets a second DUI in Arizona?"
  code: |-
    var_1 = get_penalty(offense="DUI", state="Arizona", repeat_offender=True)
- query: "Is it too late to bring a breach of contract claim in Maine after five years?"
  code: |-
    var_1 = get_limitation_period(claim_type="breach of contract", state="Maine")
- query: "How big is the fine for littering in Seattle?"
  code: |-
    var_1 = get_penalty(offense="littering", state="Washington")
- query: "What is the filing deadline for defamation in NY?"
  code: |-
    var_1 = get_limitation_period(claim_type="defamation", state="New York")
- query: "What is the punishment for trespassing in my state?"
  code: |-
    var_1 = ask_user(question="What is the state?")
    var_2 = get_penalty(offense="trespassing", state=var_1)
- query: "Compare the penalties for forgery and perjury in Iowa and Kansas."
  code: |-
    var_1 = get_penalty(offense="forgery", state="Iowa")
    var_2 = get_penalty(offense="forgery", state="Kansas")
    var_3 = get_penalty(offense="perjury", state="Iowa")
    var_4 = get_penalty(offense="perjury", state="Kansas")
- query: "A driver hit my car in Virginia last year. How much time do I have for a personal injury claim? What about property damage? I'd also like to know what he faces for reckless driving, since he has been convicted of it before."
  code: |-
    var_1 = get_limitation_period(claim_type="personal injury", state="Virginia")
    var_2 = get_limitation_period(claim_type="property damage", state="Virginia")
    var_3 = get_penalty(offense="reckless driving", state="Virginia", repeat_offender=True)
- query: "Get the limitation period for fraud in Florida, Idaho and Delaware."
  code: |-
    var_1 = get_limitation_period(claim_type="fraud", state="Florida")
    var_2 = get_limitation_period(claim_type="fraud", state="Idaho")
    var_3 = get_limitation_period(claim_type="fraud", state="Delaware")
- query: "What is the sentence for burglary in Utah for a first offender, and for a repeat offender?"
  code: |-
    var_1 = get_penalty(offense="burglary", state="Utah", repeat_offender=False)
    var_2 = get_penalty(offense="burglary", state="Utah", repeat_offender=True)
- query: "Pay my speeding ticket online."
  code: "#Unanswerable_Invalid_Query_Error"
