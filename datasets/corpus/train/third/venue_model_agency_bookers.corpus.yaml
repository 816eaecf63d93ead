tools:
- name: ModelCard
  description: One model's details.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {code: string, dayRate: integer, minor: boolean, bookerId: string}}
- name: BoardSearch
  description: Codes of the models who fit a brief.
  read_only: true
  parameters:
    board: {enum: [main, curve, classic, kids, hands], description: Curve is plus size and classic is over fifty}
    heightCm: {type: object, description: Has min and max; either may be left out, properties: {min: {type: integer}, max: {type: integer}}}
    tattoos: {type: boolean}
    skills: {type: array, items: {type: string}}
  returns: {type: array, items: {type: string}}
- name: ClientCard
  read_only: true
  parameters:
    brand: {type: string, required: true}
  returns: {properties: {clientId: string, email: string, onStop: boolean}}
- name: SendPackage
  description: E-mail portfolios.
  parameters:
    codes: {type: array, items: {type: string}, required: true}
    to: {type: string, required: true, description: E-mail address}
- name: PlaceOption
  description: A client's tentative claim on a model's day.
  parameters:
    code: {type: string, required: true, description: Model code such as MD-12}
    clientId: {type: string, required: true}
    day: {type: string, format: date, required: true}
- name: ConfirmJob
  description: A firm booking.
  parameters:
    code: {type: string, required: true}
    clientId: {type: string, required: true}
    day: {type: string, format: date, required: true}
    fee: {type: integer}
    chaperone: {type: boolean}
- name: BookOut
  description: Mark a model as unavailable for personal reasons.
  parameters:
    code: {type: string, required: true}
    from: {type: string, format: date, required: true}
    to: {type: string, format: date, required: true}
- name: TellBooker
  parameters:
    bookerId: {type: string, required: true}
    note: {type: string, required: true}
requests:
- query: "Maison Verre want to see all our plus-size people"
  code: |-
    var_1 = ClientCard(brand="Maison Verre")
    var_2 = BoardSearch(board="curve")
    var_3 = SendPackage(codes=var_2, to=var_1.email)
- query: "Brief for a 30 second pension ad: someone around sixty-five, between 1.70 and 1.85 m, no ink, and good at sailing."
  code: 'var_1 = BoardSearch(board="classic", heightCm={"min": 170, "max": 185}, tattoos=False, skills=["sailing"])'
- query: "Ajak Deng has exams all of May 2026"
  code: |-
    var_1 = ModelCard(name="Ajak Deng")
    var_2 = BookOut(code=var_1.code, from="2026-05-01", to="2026-05-31")
- query: "Northloom have confirmed Liesel Haas for 4 Feb 2026, at double her usual"
  code: |-
    var_1 = ClientCard(brand="Northloom")
    var_2 = ModelCard(name="Liesel Haas")
    var_3 = ConfirmJob(code=var_2.code, clientId=var_1.clientId, day="2026-02-04", fee=var_2.dayRate * 2)
- query: "retouch MD-12's headshots"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "CL-8 are shooting rings on Thursday and haven't chosen. Hold every hand model for them."
  context: "Today is Monday 2025-09-08."
  code: |-
    var_1 = BoardSearch(board="hands")
    for loop_var in var_1:
        temp_1 = PlaceOption(code=loop_var, clientId="CL-8", day="2025-09-11")
- messages:
  - {role: user, content: "Confirm MD-3 and MD-90 for CL-2 on 2025-06-06"}
  - role: assistant
    content: |-
      var_1 = ConfirmJob(code="MD-3", clientId="CL-2", day="2025-06-06")
      var_2 = ConfirmJob(code="MD-90", clientId="CL-2", day="2025-06-06")
  query: |-
    Result of ConfirmJob: null
    Error in ConfirmJob: MD-90 is 15 and must have a chaperone
  code: var_1 = ConfirmJob(code="MD-90", clientId="CL-2", day="2025-06-06", chaperone=True)
- query: "CL-40, MD-7: 1 Oct 2025 is definite, the 2nd is a maybe"
  code: |-
    var_1 = ConfirmJob(code="MD-7", clientId="CL-40", day="2025-10-01")
    var_2 = PlaceOption(code="MD-7", clientId="CL-40", day="2025-10-02")
- query: "Whoever looks after Caio Brandão should know: He has shaved his head"
  code: |-
    var_1 = ModelCard(name="Caio Brandão")
    var_2 = TellBooker(bookerId=var_1.bookerId, note="He has shaved his head")
- query: "Okra Studio would like first refusal on MD-55"
  code: |-
    var_1 = ClientCard(brand="Okra Studio")
    var_2 = ask_user(question="What is the day?")
    var_3 = PlaceOption(code="MD-55", clientId=var_1.clientId, day=var_2)
- query: "books for MD-1 and MD-204 to casting_ny@example.com"
  code: var_1 = SendPackage(codes=["MD-1", "MD-204"], to="casting_ny@example.com")
- query: "when will Northloom pay Liesel?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Firm up MD-31 with Rue Denim for 2026-03-18 at 1800, unless accounts have them on stop"
  code: |-
    var_1 = ClientCard(brand="Rue Denim")
    if not var_1.onStop:
        temp_1 = ConfirmJob(code="MD-31", clientId=var_1.clientId, day="2026-03-18", fee=1800)
- query: "MD-66 at the dentist tomorrow"
  context: "Today is Tuesday 2024-04-30."
  code: var_1 = BookOut(code="MD-66", from="2024-05-01", to="2024-05-01")
- messages:
  - {role: user, content: "anyone who can do ballet"}
  - {role: assistant, content: 'var_1 = BoardSearch(skills=["ballet"])'}
  context: 'Result of BoardSearch: ["MD-19", "MD-72", "MD-140"]'
  query: "show those to Pointe & Co, but not 72"
  code: |-
    var_1 = ClientCard(brand="Pointe & Co")
    var_2 = SendPackage(codes=["MD-19", "MD-140"], to=var_1.email)
- query: "Send Suvi Lehto's and Amadou Ba's portfolios together to e.st-clair@example.org"
  code: |-
    var_1 = ModelCard(name="Suvi Lehto")
    var_2 = ModelCard(name="Amadou Ba")
    var_3 = SendPackage(codes=[var_1.code, var_2.code], to="e.st-clair@example.org")
- query: "MD-82 is off travelling from 10 Jan 2026"
  code: |-
    var_1 = ask_user(question="What is the last day?")
    var_2 = BookOut(code="MD-82", from="2026-01-10", to=var_1)
- query: "Kiki Moreau is on for CL-11, 2025-12-03. Send an adult along if she's under age, and say none is needed if she isn't."
  code: |-
    var_1 = ModelCard(name="Kiki Moreau")
    if var_1.minor:
        temp_1 = ConfirmJob(code=var_1.code, clientId="CL-11", day="2025-12-03", chaperone=True)
    else:
        temp_2 = ConfirmJob(code=var_1.code, clientId="CL-11", day="2025-12-03", chaperone=False)
- query: "I scouted a girl at the station, sign her to the agency"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "what does Nam Joo-won cost"
  code: var_1 = ModelCard(name="Nam Joo-won")
- query: "No children work between 24 and 26 December 2025, block them all"
  code: |-
    var_1 = BoardSearch(board="kids")
    for loop_var in var_1:
        temp_1 = BookOut(code=loop_var, from="2025-12-24", to="2025-12-26")
- messages:
  - {role: user, content: "main board, inked"}
  - {role: assistant, content: 'var_1 = BoardSearch(board="main", tattoos=True)'}
  query: "at least 188 tall"
  code: 'var_1 = BoardSearch(board="main", heightCm={"min": 188}, tattoos=True)'
- query: "Just five who know skateboarding, any board, over to buyer@example.net"
  code: |-
    var_1 = BoardSearch(skills=["skateboarding"])
    var_2 = SendPackage(codes=var_1[0:5], to="buyer@example.net")
- query: "pencil Thea Marsh for Fjell Outdoor, 9 Nov 2027"
  code: |-
    var_1 = ModelCard(name="Thea Marsh")
    var_2 = ClientCard(brand="Fjell Outdoor")
    var_3 = PlaceOption(code=var_1.code, clientId=var_2.clientId, day="2027-11-09")
