tools:
- name: metrology.historic_to_metric
  description: Convert an old or traditional unit of length, area, mass or volume into metric units.
  read_only: true
  parameters:
    quantity: {type: number, required: true, description: "The number of old units."}
    unit: {type: string, required: true, description: "The name of the old unit in the singular, e.g. 'furlong'."}
    region: {type: string, description: "The place whose definition of the unit applies. The most widespread definition is the default."}
requests:
- query: "The wreck lies at 17 fathoms. In metres?"
  code: var_1 = metrology.historic_to_metric(quantity=17.0, unit="fathom")
- query: "I'm transcribing a farm inventory of 1788 from Scotland, page 31. It lists 12 bolls of oats, 40 ells of linen and three and a half stones of cheese. What are these in modern measure, by the local standards?"
  code: |-
    var_1 = metrology.historic_to_metric(quantity=12.0, unit="boll", region="Scotland")
    var_2 = metrology.historic_to_metric(quantity=40.0, unit="ell", region="Scotland")
    var_3 = metrology.historic_to_metric(quantity=3.5, unit="stone", region="Scotland")
- query: "What would 12 guineas be worth today?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "How long was a cubit in Egypt, and in Babylon?"
  code: |-
    var_1 = metrology.historic_to_metric(quantity=1.0, unit="cubit", region="Egypt")
    var_2 = metrology.historic_to_metric(quantity=1.0, unit="cubit", region="Babylon")
- query: "Grandmother left us 6 bighas in Assam. How big is that?"
  code: var_1 = metrology.historic_to_metric(quantity=6.0, unit="bigha", region="Assam")
- query: "When did France adopt the metre?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "In the story they ride 45 versts on the first day and 70 on the second. How far is each?"
  code: |-
    var_1 = metrology.historic_to_metric(quantity=45.0, unit="verst")
    var_2 = metrology.historic_to_metric(quantity=70.0, unit="verst")
- query: "half a firkin in litres"
  code: var_1 = metrology.historic_to_metric(quantity=0.5, unit="firkin")
- query: "Metric for 8 drachms, 2 scruples and 15 grains, one by one"
  code: |-
    var_1 = metrology.historic_to_metric(quantity=8.0, unit="drachm")
    var_2 = metrology.historic_to_metric(quantity=2.0, unit="scruple")
    var_3 = metrology.historic_to_metric(quantity=15.0, unit="grain")
- query: "Why is a hogshead called a hogshead?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The listing gives the plot as 52.5 tsubo. Square metres?"
  code: var_1 = metrology.historic_to_metric(quantity=52.5, unit="tsubo")
- query: "A deed says 200 varas. Convert it by the Texas definition, and the same by that of Castile."
  code: |-
    var_1 = metrology.historic_to_metric(quantity=200.0, unit="vara", region="Texas")
    var_2 = metrology.historic_to_metric(quantity=200.0, unit="vara", region="Castile")
