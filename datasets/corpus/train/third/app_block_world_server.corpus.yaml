tools:
- name: realm.online
  description: Players who are connected now.
  read_only: true
  returns: {type: array, items: {properties: {uuid: string, tag: string, idle_min: integer}}}
- name: realm.whois
  description: A player by gamer tag.
  read_only: true
  parameters:
    tag: {type: string, required: true}
  returns: {properties: {uuid: string, x: integer, z: integer, warnings: integer}}
- name: realm.kick
  description: Disconnect a player. They may rejoin.
  parameters:
    uuid: {type: string, required: true, description: Like u-7f3}
    reason: {type: string}
- name: realm.ban
  description: Keep a player out.
  parameters:
    uuid: {type: string, required: true}
    hours: {type: integer, description: For ever if omitted}
- name: realm.tp
  description: Teleport a player.
  parameters:
    uuid: {type: string, required: true}
    x: {type: integer, required: true}
    z: {type: integer, required: true}
- name: realm.give
  parameters:
    uuid: {type: string, required: true}
    item: {type: string, required: true, description: Singular in snake_case such as iron_sword}
    count: {type: integer, default: 1, description: A stack is 64}
- name: realm.rules
  description: Change the world's settings.
  parameters:
    difficulty: {enum: [normal, peaceful, hard], description: Peaceful has no monsters}
    pvp: {type: boolean, description: Players can hurt each other}
    keep_inventory: {type: boolean, description: Items survive death}
    fire_spread: {type: boolean}
    max_players: {type: integer}
- name: realm.snapshots
  description: Saved copies of the world, newest first.
  read_only: true
  returns: {type: "list[string]"}
- name: realm.snapshot
  description: Save a copy of the world.
  parameters:
    label: {type: string}
- name: realm.rollback
  parameters:
    snapshot: {type: string, required: true, description: Snapshot ID}
requests:
- query: "bring LilPickaxe over to where xX_Dad_Xx is"
  code: |-
    var_1 = realm.whois(tag="LilPickaxe")
    var_2 = realm.whois(tag="xX_Dad_Xx")
    var_3 = realm.tp(uuid=var_1.uuid, x=var_2.x, z=var_2.z)
- query: "My daughter is having her 8th birthday on the server and I don't want tears. No monsters, they can't hit one another, nobody loses their stuff if they fall in lava, and make room for a dozen of them."
  code: var_1 = realm.rules(difficulty="peaceful", pvp=False, keep_inventory=True, max_players=12)
- query: "u-2c1, two stacks of oak planks"
  code: var_1 = realm.give(uuid="u-2c1", item="oak_plank", count=128)
- query: "who blew up my castle"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "everyone off, reason \"bedtime\""
  code: |-
    var_1 = realm.online()
    for loop_var in var_1:
        temp_1 = realm.kick(uuid=loop_var.uuid, reason="bedtime")
- query: "the whole village burned down, go back to the latest save"
  code: |-
    var_1 = realm.snapshots()
    var_2 = realm.rollback(snapshot=var_1[0])
- query: "u-90a just needs booting so he reconnects. u-4e4 can stay away three days."
  code: |-
    var_1 = realm.kick(uuid="u-90a")
    var_2 = realm.ban(uuid="u-4e4", hours=72)
- query: "give Mossy_Toes a present"
  code: |-
    var_1 = realm.whois(tag="Mossy_Toes")
    var_2 = ask_user(question="What is the item?")
    var_3 = realm.give(uuid=var_1.uuid, item=var_2)
- query: "about to try something stupid, keep a copy as \"pre-TNT\""
  code: var_1 = realm.snapshot(label="pre-TNT")
- messages:
  - {role: user, content: "save the world then ban gr1efer for good"}
  - role: assistant
    content: |-
      var_1 = realm.snapshot()
      var_2 = realm.ban(uuid="gr1efer")
  query: |-
    Result of realm.snapshot: "snap-0412"
    Error in realm.ban: malformed uuid
  code: |-
    var_1 = realm.whois(tag="gr1efer")
    var_2 = realm.ban(uuid=var_1.uuid)
- query: "I've had it with TurboNewt stealing from the younger kids' chests, this is the 4th parent to message me. If he's already got 2 or more warnings he's out for a week. Otherwise just disconnect him with \"last chance\"."
  code: |-
    var_1 = realm.whois(tag="TurboNewt")
    if var_1.warnings >= 2:
        temp_1 = realm.ban(uuid=var_1.uuid, hours=168)
    else:
        temp_2 = realm.kick(uuid=var_1.uuid, reason="last chance")
- query: "let u-4e4 back in early, he apologised"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "anyone on?"
  code: var_1 = realm.online()
- query: "u-b08 is stuck in a wall, pop her to z 310, x minus 45"
  code: var_1 = realm.tp(uuid="u-b08", x=-45, z=310)
- query: "u-11d gets a diamond axe and half a stack of torches"
  code: |-
    var_1 = realm.give(uuid="u-11d", item="diamond_axe")
    var_2 = realm.give(uuid="u-11d", item="torch", count=32)
- messages:
  - {role: user, content: "who's connected"}
  - {role: assistant, content: 'var_1 = realm.online()'}
  context: 'Result of realm.online: [{"uuid": "u-5aa", "tag": "Bee_Queen", "idle_min": 0}, {"uuid": "u-c72", "tag": "Noodle", "idle_min": 94}]'
  query: "drop the one who's wandered off from the keyboard"
  code: var_1 = realm.kick(uuid="u-c72")
- query: "shift Ünal2014 100 blocks further along x"
  code: |-
    var_1 = realm.whois(tag="Ünal2014")
    var_2 = realm.tp(uuid=var_1.uuid, x=var_1.x + 100, z=var_1.z)
- query: "cake for all who are actually playing, idle under 5 minutes"
  code: |-
    var_1 = realm.online()
    for loop_var in var_1:
        if loop_var.idle_min < 5:
            temp_1 = realm.give(uuid=loop_var.uuid, item="cake")
- query: "install the dinosaur mod"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "teleport u-3f0 to x 800"
  code: |-
    var_1 = ask_user(question="What is the z coordinate?")
    var_2 = realm.tp(uuid="u-3f0", x=800, z=var_1)
- query: "rewind to snap-0388, but save how things are now first"
  code: |-
    var_1 = realm.snapshot()
    var_2 = realm.rollback(snapshot="snap-0388")
- query: "where's CaptainKelp got to"
  code: var_1 = realm.whois(tag="CaptainKelp")
- query: "the teens want it brutal, duels allowed"
  code: var_1 = realm.rules(difficulty="hard", pvp=True)
- messages:
  - {role: user, content: "10 bread to u-6b6"}
  - {role: assistant, content: 'var_1 = realm.give(uuid="u-6b6", item="bread", count=10)'}
  query: "and to SirSnail"
  code: |-
    var_1 = realm.whois(tag="SirSnail")
    var_2 = realm.give(uuid=var_1.uuid, item="bread", count=10)
