tools:
- name: my-current-job
  description: The job that the signed-in electrician is clocked on to.
  read_only: true
  returns: {properties: {job: string, client_email: string}}
- name: job-for-client
  read_only: true
  parameters:
    client: {type: string, required: true}
  returns: {properties: {job: string, client_email: string}}
- name: circuit-list
  description: Circuits that have been tested on a job.
  read_only: true
  parameters:
    job: {type: string, required: true}
  returns: {type: array, items: {properties: {way: integer, insulation_mohm: number}}}
- name: circuit-test
  description: Enter test readings for one way of the board.
  parameters:
    job: {type: string, required: true}
    way: {type: integer, required: true}
    zs_ohm: {type: number, description: Earth loop impedance}
    insulation_mohm: {type: number}
    rcd_ms: {type: integer, description: Trip time in milliseconds}
    polarity_ok: {type: boolean}
- name: defect-add
  parameters:
    job: {type: string, required: true}
    code: {enum: [C1, C2, C3], required: true, description: "C1 danger right now, C2 could become dangerous, C3 improvement advised"}
    way: {type: integer}
    text: {type: string}
- name: materials-used
  description: Charge van stock to a job.
  parameters:
    job: {type: string, required: true}
    items: {type: array, required: true, description: Objects with item and qty, items: {type: object, properties: {item: string, qty: integer}}}
- name: lock-off
  description: Record that a circuit has been made dead and padlocked.
  parameters:
    job: {type: string, required: true}
    way: {type: integer, required: true}
- name: re-energise
  description: Record that a circuit is live again.
  parameters:
    job: {type: string, required: true}
    way: {type: integer, required: true}
- name: report-send
  description: E-mail a job's test report.
  parameters:
    job: {type: string, required: true}
    to: {type: string, required: true}
requests:
- query: "E-301: 4 is dead and locked, 2 is back on"
  code: |-
    var_1 = lock-off(job="E-301", way=4)
    var_2 = re-energise(job="E-301", way=2)
- query: "Job E-118, the 32 amp kitchen ring on way 3, about 40 metres of cable. RCD went in 24 ms, loop's 0.61, insulation 299, but line and neutral are swapped at one socket."
  code: var_1 = circuit-test(job="E-118", way=3, zs_ohm=0.61, insulation_mohm=299.0, rcd_ms=24, polarity_ok=False)
- query: "used 6 back box and 2 dimmer on the job I'm on"
  code: |-
    var_1 = my-current-job()
    var_2 = materials-used(job=var_1.job, items=[{"item": "back box", "qty": 6}, {"item": "dimmer", "qty": 2}])
- query: "Mrs Vasquez is asking for her paperwork"
  code: |-
    var_1 = job-for-client(client="Mrs Vasquez")
    var_2 = report-send(job=var_1.job, to=var_1.client_email)
- query: "what size cable for a 9.5 kW shower"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "On E-77 give a C2 to every circuit with insulation under 1 megohm"
  code: |-
    var_1 = circuit-list(job="E-77")
    for loop_var in var_1:
        if loop_var.insulation_mohm < 1:
            temp_1 = defect-add(job="E-77", code="C2", way=loop_var.way)
- query: "E-240, not unsafe but worth upgrading: \"plastic consumer unit under stairs\""
  code: var_1 = defect-add(job="E-240", code="C3", text="plastic consumer unit under stairs")
- query: "I've padlocked a breaker on E-19"
  code: |-
    var_1 = ask_user(question="What is the way number?")
    var_2 = lock-off(job="E-19", way=var_1)
- messages:
  - {role: user, content: "way 5 live again here and send the client the report"}
  - role: assistant
    content: |-
      var_1 = my-current-job()
      var_2 = re-energise(job=var_1.job, way=5)
      var_3 = report-send(job=var_1.job, to=var_1.email)
  query: |-
    Result of my-current-job: {"job": "E-412", "client_email": "h.oduya@example.org"}
    Result of re-energise: null
    Error: var_1 has no field email
  code: var_1 = report-send(job="E-412", to="h.oduya@example.org")
- query: "way 7 here, loop 1.12"
  context: "Today is Wednesday 2026-05-20. The user is clocked on to job E-530."
  code: var_1 = circuit-test(job="E-530", way=7, zs_ohm=1.12)
- query: "which ones have I tested so far on this job"
  code: |-
    var_1 = my-current-job()
    var_2 = circuit-list(job=var_1.job)
- query: "get the network operator to pull the main fuse"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Bare live copper you could touch today at Harbour Café, way 6. Write it up, and I've isolated and locked it."
  code: |-
    var_1 = job-for-client(client="Harbour Café")
    var_2 = defect-add(job=var_1.job, code="C1", way=6)
    var_3 = lock-off(job=var_1.job, way=6)
- query: "E-88's results to lettings.team+eicr@example.com"
  code: var_1 = report-send(job="E-88", to="lettings.team+eicr@example.com")
- query: "all the tested circuits on E-150 have power again"
  code: |-
    var_1 = circuit-list(job="E-150")
    for loop_var in var_1:
        temp_1 = re-energise(job="E-150", way=loop_var.way)
- messages:
  - {role: user, content: "readings on E-62"}
  - {role: assistant, content: var_1 = circuit-list(job="E-62")}
  context: 'Result of circuit-list: [{"way": 1, "insulation_mohm": 200.0}, {"way": 8, "insulation_mohm": 0.2}]'
  query: "I've locked the bad one off"
  code: var_1 = lock-off(job="E-62", way=8)
- query: "E-9 trip times: way 1 was 18 ms, way 2 was 0.031 seconds"
  code: |-
    var_1 = circuit-test(job="E-9", way=1, rcd_ms=18)
    var_2 = circuit-test(job="E-9", way=2, rcd_ms=31)
- query: "The buyer's solicitor wants the report for Mr Iwu's house"
  code: |-
    var_1 = job-for-client(client="Mr Iwu")
    var_2 = ask_user(question="What is the solicitor's email address?")
    var_3 = report-send(job=var_1.job, to=var_2)
- query: "a dozen downlight on E-204"
  code: |-
    var_1 = materials-used(job="E-204", items=[{"item": "downlight", "qty": 12}])
- query: "Send E-333 to owner@flats.example.net once all ten circuits are in, not if there are fewer"
  code: |-
    var_1 = circuit-list(job="E-333")
    if len(var_1) >= 10:
        temp_1 = report-send(job="E-333", to="owner@flats.example.net")
- query: "clock me off for the day"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "what number's this job I'm at"
  code: var_1 = my-current-job()
- messages:
  - {role: user, content: "E-45 way 1, insulation 500, polarity good"}
  - {role: assistant, content: 'var_1 = circuit-test(job="E-45", way=1, insulation_mohm=500.0, polarity_ok=True)'}
  query: "2 identical"
  code: var_1 = circuit-test(job="E-45", way=2, insulation_mohm=500.0, polarity_ok=True)
- query: "how far did we get testing at Greenacre Dental"
  code: |-
    var_1 = job-for-client(client="Greenacre Dental")
    var_2 = circuit-list(job=var_1.job)
