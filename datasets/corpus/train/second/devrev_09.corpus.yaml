tools: [works_list, summarize_objects, prioritize_objects, add_work_items_to_sprint, get_sprint_id, get_similar_work_items, search_object_by_name, create_actionable_tasks_from_text, who_am_i]
requests:
- query: "Right, the board meeting moved up to tomorrow and one of the directors also sits on the board of Meridian Rail, so they're bound to come up. What should I know about their blocker tickets? Keep it short."
  code: |-
    var_1 = search_object_by_name(query="Meridian Rail")
    var_2 = works_list(ticket.rev_org=[var_1], ticket.severity=["blocker"], type=["ticket"])
    var_3 = summarize_objects(objects=var_2)
- query: "my issues"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], type=["issue"])
- query: "Snooze TKT-480 until the customer is back from holiday on the 22nd."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We keep a rule that nothing at p0 may sit in triage overnight. Whatever issues are in that state now, pull into the current sprint."
  code: |-
    var_1 = works_list(issue.priority=["p0"], stage.name=["triage"], type=["issue"])
    var_2 = get_sprint_id()
    var_3 = add_work_items_to_sprint(work_ids=var_1, sprint_id=var_2)
- query: "Give each of Leila Mansour's p1 issues its own summary."
  code: |-
    var_1 = search_object_by_name(query="Leila Mansour")
    var_2 = works_list(issue.priority=["p1"], owned_by=[var_1], type=["issue"])
    for loop_var in var_2:
        temp_1 = summarize_objects(objects=[loop_var])
- query: "I've a vague memory of solving the thing in ISS-1729 at some point, or something close to it. Jog my memory with related items?"
  code: var_1 = get_similar_work_items(work_id="ISS-1729")
- query: "Urgency order for the tickets on FEAT-27 that are awaiting a reply."
  code: |-
    var_1 = works_list(applies_to_part=["FEAT-27"], ticket.needs_response=True, type=["ticket"])
    var_2 = prioritize_objects(objects=var_1)
- query: "I opened some issues for Fjord Analytics during their onboarding and assured them they'd be scheduled. SPRINT-38 has room. Please add the ones I opened for them."
  code: |-
    var_1 = who_am_i()
    var_2 = search_object_by_name(query="Fjord Analytics")
    var_3 = works_list(created_by=[var_1], issue.rev_orgs=[var_2], type=["issue"])
    var_4 = add_work_items_to_sprint(work_ids=var_3, sprint_id="SPRINT-38")
- query: "Standup leftovers: Pavel checks the cron drift, Imani rewrites the seed script. Track them."
  code: var_1 = create_actionable_tasks_from_text(text="Pavel checks the cron drift, Imani rewrites the seed script")
- query: "The docs team asks which areas confuse people. I reckon the low severity tickets on Permissions would be a gold mine for them. Could you write up the themes?"
  code: |-
    var_1 = search_object_by_name(query="Permissions")
    var_2 = works_list(applies_to_part=[var_1], ticket.severity=["low"], type=["ticket"])
    var_3 = summarize_objects(objects=var_2)
- query: "Show me issues with an estimate above 8 points."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Show me tasks owned by DEVU-56 in the review stage."
  code: var_1 = works_list(owned_by=["DEVU-56"], stage.name=["review"], type=["task"])
- query: "If REV-83 has more than five tickets, that's unusual for them and I'd want the lot ranked, then summarized."
  code: |-
    var_1 = works_list(ticket.rev_org=["REV-83"], type=["ticket"])
    if len(var_1) > 5:
        temp_1 = prioritize_objects(objects=var_1)
        temp_2 = summarize_objects(objects=temp_1)
- query: "Kwame Asante from sales engineering files tickets straight from demos, usually over slack. Which of the slack tickets are his creations?"
  code: |-
    var_1 = search_object_by_name(query="Kwame Asante")
    var_2 = works_list(created_by=[var_1], ticket.source_channel=["slack"], type=["ticket"])
- query: "this sprint needs ISS-301, ISS-305, TKT-98"
  code: |-
    var_1 = get_sprint_id()
    var_2 = add_work_items_to_sprint(work_ids=["ISS-301", "ISS-305", "TKT-98"], sprint_id=var_1)
- query: "I'm feeling thoroughly overwhelmed. Of everything with my name on it, pick out the three things that matter most and tell me what they are in plain language."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1])
    var_3 = prioritize_objects(objects=var_2)
    var_4 = summarize_objects(objects=var_3[0:3])
- query: "Recap of 10 issues for REV-1001"
  code: |-
    var_1 = works_list(issue.rev_orgs=["REV-1001"], limit=10, type=["issue"])
    var_2 = summarize_objects(objects=var_1)
- query: "The title of ISS-64 has a typo, 'recieve'. Can you correct it and add repro steps to the description?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Don't schedule ISS-23 itself, it's done. It's the ones like it that worry me: rank them and put them in SPRINT-26."
  code: |-
    var_1 = get_similar_work_items(work_id="ISS-23")
    var_2 = prioritize_objects(objects=var_1)
    var_3 = add_work_items_to_sprint(work_ids=var_2, sprint_id="SPRINT-26")
- query: "p2 issues for Copperleaf or REV-47"
  code: |-
    var_1 = search_object_by_name(query="Copperleaf")
    var_2 = works_list(issue.priority=["p2"], issue.rev_orgs=[var_1, "REV-47"], type=["issue"])
- query: "A journalist is asking about the incident in TKT-2048 and comms would like a neutral two-liner on what it says."
  code: var_1 = summarize_objects(objects=["TKT-2048"])
- messages:
  - {role: user, content: "add my p1 issues to SPRINT-99"}
  - role: assistant
    content: |-
      var_1 = who_am_i()
      var_2 = works_list(issue.priority=["p1"], owned_by=[var_1], type=["issue"])
      var_3 = add_work_items_to_sprint(work_ids=var_2, sprint_id="SPRINT-99")
  query: |-
    Result of who_am_i: "DEVU-14"
    Result of works_list: ["ISS-72", "ISS-118"]
    Error in add_work_items_to_sprint: no sprint SPRINT-99; did you mean SPRINT-9?
  code: var_1 = add_work_items_to_sprint(work_ids=["ISS-72", "ISS-118"], sprint_id="SPRINT-9")
- query: "Whenever Tax Engine has blocker tickets at quarter end, finance panics. If there are any now, put them into this sprint and summarize them for me."
  code: |-
    var_1 = search_object_by_name(query="Tax Engine")
    var_2 = works_list(applies_to_part=[var_1], ticket.severity=["blocker"], type=["ticket"])
    if len(var_2) > 0:
        temp_1 = get_sprint_id()
        temp_2 = add_work_items_to_sprint(work_ids=var_2, sprint_id=temp_1)
        temp_3 = summarize_objects(objects=var_2)
- query: "how many tasks do I have?"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], type=["task"])
    var_3 = len(var_2)
- query: "Ever since we added the web form, the quality of reports has dropped. Let me look at the medium severity tickets whose channel is web."
  code: var_1 = works_list(ticket.severity=["medium"], ticket.source_channel=["web"], type=["ticket"])
- query: "What's a good way to tell a customer that we won't build their feature?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Tereza Novak is mentoring me and suggested I read through what she's finished. Could I have her completed issues, summarised?"
  code: |-
    var_1 = search_object_by_name(query="Tereza Novak")
    var_2 = works_list(owned_by=[var_1], stage.name=["completed"], type=["issue"])
    var_3 = summarize_objects(objects=var_2)
- query: "Turn \"load test the queue; document the retry policy; remove the legacy flag\" into tasks and add the first two to this sprint."
  code: |-
    var_1 = create_actionable_tasks_from_text(text="load test the queue; document the retry policy; remove the legacy flag")
    var_2 = get_sprint_id()
    var_3 = add_work_items_to_sprint(work_ids=var_1[0:2], sprint_id=var_2)
- query: "I delegated a lot to Oskar Berg before my break. Tasks that I created and he owns, most urgent first, so I know what to ask about."
  code: |-
    var_1 = who_am_i()
    var_2 = search_object_by_name(query="Oskar Berg")
    var_3 = works_list(created_by=[var_1], owned_by=[var_2], type=["task"])
    var_4 = prioritize_objects(objects=var_3)
- query: "Issues on PROD-4, and as a second list the tickets on PROD-5."
  code: |-
    var_1 = works_list(applies_to_part=["PROD-4"], type=["issue"])
    var_2 = works_list(applies_to_part=["PROD-5"], type=["ticket"])
- query: "Check ISS-10, ISS-44, TKT-71 and TKT-72 for lookalikes, and summarize the lookalikes of each one."
  code: |-
    for loop_var in ["ISS-10", "ISS-44", "TKT-71", "TKT-72"]:
        temp_1 = get_similar_work_items(work_id=loop_var)
        temp_2 = summarize_objects(objects=temp_1)
- query: "Aurora Biotech pays for premium support, meaning we never leave them waiting. Their unanswered tickets should be in the current sprint so that the whole team sees them."
  code: |-
    var_1 = search_object_by_name(query="Aurora Biotech")
    var_2 = works_list(ticket.needs_response=True, ticket.rev_org=[var_1], type=["ticket"])
    var_3 = get_sprint_id()
    var_4 = add_work_items_to_sprint(work_ids=var_2, sprint_id=var_3)
- query: "Has DEVU-39 authored any blocker tickets during the load test? If so they belong in the current sprint, so please add them."
  code: |-
    var_1 = works_list(created_by=["DEVU-39"], ticket.severity=["blocker"], type=["ticket"])
    if len(var_1) > 0:
        temp_1 = get_sprint_id()
        temp_2 = add_work_items_to_sprint(work_ids=var_1, sprint_id=temp_1)
- query: "As discussed with Rosa, and contrary to what I said yesterday, TASK-260 is to be done in SPRINT-71."
  code: var_1 = add_work_items_to_sprint(work_ids=["TASK-260"], sprint_id="SPRINT-71")
- query: "Make Felix a workspace admin and deactivate the old intern accounts."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I need to hand the Scheduler team a to-do list by lunchtime. Summarise the p0 issues for the Scheduler part and generate tasks from it."
  code: |-
    var_1 = search_object_by_name(query="Scheduler")
    var_2 = works_list(applies_to_part=[var_1], issue.priority=["p0"], type=["issue"])
    var_3 = summarize_objects(objects=var_2)
    var_4 = create_actionable_tasks_from_text(text=var_3)
- query: "what's the story with items resembling TASK-9"
  code: |-
    var_1 = get_similar_work_items(work_id="TASK-9")
    var_2 = summarize_objects(objects=var_1)
- query: "Could I see my queued tickets? Twenty at the most; my screen's tiny and I'm on a train."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(limit=20, owned_by=[var_1], stage.name=["queued"], type=["ticket"])
- query: "REV-8 and REV-9 are really one company after the acquisition. Treat them as such and rank their high severity tickets."
  code: |-
    var_1 = works_list(ticket.rev_org=["REV-8", "REV-9"], ticket.severity=["high"], type=["ticket"])
    var_2 = prioritize_objects(objects=var_1)
- query: "Is there a customer on our books called something like Wexford Tiles?"
  code: var_1 = search_object_by_name(query="Wexford Tiles")
