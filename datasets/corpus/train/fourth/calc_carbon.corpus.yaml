tools:
- name: forest.carbonStock
  description: "Estimate the carbon stored in a stand of trees."
  read_only: true
  parameters:
    species: {type: string, required: true, description: "Tree species."}
    hectares: {type: number, required: true, description: "Area in hectares."}
    standAge: {type: integer, required: true, description: "Age in years."}
    includeSoil: {type: boolean, default: false, description: "Count soil carbon as well."}
requests:
- query: "How much carbon is stored in 42 hectares of 60-year-old Douglas fir?"
  code: |-
    var_1 = forest.carbonStock(species="Douglas fir", hectares=42, standAge=60)
- query: "Estimate the carbon stock, soil included, of a red maple stand aged 35 that covers 8.5 ha."
  code: |-
    var_1 = forest.carbonStock(species="red maple", hectares=8.5, standAge=35, includeSoil=True)
- query: "We planted 120 hectares of loblolly pine fifteen years ago. How much carbon has it locked up?"
  code: |-
    var_1 = forest.carbonStock(species="loblolly pine", hectares=120, standAge=15)
- query: "Leaving out the soil, what does half a hectare of 90-year-old white oak hold?"
  code: |-
    var_1 = forest.carbonStock(species="white oak", hectares=0.5, standAge=90, includeSoil=False)
- query: "Calculate the carbon in Eucalyptus globulus, age 7, on 1,340 hectares."
  code: |-
    var_1 = forest.carbonStock(species="Eucalyptus globulus", hectares=1340, standAge=7)
- query: "Show the carbon in 10 ha of aspen at ages 10, 25 and 50."
  code: |-
    var_1 = forest.carbonStock(species="aspen", hectares=10, standAge=10)
    var_2 = forest.carbonStock(species="aspen", hectares=10, standAge=25)
    var_3 = forest.carbonStock(species="aspen", hectares=10, standAge=50)
- query: "Our land trust manages two parcels. One is 64 hectares of hemlock that is 110 years old. The other is 27 hectares of birch that is 30 years old. A grant application asks for the carbon in each, including the soil."
  code: |-
    var_1 = forest.carbonStock(species="hemlock", hectares=64, standAge=110, includeSoil=True)
    var_2 = forest.carbonStock(species="birch", hectares=27, standAge=30, includeSoil=True)
- query: "Compare teak and mahogany on 5 hectares at both 20 and 40 years."
  code: |-
    var_1 = forest.carbonStock(species="teak", hectares=5, standAge=20)
    var_2 = forest.carbonStock(species="teak", hectares=5, standAge=40)
    var_3 = forest.carbonStock(species="mahogany", hectares=5, standAge=20)
    var_4 = forest.carbonStock(species="mahogany", hectares=5, standAge=40)
- query: "Estimate 18 ha of 45-year-old black spruce with and without soil carbon."
  code: |-
    var_1 = forest.carbonStock(species="black spruce", hectares=18, standAge=45, includeSoil=True)
    var_2 = forest.carbonStock(species="black spruce", hectares=18, standAge=45, includeSoil=False)
- query: "Three cedar stands cover 3, 11 and 16 ha and are 80, 55 and 22 years old, respectively. What does each store?"
  code: |-
    var_1 = forest.carbonStock(species="cedar", hectares=3, standAge=80)
    var_2 = forest.carbonStock(species="cedar", hectares=11, standAge=55)
    var_3 = forest.carbonStock(species="cedar", hectares=16, standAge=22)
- query: "Calculate the emissions of a flight from Seattle to Miami."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Reset my email password."
  code: "#Unanswerable_Invalid_Query_Error"
