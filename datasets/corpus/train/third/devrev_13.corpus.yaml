tools: [works_list, summarize_objects, prioritize_objects, add_work_items_to_sprint, get_sprint_id, get_similar_work_items, search_object_by_name, create_actionable_tasks_from_text, who_am_i]
requests:
- query: "my tickets"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], type=["ticket"])
- query: "My train is stuck outside Leeds and the signal keeps dropping, so I can't get the board to load at all. I just need to know which p1 issues have my name on them before the 10:15 call."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(issue.priority=["p1"], owned_by=[var_1], type=["issue"])
- query: "List p3 issues."
  code: var_1 = works_list(issue.priority=["p3"], type=["issue"])
- query: "We have been a supplier to Kestrel Dairy for six years and I have never heard them this grumpy. Before I drive out there, it would help to have their high severity tickets boiled down to a paragraph."
  code: |-
    var_1 = search_object_by_name(query="Kestrel Dairy")
    var_2 = works_list(ticket.rev_org=[var_1], ticket.severity=["high"], type=["ticket"])
    var_3 = summarize_objects(objects=var_2)
- query: "Delete TASK-208."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The release notes template has a box at the top for the ID of the sprint we're in, and I have got it wrong two times running, much to everyone's amusement. What should go in there?"
  code: var_1 = get_sprint_id()
- query: "Prioritize my issues."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], type=["issue"])
    var_3 = prioritize_objects(objects=var_2)
- query: "There's a nagging feeling at the back of my head that TKT-1873 isn't a one-off. Could you round up whatever resembles it, condense that into a summary, and have the follow-ups in the summary turned into tasks?"
  code: |-
    var_1 = get_similar_work_items(work_id="TKT-1873")
    var_2 = summarize_objects(objects=var_1)
    var_3 = create_actionable_tasks_from_text(text=var_2)
- query: "ISS-604 into SPRINT-73"
  code: var_1 = add_work_items_to_sprint(work_ids=["ISS-604"], sprint_id="SPRINT-73")
- query: "I promised Orinoco Freight at dinner last night that I'd personally see to it, so here we are. Their issues that are assigned to me should be sorted by urgency and then put in the current sprint."
  code: |-
    var_1 = search_object_by_name(query="Orinoco Freight")
    var_2 = who_am_i()
    var_3 = works_list(issue.rev_orgs=[var_1], owned_by=[var_2], type=["issue"])
    var_4 = prioritize_objects(objects=var_3)
    var_5 = get_sprint_id()
    var_6 = add_work_items_to_sprint(work_ids=var_4, sprint_id=var_5)
- query: "Summarize my tasks if I have any."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], type=["task"])
    if len(var_2) > 0:
        temp_1 = summarize_objects(objects=var_2)
- query: "Half the team is down with flu and there is no way we finish by the 14th. Could you push the end of the sprint back by a week so the numbers don't look quite so dreadful?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "medium tickets from whatsapp"
  code: var_1 = works_list(ticket.severity=["medium"], ticket.source_channel=["whatsapp"], type=["ticket"])
- query: "Our designer keeps saying that we fix the same paper cuts over and over, and I'd like to see whether she has a point. Go down the p3 issues one at a time and find the lookalikes of each."
  code: |-
    var_1 = works_list(issue.priority=["p3"], type=["issue"])
    for loop_var in var_1:
        temp_1 = get_similar_work_items(work_id=loop_var)
- query: "Tasks created by Ingrid Solheim"
  code: |-
    var_1 = search_object_by_name(query="Ingrid Solheim")
    var_2 = works_list(created_by=[var_1], type=["task"])
- query: "Somebody photographed the whiteboard before the cleaners got to it, thank goodness. It reads \"Renew the signing key. Split the billing cron.\" I'd hate for those to vanish again, so can they become proper tasks?"
  code: var_1 = create_actionable_tasks_from_text(text="Renew the signing key. Split the billing cron.")
- query: "Find items similar to ISS-4402."
  code: var_1 = get_similar_work_items(work_id="ISS-4402")
- query: "I only have a small screen here at the airport, so cap it at 6, but I'd like to see the blocker tickets from REV-271 that came by phone and where the customer is still waiting to hear from us."
  code: var_1 = works_list(limit=6, ticket.needs_response=True, ticket.rev_org=["REV-271"], ticket.severity=["blocker"], ticket.source_channel=["phone"], type=["ticket"])
- query: "Add my tasks to this sprint."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], type=["task"])
    var_3 = get_sprint_id()
    var_4 = add_work_items_to_sprint(work_ids=var_2, sprint_id=var_3)
- query: "I'm inheriting the Tax Engine part from a colleague who left without much of a handover. No idea what horrors lie in there. Could you line up all the work on it with the most pressing first?"
  code: |-
    var_1 = search_object_by_name(query="Tax Engine")
    var_2 = works_list(applies_to_part=[var_1])
    var_3 = prioritize_objects(objects=var_2)
- query: "Find duplicates of a ticket for me"
  code: |-
    var_1 = ask_user(question="What is the work id?")
    var_2 = get_similar_work_items(work_id=var_1)
- query: "Three different people have each told me their thing is the most important in the company. The things are ISS-19, TKT-246 and TASK-83. Please settle the argument and tell me what order they really go in."
  code: var_1 = prioritize_objects(objects=["ISS-19", "TKT-246", "TASK-83"])
- messages:
  - {role: user, content: "list low severity tickets"}
  - {role: assistant, content: 'var_1 = works_list(ticket.severity=["low"], type=["ticket"])'}
  query: "same for high"
  code: var_1 = works_list(ticket.severity=["high"], type=["ticket"])
- query: "The board meets on Wednesday and one of them always asks about money. How much does Pelican Insurance pay us per year, and is that more or less than it was when they first signed?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "issues I created"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(created_by=[var_1], type=["issue"])
- query: "I don't want to overload people, so let's be careful here. Look at the p1 issues in triage: if there are fewer than 4 they can all go in this sprint, and otherwise just rank them for me."
  code: |-
    var_1 = works_list(issue.priority=["p1"], stage.name=["triage"], type=["issue"])
    if len(var_1) < 4:
        temp_1 = get_sprint_id()
        temp_2 = add_work_items_to_sprint(work_ids=var_1, sprint_id=temp_1)
    else:
        temp_3 = prioritize_objects(objects=var_1)
- query: "Summarize ISS-57."
  code: var_1 = summarize_objects(objects=["ISS-57"])
- query: "Chidi Okafor starts parental leave on Monday, lucky man, and I'm covering for twelve weeks. It would be good to get the flavour of the tickets he's holding without having to read every last one."
  code: |-
    var_1 = search_object_by_name(query="Chidi Okafor")
    var_2 = works_list(owned_by=[var_1], type=["ticket"])
    var_3 = summarize_objects(objects=var_2)
- query: "ID of Juniper Health?"
  code: var_1 = search_object_by_name(query="Juniper Health")
- query: "After the outage review we agreed on this much: \"Alert on queue depth and rehearse the restore.\" Those want to be tasks, and since this sprint is already bursting they should land in SPRINT-64."
  code: |-
    var_1 = create_actionable_tasks_from_text(text="Alert on queue depth and rehearse the restore.")
    var_2 = add_work_items_to_sprint(work_ids=var_1, sprint_id="SPRINT-64")
- query: "Reassign my tickets to DEVU-12"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "IT has asked me to fill in an access form, and question 7 wants the identifier that this tracker knows me by. I've been here three years and honestly couldn't tell you. Can you find out?"
  code: var_1 = who_am_i()
- query: "p0 and p2 issues on FEAT-77"
  code: var_1 = works_list(applies_to_part=["FEAT-77"], issue.priority=["p0", "p2"], type=["issue"])
- query: "It's been a long day of workshops and I haven't looked at the queue once. Among the tickets that belong to me, which have someone waiting on an answer? Worst first, as I won't get through them all."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], ticket.needs_response=True, type=["ticket"])
    var_3 = prioritize_objects(objects=var_2)
- query: "Summarize each of my issues separately."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], type=["issue"])
    for loop_var in var_2:
        temp_1 = summarize_objects(objects=[loop_var])
- query: "We had a new starter ask what engineering is actually busy with, and nobody in the kitchen could give a straight answer. A digest of the issues in the in_development stage would probably do it."
  code: |-
    var_1 = works_list(stage.name=["in_development"], type=["issue"])
    var_2 = summarize_objects(objects=var_1)
- query: "show 10 tasks"
  code: var_1 = works_list(limit=10, type=["task"])
- query: "Salma Haddad has been doing a heroic job testing the Offline Mode part, and I'd like her effort to count for something. The issues she raised on it deserve a place in the current sprint."
  code: |-
    var_1 = search_object_by_name(query="Salma Haddad")
    var_2 = search_object_by_name(query="Offline Mode")
    var_3 = works_list(applies_to_part=[var_2], created_by=[var_1], type=["issue"])
    var_4 = get_sprint_id()
    var_5 = add_work_items_to_sprint(work_ids=var_3, sprint_id=var_4)
- query: "Rank Bluefin Media's issues"
  code: |-
    var_1 = search_object_by_name(query="Bluefin Media")
    var_2 = works_list(issue.rev_orgs=[var_1], type=["issue"])
    var_3 = prioritize_objects(objects=var_2)
- query: "I got carried away at planning and dragged ISS-932 into the sprint when it clearly isn't ready, there isn't even a design. Would you quietly take it back out before anybody starts on it?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "my blockers"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], ticket.severity=["blocker"])
- messages:
  - {role: user, content: "put TKT-318 in the current sprint"}
  - role: assistant
    content: |-
      var_1 = get_sprint_id()
      var_2 = add_work_items_to_sprint(work_ids=["TKT-318"], sprint_id=var_1)
  query: "Lovely, thanks. I've just been reminded over coffee that TKT-322 is the other half of the very same complaint, and it would be silly to do one without the other, so that one too please."
  code: |-
    var_1 = get_sprint_id()
    var_2 = add_work_items_to_sprint(work_ids=["TKT-322"], sprint_id=var_1)
- query: "tasks from \"Order two test phones\""
  code: var_1 = create_actionable_tasks_from_text(text="Order two test phones")
- query: "Marketing wants to know whether people who complain in public are complaining about anything different. Could I get a summary of the tickets whose source was twitter? Any severity, it really doesn't matter for this."
  code: |-
    var_1 = works_list(ticket.source_channel=["twitter"], type=["ticket"])
    var_2 = summarize_objects(objects=var_1)
- query: "tickets needing a response from REV-36"
  code: var_1 = works_list(ticket.needs_response=True, ticket.rev_org=["REV-36"], type=["ticket"])
- query: "If we're going to open up the scheduler for ISS-1450 we may as well get our money's worth. Find what's similar to it, work out which are most urgent, and give the top two a slot in this sprint."
  code: |-
    var_1 = get_similar_work_items(work_id="ISS-1450")
    var_2 = prioritize_objects(objects=var_1)
    var_3 = get_sprint_id()
    var_4 = add_work_items_to_sprint(work_ids=var_2[0:2], sprint_id=var_3)
- query: "Show my work items."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1])
- query: "DEVU-61 and DEVU-62 are pairing all month and have asked for a single shared list to work from, which seems reasonable enough. Put together the issues and tasks that either of them owns."
  code: var_1 = works_list(owned_by=["DEVU-61", "DEVU-62"], type=["issue", "task"])
