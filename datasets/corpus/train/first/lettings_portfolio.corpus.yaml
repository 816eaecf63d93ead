tools:
- name: Tenancy.ByTenant
  description: Gets the current tenancy of a named tenant.
  read_only: true
  parameters:
    tenantName: {type: string, required: true, description: Give the tenant's full name.}
  returns: {properties: {tenancyRef: string, unitRef: string, rent: number, arrears: number, deposit: number}}
- name: Tenancy.InBuilding
  description: Gets every current tenancy in a building.
  read_only: true
  parameters:
    building: {type: string, required: true, description: Give the name of the building.}
  returns: {type: array, items: {properties: {tenancyRef: string, unitRef: string, rent: number, arrears: number}}}
- name: Tenancy.ChangeRent
  description: Sets a new monthly rent.
  parameters:
    tenancyRef: {type: string, required: true, description: Tenancy references begin with TN.}
    monthly: {type: number, required: true, description: This is the new rent for a calendar month.}
    effective: {type: string, format: date, description: The new rent applies from this day.}
- name: Tenancy.SendLetter
  description: Sends the tenant a standard letter.
  parameters:
    tenancyRef: {type: string, required: true, description: Tenancy references begin with TN.}
    template: {enum: [RentReminder, FinalDemand, RenewalOffer, InspectionNotice, NoiseWarning], required: true, description: Choose which letter is sent.}
    recorded: {type: boolean, description: Set this to require a signature on delivery.}
- name: Deposit.Release
  description: Pays deposit money back to the tenant.
  parameters:
    tenancyRef: {type: string, required: true, description: Tenancy references begin with TN.}
    amount: {type: number, required: true, description: This is the sum that the tenant receives.}
- name: Unit.SearchVacant
  description: Lists empty homes, cheapest first.
  read_only: true
  parameters:
    bedrooms: {type: integer, description: Use 0 for a studio.}
    maxRent: {type: number, description: This is the highest monthly rent to include.}
    mustHave: {type: array, items: {enum: [parking, garden, lift, pets, furnished]}, description: Only homes with all of these are listed.}
  returns: {type: array, items: {properties: {unitRef: string, rent: number}}}
- name: Unit.BookViewing
  description: Arranges for an applicant to see a home.
  parameters:
    unitRef: {type: string, required: true, description: Unit references begin with U.}
    when: {type: string, format: date-time, required: true, description: This is the local start time.}
    applicant: {type: object, properties: {name: string, phone: string}, description: Give the applicant's name and phone as far as they are known.}
- name: Unit.OrderRepair
  description: Sends a contractor to a home.
  parameters:
    unitRef: {type: string, required: true, description: Unit references begin with U.}
    category: {enum: [Heating, Plumbing, Electrics, Locks, Pests], required: true, description: Choose the kind of problem.}
    emergency: {type: boolean, description: Emergencies are attended within four hours.}
requests:
- query: "Priya Nair has mice"
  code: |-
    var_1 = Tenancy.ByTenant(tenantName="Priya Nair")
    var_2 = Unit.OrderRepair(unitRef=var_1.unitRef, category="Pests")
- query: "We're a couple in our 60s selling a 4 bedroom house, and we want to rent two bedrooms for no more than 1,350 a month. Stairs are getting difficult so there has to be a lift, and our spaniel comes with us."
  code: var_1 = Unit.SearchVacant(bedrooms=2, maxRent=1350.0, mustHave=["lift", "pets"])
- query: "Chase everyone at Linden Court who's behind on rent with a reminder"
  code: |-
    var_1 = Tenancy.InBuilding(building="Linden Court")
    for loop_var in var_1:
        if loop_var.arrears > 0:
            temp_1 = Tenancy.SendLetter(tenancyRef=loop_var.tenancyRef, template="RentReminder")
- query: "Run a credit check on the applicant for U-40"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Give Callum Reeve his deposit back minus 180 for the oven clean"
  code: |-
    var_1 = Tenancy.ByTenant(tenantName="Callum Reeve")
    var_2 = Deposit.Release(tenancyRef=var_1.tenancyRef, amount=var_1.deposit - 180)
- query: "U-17 burst pipe water through the ceiling NOW"
  code: var_1 = Unit.OrderRepair(unitRef="U-17", category="Plumbing", emergency=True)
- query: "TN-88 and TN-91 were both partying till 3 again. Warn them."
  code: |-
    var_1 = Tenancy.SendLetter(tenancyRef="TN-88", template="NoiseWarning")
    var_2 = Tenancy.SendLetter(tenancyRef="TN-91", template="NoiseWarning")
- query: "Show Aiko Ueda (07700 900412) our cheapest studio tomorrow at 5.30pm"
  context: "Today is Wednesday 2025-09-24."
  code: |-
    var_1 = Unit.SearchVacant(bedrooms=0)
    var_2 = Unit.BookViewing(unitRef=var_1[0].unitRef, when="2025-09-25T17:30:00", applicant={"name": "Aiko Ueda", "phone": "07700 900412"})
- query: "rents at Foundry House all go up 4% from 1 April 2026"
  code: |-
    var_1 = Tenancy.InBuilding(building="Foundry House")
    for loop_var in var_1:
        temp_1 = Tenancy.ChangeRent(tenancyRef=loop_var.tenancyRef, monthly=loop_var.rent * 1.04, effective="2026-04-01")
- query: "someone wants to see U-203"
  code: |-
    var_1 = ask_user(question="What is the date and time of the viewing?")
    var_2 = Unit.BookViewing(unitRef="U-203", when=var_1)
- messages:
  - {role: user, content: "3 beds with a garden?"}
  - {role: assistant, content: 'var_1 = Unit.SearchVacant(bedrooms=3, mustHave=["garden"])'}
  query: "they also need somewhere for the car, and 1800 is the ceiling"
  code: var_1 = Unit.SearchVacant(bedrooms=3, maxRent=1800.0, mustHave=["garden", "parking"])
- query: "If Goran Ilic owes more than two months' rent he gets the final demand, signed for. Otherwise just the reminder."
  code: |-
    var_1 = Tenancy.ByTenant(tenantName="Goran Ilic")
    if var_1.arrears > var_1.rent * 2:
        temp_1 = Tenancy.SendLetter(tenancyRef=var_1.tenancyRef, template="FinalDemand", recorded=True)
    else:
        temp_2 = Tenancy.SendLetter(tenancyRef=var_1.tenancyRef, template="RentReminder")
- query: "Has the plumber been to U-17 yet?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "TN-340 is 12,600 a year from 2027-01-01"
  code: var_1 = Tenancy.ChangeRent(tenancyRef="TN-340", monthly=1050.0, effective="2027-01-01")
- query: "The landlord has agreed that, because the scaffolding is going to block her windows for at least 18 months, Bisi Adebayo should pay 75 a month less than she does at present. Please put that through."
  code: |-
    var_1 = Tenancy.ByTenant(tenantName="Bisi Adebayo")
    var_2 = Tenancy.ChangeRent(tenancyRef=var_1.tenancyRef, monthly=var_1.rent - 75)
- query: "radiators stone cold in U-5, and U-9's key snapped in the door"
  code: |-
    var_1 = Unit.OrderRepair(unitRef="U-5", category="Heating")
    var_2 = Unit.OrderRepair(unitRef="U-9", category="Locks")
- query: "ask Henrik Dahl if he'd like to stay on another year, standard letter"
  code: |-
    var_1 = Tenancy.ByTenant(tenantName="Henrik Dahl")
    var_2 = Tenancy.SendLetter(tenancyRef=var_1.tenancyRef, template="RenewalOffer")
- query: "what deposit are we holding for Maeve Quinlan"
  code: var_1 = Tenancy.ByTenant(tenantName="Maeve Quinlan")
- query: "Is there a furnished place under 900? If yes book Tariq Aziz in to see it 2024-06-08 at 10."
  code: |-
    var_1 = Unit.SearchVacant(maxRent=900.0, mustHave=["furnished"])
    if len(var_1) > 0:
        temp_1 = Unit.BookViewing(unitRef=var_1[0].unitRef, when="2024-06-08T10:00:00", applicant={"name": "Tariq Aziz"})
- query: "What would Foundry House sell for today?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "rent rolls for Ashby Mews and The Maltings"
  code: |-
    var_1 = Tenancy.InBuilding(building="Ashby Mews")
    var_2 = Tenancy.InBuilding(building="The Maltings")
- messages:
  - {role: user, content: "pull up Sofia Marin"}
  - {role: assistant, content: var_1 = Tenancy.ByTenant(tenantName="Sofia Marin")}
  context: 'Result of Tenancy.ByTenant: {"tenancyRef": "TN-512", "unitRef": "U-66", "rent": 980, "arrears": 0, "deposit": 1130}'
  query: "she left it spotless, full refund. and the hall sockets there are dead"
  code: |-
    var_1 = Deposit.Release(tenancyRef="TN-512", amount=1130.0)
    var_2 = Unit.OrderRepair(unitRef="U-66", category="Electrics")
- query: "TN-700 should pay the same rent as Wen Li does"
  code: |-
    var_1 = Tenancy.ByTenant(tenantName="Wen Li")
    var_2 = Tenancy.ChangeRent(tenancyRef="TN-700", monthly=var_1.rent)
- query: "adjudicator awarded the tenant 615.40 of the 1200 on TN-29, pay it"
  code: var_1 = Deposit.Release(tenancyRef="TN-29", amount=615.4)
