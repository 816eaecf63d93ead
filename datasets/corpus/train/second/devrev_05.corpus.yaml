tools: [works_list, summarize_objects, prioritize_objects, add_work_items_to_sprint, get_sprint_id, get_similar_work_items, search_object_by_name, create_actionable_tasks_from_text, who_am_i]
requests:
- query: "Customer success flagged Orinoco Textiles as a churn risk this morning, 140k a year. I want their high and blocker tickets in this sprint before anybody asks what we're doing about it."
  code: |-
    var_1 = search_object_by_name(query="Orinoco Textiles")
    var_2 = works_list(ticket.rev_org=[var_1], ticket.severity=["high", "blocker"], type=["ticket"])
    var_3 = get_sprint_id()
    var_4 = add_work_items_to_sprint(work_ids=var_2, sprint_id=var_3)
- query: "all tasks"
  code: var_1 = works_list(type=["task"])
- query: "I finished TASK-52 on the train. Tick it off for me?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My manager asked what I've been reporting lately and I blanked. Write me a recap of the issues that I created, the p0 and p1 ones only."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(created_by=[var_1], issue.priority=["p0", "p1"], type=["issue"])
    var_3 = summarize_objects(objects=var_2)
- query: "DEVU-101 has gone very quiet, which usually means swamped. If they own over a dozen tickets, prioritize those so we can share them out."
  code: |-
    var_1 = works_list(owned_by=["DEVU-101"], type=["ticket"])
    if len(var_1) > 12:
        temp_1 = prioritize_objects(objects=var_1)
- query: "If nothing similar to TKT-808 exists, it's a new problem, and in that case create tasks from \"Reproduce the PDF font bug and write it up\"."
  code: |-
    var_1 = get_similar_work_items(work_id="TKT-808")
    if len(var_1) == 0:
        temp_1 = create_actionable_tasks_from_text(text="Reproduce the PDF font bug and write it up")
- query: "I've just been made owner of Audit Log, lucky me. What am I walking into? Everything filed against it, condensed."
  code: |-
    var_1 = search_object_by_name(query="Audit Log")
    var_2 = works_list(applies_to_part=[var_1])
    var_3 = summarize_objects(objects=var_2)
- query: "Can we get TKT-19 in this sprint?"
  code: |-
    var_1 = get_sprint_id()
    var_2 = add_work_items_to_sprint(work_ids=["TKT-19"], sprint_id=var_1)
- query: "The in-app widget, which shows up as the plug channel, was broken for a few hours, so some messages may have slipped by us. List tickets from that channel that need a response."
  code: var_1 = works_list(ticket.needs_response=True, ticket.source_channel=["plug"], type=["ticket"])
- query: "Which of Amara Nwosu's issues are for Delta Grain?"
  code: |-
    var_1 = search_object_by_name(query="Amara Nwosu")
    var_2 = search_object_by_name(query="Delta Grain")
    var_3 = works_list(issue.rev_orgs=[var_2], owned_by=[var_1], type=["issue"])
- query: "Post the list of blockers to #eng-leads on Slack every morning at nine."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Three different people have told me ISS-480 rings a bell. Could you round up its relatives, give me a summary, and park them all in SPRINT-16?"
  code: |-
    var_1 = get_similar_work_items(work_id="ISS-480")
    var_2 = summarize_objects(objects=var_1)
    var_3 = add_work_items_to_sprint(work_ids=var_1, sprint_id="SPRINT-16")
- query: "Rank the issues of DEVU-4, DEVU-6 and DEVU-11, each person separately."
  code: |-
    for loop_var in ["DEVU-4", "DEVU-6", "DEVU-11"]:
        temp_1 = works_list(owned_by=[loop_var], type=["issue"])
        temp_2 = prioritize_objects(objects=temp_1)
- query: "I just got out of a customer interview and scribbled this: \"wants CSV import, confused by the roles page, asked for a Spanish UI\". Tasks please, before I forget what it means."
  code: var_1 = create_actionable_tasks_from_text(text="wants CSV import, confused by the roles page, asked for a Spanish UI")
- query: "my tickets for REV-72, summarized"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], ticket.rev_org=["REV-72"], type=["ticket"])
    var_3 = summarize_objects(objects=var_2)
- query: "Grooming is at two and we never get through more than a dozen. Grab 12 issues from the backlog stage and line them up by importance."
  code: |-
    var_1 = works_list(limit=12, stage.name=["backlog"], type=["issue"])
    var_2 = prioritize_objects(objects=var_1)
- query: "I need the tickets from customers in Germany who are on the enterprise plan."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Whatever Viktor Lindqvist logged against ENH-7 during his review needs doing now rather than later, so all those work items should join the current sprint."
  code: |-
    var_1 = search_object_by_name(query="Viktor Lindqvist")
    var_2 = works_list(applies_to_part=["ENH-7"], created_by=[var_1])
    var_3 = get_sprint_id()
    var_4 = add_work_items_to_sprint(work_ids=var_2, sprint_id=var_3)
- query: "Explain ISS-3317 to me like I've not been in the meetings, briefly."
  code: var_1 = summarize_objects(objects=["ISS-3317"])
- query: "What's my most urgent ticket about? Just that one."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], type=["ticket"])
    var_3 = prioritize_objects(objects=var_2)
    var_4 = summarize_objects(objects=[var_3[0]])
- query: "We're trying to build a knowledge base out of repeats. Take the completed tickets on Password Reset and, one by one, find the work items that resemble them."
  code: |-
    var_1 = search_object_by_name(query="Password Reset")
    var_2 = works_list(applies_to_part=[var_1], stage.name=["completed"], type=["ticket"])
    for loop_var in var_2:
        temp_1 = get_similar_work_items(work_id=loop_var)
- query: "issues w/ priority p2 for REV-31 or REV-32, limit 25"
  code: var_1 = works_list(issue.priority=["p2"], issue.rev_orgs=["REV-31", "REV-32"], limit=25, type=["issue"])
- messages:
  - {role: user, content: "give me a summary of a ticket"}
  - {role: assistant, content: "var_1 = ask_user(question=\"What is the ticket id?\")\nvar_2 = summarize_objects(objects=[var_1])"}
  query: "oh sorry, TKT-447"
  code: var_1 = summarize_objects(objects=["TKT-447"])
- query: "I'm visiting Hokkaido Dairy Co-op on site next week and don't want surprises. Summarise what they've sent in by email that we have yet to reply to. Tickets, I mean."
  code: |-
    var_1 = search_object_by_name(query="Hokkaido Dairy Co-op")
    var_2 = works_list(ticket.needs_response=True, ticket.rev_org=[var_1], ticket.source_channel=["email"], type=["ticket"])
    var_3 = summarize_objects(objects=var_2)
- query: "Move ISS-140 from triage to in development, I've started on it."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Put the tasks DEVU-8 created in this sprint"
  code: |-
    var_1 = works_list(created_by=["DEVU-8"], type=["task"])
    var_2 = get_sprint_id()
    var_3 = add_work_items_to_sprint(work_ids=var_1, sprint_id=var_2)
- query: "It feels as though I'm the only one who reads my own bug reports. Which issues did I both create and end up owning?"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(created_by=[var_1], owned_by=[var_1], type=["issue"])
- query: "Look at the p1 issues on FEAT-54. Five or fewer, add them all to SPRINT-22. More than that, just rank them and I'll pick."
  code: |-
    var_1 = works_list(applies_to_part=["FEAT-54"], issue.priority=["p1"], type=["issue"])
    if len(var_1) <= 5:
        temp_1 = add_work_items_to_sprint(work_ids=var_1, sprint_id="SPRINT-22")
    else:
        temp_2 = prioritize_objects(objects=var_1)
- query: "Overview of the blocker tickets, then the same tickets in urgency order."
  code: |-
    var_1 = works_list(ticket.severity=["blocker"], type=["ticket"])
    var_2 = summarize_objects(objects=var_1)
    var_3 = prioritize_objects(objects=var_1)
- query: "Legal has asked for an inventory, no commentary required, of the engineering issues we have on file in connection with Stavros Shipping."
  code: |-
    var_1 = search_object_by_name(query="Stavros Shipping")
    var_2 = works_list(issue.rev_orgs=[var_1], type=["issue"])
- query: "TKT-1003 lookalikes?"
  code: var_1 = get_similar_work_items(work_id="TKT-1003")
- query: "For the current sprint we also agreed on the following, none of which is in the system yet: \"Upgrade Postgres to 16 and benchmark the new indexes\". Could you create the tasks and slot them in?"
  code: |-
    var_1 = create_actionable_tasks_from_text(text="Upgrade Postgres to 16 and benchmark the new indexes")
    var_2 = get_sprint_id()
    var_3 = add_work_items_to_sprint(work_ids=var_1, sprint_id=var_2)
- query: "Which tickets sit in the stage \"awaiting_customer_response\" under Keiko Tan?"
  code: |-
    var_1 = search_object_by_name(query="Keiko Tan")
    var_2 = works_list(owned_by=[var_1], stage.name=["awaiting_customer_response"], type=["ticket"])
- query: "Could you export the whole backlog to an Excel file and share it with the finance folks?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I promised the designer I'd finally look at my Dark Mode stuff today. Work items of mine on that part, in the order I ought to do them."
  code: |-
    var_1 = who_am_i()
    var_2 = search_object_by_name(query="Dark Mode")
    var_3 = works_list(applies_to_part=[var_2], owned_by=[var_1])
    var_4 = prioritize_objects(objects=var_3)
- query: "count the p0 issues for REV-209"
  code: |-
    var_1 = works_list(issue.priority=["p0"], issue.rev_orgs=["REV-209"], type=["issue"])
    var_2 = len(var_1)
- query: "Our support bot files things under the user DEVU-900, and I don't entirely trust its idea of a blocker. Summarize the blocker tickets it created."
  code: |-
    var_1 = works_list(created_by=["DEVU-900"], ticket.severity=["blocker"], type=["ticket"])
    var_2 = summarize_objects(objects=var_1)
- query: "ISS-50 to SPRINT-7, ISS-51 to SPRINT-8"
  code: |-
    var_1 = add_work_items_to_sprint(work_ids=["ISS-50"], sprint_id="SPRINT-7")
    var_2 = add_work_items_to_sprint(work_ids=["ISS-51"], sprint_id="SPRINT-8")
- query: "Can you make a to-do list out of my unanswered tickets? What I mean is: summarize them, and create tasks from what the summary says."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], ticket.needs_response=True, type=["ticket"])
    var_3 = summarize_objects(objects=var_2)
    var_4 = create_actionable_tasks_from_text(text=var_3)
- query: "The community forum has been noisy since the price change. Of the tickets with forum as their channel, what deserves attention first?"
  code: |-
    var_1 = works_list(ticket.source_channel=["forum"], type=["ticket"])
    var_2 = prioritize_objects(objects=var_1)
