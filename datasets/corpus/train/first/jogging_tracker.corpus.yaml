tools:
- name: run.record
  description: "Adds a run by hand, e.g. one done without the watch."
  parameters:
    distance_m: {type: integer, required: true, description: The distance is given in metres.}
    duration_s: {type: integer, required: true, description: The moving time is given in seconds.}
    date: {type: string, format: date, description: The run is dated today unless this is set.}
    surface: {enum: [road, trail, track, treadmill], description: This is what the user ran on.}
  returns: {type: string, description: The run's ID}
- name: run.history
  description: Lists runs with the latest first.
  read_only: true
  parameters:
    from: {type: string, format: date, description: Runs before this day are left out.}
    athlete: {type: integer, description: Give an athlete number to see someone else's runs.}
  returns: {properties: {total_km: number, runs: {type: array, items: {properties: {id: string, distance_m: integer, duration_s: integer}}}}}
- name: run.update
  description: Edits one of the user's runs.
  parameters:
    id: {type: string, required: true, description: This is the ID of the run.}
    title: {type: string, description: The run is shown under this name.}
    shoe: {type: string, description: The distance counts towards the shoe with this ID.}
    private: {type: boolean, description: A private run is hidden from everyone else.}
- name: run.cheer
  description: Applauds somebody's run.
  parameters:
    id: {type: string, required: true, description: This is the ID of the run.}
- name: athlete.find
  description: Returns the athlete number of a friend.
  read_only: true
  parameters:
    name: {type: string, required: true, description: This is the friend's name.}
  returns: {type: integer}
- name: shoe.find
  description: Looks up a pair of the user's shoes.
  read_only: true
  parameters:
    model: {type: string, required: true, description: This is the name of the pair.}
  returns: {properties: {id: string, km: number}}
- name: shoe.retire
  description: Takes a pair out of use.
  parameters:
    id: {type: string, required: true, description: This is the ID of the pair.}
- name: plan.start
  description: Builds a training plan for a race.
  parameters:
    race: {enum: [5k, 10k, half, marathon], required: true, description: This is the race distance.}
    race_day: {type: string, format: date, required: true, description: The plan ends on this day.}
    runs_per_week: {type: integer, default: 3, description: The plan has this many runs in each week.}
requests:
- query: "did 5k in 28 min in the woods yesterday, watch was dead"
  context: "Today is Monday 2025-12-01."
  code: var_1 = run.record(distance_m=5000, duration_s=1680, date="2025-11-30", surface="trail")
- query: "hide r_501 and r_502, they start at my front door"
  code: |-
    var_1 = run.update(id="r_501", private=True)
    var_2 = run.update(id="r_502", private=True)
- query: "whats my vo2 max"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "give Eilidh a clap for her latest"
  code: |-
    var_1 = athlete.find(name="Eilidh")
    var_2 = run.history(athlete=var_1)
    var_3 = run.cheer(id=var_2.runs[0].id)
- query: "In a moment of madness I let my brother talk me into 26.2 miles on 18 April 2027. I'm 44 and have never gone further than the park. I can get out four times a week. Please tell me what to do."
  code: var_1 = plan.start(race="marathon", race_day="2027-04-18", runs_per_week=4)
- query: "if the Cloudstep have done over 700 km theyre finished, take them out of rotation"
  code: |-
    var_1 = shoe.find(model="Cloudstep")
    if var_1.km > 700:
        temp_1 = shoe.retire(id=var_1.id)
- query: "how far have i gone this month"
  context: "Today is Sunday 2024-05-19."
  code: var_1 = run.history(from="2024-05-01")
- query: "wore my Ridge Pro on the last run"
  code: |-
    var_1 = shoe.find(model="Ridge Pro")
    var_2 = run.history()
    var_3 = run.update(id=var_2.runs[0].id, shoe=var_1.id)
- query: "log 8 km"
  code: |-
    var_1 = ask_user(question="What is the duration in seconds?")
    var_2 = run.record(distance_m=8000, duration_s=var_1)
- messages:
  - {role: user, content: "add 3 km in 20 minutes and call it Buggy Run"}
  - {role: assistant, content: "var_1 = run.record(distance_m=3000, duration_s=1200)\nvar_2 = run.update(id=var_1.id, title=\"Buggy Run\")"}
  query: |-
    Result of run.record: "r_933"
    Error: a string has no field 'id'
  code: var_1 = run.update(id="r_933", title="Buggy Run")
- query: "mileage on the Tempo 3 and the Old Blues?"
  code: |-
    var_1 = shoe.find(model="Tempo 3")
    var_2 = shoe.find(model="Old Blues")
- query: "rename r_77 to Rain Again"
  code: var_1 = run.update(id="r_77", title="Rain Again")
- query: "Athlete 30412 is my mum, who took up jogging at 66, and she's noticed that I never react to anything she does. Please applaud everything she has run since the start of last week so I'm back in her good books."
  context: "Today is Wednesday 2026-09-16."
  code: |-
    var_1 = run.history(from="2026-09-07", athlete=30412)
    for loop_var in var_1.runs:
        temp_1 = run.cheer(id=loop_var.id)
- query: "enter me for the city half and pay the fee"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "ran exactly the same distance as last time but in 45 mins, add it"
  code: |-
    var_1 = run.history()
    var_2 = run.record(distance_m=var_1.runs[0].distance_m, duration_s=2700)
- query: "sh_4 has a hole in it, bin it"
  code: var_1 = shoe.retire(id="sh_4")
- query: "Tonight at the club we went round the 400 metre track ten times without stopping, and the coach's stopwatch had me at exactly 19 minutes. I'd like that saved, under the name Club Time Trial."
  code: |-
    var_1 = run.record(distance_m=4000, duration_s=1140, surface="track")
    var_2 = run.update(id=var_1, title="Club Time Trial")
- query: "corrí 10 km en una hora en la cinta"
  code: var_1 = run.record(distance_m=10000, duration_s=3600, surface="treadmill")
- query: "make my runs shorter than 2k private, theyre embarrassing"
  code: |-
    var_1 = run.history()
    for loop_var in var_1.runs:
        if loop_var.distance_m < 2000:
            temp_1 = run.update(id=loop_var.id, private=True)
- query: "I've just moved to a new part of town and I don't know any of the streets yet. Could you draw me a flat loop of about 7 km from my door that stays away from main roads?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "me vs athlete 881 since 2025-01-01"
  code: |-
    var_1 = run.history(from="2025-01-01")
    var_2 = run.history(from="2025-01-01", athlete=881)
- query: "has Kwabena been running lately"
  code: |-
    var_1 = athlete.find(name="Kwabena")
    var_2 = run.history(athlete=var_1)
- messages:
  - {role: user, content: "train me for a 10k"}
  - {role: assistant, content: "var_1 = ask_user(question=\"What is the race day?\")\nvar_2 = plan.start(race=\"10k\", race_day=var_1)"}
  context: "Today is Saturday 2023-04-08."
  query: "four weeks from today"
  code: var_1 = plan.start(race="10k", race_day="2023-05-06")
- query: "kudos on r_6120"
  code: var_1 = run.cheer(id="r_6120")
