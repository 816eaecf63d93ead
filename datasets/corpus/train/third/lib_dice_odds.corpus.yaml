tools:
- name: diceSumChance
  description: Compute the probability that a throw of several dice reaches a total.
  parameters:
    count: {type: integer, required: true, description: The number of dice thrown.}
    sides: {type: integer, default: 6, description: The number of faces on each die.}
    target: {type: integer, required: true, description: The total with which the throw is compared.}
    comparison: {enum: [exactly, at_least, at_most], required: true, description: How the throw must relate to the target.}
    modifier: {type: integer, description: A bonus or penalty added to the throw.}
    rerollOnes: {type: boolean, description: Whether each die that shows 1 is thrown once more.}
requests:
- query: "odds of 15+ on 2d10+3"
  code: var_1 = diceSumChance(count=2, sides=10, target=15, comparison="at_least", modifier=3)
- query: "My level 7 barbarian has to finish off an ogre with 11 hit points left. I can swing the maul for 2d6, rerolling ones, or the axe for 1d12. Either way I add 4. What's the chance of dealing 11 or more with each?"
  code: |-
    var_1 = diceSumChance(count=2, sides=6, target=11, comparison="at_least", modifier=4, rerollOnes=True)
    var_2 = diceSumChance(count=1, sides=12, target=11, comparison="at_least", modifier=4)
- query: Roll 4d8 plus 2 for me and tell me what came up.
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Galileo was asked why gamblers with three dice saw a total of 10 more often than 9. Work out the probability of precisely 10, and of precisely 9."
  code: |-
    var_1 = diceSumChance(count=3, target=10, comparison="exactly")
    var_2 = diceSumChance(count=3, target=9, comparison="exactly")
- query: How likely is it that four dice add up to no more than 12?
  code: var_1 = diceSumChance(count=4, target=12, comparison="at_most")
- query: What's the standard deviation of the total of 5 twelve-sided dice?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm balancing a skill system in which players throw two, three or four eight-sided dice against a difficulty of 10 or of 16, succeeding on that number or better. Give me the whole table, pool by pool."
  code: |-
    var_1 = diceSumChance(count=2, sides=8, target=10, comparison="at_least")
    var_2 = diceSumChance(count=2, sides=8, target=16, comparison="at_least")
    var_3 = diceSumChance(count=3, sides=8, target=10, comparison="at_least")
    var_4 = diceSumChance(count=3, sides=8, target=16, comparison="at_least")
    var_5 = diceSumChance(count=4, sides=8, target=10, comparison="at_least")
    var_6 = diceSumChance(count=4, sides=8, target=16, comparison="at_least")
- messages:
  - {role: user, content: "Chance of at least 14 on a d20?"}
  - {role: assistant, content: 'var_1 = diceSumChance(count=1, sides=20, target=14, comparison="at_least")'}
  query: now with a penalty of two
  code: var_1 = diceSumChance(count=1, sides=20, target=14, comparison="at_least", modifier=-2)
- query: "For a pair of dice, find P(sum ≤ 6), P(sum = 7) and P(sum ≥ 8)."
  code: |-
    var_1 = diceSumChance(count=2, target=6, comparison="at_most")
    var_2 = diceSumChance(count=2, target=7, comparison="exactly")
    var_3 = diceSumChance(count=2, target=8, comparison="at_least")
- query: When is mango season in the Philippines?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Half a dozen four-sided dice, ones stay as they fall. Probability of landing right on 13?"
  code: var_1 = diceSumChance(count=6, sides=4, target=13, comparison="exactly", rerollOnes=False)
- query: "Chances that 3d6 and 5d4 stay at or under 8 and 10 respectively?"
  code: |-
    var_1 = diceSumChance(count=3, sides=6, target=8, comparison="at_most")
    var_2 = diceSumChance(count=5, sides=4, target=10, comparison="at_most")
