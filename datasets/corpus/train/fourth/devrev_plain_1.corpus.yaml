tools: [works_list, summarize_objects, prioritize_objects, add_work_items_to_sprint, get_sprint_id, get_similar_work_items, search_object_by_name, create_actionable_tasks_from_text, who_am_i]
requests:
- query: "List all high severity tickets."
  code: |-
    var_1 = works_list(ticket.severity=["high"], type=["ticket"])
- query: "Good morning! I just got back from two weeks of vacation and have no idea where things stand. Could you summarize the issues that are assigned to me?"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], type=["issue"])
    var_3 = summarize_objects(objects=var_2)
- query: "What is the ID of the current sprint?"
  code: |-
    var_1 = get_sprint_id()
- query: "I have a renewal call with Northgate Foods this afternoon, and I do not want any surprises. Please pull up their tickets that still need a response."
  code: |-
    var_1 = search_object_by_name(query="Northgate Foods")
    var_2 = works_list(ticket.needs_response=True, ticket.rev_org=[var_1], type=["ticket"])
- query: "Show me the issues created by DEVU-204."
  code: |-
    var_1 = works_list(created_by=["DEVU-204"], type=["issue"])
- query: "We just finished planning and the team has some room left. Please take all of the p1 issues in the backlog stage and add them to the current sprint."
  code: |-
    var_1 = works_list(issue.priority=["p1"], stage.name=["backlog"], type=["issue"])
    var_2 = get_sprint_id()
    var_3 = add_work_items_to_sprint(work_ids=var_1, sprint_id=var_2)
- query: "Find work items similar to TKT-7731."
  code: |-
    var_1 = get_similar_work_items(work_id="TKT-7731")
- query: "My manager wants to know what customers have been telling us on Slack. Can you get the tickets that came in through that channel and write a summary?"
  code: |-
    var_1 = works_list(ticket.source_channel=["slack"], type=["ticket"])
    var_2 = summarize_objects(objects=var_1)
- query: "Close ISS-318 and mark it as fixed."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Here is what we agreed on in today's standup: \"Update the onboarding guide, fix the broken invoice link, and email the beta group.\" Please turn that into tasks."
  code: |-
    var_1 = create_actionable_tasks_from_text(text="Update the onboarding guide, fix the broken invoice link, and email the beta group.")
- query: "Prioritize the tickets from REV-918."
  code: |-
    var_1 = works_list(ticket.rev_org=["REV-918"], type=["ticket"])
    var_2 = prioritize_objects(objects=var_1)
- query: "I am putting together a slide about the Checkout part, and there is only room for a handful of examples. Give me 5 issues that apply to it."
  code: |-
    var_1 = search_object_by_name(query="Checkout")
    var_2 = works_list(applies_to_part=[var_1], limit=5, type=["issue"])
- query: "Add ISS-77 and ISS-81 to the current sprint."
  code: |-
    var_1 = get_sprint_id()
    var_2 = add_work_items_to_sprint(work_ids=["ISS-77", "ISS-81"], sprint_id=var_1)
- query: "I keep hearing that our p0 list has gotten out of hand, but I have not seen it for myself. Would you mind showing me the p0 issues?"
  code: |-
    var_1 = works_list(issue.priority=["p0"], type=["issue"])
- query: "What is my user ID?"
  code: |-
    var_1 = who_am_i()
- query: "Rachel Kim is out sick today and asked me to keep an eye on things. Please find the tickets she owns and put them in order of urgency."
  code: |-
    var_1 = search_object_by_name(query="Rachel Kim")
    var_2 = works_list(owned_by=[var_1], type=["ticket"])
    var_3 = prioritize_objects(objects=var_2)
- query: "Get all work items in the triage stage."
  code: |-
    var_1 = works_list(stage.name=["triage"])
- query: "A customer just reported something that sounds very familiar, and it is logged as TKT-5092. Can you look for similar items and summarize what you find?"
  code: |-
    var_1 = get_similar_work_items(work_id="TKT-5092")
    var_2 = summarize_objects(objects=var_1)
- query: "List the issues associated with the customer Brightline Labs."
  code: |-
    var_1 = search_object_by_name(query="Brightline Labs")
    var_2 = works_list(issue.rev_orgs=[var_1], type=["issue"])
- query: "Our support lead is asking for a chart of average first response times for the last quarter. Can you build that and send it to her before noon?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Summarize TKT-14, TKT-19 and ISS-230."
  code: |-
    var_1 = summarize_objects(objects=["TKT-14", "TKT-19", "ISS-230"])
- query: "I filed a bunch of things during the bug bash and lost track of them. It does not matter what type they are, just list everything that I created."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(created_by=[var_1])
- query: "Show up to 15 low severity tickets that came from email."
  code: |-
    var_1 = works_list(limit=15, ticket.severity=["low"], ticket.source_channel=["email"], type=["ticket"])
- query: "The release is on Thursday and I am getting a little nervous. Please gather the blocker tickets on FEAT-310, rank them, and add them to the current sprint."
  code: |-
    var_1 = works_list(applies_to_part=["FEAT-310"], ticket.severity=["blocker"], type=["ticket"])
    var_2 = prioritize_objects(objects=var_1)
    var_3 = get_sprint_id()
    var_4 = add_work_items_to_sprint(work_ids=var_2, sprint_id=var_3)
- query: "Look up the ID for Summit Outfitters."
  code: |-
    var_1 = search_object_by_name(query="Summit Outfitters")
- query: "I am preparing for a one-on-one with DEVU-58 and want to be fair about workload. Which tasks does that person own that are in the review stage?"
  code: |-
    var_1 = works_list(owned_by=["DEVU-58"], stage.name=["review"], type=["task"])
- query: "Which tickets need a response?"
  code: |-
    var_1 = works_list(ticket.needs_response=True, type=["ticket"])
- query: "We had a good call with the pilot customer. My notes say \"Send the security questionnaire and schedule admin training.\" Create tasks from those and put them in the current sprint."
  code: |-
    var_1 = create_actionable_tasks_from_text(text="Send the security questionnaire and schedule admin training.")
    var_2 = get_sprint_id()
    var_3 = add_work_items_to_sprint(work_ids=var_1, sprint_id=var_2)
- query: "Summarize the p2 issues for part CAPL-12."
  code: |-
    var_1 = works_list(applies_to_part=["CAPL-12"], issue.priority=["p2"], type=["issue"])
    var_2 = summarize_objects(objects=var_1)
- query: "I know I said yesterday that I would handle the ranking myself, but the day got away from me. Can you prioritize all the work items I own?"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1])
    var_3 = prioritize_objects(objects=var_2)
- query: "Create a new sprint that starts next Monday."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Finance is asking what engineering work is tied to two of our biggest accounts. They are REV-44 and REV-107, so please list the issues for either one."
  code: |-
    var_1 = works_list(issue.rev_orgs=["REV-44", "REV-107"], type=["issue"])
- query: "Get the medium and high severity tickets owned by DEVU-9."
  code: |-
    var_1 = works_list(owned_by=["DEVU-9"], ticket.severity=["medium", "high"], type=["ticket"])
- query: "It turns out TASK-640 has to be finished before the audit. We are not going to get to it this sprint, so please put it in SPRINT-29."
  code: |-
    var_1 = add_work_items_to_sprint(work_ids=["TASK-640"], sprint_id="SPRINT-29")
- query: "List my p0 issues."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(issue.priority=["p0"], owned_by=[var_1], type=["issue"])
- query: "Oakmont Bank escalated to our CEO last night. I need a summary of their high severity tickets, and then I need action items created from that summary."
  code: |-
    var_1 = search_object_by_name(query="Oakmont Bank")
    var_2 = works_list(ticket.rev_org=[var_1], ticket.severity=["high"], type=["ticket"])
    var_3 = summarize_objects(objects=var_2)
    var_4 = create_actionable_tasks_from_text(text=var_3)
- query: "Rank ISS-5, ISS-66 and TKT-902 by urgency."
  code: |-
    var_1 = prioritize_objects(objects=["ISS-5", "ISS-66", "TKT-902"])
- query: "Our intern, Tomas Vega, wraps up on Friday. I would like to mention his contributions in the farewell note, so could you summarize the issues he created?"
  code: |-
    var_1 = search_object_by_name(query="Tomas Vega")
    var_2 = works_list(created_by=[var_1], type=["issue"])
    var_3 = summarize_objects(objects=var_2)
- query: "Show all tasks."
  code: |-
    var_1 = works_list(type=["task"])
- query: "The chat team says they are completely caught up, and I would like to verify that. Are there any tickets from the chat channel still waiting for a reply?"
  code: |-
    var_1 = works_list(ticket.needs_response=True, ticket.source_channel=["chat"], type=["ticket"])
- query: "Find items like ISS-1209 and add them to the current sprint."
  code: |-
    var_1 = get_similar_work_items(work_id="ISS-1209")
    var_2 = get_sprint_id()
    var_3 = add_work_items_to_sprint(work_ids=var_1, sprint_id=var_2)
- query: "I am writing a script that posts to our team channel, and it needs two values. One is my own user ID and the other is the ID of the current sprint."
  code: |-
    var_1 = who_am_i()
    var_2 = get_sprint_id()
- query: "List the work items for the Notifications part."
  code: |-
    var_1 = search_object_by_name(query="Notifications")
    var_2 = works_list(applies_to_part=[var_1])
- query: "I accidentally created the same ticket twice this morning because the page froze. Could you merge TKT-881 into TKT-880 so that the customer only gets one reply?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Get 20 issues in the testing stage."
  code: |-
    var_1 = works_list(limit=20, stage.name=["testing"], type=["issue"])
- query: "I handed several things off to Grace Liu last month and want to follow up on them. Show me the work items that I created and she owns."
  code: |-
    var_1 = who_am_i()
    var_2 = search_object_by_name(query="Grace Liu")
    var_3 = works_list(created_by=[var_1], owned_by=[var_2])
- query: "Create tasks from this text: \"Rotate the API keys and document the process.\""
  code: |-
    var_1 = create_actionable_tasks_from_text(text="Rotate the API keys and document the process.")
- query: "We are planning a cleanup week for all the small stuff nobody gets to. Could you list the p2 and p3 issues? I will pick from them myself."
  code: |-
    var_1 = works_list(issue.priority=["p2", "p3"], type=["issue"])
- query: "Summarize the tickets from Lakeside Dental."
  code: |-
    var_1 = search_object_by_name(query="Lakeside Dental")
    var_2 = works_list(ticket.rev_org=[var_1], type=["ticket"])
    var_3 = summarize_objects(objects=var_2)
- query: "Before I start digging into ISS-3307, I want to be sure no one has already solved the same problem. Is there anything in the tracker that resembles it?"
  code: |-
    var_1 = get_similar_work_items(work_id="ISS-3307")
- query: "Prioritize the issues and tasks in the backlog stage."
  code: |-
    var_1 = works_list(stage.name=["backlog"], type=["issue", "task"])
    var_2 = prioritize_objects(objects=var_1)
- query: "Here is a pretty specific one for the weekly report. I need at most 10 blocker tickets from REV-65 that came in by email and are in the triage stage."
  code: |-
    var_1 = works_list(limit=10, stage.name=["triage"], ticket.rev_org=["REV-65"], ticket.severity=["blocker"], ticket.source_channel=["email"], type=["ticket"])
- query: "Add the tasks owned by DEVU-33 to SPRINT-12."
  code: |-
    var_1 = works_list(owned_by=["DEVU-33"], type=["task"])
    var_2 = add_work_items_to_sprint(work_ids=var_1, sprint_id="SPRINT-12")
- query: "I have about an hour before my next meeting and would like to use it well. Take my tickets that need a response and sort them by urgency."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], ticket.needs_response=True, type=["ticket"])
    var_3 = prioritize_objects(objects=var_2)
- query: "Book a conference room for the sprint review."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The product team is reviewing Search and Billing together this week, since those two parts share an owner. Please list the tickets that apply to either of them."
  code: |-
    var_1 = search_object_by_name(query="Search")
    var_2 = search_object_by_name(query="Billing")
    var_3 = works_list(applies_to_part=[var_1, var_2], type=["ticket"])
- query: "Which p1 issues were created by DEVU-71?"
  code: |-
    var_1 = works_list(created_by=["DEVU-71"], issue.priority=["p1"], type=["issue"])
- query: "TKT-2650 has grown to about eighty comments, and I have just been added to it. I really do not have time to read them all. What is the gist?"
  code: |-
    var_1 = summarize_objects(objects=["TKT-2650"])
- query: "List tickets from the phone and email channels."
  code: |-
    var_1 = works_list(ticket.source_channel=["phone", "email"], type=["ticket"])
- query: "We promised Redwood Transit that we would start on their most serious problems right away. Please move their p0 issues into the sprint we are in now."
  code: |-
    var_1 = search_object_by_name(query="Redwood Transit")
    var_2 = works_list(issue.priority=["p0"], issue.rev_orgs=[var_1], type=["issue"])
    var_3 = get_sprint_id()
    var_4 = add_work_items_to_sprint(work_ids=var_2, sprint_id=var_3)
