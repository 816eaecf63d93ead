tools:
- name: potter_id
  description: ID of a studio member.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: string}
- name: pieces_waiting
  description: A member's pieces on the drying shelves.
  read_only: true
  parameters:
    potter: {type: string, required: true, description: "Member ID, say PM-5"}
  returns: {type: array, items: {properties: {piece: string, bone_dry: boolean}}}
- name: kiln_state
  description: Read a kiln's thermocouple.
  read_only: true
  parameters:
    kiln: {type: string, required: true, description: "say K1"}
  returns: {properties: {celsius: integer, running: boolean}}
- name: plan_firing
  description: Put a firing in the calendar.
  parameters:
    kiln: {type: string, required: true, description: "say K1"}
    date: {type: string, format: date, required: true}
    program: {enum: [bisque, glaze, lustre], description: "bisque is the first firing of raw clay; lustre is for metallic decoration"}
    soak_minutes: {type: integer, description: Time held at top temperature}
  returns: {properties: {firing: string}}
- name: scrap_firing
  description: Take a firing out of the calendar.
  parameters:
    firing: {type: string, required: true, description: "say FI-100"}
  returns: {type: boolean}
- name: load_piece
  description: Add a piece to a firing.
  parameters:
    firing: {type: string, required: true, description: "say FI-100"}
    piece: {type: string, required: true, description: "say PC-1"}
  returns: {type: boolean}
- name: unlock_lid
  description: Release a kiln's safety lock.
  parameters:
    kiln: {type: string, required: true, description: "say K1"}
  returns: {type: boolean}
- name: charge_clay
  description: Bill a member for clay.
  parameters:
    potter: {type: string, required: true, description: "Member ID, say PM-5"}
    kg: {type: number, required: true}
  returns: {type: number, description: The amount billed}
requests:
- query: "PM-62 took 800 g of clay."
  code: var_1 = charge_clay(potter="PM-62", kg=0.8)
- query: "PM-62 took some clay."
  code: |-
    var_1 = ask_user(question="What is the weight in kg?")
    var_2 = charge_clay(potter="PM-62", kg=var_1)
- query: "The beginners' class has filled two whole shelves with mugs and they're all asking when they can have them. Schedule K4 for 2025-04-08; it's raw clay going in for the first time."
  code: var_1 = plan_firing(kiln="K4", date="2025-04-08", program="bisque")
- query: "The beginners' class has filled two whole shelves with mugs and they're all asking when they can have them. Schedule K4 for 2025-04-08; it's just the gold rims left to do."
  code: var_1 = plan_firing(kiln="K4", date="2025-04-08", program="lustre")
- query: "What has Odile got drying?"
  code: |-
    var_1 = potter_id(name="Odile")
    var_2 = pieces_waiting(potter=var_1)
- query: "What has PM-38 got drying?"
  code: var_1 = pieces_waiting(potter="PM-38")
- query: "Open up K3 if it's below 80 degrees."
  code: |-
    var_1 = kiln_state(kiln="K3")
    if var_1.celsius < 80:
        temp_1 = unlock_lid(kiln="K3")
- query: "Let me know if K3 is below 80 degrees."
  code: var_1 = kiln_state(kiln="K3")
- query: "Fire K2 on Monday."
  context: "Today is Friday 2026-01-30."
  code: var_1 = plan_firing(kiln="K2", date="2026-02-02")
- query: "Fire K2 tonight."
  context: "Today is Friday 2026-01-30."
  code: var_1 = plan_firing(kiln="K2", date="2026-01-30")
- query: "All of PM-91's pieces go in FI-457."
  code: |-
    var_1 = pieces_waiting(potter="PM-91")
    for loop_var in var_1:
        temp_1 = load_piece(firing="FI-457", piece=loop_var.piece)
- query: "Those of PM-91's pieces that are completely dry go in FI-457."
  code: |-
    var_1 = pieces_waiting(potter="PM-91")
    for loop_var in var_1:
        if loop_var.bone_dry:
            temp_1 = load_piece(firing="FI-457", piece=loop_var.piece)
- query: "Glaze firing in K5 on 2024-12-10, with half an hour's hold at the top."
  code: var_1 = plan_firing(kiln="K5", date="2024-12-10", program="glaze", soak_minutes=30)
- query: "Glaze firing in K5 on 2024-12-10, in time for the craft fair."
  code: var_1 = plan_firing(kiln="K5", date="2024-12-10", program="glaze")
- query: "Pull PC-730 out of FI-268."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Pop PC-730 into FI-268."
  code: var_1 = load_piece(firing="FI-268", piece="PC-730")
- query: "The electrician now says that he needs the power off for the whole of the day we'd planned, which is typical. Drop FI-819 and set up K6 for 2027-03-18 instead."
  code: |-
    var_1 = scrap_firing(firing="FI-819")
    var_2 = plan_firing(kiln="K6", date="2027-03-18")
- query: "The electrician now says that he needs the power off for the whole of the day we'd planned, which is typical. Drop FI-819 and I'll think about another date."
  code: var_1 = scrap_firing(firing="FI-819")
- query: "bill PM-17 for 12.5 kg"
  code: var_1 = charge_clay(potter="PM-17", kg=12.5)
- query: "bill Hamid Rostami for 12.5 kg"
  code: |-
    var_1 = potter_id(name="Hamid Rostami")
    var_2 = charge_clay(potter=var_1, kg=12.5)
- query: "Is K7 still going?"
  code: var_1 = kiln_state(kiln="K7")
- query: "Order new elements for K7."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Release the lock on the kiln."
  code: |-
    var_1 = ask_user(question="What is the kiln?")
    var_2 = unlock_lid(kiln=var_1)
- query: "Release the lock on kiln K8."
  code: var_1 = unlock_lid(kiln="K8")
