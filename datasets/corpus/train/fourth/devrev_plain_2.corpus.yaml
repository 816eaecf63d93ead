tools: [works_list, summarize_objects, prioritize_objects, add_work_items_to_sprint, get_sprint_id, get_similar_work_items, search_object_by_name, create_actionable_tasks_from_text, who_am_i]
requests:
- query: "Can you show me the tickets that I own?"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], type=["ticket"])
- query: "I am the on-call engineer this week and would like to know what I am walking into. Please list the blocker tickets, and do not bother summarizing them."
  code: |-
    var_1 = works_list(ticket.severity=["blocker"], type=["ticket"])
- query: "Summarize all issues in the review stage."
  code: |-
    var_1 = works_list(stage.name=["review"], type=["issue"])
    var_2 = summarize_objects(objects=var_1)
- query: "Our account manager is visiting Halcyon Air tomorrow and asked for a briefing. Could you find the issues linked to that customer and give me a summary of them?"
  code: |-
    var_1 = search_object_by_name(query="Halcyon Air")
    var_2 = works_list(issue.rev_orgs=[var_1], type=["issue"])
    var_3 = summarize_objects(objects=var_2)
- query: "Change the severity of TKT-410 to high."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The retro ran long, but we did land on a few things. \"Shorten the deploy checklist. Add alerts for failed backups. Pair on code reviews.\" Can you make tasks out of that?"
  code: |-
    var_1 = create_actionable_tasks_from_text(text="Shorten the deploy checklist. Add alerts for failed backups. Pair on code reviews.")
- query: "Retrieve the work items that apply to ENH-45."
  code: |-
    var_1 = works_list(applies_to_part=["ENH-45"])
- query: "I think the login bug in ISS-842 might be part of a larger pattern. Please find the work items that are similar and tell me which are the most urgent."
  code: |-
    var_1 = get_similar_work_items(work_id="ISS-842")
    var_2 = prioritize_objects(objects=var_1)
- query: "Put TKT-3001 in SPRINT-8."
  code: |-
    var_1 = add_work_items_to_sprint(work_ids=["TKT-3001"], sprint_id="SPRINT-8")
- query: "I am using a shared laptop in the lab, and I am not sure whose account is signed in. Can you tell me who the system thinks I am?"
  code: |-
    var_1 = who_am_i()
- query: "List p0 and p1 issues owned by Andre Silva."
  code: |-
    var_1 = search_object_by_name(query="Andre Silva")
    var_2 = works_list(issue.priority=["p0", "p1"], owned_by=[var_1], type=["issue"])
- query: "We launched the help widget last week, and I am curious whether anybody has used it. Show me tickets with the source channel widget. Twenty-five is plenty."
  code: |-
    var_1 = works_list(limit=25, ticket.source_channel=["widget"], type=["ticket"])
- query: "Prioritize all tickets that need a response."
  code: |-
    var_1 = works_list(ticket.needs_response=True, type=["ticket"])
    var_2 = prioritize_objects(objects=var_1)
- query: "Since DEVU-140 is moving to another team, we need to see what will be left behind. Please list every work item that this user owns, whatever the stage."
  code: |-
    var_1 = works_list(owned_by=["DEVU-140"])
- query: "Search for the part named Data Export."
  code: |-
    var_1 = search_object_by_name(query="Data Export")
- query: "I wrote up a number of tasks after the design review, and the team has agreed to take them on. Add all the tasks I created to the current sprint."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(created_by=[var_1], type=["task"])
    var_3 = get_sprint_id()
    var_4 = add_work_items_to_sprint(work_ids=var_2, sprint_id=var_3)
- query: "Get the low severity tickets for REV-502."
  code: |-
    var_1 = works_list(ticket.rev_org=["REV-502"], ticket.severity=["low"], type=["ticket"])
- query: "One of our customers says they were charged twice in December, and they are understandably upset. Please issue a refund to Maple Row Realty for the second payment."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Give me a summary of TASK-95."
  code: |-
    var_1 = summarize_objects(objects=["TASK-95"])
- query: "It is time to write the monthly update, and I always forget what we shipped. Could you summarize the work items in the completed stage for me?"
  code: |-
    var_1 = works_list(stage.name=["completed"])
    var_2 = summarize_objects(objects=var_1)
- query: "Show the tickets created by DEVU-16 or DEVU-17."
  code: |-
    var_1 = works_list(created_by=["DEVU-16", "DEVU-17"], type=["ticket"])
- query: "The Mobile App part has been getting bad reviews lately. I would like to see its high severity tickets that are waiting on a response from us."
  code: |-
    var_1 = search_object_by_name(query="Mobile App")
    var_2 = works_list(applies_to_part=[var_1], ticket.needs_response=True, ticket.severity=["high"], type=["ticket"])
- query: "Which sprint are we in right now?"
  code: |-
    var_1 = get_sprint_id()
- query: "There are four things on my sticky note and I can only do one today. They are TKT-61, TKT-88, ISS-412 and TASK-7. Can you order them by urgency?"
  code: |-
    var_1 = prioritize_objects(objects=["TKT-61", "TKT-88", "ISS-412", "TASK-7"])
- query: "List the p3 issues of organization REV-230."
  code: |-
    var_1 = works_list(issue.priority=["p3"], issue.rev_orgs=["REV-230"], type=["issue"])
- query: "I would like to close the loop on the outage in TKT-9904. Get the items that resemble it, summarize them, and create follow-up tasks from the summary."
  code: |-
    var_1 = get_similar_work_items(work_id="TKT-9904")
    var_2 = summarize_objects(objects=var_1)
    var_3 = create_actionable_tasks_from_text(text=var_2)
- query: "Fetch 8 work items."
  code: |-
    var_1 = works_list(limit=8)
- query: "Two of our customers, Vista Solar and Ironwood Steel, are merging next month. To get ready, I need one list of the tickets from both of them."
  code: |-
    var_1 = search_object_by_name(query="Vista Solar")
    var_2 = search_object_by_name(query="Ironwood Steel")
    var_3 = works_list(ticket.rev_org=[var_1, var_2], type=["ticket"])
- query: "Add all p0 issues to the current sprint."
  code: |-
    var_1 = works_list(issue.priority=["p0"], type=["issue"])
    var_2 = get_sprint_id()
    var_3 = add_work_items_to_sprint(work_ids=var_1, sprint_id=var_2)
- query: "Sorry to bother you again, but the last list was much too broad. This time I only want the issues I own that are in the in_progress stage."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], stage.name=["in_progress"], type=["issue"])
- query: "Export all tickets to a CSV file."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Hannah Brooks did our accessibility audit and logged everything she found. Please take the issues that she created, prioritize them, and add them to SPRINT-41."
  code: |-
    var_1 = search_object_by_name(query="Hannah Brooks")
    var_2 = works_list(created_by=[var_1], type=["issue"])
    var_3 = prioritize_objects(objects=var_2)
    var_4 = add_work_items_to_sprint(work_ids=var_3, sprint_id="SPRINT-41")
- query: "Are there any duplicates of TASK-512?"
  code: |-
    var_1 = get_similar_work_items(work_id="TASK-512")
- query: "I am training a new support agent and want to start her on something that is not too scary. Can you find 3 low severity tickets in the queued stage?"
  code: |-
    var_1 = works_list(limit=3, stage.name=["queued"], ticket.severity=["low"], type=["ticket"])
- query: "Summarize the medium severity tickets from Slack."
  code: |-
    var_1 = works_list(ticket.severity=["medium"], ticket.source_channel=["slack"], type=["ticket"])
    var_2 = summarize_objects(objects=var_1)
- query: "The customer sent over this message after the demo: \"Please enable SSO for our sandbox and share the pricing sheet.\" Make tasks from it and then rank them."
  code: |-
    var_1 = create_actionable_tasks_from_text(text="Please enable SSO for our sandbox and share the pricing sheet.")
    var_2 = prioritize_objects(objects=var_1)
- query: "Show the tasks assigned to Wei Zhang."
  code: |-
    var_1 = search_object_by_name(query="Wei Zhang")
    var_2 = works_list(owned_by=[var_1], type=["task"])
- query: "I am filling out a contract form that asks for the customer's ID in our tracker. All I have is the name, which is Copperfield Insurance. Can you find it?"
  code: |-
    var_1 = search_object_by_name(query="Copperfield Insurance")
- query: "List the issues on FEAT-8 and FEAT-21."
  code: |-
    var_1 = works_list(applies_to_part=["FEAT-8", "FEAT-21"], type=["issue"])
- query: "Leadership asked for two separate lists for tomorrow's review. The first should have the p0 issues, and the second should have the blocker tickets. Can you pull both?"
  code: |-
    var_1 = works_list(issue.priority=["p0"], type=["issue"])
    var_2 = works_list(ticket.severity=["blocker"], type=["ticket"])
- query: "Prioritize the work items created by me."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(created_by=[var_1])
    var_3 = prioritize_objects(objects=var_2)
- query: "I talked it over with the team, and we are all comfortable committing to ISS-2218, ISS-2240 and TKT-507. Go ahead and put them in this sprint."
  code: |-
    var_1 = get_sprint_id()
    var_2 = add_work_items_to_sprint(work_ids=["ISS-2218", "ISS-2240", "TKT-507"], sprint_id=var_1)
- query: "Get the tickets from REV-13 that need a response."
  code: |-
    var_1 = works_list(ticket.needs_response=True, ticket.rev_org=["REV-13"], type=["ticket"])
- query: "I found the cause of the crash in ISS-760 and want everyone watching it to know. Please add a comment saying that a fix will be out tomorrow."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "What is in the triage and backlog stages?"
  code: |-
    var_1 = works_list(stage.name=["triage", "backlog"])
- query: "Our architect wants to understand why PROD-3 keeps coming up in meetings. A short write-up of the p1 issues on that part should be enough for her."
  code: |-
    var_1 = works_list(applies_to_part=["PROD-3"], issue.priority=["p1"], type=["issue"])
    var_2 = summarize_objects(objects=var_1)
- query: "Turn \"Draft the migration plan by Friday\" into a task."
  code: |-
    var_1 = create_actionable_tasks_from_text(text="Draft the migration plan by Friday")
- query: "I look after the Juniper Schools account, but some of their tickets go to other agents. Show me just the ones from that customer that are assigned to me."
  code: |-
    var_1 = search_object_by_name(query="Juniper Schools")
    var_2 = who_am_i()
    var_3 = works_list(owned_by=[var_2], ticket.rev_org=[var_1], type=["ticket"])
- query: "List all issues and tickets owned by DEVU-82."
  code: |-
    var_1 = works_list(owned_by=["DEVU-82"], type=["issue", "ticket"])
- query: "People who bother to call us are usually the most frustrated. Let's take the tickets that came in by phone and sort them from most to least urgent."
  code: |-
    var_1 = works_list(ticket.source_channel=["phone"], type=["ticket"])
    var_2 = prioritize_objects(objects=var_1)
- query: "Summarize the items similar to ISS-58."
  code: |-
    var_1 = get_similar_work_items(work_id="ISS-58")
    var_2 = summarize_objects(objects=var_1)
- query: "I am doing an analysis in a spreadsheet, and the default page size is too small for it. Please return up to 300 issues, with no other filtering."
  code: |-
    var_1 = works_list(limit=300, type=["issue"])
- query: "Translate TKT-129 into French."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We only have capacity for a little more work this time. Rank the issues in the triage stage and add the top three to the current sprint."
  code: |-
    var_1 = works_list(stage.name=["triage"], type=["issue"])
    var_2 = prioritize_objects(objects=var_1)
    var_3 = get_sprint_id()
    var_4 = add_work_items_to_sprint(work_ids=var_2[0:3], sprint_id=var_3)
- query: "Find the high severity tickets created by Nora Ellis."
  code: |-
    var_1 = search_object_by_name(query="Nora Ellis")
    var_2 = works_list(created_by=[var_1], ticket.severity=["high"], type=["ticket"])
- query: "My standup starts in five minutes and I have not prepared a thing. Can you give me a quick rundown of the tasks that I own?"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], type=["task"])
    var_3 = summarize_objects(objects=var_2)
- query: "Show the issues for REV-77 in the testing stage."
  code: |-
    var_1 = works_list(issue.rev_orgs=["REV-77"], stage.name=["testing"], type=["issue"])
- query: "I am trying to track down something I saw last week. It was a p2 issue on FEAT-140, created by DEVU-3 and owned by DEVU-27. What matches that?"
  code: |-
    var_1 = works_list(applies_to_part=["FEAT-140"], created_by=["DEVU-3"], issue.priority=["p2"], owned_by=["DEVU-27"], type=["issue"])
- query: "Add the blocker tickets to SPRINT-55."
  code: |-
    var_1 = works_list(ticket.severity=["blocker"], type=["ticket"])
    var_2 = add_work_items_to_sprint(work_ids=var_1, sprint_id="SPRINT-55")
- query: "Hi there, I hope this is a quick one. Our social media manager wants to see the tickets from twitter that nobody has answered yet and still need a reply."
  code: |-
    var_1 = works_list(ticket.needs_response=True, ticket.source_channel=["twitter"], type=["ticket"])
