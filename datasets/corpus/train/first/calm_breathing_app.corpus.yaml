tools:
- name: find-sessions
  description: "Looks for guided meditations and returns a list of session IDs, the best loved first."
  read_only: true
  parameters:
    goal: {enum: [sleep, anxiety, focus, grief, anger, gratitude], description: The session is meant to help with this.}
    teacher: {type: string, description: Only sessions led by this person are returned.}
    up-to-min: {type: integer, description: Longer sessions are left out.}
    level: {enum: [beginner, experienced], description: The session assumes this much practice.}
- name: play-session
  description: Starts a guided session.
  parameters:
    id: {type: string, required: true, description: This is the ID of the session.}
    music: {type: boolean, default: true, description: Soft music plays behind the voice unless this is false.}
- name: save-offline
  description: Stores one session on the phone.
  parameters:
    id: {type: string, required: true, description: This is the ID of the session.}
- name: favourites
  description: "Returns the list of IDs that the user has hearted, the newest first."
  read_only: true
- name: silent-timer
  description: Times a meditation with no voice.
  parameters:
    minutes: {type: integer, required: true, description: The sitting lasts this long.}
    bell-every: {type: integer, description: A bell rings at this interval in minutes.}
- name: breathe
  description: Paces a breathing exercise.
  parameters:
    pattern: {type: object, required: true, properties: {inhale: integer, hold: integer, exhale: integer}, description: "Give seconds under inhale, hold and exhale. Leave hold out if there is none."}
    rounds: {type: integer, description: The pattern is repeated this many times.}
- name: log-mood
  description: Notes how the user feels.
  parameters:
    score: {type: integer, required: true, minimum: 1, maximum: 5, description: The scale runs from 1 for awful to 5 for wonderful.}
    note: {type: string, description: The user may add some words.}
- name: minutes-practised
  description: Returns the number of minutes meditated in a period.
  read_only: true
  parameters:
    period: {enum: [today, week, month, all], required: true, description: The period is always the current one.}
requests:
- query: "cant switch my brain off, play something to knock me out"
  code: |-
    var_1 = find-sessions(goal="sleep")
    var_2 = play-session(id=var_1[0])
- query: "in for 4 hold 7 out for 8, six times"
  code: |-
    var_1 = breathe(pattern={"inhale": 4, "hold": 7, "exhale": 8}, rounds=6)
- query: "I'm off to a cottage for 9 days where there's no internet at all, which is rather the point, but I'd like to keep up my practice. Please make sure that everything I've hearted will work there."
  code: |-
    var_1 = favourites()
    for loop_var in var_1:
        temp_1 = save-offline(id=loop_var)
- query: "no talking, half an hour, ding every ten"
  code: var_1 = silent-timer(minutes=30, bell-every=10)
- query: "my totals this week and this month"
  code: |-
    var_1 = minutes-practised(period="week")
    var_2 = minutes-practised(period="month")
- query: "book me a therapist"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "feeling absolutely wonderful, note: got the job"
  code: var_1 = log-mood(score=5, note="got the job")
- query: "the one i hearted most recently, voice only"
  code: |-
    var_1 = favourites()
    var_2 = play-session(id=var_1[0], music=False)
- messages:
  - {role: user, content: "start a quiet sit with a bell every 5"}
  - {role: assistant, content: "var_1 = ask_user(question=\"What is the number of minutes?\")\nvar_2 = silent-timer(minutes=var_1, bell-every=5)"}
  query: "twenty five"
  code: var_1 = silent-timer(minutes=25, bell-every=5)
- query: "I have never meditated in my life and frankly I'm sceptical, but I've got a presentation to 200 people at 3 and my hands are shaking with nerves. What have you got that takes five minutes or less? Just show me."
  code: var_1 = find-sessions(goal="anxiety", up-to-min=5, level="beginner")
- query: "if i havent sat at all today put on m-104"
  code: |-
    var_1 = minutes-practised(period="today")
    if var_1 == 0:
        temp_1 = play-session(id="m-104")
- query: "log my mood"
  code: |-
    var_1 = ask_user(question="What is the mood score?")
    var_2 = log-mood(score=var_1)
- query: "download m-7 and m-31"
  code: |-
    var_1 = save-offline(id="m-7")
    var_2 = save-offline(id="m-31")
- query: "My goal is 20 minutes a day and I did a few in the car park before work, though I can't remember how many. Set a silent sit for exactly as long as I still need to reach the goal today."
  code: |-
    var_1 = minutes-practised(period="today")
    var_2 = silent-timer(minutes=20 - var_1)
- query: "whats my heart rate doing"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "qualcosa per concentrarmi, massimo un quarto d'ora, cosa c'è?"
  code: var_1 = find-sessions(goal="focus", up-to-min=15)
- query: "keep Tenzin Dolma's most popular one on my phone"
  code: |-
    var_1 = find-sessions(teacher="Tenzin Dolma")
    var_2 = save-offline(id=var_1[0])
- query: "today's a 2. lets do five in five out"
  code: |-
    var_1 = log-mood(score=2)
    var_2 = breathe(pattern={"inhale": 5, "exhale": 5})
- query: "It's a year today since we lost Dad and I'd like something to help with that. If Marcus Bell has done one, play it, as his voice suits me. If he hasn't, list what other teachers have on the subject."
  code: |-
    var_1 = find-sessions(goal="grief", teacher="Marcus Bell")
    if len(var_1) > 0:
        temp_1 = play-session(id=var_1[0])
    else:
        temp_2 = find-sessions(goal="grief")
- query: "how much have i done since i joined"
  context: "Today is Friday 2028-01-14."
  code: var_1 = minutes-practised(period="all")
- query: "show a graph of my moods this year"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "so furious rn. play the second best one for that, im bored of the top one"
  code: |-
    var_1 = find-sessions(goal="anger")
    var_2 = play-session(id=var_1[1])
- messages:
  - {role: user, content: "my favs"}
  - {role: assistant, content: "var_1 = favourites()"}
  context: 'Result of favourites: ["m-880", "m-12", "m-407"]'
  query: "third"
  code: var_1 = play-session(id="m-407")
- query: "m-56 but without the plinky piano"
  code: var_1 = play-session(id="m-56", music=False)
