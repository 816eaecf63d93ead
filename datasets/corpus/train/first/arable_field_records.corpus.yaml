tools:
- name: field_get
  description: Gets one field by the name it goes by on the farm.
  read_only: true
  parameters:
    name: {type: string, required: true, description: "This is the field's name, such as Top Meadow."}
  returns: {properties: {parcel: string, hectares: number, crop: string}}
- name: field_list
  description: Lists fields, largest first.
  read_only: true
  parameters:
    crop: {enum: [wheat, barley, rapeseed, beans, fallow], description: Only fields in this crop are listed.}
  returns: {type: array, items: {properties: {parcel: string, hectares: number, beside_water: boolean}}}
- name: soil_latest
  description: Gives the most recent soil analysis.
  read_only: true
  parameters:
    parcel: {type: string, required: true, description: "This is a parcel code, such as P07."}
  returns: {properties: {ph: number, phosphate_index: integer, age_years: number}}
- name: soil_sample_book
  description: Has the agronomist take fresh soil samples.
  parameters:
    parcel: {type: string, required: true, description: This is a parcel code.}
    depth_cm: {type: integer, default: 15, description: This is the depth of the cores in centimetres.}
- name: job_spread
  description: Plans an application of lime or fertiliser.
  parameters:
    parcel: {type: string, required: true, description: This is a parcel code.}
    material: {enum: [lime, urea, potash, phosphate, manure], required: true, description: This is what goes on the land.}
    kg_per_ha: {type: number, required: true, description: The rate is in kilograms per hectare.}
    date: {type: string, format: date, description: This is the planned day.}
- name: job_drill
  description: Plans the sowing of a field.
  parameters:
    parcel: {type: string, required: true, description: This is a parcel code.}
    variety: {type: string, required: true, description: This is the name of the seed variety.}
    seeds_per_m2: {type: integer, description: This is the seed rate per square metre.}
    no_till: {type: boolean, description: Set this to drill straight into stubble without cultivating.}
- name: harvest_record
  description: Records what came off a field.
  parameters:
    parcel: {type: string, required: true, description: This is a parcel code.}
    tonnes: {type: number, required: true, description: This is the total for the whole field.}
    moisture: {type: number, minimum: 0, maximum: 1, description: The moisture content is a fraction between 0 and 1.}
- name: seed_order
  description: Orders seed from the merchant.
  parameters:
    variety: {type: string, required: true, description: This is the name of the seed variety.}
    kg: {type: number, required: true, description: This is the total weight to order.}
requests:
- query: "Long Acre did 9.2 tonnes a hectare at 15% moisture, write it down"
  code: |-
    var_1 = field_get(name="Long Acre")
    var_2 = harvest_record(parcel=var_1.parcel, tonnes=var_1.hectares * 9.2, moisture=0.15)
- query: "what's feed wheat making for November"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "25 t/ha of muck on P12"
  code: var_1 = job_spread(parcel="P12", material="manure", kg_per_ha=25000.0)
- query: "The agency man was round on the 4th about nitrates in the brook and I don't want him back. Put 180 kg/ha of urea on the wheat, but leave out any field that's next to water."
  code: |-
    var_1 = field_list(crop="wheat")
    for loop_var in var_1:
        if not loop_var.beside_water:
            temp_1 = job_spread(parcel=loop_var.parcel, material="urea", kg_per_ha=180.0)
- query: "weighbridge: P03 112.4 t, P04 87 t"
  code: |-
    var_1 = harvest_record(parcel="P03", tonnes=112.4)
    var_2 = harvest_record(parcel="P04", tonnes=87.0)
- query: "how acid is Church Piece"
  code: |-
    var_1 = field_get(name="Church Piece")
    var_2 = soil_latest(parcel=var_1.parcel)
- query: "potash on P09 please"
  code: |-
    var_1 = ask_user(question="What is the rate in kg per hectare?")
    var_2 = job_spread(parcel="P09", material="potash", kg_per_ha=var_1)
- query: "Order enough Laureate for Far Bank at 175 kg a hectare"
  code: |-
    var_1 = field_get(name="Far Bank")
    var_2 = seed_order(variety="Laureate", kg=var_1.hectares * 175)
- query: "lime P21 at 4000 if the pH is under 6.2"
  code: |-
    var_1 = soil_latest(parcel="P21")
    if var_1.ph < 6.2:
        temp_1 = job_spread(parcel="P21", material="lime", kg_per_ha=4000.0)
- messages:
  - {role: user, content: "order 2 tonnes of Skyfall"}
  - {role: assistant, content: 'var_1 = seed_order(variety="Skyfall", kg=2000.0)'}
  query: "and plan to sow it in P15, 325 seeds"
  code: var_1 = job_drill(parcel="P15", variety="Skyfall", seeds_per_m2=325)
- query: "which fields have we left bare this year"
  code: var_1 = field_list(crop="fallow")
- query: "Spray P06 for blackgrass"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Diesel has gone up 20p since last autumn and I'd like to try saving a couple of passes. Put Extase into Windmill Hill direct, straight into the stubble with no cultivations."
  code: |-
    var_1 = field_get(name="Windmill Hill")
    var_2 = job_drill(parcel=var_1.parcel, variety="Extase", no_till=True)
- query: "sample P02 at 30 cm and again at 60"
  code: |-
    var_1 = soil_sample_book(parcel="P02", depth_cm=30)
    var_2 = soil_sample_book(parcel="P02", depth_cm=60)
- query: "any field whose soil test is more than 4 years old needs redoing"
  code: |-
    var_1 = field_list()
    for loop_var in var_1:
        temp_1 = soil_latest(parcel=loop_var.parcel)
        if temp_1.age_years > 4:
            temp_2 = soil_sample_book(parcel=loop_var.parcel)
- query: "A farmer sows a 12 hectare field with Lynx beans at 250 kg per hectare. His drill is 4 metres wide. Order the amount of seed that he needs."
  code: var_1 = seed_order(variety="Lynx", kg=3000.0)
- query: "get cores taken in the biggest barley field"
  code: |-
    var_1 = field_list(crop="barley")
    var_2 = soil_sample_book(parcel=var_1[0].parcel)
- query: "what's growing in Pond Close"
  code: var_1 = field_get(name="Pond Close")
- query: "all the OSR gets 90 of phosphate day after tomorrow"
  context: "Today is Tuesday 2025-09-02."
  code: |-
    var_1 = field_list(crop="rapeseed")
    for loop_var in var_1:
        temp_1 = job_spread(parcel=loop_var.parcel, material="phosphate", kg_per_ha=90.0, date="2025-09-04")
- query: "what did P03 yield in 2022?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "P30 and P31 get Craft and Diablo, in that order, both at 350"
  code: |-
    var_1 = job_drill(parcel="P30", variety="Craft", seeds_per_m2=350)
    var_2 = job_drill(parcel="P31", variety="Diablo", seeds_per_m2=350)
- query: "Gallows Ground, 60 kg/ha potash, 14 Feb 2027"
  code: |-
    var_1 = field_get(name="Gallows Ground")
    var_2 = job_spread(parcel=var_1.parcel, material="potash", kg_per_ha=60.0, date="2027-02-14")
- messages:
  - {role: user, content: "Top Twenty gave 96 tonnes at 17 percent"}
  - {role: assistant, content: "var_1 = field_get(name=\"Top Twenty\")\nvar_2 = harvest_record(parcel=var_1.parcel, tonnes=96.0, moisture=0.17)"}
  query: "Error in field_get: no field called Top Twenty. Did you mean Top Twenty Acres?"
  code: |-
    var_1 = field_get(name="Top Twenty Acres")
    var_2 = harvest_record(parcel=var_1.parcel, tonnes=96.0, moisture=0.17)
- query: "six trailers of 14 tonne each came off P18"
  code: var_1 = harvest_record(parcel="P18", tonnes=84.0)
