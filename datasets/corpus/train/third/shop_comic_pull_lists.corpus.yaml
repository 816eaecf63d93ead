tools:
- name: box_of
  description: Finds the pull box that belongs to a regular.
  read_only: true
  parameters:
    name: {type: string, required: true, description: The regular's name.}
  returns: {type: integer, description: The box number}
- name: box_open
  description: Gives a new regular a pull box.
  parameters:
    name: {type: string, required: true, description: The customer's name.}
    email: {type: string, description: Where notices are sent.}
    bagged: {type: boolean, description: Whether every issue is put in a sleeve with a backing board.}
    discount: {type: number, description: The standing discount as a fraction from 0 to 1.}
    mail_order: {type: boolean, description: True if issues are shipped and false if they are picked up.}
  returns: {type: integer, description: The box number}
- name: box_contents
  description: Lists the issues that are waiting in a box, oldest first.
  read_only: true
  parameters:
    box: {type: integer, required: true, description: The box number.}
  returns: {properties: {issues: {type: array, items: {properties: {upc: string, weeks_waiting: integer}}}, total: number}}
- name: box_sell_all
  description: Rings up everything in a box.
  parameters:
    box: {type: integer, required: true, description: The box number.}
- name: box_reshelve
  description: Puts one issue from a box back on the racks.
  parameters:
    box: {type: integer, required: true, description: The box number.}
    upc: {type: string, required: true, description: The issue's barcode.}
- name: sub_add
  description: Subscribes a box to future issues of a series.
  parameters:
    box: {type: integer, required: true, description: The box number.}
    series: {type: string, required: true, description: The title of the series.}
    covers: {enum: [main, variant, all], description: Which covers to pull.}
    from_issue: {type: integer, description: The first issue number wanted.}
- name: sub_drop
  description: Ends one subscription.
  parameters:
    box: {type: integer, required: true, description: The box number.}
    series: {type: string, required: true, description: The title of the series.}
- name: sub_boxes
  description: Lists the numbers of the boxes that take a series.
  read_only: true
  parameters:
    series: {type: string, required: true, description: The title of the series.}
  returns: {type: array, items: {type: integer}}
requests:
- query: "62 is bored of Night Heron"
  code: var_1 = sub_drop(box=62, series="Night Heron")
- query: "what's piled up for Desmond Achterberg"
  code: |-
    var_1 = box_of(name="Desmond Achterberg")
    var_2 = box_contents(box=var_1)
- query: "Set up Priyanka Bose, pb_reads+comics@example.com. She's been coming in for 2 years so give her the 15%. She's fussy about condition and wants everything sleeved, and since she works around the corner there's no need to ship."
  code: var_1 = box_open(name="Priyanka Bose", email="pb_reads+comics@example.com", bagged=True, discount=0.15, mail_order=False)
- query: "Everybody who gets Iron Orchard should get the spin-off, Iron Orchard Zero"
  code: |-
    var_1 = sub_boxes(series="Iron Orchard")
    for loop_var in var_1:
        temp_1 = sub_add(box=loop_var, series="Iron Orchard Zero")
- query: "what's a mint Night Heron #1 going for"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Luz Ortega's at the register taking her whole stack"
  code: |-
    var_1 = box_of(name="Luz Ortega")
    var_2 = box_sell_all(box=var_1)
- query: "box 9: Saltwater from #14, every cover they print"
  code: var_1 = sub_add(box=9, series="Saltwater", covers="all", from_issue=14)
- query: "Anything that's sat in 31 more than twelve weeks goes back on the wall"
  code: |-
    var_1 = box_contents(box=31)
    for loop_var in var_1.issues:
        if loop_var.weeks_waiting > 12:
            temp_1 = box_reshelve(box=31, upc=loop_var.upc)
- query: "box 18 wants to start a new title"
  code: |-
    var_1 = ask_user(question="What is the series?")
    var_2 = sub_add(box=18, series=var_1)
- messages:
  - {role: user, content: "New box for Wendell, start him on Moth King"}
  - role: assistant
    content: |-
      var_1 = box_open(name="Wendell")
      var_2 = sub_add(box=var_1, series="Moth King")
  query: |-
    Result of box_open: 104
    Error in sub_add: the catalogue lists it as The Moth King
  code: var_1 = sub_add(box=104, series="The Moth King")
- query: "44 is trading Red Ledger for Paper Tigers"
  code: |-
    var_1 = sub_drop(box=44, series="Red Ledger")
    var_2 = sub_add(box=44, series="Paper Tigers")
- query: "7's got fifty bucks. Ring up the box if that covers it."
  code: |-
    var_1 = box_contents(box=7)
    if var_1.total <= 50:
        temp_1 = box_sell_all(box=7)
- query: "when does the next Saltwater come out"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "who's pulling Ghost Tram"
  code: var_1 = sub_boxes(series="Ghost Tram")
- query: "Kid named Tobiah has never had a box and wants Dino Patrol, regular cover only"
  code: |-
    var_1 = box_open(name="Tobiah")
    var_2 = sub_add(box=var_1, series="Dino Patrol", covers="main")
- messages:
  - {role: user, content: "what's in 25"}
  - {role: assistant, content: var_1 = box_contents(box=25)}
  context: 'Result of box_contents: {"issues": [{"upc": "76194-0311", "weeks_waiting": 5}, {"upc": "70985-1120", "weeks_waiting": 1}], "total": 9.98}'
  query: "she already has the older one, put it back out"
  code: var_1 = box_reshelve(box=25, upc="76194-0311")
- query: "Farid Mansour is bored of Cold Harbor"
  code: |-
    var_1 = box_of(name="Farid Mansour")
    var_2 = sub_drop(box=var_1, series="Cold Harbor")
- query: "12 and 13, husband and wife, paying for everything"
  code: |-
    var_1 = box_sell_all(box=12)
    var_2 = box_sell_all(box=13)
- query: "guy here wants his own box, shipped"
  code: |-
    var_1 = ask_user(question="What is the customer's name?")
    var_2 = box_open(name=var_1, mail_order=True)
- query: "sign me up for Friday's card tournament"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Put Noemi Varga's oldest issue back on the rack, then sell her the rest"
  code: |-
    var_1 = box_of(name="Noemi Varga")
    var_2 = box_contents(box=var_1)
    var_3 = box_reshelve(box=var_1, upc=var_2.issues[0].upc)
    var_4 = box_sell_all(box=var_1)
- query: "which cubby is Akira Sono's"
  code: var_1 = box_of(name="Akira Sono")
- messages:
  - {role: user, content: "Void Choir for 3, the alternate art"}
  - {role: assistant, content: 'var_1 = sub_add(box=3, series="Void Choir", covers="variant")'}
  query: "58 wants that too"
  code: var_1 = sub_add(box=58, series="Void Choir", covers="variant")
- query: "84428-0071 got filed in 80 by mistake"
  code: var_1 = box_reshelve(box=80, upc="84428-0071")
