tools:
- name: get_tide_table
  description: "Get the high and low tide times for a harbor on a date."
  read_only: true
  parameters:
    harbor: {type: string, required: true, description: "The name of the harbor."}
    date: {type: string, required: true, description: "The date as YYYY-MM-DD."}
    units: {type: string, enum: ["feet", "meters"], description: "The unit of the water height. Default is feet."}
- name: estimate_tiles
  description: "Estimate how many tiles are needed to cover a floor."
  read_only: true
  parameters:
    area_sqft: {type: number, required: true, description: "The floor area in square feet."}
    tile_inches: {type: number, required: true, description: "The side of a square tile in inches."}
    waste_percent: {type: number, description: "Extra tiles for breakage, in percent."}
- name: median
  description: "Calculate the median of a list of numbers."
  read_only: true
  parameters:
    values: {type: "list[number]", required: true, description: "The numbers."}
requests:
- query: "We are taking the boat out for a long weekend. Please get the tide table for Bar Harbor on June 11, 2027 and on June 12, 2027. Then get the same two days for Camden."
  code: |-
    var_1 = get_tide_table(harbor="Bar Harbor", date="2027-06-11")
    var_2 = get_tide_table(harbor="Bar Harbor", date="2027-06-12")
    var_3 = get_tide_table(harbor="Camden", date="2027-06-11")
    var_4 = get_tide_table(harbor="Camden", date="2027-06-12")
- query: "I am redoing a kitchen of 180 square feet and a bathroom of 55 square feet. I have picked 18-inch and 6-inch tiles for them, respectively. How many tiles will each room take, allowing 10 percent waste for both?"
  code: |-
    var_1 = estimate_tiles(area_sqft=180, tile_inches=18, waste_percent=10)
    var_2 = estimate_tiles(area_sqft=55, tile_inches=6, waste_percent=10)
- query: "Five contractors quoted me 2400, 3150, 2875, 4100 and 2600 dollars. What is the median quote? Also, estimate the number of 12-inch tiles for my 240 square foot den so I can check their math."
  code: |-
    var_1 = median(values=[2400, 3150, 2875, 4100, 2600])
    var_2 = estimate_tiles(area_sqft=240, tile_inches=12)
- query: "Our sunroom measures 132 square feet. The store carries tiles in 8, 12, 16 and 24 inches. Work out the count for every size, and then tell me which needs the fewest."
  code: |-
    var_1 = estimate_tiles(area_sqft=132, tile_inches=8)
    var_2 = estimate_tiles(area_sqft=132, tile_inches=12)
    var_3 = estimate_tiles(area_sqft=132, tile_inches=16)
    var_4 = estimate_tiles(area_sqft=132, tile_inches=24)
- query: "The morning class scored 71, 88, 93 and 64. The afternoon class scored 80, 79, 95, 58 and 84. Find the median for each class. I want to see which one did better."
  code: |-
    var_1 = median(values=[71, 88, 93, 64])
    var_2 = median(values=[80, 79, 95, 58, 84])
- query: "I have a few things to settle before going to the beach house. Look up the tides at Morro Bay for 2027-03-20 in meters. Estimate how many 4-inch tiles cover the 36 square foot shower floor there. Finally, get the median of our last three water bills, which were 48.2, 61.75 and 52.1."
  code: |-
    var_1 = get_tide_table(harbor="Morro Bay", date="2027-03-20", units="meters")
    var_2 = estimate_tiles(area_sqft=36, tile_inches=4)
    var_3 = median(values=[48.2, 61.75, 52.1])
- query: "The regatta is on August 7, 2027, and boats are coming from three places. I need that day's tides for Newport, Mystic and Sag Harbor. Give the heights in feet for all of them."
  code: |-
    var_1 = get_tide_table(harbor="Newport", date="2027-08-07", units="feet")
    var_2 = get_tide_table(harbor="Mystic", date="2027-08-07", units="feet")
    var_3 = get_tide_table(harbor="Sag Harbor", date="2027-08-07", units="feet")
- query: "Estimate the tiles for a 410 square foot basement using 20-inch tiles. Then run it again with 15 percent waste, since I have never cut tile before. After that, keep the 15 percent and switch to 10-inch tiles."
  code: |-
    var_1 = estimate_tiles(area_sqft=410, tile_inches=20)
    var_2 = estimate_tiles(area_sqft=410, tile_inches=20, waste_percent=15)
    var_3 = estimate_tiles(area_sqft=410, tile_inches=10, waste_percent=15)
- query: "My brother wants to go clamming at Wellfleet on May 2, 2027, so please pull the tides. Last year our hauls were 14, 22 and 9 pounds, and his were 18, 11 and 25. Give me the median of ours and the median of his. Then check the tides at the same harbor one day later."
  code: |-
    var_1 = get_tide_table(harbor="Wellfleet", date="2027-05-02")
    var_2 = median(values=[14, 22, 9])
    var_3 = median(values=[18, 11, 25])
    var_4 = get_tide_table(harbor="Wellfleet", date="2027-05-03")
- query: "I timed my commute every day last week. It took 34, 41, 29, 55 and 38 minutes from Monday to Friday. One of those days had a crash, so I would like the median instead of the average."
  code: |-
    var_1 = median(values=[34, 41, 29, 55, 38])
- query: "We finished the hallway and the pantry last spring. Only the mudroom is left, and it is 64 square feet. How many 8-inch tiles should I buy for it?"
  code: |-
    var_1 = estimate_tiles(area_sqft=64, tile_inches=8)
- query: "We are sailing out of Annapolis on July 3, 2027. I already have the tide times printed. Can you reserve a 40-foot slip for us in Oxford that night?"
  code: "#Unanswerable_Invalid_Query_Error"
