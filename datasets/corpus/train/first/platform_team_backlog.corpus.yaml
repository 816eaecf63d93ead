tools:
- name: findStories
  description: "Finds backlog entries. Filters that take a list match any of their values, and different filters must all hold."
  read_only: true
  parameters:
    kinds: {type: array, items: {enum: [feature, defect, chore, spike]}, description: "The sorts of entry to keep, where a spike is a time-boxed investigation."}
    moscow: {type: array, items: {enum: [must, should, could, wont]}, description: The importance classes to keep.}
    lanes: {type: array, items: {enum: [icebox, ready, doing, review, done]}, description: The board lanes to look in.}
    doerRefs: {type: "list[string]", description: The references of the people doing the work.}
    authorRefs: {type: "list[string]", description: The references of the people who wrote the entry.}
    epicRefs: {type: "list[string]", description: The references of the epics that the entries belong to.}
    cycleRef: {type: string, description: The reference of the cycle that the entries are planned in.}
    blocked: {type: boolean, description: Whether the entry is waiting on something else.}
    estimated: {type: boolean, description: Whether the entry has been given points.}
    points.atMost: {type: integer, description: The largest estimate to keep.}
    text: {type: string, description: Words that must appear in the title.}
    take: {type: integer, description: The greatest number of entries to return.}
  returns: {type: array, items: {type: string}, description: Story references}
- name: viewerRef
  description: Gives the reference of the person who is asking.
  read_only: true
  returns: {type: string}
- name: refByName
  description: Gives the reference of a teammate or an epic.
  read_only: true
  parameters:
    name: {type: string, required: true, description: The name of the teammate or the epic.}
  returns: {type: string}
- name: cycleRefAt
  description: Gives the reference of a two-week cycle.
  read_only: true
  parameters:
    which: {enum: [previous, current, next], required: true, description: The cycle relative to today.}
  returns: {type: string}
- name: dependencyOrder
  description: Reorders stories so that each comes after those that it needs.
  read_only: true
  parameters:
    storyRefs: {type: "list[string]", required: true, description: The stories to reorder.}
  returns: {type: array, items: {type: string}}
- name: draftChangelog
  description: Writes release notes from stories.
  read_only: true
  parameters:
    storyRefs: {type: "list[string]", required: true, description: The stories to write about.}
  returns: {type: string}
- name: splitStory
  description: Breaks one story into smaller ones and gives their references.
  parameters:
    storyRef: {type: string, required: true, description: The story that is too big.}
    pieces: {type: integer, description: The number of parts to make.}
  returns: {type: array, items: {type: string}}
- name: planInto
  description: Plans stories into a cycle.
  parameters:
    cycleRef: {type: string, required: true, description: The cycle that receives them.}
    storyRefs: {type: "list[string]", required: true, description: The stories to plan.}
requests:
- query: "Well, that cycle was a write-off, what with the outage and two people down with flu. Whatever from the previous cycle is still in doing or review needs carrying over into the current one."
  code: |-
    var_1 = cycleRefAt(which="previous")
    var_2 = findStories(lanes=["doing", "review"], cycleRef=var_1)
    var_3 = cycleRefAt(which="current")
    var_4 = planInto(cycleRef=var_3, storyRefs=var_2)
- query: "must-haves that nobody has sized yet"
  code: var_1 = findStories(moscow=["must"], estimated=False)
- query: "ST-410 is a monster. Chop it in four and put the bits in the next cycle."
  code: |-
    var_1 = splitStory(storyRef="ST-410", pieces=4)
    var_2 = cycleRefAt(which="next")
    var_3 = planInto(cycleRef=var_2, storyRefs=var_1)
- query: "Set the estimate on ST-88 to 5 points"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "It's 4 on a Friday and I've got no brain left for anything big. Find me three chores or defects that are ready, not stuck on anything, and 2 points tops."
  code: var_1 = findStories(kinds=["chore", "defect"], lanes=["ready"], blocked=False, points.atMost=2, take=3)
- query: "ST-1 and ST-2 into CY-30, ST-9 into CY-31"
  code: |-
    var_1 = planInto(cycleRef="CY-30", storyRefs=["ST-1", "ST-2"])
    var_2 = planInto(cycleRef="CY-31", storyRefs=["ST-9"])
- query: "Marketing is hovering by my desk asking what they can announce about Usage Billing. Can you turn the finished features in that epic into release notes so they'll go away?"
  code: |-
    var_1 = refByName(name="Usage Billing")
    var_2 = findStories(kinds=["feature"], lanes=["done"], epicRefs=[var_1])
    var_3 = draftChangelog(storyRefs=var_2)
- query: "Split each of the icebox features in EP-7 in two."
  code: |-
    var_1 = findStories(kinds=["feature"], lanes=["icebox"], epicRefs=["EP-7"])
    for loop_var in var_1:
        temp_1 = splitStory(storyRef=loop_var, pieces=2)
- query: "any investigations with \"cache\" in the title"
  code: var_1 = findStories(kinds=["spike"], text="cache")
- query: "break that story up"
  code: |-
    var_1 = ask_user(question="What is the story reference?")
    var_2 = splitStory(storyRef=var_1)
- query: "I keep starting things only to discover that they rely on something else of mine I haven't done. Take what I'm down for this cycle and tell me a sensible sequence."
  code: |-
    var_1 = viewerRef()
    var_2 = cycleRefAt(which="current")
    var_3 = findStories(doerRefs=[var_1], cycleRef=var_2)
    var_4 = dependencyOrder(storyRefs=var_3)
- query: "Deploy the main branch to staging"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "If CY-44 has fewer than 10 stories in it, top it up with five ready should-haves."
  code: |-
    var_1 = findStories(cycleRef="CY-44")
    if len(var_1) < 10:
        temp_1 = findStories(moscow=["should"], lanes=["ready"], take=5)
        temp_2 = planInto(cycleRef="CY-44", storyRefs=temp_1)
- query: "refs of this cycle and the coming one"
  code: |-
    var_1 = cycleRefAt(which="current")
    var_2 = cycleRefAt(which="next")
- query: "release notes from ST-300, ST-304"
  code: var_1 = draftChangelog(storyRefs=["ST-300", "ST-304"])
- messages:
  - {role: user, content: "sequence ST-5, ST-6, ST-7, ST-8"}
  - {role: assistant, content: 'var_1 = dependencyOrder(storyRefs=["ST-5", "ST-6", "ST-7", "ST-8"])'}
  context: 'Result of dependencyOrder: ["ST-7", "ST-5", "ST-8", "ST-6"]'
  query: "first two go in the current cycle"
  code: |-
    var_1 = cycleRefAt(which="current")
    var_2 = planInto(cycleRef=var_1, storyRefs=["ST-7", "ST-5"])
- query: "I have one-to-ones with Thiago and with Ngozi this afternoon and I'd like to be useful for once. In one list, what is either of them working on that's held up by something?"
  code: |-
    var_1 = refByName(name="Thiago")
    var_2 = refByName(name="Ngozi")
    var_3 = findStories(doerRefs=[var_1, var_2], blocked=True)
- query: "Make cycles three weeks long from now on"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Our product owner, U-19, swears she wrote up the nice-to-haves and the things we agreed not to do, but I can't see them anywhere on the board. Look in the icebox for her coulds and won'ts."
  code: var_1 = findStories(moscow=["could", "wont"], lanes=["icebox"], authorRefs=["U-19"])
- query: "Were any defects finished in CY-28? If so I need a changelog of them."
  code: |-
    var_1 = findStories(kinds=["defect"], lanes=["done"], cycleRef="CY-28")
    if len(var_1) > 0:
        temp_1 = draftChangelog(storyRefs=var_1)
- query: "halve ST-70, and cut ST-71 into three"
  code: |-
    var_1 = splitStory(storyRef="ST-70", pieces=2)
    var_2 = splitStory(storyRef="ST-71", pieces=3)
- query: "what have I got in review"
  context: "Today is Monday 2028-01-10. The user's reference is U-4."
  code: var_1 = findStories(lanes=["review"], doerRefs=["U-4"])
- query: "Which has to be done first, ST-120 or ST-115?"
  code: var_1 = dependencyOrder(storyRefs=["ST-120", "ST-115"])
- messages:
  - {role: user, content: "Split ST-900 and plan the parts into CY-12"}
  - role: assistant
    content: |-
      var_1 = splitStory(storyRef="ST-900")
      var_2 = planInto(cycleRef="CY-12", storyRefs=var_1)
  query: "Result of splitStory: [\"ST-901\", \"ST-902\", \"ST-903\"]\nError in planInto: CY-12 has ended; the current cycle is CY-13"
  code: var_1 = planInto(cycleRef="CY-13", storyRefs=["ST-901", "ST-902", "ST-903"])
