tools:
- name: searchAccounts
  description: Find companies by name, best match first.
  read_only: true
  parameters:
    q: {type: string, required: true}
    country: {type: string, description: Two-letter ISO code}
  returns: {type: array, items: {properties: {accountId: string, name: string, ownerEmail: string}}}
- name: listDeals
  read_only: true
  parameters:
    accountId: {type: string}
    stage: {enum: [prospect, demo, proposal, negotiation, won, lost]}
    minValue: {type: number}
    closingBefore: {type: string, format: date}
  returns: {type: array, items: {properties: {dealId: string, value: number, idleDays: integer}}}
- name: getDeal
  read_only: true
  parameters:
    dealId: {type: string, required: true}
  returns: {properties: {accountId: string, value: number, stage: string, ownerEmail: string}}
- name: openDeal
  description: Start a new opportunity.
  parameters:
    accountId: {type: string, required: true}
    title: {type: string, required: true}
    value: {type: number}
    expectedClose: {type: string, format: date}
  returns: {properties: {dealId: string}}
- name: updateDeal
  description: Change only the fields given.
  parameters:
    dealId: {type: string, required: true}
    stage: {enum: [prospect, demo, proposal, negotiation, won, lost]}
    value: {type: number}
    probability: {type: number, description: Chance of winning as a fraction from 0 to 1}
    ownerEmail: {type: string}
- name: logTouch
  description: Record a contact with a customer that has already happened.
  parameters:
    accountId: {type: string, required: true}
    channel: {enum: [phone, email, in_person, video], required: true}
    minutes: {type: integer}
    note: {type: string}
- name: forecastQuarter
  description: Weighted revenue expected in a quarter.
  read_only: true
  parameters:
    year: {type: integer, required: true}
    quarter: {type: integer, required: true, minimum: 1, maximum: 4}
    region: {enum: [AMER, EMEA, APAC]}
  returns: {type: number}
requests:
- query: "They signed!!! D-4410, final number 82k"
  code: var_1 = updateDeal(dealId="D-4410", stage="won", value=82000.0)
- query: "Spent an hour and a half at the Nordvik Marine office today, note it as 'toured the new dry dock'"
  code: |-
    var_1 = searchAccounts(q="Nordvik Marine")
    var_2 = logTouch(accountId=var_1[0].accountId, channel="in_person", minutes=90, note="toured the new dry dock")
- query: "What are we expecting for Q3 2026 in EMEA and in APAC?"
  code: |-
    var_1 = forecastQuarter(year=2026, quarter=3, region="EMEA")
    var_2 = forecastQuarter(year=2026, quarter=3, region="APAC")
- query: "The board meets on the 14th and I don't want to show them a pipeline full of zombies. Go through everything at the prospect stage, and wherever nothing has happened for over 120 days, call it lost."
  code: |-
    var_1 = listDeals(stage="prospect")
    for loop_var in var_1:
        if loop_var.idleDays > 120:
            temp_1 = updateDeal(dealId=loop_var.dealId, stage="lost")
- query: "Email the pricing deck to the buyer at Okoro Foods"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "i'd put D-208 at about 35% now"
  code: var_1 = updateDeal(dealId="D-208", probability=0.35)
- query: "Opportunities of half a million or more that should close before December 1st"
  context: "Today is Wednesday 2024-10-16."
  code: var_1 = listDeals(minValue=500000.0, closingBefore="2024-12-01")
- query: "New opp for Tanaka Optics, the Japanese one: \"Lens coating line\", 140,000."
  code: |-
    var_1 = searchAccounts(q="Tanaka Optics", country="JP")
    var_2 = openDeal(accountId=var_1[0].accountId, title="Lens coating line", value=140000.0)
- query: "They want 2,500 more worth of training, so add that on top of whatever D-77 is at."
  code: |-
    var_1 = getDeal(dealId="D-77")
    var_2 = updateDeal(dealId="D-77", value=var_1.value + 2500)
- query: "Record that I rang them for ten minutes."
  code: |-
    var_1 = ask_user(question="What is the account id?")
    var_2 = logTouch(accountId=var_1, channel="phone", minutes=10)
- query: "Is there a Brazilian company called Verdeluz in here?"
  code: var_1 = searchAccounts(q="Verdeluz", country="BR")
- query: "Move D-11 and D-12 to negotiation, and D-19 back to demo"
  code: |-
    var_1 = updateDeal(dealId="D-11", stage="negotiation")
    var_2 = updateDeal(dealId="D-12", stage="negotiation")
    var_3 = updateDeal(dealId="D-19", stage="demo")
- messages:
  - {role: user, content: "forecast for the first quarter of 2027"}
  - {role: assistant, content: "var_1 = forecastQuarter(year=2027, quarter=1)"}
  query: "and the one before it, Americas only?"
  code: var_1 = forecastQuarter(year=2026, quarter=4, region="AMER")
- query: "Merge accounts A-90 and A-315, they're the same firm"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Following the territory reshuffle that was announced at the kickoff in Denver, every opportunity we have with Halcyon Freight now belongs to priya.nair@example.com. Kindly see that the records reflect this before commissions are run."
  code: |-
    var_1 = searchAccounts(q="Halcyon Freight")
    var_2 = listDeals(accountId=var_1[0].accountId)
    for loop_var in var_2:
        temp_1 = updateDeal(dealId=loop_var.dealId, ownerEmail="priya.nair@example.com")
- query: "who's got D-930"
  code: var_1 = getDeal(dealId="D-930")
- query: "What else is going on with the customer behind D-561? Show all their deals."
  code: |-
    var_1 = getDeal(dealId="D-561")
    var_2 = listDeals(accountId=var_1.accountId)
- query: "If D-300 is worth more than 250000 it goes to enterprise@example.com, otherwise to midmarket@example.com."
  code: |-
    var_1 = getDeal(dealId="D-300")
    if var_1.value > 250000:
        temp_1 = updateDeal(dealId="D-300", ownerEmail="enterprise@example.com")
    else:
        temp_1 = updateDeal(dealId="D-300", ownerEmail="midmarket@example.com")
- query: "Had a 25 min webcam chat with A-44; also bring up what they have in proposal"
  code: |-
    var_1 = logTouch(accountId="A-44", channel="video", minutes=25)
    var_2 = listDeals(accountId="A-44", stage="proposal")
- query: "How much commission will I take home on D-4410?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I bumped into the operations lead of A-812 at a trade fair, and it turns out their contract with a competitor runs out soon. No idea of the size yet, but let's track it as \"Fleet telematics\", hopefully done by 30 June 2025."
  code: var_1 = openDeal(accountId="A-812", title="Fleet telematics", expectedClose="2025-06-30")
- query: "Start \"Renewal plus analytics\" on A-6 and put it straight into proposal with a 60 percent chance"
  code: |-
    var_1 = openDeal(accountId="A-6", title="Renewal plus analytics")
    var_2 = updateDeal(dealId=var_1.dealId, stage="proposal", probability=0.6)
- messages:
  - {role: user, content: "Create 'Pilot' for A-51 and give it to tomas@example.con"}
  - role: assistant
    content: |-
      var_1 = openDeal(accountId="A-51", title="Pilot")
      var_2 = updateDeal(dealId=var_1.dealId, ownerEmail="tomas@example.con")
  query: "Result of openDeal: {\"dealId\": \"D-5002\"}\nError in updateDeal: no such user; did you mean tomas@example.com?"
  code: var_1 = updateDeal(dealId="D-5002", ownerEmail="tomas@example.com")
- query: "How's this quarter shaping up revenue-wise?"
  context: "Today is Friday 2025-05-09."
  code: var_1 = forecastQuarter(year=2025, quarter=2)
