tools: [works_list, summarize_objects, prioritize_objects, add_work_items_to_sprint, get_sprint_id, get_similar_work_items, search_object_by_name, create_actionable_tasks_from_text, who_am_i]
requests:
- query: "So the demo for Castellan Legal went badly, and they listed every bug they'd ever hit. I need to see the issues tied to them that are still in triage or backlog, ranked, so I can go and make a fuss."
  code: |-
    var_1 = search_object_by_name(query="Castellan Legal")
    var_2 = works_list(issue.rev_orgs=[var_1], stage.name=["triage", "backlog"], type=["issue"])
    var_3 = prioritize_objects(objects=var_2)
- query: "p0s. issues only. now"
  code: var_1 = works_list(issue.priority=["p0"], type=["issue"])
- query: "Would you mind assigning all of the unowned tickets to me? I'm on rota today."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Night shift starts in 20 minutes and I owe them a handoff note. Sum up my tickets that are high or blocker severity."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], ticket.severity=["high", "blocker"], type=["ticket"])
    var_3 = summarize_objects(objects=var_2)
- query: "Get everything owned by Wanjiru Kamau into the current sprint."
  code: |-
    var_1 = search_object_by_name(query="Wanjiru Kamau")
    var_2 = works_list(owned_by=[var_1])
    var_3 = get_sprint_id()
    var_4 = add_work_items_to_sprint(work_ids=var_2, sprint_id=var_3)
- query: "If DEVU-30 has fewer than 4 tasks, they've got capacity, so add TASK-212 to SPRINT-27."
  code: |-
    var_1 = works_list(owned_by=["DEVU-30"], type=["task"])
    if len(var_1) < 4:
        temp_1 = add_work_items_to_sprint(work_ids=["TASK-212"], sprint_id="SPRINT-27")
- query: "Before I spend a day debugging ISS-733, has anybody already been down a similar road?"
  code: var_1 = get_similar_work_items(work_id="ISS-733")
- query: "The postmortem ends with \"Add a canary stage to deploys; page on 5xx above 2%; remove the manual DNS step\". Please create the tasks, rank them, and put only the most urgent one in this sprint."
  code: |-
    var_1 = create_actionable_tasks_from_text(text="Add a canary stage to deploys; page on 5xx above 2%; remove the manual DNS step")
    var_2 = prioritize_objects(objects=var_1)
    var_3 = get_sprint_id()
    var_4 = add_work_items_to_sprint(work_ids=[var_2[0]], sprint_id=var_3)
- query: "digest of REV-6's email tickets"
  code: |-
    var_1 = works_list(ticket.rev_org=["REV-6"], ticket.source_channel=["email"], type=["ticket"])
    var_2 = summarize_objects(objects=var_1)
- query: "We shipped a redesign of Checkout on Tuesday and I'm bracing myself. Are there tickets about it that no one has replied to?"
  code: |-
    var_1 = search_object_by_name(query="Checkout")
    var_2 = works_list(applies_to_part=[var_1], ticket.needs_response=True, type=["ticket"])
- query: "Which tickets got a satisfaction score under 3 stars?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Rank the issues I reported that ended up with DEVU-18."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(created_by=[var_1], owned_by=["DEVU-18"], type=["issue"])
    var_3 = prioritize_objects(objects=var_2)
- query: "After a long argument we settled on ISS-4, TKT-82, TASK-19 and ISS-27 for SPRINT-12. Make it so."
  code: var_1 = add_work_items_to_sprint(work_ids=["ISS-4", "TKT-82", "TASK-19", "ISS-27"], sprint_id="SPRINT-12")
- query: "I want to catch duplicates among my issues. For each one, look for similar items, and where there are some, summarize them."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], type=["issue"])
    for loop_var in var_2:
        temp_1 = get_similar_work_items(work_id=loop_var)
        if len(temp_1) > 0:
            temp_2 = summarize_objects(objects=temp_1)
- query: "I'm meant to write release notes for FEAT-77 and I wasn't involved in any of it. What do its completed issues add up to, in plain words?"
  code: |-
    var_1 = works_list(applies_to_part=["FEAT-77"], stage.name=["completed"], type=["issue"])
    var_2 = summarize_objects(objects=var_1)
- query: "tickets opened by Luis Ortega or Anh Pham"
  code: |-
    var_1 = search_object_by_name(query="Luis Ortega")
    var_2 = search_object_by_name(query="Anh Pham")
    var_3 = works_list(created_by=[var_1, var_2], type=["ticket"])
- query: "Is TKT-605 a one-off or part of something bigger? Pull whatever's like it, sort by urgency and give me an overview of the sorted list."
  code: |-
    var_1 = get_similar_work_items(work_id="TKT-605")
    var_2 = prioritize_objects(objects=var_1)
    var_3 = summarize_objects(objects=var_2)
- query: "The customer says the bug's back, so reopen TKT-171."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I only have half an hour before the school run. Fetch at most 6 low severity tickets awaiting a reply and I'll knock them out."
  code: var_1 = works_list(limit=6, ticket.needs_response=True, ticket.severity=["low"], type=["ticket"])
- messages:
  - {role: user, content: "Summarize the tickets from Lumen Optics"}
  - role: assistant
    content: |-
      var_1 = search_object_by_name(query="Lumen Optics")
      var_2 = works_list(ticket.rev_org=[var_1], type=["ticket"])
      var_3 = summarize_objects(objects=var_2)
  query: "now the same for their issues"
  code: |-
    var_1 = search_object_by_name(query="Lumen Optics")
    var_2 = works_list(issue.rev_orgs=[var_1], type=["issue"])
    var_3 = summarize_objects(objects=var_2)
- query: "Dear assistant, in preparation for the steering committee, kindly compile the p1 issues concerning the Data Warehouse Sync component and arrange them by urgency. Many thanks."
  code: |-
    var_1 = search_object_by_name(query="Data Warehouse Sync")
    var_2 = works_list(applies_to_part=[var_1], issue.priority=["p1"], type=["issue"])
    var_3 = prioritize_objects(objects=var_2)
- query: "what's been dumped on me"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1])
- query: "In case Redwood Schools has any blocker tickets, get them into this sprint; term starts next week and they can't be down."
  code: |-
    var_1 = search_object_by_name(query="Redwood Schools")
    var_2 = works_list(ticket.rev_org=[var_1], ticket.severity=["blocker"], type=["ticket"])
    if len(var_2) > 0:
        temp_1 = get_sprint_id()
        temp_2 = add_work_items_to_sprint(work_ids=var_2, sprint_id=temp_1)
- query: "Add ISS-222 to the current sprint and give me a summary of it too."
  code: |-
    var_1 = get_sprint_id()
    var_2 = add_work_items_to_sprint(work_ids=["ISS-222"], sprint_id=var_1)
    var_3 = summarize_objects(objects=["ISS-222"])
- query: "I suspect chat customers complain about different things than email customers. Summarize the chat tickets, and separately the email tickets, and I'll compare."
  code: |-
    var_1 = works_list(ticket.source_channel=["chat"], type=["ticket"])
    var_2 = summarize_objects(objects=var_1)
    var_3 = works_list(ticket.source_channel=["email"], type=["ticket"])
    var_4 = summarize_objects(objects=var_3)
- query: "Book a 30 minute triage meeting with Sofia and Raj tomorrow afternoon"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Issues for REV-501 on FEAT-33 owned by DEVU-2"
  code: var_1 = works_list(applies_to_part=["FEAT-33"], issue.rev_orgs=["REV-501"], owned_by=["DEVU-2"], type=["issue"])
- query: "Our PM Zeynep Aydin has a habit of creating tasks at midnight. Give me a sense of what she's created without making me read each task."
  code: |-
    var_1 = search_object_by_name(query="Zeynep Aydin")
    var_2 = works_list(created_by=[var_1], type=["task"])
    var_3 = summarize_objects(objects=var_2)
- query: "Figure out my four most urgent issues and commit them to this sprint."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], type=["issue"])
    var_3 = prioritize_objects(objects=var_2)
    var_4 = get_sprint_id()
    var_5 = add_work_items_to_sprint(work_ids=var_3[0:4], sprint_id=var_4)
- query: "Action items from today's sync, for the tracker: Close out the old Jenkins jobs. Email the beta list. Assign a reviewer for the SDK."
  code: var_1 = create_actionable_tasks_from_text(text="Close out the old Jenkins jobs. Email the beta list. Assign a reviewer for the SDK.")
- query: "Each of the p0 issues for REV-88 needs its own short summary, because they get pasted in separate status pages."
  code: |-
    var_1 = works_list(issue.priority=["p0"], issue.rev_orgs=["REV-88"], type=["issue"])
    for loop_var in var_1:
        temp_1 = summarize_objects(objects=[loop_var])
- query: "Am I the bottleneck for Juniper Dental? Show me their tickets that I own and haven't responded to."
  code: |-
    var_1 = who_am_i()
    var_2 = search_object_by_name(query="Juniper Dental")
    var_3 = works_list(owned_by=[var_1], ticket.needs_response=True, ticket.rev_org=[var_2], type=["ticket"])
- query: "summarise 20 work items in the in_progress stage"
  code: |-
    var_1 = works_list(limit=20, stage.name=["in_progress"])
    var_2 = summarize_objects(objects=var_1)
- query: "I've lost all perspective on these. ISS-70, ISS-71, ISS-95, TKT-3: tell me what order a sensible person would do them in."
  code: var_1 = prioritize_objects(objects=["ISS-70", "ISS-71", "ISS-95", "TKT-3"])
- query: "Rename the Billing part to Payments & Billing, since that's what everyone calls it anyway."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "TASK-66, TASK-67 and TASK-70 each stand for a family of chores. For every one of them, find the similar items and add those to SPRINT-40."
  code: |-
    for loop_var in ["TASK-66", "TASK-67", "TASK-70"]:
        temp_1 = get_similar_work_items(work_id=loop_var)
        temp_2 = add_work_items_to_sprint(work_ids=temp_1, sprint_id="SPRINT-40")
- query: "Engineering keeps saying support never gives them anything actionable. Fine. Summarize the medium severity tickets on Mobile App and turn the summary into tasks."
  code: |-
    var_1 = search_object_by_name(query="Mobile App")
    var_2 = works_list(applies_to_part=[var_1], ticket.severity=["medium"], type=["ticket"])
    var_3 = summarize_objects(objects=var_2)
    var_4 = create_actionable_tasks_from_text(text=var_3)
- query: "What user ID does Mateus Figueiredo have? I need it for an automation rule."
  code: var_1 = search_object_by_name(query="Mateus Figueiredo")
- query: "Leave out the p3 noise. I want issues of every other priority on CAPL-14, with the most urgent on top."
  code: |-
    var_1 = works_list(applies_to_part=["CAPL-14"], issue.priority=["p0", "p1", "p2"], type=["issue"])
    var_2 = prioritize_objects(objects=var_1)
- query: "We've a sprint named Autumn Cleanup, not the current one, and TASK-5 and TASK-8 would fit right in there."
  code: |-
    var_1 = search_object_by_name(query="Autumn Cleanup")
    var_2 = add_work_items_to_sprint(work_ids=["TASK-5", "TASK-8"], sprint_id=var_1)
