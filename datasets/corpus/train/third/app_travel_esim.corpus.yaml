tools:
- name: roamlyBrowsePlans
  description: "Lists the data plans on sale for a destination, sorted by price with the cheapest first."
  read_only: true
  parameters:
    country: {type: string, required: true, description: "The destination must be an ISO two-letter code, e.g. FR for France."}
    minGb: {type: integer, description: Plans with less data than this are left out.}
    days: {type: integer, description: The plan must last at least this many days.}
    tethering: {type: boolean, description: Set this when the plan must allow sharing with other devices.}
    network: {enum: [3g, 4g, 5g], description: The plan must reach this generation of network.}
  returns: {properties: {plans: {type: array, items: {properties: {sku: string, price: number}}}}}
- name: roamlyBuyPlan
  description: Buys a plan and issues a new eSIM for it.
  parameters:
    sku: {type: string, required: true, description: The SKU identifies the plan to buy.}
    startOn: {type: string, format: date, description: The plan starts on this day instead of on first use.}
    promo: {type: string, description: A discount code may be given.}
    payWith: {enum: [card, wallet, points], description: This chooses the means of payment.}
  returns: {properties: {simId: string}}
- name: roamlyMySims
  description: Lists the eSIMs that the user already holds.
  read_only: true
  parameters:
    country: {type: string, description: An ISO two-letter code narrows the list.}
    status: {enum: [unused, active, expired], description: Only eSIMs in this state are listed.}
  returns: {type: array, items: {properties: {simId: string, mbLeft: integer}}}
- name: roamlyUsage
  description: Reports the data remaining on one eSIM.
  read_only: true
  parameters:
    simId: {type: string, required: true, description: "The ID looks like S-1234."}
  returns: {properties: {mbLeft: integer, daysLeft: integer}}
- name: roamlyAddData
  description: Adds gigabytes to an eSIM without changing its end date.
  parameters:
    simId: {type: string, required: true, description: This is the eSIM to top up.}
    gb: {type: integer, required: true, description: This many gigabytes are added.}
- name: roamlyAddDays
  description: Makes an eSIM last longer without adding data.
  parameters:
    simId: {type: string, required: true, description: This is the eSIM to extend.}
    days: {type: integer, required: true, description: This many days are added.}
- name: roamlySendQr
  description: Mails the installation code of an eSIM.
  parameters:
    simId: {type: string, required: true, description: This is the eSIM to install.}
    email: {type: string, required: true, description: The code goes to this address.}
- name: roamlyHideSim
  description: Moves an eSIM to the archive.
  parameters:
    simId: {type: string, required: true, description: This is the eSIM to put away.}
requests:
- query: "staying another week, S-3301"
  code: var_1 = roamlyAddDays(simId="S-3301", days=7)
- query: "just get me the cheapest thing going for Japan"
  code: |-
    var_1 = roamlyBrowsePlans(country="JP")
    var_2 = roamlyBuyPlan(sku=var_1.plans[0].sku)
- query: "I'll be working from a village in Portugal for three weeks, with about 5 video calls a day. My laptop has to go through the phone, so that must be allowed, and I want 20 gigs at the very least on 5G. What are my options?"
  code: var_1 = roamlyBrowsePlans(country="PT", minGb=20, days=21, tethering=True, network="5g")
- query: "never used S-210, I want my money back"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "tidy away all the ones that have run out"
  code: |-
    var_1 = roamlyMySims(status="expired")
    for loop_var in var_1:
        temp_1 = roamlyHideSim(simId=loop_var.simId)
- query: "Buy MX-10G-30 for my mum and get the code to ma.del_carmen62@correo.example so she can install it"
  code: |-
    var_1 = roamlyBuyPlan(sku="MX-10G-30")
    var_2 = roamlySendQr(simId=var_1.simId, email="ma.del_carmen62@correo.example")
- query: "prices for Germany, Switzerland and Austria, 10 days each"
  code: |-
    var_1 = roamlyBrowsePlans(country="DE", days=10)
    var_2 = roamlyBrowsePlans(country="CH", days=10)
    var_3 = roamlyBrowsePlans(country="AT", days=10)
- query: "I need data for my holiday, what's on sale with 5 GB or more?"
  code: |-
    var_1 = ask_user(question="What is the destination country?")
    var_2 = roamlyBrowsePlans(country=var_1, minGb=5)
- query: "my Thai one needs 3 more gigs"
  code: |-
    var_1 = roamlyMySims(country="TH")
    var_2 = roamlyAddData(simId=var_1[0].simId, gb=3)
- messages:
  - {role: user, content: "buy KE-5G-7 and mail it to wanjiru@example,org"}
  - role: assistant
    content: |-
      var_1 = roamlyBuyPlan(sku="KE-5G-7")
      var_2 = roamlySendQr(simId=var_1.simId, email="wanjiru@example,org")
  query: |-
    Result of roamlyBuyPlan: {"simId": "S-9017"}
    Error in roamlySendQr: bad address, did you mean wanjiru@example.org?
  code: var_1 = roamlySendQr(simId="S-9017", email="wanjiru@example.org")
- query: "Another 2 GB on S-77, though only if it's dropped below 500 MB"
  code: |-
    var_1 = roamlyUsage(simId="S-77")
    if var_1.mbLeft < 500:
        temp_1 = roamlyAddData(simId="S-77", gb=2)
- query: "do I need a visa for Vietnam"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "TR-3G-15 kicking in on Thursday, code SUN_25x, burn my loyalty balance on it"
  context: "Today is Monday 2025-07-21."
  code: var_1 = roamlyBuyPlan(sku="TR-3G-15", startOn="2025-07-24", promo="SUN_25x", payWith="points")
- query: "S-40 is short of data, +5. S-41 is short of time, +5."
  code: |-
    var_1 = roamlyAddData(simId="S-40", gb=5)
    var_2 = roamlyAddDays(simId="S-41", days=5)
- messages:
  - {role: user, content: "plans for Peru"}
  - {role: assistant, content: 'var_1 = roamlyBrowsePlans(country="PE")'}
  context: 'Result of roamlyBrowsePlans: {"plans": [{"sku": "PE-1G-7", "price": 4.5}, {"sku": "PE-8G-30", "price": 19.0}, {"sku": "PE-UL-30", "price": 52.0}]}'
  query: "the 19 dollar one"
  code: var_1 = roamlyBuyPlan(sku="PE-8G-30")
- query: "four of us are going, so IS-10G-14 four times"
  code: |-
    for loop_var in range(4):
        temp_1 = roamlyBuyPlan(sku="IS-10G-14")
- query: "resend the QR for my Canada sim"
  code: |-
    var_1 = roamlyMySims(country="CA")
    var_2 = ask_user(question="What is the email address?")
    var_3 = roamlySendQr(simId=var_1[0].simId, email=var_2)
- query: "have I bought any that I never got round to starting"
  code: var_1 = roamlyMySims(status="unused")
- query: "Back in Italy on the 9th, second time this year, and I can't recall what I did last time. If I still have an active Italian eSIM, put 4 GB on it. If I don't, buy IT-5G-30 instead."
  code: |-
    var_1 = roamlyMySims(country="IT", status="active")
    if len(var_1) > 0:
        temp_1 = roamlyAddData(simId=var_1[0].simId, gb=4)
    else:
        temp_2 = roamlyBuyPlan(sku="IT-5G-30")
- query: "which app ate all the data on S-612?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "am I nearly out on S-612?"
  code: var_1 = roamlyUsage(simId="S-612")
- query: "Extend S-5 by as many days as S-6 has left"
  code: |-
    var_1 = roamlyUsage(simId="S-6")
    var_2 = roamlyAddDays(simId="S-5", days=var_1.daysLeft)
- messages:
  - {role: user, content: "2-week plans for Spain"}
  - {role: assistant, content: 'var_1 = roamlyBrowsePlans(country="ES", days=14)'}
  query: "what about Morocco"
  code: var_1 = roamlyBrowsePlans(country="MA", days=14)
- query: "S-18's code to both t.ng@example.com and xX_kai_Xx@example.net"
  code: |-
    var_1 = roamlySendQr(simId="S-18", email="t.ng@example.com")
    var_2 = roamlySendQr(simId="S-18", email="xX_kai_Xx@example.net")
