tools:
- name: sales_tax
  description: "Calculate the sales tax on a purchase."
  read_only: true
  parameters:
    price: {type: number, required: true, description: "The price before tax."}
    state: {type: string, required: true, description: "The two-letter state code, e.g. TX."}
- name: find_trails
  description: "Find hiking trails in a park."
  read_only: true
  parameters:
    park: {type: string, required: true, description: "The park's name."}
    difficulty: {type: string, enum: ["easy", "moderate", "hard"], description: "The level of difficulty."}
    max_miles: {type: number, description: "The longest acceptable length."}
- name: element_info
  description: "Get basic facts about a chemical element."
  read_only: true
  parameters:
    symbol: {type: string, required: true, description: "The element's symbol, e.g. Na."}
requests:
- query: "I am about to buy a $1,899 laptop, and I travel a lot. Calculate the sales tax in New York, New Jersey and Pennsylvania. Where is it cheapest?"
  code: |-
    var_1 = sales_tax(price=1899, state="NY")
    var_2 = sales_tax(price=1899, state="NJ")
    var_3 = sales_tax(price=1899, state="PA")
- query: "We are visiting Zion and Bryce Canyon with the grandparents. Find easy trails of up to 3 miles in both parks. My brother will go off by himself in Zion, so find the hard trails there too."
  code: |-
    var_1 = find_trails(park="Zion", difficulty="easy", max_miles=3)
    var_2 = find_trails(park="Bryce Canyon", difficulty="easy", max_miles=3)
    var_3 = find_trails(park="Zion", difficulty="hard")
- query: "My quiz tomorrow covers the noble gases. Get the facts on helium, neon, argon and krypton. Then sum up what they share."
  code: |-
    var_1 = element_info(symbol="He")
    var_2 = element_info(symbol="Ne")
    var_3 = element_info(symbol="Ar")
    var_4 = element_info(symbol="Kr")
- query: "I am picking up gear in Colorado. The boots are $164.99 and the pack is $210, and I need the tax on each. Then find moderate trails in Rocky Mountain to try them on."
  code: |-
    var_1 = sales_tax(price=164.99, state="CO")
    var_2 = sales_tax(price=210, state="CO")
    var_3 = find_trails(park="Rocky Mountain", difficulty="moderate")
- query: "I am choosing between a titanium pot and an aluminum one. Look up both elements. The first costs $65, so what is the tax on it in Utah? I will use it in Arches, where I want trails no longer than 8 miles."
  code: |-
    var_1 = element_info(symbol="Ti")
    var_2 = element_info(symbol="Al")
    var_3 = sales_tax(price=65, state="UT")
    var_4 = find_trails(park="Arches", max_miles=8)
- query: "Our shop sells two kits, at $49 and $129. We have just started shipping to OH, GA and AZ. Give me the tax for each kit in each state."
  code: |-
    var_1 = sales_tax(price=49, state="OH")
    var_2 = sales_tax(price=49, state="GA")
    var_3 = sales_tax(price=49, state="AZ")
    var_4 = sales_tax(price=129, state="OH")
    var_5 = sales_tax(price=129, state="GA")
    var_6 = sales_tax(price=129, state="AZ")
- query: "We have three days in Acadia and want to build up gradually. Search for easy, moderate and hard trails. Cap them at 2, 5 and 9 miles, respectively."
  code: |-
    var_1 = find_trails(park="Acadia", difficulty="easy", max_miles=2)
    var_2 = find_trails(park="Acadia", difficulty="moderate", max_miles=5)
    var_3 = find_trails(park="Acadia", difficulty="hard", max_miles=9)
- query: "I am leading a geology walk in Death Valley and need an easy trail. We will talk about the old borax mines. Get me the facts on boron and sodium as well."
  code: |-
    var_1 = find_trails(park="Death Valley", difficulty="easy")
    var_2 = element_info(symbol="B")
    var_3 = element_info(symbol="Na")
- query: "I sold a gold ring for $740 and a silver chain for $95. The ring went to Florida and the chain to Illinois. Work out the tax on each sale."
  code: |-
    var_1 = sales_tax(price=740, state="FL")
    var_2 = sales_tax(price=95, state="IL")
- query: "We went to Yosemite last year and loved it. This year it is Olympic, and we are up for anything. What trails are there?"
  code: |-
    var_1 = find_trails(park="Olympic")
- query: "I saw an old light bulb in an antique shop. The owner said that the filament is made of tungsten. Can you tell me about that element?"
  code: |-
    var_1 = element_info(symbol="W")
- query: "I earned $83,000 last year and live in Virginia. I am single with no children. How much federal income tax do I owe?"
  code: "#Unanswerable_Invalid_Query_Error"
