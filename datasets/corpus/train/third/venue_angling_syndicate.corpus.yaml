tools:
- name: my_permit
  description: Returns the caller's permit number.
  read_only: true
  parameters: {}
- name: permit_of
  description: Returns an angler's permit number from a name or a car registration.
  read_only: true
  parameters:
    q: {type: string, required: true}
- name: water_code
  description: Returns the code of a lake or stretch of river.
  read_only: true
  parameters:
    name: {type: string, required: true}
- name: pegs_free
  description: "Returns a list of the IDs of free fishing spots, nearest to the gate first."
  read_only: true
  parameters:
    water: {type: string, required: true, description: "Water code, e.g. W3"}
    on_date: {type: string, format: date, required: true}
    wheelchair: {type: boolean}
- name: peg_claim
  parameters:
    peg: {type: string, required: true, description: "e.g. W3-12"}
    permit: {type: string, required: true, description: "e.g. P0419"}
    on_date: {type: string, format: date, required: true}
    rods: {type: integer}
    overnight: {type: boolean}
- name: catch_report
  parameters:
    permit: {type: string, required: true}
    species: {enum: [carp, pike, tench, trout, eel], required: true}
    ounces: {type: integer, required: true, description: There are 16 to the pound}
    released: {type: boolean}
- name: on_bank
  description: Returns a list of the permit numbers of those fishing a water now.
  read_only: true
  parameters:
    water: {type: string, required: true}
- name: permit_warn
  description: A written warning. The angler may keep fishing.
  parameters:
    permit: {type: string, required: true}
    offence: {enum: [litter, fire, barbed_hooks, noise]}
- name: permit_revoke
  description: Expel an angler for life.
  parameters:
    permit: {type: string, required: true}
requests:
- query: "had a ten pound pike this morning and slipped it back!"
  code: |-
    var_1 = my_permit()
    var_2 = catch_report(permit=var_1, species="pike", ounces=160, released=True)
- query: "owner of the white van YH19 KLP has left cans everywhere, put it in writing"
  code: |-
    var_1 = permit_of(q="YH19 KLP")
    var_2 = permit_warn(permit=var_1, offence="litter")
- query: "Since my knee op I can't push the barrow more than 50 yards, so could I have whichever spot is closest to the gate on Heron Pool this Saturday? Three rods, and I'll be bivvying up till morning."
  context: "Today is Tuesday 2025-08-12."
  code: |-
    var_1 = my_permit()
    var_2 = water_code(name="Heron Pool")
    var_3 = pegs_free(water=var_2, on_date="2025-08-16")
    var_4 = peg_claim(peg=var_3[0], permit=var_1, on_date="2025-08-16", rods=3, overnight=True)
- query: "what bait's working on the tench"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "P0233 caught selling our carp. He's finished here."
  code: var_1 = permit_revoke(permit="P0233")
- query: "Neighbours rang about a rave at Long Mere. Everyone down there gets a letter."
  code: |-
    var_1 = water_code(name="Long Mere")
    var_2 = on_bank(water=var_1)
    for loop_var in var_2:
        temp_1 = permit_warn(permit=loop_var, offence="noise")
- messages:
  - {role: user, content: "Log a 32 oz trout for P0007 and give him W1-4 on 2025-05-01 with 4 rods"}
  - role: assistant
    content: |-
      var_1 = catch_report(permit="P0007", species="trout", ounces=32)
      var_2 = peg_claim(peg="W1-4", permit="P0007", on_date="2025-05-01", rods=4)
  query: |-
    Result of catch_report: "logged"
    Error in peg_claim: W1 has a two-rod limit
  code: var_1 = peg_claim(peg="W1-4", permit="P0007", on_date="2025-05-01", rods=2)
- query: "Took a two pound trout home for tea"
  context: "The user's permit is P0860."
  code: var_1 = catch_report(permit="P0860", species="trout", ounces=32, released=False)
- query: "Vasile Popa landed a cracking eel"
  code: |-
    var_1 = permit_of(q="Vasile Popa")
    var_2 = ask_user(question="What is the weight in ounces?")
    var_3 = catch_report(permit=var_1, species="eel", ounces=var_2)
- query: "P0101 lit a barbecue, first time so just tell him off. P0102 threatened the bailiff, out for good."
  code: |-
    var_1 = permit_warn(permit="P0101", offence="fire")
    var_2 = permit_revoke(permit="P0102")
- query: "anybody down at Abbot's Reach?"
  code: |-
    var_1 = water_code(name="Abbot's Reach")
    var_2 = on_bank(water=var_1)
- query: "P0233 has apologised, let him back in"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "If W5 has an accessible platform going on 2026-06-16, it's for Ron Ainsley"
  code: |-
    var_1 = pegs_free(water="W5", on_date="2026-06-16", wheelchair=True)
    if len(var_1) > 0:
        temp_1 = permit_of(q="Ron Ainsley")
        temp_2 = peg_claim(peg=var_1[0], permit=temp_1, on_date="2026-06-16")
- messages:
  - {role: user, content: "free on W2 on 3 Oct 2025?"}
  - {role: assistant, content: 'var_1 = pegs_free(water="W2", on_date="2025-10-03")'}
  context: 'Result of pegs_free: ["W2-1", "W2-9", "W2-22"]'
  query: "I'll have the farthest, I like the quiet"
  code: |-
    var_1 = my_permit()
    var_2 = peg_claim(peg="W2-22", permit=var_1, on_date="2025-10-03")
- query: "W4-7, P0555, 9 Sept 2025, days only"
  code: var_1 = peg_claim(peg="W4-7", permit="P0555", on_date="2025-09-09", overnight=False)
- query: "I fancy W6-3"
  code: |-
    var_1 = my_permit()
    var_2 = ask_user(question="What is the date?")
    var_3 = peg_claim(peg="W6-3", permit=var_1, on_date=var_2)
- query: "Kirsty Baird's net: carp 5 lb, tench a pound and a half"
  code: |-
    var_1 = permit_of(q="Kirsty Baird")
    var_2 = catch_report(permit=var_1, species="carp", ounces=80)
    var_3 = catch_report(permit=var_1, species="tench", ounces=24)
- query: "how high is the river after last night"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "It's the junior match on 2026-07-25: block every open peg on W8 under P0001"
  code: |-
    var_1 = pegs_free(water="W8", on_date="2026-07-25")
    for loop_var in var_1:
        temp_1 = peg_claim(peg=loop_var, permit="P0001", on_date="2026-07-25")
- query: "who's on W9"
  code: var_1 = on_bank(water="W9")
- messages:
  - {role: user, content: "warn P0310 for barbs"}
  - {role: assistant, content: 'var_1 = permit_warn(permit="P0310", offence="barbed_hooks")'}
  query: "his mate Gaz Whittle was at it too"
  code: |-
    var_1 = permit_of(q="Gaz Whittle")
    var_2 = permit_warn(permit=var_1, offence="barbed_hooks")
- query: "room at Mill Pond or at W7 tomorrow?"
  context: "Today is Wednesday 2024-02-28."
  code: |-
    var_1 = water_code(name="Mill Pond")
    var_2 = pegs_free(water=var_1, on_date="2024-02-29")
    var_3 = pegs_free(water="W7", on_date="2024-02-29")
- query: "Book me W1-2 for 2025-11-02, but only if W1 is deserted right now"
  code: |-
    var_1 = on_bank(water="W1")
    if len(var_1) == 0:
        temp_1 = my_permit()
        temp_2 = peg_claim(peg="W1-2", permit=temp_1, on_date="2025-11-02")
- query: "Committee voted 6-1 to throw out Lenny Marsh"
  code: |-
    var_1 = permit_of(q="Lenny Marsh")
    var_2 = permit_revoke(permit=var_1)
