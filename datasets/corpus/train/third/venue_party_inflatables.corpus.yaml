tools:
- name: UnitByName
  description: One inflatable from the catalogue.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {sku: string, width_m: number, price: number}}
- name: OrderFor
  description: "The order under a customer's name, phone or street address."
  read_only: true
  parameters:
    q: {type: string, required: true}
  returns: {properties: {order: integer, due: number, sku: string}}
- name: OrdersOn
  read_only: true
  parameters:
    date: {type: string, format: date, required: true}
    surface: {enum: [grass, tarmac, indoor]}
  returns: {type: array, items: {properties: {order: integer, due: number}}}
- name: NewOrder
  parameters:
    sku: {type: string, required: true}
    customer: {type: string, required: true, description: Name}
    date: {type: string, format: date, required: true}
    surface: {enum: [grass, tarmac, indoor]}
    generator: {type: boolean, description: Needed where there is no socket}
    attendant: {type: boolean}
    overnight: {type: boolean}
  returns: {properties: {order: integer, due: number}}
- name: RainCheck
  description: Push an order to a different day.
  parameters:
    order: {type: integer, required: true}
    date: {type: string, format: date, required: true}
- name: Scrub
  description: Call an order off altogether.
  parameters:
    order: {type: integer, required: true}
- name: PayLink
  description: Text the customer a link to pay.
  parameters:
    order: {type: integer, required: true}
    amount: {type: number, required: true}
- name: Workshop
  parameters:
    sku: {type: string, required: true}
    job: {enum: [wash, dry, stitch, blower], required: true}
requests:
- query: "Gales tomorrow. Everything on a lawn goes to the same day next week."
  context: "Today is Friday 2025-10-03."
  code: |-
    var_1 = OrdersOn(date="2025-10-04", surface="grass")
    for loop_var in var_1:
        temp_1 = RainCheck(order=loop_var.order, date="2025-10-11")
- query: "INF-12 got rolled up soaking wet"
  code: var_1 = Workshop(sku="INF-12", job="dry")
- query: "Hi, it's Shanice Boateng. We'd love the Jungle Slide for 30 kids on 16 May 2026. It's on the school's asphalt playground, nowhere near a plug. We'll supervise it ourselves and you can have it back the same evening."
  code: |-
    var_1 = UnitByName(name="Jungle Slide")
    var_2 = NewOrder(sku=var_1.sku, customer="Shanice Boateng", date="2026-05-16", surface="tarmac", generator=True, attendant=False, overnight=False)
- query: "chase 14 Larch Close for what's left to pay"
  code: |-
    var_1 = OrderFor(q="14 Larch Close")
    var_2 = PayLink(order=var_1.order, amount=var_1.due)
- query: "do you do face painters?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "the one that was at Dimitriou's has a split seam"
  code: |-
    var_1 = OrderFor(q="Dimitriou")
    var_2 = Workshop(sku=var_1.sku, job="stitch")
- messages:
  - {role: user, content: "INF-3 for Al Green on 2025-07-05, and text him for the full price"}
  - role: assistant
    content: |-
      var_1 = NewOrder(sku="INF-3", customer="Al Green", date="2025-07-05")
      var_2 = PayLink(order=var_1.order, amount=var_1.total)
  query: |-
    Result of NewOrder: {"order": 5521, "due": 95}
    Error: var_1 has no field total
  code: var_1 = PayLink(order=5521, amount=95.0)
- query: "4410 not happening at all, 4411 now 9 Aug 2025"
  code: |-
    var_1 = Scrub(order=4410)
    var_2 = RainCheck(order=4411, date="2025-08-09")
- query: "Leila Haddadi's little one is poorly, she wants another day"
  code: |-
    var_1 = OrderFor(q="Leila Haddadi")
    var_2 = ask_user(question="What is the new date?")
    var_3 = RainCheck(order=var_1.order, date=var_2)
- query: "Princess Palace for Tom Weller on 2026-06-20, only if it fits his 5 metre wide garden"
  code: |-
    var_1 = UnitByName(name="Princess Palace")
    if var_1.width_m <= 5:
        temp_1 = NewOrder(sku=var_1.sku, customer="Tom Weller", date="2026-06-20")
- query: "what's going out Sunday"
  context: "Today is Thursday 2024-07-18."
  code: var_1 = OrdersOn(date="2024-07-21")
- query: "Best route for the van round Saturday's drops?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Book INF-8 in the sports hall for Anh Pham, 1 Feb 2026, and ask her for a quarter up front"
  code: |-
    var_1 = NewOrder(sku="INF-8", customer="Anh Pham", date="2026-02-01", surface="indoor")
    var_2 = PayLink(order=var_1.order, amount=var_1.due / 4)
- query: "Anyone on 2025-09-06 who still owes, send them a link for it"
  code: |-
    var_1 = OrdersOn(date="2025-09-06")
    for loop_var in var_1:
        if loop_var.due > 0:
            temp_1 = PayLink(order=loop_var.order, amount=loop_var.due)
- messages:
  - {role: user, content: "find Osei"}
  - {role: assistant, content: 'var_1 = OrderFor(q="Osei")'}
  context: 'Result of OrderFor: {"order": 6102, "due": 0, "sku": "INF-27"}'
  query: "they say the fan kept cutting out on it"
  code: var_1 = Workshop(sku="INF-27", job="blower")
- query: "how much is the Disco Dome"
  code: var_1 = UnitByName(name="Disco Dome")
- query: "Pirate Galleon and INF-40 both have cake trodden in"
  code: |-
    var_1 = UnitByName(name="Pirate Galleon")
    var_2 = Workshop(sku=var_1.sku, job="wash")
    var_3 = Workshop(sku="INF-40", job="wash")
- query: "Marek Dvořák will take INF-5 and keep it till morning"
  code: |-
    var_1 = ask_user(question="What is the date?")
    var_2 = NewOrder(sku="INF-5", customer="Marek Dvořák", date=var_1, overnight=True)
- query: "Refund 4410's deposit"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "text 7003 for £42.50"
  code: var_1 = PayLink(order=7003, amount=42.5)
- query: "07700 900771 rang, party's off for good"
  code: |-
    var_1 = OrderFor(q="07700 900771")
    var_2 = Scrub(order=var_1.order)
- messages:
  - {role: user, content: "indoor jobs on 2025-12-13"}
  - {role: assistant, content: 'var_1 = OrdersOn(date="2025-12-13", surface="indoor")'}
  query: "call them all off, the van's dead"
  code: |-
    var_1 = OrdersOn(date="2025-12-13", surface="indoor")
    for loop_var in var_1:
        temp_1 = Scrub(order=loop_var.order)
- query: "Bea Lindo saw the castle at the Mahmood party and wants that very one on 4 April 2026"
  code: |-
    var_1 = OrderFor(q="Mahmood")
    var_2 = NewOrder(sku=var_1.sku, customer="Bea Lindo", date="2026-04-04")
- query: "which is wider, Mega Maze or Dino Den"
  code: |-
    var_1 = UnitByName(name="Mega Maze")
    var_2 = UnitByName(name="Dino Den")
