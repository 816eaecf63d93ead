tools:
- name: guestSelf
  description: The passenger using the app.
  read_only: true
  returns: {properties: {guestNo: string, cabin: string, credit: number}}
- name: guestInParty
  description: A travelling companion, by name.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {guestNo: string, cabin: string}}
- name: shoreTours
  description: Excursions at a port of call, cheapest first.
  read_only: true
  parameters:
    port: {type: string, required: true}
    effort: {enum: [easy, moderate, strenuous]}
    maxHours: {type: integer}
    lunch: {type: boolean, description: A meal is included}
    language: {type: string, description: Two-letter code of the guide's language}
  returns: {type: array, items: {properties: {tourCode: string, price: number, seats: integer}}}
- name: tourBook
  parameters:
    tourCode: {type: string, required: true}
    guestNos: {type: "list[string]", required: true}
- name: diaryOf
  description: A guest's reservations.
  read_only: true
  parameters:
    guestNo: {type: string, required: true}
    kind: {enum: [tour, spa, dining]}
  returns: {type: array, items: {properties: {resNo: string, kind: string, day: string}}}
- name: resCancel
  parameters:
    resNo: {type: string, required: true}
- name: stewardCall
  description: Ask housekeeping for something.
  parameters:
    cabin: {type: string, required: true}
    need: {enum: [towels, cleaning, ice, pillows, repair], required: true}
- name: cabinDining
  description: Have food brought to a cabin.
  parameters:
    cabin: {type: string, required: true}
    dishes: {type: array, required: true, description: Each has dish and qty, items: {type: object, properties: {dish: {type: string}, qty: {type: integer}}}}
    at: {type: string, description: "24-hour HH:MM"}
- name: allAboard
  description: When passengers must be back on the ship.
  read_only: true
  parameters:
    port: {type: string, required: true}
requests:
- query: "our shower won't drain"
  code: |-
    var_1 = guestSelf()
    var_2 = stewardCall(cabin=var_1.cabin, need="repair")
- query: "My husband had his hip done 5 months ago, so it must be something gentle in Kotor, four hours at the outside. We'd like the guide to speak German. We will eat back on board, so none of the ones with a meal thrown in."
  code: var_1 = shoreTours(port="Kotor", effort="easy", maxHours=4, lunch=False, language="de")
- query: "me and Rosalind on KOT-14"
  code: |-
    var_1 = guestSelf()
    var_2 = guestInParty(name="Rosalind")
    var_3 = tourBook(tourCode="KOT-14", guestNos=[var_1.guestNo, var_2.guestNo])
- query: "how rough will the sea be tonight"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Hamid's seasick and wants out of everything he's signed up for"
  code: |-
    var_1 = guestInParty(name="Hamid")
    var_2 = diaryOf(guestNo=var_1.guestNo)
    for loop_var in var_2:
        temp_1 = resCancel(resNo=loop_var.resNo)
- query: "9214: 2 x club sandwich, 1 x mint tea, quarter to eleven tonight"
  code: |-
    var_1 = cabinDining(cabin="9214", dishes=[{"dish": "club sandwich", "qty": 2}, {"dish": "mint tea", "qty": 1}], at="22:45")
- query: "what time do we have to be back on the ship?"
  code: |-
    var_1 = ask_user(question="What is the port?")
    var_2 = allAboard(port=var_1)
- query: "7102 has nothing to dry off with, 7104's drinks are warm and the bucket's empty"
  code: |-
    var_1 = stewardCall(cabin="7102", need="towels")
    var_2 = stewardCall(cabin="7104", need="ice")
- query: "when are my massages"
  context: "Today is Saturday 2026-09-12. The user is guest G-5530 in cabin 8120."
  code: var_1 = diaryOf(guestNo="G-5530", kind="spa")
- messages:
  - {role: user, content: "drop R-771 and put G-12 on VAL-03"}
  - role: assistant
    content: |-
      var_1 = resCancel(resNo="R-771")
      var_2 = tourBook(tourCode="VAL-03", guestNos=["G-12"])
  query: |-
    Result of resCancel: null
    Error in tourBook: VAL-03 now runs under the code VAL-03B
  code: var_1 = tourBook(tourCode="VAL-03B", guestNos=["G-12"])
- query: "I refuse to put another cent on the card, we've spent 900 already this week. Sign me up for the cheapest outing in Santorini, but only if my onboard credit is enough to cover its price."
  code: |-
    var_1 = guestSelf()
    var_2 = shoreTours(port="Santorini")
    if var_1.credit >= var_2[0].price:
        temp_1 = tourBook(tourCode=var_2[0].tourCode, guestNos=[var_1.guestNo])
- query: "move us to a cabin with a balcony"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "how late can I stay ashore in Split"
  code: var_1 = allAboard(port="Split")
- query: "surprise Ngaire with one cheesecake to her room"
  code: |-
    var_1 = guestInParty(name="Ngaire")
    var_2 = cabinDining(cabin=var_1.cabin, dishes=[{"dish": "cheesecake", "qty": 1}])
- query: "R-208 not happening"
  code: var_1 = resCancel(resNo="R-208")
- query: "I want a proper sweat. Hardest-level trips in Funchal and in La Palma?"
  code: |-
    var_1 = shoreTours(port="Funchal", effort="strenuous")
    var_2 = shoreTours(port="La Palma", effort="strenuous")
- messages:
  - {role: user, content: "tours in Corfu"}
  - {role: assistant, content: 'var_1 = shoreTours(port="Corfu")'}
  context: 'Result of shoreTours: [{"tourCode": "CFU-02", "price": 39.0, "seats": 1}, {"tourCode": "CFU-09", "price": 64.0, "seats": 11}]'
  query: "whichever has room for both G-40 and G-41"
  code: var_1 = tourBook(tourCode="CFU-09", guestNos=["G-40", "G-41"])
- query: "which restaurants am I booked into"
  code: |-
    var_1 = guestSelf()
    var_2 = diaryOf(guestNo=var_1.guestNo, kind="dining")
- query: "G-88 wants 2025-06-19 totally free, cancel whatever falls on it"
  code: |-
    var_1 = diaryOf(guestNo="G-88")
    for loop_var in var_1:
        if loop_var.day == "2025-06-19":
            temp_1 = resCancel(resNo=loop_var.resNo)
- query: "book me a hot stone massage at 4"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "get housekeeping to bring something up to Bastien's room"
  code: |-
    var_1 = guestInParty(name="Bastien")
    var_2 = ask_user(question="What is the item needed?")
    var_3 = stewardCall(cabin=var_1.cabin, need=var_2)
- query: "G-3, G-4, G-9 all on NAP-21"
  code: var_1 = tourBook(tourCode="NAP-21", guestNos=["G-3", "G-4", "G-9"])
- query: "Mykonos: what trips are there, and what's the deadline for getting back"
  code: |-
    var_1 = shoreTours(port="Mykonos")
    var_2 = allAboard(port="Mykonos")
- messages:
  - {role: user, content: "more pillows for 6033"}
  - {role: assistant, content: 'var_1 = stewardCall(cabin="6033", need="pillows")'}
  query: "and the kids have trodden crisps all over the floor there"
  code: var_1 = stewardCall(cabin="6033", need="cleaning")
