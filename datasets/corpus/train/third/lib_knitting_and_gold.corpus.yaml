tools:
- name: craft.cast_on_count
  description: Work out how many stitches to cast on for a knitted piece.
  parameters:
    width_cm: {type: number, required: true, description: The finished width in centimetres.}
    stitches_per_10cm: {type: number, required: true, description: The gauge measured on a swatch.}
    multiple_of: {type: integer, description: The size of the pattern repeat to which the count is rounded.}
    edge_stitches: {type: integer, description: The total of extra stitches for the edges.}
- name: metals.scrap_value
  description: Estimate what the gold in an object is worth at today's price.
  parameters:
    grams: {type: number, required: true, description: The weight of the object in grams.}
    karat: {type: integer, required: true, description: The purity of the gold in karats.}
    currency: {type: string, default: USD, description: The ISO code of the currency of the answer.}
- name: sky.moon_phase
  description: Tell the phase of the Moon on a date.
  parameters:
    date: {type: string, required: true, description: The day in the form MM/DD/YYYY.}
    hemisphere: {enum: [north, south], description: The half of the Earth from which it is seen.}
requests:
- query: "Scarf 28 cm wide, swatch gives 22 sts to 10 cm, repeat of 6, plus one selvedge stitch on each side."
  code: var_1 = craft.cast_on_count(width_cm=28.0, stitches_per_10cm=22.0, multiple_of=6, edge_stitches=2)
- query: "Clearing out my aunt's flat we found an 18 karat ring of 5.4 g, a 9 karat chain of 21 g and a 22 karat bangle of 33.5 g. Before the 3 of us divide them, what is each worth melted down, in euros?"
  code: |-
    var_1 = metals.scrap_value(grams=5.4, karat=18, currency="EUR")
    var_2 = metals.scrap_value(grams=21.0, karat=9, currency="EUR")
    var_3 = metals.scrap_value(grams=33.5, karat=22, currency="EUR")
- query: What's a 2 carat diamond weighing 0.4 grams worth?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm painting the moon as it looked when each of my children was born. Ayla came on 7 March 2015 and Rui on 23 November 2018. Rui was born south of the equator, so show his as seen from there."
  code: |-
    var_1 = sky.moon_phase(date="03/07/2015")
    var_2 = sky.moon_phase(date="11/23/2018", hemisphere="south")
- query: will the moon be full the day after tomorrow
  context: Today is Sunday 2027-08-15.
  code: var_1 = sky.moon_phase(date="08/17/2027")
- query: How many balls of wool does a 90 cm blanket take at 18 stitches per 10 cm?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm grading my sweater pattern in three sizes, with backs of 46, 51 and 57 cm. The gauge is 19.5 and the rib needs a multiple of 4. What does each size start with?"
  code: |-
    var_1 = craft.cast_on_count(width_cm=46.0, stitches_per_10cm=19.5, multiple_of=4)
    var_2 = craft.cast_on_count(width_cm=51.0, stitches_per_10cm=19.5, multiple_of=4)
    var_3 = craft.cast_on_count(width_cm=57.0, stitches_per_10cm=19.5, multiple_of=4)
- query: What would I get for a 14k bracelet?
  code: |-
    var_1 = ask_user(question="What is the weight in grams?")
    var_2 = metals.scrap_value(grams=var_1, karat=14)
- query: "Three odd questions from the family chat. What was the moon doing on 1969-07-20? What is 8 g of 14 karat worth? And how many stitches make 1.2 m at 16 per 10 cm?"
  code: |-
    var_1 = sky.moon_phase(date="07/20/1969")
    var_2 = metals.scrap_value(grams=8.0, karat=14)
    var_3 = craft.cast_on_count(width_cm=120.0, stitches_per_10cm=16.0)
- query: Who scored in the 1966 World Cup final?
  code: "#Unanswerable_Invalid_Query_Error"
- query: a quarter kilo of pure gold in rupees (Indian)
  code: var_1 = metals.scrap_value(grams=250.0, karat=24, currency="INR")
- query: "I can sell my 12.6 g, 18 karat pendant in London or in Zurich. Value it in sterling and in Swiss francs."
  code: |-
    var_1 = metals.scrap_value(grams=12.6, karat=18, currency="GBP")
    var_2 = metals.scrap_value(grams=12.6, karat=18, currency="CHF")
