tools:
- name: who_ruled
  description: Names the monarch of a realm in a given year.
  parameters:
    realm: {type: string, required: true, description: "The kingdom or empire."}
    year: {type: integer, required: true, description: "The year, negative for BC."}
- name: paint_needed
  description: Liters of paint required to cover a surface.
  parameters:
    area_m2: {type: number, required: true, description: "The area to be painted in square meters."}
    coats: {type: integer, description: "The number of coats. Two are assumed if not given."}
    surface: {enum: [plaster, brick, wood, metal], description: "The material being painted. Plaster is assumed if not given."}
requests:
- query: "Who was on the throne of Sweden in 1700?"
  code: var_1 = who_ruled(realm="Sweden", year=1700)
- query: "We're doing up the yard before the 20th. The brick wall is 34 square meters and will want three coats. The wooden shed, 18.5, can do with one, and the same goes for the 6 square meters of iron gate. How much paint for each?"
  code: |-
    var_1 = paint_needed(area_m2=34.0, coats=3, surface="brick")
    var_2 = paint_needed(area_m2=18.5, coats=1, surface="wood")
    var_3 = paint_needed(area_m2=6.0, coats=1, surface="metal")
- query: "How many rolls of wallpaper for 28 m2?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "In 1588, who reigned in Spain, France and Scotland?"
  code: |-
    var_1 = who_ruled(realm="Spain", year=1588)
    var_2 = who_ruled(realm="France", year=1588)
    var_3 = who_ruled(realm="Scotland", year=1588)
- query: "ceiling is 4 by 5 metres, how many litres"
  code: var_1 = paint_needed(area_m2=20.0)
- query: "What did Catherine the Great die of?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Our cottage has 1762 carved over the door. Who was king of Denmark then? Also I need to know how much paint its 52 m2 of timber cladding takes."
  code: |-
    var_1 = who_ruled(realm="Denmark", year=1762)
    var_2 = paint_needed(area_m2=52.0, surface="wood")
- query: "king of Macedon, 340 BC"
  code: var_1 = who_ruled(realm="Macedon", year=-340)
- query: "Paint for 45 sq m with a single coat, and with four."
  code: |-
    var_1 = paint_needed(area_m2=45.0, coats=1)
    var_2 = paint_needed(area_m2=45.0, coats=4)
- query: "Which wall colour was fashionable under Queen Victoria?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Fresh plaster in the nursery, 26.4 m2, decorator says three coats. How much do I buy?"
  code: var_1 = paint_needed(area_m2=26.4, coats=3, surface="plaster")
- query: "I have two coins of the Ottoman Empire, one dated 1530 and one 1808. Whose reigns are they from?"
  code: |-
    var_1 = who_ruled(realm="Ottoman Empire", year=1530)
    var_2 = who_ruled(realm="Ottoman Empire", year=1808)
