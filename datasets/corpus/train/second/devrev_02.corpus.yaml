tools: [works_list, summarize_objects, prioritize_objects, add_work_items_to_sprint, get_sprint_id, get_similar_work_items, search_object_by_name, create_actionable_tasks_from_text, who_am_i]
requests:
- query: "Morning! The weekend crew left a mess. Could I get the tickets that came in over email and haven't been answered yet, worst first? I'll work down from the top with a coffee."
  code: |-
    var_1 = works_list(ticket.needs_response=True, ticket.source_channel=["email"], type=["ticket"])
    var_2 = prioritize_objects(objects=var_1)
- query: "Bump ISS-604 from p2 to p0, it's taking down checkout."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "tasks i created"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(created_by=[var_1], type=["task"])
- query: "Ingrid Solheim goes on parental leave on the 14th and I have to write the handover. It would save me an hour if you could condense all the work items she owns into a paragraph."
  code: |-
    var_1 = search_object_by_name(query="Ingrid Solheim")
    var_2 = works_list(owned_by=[var_1])
    var_3 = summarize_objects(objects=var_2)
- query: "Which is most urgent out of TKT-31, ISS-402 and TKT-77? Order them."
  code: var_1 = prioritize_objects(objects=["TKT-31", "ISS-402", "TKT-77"])
- query: "For each of REV-11, REV-12 and REV-19 I want its own summary of tickets, as they go to three different account managers."
  code: |-
    for loop_var in ["REV-11", "REV-12", "REV-19"]:
        temp_1 = works_list(ticket.rev_org=[loop_var], type=["ticket"])
        temp_2 = summarize_objects(objects=temp_1)
- query: "We promised Altamira Health that their p1 issues would be worked on right away, and I'd rather not be made a liar. Please see to it that they're in the current sprint."
  code: |-
    var_1 = search_object_by_name(query="Altamira Health")
    var_2 = works_list(issue.priority=["p1"], issue.rev_orgs=[var_1], type=["issue"])
    var_3 = get_sprint_id()
    var_4 = add_work_items_to_sprint(work_ids=var_2, sprint_id=var_3)
- query: "My release script asks for the ID of the sprint we're in. What is it?"
  code: var_1 = get_sprint_id()
- query: "find stuff like TKT-1187 and rank it"
  code: |-
    var_1 = get_similar_work_items(work_id="TKT-1187")
    var_2 = prioritize_objects(objects=var_1)
- query: "I'm writing the roadmap slide for Push Notifications and want to be honest about the debt. Summarise its p2 and p3 issues, would you?"
  code: |-
    var_1 = search_object_by_name(query="Push Notifications")
    var_2 = works_list(applies_to_part=[var_1], issue.priority=["p2", "p3"], type=["issue"])
    var_3 = summarize_objects(objects=var_2)
- query: "We overcommitted again. Take ISS-45 and ISS-46 out of the sprint so the burndown looks sane."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Make tasks from this: Yusuf to update the pricing page, Mei to chase legal about the DPA"
  code: var_1 = create_actionable_tasks_from_text(text="Yusuf to update the pricing page, Mei to chase legal about the DPA")
- query: "Should I have more than 8 issues to my name, put them in order of urgency so I can decide what to give away."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], type=["issue"])
    if len(var_2) > 8:
        temp_1 = prioritize_objects(objects=var_2)
- query: "Summary of tickets DEVU-21 raised for REV-340."
  code: |-
    var_1 = works_list(created_by=["DEVU-21"], ticket.rev_org=["REV-340"], type=["ticket"])
    var_2 = summarize_objects(objects=var_1)
- query: "It's self-review season and my memory is a sieve. What have I got in the completed stage? A short recap I can paste in would be ideal."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], stage.name=["completed"])
    var_3 = summarize_objects(objects=var_2)
- query: "Marketing says people are grumbling publicly. Let me see ten tickets whose source is twitter, no more than that, I just want a taste."
  code: var_1 = works_list(limit=10, ticket.source_channel=["twitter"], type=["ticket"])
- query: "Take the single most urgent blocker ticket and see whether there are other work items like it. I have a hunch it's all one root cause."
  code: |-
    var_1 = works_list(ticket.severity=["blocker"], type=["ticket"])
    var_2 = prioritize_objects(objects=var_1)
    var_3 = get_similar_work_items(work_id=var_2[0])
- query: "What was our average first response time last month, and how does it compare with the SLA?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Put Diego Paredes's tasks in SPRINT-31"
  code: |-
    var_1 = search_object_by_name(query="Diego Paredes")
    var_2 = works_list(owned_by=[var_1], type=["task"])
    var_3 = add_work_items_to_sprint(work_ids=var_2, sprint_id="SPRINT-31")
- query: "Not sure who to ask, so asking you. Kestrel Air keeps complaining about the Reporting Dashboard. What tickets do we have from that customer on that part?"
  code: |-
    var_1 = search_object_by_name(query="Kestrel Air")
    var_2 = search_object_by_name(query="Reporting Dashboard")
    var_3 = works_list(applies_to_part=[var_2], ticket.rev_org=[var_1], type=["ticket"])
- query: "Look up similar work for every p0 issue in triage."
  code: |-
    var_1 = works_list(issue.priority=["p0"], stage.name=["triage"], type=["issue"])
    for loop_var in var_1:
        temp_1 = get_similar_work_items(work_id=loop_var)
- query: "TKT-264 has turned into a 60-message thread with promises scattered all through it. Summarize it, and create tasks from the summary."
  code: |-
    var_1 = summarize_objects(objects=["TKT-264"])
    var_2 = create_actionable_tasks_from_text(text=var_1)
- query: "I thought ENH-40 was finished, but you never know. If any work items on it are still in triage, put them in order of urgency for me."
  code: |-
    var_1 = works_list(applies_to_part=["ENH-40"], stage.name=["triage"])
    if len(var_1) > 0:
        temp_1 = prioritize_objects(objects=var_1)
- messages:
  - {role: user, content: "anything similar to ISS-19?"}
  - {role: assistant, content: 'var_1 = get_similar_work_items(work_id="ISS-19")'}
  context: 'Result of get_similar_work_items: ["ISS-230", "TKT-64", "ISS-7"]'
  query: "the two issues can go into this sprint, leave the ticket"
  code: |-
    var_1 = get_sprint_id()
    var_2 = add_work_items_to_sprint(work_ids=["ISS-230", "ISS-7"], sprint_id=var_1)
- query: "Farah and I are pairing all week, so treat our queues as one: issues owned by me or Farah Siddiqui, most pressing first."
  code: |-
    var_1 = who_am_i()
    var_2 = search_object_by_name(query="Farah Siddiqui")
    var_3 = works_list(owned_by=[var_1, var_2], type=["issue"])
    var_4 = prioritize_objects(objects=var_3)
- query: "Leave a comment on TKT-90 saying we're still waiting for their HAR file."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The intern starts on Monday and needs something harmless to break. Five p3 issues from the backlog stage would do nicely."
  code: var_1 = works_list(issue.priority=["p3"], limit=5, stage.name=["backlog"], type=["issue"])
- query: "If Tidewater Insurance has unanswered tickets, I'd like a summary of them before I dial in."
  code: |-
    var_1 = search_object_by_name(query="Tidewater Insurance")
    var_2 = works_list(ticket.needs_response=True, ticket.rev_org=[var_1], type=["ticket"])
    if len(var_2) > 0:
        temp_1 = summarize_objects(objects=var_2)
- query: "Add the high and blocker tickets for FEAT-208 to this sprint and then summarize them for the standup notes."
  code: |-
    var_1 = works_list(applies_to_part=["FEAT-208"], ticket.severity=["high", "blocker"], type=["ticket"])
    var_2 = get_sprint_id()
    var_3 = add_work_items_to_sprint(work_ids=var_1, sprint_id=var_2)
    var_4 = summarize_objects(objects=var_1)
- query: "How many tickets are in triage right now?"
  code: |-
    var_1 = works_list(stage.name=["triage"], type=["ticket"])
    var_2 = len(var_1)
- query: "A customer on the phone is describing precisely what's in TKT-718, and I want to know whether others have reported the same sort of thing."
  code: var_1 = get_similar_work_items(work_id="TKT-718")
- query: "Our security lead, Olu Bankole, filed a pile of issues after the pen test. The board only cares about the p0s and p1s. Can you write those up briefly?"
  code: |-
    var_1 = search_object_by_name(query="Olu Bankole")
    var_2 = works_list(created_by=[var_1], issue.priority=["p0", "p1"], type=["issue"])
    var_3 = summarize_objects(objects=var_2)
- query: "sumarize my medium severity tickets frm the portal channel"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], ticket.severity=["medium"], ticket.source_channel=["portal"], type=["ticket"])
    var_3 = summarize_objects(objects=var_2)
- query: "Set up a new two-week sprint called Hardening that starts next Monday."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Whiteboard photo transcribed: 'split the worker pool, add a dead-letter queue, alert on lag over 5 min'. These are for SPRINT-44, once they exist as tasks."
  code: |-
    var_1 = create_actionable_tasks_from_text(text="split the worker pool, add a dead-letter queue, alert on lag over 5 min")
    var_2 = add_work_items_to_sprint(work_ids=var_1, sprint_id="SPRINT-44")
- query: "For REV-902 I need both sides of the story: first their tickets, then, as a separate list, their issues."
  code: |-
    var_1 = works_list(ticket.rev_org=["REV-902"], type=["ticket"])
    var_2 = works_list(issue.rev_orgs=["REV-902"], type=["issue"])
- query: "I keep opening things and forgetting about them. Of the work items I created, which are stuck in triage? Rank them so I know whom to nag first."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(created_by=[var_1], stage.name=["triage"])
    var_3 = prioritize_objects(objects=var_2)
- query: "Recap the issues owned by DEVU-3 or DEVU-15"
  code: |-
    var_1 = works_list(owned_by=["DEVU-3", "DEVU-15"], type=["issue"])
    var_2 = summarize_objects(objects=var_1)
- query: "Okay, Lena has convinced me, ISS-1500 can't wait for the next cycle. Squeeze it into the sprint we're running now."
  code: |-
    var_1 = get_sprint_id()
    var_2 = add_work_items_to_sprint(work_ids=["ISS-1500"], sprint_id=var_1)
- query: "I'd like action items out of the things that resemble ISS-350. So find them, summarise the lot, and feed that summary into task creation."
  code: |-
    var_1 = get_similar_work_items(work_id="ISS-350")
    var_2 = summarize_objects(objects=var_1)
    var_3 = create_actionable_tasks_from_text(text=var_2)
