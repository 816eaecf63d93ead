tools:
- name: lingo_find_interpreters
  description: Interpreters who are free on a day, best rated first.
  read_only: true
  parameters:
    language: {type: string, required: true, description: "The language's English name"}
    date: {type: string, format: date, required: true}
    court_certified: {type: boolean}
  returns: {type: array, items: {properties: {id: string, name: string}}}
- name: lingo_interpreter_id
  description: An interpreter's ID from their name.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: string}
- name: lingo_book
  description: Engage an interpreter.
  parameters:
    interpreter_id: {type: string, required: true, description: "For example INT-500"}
    date: {type: string, format: date, required: true}
    mode: {enum: [on_site, telephone, video]}
    minutes: {type: integer, default: 60}
  returns: {properties: {job_id: string}}
- name: lingo_jobs
  description: An interpreter's coming jobs.
  read_only: true
  parameters:
    interpreter_id: {type: string, required: true, description: "For example INT-500"}
  returns: {type: array, items: {properties: {job_id: string, date: string}}}
- name: lingo_cancel
  description: Withdraw a job.
  parameters:
    job_id: {type: string, required: true, description: "For example J-7000"}
  returns: {properties: {late_fee: number}}
- name: lingo_brief
  description: Send the interpreter a note about a job.
  parameters:
    job_id: {type: string, required: true, description: "For example J-7000"}
    note: {type: string, required: true}
  returns: {type: boolean}
- name: lingo_rate
  description: Rate a finished job.
  parameters:
    job_id: {type: string, required: true, description: "For example J-7000"}
    stars: {type: integer, required: true, minimum: 1, maximum: 5}
  returns: {type: boolean}
requests:
- query: "Who's free for Tigrinya on Friday?"
  context: "Today is Tuesday 2025-01-14."
  code: var_1 = lingo_find_interpreters(language="Tigrinya", date="2025-01-17")
- query: "Who's free for Tigrinya?"
  code: |-
    var_1 = ask_user(question="What is the date?")
    var_2 = lingo_find_interpreters(language="Tigrinya", date=var_1)
- query: "We'd like Shirin Daneshvar again on 2026-05-12."
  code: |-
    var_1 = lingo_interpreter_id(name="Shirin Daneshvar")
    var_2 = lingo_book(interpreter_id=var_1, date="2026-05-12")
- query: "We'd like INT-238 again on 2026-05-12."
  code: var_1 = lingo_book(interpreter_id="INT-238", date="2026-05-12")
- query: "The family found the last appointment very confusing and the midwife wants to do it properly this time. Please get INT-64 for 2024-08-27, physically in the room with us."
  code: var_1 = lingo_book(interpreter_id="INT-64", date="2024-08-27", mode="on_site")
- query: "The family found the last appointment very confusing and the midwife wants to do it properly this time. Please get INT-64 for 2024-08-27, on screen with the camera on."
  code: var_1 = lingo_book(interpreter_id="INT-64", date="2024-08-27", mode="video")
- query: "INT-912, 2027-03-02, three hours"
  code: var_1 = lingo_book(interpreter_id="INT-912", date="2027-03-02", minutes=180)
- query: "INT-912, 2027-03-02, 45 mins"
  code: var_1 = lingo_book(interpreter_id="INT-912", date="2027-03-02", minutes=45)
- query: "Engage INT-377 for 2025-11-20 and tell her \"Use the side entrance\"."
  code: |-
    var_1 = lingo_book(interpreter_id="INT-377", date="2025-11-20")
    var_2 = lingo_brief(job_id=var_1.job_id, note="Use the side entrance")
- query: "Engage INT-377 for 2025-11-20; she knows to use the side entrance."
  code: var_1 = lingo_book(interpreter_id="INT-377", date="2025-11-20")
- query: "Translate this letter into Polish for 2024-02-06."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Find someone who can interpret Polish on 2024-02-06."
  code: var_1 = lingo_find_interpreters(language="Polish", date="2024-02-06")
- query: "INT-145 has had to fly home for a family emergency and doesn't know when he'll be back, poor man. Which jobs does he have coming up?"
  code: var_1 = lingo_jobs(interpreter_id="INT-145")
- query: "INT-145 has had to fly home for a family emergency and doesn't know when he'll be back, poor man. Withdraw whichever jobs he has coming up."
  code: |-
    var_1 = lingo_jobs(interpreter_id="INT-145")
    for loop_var in var_1:
        temp_1 = lingo_cancel(job_id=loop_var.job_id)
- query: "Four stars for J-2851."
  code: var_1 = lingo_rate(job_id="J-2851", stars=4)
- query: "I'd like to leave a rating for J-2851."
  code: |-
    var_1 = ask_user(question="What is the number of stars?")
    var_2 = lingo_rate(job_id="J-2851", stars=var_1)
- query: "List Romanian interpreters for 2026-09-15."
  code: var_1 = lingo_find_interpreters(language="Romanian", date="2026-09-15")
- query: "List Romanian interpreters for 2026-09-15 who are approved to work in court."
  code: var_1 = lingo_find_interpreters(language="Romanian", date="2026-09-15", court_certified=True)
- query: "If anybody can do Pashto tomorrow, book the best of them."
  context: "Today is Thursday 2027-06-10."
  code: |-
    var_1 = lingo_find_interpreters(language="Pashto", date="2027-06-11")
    if len(var_1) > 0:
        temp_1 = lingo_book(interpreter_id=var_1[0].id, date="2027-06-11")
- query: "See if anybody can do Pashto tomorrow, I'll choose myself."
  context: "Today is Thursday 2027-06-10."
  code: var_1 = lingo_find_interpreters(language="Pashto", date="2027-06-11")
- query: "The hearing's off, so J-4406 isn't needed."
  code: var_1 = lingo_cancel(job_id="J-4406")
- query: "Let the interpreter on J-4406 know: \"The hearing is in court 5\""
  code: var_1 = lingo_brief(job_id="J-4406", note="The hearing is in court 5")
- query: "When is Wei Lun Ong next working for us?"
  code: |-
    var_1 = lingo_interpreter_id(name="Wei Lun Ong")
    var_2 = lingo_jobs(interpreter_id=var_1)
- query: "When is Wei Lun Ong next getting paid by us?"
  code: "#Unanswerable_Invalid_Query_Error"
