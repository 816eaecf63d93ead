tools:
- name: story.find
  description: Today's story with this slug or subject.
  read_only: true
  parameters:
    q: {type: string, required: true}
  returns: {properties: {storyId: string, seconds: integer, legalled: boolean}}
- name: story.create
  parameters:
    slug: {type: string, required: true}
    desk: {enum: [home, foreign, business, sport, health]}
  returns: {properties: {storyId: string}}
- name: story.trim
  description: Set a story's new length.
  parameters:
    storyId: {type: string, required: true}
    seconds: {type: integer, required: true}
- name: story.refer-legal
  description: Ask the duty lawyer to read a script.
  parameters:
    storyId: {type: string, required: true}
    concern: {enum: [defamation, contempt, privacy, copyright]}
- name: story.publish
  description: Put a story online.
  parameters:
    storyId: {type: string, required: true}
    outlets: {type: array, items: {enum: [web, app, social]}, required: true}
    pushAlert: {type: boolean}
- name: rundown.get
  description: A bulletin's stories in order, and by how much it overruns.
  read_only: true
  parameters:
    bulletin: {enum: [breakfast, lunch, six, ten], required: true}
  returns: {properties: {overSeconds: integer, items: {type: array, items: {properties: {storyId: string, seconds: integer, legalled: boolean}}}}}
- name: rundown.insert
  parameters:
    bulletin: {enum: [breakfast, lunch, six, ten], required: true}
    storyId: {type: string, required: true}
    position: {type: integer, description: 1 is the lead. Last if omitted}
- name: rundown.drop
  parameters:
    bulletin: {enum: [breakfast, lunch, six, ten], required: true}
    storyId: {type: string, required: true}
- name: crews.near
  description: Free camera crews, closest first.
  read_only: true
  parameters:
    place: {type: string, required: true}
    liveCapable: {type: boolean}
  returns: {type: array, items: {properties: {crew: string, minutesAway: integer}}}
- name: crews.send
  parameters:
    crew: {type: string, required: true}
    storyId: {type: string, required: true}
- name: archive.search
  description: Library footage, best match first.
  read_only: true
  parameters:
    q: {type: string, required: true}
    year: {type: integer}
  returns: {type: array, items: {type: string}, description: Clip IDs}
- name: archive.attach
  parameters:
    storyId: {type: string, required: true}
    clips: {type: array, items: {type: string}, required: true}
- name: gfx.name-strap
  description: Make a caption for an interviewee.
  parameters:
    storyId: {type: string, required: true}
    name: {type: string, required: true}
    role: {type: string}
requests:
- query: "lead the six with the ferry strike"
  code: |-
    var_1 = story.find(q="ferry strike")
    var_2 = rundown.insert(bulletin="six", storyId=var_1.storyId, position=1)
- query: "cut N-204 to a minute forty"
  code: var_1 = story.trim(storyId="N-204", seconds=100)
- query: "We've had 3 calls about a big fire at a tyre depot in Wakefield, with smoke visible from the motorway. Start a home desk story slugged DEPOT FIRE and get the nearest crew that can go live onto it."
  code: |-
    var_1 = story.create(slug="DEPOT FIRE", desk="home")
    var_2 = crews.near(place="Wakefield", liveCapable=True)
    var_3 = crews.send(crew=var_2[0].crew, storyId=var_1.storyId)
- query: "if the ten's running over, lose the last item"
  code: |-
    var_1 = rundown.get(bulletin="ten")
    if var_1.overSeconds > 0:
        temp_1 = rundown.drop(bulletin="ten", storyId=var_1.items[-1].storyId)
- query: "captions for N-77: Asha Verma, Head teacher, and Colm Reilly, Parent"
  code: |-
    var_1 = gfx.name-strap(storyId="N-77", name="Asha Verma", role="Head teacher")
    var_2 = gfx.name-strap(storyId="N-77", name="Colm Reilly", role="Parent")
- query: "write me a 20 second intro for the ferry piece"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "add the best three library shots of the miners' march from 1984 to N-310"
  code: |-
    var_1 = archive.search(q="miners' march", year=1984)
    var_2 = archive.attach(storyId="N-310", clips=var_1[0:3])
- query: "N-51 mentions the defendant's previous convictions and the jury's still out. Lawyer needs to see it, this could prejudice the trial."
  code: var_1 = story.refer-legal(storyId="N-51", concern="contempt")
- query: "anything in the lunchtime bulletin the lawyers haven't cleared, send it to them"
  code: |-
    var_1 = rundown.get(bulletin="lunch")
    for loop_var in var_1.items:
        if not loop_var.legalled:
            temp_1 = story.refer-legal(storyId=loop_var.storyId)
- messages:
  - {role: user, content: "who's near Hull"}
  - {role: assistant, content: var_1 = crews.near(place="Hull")}
  context: 'Result of crews.near: [{"crew": "CAM-3", "minutesAway": 15}, {"crew": "CAM-8", "minutesAway": 50}]'
  query: "closer one on the flood defences story"
  code: |-
    var_1 = story.find(q="flood defences")
    var_2 = crews.send(crew="CAM-3", storyId=var_1.storyId)
- query: "start a new sport story"
  code: |-
    var_1 = ask_user(question="What is the slug?")
    var_2 = story.create(slug=var_1, desk="sport")
- query: "take 15 seconds out of the interest rates piece"
  code: |-
    var_1 = story.find(q="interest rates")
    var_2 = story.trim(storyId=var_1.storyId, seconds=var_1.seconds - 15)
- query: "What were last night's viewing figures?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "N-93 comes out of the six and goes third in the ten"
  code: |-
    var_1 = rundown.drop(bulletin="six", storyId="N-93")
    var_2 = rundown.insert(bulletin="ten", storyId="N-93", position=3)
- query: "The other side have got wind of our care homes investigation and I don't want to be beaten after 5 months' work. If it's been legalled, put it on the web and the app with an alert. If not, refer it for defamation."
  code: |-
    var_1 = story.find(q="care homes investigation")
    if var_1.legalled:
        temp_1 = story.publish(storyId=var_1.storyId, outlets=["web", "app"], pushAlert=True)
    else:
        temp_2 = story.refer-legal(storyId=var_1.storyId, concern="defamation")
- query: "N-18 online everywhere, but don't buzz people's phones"
  code: var_1 = story.publish(storyId="N-18", outlets=["web", "app", "social"], pushAlert=False)
- query: "whatever led at breakfast, put it on social"
  code: |-
    var_1 = rundown.get(bulletin="breakfast")
    var_2 = story.publish(storyId=var_1.items[0].storyId, outlets=["social"])
- query: "any pictures of the stadium opening from ten years ago"
  context: "Today is Friday 2026-10-23."
  code: var_1 = archive.search(q="stadium opening", year=2016)
- query: "take N-18 down from the website"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "cap every item in the six at 90 seconds, only touch the longer ones"
  code: |-
    var_1 = rundown.get(bulletin="six")
    for loop_var in var_1.items:
        if loop_var.seconds > 90:
            temp_1 = story.trim(storyId=loop_var.storyId, seconds=90)
- query: "free crews around Leeds? York?"
  code: |-
    var_1 = crews.near(place="Leeds")
    var_2 = crews.near(place="York")
- query: "the panda birth story needs a strap for Li Na, Keeper"
  code: |-
    var_1 = story.find(q="panda birth")
    var_2 = gfx.name-strap(storyId=var_1.storyId, name="Li Na", role="Keeper")
- messages:
  - {role: user, content: "N-440 into lunch at number 2"}
  - {role: assistant, content: 'var_1 = rundown.insert(bulletin="lunch", storyId="N-440", position=2)'}
  query: "and lead the late one with it"
  code: var_1 = rundown.insert(bulletin="ten", storyId="N-440", position=1)
- query: "The football has gone to extra time and presentation are asking whether we could come off air 2 minutes early tonight. Before I answer them, how is the ten looking for length?"
  code: var_1 = rundown.get(bulletin="ten")
