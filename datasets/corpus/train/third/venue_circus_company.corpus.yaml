tools:
- name: artiste
  description: A performer by stage name.
  read_only: true
  parameters:
    stage_name: {type: string, required: true, description: The name on the poster.}
  returns: {properties: {id: string, act_id: string, wagon: integer, understudy_id: string}}
- name: act
  description: The details of one act.
  read_only: true
  parameters:
    act_id: {type: string, required: true, description: "The act's ID, like A7."}
  returns: {properties: {seconds: integer, rig_ids: "list[string]", artiste_ids: "list[string]"}}
- name: running_order
  description: The acts in tonight's show from first to last.
  read_only: true
  parameters:
    half: {type: integer, minimum: 1, maximum: 2, description: The half of the show. Both are listed if it is left out.}
  returns: {type: array, items: {properties: {act_id: string, aerial: boolean, seconds: integer}}}
- name: act_retime
  description: Sets how long an act runs.
  parameters:
    act_id: {type: string, required: true, description: The act's ID.}
    seconds: {type: integer, required: true, description: The new length in seconds.}
- name: act_rest
  description: Leaves an act out for tonight only.
  parameters:
    act_id: {type: string, required: true, description: The act's ID.}
- name: act_retire
  description: Removes an act from the tour permanently.
  parameters:
    act_id: {type: string, required: true, description: The act's ID.}
- name: rig_check
  description: Asks the riggers to test one piece of apparatus.
  parameters:
    rig_id: {type: string, required: true, description: "The apparatus ID, like RG-30."}
    load_kg: {type: integer, description: The test weight in kilograms.}
- name: call_to
  description: Pages one performer to come somewhere.
  parameters:
    artiste_id: {type: string, required: true, description: "The performer's ID, like p14."}
    place: {enum: [ring, wardrobe, physio, office, cookhouse], required: true, description: Where they are wanted.}
- name: wagon_service
  description: Sends the yard hand to a living wagon.
  parameters:
    wagon: {type: integer, required: true, description: The wagon's number.}
    needs: {type: array, items: {enum: [water, gas, power, waste]}, required: true, description: What must be seen to.}
requests:
- query: "La Mariposa has turned her ankle. Get her looked at and get her cover into the ring."
  code: |-
    var_1 = artiste(stage_name="La Mariposa")
    var_2 = call_to(artiste_id=var_1.id, place="physio")
    var_3 = call_to(artiste_id=var_1.understudy_id, place="ring")
- query: "wagon 12 taps dry and lights out"
  code: var_1 = wagon_service(wagon=12, needs=["water", "power"])
- query: "Have everything that Captain Vertigo's act hangs from tested to half a tonne"
  code: |-
    var_1 = artiste(stage_name="Captain Vertigo")
    var_2 = act(act_id=var_1.act_id)
    for loop_var in var_2.rig_ids:
        temp_1 = rig_check(rig_id=loop_var, load_kg=500)
- query: "how many seats have we sold tonight"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "It's gusting 45 outside and the king poles are moving more than I like. We'll still open the doors, but nothing that goes up in the air is to be performed this evening."
  code: |-
    var_1 = running_order()
    for loop_var in var_1:
        if loop_var.aerial:
            temp_1 = act_rest(act_id=loop_var.act_id)
- query: "Bobo drags. Trim a minute off his bit."
  code: |-
    var_1 = artiste(stage_name="Bobo")
    var_2 = act(act_id=var_1.act_id)
    var_3 = act_retime(act_id=var_1.act_id, seconds=var_2.seconds - 60)
- messages:
  - {role: user, content: "Rest A2 and stretch A3 to 15 minutes"}
  - role: assistant
    content: |-
      var_1 = act_rest(act_id="A2")
      var_2 = act_retime(act_id="A3", seconds=900)
  query: |-
    Result of act_rest: null
    Error in act_retime: the music for A3 lasts only 11 minutes
  code: var_1 = act_retime(act_id="A3", seconds=660)
- query: "A5 has a cold, back tomorrow. A9 has run off to join a bank."
  code: |-
    var_1 = act_rest(act_id="A5")
    var_2 = act_retire(act_id="A9")
- query: "page Madame Zsa Zsa"
  code: |-
    var_1 = artiste(stage_name="Madame Zsa Zsa")
    var_2 = ask_user(question="What is the place?")
    var_3 = call_to(artiste_id=var_1.id, place=var_2)
- query: "p31's tights are mended, he can come and try them on"
  code: var_1 = call_to(artiste_id="p31", place="wardrobe")
- query: "beginners please: everyone in the opening act to the ring"
  code: |-
    var_1 = running_order()
    var_2 = act(act_id=var_1[0].act_id)
    for loop_var in var_2.artiste_ids:
        temp_1 = call_to(artiste_id=loop_var, place="ring")
- query: "Move A4 to after the interval"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The Mighty Ursula's cooker bottle is empty"
  code: |-
    var_1 = artiste(stage_name="The Mighty Ursula")
    var_2 = wagon_service(wagon=var_1.wagon, needs=["gas"])
- query: "what's on after the interval"
  code: var_1 = running_order(half=2)
- messages:
  - {role: user, content: "show me A11"}
  - {role: assistant, content: 'var_1 = act(act_id="A11")'}
  context: 'Result of act: {"seconds": 420, "rig_ids": ["RG-8"], "artiste_ids": ["p2", "p40"]}'
  query: "their lunch is ready"
  code: |-
    var_1 = call_to(artiste_id="p2", place="cookhouse")
    var_2 = call_to(artiste_id="p40", place="cookhouse")
- query: "Cap A6 at eight minutes if it's over that"
  code: |-
    var_1 = act(act_id="A6")
    if var_1.seconds > 480:
        temp_1 = act_retime(act_id="A6", seconds=480)
- query: "somebody's toilet tank is full"
  code: |-
    var_1 = ask_user(question="What is the wagon number?")
    var_2 = wagon_service(wagon=var_1, needs=["waste"])
- query: "RG-17 is creaking"
  code: var_1 = rig_check(rig_id="RG-17")
- query: "Find us a field to pitch on in Limoges"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "how long is Signor Fuoco on for?"
  code: |-
    var_1 = artiste(stage_name="Signor Fuoco")
    var_2 = act(act_id=var_1.act_id)
- query: "RG-1 and RG-2 to 300 and 450 kilos respectively"
  code: |-
    var_1 = rig_check(rig_id="RG-1", load_kg=300)
    var_2 = rig_check(rig_id="RG-2", load_kg=450)
- messages:
  - {role: user, content: "no A14 tonight"}
  - {role: assistant, content: 'var_1 = act_rest(act_id="A14")'}
  query: "nor Little Pim's"
  code: |-
    var_1 = artiste(stage_name="Little Pim")
    var_2 = act_rest(act_id=var_1.act_id)
- query: "Professor Knives is hanging up his blades for good. End the act and ask him to come by the office."
  code: |-
    var_1 = artiste(stage_name="Professor Knives")
    var_2 = act_retire(act_id=var_1.act_id)
    var_3 = call_to(artiste_id=var_1.id, place="office")
- query: "We're running short, give each first-half act thirty seconds more"
  code: |-
    var_1 = running_order(half=1)
    for loop_var in var_1:
        temp_1 = act_retime(act_id=loop_var.act_id, seconds=loop_var.seconds + 30)
