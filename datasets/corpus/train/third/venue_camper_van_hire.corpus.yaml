tools:
- name: van-by-plate
  description: "Identify a van from its number plate or its painted nickname, e.g. 'KLM482' or 'Daisy'."
  read_only: true
  parameters:
    text: {type: string, required: true}
  returns: {properties: {van_id: string}}
- name: vans-free
  description: "Vans that can be hired from a branch, lowest price first."
  read_only: true
  parameters:
    branch: {type: string, required: true, description: "Upper-case airport code of the city, e.g. AKL, CHC, SYD"}
    on_day: {type: string, format: date, required: true}
    berths: {type: integer}
    gearbox: {enum: [manual, automatic]}
    toilet: {type: boolean}
    pets: {type: boolean}
  returns: {type: array, items: {properties: {id: string, nightly: number}}}
- name: trip-by-driver
  read_only: true
  parameters:
    driver: {type: string, required: true, description: Name or e-mail}
  returns: {properties: {trip: string, van: string, nights: integer, km_over: integer}}
- name: trip-create
  parameters:
    van: {type: string, required: true, description: Van ID such as cv-19}
    driver: {type: string, required: true, description: Full name}
    start: {type: string, format: date, required: true}
    nights: {type: integer, required: true}
  returns: {properties: {trip: string}}
- name: trip-length
  description: Set the total number of nights.
  parameters:
    trip: {type: string, required: true, description: Trip ID such as tr-300}
    nights: {type: integer, required: true}
- name: trip-charge
  parameters:
    trip: {type: string, required: true}
    dollars: {type: number, required: true}
    reason: {enum: [damage, fuel, toll, cleaning, distance]}
- name: roadside-send
  description: Get help out to a van.
  parameters:
    van: {type: string, required: true, description: Van ID}
    need: {enum: [tow, tyre, jump_start, locksmith], required: true}
requests:
- query: "QRT551 has a flat outside Twizel"
  code: |-
    var_1 = van-by-plate(text="QRT551")
    var_2 = roadside-send(van=var_1.van_id, need="tyre")
- query: "We land in Christchurch on 3 January 2026 after 26 hours of flying. There are four of us and a beagle, neither of us can drive a stick, and we must have a loo on board. What have you got?"
  code: var_1 = vans-free(branch="CHC", on_day="2026-01-03", berths=4, gearbox="automatic", toilet=True, pets=True)
- query: "Annika Sørensen's having too much fun, 3 extra nights"
  code: |-
    var_1 = trip-by-driver(driver="Annika Sørensen")
    var_2 = trip-length(trip=var_1.trip, nights=var_1.nights + 3)
- query: "Cheapest thing out of Auckland tomorrow, two weeks, for Rewi Parata"
  context: "Today is Monday 2025-11-10."
  code: |-
    var_1 = vans-free(branch="AKL", on_day="2025-11-11")
    var_2 = trip-create(van=var_1[0].id, driver="Rewi Parata", start="2025-11-11", nights=14)
- query: "where exactly is cv-19 right now?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "If Gil Peretz went over his kilometres, bill him 30 cents for each."
  code: |-
    var_1 = trip-by-driver(driver="Gil Peretz")
    if var_1.km_over > 0:
        temp_1 = trip-charge(trip=var_1.trip, dollars=var_1.km_over * 0.3, reason="distance")
- messages:
  - {role: user, content: "cv-4 for Jo March from 2025-04-01, 5 nights, plus a 12 dollar toll"}
  - role: assistant
    content: |-
      var_1 = trip-create(van="cv-4", driver="Jo March", start="2025-04-01", nights=5)
      var_2 = trip-charge(trip=var_1.id, dollars=12.0, reason="toll")
  query: |-
    Result of trip-create: {"trip": "tr-818"}
    Error: var_1 has no field id
  code: var_1 = trip-charge(trip="tr-818", dollars=12.0, reason="toll")
- query: "tr-90 came back on empty, 85, and reeking of fish, 150"
  code: |-
    var_1 = trip-charge(trip="tr-90", dollars=85.0, reason="fuel")
    var_2 = trip-charge(trip="tr-90", dollars=150.0, reason="cleaning")
- query: "cv-52 left the headlights on all night"
  code: var_1 = roadside-send(van="cv-52", need="jump_start")
- query: "Sunny Jim is going out to Lotte Maes on 8 Feb 2026"
  code: |-
    var_1 = van-by-plate(text="Sunny Jim")
    var_2 = ask_user(question="What is the number of nights?")
    var_3 = trip-create(van=var_1.van_id, driver="Lotte Maes", start="2026-02-08", nights=var_2)
- query: "Email from wander.lust_88@example.net: keys are shut inside the van"
  code: |-
    var_1 = trip-by-driver(driver="wander.lust_88@example.net")
    var_2 = roadside-send(van=var_1.van, need="locksmith")
- query: "Get me on the Cook Strait ferry with the van"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Film crew needs the three cheapest vans in Sydney from 2026-09-14 for 6 nights, all under Bruno Tavares."
  code: |-
    var_1 = vans-free(branch="SYD", on_day="2026-09-14")
    for loop_var in var_1[0:3]:
        temp_1 = trip-create(van=loop_var.id, driver="Bruno Tavares", start="2026-09-14", nights=6)
- query: "make tr-215 ten nights in all"
  code: var_1 = trip-length(trip="tr-215", nights=10)
- messages:
  - {role: user, content: "AKL vans on 2025-12-20"}
  - {role: assistant, content: 'var_1 = vans-free(branch="AKL", on_day="2025-12-20")'}
  context: 'Result of vans-free: [{"id": "cv-8", "nightly": 99}, {"id": "cv-71", "nightly": 240}]'
  query: "splash out, the pricey one, a week, Elif Aydın"
  code: var_1 = trip-create(van="cv-71", driver="Elif Aydın", start="2025-12-20", nights=7)
- query: "any two-berths in Christchurch?"
  code: |-
    var_1 = ask_user(question="What is the day?")
    var_2 = vans-free(branch="CHC", on_day=var_1, berths=2)
- query: "Marco Belli reversed into a tree. 420."
  code: |-
    var_1 = trip-by-driver(driver="Marco Belli")
    var_2 = trip-charge(trip=var_1.trip, dollars=420.0, reason="damage")
- query: "Compare Auckland and Christchurch for 1 March 2027, gearbox doesn't matter"
  code: |-
    var_1 = vans-free(branch="AKL", on_day="2027-03-01")
    var_2 = vans-free(branch="CHC", on_day="2027-03-01")
- query: "Take the cheapest in Sydney on 5 May 2025 for Ivy Chen, 4 nights, but only if it's below 120 a night."
  code: |-
    var_1 = vans-free(branch="SYD", on_day="2025-05-05")
    if var_1[0].nightly < 120:
        temp_1 = trip-create(van=var_1[0].id, driver="Ivy Chen", start="2025-05-05", nights=4)
- query: "add a second driver to tr-215"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "tow for cv-33"}
  - {role: assistant, content: 'var_1 = roadside-send(van="cv-33", need="tow")'}
  query: "Big Bertha is stuck in the same river"
  code: |-
    var_1 = van-by-plate(text="Big Bertha")
    var_2 = roadside-send(van=var_1.van_id, need="tow")
- query: "which van did we give Hyun-woo Seo"
  code: var_1 = trip-by-driver(driver="Hyun-woo Seo")
- query: "Paula Reis and Nils Ek are travelling in convoy. Make her trip the same length as his."
  code: |-
    var_1 = trip-by-driver(driver="Paula Reis")
    var_2 = trip-by-driver(driver="Nils Ek")
    var_3 = trip-length(trip=var_1.trip, nights=var_2.nights)
- query: "tr-61 went through the tunnel 3 times, put each on as its own $2.60 toll"
  code: |-
    for loop_var in range(3):
        temp_1 = trip-charge(trip="tr-61", dollars=2.6, reason="toll")
