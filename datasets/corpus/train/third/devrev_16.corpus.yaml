tools: [works_list, summarize_objects, prioritize_objects, add_work_items_to_sprint, get_sprint_id, get_similar_work_items, search_object_by_name, create_actionable_tasks_from_text, who_am_i]
requests:
- query: "I've been off with a bad back for ten days and I'm half afraid to look. Rather than show me the raw pile, could you take whatever work is assigned to me and put it in order of urgency?"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1])
    var_3 = prioritize_objects(objects=var_2)
- query: "email tickets"
  code: var_1 = works_list(ticket.source_channel=["email"], type=["ticket"])
- query: "Here's the plan for Harbor Textiles, who are understandably fed up. Summarize their blocker tickets, turn that summary into tasks, and make sure the new tasks are in the current sprint by the time I ring them."
  code: |-
    var_1 = search_object_by_name(query="Harbor Textiles")
    var_2 = works_list(ticket.rev_org=[var_1], ticket.severity=["blocker"], type=["ticket"])
    var_3 = summarize_objects(objects=var_2)
    var_4 = create_actionable_tasks_from_text(text=var_3)
    var_5 = get_sprint_id()
    var_6 = add_work_items_to_sprint(work_ids=var_4, sprint_id=var_5)
- query: "Show my issues"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], type=["issue"])
- query: "We closed TKT-1290 on Monday and congratulated ourselves, and naturally the customer wrote back this morning to say it's happening again. Please reopen it and set it back to the triage stage."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "anything like TKT-377?"
  code: var_1 = get_similar_work_items(work_id="TKT-377")
- query: "There's talk of retiring the Fax Gateway part, which I'd cheer, but I should check that nobody's still leaning on it. What tickets have been raised against it? Any stage, any severity."
  code: |-
    var_1 = search_object_by_name(query="Fax Gateway")
    var_2 = works_list(applies_to_part=[var_1], type=["ticket"])
- query: "Prioritize p2 issues"
  code: |-
    var_1 = works_list(issue.priority=["p2"], type=["issue"])
    var_2 = prioritize_objects(objects=var_1)
- query: "I'd like to pick up TASK-264, but it would be embarrassing to redo somebody else's work. Check for anything similar, and provided that nothing at all comes back, put it in the current sprint."
  code: |-
    var_1 = get_similar_work_items(work_id="TASK-264")
    if len(var_1) == 0:
        temp_1 = get_sprint_id()
        temp_2 = add_work_items_to_sprint(work_ids=["TASK-264"], sprint_id=temp_1)
- query: "my tickets needing a response"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], ticket.needs_response=True, type=["ticket"])
- query: "The customer advisory lunch produced exactly one useful sentence, which I wrote on a napkin: \"Publish a status page and announce maintenance earlier.\" Can you get that tracked as tasks before the napkin goes through the wash?"
  code: var_1 = create_actionable_tasks_from_text(text="Publish a status page and announce maintenance earlier.")
- query: "Mark TASK-14 done"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I suspect that I've been handed the same job under several different names, because it all feels awfully familiar. For every task that I own, would you look up what else resembles it?"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], type=["task"])
    for loop_var in var_2:
        temp_1 = get_similar_work_items(work_id=loop_var)
- query: "Summarize tickets from Ember Games"
  code: |-
    var_1 = search_object_by_name(query="Ember Games")
    var_2 = works_list(ticket.rev_org=[var_1], type=["ticket"])
    var_3 = summarize_objects(objects=var_2)
- query: "Our VP has started dropping by unannounced to ask about REV-509, who are apparently friends of his. So that I'm not caught out again, what p0 or p1 issues are linked to that customer?"
  code: var_1 = works_list(issue.priority=["p0", "p1"], issue.rev_orgs=["REV-509"], type=["issue"])
- query: "this sprint: ISS-222, TKT-31"
  code: |-
    var_1 = get_sprint_id()
    var_2 = add_work_items_to_sprint(work_ids=["ISS-222", "TKT-31"], sprint_id=var_1)
- query: "I'm setting up a little script to post my standup notes, and it wants two values before it'll run. One is my own user ID and the other is the ID of the present sprint. Could you fetch both?"
  code: |-
    var_1 = who_am_i()
    var_2 = get_sprint_id()
- query: "tickets owned by DEVU-71"
  code: var_1 = works_list(owned_by=["DEVU-71"], type=["ticket"])
- query: "Yusuf Demir is back from secondment in time for SPRINT-90, and he's asked to start with his own leftovers. Whatever tasks of his are sitting in backlog should be put in there."
  code: |-
    var_1 = search_object_by_name(query="Yusuf Demir")
    var_2 = works_list(owned_by=[var_1], stage.name=["backlog"], type=["task"])
    var_3 = add_work_items_to_sprint(work_ids=var_2, sprint_id="SPRINT-90")
- query: "Summarize my p1 issues"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(issue.priority=["p1"], owned_by=[var_1], type=["issue"])
    var_3 = summarize_objects(objects=var_2)
- query: "We've just signed a lovely little bakery chain called Crumb Brothers, eleven shops and growing. They aren't in the system yet, so could you create a customer record for them and invite their manager?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "find the Webhooks part"
  code: var_1 = search_object_by_name(query="Webhooks")
- query: "Night shift hands over in a quarter of an hour and they like it brief. Take the high severity tickets that still need a response, order them by urgency, and summarize the ordered list."
  code: |-
    var_1 = works_list(ticket.needs_response=True, ticket.severity=["high"], type=["ticket"])
    var_2 = prioritize_objects(objects=var_1)
    var_3 = summarize_objects(objects=var_2)
- query: "3 p3 issues by creator DEVU-5"
  code: var_1 = works_list(created_by=["DEVU-5"], issue.priority=["p3"], limit=3, type=["issue"])
- query: "Somebody mentioned an issue in the lift this morning that sounded just like one we had last spring, and I did write its number down somewhere. Can you look for work items that resemble it?"
  code: |-
    var_1 = ask_user(question="What is the work id?")
    var_2 = get_similar_work_items(work_id=var_1)
- messages:
  - {role: user, content: "my tasks"}
  - role: assistant
    content: |-
      var_1 = who_am_i()
      var_2 = works_list(owned_by=[var_1], type=["task"])
  query: "and Oskar Lind's?"
  code: |-
    var_1 = search_object_by_name(query="Oskar Lind")
    var_2 = works_list(owned_by=[var_1], type=["task"])
- query: "I look after Acacia Bank together with two other people, and we're forever treading on each other's toes. Just so I know where I stand, which of that customer's tickets are assigned to me?"
  code: |-
    var_1 = search_object_by_name(query="Acacia Bank")
    var_2 = who_am_i()
    var_3 = works_list(owned_by=[var_2], ticket.rev_org=[var_1], type=["ticket"])
- query: "Summarize ISS-6, ISS-8 and ISS-15"
  code: var_1 = summarize_objects(objects=["ISS-6", "ISS-8", "ISS-15"])
- query: "The flaky upload behind ISS-1066 has cost us two releases now, and I've had enough of treating symptoms. Everything that looks like it goes into this sprint, and I'd like a summary of those items afterwards."
  code: |-
    var_1 = get_similar_work_items(work_id="ISS-1066")
    var_2 = get_sprint_id()
    var_3 = add_work_items_to_sprint(work_ids=var_1, sprint_id=var_2)
    var_4 = summarize_objects(objects=var_1)
- query: "Reset my password"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "FEAT-61, FEAT-62 and FEAT-65 each have their own product manager, and none of them will read a word about the others' areas. For each part, get its issues and rank them on their own."
  code: |-
    for loop_var in ["FEAT-61", "FEAT-62", "FEAT-65"]:
        temp_1 = works_list(applies_to_part=[loop_var], type=["issue"])
        temp_2 = prioritize_objects(objects=temp_1)
- query: "what have I created"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(created_by=[var_1])
- query: "Everybody chases the blockers and the middling stuff just sits there going stale, which is how we lost two accounts last year. Show me the medium severity tickets that are in the queued stage."
  code: var_1 = works_list(stage.name=["queued"], ticket.severity=["medium"], type=["ticket"])
- query: "Issues linked to Sable Energy"
  code: |-
    var_1 = search_object_by_name(query="Sable Energy")
    var_2 = works_list(issue.rev_orgs=[var_1], type=["issue"])
- query: "I'm hoping the answer is no, because I have theatre tickets for 7. Do I own any p0 issues? If I do, summarize them so I can decide whether the evening is ruined."
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(issue.priority=["p0"], owned_by=[var_1], type=["issue"])
    if len(var_2) > 0:
        temp_1 = summarize_objects(objects=var_2)
- query: "Which is more urgent, ISS-301 or TKT-44?"
  code: var_1 = prioritize_objects(objects=["ISS-301", "TKT-44"])
- query: "I can't keep refreshing this page all weekend, my family has started to comment. Could you set something up that texts my phone the moment a new blocker ticket comes in from anybody?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Add my blocker tickets to SPRINT-26"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], ticket.severity=["blocker"], type=["ticket"])
    var_3 = add_work_items_to_sprint(work_ids=var_2, sprint_id="SPRINT-26")
- query: "Anneke de Vries spent last week trying to break things on purpose, and by all accounts she succeeded. I'd like the short version of the p0 and p1 issues that she reported."
  code: |-
    var_1 = search_object_by_name(query="Anneke de Vries")
    var_2 = works_list(created_by=[var_1], issue.priority=["p0", "p1"], type=["issue"])
    var_3 = summarize_objects(objects=var_2)
- query: "tasks and tickets on CAPL-21"
  code: var_1 = works_list(applies_to_part=["CAPL-21"], type=["task", "ticket"])
- query: "The design review ended with \"Darken the link colour. Add focus rings. Label the icons.\" We won't manage the lot, so create the tasks, rank them, and put only the most urgent one in this sprint."
  code: |-
    var_1 = create_actionable_tasks_from_text(text="Darken the link colour. Add focus rings. Label the icons.")
    var_2 = prioritize_objects(objects=var_1)
    var_3 = get_sprint_id()
    var_4 = add_work_items_to_sprint(work_ids=var_2[0:1], sprint_id=var_3)
- query: "count the p1 issues"
  code: |-
    var_1 = works_list(issue.priority=["p1"], type=["issue"])
    var_2 = len(var_1)
- messages:
  - {role: user, content: "issues created by DEVU-30"}
  - {role: assistant, content: 'var_1 = works_list(created_by=["DEVU-30"], type=["issue"])'}
  query: "Never mind all that, something else has just blown up. A director is standing at my desk asking what TKT-5150 is about and I have never seen it in my life. Quick summary?"
  code: var_1 = summarize_objects(objects=["TKT-5150"])
- query: "my work in stage in_progress"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(owned_by=[var_1], stage.name=["in_progress"])
- query: "We've decided to stagger these two, since they touch the same 400 lines and would only conflict. ISS-580 is for SPRINT-41, and ISS-581 can follow along behind it in SPRINT-42."
  code: |-
    var_1 = add_work_items_to_sprint(work_ids=["ISS-580"], sprint_id="SPRINT-41")
    var_2 = add_work_items_to_sprint(work_ids=["ISS-581"], sprint_id="SPRINT-42")
- query: "REV-62 blocker tickets"
  code: var_1 = works_list(ticket.rev_org=["REV-62"], ticket.severity=["blocker"], type=["ticket"])
- query: "Polar Couriers only ever use the Route Planner part, so anything else under their name is noise. Get me their tickets on that part, and arrange them so the one I should worry about most comes first."
  code: |-
    var_1 = search_object_by_name(query="Polar Couriers")
    var_2 = search_object_by_name(query="Route Planner")
    var_3 = works_list(applies_to_part=[var_2], ticket.rev_org=[var_1], type=["ticket"])
    var_4 = prioritize_objects(objects=var_3)
- query: "Give me 5 of my tickets"
  code: |-
    var_1 = who_am_i()
    var_2 = works_list(limit=5, owned_by=[var_1], type=["ticket"])
