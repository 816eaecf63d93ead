tools:
- name: roast.cooking_time
  description: Estimates how long a joint of meat needs in the oven.
  parameters:
    meat: {enum: [beef, lamb, pork, chicken, turkey, duck], required: true, description: "The kind of meat."}
    grams: {type: integer, required: true, description: "The raw weight in grams."}
    doneness: {enum: [rare, medium, well], description: "How thoroughly red meat should be cooked. Medium is assumed."}
    stuffed: {type: boolean, default: false, description: "Whether the joint or bird is stuffed."}
    oven_c: {type: integer, default: 180, description: "The oven temperature in degrees Celsius."}
requests:
- query: "5.5 kg turkey with chestnut stuffing inside, how long?"
  code: var_1 = roast.cooking_time(meat="turkey", grams=5500, stuffed=True)
- query: "Fourteen people are coming on Sunday and I've one oven, which will be at 200 throughout. There's a 2 kg rib of beef that we like rare, and for the children a chicken of 1600 g. How long does each need?"
  code: |-
    var_1 = roast.cooking_time(meat="beef", grams=2000, doneness="rare", oven_c=200)
    var_2 = roast.cooking_time(meat="chicken", grams=1600, oven_c=200)
- query: "How long does a 4 kg turkey take to defrost in the fridge?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Timings for 1800 g of lamb at rare, medium and well done"
  code: |-
    var_1 = roast.cooking_time(meat="lamb", grams=1800, doneness="rare")
    var_2 = roast.cooking_time(meat="lamb", grams=1800, doneness="medium")
    var_3 = roast.cooking_time(meat="lamb", grams=1800, doneness="well")
- query: "pork loin 1250g oven time"
  code: var_1 = roast.cooking_time(meat="pork", grams=1250)
- query: "How much beef should I buy for nine adults?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Roasting a 2.2 kilo duck: minutes at 160 versus at 210?"
  code: |-
    var_1 = roast.cooking_time(meat="duck", grams=2200, oven_c=160)
    var_2 = roast.cooking_time(meat="duck", grams=2200, oven_c=210)
- query: "Grandad won't touch beef with any pink in it. The topside is a kilo and a half. How long do I leave it in?"
  code: var_1 = roast.cooking_time(meat="beef", grams=1500, doneness="well")
- query: "What difference does stuffing make to a 1900 g chicken? Time it with and without."
  code: |-
    var_1 = roast.cooking_time(meat="chicken", grams=1900, stuffed=True)
    var_2 = roast.cooking_time(meat="chicken", grams=1900, stuffed=False)
- query: "How long do I bake a 900 g sourdough loaf at 230?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My oven is stuck on 170. Stuffed shoulder of lamb, 1400 grams."
  code: var_1 = roast.cooking_time(meat="lamb", grams=1400, stuffed=True, oven_c=170)
- query: "The butcher has pork joints of 800 g and 3 kg. Roasting time for either?"
  code: |-
    var_1 = roast.cooking_time(meat="pork", grams=800)
    var_2 = roast.cooking_time(meat="pork", grams=3000)
