tools: [works_list, summarize_objects, prioritize_objects, add_work_items_to_sprint, get_sprint_id, get_similar_work_items, search_object_by_name, create_actionable_tasks_from_text, who_am_i]
requests:
- query: "Retrieve all tickets with blocker severity from the slack channel."
  code: |-
    var_1 = works_list(ticket.severity=["blocker"], ticket.source_channel=["slack"], type=["ticket"])
- query: "Hey, I am covering the support desk by myself today because everyone else is at training. Can you show me 10 tickets that need a response?"
  code: |-
    var_1 = works_list(limit=10, ticket.needs_response=True, type=["ticket"])
- query: "Summarize my p2 issues."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(issue.priority=["p2"], owned_by=[var_1], type=["issue"])
    var_3 = summarize_objects(objects=var_2)
- query: "I was told that Granite Peak Energy has been having a rough time since the upgrade. Could you look up their tickets so that I can read through them?"
  code: |-
    var_1 = search_object_by_name(query="Granite Peak Energy")
    var_2 = works_list(ticket.rev_org=[var_1], type=["ticket"])
- query: "Add ISS-6043 to the current sprint."
  code: |-
    var_1 = get_sprint_id()
    var_2 = add_work_items_to_sprint(work_ids=["ISS-6043"], sprint_id=var_1)
- query: "The workshop wrapped up with these notes: \"Interview five admins. Prototype the new sidebar. Share findings with sales.\" Create tasks from them, and give me a summary of the new tasks."
  code: |-
    var_1 = create_actionable_tasks_from_text(text="Interview five admins. Prototype the new sidebar. Share findings with sales.")
    var_2 = summarize_objects(objects=var_1)
- query: "Assign TKT-233 to Laura Chen."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I have a feeling we have been asked for the feature in TKT-8120 several times before. Could you check whether there are other items like it?"
  code: |-
    var_1 = get_similar_work_items(work_id="TKT-8120")
- query: "List the work items owned by DEVU-21 and created by DEVU-4."
  code: |-
    var_1 = works_list(created_by=["DEVU-4"], owned_by=["DEVU-21"])
- query: "Our director only cares about the top two priority levels. Please pull the p0 and p1 issues and write a summary that I can paste into an email."
  code: |-
    var_1 = works_list(issue.priority=["p0", "p1"], type=["issue"])
    var_2 = summarize_objects(objects=var_1)
- query: "Get the current sprint ID."
  code: |-
    var_1 = get_sprint_id()
- query: "We are holding a bug bash on the Payments part tomorrow. To avoid filing repeats, I would like to see its issues that are already in the backlog stage."
  code: |-
    var_1 = search_object_by_name(query="Payments")
    var_2 = works_list(applies_to_part=[var_1], stage.name=["backlog"], type=["issue"])
- query: "Prioritize all tasks."
  code: |-
    var_1 = works_list(type=["task"])
    var_2 = prioritize_objects(objects=var_1)
- query: "The admin asked me for my user ID so she can fix my permissions. I looked all over the settings page and could not find it. What is it?"
  code: |-
    var_1 = who_am_i()
- query: "Show the issues linked to REV-150 that DEVU-63 owns."
  code: |-
    var_1 = works_list(issue.rev_orgs=["REV-150"], owned_by=["DEVU-63"], type=["issue"])
- query: "Ben Foster has finished all of his sprint work early and wants more. Please add the issues he owns in the queued stage to the current sprint."
  code: |-
    var_1 = search_object_by_name(query="Ben Foster")
    var_2 = works_list(owned_by=[var_1], stage.name=["queued"], type=["issue"])
    var_3 = get_sprint_id()
    var_4 = add_work_items_to_sprint(work_ids=var_2, sprint_id=var_3)
- query: "Summarize ISS-808 and TASK-116."
  code: |-
    var_1 = summarize_objects(objects=["ISS-808", "TASK-116"])
- query: "We are doing capacity planning for next year, and I need some history. How many story points did the team complete in each of the last six sprints?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "List medium severity tickets on FEAT-502."
  code: |-
    var_1 = works_list(applies_to_part=["FEAT-502"], ticket.severity=["medium"], type=["ticket"])
- query: "I do not trust my own judgment on this, since I reported two of them. Which should come first out of ISS-91, ISS-104 and ISS-150? Please rank them."
  code: |-
    var_1 = prioritize_objects(objects=["ISS-91", "ISS-104", "ISS-150"])
- query: "What is the ID of the Analytics Dashboard part?"
  code: |-
    var_1 = search_object_by_name(query="Analytics Dashboard")
- query: "We started offering support over WhatsApp and SMS this quarter. I would like to see how that is going, so list the tickets from the whatsapp and sms channels."
  code: |-
    var_1 = works_list(ticket.source_channel=["whatsapp", "sms"], type=["ticket"])
- query: "Find the tasks I created."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(created_by=[var_1], type=["task"])
- query: "ISS-2750 turned out to be the tip of the iceberg. Please find the work items similar to it, prioritize them, and add them all to the current sprint."
  code: |-
    var_1 = get_similar_work_items(work_id="ISS-2750")
    var_2 = prioritize_objects(objects=var_1)
    var_3 = get_sprint_id()
    var_4 = add_work_items_to_sprint(work_ids=var_2, sprint_id=var_3)
- query: "Get up to 100 work items in the completed stage."
  code: |-
    var_1 = works_list(limit=100, stage.name=["completed"])
- query: "The contact at Willow Creek Farms emailed me directly to say that she feels ignored. Summarize their tickets that are awaiting a response, so I know what to apologize for."
  code: |-
    var_1 = search_object_by_name(query="Willow Creek Farms")
    var_2 = works_list(ticket.needs_response=True, ticket.rev_org=[var_1], type=["ticket"])
    var_3 = summarize_objects(objects=var_2)
- query: "Reopen ISS-47."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I am looking for an easy first assignment for a new hire who will be working on CAPL-77. Are there any p3 issues on that part?"
  code: |-
    var_1 = works_list(applies_to_part=["CAPL-77"], issue.priority=["p3"], type=["issue"])
- query: "Add the tickets from REV-29 to SPRINT-36."
  code: |-
    var_1 = works_list(ticket.rev_org=["REV-29"], type=["ticket"])
    var_2 = add_work_items_to_sprint(work_ids=var_1, sprint_id="SPRINT-36")
- query: "Isabel Moreno takes most of our phone calls and logs them as she goes. Could you show me the tickets she created whose source channel is phone?"
  code: |-
    var_1 = search_object_by_name(query="Isabel Moreno")
    var_2 = works_list(created_by=[var_1], ticket.source_channel=["phone"], type=["ticket"])
- query: "Extract action items from \"Order new badges and update the visitor policy.\""
  code: |-
    var_1 = create_actionable_tasks_from_text(text="Order new badges and update the visitor policy.")
- query: "Triage starts in ten minutes, and I want to go in with a plan. Please get the tickets in the triage stage and order them by how urgent they are."
  code: |-
    var_1 = works_list(stage.name=["triage"], type=["ticket"])
    var_2 = prioritize_objects(objects=var_1)
- query: "List the high severity tickets assigned to me."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], ticket.severity=["high"], type=["ticket"])
- query: "Legal needs a record of the engineering work we have done or planned for REV-700. They do not want tickets, just the issues for that organization."
  code: |-
    var_1 = works_list(issue.rev_orgs=["REV-700"], type=["issue"])
- query: "Summarize the work items on PROD-14."
  code: |-
    var_1 = works_list(applies_to_part=["PROD-14"])
    var_2 = summarize_objects(objects=var_1)
- query: "The customer agreed to wait a little longer, so there is no rush on TKT-95 and TKT-97. Just slot them into SPRINT-62 and we will handle them then."
  code: |-
    var_1 = add_work_items_to_sprint(work_ids=["TKT-95", "TKT-97"], sprint_id="SPRINT-62")
- query: "Show 7 p1 issues."
  code: |-
    var_1 = works_list(issue.priority=["p1"], limit=7, type=["issue"])
- query: "The fix for TKT-6402 went out last night and everything looks stable. Could you email the customer to let them know and thank them for their patience?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Prioritize the issues for Harborview Clinic."
  code: |-
    var_1 = search_object_by_name(query="Harborview Clinic")
    var_2 = works_list(issue.rev_orgs=[var_1], type=["issue"])
    var_3 = prioritize_objects(objects=var_2)
- query: "Kevin Doyle and I are sharing the release duties this month. It would help to have one list of the tasks owned by him or by me."
  code: |-
    var_1 = search_object_by_name(query="Kevin Doyle")
    var_2 = who_am_i()
    var_3 = works_list(owned_by=[var_1, var_2], type=["task"])
- query: "Which work items resemble TASK-2084?"
  code: |-
    var_1 = get_similar_work_items(work_id="TASK-2084")
- query: "I do not want the small complaints to slip through the cracks. Summarize the low severity tickets, create tasks from the summary, and add those tasks to the current sprint."
  code: |-
    var_1 = works_list(ticket.severity=["low"], type=["ticket"])
    var_2 = summarize_objects(objects=var_1)
    var_3 = create_actionable_tasks_from_text(text=var_2)
    var_4 = get_sprint_id()
    var_5 = add_work_items_to_sprint(work_ids=var_3, sprint_id=var_4)
- query: "List the tickets and tasks created by DEVU-99."
  code: |-
    var_1 = works_list(created_by=["DEVU-99"], type=["ticket", "task"])
- query: "Code reviews have been piling up, and people are starting to complain. Can you tell me which p1 issues are in the review stage at the moment?"
  code: |-
    var_1 = works_list(issue.priority=["p1"], stage.name=["review"], type=["issue"])
- query: "Get the tickets on the Integrations part that need a response."
  code: |-
    var_1 = search_object_by_name(query="Integrations")
    var_2 = works_list(applies_to_part=[var_1], ticket.needs_response=True, type=["ticket"])
- query: "I am handing my accounts over to a colleague on Friday. Put the tickets I own in priority order, and then summarize the ordered list for her."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], type=["ticket"])
    var_3 = prioritize_objects(objects=var_2)
    var_4 = summarize_objects(objects=var_3)
- query: "Show the email tickets from REV-385."
  code: |-
    var_1 = works_list(ticket.rev_org=["REV-385"], ticket.source_channel=["email"], type=["ticket"])
- query: "Someone mentioned a customer called Tidewater Marine in the meeting, and I had never heard of them. Can you search for that name in our system?"
  code: |-
    var_1 = search_object_by_name(query="Tidewater Marine")
- query: "Log three hours of work on TASK-58."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We have three contractors, DEVU-301, DEVU-302 and DEVU-305, whose agreements end soon. Please give me one summary of all the issues they own."
  code: |-
    var_1 = works_list(owned_by=["DEVU-301", "DEVU-302", "DEVU-305"], type=["issue"])
    var_2 = summarize_objects(objects=var_1)
- query: "Add my issues to SPRINT-104."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], type=["issue"])
    var_3 = add_work_items_to_sprint(work_ids=var_2, sprint_id="SPRINT-104")
- query: "My boss left me a voicemail that says \"Get the SOC 2 evidence together and confirm the pen test dates.\" Can you set those up as tasks in this sprint?"
  code: |-
    var_1 = create_actionable_tasks_from_text(text="Get the SOC 2 evidence together and confirm the pen test dates.")
    var_2 = get_sprint_id()
    var_3 = add_work_items_to_sprint(work_ids=var_1, sprint_id=var_2)
- query: "Rank the high severity tickets from chat."
  code: |-
    var_1 = works_list(ticket.severity=["high"], ticket.source_channel=["chat"], type=["ticket"])
    var_2 = prioritize_objects(objects=var_1)
- query: "I am meeting with Falcon Robotics and want the whole picture. Give me their tickets in one list and the issues associated with them in another."
  code: |-
    var_1 = search_object_by_name(query="Falcon Robotics")
    var_2 = works_list(ticket.rev_org=[var_1], type=["ticket"])
    var_3 = works_list(issue.rev_orgs=[var_1], type=["issue"])
- query: "List everything in the in_development stage for FEAT-39."
  code: |-
    var_1 = works_list(applies_to_part=["FEAT-39"], stage.name=["in_development"])
- query: "I was out when ISS-5566 was discussed, and now everyone assumes that I know about it. Please summarize it, and also find any work items similar to it."
  code: |-
    var_1 = summarize_objects(objects=["ISS-5566"])
    var_2 = get_similar_work_items(work_id="ISS-5566")
- query: "Find the p0 issues that I created."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(created_by=[var_1], issue.priority=["p0"], type=["issue"])
- query: "This is for an audit sample, so the criteria matter. Return 6 medium severity tickets on part ENH-18 that were created by DEVU-52 and are in the completed stage."
  code: |-
    var_1 = works_list(applies_to_part=["ENH-18"], created_by=["DEVU-52"], limit=6, stage.name=["completed"], ticket.severity=["medium"], type=["ticket"])
- query: "Summarize the tickets owned by Diane Walsh."
  code: |-
    var_1 = search_object_by_name(query="Diane Walsh")
    var_2 = works_list(owned_by=[var_1], type=["ticket"])
    var_3 = summarize_objects(objects=var_2)
- query: "I am brand new here and just want to get a feel for what is in the tracker. No filters are needed, so simply list the work items."
  code: |-
    var_1 = works_list()
