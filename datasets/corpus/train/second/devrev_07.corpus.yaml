tools: [works_list, summarize_objects, prioritize_objects, add_work_items_to_sprint, get_sprint_id, get_similar_work_items, search_object_by_name, create_actionable_tasks_from_text, who_am_i]
requests:
- query: "I'd like to walk into Monday's planning with an opinion for a change. Could you take the p1 issues that are in backlog, order them, and tell me in a paragraph what the top ten are?"
  code: |-
    var_1 = works_list(issue.priority=["p1"], stage.name=["backlog"], type=["issue"])
    var_2 = prioritize_objects(objects=var_1)
    var_3 = summarize_objects(objects=var_2[0:10])
- query: "tickets for zephyr labs"
  code: |-
    var_1 = search_object_by_name(query="zephyr labs")
    var_2 = works_list(ticket.rev_org=[var_1], type=["ticket"])
- query: "tickets for REV-4410"
  code: var_1 = works_list(ticket.rev_org=["REV-4410"], type=["ticket"])
- query: "This has gone on long enough. Escalate TKT-66 to blocker and page whoever is on call."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "If any of the tickets I created are still in triage, would you rank them? I want to chase the important ones only."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(created_by=[var_1], stage.name=["triage"], type=["ticket"])
    if len(var_2) > 0:
        temp_1 = prioritize_objects(objects=var_2)
- query: "Bogdan Ionescu says he has nothing to do this sprint, which can't be right given the p2 issues with his name on them. Add those to it."
  code: |-
    var_1 = search_object_by_name(query="Bogdan Ionescu")
    var_2 = works_list(issue.priority=["p2"], owned_by=[var_1], type=["issue"])
    var_3 = get_sprint_id()
    var_4 = add_work_items_to_sprint(work_ids=var_2, sprint_id=var_3)
- query: "Condense TKT-12 and TKT-900 into a couple of sentences for the exec update."
  code: var_1 = summarize_objects(objects=["TKT-12", "TKT-900"])
- query: "We rolled back the release but I want to know how wide the damage is. TKT-3021 was the first report. What else looks the same, and which of those are the most serious?"
  code: |-
    var_1 = get_similar_work_items(work_id="TKT-3021")
    var_2 = prioritize_objects(objects=var_1)
- query: "Summarize everything assigned to me on FEAT-48."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(applies_to_part=["FEAT-48"], owned_by=[var_1])
    var_3 = summarize_objects(objects=var_2)
- query: "My skip-level sent a one-line mail, as usual: \"Get the onboarding time under a day and find out why trials drop at step 3.\" Break it into tasks and order them by urgency, please."
  code: |-
    var_1 = create_actionable_tasks_from_text(text="Get the onboarding time under a day and find out why trials drop at step 3.")
    var_2 = prioritize_objects(objects=var_1)
- query: "Who's on the payments team these days?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Two of our hospital customers, St Brigid's Trust and Mercy West, share an IT provider and tend to hit the same bugs. Summarize the issues of both together."
  code: |-
    var_1 = search_object_by_name(query="St Brigid's Trust")
    var_2 = search_object_by_name(query="Mercy West")
    var_3 = works_list(issue.rev_orgs=[var_1, var_2], type=["issue"])
    var_4 = summarize_objects(objects=var_3)
- query: "unanswered tickets owned by DEVU-27, 8 max"
  code: var_1 = works_list(limit=8, owned_by=["DEVU-27"], ticket.needs_response=True, type=["ticket"])
- query: "Work through the unanswered tickets from Tamarind Foods: summarize each, and create tasks from each summary."
  code: |-
    var_1 = search_object_by_name(query="Tamarind Foods")
    var_2 = works_list(ticket.needs_response=True, ticket.rev_org=[var_1], type=["ticket"])
    for loop_var in var_2:
        temp_1 = summarize_objects(objects=[loop_var])
        temp_2 = create_actionable_tasks_from_text(text=temp_1)
- query: "SPRINT-52 is going to be our customer love sprint. Fill it with the issues linked to REV-18, whatever their priority."
  code: |-
    var_1 = works_list(issue.rev_orgs=["REV-18"], type=["issue"])
    var_2 = add_work_items_to_sprint(work_ids=var_1, sprint_id="SPRINT-52")
- query: "I share this laptop with the other support agent and I'm not certain whose session this is. Which account am I using?"
  code: var_1 = who_am_i()
- query: "What tasks are there for the Android SDK part?"
  code: |-
    var_1 = search_object_by_name(query="Android SDK")
    var_2 = works_list(applies_to_part=[var_1], type=["task"])
- query: "I spent three and a half hours on ISS-274 yesterday; please log that against it."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Rank my email and chat tickets for me, I've been staring at the queue so long they all look equally bad."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], ticket.source_channel=["email", "chat"], type=["ticket"])
    var_3 = prioritize_objects(objects=var_2)
- query: "Stick this one in the current sprint, would you?"
  code: |-
    var_1 = ask_user(question="What is the work id?")
    var_2 = get_sprint_id()
    var_3 = add_work_items_to_sprint(work_ids=[var_1], sprint_id=var_2)
- query: "The accessibility audit was done by Marguerite Diop, who logged it all as issues. Those in triage never got looked at. Get them into SPRINT-29, and give me a summary to send her."
  code: |-
    var_1 = search_object_by_name(query="Marguerite Diop")
    var_2 = works_list(created_by=[var_1], stage.name=["triage"], type=["issue"])
    var_3 = add_work_items_to_sprint(work_ids=var_2, sprint_id="SPRINT-29")
    var_4 = summarize_objects(objects=var_2)
- query: "low sev tickets on ENH-12 or ENH-13"
  code: var_1 = works_list(applies_to_part=["ENH-12", "ENH-13"], ticket.severity=["low"], type=["ticket"])
- query: "Only if the number of p0 issues is zero do we get to do fun things. Check, and if so add ISS-777 to this sprint."
  code: |-
    var_1 = works_list(issue.priority=["p0"], type=["issue"])
    if len(var_1) == 0:
        temp_1 = get_sprint_id()
        temp_2 = add_work_items_to_sprint(work_ids=["ISS-777"], sprint_id=temp_1)
- query: "I'm writing probation reviews for DEVU-33 and DEVU-34. For each of them, give me the highlights of the work items that they opened."
  code: |-
    for loop_var in ["DEVU-33", "DEVU-34"]:
        temp_1 = works_list(created_by=[loop_var])
        temp_2 = summarize_objects(objects=temp_1)
- messages:
  - {role: user, content: "summarize issues owned by Jon Smyth"}
  - role: assistant
    content: |-
      var_1 = search_object_by_name(query="Jon Smyth")
      var_2 = works_list(owned_by=[var_1], type=["issue"])
      var_3 = summarize_objects(objects=var_2)
  query: "my bad, I meant the ones he created, and he's DEVU-58 by the way"
  code: |-
    var_1 = works_list(created_by=["DEVU-58"], type=["issue"])
    var_2 = summarize_objects(objects=var_1)
- query: "Link ISS-36 as the parent of ISS-37 and mark it as blocking TKT-5."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Their champion told me over lunch that Northgate Retail's biggest pain is Inventory Sync. Do we have p0 or p1 issues for that customer on that part? If we can't name them we look bad, so list them by urgency."
  code: |-
    var_1 = search_object_by_name(query="Northgate Retail")
    var_2 = search_object_by_name(query="Inventory Sync")
    var_3 = works_list(applies_to_part=[var_2], issue.priority=["p0", "p1"], issue.rev_orgs=[var_1], type=["issue"])
    var_4 = prioritize_objects(objects=var_3)
- query: "how many things resemble ISS-1204"
  code: |-
    var_1 = get_similar_work_items(work_id="ISS-1204")
    var_2 = len(var_1)
- query: "The tickets I own at blocker level keep being forgotten in standup since they aren't on the sprint board. Fix that for this sprint?"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], ticket.severity=["blocker"], type=["ticket"])
    var_3 = get_sprint_id()
    var_4 = add_work_items_to_sprint(work_ids=var_2, sprint_id=var_3)
- query: "QA wants to know what's coming their way. That would be the issues in the testing stage, I believe."
  code: var_1 = works_list(stage.name=["testing"], type=["issue"])
- query: "Make action items from a summary of REV-730's issues."
  code: |-
    var_1 = works_list(issue.rev_orgs=["REV-730"], type=["issue"])
    var_2 = summarize_objects(objects=var_1)
    var_3 = create_actionable_tasks_from_text(text=var_2)
- query: "Take the three most urgent issues on FEAT-310 and look up similar work for each of them."
  code: |-
    var_1 = works_list(applies_to_part=["FEAT-310"], type=["issue"])
    var_2 = prioritize_objects(objects=var_1)
    for loop_var in var_2[0:3]:
        temp_1 = get_similar_work_items(work_id=loop_var)
- query: "Our newest agent is Thandiwe Zulu and I review her queue every Friday. Short summary of her high severity tickets, thanks."
  code: |-
    var_1 = search_object_by_name(query="Thandiwe Zulu")
    var_2 = works_list(owned_by=[var_1], ticket.severity=["high"], type=["ticket"])
    var_3 = summarize_objects(objects=var_2)
- query: "SPRINT-11 <- TKT-700"
  code: var_1 = add_work_items_to_sprint(work_ids=["TKT-700"], sprint_id="SPRINT-11")
- query: "Draw me a burndown chart for the last three sprints so I can show the trend at all-hands."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm after a sample of what comes through the api channel. Fetch 15 such tickets and tell me what they have in common."
  code: |-
    var_1 = works_list(limit=15, ticket.source_channel=["api"], type=["ticket"])
    var_2 = summarize_objects(objects=var_1)
- query: "what did I file against Rate Limiter"
  code: |-
    var_1 = who_am_i()
    var_2 = search_object_by_name(query="Rate Limiter")
    var_3 = works_list(applies_to_part=[var_2], created_by=[var_1])
- query: "Two things before I go: create tasks from \"Archive the 2022 dashboards\", and show me the tickets that need a response."
  code: |-
    var_1 = create_actionable_tasks_from_text(text="Archive the 2022 dashboards")
    var_2 = works_list(ticket.needs_response=True, type=["ticket"])
- query: "A reviewer left a note on my PR saying TASK-431 probably overlaps with existing work. Does it?"
  code: var_1 = get_similar_work_items(work_id="TASK-431")
- query: "Of REV-95's medium severity tickets, the two most urgent can go in this sprint; the rest must wait."
  code: |-
    var_1 = works_list(ticket.rev_org=["REV-95"], ticket.severity=["medium"], type=["ticket"])
    var_2 = prioritize_objects(objects=var_1)
    var_3 = get_sprint_id()
    var_4 = add_work_items_to_sprint(work_ids=var_2[0:2], sprint_id=var_3)
