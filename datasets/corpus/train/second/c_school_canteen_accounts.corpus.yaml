tools:
- name: my_children
  description: The signed-in parent's children.
  read_only: true
  returns: {type: array, items: {properties: {pupil_id: string, first_name: string}}}
- name: child_by_name
  description: One of the parent's children, by first name or nickname.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {pupil_id: string}}
- name: get_balance
  description: Lunch money left.
  read_only: true
  parameters:
    pupil_id: {type: string, required: true, description: "e.g. P1234"}
  returns: {properties: {cents: integer}}
- name: top_up
  description: Add lunch money from the saved card.
  parameters:
    pupil_id: {type: string, required: true, description: "e.g. P1234"}
    cents: {type: integer, required: true}
    email_receipt: {type: boolean}
  returns: {properties: {cents: integer}}
- name: set_daily_cap
  description: Limit what a pupil may spend in a day.
  parameters:
    pupil_id: {type: string, required: true, description: "e.g. P1234"}
    cents: {type: integer, required: true}
  returns: {type: boolean}
- name: get_menu
  description: What the canteen serves on a day.
  read_only: true
  parameters:
    date: {type: string, format: date, required: true}
  returns: {type: array, items: {type: string}}
- name: order_lunch
  description: Order a pupil's lunch for a day.
  parameters:
    pupil_id: {type: string, required: true, description: "e.g. P1234"}
    date: {type: string, format: date, required: true}
    option: {enum: [hot_meal, packed, salad_bar], default: hot_meal}
  returns: {type: string, description: The order's ID}
- name: cancel_lunch
  description: Cancel a pupil's lunch for a day.
  parameters:
    pupil_id: {type: string, required: true, description: "e.g. P1234"}
    date: {type: string, format: date, required: true}
  returns: {type: boolean}
requests:
- query: "how much has Bibi got left"
  code: |-
    var_1 = child_by_name(name="Bibi")
    var_2 = get_balance(pupil_id=var_1.pupil_id)
- query: "how much has P8841 got left"
  code: var_1 = get_balance(pupil_id="P8841")
- query: "Put $25 on P5067."
  code: var_1 = top_up(pupil_id="P5067", cents=2500)
- query: "Put some money on P5067."
  code: |-
    var_1 = ask_user(question="What is the amount in cents?")
    var_2 = top_up(pupil_id="P5067", cents=var_1)
- query: "I've just found out that P3319 has been buying cookies for half the class, which is sweet but is costing me a fortune. From now on it's six dollars a day at most."
  code: var_1 = set_daily_cap(pupil_id="P3319", cents=600)
- query: "I've just found out that P3319 has been buying cookies for half the class, which is sweet but has emptied the account. Give him six dollars to get by on."
  code: var_1 = top_up(pupil_id="P3319", cents=600)
- query: "What's for lunch tomorrow?"
  context: "Today is Sunday 2024-09-08."
  code: var_1 = get_menu(date="2024-09-09")
- query: "What's for lunch on Thursday?"
  context: "Today is Sunday 2024-09-08."
  code: var_1 = get_menu(date="2024-09-12")
- query: "$10 each for all of my kids"
  code: |-
    var_1 = my_children()
    for loop_var in var_1:
        temp_1 = top_up(pupil_id=loop_var.pupil_id, cents=1000)
- query: "$10 for my kid Theo"
  code: |-
    var_1 = child_by_name(name="Theo")
    var_2 = top_up(pupil_id=var_1.pupil_id, cents=1000)
- query: "P720 will have lunch on 2025-10-14."
  code: var_1 = order_lunch(pupil_id="P720", date="2025-10-14")
- query: "P720 won't have lunch on 2025-10-14."
  code: var_1 = cancel_lunch(pupil_id="P720", date="2025-10-14")
- query: "Top P6152 up by $20 if she's under $5."
  code: |-
    var_1 = get_balance(pupil_id="P6152")
    if var_1.cents < 500:
        temp_1 = top_up(pupil_id="P6152", cents=2000)
- query: "Top P6152 up by $20, she's under $5."
  code: var_1 = top_up(pupil_id="P6152", cents=2000)
- query: "The class is going to the planetarium on 2026-03-19 and the letter says that we have to order lunch as usual. P4478 will need one in a bag that she can take along."
  code: var_1 = order_lunch(pupil_id="P4478", date="2026-03-19", option="packed")
- query: "The class is back from the planetarium by noon on 2026-03-19 and the letter says that we have to order lunch as usual. P4478 would like to help herself to the lettuce and cold veg."
  code: var_1 = order_lunch(pupil_id="P4478", date="2026-03-19", option="salad_bar")
- query: "Add $12.50 to P903 and mail me proof of payment."
  code: var_1 = top_up(pupil_id="P903", cents=1250, email_receipt=True)
- query: "Add $12.50 to P903 before break time."
  code: var_1 = top_up(pupil_id="P903", cents=1250)
- query: "What did P2785 buy today?"
  context: "Today is Friday 2023-03-17."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "What could P2785 get at the canteen today?"
  context: "Today is Friday 2023-03-17."
  code: var_1 = get_menu(date="2023-03-17")
- query: "Give P1590 $30 and limit him to $4.50 a day."
  code: |-
    var_1 = top_up(pupil_id="P1590", cents=3000)
    var_2 = set_daily_cap(pupil_id="P1590", cents=450)
- query: "I gave P1590 $30 already, so just limit him to $4.50 a day."
  code: var_1 = set_daily_cap(pupil_id="P1590", cents=450)
- query: "Move $8 from my card to P7364."
  code: var_1 = top_up(pupil_id="P7364", cents=800)
- query: "Move $8 from P7364 back to my card."
  code: "#Unanswerable_Invalid_Query_Error"
