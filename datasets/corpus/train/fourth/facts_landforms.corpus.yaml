tools:
- name: river_profile
  description: "Get the physical data of a river."
  parameters:
    river: {type: string, required: true, description: "The river's name."}
    units: {type: string, enum: ["metric", "imperial"], description: "The unit system. Default is metric."}
- name: mountain_profile
  description: "Get the physical data and ascent history of a mountain."
  parameters:
    mountain: {type: string, required: true, description: "The mountain's name."}
    units: {type: string, enum: ["metric", "imperial"], description: "The unit system. Default is metric."}
- name: highest_peaks
  description: "List the highest mountains in an area."
  parameters:
    area: {type: string, required: true, description: "A country, state or continent."}
    count: {type: integer, description: "How many to list. Default is 5."}
requests:
- query: "Where does the Mekong begin?"
  code: |-
    var_1 = river_profile(river="Mekong")
- query: "How tall is Aconcagua in feet?"
  code: |-
    var_1 = mountain_profile(mountain="Aconcagua", units="imperial")
- query: "Who first reached the top of Annapurna?"
  code: |-
    var_1 = mountain_profile(mountain="Annapurna")
- query: "What are the three tallest mountains in Colorado?"
  code: |-
    var_1 = highest_peaks(area="Colorado", count=3)
- query: "How many miles long is the Yukon?"
  code: |-
    var_1 = river_profile(river="Yukon", units="imperial")
- query: "Which summits tower over the rest in Peru?"
  code: |-
    var_1 = highest_peaks(area="Peru")
- query: "Which sea does the Volga empty into?"
  code: |-
    var_1 = river_profile(river="Volga")
- query: "Which is longer, the Congo, the Niger or the Zambezi?"
  code: |-
    var_1 = river_profile(river="Congo")
    var_2 = river_profile(river="Niger")
    var_3 = river_profile(river="Zambezi")
- query: "List the top 10 peaks in Italy and the top 4 in Slovenia."
  code: |-
    var_1 = highest_peaks(area="Italy", count=10)
    var_2 = highest_peaks(area="Slovenia", count=4)
- query: "I'm making a poster about Switzerland. I need its six highest mountains. I also need the facts on the Matterhorn and on the Rhine. Use metric units for those two."
  code: |-
    var_1 = highest_peaks(area="Switzerland", count=6)
    var_2 = mountain_profile(mountain="Matterhorn", units="metric")
    var_3 = river_profile(river="Rhine", units="metric")
- query: "Is Denali higher than Kilimanjaro?"
  code: |-
    var_1 = mountain_profile(mountain="Denali")
    var_2 = mountain_profile(mountain="Kilimanjaro")
- query: "Reserve a raft trip on the Snake River for four people."
  code: "#Unanswerable_Invalid_Query_Error"
