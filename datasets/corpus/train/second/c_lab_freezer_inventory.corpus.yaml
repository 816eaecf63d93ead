tools:
- name: find_tube
  description: Barcode of the tube with a handwritten label.
  read_only: true
  parameters:
    label: {type: string, required: true}
  returns: {properties: {barcode: string}}
- name: tube_info
  description: Place, volume and thaw count of a tube.
  read_only: true
  parameters:
    barcode: {type: string, required: true, description: "e.g. T000123"}
  returns: {properties: {box: string, microlitres: integer, thaws: integer}}
- name: box_contents
  description: The tubes in a box.
  read_only: true
  parameters:
    box: {type: string, required: true, description: "e.g. BX-01"}
  returns: {type: array, items: {properties: {barcode: string, expired: boolean}}}
- name: withdraw
  description: Record that some of a tube was used.
  parameters:
    barcode: {type: string, required: true, description: "e.g. T000123"}
    microlitres: {type: integer, required: true}
    project: {type: string, description: "Project to bill, e.g. PRJ-1"}
  returns: {properties: {remaining: integer}}
- name: move_tube
  description: Put a tube in another box.
  parameters:
    barcode: {type: string, required: true, description: "e.g. T000123"}
    box: {type: string, required: true, description: "e.g. BX-01"}
  returns: {type: boolean}
- name: discard_tube
  description: Throw a tube away.
  parameters:
    barcode: {type: string, required: true, description: "e.g. T000123"}
    reason: {enum: [used_up, contaminated, damaged, consent_withdrawn]}
  returns: {type: boolean}
- name: bank_tube
  description: Send a tube to long-term storage off site.
  parameters:
    barcode: {type: string, required: true, description: "e.g. T000123"}
  returns: {type: string, description: Shipment number}
- name: temperature_log
  description: A freezer's readings on one day.
  read_only: true
  parameters:
    freezer: {type: string, required: true, description: "e.g. FZ-A"}
    day: {type: string, format: date, required: true}
  returns: {properties: {min_c: number, max_c: number}}
requests:
- query: "took 0.25 ml from T048812"
  code: var_1 = withdraw(barcode="T048812", microlitres=250)
- query: "took 25 µl from T048812"
  code: var_1 = withdraw(barcode="T048812", microlitres=25)
- query: "Where is the tube marked \"pUC19 midi\"?"
  code: |-
    var_1 = find_tube(label="pUC19 midi")
    var_2 = tube_info(barcode=var_1.barcode)
- query: "Where is the tube T071945?"
  code: var_1 = tube_info(barcode="T071945")
- query: "Bin T035570, something furry is growing in it."
  code: var_1 = discard_tube(barcode="T035570", reason="contaminated")
- query: "Bin T035570, the side has cracked."
  code: var_1 = discard_tube(barcode="T035570", reason="damaged")
- query: "The paper is finally accepted and T092264 is only taking up space that the new students need. The journal wants it kept for ten years, so send it out of the building."
  code: var_1 = bank_tube(barcode="T092264")
- query: "The paper is finally accepted and T092264 is only taking up space that the new students need. The journal doesn't want it kept, so throw it out."
  code: var_1 = discard_tube(barcode="T092264")
- query: "Move everything in BX-47 to BX-62."
  code: |-
    var_1 = box_contents(box="BX-47")
    for loop_var in var_1:
        temp_1 = move_tube(barcode=loop_var.barcode, box="BX-62")
- query: "Move anything expired in BX-47 to BX-62."
  code: |-
    var_1 = box_contents(box="BX-47")
    for loop_var in var_1:
        if loop_var.expired:
            temp_1 = move_tube(barcode=loop_var.barcode, box="BX-62")
- query: "How warm did FZ-D get on Sunday?"
  context: "Today is Tuesday 2025-08-05."
  code: var_1 = temperature_log(freezer="FZ-D", day="2025-08-03")
- query: "How warm did FZ-D get today?"
  context: "Today is Tuesday 2025-08-05."
  code: var_1 = temperature_log(freezer="FZ-D", day="2025-08-05")
- query: "Log 80 microlitres out of T016638."
  code: var_1 = withdraw(barcode="T016638", microlitres=80)
- query: "Log 80 microlitres out of T016638 against PRJ-29."
  code: var_1 = withdraw(barcode="T016638", microlitres=80, project="PRJ-29")
- query: "Set FZ-K to minus 70 from 2026-01-05."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Check FZ-K stayed at minus 70 on 2026-01-05."
  code: var_1 = temperature_log(freezer="FZ-K", day="2026-01-05")
- query: "I've put T083107 in a different box."
  code: |-
    var_1 = ask_user(question="What is the box?")
    var_2 = move_tube(barcode="T083107", box=var_1)
- query: "I've put T083107 in a different box, BX-18."
  code: var_1 = move_tube(barcode="T083107", box="BX-18")
- query: "My last two blots with the antibody in T054491 were hopeless and I suspect that people have been leaving it out on the bench. If it has been thawed more than 5 times, discard it."
  code: |-
    var_1 = tube_info(barcode="T054491")
    if var_1.thaws > 5:
        temp_1 = discard_tube(barcode="T054491")
- query: "My last two blots with the antibody in T054491 were hopeless and I suspect that people have been leaving it out on the bench. Has it been thawed more than 5 times?"
  code: var_1 = tube_info(barcode="T054491")
- query: "Used 1 ml of T027786 and put it back in BX-33 instead of its old box."
  code: |-
    var_1 = withdraw(barcode="T027786", microlitres=1000)
    var_2 = move_tube(barcode="T027786", box="BX-33")
- query: "Used 1 ml of T027786 and put it back where it was."
  code: var_1 = withdraw(barcode="T027786", microlitres=1000)
- query: "what's in BX-90"
  code: var_1 = box_contents(box="BX-90")
- query: "print new labels for what's in BX-90"
  code: "#Unanswerable_Invalid_Query_Error"
