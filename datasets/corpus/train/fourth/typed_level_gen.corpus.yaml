tools:
- name: GenerateDungeon
  description: Procedurally generate a dungeon level for a game.
  parameters:
    rooms: {type: integer, required: true, description: The number of rooms.}
    traps: {type: integer, description: The number of traps.}
    chests: {type: integer, description: The number of treasure chests.}
    exits: {type: integer, description: The number of exits.}
    enemies: {type: array, items: {properties: {kind: {enum: [goblin, skeleton, spider, troll]}, count: integer}}, description: The monsters to place.}
- name: GenerateTerrain
  description: Generate an outdoor map.
  parameters:
    size: {type: "list[integer]", required: true, description: "Tiles as [width, height]."}
    biomes: {type: array, items: {enum: [forest, desert, tundra, swamp, grassland]}, description: The biomes to include.}
    elevation: {type: object, properties: {min: number, max: number}, description: The height limits in meters.}
    rivers: {type: boolean, description: Whether to add rivers.}
requests:
- query: Generate a dungeon with 2 exits, 5 chests, 9 traps and 14 rooms.
  code: var_1 = GenerateDungeon(rooms=14, traps=9, chests=5, exits=2)
- query: I want an eight-room level with six goblins and one troll.
  code: |-
    var_1 = GenerateDungeon(rooms=8, enemies=[{"kind": "goblin", "count": 6}, {"kind": "troll", "count": 1}])
- query: Create a 256 by 128 map of forests and swamps with rivers running through it.
  code: var_1 = GenerateTerrain(size=[256, 128], biomes=["forest", "swamp"], rivers=True)
- query: Make three dungeons of 5, 10 and 20 rooms, each with 3 chests.
  code: |-
    var_1 = GenerateDungeon(rooms=5, chests=3)
    var_2 = GenerateDungeon(rooms=10, chests=3)
    var_3 = GenerateDungeon(rooms=20, chests=3)
- query: Build terrain 90 tiles high and 160 wide with peaks up to 2400 meters and valleys no lower than 300.
  code: |-
    var_1 = GenerateTerrain(size=[160, 90], elevation={"min": 300, "max": 2400})
- query: Generate a 64x64 desert without any rivers, and a tundra of the same size that has them.
  code: |-
    var_1 = GenerateTerrain(size=[64, 64], biomes=["desert"], rivers=False)
    var_2 = GenerateTerrain(size=[64, 64], biomes=["tundra"], rivers=True)
- query: Publish my game on the app store.
  code: "#Unanswerable_Invalid_Query_Error"
- query: The tutorial dungeon should be trap-free, with four rooms and a single exit.
  code: var_1 = GenerateDungeon(rooms=4, traps=0, exits=1)
- query: Design a crypt of 12 rooms with 15 skeletons. For hard mode, do the same with 7 spiders added.
  code: |-
    var_1 = GenerateDungeon(rooms=12, enemies=[{"kind": "skeleton", "count": 15}])
    var_2 = GenerateDungeon(rooms=12, enemies=[{"kind": "skeleton", "count": 15}, {"kind": "spider", "count": 7}])
- query: Can I get a square grassland map, 500 tiles a side, that never rises above 80 m?
  code: |-
    var_1 = GenerateTerrain(size=[500, 500], biomes=["grassland"], elevation={"max": 80})
- query: For the game jam I need a 100x75 overworld and a dungeon that has 11 traps in 7 rooms.
  code: |-
    var_1 = GenerateTerrain(size=[100, 75])
    var_2 = GenerateDungeon(rooms=7, traps=11)
- query: Make a dungeon of 6 rooms with two chests for every room.
  code: var_1 = GenerateDungeon(rooms=6, chests=12)
