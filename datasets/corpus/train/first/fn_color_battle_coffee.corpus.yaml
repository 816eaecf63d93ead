tools:
- name: palette.harmony
  description: Suggest colors that go with a base color.
  parameters:
    hex: {type: string, required: true, description: "The base color as six hex digits, without the leading hash."}
    scheme: {enum: [complementary, triadic, analogous], default: complementary, description: "The color wheel relationship."}
- name: warfare.battle_facts
  description: Retrieve facts about a historical battle.
  parameters:
    battle: {type: string, required: true, description: "The place after which the battle is named, e.g. 'Zama'."}
    fields: {type: array, items: {enum: [date, commanders, casualties, victor]}, description: "The facts wanted. All of them are returned by default."}
- name: coffee.dose
  description: Work out the grams of coffee for an amount of water.
  parameters:
    water_ml: {type: integer, required: true, description: "The water in milliliters."}
    brewer: {enum: [french_press, pour_over, cold_brew, moka], required: true, description: "The brewing method."}
    strength: {enum: [mild, regular, strong], description: "How intense the cup should be. Regular by default."}
requests:
- query: "When was Lepanto fought and who won?"
  code: var_1 = warfare.battle_facts(battle="Lepanto", fields=["date", "victor"])
- query: "Brunch for 9 tomorrow. I'll steep two liters of cold brew overnight and do 800 ml in the cafetiere in the morning, and this crowd likes everything strong. How much do I grind for each?"
  code: |-
    var_1 = coffee.dose(water_ml=2000, brewer="cold_brew", strength="strong")
    var_2 = coffee.dose(water_ml=800, brewer="french_press", strength="strong")
- query: "How much caffeine is in 300 ml of pour over?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "three evenly spaced colours starting from #2A9D8F"
  code: var_1 = palette.harmony(hex="2A9D8F", scheme="triadic")
- query: "Losses at Borodino and at Antietam"
  code: |-
    var_1 = warfare.battle_facts(battle="Borodino", fields=["casualties"])
    var_2 = warfare.battle_facts(battle="Antietam", fields=["casualties"])
- query: "What's #C0392B in CMYK?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm designing a museum panel on the Battle of Adwa. Find out who led the armies, and give me neighbouring hues for our background, #B5651D."
  code: |-
    var_1 = warfare.battle_facts(battle="Adwa", fields=["commanders"])
    var_2 = palette.harmony(hex="B5651D", scheme="analogous")
- query: "Grams for a gentle 350 ml V60?"
  code: var_1 = coffee.dose(water_ml=350, brewer="pour_over", strength="mild")
- query: "What goes with #14213D? And with #FCA311?"
  code: |-
    var_1 = palette.harmony(hex="14213D")
    var_2 = palette.harmony(hex="FCA311")
- query: "Book a guided tour of the Waterloo battlefield."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Tell me about the battle of Sekigahara."
  code: var_1 = warfare.battle_facts(battle="Sekigahara")
- query: "I've a 150 ml and a 300 ml moka pot. Dose for both?"
  code: |-
    var_1 = coffee.dose(water_ml=150, brewer="moka")
    var_2 = coffee.dose(water_ml=300, brewer="moka")
