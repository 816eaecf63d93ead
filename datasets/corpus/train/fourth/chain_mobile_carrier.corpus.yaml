tools:
- name: find_line
  description: "Finds a line on the account by its user's name."
  parameters:
    user_name: {type: string, required: true, description: "Name of the person."}
  returns: {properties: {line_id: string, plan_id: string, phone_number: string}}
- name: get_usage
  description: "Gets this month's usage."
  parameters:
    line_id: {type: string, required: true, description: "Line ID."}
  returns: {properties: {data_gb: number, minutes: integer}}
- name: search_plans
  description: "Lists plans, cheapest first."
  parameters:
    min_data_gb: {type: integer, description: "Smallest data allowance."}
    hotspot: {type: boolean, description: "Only plans with hotspot use."}
  returns: {type: array, items: {properties: {plan_id: string, price: number}}}
- name: list_lines
  description: "Lists the lines on the account."
  parameters:
    device: {enum: ["phone", "tablet", "watch"], description: "Device type."}
    status: {enum: ["active", "suspended"], description: "Line status."}
    plan_id: {type: string, description: "Plan ID."}
  returns: {type: array, items: {properties: {line_id: string, user_name: string}}}
- name: change_plan
  description: "Moves a line to a plan."
  parameters:
    line_id: {type: string, required: true, description: "Line ID."}
    plan_id: {type: string, required: true, description: "Plan ID."}
  returns: {properties: {effective_date: string}}
- name: add_travel_pass
  description: "Adds international roaming."
  parameters:
    line_id: {type: string, required: true, description: "Line ID."}
    country: {type: string, required: true, description: "Destination country."}
    days: {type: integer, required: true, description: "Number of days."}
  returns: {properties: {cost: number}}
- name: suspend_line
  description: "Suspends service."
  parameters:
    line_id: {type: string, required: true, description: "Line ID."}
    reason: {enum: ["lost", "stolen", "unused"], description: "Why."}
  returns: {properties: {status: string}}
requests:
- query: "Suspend line LN-40018, since the phone was stolen."
  code: |-
    var_1 = suspend_line(line_id="LN-40018", reason="stolen")
- query: "Switch LN-2276 to plan PL-UNL5."
  code: |-
    var_1 = change_plan(line_id="LN-2276", plan_id="PL-UNL5")
- query: "usage for LN-9131"
  code: |-
    var_1 = get_usage(line_id="LN-9131")
- query: "How much data has Caleb used this month?"
  code: |-
    var_1 = find_line(user_name="Caleb")
    var_2 = get_usage(line_id=var_1.line_id)
- query: "Put Maya on the same plan as Robert."
  code: |-
    var_1 = find_line(user_name="Maya")
    var_2 = find_line(user_name="Robert")
    var_3 = change_plan(line_id=var_1.line_id, plan_id=var_2.plan_id)
- query: "Move LN-5580 to the cheapest plan with at least 20 GB and hotspot."
  code: |-
    var_1 = search_plans(min_data_gb=20, hotspot=True)
    var_2 = change_plan(line_id="LN-5580", plan_id=var_1[0].plan_id)
- query: "Elena got into the exchange program, one of only 12 kids from her school! Last time someone in this family went abroad the bill was $640, so please add a 21-day travel pass for Portugal to her line."
  code: |-
    var_1 = find_line(user_name="Elena")
    var_2 = add_travel_pass(line_id=var_1.line_id, country="Portugal", days=21)
- query: "Give every active phone a 10-day pass for Japan."
  code: |-
    var_1 = list_lines(device="phone", status="active")
    for loop_var in var_1:
        temp_1 = add_travel_pass(line_id=loop_var.line_id, country="Japan", days=10)
- query: "We have some tablets still on PL-OLD2. Move them all to PL-TAB1."
  code: |-
    var_1 = list_lines(device="tablet", plan_id="PL-OLD2")
    for loop_var in var_1:
        temp_1 = change_plan(line_id=loop_var.line_id, plan_id="PL-TAB1")
- query: "If LN-6604 has gone over 15 GB, change it to PL-MAX."
  code: |-
    var_1 = get_usage(line_id="LN-6604")
    if var_1.data_gb > 15:
        temp_1 = change_plan(line_id="LN-6604", plan_id="PL-MAX")
- query: "List the available plans and suspend LN-1307."
  code: |-
    var_1 = search_plans()
    var_2 = suspend_line(line_id="LN-1307")
- query: "Add a travel pass for 8 days to LN-7742."
  code: |-
    var_1 = ask_user(question="What is the destination country?")
    var_2 = add_travel_pass(line_id="LN-7742", country=var_1, days=8)
