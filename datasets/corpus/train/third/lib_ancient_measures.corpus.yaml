tools:
- name: antiquity.journey_days
  description: Estimate how many days a journey took in the Roman Empire.
  parameters:
    origin: {type: string, required: true, description: The town at which the journey starts.}
    destination: {type: string, required: true, description: The town at which it ends.}
    by: {enum: [foot, ox_cart, horse, ship], description: The means of travel.}
    season: {enum: [spring, summer, autumn, winter], description: The time of year.}
- name: antiquity.modern_name
  description: Give the present name of an ancient town.
  parameters:
    ancient_name: {type: string, required: true, description: The Latin or Greek name of the town.}
    with_coordinates: {type: boolean, description: Whether to add latitude and longitude.}
requests:
- query: How long to sail from Ostia to Alexandria in July?
  code: var_1 = antiquity.journey_days(origin="Ostia", destination="Alexandria", by="ship", season="summer")
- query: "I'm putting the stops of the 9th Legion on a digital map. What are Eboracum, Lindum and Noviomagus called now? I need their positions as well."
  code: |-
    var_1 = antiquity.modern_name(ancient_name="Eboracum", with_coordinates=True)
    var_2 = antiquity.modern_name(ancient_name="Lindum", with_coordinates=True)
    var_3 = antiquity.modern_name(ancient_name="Noviomagus", with_coordinates=True)
- query: What did it cost in denarii to ship grain from Carthago to Roma?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "In my story a rider carries news from Mediolanum to Ravenna while the heroine walks the same road and her goods follow behind oxen. It's the depth of winter. How many days does each of the three take?"
  code: |-
    var_1 = antiquity.journey_days(origin="Mediolanum", destination="Ravenna", by="horse", season="winter")
    var_2 = antiquity.journey_days(origin="Mediolanum", destination="Ravenna", by="foot", season="winter")
    var_3 = antiquity.journey_days(origin="Mediolanum", destination="Ravenna", by="ox_cart", season="winter")
- query: Vindobona = ?
  code: var_1 = antiquity.modern_name(ancient_name="Vindobona")
- query: Who founded Lugdunum?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A letter that we're reading in class was sent from Tarraco to Caesaraugusta. How long would it have been on the way, and which cities are those two today?"
  code: |-
    var_1 = antiquity.journey_days(origin="Tarraco", destination="Caesaraugusta")
    var_2 = antiquity.modern_name(ancient_name="Tarraco")
    var_3 = antiquity.modern_name(ancient_name="Caesaraugusta")
- query: How many days' march was it to Byzantium?
  code: |-
    var_1 = ask_user(question="What is the town of origin?")
    var_2 = antiquity.journey_days(origin=var_1, destination="Byzantium", by="foot")
- query: "The winds made a big difference, I gather. Time the voyage from Rhodus to Puteoli, and the voyage back."
  code: |-
    var_1 = antiquity.journey_days(origin="Rhodus", destination="Puteoli", by="ship")
    var_2 = antiquity.journey_days(origin="Puteoli", destination="Rhodus", by="ship")
- query: What is a good APR for a credit card?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Travel time under Hadrian, in AD 125, to Antiochia from Ephesus."
  code: var_1 = antiquity.journey_days(origin="Ephesus", destination="Antiochia")
- query: "Two envoys ride out of Roma, for Brundisium and for Aquileia, in spring and in the fall respectively. How long is each on the road?"
  code: |-
    var_1 = antiquity.journey_days(origin="Roma", destination="Brundisium", by="horse", season="spring")
    var_2 = antiquity.journey_days(origin="Roma", destination="Aquileia", by="horse", season="autumn")
