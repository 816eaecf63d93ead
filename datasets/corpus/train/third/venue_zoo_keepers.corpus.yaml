tools:
- name: animalByName
  description: Looks an animal up by the name that its keepers use.
  read_only: true
  parameters:
    houseName: {type: string, required: true, description: The animal's given name.}
  returns: {properties: {accession: string, enclosureId: string, rationGrams: integer, onShow: boolean}}
- name: enclosureByName
  description: Looks an enclosure up by the name on its sign.
  read_only: true
  parameters:
    name: {type: string, required: true, description: The name that visitors see.}
  returns: {properties: {enclosureId: string, residents: "list[string]", capacity: integer}}
- name: moveAnimal
  description: Records that an animal now lives in another enclosure.
  parameters:
    accession: {type: string, required: true, description: "The animal's number, such as Z0931."}
    enclosureId: {type: string, required: true, description: "The destination, such as E12."}
- name: setRation
  description: Replaces an animal's daily amount of food.
  parameters:
    accession: {type: string, required: true, description: The animal's number.}
    grams: {type: integer, required: true, description: The daily amount in grams.}
- name: logEnrichment
  description: Notes something given to an enclosure to keep its animals interested.
  parameters:
    enclosureId: {type: string, required: true, description: The enclosure's ID.}
    sense: {enum: [sight, smell, sound, taste, touch], required: true, description: The sense it appeals to.}
- name: setOnShow
  description: Decides whether the public can see an animal.
  parameters:
    accession: {type: string, required: true, description: The animal's number.}
    visible: {type: boolean, required: true, description: True puts it on view.}
- name: sellAdoption
  description: Signs a member of the public up as an animal's sponsor.
  parameters:
    accession: {type: string, required: true, description: The animal's number.}
    sponsor: {type: string, required: true, description: The name for the certificate.}
    months: {type: integer, description: The length of the sponsorship.}
    plush: {type: boolean, description: Whether a soft toy is included.}
    plaque: {type: boolean, description: Whether the name goes up on a sign.}
requests:
- query: "Kibo's getting tubby, 200 g less a day"
  code: |-
    var_1 = animalByName(houseName="Kibo")
    var_2 = setRation(accession=var_1.accession, grams=var_1.rationGrams - 200)
- query: "cinnamon sprinkled on the logs in E4"
  code: var_1 = logEnrichment(enclosureId="E4", sense="smell")
- query: "Painters are in at Lemur Island for 3 days. Everyone there over to the Winter House."
  code: |-
    var_1 = enclosureByName(name="Lemur Island")
    var_2 = enclosureByName(name="Winter House")
    for loop_var in var_1.residents:
        temp_1 = moveAnimal(accession=loop_var, enclosureId=var_2.enclosureId)
- query: "My granddaughter Éloïse Martin turns 8 next month and has been mad about your sloth Mañana ever since our visit. I'd like her to be his sponsor for two years, with the cuddly toy, but I don't want her name displayed in public."
  code: |-
    var_1 = animalByName(houseName="Mañana")
    var_2 = sellAdoption(accession=var_1.accession, sponsor="Éloïse Martin", months=24, plush=True, plaque=False)
- query: "two adult day tickets for Sunday"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Put Pickle in with Juniper"
  code: |-
    var_1 = animalByName(houseName="Pickle")
    var_2 = animalByName(houseName="Juniper")
    var_3 = moveAnimal(accession=var_1.accession, enclosureId=var_2.enclosureId)
- messages:
  - {role: user, content: "Hide Z12 and move her to E3"}
  - role: assistant
    content: |-
      var_1 = setOnShow(accession="Z12", visible=False)
      var_2 = moveAnimal(accession="Z12", enclosureId="E3")
  query: |-
    Result of setOnShow: null
    Error in moveAnimal: E3 is closed; use the enclosure named Quiet Yard
  code: |-
    var_1 = enclosureByName(name="Quiet Yard")
    var_2 = moveAnimal(accession="Z12", enclosureId=var_1.enclosureId)
- query: "birdsong tape in E7, mirror in E8, scratching brush in E9"
  code: |-
    var_1 = logEnrichment(enclosureId="E7", sense="sound")
    var_2 = logEnrichment(enclosureId="E8", sense="sight")
    var_3 = logEnrichment(enclosureId="E9", sense="touch")
- query: "Z0440 on two and a half kilos from today"
  code: var_1 = setRation(accession="Z0440", grams=2500)
- query: "Z771 can go to Otter Creek if there's room."
  code: |-
    var_1 = enclosureByName(name="Otter Creek")
    if len(var_1.residents) < var_1.capacity:
        temp_1 = moveAnimal(accession="Z771", enclosureId=var_1.enclosureId)
- query: "someone at the kiosk wants to adopt Bramble"
  code: |-
    var_1 = animalByName(houseName="Bramble")
    var_2 = ask_user(question="What is the sponsor's name?")
    var_3 = sellAdoption(accession=var_1.accession, sponsor=var_2)
- query: "How much does Kibo weigh?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Fireworks next door tonight, so nobody in the Savannah should be on view"
  code: |-
    var_1 = enclosureByName(name="Savannah")
    for loop_var in var_1.residents:
        temp_1 = setOnShow(accession=loop_var, visible=False)
- query: "will my kids be able to see Nanuq?"
  code: var_1 = animalByName(houseName="Nanuq")
- messages:
  - {role: user, content: "Look up Tiko"}
  - {role: assistant, content: 'var_1 = animalByName(houseName="Tiko")'}
  context: 'Result of animalByName: {"accession": "Z2018", "enclosureId": "E22", "rationGrams": 300, "onShow": false}'
  query: "he's ready to meet the public"
  code: var_1 = setOnShow(accession="Z2018", visible=True)
- query: "Played the radio to Gus this morning"
  code: |-
    var_1 = animalByName(houseName="Gus")
    var_2 = logEnrichment(enclosureId=var_1.enclosureId, sense="sound")
- query: "Z58's diet sheet is out of date, fix the amount"
  code: |-
    var_1 = ask_user(question="What is the daily amount in grams?")
    var_2 = setRation(accession="Z58", grams=var_1)
- query: "Orbit Dental are backing Z5 for a year and want their name on the fence"
  code: var_1 = sellAdoption(accession="Z5", sponsor="Orbit Dental", months=12, plaque=True)
- query: "Arrange to fly Z0931 to Lisbon Zoo"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Z30 out front, Z31 behind the scenes"
  code: |-
    var_1 = setOnShow(accession="Z30", visible=True)
    var_2 = setOnShow(accession="Z31", visible=False)
- query: "Amara is nursing twins: double her food, and if she's on view take her off."
  code: |-
    var_1 = animalByName(houseName="Amara")
    var_2 = setRation(accession=var_1.accession, grams=var_1.rationGrams * 2)
    if var_1.onShow:
        temp_1 = setOnShow(accession=var_1.accession, visible=False)
- messages:
  - {role: user, content: "Z100 to 450 g"}
  - {role: assistant, content: 'var_1 = setRation(accession="Z100", grams=450)'}
  query: "his brother Mo likewise"
  code: |-
    var_1 = animalByName(houseName="Mo")
    var_2 = setRation(accession=var_1.accession, grams=450)
- query: "every bird in Penguin Cove gets 0.8 kg"
  code: |-
    var_1 = enclosureByName(name="Penguin Cove")
    for loop_var in var_1.residents:
        temp_1 = setRation(accession=loop_var, grams=800)
- query: "Swap Rolo and Fudge round"
  code: |-
    var_1 = animalByName(houseName="Rolo")
    var_2 = animalByName(houseName="Fudge")
    var_3 = moveAnimal(accession=var_1.accession, enclosureId=var_2.enclosureId)
    var_4 = moveAnimal(accession=var_2.accession, enclosureId=var_1.enclosureId)
