tools:
- name: eco.travel_emissions
  description: Estimate the CO2 emitted by a journey.
  read_only: true
  parameters:
    km: {type: integer, required: true, description: "The distance travelled in kilometers."}
    mode: {enum: [plane, train, coach, car, ferry], required: true, description: "The means of transport."}
    travellers: {type: integer, default: 1, description: "The number of people travelling."}
- name: eco.tree_uptake
  description: Estimate the CO2 that a planting of trees absorbs.
  read_only: true
  parameters:
    species: {type: string, required: true, description: "The kind of tree, in the singular."}
    count: {type: integer, required: true, description: "The number of trees."}
    years: {type: integer, description: "The period of growth in years. Twenty years if omitted."}
- name: eco.shannon_index
  description: Measure the species diversity of a site.
  read_only: true
  parameters:
    abundances: {type: "list[integer]", required: true, description: "The number of individuals of each species."}
requests:
- query: "Footprint of flying 2300 km for a family of four?"
  code: var_1 = eco.travel_emissions(km=2300, mode="plane", travellers=4)
- query: "Our choir of 32 is going 540 km to a festival and can't agree between rail and a hired coach, so give me the emissions of both. To make up for it we'll plant 60 rowans. What will those soak up in 15 years?"
  code: |-
    var_1 = eco.travel_emissions(km=540, mode="train", travellers=32)
    var_2 = eco.travel_emissions(km=540, mode="coach", travellers=32)
    var_3 = eco.tree_uptake(species="rowan", count=60, years=15)
- query: "What's the carbon footprint of 2 kg of beef?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "In the quadrat: 14 daisies, 3 plantains, 27 clovers and a single orchid. How diverse is that?"
  code: var_1 = eco.shannon_index(abundances=[14, 3, 27, 1])
- query: "500 oaks or 500 poplars, which captures more over 40 years?"
  code: |-
    var_1 = eco.tree_uptake(species="oak", count=500, years=40)
    var_2 = eco.tree_uptake(species="poplar", count=500, years=40)
- query: "How far apart should I plant 30 birches?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Upstream of the outfall our nets held 22, 18, 25 and 9 of four species. Downstream it was 71, 2 and 1. H' for both."
  code: |-
    var_1 = eco.shannon_index(abundances=[22, 18, 25, 9])
    var_2 = eco.shannon_index(abundances=[71, 2, 1])
- query: "co2 locked up by a dozen mangroves"
  code: var_1 = eco.tree_uptake(species="mangrove", count=12)
- query: "I drove 180 km to the port, sailed 95 and took a train for the last 410. Emissions by leg."
  code: |-
    var_1 = eco.travel_emissions(km=180, mode="car")
    var_2 = eco.travel_emissions(km=95, mode="ferry")
    var_3 = eco.travel_emissions(km=410, mode="train")
- query: "Buy offsets for 3 tonnes."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My wife and I took the sleeper train 1100 km. How much CO2 was that?"
  code: var_1 = eco.travel_emissions(km=1100, mode="train", travellers=2)
- query: "The new wood has 200 alders and 80 hazels. Uptake of each over the first decade, and the diversity index of the mix."
  code: |-
    var_1 = eco.tree_uptake(species="alder", count=200, years=10)
    var_2 = eco.tree_uptake(species="hazel", count=80, years=10)
    var_3 = eco.shannon_index(abundances=[200, 80])
