tools:
- name: forestry.tree_age
  description: Estimate the age of a living tree from the girth of its trunk.
  parameters:
    species: {type: string, required: true, description: The common name of the tree in lower case.}
    girth_cm: {type: integer, required: true, description: The distance around the trunk at chest height in centimetres.}
    site: {enum: [woodland, open_field, street], description: The place in which the tree grows.}
- name: birds.migration_dates
  description: Tell when a migratory bird usually reaches or leaves a country.
  parameters:
    bird: {type: string, required: true, description: The common name of the bird in the singular.}
    country: {type: string, required: true, description: The English name of the country.}
    event: {enum: [arrival, departure], required: true, description: Whether the coming or the going is meant.}
- name: postage.letter_price
  description: Give the price of posting a letter within a country.
  parameters:
    country: {type: string, required: true, description: The English name of the country.}
    grams: {type: integer, default: 20, description: The weight of the letter in grams.}
    registered: {type: boolean, description: Whether the letter must be signed for.}
requests:
- query: "A lone oak in the middle of our pasture is 4.6 m around. How old might it be?"
  code: var_1 = forestry.tree_age(species="oak", girth_cm=460, site="open_field")
- query: "We can't repair the barn roof while anything is nesting in it. When does the swallow get to Denmark and when does it go? And the same for the swift."
  code: |-
    var_1 = birds.migration_dates(bird="swallow", country="Denmark", event="arrival")
    var_2 = birds.migration_dates(bird="swallow", country="Denmark", event="departure")
    var_3 = birds.migration_dates(bird="swift", country="Denmark", event="arrival")
    var_4 = birds.migration_dates(bird="swift", country="Denmark", event="departure")
- query: How much timber is in a beech with a girth of 280 cm?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The council wants to fell three trees along our pavement, and our petition with 340 names should give their ages. They're a lime, a plane and a rowan, with girths of 210, 305 and 85 cm respectively."
  code: |-
    var_1 = forestry.tree_age(species="lime", girth_cm=210, site="street")
    var_2 = forestry.tree_age(species="plane", girth_cm=305, site="street")
    var_3 = forestry.tree_age(species="rowan", girth_cm=85, site="street")
- query: "stamp for 85 g inside Portugal, with a signature on delivery"
  code: var_1 = postage.letter_price(country="Portugal", grams=85, registered=True)
- query: How high does the crane fly when it leaves Sweden?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I edit a nature newsletter in Poland. I need the date when the white stork comes back, the age of a forest pine 190 cm around, and the cost of mailing each 45 g copy."
  code: |-
    var_1 = birds.migration_dates(bird="white stork", country="Poland", event="arrival")
    var_2 = forestry.tree_age(species="pine", girth_cm=190, site="woodland")
    var_3 = postage.letter_price(country="Poland", grams=45)
- query: How old is the yew in our churchyard?
  code: |-
    var_1 = ask_user(question="What is the girth of the trunk in centimetres?")
    var_2 = forestry.tree_age(species="yew", girth_cm=var_1)
- query: "I have to post a 120 g contract within Austria. What does it cost as ordinary mail, and what as recorded delivery?"
  code: |-
    var_1 = postage.letter_price(country="Austria", grams=120, registered=False)
    var_2 = postage.letter_price(country="Austria", grams=120, registered=True)
- query: What's the cube root of 729?
  code: "#Unanswerable_Invalid_Query_Error"
- query: When will I hear the first cuckoo in Finland?
  code: var_1 = birds.migration_dates(bird="cuckoo", country="Finland", event="arrival")
- query: "To follow the osprey south, I need to know when it quits Scotland and when it turns up in Senegal."
  code: |-
    var_1 = birds.migration_dates(bird="osprey", country="Scotland", event="departure")
    var_2 = birds.migration_dates(bird="osprey", country="Senegal", event="arrival")
