tools:
- name: bolt_search
  description: Bolts on the shelves, the fullest first.
  read_only: true
  parameters:
    fibre: {enum: [cotton, linen, wool, silk, polyester]}
    colour: {type: string}
    stretch: {type: boolean}
    patterned: {type: boolean}
    min_width_cm: {type: integer}
  returns: {type: array, items: {properties: {bolt: string, metres_left: number}}}
- name: bolt_read
  description: A bolt's details by its number.
  read_only: true
  parameters:
    bolt: {type: string, required: true}
  returns: {properties: {metres_left: number, shade_no: integer, supplier_ref: string}}
- name: bolt_cut
  description: Cut and charge for a length.
  parameters:
    bolt: {type: string, required: true}
    metres: {type: number, required: true}
- name: bolt_swatch
  description: Post a free snippet.
  parameters:
    bolt: {type: string, required: true}
    address: {type: string, required: true}
- name: bolt_recount
  description: Correct the recorded length without selling anything.
  parameters:
    bolt: {type: string, required: true}
    metres_left: {type: number, required: true}
- name: supplier_reorder
  parameters:
    supplier_ref: {type: string, required: true, description: "The mill's own reference, like MILL/4471. Not a bolt number."}
    bolts: {type: integer, default: 1}
- name: thread_sell
  description: Sell reels of thread.
  parameters:
    shade_no: {type: integer, required: true}
    reels: {type: integer, default: 1}
- name: pattern_needs
  description: How much cloth a sewing pattern takes.
  read_only: true
  parameters:
    pattern: {type: string, required: true}
    size: {type: integer, required: true}
  returns: {type: number, description: Metres}
requests:
- query: "two and a quarter of BT-410"
  code: var_1 = bolt_cut(bolt="BT-410", metres=2.25)
- query: "A lady's making leotards for 14 little dancers, so it has to have give. She wants purple, man-made is best for washing, plain with no print on it, and at least a metre and a half across. What have we got?"
  code: var_1 = bolt_search(fibre="polyester", colour="purple", stretch=True, patterned=False, min_width_cm=150)
- query: "enough BT-77 for pattern V8920 in a 14"
  code: |-
    var_1 = pattern_needs(pattern="V8920", size=14)
    var_2 = bolt_cut(bolt="BT-77", metres=var_1)
- query: "3 reels to match BT-152"
  code: |-
    var_1 = bolt_read(bolt="BT-152")
    var_2 = thread_sell(shade_no=var_1.shade_no, reels=3)
- query: "her sewing machine keeps skipping stitches, can we service it"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "measured BT-9 and there's really only 4.6 on it"
  code: var_1 = bolt_recount(bolt="BT-9", metres_left=4.6)
- query: "Snippets of every green wool to 12 Cairn View, Oban"
  code: |-
    var_1 = bolt_search(fibre="wool", colour="green")
    for loop_var in var_1:
        temp_1 = bolt_swatch(bolt=loop_var.bolt, address="12 Cairn View, Oban")
- query: "how much does she need for K4015"
  code: |-
    var_1 = ask_user(question="What is the size?")
    var_2 = pattern_needs(pattern="K4015", size=var_1)
- messages:
  - {role: user, content: "3 m of BT-28 and two reels of 310"}
  - role: assistant
    content: |-
      var_1 = bolt_cut(bolt="BT-28", metres=3.0)
      var_2 = thread_sell(shade_no=310, reels=2)
  query: |-
    Result of bolt_cut: null
    Error in thread_sell: shade 310 was renumbered 3100
  code: var_1 = thread_sell(shade_no=3100, reels=2)
- query: "BT-300 is flying out, get four more in"
  code: |-
    var_1 = bolt_read(bolt="BT-300")
    var_2 = supplier_reorder(supplier_ref=var_1.supplier_ref, bolts=4)
- query: "80 cm of BT-61 and half a metre of BT-64"
  code: |-
    var_1 = bolt_cut(bolt="BT-61", metres=0.8)
    var_2 = bolt_cut(bolt="BT-64", metres=0.5)
- query: "he'll finish the bolt, BT-118"
  code: |-
    var_1 = bolt_read(bolt="BT-118")
    var_2 = bolt_cut(bolt="BT-118", metres=var_1.metres_left)
- query: "is there a space on Tuesday's quilting class"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "get two more of MILL/0832 in"
  code: var_1 = supplier_reorder(supplier_ref="MILL/0832", bolts=2)
- query: "Reorder BT-45, but only if it's down to less than 5 metres"
  code: |-
    var_1 = bolt_read(bolt="BT-45")
    if var_1.metres_left < 5:
        temp_1 = supplier_reorder(supplier_ref=var_1.supplier_ref)
- messages:
  - {role: user, content: "any ivory silk"}
  - {role: assistant, content: 'var_1 = bolt_search(fibre="silk", colour="ivory")'}
  context: 'Result of bolt_search: [{"bolt": "BT-501", "metres_left": 11.0}, {"bolt": "BT-507", "metres_left": 1.8}]'
  query: "she needs 6 m so whichever can do that"
  code: var_1 = bolt_cut(bolt="BT-501", metres=6.0)
- query: "woman on the phone wants to feel BT-233 before she buys, post her a bit"
  code: |-
    var_1 = ask_user(question="What is the address?")
    var_2 = bolt_swatch(bolt="BT-233", address=var_1)
- query: "Five curtains, so five separate drops of 2.4 from BT-190"
  code: |-
    for loop_var in range(5):
        temp_1 = bolt_cut(bolt="BT-190", metres=2.4)
- query: "B6301 in sizes 10 and 18, how much cloth"
  code: |-
    var_1 = pattern_needs(pattern="B6301", size=10)
    var_2 = pattern_needs(pattern="B6301", size=18)
- query: "She's nervous about matching the checks, so cut what M7122 takes in a 12 plus an extra half metre, from BT-86."
  code: |-
    var_1 = pattern_needs(pattern="M7122", size=12)
    var_2 = bolt_cut(bolt="BT-86", metres=var_1 + 0.5)
- query: "will BT-410 shrink at 60 degrees"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "half a dozen of shade 800"
  code: var_1 = thread_sell(shade_no=800, reels=6)
- messages:
  - {role: user, content: "plain blue cotton"}
  - {role: assistant, content: 'var_1 = bolt_search(fibre="cotton", colour="blue", patterned=False)'}
  query: "what about the stuff made from flax"
  code: var_1 = bolt_search(fibre="linen", colour="blue", patterned=False)
- query: "is there much of BT-72"
  code: var_1 = bolt_read(bolt="BT-72")
