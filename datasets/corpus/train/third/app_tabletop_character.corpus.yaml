tools:
- name: hero
  description: A character sheet by the character's name.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {cid: string, hp: integer, max_hp: integer, gold: integer, armour: integer}}
- name: party
  description: All characters in the campaign, lowest hit points first.
  read_only: true
  returns: {type: array, items: {properties: {cid: string, hp: integer}}}
- name: roll
  parameters:
    dice: {type: string, required: true, description: "Dice notation such as 2d6+1"}
    edge: {enum: [advantage, disadvantage], description: Roll twice and keep the better or the worse}
    secret: {type: boolean, description: Only the game master sees it}
    label: {type: string}
  returns: {type: integer, description: The total}
- name: hurt
  description: Take hit points away.
  parameters:
    cid: {type: string, required: true, description: Like pc3}
    amount: {type: integer, required: true}
    type: {enum: [slashing, fire, cold, poison, lightning]}
- name: mend
  description: Give hit points back.
  parameters:
    cid: {type: string, required: true}
    amount: {type: integer, required: true}
- name: purse
  description: Change a character's gold. Spending is negative.
  parameters:
    cid: {type: string, required: true}
    delta: {type: integer, required: true}
- name: afflict
  description: Put a condition on a character.
  parameters:
    cid: {type: string, required: true}
    condition: {enum: [stunned, prone, blinded, frightened, invisible], required: true}
    rounds: {type: integer}
- name: stow
  description: Add an item to a backpack.
  parameters:
    cid: {type: string, required: true}
    item: {type: string, required: true}
    count: {type: integer}
    magical: {type: boolean}
    equipped: {type: boolean}
    weight_lb: {type: number}
requests:
- query: "pc2 eats 14 from the dragon's flames"
  code: var_1 = hurt(cid="pc2", amount=14, type="fire")
- query: "Brannoch drinks a potion, heals 2d4+2"
  code: |-
    var_1 = hero(name="Brannoch")
    var_2 = roll(dice="2d4+2")
    var_3 = mend(cid=var_1.cid, amount=var_2)
- query: "I'm trying to sneak past 4 guards in full plate, so the GM says I roll twice and keep the worse. It's one twenty-sided die plus 3, call it \"Stealth\", and the rest of the table mustn't see the result."
  code: var_1 = roll(dice="1d20+3", edge="disadvantage", secret=True, label="Stealth")
- query: "level Ysolde up to 6"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "the duke pays each of us 50"
  code: |-
    var_1 = party()
    for loop_var in var_1:
        temp_1 = purse(cid=loop_var.cid, delta=50)
- query: "pc1 is flat on his back, pc4 can't see for 3 rounds"
  code: |-
    var_1 = afflict(cid="pc1", condition="prone")
    var_2 = afflict(cid="pc4", condition="blinded", rounds=3)
- query: "Kestrel got zapped by the lightning trap"
  code: |-
    var_1 = hero(name="Kestrel")
    var_2 = ask_user(question="What is the amount of damage?")
    var_3 = hurt(cid=var_1.cid, amount=var_2, type="lightning")
- query: "pc5 blows 12 gold at the tavern"
  code: var_1 = purse(cid="pc5", delta=-12)
- query: "Ó Ruairc back to full"
  code: |-
    var_1 = hero(name="Ó Ruairc")
    var_2 = mend(cid=var_1.cid, amount=var_1.max_hp - var_1.hp)
- messages:
  - {role: user, content: "roll 3d6 and hit pc3 with it, cold"}
  - role: assistant
    content: |-
      var_1 = roll(dice="3d6")
      var_2 = hurt(cid="pc3", amount=var_1.total, type="cold")
  query: |-
    Result of roll: 11
    Error: var_1 has no field total
  code: var_1 = hurt(cid="pc3", amount=11, type="cold")
- query: "what's the range on magic missile"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The ogre swings at Pim with 1d20+6. If that meets or beats her armour she takes 9."
  code: |-
    var_1 = hero(name="Pim")
    var_2 = roll(dice="1d20+6")
    if var_2 >= var_1.armour:
        temp_1 = hurt(cid=var_1.cid, amount=9)
- query: "After 5 hours in that crypt all pc6 has to show for it is a pair of daggers, item name \"bone dagger\". They're enchanted, at least, and weigh half a pound each. They go in the bag for now, she isn't wielding them."
  code: var_1 = stow(cid="pc6", item="bone dagger", count=2, magical=True, equipped=False, weight_lb=0.5)
- query: "8 hp to whoever's worst off"
  code: |-
    var_1 = party()
    var_2 = mend(cid=var_1[0].cid, amount=8)
- query: "new character stats, 3d6 six times"
  code: |-
    for loop_var in range(6):
        temp_1 = roll(dice="3d6")
- query: "pc2 pays 30 for a \"grappling hook\", charge him and bag it"
  code: |-
    var_1 = purse(cid="pc2", delta=-30)
    var_2 = stow(cid="pc2", item="grappling hook")
- messages:
  - {role: user, content: "pc1 is scared stiff for 2 rounds"}
  - {role: assistant, content: 'var_1 = afflict(cid="pc1", condition="frightened", rounds=2)'}
  query: "so is Zephyrine"
  code: |-
    var_1 = hero(name="Zephyrine")
    var_2 = afflict(cid=var_1.cid, condition="frightened", rounds=2)
- query: "how's everyone holding up"
  code: var_1 = party()
- query: "a pickpocket takes every coin Tobbler has"
  code: |-
    var_1 = hero(name="Tobbler")
    var_2 = purse(cid=var_1.cid, delta=-var_1.gold)
- query: "move my token 30 feet north"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "pc3 +5 hp, pc4 loses 7 to the snake venom"
  code: |-
    var_1 = mend(cid="pc3", amount=5)
    var_2 = hurt(cid="pc4", amount=7, type="poison")
- query: "make a hidden roll"
  code: |-
    var_1 = ask_user(question="What is the dice to roll?")
    var_2 = roll(dice=var_1, secret=True)
- query: "four eight-siders minus one"
  code: var_1 = roll(dice="4d8-1")
- messages:
  - {role: user, content: "party status"}
  - {role: assistant, content: 'var_1 = party()'}
  context: 'Result of party: [{"cid": "pc7", "hp": 0}, {"cid": "pc2", "hp": 19}, {"cid": "pc5", "hp": 33}]'
  query: "one point to the guy who's down, and the healthiest vanishes from sight"
  code: |-
    var_1 = mend(cid="pc7", amount=1)
    var_2 = afflict(cid="pc5", condition="invisible")
