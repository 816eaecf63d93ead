tools: [works_list, summarize_objects, prioritize_objects, add_work_items_to_sprint, get_sprint_id, get_similar_work_items, search_object_by_name, create_actionable_tasks_from_text, who_am_i]
requests:
- query: "Please list the issues with priority p1."
  code: |-
    var_1 = works_list(issue.priority=["p1"], type=["issue"])
- query: "I just took over as the product manager for Reporting. To get up to speed, I would love a summary of all the work items on that part."
  code: |-
    var_1 = search_object_by_name(query="Reporting")
    var_2 = works_list(applies_to_part=[var_1])
    var_3 = summarize_objects(objects=var_2)
- query: "Who is the current user?"
  code: |-
    var_1 = who_am_i()
- query: "Silverline Media is threatening to cancel, and we need to show some progress. Find their blocker and high severity tickets and add them to the current sprint."
  code: |-
    var_1 = search_object_by_name(query="Silverline Media")
    var_2 = works_list(ticket.rev_org=[var_1], ticket.severity=["blocker", "high"], type=["ticket"])
    var_3 = get_sprint_id()
    var_4 = add_work_items_to_sprint(work_ids=var_2, sprint_id=var_3)
- query: "Get similar work items for don:core:dvrv-us-1:devo/7:issue/4821."
  code: |-
    var_1 = get_similar_work_items(work_id="don:core:dvrv-us-1:devo/7:issue/4821")
- query: "We hired a new engineer named Felix Ortega, and he starts on Monday. Could you create an account for him and give him access to the Billing part?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Show me the tickets in the awaiting_customer_response stage."
  code: |-
    var_1 = works_list(stage.name=["awaiting_customer_response"], type=["ticket"])
- query: "I dictated this in the car, so forgive the wording: \"call the vendor about the license and move the demo to staging\". Could you create the action items?"
  code: |-
    var_1 = create_actionable_tasks_from_text(text="call the vendor about the license and move the demo to staging")
- query: "Prioritize the p2 issues owned by DEVU-45."
  code: |-
    var_1 = works_list(issue.priority=["p2"], owned_by=["DEVU-45"], type=["issue"])
    var_2 = prioritize_objects(objects=var_1)
- query: "The support inbox was down for a few hours yesterday, and I am worried that we missed people. Which email tickets are still in need of a response?"
  code: |-
    var_1 = works_list(ticket.needs_response=True, ticket.source_channel=["email"], type=["ticket"])
- query: "Summarize the tasks created by Olivia Grant."
  code: |-
    var_1 = search_object_by_name(query="Olivia Grant")
    var_2 = works_list(created_by=[var_1], type=["task"])
    var_3 = summarize_objects(objects=var_2)
- query: "I am labeling the burndown chart for this afternoon's review. I do not need any of the work items, only the identifier of the sprint that is running now."
  code: |-
    var_1 = get_sprint_id()
- query: "List 12 tickets from REV-808."
  code: |-
    var_1 = works_list(limit=12, ticket.rev_org=["REV-808"], type=["ticket"])
- query: "If I am honest, I have been avoiding my queue all week. Please get my p1 issues, put them in order of urgency, and add them to the current sprint."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(issue.priority=["p1"], owned_by=[var_1], type=["issue"])
    var_3 = prioritize_objects(objects=var_2)
    var_4 = get_sprint_id()
    var_5 = add_work_items_to_sprint(work_ids=var_3, sprint_id=var_4)
- query: "Add TASK-31, TASK-32 and TASK-40 to SPRINT-17."
  code: |-
    var_1 = add_work_items_to_sprint(work_ids=["TASK-31", "TASK-32", "TASK-40"], sprint_id="SPRINT-17")
- query: "Sales keeps asking whether engineering is doing anything for Beacon Logistics. I would like to answer with facts, so show me the issues tied to that organization."
  code: |-
    var_1 = search_object_by_name(query="Beacon Logistics")
    var_2 = works_list(issue.rev_orgs=[var_1], type=["issue"])
- query: "Find the user named Samir Patel."
  code: |-
    var_1 = search_object_by_name(query="Samir Patel")
- query: "We have two reports that may or may not share a cause, TKT-340 and TKT-355. Please run a search for similar items on each of them separately."
  code: |-
    var_1 = get_similar_work_items(work_id="TKT-340")
    var_2 = get_similar_work_items(work_id="TKT-355")
- query: "Remove TKT-72 from the current sprint."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The QA lead says that she is swamped, and I want to see how bad it is. Could you bring up the issues and tasks sitting in the testing stage?"
  code: |-
    var_1 = works_list(stage.name=["testing"], type=["issue", "task"])
- query: "Which work items did DEVU-118 create?"
  code: |-
    var_1 = works_list(created_by=["DEVU-118"])
- query: "Medium severity tickets tend to get ignored around here because they are never on fire. Please summarize them and create tasks based on that summary."
  code: |-
    var_1 = works_list(ticket.severity=["medium"], type=["ticket"])
    var_2 = summarize_objects(objects=var_1)
    var_3 = create_actionable_tasks_from_text(text=var_2)
- query: "List my tickets from the chat channel."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], ticket.source_channel=["chat"], type=["ticket"])
- query: "An executive forwarded me ISS-9150 and ISS-9177 with nothing but a question mark. I need a short summary of the two that I can send back."
  code: |-
    var_1 = summarize_objects(objects=["ISS-9150", "ISS-9177"])
- query: "Rank the tickets on part FEAT-66."
  code: |-
    var_1 = works_list(applies_to_part=["FEAT-66"], type=["ticket"])
    var_2 = prioritize_objects(objects=var_1)
- query: "Marcus Reed and Elena Popov are both going to the conference next week. Can you give me a single list of the issues that either of them owns?"
  code: |-
    var_1 = search_object_by_name(query="Marcus Reed")
    var_2 = search_object_by_name(query="Elena Popov")
    var_3 = works_list(owned_by=[var_1, var_2], type=["issue"])
- query: "Show p0 issues for REV-19."
  code: |-
    var_1 = works_list(issue.priority=["p0"], issue.rev_orgs=["REV-19"], type=["issue"])
- query: "I would like to stop checking the queue by hand every hour. Can you set up an alert that texts me whenever a new blocker ticket comes in?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Create tasks from \"Archive old dashboards and review access logs\" and add them to SPRINT-90."
  code: |-
    var_1 = create_actionable_tasks_from_text(text="Archive old dashboards and review access logs")
    var_2 = add_work_items_to_sprint(work_ids=var_1, sprint_id="SPRINT-90")
- query: "Our newsletter has a section on what customers ask through the portal. Take up to 30 tickets from the portal channel and condense them into a summary."
  code: |-
    var_1 = works_list(limit=30, ticket.source_channel=["portal"], type=["ticket"])
    var_2 = summarize_objects(objects=var_1)
- query: "Get the high severity tickets that need a response."
  code: |-
    var_1 = works_list(ticket.needs_response=True, ticket.severity=["high"], type=["ticket"])
- query: "It would be efficient to fix everything related to ISS-471 while that code is fresh in our minds. Find the similar items and put them into SPRINT-23."
  code: |-
    var_1 = get_similar_work_items(work_id="ISS-471")
    var_2 = add_work_items_to_sprint(work_ids=var_1, sprint_id="SPRINT-23")
- query: "List the tasks for the Authentication part."
  code: |-
    var_1 = search_object_by_name(query="Authentication")
    var_2 = works_list(applies_to_part=[var_1], type=["task"])
- query: "I opened a few tickets on behalf of customers at the trade show, and I wonder whether anyone has looked at them. Which tickets created by me are in triage?"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(created_by=[var_1], stage.name=["triage"], type=["ticket"])
- query: "Summarize everything owned by DEVU-6."
  code: |-
    var_1 = works_list(owned_by=["DEVU-6"])
    var_2 = summarize_objects(objects=var_1)
- query: "Thanks for the help earlier. One more thing before I log off: TKT-1186 was approved by the lead, so it can go into the active sprint."
  code: |-
    var_1 = get_sprint_id()
    var_2 = add_work_items_to_sprint(work_ids=["TKT-1186"], sprint_id=var_1)
- query: "Display all tickets."
  code: |-
    var_1 = works_list(type=["ticket"])
- query: "The quarterly review with REV-356 is coming up. They will want to go through their tickets starting with the most pressing, so please arrange them that way."
  code: |-
    var_1 = works_list(ticket.rev_org=["REV-356"], type=["ticket"])
    var_2 = prioritize_objects(objects=var_1)
- query: "Rename the Search part to Discovery."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Nobody has looked at the bottom of the pile in months. Show me no more than 40 p3 issues from the backlog stage, and I will see what is still relevant."
  code: |-
    var_1 = works_list(issue.priority=["p3"], limit=40, stage.name=["backlog"], type=["issue"])
- query: "Prioritize TASK-11 and TASK-19."
  code: |-
    var_1 = prioritize_objects(objects=["TASK-11", "TASK-19"])
- query: "Evergreen Health uses our Scheduling part more than anyone else does. I am wondering what tickets that customer has raised about that part. Can you check?"
  code: |-
    var_1 = search_object_by_name(query="Evergreen Health")
    var_2 = search_object_by_name(query="Scheduling")
    var_3 = works_list(applies_to_part=[var_2], ticket.rev_org=[var_1], type=["ticket"])
- query: "Find the low severity tickets owned by DEVU-250."
  code: |-
    var_1 = works_list(owned_by=["DEVU-250"], ticket.severity=["low"], type=["ticket"])
- query: "I am writing my self-review and need to remember what I actually did. Please summarize the work items that I own in the completed stage."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], stage.name=["completed"])
    var_3 = summarize_objects(objects=var_2)
- query: "Add the issues on CAPL-9 to the current sprint."
  code: |-
    var_1 = works_list(applies_to_part=["CAPL-9"], type=["issue"])
    var_2 = get_sprint_id()
    var_3 = add_work_items_to_sprint(work_ids=var_1, sprint_id=var_2)
- query: "We want to compare how people write to us on different channels. Summarize the email tickets, and then make a separate summary of the slack tickets."
  code: |-
    var_1 = works_list(ticket.source_channel=["email"], type=["ticket"])
    var_2 = summarize_objects(objects=var_1)
    var_3 = works_list(ticket.source_channel=["slack"], type=["ticket"])
    var_4 = summarize_objects(objects=var_3)
- query: "List the issues from Pinecrest Hotels with priority p2."
  code: |-
    var_1 = search_object_by_name(query="Pinecrest Hotels")
    var_2 = works_list(issue.priority=["p2"], issue.rev_orgs=[var_1], type=["issue"])
- query: "The postmortem ended with this paragraph: \"We should add a rate limiter, raise the pool size, and write a runbook.\" I would hate for it to be forgotten, so make the tasks."
  code: |-
    var_1 = create_actionable_tasks_from_text(text="We should add a rate limiter, raise the pool size, and write a runbook.")
- query: "Show tickets for REV-4 and REV-90."
  code: |-
    var_1 = works_list(ticket.rev_org=["REV-4", "REV-90"], type=["ticket"])
- query: "I am flying to Denver on Wednesday to meet one of our customers, and I have not packed yet. What is the weather going to be like there?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Prioritize the items that are similar to TKT-646."
  code: |-
    var_1 = get_similar_work_items(work_id="TKT-646")
    var_2 = prioritize_objects(objects=var_1)
- query: "Our monitoring bot files things under the account SVCACC-2, and I suspect that it is too noisy. Let me see the p0 issues that it created."
  code: |-
    var_1 = works_list(created_by=["SVCACC-2"], issue.priority=["p0"], type=["issue"])
- query: "Get 5 of my work items."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(limit=5, owned_by=[var_1])
- query: "Jamal Carter asked me what he should work on first, and I did not have a good answer. Could you rank the tasks he owns?"
  code: |-
    var_1 = search_object_by_name(query="Jamal Carter")
    var_2 = works_list(owned_by=[var_1], type=["task"])
    var_3 = prioritize_objects(objects=var_2)
- query: "Summarize the blocker tickets in the triage stage."
  code: |-
    var_1 = works_list(stage.name=["triage"], ticket.severity=["blocker"], type=["ticket"])
    var_2 = summarize_objects(objects=var_1)
- query: "For the escalation meeting, I need a narrow list. It should be tickets owned by DEVU-37, from REV-611, with high severity, where the customer is waiting for our reply."
  code: |-
    var_1 = works_list(owned_by=["DEVU-37"], ticket.needs_response=True, ticket.rev_org=["REV-611"], ticket.severity=["high"], type=["ticket"])
- query: "Which issues are in the blocked stage?"
  code: |-
    var_1 = works_list(stage.name=["blocked"], type=["issue"])
- query: "I am configuring an integration, and it will not accept names. Could you get me the IDs for the customer Atlas Freight and the part Webhooks?"
  code: |-
    var_1 = search_object_by_name(query="Atlas Freight")
    var_2 = search_object_by_name(query="Webhooks")
- query: "Make tasks out of a summary of TKT-4470."
  code: |-
    var_1 = summarize_objects(objects=["TKT-4470"])
    var_2 = create_actionable_tasks_from_text(text=var_1)
- query: "We are about to deprecate ENH-702, and I want to be sure that nothing will be left dangling. What work is there against that part, of any kind?"
  code: |-
    var_1 = works_list(applies_to_part=["ENH-702"])
