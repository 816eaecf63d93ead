tools:
- name: lookup_delegate
  description: "Finds a registered delegate from the email address that they signed up with, and says whether their invoice has been settled."
  read_only: true
  parameters:
    email: {type: string, required: true, description: The address used at registration.}
  returns: {properties: {delegate_id: string, paid: boolean}}
- name: list_workshops
  description: "Lists the workshops held on one day of the conference."
  read_only: true
  parameters:
    day: {type: string, format: date, required: true, description: The day to list.}
    level: {enum: [introductory, intermediate, advanced], description: Keeps only workshops of this level.}
  returns: {type: array, items: {properties: {workshop_id: string, places_left: integer}}}
- name: get_workshop_roster
  description: "Returns everybody who holds a place in a workshop."
  read_only: true
  parameters:
    workshop_id: {type: string, required: true, description: "The workshop's identifier, e.g. WS-01."}
  returns: {type: array, items: {type: string}, description: Delegate IDs}
- name: join_workshop
  description: "Gives a delegate a place in a workshop."
  parameters:
    delegate_id: {type: string, required: true, description: "The delegate's identifier, e.g. DG-12345."}
    workshop_id: {type: string, required: true, description: "The workshop's identifier, e.g. WS-01."}
  returns: {type: boolean}
- name: leave_workshop
  description: "Releases a delegate's place in a workshop."
  parameters:
    delegate_id: {type: string, required: true, description: "The delegate's identifier, e.g. DG-12345."}
    workshop_id: {type: string, required: true, description: "The workshop's identifier, e.g. WS-01."}
  returns: {type: boolean}
- name: set_meal_choice
  description: "Records what a delegate should be served."
  parameters:
    delegate_id: {type: string, required: true, description: "The delegate's identifier, e.g. DG-12345."}
    meal: {enum: [standard, vegetarian, vegan, gluten_free, halal], required: true, description: The kind of meal.}
  returns: {type: boolean}
- name: print_badge
  description: "Prints a delegate's badge at the welcome desk."
  parameters:
    delegate_id: {type: string, required: true, description: "The delegate's identifier, e.g. DG-12345."}
    ribbon: {enum: [speaker, sponsor, press], description: A ribbon to print along the bottom.}
  returns: {type: string, description: The print job's ID}
- name: issue_attendance_letter
  description: "Sends a letter that confirms how much training a delegate attended."
  parameters:
    delegate_id: {type: string, required: true, description: "The delegate's identifier, e.g. DG-12345."}
    minutes: {type: integer, required: true, description: "The time attended, in minutes."}
  returns: {type: string, description: The letter's ID}
requests:
- query: "Badge for DG-40871."
  code: var_1 = print_badge(delegate_id="DG-40871")
- query: "Badge for DG-40871, marked to show she's a journalist."
  code: var_1 = print_badge(delegate_id="DG-40871", ribbon="press")
- query: "DG-2216 wants out of WS-14"
  code: var_1 = leave_workshop(delegate_id="DG-2216", workshop_id="WS-14")
- query: "DG-2216 wants in on WS-14"
  code: var_1 = join_workshop(delegate_id="DG-2216", workshop_id="WS-14")
- query: "Hello, I registered as f.lindo@example.org. Apologies for the late notice, but I should have said on the form that I eat no animal products at all, including eggs and dairy."
  code: |-
    var_1 = lookup_delegate(email="f.lindo@example.org")
    var_2 = set_meal_choice(delegate_id=var_1.delegate_id, meal="vegan")
- query: "Hello, I registered as f.lindo@example.org. Apologies for the late notice, but I should have said on the form that I eat no meat or fish, though eggs and dairy are fine."
  code: |-
    var_1 = lookup_delegate(email="f.lindo@example.org")
    var_2 = set_meal_choice(delegate_id=var_1.delegate_id, meal="vegetarian")
- query: "Send DG-9034 a letter confirming two and a half hours of training."
  code: var_1 = issue_attendance_letter(delegate_id="DG-9034", minutes=150)
- query: "Send DG-9034 a letter confirming his training."
  code: |-
    var_1 = ask_user(question="What is the number of minutes attended?")
    var_2 = issue_attendance_letter(delegate_id="DG-9034", minutes=var_1)
- query: "WS-22 has just finished. Everyone in it gets a letter for 90 minutes."
  code: |-
    var_1 = get_workshop_roster(workshop_id="WS-22")
    for loop_var in var_1:
        temp_1 = issue_attendance_letter(delegate_id=loop_var, minutes=90)
- query: "WS-22 has just finished. DG-771 gets a letter for 90 minutes."
  code: var_1 = issue_attendance_letter(delegate_id="DG-771", minutes=90)
- query: "Which workshops run on Wednesday?"
  context: "Today is Monday 2026-10-05."
  code: var_1 = list_workshops(day="2026-10-07")
- query: "Which workshops for complete beginners run today?"
  context: "Today is Monday 2026-10-05."
  code: var_1 = list_workshops(day="2026-10-05", level="introductory")
- query: "There's a queue building at desk two and the man at the front, osei@example.com, says his company settled up last week. If he has paid, print his badge."
  code: |-
    var_1 = lookup_delegate(email="osei@example.com")
    if var_1.paid:
        temp_1 = print_badge(delegate_id=var_1.delegate_id)
- query: "There's a queue building at desk two and the man at the front, osei@example.com, says his company settled up last week. Just tell me if he has paid."
  code: var_1 = lookup_delegate(email="osei@example.com")
- query: "Sign up DG-5508 for WS-09 and note that she's coeliac."
  code: |-
    var_1 = join_workshop(delegate_id="DG-5508", workshop_id="WS-09")
    var_2 = set_meal_choice(delegate_id="DG-5508", meal="gluten_free")
- query: "Sign up DG-5508 for WS-09, that's all she needs."
  code: var_1 = join_workshop(delegate_id="DG-5508", workshop_id="WS-09")
- query: "Who's attending WS-31?"
  code: var_1 = get_workshop_roster(workshop_id="WS-31")
- query: "Which room is WS-31 in?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Swap DG-6640 from WS-05 to WS-17."
  code: |-
    var_1 = leave_workshop(delegate_id="DG-6640", workshop_id="WS-05")
    var_2 = join_workshop(delegate_id="DG-6640", workshop_id="WS-17")
- query: "Swap yuki.h@example.net from WS-05 to WS-17."
  code: |-
    var_1 = lookup_delegate(email="yuki.h@example.net")
    var_2 = leave_workshop(delegate_id=var_1.delegate_id, workshop_id="WS-05")
    var_3 = join_workshop(delegate_id=var_1.delegate_id, workshop_id="WS-17")
- query: "DG-318 lost his coat. Can you check the cloakroom?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "DG-318 lost his badge. Can you do another?"
  code: var_1 = print_badge(delegate_id="DG-318")
- query: "halal lunch for me please"
  context: "The user's delegate ID is DG-8127."
  code: var_1 = set_meal_choice(delegate_id="DG-8127", meal="halal")
- query: "halal lunch for me please"
  code: |-
    var_1 = ask_user(question="What is the delegate id?")
    var_2 = set_meal_choice(delegate_id=var_1, meal="halal")
