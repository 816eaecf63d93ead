tools:
- name: FlasksOf
  description: "Growing flasks, most crowded first."
  read_only: true
  parameters:
    cellLine: {type: string}
    owner: {type: string, description: User ID}
    incubator: {type: integer}
  returns: {type: array, items: {properties: {flask: string, confluence: integer}}}
- name: CurrentUser
  read_only: true
  returns: {type: string, description: The user's ID}
- name: LookUpUser
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: The user's ID}
- name: Thaw
  description: Start a culture from a frozen vial.
  parameters:
    cellLine: {type: string, required: true}
    vessel: {enum: [T25, T75, T175], description: "Small, medium or large flask"}
    serum: {type: number, description: Fraction from 0 to 1}
    antibiotics: {type: boolean}
    incubator: {type: integer}
  returns: {properties: {flask: string}}
- name: Feed
  description: Replace a flask's medium.
  parameters:
    flask: {type: string, required: true}
    ml: {type: number}
- name: Passage
  description: Divide a flask among fresh ones.
  parameters:
    flask: {type: string, required: true}
    ways: {type: integer, required: true, description: "4 means a 1:4 split"}
- name: Bank
  description: Freeze a flask's cells.
  parameters:
    flask: {type: string, required: true}
    vials: {type: integer, required: true}
- name: Bleach
  description: Kill and discard a culture.
  parameters:
    flask: {type: string, required: true}
- name: HandOver
  parameters:
    flask: {type: string, required: true}
    to: {type: string, required: true, description: User ID}
requests:
- query: "F-203 has fungus"
  code: var_1 = Bleach(flask="F-203")
- query: "My last 2 attempts with SH-SY5Y died, so I'm going to be gentle this time. Wake up a new vial in the smallest flask, with fifteen percent serum and no pen-strep, and keep it in incubator 3 away from everybody else's."
  code: var_1 = Thaw(cellLine="SH-SY5Y", vessel="T25", serum=0.15, antibiotics=False, incubator=3)
- query: "fresh medium for all of mine"
  code: |-
    var_1 = CurrentUser()
    var_2 = FlasksOf(owner=var_1)
    for loop_var in var_2:
        temp_1 = Feed(flask=loop_var.flask)
- query: "F-88 one in ten"
  code: var_1 = Passage(flask="F-88", ways=10)
- query: "book hood 2 for this afternoon"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "F-41 is Noor Haddad's now"
  code: |-
    var_1 = LookUpUser(name="Noor Haddad")
    var_2 = HandOver(flask="F-41", to=var_1)
- query: "freeze a dozen vials from the densest Caco-2"
  code: |-
    var_1 = FlasksOf(cellLine="Caco-2")
    var_2 = Bank(flask=var_1[0].flask, vials=12)
- messages:
  - {role: user, content: "thaw HeLa for Ji-woo Han"}
  - {role: assistant, content: "var_1 = Thaw(cellLine=\"HeLa\")\nvar_2 = HandOver(flask=var_1.flask, to=\"Ji-woo Han\")"}
  query: |-
    Result of Thaw: {"flask": "F-612"}
    Error in HandOver: not a user ID
  code: |-
    var_1 = LookUpUser(name="Ji-woo Han")
    var_2 = HandOver(flask="F-612", to=var_1)
- query: "F-19 is overgrown, split it"
  code: |-
    var_1 = ask_user(question="What is the split ratio?")
    var_2 = Passage(flask="F-19", ways=var_1)
- query: "The building is closed for 4 days over the holiday and nobody can get in. Look through the HEK293T flasks, whoever they belong to: those at 70 percent or more get split 1:8, and the rest just get new medium."
  code: |-
    var_1 = FlasksOf(cellLine="HEK293T")
    for loop_var in var_1:
        if loop_var.confluence >= 70:
            temp_1 = Passage(flask=loop_var.flask, ways=8)
        else:
            temp_2 = Feed(flask=loop_var.flask)
- query: "F-5 and F-6 have gone yellow, 12 and 25 ml respectively"
  code: |-
    var_1 = Feed(flask="F-5", ml=12.0)
    var_2 = Feed(flask="F-6", ml=25.0)
- query: "what am I growing in incubator 1"
  context: "Today is Tuesday 2025-02-18. The user's ID is u_amk."
  code: var_1 = FlasksOf(owner="u_amk", incubator=1)
- query: "I bleached the wrong flask, can F-204 be saved?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "what has Étienne Roux got on the go"
  code: |-
    var_1 = LookUpUser(name="Étienne Roux")
    var_2 = FlasksOf(owner=var_1)
- messages:
  - {role: user, content: "show the MCF7"}
  - {role: assistant, content: 'var_1 = FlasksOf(cellLine="MCF7")'}
  context: 'Result of FlasksOf: [{"flask": "F-330", "confluence": 95}, {"flask": "F-338", "confluence": 10}]'
  query: "bin the sparse one, other one three ways"
  code: |-
    var_1 = Bleach(flask="F-338")
    var_2 = Passage(flask="F-330", ways=3)
- query: "put F-77 down in liquid nitrogen"
  code: |-
    var_1 = ask_user(question="What is the number of vials?")
    var_2 = Bank(flask="F-77", vials=var_1)
- query: "get Vero going in a big flask and CHO-K1 in a medium one"
  code: |-
    var_1 = Thaw(cellLine="Vero", vessel="T175")
    var_2 = Thaw(cellLine="CHO-K1", vessel="T75")
- query: "I need Jurkat cells for an assay in 9 days and I can't remember whether anyone in the group has some going. Start a vial with antibiotics, but only if there are no flasks of it at all."
  code: |-
    var_1 = FlasksOf(cellLine="Jurkat")
    if len(var_1) == 0:
        temp_1 = Thaw(cellLine="Jurkat", antibiotics=True)
- query: "F-150 → u_bte"
  code: var_1 = HandOver(flask="F-150", to="u_bte")
- query: "what's the CO2 level in incubator 2"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'll look after F-9 from here on"
  code: |-
    var_1 = CurrentUser()
    var_2 = HandOver(flask="F-9", to=var_1)
- messages:
  - {role: user, content: "bank F-60, 6 vials"}
  - {role: assistant, content: 'var_1 = Bank(flask="F-60", vials=6)'}
  query: "and F-61"
  code: var_1 = Bank(flask="F-61", vials=6)
- query: "Our collaborator u_zhao is arriving on the 20th and has asked to have some NIH/3T3 ready and in her name. Could you bring a vial out of the freezer into 10% serum and make the new flask hers?"
  code: |-
    var_1 = Thaw(cellLine="NIH/3T3", serum=0.1)
    var_2 = HandOver(flask=var_1.flask, to="u_zhao")
- query: "F-270 is hungry"
  code: var_1 = Feed(flask="F-270")
