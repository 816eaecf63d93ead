tools:
- name: post-message
  description: Write in a channel.
  parameters:
    channel: {type: string, required: true, description: Channel name without the leading hash sign}
    text: {type: string, required: true}
    send-at: {type: string, format: time, description: "HH:MM, to send later today"}
- name: direct-message
  description: Write privately to one person.
  parameters:
    member-id: {type: string, required: true}
    text: {type: string, required: true}
- name: lookup-member
  description: Returns the member ID for a display name.
  read_only: true
  parameters:
    name: {type: string, required: true}
- name: channel-roster
  description: Returns the list of member IDs in a channel.
  read_only: true
  parameters:
    channel: {type: string, required: true}
- name: create-channel
  parameters:
    name: {type: string, required: true}
    private: {type: boolean}
    topic: {type: string}
- name: invite
  description: Add people to a channel.
  parameters:
    channel: {type: string, required: true}
    member-ids: {type: "list[string]", required: true}
- name: search-history
  description: Search past messages.
  read_only: true
  parameters:
    q: {type: string, required: true}
    in: {type: string, description: Channel name}
    from: {type: string, description: Member ID of the author}
    has: {enum: [link, file, reaction]}
    after: {type: string, format: date}
- name: snooze
  description: Silence my notifications.
  parameters:
    minutes: {type: integer, required: true}
requests:
- query: "need to concentrate, no pings for 3 hours"
  code: var_1 = snooze(minutes=180)
- query: "Tell #kitchen \"cake on the second floor\""
  code: var_1 = post-message(channel="kitchen", text="cake on the second floor")
- query: "Quietly let Farid know: your mic is still on"
  code: |-
    var_1 = lookup-member(name="Farid")
    var_2 = direct-message(member-id=var_1, text="your mic is still on")
- query: "Put \"Office closed Monday\" in general, sales and support."
  code: |-
    var_1 = post-message(channel="general", text="Office closed Monday")
    var_2 = post-message(channel="sales", text="Office closed Monday")
    var_3 = post-message(channel="support", text="Office closed Monday")
- query: "Oh no. Delete what I just wrote in #leadership"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A few weeks ago, maybe 3 or 4, Ingrid Solberg shared an attachment with a message that said something about 'rate card', and I'm fairly sure it was in the pricing channel. I've scrolled until my thumb hurts. Can you track it down?"
  code: |-
    var_1 = lookup-member(name="Ingrid Solberg")
    var_2 = search-history(q="rate card", in="pricing", from=var_1, has="file")
- query: "Nobody reads the channel, so send each person in #field-reps their own copy of \"Mileage logs are due today\""
  code: |-
    var_1 = channel-roster(channel="field-reps")
    for loop_var in var_1:
        temp_1 = direct-message(member-id=loop_var, text="Mileage logs are due today")
- query: "Make an invite-only room called merger-prep with the topic \"Due diligence\""
  code: var_1 = create-channel(name="merger-prep", private=True, topic="Due diligence")
- query: "everybody from #design should also be in #rebrand"
  code: |-
    var_1 = channel-roster(channel="design")
    var_2 = invite(channel="rebrand", member-ids=var_1)
- query: "Add M204, M377 and M12 to onboarding"
  code: var_1 = invite(channel="onboarding", member-ids=["M204", "M377", "M12"])
- query: "Send M88 a DM for me"
  code: |-
    var_1 = ask_user(question="What is the message text?")
    var_2 = direct-message(member-id="M88", text=var_1)
- query: "Kick M51 out of #finance"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Get Chidi and Rosalind into a new channel, offsite-2026"
  code: |-
    var_1 = create-channel(name="offsite-2026")
    var_2 = lookup-member(name="Chidi")
    var_3 = lookup-member(name="Rosalind")
    var_4 = invite(channel="offsite-2026", member-ids=[var_2, var_3])
- query: "Say \"at the dentist\" in #backend and mute me for 45 min"
  code: |-
    var_1 = post-message(channel="backend", text="at the dentist")
    var_2 = snooze(minutes=45)
- query: "If #book-club has fewer than 4 people, post \"Book club needs members!\" in #random."
  code: |-
    var_1 = channel-roster(channel="book-club")
    if len(var_1) < 4:
        temp_1 = post-message(channel="random", text="Book club needs members!")
- messages:
  - {role: user, content: "search for 'vpn' in it-help"}
  - {role: assistant, content: 'var_1 = search-history(q="vpn", in="it-help")'}
  query: "too many. only ones with a URL, after the 1st of this month"
  context: "Today is Wednesday 2025-09-17."
  code: var_1 = search-history(q="vpn", in="it-help", has="link", after="2025-09-01")
- query: "I'll be on a train without signal all afternoon, and the embargo on the announcement lifts at half past four. At that time, and not a minute earlier, the press channel should get \"We are live in Canada\"."
  code: var_1 = post-message(channel="press", text="We are live in Canada", send-at="16:30")
- query: "who's in payroll-private"
  code: var_1 = channel-roster(channel="payroll-private")
- query: "Check whether M930 is in #oncall and add them if not"
  code: |-
    var_1 = channel-roster(channel="oncall")
    if "M930" not in var_1:
        temp_1 = invite(channel="oncall", member-ids=["M930"])
- query: "Start a video call with the design team"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Two new channels: emea-deals, open to all, and emea-legal, which is private."
  code: |-
    var_1 = create-channel(name="emea-deals", private=False)
    var_2 = create-channel(name="emea-legal", private=True)
- query: "Our new analyst Wen Jiahui started this morning and I've just realised she can't see any of the team's conversations. Once she has been added to analytics, greet her there with \"Welcome aboard, Jiahui!\""
  code: |-
    var_1 = lookup-member(name="Wen Jiahui")
    var_2 = invite(channel="analytics", member-ids=[var_1])
    var_3 = post-message(channel="analytics", text="Welcome aboard, Jiahui!")
- query: "did M7 ever mention \"budget freeze\""
  code: var_1 = search-history(q="budget freeze", from="M7")
- messages:
  - {role: user, content: "who is in #qa"}
  - {role: assistant, content: 'var_1 = channel-roster(channel="qa")'}
  query: "never mind. give me a quarter of an hour of peace"
  code: var_1 = snooze(minutes=15)
