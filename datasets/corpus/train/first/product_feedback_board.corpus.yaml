tools:
- name: ideas
  description: Feature requests on the board, narrowed by any of these.
  read_only: true
  parameters:
    pm: {type: "list[string]", description: Handles of the product managers in charge}
    asked_by: {type: "list[string]", description: Handles of the customer companies that want it}
    module: {type: "list[string]", description: Handles of product modules}
    status: {type: array, items: {enum: [unreviewed, considering, planned, building, launched, declined]}}
    effort: {type: array, items: {enum: [xs, s, m, l, xl]}}
    source: {type: array, items: {enum: [sales_call, in_app, community, interview]}}
    segment: {enum: [free, smb, enterprise]}
    votes.min: {type: integer}
    deal_blocker: {type: boolean}
    tags: {type: "list[string]"}
    first: {type: integer, description: How many to return}
  returns: {type: array, items: {type: string}, description: Idea keys}
- name: me
  description: My own handle.
  read_only: true
  returns: {type: string}
- name: handle_for
  description: The handle of a colleague, company or module, from its name.
  read_only: true
  parameters:
    text: {type: string, required: true}
  returns: {type: string}
- name: score
  description: Sort ideas from most to least worthwhile.
  read_only: true
  parameters:
    keys: {type: "list[string]", required: true}
    by: {enum: [reach, revenue, value_for_effort]}
  returns: {type: array, items: {type: string}}
- name: themes
  description: Describe the common threads in a set of ideas.
  read_only: true
  parameters:
    keys: {type: "list[string]", required: true}
  returns: {type: string}
- name: extract_ideas
  description: Create ideas from raw notes or a transcript.
  parameters:
    notes: {type: string, required: true}
  returns: {type: array, items: {type: string}, description: Keys of the new ideas}
- name: roadmap_place
  description: Put ideas in a roadmap column.
  parameters:
    keys: {type: "list[string]", required: true}
    column: {enum: [now, next, later], required: true}
- name: tell_voters
  description: Email everyone who voted for one idea.
  parameters:
    key: {type: string, required: true}
    message: {type: string, required: true}
requests:
- query: "I have a renewal call with Brightwater Logistics at 3 and they always open with 'you never listen to us'. Could you gather what they've asked for that we actually launched, and tell me the common threads?"
  code: |-
    var_1 = handle_for(text="Brightwater Logistics")
    var_2 = ideas(asked_by=[var_1], status=["launched"])
    var_3 = themes(keys=var_2)
- query: "quick wins pls: extra small or small, 50+ votes"
  code: var_1 = ideas(effort=["xs", "s"], votes.min=50)
- query: "Turn this into ideas and park them under later: \"Wants dark mode. Export is too slow. Asked twice about SSO.\""
  code: |-
    var_1 = extract_ideas(notes="Wants dark mode. Export is too slow. Asked twice about SSO.")
    var_2 = roadmap_place(keys=var_1, column="later")
- query: "Add my vote to IDEA-204"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Planning is on Monday and the team can take four things at most. From the ideas I look after that we're considering, pick the four that bring in the most money and line them up as next."
  code: |-
    var_1 = me()
    var_2 = ideas(pm=[var_1], status=["considering"])
    var_3 = score(keys=var_2, by="revenue")
    var_4 = roadmap_place(keys=var_3[0:4], column="next")
- query: "IDEA-7 is for now, IDEA-8 and IDEA-15 are for later"
  code: |-
    var_1 = roadmap_place(keys=["IDEA-7"], column="now")
    var_2 = roadmap_place(keys=["IDEA-8", "IDEA-15"], column="later")
- query: "Everything launched with the tag spring-release: its voters should hear \"It's here! Thanks for asking.\""
  code: |-
    var_1 = ideas(status=["launched"], tags=["spring-release"])
    for loop_var in var_1:
        temp_1 = tell_voters(key=loop_var, message="It's here! Thanks for asking.")
- query: "What's stopping us from closing big-company deals, going by what came up on sales calls?"
  code: var_1 = ideas(source=["sales_call"], segment="enterprise", deal_blocker=True)
- query: "Which of IDEA-90, IDEA-91, IDEA-102 would touch the most users?"
  code: var_1 = score(keys=["IDEA-90", "IDEA-91", "IDEA-102"], by="reach")
- query: "Let the people who voted for IDEA-33 know"
  code: |-
    var_1 = ask_user(question="What is the message?")
    var_2 = tell_voters(key="IDEA-33", message=var_1)
- query: "So I've inherited Reporting from Anselm, who left without a handover, lovely. There's apparently a heap of requests in that module that nobody has even looked at. What are they broadly about?"
  code: |-
    var_1 = handle_for(text="Reporting")
    var_2 = ideas(module=[var_1], status=["unreviewed"])
    var_3 = themes(keys=var_2)
- query: "What do our competitors charge for their API?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "One list of what free users suggested in the app, another of what smb users did"
  code: |-
    var_1 = ideas(source=["in_app"], segment="free")
    var_2 = ideas(source=["in_app"], segment="smb")
- query: "If there are unreviewed deal blockers, rank them."
  code: |-
    var_1 = ideas(status=["unreviewed"], deal_blocker=True)
    if len(var_1) > 0:
        temp_1 = score(keys=var_1)
- messages:
  - {role: user, content: "planned ideas tagged mobile"}
  - {role: assistant, content: 'var_1 = ideas(status=["planned"], tags=["mobile"])'}
  query: "include those being built too, and cap it at 12"
  code: var_1 = ideas(status=["planned", "building"], tags=["mobile"], first=12)
- query: "Capture these notes from the workshop: \"Bulk edit is missing; admins want an audit log\""
  code: var_1 = extract_ideas(notes="Bulk edit is missing; admins want an audit log")
- query: "Kestrel Bank and Omondi Farms are both coming to the advisory dinner. Take the requests from either of them and sort by best bang for the buck, so I know what I can safely get excited about over dessert."
  code: |-
    var_1 = handle_for(text="Kestrel Bank")
    var_2 = handle_for(text="Omondi Farms")
    var_3 = ideas(asked_by=[var_1, var_2])
    var_4 = score(keys=var_3, by="value_for_effort")
- query: "Merge IDEA-61 into IDEA-12 and combine their votes"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "What did we say no to even though at least two hundred people wanted it?"
  code: var_1 = ideas(status=["declined"], votes.min=200)
- query: "Move IDEA-5 to now and send its voters \"Work starts this week\"."
  code: |-
    var_1 = roadmap_place(keys=["IDEA-5"], column="now")
    var_2 = tell_voters(key="IDEA-5", message="Work starts this week")
- query: "I try never to have too much in flight. If fewer than 3 of my ideas are in building, then IDEA-140 can go in the now column, otherwise it has to be next."
  code: |-
    var_1 = me()
    var_2 = ideas(pm=[var_1], status=["building"])
    if len(var_2) < 3:
        temp_1 = roadmap_place(keys=["IDEA-140"], column="now")
    else:
        temp_2 = roadmap_place(keys=["IDEA-140"], column="next")
- query: "the xl stuff owned by pm-lucia"
  code: var_1 = ideas(pm=["pm-lucia"], effort=["xl"])
- messages:
  - {role: user, content: "make ideas from \"Offline mode. Calendar sync.\" and put them in next"}
  - role: assistant
    content: |-
      var_1 = extract_ideas(notes="Offline mode. Calendar sync.")
      var_2 = roadmap_place(keys=var_1, column="next")
  query: "Result of extract_ideas: [\"IDEA-410\", \"IDEA-411\"]\nError in roadmap_place: board is being saved, try again"
  code: var_1 = roadmap_place(keys=["IDEA-410", "IDEA-411"], column="next")
- query: "For the blog post I'm drafting I need a feel for what the community forum and our interviews have been telling us, taken together. Themes only, I don't have time to read 600 posts."
  code: |-
    var_1 = ideas(source=["community", "interview"])
    var_2 = themes(keys=var_1)
