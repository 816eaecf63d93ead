tools:
- name: Plant.Care
  description: "Get growing requirements for a plant."
  parameters:
    plant: {type: string, required: true, description: "The plant's name."}
    setting: {type: string, enum: ["indoor", "outdoor"], description: "Where it is grown."}
- name: Plant.Toxicity
  description: "Check whether a plant is poisonous."
  parameters:
    plant: {type: string, required: true, description: "The plant's name."}
    to: {type: string, enum: ["cats", "dogs", "humans"], description: "Who might be exposed."}
- name: Plant.NativeSpecies
  description: "List plants native to a region."
  parameters:
    region: {type: string, required: true, description: "The region."}
    type: {type: string, enum: ["tree", "shrub", "wildflower", "grass"], description: "The kind of plant."}
requests:
- query: "How often should I water a monstera?"
  code: |-
    var_1 = Plant.Care(plant="monstera")
- query: "My puppy likes to sniff the azalea. Is it dangerous for him?"
  code: |-
    var_1 = Plant.Toxicity(plant="azalea", to="dogs")
- query: "Which trees grow naturally in Nova Scotia?"
  code: |-
    var_1 = Plant.NativeSpecies(region="Nova Scotia", type="tree")
- query: "Will rosemary survive indoors?"
  code: |-
    var_1 = Plant.Care(plant="rosemary", setting="indoor")
- query: "Is oleander poisonous?"
  code: |-
    var_1 = Plant.Toxicity(plant="oleander")
- query: "What grew in Iowa before the settlers came?"
  code: |-
    var_1 = Plant.NativeSpecies(region="Iowa")
- query: "Can people safely eat pokeweed?"
  code: |-
    var_1 = Plant.Toxicity(plant="pokeweed", to="humans")
- query: "Check pothos and aloe for both cats and dogs."
  code: |-
    var_1 = Plant.Toxicity(plant="pothos", to="cats")
    var_2 = Plant.Toxicity(plant="pothos", to="dogs")
    var_3 = Plant.Toxicity(plant="aloe", to="cats")
    var_4 = Plant.Toxicity(plant="aloe", to="dogs")
- query: "I'm redoing my yard in New Mexico. List the native shrubs and the native grasses. I also want to know how to grow lavender outside. Please check whether it could harm my cat, too."
  code: |-
    var_1 = Plant.NativeSpecies(region="New Mexico", type="shrub")
    var_2 = Plant.NativeSpecies(region="New Mexico", type="grass")
    var_3 = Plant.Care(plant="lavender", setting="outdoor")
    var_4 = Plant.Toxicity(plant="lavender", to="cats")
- query: "How much sun do basil, mint and cilantro need?"
  code: |-
    var_1 = Plant.Care(plant="basil")
    var_2 = Plant.Care(plant="mint")
    var_3 = Plant.Care(plant="cilantro")
- query: "Find wildflowers native to Vermont and to Oregon."
  code: |-
    var_1 = Plant.NativeSpecies(region="Vermont", type="wildflower")
    var_2 = Plant.NativeSpecies(region="Oregon", type="wildflower")
- query: "How many innings are in a softball game?"
  code: "#Unanswerable_Invalid_Query_Error"
