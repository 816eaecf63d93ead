tools:
- name: geo.riverLength
  description: Look up the length of a river.
  read_only: true
  parameters:
    river: {type: string, required: true, description: "The river's name, without the word 'river'."}
    unit: {enum: [km, mi], description: "The unit of length. Kilometers by default."}
- name: shop.convertShoeSize
  description: Convert a shoe size from one sizing system to another.
  read_only: true
  parameters:
    size: {type: number, required: true, description: "The known size."}
    from: {enum: [EU, UK, US, JP], required: true, description: "The system of the known size."}
    to: {enum: [EU, UK, US, JP], required: true, description: "The system wanted."}
    fit: {enum: [men, women, kids], description: "The size chart to use. The men's chart is the default."}
- name: nursing.dripRate
  description: Calculate the drops per minute for a gravity infusion.
  read_only: true
  parameters:
    volumeMl: {type: integer, required: true, description: "The volume to infuse in milliliters."}
    minutes: {type: integer, required: true, description: "The duration of the infusion in minutes."}
    dropFactor: {type: integer, default: 20, description: "The drops per milliliter of the giving set."}
requests:
- query: "A litre of saline over 4 hours on a 15 gtt/mL set. Drops a minute?"
  code: var_1 = nursing.dripRate(volumeMl=1000, minutes=240, dropFactor=15)
- query: "My wife and I plan to walk the whole Loire next year, so how long is it in miles? We'll buy boots in France. She's a UK women's 5.5 and I'm a UK men's 10, and we need those in European sizes."
  code: |-
    var_1 = geo.riverLength(river="Loire", unit="mi")
    var_2 = shop.convertShoeSize(size=5.5, from="UK", to="EU", fit="women")
    var_3 = shop.convertShoeSize(size=10.0, from="UK", to="EU", fit="men")
- query: "How deep is the Congo River?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Which is longer, the Mekong or the Niger?"
  code: |-
    var_1 = geo.riverLength(river="Mekong")
    var_2 = geo.riverLength(river="Niger")
- query: "what's the American size for a child's European 31"
  code: var_1 = shop.convertShoeSize(size=31.0, from="EU", to="US", fit="kids")
- query: "What's a US dress size 8 in the UK?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Bay 2 has 500 mL to run over two hours, and bay 5 has 100 mL of antibiotic over half an hour. Both are on 60-drop microsets. Rates?"
  code: |-
    var_1 = nursing.dripRate(volumeMl=500, minutes=120, dropFactor=60)
    var_2 = nursing.dripRate(volumeMl=100, minutes=30, dropFactor=60)
- query: "From source to sea, how far does the Orinoco run?"
  code: var_1 = geo.riverLength(river="Orinoco")
- query: "Japanese 27.5 sneakers in US, UK and EU sizes"
  code: |-
    var_1 = shop.convertShoeSize(size=27.5, from="JP", to="US")
    var_2 = shop.convertShoeSize(size=27.5, from="JP", to="UK")
    var_3 = shop.convertShoeSize(size=27.5, from="JP", to="EU")
- query: "Can ceftriaxone go through the same line as Ringer's?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "250 ml in 90 min, how fast should it drip"
  code: var_1 = nursing.dripRate(volumeMl=250, minutes=90)
- query: "Two quiz questions I missed: the length of the Volga, and the drip rate for 750 mL in 300 minutes."
  code: |-
    var_1 = geo.riverLength(river="Volga")
    var_2 = nursing.dripRate(volumeMl=750, minutes=300)
