tools:
- name: postage_rate
  description: "Get the price of mailing a package."
  read_only: true
  parameters:
    weight_oz: {type: number, required: true, description: "The weight in ounces."}
    to_zip: {type: string, required: true, description: "The destination ZIP code."}
    service: {type: string, enum: ["ground", "priority", "express"], description: "The mail class. Default is ground."}
- name: find_rhymes
  description: "Find words that rhyme with a word."
  read_only: true
  parameters:
    word: {type: string, required: true, description: "The word to rhyme with."}
    syllables: {type: integer, description: "Only return words with this many syllables."}
- name: break_even_units
  description: "Calculate how many units must be sold to cover costs."
  read_only: true
  parameters:
    fixed_costs: {type: number, required: true, description: "The total fixed costs."}
    unit_price: {type: number, required: true, description: "The selling price per unit."}
    unit_cost: {type: number, required: true, description: "The variable cost per unit."}
requests:
- query: "I am mailing a 22-ounce gift to 97205. Get me the price for ground, priority and express. I will decide once I see the difference."
  code: |-
    var_1 = postage_rate(weight_oz=22, to_zip="97205", service="ground")
    var_2 = postage_rate(weight_oz=22, to_zip="97205", service="priority")
    var_3 = postage_rate(weight_oz=22, to_zip="97205", service="express")
- query: "I am starting a greeting card business with $3,600 in fixed costs. Each card costs $1.10 to make. Find the break-even point at prices of $4, $5 and $6.50."
  code: |-
    var_1 = break_even_units(fixed_costs=3600, unit_price=4, unit_cost=1.1)
    var_2 = break_even_units(fixed_costs=3600, unit_price=5, unit_cost=1.1)
    var_3 = break_even_units(fixed_costs=3600, unit_price=6.5, unit_cost=1.1)
- query: "I am writing a poem for my aunt's retirement. Find rhymes for garden, free and years. When it is framed it will weigh 30 ounces, so what is the postage to 04101?"
  code: |-
    var_1 = find_rhymes(word="garden")
    var_2 = find_rhymes(word="free")
    var_3 = find_rhymes(word="years")
    var_4 = postage_rate(weight_oz=30, to_zip="04101")
- query: "Three orders came in overnight. They weigh 6, 13.5 and 40 ounces and go to 10027, 73301 and 85004, respectively. Price them all as priority."
  code: |-
    var_1 = postage_rate(weight_oz=6, to_zip="10027", service="priority")
    var_2 = postage_rate(weight_oz=13.5, to_zip="73301", service="priority")
    var_3 = postage_rate(weight_oz=40, to_zip="85004", service="priority")
- query: "My song needs to fit a tight meter. Give me one-syllable and two-syllable rhymes for light. Do the same for rain."
  code: |-
    var_1 = find_rhymes(word="light", syllables=1)
    var_2 = find_rhymes(word="light", syllables=2)
    var_3 = find_rhymes(word="rain", syllables=1)
    var_4 = find_rhymes(word="rain", syllables=2)
- query: "I am self-publishing a poetry book that sells for $16 and costs $5.25 to print. With $2,200 spent up front, how many must I sell? A copy weighs 9 ounces, so check the postage to 60201. And I still need a rhyme for window."
  code: |-
    var_1 = break_even_units(fixed_costs=2200, unit_price=16, unit_cost=5.25)
    var_2 = postage_rate(weight_oz=9, to_zip="60201")
    var_3 = find_rhymes(word="window")
- query: "We sell candles for $24. Making them by hand means $800 fixed and $11 each, while buying a machine means $5,000 fixed and $7 each. Calculate the break-even for both and compare."
  code: |-
    var_1 = break_even_units(fixed_costs=800, unit_price=24, unit_cost=11)
    var_2 = break_even_units(fixed_costs=5000, unit_price=24, unit_cost=7)
- query: "Our subscription boxes weigh either 16 ounces or 2 pounds. Our nearest customers are in 19103 and our farthest in 99501. Get the rate for each box to each place."
  code: |-
    var_1 = postage_rate(weight_oz=16, to_zip="19103")
    var_2 = postage_rate(weight_oz=16, to_zip="99501")
    var_3 = postage_rate(weight_oz=32, to_zip="19103")
    var_4 = postage_rate(weight_oz=32, to_zip="99501")
- query: "The kids are opening a lemonade stand and want a jingle. Find rhymes for sweet and for cup. They spent $18 on the sign, and each drink costs $0.40 and sells for $1.50. How many do they need to sell?"
  code: |-
    var_1 = find_rhymes(word="sweet")
    var_2 = find_rhymes(word="cup")
    var_3 = break_even_units(fixed_costs=18, unit_price=1.5, unit_cost=0.4)
- query: "My son left his retainer here when he went back to college. In its box it weighs 4 ounces. How much is it to send it express to 48104?"
  code: |-
    var_1 = postage_rate(weight_oz=4, to_zip="48104", service="express")
- query: "I have written 13 lines of a sonnet. The next-to-last one ends with remember, and I am stuck. What rhymes with that?"
  code: |-
    var_1 = find_rhymes(word="remember")
- query: "We are moving from 30305 to 37206 on the first of the month. I do not want to miss any bills. Set up mail forwarding to the new address."
  code: "#Unanswerable_Invalid_Query_Error"
