tools: [works_list, summarize_objects, prioritize_objects, add_work_items_to_sprint, get_sprint_id, get_similar_work_items, search_object_by_name, create_actionable_tasks_from_text, who_am_i]
requests:
- query: "ok so long story but the migration for Helix Genomics slipped again, their PM is furious, and I told her I'd send a status tonight. can u sum up their p0 and p1 issues so i have something to work from"
  code: |-
    var_1 = search_object_by_name(query="Helix Genomics")
    var_2 = works_list(issue.priority=["p0", "p1"], issue.rev_orgs=[var_1], type=["issue"])
    var_3 = summarize_objects(objects=var_2)
- query: "Take me off ISS-112 and give it to whoever has the least work."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "tickets via email"
  code: var_1 = works_list(ticket.source_channel=["email"], type=["ticket"])
- query: "I can only face one thing at a time today. Line up my tickets that are waiting for a reply from most to least urgent."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], ticket.needs_response=True, type=["ticket"])
    var_3 = prioritize_objects(objects=var_2)
- query: "For every issue Arjun Pillai created that's still in triage, see what similar work exists. He's new and doesn't search before filing."
  code: |-
    var_1 = search_object_by_name(query="Arjun Pillai")
    var_2 = works_list(created_by=[var_1], stage.name=["triage"], type=["issue"])
    for loop_var in var_2:
        temp_1 = get_similar_work_items(work_id=loop_var)
- query: "Current sprint: add REV-36's blocker tickets."
  code: |-
    var_1 = works_list(ticket.rev_org=["REV-36"], ticket.severity=["blocker"], type=["ticket"])
    var_2 = get_sprint_id()
    var_3 = add_work_items_to_sprint(work_ids=var_1, sprint_id=var_2)
- query: "My colleague pasted TASK-77, TASK-78 and ISS-409 into chat with 'thoughts?' and nothing else. What are they about?"
  code: var_1 = summarize_objects(objects=["TASK-77", "TASK-78", "ISS-409"])
- query: "Between Maps and Route Planner we have one engineer and too many bugs. Give her a single ranked list of the issues on both parts."
  code: |-
    var_1 = search_object_by_name(query="Maps")
    var_2 = search_object_by_name(query="Route Planner")
    var_3 = works_list(applies_to_part=[var_1, var_2], type=["issue"])
    var_4 = prioritize_objects(objects=var_3)
- query: "The offsite produced exactly one useful sticky note: \"interview five churned customers and publish the findings\". Make it real work, in SPRINT-80."
  code: |-
    var_1 = create_actionable_tasks_from_text(text="interview five churned customers and publish the findings")
    var_2 = add_work_items_to_sprint(work_ids=var_1, sprint_id="SPRINT-80")
- query: "p2 issues I reported"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(created_by=[var_1], issue.priority=["p2"], type=["issue"])
- query: "Who changed the severity on TKT-129, and when? I want to see the history."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm drafting a help article around TKT-954 and would like it to cover the variations too. Get me a digest of the cases that resemble it."
  code: |-
    var_1 = get_similar_work_items(work_id="TKT-954")
    var_2 = summarize_objects(objects=var_1)
- query: "If I don't have any p0 issues, add my p1 issues to the current sprint."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(issue.priority=["p0"], owned_by=[var_1], type=["issue"])
    if len(var_2) == 0:
        temp_1 = works_list(issue.priority=["p1"], owned_by=[var_1], type=["issue"])
        temp_2 = get_sprint_id()
        temp_3 = add_work_items_to_sprint(work_ids=temp_1, sprint_id=temp_2)
- query: "Tasks don't interest me, they're internal. Issues and tickets created by DEVU-65, and cap it at 60."
  code: var_1 = works_list(created_by=["DEVU-65"], limit=60, type=["issue", "ticket"])
- query: "Sione Tuala is the account's named agent, so Coral Coast Resorts' tickets should mostly be with him. Which ones are?"
  code: |-
    var_1 = search_object_by_name(query="Sione Tuala")
    var_2 = search_object_by_name(query="Coral Coast Resorts")
    var_3 = works_list(owned_by=[var_1], ticket.rev_org=[var_2], type=["ticket"])
- query: "Summarize the review stage."
  code: |-
    var_1 = works_list(stage.name=["review"])
    var_2 = summarize_objects(objects=var_1)
- query: "We said we'd do a stability sprint and this is it. Rank all p1 issues, and the top eight get added."
  code: |-
    var_1 = works_list(issue.priority=["p1"], type=["issue"])
    var_2 = prioritize_objects(objects=var_1)
    var_3 = get_sprint_id()
    var_4 = add_work_items_to_sprint(work_ids=var_2[0:8], sprint_id=var_3)
- query: "Add the label 'needs-design' to ISS-58 and ISS-59."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Add ISS-58 and ISS-59 to SPRINT-6."
  code: var_1 = add_work_items_to_sprint(work_ids=["ISS-58", "ISS-59"], sprint_id="SPRINT-6")
- query: "I inherited Data Export from a team that no longer exists. Of the tickets on it, which ones landed on me? A summary will do."
  code: |-
    var_1 = who_am_i()
    var_2 = search_object_by_name(query="Data Export")
    var_3 = works_list(applies_to_part=[var_2], owned_by=[var_1], type=["ticket"])
    var_4 = summarize_objects(objects=var_3)
- query: "I've got a transcript of the kickoff call that I'd like turned into tasks for this sprint."
  code: |-
    var_1 = ask_user(question="What is the text?")
    var_2 = create_actionable_tasks_from_text(text=var_1)
    var_3 = get_sprint_id()
    var_4 = add_work_items_to_sprint(work_ids=var_2, sprint_id=var_3)
- query: "Rank whatever Beatriz Lima has in the queued stage"
  code: |-
    var_1 = search_object_by_name(query="Beatriz Lima")
    var_2 = works_list(owned_by=[var_1], stage.name=["queued"])
    var_3 = prioritize_objects(objects=var_2)
- query: "I'm pasting these into separate customer emails, so summarize REV-118's unanswered tickets individually rather than as a group."
  code: |-
    var_1 = works_list(ticket.needs_response=True, ticket.rev_org=["REV-118"], type=["ticket"])
    for loop_var in var_1:
        temp_1 = summarize_objects(objects=[loop_var])
- query: "The alert that woke me up links to ISS-4040. Have we had others in that family?"
  code: var_1 = get_similar_work_items(work_id="ISS-4040")
- messages:
  - {role: user, content: "what's the id of Ember Studios"}
  - {role: assistant, content: 'var_1 = search_object_by_name(query="Ember Studios")'}
  context: 'Result of search_object_by_name: "REV-774"'
  query: "thanks. rank their high severity tickets"
  code: |-
    var_1 = works_list(ticket.rev_org=["REV-774"], ticket.severity=["high"], type=["ticket"])
    var_2 = prioritize_objects(objects=var_1)
- query: "What was the team's velocity over the previous four sprints?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Everything on Two-Factor Auth that Salma Idrissi filed came out of the compliance review and has a hard deadline, so it all needs to be in the current sprint."
  code: |-
    var_1 = search_object_by_name(query="Two-Factor Auth")
    var_2 = search_object_by_name(query="Salma Idrissi")
    var_3 = works_list(applies_to_part=[var_1], created_by=[var_2])
    var_4 = get_sprint_id()
    var_5 = add_work_items_to_sprint(work_ids=var_3, sprint_id=var_4)
- query: "backlog issues for REV-67"
  code: var_1 = works_list(issue.rev_orgs=["REV-67"], stage.name=["backlog"], type=["issue"])
- query: "To get the chat queue under control I want follow-ups written down. Summarize the high severity chat tickets, create tasks from that, and rank the tasks."
  code: |-
    var_1 = works_list(ticket.severity=["high"], ticket.source_channel=["chat"], type=["ticket"])
    var_2 = summarize_objects(objects=var_1)
    var_3 = create_actionable_tasks_from_text(text=var_2)
    var_4 = prioritize_objects(objects=var_3)
- query: "How many tickets has Alpine Dairy got with us? Someone claimed it was over thirty and I don't believe it."
  code: |-
    var_1 = search_object_by_name(query="Alpine Dairy")
    var_2 = works_list(ticket.rev_org=[var_1], type=["ticket"])
    var_3 = len(var_2)
- query: "Summarize DEVU-10's tasks if there are more than 3."
  code: |-
    var_1 = works_list(owned_by=["DEVU-10"], type=["task"])
    if len(var_1) > 3:
        temp_1 = summarize_objects(objects=var_1)
- query: "Note to self that I'll otherwise lose: \"bump the Node version, then delete the polyfills\". Please file it as tasks."
  code: var_1 = create_actionable_tasks_from_text(text="bump the Node version, then delete the polyfills")
- query: "I'm away for SPRINT-24 but back for SPRINT-25, so my p2 issues should go into the latter."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(issue.priority=["p2"], owned_by=[var_1], type=["issue"])
    var_3 = add_work_items_to_sprint(work_ids=var_2, sprint_id="SPRINT-25")
- query: "Translate the last message on TKT-561 into Portuguese and send it to the customer."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Our partner manager DEVU-77 raises tickets on behalf of resellers. Are any of the ones she raised for REV-390 unanswered?"
  code: var_1 = works_list(created_by=["DEVU-77"], ticket.needs_response=True, ticket.rev_org=["REV-390"], type=["ticket"])
- query: "Put TKT-205 in this sprint, and tell me what's similar to it."
  code: |-
    var_1 = get_sprint_id()
    var_2 = add_work_items_to_sprint(work_ids=["TKT-205"], sprint_id=var_1)
    var_3 = get_similar_work_items(work_id="TKT-205")
- query: "If you were me and had to decide what to fix first among the medium severity tickets on FEAT-140, what order would you go in?"
  code: |-
    var_1 = works_list(applies_to_part=["FEAT-140"], ticket.severity=["medium"], type=["ticket"])
    var_2 = prioritize_objects(objects=var_1)
- query: "4 issues owned by Linh Tran, summarized"
  code: |-
    var_1 = search_object_by_name(query="Linh Tran")
    var_2 = works_list(limit=4, owned_by=[var_1], type=["issue"])
    var_3 = summarize_objects(objects=var_2)
- query: "Give me a list of issues for Peregrine Software. They're not for me, I'm asking for a friend in sales."
  code: |-
    var_1 = search_object_by_name(query="Peregrine Software")
    var_2 = works_list(issue.rev_orgs=[var_1], type=["issue"])
- query: "What are the tickets I created from phone calls about? Source channel is phone. I've a feeling I've logged the same complaint four times."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(created_by=[var_1], ticket.source_channel=["phone"], type=["ticket"])
    var_3 = summarize_objects(objects=var_2)
