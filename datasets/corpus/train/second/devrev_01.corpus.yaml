tools: [works_list, summarize_objects, prioritize_objects, add_work_items_to_sprint, get_sprint_id, get_similar_work_items, search_object_by_name, create_actionable_tasks_from_text, who_am_i]
requests:
- query: "Back from two weeks in Portugal and I have no idea what state anything is in. Could you pull together the issues I own and give me the short version before standup at 9:30?"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], type=["issue"])
    var_3 = summarize_objects(objects=var_2)
- query: "blocker tickets pls"
  code: var_1 = works_list(ticket.severity=["blocker"], type=["ticket"])
- query: "Halvorsen Marine's CTO just rang our CEO, so this is now everyone's problem. Which of their tickets are still waiting on a reply from us? Put the scariest at the top."
  code: |-
    var_1 = search_object_by_name(query="Halvorsen Marine")
    var_2 = works_list(ticket.needs_response=True, ticket.rev_org=[var_1], type=["ticket"])
    var_3 = prioritize_objects(objects=var_2)
- query: "The fix went out last night and the customer confirmed it works, so TKT-412 can be closed now."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "ISS-88 and ISS-91 belong in this sprint"
  code: |-
    var_1 = get_sprint_id()
    var_2 = add_work_items_to_sprint(work_ids=["ISS-88", "ISS-91"], sprint_id=var_1)
- query: "I could swear we've been bitten by something like ISS-2041 before, maybe around the database move. Dig up the lookalikes and tell me in a few lines what they were about."
  code: |-
    var_1 = get_similar_work_items(work_id="ISS-2041")
    var_2 = summarize_objects(objects=var_1)
- query: "If there are any p0 issues on FEAT-12, they go in the current sprint."
  code: |-
    var_1 = works_list(applies_to_part=["FEAT-12"], issue.priority=["p0"], type=["issue"])
    if len(var_1) > 0:
        temp_1 = get_sprint_id()
        temp_2 = add_work_items_to_sprint(work_ids=var_1, sprint_id=temp_1)
- query: "Notes from the retro: \"Rotate the staging keys. Write a runbook for failover. Drop the flaky checkout test.\" Nobody will do any of it unless it's tracked, so make tasks out of that and get them into this sprint."
  code: |-
    var_1 = create_actionable_tasks_from_text(text="Rotate the staging keys. Write a runbook for failover. Drop the flaky checkout test.")
    var_2 = get_sprint_id()
    var_3 = add_work_items_to_sprint(work_ids=var_1, sprint_id=var_2)
- query: "What's on Priyanka Rao's plate?"
  code: |-
    var_1 = search_object_by_name(query="Priyanka Rao")
    var_2 = works_list(owned_by=[var_1])
- query: "What's on DEVU-7's plate?"
  code: var_1 = works_list(owned_by=["DEVU-7"])
- query: "We're deciding whether the shared Slack channels are worth the trouble. To get a feel for it I'd like a digest of the low and medium severity tickets that reached us through slack; 30 of them is plenty."
  code: |-
    var_1 = works_list(limit=30, ticket.severity=["low", "medium"], ticket.source_channel=["slack"], type=["ticket"])
    var_2 = summarize_objects(objects=var_1)
- query: "Which issues are due before Friday?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I filed a bunch of tickets during the bug bash and suspect half are duplicates. Go through the tickets I created and look for similar items for each one."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(created_by=[var_1], type=["ticket"])
    for loop_var in var_2:
        temp_1 = get_similar_work_items(work_id=loop_var)
- query: "rank the p1 and p2 issues for REV-123"
  code: |-
    var_1 = works_list(issue.priority=["p1", "p2"], issue.rev_orgs=["REV-123"], type=["issue"])
    var_2 = prioritize_objects(objects=var_1)
- query: "Planning finished early and we have room for a bit more. Take the issues sitting in backlog for the Invoicing part, work out which matter most, and pull the top three into this sprint."
  code: |-
    var_1 = search_object_by_name(query="Invoicing")
    var_2 = works_list(applies_to_part=[var_1], stage.name=["backlog"], type=["issue"])
    var_3 = prioritize_objects(objects=var_2)
    var_4 = get_sprint_id()
    var_5 = add_work_items_to_sprint(work_ids=var_3[0:3], sprint_id=var_4)
- query: "The API docs want my user ID in a header and I can't find it anywhere in settings."
  code: var_1 = who_am_i()
- query: "Tomasz is drowning. Could you hand ISS-310 over to Adaeze and let them both know?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Summarize everything Kenji Mori created that I own."
  code: |-
    var_1 = who_am_i()
    var_2 = search_object_by_name(query="Kenji Mori")
    var_3 = works_list(created_by=[var_2], owned_by=[var_1])
    var_4 = summarize_objects(objects=var_3)
- query: "Quarterly review with Brightwater Foods is on Thursday, and last time they ambushed us with engineering issues we'd forgotten about. Let me have a rundown of the issues linked to them."
  code: |-
    var_1 = search_object_by_name(query="Brightwater Foods")
    var_2 = works_list(issue.rev_orgs=[var_1], type=["issue"])
    var_3 = summarize_objects(objects=var_2)
- query: "Put TASK-17 into SPRINT-9, we agreed it can wait until then."
  code: var_1 = add_work_items_to_sprint(work_ids=["TASK-17"], sprint_id="SPRINT-9")
- query: "Check how many tickets need a response. If it's more than 20 I only want a summary, otherwise sort them by urgency for me."
  code: |-
    var_1 = works_list(ticket.needs_response=True, type=["ticket"])
    if len(var_1) > 20:
        temp_1 = summarize_objects(objects=var_1)
    else:
        temp_2 = prioritize_objects(objects=var_1)
- query: "I've got one free afternoon and too many tasks. Where should I start?"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], type=["task"])
    var_3 = prioritize_objects(objects=var_2)
- query: "Can you turn my meeting notes into tasks?"
  code: |-
    var_1 = ask_user(question="What is the text?")
    var_2 = create_actionable_tasks_from_text(text=var_1)
- query: "Here's what I'm thinking: get the high severity tickets from REV-58, boil them down to a summary, and then have action items created from that summary so the team has something concrete on Monday."
  code: |-
    var_1 = works_list(ticket.rev_org=["REV-58"], ticket.severity=["high"], type=["ticket"])
    var_2 = summarize_objects(objects=var_1)
    var_3 = create_actionable_tasks_from_text(text=var_2)
- query: "work items in triage on CAPL-3 or CAPL-4, max 15"
  code: var_1 = works_list(applies_to_part=["CAPL-3", "CAPL-4"], limit=15, stage.name=["triage"])
- query: "Send Oakline Bank an email apologising for this morning's outage and promising a postmortem."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Both Ferreira Logistics and Nimbus Pay renew next month, and sales is nervous. Is either sitting on blocker tickets? One list for the two is fine."
  code: |-
    var_1 = search_object_by_name(query="Ferreira Logistics")
    var_2 = search_object_by_name(query="Nimbus Pay")
    var_3 = works_list(ticket.rev_org=[var_1, var_2], ticket.severity=["blocker"], type=["ticket"])
- query: "add my p0 issues to the current sprint"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(issue.priority=["p0"], owned_by=[var_1], type=["issue"])
    var_3 = get_sprint_id()
    var_4 = add_work_items_to_sprint(work_ids=var_2, sprint_id=var_3)
- query: "I'm joining the escalation call in four minutes and haven't read a word of TKT-9. Help."
  code: var_1 = summarize_objects(objects=["TKT-9"])
- query: "One big summary is no use for the incident doc. I need a separate write-up for each blocker ticket that came in by email."
  code: |-
    var_1 = works_list(ticket.severity=["blocker"], ticket.source_channel=["email"], type=["ticket"])
    for loop_var in var_1:
        temp_1 = summarize_objects(objects=[loop_var])
- messages:
  - {role: user, content: "show p1 issues in triage"}
  - {role: assistant, content: 'var_1 = works_list(issue.priority=["p1"], stage.name=["triage"], type=["issue"])'}
  query: "only mine"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(issue.priority=["p1"], owned_by=[var_1], stage.name=["triage"], type=["issue"])
- query: "Since Marek is going to be inside the export code for ISS-77 anyway, it makes sense to fix its cousins at the same time. Whatever resembles it should go in this sprint."
  code: |-
    var_1 = get_similar_work_items(work_id="ISS-77")
    var_2 = get_sprint_id()
    var_3 = add_work_items_to_sprint(work_ids=var_1, sprint_id=var_2)
- query: "Give me the gist of the issues and tickets against Single Sign-On."
  code: |-
    var_1 = search_object_by_name(query="Single Sign-On")
    var_2 = works_list(applies_to_part=[var_1], type=["issue", "ticket"])
    var_3 = summarize_objects(objects=var_2)
- query: "List tickets tagged 'regression' that have more than five comments"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Our new QA contractor, DEVU-44, has been very enthusiastic. I'd like to see the issues they've opened, in order of urgency, and then a summary of that ordered list."
  code: |-
    var_1 = works_list(created_by=["DEVU-44"], type=["issue"])
    var_2 = prioritize_objects(objects=var_1)
    var_3 = summarize_objects(objects=var_2)
- query: "Does anything look like TKT-530? If so, summarise what you find."
  code: |-
    var_1 = get_similar_work_items(work_id="TKT-530")
    if len(var_1) > 0:
        temp_1 = summarize_objects(objects=var_1)
- query: "Before I log off I want to be sure no customer is left hanging because of me. Any of my tickets still awaiting an answer?"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], ticket.needs_response=True, type=["ticket"])
- query: "two lists please: p0 issues, and high severity tickets from chat"
  code: |-
    var_1 = works_list(issue.priority=["p0"], type=["issue"])
    var_2 = works_list(ticket.severity=["high"], ticket.source_channel=["chat"], type=["ticket"])
- query: "Finance sent a spreadsheet with a column for our internal customer ID, and the row for Quokka Travel is blank. What do I put there?"
  code: var_1 = search_object_by_name(query="Quokka Travel")
- query: "From the call with the auditors, \"Export the access logs for March and document who approves refunds\". Get those tracked as tasks and tell me which is the more pressing."
  code: |-
    var_1 = create_actionable_tasks_from_text(text="Export the access logs for March and document who approves refunds")
    var_2 = prioritize_objects(objects=var_1)
