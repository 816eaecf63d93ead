tools:
- name: range_lookup
  description: A carpet range by its marketing name.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {range_id: string, price_m2: number, discontinued: boolean}}
- name: roll_list
  description: Rolls of a range in the warehouse, shortest first.
  read_only: true
  parameters:
    range_id: {type: string, required: true}
    min_length_cm: {type: integer}
    width_m: {type: integer, enum: [2, 4, 5]}
  returns: {type: array, items: {properties: {roll: string, length_cm: integer}}}
- name: roll_cut
  description: Cut a piece off a roll for a customer.
  parameters:
    roll: {type: string, required: true}
    length_cm: {type: integer, required: true}
    customer: {type: string}
    whipped: {type: boolean, description: Sew the edges so that it can be used as a rug}
  returns: {properties: {piece: string}}
- name: roll_to_remnant
  description: Move what is left of a roll to the offcuts rack.
  parameters:
    roll: {type: string, required: true}
- name: fitting_book
  description: Send fitters to lay a cut piece.
  parameters:
    piece: {type: string, required: true}
    date: {type: string, required: true, description: DD-MM-YYYY}
    subfloor: {enum: [boards, concrete, tile]}
    uplift: {type: boolean, description: Take the old carpet away}
    move_furniture: {type: boolean}
    doors_to_trim: {type: integer}
- name: measure_book
  description: Send an estimator to measure rooms.
  parameters:
    address: {type: string, required: true}
    rooms: {type: array, items: {enum: [lounge, bedroom, stairs, hall, study]}}
- name: sample_lend
  description: Let someone take a swatch home.
  parameters:
    range_id: {type: string, required: true}
    customer: {type: string, required: true}
    days: {type: integer, default: 2}
requests:
- query: "3.6 m off R-408 for Gallagher"
  code: var_1 = roll_cut(roll="R-408", length_cm=360, customer="Gallagher")
- query: "Ms Thandeka is borrowing the Highland Twist swatch for a week"
  code: |-
    var_1 = range_lookup(name="Highland Twist")
    var_2 = sample_lend(range_id=var_1.range_id, customer="Ms Thandeka", days=7)
- query: "PC-771 is to go down on 5 August 2026. It's a 1970s bungalow with a solid cement slab underneath. They'll have emptied the room themselves, but they want the old stuff carted off, and two doors will need planing since the pile's 14 mm."
  code: var_1 = fitting_book(piece="PC-771", date="05-08-2026", subfloor="concrete", uplift=True, move_furniture=False, doors_to_trim=2)
- query: "what gets red wine out of wool"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Anything of RG-12 under two metres can go on the offcuts rack"
  code: |-
    var_1 = roll_list(range_id="RG-12")
    for loop_var in var_1:
        if loop_var.length_cm < 200:
            temp_1 = roll_to_remnant(roll=loop_var.roll)
- query: "have we any Berber Loop in the 5 metre width"
  code: |-
    var_1 = range_lookup(name="Berber Loop")
    var_2 = roll_list(range_id=var_1.range_id, width_m=5)
- query: "couple want someone to come and size up their staircase and living room"
  code: |-
    var_1 = ask_user(question="What is the address?")
    var_2 = measure_book(address=var_1, rooms=["stairs", "lounge"])
- query: "Adil's taking RG-4 and RG-31 home to look at"
  code: |-
    var_1 = sample_lend(range_id="RG-4", customer="Adil")
    var_2 = sample_lend(range_id="RG-31", customer="Adil")
- messages:
  - {role: user, content: "Cut 4 m from R-19 and have it laid 12 Oct 2025"}
  - role: assistant
    content: |-
      var_1 = roll_cut(roll="R-19", length_cm=400)
      var_2 = fitting_book(piece=var_1.piece, date="12-10-2025")
  query: |-
    Result of roll_cut: {"piece": "PC-230"}
    Error in fitting_book: no fitters on Sundays, first free date is 14-10-2025
  code: var_1 = fitting_book(piece="PC-230", date="14-10-2025")
- query: "Need five and a half metres of Saxony Plush for Moreau. Use the shortest roll that's long enough."
  code: |-
    var_1 = range_lookup(name="Saxony Plush")
    var_2 = roll_list(range_id=var_1.range_id, min_length_cm=550)
    var_3 = roll_cut(roll=var_2[0].roll, length_cm=550, customer="Moreau")
- query: "R-77's just a stub now, rack it"
  code: var_1 = roll_to_remnant(roll="R-77")
- query: "I cut PC-404 too short, put it back on the roll"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Lend Mr Lindgren the Cotswold Weave, but not if they've stopped making it."
  code: |-
    var_1 = range_lookup(name="Cotswold Weave")
    if not var_1.discontinued:
        temp_1 = sample_lend(range_id=var_1.range_id, customer="Mr Lindgren")
- query: "what's left of RG-58, any width"
  code: var_1 = roll_list(range_id="RG-58")
- messages:
  - {role: user, content: "rolls of RG-9?"}
  - {role: assistant, content: var_1 = roll_list(range_id="RG-9")}
  context: 'Result of roll_list: [{"roll": "R-501", "length_cm": 140}, {"roll": "R-517", "length_cm": 2200}]'
  query: "2 m off the big one, edges sewn"
  code: var_1 = roll_cut(roll="R-517", length_cm=200, whipped=True)
- query: "The yoga place wants four identical mats, each 180 cm, edges finished, all from R-260."
  code: |-
    for loop_var in range(4):
        temp_1 = roll_cut(roll="R-260", length_cm=180, whipped=True)
- query: "square metre price on Sisal Natural versus Velvet Touch"
  code: |-
    var_1 = range_lookup(name="Sisal Natural")
    var_2 = range_lookup(name="Velvet Touch")
- query: "cut 275 cm from R-333 and get it fitted"
  code: |-
    var_1 = roll_cut(roll="R-333", length_cm=275)
    var_2 = ask_user(question="What is the fitting date?")
    var_3 = fitting_book(piece=var_1.piece, date=var_2)
- query: "22 Rue Émile-Zola needs a tape run over the home office"
  code: var_1 = measure_book(address="22 Rue Émile-Zola", rooms=["study"])
- query: "can she spread it over 12 months interest free"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Bashir will take the whole of our shortest RG-22 roll"
  code: |-
    var_1 = roll_list(range_id="RG-22")
    var_2 = roll_cut(roll=var_1[0].roll, length_cm=var_1[0].length_cm, customer="Bashir")
- messages:
  - {role: user, content: "PC-14 down on 3 Feb 2027, lads to shift the furniture"}
  - {role: assistant, content: 'var_1 = fitting_book(piece="PC-14", date="03-02-2027", move_furniture=True)'}
  query: "PC-15 is the same house, do that alike"
  code: var_1 = fitting_book(piece="PC-15", date="03-02-2027", move_furniture=True)
- query: "PC-90 tomorrow, going over wooden planks"
  context: "Today is Monday 2024-09-30."
  code: var_1 = fitting_book(piece="PC-90", date="01-10-2024", subfloor="boards")
- query: "a metre twenty from R-6 and what's left of it to offcuts"
  code: |-
    var_1 = roll_cut(roll="R-6", length_cm=120)
    var_2 = roll_to_remnant(roll="R-6")
