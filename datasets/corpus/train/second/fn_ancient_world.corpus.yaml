tools:
- name: antiquity.modern_name
  description: Give the present-day name and country of an ancient place.
  read_only: true
  parameters:
    ancient_name: {type: string, required: true, description: "The name used in antiquity."}
- name: antiquity.journey_days
  description: Estimate the days that a journey took in the Roman world.
  read_only: true
  parameters:
    from: {type: string, required: true, description: "The place of departure."}
    to: {type: string, required: true, description: "The destination."}
    by: {enum: [foot, ox_cart, horse, ship], description: "The way of travelling. The fastest is chosen by default."}
    season: {enum: [spring, summer, autumn, winter], default: summer, description: "The time of year."}
- name: numerals.to_roman
  description: Write a number in Roman numerals.
  parameters:
    value: {type: integer, required: true, minimum: 1, maximum: 3999, description: "The number to write."}
requests:
- query: "What's Lugdunum called nowadays?"
  code: var_1 = antiquity.modern_name(ancient_name="Lugdunum")
- query: "In chapter 14 my heroine sails from Ostia to Massilia in January, then walks on to Arelate in the same bitter season. How long does each stage take? And the chapter number should be in Roman style."
  code: |-
    var_1 = antiquity.journey_days(from="Ostia", to="Massilia", by="ship", season="winter")
    var_2 = antiquity.journey_days(from="Massilia", to="Arelate", by="foot", season="winter")
    var_3 = numerals.to_roman(value=14)
- query: "How much was a legionary paid under Augustus?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "tattoo of 23, 6 and 1998 in roman numerals, three separate lines"
  code: |-
    var_1 = numerals.to_roman(value=23)
    var_2 = numerals.to_roman(value=6)
    var_3 = numerals.to_roman(value=1998)
- query: "How long did a mounted messenger need from Londinium to Eboracum?"
  code: var_1 = antiquity.journey_days(from="Londinium", to="Eboracum", by="horse")
- query: "How long is the flight from Rome to Alexandria?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Where are Aquincum and Singidunum today, and how many days by ox wagon from the first to the second?"
  code: |-
    var_1 = antiquity.modern_name(ancient_name="Aquincum")
    var_2 = antiquity.modern_name(ancient_name="Singidunum")
    var_3 = antiquity.journey_days(from="Aquincum", to="Singidunum", by="ox_cart")
- query: "The mason needs 2026 the way the Romans would carve it."
  code: var_1 = numerals.to_roman(value=2026)
- query: "Roman sailing time from Puteoli to Alexandria in spring, and the return in autumn."
  code: |-
    var_1 = antiquity.journey_days(from="Puteoli", to="Alexandria", by="ship", season="spring")
    var_2 = antiquity.journey_days(from="Alexandria", to="Puteoli", by="ship", season="autumn")
- query: "Translate 'festina lente' for me."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "In Trajan's day, how soon could you reach Antioch from Ephesus?"
  code: var_1 = antiquity.journey_days(from="Ephesus", to="Antioch")
- query: "I'd like to visit Hippo Regius and Nicaea. What should I look for on a modern map?"
  code: |-
    var_1 = antiquity.modern_name(ancient_name="Hippo Regius")
    var_2 = antiquity.modern_name(ancient_name="Nicaea")
