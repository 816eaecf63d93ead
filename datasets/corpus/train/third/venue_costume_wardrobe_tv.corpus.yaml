tools:
- name: role_lookup
  description: A character in the series and who plays them.
  read_only: true
  parameters:
    character: {type: string, required: true}
  returns: {properties: {role_no: integer, actor_id: string, double_id: string}}
- name: actor_lookup
  description: An actor by real name.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {actor_id: string, role_no: integer, shoe_eu: integer}}
- name: outfit_pieces
  description: The garments that a character wears.
  read_only: true
  parameters:
    role_no: {type: integer, required: true}
    scene: {type: string, description: All scenes if omitted}
  returns: {type: array, items: {properties: {label: string, hired: boolean}}}
- name: scene_roles
  description: The role numbers in a scene.
  read_only: true
  parameters:
    scene: {type: string, required: true}
  returns: {type: array, items: {type: integer}}
- name: fitting_call
  parameters:
    actor_id: {type: string, required: true, description: Like act_20}
    date: {type: string, required: true, description: DD.MM.YYYY}
    wig: {type: boolean}
    designer_present: {type: boolean}
    minutes: {type: integer}
- name: breakdown_order
  description: Have a garment artificially spoiled for the story.
  parameters:
    label: {type: string, required: true, description: Like CO-551}
    effect: {enum: [age, blood, mud, scorch, tear], required: true}
- name: repeat_order
  description: Have identical copies made.
  parameters:
    label: {type: string, required: true}
    copies: {type: integer, required: true}
- name: piece_return
  description: Send a hired garment back to its supplier.
  parameters:
    label: {type: string, required: true}
- name: shoes_buy
  parameters:
    style: {type: string, required: true}
    size_eu: {type: integer, required: true}
requests:
- query: "Inspector Varga falls in a ditch in 14B, so do everything he's got on"
  code: |-
    var_1 = role_lookup(character="Inspector Varga")
    var_2 = outfit_pieces(role_no=var_1.role_no, scene="14B")
    for loop_var in var_2:
        temp_1 = breakdown_order(label=loop_var.label, effect="mud")
- query: "CO-88 has to look like it's been through a house fire"
  code: var_1 = breakdown_order(label="CO-88", effect="scorch")
- query: "Get the stunt double for Lady Ottoline in tomorrow, hair and all"
  context: "Today is Tuesday 2025-09-30."
  code: |-
    var_1 = role_lookup(character="Lady Ottoline")
    var_2 = fitting_call(actor_id=var_1.double_id, date="01.10.2025", wig=True)
- query: "riding boots for Tobias Amankwah, in his size"
  code: |-
    var_1 = actor_lookup(name="Tobias Amankwah")
    var_2 = shoes_buy(style="riding boots", size_eu=var_1.shoe_eu)
- query: "which day are we shooting 14B?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Renata Kuhn's character was killed off in episode 5 and we're paying 90 a week for things that just hang on the rail. Whatever of hers is rented can go back now."
  code: |-
    var_1 = actor_lookup(name="Renata Kuhn")
    var_2 = outfit_pieces(role_no=var_1.role_no)
    for loop_var in var_2:
        if loop_var.hired:
            temp_1 = piece_return(label=loop_var.label)
- messages:
  - {role: user, content: "3 copies of CO-5, and bloody CO-6"}
  - role: assistant
    content: |-
      var_1 = repeat_order(label="CO-5", copies=3)
      var_2 = breakdown_order(label="CO-6", effect="blood")
  query: |-
    Result of repeat_order: null
    Error in breakdown_order: CO-6 is hired; spoil its copy CO-6R instead
  code: var_1 = breakdown_order(label="CO-6R", effect="blood")
- query: "act_7 on 12 January 2026 for half an hour, no wig, and the designer needn't be there"
  code: var_1 = fitting_call(actor_id="act_7", date="12.01.2026", wig=False, designer_present=False, minutes=30)
- query: "The Bishop has been recast and needs trying on"
  code: |-
    var_1 = role_lookup(character="The Bishop")
    var_2 = ask_user(question="What is the date?")
    var_3 = fitting_call(actor_id=var_1.actor_id, date=var_2)
- query: "CO-200 gets stabbed and bleeds; CO-201 should look twenty years old"
  code: |-
    var_1 = breakdown_order(label="CO-200", effect="blood")
    var_2 = breakdown_order(label="CO-201", effect="age")
- query: "what's everybody wearing in 31?"
  code: |-
    var_1 = scene_roles(scene="31")
    for loop_var in var_1:
        temp_1 = outfit_pieces(role_no=loop_var, scene="31")
- query: "get the blood back out of CO-200"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "six takes in the lake, so half a dozen more of CO-319"
  code: var_1 = repeat_order(label="CO-319", copies=6)
- query: "Soo-ah Lim will have thick socks on, so buy her clogs one size up"
  code: |-
    var_1 = actor_lookup(name="Soo-ah Lim")
    var_2 = shoes_buy(style="clogs", size_eu=var_1.shoe_eu + 1)
- messages:
  - {role: user, content: "role 4 in scene 9"}
  - {role: assistant, content: 'var_1 = outfit_pieces(role_no=4, scene="9")'}
  context: 'Result of outfit_pieces: [{"label": "CO-70", "hired": true}, {"label": "CO-71", "hired": false}]'
  query: "rip the one we own"
  code: var_1 = breakdown_order(label="CO-71", effect="tear")
- query: "Have Emeka Obi in on 3 March 2026 with the designer"
  code: |-
    var_1 = actor_lookup(name="Emeka Obi")
    var_2 = fitting_call(actor_id=var_1.actor_id, date="03.03.2026", designer_present=True)
- query: "buy some brogues for a walk-on"
  code: |-
    var_1 = ask_user(question="What is the EU shoe size?")
    var_2 = shoes_buy(style="brogues", size_eu=var_1)
- query: "If Nurse Adler is in 22A, I need two spares of CO-940"
  code: |-
    var_1 = role_lookup(character="Nurse Adler")
    var_2 = scene_roles(scene="22A")
    if var_1.role_no in var_2:
        temp_1 = repeat_order(label="CO-940", copies=2)
- query: "Did Edwardian women wear zips?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "done with CO-12, back to the hire house"
  code: var_1 = piece_return(label="CO-12")
- query: "list all of Young Pádraig's clothes"
  code: |-
    var_1 = role_lookup(character="Young Pádraig")
    var_2 = outfit_pieces(role_no=var_1.role_no)
- messages:
  - {role: user, content: "plimsolls in 38"}
  - {role: assistant, content: 'var_1 = shoes_buy(style="plimsolls", size_eu=38)'}
  query: "a pair for Alba Ferrer as well"
  code: |-
    var_1 = actor_lookup(name="Alba Ferrer")
    var_2 = shoes_buy(style="plimsolls", size_eu=var_1.shoe_eu)
- query: "Both whoever plays Mad Jack and his double, 20 June 2025, an hour each"
  code: |-
    var_1 = role_lookup(character="Mad Jack")
    var_2 = fitting_call(actor_id=var_1.actor_id, date="20.06.2025", minutes=60)
    var_3 = fitting_call(actor_id=var_1.double_id, date="20.06.2025", minutes=60)
- query: "One copy of the choir robe CO-410 for each character in scene 50"
  code: |-
    var_1 = scene_roles(scene="50")
    var_2 = repeat_order(label="CO-410", copies=len(var_1))
