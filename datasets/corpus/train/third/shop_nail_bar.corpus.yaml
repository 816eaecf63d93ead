tools:
- name: nb.client
  description: "A client's card, found by her Instagram handle or her name."
  read_only: true
  parameters:
    q: {type: string, required: true}
  returns: {properties: {id: integer, last_shade: string, last_tech: string, patch_tested: boolean}}
- name: nb.start
  description: "Begin a service at a table."
  parameters:
    client_id: {type: integer, required: true}
    service: {enum: [polish, gel, acrylic, infill, soak_off], required: true}
    shade: {type: string, description: "Bottle code, e.g. G-114"}
    shape: {enum: [round, square, almond, coffin, stiletto]}
    toes: {type: boolean, description: "Feet rather than hands"}
    art_nails: {type: integer, description: "How many nails get a design"}
    tech: {type: string}
  returns: {properties: {visit: string}}
- name: nb.patch_test
  description: "Record an allergy test."
  parameters:
    client_id: {type: integer, required: true}
    reacted: {type: boolean, required: true}
- name: nb.pay
  parameters:
    visit: {type: string, required: true}
    tip_pct: {type: integer}
    method: {enum: [card, cash, gift]}
- name: nb.shade_find
  description: "Bottle code from a colour's name."
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: The bottle code}
- name: nb.shade_restock
  parameters:
    shade: {type: string, required: true, description: Bottle code}
    bottles: {type: integer, default: 1}
- name: nb.tool_packs
  description: "Numbers of the instrument packs in a given state."
  read_only: true
  parameters:
    state: {enum: [sterile, used, in_autoclave], required: true}
  returns: {type: array, items: {type: integer}}
- name: nb.tool_mark
  parameters:
    pack: {type: integer, required: true}
    state: {enum: [sterile, used, in_autoclave], required: true}
requests:
- query: "Client 2290 is with Linh for a full acrylic set before her trip on the 18th. She wants them filed to a sharp point, in G-31, with flowers on both ring fingers and both thumbs. It's hands, not feet."
  code: var_1 = nb.start(client_id=2290, service="acrylic", shade="G-31", shape="stiletto", toes=False, art_nails=4, tech="Linh")
- query: "@kayy.rosé_ is in for gel, same colour as last time"
  code: |-
    var_1 = nb.client(q="@kayy.rosé_")
    var_2 = nb.start(client_id=var_1.id, service="gel", shade=var_1.last_shade)
- query: "scraping the bottom of Ballet Slipper, get 3"
  code: |-
    var_1 = nb.shade_find(name="Ballet Slipper")
    var_2 = nb.shade_restock(shade=var_1, bottles=3)
- query: "cycle's finished, everything in the machine is clean now"
  code: |-
    var_1 = nb.tool_packs(state="in_autoclave")
    for loop_var in var_1:
        temp_1 = nb.tool_mark(pack=loop_var, state="sterile")
- query: "does this green patch under her nail need a doctor"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "V-818 tapping her Amex, adding a fifth for the tech"
  code: var_1 = nb.pay(visit="V-818", tip_pct=20, method="card")
- query: "410's wrist came up red and itchy, 411 nothing at all"
  code: |-
    var_1 = nb.patch_test(client_id=410, reacted=True)
    var_2 = nb.patch_test(client_id=411, reacted=False)
- query: "3007 is sitting down with Mai"
  code: |-
    var_1 = ask_user(question="What is the service?")
    var_2 = nb.start(client_id=3007, service=var_1, tech="Mai")
- messages:
  - {role: user, content: "infill for Bianca Russo with whoever she had before"}
  - role: assistant
    content: |-
      var_1 = nb.client(q="Bianca Russo")
      var_2 = nb.start(client_id=var_1.id, service="infill", tech=var_1.tech)
  query: |-
    Result of nb.client: {"id": 1544, "last_shade": "G-8", "last_tech": "Thảo", "patch_tested": true}
    Error: var_1 has no field tech
  code: var_1 = nb.start(client_id=1544, service="infill", tech="Thảo")
- query: "Ordinary varnish on Folake Ade's feet, in Midnight Plum"
  code: |-
    var_1 = nb.client(q="Folake Ade")
    var_2 = nb.shade_find(name="Midnight Plum")
    var_3 = nb.start(client_id=var_1.id, service="polish", shade=var_2, toes=True)
- query: "just opened pack 16 on a client"
  code: var_1 = nb.tool_mark(pack=16, state="used")
- query: "Gel for Hester Quill if she's had her allergy test, plain polish if not"
  code: |-
    var_1 = nb.client(q="Hester Quill")
    if var_1.patch_tested:
        temp_1 = nb.start(client_id=var_1.id, service="gel")
    else:
        temp_2 = nb.start(client_id=var_1.id, service="polish")
- query: "post this set on our Instagram"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "half a dozen G-200 and two P-17"
  code: |-
    var_1 = nb.shade_restock(shade="G-200", bottles=6)
    var_2 = nb.shade_restock(shade="P-17", bottles=2)
- query: "975 just wants the old ones taken off"
  code: var_1 = nb.start(client_id=975, service="soak_off")
- messages:
  - {role: user, content: "gel for 88"}
  - {role: assistant, content: 'var_1 = nb.start(client_id=88, service="gel")'}
  context: 'Result of nb.start: {"visit": "V-902"}'
  query: "she's paying up front with a voucher"
  code: var_1 = nb.pay(visit="V-902", method="gift")
- query: "what did Soraya Nasser have on last time"
  code: var_1 = nb.client(q="Soraya Nasser")
- query: "I've loaded the first five dirty packs into the steriliser"
  code: |-
    var_1 = nb.tool_packs(state="used")
    for loop_var in var_1[0:5]:
        temp_1 = nb.tool_mark(pack=loop_var, state="in_autoclave")
- query: "Jade Okoro's test patch is clear"
  code: |-
    var_1 = nb.client(q="Jade Okoro")
    var_2 = nb.patch_test(client_id=var_1.id, reacted=False)
- query: "lady at the till paying cash"
  code: |-
    var_1 = ask_user(question="What is the visit id?")
    var_2 = nb.pay(visit=var_1, method="cash")
- query: "any openings tomorrow afternoon?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "have we enough clean kits for the rush"
  code: var_1 = nb.tool_packs(state="sterile")
- messages:
  - {role: user, content: "square gel in G-55 for 1201"}
  - {role: assistant, content: 'var_1 = nb.start(client_id=1201, service="gel", shade="G-55", shape="square")'}
  query: "her bestie 1202 wants to match"
  code: var_1 = nb.start(client_id=1202, service="gel", shade="G-55", shape="square")
- query: "which bottles are Cherry Cola and Sea Glass"
  code: |-
    var_1 = nb.shade_find(name="Cherry Cola")
    var_2 = nb.shade_find(name="Sea Glass")
