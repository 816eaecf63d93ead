tools: [works_list, summarize_objects, prioritize_objects, add_work_items_to_sprint, get_sprint_id, get_similar_work_items, search_object_by_name, create_actionable_tasks_from_text, who_am_i]
requests:
- query: "Summarize work similar to don:core:dvrv-us-1:devo/0:issue/58"
  code: |-
    var_1 = get_similar_work_items(work_id="don:core:dvrv-us-1:devo/0:issue/58")
    var_2 = summarize_objects(objects=var_1)
- query: "Hey, sorry to bug you, I know it's late. Gustavo Reyes left the company on Friday and I have to redistribute his stuff by hand. For now just tell me which issues and tasks he owned."
  code: |-
    var_1 = search_object_by_name(query="Gustavo Reyes")
    var_2 = works_list(owned_by=[var_1], type=["issue", "task"])
- query: "Reply to the customer on TKT-236 and tell them the refund is on its way."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The SLA clock is ticking on anything severe. Blocker or high tickets where the customer spoke last and we owe them an answer, most urgent first."
  code: |-
    var_1 = works_list(ticket.needs_response=True, ticket.severity=["blocker", "high"], type=["ticket"])
    var_2 = prioritize_objects(objects=var_1)
- query: "my backlog tasks -> current sprint"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], stage.name=["backlog"], type=["task"])
    var_3 = get_sprint_id()
    var_4 = add_work_items_to_sprint(work_ids=var_2, sprint_id=var_3)
- query: "I don't know if Bluefin Capital even has p0 issues at the moment. If they do, summarize them, and if not, summarize their tickets so I have something to say on the call."
  code: |-
    var_1 = search_object_by_name(query="Bluefin Capital")
    var_2 = works_list(issue.priority=["p0"], issue.rev_orgs=[var_1], type=["issue"])
    if len(var_2) > 0:
        temp_1 = summarize_objects(objects=var_2)
    else:
        temp_2 = works_list(ticket.rev_org=[var_1], type=["ticket"])
        temp_3 = summarize_objects(objects=temp_2)
- query: "We're about to deprecate FEAT-101 and someone should check that nothing is still hanging off it. Show me everything that applies to it."
  code: var_1 = works_list(applies_to_part=["FEAT-101"])
- query: "Rahul Menon writes tickets the length of short novels. Could I have a brief version of each ticket he created, one by one?"
  code: |-
    var_1 = search_object_by_name(query="Rahul Menon")
    var_2 = works_list(created_by=[var_1], type=["ticket"])
    for loop_var in var_2:
        temp_1 = summarize_objects(objects=[loop_var])
- query: "Transcript excerpt: \"Jo: I'll draft the migration plan. Sam: and I'll get quotes from two vendors.\" Pull the to-dos out of that and put them in SPRINT-63."
  code: |-
    var_1 = create_actionable_tasks_from_text(text="Jo: I'll draft the migration plan. Sam: and I'll get quotes from two vendors.")
    var_2 = add_work_items_to_sprint(work_ids=var_1, sprint_id="SPRINT-63")
- query: "Is there a way to see only the top-priority fires, the P0 issues, that belong to me? I keep getting lost in the board."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(issue.priority=["p0"], owned_by=[var_1], type=["issue"])
- query: "Which tickets were created between 1 and 15 March?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The three pilot customers are REV-140, REV-141 and REV-155. One combined summary of their tickets about CAPL-22 would tell me whether the pilot's going well."
  code: |-
    var_1 = works_list(applies_to_part=["CAPL-22"], ticket.rev_org=["REV-140", "REV-141", "REV-155"], type=["ticket"])
    var_2 = summarize_objects(objects=var_1)
- query: "what sprint are we on"
  code: var_1 = get_sprint_id()
- query: "For each of my high severity tickets, find the similar items and rank them. I'm trying to link each customer complaint to the right engineering work."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], ticket.severity=["high"], type=["ticket"])
    for loop_var in var_2:
        temp_1 = get_similar_work_items(work_id=loop_var)
        temp_2 = prioritize_objects(objects=temp_1)
- query: "Search Indexing has been the slowest part of the product for a year and we've finally got a sprint to spend on it. Load the current one with all its p1 and p2 issues."
  code: |-
    var_1 = search_object_by_name(query="Search Indexing")
    var_2 = works_list(applies_to_part=[var_1], issue.priority=["p1", "p2"], type=["issue"])
    var_3 = get_sprint_id()
    var_4 = add_work_items_to_sprint(work_ids=var_2, sprint_id=var_3)
- query: "Just one example of a medium severity ticket from slack, for a training slide."
  code: var_1 = works_list(limit=1, ticket.severity=["medium"], ticket.source_channel=["slack"], type=["ticket"])
- query: "Rank TASK-3, TASK-14 and TASK-15 and then summarize them in that order."
  code: |-
    var_1 = prioritize_objects(objects=["TASK-3", "TASK-14", "TASK-15"])
    var_2 = summarize_objects(objects=var_1)
- query: "We signed a new customer yesterday, Andes Outdoor. Can you add them to the system with Paula as account owner?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Apparently I'm presenting on Cobalt Mining at the account review. News to me. I need the gist of the issues for them that are in the review stage."
  code: |-
    var_1 = search_object_by_name(query="Cobalt Mining")
    var_2 = works_list(issue.rev_orgs=[var_1], stage.name=["review"], type=["issue"])
    var_3 = summarize_objects(objects=var_2)
- query: "Issues I created for REV-64"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(created_by=[var_1], issue.rev_orgs=["REV-64"], type=["issue"])
- messages:
  - {role: user, content: "rank the triage issues"}
  - {role: assistant, content: "var_1 = works_list(stage.name=[\"triage\"], type=[\"issue\"])\nvar_2 = prioritize_objects(objects=var_1)"}
  context: 'Result of prioritize_objects: ["ISS-92", "ISS-15", "ISS-208", "ISS-33"]'
  query: "Hm, the top one surprises me. Is there anything else like it?"
  code: var_1 = get_similar_work_items(work_id="ISS-92")
- query: "Support hands things to engineering through DEVU-12, and they mostly land with Noor Rahman. Show the work items created by the former and owned by the latter, summarised."
  code: |-
    var_1 = search_object_by_name(query="Noor Rahman")
    var_2 = works_list(created_by=["DEVU-12"], owned_by=[var_1])
    var_3 = summarize_objects(objects=var_2)
- query: "When there's more than one blocker ticket on FEAT-6, we call it an incident. Check, and if that's so, summarize them and make tasks out of the summary."
  code: |-
    var_1 = works_list(applies_to_part=["FEAT-6"], ticket.severity=["blocker"], type=["ticket"])
    if len(var_1) > 1:
        temp_1 = summarize_objects(objects=var_1)
        temp_2 = create_actionable_tasks_from_text(text=temp_1)
- query: "No need to summarize or sort anything, I only want the raw list of tickets in triage."
  code: var_1 = works_list(stage.name=["triage"], type=["ticket"])
- query: "Add the first 5 items similar to ISS-615 to the current sprint."
  code: |-
    var_1 = get_similar_work_items(work_id="ISS-615")
    var_2 = get_sprint_id()
    var_3 = add_work_items_to_sprint(work_ids=var_1[0:5], sprint_id=var_2)
- query: "Honestly I just need to know whether we're ignoring Pemberton Hotels. Do they have tickets waiting on us?"
  code: |-
    var_1 = search_object_by_name(query="Pemberton Hotels")
    var_2 = works_list(ticket.needs_response=True, ticket.rev_org=[var_1], type=["ticket"])
- query: "How long will ISS-29 take to fix? The customer wants a number of days."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Summarize my issues and, separately, my tickets."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], type=["issue"])
    var_3 = summarize_objects(objects=var_2)
    var_4 = works_list(owned_by=[var_1], type=["ticket"])
    var_5 = summarize_objects(objects=var_4)
- query: "The platform folks are DEVU-70, DEVU-71 and DEVU-75. I'm their new lead and would love one ranked list of all the p1 issues they hold between them."
  code: |-
    var_1 = works_list(issue.priority=["p1"], owned_by=["DEVU-70", "DEVU-71", "DEVU-75"], type=["issue"])
    var_2 = prioritize_objects(objects=var_1)
- query: "todo from this pls - order new test phones, renew the app store cert"
  code: var_1 = create_actionable_tasks_from_text(text="order new test phones, renew the app store cert")
- query: "We lost the Marigold Cosmetics deal partly over bugs, I'm told. For the loss review, take their tickets, find the most urgent one, and show me what else resembles it."
  code: |-
    var_1 = search_object_by_name(query="Marigold Cosmetics")
    var_2 = works_list(ticket.rev_org=[var_1], type=["ticket"])
    var_3 = prioritize_objects(objects=var_2)
    var_4 = get_similar_work_items(work_id=var_3[0])
- query: "Put the blocker tickets that came via phone in SPRINT-3."
  code: |-
    var_1 = works_list(ticket.severity=["blocker"], ticket.source_channel=["phone"], type=["ticket"])
    var_2 = add_work_items_to_sprint(work_ids=var_1, sprint_id="SPRINT-3")
- query: "Create tasks from \"Audit IAM roles. Turn on MFA for contractors.\" and then check each new task for similar existing work, as I fear we've written these down before."
  code: |-
    var_1 = create_actionable_tasks_from_text(text="Audit IAM roles. Turn on MFA for contractors.")
    for loop_var in var_1:
        temp_1 = get_similar_work_items(work_id=loop_var)
- query: "I need the part ID for Usage Metering, the form won't take a name."
  code: var_1 = search_object_by_name(query="Usage Metering")
- query: "Between the two of us, Eitan Levi and I must have raised half the tracker. Give me up to 100 work items created by either of us."
  code: |-
    var_1 = who_am_i()
    var_2 = search_object_by_name(query="Eitan Levi")
    var_3 = works_list(created_by=[var_1, var_2], limit=100)
- query: "unsubscribe me from notifications on ISS-8, its driving me mad"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "What are the p3 issues on PROD-9 about, in a nutshell?"
  code: |-
    var_1 = works_list(applies_to_part=["PROD-9"], issue.priority=["p3"], type=["issue"])
    var_2 = summarize_objects(objects=var_1)
- query: "It's day 3 of 10 and we're ahead for once, so let's be ambitious and take on TASK-120, TASK-121 and ISS-999 in the sprint that's under way."
  code: |-
    var_1 = get_sprint_id()
    var_2 = add_work_items_to_sprint(work_ids=["TASK-120", "TASK-121", "ISS-999"], sprint_id=var_1)
- query: "Give me a summary of the chat tickets I own about Gift Cards. I think they're all the same rounding bug."
  code: |-
    var_1 = who_am_i()
    var_2 = search_object_by_name(query="Gift Cards")
    var_3 = works_list(applies_to_part=[var_2], owned_by=[var_1], ticket.source_channel=["chat"], type=["ticket"])
    var_4 = summarize_objects(objects=var_3)
- query: "Which tasks should be done first, team-wide?"
  context: "Today is Tuesday 2025-06-10."
  code: |-
    var_1 = works_list(type=["task"])
    var_2 = prioritize_objects(objects=var_1)
