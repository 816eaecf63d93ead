tools:
- name: bugs.query
  description: Returns the IDs of the bugs that match every filter given.
  read_only: true
  parameters:
    assignees: {type: "list[string]", description: IDs of the developers working on the bug}
    reporters: {type: "list[string]", description: IDs of the people who logged it}
    area.ids: {type: "list[string]", description: "Game areas, such as AREA-12"}
    bug.impact: {type: array, items: {enum: [crash, progression, visual, audio, polish]}}
    bug.state: {type: array, items: {enum: [new, confirmed, fixing, in_qa, shipped]}}
    build.platforms: {type: array, items: {enum: [pc, console, handheld, mobile]}}
    build.number: {type: integer}
    is_regression: {type: boolean, description: It worked in an earlier build}
    blocks_cert: {type: boolean, description: It would fail platform certification}
    max: {type: integer, default: 40}
  returns: {type: array, items: {type: string}}
- name: session.user
  description: The ID of whoever is signed in.
  read_only: true
  returns: {type: string}
- name: directory.resolve
  description: Turns the name of a person or a game area into its ID.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: string}
- name: bugs.digest
  description: Writes a short recap of some bugs.
  read_only: true
  parameters:
    bugs: {type: "list[string]", required: true}
  returns: {type: string}
- name: bugs.rank
  description: Orders bugs by harm to players, worst first.
  read_only: true
  parameters:
    bugs: {type: "list[string]", required: true}
  returns: {type: array, items: {type: string}}
- name: bugs.lookalikes
  description: Bugs that resemble a given one.
  read_only: true
  parameters:
    bug: {type: string, required: true}
  returns: {type: array, items: {type: string}}
- name: patch.upcoming
  description: ID of the next patch to be released.
  read_only: true
  returns: {type: string}
- name: patch.include
  description: Schedules bugs to be fixed in a patch.
  parameters:
    patch: {type: string, required: true}
    bugs: {type: "list[string]", required: true}
- name: bug.hand_over
  description: Gives one bug to a developer.
  parameters:
    bug: {type: string, required: true}
    to: {type: string, required: true, description: Developer ID}
requests:
- query: "Morning! Just got back from two weeks in Lisbon and have no idea what's been piling up. Could you pull whatever's on my plate that takes the game down completely, and give me the short version so I can sound informed at standup?"
  code: |-
    var_1 = session.user()
    var_2 = bugs.query(assignees=[var_1], bug.impact=["crash"])
    var_3 = bugs.digest(bugs=var_2)
- query: "sound and graphics glitches on handheld, build 4417"
  code: var_1 = bugs.query(bug.impact=["audio", "visual"], build.platforms=["handheld"], build.number=4417)
- query: "We submit to the platform holder in 9 days and the producer is sweating. Anything on console that would get us rejected at certification has to go in the next patch, no debate."
  code: |-
    var_1 = bugs.query(build.platforms=["console"], blocks_cert=True)
    var_2 = patch.upcoming()
    var_3 = patch.include(patch=var_2, bugs=var_1)
- query: "Has anybody seen something like BUG-882 before?"
  code: var_1 = bugs.lookalikes(bug="BUG-882")
- query: "Log a new bug: the horse clips through the stable door"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Players on the forum keep getting stuck in Sunken Cathedral and can't finish the story. Of the progression bugs we have there, work out which hurt most and put the worst three in PATCH-31."
  code: |-
    var_1 = directory.resolve(name="Sunken Cathedral")
    var_2 = bugs.query(area.ids=[var_1], bug.impact=["progression"])
    var_3 = bugs.rank(bugs=var_2)
    var_4 = patch.include(patch="PATCH-31", bugs=var_3[0:3])
- query: "BUG-40 goes to DEV-7 and BUG-52 to DEV-19"
  code: |-
    var_1 = bug.hand_over(bug="BUG-40", to="DEV-7")
    var_2 = bug.hand_over(bug="BUG-52", to="DEV-19")
- query: "Yusuf Demir starts parental leave tonight. I said I'd take over everything he's in the middle of fixing, so make that official please."
  code: |-
    var_1 = directory.resolve(name="Yusuf Demir")
    var_2 = bugs.query(assignees=[var_1], bug.state=["fixing"])
    var_3 = session.user()
    for loop_var in var_2:
        temp_1 = bug.hand_over(bug=loop_var, to=var_3)
- query: "Show me ten things that used to work and are now broken on PC."
  code: var_1 = bugs.query(build.platforms=["pc"], is_regression=True, max=10)
- query: "what's my user id"
  code: var_1 = session.user()
- query: "Reassign BUG-1203 please"
  code: |-
    var_1 = ask_user(question="What is the ID of the developer to give it to?")
    var_2 = bug.hand_over(bug="BUG-1203", to=var_1)
- query: "I want a recap of the bugs Mei Lin logged that ended up with me. She's asked about them twice at lunch and I'm running out of excuses."
  code: |-
    var_1 = directory.resolve(name="Mei Lin")
    var_2 = session.user()
    var_3 = bugs.query(assignees=[var_2], reporters=[var_1])
    var_4 = bugs.digest(bugs=var_3)
- query: "How many people were playing at peak last weekend?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "If there are more than 5 new mobile bugs, order them by how bad they are"
  code: |-
    var_1 = bugs.query(bug.state=["new"], build.platforms=["mobile"])
    if len(var_1) > 5:
        temp_1 = bugs.rank(bugs=var_1)
- query: "Give me two separate lists, crashes in build 5120 and crashes in build 5121."
  code: |-
    var_1 = bugs.query(bug.impact=["crash"], build.number=5120)
    var_2 = bugs.query(bug.impact=["crash"], build.number=5121)
- messages:
  - {role: user, content: "confirmed bugs in AREA-3"}
  - {role: assistant, content: 'var_1 = bugs.query(area.ids=["AREA-3"], bug.state=["confirmed"])'}
  query: "leave out the regressions, and boil it down for me"
  code: |-
    var_1 = bugs.query(area.ids=["AREA-3"], bug.state=["confirmed"], is_regression=False)
    var_2 = bugs.digest(bugs=var_1)
- query: "Put BUG-9, BUG-14 and BUG-71 into PATCH-28."
  code: var_1 = patch.include(patch="PATCH-28", bugs=["BUG-9", "BUG-14", "BUG-71"])
- query: "I have a hunch that BUG-610 is just the tip of the iceberg, since the save system was rewritten 3 months ago. Dig up its relatives, sort them by damage and write up the sorted lot for me."
  code: |-
    var_1 = bugs.lookalikes(bug="BUG-610")
    var_2 = bugs.rank(bugs=var_1)
    var_3 = bugs.digest(bugs=var_2)
- query: "Take BUG-77 back out of PATCH-30, the fix is too risky"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "which patch is next? also recap BUG-5 and BUG-6 together"
  code: |-
    var_1 = patch.upcoming()
    var_2 = bugs.digest(bugs=["BUG-5", "BUG-6"])
- query: "What do DEV-2 and DEV-11 have sitting with the testers right now?"
  context: "Today is Tuesday 2026-02-10."
  code: var_1 = bugs.query(assignees=["DEV-2", "DEV-11"], bug.state=["in_qa"])
- query: "Check for confirmed audio regressions, and should there be any, schedule them for the upcoming patch."
  code: |-
    var_1 = bugs.query(bug.impact=["audio"], bug.state=["confirmed"], is_regression=True)
    if len(var_1) > 0:
        temp_1 = patch.upcoming()
        temp_2 = patch.include(patch=temp_1, bugs=var_1)
- messages:
  - {role: user, content: "Rank BUG-21, BUG-33 and BUG-48"}
  - {role: assistant, content: 'var_1 = bugs.rank(bugs=["BUG-21", "BUG-33", "BUG-48"])'}
  context: 'Result of bugs.rank: ["BUG-48", "BUG-21", "BUG-33"]'
  query: "Oksana should get the nastiest one"
  code: |-
    var_1 = directory.resolve(name="Oksana")
    var_2 = bug.hand_over(bug="BUG-48", to=var_1)
- query: "Our new intern needs something harmless to cut her teeth on. Find polish bugs, either new or confirmed, that don't threaten certification. Five is plenty, she only works 3 days a week."
  code: var_1 = bugs.query(bug.impact=["polish"], bug.state=["new", "confirmed"], blocks_cert=False, max=5)
