tools: [works_list, summarize_objects, prioritize_objects, add_work_items_to_sprint, get_sprint_id, get_similar_work_items, search_object_by_name, create_actionable_tasks_from_text, who_am_i]
requests:
- query: "my high severity tickets"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], ticket.severity=["high"], type=["ticket"])
- query: "We're launching in Brazil next month and I keep waking at 3 wondering what we've missed. The p1 issues on the Localization part would be a good place to look. Sum them up for me?"
  code: |-
    var_1 = search_object_by_name(query="Localization")
    var_2 = works_list(applies_to_part=[var_1], issue.priority=["p1"], type=["issue"])
    var_3 = summarize_objects(objects=var_2)
- query: "Comment 'looking into it' on ISS-63"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "It's appraisal season, and I'm meant to show that I spot problems as well as fix them. Could you collect the issues that I reported myself and give me a paragraph I can crib from?"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(created_by=[var_1], type=["issue"])
    var_3 = summarize_objects(objects=var_2)
- query: "List tasks in review."
  code: var_1 = works_list(stage.name=["review"], type=["task"])
- query: "TKT-2088 smells like the start of something bigger to me. See what's similar to it; if you find more than 5, put them all in the current sprint, and otherwise a summary of them will do."
  code: |-
    var_1 = get_similar_work_items(work_id="TKT-2088")
    if len(var_1) > 5:
        temp_1 = get_sprint_id()
        temp_2 = add_work_items_to_sprint(work_ids=var_1, sprint_id=temp_1)
    else:
        temp_3 = summarize_objects(objects=var_1)
- query: "Rank my tasks"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], type=["task"])
    var_3 = prioritize_objects(objects=var_2)
- query: "Billing has sent me a query about a customer called Østergaard Møbler, and they won't do a thing until I quote the ID we hold for them. I've no clue where that lives. Can you get it?"
  code: var_1 = search_object_by_name(query="Østergaard Møbler")
- query: "p0 issues into this sprint"
  code: |-
    var_1 = works_list(issue.priority=["p0"], type=["issue"])
    var_2 = get_sprint_id()
    var_3 = add_work_items_to_sprint(work_ids=var_1, sprint_id=var_2)
- query: "Farida Aziz called in sick, poor thing, and her customers don't know that. Somebody ought to look at the tickets she owns that are awaiting a reply, so bring those up for me."
  code: |-
    var_1 = search_object_by_name(query="Farida Aziz")
    var_2 = works_list(owned_by=[var_1], ticket.needs_response=True, type=["ticket"])
- query: "related items for TASK-702"
  code: var_1 = get_similar_work_items(work_id="TASK-702")
- query: "I can't reproduce this thing for the life of me, but the customer sent a 30 second screen recording that shows it perfectly. Could you attach that video to TKT-905 so engineering can see?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Summarize each p0 issue on its own"
  code: |-
    var_1 = works_list(issue.priority=["p0"], type=["issue"])
    for loop_var in var_1:
        temp_1 = summarize_objects(objects=[loop_var])
- query: "I'm trying to reconstruct what went wrong with REV-188 before the review. I need their tickets on FEAT-19 that arrived by email, medium or low severity only, and 40 at the very most."
  code: var_1 = works_list(applies_to_part=["FEAT-19"], limit=40, ticket.rev_org=["REV-188"], ticket.severity=["medium", "low"], ticket.source_channel=["email"], type=["ticket"])
- query: "Which p3 issues are assigned to me?"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(issue.priority=["p3"], owned_by=[var_1], type=["issue"])
- query: "The consultant charged us a fortune and her conclusion fits on one line: \"Index the orders table and cache the price list.\" Make tasks from that, then give me a summary of the tasks you made."
  code: |-
    var_1 = create_actionable_tasks_from_text(text="Index the orders table and cache the price list.")
    var_2 = summarize_objects(objects=var_1)
- query: "get the active sprint"
  code: var_1 = get_sprint_id()
- query: "Kwame Boateng and I agreed over lunch that I'd stop sitting on the things he sends my way. Find the issues he created that I own, order them by urgency, and add them to the current sprint."
  code: |-
    var_1 = search_object_by_name(query="Kwame Boateng")
    var_2 = who_am_i()
    var_3 = works_list(created_by=[var_1], owned_by=[var_2], type=["issue"])
    var_4 = prioritize_objects(objects=var_3)
    var_5 = get_sprint_id()
    var_6 = add_work_items_to_sprint(work_ids=var_4, sprint_id=var_5)
- query: "chat tickets from Willow Clinics"
  code: |-
    var_1 = search_object_by_name(query="Willow Clinics")
    var_2 = works_list(ticket.rev_org=[var_1], ticket.source_channel=["chat"], type=["ticket"])
- query: "Nobody has groomed the backlog since the spring, and it shows. Before Thursday's session it'd save us an hour of arguing if the issues in that stage were already sorted from most to least pressing."
  code: |-
    var_1 = works_list(stage.name=["backlog"], type=["issue"])
    var_2 = prioritize_objects(objects=var_1)
- query: "Make tasks from a transcript, add them to SPRINT-8"
  code: |-
    var_1 = ask_user(question="What is the text?")
    var_2 = create_actionable_tasks_from_text(text=var_1)
    var_3 = add_work_items_to_sprint(work_ids=var_2, sprint_id="SPRINT-8")
- query: "I've got a candidate interview in five minutes and thought I'd use ISS-3907 as a discussion exercise, except that I've forgotten nearly everything about it. Remind me in a couple of lines?"
  code: var_1 = summarize_objects(objects=["ISS-3907"])
- query: "Show my tasks and issues"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], type=["task", "issue"])
- query: "The fix has two approvals and the tests are finally green, so I see no reason to wait for Monday. Go ahead and deploy it to production, and roll it back if the error rate climbs."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "p2 issues for REV-27"
  code: var_1 = works_list(issue.priority=["p2"], issue.rev_orgs=["REV-27"], type=["issue"])
- query: "Our two pilot customers, Fjord Ferries and Cedar Legal, were promised white glove treatment and I'm not sure they're getting it. Put their unanswered tickets together in one list, the most urgent at the top."
  code: |-
    var_1 = search_object_by_name(query="Fjord Ferries")
    var_2 = search_object_by_name(query="Cedar Legal")
    var_3 = works_list(ticket.needs_response=True, ticket.rev_org=[var_1, var_2], type=["ticket"])
    var_4 = prioritize_objects(objects=var_3)
- messages:
  - {role: user, content: "list my p1 issues"}
  - role: assistant
    content: |-
      var_1 = who_am_i()
      var_2 = works_list(issue.priority=["P1"], owned_by=[var_1], type=["issue"])
  query: "Result of who_am_i: \"DEVU-46\"\nError in works_list: issue.priority must be one of p0, p1, p2, p3"
  code: var_1 = works_list(issue.priority=["p1"], owned_by=["DEVU-46"], type=["issue"])
- query: "This is the demo laptop and about six of us have logged into it at one time or another. Before I go filing things under the wrong name, who does the tracker think I am?"
  code: var_1 = who_am_i()
- query: "Schedule TKT-808 for SPRINT-55"
  code: var_1 = add_work_items_to_sprint(work_ids=["TKT-808"], sprint_id="SPRINT-55")
- query: "I'd like every one of my blocker tickets to have concrete next steps attached to somebody's list, not just good intentions. Take them in turn, summarize each, and create tasks from that summary."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], ticket.severity=["blocker"], type=["ticket"])
    for loop_var in var_2:
        temp_1 = summarize_objects(objects=[loop_var])
        temp_2 = create_actionable_tasks_from_text(text=temp_1)
- query: "Summarize low severity tickets"
  code: |-
    var_1 = works_list(ticket.severity=["low"], type=["ticket"])
    var_2 = summarize_objects(objects=var_1)
- query: "DEVU-83 left the company on Friday and HR wants to be sure that nothing is orphaned. I don't care what kind of work it is or how far along, just show me all that they own."
  code: var_1 = works_list(owned_by=["DEVU-83"])
- query: "Tickets I raised for REV-9"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(created_by=[var_1], ticket.rev_org=["REV-9"], type=["ticket"])
- query: "I'm drafting a help article based on TKT-640 and want it to cover the neighbouring cases too. Find the items like it, sort them by urgency, and summarize the top five for me."
  code: |-
    var_1 = get_similar_work_items(work_id="TKT-640")
    var_2 = prioritize_objects(objects=var_1)
    var_3 = summarize_objects(objects=var_2[0:5])
- query: "What's the weather in Lagos?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The whole team has agreed to swarm on the Data Import part for the fortnight, seeing as it's the thing everyone moans about. All the tasks on it should be in the sprint we've just started."
  code: |-
    var_1 = search_object_by_name(query="Data Import")
    var_2 = works_list(applies_to_part=[var_1], type=["task"])
    var_3 = get_sprint_id()
    var_4 = add_work_items_to_sprint(work_ids=var_2, sprint_id=var_3)
- query: "sort ISS-90, ISS-12, ISS-455"
  code: var_1 = prioritize_objects(objects=["ISS-90", "ISS-12", "ISS-455"])
- query: "I've blocked out a quiet morning with no meetings, a rare treat, and mean to spend it on things I've been avoiding. Which of my issues are still stuck in triage?"
  context: "Today is Monday 2025-03-03. The user's ID is DEVU-104."
  code: var_1 = works_list(owned_by=["DEVU-104"], stage.name=["triage"], type=["issue"])
- query: "If Ines Prado has tasks, rank them"
  code: |-
    var_1 = search_object_by_name(query="Ines Prado")
    var_2 = works_list(owned_by=[var_1], type=["task"])
    if len(var_2) > 0:
        temp_1 = prioritize_objects(objects=var_2)
- query: "There's a bit of a blame game going on about TKT-233, and I'd like the facts before I wade in. Show me its edit history, with who lowered the severity and at what time."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Turn \"Back up the wiki\" into a task"
  code: var_1 = create_actionable_tasks_from_text(text="Back up the wiki")
- query: "I'm new to the Granite Telecom account and have a call with their architect, who cares only about engineering issues and not support chatter. Give me an overview of the issues tied to them."
  code: |-
    var_1 = search_object_by_name(query="Granite Telecom")
    var_2 = works_list(issue.rev_orgs=[var_1], type=["issue"])
    var_3 = summarize_objects(objects=var_2)
- query: "Put my p2 issues in the current sprint"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(issue.priority=["p2"], owned_by=[var_1], type=["issue"])
    var_3 = get_sprint_id()
    var_4 = add_work_items_to_sprint(work_ids=var_2, sprint_id=var_3)
- messages:
  - {role: user, content: "blocker tickets from phone"}
  - {role: assistant, content: 'var_1 = works_list(ticket.severity=["blocker"], ticket.source_channel=["phone"], type=["ticket"])'}
  query: "Hm, that's fewer than I feared, which makes me think I asked the wrong question. People hardly ring us these days. Try the same thing again but for the ones that came from slack instead."
  code: var_1 = works_list(ticket.severity=["blocker"], ticket.source_channel=["slack"], type=["ticket"])
- query: "tickets awaiting reply, max 7"
  code: var_1 = works_list(limit=7, ticket.needs_response=True, type=["ticket"])
- query: "Our founder has been poking around the product again at weekends, and he goes by DEVU-1 in here. It'd be wise to know what he's filed before he asks, so rank the issues he opened."
  code: |-
    var_1 = works_list(created_by=["DEVU-1"], type=["issue"])
    var_2 = prioritize_objects(objects=var_1)
- query: "my work on Mobile Wallet"
  code: |-
    var_1 = who_am_i()
    var_2 = search_object_by_name(query="Mobile Wallet")
    var_3 = works_list(applies_to_part=[var_2], owned_by=[var_1])
- query: "A customer swears blind that she reported this very thing last year, and she's usually right about these matters. Her new ticket is TKT-7314. Is there anything on file that looks like it?"
  code: var_1 = get_similar_work_items(work_id="TKT-7314")
