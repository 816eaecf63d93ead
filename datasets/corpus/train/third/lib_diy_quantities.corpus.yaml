tools:
- name: tiles_needed
  description: Count the tiles required to cover a rectangular floor.
  parameters:
    room: {type: object, required: true, properties: {length: number, width: number}, description: The length and width of the floor in metres.}
    tile_cm: {type: integer, required: true, description: The side of one square tile in centimetres.}
    waste_percent: {type: integer, default: 10, description: The extra allowed for cuts and breakage in percent.}
    diagonal: {type: boolean, description: Whether the tiles are laid at 45 degrees to the walls.}
- name: stair_layout
  description: Work out the number and height of the steps in a staircase.
  parameters:
    total_rise_cm: {type: number, required: true, description: The height from floor to floor in centimetres.}
    max_riser_cm: {type: number, description: The greatest height allowed for one step in centimetres.}
    shape: {enum: [straight, l_shaped, spiral], description: The plan of the staircase.}
requests:
- query: "Kitchen's 4.2 by 3.1 m, 60 cm tiles on the slant, 15% spare. How many?"
  code: |-
    var_1 = tiles_needed(room={"length": 4.2, "width": 3.1}, tile_cm=60, waste_percent=15, diagonal=True)
- query: "We're doing the whole ground floor in 30 cm terracotta before the baby comes in 9 weeks. The hall is 5 by 1.4 metres, the dining room 4 by 3.6 and the pantry 2 by 1.5. Give me a count per room."
  code: |-
    var_1 = tiles_needed(room={"length": 5.0, "width": 1.4}, tile_cm=30)
    var_2 = tiles_needed(room={"length": 4.0, "width": 3.6}, tile_cm=30)
    var_3 = tiles_needed(room={"length": 2.0, "width": 1.5}, tile_cm=30)
- query: How many kilos of grout do I need for a 3 by 2 m floor with 20 cm tiles?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The loft is 2.75 m above the landing and no step may exceed 19 cm. Lay it out as one straight flight, and as a corkscrew."
  code: |-
    var_1 = stair_layout(total_rise_cm=275.0, max_riser_cm=19.0, shape="straight")
    var_2 = stair_layout(total_rise_cm=275.0, max_riser_cm=19.0, shape="spiral")
- query: steps for a deck 96 cm off the lawn
  code: var_1 = stair_layout(total_rise_cm=96.0)
- query: How much weight can an oak staircase with a 260 cm rise carry?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "For the cellar I need the number of 45 cm slabs for a floor of 6 m by 4.5 m, and the steps down to it, a drop of 230 cm with a quarter turn."
  code: |-
    var_1 = tiles_needed(room={"length": 6.0, "width": 4.5}, tile_cm=45)
    var_2 = stair_layout(total_rise_cm=230.0, shape="l_shaped")
- query: How many tiles for a 3.3 by 2.4 metre bathroom?
  code: |-
    var_1 = ask_user(question="What is the tile size in centimetres?")
    var_2 = tiles_needed(room={"length": 3.3, "width": 2.4}, tile_cm=var_1)
- query: "The porch measures 2.8 by 2.2 m. I like a 15 cm tile and a 25 cm one. The small ones are handmade and break easily, so allow a fifth extra for those. How many of each kind?"
  code: |-
    var_1 = tiles_needed(room={"length": 2.8, "width": 2.2}, tile_cm=15, waste_percent=20)
    var_2 = tiles_needed(room={"length": 2.8, "width": 2.2}, tile_cm=25)
- query: Who sang Waterloo?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A square room, 3.5 m a side, with 500 mm tiles set parallel to the walls and nothing extra for waste."
  code: |-
    var_1 = tiles_needed(room={"length": 3.5, "width": 3.5}, tile_cm=50, waste_percent=0, diagonal=False)
- query: "The garden has terraces rising 120 and 185 cm, with step limits of 15 and 17 cm respectively. Plan both flights."
  code: |-
    var_1 = stair_layout(total_rise_cm=120.0, max_riser_cm=15.0)
    var_2 = stair_layout(total_rise_cm=185.0, max_riser_cm=17.0)
