tools:
- name: pickling.salt_amount
  description: Compute how much salt a ferment or a brine needs.
  parameters:
    weight_g: {type: integer, required: true, description: The weight of the vegetables and water together in grams.}
    strength: {type: number, default: 0.02, description: The salt as a fraction of that weight.}
    in_teaspoons: {type: boolean, description: Whether to answer in teaspoons instead of grams.}
- name: baking.swap_tin
  description: Give the factor by which a cake recipe is multiplied for another tin.
  parameters:
    recipe_tin: {type: object, required: true, properties: {shape: {enum: [round, square]}, cm: integer}, description: "The tin in the recipe, with its shape (round or square) and its width in cm."}
    my_tin: {type: object, required: true, properties: {shape: {enum: [round, square]}, cm: integer}, description: "The tin to be used, with its shape (round or square) and its width in cm."}
requests:
- query: "2.4 kg cabbage at 2.5%, salt?"
  code: var_1 = pickling.salt_amount(weight_g=2400, strength=0.025)
- query: "My sponge recipe is for a 20 cm round tin, and for Gran's 90th I want three round tiers of 15, 23 and 30 cm. By how much do I scale it for each?"
  code: |-
    var_1 = baking.swap_tin(recipe_tin={"shape": "round", "cm": 20}, my_tin={"shape": "round", "cm": 15})
    var_2 = baking.swap_tin(recipe_tin={"shape": "round", "cm": 20}, my_tin={"shape": "round", "cm": 23})
    var_3 = baking.swap_tin(recipe_tin={"shape": "round", "cm": 20}, my_tin={"shape": "round", "cm": 30})
- query: How many days should 1500 g of cucumbers ferment in a 3% brine?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The garden has gone mad. I've jars holding 900 g of carrots, 1,300 g of gherkins and 450 g of chillies, water included, and want 2%, 3.5% and 5% respectively. How much salt for each?"
  code: |-
    var_1 = pickling.salt_amount(weight_g=900, strength=0.02)
    var_2 = pickling.salt_amount(weight_g=1300, strength=0.035)
    var_3 = pickling.salt_amount(weight_g=450, strength=0.05)
- query: "All I own is a 24 cm circular pan, but the brownies are written for an 18 cm square. What do I multiply by?"
  code: |-
    var_1 = baking.swap_tin(recipe_tin={"shape": "square", "cm": 18}, my_tin={"shape": "round", "cm": 24})
- query: How many slices will I get out of a 26 cm round cake?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "It's a kitchen day. I need the spoonfuls of salt for 750 g of radishes, and the factor for moving a 22 cm round recipe into my 20 cm square tin."
  code: |-
    var_1 = pickling.salt_amount(weight_g=750, in_teaspoons=True)
    var_2 = baking.swap_tin(recipe_tin={"shape": "round", "cm": 22}, my_tin={"shape": "square", "cm": 20})
- query: How much salt for a 4% brine?
  code: |-
    var_1 = ask_user(question="What is the weight in grams?")
    var_2 = pickling.salt_amount(weight_g=var_1, strength=0.04)
- query: "For the workshop we'll make one-kilo batches of kraut at 1.5% and at 3% to taste the difference. We have no fine scales, so give both in teaspoons."
  code: |-
    var_1 = pickling.salt_amount(weight_g=1000, strength=0.015, in_teaspoons=True)
    var_2 = pickling.salt_amount(weight_g=1000, strength=0.03, in_teaspoons=True)
- query: Which is the brightest star in Orion?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I've 600 g of beetroot in 400 g of water. How much salt goes in?"
  code: var_1 = pickling.salt_amount(weight_g=1000)
- query: "I've borrowed a 28 cm square tin. Scale my lemon cake, meant for a 17 cm round, and my parkin, meant for a 21 cm square."
  code: |-
    var_1 = baking.swap_tin(recipe_tin={"shape": "round", "cm": 17}, my_tin={"shape": "square", "cm": 28})
    var_2 = baking.swap_tin(recipe_tin={"shape": "square", "cm": 21}, my_tin={"shape": "square", "cm": 28})
