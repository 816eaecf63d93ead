tools: [works_list, summarize_objects, prioritize_objects, add_work_items_to_sprint, get_sprint_id, get_similar_work_items, search_object_by_name, create_actionable_tasks_from_text, who_am_i]
requests:
- query: "prioritize my work items"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1])
    var_3 = prioritize_objects(objects=var_2)
- query: "I'm taking over the Sakura Robotics account from Ben, who left no notes whatsoever. Could you bring me up to speed on their tickets?"
  code: |-
    var_1 = search_object_by_name(query="Sakura Robotics")
    var_2 = works_list(ticket.rev_org=[var_1], type=["ticket"])
    var_3 = summarize_objects(objects=var_2)
- query: "TKT-55 and TKT-58 are obviously the same complaint from the same person. Merge them and keep the older one."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Code freeze is Wednesday at 5. Whatever issues are p0 or p1 on PROD-2 have to be in the current sprint or they won't ship."
  code: |-
    var_1 = works_list(applies_to_part=["PROD-2"], issue.priority=["p0", "p1"], type=["issue"])
    var_2 = get_sprint_id()
    var_3 = add_work_items_to_sprint(work_ids=var_1, sprint_id=var_2)
- query: "tickets from whatsapp or sms needing a response"
  code: var_1 = works_list(ticket.needs_response=True, ticket.source_channel=["whatsapp", "sms"], type=["ticket"])
- query: "See if I have any blocker tickets. If I do, rank them; if I don't, show me my tasks instead so I have something to get on with."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], ticket.severity=["blocker"], type=["ticket"])
    if len(var_2) > 0:
        temp_1 = prioritize_objects(objects=var_2)
    else:
        temp_2 = works_list(owned_by=[var_1], type=["task"])
- query: "Who knew a date picker could cause so much grief. What issues has Chiara Conti reported against Booking Widget?"
  code: |-
    var_1 = search_object_by_name(query="Chiara Conti")
    var_2 = search_object_by_name(query="Booking Widget")
    var_3 = works_list(applies_to_part=[var_2], created_by=[var_1], type=["issue"])
- query: "tl;dr of ISS-12, ISS-13 and TASK-40"
  code: var_1 = summarize_objects(objects=["ISS-12", "ISS-13", "TASK-40"])
- query: "The customer wrote: \"Please send us the SOC 2 report, enable SAML on our sandbox and book a training session.\" I don't want to lose any of those asks, so track each as a task, then give me a recap of what got created."
  code: |-
    var_1 = create_actionable_tasks_from_text(text="Please send us the SOC 2 report, enable SAML on our sandbox and book a training session.")
    var_2 = summarize_objects(objects=var_1)
- query: "Of the items that resemble TKT-2290, only the two most urgent will fit in this sprint. Add those."
  code: |-
    var_1 = get_similar_work_items(work_id="TKT-2290")
    var_2 = prioritize_objects(objects=var_1)
    var_3 = get_sprint_id()
    var_4 = add_work_items_to_sprint(work_ids=var_2[0:2], sprint_id=var_3)
- query: "Show me the issues nobody has touched in the last 30 days."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "There's a one-to-one with DEVU-62 in my calendar in ten minutes. Quick overview of their work items in the review stage, please."
  code: |-
    var_1 = works_list(owned_by=["DEVU-62"], stage.name=["review"])
    var_2 = summarize_objects(objects=var_1)
- query: "Which p0 issues affect Mbeki & Daughters?"
  code: |-
    var_1 = search_object_by_name(query="Mbeki & Daughters")
    var_2 = works_list(issue.priority=["p0"], issue.rev_orgs=[var_1], type=["issue"])
- query: "Go over the tasks that Henrik Dahl owns and summarise them one at a time; he wants a line per task for his status mail."
  code: |-
    var_1 = search_object_by_name(query="Henrik Dahl")
    var_2 = works_list(owned_by=[var_1], type=["task"])
    for loop_var in var_2:
        temp_1 = summarize_objects(objects=[loop_var])
- query: "The default of fifty is cutting off my export. Give me up to 200 issues, any priority, anyone's."
  code: var_1 = works_list(limit=200, type=["issue"])
- query: "Find me things similar to that ticket."
  code: |-
    var_1 = ask_user(question="What is the work id?")
    var_2 = get_similar_work_items(work_id=var_1)
- query: "I logged several tickets on behalf of Verdant Energy after visiting them in May, and now they're asking for news. Can you find the ones I created for them and sum them up?"
  code: |-
    var_1 = who_am_i()
    var_2 = search_object_by_name(query="Verdant Energy")
    var_3 = works_list(created_by=[var_1], ticket.rev_org=[var_2], type=["ticket"])
    var_4 = summarize_objects(objects=var_3)
- query: "The queue was fine when I left yesterday. Only if it has grown past 15 queued tickets do I need a summary of them."
  code: |-
    var_1 = works_list(stage.name=["queued"], type=["ticket"])
    if len(var_1) > 15:
        temp_1 = summarize_objects(objects=var_1)
- query: "Give TASK-88 a due date of 12 June, and remind me the day before."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We're doing a polish week, so for once the little stuff gets its turn. Low severity tickets on the Onboarding Flow part should all land in SPRINT-18."
  code: |-
    var_1 = search_object_by_name(query="Onboarding Flow")
    var_2 = works_list(applies_to_part=[var_1], ticket.severity=["low"], type=["ticket"])
    var_3 = add_work_items_to_sprint(work_ids=var_2, sprint_id="SPRINT-18")
- query: "who am i logged in as, and what's the current sprint"
  code: |-
    var_1 = who_am_i()
    var_2 = get_sprint_id()
- query: "My rule of thumb is that three reports make a pattern. If at least 3 work items resemble ISS-918, put ISS-918 in this sprint."
  code: |-
    var_1 = get_similar_work_items(work_id="ISS-918")
    if len(var_1) >= 3:
        temp_1 = get_sprint_id()
        temp_2 = add_work_items_to_sprint(work_ids=["ISS-918"], sprint_id=temp_1)
- query: "The VP wants five bullet points, not fifty. Rank the issues for REV-77 and REV-81, then summarize just the first five."
  code: |-
    var_1 = works_list(issue.rev_orgs=["REV-77", "REV-81"], type=["issue"])
    var_2 = prioritize_objects(objects=var_1)
    var_3 = summarize_objects(objects=var_2[0:5])
- query: "list tasks and issues assigned to me in backlog"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], stage.name=["backlog"], type=["task", "issue"])
- messages:
  - {role: user, content: "Create tasks from 'renew the TLS cert and patch the bastion' and add them to SPRINT-5"}
  - role: assistant
    content: |-
      var_1 = create_actionable_tasks_from_text(text="renew the TLS cert and patch the bastion")
      var_2 = add_work_items_to_sprint(work_ids=var_1, sprint_id="SPRINT-5")
  query: |-
    Result of create_actionable_tasks_from_text: ["TASK-301", "TASK-302"]
    Error in add_work_items_to_sprint: SPRINT-5 has ended; use the current sprint
  code: |-
    var_1 = get_sprint_id()
    var_2 = add_work_items_to_sprint(work_ids=["TASK-301", "TASK-302"], sprint_id=var_1)
- query: "People who pick up the phone are usually the angriest. What are the high severity tickets from the phone channel saying, broadly?"
  code: |-
    var_1 = works_list(ticket.severity=["high"], ticket.source_channel=["phone"], type=["ticket"])
    var_2 = summarize_objects(objects=var_1)
- query: "Somebody's test script created ISS-9001 through ISS-9004 in production. Please delete them."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Nadia Haddad called in sick and I'm covering. Which of her tickets are customers waiting to hear back on, and in what order should I tackle them?"
  code: |-
    var_1 = search_object_by_name(query="Nadia Haddad")
    var_2 = works_list(owned_by=[var_1], ticket.needs_response=True, type=["ticket"])
    var_3 = prioritize_objects(objects=var_2)
- query: "Similar items for ISS-61, and also for TKT-140."
  code: |-
    var_1 = get_similar_work_items(work_id="ISS-61")
    var_2 = get_similar_work_items(work_id="TKT-140")
- query: "Could the issues I opened on FEAT-9 be moved into the current sprint? I finally have time for them."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(applies_to_part=["FEAT-9"], created_by=[var_1], type=["issue"])
    var_3 = get_sprint_id()
    var_4 = add_work_items_to_sprint(work_ids=var_2, sprint_id=var_3)
- query: "A colleague mentioned a customer called Polar Freight in passing and I've never heard of them. Look them up and give me a summary of the account itself."
  code: |-
    var_1 = search_object_by_name(query="Polar Freight")
    var_2 = summarize_objects(objects=[var_1])
- query: "Show me work items created by DEVU-5 and owned by DEVU-9"
  code: var_1 = works_list(created_by=["DEVU-5"], owned_by=["DEVU-9"])
- query: "For every blocker ticket from REV-260, find the related work and summarize what turns up."
  code: |-
    var_1 = works_list(ticket.rev_org=["REV-260"], ticket.severity=["blocker"], type=["ticket"])
    for loop_var in var_1:
        temp_1 = get_similar_work_items(work_id=loop_var)
        temp_2 = summarize_objects(objects=temp_1)
- query: "We're merging the Webhooks and Public API teams next quarter, and I'd like to understand what the combined team inherits. An overview of everything on either part, please."
  code: |-
    var_1 = search_object_by_name(query="Webhooks")
    var_2 = search_object_by_name(query="Public API")
    var_3 = works_list(applies_to_part=[var_1, var_2])
    var_4 = summarize_objects(objects=var_3)
- query: "how many story points are left in the sprint?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Summarize the p1 issues in triage, make tasks from the summary, and drop those tasks into this sprint."
  code: |-
    var_1 = works_list(issue.priority=["p1"], stage.name=["triage"], type=["issue"])
    var_2 = summarize_objects(objects=var_1)
    var_3 = create_actionable_tasks_from_text(text=var_2)
    var_4 = get_sprint_id()
    var_5 = add_work_items_to_sprint(work_ids=var_3, sprint_id=var_4)
- query: "Has REV-415 got anything at blocker severity among their tickets? Their contract has a penalty clause and I'm getting twitchy."
  code: var_1 = works_list(ticket.rev_org=["REV-415"], ticket.severity=["blocker"], type=["ticket"])
- query: "3 of my p2 issues, any will do"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(issue.priority=["p2"], limit=3, owned_by=[var_1], type=["issue"])
- query: "I dictated this in the car so excuse the grammar: \"need to ring the vendor about licences also fix the broken link in the welcome mail\". Can that become proper to-dos?"
  code: var_1 = create_actionable_tasks_from_text(text="need to ring the vendor about licences also fix the broken link in the welcome mail")
- query: "There's an issue titled \"Login loop on Safari\", I don't remember the number. I'm after other work items like it."
  code: |-
    var_1 = search_object_by_name(query="Login loop on Safari")
    var_2 = get_similar_work_items(work_id=var_1)
