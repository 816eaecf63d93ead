tools:
- name: StationForAddress
  description: The polling station that serves a home address.
  read_only: true
  parameters:
    Address: {type: string, required: true}
  returns: {properties: {StationId: string, Venue: string}}
- name: StationsInWard
  description: "A ward's polling stations, largest electorate first."
  read_only: true
  parameters:
    Ward: {type: string, required: true}
    StepFree: {type: boolean}
  returns: {type: array, items: {properties: {StationId: string, PapersLeft: integer}}}
- name: StationDetail
  read_only: true
  parameters:
    StationId: {type: string, required: true, description: Such as PS14}
  returns: {properties: {PresidingOfficerId: string, PapersLeft: integer, Electors: integer}}
- name: SendSupplies
  description: Dispatch a runner to a station.
  parameters:
    StationId: {type: string, required: true}
    Item: {enum: [pencils, ballot_papers, seals, signage, tactile_device], required: true}
    Quantity: {type: integer, required: true}
    BlueLight: {type: boolean, description: Jump the queue}
- name: RecordTurnout
  description: Note how many have voted at a station so far.
  parameters:
    StationId: {type: string, required: true}
    Voters: {type: integer, required: true}
    AsOf: {type: string, format: time, description: "HH:MM"}
- name: LogIncident
  parameters:
    StationId: {type: string, required: true}
    Kind: {enum: [late_opening, campaigning, personation, power_cut, injury], required: true}
    PoliceCalled: {type: boolean}
    VotingPaused: {type: boolean}
    PeopleAffected: {type: integer}
- name: TextOfficer
  parameters:
    OfficerId: {type: string, required: true, description: Such as PO-31}
    Body: {type: string, required: true}
requests:
- query: "PS9: 412 through the door by 2pm"
  code: var_1 = RecordTurnout(StationId="PS9", Voters=412, AsOf="14:00")
- query: "Who's winning in Castlegate?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Tell whoever is in charge at PS22 'Inspector arriving in ten minutes'"
  code: |-
    var_1 = StationDetail(StationId="PS22")
    var_2 = TextOfficer(OfficerId=var_1.PresidingOfficerId, Body="Inspector arriving in ten minutes")
- query: "Just had a call from PS3. A man of about 50 tried to vote under his brother's name and the clerk recognised him. They've rung the police, who are 15 minutes away. The queue kept moving throughout and only 1 elector is affected."
  code: var_1 = LogIncident(StationId="PS3", Kind="personation", PoliceCalled=True, VotingPaused=False, PeopleAffected=1)
- query: "Any Millbrook station that's under 100 papers gets another 300."
  code: |-
    var_1 = StationsInWard(Ward="Millbrook")
    for loop_var in var_1:
        if loop_var.PapersLeft < 100:
            temp_1 = SendSupplies(StationId=loop_var.StationId, Item="ballot_papers", Quantity=300)
- query: "lady at 18b Larch Crescent doesn't know where to go"
  code: var_1 = StationForAddress(Address="18b Larch Crescent")
- query: "PS40 is running out of seals"
  code: |-
    var_1 = ask_user(question="What is the quantity?")
    var_2 = SendSupplies(StationId="PS40", Item="seals", Quantity=var_1)
- messages:
  - {role: user, content: "Message PS6's officer: Please ring control"}
  - {role: assistant, content: "var_1 = StationDetail(StationId=\"PS6\")\nvar_2 = TextOfficer(OfficerId=var_1.OfficerId, Body=\"Please ring control\")"}
  query: "Result of StationDetail: {\"PresidingOfficerId\": \"PO-88\", \"PapersLeft\": 640, \"Electors\": 1510}\nError: var_1 has no field OfficerId"
  code: var_1 = TextOfficer(OfficerId="PO-88", Body="Please ring control")
- query: "lights are out at PS11, and at PS12 a candidate is handing out leaflets in the doorway"
  code: |-
    var_1 = LogIncident(StationId="PS11", Kind="power_cut")
    var_2 = LogIncident(StationId="PS12", Kind="campaigning")
- query: "A voter who lives at 4 Quay Row is on her way to her station and will need help with the steps. Let its presiding officer know: Wheelchair user on her way, put the ramp out"
  code: |-
    var_1 = StationForAddress(Address="4 Quay Row")
    var_2 = StationDetail(StationId=var_1.StationId)
    var_3 = TextOfficer(OfficerId=var_2.PresidingOfficerId, Body="Wheelchair user on her way, put the ramp out")
- query: "two dozen things to write with for PS17, no rush"
  code: var_1 = SendSupplies(StationId="PS17", Item="pencils", Quantity=24, BlueLight=False)
- query: "Add Mr Achebe to the electoral roll so he can vote tonight"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A burst pipe has ruined the entire stock of ballot papers at PS28, all 9 pads of them. We'll have to start from scratch there, so send as many as the station has electors, and put it ahead of every other run."
  code: |-
    var_1 = StationDetail(StationId="PS28")
    var_2 = SendSupplies(StationId="PS28", Item="ballot_papers", Quantity=var_1.Electors, BlueLight=True)
- query: "Noon figures: PS1 230, PS2 187, PS5 301"
  code: |-
    var_1 = RecordTurnout(StationId="PS1", Voters=230, AsOf="12:00")
    var_2 = RecordTurnout(StationId="PS2", Voters=187, AsOf="12:00")
    var_3 = RecordTurnout(StationId="PS5", Voters=301, AsOf="12:00")
- query: "where in St Aidan's ward can you get in without stairs"
  code: var_1 = StationsInWard(Ward="St Aidan's", StepFree=True)
- messages:
  - {role: user, content: "4 signs to PS8"}
  - {role: assistant, content: 'var_1 = SendSupplies(StationId="PS8", Item="signage", Quantity=4)'}
  query: "PS19 as well"
  code: var_1 = SendSupplies(StationId="PS19", Item="signage", Quantity=4)
- query: "PO-12: Your relief is on the way"
  code: var_1 = TextOfficer(OfficerId="PO-12", Body="Your relief is on the way")
- query: "The biggest station in Harbourside needs one of those templates blind voters use."
  code: |-
    var_1 = StationsInWard(Ward="Harbourside")
    var_2 = SendSupplies(StationId=var_1[0].StationId, Item="tactile_device", Quantity=1)
- query: "Drop PS33's presiding officer a text for me"
  code: |-
    var_1 = StationDetail(StationId="PS33")
    var_2 = ask_user(question="What is the message?")
    var_3 = TextOfficer(OfficerId=var_1.PresidingOfficerId, Body=var_2)
- query: "200 more papers for PS7, but only if they're below 50"
  code: |-
    var_1 = StationDetail(StationId="PS7")
    if var_1.PapersLeft < 50:
        temp_1 = SendSupplies(StationId="PS7", Item="ballot_papers", Quantity=200)
- query: "Keep PS11 open an extra hour to make up for the blackout"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "Which station covers 77 Mill Road?"}
  - {role: assistant, content: 'var_1 = StationForAddress(Address="77 Mill Road")'}
  context: 'Result of StationForAddress: {"StationId": "PS25", "Venue": "Baptist Hall"}'
  query: "That's the one where the caretaker overslept and the doors were locked at 7. Six people went away. Record it."
  code: var_1 = LogIncident(StationId="PS25", Kind="late_opening", PeopleAffected=6)
- query: "All of Northfield's stations are to get 10 extra seals before the close"
  code: |-
    var_1 = StationsInWard(Ward="Northfield")
    for loop_var in var_1:
        temp_1 = SendSupplies(StationId=loop_var.StationId, Item="seals", Quantity=10)
- query: "PS4 says a clerk cut her hand, and they're on 655 voters"
  code: |-
    var_1 = LogIncident(StationId="PS4", Kind="injury")
    var_2 = RecordTurnout(StationId="PS4", Voters=655)
