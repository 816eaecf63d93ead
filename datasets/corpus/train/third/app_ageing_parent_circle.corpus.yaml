tools:
- name: circle.whoami
  description: The helper who is signed in.
  read_only: true
  returns: {properties: {helper_id: string}}
- name: circle.helper
  description: A relative or friend in the circle of helpers.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {helper_id: string, drives: boolean, phone: string}}
- name: jobs.list
  description: Jobs that need doing for the parent, earliest first.
  read_only: true
  parameters:
    helper_id: {type: string}
    unclaimed: {type: boolean}
    type: {enum: [visit, lift, shopping, meal, paperwork]}
    "on": {type: string, format: date}
  returns: {type: array, items: {properties: {job_id: string, type: string, date: string}}}
- name: jobs.post
  parameters:
    type: {enum: [visit, lift, shopping, meal, paperwork], required: true}
    date: {type: string, format: date, required: true}
    time: {type: string, description: "24-hour HH:MM"}
    minutes: {type: integer}
    weekly: {type: boolean}
    note: {type: string}
  returns: {properties: {job_id: string}}
- name: jobs.assign
  parameters:
    job_id: {type: string, required: true}
    helper_id: {type: string, required: true, description: Like hp-2}
- name: jobs.release
  description: Take the helper off a job. It still needs doing.
  parameters:
    job_id: {type: string, required: true}
- name: jobs.scrap
  description: Delete a job that is no longer needed.
  parameters:
    job_id: {type: string, required: true}
- name: pendant.status
  description: The alarm pendant that the parent wears.
  read_only: true
  returns: {properties: {worn: boolean, battery: integer, hours_still: number}}
- name: circle.broadcast
  description: Tell all helpers something.
  parameters:
    text: {type: string, required: true}
    loud: {type: boolean, description: Ring even on silenced phones}
requests:
- query: "J-30 I'll do it"
  code: |-
    var_1 = circle.whoami()
    var_2 = jobs.assign(job_id="J-30", helper_id=var_1.helper_id)
- query: "Mum is 88 and has given up the car, so someone has to drive her to the eye clinic on 3 March 2026 at half past one. Reckon on two hours. It's a one-off. Add the note \"bring her dark glasses\"."
  code: var_1 = jobs.post(type="lift", date="2026-03-03", time="13:30", minutes=120, weekly=False, note="bring her dark glasses")
- query: "order Dad a taxi to the day centre"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "what's Chidinma down for?"
  code: |-
    var_1 = circle.helper(name="Chidinma")
    var_2 = jobs.list(helper_id=var_1.helper_id)
- query: "J-4: the hospital cancelled so nobody needs to go. J-5: I can't make it but someone must."
  code: |-
    var_1 = jobs.scrap(job_id="J-4")
    var_2 = jobs.release(job_id="J-5")
- query: "Radoslav's got covid. All of his go to Mei."
  code: |-
    var_1 = circle.helper(name="Radoslav")
    var_2 = circle.helper(name="Mei")
    var_3 = jobs.list(helper_id=var_1.helper_id)
    for loop_var in var_3:
        temp_1 = jobs.assign(job_id=loop_var.job_id, helper_id=var_2.helper_id)
- query: "has she got her button on"
  code: var_1 = pendant.status()
- messages:
  - {role: user, content: "someone needs to cook for him on 2025-02-11, give it to Anouk"}
  - role: assistant
    content: |-
      var_1 = jobs.post(type="meal", date="2025-02-11")
      var_2 = jobs.assign(job_id=var_1.job_id, helper_id="Anouk")
  query: |-
    Result of jobs.post: {"job_id": "J-92"}
    Error in jobs.assign: unknown helper_id "Anouk"
  code: |-
    var_1 = circle.helper(name="Anouk")
    var_2 = jobs.assign(job_id="J-92", helper_id=var_1.helper_id)
- query: "his pension forms need filling in, put that up"
  code: |-
    var_1 = ask_user(question="What is the date of the job?")
    var_2 = jobs.post(type="paperwork", date=var_1)
- query: "gaps tomorrow that nobody's taken?"
  context: "Today is Monday 2025-08-18."
  code: var_1 = jobs.list(unclaimed=True, on="2025-08-19")
- query: "I've rung twice and he isn't picking up, which may only mean the cricket is on. If the pendant shows no movement for more than 3 hours, tell everyone \"Can someone look in on Dad?\" and make it ring through silent mode."
  code: |-
    var_1 = pendant.status()
    if var_1.hours_still > 3:
        temp_1 = circle.broadcast(text="Can someone look in on Dad?", loud=True)
- query: "J-61 is mine"
  context: "Today is Friday 2026-01-23. The user is helper hp-7."
  code: var_1 = jobs.assign(job_id="J-61", helper_id="hp-7")
- query: "how do I get power of attorney"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "fridge needs restocking on 6 June 2024, and she'd like some company on the 7th"
  code: |-
    var_1 = jobs.post(type="shopping", date="2024-06-06")
    var_2 = jobs.post(type="visit", date="2024-06-07")
- query: "give Tariq the earliest supermarket run that has no one on it"
  code: |-
    var_1 = circle.helper(name="Tariq")
    var_2 = jobs.list(unclaimed=True, type="shopping")
    var_3 = jobs.assign(job_id=var_2[0].job_id, helper_id=var_1.helper_id)
- query: "\"Key safe code has changed\" to the lot of them, no need to wake anyone"
  code: var_1 = circle.broadcast(text="Key safe code has changed", loud=False)
- messages:
  - {role: user, content: "jobs for hp-3"}
  - {role: assistant, content: 'var_1 = jobs.list(helper_id="hp-3")'}
  context: 'Result of jobs.list: [{"job_id": "J-14", "type": "meal", "date": "2025-09-02"}, {"job_id": "J-18", "type": "lift", "date": "2025-09-05"}]'
  query: "her car's off the road, take her off the one that needs it"
  code: var_1 = jobs.release(job_id="J-18")
- query: "J-77 to Ffion, assuming she can drive"
  code: |-
    var_1 = circle.helper(name="Ffion")
    if var_1.drives:
        temp_1 = jobs.assign(job_id="J-77", helper_id=var_1.helper_id)
- query: "hand J-8 to someone else"
  code: |-
    var_1 = ask_user(question="What is the helper id?")
    var_2 = jobs.assign(job_id="J-8", helper_id=var_1)
- query: "what have I promised to do"
  code: |-
    var_1 = circle.whoami()
    var_2 = jobs.list(helper_id=var_1.helper_id)
- query: "turn the heating up at Mum's"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "numbers for Uncle Gio and Beatriz please"
  code: |-
    var_1 = circle.helper(name="Uncle Gio")
    var_2 = circle.helper(name="Beatriz")
- query: "She'll be in hospital all of 2027-04-20, so nothing planned for that day is needed any more"
  code: |-
    var_1 = jobs.list(on="2027-04-20")
    for loop_var in var_1:
        temp_1 = jobs.scrap(job_id=loop_var.job_id)
- messages:
  - {role: user, content: "J-2 to hp-5"}
  - {role: assistant, content: 'var_1 = jobs.assign(job_id="J-2", helper_id="hp-5")'}
  query: "J-3 as well"
  code: var_1 = jobs.assign(job_id="J-3", helper_id="hp-5")
