tools:
- name: site_trees
  description: Trees surveyed at an address, tallest first.
  read_only: true
  parameters:
    address: {type: string, required: true}
    species: {type: string}
  returns: {type: array, items: {properties: {tag: integer, protected: boolean, diseased: boolean}}}
- name: tree_info
  description: One tree, by the number on its tag.
  read_only: true
  parameters:
    tag: {type: integer, required: true}
  returns: {properties: {height_m: number, protected: boolean, owner_email: string}}
- name: tree_survey
  description: Record a tree that has no tag yet.
  parameters:
    address: {type: string, required: true}
    species: {type: string, required: true}
    height_m: {type: number}
    girth_cm: {type: integer}
    near_wires: {type: boolean}
    nesting: {type: boolean}
  returns: {type: integer, description: The new tag number}
- name: plan_prune
  description: Put cutting back on the work list. The tree stays.
  parameters:
    tag: {type: integer, required: true}
    style: {enum: [reduce, thin, lift, deadwood], description: "Smaller overall, less dense, low branches off, or dead limbs only"}
    share: {type: number, description: Fraction of the crown to remove}
- name: plan_fell
  description: Put a removal on the work list.
  parameters:
    tag: {type: integer, required: true}
    grind_stump: {type: boolean}
    leave_logs: {type: boolean}
- name: council_consent
  description: Apply for permission to work on a protected tree.
  parameters:
    tag: {type: integer, required: true}
    grounds: {type: string, required: true}
- name: quote_mail
  parameters:
    to: {type: string, required: true}
    price: {type: number, required: true}
- name: chip_drop
  description: Tip a load of woodchip for someone who wants it.
  parameters:
    address: {type: string, required: true}
    cubic_m: {type: number}
requests:
- query: "612's coming down, they want the firewood and the stump can stay"
  code: var_1 = plan_fell(tag=612, grind_stump=False, leave_logs=True)
- query: "Standing under an untagged sycamore at 4 Brook House Lane. About eighteen metres, 2.1 m round the trunk, maybe 80 years old. The power line runs right through it. I've had a good look and there are no birds in it."
  code: var_1 = tree_survey(address="4 Brook House Lane", species="sycamore", height_m=18.0, girth_cm=210, near_wires=True, nesting=False)
- query: "quote whoever owns 338 £780"
  code: |-
    var_1 = tree_info(tag=338)
    var_2 = quote_mail(to=var_1.owner_email, price=780.0)
- query: "buses are clipping the bottom branches of 91, and 92 just needs the dead bits out"
  code: |-
    var_1 = plan_prune(tag=91, style="lift")
    var_2 = plan_prune(tag=92, style="deadwood")
- query: "what's this orange fungus at the base"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "every sick ash at Holme Farm has to go"
  code: |-
    var_1 = site_trees(address="Holme Farm", species="ash")
    for loop_var in var_1:
        if loop_var.diseased:
            temp_1 = plan_fell(tag=loop_var.tag)
- query: "ask the council about 457"
  code: |-
    var_1 = ask_user(question="What are the grounds for the application?")
    var_2 = council_consent(tag=457, grounds=var_1)
- query: "biggest one at 19 Manse Road, make it a fifth smaller"
  code: |-
    var_1 = site_trees(address="19 Manse Road")
    var_2 = plan_prune(tag=var_1[0].tag, style="reduce", share=0.2)
- messages:
  - {role: user, content: "Tag a birch at 2 Gorse Hill and thin it by half"}
  - role: assistant
    content: |-
      var_1 = tree_survey(address="2 Gorse Hill", species="birch")
      var_2 = plan_prune(tag=var_1, style="thin", share=0.5)
  query: |-
    Result of tree_survey: 1043
    Error in plan_prune: no more than 0.3 of a crown may be taken
  code: var_1 = plan_prune(tag=1043, style="thin", share=0.3)
- query: "truck's full, Westfield Allotments will have it, about three and a half cube"
  code: var_1 = chip_drop(address="Westfield Allotments", cubic_m=3.5)
- query: "If 720 has a preservation order, apply with \"roots lifting the foundations\". If not just list it to come out, stump and all."
  code: |-
    var_1 = tree_info(tag=720)
    if var_1.protected:
        temp_1 = council_consent(tag=720, grounds="roots lifting the foundations")
    else:
        temp_2 = plan_fell(tag=720, grind_stump=True)
- query: "has the council answered about 457 yet"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Price 204 at 45 a metre of height and mail it to the owner"
  code: |-
    var_1 = tree_info(tag=204)
    var_2 = quote_mail(to=var_1.owner_email, price=var_1.height_m * 45)
- query: "what have we got on record at Beechcroft Care Home, all species"
  code: var_1 = site_trees(address="Beechcroft Care Home")
- messages:
  - {role: user, content: "oaks at The Grange"}
  - {role: assistant, content: 'var_1 = site_trees(address="The Grange", species="oak")'}
  context: 'Result of site_trees: [{"tag": 55, "protected": true, "diseased": false}, {"tag": 58, "protected": false, "diseased": true}]'
  query: "take the poorly one out"
  code: var_1 = plan_fell(tag=58)
- query: "1250 to clerk_parish@stmary-le-wold.example.org please"
  code: var_1 = quote_mail(to="clerk_parish@stmary-le-wold.example.org", price=1250.0)
- query: "Leylandii at 33 Hawthorn Drive, not on our books yet, wants felling"
  code: |-
    var_1 = tree_survey(address="33 Hawthorn Drive", species="Leylandii")
    var_2 = plan_fell(tag=var_1)
- query: "send the owner of 866 a price"
  code: |-
    var_1 = tree_info(tag=866)
    var_2 = ask_user(question="What is the price?")
    var_3 = quote_mail(to=var_1.owner_email, price=var_2)
- query: "Every lime on Cathedral Walk is too dense, 15% out of each"
  code: |-
    var_1 = site_trees(address="Cathedral Walk", species="lime")
    for loop_var in var_1:
        temp_1 = plan_prune(tag=loop_var.tag, style="thin", share=0.15)
- query: "are we allowed to touch 140 and 141, or are they listed"
  code: |-
    var_1 = tree_info(tag=140)
    var_2 = tree_info(tag=141)
- query: "chipper needs new blades, book it in"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "505, a third smaller is too much, make it a quarter smaller overall"
  code: var_1 = plan_prune(tag=505, style="reduce", share=0.25)
- messages:
  - {role: user, content: "someone wants a load of chip"}
  - {role: assistant, content: 'var_1 = ask_user(question="What is the address?")'}
  query: "it's 6 Tŷ Gwyn Road"
  code: var_1 = chip_drop(address="6 Tŷ Gwyn Road")
- query: "Get permission for the tallest beech at Priory Gardens, \"split fork over the footpath\""
  code: |-
    var_1 = site_trees(address="Priory Gardens", species="beech")
    var_2 = council_consent(tag=var_1[0].tag, grounds="split fork over the footpath")
