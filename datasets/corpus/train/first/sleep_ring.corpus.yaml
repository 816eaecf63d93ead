tools:
- name: sleep_score
  description: Returns the score of one night, a number from 0 to 100.
  read_only: true
  parameters:
    woke_on: {type: string, format: date, description: The morning on which the night ended. The latest night if left out}
- name: sleep_trend
  description: Chart of one measure over the last days.
  read_only: true
  parameters:
    measure: {enum: [duration, deep, rem, snoring, resting_hr, awakenings], required: true}
    days: {type: integer, default: 7}
- name: poor_nights
  description: Returns the list of dates whose score was under a threshold, the latest first.
  read_only: true
  parameters:
    below: {type: integer, required: true}
- name: ideal_wake_time
  description: "Returns the time (HH:MM) that best suits the wearer's body clock."
  read_only: true
- name: smart_alarm
  description: Buzz the ring during light sleep, no later than a given time.
  parameters:
    latest: {type: string, required: true, description: "HH:MM"}
    window_min: {type: integer, description: How much earlier it may go off}
- name: tag_night
  description: Note what may have affected a night.
  parameters:
    tags: {type: array, required: true, items: {enum: [caffeine, alcohol, late_meal, stress, travel, illness]}}
    woke_on: {type: string, format: date, description: The latest night if left out}
- name: add_nap
  parameters:
    start: {type: string, required: true, description: "HH:MM, today"}
    length_min: {type: integer, required: true}
- name: play_soundscape
  parameters:
    sound: {enum: [rain, waves, white_noise, forest, fireplace], required: true}
    hours: {type: number}
requests:
- query: "how'd i sleep"
  code: var_1 = sleep_score()
- query: "dozed off on the couch from 2 til 2:40 this afternoon"
  code: |-
    var_1 = add_nap(start="14:00", length_min=40)
- query: "just wake me whenever's best for my body"
  code: |-
    var_1 = ideal_wake_time()
    var_2 = smart_alarm(latest=var_1)
- query: "My wife says that for the past fortnight I've sounded like a chainsaw and she has moved to the spare room twice. I say she's exaggerating. Is there anything on this ring that can settle the argument?"
  code: var_1 = sleep_trend(measure="snoring", days=14)
- query: "how much melatonin should i take"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "deep and rem over 30 days"
  code: |-
    var_1 = sleep_trend(measure="deep", days=30)
    var_2 = sleep_trend(measure="rem", days=30)
- query: "if last night was under 60 let me lie in til 8, else 6:30"
  code: |-
    var_1 = sleep_score()
    if var_1 < 60:
        temp_1 = smart_alarm(latest="08:00")
    else:
        temp_2 = smart_alarm(latest="06:30")
- query: "note for last night, 3 beers and a kebab at midnight"
  code: var_1 = tag_night(tags=["alcohol", "late_meal"])
- messages:
  - {role: user, content: "rain sounds for an hour"}
  - {role: assistant, content: 'var_1 = play_soundscape(sound="rain", hours=1.0)'}
  query: "this makes me need the loo. crackling logs instead"
  code: var_1 = play_soundscape(sound="fireplace", hours=1.0)
- query: "which nights were even worse than last night"
  code: |-
    var_1 = sleep_score()
    var_2 = poor_nights(below=var_1)
- query: "I've been thinking about it, and every single really terrible night since I got this thing has been down to lying awake worrying about work. Mark all the nights that scored less than 45 accordingly."
  code: |-
    var_1 = poor_nights(below=45)
    for loop_var in var_1:
        temp_1 = tag_night(tags=["stress"], woke_on=loop_var)
- query: "set the ring alarm"
  code: |-
    var_1 = ask_user(question="What is the latest wake-up time?")
    var_2 = smart_alarm(latest=var_1)
- query: "scores for when i woke up saturday and sunday"
  context: "Today is Monday 2026-11-02."
  code: |-
    var_1 = sleep_score(woke_on="2026-10-31")
    var_2 = sleep_score(woke_on="2026-11-01")
- query: "ring battery?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "my most recent night under 50, that was the flu. tag it"
  code: |-
    var_1 = poor_nights(below=50)
    var_2 = tag_night(tags=["illness"], woke_on=var_1[0])
- query: "wake me sometime between 6:40 and 7"
  code: |-
    var_1 = smart_alarm(latest="07:00", window_min=20)
- query: "波の音を30分流して"
  code: var_1 = play_soundscape(sound="waves", hours=0.5)
- query: "The neighbours are having another party and I'm on the early shift at the bakery. Drown them out with plain static for 90 minutes, and whatever happens make sure I'm up by quarter past four."
  code: |-
    var_1 = play_soundscape(sound="white_noise", hours=1.5)
    var_2 = smart_alarm(latest="04:15")
- query: "had more than 5 nights below 55? then show my awakenings chart"
  code: |-
    var_1 = poor_nights(below=55)
    if len(var_1) > 5:
        temp_1 = sleep_trend(measure="awakenings")
- query: "I have an appointment with the sleep clinic on the 19th and the receptionist asked me to send them three months of data in advance as a PDF. Their address is sleep@example.org. Could you mail it over?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "exact score of the latest night that went below 70"
  code: |-
    var_1 = poor_nights(below=70)
    var_2 = sleep_score(woke_on=var_1[0])
- messages:
  - {role: user, content: "alarm by 7:15 with an hour's window"}
  - {role: assistant, content: 'var_1 = smart_alarm(latest="07:15", window_min=60)'}
  query: "Error in smart_alarm: window_min must be 45 or less"
  code: |-
    var_1 = smart_alarm(latest="07:15", window_min=45)
- query: "the night ending yesterday morning i was on a plane, mark that"
  context: "Today is Wednesday 2023-07-12."
  code: var_1 = tag_night(tags=["travel"], woke_on="2023-07-11")
- query: "alarm at my ideal time, can go off up to quarter hour early"
  code: |-
    var_1 = ideal_wake_time()
    var_2 = smart_alarm(latest=var_1, window_min=15)
