tools:
- name: habits.byName
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {key: string, goal: integer, streak: integer, doneToday: boolean}}
- name: habits.all
  description: Habits, longest streak first.
  read_only: true
  parameters:
    slot: {enum: [morning, afternoon, evening]}
  returns: {properties: {items: {type: array, items: {properties: {key: string, streak: integer, doneToday: boolean}}}}}
- name: habits.create
  parameters:
    name: {type: string, required: true}
    goal: {type: integer, description: Count per day}
    days: {type: array, items: {enum: [mo, tu, we, th, fr, sa, su]}}
    slot: {enum: [morning, afternoon, evening]}
    alarm: {type: string, description: "24-hour HH:MM"}
    public: {type: boolean, description: Friends can see it}
  returns: {type: string, description: The habit's key}
- name: habits.tick
  description: Mark a habit as done, today unless a date is given.
  parameters:
    key: {type: string, required: true, description: Like h12}
    count: {type: integer}
    date: {type: string, format: date}
- name: habits.excuse
  description: Take time off from a habit without breaking the streak.
  parameters:
    key: {type: string, required: true}
    days: {type: integer, required: true}
    why: {enum: [rest, sick, travel]}
- name: habits.setGoal
  parameters:
    key: {type: string, required: true}
    goal: {type: integer, required: true}
- name: habits.retire
  description: Stop tracking and keep the statistics.
  parameters:
    key: {type: string, required: true}
- name: habits.purge
  description: Delete a habit along with its statistics.
  parameters:
    key: {type: string, required: true}
requests:
- query: "Push-ups is getting easy, 5 more a day"
  code: |-
    var_1 = habits.byName(name="Push-ups")
    var_2 = habits.setGoal(key=var_1.key, goal=var_1.goal + 5)
- query: "h4 yesterday, forgot to say"
  context: "Today is Monday 2024-01-01."
  code: var_1 = habits.tick(key="h4", date="2023-12-31")
- query: "I'm 46 and have never kept a resolution past February, but here goes. I want \"Cello scales\" on weekends only, in the after-dinner part of the day, with a buzz at ten past eight. Keep it from my friends in case I fail."
  code: var_1 = habits.create(name="Cello scales", days=["sa", "su"], slot="evening", alarm="20:10", public=False)
- query: "who's top of my friends' leaderboard"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Flying to Nairobi for a week, protect all my streaks"
  code: |-
    var_1 = habits.all()
    for loop_var in var_1.items:
        temp_1 = habits.excuse(key=loop_var.key, days=7, why="travel")
- query: "h2 is second nature now so no need to track it, but I'm proud of the numbers. h9 was a test, bin it completely."
  code: |-
    var_1 = habits.retire(key="h2")
    var_2 = habits.purge(key="h9")
- query: "got a fever, need a break from Cold shower"
  code: |-
    var_1 = habits.byName(name="Cold shower")
    var_2 = ask_user(question="What is the number of days off?")
    var_3 = habits.excuse(key=var_1.key, days=var_2, why="sick")
- query: "how many days running have I managed Floss?"
  code: var_1 = habits.byName(name="Floss")
- messages:
  - {role: user, content: "new habit Stretch, done it today already"}
  - role: assistant
    content: |-
      var_1 = habits.create(name="Stretch")
      var_2 = habits.tick(key=var_1.key)
  query: |-
    Result of habits.create: "h27"
    Error: var_1 has no field key
  code: var_1 = habits.tick(key="h27")
- query: "hit my full target on Glasses of water, put that number in"
  code: |-
    var_1 = habits.byName(name="Glasses of water")
    var_2 = habits.tick(key=var_1.key, count=var_1.goal)
- query: "h6 x30, h7 x2, h11"
  code: |-
    var_1 = habits.tick(key="h6", count=30)
    var_2 = habits.tick(key="h7", count=2)
    var_3 = habits.tick(key="h11")
- query: "untick h3, I lied"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I was up at 5 and got through my entire before-breakfast routine, but I only remembered to log a couple of things as I went. Mark off the morning ones that aren't showing as done yet."
  code: |-
    var_1 = habits.all(slot="morning")
    for loop_var in var_1.items:
        if not loop_var.doneToday:
            temp_1 = habits.tick(key=loop_var.key)
- query: "h15: two dozen a day from here on"
  code: var_1 = habits.setGoal(key="h15", goal=24)
- query: "what's on the list for after lunch"
  code: var_1 = habits.all(slot="afternoon")
- messages:
  - {role: user, content: "show habits"}
  - {role: assistant, content: 'var_1 = habits.all()'}
  context: 'Result of habits.all: {"items": [{"key": "h1", "streak": 212, "doneToday": false}, {"key": "h8", "streak": 0, "doneToday": false}]}'
  query: "just did the long-running one"
  code: var_1 = habits.tick(key="h1")
- query: "Journal: if the streak's at zero delete it outright, otherwise stop tracking but keep the stats"
  code: |-
    var_1 = habits.byName(name="Journal")
    if var_1.streak == 0:
        temp_1 = habits.purge(key=var_1.key)
    else:
        temp_2 = habits.retire(key=var_1.key)
- query: "start tracking Sketching, and count today as day one, I've done it"
  code: |-
    var_1 = habits.create(name="Sketching")
    var_2 = habits.tick(key=var_1)
- query: "I'd like a new habit for Mondays and Thursdays"
  code: |-
    var_1 = ask_user(question="What is the name of the habit?")
    var_2 = habits.create(name=var_1, days=["mo", "th"])
- query: "lock me out of social media after 10pm"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "tonsillitis. h5 off for 4 days"
  code: var_1 = habits.excuse(key="h5", days=4, why="sick")
- query: "did the one I've kept up longest"
  code: |-
    var_1 = habits.all()
    var_2 = habits.tick(key=var_1.items[0].key)
- query: "two new ones, \"Make bed\" for when I get up and \"Dishes\" for last thing"
  code: |-
    var_1 = habits.create(name="Make bed", slot="morning")
    var_2 = habits.create(name="Dishes", slot="evening")
- messages:
  - {role: user, content: "excuse h10 for 2 days"}
  - {role: assistant, content: 'var_1 = habits.excuse(key="h10", days=2)'}
  query: "likewise Plank"
  code: |-
    var_1 = habits.byName(name="Plank")
    var_2 = habits.excuse(key=var_1.key, days=2)
