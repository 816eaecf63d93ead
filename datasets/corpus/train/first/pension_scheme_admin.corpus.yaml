tools:
- name: members.self
  description: Returns the membership record of the signed-in person.
  read_only: true
  parameters: {}
  returns: {properties: {memberNo: string, rate: number, age: integer}}
- name: members.byName
  description: Returns the membership record of a named person.
  read_only: true
  parameters:
    name: {type: string, required: true, description: Supply the member's full name.}
  returns: {properties: {memberNo: string, rate: number, age: integer}}
- name: members.byEmployer
  description: Lists an employer's active members.
  read_only: true
  parameters:
    employer: {type: string, required: true, description: Supply the employer's name.}
  returns: {type: array, items: {properties: {memberNo: string, rate: number, age: integer}}}
- name: pot.value
  description: Gives what a member's savings are worth today.
  read_only: true
  parameters:
    memberNo: {type: string, required: true, description: Member numbers look like M-4000.}
  returns: {type: number}
- name: pot.project
  description: Estimates the yearly income that a member will have in retirement.
  read_only: true
  parameters:
    memberNo: {type: string, required: true, description: Member numbers look like M-4000.}
    retireAt: {type: integer, default: 67, minimum: 55, description: This is the age at which work stops.}
    growth: {enum: [low, mid, high], default: mid, description: This is the assumed investment growth.}
  returns: {type: number}
- name: contributions.set
  description: Changes how much of their pay a member saves.
  parameters:
    memberNo: {type: string, required: true, description: Member numbers look like M-4000.}
    rate: {type: number, required: true, description: "The rate is a fraction of salary, so 0.05 is five percent."}
    from: {type: string, description: The first month is written as YYYY-MM.}
- name: funds.switch
  description: Moves a member's whole pot into one fund.
  parameters:
    memberNo: {type: string, required: true, description: Member numbers look like M-4000.}
    fund: {enum: [cautious, balanced, adventurous, ethical, sharia], required: true, description: This is the fund to move into.}
- name: nominees.replace
  description: Sets who inherits the pot.
  parameters:
    memberNo: {type: string, required: true, description: Member numbers look like M-4000.}
    nominees: {type: array, required: true, items: {type: object, properties: {name: string, percent: integer}}, description: "Each nominee has a name and a percent, and these add up to 100."}
- name: lumpSum.pay
  description: Pays cash out of a member's pot.
  parameters:
    memberNo: {type: string, required: true, description: Member numbers look like M-4000.}
    amount: {type: number, required: true, description: This is the sum to pay.}
requests:
- query: "how much have I got saved"
  code: |-
    var_1 = members.self()
    var_2 = pot.value(memberNo=var_1.memberNo)
- query: "M-2281 goes to 7.5% starting March 2026"
  code: var_1 = contributions.set(memberNo="M-2281", rate=0.075, from="2026-03")
- query: "what would M-930 get a year stopping at 60, versus 65?"
  code: |-
    var_1 = pot.project(memberNo="M-930", retireAt=60)
    var_2 = pot.project(memberNo="M-930", retireAt=65)
- query: "Following the trustees' review of 14 May, members close to retirement are not to be left exposed to a market fall. Everyone at Norland Paper who is 62 or older is to be moved to the lowest-risk fund."
  code: |-
    var_1 = members.byEmployer(employer="Norland Paper")
    for loop_var in var_1:
        if loop_var.age >= 62:
            temp_1 = funds.switch(memberNo=loop_var.memberNo, fund="cautious")
- query: "Gwen Pritchard is taking a quarter of her pot as cash"
  code: |-
    var_1 = members.byName(name="Gwen Pritchard")
    var_2 = pot.value(memberNo=var_1.memberNo)
    var_3 = lumpSum.pay(memberNo=var_1.memberNo, amount=var_2 / 4)
- query: "bring my old pension from my last job into this one"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "If anything happens to me, split it equally between Lucas Ferro and Marta Ferro"
  code: |-
    var_1 = members.self()
    var_2 = nominees.replace(memberNo=var_1.memberNo, nominees=[{"name": "Lucas Ferro", "percent": 50}, {"name": "Marta Ferro", "percent": 50}])
- query: "M-615 wants her money invested in line with Islamic law"
  code: var_1 = funds.switch(memberNo="M-615", fund="sharia")
- messages:
  - {role: user, content: "project M-77 at 63"}
  - {role: assistant, content: 'var_1 = pot.project(memberNo="M-77", retireAt=63)'}
  query: "and if markets do badly?"
  code: var_1 = pot.project(memberNo="M-77", retireAt=63, growth="low")
- query: "M-1402 would like to withdraw some cash"
  code: |-
    var_1 = ask_user(question="What is the amount?")
    var_2 = lumpSum.pay(memberNo="M-1402", amount=var_1)
- query: "if M-3390's pot is under 10k pay the whole thing out"
  code: |-
    var_1 = pot.value(memberNo="M-3390")
    if var_1 < 10000:
        temp_1 = lumpSum.pay(memberNo="M-3390", amount=var_1)
- query: "I've had a pay rise of 3,000 and have finally cleared the car loan, so I can afford to be a bit more sensible. Put my contributions up by two percentage points from what they are now."
  code: |-
    var_1 = members.self()
    var_2 = contributions.set(memberNo=var_1.memberNo, rate=var_1.rate + 0.02)
- query: "How much state pension will I get?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "M-58: ethical fund, and 6 percent"
  code: |-
    var_1 = funds.switch(memberNo="M-58", fund="ethical")
    var_2 = contributions.set(memberNo="M-58", rate=0.06)
- query: "Bay Ferries staff paying less than 4% go up to 4% from next month"
  context: "Today is Tuesday 2025-12-09."
  code: |-
    var_1 = members.byEmployer(employer="Bay Ferries")
    for loop_var in var_1:
        if loop_var.rate < 0.04:
            temp_1 = contributions.set(memberNo=loop_var.memberNo, rate=0.04, from="2026-01")
- query: "M-804 has remarried. Yuki Hara gets 70% and Ren Hara the rest."
  code: |-
    var_1 = nominees.replace(memberNo="M-804", nominees=[{"name": "Yuki Hara", "percent": 70}, {"name": "Ren Hara", "percent": 30}])
- query: "what income could Idris Bello expect if he packed it in five years from now"
  code: |-
    var_1 = members.byName(name="Idris Bello")
    var_2 = pot.project(memberNo=var_1.memberNo, retireAt=var_1.age + 5)
- query: "what percentage am I paying in"
  code: var_1 = members.self()
- query: "Would I have at least 20,000 a year retiring at 66? If I wouldn't, set me to 10%."
  code: |-
    var_1 = members.self()
    var_2 = pot.project(memberNo=var_1.memberNo, retireAt=66)
    if var_2 < 20000:
        temp_1 = contributions.set(memberNo=var_1.memberNo, rate=0.1)
- query: "which companies does the ethical fund hold"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "the divorce lawyers need today's values for M-120 and M-121"
  code: |-
    var_1 = pot.value(memberNo="M-120")
    var_2 = pot.value(memberNo="M-121")
- query: "Sven Aalto's only 24 and wants maximum risk"
  code: |-
    var_1 = members.byName(name="Sven Aalto")
    var_2 = funds.switch(memberNo=var_1.memberNo, fund="adventurous")
- messages:
  - {role: user, content: "Switch M-49 to balanced and pay her 30,000"}
  - {role: assistant, content: "var_1 = funds.switch(memberNo=\"M-49\", fund=\"balanced\")\nvar_2 = lumpSum.pay(memberNo=\"M-49\", amount=30000.0)"}
  query: |-
    Result of funds.switch: null
    Error in lumpSum.pay: the pot was locked during the switch and nothing was paid; it is now unlocked
  code: var_1 = lumpSum.pay(memberNo="M-49", amount=30000.0)
- query: "The payroll manager at Tern Engineering believes they have 41 people in the scheme, but our invoice was for 44. She has asked for a list of who we think is in, so that she can tick them off."
  code: var_1 = members.byEmployer(employer="Tern Engineering")
