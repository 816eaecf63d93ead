tools:
- name: ListPlans
  description: "Lists the insurance plans on offer to the signed-in employee, with the lowest premium first."
  read_only: true
  parameters:
    Line: {enum: [medical, dental, vision, life], required: true, description: "The kind of insurance, e.g. vision for glasses and eye tests."}
    MaxDeductible: {type: integer, description: Plans with a higher yearly deductible in dollars are left out.}
  returns: {type: array, items: {properties: {PlanCode: string, Premium: number}}}
- name: Elect
  description: Enrols the employee in a plan.
  parameters:
    PlanCode: {type: string, required: true, description: "The code of the plan, e.g. MED-PPO2."}
    Tier: {enum: [self, self_spouse, self_children, family], description: The people to be covered. Only the employee is covered by default.}
- name: Waive
  description: Declines one kind of insurance for the year.
  parameters:
    Line: {enum: [medical, dental, vision, life], required: true, description: The kind of insurance that is not wanted.}
- name: AddDependent
  description: Registers a family member.
  parameters:
    Name: {type: string, required: true, description: The family member's name.}
    Relation: {enum: [spouse, partner, child], required: true, description: How the person is related to the employee.}
    Born: {type: string, description: The date of birth in the form MM/DD/YYYY.}
  returns: {properties: {DependentId: string}}
- name: ListDependents
  description: Lists the registered family members.
  read_only: true
  returns: {type: array, items: {properties: {DependentId: string, Name: string, Age: integer}}}
- name: OrderIdCard
  description: Posts an insurance card.
  parameters:
    DependentId: {type: string, description: The family member whom it is for. Leave it out for the employee's own card.}
- name: GetRetirement
  description: Shows the retirement account. Rates are percentages of pay.
  read_only: true
  returns: {properties: {Balance: number, Rate: number, MatchUpTo: number}}
- name: SetRetirementRate
  description: Changes how much of each paycheck is saved.
  parameters:
    Percent: {type: number, required: true, description: "The share of pay in percent, e.g. 6."}
    Treatment: {enum: [pre_tax, after_tax], description: Whether the money is taken before or after income tax.}
- name: SetSpendingAccount
  description: Sets aside tax-free money.
  parameters:
    Purpose: {enum: [health, childcare, commuting], required: true, description: What the money may be spent on.}
    Yearly: {type: integer, required: true, description: The amount for the whole year in dollars.}
requests:
- query: "put away 200 a month for daycare"
  code: var_1 = SetSpendingAccount(Purpose="childcare", Yearly=2400)
- query: "Just sign me up for the cheapest dental there is, me and the kids."
  code: |-
    var_1 = ListPlans(Line="dental")
    var_2 = Elect(PlanCode=var_1[0].PlanCode, Tier="self_children")
- query: "Our daughter Amaia arrived on 9 February 2026, 3.4 kilos and very loud! We're all exhausted but well. Could you get her on record and have an insurance card sent out for her?"
  code: |-
    var_1 = AddDependent(Name="Amaia", Relation="child", Born="02/09/2026")
    var_2 = OrderIdCard(DependentId=var_1.DependentId)
- query: "Has my claim for the MRI been paid yet?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm on my wife's policy for teeth and eyes, so I don't want either here"
  code: |-
    var_1 = Waive(Line="dental")
    var_2 = Waive(Line="vision")
- query: "If I'm saving less than the company will match, raise me to the match."
  code: |-
    var_1 = GetRetirement()
    if var_1.Rate < var_1.MatchUpTo:
        temp_1 = SetRetirementRate(Percent=var_1.MatchUpTo)
- query: "lost my insurance card"
  code: var_1 = OrderIdCard()
- query: "I'm due to have knee surgery in the spring, so I already know I'll be using the cover heavily. What health plans are there where I'd pay no more than $1,000 before the insurer starts to?"
  code: var_1 = ListPlans(Line="medical", MaxDeductible=1000)
- query: "bump my retirement savings by 2 points"
  code: |-
    var_1 = GetRetirement()
    var_2 = SetRetirementRate(Percent=var_1.Rate + 2)
- query: "I want to add my husband"
  code: |-
    var_1 = ask_user(question="What is your husband's name?")
    var_2 = AddDependent(Name=var_1, Relation="spouse")
- query: "The folder with all the family's cards went missing in the move. Mine's in my wallet, but every one of my dependents needs a new one."
  code: |-
    var_1 = ListDependents()
    for loop_var in var_1:
        temp_1 = OrderIdCard(DependentId=loop_var.DependentId)
- query: "MED-HMO1 for me and my wife"
  code: var_1 = Elect(PlanCode="MED-HMO1", Tier="self_spouse")
- query: "Borrow 10,000 from my retirement account"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Register my twins, Idris and Samira, born 23 June 2019."
  code: |-
    var_1 = AddDependent(Name="Idris", Relation="child", Born="06/23/2019")
    var_2 = AddDependent(Name="Samira", Relation="child", Born="06/23/2019")
- query: "Save seven and a half percent, and take the tax now rather than later."
  code: var_1 = SetRetirementRate(Percent=7.5, Treatment="after_tax")
- messages:
  - {role: user, content: "life insurance options?"}
  - {role: assistant, content: 'var_1 = ListPlans(Line="life")'}
  context: 'Result of ListPlans: [{"PlanCode": "LIFE-1X", "Premium": 4.1}, {"PlanCode": "LIFE-3X", "Premium": 11.8}, {"PlanCode": "LIFE-5X", "Premium": 22.0}]'
  query: "the middle one"
  code: var_1 = Elect(PlanCode="LIFE-3X")
- query: "If the cheapest vision plan costs under 10, I'll take it. If not, skip vision this year."
  code: |-
    var_1 = ListPlans(Line="vision")
    if var_1[0].Premium < 10:
        temp_1 = Elect(PlanCode=var_1[0].PlanCode)
    else:
        temp_2 = Waive(Line="vision")
- query: "how big is my nest egg"
  code: var_1 = GetRetirement()
- query: "Find me a dermatologist in network"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "For the year: 900 for train fares and 1,500 for medical bills."
  code: |-
    var_1 = SetSpendingAccount(Purpose="commuting", Yearly=900)
    var_2 = SetSpendingAccount(Purpose="health", Yearly=1500)
- query: "Enrolment closes at midnight and I've left it to the last 40 minutes again. I want the lowest-priced medical plan that has a deductible of 2500 at most, covering the whole family."
  code: |-
    var_1 = ListPlans(Line="medical", MaxDeductible=2500)
    var_2 = Elect(PlanCode=var_1[0].PlanCode, Tier="family")
- query: "I've only got one dependent, send a card for him"
  code: |-
    var_1 = ListDependents()
    var_2 = OrderIdCard(DependentId=var_1[0].DependentId)
- query: "Who have I got listed as family?"
  context: "Today is Friday 2024-11-08. Open enrolment ends on 2024-11-15."
  code: var_1 = ListDependents()
- messages:
  - {role: user, content: "set up a commuter account"}
  - role: assistant
    content: |-
      var_1 = ask_user(question="What is the yearly amount?")
      var_2 = SetSpendingAccount(Purpose="commuting", Yearly=var_1)
  query: "50 a month should do"
  code: var_1 = SetSpendingAccount(Purpose="commuting", Yearly=600)
