tools:
- name: addObjective
  description: Creates an objective.
  parameters:
    statement: {type: string, required: true, description: The objective is shown with this wording.}
    quarter: {type: string, required: true, description: "The quarter is written like 2025-Q3."}
    team: {type: string, description: The objective belongs to this team. It is company-wide otherwise.}
    supports: {type: string, description: This is the ID of a higher objective that the new one contributes to.}
  returns: {properties: {objective: {properties: {id: string}}}}
- name: addKeyResult
  description: Attaches a measurable target to an objective.
  parameters:
    objectiveId: {type: string, required: true, description: The target is attached to this objective.}
    measure: {type: string, required: true, description: This names the thing that is counted.}
    target: {type: number, required: true, description: This is the value to be reached.}
    baseline: {type: number, description: This is the value at the start.}
- name: searchObjectives
  description: Finds objectives.
  read_only: true
  parameters:
    text: {type: string, description: The wording must contain this.}
    team: {type: string, description: The objectives must belong to this team.}
    quarter: {type: string, description: "The objectives must be for this quarter, written like 2025-Q3."}
  returns: {type: array, items: {properties: {id: string, progress: number, keyResultIds: "list[string]"}}}
- name: getKeyResult
  description: Shows where a key result stands.
  read_only: true
  parameters:
    keyResultId: {type: string, required: true, description: This is the key result to show.}
  returns: {properties: {current: number, target: number, daysSinceUpdate: integer}}
- name: checkIn
  description: Reports a new value for a key result.
  parameters:
    keyResultId: {type: string, required: true, description: The report is about this key result.}
    value: {type: number, required: true, description: This is the total so far.}
    outlook: {enum: [on_track, at_risk, off_track], description: This says how likely the target now seems.}
    remark: {type: string, description: This text is shown with the report.}
- name: pingOwner
  description: Asks the owner of a key result for an update.
  parameters:
    keyResultId: {type: string, required: true, description: The owner of this key result is asked.}
- name: closeObjective
  description: Ends an objective with a verdict.
  parameters:
    objectiveId: {type: string, required: true, description: This objective is ended.}
    outcome: {enum: [achieved, partial, missed, abandoned], required: true, description: This says how it turned out.}
requests:
- query: "KR-18 is at 340 now, all going to plan"
  code: var_1 = checkIn(keyResultId="KR-18", value=340.0, outlook="on_track")
- query: "For Support next quarter: \"Make waiting a thing of the past\", measured by Minutes to first reply going from 45 to 10."
  context: "Today is Monday 2025-11-24."
  code: |-
    var_1 = addObjective(statement="Make waiting a thing of the past", quarter="2026-Q1", team="Support")
    var_2 = addKeyResult(objectiveId=var_1.objective.id, measure="Minutes to first reply", target=10.0, baseline=45.0)
- query: "signed 3 more today, add them to KR-7"
  code: |-
    var_1 = getKeyResult(keyResultId="KR-7")
    var_2 = checkIn(keyResultId="KR-7", value=var_1.current + 3)
- query: "Lower the target on KR-22 to 500"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "O-3 we nailed. O-4 we got about halfway."
  code: |-
    var_1 = closeObjective(objectiveId="O-3", outcome="achieved")
    var_2 = closeObjective(objectiveId="O-4", outcome="partial")
- query: "The Labs team is being wound up in the reorganisation, and its 9 people are moving elsewhere. Their objectives for the third quarter of 2026 should all be closed as given up, since it's not their fault."
  code: |-
    var_1 = searchObjectives(team="Labs", quarter="2026-Q3")
    for loop_var in var_1:
        temp_1 = closeObjective(objectiveId=loop_var.id, outcome="abandoned")
- query: "What is Finance aiming for in April to June 2027?"
  code: var_1 = searchObjectives(team="Finance", quarter="2027-Q2")
- query: "If KR-40 hasn't been updated for more than two weeks, chase whoever has it."
  code: |-
    var_1 = getKeyResult(keyResultId="KR-40")
    if var_1.daysSinceUpdate > 14:
        temp_1 = pingOwner(keyResultId="KR-40")
- query: "New company objective: Become profitable"
  code: |-
    var_1 = ask_user(question="What is the quarter?")
    var_2 = addObjective(statement="Become profitable", quarter=var_1)
- query: "Under the objective about \"Nordics\", track Resellers signed, aiming for 12."
  code: |-
    var_1 = searchObjectives(text="Nordics")
    var_2 = addKeyResult(objectiveId=var_1[0].id, measure="Resellers signed", target=12.0)
- query: "I hate to say it, but KR-91 has crept up only to 61.5 and with 3 weeks to go it's looking a bit shaky, though not hopeless. Log that with the remark \"Waiting on legal\"."
  code: var_1 = checkIn(keyResultId="KR-91", value=61.5, outlook="at_risk", remark="Waiting on legal")
- query: "Work out everybody's bonus from their OKR scores"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "O-12 needs two measures: Articles published, 24, and Newsletter readers, from 800 up to 5000"
  code: |-
    var_1 = addKeyResult(objectiveId="O-12", measure="Articles published", target=24.0)
    var_2 = addKeyResult(objectiveId="O-12", measure="Newsletter readers", target=5000.0, baseline=800.0)
- query: "how's KR-55 doing"
  code: var_1 = getKeyResult(keyResultId="KR-55")
- query: "Ask for updates on all the key results of the \"carbon\" objective."
  code: |-
    var_1 = searchObjectives(text="carbon")
    for loop_var in var_1[0].keyResultIds:
        temp_1 = pingOwner(keyResultId=loop_var)
- messages:
  - {role: user, content: "show KR-30"}
  - {role: assistant, content: 'var_1 = getKeyResult(keyResultId="KR-30")'}
  context: 'Result of getKeyResult: {"current": 188, "target": 200, "daysSinceUpdate": 6}'
  query: "we hit the target exactly this morning"
  code: var_1 = checkIn(keyResultId="KR-30", value=200.0)
- query: "Design's goal for Q4 2024 is \"One look everywhere\", feeding into O-1."
  code: var_1 = addObjective(statement="One look everywhere", quarter="2024-Q4", team="Design", supports="O-1")
- query: "The CEO wants every team's goals to ladder up to hers, the one with \"trusted brand\" in it. Please add ours underneath: we're Security, it's for the first quarter of 2028, and it reads \"Pass the audit first time\"."
  code: |-
    var_1 = searchObjectives(text="trusted brand")
    var_2 = addObjective(statement="Pass the audit first time", quarter="2028-Q1", team="Security", supports=var_1[0].id)
- query: "Make Ibrahim the owner of KR-8"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "prod the owners of KR-2 and KR-9"
  code: |-
    var_1 = pingOwner(keyResultId="KR-2")
    var_2 = pingOwner(keyResultId="KR-9")
- query: "We got nowhere near on O-77. Close it honestly."
  code: var_1 = closeObjective(objectiveId="O-77", outcome="missed")
- query: "KR-64 is complete, so set it to whatever its target is"
  code: |-
    var_1 = getKeyResult(keyResultId="KR-64")
    var_2 = checkIn(keyResultId="KR-64", value=var_1.target)
- query: "all of this quarter's objectives"
  context: "Today is Wednesday 2023-08-16."
  code: var_1 = searchObjectives(quarter="2023-Q3")
- messages:
  - {role: user, content: "Add \"Ship faster\" for 2026-Q2 with key result Releases, target 20"}
  - role: assistant
    content: |-
      var_1 = addObjective(statement="Ship faster", quarter="2026-Q2")
      var_2 = addKeyResult(objectiveId=var_1.id, measure="Releases", target=20.0)
  query: "Result of addObjective: {\"objective\": {\"id\": \"O-215\"}}\nError: var_1 has no field id"
  code: var_1 = addKeyResult(objectiveId="O-215", measure="Releases", target=20.0)
