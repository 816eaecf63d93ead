tools:
- name: plots
  description: The player's fields.
  read_only: true
  parameters:
    state: {enum: [empty, growing, ripe, withered]}
  returns: {type: "list[integer]", description: Plot numbers}
- name: sow
  parameters:
    plot: {type: integer, required: true}
    crop: {type: string, required: true, description: Singular and lower case}
    fertilise: {type: boolean}
    scarecrow: {type: boolean}
- name: reap
  description: Gather a plot's crop into the barn.
  parameters:
    plot: {type: integer, required: true}
  returns: {properties: {item: string, qty: integer}}
- name: raze
  description: Plough a plot under. Whatever is on it is lost.
  parameters:
    plot: {type: integer, required: true}
- name: barn
  description: How many of an item the player holds and today's shop price.
  read_only: true
  parameters:
    item: {type: string, required: true, description: Singular and lower case}
  returns: {properties: {qty: integer, price: integer}}
- name: vend
  description: Sell to the village shop.
  parameters:
    item: {type: string, required: true, description: Singular and lower case}
    qty: {type: integer, required: true}
- name: pal
  description: Find a friend's farm code from their player name.
  read_only: true
  parameters:
    handle: {type: string, required: true}
  returns: {type: string, description: Farm code such as F-8K2}
- name: parcel
  description: Send goods to another farm.
  parameters:
    farm: {type: string, required: true, description: Farm code}
    goods: {type: array, required: true, description: "Each entry has item (singular, lower case) and qty", items: {type: object, properties: {item: {type: string}, qty: {type: integer}}, required: [item, qty]}}
    card: {type: string}
    anonymous: {type: boolean}
requests:
- query: "bring in everything that's ready"
  code: |-
    var_1 = plots(state="ripe")
    for loop_var in var_1:
        temp_1 = reap(plot=loop_var)
- query: "pumpkins on 4, with the growth boost, skip the scarecrow"
  code: var_1 = sow(plot=4, crop="pumpkin", fertilise=True, scarecrow=False)
- query: "cash in all my turnips"
  code: |-
    var_1 = barn(item="turnip")
    var_2 = vend(item="turnip", qty=var_1.qty)
- query: "buy 10 strawberry seeds"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My little cousin plays as m00nbeam_Ola and she's stuck on level 6 because of the bakery quest. Send her a dozen eggs and 5 apples with a card saying \"from the farm fairy\", and don't let her find out it was me."
  code: |-
    var_1 = pal(handle="m00nbeam_Ola")
    var_2 = parcel(farm=var_1, goods=[{"item": "egg", "qty": 12}, {"item": "apple", "qty": 5}], card="from the farm fairy", anonymous=True)
- query: "7's good to pick, 9 is all blight so just flatten it"
  code: |-
    var_1 = reap(plot=7)
    var_2 = raze(plot=9)
- query: "sell some of my carrots"
  code: |-
    var_1 = ask_user(question="What is the quantity to sell?")
    var_2 = vend(item="carrot", qty=var_1)
- messages:
  - {role: user, content: "harvest 2 then sell 40 melons"}
  - role: assistant
    content: |-
      var_1 = reap(plot=2)
      var_2 = vend(item="melon", qty=40)
  query: |-
    Result of reap: {"item": "melon", "qty": 9}
    Error in vend: you only have 33
  code: var_1 = vend(item="melon", qty=33)
- query: "did anything die while I was away"
  code: var_1 = plots(state="withered")
- query: "wheat in the first three free fields"
  code: |-
    var_1 = plots(state="empty")
    for loop_var in var_1[0:3]:
        temp_1 = sow(plot=loop_var, crop="wheat")
- query: "F-3QZ gets half a dozen lemons"
  code: |-
    var_1 = parcel(farm="F-3QZ", goods=[{"item": "lemon", "qty": 6}])
- query: "what will truffles fetch tomorrow"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "pick plot 11 and flog whatever comes off it"
  code: |-
    var_1 = reap(plot=11)
    var_2 = vend(item=var_1.item, qty=var_1.qty)
- query: "onions, leeks, potatoes on 1, 2, 3 in that order"
  code: |-
    var_1 = sow(plot=1, crop="onion")
    var_2 = sow(plot=2, crop="leek")
    var_3 = sow(plot=3, crop="potato")
- query: "I'm saving for the 5000 coin windmill and have been sitting on a pile of honey for days waiting for the market to turn. Sell the whole lot, but only if the shop is paying more than 80 today."
  code: |-
    var_1 = barn(item="honey")
    if var_1.price > 80:
        temp_1 = vend(item="honey", qty=var_1.qty)
- messages:
  - {role: user, content: "put something in plot 6"}
  - role: assistant
    content: |-
      var_1 = ask_user(question="What is the crop?")
      var_2 = sow(plot=6, crop=var_1)
  query: "umm Sunflowers"
  code: var_1 = sow(plot=6, crop="sunflower")
- query: "what do truffles fetch"
  code: var_1 = barn(item="truffle")
- query: "give Þórunn99 every last peach I own"
  code: |-
    var_1 = pal(handle="Þórunn99")
    var_2 = barn(item="peach")
    var_3 = parcel(farm=var_1, goods=[{"item": "peach", "qty": var_2.qty}])
- query: "noo I ploughed 5 by accident, undo"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "three dozen carrots to the shop"
  code: var_1 = vend(item="carrot", qty=36)
- query: "I want rice on 8, bulldoze what's there first"
  code: |-
    var_1 = raze(plot=8)
    var_2 = sow(plot=8, crop="rice")
- query: "mail 3 plums to my mate"
  code: |-
    var_1 = ask_user(question="What is the friend's farm code?")
    var_2 = parcel(farm=var_1, goods=[{"item": "plum", "qty": 3}])
- messages:
  - {role: user, content: "how much corn have I got"}
  - {role: assistant, content: 'var_1 = barn(item="corn")'}
  context: 'Result of barn: {"qty": 64, "price": 12}'
  query: "sell half"
  code: var_1 = vend(item="corn", qty=32)
- query: "stock check: milk + wool"
  code: |-
    var_1 = barn(item="milk")
    var_2 = barn(item="wool")
