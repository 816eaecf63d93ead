tools:
- name: hosp_client_search
  description: Find a corporate client by company name.
  read_only: true
  parameters:
    company: {type: string, required: true}
  returns: {properties: {client_id: string, box_id: string, manager_id: string}}
- name: hosp_fixture_search
  description: The next home match against an opponent.
  read_only: true
  parameters:
    opponent: {type: string, required: true}
  returns: {properties: {fixture_id: string, kickoff: string}}
- name: hosp_box_get
  read_only: true
  parameters:
    box_id: {type: string, required: true}
  returns: {properties: {seats: integer, step_free: boolean}}
- name: hosp_guest_add
  description: Put a named person on a box's door list.
  parameters:
    box_id: {type: string, required: true}
    fixture_id: {type: string, required: true}
    name: {type: string, required: true}
    diet: {enum: [standard, vegan, halal, kosher, gluten_free]}
    wheelchair: {type: boolean}
    under_18: {type: boolean}
  returns: {type: string, description: Pass ID}
- name: hosp_guest_list
  read_only: true
  parameters:
    box_id: {type: string, required: true}
    fixture_id: {type: string, required: true}
  returns: {type: array, items: {properties: {pass_id: string, name: string, scanned: boolean}}}
- name: hosp_pass_email
  parameters:
    pass_id: {type: string, required: true}
    to: {type: string, required: true}
- name: hosp_pass_void
  description: Kill a pass so that it opens no turnstile.
  parameters:
    pass_id: {type: string, required: true}
- name: hosp_food_order
  parameters:
    box_id: {type: string, required: true}
    fixture_id: {type: string, required: true}
    menu: {enum: [buffet, pies, three_course, afternoon_tea], required: true}
    covers: {type: integer, required: true}
- name: hosp_tab_get
  description: A box's bar bill so far today.
  read_only: true
  parameters:
    box_id: {type: string, required: true}
  returns: {properties: {spent: number, cap: number}}
- name: hosp_tab_cap
  description: Set the most that a box may spend at the bar.
  parameters:
    box_id: {type: string, required: true}
    cap: {type: number, required: true}
- name: hosp_tab_close
  description: Stop serving a box and bill it.
  parameters:
    box_id: {type: string, required: true}
- name: hosp_runner_send
  description: Get a member of staff up to a box now.
  parameters:
    box_id: {type: string, required: true}
    who: {enum: [waiter, cleaner, steward, medic, technician], required: true}
- name: hosp_manager_note
  description: Leave a note for an account manager.
  parameters:
    manager_id: {type: string, required: true}
    text: {type: string, required: true}
requests:
- query: "BX-9 telly's gone black"
  code: var_1 = hosp_runner_send(box_id="BX-9", who="technician")
- query: "Halvorsen Marine want pies for the Leeds game, one per seat in their box."
  code: |-
    var_1 = hosp_client_search(company="Halvorsen Marine")
    var_2 = hosp_fixture_search(opponent="Leeds")
    var_3 = hosp_box_get(box_id=var_1.box_id)
    var_4 = hosp_food_order(box_id=var_1.box_id, fixture_id=var_2.fixture_id, menu="pies", covers=var_3.seats)
- query: "Add Tariq Bensaïd to BX-4 for FX-21. He's 15, coeliac, and uses a wheelchair. Pass goes to bensaid.family_3@example.net please."
  code: |-
    var_1 = hosp_guest_add(box_id="BX-4", fixture_id="FX-21", name="Tariq Bensaïd", diet="gluten_free", wheelchair=True, under_18=True)
    var_2 = hosp_pass_email(pass_id=var_1, to="bensaid.family_3@example.net")
- query: "Who's starting up front against Leeds?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "another 200 behind the bar for Kestrel Law"
  code: |-
    var_1 = hosp_client_search(company="Kestrel Law")
    var_2 = hosp_tab_get(box_id=var_1.box_id)
    var_3 = hosp_tab_cap(box_id=var_1.box_id, cap=var_2.cap + 200)
- query: "We're 20 minutes into the second half and someone's been selling BX-12's spares outside. Kill any of that box's FX-8 passes that haven't been through a gate yet."
  code: |-
    var_1 = hosp_guest_list(box_id="BX-12", fixture_id="FX-8")
    for loop_var in var_1:
        if not loop_var.scanned:
            temp_1 = hosp_pass_void(pass_id=loop_var.pass_id)
- messages:
  - {role: user, content: "Put Ann Leigh in BX-2 for FX-3 and mail it to ann@example,org"}
  - role: assistant
    content: |-
      var_1 = hosp_guest_add(box_id="BX-2", fixture_id="FX-3", name="Ann Leigh")
      var_2 = hosp_pass_email(pass_id=var_1, to="ann@example,org")
  query: |-
    Result of hosp_guest_add: "PS-5150"
    Error in hosp_pass_email: bad address, did you mean ann@example.org?
  code: var_1 = hosp_pass_email(pass_id="PS-5150", to="ann@example.org")
- query: "man fainted in BX-1, punch-up in BX-17, gravy on the carpet in BX-6"
  code: |-
    var_1 = hosp_runner_send(box_id="BX-1", who="medic")
    var_2 = hosp_runner_send(box_id="BX-17", who="steward")
    var_3 = hosp_runner_send(box_id="BX-6", who="cleaner")
- query: "BX-20 would like the buffet when Burnley come"
  code: |-
    var_1 = hosp_fixture_search(opponent="Burnley")
    var_2 = ask_user(question="What is the number of covers?")
    var_3 = hosp_food_order(box_id="BX-20", fixture_id=var_1.fixture_id, menu="buffet", covers=var_2)
- query: "limit BX-15 to 750 on drinks"
  code: var_1 = hosp_tab_cap(box_id="BX-15", cap=750.0)
- query: "Let whoever looks after Okoro Logistics know: Keen to renew early"
  code: |-
    var_1 = hosp_client_search(company="Okoro Logistics")
    var_2 = hosp_manager_note(manager_id=var_1.manager_id, text="Keen to renew early")
- query: "Cut BX-3 off and bill them if they've got through more than 1500, otherwise send a waiter up."
  code: |-
    var_1 = hosp_tab_get(box_id="BX-3")
    if var_1.spent > 1500:
        temp_1 = hosp_tab_close(box_id="BX-3")
    else:
        temp_2 = hosp_runner_send(box_id="BX-3", who="waiter")
- query: "I voided PS-77 by mistake, switch it back on"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "who are Ficus Capital bringing to the Derby match"
  code: |-
    var_1 = hosp_client_search(company="Ficus Capital")
    var_2 = hosp_fixture_search(opponent="Derby")
    var_3 = hosp_guest_list(box_id=var_1.box_id, fixture_id=var_2.fixture_id)
- messages:
  - {role: user, content: "door list BX-7 FX-11"}
  - {role: assistant, content: 'var_1 = hosp_guest_list(box_id="BX-7", fixture_id="FX-11")'}
  context: 'Result of hosp_guest_list: [{"pass_id": "PS-31", "name": "Li Wei", "scanned": false}, {"pass_id": "PS-32", "name": "Carla Mota", "scanned": false}]'
  query: "Carla's out, Ebo Mensah is in"
  code: |-
    var_1 = hosp_pass_void(pass_id="PS-32")
    var_2 = hosp_guest_add(box_id="BX-7", fixture_id="FX-11", name="Ebo Mensah")
- query: "scones and finger sandwiches for a dozen, FX-30, BX-5"
  code: var_1 = hosp_food_order(box_id="BX-5", fixture_id="FX-30", menu="afternoon_tea", covers=12)
- query: "Send all of BX-10's passes for FX-19 to pa.to.ceo@example.com"
  code: |-
    var_1 = hosp_guest_list(box_id="BX-10", fixture_id="FX-19")
    for loop_var in var_1:
        temp_1 = hosp_pass_email(pass_id=loop_var.pass_id, to="pa.to.ceo@example.com")
- query: "guest never got PS-940, mail it again"
  code: |-
    var_1 = ask_user(question="What is the email address?")
    var_2 = hosp_pass_email(pass_id="PS-940", to=var_1)
- query: "Dunmore Tiles have gone home, ring them up"
  code: |-
    var_1 = hosp_client_search(company="Dunmore Tiles")
    var_2 = hosp_tab_close(box_id=var_1.box_id)
- query: "Get a taxi to the north gate for the BX-8 party"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Provided BX-14 has no stairs, list Olga Petrenko there for FX-2, she's in a wheelchair."
  code: |-
    var_1 = hosp_box_get(box_id="BX-14")
    if var_1.step_free:
        temp_1 = hosp_guest_add(box_id="BX-14", fixture_id="FX-2", name="Olga Petrenko", wheelchair=True)
- messages:
  - {role: user, content: "BX-11 need a waiter"}
  - {role: assistant, content: 'var_1 = hosp_runner_send(box_id="BX-11", who="waiter")'}
  query: "by the way when do we kick off against Stoke?"
  code: var_1 = hosp_fixture_search(opponent="Stoke")
- query: "how big is BX-18, and what have they drunk so far?"
  code: |-
    var_1 = hosp_box_get(box_id="BX-18")
    var_2 = hosp_tab_get(box_id="BX-18")
- query: "what's the damage at the bar in BX-16"
  code: var_1 = hosp_tab_get(box_id="BX-16")
