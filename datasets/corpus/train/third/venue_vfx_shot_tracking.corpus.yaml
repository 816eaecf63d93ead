tools:
- name: whoami
  read_only: true
  parameters: {}
  returns: {type: integer, description: The caller's artist ID}
- name: artist_find
  read_only: true
  parameters:
    q: {type: string, required: true, description: Name or e-mail}
  returns: {type: array, items: {properties: {id: integer, name: string}}}
- name: shot_get
  read_only: true
  parameters:
    code: {type: string, required: true, description: Shot code such as BRG_040}
  returns: {properties: {artist_id: integer, latest_version: string, bid_hours: number, frames: integer}}
- name: shot_query
  description: "Shots that match, most urgent first."
  read_only: true
  parameters:
    artist_id: {type: integer}
    sequence: {type: string}
    filter.status: {enum: [waiting, in_progress, review, final]}
  returns: {properties: {shots: {type: array, items: {properties: {code: string, latest_version: string, frames: integer}}}}}
- name: shot_update
  description: Change only the fields given.
  parameters:
    code: {type: string, required: true}
    artist_id: {type: integer}
    bid_hours: {type: number}
    due: {type: string, format: date}
    trailer: {type: boolean, description: Used in the trailer}
- name: shot_omit
  description: The shot has been cut from the film.
  parameters:
    code: {type: string, required: true}
- name: version_verdict
  description: The supervisor's ruling on a rendered version.
  parameters:
    version: {type: string, required: true, description: Version ID such as v9931}
    verdict: {enum: [approve, redo, could_be_better], required: true}
    note: {type: string}
- name: dailies_add
  description: Queue a version for the screening room.
  parameters:
    version: {type: string, required: true}
requests:
- query: "what's on my plate?"
  code: |-
    var_1 = whoami()
    var_2 = shot_query(artist_id=var_1)
- query: "DRG_120 over to Thandeka Zulu, wanted by Monday"
  context: "Today is Thursday 2026-05-07."
  code: |-
    var_1 = artist_find(q="Thandeka Zulu")
    var_2 = shot_update(code="DRG_120", artist_id=var_1[0].id, due="2026-05-11")
- query: "editor's dropped CAV_015"
  code: var_1 = shot_omit(code="CAV_015")
- query: "Kick back the newest take of SEA_200 with the note \"Foam is sliding\""
  code: |-
    var_1 = shot_get(code="SEA_200")
    var_2 = version_verdict(version=var_1.latest_version, verdict="redo", note="Foam is sliding")
- query: "Joaquín Pardo leaves us on the 30th after 4 shows, and we've agreed that Min-jun Bae inherits from him. Hand over every shot of his, no matter what state it's in."
  code: |-
    var_1 = artist_find(q="Joaquín Pardo")
    var_2 = artist_find(q="Min-jun Bae")
    var_3 = shot_query(artist_id=var_1[0].id)
    for loop_var in var_3.shots:
        temp_1 = shot_update(code=loop_var.code, artist_id=var_2[0].id)
- query: "re-render SEA_200 at 4K on the farm"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "screen the latest of ICE_010"}
  - role: assistant
    content: |-
      var_1 = shot_get(code="ICE_010")
      var_2 = dailies_add(version=var_1.version)
  query: |-
    Result of shot_get: {"artist_id": 12, "latest_version": "v7720", "bid_hours": 30, "frames": 88}
    Error: var_1 has no field version
  code: var_1 = dailies_add(version="v7720")
- query: "v501 ship it, v502 start again, v503 passable but improve it if there's time"
  code: |-
    var_1 = version_verdict(version="v501", verdict="approve")
    var_2 = version_verdict(version="v502", verdict="redo")
    var_3 = version_verdict(version="v503", verdict="could_be_better")
- query: "BRG_070 is harder than we thought, add six hours to the estimate"
  code: |-
    var_1 = shot_get(code="BRG_070")
    var_2 = shot_update(code="BRG_070", bid_hours=var_1.bid_hours + 6)
- query: "Marketing no longer wants FOG_330 for the teaser trailer. Artist 58 has it, seven and a half hours, deadline 2 Sept 2025."
  code: var_1 = shot_update(code="FOG_330", artist_id=58, bid_hours=7.5, due="2025-09-02", trailer=False)
- query: "Line up everything from the TRN sequence that's awaiting review for the screening room"
  code: |-
    var_1 = shot_query(sequence="TRN", filter.status="review")
    for loop_var in var_1.shots:
        temp_1 = dailies_add(version=loop_var.latest_version)
- query: "SKY_005's deadline has changed"
  code: |-
    var_1 = ask_user(question="What is the due date?")
    var_2 = shot_update(code="SKY_005", due=var_1)
- query: "Invoice the studio for the BRG sequence"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "What else is the person doing CAV_090 working on right now?"
  code: |-
    var_1 = shot_get(code="CAV_090")
    var_2 = shot_query(artist_id=var_1.artist_id, filter.status="in_progress")
- query: "which of mine are finished"
  context: "The user's artist ID is 214."
  code: var_1 = shot_query(artist_id=214, filter.status="final")
- messages:
  - {role: user, content: "unstarted shots in ORB"}
  - {role: assistant, content: 'var_1 = shot_query(sequence="ORB", filter.status="waiting")'}
  context: 'Result of shot_query: {"shots": [{"code": "ORB_010", "latest_version": "v1", "frames": 410}, {"code": "ORB_060", "latest_version": "v2", "frames": 36}]}'
  query: "I'll take the short one"
  code: |-
    var_1 = whoami()
    var_2 = shot_update(code="ORB_060", artist_id=var_1)
- query: "Anything in sequence DRM under 12 frames is out of the picture."
  code: |-
    var_1 = shot_query(sequence="DRM")
    for loop_var in var_1.shots:
        if loop_var.frames < 12:
            temp_1 = shot_omit(code=loop_var.code)
- query: "v8840 up on the big screen"
  code: var_1 = dailies_add(version="v8840")
- query: "Give the most pressing shot that nobody's started to k_oyelaran.fx@example.com"
  code: |-
    var_1 = shot_query(filter.status="waiting")
    var_2 = artist_find(q="k_oyelaran.fx@example.com")
    var_3 = shot_update(code=var_1.shots[0].code, artist_id=var_2[0].id)
- query: "I've watched the latest LAV_110, log my ruling"
  code: |-
    var_1 = shot_get(code="LAV_110")
    var_2 = ask_user(question="What is the verdict?")
    var_3 = version_verdict(version=var_1.latest_version, verdict=var_2)
- query: "is Min-jun on holiday next week?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Artist 77 can have JET_400, provided she has fewer than four on the go."
  code: |-
    var_1 = shot_query(artist_id=77, filter.status="in_progress")
    if len(var_1.shots) < 4:
        temp_1 = shot_update(code="JET_400", artist_id=77)
- messages:
  - {role: user, content: "approve v61"}
  - {role: assistant, content: 'var_1 = version_verdict(version="v61", verdict="approve")'}
  query: "and how long does MUD_020 run?"
  code: var_1 = shot_get(code="MUD_020")
- query: "FIR_010 and FIR_030 both made the trailer"
  code: |-
    var_1 = shot_update(code="FIR_010", trailer=True)
    var_2 = shot_update(code="FIR_030", trailer=True)
