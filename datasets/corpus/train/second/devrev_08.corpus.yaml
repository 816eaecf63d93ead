tools: [works_list, summarize_objects, prioritize_objects, add_work_items_to_sprint, get_sprint_id, get_similar_work_items, search_object_by_name, create_actionable_tasks_from_text, who_am_i]
requests:
- query: "Everything older than a year in the backlog is never getting done, let's be real. Archive it all."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm flying tomorrow with no wifi and want to pick something to hack on offline. Sum up the p3 issues that are assigned to me."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(issue.priority=["p3"], owned_by=[var_1], type=["issue"])
    var_3 = summarize_objects(objects=var_2)
- query: "Rank Ostrava Steel's issues."
  code: |-
    var_1 = search_object_by_name(query="Ostrava Steel")
    var_2 = works_list(issue.rev_orgs=[var_1], type=["issue"])
    var_3 = prioritize_objects(objects=var_2)
- query: "For the audit I need precisely this slice: tickets from REV-300, on FEAT-15, high severity, received by email, still needing a response."
  code: var_1 = works_list(applies_to_part=["FEAT-15"], ticket.needs_response=True, ticket.rev_org=["REV-300"], ticket.severity=["high"], ticket.source_channel=["email"], type=["ticket"])
- query: "Whichever of the triage tickets turns out to have more than two similar items should be added to SPRINT-35, as those are the recurring ones."
  code: |-
    var_1 = works_list(stage.name=["triage"], type=["ticket"])
    for loop_var in var_1:
        temp_1 = get_similar_work_items(work_id=loop_var)
        if len(temp_1) > 2:
            temp_2 = add_work_items_to_sprint(work_ids=[loop_var], sprint_id="SPRINT-35")
- query: "Let's not fix the timezone bug piecemeal again. Anything in the same vein as TKT-158 ought to be part of the current sprint."
  code: |-
    var_1 = get_similar_work_items(work_id="TKT-158")
    var_2 = get_sprint_id()
    var_3 = add_work_items_to_sprint(work_ids=var_1, sprint_id=var_2)
- query: "what has Hye-jin Park created"
  code: |-
    var_1 = search_object_by_name(query="Hye-jin Park")
    var_2 = works_list(created_by=[var_1])
- query: "Design review outcome, verbatim from Figma: \"Increase contrast on disabled buttons, replace the spinner with a skeleton, shorten the empty state copy\". I'd like a task apiece."
  code: var_1 = create_actionable_tasks_from_text(text="Increase contrast on disabled buttons, replace the spinner with a skeleton, shorten the empty state copy")
- query: "The founders read one paragraph a week from support, and it's my turn to write it. Base it on the blocker and high tickets."
  code: |-
    var_1 = works_list(ticket.severity=["blocker", "high"], type=["ticket"])
    var_2 = summarize_objects(objects=var_1)
- query: "Add the tasks I created to SPRINT-20."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(created_by=[var_1], type=["task"])
    var_3 = add_work_items_to_sprint(work_ids=var_2, sprint_id="SPRINT-20")
- query: "What's the phone number of our main contact at Lakeshore Credit?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Callum Fraser looks after Video Calls more or less alone and I worry about the load. Which issues does he own on that part, and what do they amount to?"
  code: |-
    var_1 = search_object_by_name(query="Callum Fraser")
    var_2 = search_object_by_name(query="Video Calls")
    var_3 = works_list(applies_to_part=[var_2], owned_by=[var_1], type=["issue"])
    var_4 = summarize_objects(objects=var_3)
- query: "TKT-41 or TKT-42, which first?"
  code: var_1 = prioritize_objects(objects=["TKT-41", "TKT-42"])
- query: "Provided Sunita Joshi has at least one p0 issue, give me a summary of her p0 issues. No point bothering otherwise."
  code: |-
    var_1 = search_object_by_name(query="Sunita Joshi")
    var_2 = works_list(issue.priority=["p0"], owned_by=[var_1], type=["issue"])
    if len(var_2) >= 1:
        temp_1 = summarize_objects(objects=var_2)
- query: "Anything that's either queued or in review, as long as it's a ticket or a task. Forty results is enough for the wallboard."
  code: var_1 = works_list(limit=40, stage.name=["queued", "review"], type=["ticket", "task"])
- query: "REV-27 have threatened to leave twice now. I'd like their issues ranked, the ranked list added to the current sprint, and a summary I can read out to them."
  code: |-
    var_1 = works_list(issue.rev_orgs=["REV-27"], type=["issue"])
    var_2 = prioritize_objects(objects=var_1)
    var_3 = get_sprint_id()
    var_4 = add_work_items_to_sprint(work_ids=var_2, sprint_id=var_3)
    var_5 = summarize_objects(objects=var_2)
- query: "do i have slack tickets"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], ticket.source_channel=["slack"], type=["ticket"])
- query: "We won't finish by Friday, so push the end of the sprint out by three days."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Someone from Pacifica Ferries cornered me at the conference about a small cosmetic thing they'd reported ages ago. It'll be among their low severity tickets. Could you give me the gist of those?"
  code: |-
    var_1 = search_object_by_name(query="Pacifica Ferries")
    var_2 = works_list(ticket.rev_org=[var_1], ticket.severity=["low"], type=["ticket"])
    var_3 = summarize_objects(objects=var_2)
- query: "Summarize ISS-860 and also find items similar to it."
  code: |-
    var_1 = summarize_objects(objects=["ISS-860"])
    var_2 = get_similar_work_items(work_id="ISS-860")
- query: "DEVU-19 does our overnight monitoring and opens issues for whatever broke. Their p0 ones go straight into the current sprint, no discussion."
  code: |-
    var_1 = works_list(created_by=["DEVU-19"], issue.priority=["p0"], type=["issue"])
    var_2 = get_sprint_id()
    var_3 = add_work_items_to_sprint(work_ids=var_1, sprint_id=var_2)
- messages:
  - {role: user, content: "make tasks from: update the status page, brief the sales team"}
  - {role: assistant, content: 'var_1 = create_actionable_tasks_from_text(text="update the status page, brief the sales team")'}
  context: 'Result of create_actionable_tasks_from_text: ["TASK-610", "TASK-611"]'
  query: "great, those belong in this sprint"
  code: |-
    var_1 = get_sprint_id()
    var_2 = add_work_items_to_sprint(work_ids=["TASK-610", "TASK-611"], sprint_id=var_1)
- query: "Which of the File Uploads tickets is the biggest fire? Put them in order."
  code: |-
    var_1 = search_object_by_name(query="File Uploads")
    var_2 = works_list(applies_to_part=[var_1], type=["ticket"])
    var_3 = prioritize_objects(objects=var_2)
- query: "I want a ticket count and an overview per channel, actually no, forget the count. Just loop over email, slack and phone and summarize each channel's tickets."
  code: |-
    for loop_var in ["email", "slack", "phone"]:
        temp_1 = works_list(ticket.source_channel=[loop_var], type=["ticket"])
        temp_2 = summarize_objects(objects=temp_1)
- query: "I'm the engineer attached to Kalahari Telecom for their go-live. Which of their issues are actually mine?"
  code: |-
    var_1 = who_am_i()
    var_2 = search_object_by_name(query="Kalahari Telecom")
    var_3 = works_list(issue.rev_orgs=[var_2], owned_by=[var_1], type=["issue"])
- query: "p1 issues by DEVU-2 (as author)"
  code: var_1 = works_list(created_by=["DEVU-2"], issue.priority=["p1"], type=["issue"])
- query: "Attach the crash log from my desktop to ISS-515."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The ticket called \"Invoices show wrong VAT\" needs to be in this sprint. Don't have its ID to hand, sorry, I'm on my phone."
  code: |-
    var_1 = search_object_by_name(query="Invoices show wrong VAT")
    var_2 = get_sprint_id()
    var_3 = add_work_items_to_sprint(work_ids=[var_1], sprint_id=var_2)
- query: "Brief me on the completed tasks of DEVU-83."
  code: |-
    var_1 = works_list(owned_by=["DEVU-83"], stage.name=["completed"], type=["task"])
    var_2 = summarize_objects(objects=var_1)
- query: "I raised a few high severity tickets while covering the desk last week and they went to various people. Are customers still waiting for a response on any of those I raised?"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(created_by=[var_1], ticket.needs_response=True, ticket.severity=["high"], type=["ticket"])
- query: "Get the items like TKT-274 summarized, turn that into tasks, and add the tasks to SPRINT-48."
  code: |-
    var_1 = get_similar_work_items(work_id="TKT-274")
    var_2 = summarize_objects(objects=var_1)
    var_3 = create_actionable_tasks_from_text(text=var_2)
    var_4 = add_work_items_to_sprint(work_ids=var_3, sprint_id="SPRINT-48")
- query: "If I own more than ten work items, summarize them. Otherwise it's few enough, so just add them to the current sprint."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1])
    if len(var_2) > 10:
        temp_1 = summarize_objects(objects=var_2)
    else:
        temp_2 = get_sprint_id()
        temp_3 = add_work_items_to_sprint(work_ids=var_2, sprint_id=temp_2)
- query: "Before I close TKT-333 myself, I'd like to see whether other reports match it, in case it's less isolated than it looks."
  code: var_1 = get_similar_work_items(work_id="TKT-333")
- query: "ids for Ana Beltrán and for Greenfield Academy"
  code: |-
    var_1 = search_object_by_name(query="Ana Beltrán")
    var_2 = search_object_by_name(query="Greenfield Academy")
- query: "We have a contractor for two weeks who only knows the CAPL-8 code. Find seven p2 issues there and put them in SPRINT-14 for her."
  code: |-
    var_1 = works_list(applies_to_part=["CAPL-8"], issue.priority=["p2"], limit=7, type=["issue"])
    var_2 = add_work_items_to_sprint(work_ids=var_1, sprint_id="SPRINT-14")
- query: "Which issues have a pull request that failed CI?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Idris Bello and Camille Roux run the weekend desk together. What are their tickets that came by phone about?"
  code: |-
    var_1 = search_object_by_name(query="Idris Bello")
    var_2 = search_object_by_name(query="Camille Roux")
    var_3 = works_list(owned_by=[var_1, var_2], ticket.source_channel=["phone"], type=["ticket"])
    var_4 = summarize_objects(objects=var_3)
- query: "triage the whole lot by urgency, every kind of work item"
  code: |-
    var_1 = works_list()
    var_2 = prioritize_objects(objects=var_1)
- query: "Don't put them in any sprint yet, I need to talk to the team first, but do show me the p0 and p1 issues for REV-612."
  code: var_1 = works_list(issue.priority=["p0", "p1"], issue.rev_orgs=["REV-612"], type=["issue"])
- query: "Please track \"write the upgrade guide and record a demo video\" as tasks, then summarise them so I can check that they came out right."
  code: |-
    var_1 = create_actionable_tasks_from_text(text="write the upgrade guide and record a demo video")
    var_2 = summarize_objects(objects=var_1)
