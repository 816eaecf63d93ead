tools:
- name: fcAuth
  description: Release a pump so that the driver can fill up.
  parameters:
    pump: {type: integer, required: true}
    capCents: {type: integer, description: "Cut off at this amount, in cents"}
    grade: {enum: [regular, premium, diesel]}
- name: fcHalt
  description: Cut the flow at one pump at once.
  parameters:
    pump: {type: integer, required: true}
- name: fcHaltAll
  description: Emergency stop for the whole site.
- name: fcPumps
  description: Pumps and their state.
  read_only: true
  parameters:
    state: {enum: [idle, calling, fuelling, unpaid]}
  returns: {type: array, items: {properties: {pump: integer, cents: integer}}}
- name: fcCam
  description: Which pump the cameras see a number plate at.
  read_only: true
  parameters:
    plate: {type: string, required: true}
  returns: {properties: {pump: integer, watchlisted: boolean}}
- name: fcSettle
  description: Take payment for the fuel drawn at a pump.
  parameters:
    pump: {type: integer, required: true}
    tender: {enum: [card, cash, fleet], required: true}
    receipt: {type: boolean}
    odometer: {type: integer}
    loyaltyNo: {type: string}
- name: fcDriveOff
  description: Report fuel taken without payment.
  parameters:
    pump: {type: integer, required: true}
    plate: {type: string}
- name: fcTank
  description: Present contents of an underground tank.
  read_only: true
  parameters:
    grade: {enum: [regular, premium, diesel], required: true}
  returns: {properties: {litres: integer, roomLitres: integer, priceCents: integer}}
- name: fcTanker
  description: Order a delivery.
  parameters:
    grade: {enum: [regular, premium, diesel], required: true}
    litres: {type: integer, required: true}
- name: fcPole
  description: Set the price per litre on the pumps and the roadside sign.
  parameters:
    grade: {enum: [regular, premium, diesel], required: true}
    priceCents: {type: integer, required: true}
requests:
- query: "forty bucks on 3"
  code: var_1 = fcAuth(pump=3, capCents=4000)
- query: "he's lit a cigarette on 6!!"
  code: var_1 = fcHalt(pump=6)
- query: "The plumber's paying for pump 2 with his company's fleet card. Clock reads 148220, points number is LY-0098-X, and he says don't bother with the slip because he's got about 50 of them in the glovebox already."
  code: var_1 = fcSettle(pump=2, tender="fleet", receipt=False, odometer=148220, loyaltyNo="LY-0098-X")
- query: "station across the road dropped, take 3 cents off regular"
  code: |-
    var_1 = fcTank(grade="regular")
    var_2 = fcPole(grade="regular", priceCents=var_1.priceCents - 3)
- query: "what's the station across the road charging for diesel"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "everyone who's waiting can go ahead"
  code: |-
    var_1 = fcPumps(state="calling")
    for loop_var in var_1:
        temp_1 = fcAuth(pump=loop_var.pump)
- query: "She doesn't know her pump, car's 1HG-4TP, paying in coins"
  code: |-
    var_1 = fcCam(plate="1HG-4TP")
    var_2 = fcSettle(pump=var_1.pump, tender="cash")
- query: "we need a diesel delivery"
  code: |-
    var_1 = ask_user(question="What is the number of litres?")
    var_2 = fcTanker(grade="diesel", litres=var_1)
- query: "diesel 1.89, premium 2.07"
  code: |-
    var_1 = fcPole(grade="diesel", priceCents=189)
    var_2 = fcPole(grade="premium", priceCents=207)
- messages:
  - {role: user, content: "regular to 1.74 and order 30000 litres of it"}
  - role: assistant
    content: |-
      var_1 = fcPole(grade="regular", priceCents=174)
      var_2 = fcTanker(grade="regular", litres=30000)
  query: |-
    Result of fcPole: null
    Error in fcTanker: a tanker holds at most 24000 litres
  code: var_1 = fcTanker(grade="regular", litres=24000)
- query: "bin's on fire by the air line, kill everything"
  code: var_1 = fcHaltAll()
- query: "Let XRP-881 fill up, unless it's on the watchlist"
  code: |-
    var_1 = fcCam(plate="XRP-881")
    if not var_1.watchlisted:
        temp_1 = fcAuth(pump=var_1.pump)
- query: "silver ute just took off from 8 without coming in, CQ52LM"
  code: var_1 = fcDriveOff(pump=8, plate="CQ52LM")
- query: "Long weekend coming. Order as much premium as will fit."
  code: |-
    var_1 = fcTank(grade="premium")
    var_2 = fcTanker(grade="premium", litres=var_1.roomLitres)
- query: "he's put petrol in a diesel on 4, get someone out to drain it"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "5 tapped her Mastercard and wants the paper, 1 is good to go"
  code: |-
    var_1 = fcSettle(pump=5, tender="card", receipt=True)
    var_2 = fcAuth(pump=1)
- messages:
  - {role: user, content: "who hasn't paid"}
  - {role: assistant, content: var_1 = fcPumps(state="unpaid")}
  context: 'Result of fcPumps: [{"pump": 2, "cents": 6410}, {"pump": 7, "cents": 1500}]'
  query: "the fifteen dollar one's here with cash"
  code: var_1 = fcSettle(pump=7, tender="cash")
- query: "ring up pump 9"
  code: |-
    var_1 = ask_user(question="What is the payment method?")
    var_2 = fcSettle(pump=9, tender=var_1)
- query: "Head office wants the dips on regular and diesel before I hand over at 10."
  code: |-
    var_1 = fcTank(grade="regular")
    var_2 = fcTank(grade="diesel")
- query: "Get 18000 litres of diesel sent, but only if we're under 6000."
  code: |-
    var_1 = fcTank(grade="diesel")
    if var_1.litres < 6000:
        temp_1 = fcTanker(grade="diesel", litres=18000)
- query: "regular to 1.71"
  code: var_1 = fcPole(grade="regular", priceCents=171)
- query: "cancel tomorrow's tanker"
  context: "Today is Monday 2026-01-19."
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "$25 of premium on 4"}
  - {role: assistant, content: 'var_1 = fcAuth(pump=4, capCents=2500, grade="premium")'}
  query: "his mate on 10 the same"
  code: var_1 = fcAuth(pump=10, capCents=2500, grade="premium")
- query: "a little kid is holding the nozzle at the car with plate BB-302-Z, cut it"
  code: |-
    var_1 = fcCam(plate="BB-302-Z")
    var_2 = fcHalt(pump=var_1.pump)
