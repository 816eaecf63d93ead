tools:
- name: paleo.find_genera
  description: List extinct reptiles and dinosaurs that lived in a geological period.
  parameters:
    period: {enum: [permian, triassic, jurassic, cretaceous], required: true, description: The period in which they lived.}
    continent: {type: string, description: The continent on which their fossils were found.}
    diet: {enum: [herbivore, carnivore, omnivore], description: What they ate.}
    min_length_m: {type: number, description: The least body length in metres.}
- name: mineral.hardness
  description: Give the scratch hardness of a mineral.
  parameters:
    mineral: {type: string, required: true, description: The name of the mineral in lower case.}
    scale: {enum: [mohs, vickers, knoop], default: mohs, description: The scale of hardness.}
requests:
- query: "Meat-eaters of ten metres or more from Cretaceous Africa?"
  code: var_1 = paleo.find_genera(period="cretaceous", continent="Africa", diet="carnivore", min_length_m=10.0)
- query: "I want a ring stone that survives daily wear for 40 years, and I like opal, tanzanite and spinel. How well does each resist scratches?"
  code: |-
    var_1 = mineral.hardness(mineral="opal")
    var_2 = mineral.hardness(mineral="tanzanite")
    var_3 = mineral.hardness(mineral="spinel")
- query: What's the chemical formula of topaz?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My picture book has one spread each for the Triassic and the Jurassic of South America, with plant-eaters on the left page and hunters on the right. Give me the four lists."
  code: |-
    var_1 = paleo.find_genera(period="triassic", continent="South America", diet="herbivore")
    var_2 = paleo.find_genera(period="triassic", continent="South America", diet="carnivore")
    var_3 = paleo.find_genera(period="jurassic", continent="South America", diet="herbivore")
    var_4 = paleo.find_genera(period="jurassic", continent="South America", diet="carnivore")
- query: Knoop number for Corundum
  code: var_1 = mineral.hardness(mineral="corundum", scale="knoop")
- query: Which flowering plants grew in Asia in the Cretaceous?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We're fossil hunting in Dorset. Which Jurassic beasts are known from Europe? And how hard are pyrite and calcite, so that I bring the right tools?"
  code: |-
    var_1 = paleo.find_genera(period="jurassic", continent="Europe")
    var_2 = mineral.hardness(mineral="pyrite")
    var_3 = mineral.hardness(mineral="calcite")
- messages:
  - {role: user, content: "Jurassic herbivores over 20 m"}
  - {role: assistant, content: 'var_1 = paleo.find_genera(period="jurassic", diet="herbivore", min_length_m=20.0)'}
  query: and in the period that came next?
  code: var_1 = paleo.find_genera(period="cretaceous", diet="herbivore", min_length_m=20.0)
- query: "To show that Mohs isn't linear, give quartz and diamond on that scale and on Vickers."
  code: |-
    var_1 = mineral.hardness(mineral="quartz", scale="mohs")
    var_2 = mineral.hardness(mineral="quartz", scale="vickers")
    var_3 = mineral.hardness(mineral="diamond", scale="mohs")
    var_4 = mineral.hardness(mineral="diamond", scale="vickers")
- query: Who's playing at the Proms tonight?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "what was crawling about in the Permian, any size, any diet"
  code: var_1 = paleo.find_genera(period="permian")
- query: "List the Cretaceous animals of Antarctica and of North America. There are far too many in the second, so keep that to those of at least 8.5 m."
  code: |-
    var_1 = paleo.find_genera(period="cretaceous", continent="Antarctica")
    var_2 = paleo.find_genera(period="cretaceous", continent="North America", min_length_m=8.5)
