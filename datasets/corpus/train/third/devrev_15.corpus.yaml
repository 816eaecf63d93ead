tools: [works_list, summarize_objects, prioritize_objects, add_work_items_to_sprint, get_sprint_id, get_similar_work_items, search_object_by_name, create_actionable_tasks_from_text, who_am_i]
requests:
- query: "Get my p0 issues."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(issue.priority=["p0"], owned_by=[var_1], type=["issue"])
- query: "The folks at Tundra Outfitters practically live in our shared channel, and things scroll past faster than anyone can read. Gather their tickets that came from slack and tell me briefly what they've been on about."
  code: |-
    var_1 = search_object_by_name(query="Tundra Outfitters")
    var_2 = works_list(ticket.rev_org=[var_1], ticket.source_channel=["slack"], type=["ticket"])
    var_3 = summarize_objects(objects=var_2)
- query: "Merge TKT-88 into TKT-87"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I keep getting pulled into side quests, and my lead says that if it's not in the sprint it doesn't exist. So let's make it official: the p1 issues assigned to me should be in the one that's running now."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(issue.priority=["p1"], owned_by=[var_1], type=["issue"])
    var_3 = get_sprint_id()
    var_4 = add_work_items_to_sprint(work_ids=var_2, sprint_id=var_3)
- query: "all tickets"
  code: var_1 = works_list(type=["ticket"])
- query: "There's a long and rather rambling discussion on TKT-2754, and I'm sure that we promised several things along the way. Could you boil it down and then spin tasks out of the boiled-down version?"
  code: |-
    var_1 = summarize_objects(objects=["TKT-2754"])
    var_2 = create_actionable_tasks_from_text(text=var_1)
- query: "Rank what's similar to ISS-268."
  code: |-
    var_1 = get_similar_work_items(work_id="ISS-268")
    var_2 = prioritize_objects(objects=var_1)
- query: "I have a theory that our worst bugs come in families. Go through the p0 issues, look for similar items for each, and whenever one does turn out to have some, summarize those for me."
  code: |-
    var_1 = works_list(issue.priority=["p0"], type=["issue"])
    for loop_var in var_1:
        temp_1 = get_similar_work_items(work_id=loop_var)
        if len(temp_1) > 0:
            temp_2 = summarize_objects(objects=temp_1)
- query: "my low severity tickets"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], ticket.severity=["low"], type=["ticket"])
- query: "We're about to run the annual survey and I'd like a baseline to compare with. What satisfaction score did customers give us on average last quarter, and which of the agents came out on top?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Look up Hye-jin Park"
  code: var_1 = search_object_by_name(query="Hye-jin Park")
- query: "For the audit they want a very particular sample, don't ask me why: p2 issues, opened by DEVU-8, now owned by DEVU-23, in the completed stage, and no more than 20. Can you dig that out?"
  code: var_1 = works_list(created_by=["DEVU-8"], issue.priority=["p2"], limit=20, owned_by=["DEVU-23"], stage.name=["completed"], type=["issue"])
- query: "Add blocker tickets to the current sprint"
  code: |-
    var_1 = works_list(ticket.severity=["blocker"], type=["ticket"])
    var_2 = get_sprint_id()
    var_3 = add_work_items_to_sprint(work_ids=var_1, sprint_id=var_2)
- query: "Since the reorg, both Ravi Menon and Zofia Nowak report to me, and I confess I've little idea what either is doing. One combined overview of the tasks they own would get me started."
  code: |-
    var_1 = search_object_by_name(query="Ravi Menon")
    var_2 = search_object_by_name(query="Zofia Nowak")
    var_3 = works_list(owned_by=[var_1, var_2], type=["task"])
    var_4 = summarize_objects(objects=var_3)
- query: "Which sprint are we in?"
  code: var_1 = get_sprint_id()
- query: "I dictated this in the car so forgive the grammar: \"ring the hosting people about the invoice and fix the footer links\". Make tasks of it, and they had better go in this sprint or I'll forget."
  code: |-
    var_1 = create_actionable_tasks_from_text(text="ring the hosting people about the invoice and fix the footer links")
    var_2 = get_sprint_id()
    var_3 = add_work_items_to_sprint(work_ids=var_1, sprint_id=var_2)
- query: "Prioritize my tickets"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], type=["ticket"])
    var_3 = prioritize_objects(objects=var_2)
- query: "Two odd reports landed overnight, TKT-4010 and ISS-1777, and as far as I can see they have nothing to do with each other. I'd like to know what resembles the first, and separately what resembles the second."
  code: |-
    var_1 = get_similar_work_items(work_id="TKT-4010")
    var_2 = get_similar_work_items(work_id="ISS-1777")
- query: "Add something to SPRINT-16"
  code: |-
    var_1 = ask_user(question="What is the work id?")
    var_2 = add_work_items_to_sprint(work_ids=[var_1], sprint_id="SPRINT-16")
- query: "Whoever wrote the title of ISS-716 was clearly in a hurry, and now a customer can see it. Could you rename it to something more presentable and tidy up the description while you're there?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "p1 issues on Report Builder"
  code: |-
    var_1 = search_object_by_name(query="Report Builder")
    var_2 = works_list(applies_to_part=[var_1], issue.priority=["p1"], type=["issue"])
- query: "It depends how bad the morning has been, really. Pull up my tickets that need a reply; if there are more than 10, a summary is all I can face, and if not then put them in order of urgency."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], ticket.needs_response=True, type=["ticket"])
    if len(var_2) > 10:
        temp_1 = summarize_objects(objects=var_2)
    else:
        temp_2 = prioritize_objects(objects=var_2)
- query: "tldr of TASK-340"
  code: var_1 = summarize_objects(objects=["TASK-340"])
- query: "The renewal with Marigold Schools hangs on us showing some movement, or so I'm told. Take the issues linked to them, work out which are most pressing, and get the top four into the current sprint."
  code: |-
    var_1 = search_object_by_name(query="Marigold Schools")
    var_2 = works_list(issue.rev_orgs=[var_1], type=["issue"])
    var_3 = prioritize_objects(objects=var_2)
    var_4 = get_sprint_id()
    var_5 = add_work_items_to_sprint(work_ids=var_3[0:4], sprint_id=var_4)
- query: "tasks I opened"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(created_by=[var_1], type=["task"])
- query: "We've a trainee shadowing support this week and I don't want to frighten him off on day two. Find me a dozen low severity tickets that came in over chat for him to practise on."
  code: var_1 = works_list(limit=12, ticket.severity=["low"], ticket.source_channel=["chat"], type=["ticket"])
- messages:
  - {role: user, content: "find work like this one"}
  - role: assistant
    content: |-
      var_1 = ask_user(question="What is the work id?")
      var_2 = get_similar_work_items(work_id=var_1)
  query: "ISS-953"
  code: var_1 = get_similar_work_items(work_id="ISS-953")
- query: "I've been asked to present on the Push Notifications part, seeing as I apparently own half of its problems. Which issues on it are actually mine? Sum them up in something short enough for one slide."
  code: |-
    var_1 = search_object_by_name(query="Push Notifications")
    var_2 = who_am_i()
    var_3 = works_list(applies_to_part=[var_1], owned_by=[var_2], type=["issue"])
    var_4 = summarize_objects(objects=var_3)
- query: "Export my tickets to CSV"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I've time for exactly one thing before I collect the kids, maybe two if the build is quick. Between TASK-118, TASK-121 and ISS-47, what order would a sensible person tackle them in?"
  code: var_1 = prioritize_objects(objects=["TASK-118", "TASK-121", "ISS-47"])
- query: "unanswered high severity tickets"
  code: var_1 = works_list(ticket.needs_response=True, ticket.severity=["high"], type=["ticket"])
- query: "The weekly letter to Vantage Rail has a bullet for every ticket of theirs, and writing those by hand eats my whole Friday. Could you do a little summary of each ticket, one by one?"
  code: |-
    var_1 = search_object_by_name(query="Vantage Rail")
    var_2 = works_list(ticket.rev_org=[var_1], type=["ticket"])
    for loop_var in var_2:
        temp_1 = summarize_objects(objects=[loop_var])
- query: "Move my issues into SPRINT-33."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], type=["issue"])
    var_3 = add_work_items_to_sprint(work_ids=var_2, sprint_id="SPRINT-33")
- query: "REV-340 and REV-341 are really the same firm, they just got entered twice after a merger and nobody's had the heart to fix it. Show me the issues linked to either in one go."
  code: var_1 = works_list(issue.rev_orgs=["REV-340", "REV-341"], type=["issue"])
- query: "Create tasks: \"Update the FAQ and retire the beta banner\""
  code: var_1 = create_actionable_tasks_from_text(text="Update the FAQ and retire the beta banner")
- query: "I want to time my holiday so that I miss as little as possible, and the cheap flights are all on the 22nd. On what date does the current sprint finish, and when does the next one begin?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "What's my user ID?"
  code: var_1 = who_am_i()
- query: "Our field engineer Tevita Fonua logs tickets on behalf of customers while he's on site, and they tend to be real ones. I'd like those he opened lined up from most to least urgent."
  code: |-
    var_1 = search_object_by_name(query="Tevita Fonua")
    var_2 = works_list(created_by=[var_1], type=["ticket"])
    var_3 = prioritize_objects(objects=var_2)
- query: "Rank DEVU-52's tasks if there are more than 3"
  code: |-
    var_1 = works_list(owned_by=["DEVU-52"], type=["task"])
    if len(var_1) > 3:
        temp_1 = prioritize_objects(objects=var_1)
- query: "Legal has just been round, looking grave, and it seems that ISS-2909 can't wait until next month after all. It needs to be part of whatever sprint we're in at the moment."
  code: |-
    var_1 = get_sprint_id()
    var_2 = add_work_items_to_sprint(work_ids=["ISS-2909"], sprint_id=var_1)
- query: "issues in triage or backlog"
  code: var_1 = works_list(stage.name=["triage", "backlog"], type=["issue"])
- messages:
  - {role: user, content: "what's similar to TKT-150?"}
  - {role: assistant, content: 'var_1 = get_similar_work_items(work_id="TKT-150")'}
  context: 'Result of get_similar_work_items: ["TKT-161", "ISS-72"]'
  query: "Ah, I remember both of those now, and not fondly. We keep putting them off and they keep coming back to bite us. Let's have the pair of them in SPRINT-58 and be done with it."
  code: var_1 = add_work_items_to_sprint(work_ids=["TKT-161", "ISS-72"], sprint_id="SPRINT-58")
- query: "Summarize my medium severity tickets."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], ticket.severity=["medium"], type=["ticket"])
    var_3 = summarize_objects(objects=var_2)
- query: "I'm on call from tonight and would rather meet the monster in daylight. Rank the blocker tickets, take whichever comes out on top, and see if we've had anything similar to it before."
  code: |-
    var_1 = works_list(ticket.severity=["blocker"], type=["ticket"])
    var_2 = prioritize_objects(objects=var_1)
    var_3 = get_similar_work_items(work_id=var_2[0])
- query: "TASK-7, TASK-9 to SPRINT-3"
  code: var_1 = add_work_items_to_sprint(work_ids=["TASK-7", "TASK-9"], sprint_id="SPRINT-3")
- query: "I bumped into someone from Lumen Optics at a conference and she gave me a look that suggested we owe them an email or three. Are any of their tickets waiting for us to respond?"
  code: |-
    var_1 = search_object_by_name(query="Lumen Optics")
    var_2 = works_list(ticket.needs_response=True, ticket.rev_org=[var_1], type=["ticket"])
- query: "my issues on ENH-40"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(applies_to_part=["ENH-40"], owned_by=[var_1], type=["issue"])
- query: "The portal was meant to cut down on trivial questions, and I'd love to know if it has. Let me see the tickets that came through the portal channel; the usual 50 won't cut it, so go up to 200."
  code: var_1 = works_list(limit=200, ticket.source_channel=["portal"], type=["ticket"])
