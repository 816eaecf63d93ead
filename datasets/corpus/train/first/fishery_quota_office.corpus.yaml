tools:
- name: vessel-registration
  description: Returns the port letters and number (PLN) of a fishing boat, given its name.
  read_only: true
  parameters:
    boat-name: {type: string, required: true}
- name: harbour-fleet
  description: Returns the list of PLNs of the boats based at a harbour.
  read_only: true
  parameters:
    harbour: {type: string, required: true}
    gear: {enum: [trawl, pots, nets, lines, dredge]}
- name: quota-remaining
  description: Returns the kilograms of a species that a boat may still catch this year.
  read_only: true
  parameters:
    pln: {type: string, required: true}
    species: {type: string, required: true, description: "FAO code: COD cod, HAD haddock, HKE hake, MAC mackerel, PLE plaice, SOL sole, NEP langoustine"}
- name: quota-transfer
  description: Moves quota between boats.
  parameters:
    from: {type: string, required: true, description: PLN of the giver}
    to: {type: string, required: true, description: PLN of the receiver}
    species: {type: string, required: true, description: FAO code}
    kg: {type: number, required: true}
- name: landing-declare
  description: Files a landing declaration and returns its reference.
  parameters:
    pln: {type: string, required: true}
    catch: {type: array, required: true, items: {type: object, properties: {species: string, kg: number}}, description: One entry per species with its FAO code and kg}
    port: {type: string}
- name: landing-inspect
  description: Asks a fishery officer to check a declared landing.
  parameters:
    reference: {type: string, required: true}
- name: stop-notice
  description: Bars a boat from fishing for a species.
  parameters:
    pln: {type: string, required: true}
    species: {type: string, required: true, description: FAO code}
    until: {type: string, format: date}
requests:
- query: "how much haddock has the Silver Harvest got left"
  code: |-
    var_1 = vessel-registration(boat-name="Silver Harvest")
    var_2 = quota-remaining(pln=var_1, species="HAD")
- query: "PD340 into Peterhead with 1.2 t cod and 450 kg hake"
  code: |-
    var_1 = landing-declare(pln="PD340", catch=[{"species": "COD", "kg": 1200.0}, {"species": "HKE", "kg": 450.0}], port="Peterhead")
- query: "BM27 has been sold for scrap and her owner, who is 71 and retiring, wants his son to have the benefit. Sign over whatever sole she has not caught to BM112."
  code: |-
    var_1 = quota-remaining(pln="BM27", species="SOL")
    var_2 = quota-transfer(from="BM27", to="BM112", species="SOL", kg=var_1)
- query: "Close mackerel to all the Newlyn line boats until 1 September 2025"
  code: |-
    var_1 = harbour-fleet(harbour="Newlyn", gear="lines")
    for loop_var in var_1:
        temp_1 = stop-notice(pln=loop_var, species="MAC", until="2025-09-01")
- query: "where is FR88 fishing right now?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "LK59's cod, plaice and hake balances"
  code: |-
    var_1 = quota-remaining(pln="LK59", species="COD")
    var_2 = quota-remaining(pln="LK59", species="PLE")
    var_3 = quota-remaining(pln="LK59", species="HKE")
- query: "OB14 is getting half a tonne of langoustine from TT7"
  code: var_1 = quota-transfer(from="TT7", to="OB14", species="NEP", kg=500.0)
- query: "If WY160 is down to under 200 kg of cod, top her up with 1000 from WY3."
  code: |-
    var_1 = quota-remaining(pln="WY160", species="COD")
    if var_1 < 200:
        temp_1 = quota-transfer(from="WY3", to="WY160", species="COD", kg=1000.0)
- query: "Have an officer look over SH45's landing. It's not declared yet: 830 kg plaice."
  code: |-
    var_1 = landing-declare(pln="SH45", catch=[{"species": "PLE", "kg": 830.0}])
    var_2 = landing-inspect(reference=var_1)
- query: "move some haddock from BF12 to BF90"
  code: |-
    var_1 = ask_user(question="What is the amount in kg?")
    var_2 = quota-transfer(from="BF12", to="BF90", species="HAD", kg=var_1)
- messages:
  - {role: user, content: "hake left on PZ199?"}
  - {role: assistant, content: 'var_1 = quota-remaining(pln="PZ199", species="HKE")'}
  context: "Result of quota-remaining: 3400"
  query: "give half of that to PZ6"
  code: var_1 = quota-transfer(from="PZ199", to="PZ6", species="HKE", kg=1700.0)
- query: "which Whitby boats work creels for crab and lobster"
  code: var_1 = harbour-fleet(harbour="Whitby", gear="pots")
- query: "Lift the cod ban on PD340"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The Girl Rona is leasing 750 kg of plaice to the Boy Callum"
  code: |-
    var_1 = vessel-registration(boat-name="Girl Rona")
    var_2 = vessel-registration(boat-name="Boy Callum")
    var_3 = quota-transfer(from=var_1, to=var_2, species="PLE", kg=750.0)
- query: "The ministry's letter of the 9th says the region was 6% over on cod last year and that it will not be lenient again. Check each trawler at Fraserburgh and stop the ones with no cod left to catch."
  code: |-
    var_1 = harbour-fleet(harbour="Fraserburgh", gear="trawl")
    for loop_var in var_1:
        temp_1 = quota-remaining(pln=loop_var, species="COD")
        if temp_1 <= 0:
            temp_2 = stop-notice(pln=loop_var, species="COD")
- query: "weights on LD-2093 and LD-2101 look off, get both checked"
  code: |-
    var_1 = landing-inspect(reference="LD-2093")
    var_2 = landing-inspect(reference="LD-2101")
- query: "no more sole for E508 until the last day of this month"
  context: "Today is Wednesday 2026-04-15."
  code: var_1 = stop-notice(pln="E508", species="SOL", until="2026-04-30")
- query: "Skipper of Ocean Venture here, just landed 40 boxes of haddock at 25 kilos a box in Scrabster"
  code: |-
    var_1 = vessel-registration(boat-name="Ocean Venture")
    var_2 = landing-declare(pln=var_1, catch=[{"species": "HAD", "kg": 1000.0}], port="Scrabster")
- query: "What did hake fetch at auction this morning"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "every Mallaig boat gets 120 kg of langoustine from the pool vessel OB1"
  code: |-
    var_1 = harbour-fleet(harbour="Mallaig")
    for loop_var in var_1:
        temp_1 = quota-transfer(from="OB1", to=loop_var, species="NEP", kg=120.0)
- query: "Swap agreed: N20 gives B77 300 kg cod, and gets 900 kg mackerel back."
  code: |-
    var_1 = quota-transfer(from="N20", to="B77", species="COD", kg=300.0)
    var_2 = quota-transfer(from="B77", to="N20", species="MAC", kg=900.0)
- messages:
  - {role: user, content: "Ban SY21 from a species"}
  - {role: assistant, content: "var_1 = ask_user(question=\"What is the species?\")\nvar_2 = stop-notice(pln=\"SY21\", species=var_1)"}
  query: "haddock"
  code: var_1 = stop-notice(pln="SY21", species="HAD")
- query: "Stop the Kittiwake fishing hake"
  code: |-
    var_1 = vessel-registration(boat-name="Kittiwake")
    var_2 = stop-notice(pln=var_1, species="HKE")
- query: "A walker has sent us a photo of a blue boat, about 10 metres long, hauling very close to the reserve. The number is hidden by a fender but the name on the wheelhouse reads Morning Star. What's her number?"
  code: var_1 = vessel-registration(boat-name="Morning Star")
