tools:
- name: cuts.lookup
  description: Gives the till code (PLU), price and stock of a cut from its name.
  read_only: true
  parameters:
    q: {type: string, required: true, description: The name of the cut as the customer says it.}
  returns: {properties: {plu: integer, pence_per_kg: integer, grams_left: integer}}
- name: cuts.reprice
  description: Changes what a cut sells for.
  parameters:
    plu: {type: integer, required: true, description: The till code of the cut.}
    pence_per_kg: {type: integer, required: true, description: "The new price in pence, e.g. 1250 for £12.50."}
- name: cuts.writeOff
  description: Takes spoiled or unsellable meat out of stock.
  parameters:
    plu: {type: integer, required: true, description: The till code of the cut.}
    grams: {type: integer, required: true, description: The weight thrown away in grams.}
    why: {enum: [expired, dropped, fridge_failure], description: The cause of the loss.}
- name: orders.add
  description: Puts meat aside for a customer.
  parameters:
    for: {type: string, required: true, description: The name written on the bag.}
    plu: {type: integer, required: true, description: The till code of the cut.}
    grams: {type: integer, required: true, description: The weight in grams.}
    prep: {enum: [whole, diced, minced, sliced], description: How it should be cut.}
    bone_in: {type: boolean, description: Whether the bone stays in.}
    vacuum: {type: boolean, description: Whether it is vacuum packed.}
    pickup: {type: string, description: The collection day as DD/MM/YYYY.}
  returns: {properties: {order_no: string}}
- name: orders.byName
  description: Lists the uncollected orders of one customer.
  read_only: true
  parameters:
    name: {type: string, required: true, description: The customer's name.}
  returns: {type: array, items: {properties: {order_no: string, paid: boolean}}}
- name: orders.handOver
  description: Records that the customer has taken an order away.
  parameters:
    order_no: {type: string, required: true, description: "The order number, such as M-20."}
- name: orders.void
  description: Cancels an order and returns the meat to the display.
  parameters:
    order_no: {type: string, required: true, description: The order number.}
requests:
- query: "kilo and a half of lamb shoulder for Mrs Haddad, in cubes"
  code: |-
    var_1 = cuts.lookup(q="lamb shoulder")
    var_2 = orders.add(for="Mrs Haddad", plu=var_1.plu, grams=1500, prep="diced")
- query: "M-61 has gone home with its owner, M-64 doesn't want hers any more"
  code: |-
    var_1 = orders.handOver(order_no="M-61")
    var_2 = orders.void(order_no="M-64")
- query: "214 now £18.90"
  code: var_1 = cuts.reprice(plu=214, pence_per_kg=1890)
- query: "How long should a 2 kg rib of beef go in the oven?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Mr Ó Súilleabháin is feeding 11 people on Saturday and will come for it on Friday. He'd like 3.2 kilos of code 330 left in one piece but with the bone taken out, and sealed airtight because he's driving 4 hours with it."
  context: "Today is Wednesday 2024-03-27."
  code: var_1 = orders.add(for="Mr Ó Súilleabháin", plu=330, grams=3200, prep="whole", bone_in=False, vacuum=True, pickup="29/03/2024")
- query: "The chiller died overnight. All the chicken livers we had are in the bin."
  code: |-
    var_1 = cuts.lookup(q="chicken livers")
    var_2 = cuts.writeOff(plu=var_1.plu, grams=var_1.grams_left, why="fridge_failure")
- query: "Baptiste is in hospital, scrap whatever he's got on order"
  code: |-
    var_1 = orders.byName(name="Baptiste")
    for loop_var in var_1:
        temp_1 = orders.void(order_no=loop_var.order_no)
- query: "put some 118 by for Gwen"
  code: |-
    var_1 = ask_user(question="What is the weight in grams?")
    var_2 = orders.add(for="Gwen", plu=118, grams=var_1)
- messages:
  - {role: user, content: "how are we for oxtail"}
  - {role: assistant, content: var_1 = cuts.lookup(q="oxtail")}
  context: 'Result of cuts.lookup: {"plu": 407, "pence_per_kg": 1100, "grams_left": 2350}'
  query: "Winston will have the lot"
  code: var_1 = orders.add(for="Winston", plu=407, grams=2350)
- query: "quarter kilo of 502 hit the floor"
  code: var_1 = cuts.writeOff(plu=502, grams=250, why="dropped")
- query: "Abattoir's put its prices up again, so add 80p a kilo to pork belly."
  code: |-
    var_1 = cuts.lookup(q="pork belly")
    var_2 = cuts.reprice(plu=var_1.plu, pence_per_kg=var_1.pence_per_kg + 80)
- query: "which farm did this week's brisket come from"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "anything in the back for Nakamura?"
  code: var_1 = orders.byName(name="Nakamura")
- query: "Drop merguez to £9 a kilo, though only if we're still sitting on more than 5 kg."
  code: |-
    var_1 = cuts.lookup(q="merguez")
    if var_1.grams_left > 5000:
        temp_1 = cuts.reprice(plu=var_1.plu, pence_per_kg=900)
- messages:
  - {role: user, content: "M-7 collected, and 600g of 91 is past its date"}
  - role: assistant
    content: |-
      var_1 = orders.handOver(order_no="M-7")
      var_2 = cuts.writeOff(plu=91, grams=600, why="expired")
  query: |-
    Result of orders.handOver: null
    Error in cuts.writeOff: only 540 grams are in stock, write off that amount instead
  code: var_1 = cuts.writeOff(plu=91, grams=540, why="expired")
- query: "Mrs Haddad, 750g of 226 through the grinder"
  code: var_1 = orders.add(for="Mrs Haddad", plu=226, grams=750, prep="minced")
- query: "price check on sirloin, bavette and ox cheek"
  code: |-
    var_1 = cuts.lookup(q="sirloin")
    var_2 = cuts.lookup(q="bavette")
    var_3 = cuts.lookup(q="ox cheek")
- query: "The driver from Café Lumière is at the side door. He's taking every one of their orders that has been paid for; the unpaid ones stay in the cold room until the owner settles up, like we agreed 2 weeks ago."
  code: |-
    var_1 = orders.byName(name="Café Lumière")
    for loop_var in var_1:
        if loop_var.paid:
            temp_1 = orders.handOver(order_no=loop_var.order_no)
- query: "duck breast needs a new price"
  code: |-
    var_1 = cuts.lookup(q="duck breast")
    var_2 = ask_user(question="What is the new price per kilo in pence?")
    var_3 = cuts.reprice(plu=var_1.plu, pence_per_kg=var_2)
- query: "Refund £14 to the card that paid for M-33"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Walk-in called Ferran took 2 kg of 145 just now. Write it up as an order and mark it gone."
  code: |-
    var_1 = orders.add(for="Ferran", plu=145, grams=2000)
    var_2 = orders.handOver(order_no=var_1.order_no)
- messages:
  - {role: user, content: "400g of 77 for someone who phoned"}
  - {role: assistant, content: 'var_1 = ask_user(question="What is the name for the bag?")'}
  query: "Şebnem"
  code: var_1 = orders.add(for="Şebnem", plu=77, grams=400)
- query: "61 and 62 both to a tenner a kilo"
  code: |-
    var_1 = cuts.reprice(plu=61, pence_per_kg=1000)
    var_2 = cuts.reprice(plu=62, pence_per_kg=1000)
- query: "M-90 no show, back in the window with it"
  code: var_1 = orders.void(order_no="M-90")
