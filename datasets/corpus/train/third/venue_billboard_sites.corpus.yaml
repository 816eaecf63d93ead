tools:
- name: ooh_face_at
  description: The poster panel at an address or junction.
  read_only: true
  parameters:
    where: {type: string, required: true}
  returns: {properties: {face: string, landlord: string, lit: boolean}}
- name: ooh_avail
  description: "Unsold panels in a town, busiest first."
  read_only: true
  parameters:
    town: {type: string, required: true}
    fmt: {enum: [roadside, bus_shelter, rail, airport]}
    lit: {type: boolean, description: Illuminated at night}
    near_school: {type: boolean}
    max_price: {type: integer}
  returns: {properties: {faces: "list[string]"}}
- name: ooh_cmp
  description: An existing campaign by name.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {cmp: string, faces: "list[string]", budget_left: number}}
- name: ooh_cmp_new
  parameters:
    name: {type: string, required: true}
    artwork: {type: string, description: Path or URL of the poster file}
  returns: {properties: {cmp: string}}
- name: ooh_buy
  description: Add panels to a campaign.
  parameters:
    cmp: {type: string, required: true, description: Campaign ID like K-70}
    faces: {type: array, items: {type: string}, required: true}
    days: {type: integer, required: true}
- name: ooh_crew
  description: Send a van to one panel.
  parameters:
    face: {type: string, required: true, description: Panel ID like F1021}
    task: {enum: [paste, blank_out, clean, prune, relamp], required: true}
- name: ooh_pop
  description: Proof of posting; the latest photo of one panel.
  read_only: true
  parameters:
    face: {type: string, required: true}
- name: ooh_ground_rent
  description: Pay the owner of the land under a panel.
  parameters:
    landlord: {type: string, required: true, description: Landlord ID}
    amount: {type: number, required: true}
requests:
- query: "can't see the board at Mill Rd / A38 for branches"
  code: |-
    var_1 = ooh_face_at(where="Mill Rd / A38")
    var_2 = ooh_crew(face=var_1.face, task="prune")
- query: "The regulator upheld 14 complaints against Fizz Bomb this morning and the client's lawyers want the posters out of sight at once. Get every one of them covered over."
  code: |-
    var_1 = ooh_cmp(name="Fizz Bomb")
    for loop_var in var_1.faces:
        temp_1 = ooh_crew(face=loop_var, task="blank_out")
- query: "It's for a gin brand so well away from schools. Train stations in Leeds, visible after dark, 800 tops."
  code: var_1 = ooh_avail(town="Leeds", fmt="rail", lit=True, near_school=False, max_price=800)
- query: "the ten busiest in Cardiff for Vote Rhian, four weeks"
  code: |-
    var_1 = ooh_avail(town="Cardiff")
    var_2 = ooh_cmp(name="Vote Rhian")
    var_3 = ooh_buy(cmp=var_2.cmp, faces=var_1.faces[0:10], days=28)
- query: "design me a poster for a sofa sale"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "F300 tagged with spray paint, F301 dark at night"
  code: |-
    var_1 = ooh_crew(face="F300", task="clean")
    var_2 = ooh_crew(face="F301", task="relamp")
- messages:
  - {role: user, content: "New campaign Big Sleep on F1 and F2, 14 days"}
  - role: assistant
    content: |-
      var_1 = ooh_cmp_new(name="Big Sleep")
      var_2 = ooh_buy(cmp=var_1.cmp, faces=["F1", "F2"], days=14)
  query: |-
    Result of ooh_cmp_new: {"cmp": "K-515"}
    Error in ooh_buy: F1 is already sold; nothing was bought
  code: var_1 = ooh_buy(cmp="K-515", faces=["F2"], days=14)
- query: "The farmer whose field has our hoarding at Cold Ash Lane is due his 1,250"
  code: |-
    var_1 = ooh_face_at(where="Cold Ash Lane")
    var_2 = ooh_ground_rent(landlord=var_1.landlord, amount=1250.0)
- query: "what does F77 look like"
  code: var_1 = ooh_pop(face="F77")
- query: "Kick off Summer Oats with /art/oats/48sheet_FINAL-v2.tif and give it F19 for ten days"
  code: |-
    var_1 = ooh_cmp_new(name="Summer Oats", artwork="/art/oats/48sheet_FINAL-v2.tif")
    var_2 = ooh_buy(cmp=var_1.cmp, faces=["F19"], days=10)
- query: "Add F88 to Zoom Broadband"
  code: |-
    var_1 = ooh_cmp(name="Zoom Broadband")
    var_2 = ask_user(question="What is the number of days?")
    var_3 = ooh_buy(cmp=var_1.cmp, faces=["F88"], days=var_2)
- query: "apply for planning permission for a new board on Dock St"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "client doesn't believe Fly Direct is up. evidence for each site pls"
  code: |-
    var_1 = ooh_cmp(name="Fly Direct")
    for loop_var in var_1.faces:
        temp_1 = ooh_pop(face=loop_var)
- query: "F5, F6 and F940 on K-12 for a fortnight"
  code: var_1 = ooh_buy(cmp="K-12", faces=["F5", "F6", "F940"], days=14)
- messages:
  - {role: user, content: "bus stops in Bath"}
  - {role: assistant, content: 'var_1 = ooh_avail(town="Bath", fmt="bus_shelter")'}
  context: 'Result of ooh_avail: {"faces": ["F410", "F233", "F87"]}'
  query: "top two for K-3, a week"
  code: var_1 = ooh_buy(cmp="K-3", faces=["F410", "F233"], days=7)
- query: "Take the one at 90 Canal Street for K-44, 21 days, only if it lights up"
  code: |-
    var_1 = ooh_face_at(where="90 Canal Street")
    if var_1.lit:
        temp_1 = ooh_buy(cmp="K-44", faces=[var_1.face], days=21)
- query: "pay LL-208 their rent"
  code: |-
    var_1 = ask_user(question="What is the amount?")
    var_2 = ooh_ground_rent(landlord="LL-208", amount=var_1)
- query: "what's going at the terminals in Manchester, and by the road in Stockport?"
  code: |-
    var_1 = ooh_avail(town="Manchester", fmt="airport")
    var_2 = ooh_avail(town="Stockport", fmt="roadside")
- query: "show me what's on the wall at 3 Tanner's Yard"
  code: |-
    var_1 = ooh_face_at(where="3 Tanner's Yard")
    var_2 = ooh_pop(face=var_1.face)
- query: "Did Summer Oats lift their sales?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "If Green Tariff has over 5000 unspent, put all that's free in Truro on it for 30 days."
  code: |-
    var_1 = ooh_cmp(name="Green Tariff")
    if var_1.budget_left > 5000:
        temp_1 = ooh_avail(town="Truro")
        temp_2 = ooh_buy(cmp=var_1.cmp, faces=temp_1.faces, days=30)
- messages:
  - {role: user, content: "Hull, under 400, lit"}
  - {role: assistant, content: 'var_1 = ooh_avail(town="Hull", lit=True, max_price=400)'}
  query: "never mind about the lighting"
  code: var_1 = ooh_avail(town="Hull", max_price=400)
- query: "how much money has Café Olé Launch got to play with"
  code: var_1 = ooh_cmp(name="Café Olé Launch")
- query: "Sheets are back from the printer for Panto 26, stick them up everywhere it's booked"
  code: |-
    var_1 = ooh_cmp(name="Panto 26")
    for loop_var in var_1.faces:
        temp_1 = ooh_crew(face=loop_var, task="paste")
