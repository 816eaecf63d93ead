tools:
- name: conversations.idFor
  description: Responds with the ID of the named channel.
  read_only: true
  parameters:
    name: {type: string, required: true, description: Without the hash}
- name: users.idFor
  description: Responds with the ID of a person.
  read_only: true
  parameters:
    name: {type: string, required: true}
- name: conversations.members
  description: Responds with a list of user IDs.
  read_only: true
  parameters:
    channel: {type: string, required: true, description: "Channel ID, e.g. C04"}
- name: conversations.create
  description: Responds with the new channel's ID.
  parameters:
    name: {type: string, required: true}
    is_private: {type: boolean}
    topic: {type: string}
- name: conversations.invite
  parameters:
    channel: {type: string, required: true, description: Channel ID}
    users: {type: "list[string]", required: true, description: User IDs}
- name: chat.post
  description: Write to a channel or a person. Responds with the message's ID.
  parameters:
    to: {type: string, required: true, description: Channel ID or user ID}
    text: {type: string, required: true}
    link_previews: {type: boolean}
    send_at: {type: string, format: date-time}
- name: pins.add
  parameters:
    message: {type: string, required: true}
- name: reactions.add
  parameters:
    message: {type: string, required: true}
    emoji: {enum: [eyes, thumbsup, heart, tada], required: true}
- name: dnd.set
  description: Mute my notifications.
  parameters:
    minutes: {type: integer, required: true}
requests:
- query: "leave me in peace for two hours"
  code: var_1 = dnd.set(minutes=120)
- query: "in #facilities: lift is fixed"
  code: |-
    var_1 = conversations.idFor(name="facilities")
    var_2 = chat.post(to=var_1, text="lift is fixed")
- query: "We have 9 days until the audit. Make a closed channel audit-prep, bring in everybody from #finance, post 'Checklist coming today' there and pin it."
  code: |-
    var_1 = conversations.create(name="audit-prep", is_private=True)
    var_2 = conversations.idFor(name="finance")
    var_3 = conversations.members(channel=var_2)
    var_4 = conversations.invite(channel=var_1, users=var_3)
    var_5 = chat.post(to=var_1, text="Checklist coming today")
    var_6 = pins.add(message=var_5)
- query: "party popper on M81, and a like on M82"
  code: |-
    var_1 = reactions.add(message="M81", emoji="tada")
    var_2 = reactions.add(message="M82", emoji="thumbsup")
- query: "delete my last message in #general"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "message each person in C19 separately: Timesheets are due"
  code: |-
    var_1 = conversations.members(channel="C19")
    for loop_var in var_1:
        temp_1 = chat.post(to=loop_var, text="Timesheets are due")
- query: "drop Anneke a line"
  code: |-
    var_1 = users.idFor(name="Anneke")
    var_2 = ask_user(question="What is the text?")
    var_3 = chat.post(to=var_1, text=var_2)
- query: "Tomorrow at 9:30 am C02 should get https://example.com/all-hands?w=12 with no preview card"
  context: "Today is Wednesday 2024-04-10."
  code: var_1 = chat.post(to="C02", text="https://example.com/all-hands?w=12", link_previews=False, send_at="2024-04-11T09:30:00")
- messages:
  - {role: user, content: "create book-club and add U7"}
  - {role: assistant, content: "var_1 = conversations.create(name=\"book-club\")\nvar_2 = conversations.invite(channel=var_1, users=[\"U7\"])"}
  query: "Error in conversations.create: name_taken by channel C88"
  code: var_1 = conversations.invite(channel="C88", users=["U7"])
- query: "who's in design-system"
  code: |-
    var_1 = conversations.idFor(name="design-system")
    var_2 = conversations.members(channel=var_1)
- query: "M14 should stay at the top where people can find it"
  code: var_1 = pins.add(message="M14")
- query: "Mateus Lima and Shirin joined on Monday and they're both missing from #oncall, can you sort that"
  code: |-
    var_1 = users.idFor(name="Mateus Lima")
    var_2 = users.idFor(name="Shirin")
    var_3 = conversations.idFor(name="oncall")
    var_4 = conversations.invite(channel=var_3, users=[var_1, var_2])
- query: "start a video call with U3"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "if C50 has fewer than 3 people, post 'Anyone still using this?' in it"
  code: |-
    var_1 = conversations.members(channel="C50")
    if len(var_1) < 3:
        temp_1 = chat.post(to="C50", text="Anyone still using this?")
- query: "a channel anyone can join, plant-swap, about 'Cuttings and seeds'"
  code: var_1 = conversations.create(name="plant-swap", is_private=False, topic="Cuttings and seeds")
- messages:
  - {role: user, content: "post 'v3 is out' to C7"}
  - {role: assistant, content: 'var_1 = chat.post(to="C7", text="v3 is out")'}
  context: 'Result of chat.post: "M930"'
  query: "pin that"
  code: var_1 = pins.add(message="M930")
- query: "in C33: lift is broken again"
  code: var_1 = chat.post(to="C33", text="lift is broken again")
- query: "'Fire drill at noon' to C1, C2 and U44"
  code: |-
    var_1 = chat.post(to="C1", text="Fire drill at noon")
    var_2 = chat.post(to="C2", text="Fire drill at noon")
    var_3 = chat.post(to="U44", text="Fire drill at noon")
- query: "go do not disturb"
  code: |-
    var_1 = ask_user(question="What is the number of minutes?")
    var_2 = dnd.set(minutes=var_1)
- query: "add U12 to C6 unless she's already a member"
  code: |-
    var_1 = conversations.members(channel="C6")
    if "U12" not in var_1:
        temp_1 = conversations.invite(channel="C6", users=["U12"])
- query: "kick U9 out of C6"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "send Kofi 'Congrats!' and put a heart on it"
  code: |-
    var_1 = users.idFor(name="Kofi")
    var_2 = chat.post(to=var_1, text="Congrats!")
    var_3 = reactions.add(message=var_2, emoji="heart")
- messages:
  - {role: user, content: "add U1 and U2 to C10"}
  - {role: assistant, content: 'var_1 = conversations.invite(channel="C10", users=["U1", "U2"])'}
  query: "to #launch too"
  code: |-
    var_1 = conversations.idFor(name="launch")
    var_2 = conversations.invite(channel=var_1, users=["U1", "U2"])
- query: "react to M5 to show I'm looking at it"
  code: var_1 = reactions.add(message="M5", emoji="eyes")
