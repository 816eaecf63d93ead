tools:
- name: GetGrower
  read_only: true
  parameters:
    farm_name: {type: string, required: true}
  returns: {properties: {grower_id: string, county: string}}
- name: GetInsuredFields
  description: "A grower's insured fields, largest first."
  read_only: true
  parameters:
    grower_id: {type: string, required: true, description: e.g. GR-550}
    crop: {enum: [corn, soybeans, wheat, cotton, sunflowers]}
  returns: {properties: {fields: {type: array, items: {properties: {field_id: string, acres: number}}}}}
- name: FileNoticeOfLoss
  parameters:
    field_id: {type: string, required: true, description: e.g. F-12a}
    cause: {enum: [drought, hail, frost, excess_rain, wildlife], required: true}
    date: {type: string, description: MM/DD/YYYY}
    acres: {type: number, description: Area damaged}
    replant: {type: boolean, description: The grower means to sow again}
    callback: {type: string, description: Phone number}
  returns: {type: string, description: Claim number}
- name: GetAdjusters
  description: "Loss adjusters who cover a county, least busy first."
  read_only: true
  parameters:
    county: {type: string, required: true, description: "As 'County, ST', e.g. 'Story, IA'"}
  returns: {type: array, items: {type: string}, description: Adjuster IDs}
- name: AssignAdjuster
  parameters:
    claim: {type: string, required: true, description: e.g. NOL-88}
    adjuster: {type: string, required: true}
- name: RecordAppraisal
  description: Enter what the adjuster found.
  parameters:
    claim: {type: string, required: true}
    loss: {type: number, required: true, minimum: 0, maximum: 1, description: Share of the crop lost}
- name: GetHailReport
  description: What radar saw over a field on a past day.
  read_only: true
  parameters:
    field_id: {type: string, required: true}
    date: {type: string, required: true, description: MM/DD/YYYY}
  returns: {properties: {hail_seen: boolean, inches: number}}
- name: WithdrawClaim
  parameters:
    claim: {type: string, required: true}
requests:
- query: "NOL-310 walked it, three quarters gone"
  code: var_1 = RecordAppraisal(claim="NOL-310", loss=0.75)
- query: "Yeah, this is about field F-77b. Deer got in there and ate it down to nothing, about twelve and a half acres out of the 160. That was June 3, 2025. It's too late in the season to put seed in again so I won't. You can reach me at 555-0187."
  code: var_1 = FileNoticeOfLoss(field_id="F-77b", cause="wildlife", date="06/03/2025", acres=12.5, replant=False, callback="555-0187")
- query: "how much wheat do we cover for Lazy K Ranch"
  code: |-
    var_1 = GetGrower(farm_name="Lazy K Ranch")
    var_2 = GetInsuredFields(grower_id=var_1.grower_id, crop="wheat")
- query: "Is it going to hail on F-77b this weekend?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "GR-204 hasn't had rain since April. Put in for every acre of all his fields."
  code: |-
    var_1 = GetInsuredFields(grower_id="GR-204")
    for loop_var in var_1.fields:
        temp_1 = FileNoticeOfLoss(field_id=loop_var.field_id, cause="drought", acres=loop_var.acres)
- query: "NOL-52 is Hofstetter Farms', give it to the least loaded adjuster for their area"
  code: |-
    var_1 = GetGrower(farm_name="Hofstetter Farms")
    var_2 = GetAdjusters(county=var_1.county)
    var_3 = AssignAdjuster(claim="NOL-52", adjuster=var_2[0])
- query: "F-3 froze and F-4 is under water after the downpours"
  code: |-
    var_1 = FileNoticeOfLoss(field_id="F-3", cause="frost")
    var_2 = FileNoticeOfLoss(field_id="F-4", cause="excess_rain")
- query: "Did radar pick anything up over F-19?"
  code: |-
    var_1 = ask_user(question="What is the date?")
    var_2 = GetHailReport(field_id="F-19", date=var_1)
- messages:
  - {role: user, content: "AJ-6 handled NOL-7, put her on it and enter 35%"}
  - {role: assistant, content: "var_1 = AssignAdjuster(claim=\"NOL-7\", adjuster=\"AJ-6\")\nvar_2 = RecordAppraisal(claim=\"NOL-7\", loss=35.0)"}
  query: "Result of AssignAdjuster: null\nError in RecordAppraisal: loss must be between 0 and 1"
  code: var_1 = RecordAppraisal(claim="NOL-7", loss=0.35)
- query: "who works Buffalo county in Nebraska"
  code: var_1 = GetAdjusters(county="Buffalo, NE")
- query: "The owner of F-208 says that he was hit by stones the size of golf balls yesterday afternoon, but his neighbor 2 miles east had nothing at all. Open a claim for that day, though only if the radar backs him up."
  context: "Today is Thursday 2024-07-18."
  code: |-
    var_1 = GetHailReport(field_id="F-208", date="07/17/2024")
    if var_1.hail_seen:
        temp_1 = FileNoticeOfLoss(field_id="F-208", cause="hail", date="07/17/2024")
- query: "Add another 80 acres of soybeans to GR-204's policy"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "beans bounced back, he's dropping NOL-95"
  code: var_1 = WithdrawClaim(claim="NOL-95")
- query: "NOL-1 and NOL-2 came in at a fifth and 8 percent respectively"
  code: |-
    var_1 = RecordAppraisal(claim="NOL-1", loss=0.2)
    var_2 = RecordAppraisal(claim="NOL-2", loss=0.08)
- query: "Hail took out GR-61's biggest maize field"
  code: |-
    var_1 = GetInsuredFields(grower_id="GR-61", crop="corn")
    var_2 = FileNoticeOfLoss(field_id=var_1.fields[0].field_id, cause="hail")
- messages:
  - {role: user, content: "Radar for F-5 on May 9 2025"}
  - {role: assistant, content: 'var_1 = GetHailReport(field_id="F-5", date="05/09/2025")'}
  context: 'Result of GetHailReport: {"hail_seen": false, "inches": 0}'
  query: "try the day before"
  code: var_1 = GetHailReport(field_id="F-5", date="05/08/2025")
- query: "AJ-14 takes NOL-640"
  code: var_1 = AssignAdjuster(claim="NOL-640", adjuster="AJ-14")
- query: "F-902 is ruined and I want to claim, I'll be reseeding"
  code: |-
    var_1 = ask_user(question="What is the cause of the loss?")
    var_2 = FileNoticeOfLoss(field_id="F-902", cause=var_1, replant=True)
- query: "A big storm cell crossed the county on August 2, 2026, and Yoder Brothers are away at a machinery show in Ohio for 5 days and can't go look for themselves. Pull what the radar saw that day for each field they have with us."
  code: |-
    var_1 = GetGrower(farm_name="Yoder Brothers")
    var_2 = GetInsuredFields(grower_id=var_1.grower_id)
    for loop_var in var_2.fields:
        temp_1 = GetHailReport(field_id=loop_var.field_id, date="08/02/2026")
- query: "When will the check for NOL-310 arrive?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Late freeze on F-41, 30 acres. File it and send AJ-2."
  code: |-
    var_1 = FileNoticeOfLoss(field_id="F-41", cause="frost", acres=30.0)
    var_2 = AssignAdjuster(claim=var_1, adjuster="AJ-2")
- messages:
  - {role: user, content: "Enter the appraisal on NOL-77"}
  - {role: assistant, content: "var_1 = ask_user(question=\"What is the share of the crop lost?\")\nvar_2 = RecordAppraisal(claim=\"NOL-77\", loss=var_1)"}
  query: "total wipeout"
  code: var_1 = RecordAppraisal(claim="NOL-77", loss=1.0)
- query: "GR-9's cotton and GR-10's sunflowers"
  code: |-
    var_1 = GetInsuredFields(grower_id="GR-9", crop="cotton")
    var_2 = GetInsuredFields(grower_id="GR-10", crop="sunflowers")
- query: "what ground do I have insured"
  context: "The user's grower ID is GR-1185."
  code: var_1 = GetInsuredFields(grower_id="GR-1185")
