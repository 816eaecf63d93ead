tools:
- name: paxByName
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {folio: string, cabin: integer, age: integer}}
- name: paxInCabin
  description: Everyone who sleeps in a cabin.
  read_only: true
  parameters:
    cabin: {type: integer, required: true}
  returns: {type: array, items: {properties: {folio: string, name: string, age: integer}}}
- name: folioCharges
  description: "A passenger's on-board spending, latest first."
  read_only: true
  parameters:
    folio: {type: string, required: true, description: Such as F20931}
    outlet: {enum: [bar, shop, casino, wifi]}
  returns: {type: array, items: {properties: {lineId: string, amount: number}}}
- name: chargeReverse
  description: Strike one line from a bill.
  parameters:
    lineId: {type: string, required: true}
- name: goodwillCredit
  description: Give a passenger spending money.
  parameters:
    folio: {type: string, required: true}
    amount: {type: number, required: true}
- name: spendingBlock
  description: Stop or allow purchases on a passenger's card. The card still opens doors.
  parameters:
    folio: {type: string, required: true}
    blocked: {type: boolean, required: true}
- name: cardReprint
  description: Replace a lost or dead key card.
  parameters:
    folio: {type: string, required: true}
- name: toursAt
  description: "Shore trips at a port, cheapest first."
  read_only: true
  parameters:
    port: {type: string, required: true}
    effort: {enum: [moderate, gentle, strenuous]}
    lunch: {type: boolean}
    maxHours: {type: integer}
  returns: {type: array, items: {properties: {tourId: string, seatsLeft: integer}}}
- name: tourBook
  parameters:
    tourId: {type: string, required: true}
    folio: {type: string, required: true}
- name: stewardCall
  parameters:
    cabin: {type: integer, required: true}
    bring: {type: array, items: {enum: [towels, pillows, ice, cot, kettle]}, required: true}
- name: wakeCall
  parameters:
    cabin: {type: integer, required: true}
    at: {type: string, format: time, required: true}
- name: isAboard
  description: Whether a passenger has scanned back onto the ship.
  read_only: true
  parameters:
    folio: {type: string, required: true}
  returns: {type: boolean}
- name: tannoy
  description: Call a person to the desk over the loudspeakers.
  parameters:
    name: {type: string, required: true}
- name: shipPosition
  description: Where the ship is now.
  read_only: true
  parameters: {}
requests:
- query: "Giorgos Manolis can't get into his room, card's stopped working"
  code: |-
    var_1 = paxByName(name="Giorgos Manolis")
    var_2 = cardReprint(folio=var_1.folio)
- query: "8114 want to make their own tea and have nothing to dry off with"
  code: var_1 = stewardCall(cabin=8114, bring=["kettle", "towels"])
- query: "The father in 6020 has just seen a 340 dollar arcade bill and gone a funny colour. He asks that nobody under 18 in that cabin be able to buy anything for the remaining 5 days."
  code: |-
    var_1 = paxInCabin(cabin=6020)
    for loop_var in var_1:
        if loop_var.age < 18:
            temp_1 = spendingBlock(folio=loop_var.folio, blocked=True)
- query: "Beryl Stokes swears she never had that last drink. Take it off."
  code: |-
    var_1 = paxByName(name="Beryl Stokes")
    var_2 = folioCharges(folio=var_1.folio, outlet="bar")
    var_3 = chargeReverse(lineId=var_2[0].lineId)
- query: "will it be rough in Biscay tomorrow?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "everyone in 9302 on the cheapest easy-going outing in Kotor"
  code: |-
    var_1 = paxInCabin(cabin=9302)
    var_2 = toursAt(port="Kotor", effort="gentle")
    for loop_var in var_1:
        temp_1 = tourBook(tourId=var_2[0].tourId, folio=loop_var.folio)
- messages:
  - {role: user, content: "Reverse LN-44 and give F300 200"}
  - role: assistant
    content: |-
      var_1 = chargeReverse(lineId="LN-44")
      var_2 = goodwillCredit(folio="F300", amount=200.0)
  query: |-
    Result of chargeReverse: null
    Error in goodwillCredit: desk staff may give 150 at most
  code: var_1 = goodwillCredit(folio="F300", amount=150.0)
- query: "We sail in 10 minutes. Is F7781 back on? If not, put a call out for Hiro Tanabe."
  code: |-
    var_1 = isAboard(folio="F7781")
    if not var_1:
        temp_1 = tannoy(name="Hiro Tanabe")
- query: "Ingeborg Falk is worried she'll oversleep"
  code: |-
    var_1 = paxByName(name="Ingeborg Falk")
    var_2 = ask_user(question="What is the wake-up time?")
    var_3 = wakeCall(cabin=var_1.cabin, at=var_2)
- query: "F12 has paid up so can shop again; F13's bank declined so cut him off"
  code: |-
    var_1 = spendingBlock(folio="F12", blocked=False)
    var_2 = spendingBlock(folio="F13", blocked=True)
- query: "a really tough hike at Geiranger, five hours max, we'll eat back on board"
  code: var_1 = toursAt(port="Geiranger", effort="strenuous", lunch=False, maxHours=5)
- query: "move 6020 to a balcony cabin"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "who's Adaeze Nwankwo sharing with?"
  code: |-
    var_1 = paxByName(name="Adaeze Nwankwo")
    var_2 = paxInCabin(cabin=var_1.cabin)
- query: "what's that island we're passing, where are we?"
  code: var_1 = shipPosition()
- messages:
  - {role: user, content: "who's in 4410"}
  - {role: assistant, content: "var_1 = paxInCabin(cabin=4410)"}
  context: 'Result of paxInCabin: [{"folio": "F551", "name": "Rui Sá", "age": 44}, {"folio": "F552", "name": "Bia Sá", "age": 11}]'
  query: "the child dropped her card overboard"
  code: var_1 = cardReprint(folio="F552")
- query: "Internet never worked for F9020, wipe all of those charges"
  code: |-
    var_1 = folioCharges(folio="F9020", outlet="wifi")
    for loop_var in var_1:
        temp_1 = chargeReverse(lineId=loop_var.lineId)
- query: "F66 deserves a little something for the lost suitcase"
  code: |-
    var_1 = ask_user(question="What is the amount?")
    var_2 = goodwillCredit(folio="F66", amount=var_1)
- query: "ring 7001 at ten to six tomorrow morning"
  code: var_1 = wakeCall(cabin=7001, at="05:50")
- query: "has Lars Ødegård come back from town"
  code: |-
    var_1 = paxByName(name="Lars Ødegård")
    var_2 = isAboard(folio=var_1.folio)
- query: "table for two at the steakhouse at 8"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Seat on TO-18 for Maya Lindo, and send some ice to her room"
  code: |-
    var_1 = paxByName(name="Maya Lindo")
    var_2 = tourBook(tourId="TO-18", folio=var_1.folio)
    var_3 = stewardCall(cabin=var_1.cabin, bring=["ice"])
- messages:
  - {role: user, content: "F808's gambling spend"}
  - {role: assistant, content: 'var_1 = folioCharges(folio="F808", outlet="casino")'}
  query: "and everything, not just that"
  code: var_1 = folioCharges(folio="F808")
- query: "What's on offer in Split, Bari and Corfu?"
  code: |-
    var_1 = toursAt(port="Split")
    var_2 = toursAt(port="Bari")
    var_3 = toursAt(port="Corfu")
- query: "Credit F4141 with the same amount as their latest shop purchase"
  code: |-
    var_1 = folioCharges(folio="F4141", outlet="shop")
    var_2 = goodwillCredit(folio="F4141", amount=var_1[0].amount)
