tools: [works_list, summarize_objects, prioritize_objects, add_work_items_to_sprint, get_sprint_id, get_similar_work_items, search_object_by_name, create_actionable_tasks_from_text, who_am_i]
requests:
- query: "Black Friday is three weeks out and last year Cart fell over at 9 in the morning. I want every p0 and p1 issue on the Cart part ranked, and then all of them in the current sprint."
  code: |-
    var_1 = search_object_by_name(query="Cart")
    var_2 = works_list(applies_to_part=[var_1], issue.priority=["p0", "p1"], type=["issue"])
    var_3 = prioritize_objects(objects=var_2)
    var_4 = get_sprint_id()
    var_5 = add_work_items_to_sprint(work_ids=var_3, sprint_id=var_4)
- query: "sum up my tasks"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], type=["task"])
    var_3 = summarize_objects(objects=var_2)
- query: "Mark ISS-246 as won't fix; we decided the old browser isn't worth supporting."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A prospect asked for a reference and I was going to suggest REV-14, but first let me make sure they have no high or blocker tickets with us."
  code: var_1 = works_list(ticket.rev_org=["REV-14"], ticket.severity=["high", "blocker"], type=["ticket"])
- query: "Take the tickets of Moana Kealoha that await a response and summarize each of them separately. She's stuck at the airport and I'm answering for her."
  code: |-
    var_1 = search_object_by_name(query="Moana Kealoha")
    var_2 = works_list(owned_by=[var_1], ticket.needs_response=True, type=["ticket"])
    for loop_var in var_2:
        temp_1 = summarize_objects(objects=[loop_var])
- query: "Schedule whatever's similar to TKT-1440 in SPRINT-19"
  code: |-
    var_1 = get_similar_work_items(work_id="TKT-1440")
    var_2 = add_work_items_to_sprint(work_ids=var_1, sprint_id="SPRINT-19")
- query: "I've heard that Granite Insurance has mostly moved from emailing us to using slack. Let me see their slack tickets, ordered by how urgent they are."
  code: |-
    var_1 = search_object_by_name(query="Granite Insurance")
    var_2 = works_list(ticket.rev_org=[var_1], ticket.source_channel=["slack"], type=["ticket"])
    var_3 = prioritize_objects(objects=var_2)
- query: "From my 1:1 doc: \"Write the promo case for Ife; set up shadowing with SRE; cancel the unused Datadog seats\". Would you get these into the tracker as tasks?"
  code: var_1 = create_actionable_tasks_from_text(text="Write the promo case for Ife; set up shadowing with SRE; cancel the unused Datadog seats")
- query: "Summarize issues created by DEVU-1 for REV-2."
  code: |-
    var_1 = works_list(created_by=["DEVU-1"], issue.rev_orgs=["REV-2"], type=["issue"])
    var_2 = summarize_objects(objects=var_1)
- query: "Someone said at standup that I'm holding things up in review. Am I? What do I own in that stage?"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], stage.name=["review"])
- query: "List the tickets that breached their SLA this week."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We're sunsetting the Legacy Importer in January. Before we tell anyone, I'd like to understand what tickets people have about it; 25 should give the flavour, boiled down."
  code: |-
    var_1 = search_object_by_name(query="Legacy Importer")
    var_2 = works_list(applies_to_part=[var_1], limit=25, type=["ticket"])
    var_3 = summarize_objects(objects=var_2)
- query: "Sort by urgency: ISS-801 ISS-17 TKT-560 TASK-92 TKT-8"
  code: var_1 = prioritize_objects(objects=["ISS-801", "ISS-17", "TKT-560", "TASK-92", "TKT-8"])
- query: "Make tasks from \"fix the footer links, compress hero images, add alt text\". If that yields more than two, rank them."
  code: |-
    var_1 = create_actionable_tasks_from_text(text="fix the footer links, compress hero images, add alt text")
    if len(var_1) > 2:
        temp_1 = prioritize_objects(objects=var_1)
- query: "Rustam Aliyev and DEVU-41 join our squad from today and bring their tasks with them, so those need to show up in this sprint."
  code: |-
    var_1 = search_object_by_name(query="Rustam Aliyev")
    var_2 = works_list(owned_by=[var_1, "DEVU-41"], type=["task"])
    var_3 = get_sprint_id()
    var_4 = add_work_items_to_sprint(work_ids=var_2, sprint_id=var_3)
- query: "completed p0 issues"
  code: var_1 = works_list(issue.priority=["p0"], stage.name=["completed"], type=["issue"])
- query: "I reported quite a few issues on ENH-28 while dogfooding. If I could only get some of them fixed, which should I push for? Order them."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(applies_to_part=["ENH-28"], created_by=[var_1], type=["issue"])
    var_3 = prioritize_objects(objects=var_2)
- query: "Give Willow Pharmacy a month's credit for the downtime and note it on their account."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "What engineering issues are we tracking for Willow Pharmacy at p2? They're not urgent, but the customer likes to be kept informed."
  code: |-
    var_1 = search_object_by_name(query="Willow Pharmacy")
    var_2 = works_list(issue.priority=["p2"], issue.rev_orgs=[var_1], type=["issue"])
- query: "One summary for what's similar to ISS-95, another for what's similar to ISS-96."
  code: |-
    var_1 = get_similar_work_items(work_id="ISS-95")
    var_2 = summarize_objects(objects=var_1)
    var_3 = get_similar_work_items(work_id="ISS-96")
    var_4 = summarize_objects(objects=var_3)
- query: "I went ahead and started on TASK-345 even though it wasn't planned, sorry. Could you make it official and include it in the current sprint?"
  code: |-
    var_1 = get_sprint_id()
    var_2 = add_work_items_to_sprint(work_ids=["TASK-345"], sprint_id=var_1)
- messages:
  - {role: user, content: "summarize my issues"}
  - {role: assistant, content: "var_1 = who_am_i()\nvar_2 = works_list(owned_by=[var_1], type=[\"issue\"])\nvar_3 = summarize_objects(objects=var_2)"}
  query: "Different thing: does REV-480 have tickets we haven't answered?"
  code: var_1 = works_list(ticket.needs_response=True, ticket.rev_org=["REV-480"], type=["ticket"])
- query: "Go through the p0 issues, and any that has no similar work at all goes in SPRINT-60, since nobody else will be covering it."
  code: |-
    var_1 = works_list(issue.priority=["p0"], type=["issue"])
    for loop_var in var_1:
        temp_1 = get_similar_work_items(work_id=loop_var)
        if len(temp_1) == 0:
            temp_2 = add_work_items_to_sprint(work_ids=[loop_var], sprint_id="SPRINT-60")
- query: "Giulia Romano was meant to file her findings from the usability study. If she hasn't created any issues, make tasks from 'Chase the usability findings'."
  code: |-
    var_1 = search_object_by_name(query="Giulia Romano")
    var_2 = works_list(created_by=[var_1], type=["issue"])
    if len(var_2) == 0:
        temp_1 = create_actionable_tasks_from_text(text="Chase the usability findings")
- query: "Our agents keep skipping the easy ones. How about a summary of low severity tickets that are queued and still need a response, to shame them a little at the huddle?"
  code: |-
    var_1 = works_list(stage.name=["queued"], ticket.needs_response=True, ticket.severity=["low"], type=["ticket"])
    var_2 = summarize_objects(objects=var_1)
- query: "Deploy the fix for ISS-131 to production"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm the one who promised Tundra Outfitters a fix this sprint, so their issues that I own had better be in it. Would you add them?"
  code: |-
    var_1 = who_am_i()
    var_2 = search_object_by_name(query="Tundra Outfitters")
    var_3 = works_list(issue.rev_orgs=[var_2], owned_by=[var_1], type=["issue"])
    var_4 = get_sprint_id()
    var_5 = add_work_items_to_sprint(work_ids=var_3, sprint_id=var_4)
- query: "any dupes of ISS-2718?"
  code: var_1 = get_similar_work_items(work_id="ISS-2718")
- query: "DEVU-52 is out for a month. Write up their tickets, and from the write-up create tasks, so whoever covers has a checklist."
  code: |-
    var_1 = works_list(owned_by=["DEVU-52"], type=["ticket"])
    var_2 = summarize_objects(objects=var_1)
    var_3 = create_actionable_tasks_from_text(text=var_2)
- query: "Tickets from Banyan Health, Osprey Security and REV-700 that arrived by email; it's for a deliverability check."
  code: |-
    var_1 = search_object_by_name(query="Banyan Health")
    var_2 = search_object_by_name(query="Osprey Security")
    var_3 = works_list(ticket.rev_org=[var_1, var_2, "REV-700"], ticket.source_channel=["email"], type=["ticket"])
- query: "Depends how bad it is: with ten or more tickets on Live Chat Widget, give me a summary, and with fewer, a ranking."
  code: |-
    var_1 = search_object_by_name(query="Live Chat Widget")
    var_2 = works_list(applies_to_part=[var_1], type=["ticket"])
    if len(var_2) >= 10:
        temp_1 = summarize_objects(objects=var_2)
    else:
        temp_2 = prioritize_objects(objects=var_2)
- query: "IT is asking for my DevRev user id to sort out a licence mix-up."
  code: var_1 = who_am_i()
- query: "nine backlog tasks into SPRINT-45, don't care which"
  code: |-
    var_1 = works_list(limit=9, stage.name=["backlog"], type=["task"])
    var_2 = add_work_items_to_sprint(work_ids=var_1, sprint_id="SPRINT-45")
- query: "My blocker tickets are what I'll be asked about at the leads meeting, so I'd like them ranked and then the ranking written up in a few sentences."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], ticket.severity=["blocker"], type=["ticket"])
    var_3 = prioritize_objects(objects=var_2)
    var_4 = summarize_objects(objects=var_3)
- query: "Set up a rule so that new tickets from twitter get routed to Marcus automatically."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm about to pick up TKT-672 from someone who's gone home, and it's enormous. Spare me the scrolling."
  code: var_1 = summarize_objects(objects=["TKT-672"])
- query: "Issues owned by Astrid Nyberg and created by Chinedu Eze, p1 only."
  code: |-
    var_1 = search_object_by_name(query="Astrid Nyberg")
    var_2 = search_object_by_name(query="Chinedu Eze")
    var_3 = works_list(created_by=[var_2], issue.priority=["p1"], owned_by=[var_1], type=["issue"])
- query: "We're trying to decide whether PROD-11 is ready to leave beta. What do its issues in triage look like, overall?"
  code: |-
    var_1 = works_list(applies_to_part=["PROD-11"], stage.name=["triage"], type=["issue"])
    var_2 = summarize_objects(objects=var_1)
- query: "REV-159 has its go-live during SPRINT-66, so that's where their p1 issues should be."
  code: |-
    var_1 = works_list(issue.priority=["p1"], issue.rev_orgs=["REV-159"], type=["issue"])
    var_2 = add_work_items_to_sprint(work_ids=var_1, sprint_id="SPRINT-66")
- query: "Which work items remind you of TASK-58? Most urgent first please, I only have time to skim the top of the list."
  code: |-
    var_1 = get_similar_work_items(work_id="TASK-58")
    var_2 = prioritize_objects(objects=var_1)
