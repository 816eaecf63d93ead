tools:
- name: tax.stamp_duty
  description: Compute the tax due on buying a home in the United Kingdom.
  parameters:
    price: {type: integer, required: true, description: The purchase price in pounds.}
    nation: {enum: [england, scotland, wales], required: true, description: The part of the country in which the home lies.}
    buyer: {type: object, properties: {first_time: boolean, resident: boolean}, description: "What is known of the buyer: first_time if they have never owned a home, and resident if they live in the UK."}
- name: property.rental_yield
  description: Express a property's rent as a yearly return on its price.
  parameters:
    price: {type: integer, required: true, description: The purchase price in pounds.}
    monthly_rent: {type: integer, required: true, description: The rent for one month in pounds.}
    yearly_costs: {type: integer, description: The running costs for one year in pounds.}
    empty_weeks: {type: integer, description: The number of weeks a year without a tenant.}
requests:
- query: "Buying my first ever flat, in Cardiff, for 235k. What goes to the taxman?"
  code: |-
    var_1 = tax.stamp_duty(price=235000, nation="wales", buyer={"first_time": True})
- query: "We're looking on both sides of the border, around Carlisle and Dumfries, with a budget of either £280,000 or £360,000. Work out the purchase tax for both prices in England, then in Scotland."
  code: |-
    var_1 = tax.stamp_duty(price=280000, nation="england")
    var_2 = tax.stamp_duty(price=360000, nation="england")
    var_3 = tax.stamp_duty(price=280000, nation="scotland")
    var_4 = tax.stamp_duty(price=360000, nation="scotland")
- query: How much council tax will I pay each year on a £310,000 house in England?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I live in Dubai and have my eye on a 2-bed in Leeds at £190,000, which lets for £1,050 a month. What duty would I owe, and what return would I get after £1,800 a year of charges?"
  code: |-
    var_1 = tax.stamp_duty(price=190000, nation="england", buyer={"resident": False})
    var_2 = property.rental_yield(price=190000, monthly_rent=1050, yearly_costs=1800)
- query: "875 pcm on 142,000, vacant a fortnight a year. yield?"
  code: var_1 = property.rental_yield(price=142000, monthly_rent=875, empty_weeks=2)
- query: What will a £200000 flat that rents for £900 a month be worth in ten years?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The agent sent three listings, at 95,000, 160,000 and 240,000, with monthly rents of 620, 900 and 1,400 respectively. The dearest is a student house that stands empty for 8 weeks. What does each return?"
  code: |-
    var_1 = property.rental_yield(price=95000, monthly_rent=620)
    var_2 = property.rental_yield(price=160000, monthly_rent=900)
    var_3 = property.rental_yield(price=240000, monthly_rent=1400, empty_weeks=8)
- query: What's the duty on a house in Glasgow?
  code: |-
    var_1 = ask_user(question="What is the purchase price?")
    var_2 = tax.stamp_duty(price=var_1, nation="scotland")
- query: "The Bristol house costs £410,000. My partner has never owned a home, but I have. What's the tax if she buys it, and what if I do?"
  code: |-
    var_1 = tax.stamp_duty(price=410000, nation="england", buyer={"first_time": True})
    var_2 = tax.stamp_duty(price=410000, nation="england", buyer={"first_time": False})
- query: How do bats navigate?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "transfer tax, Edinburgh townhouse, 1.2 million"
  code: var_1 = tax.stamp_duty(price=1200000, nation="scotland")
- query: "My cottage cost 175,000 and the upkeep is 200 a month. I charge 800 now and am thinking of asking 925. Show the yield at both rents."
  code: |-
    var_1 = property.rental_yield(price=175000, monthly_rent=800, yearly_costs=2400)
    var_2 = property.rental_yield(price=175000, monthly_rent=925, yearly_costs=2400)
