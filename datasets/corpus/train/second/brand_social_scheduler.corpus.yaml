tools:
- name: queue-post
  description: Schedule a post and return its ID.
  parameters:
    profiles: {type: "list[string]", required: true, description: Profile IDs}
    caption: {type: string, required: true}
    when: {type: string, format: date-time, description: The next free slot if left out}
    media: {type: string, description: Asset ID}
    alt-text: {type: string, description: Describes the picture for blind readers}
- name: connected-profiles
  description: Return the IDs of our social profiles.
  read_only: true
  parameters:
    market: {type: string, description: Country name}
- name: find-asset
  description: Return the ID of the best matching picture or clip in the library.
  read_only: true
  parameters:
    keywords: {type: string, required: true}
- name: best-time
  description: Return the coming date and time at which a profile's followers are most active.
  read_only: true
  parameters:
    profile: {type: string, required: true}
- name: upcoming-posts
  description: "Return the IDs of scheduled posts, soonest first."
  read_only: true
  parameters:
    profile: {type: string}
    day: {type: string, format: date}
- name: reschedule-post
  parameters:
    post: {type: string, required: true}
    when: {type: string, format: date-time, required: true}
- name: hold-post
  description: Take a scheduled post out of the queue and keep it as a draft.
  parameters:
    post: {type: string, required: true}
- name: mentions
  description: Return the IDs of posts by others that talk about us.
  read_only: true
  parameters:
    feeling: {enum: [positive, negative, question]}
    last-hours: {type: integer}
    min-followers: {type: integer}
- name: answer-mention
  parameters:
    mention: {type: string, required: true}
    text: {type: string, required: true}
    privately: {type: boolean}
requests:
- query: "\"Doors open at nine!\" on pr-1 and pr-4, 8 Nov 2025 at 7:30 am"
  code: var_1 = queue-post(profiles=["pr-1", "pr-4"], caption="Doors open at nine!", when="2025-11-08T07:30:00")
- query: "Post \"Happy Lunar New Year\" everywhere, with a picture of red lanterns from the library"
  code: |-
    var_1 = connected-profiles()
    var_2 = find-asset(keywords="red lanterns")
    var_3 = queue-post(profiles=var_1, caption="Happy Lunar New Year", media=var_2)
- query: "There's been a terrible accident in the city this morning, and our jokey posts would look awful next to the news. Pull everything that's lined up for today, but don't lose the drafts."
  context: "Today is Tuesday 2026-07-21."
  code: |-
    var_1 = upcoming-posts(day="2026-07-21")
    for loop_var in var_1:
        temp_1 = hold-post(post=loop_var)
- query: "Buy us 10,000 followers"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "anyone with 50k+ followers complaining about us in the last two days?"
  code: var_1 = mentions(feeling="negative", last-hours=48, min-followers=50000)
- query: "when's peak time on pr-2, and on pr-3"
  code: |-
    var_1 = best-time(profile="pr-2")
    var_2 = best-time(profile="pr-3")
- query: "Move po-610 to whenever pr-9's audience is most awake."
  code: |-
    var_1 = best-time(profile="pr-9")
    var_2 = reschedule-post(post="po-610", when=var_1)
- query: "The person in mn-77 has posted her order number for the whole world to see, and I'd rather not carry on in public. Send her \"We're on it, check your email\" where only she can read it."
  code: var_1 = answer-mention(mention="mn-77", text="We're on it, check your email", privately=True)
- query: "reschedule po-12"
  code: |-
    var_1 = ask_user(question="What is the new date and time?")
    var_2 = reschedule-post(post="po-12", when=var_1)
- query: "Reply \"You made our day!\" to each nice thing said about us in the past 6 hours"
  code: |-
    var_1 = mentions(feeling="positive", last-hours=6)
    for loop_var in var_1:
        temp_1 = answer-mention(mention=loop_var, text="You made our day!")
- query: "what's lined up on pr-5"
  code: var_1 = upcoming-posts(profile="pr-5")
- query: "How many likes did yesterday's post get?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "pr-6 gets \"Now in Lisbon\" and pr-7 gets \"Agora em Lisboa\""
  code: |-
    var_1 = queue-post(profiles=["pr-6"], caption="Now in Lisbon")
    var_2 = queue-post(profiles=["pr-7"], caption="Agora em Lisboa")
- query: "The free delivery offer only applies in Ireland, and last time it went out worldwide we had 400 cross comments. Queue \"Free delivery all weekend\" on the profiles for that market alone."
  code: |-
    var_1 = connected-profiles(market="Ireland")
    var_2 = queue-post(profiles=var_1, caption="Free delivery all weekend")
- query: "If pr-8 has nothing scheduled, queue \"What are you reading this week?\" there."
  code: |-
    var_1 = upcoming-posts(profile="pr-8")
    if len(var_1) == 0:
        temp_1 = queue-post(profiles=["pr-8"], caption="What are you reading this week?")
- messages:
  - {role: user, content: "find a picture: team at the beach clean"}
  - {role: assistant, content: 'var_1 = find-asset(keywords="team at the beach clean")'}
  context: 'Result of find-asset: "as-3391"'
  query: "use it on pr-1 with \"40 bags in one morning\""
  code: var_1 = queue-post(profiles=["pr-1"], caption="40 bags in one morning", media="as-3391")
- query: "Image as-20 on pr-3, caption \"New in\", and for screen readers \"A green wool coat on a hanger\""
  code: var_1 = queue-post(profiles=["pr-3"], caption="New in", media="as-20", alt-text="A green wool coat on a hanger")
- query: "there's a typo in the very next thing going out on pr-2, stop it"
  code: |-
    var_1 = upcoming-posts(profile="pr-2")
    var_2 = hold-post(post=var_1[0])
- query: "Change the bio on pr-1 to mention the new shop"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "hold po-40; po-41 should go at 6pm on 1 March 2028 instead"
  code: |-
    var_1 = hold-post(post="po-40")
    var_2 = reschedule-post(post="po-41", when="2028-03-01T18:00:00")
- query: "Are people asking us things?"
  code: var_1 = mentions(feeling="question")
- query: "This is our biggest announcement of the year, so I want as many people as possible to see it. Put \"We're opening in Seoul\" on pr-11 at its busiest moment, with the skyline clip."
  code: |-
    var_1 = best-time(profile="pr-11")
    var_2 = find-asset(keywords="skyline clip")
    var_3 = queue-post(profiles=["pr-11"], caption="We're opening in Seoul", when=var_1, media=var_2)
- query: "which profiles do we have for Brazil"
  code: var_1 = connected-profiles(market="Brazil")
- messages:
  - {role: user, content: "respond to mn-508"}
  - role: assistant
    content: |-
      var_1 = ask_user(question="What is the text of the answer?")
      var_2 = answer-mention(mention="mn-508", text=var_1)
  query: "Yes, we ship to Iceland!"
  code: var_1 = answer-mention(mention="mn-508", text="Yes, we ship to Iceland!")
