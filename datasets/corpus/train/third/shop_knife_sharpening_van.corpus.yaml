tools:
- name: kitchenId
  description: Returns the ID of a restaurant that we serve.
  read_only: true
  parameters:
    restaurant: {type: string, required: true, description: The name over the door.}
- name: bundleIn
  description: Takes blades in for sharpening and returns the bundle's ID.
  parameters:
    kitchen: {type: string, required: true, description: "The restaurant's ID, e.g. KT-4."}
    count: {type: integer, required: true, description: The number of blades.}
    blade: {enum: [chef, serrated, cleaver, scissors, slicer_disc], description: The sort of blade.}
    angle: {type: integer, description: The edge angle in degrees on each side.}
    handStone: {type: boolean, description: True for whetstones by hand and false for the belt grinder.}
    fixTips: {type: boolean, description: Whether broken points are reground.}
- name: bundlesWaiting
  description: Returns the list of IDs of bundles that have not been given back, oldest first.
  read_only: true
  parameters:
    kitchen: {type: string, description: Limits the list to one restaurant's ID.}
- name: bundleGround
  description: Records that a bundle has been sharpened but is still in the van.
  parameters:
    bundle: {type: string, required: true, description: The bundle's ID.}
- name: bundleBack
  description: Records that a bundle is with its kitchen again.
  parameters:
    bundle: {type: string, required: true, description: The bundle's ID.}
    signedBy: {type: string, description: The person who accepted it.}
- name: lendSet
  description: Leaves our own knives with a kitchen in the meantime.
  parameters:
    kitchen: {type: string, required: true, description: The restaurant's ID.}
    count: {type: integer, required: true, description: The number of knives lent.}
- name: setInterval
  description: Changes how often the van calls.
  parameters:
    kitchen: {type: string, required: true, description: The restaurant's ID.}
    days: {type: integer, required: true, description: The days between calls.}
requests:
- query: "BN-70 is sharp"
  code: var_1 = bundleGround(bundle="BN-70")
- query: "The sushi chef at KT-19 has trusted me with five of his cook's knives, one of them 30 years old. They are not to go anywhere near the belt, stones only, at 12 degrees. One has a snapped point but he says leave that alone."
  code: var_1 = bundleIn(kitchen="KT-19", count=5, blade="chef", angle=12, handStone=True, fixTips=False)
- query: "a dozen from Trattoria Zia Pina, left them the same number of ours"
  code: |-
    var_1 = kitchenId(restaurant="Trattoria Zia Pina")
    var_2 = bundleIn(kitchen=var_1, count=12)
    var_3 = lendSet(kitchen=var_1, count=12)
- query: "KT-6 want me every three weeks now"
  code: var_1 = setInterval(kitchen="KT-6", days=21)
- query: "chef wants to buy a new boning knife off me"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "gave Golden Wok all theirs back, Mr Cheung signed"
  code: |-
    var_1 = kitchenId(restaurant="Golden Wok")
    var_2 = bundlesWaiting(kitchen=var_1)
    for loop_var in var_2:
        temp_1 = bundleBack(bundle=loop_var, signedBy="Mr Cheung")
- query: "KT-2: three bread knives and the wheel off the ham machine"
  code: |-
    var_1 = bundleIn(kitchen="KT-2", count=3, blade="serrated")
    var_2 = bundleIn(kitchen="KT-2", count=1, blade="slicer_disc")
- query: "left KT-33 some of ours to be going on with"
  code: |-
    var_1 = ask_user(question="What is the number of knives lent?")
    var_2 = lendSet(kitchen="KT-33", count=var_1)
- messages:
  - {role: user, content: "2 cleavers from KT-8 at 10 degrees, and call there weekly"}
  - role: assistant
    content: |-
      var_1 = bundleIn(kitchen="KT-8", count=2, blade="cleaver", angle=10)
      var_2 = setInterval(kitchen="KT-8", days=7)
  query: "Error in bundleIn: a cleaver needs an angle of at least 25"
  code: |-
    var_1 = bundleIn(kitchen="KT-8", count=2, blade="cleaver", angle=25)
    var_2 = setInterval(kitchen="KT-8", days=7)
- query: "what's in the van"
  code: var_1 = bundlesWaiting()
- query: "Le Coq d'Or are going fortnightly"
  code: |-
    var_1 = kitchenId(restaurant="Le Coq d'Or")
    var_2 = setInterval(kitchen=var_1, days=14)
- query: "where can I park near Golden Wok"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "got through the four oldest over lunch"
  code: |-
    var_1 = bundlesWaiting()
    for loop_var in var_1[0:4]:
        temp_1 = bundleGround(bundle=loop_var)
- query: "BN-12 handed to Agnieszka, BN-15 done but still with me"
  code: |-
    var_1 = bundleBack(bundle="BN-12", signedBy="Agnieszka")
    var_2 = bundleGround(bundle="BN-15")
- messages:
  - {role: user, content: "6 from KT-21"}
  - {role: assistant, content: 'var_1 = bundleIn(kitchen="KT-21", count=6)'}
  context: 'Result of bundleIn: "BN-188"'
  query: "those have an edge on them now"
  code: var_1 = bundleGround(bundle="BN-188")
- query: "have I got anything of Smokehouse 44's"
  code: |-
    var_1 = kitchenId(restaurant="Smokehouse 44")
    var_2 = bundlesWaiting(kitchen=var_1)
- query: "Lend KT-10 eight, but only if I'm actually holding some of theirs"
  code: |-
    var_1 = bundlesWaiting(kitchen="KT-10")
    if len(var_1) > 0:
        temp_1 = lendSet(kitchen="KT-10", count=8)
- query: "Bistro Nour want me at a different frequency"
  code: |-
    var_1 = kitchenId(restaurant="Bistro Nour")
    var_2 = ask_user(question="What is the number of days between calls?")
    var_3 = setInterval(kitchen=var_1, days=var_2)
- query: "Did two pairs of poultry shears for KT-14 on the belt while he waited and handed them straight back. Book in, sharpened, returned."
  code: |-
    var_1 = bundleIn(kitchen="KT-14", count=2, blade="scissors", handStone=False)
    var_2 = bundleGround(bundle=var_1)
    var_3 = bundleBack(bundle=var_1)
- query: "invoice KT-19 for the month"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "BN-91 is home"
  code: var_1 = bundleBack(bundle="BN-91")
- messages:
  - {role: user, content: "KT-40 every ten days"}
  - {role: assistant, content: 'var_1 = setInterval(kitchen="KT-40", days=10)'}
  query: "and their sister place, Casa Lupe"
  code: |-
    var_1 = kitchenId(restaurant="Casa Lupe")
    var_2 = setInterval(kitchen=var_1, days=10)
- query: "anything of KT-27's on board"
  context: "Today is Friday 2028-01-14."
  code: var_1 = bundlesWaiting(kitchen="KT-27")
- query: "catering college, KT-50, twenty blades, half with the points knocked off so put those right"
  code: var_1 = bundleIn(kitchen="KT-50", count=20, fixTips=True)
