tools:
- name: project_lookup
  description: A knitting project by its title.
  read_only: true
  parameters:
    title: {type: string, required: true}
  returns: {properties: {project_no: integer, row: integer, yarn_ref: string, metres_needed: integer}}
- name: project_start
  description: Begin a new project.
  parameters:
    title: {type: string, required: true}
    yarn_ref: {type: string}
    needle_mm: {type: number}
    gift: {type: boolean, description: True when it is made for somebody else}
    deadline: {type: string, description: DD/MM/YYYY}
  returns: {type: integer, description: The project number}
- name: counter_set
  description: Put a project's row counter at a number.
  parameters:
    project_no: {type: integer, required: true}
    row: {type: integer, required: true}
- name: project_close
  description: "End work on a project: finished, hibernating (set aside for later) or frogged (unravelled)."
  parameters:
    project_no: {type: integer, required: true}
    as: {enum: [finished, hibernating, frogged], required: true}
- name: stash_search
  description: Yarn the user owns, largest quantity first.
  read_only: true
  parameters:
    fibre: {enum: [acrylic, wool, cotton, silk, linen]}
    colour: {type: string}
    min_grams: {type: integer}
  returns: {type: array, items: {properties: {yarn_ref: string, grams: integer}}}
- name: stash_item
  description: One yarn by its reference.
  read_only: true
  parameters:
    yarn_ref: {type: string, required: true}
  returns: {properties: {brand: string, grams: integer, metres: integer, dye_lot: string}}
- name: stash_add
  parameters:
    brand: {type: string, required: true}
    grams: {type: integer, required: true}
    fibre: {enum: [acrylic, wool, cotton, silk, linen]}
    colour: {type: string}
    dye_lot: {type: string}
    machine_wash: {type: boolean}
  returns: {type: string, description: The yarn_ref}
- name: stash_offer
  description: Put a yarn on the swap board.
  parameters:
    yarn_ref: {type: string, required: true}
requests:
- query: "did 12 more rows of Fjord Cardigan on the train"
  code: |-
    var_1 = project_lookup(title="Fjord Cardigan")
    var_2 = counter_set(project_no=var_1.project_no, row=var_1.row + 12)
- query: "ripped 31 all the way back to a ball, can't look at it any more"
  code: var_1 = project_close(project_no=31, as="frogged")
- query: "I went to the fair meaning to spend 20 pounds and came home with three quarters of a kilo of Ístex in rust, straight off Icelandic sheep. The band says lot 7B/0442 and hand wash only. Add it to my hoard before I lose the label."
  code: var_1 = stash_add(brand="Ístex", grams=750, fibre="wool", colour="rust", dye_lot="7B/0442", machine_wash=False)
- query: "what does ssk mean"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "What dye lot am I using for Moss Socks?"
  code: |-
    var_1 = project_lookup(title="Moss Socks")
    var_2 = stash_item(yarn_ref=var_1.yarn_ref)
- query: "I've gone off yellow. All of it up for swaps, whatever it's made from."
  code: |-
    var_1 = stash_search(colour="yellow")
    for loop_var in var_1:
        temp_1 = stash_offer(yarn_ref=loop_var.yarn_ref)
- query: "8 is cast off and blocked, 15 can wait in the cupboard till autumn"
  code: |-
    var_1 = project_close(project_no=8, as="finished")
    var_2 = project_close(project_no=15, as="hibernating")
- query: "got some Drops in navy"
  code: |-
    var_1 = ask_user(question="What is the weight in grams?")
    var_2 = stash_add(brand="Drops", grams=var_1, colour="navy")
- messages:
  - {role: user, content: "Start Tea Cosy, I'm already on row 9"}
  - role: assistant
    content: |-
      var_1 = project_start(title="Tea Cosy")
      var_2 = counter_set(project_no=var_1.project_no, row=9)
  query: |-
    Result of project_start: 58
    Error: var_1 has no field project_no
  code: var_1 = counter_set(project_no=58, row=9)
- query: "Casting on Tiny Booties for my neighbour's baby, Y-88 on three and a half mm, due March 5th 2026"
  code: var_1 = project_start(title="Tiny Booties", yarn_ref="Y-88", needle_mm=3.5, gift=True, deadline="05/03/2026")
- query: "no. 22, row 140"
  code: var_1 = counter_set(project_no=22, row=140)
- query: "Begin Market Bag with whichever cotton I have most of"
  code: |-
    var_1 = stash_search(fibre="cotton")
    var_2 = project_start(title="Market Bag", yarn_ref=var_1[0].yarn_ref)
- query: "which shops near me still stock lot 4471"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Do I own any green silk? or any green stuff made from flax?"
  code: |-
    var_1 = stash_search(fibre="silk", colour="green")
    var_2 = stash_search(fibre="linen", colour="green")
- query: "I've a nasty feeling I'm going to run out on Big Blanket, which I've been at for 14 months now. Compare the metres left of its yarn with what the project needs, and set it aside for later if there's too little."
  code: |-
    var_1 = project_lookup(title="Big Blanket")
    var_2 = stash_item(yarn_ref=var_1.yarn_ref)
    if var_2.metres < var_1.metres_needed:
        temp_1 = project_close(project_no=var_1.project_no, as="hibernating")
- query: "anything I've got half a kilo or more of"
  code: var_1 = stash_search(min_grams=500)
- messages:
  - {role: user, content: "grey yarn"}
  - {role: assistant, content: 'var_1 = stash_search(colour="grey")'}
  context: 'Result of stash_search: [{"yarn_ref": "Y-4", "grams": 600}, {"yarn_ref": "Y-51", "grams": 35}]'
  query: "someone else can have the scrap"
  code: var_1 = stash_offer(yarn_ref="Y-51")
- query: "Autumn Cowl's done!"
  code: |-
    var_1 = project_lookup(title="Autumn Cowl")
    var_2 = project_close(project_no=var_1.project_no, as="finished")
- query: "the cat sat on my phone and the counter on project 6 is wrong, fix it"
  code: |-
    var_1 = ask_user(question="What is the row number?")
    var_2 = counter_set(project_no=6, row=var_1)
- query: "Start Selfish Shawl, for me for once, out of the 200 g of Malabrigo I've just bought and not entered yet"
  code: |-
    var_1 = stash_add(brand="Malabrigo", grams=200)
    var_2 = project_start(title="Selfish Shawl", yarn_ref=var_1, gift=False)
- query: "Take Y-17 back off the swap board, I've changed my mind"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "offer round the leftovers, meaning any yarn under 40 g"
  code: |-
    var_1 = stash_search()
    for loop_var in var_1:
        if loop_var.grams < 40:
            temp_1 = stash_offer(yarn_ref=loop_var.yarn_ref)
- query: "how much of Y-2 and Y-63 is there"
  code: |-
    var_1 = stash_item(yarn_ref="Y-2")
    var_2 = stash_item(yarn_ref="Y-63")
- messages:
  - {role: user, content: "zero the counter on 12"}
  - {role: assistant, content: 'var_1 = counter_set(project_no=12, row=0)'}
  query: "where had I got to with Gansey, by the way?"
  code: var_1 = project_lookup(title="Gansey")
