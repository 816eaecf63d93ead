tools:
- name: customer_by_phone
  description: Find an account from a telephone number.
  read_only: true
  parameters:
    phone: {type: string, required: true}
  returns: {properties: {id: string, address: string, key_code: string}}
- name: cut_keys
  description: Queue copies of a key on the cutting machine.
  parameters:
    key_code: {type: string, required: true}
    copies: {type: integer, required: true}
    metal: {enum: [steel, brass, nickel]}
    cap_colour: {type: string}
    stamp: {type: string, description: Text punched on the bow}
    posted: {type: boolean, description: "True to mail them, false for collection"}
- name: open_callout
  description: Log a visit to a site. Nobody is sent until it is assigned.
  parameters:
    address: {type: string, required: true}
    problem: {enum: [upgrade, lockout, break_in, snapped_key], required: true}
    day: {type: string, format: date}
  returns: {type: string, description: The callout's ID}
- name: free_vans
  description: Vans without a job, nearest to the shop first.
  read_only: true
  returns: {type: array, items: {properties: {van: string, driver: string}}}
- name: assign_callout
  description: Send a van to a callout.
  parameters:
    callout_id: {type: string, required: true}
    van: {type: string, required: true}
- name: list_callouts
  description: Unfinished callouts.
  read_only: true
  parameters:
    van: {type: string}
    problem: {enum: [upgrade, lockout, break_in, snapped_key]}
  returns: {type: array, items: {properties: {id: string, waiting_minutes: integer}}}
- name: close_callout
  description: Record that the work is finished.
  parameters:
    callout_id: {type: string, required: true}
    labour_minutes: {type: integer}
requests:
- query: "CO-418 sorted, hour and a quarter on site"
  code: var_1 = close_callout(callout_id="CO-418", labour_minutes=75)
- query: "The landlord with the 14 flats was in again. He wants half a dozen of YL-20931 in brass with DO NOT COPY punched on them and green caps, and he'll pick them up himself since he's only 2 streets away."
  code: var_1 = cut_keys(key_code="YL-20931", copies=6, metal="brass", cap_colour="green", stamp="DO NOT COPY", posted=False)
- query: "two spares for the lady on 07700 900412"
  code: |-
    var_1 = customer_by_phone(phone="07700 900412")
    var_2 = cut_keys(key_code=var_1.key_code, copies=2)
- query: "What would a three-star cylinder cost fitted?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Door blew shut behind a man at 9 Quarry Rise with his keys on the kitchen table. Get the closest free van over there."
  code: |-
    var_1 = open_callout(address="9 Quarry Rise", problem="lockout")
    var_2 = free_vans()
    var_3 = assign_callout(callout_id=var_1, van=var_2[0].van)
- query: "V3 has broken down, everything it had goes to V5"
  code: |-
    var_1 = list_callouts(van="V3")
    for loop_var in var_1:
        temp_1 = assign_callout(callout_id=loop_var.id, van="V5")
- query: "need copies of MX-7714 in nickel"
  code: |-
    var_1 = ask_user(question="What is the number of copies?")
    var_2 = cut_keys(key_code="MX-7714", copies=var_1, metal="nickel")
- query: "who's sitting idle"
  code: var_1 = free_vans()
- query: "Log two visits: burglars forced the back door at 31 Alder Way, and 4 Mint Street has half a key stuck in the barrel."
  code: |-
    var_1 = open_callout(address="31 Alder Way", problem="break_in")
    var_2 = open_callout(address="4 Mint Street", problem="snapped_key")
- messages:
  - {role: user, content: "Lockout at 77 Pier Road, give it to V1"}
  - role: assistant
    content: |-
      var_1 = open_callout(address="77 Pier Road", problem="lockout")
      var_2 = assign_callout(callout_id=var_1, van="V1")
  query: |-
    Result of open_callout: "CO-502"
    Error in assign_callout: dispatch radio timed out, try again
  code: var_1 = assign_callout(callout_id="CO-502", van="V1")
- query: "Account holder 0161 496 0733 has just had her insurance renewed and they insist on better locks within 30 days. Nothing is broken and there's no rush, so put a visit to her address down for the day after tomorrow."
  context: "Today is Tuesday 2026-06-09."
  code: |-
    var_1 = customer_by_phone(phone="0161 496 0733")
    var_2 = open_callout(address=var_1.address, problem="upgrade", day="2026-06-11")
- query: "V2 takes CO-377"
  code: var_1 = assign_callout(callout_id="CO-377", van="V2")
- query: "Closed CO-390 by mistake, reopen it"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Put V4 on any lockout that's been waiting more than three quarters of an hour."
  code: |-
    var_1 = list_callouts(problem="lockout")
    for loop_var in var_1:
        if loop_var.waiting_minutes > 45:
            temp_1 = assign_callout(callout_id=loop_var.id, van="V4")
- query: "two spares of ER-1180, stick them in the mail"
  code: var_1 = cut_keys(key_code="ER-1180", copies=2, posted=True)
- messages:
  - {role: user, content: "3 of UN-552 in steel"}
  - {role: assistant, content: 'var_1 = cut_keys(key_code="UN-552", copies=3, metal="steel")'}
  query: "same for UN-560"
  code: var_1 = cut_keys(key_code="UN-560", copies=3, metal="steel")
- query: "Caller's been burgled, log it and send V6"
  code: |-
    var_1 = ask_user(question="What is the address?")
    var_2 = open_callout(address=var_1, problem="break_in")
    var_3 = assign_callout(callout_id=var_2, van="V6")
- query: "CO-11 and CO-14 both done, 20 and 50 mins respectively"
  code: |-
    var_1 = close_callout(callout_id="CO-11", labour_minutes=20)
    var_2 = close_callout(callout_id="CO-14", labour_minutes=50)
- query: "Send the nearest van to CO-433, but only if there actually is one free."
  code: |-
    var_1 = free_vans()
    if len(var_1) > 0:
        temp_1 = assign_callout(callout_id="CO-433", van=var_1[0].van)
- query: "what's still outstanding, any kind, any van"
  code: var_1 = list_callouts()
- query: "Order another 200 brass blanks from the wholesaler"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "who's available"}
  - {role: assistant, content: var_1 = free_vans()}
  context: 'Result of free_vans: [{"van": "V7", "driver": "Tomasz"}, {"van": "V9", "driver": "Adaeze"}]'
  query: "Adaeze can do CO-450"
  code: var_1 = assign_callout(callout_id="CO-450", van="V9")
- query: "missed call from +44 20 7946 0018, one of ours?"
  code: var_1 = customer_by_phone(phone="+44 20 7946 0018")
- query: "Yusuf rang from V8 to say he's finished the first job on his list, took him half an hour."
  code: |-
    var_1 = list_callouts(van="V8")
    var_2 = close_callout(callout_id=var_1[0].id, labour_minutes=30)
