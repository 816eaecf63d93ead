tools:
- name: tray_by_name
  description: "Instrument trays of a kind that are sterile and on the shelf, earliest expiry first."
  read_only: true
  parameters:
    set_name: {type: string, required: true}
  returns: {type: array, items: {properties: {barcode: string}}}
- name: tray_trace
  description: Where a tray is and which load last sterilised it.
  read_only: true
  parameters:
    barcode: {type: string, required: true, description: Like TR0412}
  returns: {properties: {load_id: string, location: string}}
- name: tray_receive
  description: Book a used tray into the dirty side.
  parameters:
    barcode: {type: string, required: true}
    fast_track: {type: boolean}
    missing: {type: integer, description: Instruments short}
    sharps_left: {type: boolean, description: A blade or needle was left in}
    from: {type: string, description: Department that used it}
- name: tray_issue
  description: Send a sterile tray to an operating room.
  parameters:
    barcode: {type: string, required: true}
    room: {type: integer, required: true}
- name: tray_quarantine
  description: Hold a tray back from use for now.
  parameters:
    barcode: {type: string, required: true}
- name: tray_retire
  description: Take a tray out of the fleet permanently.
  parameters:
    barcode: {type: string, required: true}
- name: load_start
  description: Run a steriliser.
  parameters:
    trays: {type: "list[string]", required: true}
    method: {enum: [steam, plasma, ethylene_oxide]}
    hold_seconds: {type: integer}
  returns: {type: string, description: Load ID}
- name: load_get
  read_only: true
  parameters:
    load_id: {type: string, required: true, description: Like L-77}
  returns: {properties: {trays: "list[string]", indicator_passed: boolean}}
- name: load_release
  description: Sign a finished load off as fit for use.
  parameters:
    load_id: {type: string, required: true}
requests:
- query: "OR 4 is done with TR0871"
  code: var_1 = tray_receive(barcode="TR0871", from="OR 4")
- query: "room 2 is shouting for a Minor Ortho set"
  code: |-
    var_1 = tray_by_name(set_name="Minor Ortho")
    var_2 = tray_issue(barcode=var_1[0].barcode, room=2)
- query: "Spore test grew on L-203. Nothing from it may be used until we know more."
  code: |-
    var_1 = load_get(load_id="L-203")
    for loop_var in var_1.trays:
        temp_1 = tray_quarantine(barcode=loop_var)
- query: "TR0055 has just come down from Maternity in a real state. The count sheet says 28 and we're two short, and somebody left a scalpel blade on its handle, which nearly got Jo. They've plenty of spares up there so it can wait its normal turn."
  code: var_1 = tray_receive(barcode="TR0055", fast_track=False, missing=2, sharps_left=True, from="Maternity")
- query: "Which patient was TR0055 used on?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "TR11, TR12 and TR19 into the autoclave, three and a half minute hold"
  code: var_1 = load_start(trays=["TR11", "TR12", "TR19"], method="steam", hold_seconds=210)
- query: "TR0300 is rusted beyond saving; TR0301 just has a damp wrap, set it aside"
  code: |-
    var_1 = tray_retire(barcode="TR0300")
    var_2 = tray_quarantine(barcode="TR0301")
- query: "send TR0640 up"
  code: |-
    var_1 = ask_user(question="What is the room number?")
    var_2 = tray_issue(barcode="TR0640", room=var_1)
- messages:
  - {role: user, content: "Sign off L-9 and get TR21 to room 6"}
  - {role: assistant, content: "var_1 = load_release(load_id=\"L-9\")\nvar_2 = tray_issue(barcode=\"TR21\", room=6)"}
  query: "Result of load_release: null\nError in tray_issue: the list in room 6 has moved to room 8"
  code: var_1 = tray_issue(barcode="TR21", room=8)
- query: "what else was cooked alongside TR0733?"
  code: |-
    var_1 = tray_trace(barcode="TR0733")
    var_2 = load_get(load_id=var_1.load_id)
- query: "L-150 can go out, assuming its indicator passed"
  code: |-
    var_1 = load_get(load_id="L-150")
    if var_1.indicator_passed:
        temp_1 = load_release(load_id="L-150")
- query: "can't find TR0928 anywhere"
  code: var_1 = tray_trace(barcode="TR0928")
- query: "Abort the cycle that's running, I left a tray out"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The door seal blew 12 minutes into L-318 and the cycle never reached temperature. The engineer has been and fitted a new one, so put exactly the same trays through again, this time with the hold at four minutes."
  code: |-
    var_1 = load_get(load_id="L-318")
    var_2 = load_start(trays=var_1.trays, hold_seconds=240)
- query: "TR40 to 1, TR41 to 5"
  code: |-
    var_1 = tray_issue(barcode="TR40", room=1)
    var_2 = tray_issue(barcode="TR41", room=5)
- messages:
  - {role: user, content: "Any Cataract sets ready?"}
  - {role: assistant, content: 'var_1 = tray_by_name(set_name="Cataract")'}
  context: 'Result of tray_by_name: [{"barcode": "TR0502"}, {"barcode": "TR0517"}]'
  query: "both to room 9"
  code: |-
    var_1 = tray_issue(barcode="TR0502", room=9)
    var_2 = tray_issue(barcode="TR0517", room=9)
- query: "printout checked, L-151 good to go"
  code: var_1 = load_release(load_id="L-151")
- query: "kick off an EtO run"
  code: |-
    var_1 = ask_user(question="What are the tray barcodes?")
    var_2 = load_start(trays=var_1, method="ethylene_oxide")
- query: "The manufacturer has written to warn that the ratchet on one clamp may crack, batch 2291. It's in our Vascular Basic sets. Until their rep has visited, hold back every one of those that we have on the shelf."
  code: |-
    var_1 = tray_by_name(set_name="Vascular Basic")
    for loop_var in var_1:
        temp_1 = tray_quarantine(barcode=loop_var.barcode)
- query: "Order replacement forceps for TR0055"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "what's on the shelf for Tonsil, and for Laparotomy?"
  code: |-
    var_1 = tray_by_name(set_name="Tonsil")
    var_2 = tray_by_name(set_name="Laparotomy")
- messages:
  - {role: user, content: "TR77 back dirty from Day Surgery, they need it again asap"}
  - {role: assistant, content: 'var_1 = tray_receive(barcode="TR77", fast_track=True, from="Day Surgery")'}
  query: "TR78 too"
  code: var_1 = tray_receive(barcode="TR78", fast_track=True, from="Day Surgery")
- query: "I've inspected the run that TR0266 was in and I'm happy, sign it off."
  code: |-
    var_1 = tray_trace(barcode="TR0266")
    var_2 = load_release(load_id=var_1.load_id)
- query: "nobody does that operation any more, TR0009 is going for scrap"
  context: "Today is Monday 2027-03-01."
  code: var_1 = tray_retire(barcode="TR0009")
