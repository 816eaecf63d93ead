tools:
- name: prose.reading_level
  description: Rate how hard a passage is to read.
  parameters:
    passage: {type: string, required: true, description: "The text to be rated."}
    index: {enum: [flesch, gunning_fog, smog], description: "The readability formula. Flesch is the default."}
- name: pool.chlorine_dose
  description: Find the grams of chlorine granules that bring a pool to a target level.
  parameters:
    liters: {type: integer, required: true, description: "The volume of water."}
    current_ppm: {type: number, required: true, description: "The free chlorine measured now."}
    target_ppm: {type: number, default: 3.0, description: "The free chlorine wanted."}
- name: classical.catalogue_lookup
  description: Identify a composition from its catalogue number.
  read_only: true
  parameters:
    composer: {type: string, required: true, description: "The composer's surname."}
    number: {type: string, required: true, description: "The catalogue or opus number with its prefix, e.g. 'Op. 18'."}
requests:
- query: "Which Bach piece is BWV 1043?"
  code: var_1 = classical.catalogue_lookup(composer="Bach", number="BWV 1043")
- query: "After the weekend's 90 guests, the hotel's main pool (60,000 liters) is down to 0.8 ppm and the 1500 liter spa reads zero. I want the pool at 2 and the spa at 4. Doses?"
  code: |-
    var_1 = pool.chlorine_dose(liters=60000, current_ppm=0.8, target_ppm=2.0)
    var_2 = pool.chlorine_dose(liters=1500, current_ppm=0.0, target_ppm=4.0)
- query: "My 30,000 litre pool has a pH of 8.1. How much acid do I add?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Which sign is easier to read? 'Patrons are required to shower prior to immersion' or 'Please shower before you swim'"
  code: |-
    var_1 = prose.reading_level(passage="Patrons are required to shower prior to immersion")
    var_2 = prose.reading_level(passage="Please shower before you swim")
- query: "Fog index of 'The committee deferred consideration of the amended proposal.'"
  code: var_1 = prose.reading_level(passage="The committee deferred consideration of the amended proposal.", index="gunning_fog")
- query: "Rewrite 'Remuneration is disbursed fortnightly' so that a child understands it."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The programme just says Mozart K. 581, Schubert D. 956 and Brahms Op. 115. What will I be hearing?"
  code: |-
    var_1 = classical.catalogue_lookup(composer="Mozart", number="K. 581")
    var_2 = classical.catalogue_lookup(composer="Schubert", number="D. 956")
    var_3 = classical.catalogue_lookup(composer="Brahms", number="Op. 115")
- query: "strip shows 1.2, pool is 18 cubic metres, how much chlorine"
  code: var_1 = pool.chlorine_dose(liters=18000, current_ppm=1.2)
- query: "For my sleeve notes, tell me what Chopin's Op. 53 is, and give the SMOG score of my opening line, 'Few pieces announce themselves so imperiously.'"
  code: |-
    var_1 = classical.catalogue_lookup(composer="Chopin", number="Op. 53")
    var_2 = prose.reading_level(passage="Few pieces announce themselves so imperiously.", index="smog")
- query: "Where is Vivaldi buried?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "What's opus 131 by Ludwig van Beethoven?"
  code: var_1 = classical.catalogue_lookup(composer="Beethoven", number="Op. 131")
- query: "Score 'Take one tablet twice daily with food' on Flesch and on SMOG."
  code: |-
    var_1 = prose.reading_level(passage="Take one tablet twice daily with food", index="flesch")
    var_2 = prose.reading_level(passage="Take one tablet twice daily with food", index="smog")
