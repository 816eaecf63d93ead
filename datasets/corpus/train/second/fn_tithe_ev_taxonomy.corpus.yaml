tools:
- name: giving.zakat_due
  description: Calculate the yearly zakat on a person's wealth.
  parameters:
    cash: {type: integer, required: true, description: "The savings held for a lunar year."}
    gold_grams: {type: integer, description: "The gold owned, in grams. None by default."}
    debts: {type: integer, description: "The debts to deduct. None by default."}
    nisab: {enum: [gold, silver], default: silver, description: "The standard used for the threshold."}
- name: ev.charge_time
  description: Calculate how long an electric car takes to charge.
  parameters:
    battery_kwh: {type: integer, required: true, description: "The capacity of the battery."}
    charger_kw: {type: number, required: true, description: "The power of the charger."}
    from_percent: {type: integer, description: "The starting charge. Empty is assumed."}
    to_percent: {type: integer, description: "The final charge. 100 is assumed."}
- name: taxonomy.classify
  description: Give the scientific classification of a living thing.
  read_only: true
  parameters:
    organism: {type: string, required: true, description: "The common or Latin name."}
    rank: {enum: [phylum, class, order, family, genus], description: "A single rank to return instead of the whole lineage."}
requests:
- query: "Which family does the tomato belong to?"
  code: var_1 = taxonomy.classify(organism="tomato", rank="family")
- query: "I'll reach my sister's with about 15% left in the 64 kWh battery, after 380 km, and want 80% for the way back. She has a 2.3 kW socket, and the supermarket nearby has a 50 kW unit. How long on each?"
  code: |-
    var_1 = ev.charge_time(battery_kwh=64, charger_kw=2.3, from_percent=15, to_percent=80)
    var_2 = ev.charge_time(battery_kwh=64, charger_kw=50.0, from_percent=15, to_percent=80)
- query: "Send my zakat of 310 to the orphans' fund."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I owe 2000 and have 14,500 saved plus 60 g of gold. What's my zakat?"
  code: var_1 = giving.zakat_due(cash=14500, gold_grams=60, debts=2000)
- query: "Are the hyrax and the manatee in the same order?"
  code: |-
    var_1 = taxonomy.classify(organism="hyrax", rank="order")
    var_2 = taxonomy.classify(organism="manatee", rank="order")
- query: "Where's the closest 150 kW charger?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "With 3200 in the bank, is zakat due by the gold threshold? By the silver?"
  code: |-
    var_1 = giving.zakat_due(cash=3200, nisab="gold")
    var_2 = giving.zakat_due(cash=3200, nisab="silver")
- query: "77 kwh, half full, 11 kw wallbox, time?"
  code: var_1 = ev.charge_time(battery_kwh=77, charger_kw=11.0, from_percent=50)
- query: "Before we leave for the mosque, work out zakat for me on 9000 and for my wife on 4000 and 110 grams of gold. And how long does the 40 kWh car need on 7.4 kW from 70%?"
  code: |-
    var_1 = giving.zakat_due(cash=9000)
    var_2 = giving.zakat_due(cash=4000, gold_grams=110)
    var_3 = ev.charge_time(battery_kwh=40, charger_kw=7.4, from_percent=70)
- query: "How long does an octopus live?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Full lineage of Amanita muscaria, please."
  code: var_1 = taxonomy.classify(organism="Amanita muscaria")
- query: "phylum for starfish, earthworm, jellyfish"
  code: |-
    var_1 = taxonomy.classify(organism="starfish", rank="phylum")
    var_2 = taxonomy.classify(organism="earthworm", rank="phylum")
    var_3 = taxonomy.classify(organism="jellyfish", rank="phylum")
