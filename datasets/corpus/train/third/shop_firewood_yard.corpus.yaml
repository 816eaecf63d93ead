tools:
- name: stacks
  description: Woodpiles in the yard, driest first.
  read_only: true
  parameters:
    wood: {enum: [oak, ash, birch, pine]}
  returns: {type: array, items: {properties: {stack: string, cords: number, moisture: number}}}
- name: stack_probe
  description: Save a moisture meter reading.
  parameters:
    stack: {type: string, required: true}
    moisture: {type: number, required: true, description: Fraction from 0 to 1}
- name: stack_to_kiln
  parameters:
    stack: {type: string, required: true}
    hours: {type: integer, default: 48}
- name: stack_cover
  description: Have a tarp put on or taken off.
  parameters:
    stack: {type: string, required: true}
    covered: {type: boolean, required: true}
- name: buyer_lookup
  description: A past buyer, by name.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {address: string, usual_cords: number}}
- name: load_order
  description: Schedule a truckload.
  parameters:
    stack: {type: string, required: true}
    cords: {type: number, required: true}
    address: {type: string, required: true}
    length_in: {type: integer, description: Log length in inches}
    stacked: {type: boolean, description: False means dumped in a heap}
    kindling_bags: {type: integer}
    day: {type: string, format: date}
  returns: {type: string, description: Load number}
- name: load_delivered
  parameters:
    load: {type: string, required: true}
    paid: {enum: [cash, check, card, not_yet]}
requests:
- query: "row C reads 18 percent"
  code: var_1 = stack_probe(stack="C", moisture=0.18)
- query: "Cord and a half out of stack F to 210 Sugarbush Rd on Saturday. Her stove's small, she measured 3 times, so cut them a foot long. She's 79 so the boys should pile it neatly in the shed, and throw on four sacks of fire starter sticks."
  context: "Today is Tuesday 2024-10-15."
  code: var_1 = load_order(stack="F", cords=1.5, address="210 Sugarbush Rd", length_in=12, stacked=True, kindling_bags=4, day="2024-10-19")
- query: "Earl Thibodeau wants his usual, from B"
  code: |-
    var_1 = buyer_lookup(name="Earl Thibodeau")
    var_2 = load_order(stack="B", cords=var_1.usual_cords, address=var_1.address)
- query: "snow tonight, tarp everything"
  code: |-
    var_1 = stacks()
    for loop_var in var_1:
        temp_1 = stack_cover(stack=loop_var.stack, covered=True)
- query: "do we take down trees too? lady's asking for a quote"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "LD-41 dropped, he handed me bills. LD-42 dropped, nobody home to pay."
  code: |-
    var_1 = load_delivered(load="LD-41", paid="cash")
    var_2 = load_delivered(load="LD-42", paid="not_yet")
- query: "two cords of our driest oak for Marit Solheim"
  code: |-
    var_1 = stacks(wood="oak")
    var_2 = buyer_lookup(name="Marit Solheim")
    var_3 = load_order(stack=var_1[0].stack, cords=2.0, address=var_2.address)
- query: "half a cord from D, just dump it"
  code: |-
    var_1 = ask_user(question="What is the delivery address?")
    var_2 = load_order(stack="D", cords=0.5, address=var_1, stacked=False)
- query: "H needs three days of cooking"
  code: var_1 = stack_to_kiln(stack="H", hours=72)
- messages:
  - {role: user, content: "uncover A and send 3 cords of it to 9 Notch Rd"}
  - role: assistant
    content: |-
      var_1 = stack_cover(stack="A", covered=False)
      var_2 = load_order(stack="A", cords=3.0, address="9 Notch Rd")
  query: |-
    Result of stack_cover: null
    Error in load_order: stack A holds only 2.25 cords
  code: var_1 = load_order(stack="A", cords=2.25, address="9 Notch Rd")
- query: "any birch that's over 25% wet goes in the kiln"
  code: |-
    var_1 = stacks(wood="birch")
    for loop_var in var_1:
        if loop_var.moisture > 0.25:
            temp_1 = stack_to_kiln(stack=loop_var.stack)
- query: "how hot is the kiln running"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "sun's out, let E breathe"
  code: var_1 = stack_cover(stack="E", covered=False)
- query: "Hard winter coming, Gus Lavoie wants double what he normally gets, stack G"
  code: |-
    var_1 = buyer_lookup(name="Gus Lavoie")
    var_2 = load_order(stack="G", cords=var_1.usual_cords * 2, address=var_1.address)
- messages:
  - {role: user, content: "what ash have we got"}
  - {role: assistant, content: var_1 = stacks(wood="ash")}
  context: 'Result of stacks: [{"stack": "J", "cords": 6.0, "moisture": 0.16}, {"stack": "K", "cords": 11.0, "moisture": 0.34}]'
  query: "dry the wet one for a day and a half"
  code: var_1 = stack_to_kiln(stack="K", hours=36)
- query: "meter says L 22%, M 31%"
  code: |-
    var_1 = stack_probe(stack="L", moisture=0.22)
    var_2 = stack_probe(stack="M", moisture=0.31)
- query: "where does Winona Begay live again"
  code: var_1 = buyer_lookup(name="Winona Begay")
- query: "Send the sugar house at 4 Maple Hollow a cord of our driest pine, if we have pine at all"
  code: |-
    var_1 = stacks(wood="pine")
    if len(var_1) > 0:
        temp_1 = load_order(stack=var_1[0].stack, cords=1.0, address="4 Maple Hollow")
- query: "Abel Fontaine called for wood from N, different amount than normal this year"
  code: |-
    var_1 = buyer_lookup(name="Abel Fontaine")
    var_2 = ask_user(question="What is the number of cords?")
    var_3 = load_order(stack="N", cords=var_2, address=var_1.address)
- query: "push LD-55 back a week"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Already ran a quarter cord from B over to 17 Pond St and got a check. Put it in the books."
  code: |-
    var_1 = load_order(stack="B", cords=0.25, address="17 Pond St")
    var_2 = load_delivered(load=var_1, paid="check")
- query: "LD-60's in their driveway"
  code: var_1 = load_delivered(load="LD-60")
- messages:
  - {role: user, content: "1 cord from C to 5 Ridge Ln, 16 inch"}
  - {role: assistant, content: 'var_1 = load_order(stack="C", cords=1.0, address="5 Ridge Ln", length_in=16)'}
  query: "neighbor at 7 Ridge Ln wants the same"
  code: var_1 = load_order(stack="C", cords=1.0, address="7 Ridge Ln", length_in=16)
- query: "got any softwood for a bonfire"
  code: var_1 = stacks(wood="pine")
