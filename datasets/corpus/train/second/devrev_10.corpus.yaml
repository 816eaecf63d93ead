tools: [works_list, summarize_objects, prioritize_objects, add_work_items_to_sprint, get_sprint_id, get_similar_work_items, search_object_by_name, create_actionable_tasks_from_text, who_am_i]
requests:
- query: "Order DEVU-16's p0 and p1 issues"
  code: |-
    var_1 = works_list(issue.priority=["p0", "p1"], owned_by=["DEVU-16"], type=["issue"])
    var_2 = prioritize_objects(objects=var_1)
- query: "It's my first week leading support and I don't know the customers yet. People keep saying 'oh, Ironbark again'. What have Ironbark been raising tickets about?"
  code: |-
    var_1 = search_object_by_name(query="Ironbark")
    var_2 = works_list(ticket.rev_org=[var_1], type=["ticket"])
    var_3 = summarize_objects(objects=var_2)
- query: "Please resolve all of my low severity tickets, nobody is ever going to get back to us on them."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The sprint started this morning and my column is empty, which looks bad. Put whatever issues I have in triage or backlog into it."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], stage.name=["triage", "backlog"], type=["issue"])
    var_3 = get_sprint_id()
    var_4 = add_work_items_to_sprint(work_ids=var_2, sprint_id=var_3)
- query: "Who's waiting on us? I mean tickets where it's our turn to write."
  code: var_1 = works_list(ticket.needs_response=True, type=["ticket"])
- query: "See whether ISS-390 has any near-duplicates. If it has, rank them, and if it hasn't, add ISS-390 to SPRINT-33."
  code: |-
    var_1 = get_similar_work_items(work_id="ISS-390")
    if len(var_1) > 0:
        temp_1 = prioritize_objects(objects=var_1)
    else:
        temp_2 = add_work_items_to_sprint(work_ids=["ISS-390"], sprint_id="SPRINT-33")
- query: "The rewrite of Email Templates starts soon and I'd hate to reproduce old bugs. List the issues on it that Dmitri Volkov or DEVU-48 reported."
  code: |-
    var_1 = search_object_by_name(query="Email Templates")
    var_2 = search_object_by_name(query="Dmitri Volkov")
    var_3 = works_list(applies_to_part=[var_1], created_by=[var_2, "DEVU-48"], type=["issue"])
- query: "Create tasks out of this voicemail transcript, \"Hi it's Carol, can someone reset our API key and resend the March invoice, thanks\", and drop them in the current sprint."
  code: |-
    var_1 = create_actionable_tasks_from_text(text="Hi it's Carol, can someone reset our API key and resend the March invoice, thanks")
    var_2 = get_sprint_id()
    var_3 = add_work_items_to_sprint(work_ids=var_1, sprint_id=var_2)
- query: "gist of tasks on ENH-61"
  code: |-
    var_1 = works_list(applies_to_part=["ENH-61"], type=["task"])
    var_2 = summarize_objects(objects=var_1)
- query: "I have a call with Saffron Payments at 3 and they always ask what I personally am doing for them. Rank their tickets that are assigned to me."
  code: |-
    var_1 = who_am_i()
    var_2 = search_object_by_name(query="Saffron Payments")
    var_3 = works_list(owned_by=[var_1], ticket.rev_org=[var_2], type=["ticket"])
    var_4 = prioritize_objects(objects=var_3)
- query: "Which work items are overdue?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We've agreed to give the lowest priority a little love. Show me the issues at p3 for customer REV-222."
  code: var_1 = works_list(issue.priority=["p3"], issue.rev_orgs=["REV-222"], type=["issue"])
- query: "I'd like to know if any task of mine duplicates someone else's work, so run a similarity check on every one of them."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], type=["task"])
    for loop_var in var_2:
        temp_1 = get_similar_work_items(work_id=loop_var)
- query: "Get Yara Costa's high severity tickets into SPRINT-57"
  code: |-
    var_1 = search_object_by_name(query="Yara Costa")
    var_2 = works_list(owned_by=[var_1], ticket.severity=["high"], type=["ticket"])
    var_3 = add_work_items_to_sprint(work_ids=var_2, sprint_id="SPRINT-57")
- query: "Product, support and sales each have a favourite: ISS-200, TKT-615 and ISS-187 respectively. Be the neutral party and rank them, then put the winner in this sprint."
  code: |-
    var_1 = prioritize_objects(objects=["ISS-200", "TKT-615", "ISS-187"])
    var_2 = get_sprint_id()
    var_3 = add_work_items_to_sprint(work_ids=[var_1[0]], sprint_id=var_2)
- query: "more like TKT-87"
  code: var_1 = get_similar_work_items(work_id="TKT-87")
- query: "Our Discord community has grown a lot and I doubt we're keeping up. Give me an overview of tickets from the discord channel that haven't had their reply."
  code: |-
    var_1 = works_list(ticket.needs_response=True, ticket.source_channel=["discord"], type=["ticket"])
    var_2 = summarize_objects(objects=var_1)
- query: "Forward the TKT-350 thread to legal@example.com, they need to see what was promised."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Summarize all the work items I created."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(created_by=[var_1])
    var_3 = summarize_objects(objects=var_2)
- query: "Engineering has capacity for exactly six things for Baobab Microfinance. Work out which six of their issues are the most urgent and schedule those in SPRINT-41."
  code: |-
    var_1 = search_object_by_name(query="Baobab Microfinance")
    var_2 = works_list(issue.rev_orgs=[var_1], type=["issue"])
    var_3 = prioritize_objects(objects=var_2)
    var_4 = add_work_items_to_sprint(work_ids=var_3[0:6], sprint_id="SPRINT-41")
- messages:
  - {role: user, content: "blocker tickets for REV-52"}
  - {role: assistant, content: 'var_1 = works_list(ticket.rev_org=["REV-52"], ticket.severity=["blocker"], type=["ticket"])'}
  query: "include high as well, and summarize"
  code: |-
    var_1 = works_list(ticket.rev_org=["REV-52"], ticket.severity=["blocker", "high"], type=["ticket"])
    var_2 = summarize_objects(objects=var_1)
- query: "I'm testing a dashboard and need a little real data, any three work items will do."
  code: var_1 = works_list(limit=3)
- query: "Unless there are no email tickets waiting for a response, rank them for me."
  code: |-
    var_1 = works_list(ticket.needs_response=True, ticket.source_channel=["email"], type=["ticket"])
    if len(var_1) > 0:
        temp_1 = prioritize_objects(objects=var_1)
- query: "What's in the backlog stage for Offline Mode?"
  code: |-
    var_1 = search_object_by_name(query="Offline Mode")
    var_2 = works_list(applies_to_part=[var_1], stage.name=["backlog"])
- query: "ISS-540 and ISS-541 are both huge and vague. Summarise the pair and use the summary to spin off concrete tasks that somebody could really pick up."
  code: |-
    var_1 = summarize_objects(objects=["ISS-540", "ISS-541"])
    var_2 = create_actionable_tasks_from_text(text=var_1)
- query: "Start the sprint, we're done planning."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Emeka Obi was on the phones all of yesterday and typed up a ticket for every call. I'd like those he created with medium or low severity in a digest."
  code: |-
    var_1 = search_object_by_name(query="Emeka Obi")
    var_2 = works_list(created_by=[var_1], ticket.severity=["medium", "low"], type=["ticket"])
    var_3 = summarize_objects(objects=var_2)
- query: "Add everything on FEAT-88 to this sprint"
  code: |-
    var_1 = works_list(applies_to_part=["FEAT-88"])
    var_2 = get_sprint_id()
    var_3 = add_work_items_to_sprint(work_ids=var_1, sprint_id=var_2)
- query: "DEVU-23 and I are swapping on-call weeks. Let me see the blocker tickets that belong to either of us."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1, "DEVU-23"], ticket.severity=["blocker"], type=["ticket"])
- query: "Make to-dos from the following. Check whether backups restore. Price up a second region. Tell Anouk the result."
  code: var_1 = create_actionable_tasks_from_text(text="Check whether backups restore. Price up a second region. Tell Anouk the result.")
- query: "For the health score I need two things about Vantage Motors: a summary of their tickets, and their issues in priority order."
  code: |-
    var_1 = search_object_by_name(query="Vantage Motors")
    var_2 = works_list(ticket.rev_org=[var_1], type=["ticket"])
    var_3 = summarize_objects(objects=var_2)
    var_4 = works_list(issue.rev_orgs=[var_1], type=["issue"])
    var_5 = prioritize_objects(objects=var_4)
- query: "Per part, for FEAT-1, FEAT-2 and FEAT-3, rank the p1 issues. Three rankings, not one."
  code: |-
    for loop_var in ["FEAT-1", "FEAT-2", "FEAT-3"]:
        temp_1 = works_list(applies_to_part=[loop_var], issue.priority=["p1"], type=["issue"])
        temp_2 = prioritize_objects(objects=temp_1)
- query: "I'm filling in the timesheet tool and it wants the identifier of the ongoing sprint."
  code: var_1 = get_sprint_id()
- query: "Whatever my most urgent issue is, find its lookalikes, because I may as well fix them in one go."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], type=["issue"])
    var_3 = prioritize_objects(objects=var_2)
    var_4 = get_similar_work_items(work_id=var_3[0])
- query: "Tickets where the customer sounded angry, sorted by contract value"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "REV-505 tends to report things we already know about. Check every one of their triage tickets for similar work before I spend time on them."
  code: |-
    var_1 = works_list(stage.name=["triage"], ticket.rev_org=["REV-505"], type=["ticket"])
    for loop_var in var_1:
        temp_1 = get_similar_work_items(work_id=loop_var)
- query: "We can't ship the beta while issues are still sitting with DEVU-90 on CAPL-31. What's there?"
  code: var_1 = works_list(applies_to_part=["CAPL-31"], owned_by=["DEVU-90"], type=["issue"])
- query: "I was cc'd on a ticket named \"Data missing after import\" and have no context at all. Find it and give me the short version."
  code: |-
    var_1 = search_object_by_name(query="Data missing after import")
    var_2 = summarize_objects(objects=[var_1])
- query: "Work like ISS-6, most pressing first, then a recap of the top three."
  code: |-
    var_1 = get_similar_work_items(work_id="ISS-6")
    var_2 = prioritize_objects(objects=var_1)
    var_3 = summarize_objects(objects=var_2[0:3])
- query: "Kindly show me at most five of the tickets that Nile Cruises submitted through the portal."
  code: |-
    var_1 = search_object_by_name(query="Nile Cruises")
    var_2 = works_list(limit=5, ticket.rev_org=[var_1], ticket.source_channel=["portal"], type=["ticket"])
