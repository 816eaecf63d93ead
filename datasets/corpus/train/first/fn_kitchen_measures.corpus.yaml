tools:
- name: baking.cups_to_grams
  description: Weigh out an ingredient that a recipe measures in US cups.
  parameters:
    ingredient: {type: string, required: true, description: "The ingredient being measured."}
    cups: {type: number, required: true, description: "The number of cups, as a decimal."}
    packed: {type: boolean, description: "Whether it is pressed firmly into the cup. Loose by default."}
- name: baking.oven_setting
  description: Convert an oven temperature between scales.
  parameters:
    value: {type: integer, required: true, description: "The setting in the recipe."}
    source: {enum: [fahrenheit, celsius, gas_mark], required: true, description: "The scale of the recipe."}
    target: {enum: [fahrenheit, celsius, gas_mark], default: celsius, description: "The scale of the cook's oven."}
    fan: {type: boolean, default: false, description: "Whether the cook's oven is fan assisted."}
- name: baking.tin_factor
  description: The factor by which to scale a recipe for another round tin.
  parameters:
    recipe_cm: {type: integer, required: true, description: "The diameter of the tin in the recipe."}
    my_cm: {type: integer, required: true, description: "The diameter of the tin that will be used."}
requests:
- query: "three quarters of a cup of firmly packed brown sugar in grams"
  code: var_1 = baking.cups_to_grams(ingredient="brown sugar", cups=0.75, packed=True)
- query: "My American pen friend sent her banana cake, which serves 10. It calls for 2 1/2 cups of flour and half a cup of walnuts and bakes at 350 F. I only have scales and a gas mark cooker. Could you put it in my terms?"
  code: |-
    var_1 = baking.cups_to_grams(ingredient="flour", cups=2.5)
    var_2 = baking.cups_to_grams(ingredient="walnuts", cups=0.5)
    var_3 = baking.oven_setting(value=350, source="fahrenheit", target="gas_mark")
- query: "How many calories in a cup of oats?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My tin is 18 cm but the book uses 24. How much do I scale by?"
  code: var_1 = baking.tin_factor(recipe_cm=24, my_cm=18)
- query: "The wedding cake has tiers of 15, 25 and 30 cm, all from a recipe written for 20. Multipliers?"
  code: |-
    var_1 = baking.tin_factor(recipe_cm=20, my_cm=15)
    var_2 = baking.tin_factor(recipe_cm=20, my_cm=25)
    var_3 = baking.tin_factor(recipe_cm=20, my_cm=30)
- query: "Why did my sponge sink at 180?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Gas 6 is what on a Celsius fan oven?"
  code: var_1 = baking.oven_setting(value=6, source="gas_mark", target="celsius", fan=True)
- query: "What does one cup weigh for honey, for cocoa and for rice?"
  code: |-
    var_1 = baking.cups_to_grams(ingredient="honey", cups=1.0)
    var_2 = baking.cups_to_grams(ingredient="cocoa", cups=1.0)
    var_3 = baking.cups_to_grams(ingredient="rice", cups=1.0)
- query: "The pie starts at 220 C and drops to 170 after ten minutes. I need both in Fahrenheit."
  code: |-
    var_1 = baking.oven_setting(value=220, source="celsius", target="fahrenheit")
    var_2 = baking.oven_setting(value=170, source="celsius", target="fahrenheit")
- query: "How much dried yeast replaces 21 g of fresh?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "weight of 1¼ cups semolina"
  code: var_1 = baking.cups_to_grams(ingredient="semolina", cups=1.25)
- query: "Cheesecake recipe says a 23 cm springform and I own a 26. Factor? Also its 3 cups of ricotta in grams, unscaled."
  code: |-
    var_1 = baking.tin_factor(recipe_cm=23, my_cm=26)
    var_2 = baking.cups_to_grams(ingredient="ricotta", cups=3.0)
