tools:
- name: hr.log_hours
  description: "Record the hours that an employee worked on a day."
  parameters:
    employee: {type: string, required: true, description: "The employee's name."}
    date: {type: string, required: true, description: "The day as YYYY-MM-DD."}
    hours: {type: number, required: true, description: "The hours worked."}
    overtime: {type: boolean, description: "Whether the hours count as overtime."}
- name: garden.care_guide
  description: "Get care instructions for a plant."
  parameters:
    plant: {type: string, required: true, description: "The plant's common name."}
    season: {type: string, enum: ["spring", "summer", "fall", "winter"], description: "Limit the advice to one season."}
- name: fx.convert
  description: "Convert money between currencies."
  parameters:
    amount: {type: number, required: true, description: "The amount to convert."}
    source: {type: string, required: true, description: "The ISO code of the source currency."}
    target: {type: string, required: true, description: "The ISO code of the target currency."}
requests:
- query: "The time clock was down on February 8 and 9, 2027. Dana Wu and Luis Prado each worked 8 hours on both days. Please record all of that."
  code: |-
    var_1 = hr.log_hours(employee="Dana Wu", date="2027-02-08", hours=8)
    var_2 = hr.log_hours(employee="Dana Wu", date="2027-02-09", hours=8)
    var_3 = hr.log_hours(employee="Luis Prado", date="2027-02-08", hours=8)
    var_4 = hr.log_hours(employee="Luis Prado", date="2027-02-09", hours=8)
- query: "My neighbor moved away and left me her plants. There is a fiddle leaf fig, a jade plant and a Boston fern. How do I care for each in winter? Sum it up so I can tape it to the fridge."
  code: |-
    var_1 = garden.care_guide(plant="fiddle leaf fig", season="winter")
    var_2 = garden.care_guide(plant="jade plant", season="winter")
    var_3 = garden.care_guide(plant="Boston fern", season="winter")
- query: "I have set aside 1,500 US dollars for a trip. How much is that in Japanese yen, and how much in Thai baht? I also found 80 euros in a drawer, so convert those to US dollars."
  code: |-
    var_1 = fx.convert(amount=1500, source="USD", target="JPY")
    var_2 = fx.convert(amount=1500, source="USD", target="THB")
    var_3 = fx.convert(amount=80, source="EUR", target="USD")
- query: "Log 6.5 hours for Mei Tanaka on 2027-04-14. She stayed for another 2 hours that day, which should be entered separately as overtime. She was planting lavender, and the client wants the care guide for it."
  code: |-
    var_1 = hr.log_hours(employee="Mei Tanaka", date="2027-04-14", hours=6.5)
    var_2 = hr.log_hours(employee="Mei Tanaka", date="2027-04-14", hours=2, overtime=True)
    var_3 = garden.care_guide(plant="lavender")
- query: "A Dutch grower quoted me 340 euros for tulip bulbs and 215 euros for allium. Convert each price to Canadian dollars. Then get the fall care instructions for both plants."
  code: |-
    var_1 = fx.convert(amount=340, source="EUR", target="CAD")
    var_2 = fx.convert(amount=215, source="EUR", target="CAD")
    var_3 = garden.care_guide(plant="tulip", season="fall")
    var_4 = garden.care_guide(plant="allium", season="fall")
- query: "Three people came in for inventory on January 30, 2027. Omar, Beth and Tyrell worked 4, 5.5 and 7 hours respectively. It was a Saturday, so it is all overtime."
  code: |-
    var_1 = hr.log_hours(employee="Omar", date="2027-01-30", hours=4, overtime=True)
    var_2 = hr.log_hours(employee="Beth", date="2027-01-30", hours=5.5, overtime=True)
    var_3 = hr.log_hours(employee="Tyrell", date="2027-01-30", hours=7, overtime=True)
- query: "I have killed two hydrangeas already and want to get the third one right. Pull up the hydrangea guide for each of the four seasons. I will turn them into a calendar."
  code: |-
    var_1 = garden.care_guide(plant="hydrangea", season="spring")
    var_2 = garden.care_guide(plant="hydrangea", season="summer")
    var_3 = garden.care_guide(plant="hydrangea", season="fall")
    var_4 = garden.care_guide(plant="hydrangea", season="winter")
- query: "Here are my last chores before closing the office. Record 7.25 hours for Priya Nair on March 3, 2027. Convert her 62.40 GBP train fare to USD. And find out how to look after the peace lily in the lobby."
  code: |-
    var_1 = hr.log_hours(employee="Priya Nair", date="2027-03-03", hours=7.25)
    var_2 = fx.convert(amount=62.4, source="GBP", target="USD")
    var_3 = garden.care_guide(plant="peace lily")
- query: "I am making a price card for tourists. Convert 25 Swiss francs into euros and into British pounds. Then do the same for 60 francs and for 110 francs."
  code: |-
    var_1 = fx.convert(amount=25, source="CHF", target="EUR")
    var_2 = fx.convert(amount=25, source="CHF", target="GBP")
    var_3 = fx.convert(amount=60, source="CHF", target="EUR")
    var_4 = fx.convert(amount=60, source="CHF", target="GBP")
    var_5 = fx.convert(amount=110, source="CHF", target="EUR")
    var_6 = fx.convert(amount=110, source="CHF", target="GBP")
- query: "Everyone else has already entered their time this week. Carl Jensen forgot, as he often does. Please put him down for 9 hours on May 18, 2027."
  code: |-
    var_1 = hr.log_hours(employee="Carl Jensen", date="2027-05-18", hours=9)
- query: "My tomatoes and peppers are doing fine this year. The basil is another story, with yellow leaves everywhere. How should I be taking care of it?"
  code: |-
    var_1 = garden.care_guide(plant="basil")
- query: "I owe our designer in Madrid 900 euros for the new logo. She sent her bank details last week. Please wire her the money from the business account today."
  code: "#Unanswerable_Invalid_Query_Error"
