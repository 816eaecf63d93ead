tools:
- name: friend-handle
  description: Gives the handle of a friend from their real name.
  read_only: true
  parameters:
    name: {type: string, required: true, description: A first name or a full name may be given.}
  returns: {type: string, description: "A handle such as @kit"}
- name: hangout-find
  description: Finds a get-together by its title.
  read_only: true
  parameters:
    title: {type: string, required: true, description: The title is matched loosely.}
  returns: {properties: {id: string, host: string, going: integer, capacity: integer}}
- name: hangout-create
  description: Starts a new get-together with the user as host.
  parameters:
    title: {type: string, required: true, description: This is shown on the invitation.}
    date: {type: string, format: date, required: true, description: This is the day it happens.}
    time: {type: string, description: The start is written as 24-hour HH:MM.}
    capacity: {type: integer, description: No more than this many can come.}
    plus-ones: {type: boolean, description: Guests may bring someone when this is true.}
    dress: {enum: [casual, formal, costume], description: This is the dress code.}
  returns: {properties: {id: string}}
- name: hangout-invite
  description: Invites people.
  parameters:
    id: {type: string, required: true, description: "A get-together's ID looks like hg_5."}
    handles: {type: "list[string]", required: true, description: All of these handles are invited at once.}
- name: hangout-guests
  description: Lists the handles of those who were invited.
  read_only: true
  parameters:
    id: {type: string, required: true, description: This is the get-together.}
    reply: {enum: [going, maybe, declined, silent], description: Only guests with this answer are listed.}
  returns: {type: "list[string]"}
- name: hangout-reply
  description: Gives the user's own answer to an invitation.
  parameters:
    id: {type: string, required: true, description: This is the get-together.}
    reply: {enum: [going, maybe, declined], required: true, description: This is the answer.}
- name: poll-start
  description: Asks the guests to vote.
  parameters:
    id: {type: string, required: true, description: This is the get-together.}
    question: {type: string, required: true, description: This heads the poll.}
    options: {type: "list[string]", required: true, description: These are the choices.}
- name: dm
  description: Sends a private message to one person.
  parameters:
    handle: {type: string, required: true, description: The message goes to this handle.}
    text: {type: string, required: true, description: This is the message.}
requests:
- query: "hg_21 wouldn't miss it"
  code: var_1 = hangout-reply(id="hg_21", reply="going")
- query: "I turn 30 on 28 October 2026 and I'm finally doing something about it. Call it \"Monster Mash\", from half eight at night, with everyone dressed up as something. The flat holds two dozen at a squeeze, so no bringing extras."
  code: var_1 = hangout-create(title="Monster Mash", date="2026-10-28", time="20:30", capacity=24, plus-ones=False, dress="costume")
- query: "ask Siobhán and Kwabena along to hg_9"
  code: |-
    var_1 = friend-handle(name="Siobhán")
    var_2 = friend-handle(name="Kwabena")
    var_3 = hangout-invite(id="hg_9", handles=[var_1, var_2])
- query: "book us a table for eight at the Thai place"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "whoever hasn't answered about Dumpling Night gets \"you in or what?\""
  code: |-
    var_1 = hangout-find(title="Dumpling Night")
    var_2 = hangout-guests(id=var_1.id, reply="silent")
    for loop_var in var_2:
        temp_1 = dm(handle=loop_var, text="you in or what?")
- query: "can't do hg_3, might do hg_4"
  code: |-
    var_1 = hangout-reply(id="hg_3", reply="declined")
    var_2 = hangout-reply(id="hg_4", reply="maybe")
- query: "set up \"Karaoke\" and invite @lulu_x"
  code: |-
    var_1 = ask_user(question="What is the date of the get-together?")
    var_2 = hangout-create(title="Karaoke", date=var_1)
    var_3 = hangout-invite(id=var_2.id, handles=["@lulu_x"])
- query: "hg_12 vote, \"What are we eating?\": pizza, ramen or falafel"
  code: var_1 = poll-start(id="hg_12", question="What are we eating?", options=["pizza", "ramen", "falafel"])
- query: "message whoever's running Rooftop Films \"should I bring chairs?\""
  code: |-
    var_1 = hangout-find(title="Rooftop Films")
    var_2 = dm(handle=var_1.host, text="should I bring chairs?")
- messages:
  - {role: user, content: "Create Picnic on 2025-06-14, invite Anders"}
  - role: assistant
    content: |-
      var_1 = hangout-create(title="Picnic", date="2025-06-14")
      var_2 = hangout-invite(id=var_1.id, handles=["Anders"])
  query: |-
    Result of hangout-create: {"id": "hg_70"}
    Error in hangout-invite: "Anders" is not a handle
  code: |-
    var_1 = friend-handle(name="Anders")
    var_2 = hangout-invite(id="hg_70", handles=[var_1])
- query: "who's on the fence for hg_44"
  code: var_1 = hangout-guests(id="hg_44", reply="maybe")
- query: "uninvite @greg from hg_9 without him noticing"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Last month's quiz, hg_30, was such a laugh that we're doing it again, even though we came 11th. Make \"Quiz Rematch\" for tomorrow and invite all the people who said they were going to that one."
  context: "Today is Monday 2024-02-05."
  code: |-
    var_1 = hangout-create(title="Quiz Rematch", date="2024-02-06")
    var_2 = hangout-guests(id="hg_30", reply="going")
    var_3 = hangout-invite(id=var_1.id, handles=var_2)
- query: "say yes to Lake Swim if there's still room"
  code: |-
    var_1 = hangout-find(title="Lake Swim")
    if var_1.going < var_1.capacity:
        temp_1 = hangout-reply(id=var_1.id, reply="going")
- query: "@m.o_reilly and @tz99 for hg_15"
  code: var_1 = hangout-invite(id="hg_15", handles=["@m.o_reilly", "@tz99"])
- messages:
  - {role: user, content: "who said no to hg_8"}
  - {role: assistant, content: 'var_1 = hangout-guests(id="hg_8", reply="declined")'}
  context: 'Result of hangout-guests: ["@rafa", "@yuki.t"]'
  query: "tell Yuki \"we'll miss you\""
  code: var_1 = dm(handle="@yuki.t", text="we'll miss you")
- query: "\"running late, order for me\" to @bex and to @omar_k"
  code: |-
    var_1 = dm(handle="@bex", text="running late, order for me")
    var_2 = dm(handle="@omar_k", text="running late, order for me")
- query: "get hg_2's lot to vote on \"Which night?\""
  code: |-
    var_1 = ask_user(question="What is the list of options?")
    var_2 = poll-start(id="hg_2", question="Which night?", options=var_1)
- query: "how many are coming to Bowling"
  code: var_1 = hangout-find(title="Bowling")
- query: "which option is winning the vote in hg_12"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "privately tell each person invited to hg_51, whatever they replied, \"it's a surprise, keep quiet\""
  code: |-
    var_1 = hangout-guests(id="hg_51")
    for loop_var in var_1:
        temp_1 = dm(handle=loop_var, text="it's a surprise, keep quiet")
- query: "ugh I've got a shift, have to bail on Tapas Crawl"
  code: |-
    var_1 = hangout-find(title="Tapas Crawl")
    var_2 = hangout-reply(id=var_1.id, reply="declined")
- query: "\"Brunch\" on 2027-03-07 and \"Gala\" on 2027-03-20, the latter black tie"
  code: |-
    var_1 = hangout-create(title="Brunch", date="2027-03-07")
    var_2 = hangout-create(title="Gala", date="2027-03-20", dress="formal")
- messages:
  - {role: user, content: "invite @noa to hg_19"}
  - {role: assistant, content: 'var_1 = hangout-invite(id="hg_19", handles=["@noa"])'}
  query: "oh and @pieter"
  code: var_1 = hangout-invite(id="hg_19", handles=["@pieter"])
