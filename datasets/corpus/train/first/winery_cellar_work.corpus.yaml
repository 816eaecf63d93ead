tools:
- name: lot_locate
  description: Finds where a wine is and how much there is of it.
  read_only: true
  parameters:
    variety: {type: string, required: true, description: The grape variety is written out in full.}
    vintage: {type: integer, description: The latest vintage is assumed when this is missing.}
  returns: {properties: {vessel: string, litres: number}}
- name: vessels_empty
  description: Lists clean empty vessels, smallest first.
  read_only: true
  parameters:
    min_litres: {type: number, description: Smaller vessels than this are left out.}
    material: {enum: [steel, oak, concrete, clay], description: Only vessels made of this are listed.}
  returns: {type: array, items: {properties: {vessel: string, capacity: number}}}
- name: vessels_fermenting
  description: Lists the ferments that are under way.
  read_only: true
  parameters:
    colour: {enum: [red, white, rose], description: Only wines of this colour are listed.}
  returns: {type: array, items: {properties: {vessel: string, celsius: number, brix: number}}}
- name: lab_latest
  description: Gives the latest analysis of the wine in a vessel.
  read_only: true
  parameters:
    vessel: {type: string, required: true, description: "This is the vessel's label, such as T4."}
  returns: {properties: {ph: number, free_so2: number, brix: number, litres: number}}
- name: wine_rack
  description: Pumps a wine from one vessel to another.
  parameters:
    from: {type: string, required: true, description: This is the vessel being emptied.}
    into: {type: string, required: true, description: This is the vessel being filled.}
    litres: {type: number, description: The whole lot is moved when this is missing.}
- name: wine_add
  description: Orders an addition.
  parameters:
    vessel: {type: string, required: true, description: This is the vessel to be dosed.}
    additive: {enum: [sulphite, tartaric, bentonite, yeast, nutrient], required: true, description: This is what is added.}
    grams: {type: number, required: true, description: The total dose is in grams.}
- name: jacket_set
  description: Sets a tank's cooling jacket.
  parameters:
    vessel: {type: string, required: true, description: This is the tank to control.}
    celsius: {type: number, required: true, description: This is the temperature to hold.}
- name: bottling_plan
  description: Schedules a bottling run.
  parameters:
    vessel: {type: string, required: true, description: This is the vessel that holds the finished wine.}
    date: {type: string, format: date, required: true, description: This is the day of the run.}
    bottle_ml: {type: integer, enum: [375, 750, 1500], default: 750, description: This is the size of the bottle.}
    closure: {enum: [cork, screwcap], description: This is how the bottles are sealed.}
requests:
- query: "any red ferment hotter than 30 gets pulled back to 26"
  code: |-
    var_1 = vessels_fermenting(colour="red")
    for loop_var in var_1:
        if loop_var.celsius > 30:
            temp_1 = jacket_set(vessel=loop_var.vessel, celsius=26.0)
- query: "Move the 2024 Chardonnay into the smallest oak that'll hold it"
  code: |-
    var_1 = lot_locate(variety="Chardonnay", vintage=2024)
    var_2 = vessels_empty(min_litres=var_1.litres, material="oak")
    var_3 = wine_rack(from=var_1.vessel, into=var_2[0].vessel)
- query: "1.2 kg of bentonite in T9"
  code: var_1 = wine_add(vessel="T9", additive="bentonite", grams=1200.0)
- query: "which wine goes best with duck"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "split T2: 900 L into B11 and 450 into B12"
  code: |-
    var_1 = wine_rack(from="T2", into="B11", litres=900.0)
    var_2 = wine_rack(from="T2", into="B12", litres=450.0)
- query: "The restaurant group has asked for something showy for their 10th anniversary dinners and we've agreed to do the 2022 Syrah entirely in magnums, under cork. The mobile line can come on 19 August 2025."
  code: |-
    var_1 = lot_locate(variety="Syrah", vintage=2022)
    var_2 = bottling_plan(vessel=var_1.vessel, date="2025-08-19", bottle_ml=1500, closure="cork")
- query: "got an amphora free?"
  code: var_1 = vessels_empty(material="clay")
- messages:
  - {role: user, content: "what whites are still bubbling"}
  - {role: assistant, content: var_1 = vessels_fermenting(colour="white")}
  context: 'Result of vessels_fermenting: [{"vessel": "T5", "celsius": 14.5, "brix": 6.0}, {"vessel": "T8", "celsius": 9.0, "brix": 15.5}]'
  query: "the cold one's sluggish. warm it to 16 and give it 300 g of nutrient"
  code: |-
    var_1 = jacket_set(vessel="T8", celsius=16.0)
    var_2 = wine_add(vessel="T8", additive="nutrient", grams=300.0)
- query: "If free SO2 in T14 is under 25 add 80 g of sulphite"
  code: |-
    var_1 = lab_latest(vessel="T14")
    if var_1.free_so2 < 25:
        temp_1 = wine_add(vessel="T14", additive="sulphite", grams=80.0)
- query: "acidify T3 with tartaric at half a gram a litre"
  code: |-
    var_1 = lab_latest(vessel="T3")
    var_2 = wine_add(vessel="T3", additive="tartaric", grams=var_1.litres * 0.5)
- query: "T6 is ready to bottle, screwcaps"
  code: |-
    var_1 = ask_user(question="What is the date of the bottling run?")
    var_2 = bottling_plan(vessel="T6", date=var_1, closure="screwcap")
- query: "Book pickers for the top block on Saturday"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "what's the pH of the Riesling"
  code: |-
    var_1 = lot_locate(variety="Riesling")
    var_2 = lab_latest(vessel=var_1.vessel)
- query: "T1 at 12 degrees, T7 at minus 2"
  code: |-
    var_1 = jacket_set(vessel="T1", celsius=12.0)
    var_2 = jacket_set(vessel="T7", celsius=-2.0)
- query: "This year's fruit came in very low in nitrogen, 90 against the 200 we like to see, and I can already smell rotten eggs in the shed. Every ferment we have going should get 150 grams of nutrient."
  code: |-
    var_1 = vessels_fermenting()
    for loop_var in var_1:
        temp_1 = wine_add(vessel=loop_var.vessel, additive="nutrient", grams=150.0)
- query: "dessert wine in B3 goes into halves next Tuesday"
  context: "Today is Thursday 2026-03-19."
  code: var_1 = bottling_plan(vessel="B3", date="2026-03-24", bottle_ml=375)
- query: "blend 200 litres of the 2023 Merlot into the 2023 Malbec"
  code: |-
    var_1 = lot_locate(variety="Merlot", vintage=2023)
    var_2 = lot_locate(variety="Malbec", vintage=2023)
    var_3 = wine_rack(from=var_1.vessel, into=var_2.vessel, litres=200.0)
- query: "T10 dry yet? If brix is at or below zero rack it to C2, otherwise hold it at 24."
  code: |-
    var_1 = lab_latest(vessel="T10")
    if var_1.brix <= 0:
        temp_1 = wine_rack(from="T10", into="C2")
    else:
        temp_2 = jacket_set(vessel="T10", celsius=24.0)
- query: "There are 7 tonnes of grapes arriving at dawn, which ought to press out at around 45 hectolitres. What stainless have we got standing empty that would take that much?"
  code: var_1 = vessels_empty(min_litres=4500.0, material="steel")
- query: "order twenty new French barrels"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "how much Grenache from 2021 and from 2022"
  code: |-
    var_1 = lot_locate(variety="Grenache", vintage=2021)
    var_2 = lot_locate(variety="Grenache", vintage=2022)
- query: "chill the Viognier to 8"
  code: |-
    var_1 = lot_locate(variety="Viognier")
    var_2 = jacket_set(vessel=var_1.vessel, celsius=8.0)
- messages:
  - {role: user, content: "pitch 500 g yeast in T11"}
  - {role: assistant, content: 'var_1 = wine_add(vessel="T11", additive="yeast", grams=500.0)'}
  query: "T12 too, but half that"
  code: var_1 = wine_add(vessel="T12", additive="yeast", grams=250.0)
- query: "fill C4 with everything in T15"
  code: var_1 = wine_rack(from="T15", into="C4")
