tools:
- name: sitewise_getProject
  description: "Finds a project from its everyday name, e.g. 'Quayside flats'. Every other call wants the project code that this gives, which looks like PRJ-12."
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {code: string, foreman: string}}
- name: sitewise_findSubcontractors
  description: "Approved firms for a trade, with the best rated at the top."
  read_only: true
  parameters:
    trade: {enum: [electrical, plumbing, carpentry, plastering, roofing, glazing], required: true}
  returns: {type: array, items: {properties: {firmId: string, name: string}}}
- name: sitewise_raiseSnag
  description: "Records a defect that somebody must put right, e.g. a sticking door. Severity is minor unless you say otherwise."
  parameters:
    project: {type: string, required: true}
    summary: {type: string, required: true}
    floor: {type: integer, description: "0 is the ground floor, -1 the basement"}
    severity: {enum: [minor, major, safety], default: minor}
  returns: {properties: {snagId: string}}
- name: sitewise_listSnags
  description: "Defects that are still open on a project, oldest first."
  read_only: true
  parameters:
    project: {type: string, required: true}
    floor: {type: integer}
  returns: {type: array, items: {properties: {snagId: string, severity: string, trade: string}}}
- name: sitewise_assignSnag
  description: "Gives one defect to a firm to fix."
  parameters:
    snagId: {type: string, required: true}
    firmId: {type: string, required: true}
    dueBy: {type: string, format: date}
- name: sitewise_closeSnag
  description: "Signs one defect off as fixed."
  parameters:
    snagId: {type: string, required: true}
- name: sitewise_orderConcrete
  description: "Orders ready-mix to site. A boom pump is only sent when asked for."
  parameters:
    project: {type: string, required: true}
    cubicMetres: {type: number, required: true}
    date: {type: string, format: date, required: true}
    grade: {enum: [C20, C25, C30, C40], default: C25}
    pump: {type: boolean}
- name: sitewise_siteForecast
  description: "The weather expected at a project on a day."
  read_only: true
  parameters:
    project: {type: string, required: true}
    date: {type: string, format: date, required: true}
  returns: {properties: {minTempC: number, rainMm: number, gustKph: number}}
requests:
- query: "A slab is 10 m long, 6 m wide and 0.2 m thick. It is to be poured in C30 on project PRJ-41 on 16 June 2025 by a gang of 5. Order exactly the volume of concrete that the slab requires."
  code: var_1 = sitewise_orderConcrete(project="PRJ-41", cubicMetres=12.0, date="2025-06-16", grade="C30")
- query: "what's still open in the basement at Millbrook School"
  code: |-
    var_1 = sitewise_getProject(name="Millbrook School")
    var_2 = sitewise_listSnags(project=var_1.code, floor=-1)
- query: "18 cube for PRJ-7 on Friday with a pump, as long as it stays above 3 degrees that day"
  context: "Today is Tuesday 2026-01-20."
  code: |-
    var_1 = sitewise_siteForecast(project="PRJ-7", date="2026-01-23")
    if var_1.minTempC > 3:
        temp_1 = sitewise_orderConcrete(project="PRJ-7", cubicMetres=18.0, date="2026-01-23", pump=True)
- query: "SN-204 SN-209 SN-215 all done"
  code: |-
    var_1 = sitewise_closeSnag(snagId="SN-204")
    var_2 = sitewise_closeSnag(snagId="SN-209")
    var_3 = sitewise_closeSnag(snagId="SN-215")
- query: "get 4000 facing bricks to PRJ-7 for Monday"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Give SN-880 to our top sparky"
  code: |-
    var_1 = sitewise_findSubcontractors(trade="electrical")
    var_2 = sitewise_assignSnag(snagId="SN-880", firmId=var_1[0].firmId)
- query: "\"Handrail missing on stair 2\", third floor of PRJ-19, someone could get killed"
  code: var_1 = sitewise_raiseSnag(project="PRJ-19", summary="Handrail missing on stair 2", floor=3, severity="safety")
- query: "Walked the ground floor of Canal Wharf with the client and she's happy with all of it. Sign off everything there."
  code: |-
    var_1 = sitewise_getProject(name="Canal Wharf")
    var_2 = sitewise_listSnags(project=var_1.code, floor=0)
    for loop_var in var_2:
        temp_1 = sitewise_closeSnag(snagId=loop_var.snagId)
- query: "Log 'Cracked pane in lobby' on PRJ-3 and have the best glazier fix it by 2025-10-31"
  code: |-
    var_1 = sitewise_raiseSnag(project="PRJ-3", summary="Cracked pane in lobby")
    var_2 = sitewise_findSubcontractors(trade="glazing")
    var_3 = sitewise_assignSnag(snagId=var_1.snagId, firmId=var_2[0].firmId, dueBy="2025-10-31")
- query: "need 6 m3 of C20 at PRJ-22"
  code: |-
    var_1 = ask_user(question="What is the delivery date?")
    var_2 = sitewise_orderConcrete(project="PRJ-22", cubicMetres=6.0, date=var_1, grade="C20")
- messages:
  - {role: user, content: "who've we got for roofs"}
  - {role: assistant, content: var_1 = sitewise_findSubcontractors(trade="roofing")}
  context: 'Result of sitewise_findSubcontractors: [{"firmId": "F-31", "name": "Apex Slate"}, {"firmId": "F-58", "name": "Kowal & Sons"}]'
  query: "Apex are flat out. Other lot can have SN-47"
  code: var_1 = sitewise_assignSnag(snagId="SN-47", firmId="F-58")
- query: "Pay F-31's invoice for March"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We've got the 60 tonne crane booked for Harbour View on 7 April 2027 at 2,200 a day, and the driver will not lift the trusses if it's blowing. What's the wind meant to be doing there?"
  code: |-
    var_1 = sitewise_getProject(name="Harbour View")
    var_2 = sitewise_siteForecast(project=var_1.code, date="2027-04-07")
- query: "all PRJ-15's plumbing snags go to F-102"
  code: |-
    var_1 = sitewise_listSnags(project="PRJ-15")
    for loop_var in var_1:
        if loop_var.trade == "plumbing":
            temp_1 = sitewise_assignSnag(snagId=loop_var.snagId, firmId="F-102")
- query: "know any decent chippies? doors and skirting"
  code: var_1 = sitewise_findSubcontractors(trade="carpentry")
- query: "Two pours on PRJ-9, both C40: 22 cubic metres on 2024-09-10 and 14.5 on 2024-09-12"
  code: |-
    var_1 = sitewise_orderConcrete(project="PRJ-9", cubicMetres=22.0, date="2024-09-10", grade="C40")
    var_2 = sitewise_orderConcrete(project="PRJ-9", cubicMetres=14.5, date="2024-09-12", grade="C40")
- query: "oldest defect on PRJ-28 has finally been fixed, close it"
  code: |-
    var_1 = sitewise_listSnags(project="PRJ-28")
    var_2 = sitewise_closeSnag(snagId=var_1[0].snagId)
- query: "Pour 9 m3 at PRJ-5 on 3 March 2026 if less than 2 mm of rain is due, otherwise make it the 4th."
  code: |-
    var_1 = sitewise_siteForecast(project="PRJ-5", date="2026-03-03")
    if var_1.rainMm < 2:
        temp_1 = sitewise_orderConcrete(project="PRJ-5", cubicMetres=9.0, date="2026-03-03")
    else:
        temp_2 = sitewise_orderConcrete(project="PRJ-5", cubicMetres=9.0, date="2026-03-04")
- query: "who's running the Elm Park job"
  code: var_1 = sitewise_getProject(name="Elm Park")
- query: "How many men signed in at PRJ-19 today?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "major one at St Brides Library: \"Damp through east gable\""
  code: |-
    var_1 = sitewise_getProject(name="St Brides Library")
    var_2 = sitewise_raiseSnag(project=var_1.code, summary="Damp through east gable", severity="major")
- messages:
  - {role: user, content: "Raise \"Boiler flue loose\" on PRJ-2 and give it to F-77"}
  - {role: assistant, content: "var_1 = sitewise_raiseSnag(project=\"PRJ-2\", summary=\"Boiler flue loose\")\nvar_2 = sitewise_assignSnag(snagId=var_1.snagId, firmId=\"F-77\")"}
  query: |-
    Result of sitewise_raiseSnag: {"snagId": "SN-931"}
    Error in sitewise_assignSnag: F-77 has been merged into F-80; use that firm
  code: var_1 = sitewise_assignSnag(snagId="SN-931", firmId="F-80")
- query: "snag lists for floors 4 and 5, PRJ-33"
  code: |-
    var_1 = sitewise_listSnags(project="PRJ-33", floor=4)
    var_2 = sitewise_listSnags(project="PRJ-33", floor=5)
- query: "F-14 to sort SN-602 by a week today"
  context: "Today is Monday 2023-07-10."
  code: var_1 = sitewise_assignSnag(snagId="SN-602", firmId="F-14", dueBy="2023-07-17")
