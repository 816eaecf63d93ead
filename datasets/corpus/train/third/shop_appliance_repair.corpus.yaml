tools:
- name: cust_q
  description: Customer query by telephone number. Gives the customer and their registered machines.
  read_only: true
  parameters:
    tel: {type: string, required: true}
  returns: {properties: {cust: string, open_call: string, machines: {type: array, items: {properties: {model: string, recalled: boolean}}}}}
- name: call_new
  description: Book a service call.
  parameters:
    cust: {type: string, required: true, description: "Customer ID, e.g. CU-8"}
    kind: {enum: [fridge, oven, dishwasher, hob, freezer], required: true}
    date: {type: string, format: date}
    half: {enum: [am, pm]}
    gas: {type: boolean}
    built_in: {type: boolean}
    err: {type: string, description: Code on the display}
  returns: {properties: {call: string}}
- name: call_mv
  description: Move a service call to another day.
  parameters:
    call: {type: string, required: true}
    date: {type: string, format: date, required: true}
- name: call_end
  description: Close a service call. BER means beyond economic repair, NFF no fault found.
  parameters:
    call: {type: string, required: true}
    code: {enum: [FIXED, BER, NFF], required: true}
- name: part_xref
  description: The part number of a component for a model.
  read_only: true
  parameters:
    model: {type: string, required: true}
    component: {type: string, required: true}
  returns: {properties: {pn: string, on_shelf: integer}}
- name: part_pick
  description: Take a part from our own shelf for a call.
  parameters:
    pn: {type: string, required: true}
    call: {type: string, required: true}
- name: part_po
  description: Buy a part in from the wholesaler.
  parameters:
    pn: {type: string, required: true}
    qty: {type: integer}
- name: manual_get
  description: The service manual of a model.
  read_only: true
  parameters:
    model: {type: string, required: true}
  returns: {type: string}
requests:
- query: "SC-204 not worth mending"
  code: var_1 = call_end(call="SC-204", code="BER")
- query: "CU-771 rang, plates are coming out filthy and the machine is flashing E24. It's 6 years old and one of those integrated ones behind a cupboard door. She works mornings, so Thursday after lunch."
  context: "Today is Monday 2024-02-12."
  code: var_1 = call_new(cust="CU-771", kind="dishwasher", date="2024-02-15", half="pm", built_in=True, err="E24")
- query: "01632 960114 says the ice cream's gone soft and the peas are thawing, get someone out"
  code: |-
    var_1 = cust_q(tel="01632 960114")
    var_2 = call_new(cust=var_1.cust, kind="freezer")
- query: "buy in three door seals for the KGN39-X, component is door seal"
  code: |-
    var_1 = part_xref(model="KGN39-X", component="door seal")
    var_2 = part_po(pn=var_1.pn, qty=3)
- query: "she'd like to buy a new fridge from us instead"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "SC-310 needs a fan element for a BO6-420. Off the shelf if we've got one, else order it."
  code: |-
    var_1 = part_xref(model="BO6-420", component="fan element")
    if var_1.on_shelf > 0:
        temp_1 = part_pick(pn=var_1.pn, call="SC-310")
    else:
        temp_2 = part_po(pn=var_1.pn)
- query: "SC-77 over to Friday"
  context: "Today is Wednesday 2026-12-02."
  code: var_1 = call_mv(call="SC-77", date="2026-12-04")
- query: "SC-41 working again, SC-42 ran perfectly the whole time I was there and I touched nothing"
  code: |-
    var_1 = call_end(call="SC-41", code="FIXED")
    var_2 = call_end(call="SC-42", code="NFF")
- query: "grabbed a 00611332 from the stores"
  code: |-
    var_1 = ask_user(question="What is the service call id?")
    var_2 = part_pick(pn="00611332", call=var_1)
- messages:
  - {role: user, content: "manuals for whatever 01632 960550 owns"}
  - role: assistant
    content: |-
      var_1 = cust_q(tel="01632 960550")
      for loop_var in var_1.appliances:
          temp_1 = manual_get(model=loop_var.model)
  query: |-
    Result of cust_q: {"cust": "CU-19", "open_call": "SC-500", "machines": [{"model": "DW-60S", "recalled": false}]}
    Error: var_1 has no field appliances
  code: var_1 = manual_get(model="DW-60S")
- query: "The chap on 01632 960872 can't be in, he wants tomorrow instead"
  context: "Today is Tuesday 2025-09-30."
  code: |-
    var_1 = cust_q(tel="01632 960872")
    var_2 = call_mv(call=var_1.open_call, date="2025-10-01")
- query: "need the wiring diagram for an HX90/2B"
  code: var_1 = manual_get(model="HX90/2B")
- query: "where's the engineer got to for SC-88"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Pull the manual for any of 01632 960003's machines that are under recall"
  code: |-
    var_1 = cust_q(tel="01632 960003")
    for loop_var in var_1.machines:
        if loop_var.recalled:
            temp_1 = manual_get(model=loop_var.model)
- query: "ten of 481-0099 and a couple of C00-274 from the wholesaler"
  code: |-
    var_1 = part_po(pn="481-0099", qty=10)
    var_2 = part_po(pn="C00-274", qty=2)
- messages:
  - {role: user, content: "drain pump for a SMS-46?"}
  - {role: assistant, content: 'var_1 = part_xref(model="SMS-46", component="drain pump")'}
  context: 'Result of part_xref: {"pn": "DP-7710", "on_shelf": 2}'
  query: "good, I'll have one for SC-615"
  code: var_1 = part_pick(pn="DP-7710", call="SC-615")
- query: "New call for CU-52, one ring on the cooktop won't heat, it's electric not gas. Put part RG-180 from the shelf against it."
  code: |-
    var_1 = call_new(cust="CU-52", kind="hob", gas=False)
    var_2 = part_pick(pn="RG-180", call=var_1.call)
- query: "have we got a thermostat for it"
  code: |-
    var_1 = ask_user(question="What is the model?")
    var_2 = part_xref(model=var_1, component="thermostat")
- query: "who's 01632 960441"
  code: var_1 = cust_q(tel="01632 960441")
- query: "Just left the customer on 01632 960219, all mended"
  code: |-
    var_1 = cust_q(tel="01632 960219")
    var_2 = call_end(call=var_1.open_call, code="FIXED")
- query: "send DP-7710 back to the wholesaler, wrong one"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Engineer's got two days' training, so SC-120, SC-121 and SC-125 all go to 2026-04-20"
  code: |-
    var_1 = call_mv(call="SC-120", date="2026-04-20")
    var_2 = call_mv(call="SC-121", date="2026-04-20")
    var_3 = call_mv(call="SC-125", date="2026-04-20")
- messages:
  - {role: user, content: "fridge call for CU-30 on 2025-07-08, morning"}
  - {role: assistant, content: 'var_1 = call_new(cust="CU-30", kind="fridge", date="2025-07-08", half="am")'}
  query: "he says look at the oven while you're there"
  code: var_1 = call_new(cust="CU-30", kind="oven", date="2025-07-08", half="am")
- query: "CU-406, roast won't cook, freestanding, runs on gas"
  code: var_1 = call_new(cust="CU-406", kind="oven", gas=True, built_in=False)
