tools:
- name: cottageId
  description: Returns the ID of the cottage with this name.
  read_only: true
  parameters:
    name: {type: string, required: true}
- name: stayIdForGuest
  description: Returns the ID of a guest's current or next stay.
  read_only: true
  parameters:
    guest: {type: string, required: true, description: Name or e-mail address}
- name: staysAt
  description: Returns a list of the IDs of the stays at a cottage.
  read_only: true
  parameters:
    cottage: {type: string, required: true, description: "Cottage ID, e.g. ct_8"}
    from: {type: string, format: date}
    until: {type: string, format: date}
- name: stayDetails
  read_only: true
  parameters:
    stay: {type: string, required: true, description: "Stay ID, e.g. st_410"}
- name: prepareStay
  description: Tell the housekeeper how to lay the cottage out for a stay.
  parameters:
    stay: {type: string, required: true}
    beds: {enum: [double, twin]}
    extras: {type: array, items: {enum: [cot, highchair, dog_bowl, firewood, hamper]}}
    hotTub: {type: boolean}
    readyBy: {type: string, description: "24-hour HH:MM"}
- name: relocateStay
  description: Move guests to a different cottage for the same dates.
  parameters:
    stay: {type: string, required: true}
    cottage: {type: string, required: true}
- name: returnDeposit
  parameters:
    stay: {type: string, required: true}
    withholdCents: {type: integer}
- name: setKeySafe
  parameters:
    cottage: {type: string, required: true}
    code: {type: string, required: true}
requests:
- query: "Puffin Loft key box to 0471"
  code: |-
    var_1 = cottageId(name="Puffin Loft")
    var_2 = setKeySafe(cottage=var_1, code="0471")
- query: "Hello, this is Aoife Ní Dhuibhir, we're with you for 7 nights. The baby will need somewhere to sleep and we'd love some logs. Two singles for my sister and me, don't bother with the jacuzzi, and we should get there at 3pm."
  code: |-
    var_1 = stayIdForGuest(guest="Aoife Ní Dhuibhir")
    var_2 = prepareStay(stay=var_1, beds="twin", extras=["cot", "firewood"], hotTub=False, readyBy="15:00")
- query: "st_93 bond back less €35 for the lamp"
  code: var_1 = returnDeposit(stay="st_93", withholdCents=3500)
- query: "The Old Forge is being rethatched all of February 2028. Shift those guests to ct_12."
  code: |-
    var_1 = cottageId(name="The Old Forge")
    var_2 = staysAt(cottage=var_1, from="2028-02-01", until="2028-02-29")
    for loop_var in var_2:
        temp_1 = relocateStay(stay=loop_var, cottage="ct_12")
- query: "put ct_4's nightly price up to 180"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "when does r.van-t.hoff@example.com arrive"
  code: |-
    var_1 = stayIdForGuest(guest="r.van-t.hoff@example.com")
    var_2 = stayDetails(stay=var_1)
- messages:
  - {role: user, content: "Move st_7 into ct_3 and make its key safe 12"}
  - role: assistant
    content: |-
      var_1 = relocateStay(stay="st_7", cottage="ct_3")
      var_2 = setKeySafe(cottage="ct_3", code="12")
  query: |-
    Result of relocateStay: "ok"
    Error in setKeySafe: codes need four digits, ask the user for another
  code: |-
    var_1 = ask_user(question="What is the code?")
    var_2 = setKeySafe(cottage="ct_3", code=var_1)
- query: "Upgrade Pradeep Nair to Heron House"
  code: |-
    var_1 = stayIdForGuest(guest="Pradeep Nair")
    var_2 = cottageId(name="Heron House")
    var_3 = relocateStay(stay=var_1, cottage=var_2)
- query: "st_150 bringing a spaniel; st_151 want the hot tub going"
  code: |-
    var_1 = prepareStay(stay="st_150", extras=["dog_bowl"])
    var_2 = prepareStay(stay="st_151", hotTub=True)
- query: "all bookings for ct_21, whenever"
  code: var_1 = staysAt(cottage="ct_21")
- query: "An ex-cleaner still knows the combination at Sea Pinks, change it"
  code: |-
    var_1 = cottageId(name="Sea Pinks")
    var_2 = ask_user(question="What is the code?")
    var_3 = setKeySafe(cottage=var_1, code=var_2)
- query: "Every party at ct_6 between 20 and 31 December gets a welcome basket of food."
  context: "Today is Monday 2025-12-01."
  code: |-
    var_1 = staysAt(cottage="ct_6", from="2025-12-20", until="2025-12-31")
    for loop_var in var_1:
        temp_1 = prepareStay(stay=loop_var, extras=["hamper"])
- query: "Good pub within walking distance of Puffin Loft?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Sigrid Holm left it immaculate, she gets the lot back"
  code: |-
    var_1 = stayIdForGuest(guest="Sigrid Holm")
    var_2 = returnDeposit(stay=var_1)
- messages:
  - {role: user, content: "stays at ct_2"}
  - {role: assistant, content: 'var_1 = staysAt(cottage="ct_2")'}
  context: 'Result of staysAt: ["st_300", "st_318", "st_355"]'
  query: "open the middle one"
  code: var_1 = stayDetails(stay="st_318")
- query: "If ct_9 has nobody in from 4 to 11 July 2026, put st_622 there."
  code: |-
    var_1 = staysAt(cottage="ct_9", from="2026-07-04", until="2026-07-11")
    if len(var_1) == 0:
        temp_1 = relocateStay(stay="st_622", cottage="ct_9")
- query: "ct_30 lockbox 8826"
  code: var_1 = setKeySafe(cottage="ct_30", code="8826")
- query: "Extend st_410 by two nights"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Who's at Tŷ Gwyn from tomorrow onwards?"
  context: "Today is Sunday 2024-03-31."
  code: |-
    var_1 = cottageId(name="Tŷ Gwyn")
    var_2 = staysAt(cottage=var_1, from="2024-04-01")
- query: "st_48 can't stay where they are, the boiler's gone"
  code: |-
    var_1 = ask_user(question="What is the cottage to move them to?")
    var_2 = relocateStay(stay="st_48", cottage=var_1)
- messages:
  - {role: user, content: "st_77 ready by 2pm"}
  - {role: assistant, content: 'var_1 = prepareStay(stay="st_77", readyBy="14:00")'}
  query: "sorry, half one"
  code: var_1 = prepareStay(stay="st_77", readyBy="13:30")
- query: "Deposits: st_11 in full, st_12 minus 12.50 euros, st_13 minus 100."
  code: |-
    var_1 = returnDeposit(stay="st_11")
    var_2 = returnDeposit(stay="st_12", withholdCents=1250)
    var_3 = returnDeposit(stay="st_13", withholdCents=10000)
- query: "pull up the particulars of each booking Lantern Cottage has"
  code: |-
    var_1 = cottageId(name="Lantern Cottage")
    var_2 = staysAt(cottage=var_1)
    for loop_var in var_2:
        temp_1 = stayDetails(stay=loop_var)
- query: "how many are coming on st_505?"
  code: var_1 = stayDetails(stay="st_505")
