tools:
- name: desk_conversations_filter
  description: "Returns customer conversations matching the request. Leave a filter out to ignore it."
  read_only: true
  parameters:
    agent_in: {type: "list[string]", description: "Agents who own the conversation, e.g. [\"AG-4\"]"}
    org_in: {type: "list[string]", description: Customer organisations by ID}
    convo.channel: {type: array, items: {enum: [chat, email, sms, social, voice]}}
    convo.state: {type: array, items: {enum: [open, snoozed, closed]}}
    convo.mood: {type: array, items: {enum: [angry, confused, neutral, delighted]}, description: Detected tone of the customer}
    convo.language: {type: "list[string]", description: "Two-letter codes, e.g. fr"}
    convo.awaiting_us: {type: boolean, description: The customer wrote last and has had no answer}
    org.plan: {type: array, items: {enum: [trial, basic, premium]}}
    csat.max: {type: integer, description: "Highest satisfaction score to include, 1 to 5"}
    page_size: {type: integer, default: 50}
  returns: {type: array, items: {type: string}}
- name: desk_signed_in_agent
  description: Returns the ID of the agent making the request.
  read_only: true
  returns: {type: string}
- name: desk_name_search
  description: Returns the ID of the agent or organisation that best fits a name.
  read_only: true
  parameters:
    term: {type: string, required: true}
  returns: {type: string}
- name: desk_brief
  description: Returns a briefing on a set of conversations.
  read_only: true
  parameters:
    conversation_ids: {type: "list[string]", required: true}
    max_words: {type: integer}
  returns: {type: string}
- name: desk_sort_by_churn_risk
  description: "Returns the conversations reordered, with the customers likeliest to leave at the front."
  read_only: true
  parameters:
    conversation_ids: {type: "list[string]", required: true}
  returns: {type: array, items: {type: string}}
- name: desk_followups_from_text
  description: Turns any text into to-do items and returns their IDs.
  parameters:
    text: {type: string, required: true}
  returns: {type: array, items: {type: string}}
- name: desk_bulk_assign
  description: Makes an agent the owner of conversations or to-do items.
  parameters:
    ids: {type: "list[string]", required: true}
    agent: {type: string, required: true}
- name: desk_apply_macro
  description: Sends a canned answer in one conversation.
  parameters:
    conversation_id: {type: string, required: true}
    macro: {enum: [apology, outage_update, ask_for_screenshot, thanks], required: true}
requests:
- query: "Right, coffee's in hand. Who's still waiting to hear back from me? Line them up so that the ones most likely to walk out on us come first."
  code: |-
    var_1 = desk_signed_in_agent()
    var_2 = desk_conversations_filter(agent_in=[var_1], convo.awaiting_us=True)
    var_3 = desk_sort_by_churn_risk(conversation_ids=var_2)
- query: "open chats and texts in Spanish or Portuguese"
  code: var_1 = desk_conversations_filter(convo.channel=["chat", "sms"], convo.state=["open"], convo.language=["es", "pt"])
- query: "Pellucid Health's account manager says they're unhappy but couldn't tell me why, which is helpful. Brief me on all their conversations, then turn that briefing into to-dos so that something actually happens."
  code: |-
    var_1 = desk_name_search(term="Pellucid Health")
    var_2 = desk_conversations_filter(org_in=[var_1])
    var_3 = desk_brief(conversation_ids=var_2)
    var_4 = desk_followups_from_text(text=var_3)
- query: "Refund the customer in C-5512"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "say sorry on C-40, and on C-43 ask them for a picture of their screen"
  code: |-
    var_1 = desk_apply_macro(conversation_id="C-40", macro="apology")
    var_2 = desk_apply_macro(conversation_id="C-43", macro="ask_for_screenshot")
- query: "The servers have been down for 50 minutes and social media is on fire. Every open conversation there should get the outage update."
  code: |-
    var_1 = desk_conversations_filter(convo.channel=["social"], convo.state=["open"])
    for loop_var in var_1:
        temp_1 = desk_apply_macro(conversation_id=loop_var, macro="outage_update")
- query: "Which premium customers rated us two or worse?"
  code: var_1 = desk_conversations_filter(org.plan=["premium"], csat.max=2)
- query: "Haruto is the only one on shift who reads Japanese, so the open conversations in that language are his."
  code: |-
    var_1 = desk_name_search(term="Haruto")
    var_2 = desk_conversations_filter(convo.state=["open"], convo.language=["ja"])
    var_3 = desk_bulk_assign(ids=var_2, agent=var_1)
- query: "C-901 and C-917 in under 80 words"
  code: var_1 = desk_brief(conversation_ids=["C-901", "C-917"], max_words=80)
- query: "Send the thank-you macro"
  code: |-
    var_1 = ask_user(question="What is the conversation id?")
    var_2 = desk_apply_macro(conversation_id=var_1, macro="thanks")
- query: "From my call just now: \"Resend the March invoice, check why exports time out, book a training session.\" Make those into to-dos and put my name on them."
  code: |-
    var_1 = desk_followups_from_text(text="Resend the March invoice, check why exports time out, book a training session.")
    var_2 = desk_signed_in_agent()
    var_3 = desk_bulk_assign(ids=var_1, agent=var_2)
- query: "Block the sender of C-66, it's spam"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "AG-2 takes C-1, C-2 and C-3. AG-9 takes C-4."
  code: |-
    var_1 = desk_bulk_assign(ids=["C-1", "C-2", "C-3"], agent="AG-2")
    var_2 = desk_bulk_assign(ids=["C-4"], agent="AG-9")
- query: "AG-15 is new and I don't want her drowning. If she has more than 20 open conversations, give the first five of them to AG-3."
  code: |-
    var_1 = desk_conversations_filter(agent_in=["AG-15"], convo.state=["open"])
    if len(var_1) > 20:
        temp_1 = desk_bulk_assign(ids=var_1[0:5], agent="AG-3")
- messages:
  - {role: user, content: "furious people on the phone line"}
  - {role: assistant, content: 'var_1 = desk_conversations_filter(convo.channel=["voice"], convo.mood=["angry"])'}
  query: "just the ones from Tidewater Co"
  code: |-
    var_1 = desk_name_search(term="Tidewater Co")
    var_2 = desk_conversations_filter(org_in=[var_1], convo.channel=["voice"], convo.mood=["angry"])
- query: "The onboarding team wants real examples of people getting lost in their first days with the product. Could you grab 25 conversations from trial accounts where the customer sounded confused? Any channel will do."
  code: var_1 = desk_conversations_filter(convo.mood=["confused"], org.plan=["trial"], page_size=25)
- query: "I've got time for exactly two difficult customers before lunch. Out of the open, angry conversations, give me ownership of the two at greatest risk of churning."
  code: |-
    var_1 = desk_conversations_filter(convo.state=["open"], convo.mood=["angry"])
    var_2 = desk_sort_by_churn_risk(conversation_ids=var_1)
    var_3 = desk_signed_in_agent()
    var_4 = desk_bulk_assign(ids=var_2[0:2], agent=var_3)
- query: "Set our live chat hours to 8 to 6"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "snoozed emails for ORG-31"
  code: var_1 = desk_conversations_filter(org_in=["ORG-31"], convo.channel=["email"], convo.state=["snoozed"])
- query: "I'd like an individual briefing for each conversation where ORG-8 is awaiting our answer, not one lumped together."
  code: |-
    var_1 = desk_conversations_filter(org_in=["ORG-8"], convo.awaiting_us=True)
    for loop_var in var_1:
        temp_1 = desk_brief(conversation_ids=[loop_var])
- query: "What are the IDs for Fatoumata and for Redfern Dental?"
  code: |-
    var_1 = desk_name_search(term="Fatoumata")
    var_2 = desk_name_search(term="Redfern Dental")
- query: "who's closest to leaving, C-208, C-215 or C-260"
  code: var_1 = desk_sort_by_churn_risk(conversation_ids=["C-208", "C-215", "C-260"])
- messages:
  - {role: user, content: "Hand C-730 to someone else"}
  - role: assistant
    content: |-
      var_1 = ask_user(question="What is the agent?")
      var_2 = desk_bulk_assign(ids=["C-730"], agent=var_1)
  query: "Bronwyn Price"
  code: |-
    var_1 = desk_name_search(term="Bronwyn Price")
    var_2 = desk_bulk_assign(ids=["C-730"], agent=var_1)
- query: "Make a to-do out of \"Call Mrs. Adeyemi back about the locked account\""
  context: "Today is Friday 2026-10-02. The user's agent ID is AG-21."
  code: var_1 = desk_followups_from_text(text="Call Mrs. Adeyemi back about the locked account")
