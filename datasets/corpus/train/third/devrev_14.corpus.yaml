tools: [works_list, summarize_objects, prioritize_objects, add_work_items_to_sprint, get_sprint_id, get_similar_work_items, search_object_by_name, create_actionable_tasks_from_text, who_am_i]
requests:
- query: "My manager has moved our one-to-one up to this afternoon and she always opens by asking what I've got on. Could you give me a few sentences covering everything assigned to me, so I sound organised?"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1])
    var_3 = summarize_objects(objects=var_2)
- query: "current sprint id"
  code: var_1 = get_sprint_id()
- query: "Word from the account team is that Saffron Hotels are looking at a competitor. Should they have any blocker tickets, I want those in the current sprint right away; if they don't, leave things be."
  code: |-
    var_1 = search_object_by_name(query="Saffron Hotels")
    var_2 = works_list(ticket.rev_org=[var_1], ticket.severity=["blocker"], type=["ticket"])
    if len(var_2) > 0:
        temp_1 = get_sprint_id()
        temp_2 = add_work_items_to_sprint(work_ids=var_2, sprint_id=temp_1)
- query: "What are my p2 issues?"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(issue.priority=["p2"], owned_by=[var_1], type=["issue"])
- query: "The customer on TKT-781 has been ever so patient, and I feel bad that we've gone quiet for nine days. Please post a reply telling them a fix is on its way and thanking them for bearing with us."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "high or blocker tickets, limit 25"
  code: var_1 = works_list(limit=25, ticket.severity=["high", "blocker"], type=["ticket"])
- query: "We've an intern arriving for eight weeks and I need something harmless for her to cut her teeth on. The p3 issues sitting in backlog on FEAT-204 sound about right. Five would be enough to choose from."
  code: var_1 = works_list(applies_to_part=["FEAT-204"], issue.priority=["p3"], limit=5, stage.name=["backlog"], type=["issue"])
- query: "Summarize work similar to TASK-96"
  code: |-
    var_1 = get_similar_work_items(work_id="TASK-96")
    var_2 = summarize_objects(objects=var_1)
- query: "Every week I mean to do something about my high severity tickets and every week I don't. So let's force it: summarize them, make tasks out of the summary, and drop those tasks into the current sprint."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], ticket.severity=["high"], type=["ticket"])
    var_3 = summarize_objects(objects=var_2)
    var_4 = create_actionable_tasks_from_text(text=var_3)
    var_5 = get_sprint_id()
    var_6 = add_work_items_to_sprint(work_ids=var_4, sprint_id=var_5)
- query: "issues owned by Mateo Quispe"
  code: |-
    var_1 = search_object_by_name(query="Mateo Quispe")
    var_2 = works_list(owned_by=[var_1], type=["issue"])
- query: "I've just come out of a two hour call with the integration partner and took pages of notes, which I haven't pasted here yet. There are plenty of to-dos buried in them that ought to become tasks."
  code: |-
    var_1 = ask_user(question="What is the text?")
    var_2 = create_actionable_tasks_from_text(text=var_1)
- query: "Change ISS-41 to p0."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm visiting REV-14 in the morning and REV-15 after lunch, and I mustn't mix them up like last time. For each of those customers, give me a summary of its own tickets, kept apart."
  code: |-
    for loop_var in ["REV-14", "REV-15"]:
        temp_1 = works_list(ticket.rev_org=[loop_var], type=["ticket"])
        temp_2 = summarize_objects(objects=temp_1)
- query: "Order TKT-71 and TKT-74 by urgency"
  code: var_1 = prioritize_objects(objects=["TKT-71", "TKT-74"])
- query: "I'm wiring up a dashboard and the config file insists on IDs rather than names, which is a nuisance. The part I care about is the one we all call Audit Trail. What do I type in?"
  code: var_1 = search_object_by_name(query="Audit Trail")
- query: "my tickets in triage"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], stage.name=["triage"], type=["ticket"])
- query: "Apparently the mail forwarding was broken for most of the weekend, and it all arrived in one lump at 6 this morning. Which email tickets still need an answer from us? Most urgent on top, please."
  code: |-
    var_1 = works_list(ticket.needs_response=True, ticket.source_channel=["email"], type=["ticket"])
    var_2 = prioritize_objects(objects=var_1)
- query: "Add TASK-55 to the current sprint."
  code: |-
    var_1 = get_sprint_id()
    var_2 = add_work_items_to_sprint(work_ids=["TASK-55"], sprint_id=var_1)
- query: "Noor Rahman has a habit of filing things and putting my name on them without telling me, bless her. I'd like to see which tasks she has created that I've ended up owning."
  code: |-
    var_1 = search_object_by_name(query="Noor Rahman")
    var_2 = who_am_i()
    var_3 = works_list(created_by=[var_1], owned_by=[var_2], type=["task"])
- query: "whoami"
  code: var_1 = who_am_i()
- query: "Sales has gone and promised a date to a prospect without asking us, again. Can you tell me how many hours ISS-2260 is going to take, so I know how much trouble we're in?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Find similar items for each blocker ticket."
  code: |-
    var_1 = works_list(ticket.severity=["blocker"], type=["ticket"])
    for loop_var in var_1:
        temp_1 = get_similar_work_items(work_id=loop_var)
- query: "I've been cc'd on a thread with 43 replies, all of them about ISS-509 and TKT-1102, and now somebody is asking for my view. Spare me the reading and tell me what those two are about."
  code: var_1 = summarize_objects(objects=["ISS-509", "TKT-1102"])
- query: "Alder Robotics low severity tickets"
  code: |-
    var_1 = search_object_by_name(query="Alder Robotics")
    var_2 = works_list(ticket.rev_org=[var_1], ticket.severity=["low"], type=["ticket"])
- query: "We've set SPRINT-81 aside for tidying up, no new features allowed, and I'm rather looking forward to it. Everything that's a p2 or p3 issue on CAPL-9 can be swept in there."
  code: |-
    var_1 = works_list(applies_to_part=["CAPL-9"], issue.priority=["p2", "p3"], type=["issue"])
    var_2 = add_work_items_to_sprint(work_ids=var_1, sprint_id="SPRINT-81")
- messages:
  - {role: user, content: "make tasks from \"Patch the VPN\" and add them to SPRINT-400"}
  - role: assistant
    content: |-
      var_1 = create_actionable_tasks_from_text(text="Patch the VPN")
      var_2 = add_work_items_to_sprint(work_ids=var_1, sprint_id="SPRINT-400")
  query: "Result of create_actionable_tasks_from_text: [\"TASK-612\"]\nError in add_work_items_to_sprint: timed out, try again"
  code: var_1 = add_work_items_to_sprint(work_ids=["TASK-612"], sprint_id="SPRINT-400")
- query: "Before I sink the whole of tomorrow into ISS-3318, it occurs to me that somebody cleverer may have been down this road already. Is there anything in the tracker along the same lines?"
  code: var_1 = get_similar_work_items(work_id="ISS-3318")
- query: "Summarize the tickets I filed."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(created_by=[var_1], type=["ticket"])
    var_3 = summarize_objects(objects=var_2)
- query: "Engineering keeps assuring me that they're on top of things for Cobalt Mining, and I would like to see for myself. Which p0 issues are tied to that customer? Just the list, I'll read them on the bus."
  code: |-
    var_1 = search_object_by_name(query="Cobalt Mining")
    var_2 = works_list(issue.priority=["p0"], issue.rev_orgs=[var_1], type=["issue"])
- query: "everything DEVU-90 created"
  code: var_1 = works_list(created_by=["DEVU-90"])
- query: "The security people left us a parting note, \"Disable the legacy login. Review admin roles. Shorten token life.\" I can't judge which is scariest, so make them tasks and put them in order of urgency."
  code: |-
    var_1 = create_actionable_tasks_from_text(text="Disable the legacy login. Review admin roles. Shorten token life.")
    var_2 = prioritize_objects(objects=var_1)
- query: "Start a new sprint"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I said I'd help out with ISS-845, but I've learnt not to overcommit. Have a look at how many issues I own, and put it in SPRINT-38 only if that comes to fewer than 6."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], type=["issue"])
    if len(var_2) < 6:
        temp_1 = add_work_items_to_sprint(work_ids=["ISS-845"], sprint_id="SPRINT-38")
- query: "Rank all tasks."
  code: |-
    var_1 = works_list(type=["task"])
    var_2 = prioritize_objects(objects=var_1)
- query: "We shipped the redesign of the Checkout Widget part on Tuesday and it's been suspiciously quiet in my inbox since. What's the general picture from the medium and high severity tickets against it?"
  code: |-
    var_1 = search_object_by_name(query="Checkout Widget")
    var_2 = works_list(applies_to_part=[var_1], ticket.severity=["medium", "high"], type=["ticket"])
    var_3 = summarize_objects(objects=var_2)
- query: "my slack tickets"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], ticket.source_channel=["slack"], type=["ticket"])
- query: "I'm putting two slides together for the ops meeting and they need to stay separate. The first wants the tasks in the blocked stage, and the second wants the tickets on which customers are awaiting our reply."
  code: |-
    var_1 = works_list(stage.name=["blocked"], type=["task"])
    var_2 = works_list(ticket.needs_response=True, type=["ticket"])
- query: "issues for REV-802 in review"
  code: var_1 = works_list(issue.rev_orgs=["REV-802"], stage.name=["review"], type=["issue"])
- query: "It's Gwen's last day on Friday and we'd like to give her a decent send-off. Could you find a meeting room that holds twenty and put an hour in everybody's calendar at about four?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "How many tickets do I own?"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], type=["ticket"])
    var_3 = len(var_2)
- query: "Léa Fournier told me at standup that she doesn't know where to begin, and looking at her board I can't blame her. Sort her issues by urgency and write up the first three so I can talk her through them."
  code: |-
    var_1 = search_object_by_name(query="Léa Fournier")
    var_2 = works_list(owned_by=[var_1], type=["issue"])
    var_3 = prioritize_objects(objects=var_2)
    var_4 = summarize_objects(objects=var_3[0:3])
- query: "Put lookalikes of TKT-63 in SPRINT-20"
  code: |-
    var_1 = get_similar_work_items(work_id="TKT-63")
    var_2 = add_work_items_to_sprint(work_ids=var_1, sprint_id="SPRINT-20")
- messages:
  - {role: user, content: "tickets from REV-77"}
  - {role: assistant, content: 'var_1 = works_list(ticket.rev_org=["REV-77"], type=["ticket"])'}
  query: "Goodness, that's far more than I bargained for, and I've only got until the top of the hour. Narrow it to the ones where they're waiting on us, and give me a summary of those."
  code: |-
    var_1 = works_list(ticket.needs_response=True, ticket.rev_org=["REV-77"], type=["ticket"])
    var_2 = summarize_objects(objects=var_1)
- query: "list my tasks"
  context: "The user's ID is DEVU-19."
  code: var_1 = works_list(owned_by=["DEVU-19"], type=["task"])
- query: "After a good deal of back and forth with product, we've agreed that ISS-130, ISS-133 and TASK-29 can all wait for SPRINT-47. Would you make the tracker reflect that before anyone changes their mind?"
  code: var_1 = add_work_items_to_sprint(work_ids=["ISS-130", "ISS-133", "TASK-29"], sprint_id="SPRINT-47")
- query: "Summarize p0 issues."
  code: |-
    var_1 = works_list(issue.priority=["p0"], type=["issue"])
    var_2 = summarize_objects(objects=var_1)
- query: "I raise a lot of issues and then never hear of them again, which is starting to feel personal. Of the ones I opened, which are still languishing in backlog? Show me 12 at the most."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(created_by=[var_1], limit=12, stage.name=["backlog"], type=["issue"])
- query: "work on PROD-6"
  code: var_1 = works_list(applies_to_part=["PROD-6"])
