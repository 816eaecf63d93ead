tools:
- name: dice_sum_chance
  description: Probability of reaching a total with a roll of several dice.
  parameters:
    dice: {type: integer, required: true, description: "The number of dice thrown."}
    total: {type: integer, required: true, description: "The sum of interest."}
    sides: {type: integer, default: 6, description: "The number of faces on each die."}
    match: {enum: [exactly, at_least, at_most], description: "How the roll is compared with the total. An exact match is the default."}
- name: peak_elevation
  description: Height of a named mountain above sea level.
  parameters:
    mountain: {type: string, required: true, description: "The name of the mountain."}
    in_feet: {type: boolean, description: "Set to true for feet instead of meters."}
- name: add_vat
  description: Gross price for a net price at a country's standard VAT rate.
  parameters:
    net: {type: number, required: true, description: "The price before tax."}
    country: {type: string, required: true, description: "The two-letter ISO country code."}
- name: find_rhymes
  description: English words that rhyme with a word.
  parameters:
    word: {type: string, required: true, description: "The word to be rhymed."}
    limit: {type: integer, default: 10, description: "The most words to return."}
requests:
- query: "odds of 15 or more on 2d10"
  code: var_1 = dice_sum_chance(dice=2, total=15, sides=10, match="at_least")
- query: "I'm writing a poem for a friend who just climbed Aconcagua at the age of 61. Tell me how high it is in feet, then find me five rhymes for 'stone' and five for 'air'."
  code: |-
    var_1 = peak_elevation(mountain="Aconcagua", in_feet=True)
    var_2 = find_rhymes(word="stone", limit=5)
    var_3 = find_rhymes(word="air", limit=5)
- query: "Who first reached the top of Annapurna?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Our lamp is 79 before tax. What's the shelf price in Germany, Denmark and Spain?"
  code: |-
    var_1 = add_vat(net=79.0, country="DE")
    var_2 = add_vat(net=79.0, country="DK")
    var_3 = add_vat(net=79.0, country="ES")
- query: "How tall is Toubkal?"
  code: var_1 = peak_elevation(mountain="Toubkal")
- query: "Roll three dice for me."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The board game costs 34.50 net in Poland, so what's that with tax? Also its rules say you win by throwing 11 with three dice, how likely is that?"
  code: |-
    var_1 = add_vat(net=34.5, country="PL")
    var_2 = dice_sum_chance(dice=3, total=11)
- query: "stuck on a limerick, line one ends in kettle and I need something that rhymes"
  code: var_1 = find_rhymes(word="kettle")
- query: "Heights of Elbrus and Mont Blanc"
  code: |-
    var_1 = peak_elevation(mountain="Elbrus")
    var_2 = peak_elevation(mountain="Mont Blanc")
- query: "Give me six synonyms for bright."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I quoted an Irish client 1,250 plus VAT. What will the invoice total?"
  code: var_1 = add_vat(net=1250.0, country="IE")
- query: "Chance of no more than 9 using four dice? And using just two?"
  code: |-
    var_1 = dice_sum_chance(dice=4, total=9, match="at_most")
    var_2 = dice_sum_chance(dice=2, total=9, match="at_most")
