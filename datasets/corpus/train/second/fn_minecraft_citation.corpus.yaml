tools:
- name: sandbox.crafting_materials
  description: List the raw materials for crafting an item in Minecraft.
  read_only: true
  parameters:
    item: {type: string, required: true, description: "The item's ID in lower snake case, e.g. iron_door."}
    quantity: {type: integer, default: 1, description: "How many are to be crafted."}
- name: modular.power
  description: Raise a number to a power modulo another.
  parameters:
    base: {type: integer, required: true, description: "The number to be raised."}
    exponent: {type: integer, required: true, description: "The power."}
    modulus: {type: integer, required: true, description: "The divisor whose remainder is taken."}
requests:
- query: "what do i need for 16 powered rails"
  code: var_1 = sandbox.crafting_materials(item="powered_rail", quantity=16)
- query: "In a toy key exchange, Alice and Bob agree on the prime 47 and the generator 5. Alice's secret is 18 and Bob's is 22. Each publishes the generator raised to their secret, modulo the prime. Which two numbers are published?"
  code: |-
    var_1 = modular.power(base=5, exponent=18, modulus=47)
    var_2 = modular.power(base=5, exponent=22, modulus=47)
- query: "At which Y level are diamonds most common?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My kid wants a library on our server, with an enchanting table, 15 bookshelves and four lanterns. What must we gather for each?"
  code: |-
    var_1 = sandbox.crafting_materials(item="enchanting_table")
    var_2 = sandbox.crafting_materials(item="bookshelf", quantity=15)
    var_3 = sandbox.crafting_materials(item="lantern", quantity=4)
- query: "Remainder when 3 to the 200th is divided by 13?"
  code: var_1 = modular.power(base=3, exponent=200, modulus=13)
- query: "Break 3233 into its prime factors."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Homework first, 11^45 mod 19. Then the fun part: what goes into a blast furnace?"
  code: |-
    var_1 = modular.power(base=11, exponent=45, modulus=19)
    var_2 = sandbox.crafting_materials(item="blast_furnace")
- query: "What are the last two digits of 7^2025?"
  code: var_1 = modular.power(base=7, exponent=2025, modulus=100)
- query: "Eight hoppers and the same number of sticky pistons, materials?"
  code: |-
    var_1 = sandbox.crafting_materials(item="hopper", quantity=8)
    var_2 = sandbox.crafting_materials(item="sticky_piston", quantity=8)
- query: "Teleport me to the nearest village."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "How's a Daylight Detector made?"
  code: var_1 = sandbox.crafting_materials(item="daylight_detector")
- query: "Fermat test on 341: raise 2 and 3 to the 340."
  code: |-
    var_1 = modular.power(base=2, exponent=340, modulus=341)
    var_2 = modular.power(base=3, exponent=340, modulus=341)
