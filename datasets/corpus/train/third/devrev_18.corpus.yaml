tools: [works_list, summarize_objects, prioritize_objects, add_work_items_to_sprint, get_sprint_id, get_similar_work_items, search_object_by_name, create_actionable_tasks_from_text, who_am_i]
requests:
- query: "I'm handing my queue to a colleague while I'm at my sister's wedding in Goa, and she deserves better than a bare list of numbers. Could you write a short account of the tickets that I own?"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], type=["ticket"])
    var_3 = summarize_objects(objects=var_2)
- query: "show p1 issues"
  code: var_1 = works_list(issue.priority=["p1"], type=["issue"])
- query: "Baobab Micro go live on the first of the month and I don't want any loose ends flapping about. Their high and blocker tickets all need to be in the sprint that's under way."
  code: |-
    var_1 = search_object_by_name(query="Baobab Micro")
    var_2 = works_list(ticket.rev_org=[var_1], ticket.severity=["high", "blocker"], type=["ticket"])
    var_3 = get_sprint_id()
    var_4 = add_work_items_to_sprint(work_ids=var_2, sprint_id=var_3)
- query: "What tasks do I have?"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], type=["task"])
- query: "Our rep in Osaka would be far more comfortable reading TKT-1615 in her own language, and my Japanese stops at ordering lunch. Could you translate the whole thread and mail it to her?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "dupes of ISS-739"
  code: var_1 = get_similar_work_items(work_id="ISS-739")
- query: "I believe Dmitri Volkov's issues overlap a lot with what other teams are doing, though he won't hear of it. Humour me: go through the ones he owns and find similar work for each."
  code: |-
    var_1 = search_object_by_name(query="Dmitri Volkov")
    var_2 = works_list(owned_by=[var_1], type=["issue"])
    for loop_var in var_2:
        temp_1 = get_similar_work_items(work_id=loop_var)
- query: "Rank tickets that need a response"
  code: |-
    var_1 = works_list(ticket.needs_response=True, type=["ticket"])
    var_2 = prioritize_objects(objects=var_1)
- query: "This came in from facilities with three exclamation marks in the subject line: \"Move the build server before the power cut and label its cables.\" Would you see that it ends up as tasks?"
  code: var_1 = create_actionable_tasks_from_text(text="Move the build server before the power cut and label its cables.")
- query: "my email tickets"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], ticket.source_channel=["email"], type=["ticket"])
- query: "Realistically I'll finish three things this fortnight, whatever I claimed at planning. Take my issues, figure out which are the most urgent, and commit just the top three to the current sprint."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], type=["issue"])
    var_3 = prioritize_objects(objects=var_2)
    var_4 = get_sprint_id()
    var_5 = add_work_items_to_sprint(work_ids=var_3[0:3], sprint_id=var_4)
- query: "Archive my old issues"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The release manager wants a last look before she signs anything, and she's very precise. It's the p0 issues on PROD-14 that are linked to REV-450 and currently in the testing stage."
  code: var_1 = works_list(applies_to_part=["PROD-14"], issue.priority=["p0"], issue.rev_orgs=["REV-450"], stage.name=["testing"], type=["issue"])
- query: "Tickets opened by Siobhán Kelly"
  code: |-
    var_1 = search_object_by_name(query="Siobhán Kelly")
    var_2 = works_list(created_by=[var_1], type=["ticket"])
- query: "I don't want to bother the team with a report about nothing, so check first. Should there be any tickets on the Password Vault part awaiting our reply, write me a summary of them."
  code: |-
    var_1 = search_object_by_name(query="Password Vault")
    var_2 = works_list(applies_to_part=[var_1], ticket.needs_response=True, type=["ticket"])
    if len(var_2) > 0:
        temp_1 = summarize_objects(objects=var_2)
- query: "recap TKT-268"
  code: var_1 = summarize_objects(objects=["TKT-268"])
- query: "I've lost all track of time since the offsite, and people keep saying 'this sprint' as though I should know which one that is. Could you tell me its ID so I can stop nodding along?"
  code: var_1 = get_sprint_id()
- query: "Prioritize my p0 and p1 issues"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(issue.priority=["p0", "p1"], owned_by=[var_1], type=["issue"])
    var_3 = prioritize_objects(objects=var_2)
- query: "We never did get to the bottom of ISS-1982, and its relatives keep turning up. Collect the similar items, summarize them, create action items from the summary, and put those in the current sprint."
  code: |-
    var_1 = get_similar_work_items(work_id="ISS-1982")
    var_2 = summarize_objects(objects=var_1)
    var_3 = create_actionable_tasks_from_text(text=var_2)
    var_4 = get_sprint_id()
    var_5 = add_work_items_to_sprint(work_ids=var_3, sprint_id=var_4)
- query: "search for Topaz Airlines"
  code: var_1 = search_object_by_name(query="Topaz Airlines")
- query: "They were down for four hours through no fault of their own, and I think a gesture is in order. Please refund Heron Studios for this month and knock 10 percent off their next invoice."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "pull ISS-417 into the ongoing sprint"
  code: |-
    var_1 = get_sprint_id()
    var_2 = add_work_items_to_sprint(work_ids=["ISS-417"], sprint_id=var_1)
- query: "I'm mentoring Paolo Ricci and we like to go over our work side by side on Fridays, with biscuits. Could you make one list of the issues owned by either me or him?"
  code: |-
    var_1 = search_object_by_name(query="Paolo Ricci")
    var_2 = who_am_i()
    var_3 = works_list(owned_by=[var_2, var_1], type=["issue"])
- query: "medium severity tickets for REV-713"
  code: var_1 = works_list(ticket.rev_org=["REV-713"], ticket.severity=["medium"], type=["ticket"])
- query: "There's a customer whose ID I need for a contract amendment, and procurement has been chasing me about it since Tuesday. If I give you the name, can you look them up for me?"
  code: |-
    var_1 = ask_user(question="What is the query?")
    var_2 = search_object_by_name(query=var_1)
- messages:
  - {role: user, content: "p2 issues on FEAT-8"}
  - {role: assistant, content: 'var_1 = works_list(applies_to_part=["FEAT-8"], issue.priority=["p2"], type=["issue"])'}
  context: 'Result of works_list: ["ISS-204", "ISS-219", "ISS-230"]'
  query: "summarize those"
  code: var_1 = summarize_objects(objects=["ISS-204", "ISS-219", "ISS-230"])
- query: "The support leads are arguing over whether chat brings in real emergencies or only chatter. To give them something to go on, let me have a digest of the blocker tickets from that channel."
  code: |-
    var_1 = works_list(ticket.severity=["blocker"], ticket.source_channel=["chat"], type=["ticket"])
    var_2 = summarize_objects(objects=var_1)
- query: "Summarize my work"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1])
    var_3 = summarize_objects(objects=var_2)
- query: "The vendor won't have their side ready for another six weeks, so there's no sense in us starting now. TASK-388 and ISS-1140 had better be pencilled in for SPRINT-77 instead."
  code: var_1 = add_work_items_to_sprint(work_ids=["TASK-388", "ISS-1140"], sprint_id="SPRINT-77")
- query: "What was our velocity last sprint?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Repeat offenders deserve to jump the queue, in my opinion. For each high severity ticket, look for similar items, and if it has more than 2, add that ticket to SPRINT-60."
  code: |-
    var_1 = works_list(ticket.severity=["high"], type=["ticket"])
    for loop_var in var_1:
        temp_1 = get_similar_work_items(work_id=loop_var)
        if len(temp_1) > 2:
            temp_2 = add_work_items_to_sprint(work_ids=[loop_var], sprint_id="SPRINT-60")
- query: "my backlog issues"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], stage.name=["backlog"], type=["issue"])
- query: "I want the full picture on Quartz Mutual before the steering meeting, support side and engineering side, but not jumbled together. List their tickets first, and then separately the issues linked to them."
  code: |-
    var_1 = search_object_by_name(query="Quartz Mutual")
    var_2 = works_list(ticket.rev_org=[var_1], type=["ticket"])
    var_3 = works_list(issue.rev_orgs=[var_1], type=["issue"])
- query: "any 20 work items"
  code: var_1 = works_list(limit=20)
- query: "All four of these arrived within ten minutes of each other and every one has URGENT in the title, which tells me nothing. Please put TKT-961, TKT-962, TKT-965 and TKT-970 into a sensible order."
  code: var_1 = prioritize_objects(objects=["TKT-961", "TKT-962", "TKT-965", "TKT-970"])
- query: "Rank the issues on Video Player"
  code: |-
    var_1 = search_object_by_name(query="Video Player")
    var_2 = works_list(applies_to_part=[var_1], type=["issue"])
    var_3 = prioritize_objects(objects=var_2)
- query: "During the migration I jotted down a heap of tasks for other people and then, typically, never scheduled any. The tasks I created ought to go in the current sprint, whoever owns them now."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(created_by=[var_1], type=["task"])
    var_3 = get_sprint_id()
    var_4 = add_work_items_to_sprint(work_ids=var_2, sprint_id=var_3)
- query: "which user am I"
  code: var_1 = who_am_i()
- query: "I need to reach Bruno Tavares rather urgently about the certificate, and he isn't answering on chat. What's his mobile number, and do you know whether he's in the office today?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Rank my tickets if there are over 8"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], type=["ticket"])
    if len(var_2) > 8:
        temp_1 = prioritize_objects(objects=var_2)
- query: "Mei-Ling Chou has taken over the Lotus Pharmacy account, and I said I'd check in on how she's coping. What's the gist of that customer's tickets that she owns?"
  code: |-
    var_1 = search_object_by_name(query="Mei-Ling Chou")
    var_2 = search_object_by_name(query="Lotus Pharmacy")
    var_3 = works_list(owned_by=[var_1], ticket.rev_org=[var_2], type=["ticket"])
    var_4 = summarize_objects(objects=var_3)
- query: "tasks from \"Retest SSO\", into this sprint"
  code: |-
    var_1 = create_actionable_tasks_from_text(text="Retest SSO")
    var_2 = get_sprint_id()
    var_3 = add_work_items_to_sprint(work_ids=var_1, sprint_id=var_2)
- messages:
  - {role: user, content: "show blocker tickets"}
  - {role: assistant, content: 'var_1 = works_list(ticket.severity=["blocker"], type=["ticket"])'}
  query: "Sorry, I should have been clearer, I can't do much about other people's disasters. It's only the ones assigned to me that I'm after, and it would help to have the most urgent first."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], ticket.severity=["blocker"], type=["ticket"])
    var_3 = prioritize_objects(objects=var_2)
- query: "DEVU-38's p3 issues"
  code: var_1 = works_list(issue.priority=["p3"], owned_by=["DEVU-38"], type=["issue"])
- query: "I'm writing the postmortem for ISS-2575, and the template has a section headed prior occurrences that I can't leave blank. Find what resembles it and give me a paragraph to paste in."
  code: |-
    var_1 = get_similar_work_items(work_id="ISS-2575")
    var_2 = summarize_objects(objects=var_1)
- query: "my issues for REV-204"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(issue.rev_orgs=["REV-204"], owned_by=[var_1], type=["issue"])
- query: "It's a slow afternoon for once and I fancy clearing some easy ones off the shared pile. Are there low severity tickets where the customer's still waiting to hear back? Fifteen would keep me busy."
  code: var_1 = works_list(limit=15, ticket.needs_response=True, ticket.severity=["low"], type=["ticket"])
- query: "Summarize tasks on ENH-73"
  code: |-
    var_1 = works_list(applies_to_part=["ENH-73"], type=["task"])
    var_2 = summarize_objects(objects=var_1)
