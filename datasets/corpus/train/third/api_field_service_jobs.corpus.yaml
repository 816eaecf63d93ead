tools:
- name: site_by_address
  read_only: true
  parameters:
    address: {type: string, required: true}
  returns: {properties: {site_id: string, postcode: string, under_contract: boolean}}
- name: tech_by_name
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: The technician's ID}
- name: techs_near
  description: Free technicians, nearest first.
  read_only: true
  parameters:
    postcode: {type: string, required: true}
    trade: {enum: [electrician, plumber, locksmith, glazier]}
  returns: {type: array, items: {properties: {tech_id: string, km: number}}}
- name: job_new
  parameters:
    site_id: {type: string, required: true}
    problem: {type: string, required: true}
    emergency: {type: boolean}
    billable: {type: boolean}
    est_minutes: {type: integer}
    access_note: {type: string}
  returns: {properties: {job_no: integer}}
- name: job_dispatch
  parameters:
    job_no: {type: integer, required: true}
    tech_id: {type: string, required: true}
- name: job_move
  description: Put a job on another day.
  parameters:
    job_no: {type: integer, required: true}
    date: {type: string, required: true, description: DD.MM.YYYY}
- name: job_close
  parameters:
    job_no: {type: integer, required: true}
    outcome: {enum: [fixed, no_access, needs_parts, no_fault], required: true}
- name: jobs_list
  read_only: true
  parameters:
    tech_id: {type: string}
    site_id: {type: string}
    date: {type: string, description: DD.MM.YYYY}
  returns: {type: "list[integer]", description: Job numbers}
requests:
- query: "2291 nobody home"
  code: var_1 = job_close(job_no=2291, outcome="no_access")
- query: "The tenant at 14 Weir Lane has water coming through the ceiling and 2 small children. Raise an emergency job 'Burst pipe' and send the closest plumber."
  code: |-
    var_1 = site_by_address(address="14 Weir Lane")
    var_2 = job_new(site_id=var_1.site_id, problem="Burst pipe", emergency=True)
    var_3 = techs_near(postcode=var_1.postcode, trade="plumber")
    var_4 = job_dispatch(job_no=var_2.job_no, tech_id=var_3[0].tech_id)
- query: "what's Zoltán got on today"
  context: "Today is Tuesday 2027-02-16."
  code: |-
    var_1 = tech_by_name(name="Zoltán")
    var_2 = jobs_list(tech_id=var_1, date="16.02.2027")
- query: "order a new 22mm valve for job 310"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "who could do a smashed window around LS6 2AB"
  code: var_1 = techs_near(postcode="LS6 2AB", trade="glazier")
- query: "Dermot's van won't start. Give all of his jobs for 9 June 2025 to Aaliyah."
  code: |-
    var_1 = tech_by_name(name="Dermot")
    var_2 = jobs_list(tech_id=var_1, date="09.06.2025")
    var_3 = tech_by_name(name="Aaliyah")
    for loop_var in var_2:
        temp_1 = job_dispatch(job_no=loop_var, tech_id=var_3)
- query: "415 to Thursday"
  context: "Today is Monday 2026-10-05."
  code: var_1 = job_move(job_no=415, date="08.10.2026")
- messages:
  - {role: user, content: "new job at S-4, 'Door sticks', give it to T-2"}
  - {role: assistant, content: "var_1 = job_new(site_id=\"S-4\", problem=\"Door sticks\")\nvar_2 = job_dispatch(job_no=var_1.job_no, tech_id=\"T-2\")"}
  query: |-
    Result of job_new: {"job_no": 5120}
    Error in job_dispatch: T-2 is on leave and T-16 is covering
  code: var_1 = job_dispatch(job_no=5120, tech_id="T-16")
- query: "log a job at 3 Rue des Lilas"
  code: |-
    var_1 = site_by_address(address="3 Rue des Lilas")
    var_2 = ask_user(question="What is the problem?")
    var_3 = job_new(site_id=var_1.site_id, problem=var_2)
- query: "700 all working now, 701 couldn't find anything wrong, 702 waiting on a spare"
  code: |-
    var_1 = job_close(job_no=700, outcome="fixed")
    var_2 = job_close(job_no=701, outcome="no_fault")
    var_3 = job_close(job_no=702, outcome="needs_parts")
- query: "S-88, 'Hall light flickers'. No rush, free of charge since we fitted it 2 months ago, about an hour and a half. For access put 'key with the neighbour'."
  code: var_1 = job_new(site_id="S-88", problem="Hall light flickers", emergency=False, billable=False, est_minutes=90, access_note="key with the neighbour")
- query: "Raise 'Annual check' at 60 Dock Road, free if they have a contract and chargeable if they don't"
  code: |-
    var_1 = site_by_address(address="60 Dock Road")
    if var_1.under_contract:
        temp_1 = job_new(site_id=var_1.site_id, problem="Annual check", billable=False)
    else:
        temp_2 = job_new(site_id=var_1.site_id, problem="Annual check", billable=True)
- query: "how bad is the traffic on the way to S-88"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Femi takes 980"
  code: |-
    var_1 = tech_by_name(name="Femi")
    var_2 = job_dispatch(job_no=980, tech_id=var_1)
- messages:
  - {role: user, content: "locksmiths near M4 1HN"}
  - {role: assistant, content: 'var_1 = techs_near(postcode="M4 1HN", trade="locksmith")'}
  context: 'Result of techs_near: [{"tech_id": "T-30", "km": 1.2}, {"tech_id": "T-9", "km": 7.5}]'
  query: "second one gets 1188"
  code: var_1 = job_dispatch(job_no=1188, tech_id="T-9")
- query: "history of call-outs at Flat 2, 9 Hill Rise"
  code: |-
    var_1 = site_by_address(address="Flat 2, 9 Hill Rise")
    var_2 = jobs_list(site_id=var_1.site_id)
- query: "T-5 takes 981 and 982"
  code: |-
    var_1 = job_dispatch(job_no=981, tech_id="T-5")
    var_2 = job_dispatch(job_no=982, tech_id="T-5")
- query: "customer can't do the day we booked for 640, move it"
  code: |-
    var_1 = ask_user(question="What is the new date?")
    var_2 = job_move(job_no=640, date=var_1)
- query: "Snow's coming. Everything on 12 January 2026 shifts to the 14th."
  code: |-
    var_1 = jobs_list(date="12.01.2026")
    for loop_var in var_1:
        temp_1 = job_move(job_no=loop_var, date="14.01.2026")
- query: "reopen 700, it's leaking again, and keep the same job number"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "'Replace fuse box' at S-21, put it on 3 March 2028, and Marisol should do it as she did the survey"
  code: |-
    var_1 = job_new(site_id="S-21", problem="Replace fuse box")
    var_2 = job_move(job_no=var_1.job_no, date="03.03.2028")
    var_3 = tech_by_name(name="Marisol")
    var_4 = job_dispatch(job_no=var_1.job_no, tech_id=var_3)
- query: "anyone free near G12 8QQ, trade doesn't matter"
  code: var_1 = techs_near(postcode="G12 8QQ")
- messages:
  - {role: user, content: "close 55"}
  - {role: assistant, content: "var_1 = ask_user(question=\"What is the outcome?\")\nvar_2 = job_close(job_no=55, outcome=var_1)"}
  query: "gate was padlocked, we never got in"
  code: var_1 = job_close(job_no=55, outcome="no_access")
- query: "is 7 Mill Court covered by a contract"
  code: var_1 = site_by_address(address="7 Mill Court")
