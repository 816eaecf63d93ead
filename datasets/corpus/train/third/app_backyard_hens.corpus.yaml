tools:
- name: hen_by_name
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {ring: integer, coop: string, grams: integer}}
- name: hens_in
  description: Leg ring numbers of the birds in a coop.
  read_only: true
  parameters:
    coop: {type: string, required: true, description: Coop code such as A}
    laying: {type: boolean}
  returns: {type: "list[integer]"}
- name: hen_new
  parameters:
    name: {type: string, required: true}
    coop: {type: string, required: true}
    breed: {type: string}
    age_days: {type: integer}
    vaccinated: {type: boolean}
    source: {enum: [breeder, hatched, rescue]}
  returns: {type: integer, description: Ring number}
- name: hen_flag
  description: "Note a bird's state: broody (sitting and refusing to leave the nest), moulting (losing feathers), lame or well."
  parameters:
    ring: {type: integer, required: true}
    state: {enum: [well, broody, moulting, lame], required: true}
- name: hen_weigh
  parameters:
    ring: {type: integer, required: true}
    grams: {type: integer, required: true}
- name: hen_move
  parameters:
    ring: {type: integer, required: true}
    coop: {type: string, required: true}
- name: eggs_in
  description: Add collected eggs to the basket.
  parameters:
    count: {type: integer, required: true}
    coop: {type: string}
    cracked: {type: integer}
- name: eggs_out
  description: Eggs that left the basket.
  parameters:
    count: {type: integer, required: true}
    fate: {enum: [eaten, sold, gifted]}
- name: eggs_stock
  read_only: true
  returns: {type: integer, description: Eggs in the basket}
- name: pophole
  description: Work a coop's automatic door.
  parameters:
    coop: {type: string, required: true}
    action: {enum: [open, close], required: true}
requests:
- query: "fox in the lane! lock down A and B"
  code: |-
    var_1 = pophole(coop="A", action="close")
    var_2 = pophole(coop="B", action="close")
- query: "Henrietta's limping"
  code: |-
    var_1 = hen_by_name(name="Henrietta")
    var_2 = hen_flag(ring=var_1.ring, state="lame")
- query: "We drove 40 miles to collect a poor bald thing saved from a battery farm, and the children have named her Beyoncé. She's an ISA Brown, ten weeks old according to the charity, and hasn't had any jabs. She'll live in C."
  code: var_1 = hen_new(name="Beyoncé", coop="C", breed="ISA Brown", age_days=70, vaccinated=False, source="rescue")
- query: "can chickens eat avocado"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "a dozen and a half went at the gate for cash"
  code: var_1 = eggs_out(count=18, fate="sold")
- query: "B's being creosoted, shift the whole lot to D"
  code: |-
    var_1 = hens_in(coop="B")
    for loop_var in var_1:
        temp_1 = hen_move(ring=loop_var, coop="D")
- query: "just been to collect from A"
  code: |-
    var_1 = ask_user(question="What is the number of eggs?")
    var_2 = eggs_in(count=var_1, coop="A")
- query: "gave next door every egg we had"
  code: |-
    var_1 = eggs_stock()
    var_2 = eggs_out(count=var_1, fate="gifted")
- query: "17 tips the scale at 2.3 kilos"
  code: var_1 = hen_weigh(ring=17, grams=2300)
- messages:
  - {role: user, content: "5 eggs in, and Dot to coop C"}
  - role: assistant
    content: |-
      var_1 = eggs_in(count=5)
      var_2 = hen_by_name(name="Dot")
      var_3 = hen_move(ring=var_2.id, coop="C")
  query: |-
    Result of eggs_in: null
    Result of hen_by_name: {"ring": 23, "coop": "A", "grams": 1900}
    Error: var_2 has no field id
  code: var_1 = hen_move(ring=23, coop="C")
- query: "put Pakora in with Marge"
  code: |-
    var_1 = hen_by_name(name="Pakora")
    var_2 = hen_by_name(name="Marge")
    var_3 = hen_move(ring=var_1.ring, coop=var_2.coop)
- query: "4 won't get off the nest and growls at me, 9 is dropping feathers everywhere, 12's right as rain again"
  code: |-
    var_1 = hen_flag(ring=4, state="broody")
    var_2 = hen_flag(ring=9, state="moulting")
    var_3 = hen_flag(ring=12, state="well")
- query: "is the door on A shut at the moment? don't move it"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The school fair is on Saturday and I half promised them something for the raffle, but I need to keep enough back for 2 cakes. Put down a dozen as given away, only if the basket holds more than 20."
  code: |-
    var_1 = eggs_stock()
    if var_1 > 20:
        temp_1 = eggs_out(count=12, fate="gifted")
- query: "who in C isn't earning her keep egg-wise"
  code: var_1 = hens_in(coop="C", laying=False)
- messages:
  - {role: user, content: "look up Nugget"}
  - {role: assistant, content: 'var_1 = hen_by_name(name="Nugget")'}
  context: 'Result of hen_by_name: {"ring": 31, "coop": "B", "grams": 2100}'
  query: "she's put on 150 g since"
  code: var_1 = hen_weigh(ring=31, grams=2250)
- query: "let Señora Cluck and her housemates out"
  code: |-
    var_1 = hen_by_name(name="Señora Cluck")
    var_2 = pophole(coop=var_1.coop, action="open")
- query: "seven from B, two of them split"
  code: var_1 = eggs_in(count=7, coop="B", cracked=2)
- query: "all the non-layers in A are losing their feathers"
  code: |-
    var_1 = hens_in(coop="A", laying=False)
    for loop_var in var_1:
        temp_1 = hen_flag(ring=loop_var, state="moulting")
- query: "order another sack of layers pellets"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "New girl for coop A, Pepper, weighs a kilo and a half"
  code: |-
    var_1 = hen_new(name="Pepper", coop="A")
    var_2 = hen_weigh(ring=var_1, grams=1500)
- query: "Mabel's being bullied and needs rehousing"
  code: |-
    var_1 = hen_by_name(name="Mabel")
    var_2 = ask_user(question="What is the coop to move her to?")
    var_3 = hen_move(ring=var_1.ring, coop=var_2)
- query: "picked up 9 this morning, 3 went in the omelette"
  code: |-
    var_1 = eggs_in(count=9)
    var_2 = eggs_out(count=3, fate="eaten")
- messages:
  - {role: user, content: "open D"}
  - {role: assistant, content: 'var_1 = pophole(coop="D", action="open")'}
  query: "have we got enough for a quiche?"
  code: var_1 = eggs_stock()
