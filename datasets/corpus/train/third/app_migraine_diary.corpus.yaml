tools:
- name: attack_begin
  description: "Opens a new headache episode in the diary, e.g. when the user says one is coming on. The start time defaults to now."
  parameters:
    pain: {type: integer, required: true, minimum: 1, maximum: 10, description: The pain is rated from 1 to 10.}
    side: {enum: [both, left, right], description: This is the side of the head that hurts.}
    aura: {type: boolean, description: This tells whether visual disturbances came first.}
    triggers: {type: array, items: {enum: [stress, alcohol, poor_sleep, skipped_meal, weather, screens]}, description: These are the suspected causes.}
    started: {type: string, format: time, description: The start is given as 24-hour HH:MM.}
  returns: {type: string, description: The episode ID}
- name: attack_current
  description: Gets the episode that is still going on.
  read_only: true
  returns: {properties: {episode_id: string, pain: integer, hours: number}}
- name: attack_rescore
  description: Changes the pain rating of an episode.
  parameters:
    episode_id: {type: string, required: true, description: "An episode ID looks like EP-12."}
    pain: {type: integer, required: true, description: This is the new rating.}
- name: attack_end
  description: Marks an episode as over and keeps it in the diary.
  parameters:
    episode_id: {type: string, required: true, description: This episode is closed.}
- name: attack_discard
  description: Deletes an episode that was entered in error.
  parameters:
    episode_id: {type: string, required: true, description: This episode is deleted.}
- name: relief_add
  description: Notes something that was tried against an episode.
  parameters:
    episode_id: {type: string, required: true, description: The remedy belongs to this episode.}
    remedy: {type: string, required: true, description: This names the drug or measure.}
    helped: {type: boolean, description: This tells whether it worked.}
- name: attack_history
  description: Lists the episodes between two dates.
  read_only: true
  parameters:
    since: {type: string, format: date, required: true, description: This is the first day.}
    until: {type: string, format: date, required: true, description: This is the last day.}
    min_pain: {type: integer, description: Milder episodes are left out.}
  returns: {type: array, items: {properties: {episode_id: string, pain: integer}}}
- name: report_mail
  description: Sends a summary of the diary to a clinician.
  parameters:
    email: {type: string, required: true, description: The summary goes to this address.}
    days: {type: integer, default: 30, description: The summary covers this many past days.}
requests:
- query: "it's finally lifted"
  code: |-
    var_1 = attack_current()
    var_2 = attack_end(episode_id=var_1.episode_id)
- query: "Here we go again. Zigzags in my vision first, then from twenty to four this afternoon a solid 7 behind the right eye. I had 3 glasses of red last night and then worked straight through lunch without eating, so I blame those two."
  code: var_1 = attack_begin(pain=7, side="right", aura=True, triggers=["alcohol", "skipped_meal"], started="15:40")
- query: "am I likely to get one tomorrow"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "EP-31 ice pack, useless"
  code: var_1 = relief_add(episode_id="EP-31", remedy="ice pack", helped=False)
- query: "two points worse than before"
  code: |-
    var_1 = attack_current()
    var_2 = attack_rescore(episode_id=var_1.episode_id, pain=var_1.pain + 2)
- query: "one's starting, left temple"
  code: |-
    var_1 = ask_user(question="What is the pain level from 1 to 10?")
    var_2 = attack_begin(pain=var_1, side="left")
- query: "EP-8 was a pocket tap, never happened. EP-7 was real but it's over."
  code: |-
    var_1 = attack_discard(episode_id="EP-8")
    var_2 = attack_end(episode_id="EP-7")
- query: "the bad ones, 8 and up, from last month"
  context: "Today is Thursday 2025-05-15."
  code: var_1 = attack_history(since="2025-04-01", until="2025-04-30", min_pain=8)
- query: "My son was playing with my phone all of yesterday and every entry from that day is nonsense. Get rid of them."
  context: "Today is Sunday 2026-03-01."
  code: |-
    var_1 = attack_history(since="2026-02-28", until="2026-02-28")
    for loop_var in var_1:
        temp_1 = attack_discard(episode_id=loop_var.episode_id)
- messages:
  - {role: user, content: "new one, a 5, took naproxen"}
  - role: assistant
    content: |-
      var_1 = attack_begin(pain=5)
      var_2 = relief_add(episode_id=var_1, remedy="naproxen")
  query: |-
    Result of attack_begin: "EP-66"
    Error in relief_add: connection lost, nothing saved
  code: var_1 = relief_add(episode_id="EP-66", remedy="naproxen")
- query: "Neurologist wants the last six weeks, she's at dr.szczepańska@neuro.example.org"
  code: var_1 = report_mail(email="dr.szczepańska@neuro.example.org", days=42)
- query: "what's the most sumatriptan I can take in a day"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Took rizatriptan for a fresh one just now. It's a 6, no visual stuff this time."
  code: |-
    var_1 = attack_begin(pain=6, aura=False)
    var_2 = relief_add(episode_id=var_1, remedy="rizatriptan")
- query: "for EP-40: coffee did the trick, ibuprofen did nothing"
  code: |-
    var_1 = relief_add(episode_id="EP-40", remedy="coffee", helped=True)
    var_2 = relief_add(episode_id="EP-40", remedy="ibuprofen", helped=False)
- query: "At my last visit we agreed that I would only bother the clinic if things got worse, as the next appointment isn't for 4 months. Send the summary to headache-team@example.com, provided I had more than 8 episodes in September 2024."
  code: |-
    var_1 = attack_history(since="2024-09-01", until="2024-09-30")
    if len(var_1) > 8:
        temp_1 = report_mail(email="headache-team@example.com")
- query: "how long has this been going on for"
  code: var_1 = attack_current()
- messages:
  - {role: user, content: "what's open"}
  - {role: assistant, content: 'var_1 = attack_current()'}
  context: 'Result of attack_current: {"episode_id": "EP-52", "pain": 8, "hours": 5.5}'
  query: "it's about half that now"
  code: var_1 = attack_rescore(episode_id="EP-52", pain=4)
- query: "send my GP the past fortnight"
  code: |-
    var_1 = ask_user(question="What is the email address of the GP?")
    var_2 = report_mail(email=var_1, days=14)
- query: "compare June 2023 with June 2024"
  code: |-
    var_1 = attack_history(since="2023-06-01", until="2023-06-30")
    var_2 = attack_history(since="2024-06-01", until="2024-06-30")
- query: "I think I forgot to close the last one. End it if it's showing over three days."
  code: |-
    var_1 = attack_current()
    if var_1.hours > 72:
        temp_1 = attack_end(episode_id=var_1.episode_id)
- query: "email my boss that I'm off sick"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "EP-19 down to a three"
  code: var_1 = attack_rescore(episode_id="EP-19", pain=3)
- query: "trying a dark room for the one I've got now"
  code: |-
    var_1 = attack_current()
    var_2 = relief_add(episode_id=var_1.episode_id, remedy="dark room")
- messages:
  - {role: user, content: "log a headache, all over, from staring at the monitor"}
  - role: assistant
    content: |-
      var_1 = ask_user(question="What is the pain level from 1 to 10?")
      var_2 = attack_begin(pain=var_1, side="both", triggers=["screens"])
  query: "four-ish"
  code: var_1 = attack_begin(pain=4, side="both", triggers=["screens"])
