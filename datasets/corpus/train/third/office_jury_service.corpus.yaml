tools:
- name: juror_search
  description: Finds a summoned person by name and gives the badge number.
  read_only: true
  parameters:
    full_name: {type: string, required: true, description: The name as it stands on the summons.}
  returns: {type: string, description: Badge number}
- name: juror_defer
  description: Postpones a person's service to a later week. They still have to serve.
  parameters:
    badge: {type: string, required: true, description: "The badge number, for example J-4471."}
    until: {type: string, required: true, description: "The new start date, written MM/DD/YYYY."}
- name: juror_excuse
  description: Releases a person from the summons altogether.
  parameters:
    badge: {type: string, required: true, description: The badge number.}
    ground: {enum: [hardship, medical, age, non_resident, military, caregiver], required: true, description: The statutory ground.}
- name: juror_checkin
  description: Marks a person as present in the assembly room today.
  parameters:
    badge: {type: string, required: true, description: The badge number.}
- name: room_waiting
  description: Lists the people now in the assembly room in random draw order.
  read_only: true
  parameters:
    long_trial_ok: {type: boolean, description: Filters on whether they can sit for more than two weeks.}
  returns: {type: array, items: {type: string}, description: Badge numbers}
- name: panel_send
  description: Sends a group up to a courtroom for selection.
  parameters:
    badges: {type: "list[string]", required: true, description: The people who go.}
    courtroom: {type: string, required: true, description: The courtroom's label.}
  returns: {type: string, description: Panel ID}
- name: panel_members
  read_only: true
  parameters:
    panel: {type: string, required: true, description: "The panel's ID, for example PN-12."}
  returns: {type: array, items: {properties: {badge: string, days_served: integer}}}
- name: juror_pay
  description: Pays the attendance allowance.
  parameters:
    badge: {type: string, required: true, description: The badge number.}
    days: {type: integer, required: true, description: The number of days attended.}
    miles: {type: number, description: The total miles driven.}
    parking_cents: {type: integer, description: Parking fees in cents.}
    by: {enum: [check, direct_deposit, prepaid_card], description: How the money is paid.}
    employer_letter: {type: boolean, description: Whether to enclose proof of attendance for work.}
requests:
- query: "J-208 just walked in"
  code: var_1 = juror_checkin(badge="J-208")
- query: "Marisol Quintero has exams that week but can do it from August 11, 2025"
  code: |-
    var_1 = juror_search(full_name="Marisol Quintero")
    var_2 = juror_defer(badge=var_1, until="08/11/2025")
- query: "J-77 is being deployed overseas with the Navy and J-93 moved out of the county, so neither will serve"
  code: |-
    var_1 = juror_excuse(badge="J-77", ground="military")
    var_2 = juror_excuse(badge="J-93", ground="non_resident")
- query: "Judge in 4B wants eighteen bodies"
  code: |-
    var_1 = room_waiting()
    var_2 = panel_send(badges=var_1[0:18], courtroom="4B")
- query: "What verdict did PN-30 reach?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "J-1650 was juror number 7 on the burglary trial and sat for four days. She drove 86.5 miles in all and spent $24 at the garage. She'd like it straight into her bank account, and as she's self-employed there is no need for a note for the boss."
  code: var_1 = juror_pay(badge="J-1650", days=4, miles=86.5, parking_cents=2400, by="direct_deposit", employer_letter=False)
- query: "PN-8 is discharged, settle up with each of them for the days they did"
  code: |-
    var_1 = panel_members(panel="PN-8")
    for loop_var in var_1:
        temp_1 = juror_pay(badge=loop_var.badge, days=loop_var.days_served)
- query: "J-519 would rather come some other time"
  code: |-
    var_1 = ask_user(question="What is the new start date?")
    var_2 = juror_defer(badge="J-519", until=var_1)
- messages:
  - {role: user, content: "J-4 is here. Send J-4, J-6 and J-9 to 2A"}
  - {role: assistant, content: "var_1 = juror_checkin(badge=\"J-4\")\nvar_2 = panel_send(badges=[\"J-4\", \"J-6\", \"J-9\"], courtroom=\"2A\")"}
  query: "Result of juror_checkin: null\nError in panel_send: J-6 is already on a panel; nobody was sent, leave J-6 out"
  code: var_1 = panel_send(badges=["J-4", "J-9"], courtroom="2A")
- query: "who've we got downstairs that could sit on a three month fraud case"
  code: var_1 = room_waiting(long_trial_ok=True)
- query: "Thaddeus Okoro is at the window, forgot his badge, says he's reporting for duty"
  code: |-
    var_1 = juror_search(full_name="Thaddeus Okoro")
    var_2 = juror_checkin(badge=var_1)
- query: "J-842 over to next Monday"
  context: "Today is Friday 2024-03-15."
  code: var_1 = juror_defer(badge="J-842", until="03/18/2024")
- query: "Mail summonses to another 200 people for April"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I have a letter here from Hye-jin Baek, who explains that she looks after her 91 year old father around the clock and that there is nobody else who can. It won't be any different in 6 months, so let her off completely."
  code: |-
    var_1 = juror_search(full_name="Hye-jin Baek")
    var_2 = juror_excuse(badge=var_1, ground="caregiver")
- query: "Everybody waiting goes up to 7, but only if there are at least 30 of them"
  code: |-
    var_1 = room_waiting()
    if len(var_1) >= 30:
        temp_1 = panel_send(badges=var_1, courtroom="7")
- messages:
  - {role: user, content: "Pay J-61 for 2 days by check"}
  - {role: assistant, content: 'var_1 = juror_pay(badge="J-61", days=2, by="check")'}
  query: "J-62 the same, plus 12 miles"
  code: var_1 = juror_pay(badge="J-62", days=2, miles=12.0, by="check")
- query: "who's on PN-44 and PN-45"
  code: |-
    var_1 = panel_members(panel="PN-44")
    var_2 = panel_members(panel="PN-45")
- query: "Anselm Richter hasn't had his allowance, put it on one of those debit cards we load"
  code: |-
    var_1 = juror_search(full_name="Anselm Richter")
    var_2 = ask_user(question="What is the number of days?")
    var_3 = juror_pay(badge=var_1, days=var_2, by="prepaid_card")
- query: "J-300, J-317 and J-322 to 1C"
  code: var_1 = panel_send(badges=["J-300", "J-317", "J-322"], courtroom="1C")
- query: "Fine J-15 for not showing up"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The only case on today's list has just settled on the courthouse steps, so nobody will be needed after all. Before they go home, everyone sitting in the assembly room is due one day's money, along with the note for their employer."
  code: |-
    var_1 = room_waiting()
    for loop_var in var_1:
        temp_1 = juror_pay(badge=loop_var, days=1, employer_letter=True)
- messages:
  - {role: user, content: "Badge for Nuno Carvalho?"}
  - {role: assistant, content: 'var_1 = juror_search(full_name="Nuno Carvalho")'}
  context: 'Result of juror_search: "J-2718"'
  query: "he's on chemotherapy, release him"
  code: var_1 = juror_excuse(badge="J-2718", ground="medical")
- query: "J-11 is 84 and out for that reason; J-12 just slides to Jan 5, 2026"
  code: |-
    var_1 = juror_excuse(badge="J-11", ground="age")
    var_2 = juror_defer(badge="J-12", until="01/05/2026")
- query: "Send Dara Whitlock and Imran Butt up together to 3A"
  code: |-
    var_1 = juror_search(full_name="Dara Whitlock")
    var_2 = juror_search(full_name="Imran Butt")
    var_3 = panel_send(badges=[var_1, var_2], courtroom="3A")
