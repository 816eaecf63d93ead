tools:
- name: getBossStrategy
  description: "Get tactics for defeating a boss in a video game."
  read_only: true
  parameters:
    game: {type: string, required: true, description: "The game's title."}
    boss: {type: string, required: true, description: "The boss's name."}
    difficulty: {type: string, enum: ["easy", "normal", "hard"], description: "The difficulty setting."}
- name: locateItem
  description: "Find where an item can be obtained."
  read_only: true
  parameters:
    game: {type: string, required: true, description: "The game's title."}
    item: {type: string, required: true, description: "The item's name."}
- name: getPlaytime
  description: "Get the average completion time of a game."
  read_only: true
  parameters:
    game: {type: string, required: true, description: "The game's title."}
    style: {type: string, enum: ["story", "completionist"], description: "The way of playing. Default is story."}
requests:
- query: "Malenia keeps killing me in Elden Ring. What am I doing wrong?"
  code: |-
    var_1 = getBossStrategy(game="Elden Ring", boss="Malenia")
- query: "How do I get the Master Sword in Breath of the Wild?"
  code: |-
    var_1 = locateItem(game="Breath of the Wild", item="Master Sword")
- query: "How many hours will Persona 5 take me?"
  code: |-
    var_1 = getPlaytime(game="Persona 5")
- query: "What is Sigrun weak to in God of War on hard?"
  code: |-
    var_1 = getBossStrategy(game="God of War", boss="Sigrun", difficulty="hard")
- query: "Who sells Daedric arrows in Skyrim?"
  code: |-
    var_1 = locateItem(game="Skyrim", item="Daedric arrows")
- query: "How long is a completionist run of Okami?"
  code: |-
    var_1 = getPlaytime(game="Okami", style="completionist")
- query: "Which enemy drops the Rod of Discord in Terraria?"
  code: |-
    var_1 = locateItem(game="Terraria", item="Rod of Discord")
- query: "Give me story and completionist times for Chrono Trigger and Earthbound."
  code: |-
    var_1 = getPlaytime(game="Chrono Trigger", style="story")
    var_2 = getPlaytime(game="Chrono Trigger", style="completionist")
    var_3 = getPlaytime(game="Earthbound", style="story")
    var_4 = getPlaytime(game="Earthbound", style="completionist")
- query: "I just started Hollow Knight. Where is the Mantis Claw? How do I get past Hornet? And roughly how long is the whole game?"
  code: |-
    var_1 = locateItem(game="Hollow Knight", item="Mantis Claw")
    var_2 = getBossStrategy(game="Hollow Knight", boss="Hornet")
    var_3 = getPlaytime(game="Hollow Knight")
- query: "In Minecraft, where do I find blaze rods, slimeballs and an elytra?"
  code: |-
    var_1 = locateItem(game="Minecraft", item="blaze rods")
    var_2 = locateItem(game="Minecraft", item="slimeballs")
    var_3 = locateItem(game="Minecraft", item="elytra")
- query: "I need tips for Kraid and Raven Beak in Metroid Dread on normal."
  code: |-
    var_1 = getBossStrategy(game="Metroid Dread", boss="Kraid", difficulty="normal")
    var_2 = getBossStrategy(game="Metroid Dread", boss="Raven Beak", difficulty="normal")
- query: "Refund my purchase of Persona 5."
  code: "#Unanswerable_Invalid_Query_Error"
