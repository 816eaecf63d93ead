tools:
- name: game.drop_chance
  description: Compute the chance of getting a rare item within a number of tries in a video game.
  parameters:
    drop_rate: {type: number, required: true, description: "The chance on one try, from 0 to 1."}
    tries: {type: integer, required: true, description: The number of tries.}
    copies: {type: integer, default: 1, description: The least number of copies wanted.}
    pity_after: {type: integer, description: The number of failures after which the game guarantees the item.}
- name: game.crafting_recipe
  description: List the materials needed to craft an item in a video game.
  parameters:
    game: {type: string, required: true, description: The title of the game.}
    item: {type: string, required: true, description: The item to be crafted in the singular.}
    quantity: {type: integer, default: 1, description: The number of items wanted.}
    raw_materials: {type: boolean, description: Whether to break intermediate parts down to what can be gathered.}
requests:
- query: "0.6% banner, 120 pulls saved, guaranteed at 90. odds of two copies?"
  code: var_1 = game.drop_chance(drop_rate=0.006, tries=120, copies=2, pity_after=90)
- query: "I'm on day 340 of my Minecraft world and about to build a sorting hall. What do I need for 24 hoppers, 12 comparators and a beacon? Break everything down to stuff that I can mine."
  code: |-
    var_1 = game.crafting_recipe(game="Minecraft", item="hopper", quantity=24, raw_materials=True)
    var_2 = game.crafting_recipe(game="Minecraft", item="comparator", quantity=12, raw_materials=True)
    var_3 = game.crafting_recipe(game="Minecraft", item="beacon", quantity=1, raw_materials=True)
- query: How much does an iridium sprinkler sell for in Stardew Valley?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The boss drops the mount one time in a hundred and I'm losing heart. What's my chance of having it after 50, 100 and 300 kills?"
  code: |-
    var_1 = game.drop_chance(drop_rate=0.01, tries=50)
    var_2 = game.drop_chance(drop_rate=0.01, tries=100)
    var_3 = game.drop_chance(drop_rate=0.01, tries=300)
- query: what goes into a hellforge in Terraria
  code: var_1 = game.crafting_recipe(game="Terraria", item="hellforge")
- query: Where on the map do I find silver in Valheim?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Tonight in Valheim I want to make two portals, so list the parts. I'll also kill 40 wolves for a trophy that drops 10% of the time, so how likely am I to get one?"
  code: |-
    var_1 = game.crafting_recipe(game="Valheim", item="portal", quantity=2)
    var_2 = game.drop_chance(drop_rate=0.1, tries=40)
- query: I'll open 35 chests. What are my chances of the legendary?
  code: |-
    var_1 = ask_user(question="What is the drop rate?")
    var_2 = game.drop_chance(drop_rate=var_1, tries=35)
- query: "Normal and heroic mode drop the ring at 2% and 5%, and in an evening I can do 30 and 14 runs respectively. Which gives the better shot?"
  code: |-
    var_1 = game.drop_chance(drop_rate=0.02, tries=30)
    var_2 = game.drop_chance(drop_rate=0.05, tries=14)
- query: When do the clocks go back?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Factorio, half a dozen locomotives, only the direct ingredients."
  code: var_1 = game.crafting_recipe(game="Factorio", item="locomotive", quantity=6, raw_materials=False)
- query: "How does the recipe for a campfire differ between Rust and Palworld? Show both."
  code: |-
    var_1 = game.crafting_recipe(game="Rust", item="campfire")
    var_2 = game.crafting_recipe(game="Palworld", item="campfire")
