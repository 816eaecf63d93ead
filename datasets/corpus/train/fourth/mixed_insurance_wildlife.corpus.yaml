tools:
- name: file_auto_claim
  description: "File an insurance claim for vehicle damage."
  parameters:
    policy: {type: string, required: true, description: "The policy number."}
    cause: {type: string, required: true, description: "The cause of the damage, e.g. collision, theft."}
    date: {type: string, description: "The date of loss as YYYY-MM-DD."}
  returns:
    type: object
    properties:
      claim_number: {type: string}
- name: file_home_claim
  description: "File an insurance claim for damage to a home."
  parameters:
    policy: {type: string, required: true, description: "The policy number."}
    cause: {type: string, required: true, description: "The cause of the damage, e.g. fire."}
  returns:
    type: object
    properties:
      claim_number: {type: string}
- name: get_adjuster
  description: "Get the adjuster handling a claim."
  parameters:
    claim_number: {type: string, required: true, description: "The claim number."}
  returns:
    type: object
    properties:
      name: {type: string}
      phone: {type: string}
- name: log_sighting
  description: "Record a wildlife sighting."
  parameters:
    species: {type: string, required: true, description: "The species, e.g. red fox."}
    place: {type: string, required: true, description: "Where it was seen."}
    count: {type: integer, description: "The number of animals."}
  returns:
    type: object
    properties:
      sighting_id: {type: string}
- name: get_conservation_status
  description: "Get the conservation status of a species."
  parameters:
    species: {type: string, required: true, description: "The species name, e.g. tiger."}
  returns:
    type: object
    properties:
      category: {type: string}
      trend: {type: string}
- name: list_my_sightings
  description: "List the sightings I have recorded."
  parameters: {}
  returns:
    type: object
    properties:
      sightings: {type: "list[string]"}
requests:
- query: "My car was dented by hail, and I want to file a claim on policy AU-88r2041."
  code: |-
    var_1 = file_auto_claim(policy="AU-88r2041", cause="hail")
- query: "Is the okapi endangered?"
  code: |-
    var_1 = get_conservation_status(species="okapi")
- query: "Record 14 sandhill cranes at Miller Slough."
  code: |-
    var_1 = log_sighting(species="sandhill cranes", place="Miller Slough", count=14)
- query: "Who is handling claim 27-0Kp-5518?"
  code: |-
    var_1 = get_adjuster(claim_number="27-0Kp-5518")
- query: "File a homeowners claim under HO3-771904 for a burst pipe."
  code: |-
    var_1 = file_home_claim(policy="HO3-771904", cause="burst pipe")
- query: "What animals have I logged so far?"
  code: |-
    var_1 = list_my_sightings()
- query: "Get me a quote for term life insurance."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "First, file an auto claim on policy 5540-T for a deer strike on December 29, 2026. Then find out who the adjuster for it is. Finally, log a sighting of 3 mule deer at Route 20."
  code: |-
    var_1 = file_auto_claim(policy="5540-T", cause="deer strike", date="2026-12-29")
    var_2 = get_adjuster(claim_number=var_1.claim_number)
    var_3 = log_sighting(species="mule deer", place="Route 20", count=3)
- query: "Log river otters at Cedar Bend. Additionally, check the conservation status of the wood turtle. After that, list my sightings. Lastly, get the adjuster for claim C90112."
  code: |-
    var_1 = log_sighting(species="river otters", place="Cedar Bend")
    var_2 = get_conservation_status(species="wood turtle")
    var_3 = list_my_sightings()
    var_4 = get_adjuster(claim_number="C90112")
- query: "Open a home claim for wind on policy H2219. Open a vehicle claim for flooding on policy V8830. Once done, give me the adjuster's phone number for my older claim, 61x07."
  code: |-
    var_1 = file_home_claim(policy="H2219", cause="wind")
    var_2 = file_auto_claim(policy="V8830", cause="flooding")
    var_3 = get_adjuster(claim_number="61x07")
- query: "Show my recorded sightings. Next, look up the status of Gulo gulo. Look up Lynx canadensis too. Then record two moose at Isle Lake. Finally, file a home claim for vandalism under policy 300-47."
  code: |-
    var_1 = list_my_sightings()
    var_2 = get_conservation_status(species="Gulo gulo")
    var_3 = get_conservation_status(species="Lynx canadensis")
    var_4 = log_sighting(species="moose", place="Isle Lake", count=2)
    var_5 = file_home_claim(policy="300-47", cause="vandalism")
- query: "Tell me how threatened the snowy owl is. Then find the adjuster assigned to claim wq5531. Also note that I saw 40 pelicans at Breton Sound."
  code: |-
    var_1 = get_conservation_status(species="snowy owl")
    var_2 = get_adjuster(claim_number="wq5531")
    var_3 = log_sighting(species="pelicans", place="Breton Sound", count=40)
