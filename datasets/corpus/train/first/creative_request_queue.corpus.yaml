tools:
- name: browse-briefs
  description: Browse the studio's design briefs. Every filter narrows the result further.
  read_only: true
  parameters:
    designer: {type: "list[string]", description: Keep briefs that are assigned to one of these person IDs.}
    requester: {type: "list[string]", description: Keep briefs that were ordered by one of these person IDs.}
    brand: {type: "list[string]", description: Keep briefs for one of these brand IDs.}
    deliverable: {type: array, items: {enum: [banner, video, packaging, print, logo, deck]}, description: Keep briefs that ask for these kinds of work.}
    phase: {type: array, items: {enum: [intake, concept, client-review, revisions, delivered]}, description: Keep briefs that have reached these phases.}
    due-before: {type: string, format: date, description: Keep briefs whose deadline falls before this day.}
    rush-fee: {type: boolean, description: Keep briefs for which express handling was or was not paid.}
    missing-copy: {type: boolean, description: Keep briefs whose wording has or has not still to be supplied.}
    min-rounds: {type: integer, description: Keep briefs that went through at least this many rounds of changes.}
  returns: {type: array, items: {type: string}, description: Brief IDs}
- name: my-person-id
  description: Tells who is using the studio app.
  read_only: true
  returns: {type: string}
- name: person-named
  description: Finds a person's ID.
  read_only: true
  parameters:
    name: {type: string, required: true, description: Give the name as people say it.}
  returns: {type: string}
- name: brand-named
  description: Finds a brand's ID.
  read_only: true
  parameters:
    name: {type: string, required: true, description: Give the name of the brand.}
  returns: {type: string}
- name: estimate-hours
  description: Adds up the work left on some briefs.
  read_only: true
  parameters:
    briefs: {type: "list[string]", required: true, description: These briefs are added up.}
  returns: {type: number}
- name: order-by-pressure
  description: Sorts briefs so that those in most danger of being late come first.
  read_only: true
  parameters:
    briefs: {type: "list[string]", required: true, description: These briefs are sorted.}
  returns: {type: array, items: {type: string}}
- name: status-blurb
  description: Writes a progress update fit to show a client.
  read_only: true
  parameters:
    briefs: {type: "list[string]", required: true, description: These briefs are described.}
  returns: {type: string}
- name: pin-to-crit
  description: Puts briefs on the wall for the weekly critique.
  parameters:
    briefs: {type: "list[string]", required: true, description: These briefs will be discussed.}
- name: farm-out
  description: Hands briefs to the freelancer pool.
  parameters:
    briefs: {type: "list[string]", required: true, description: These briefs leave the studio.}
    budget: {type: number, description: This is the most that may be spent on them in total.}
requests:
- query: "I'd love to take Friday off for my sister's graduation but I honestly can't tell whether I can afford to. How many hours of work are left on my briefs that are in concept or revisions?"
  code: |-
    var_1 = my-person-id()
    var_2 = browse-briefs(designer=[var_1], phase=["concept", "revisions"])
    var_3 = estimate-hours(briefs=var_2)
- query: "which print and packaging jobs are we still waiting on the words for"
  code: var_1 = browse-briefs(deliverable=["print", "packaging"], missing-copy=True)
- query: "Design me a logo with a fox in it"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The marketing lead at Juniper Soda has sent her third 'just checking in!' of the week. Put together something I can paste back to her about where all their videos and banners stand."
  code: |-
    var_1 = brand-named(name="Juniper Soda")
    var_2 = browse-briefs(brand=[var_1], deliverable=["video", "banner"])
    var_3 = status-blurb(briefs=var_2)
- query: "BR-14 to freelancers for up to 900, BR-22 for up to 1500"
  code: |-
    var_1 = farm-out(briefs=["BR-14"], budget=900.0)
    var_2 = farm-out(briefs=["BR-22"], budget=1500.0)
- query: "If the decks sitting in intake add up to more than 40 hours, outsource them."
  code: |-
    var_1 = browse-briefs(deliverable=["deck"], phase=["intake"])
    var_2 = estimate-hours(briefs=var_1)
    if var_2 > 40:
        temp_1 = farm-out(briefs=var_1)
- query: "Express jobs due before next Monday?"
  context: "Today is Wednesday 2025-11-12."
  code: var_1 = browse-briefs(due-before="2025-11-17", rush-fee=True)
- query: "Some logos just go round and round forever, and fresh eyes usually help. Any that have been through five or more rounds of changes should go up for the weekly critique."
  code: |-
    var_1 = browse-briefs(deliverable=["logo"], min-rounds=5)
    var_2 = pin-to-crit(briefs=var_1)
- query: "I want the team's opinion on BR-301 and BR-305 at crit"
  code: var_1 = pin-to-crit(briefs=["BR-301", "BR-305"])
- query: "Look up a brand's ID for me"
  code: |-
    var_1 = ask_user(question="What is the name of the brand?")
    var_2 = brand-named(name=var_1)
- query: "Poor Anouk broke her wrist snowboarding and will be slow for 6 weeks. Work out which of her briefs are most likely to be late and send the top two out to freelancers, spending no more than 3,000."
  code: |-
    var_1 = person-named(name="Anouk")
    var_2 = browse-briefs(designer=[var_1])
    var_3 = order-by-pressure(briefs=var_2)
    var_4 = farm-out(briefs=var_3[0:2], budget=3000.0)
- query: "Invoice the client for BR-90"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "for BR-8 and BR-9 together, I need the hours left and also a client update"
  code: |-
    var_1 = estimate-hours(briefs=["BR-8", "BR-9"])
    var_2 = status-blurb(briefs=["BR-8", "BR-9"])
- query: "Write a separate update for each brief of brand B-17 that's with the client for review."
  code: |-
    var_1 = browse-briefs(brand=["B-17"], phase=["client-review"])
    for loop_var in var_1:
        temp_1 = status-blurb(briefs=[loop_var])
- messages:
  - {role: user, content: "videos in concept"}
  - {role: assistant, content: 'var_1 = browse-briefs(deliverable=["video"], phase=["concept"])'}
  context: 'Result of browse-briefs: ["BR-61", "BR-64", "BR-70"]'
  query: "pin all but the last one"
  code: var_1 = pin-to-crit(briefs=["BR-61", "BR-64"])
- query: "What has P-44 finished for brands B-2 and B-3?"
  code: var_1 = browse-briefs(designer=["P-44"], brand=["B-2", "B-3"], phase=["delivered"])
- query: "Hi, I'm from the sales side and don't really know how this thing works. I ordered a few bits for Marlowe Tea a while back. Could you show me just my own orders for that brand?"
  code: |-
    var_1 = my-person-id()
    var_2 = brand-named(name="Marlowe Tea")
    var_3 = browse-briefs(requester=[var_1], brand=[var_2])
- query: "Push the deadline of BR-112 back by a week"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "how long will BR-77 take to finish"
  code: var_1 = estimate-hours(briefs=["BR-77"])
- query: "Go through the rush jobs in intake one at a time, and farm out any that on its own needs over 16 hours."
  code: |-
    var_1 = browse-briefs(phase=["intake"], rush-fee=True)
    for loop_var in var_1:
        temp_1 = estimate-hours(briefs=[loop_var])
        if temp_1 > 16:
            temp_2 = farm-out(briefs=[loop_var])
- query: "IDs of the brand Sable and of Sable the illustrator"
  code: |-
    var_1 = brand-named(name="Sable")
    var_2 = person-named(name="Sable")
- query: "We have a junior starting today with nothing to do, and I'd like to give him something he can begin right away. Are there banners in intake where the text has already been supplied and nobody paid for express?"
  code: var_1 = browse-briefs(deliverable=["banner"], phase=["intake"], rush-fee=False, missing-copy=False)
- messages:
  - {role: user, content: "what did Kenji order"}
  - role: assistant
    content: |-
      var_1 = person-named(name="Kenji")
      var_2 = browse-briefs(requester=[var_1])
  query: "only presentations, and the shakiest deadline first"
  code: |-
    var_1 = person-named(name="Kenji")
    var_2 = browse-briefs(requester=[var_1], deliverable=["deck"])
    var_3 = order-by-pressure(briefs=var_2)
- query: "BR-2, BR-40, BR-41, BR-58. Tell me what to panic about first."
  code: var_1 = order-by-pressure(briefs=["BR-2", "BR-40", "BR-41", "BR-58"])
