tools:
- name: pt_srch
  description: Patient search by name; gives the chart number.
  read_only: true
  parameters:
    nm: {type: string, required: true, description: Name}
  returns: {type: string, description: Chart number}
- name: ex_lib
  description: Exercises in the library for a part of the body, easiest first.
  read_only: true
  parameters:
    area: {enum: [cervical, lumbar, shoulder, knee, ankle], required: true}
    no_kit: {type: boolean, description: Only those that need no equipment}
  returns: {type: array, items: {properties: {ex: string, title: string}}}
- name: hep_get
  description: Read a patient's home exercise programme.
  read_only: true
  parameters:
    chart: {type: string, required: true, description: "Chart number, e.g. CH1001"}
  returns: {properties: {exercises: "list[string]", last_pain_score: integer}}
- name: hep_add
  description: Add an exercise to a home programme.
  parameters:
    chart: {type: string, required: true, description: "Chart number, e.g. CH1001"}
    ex: {type: string, required: true, description: "Exercise code, e.g. EX10"}
    reps: {type: integer}
    hold_s: {type: integer, description: Hold time in seconds}
  returns: {type: boolean}
- name: hep_rm
  description: Take one exercise off a home programme.
  parameters:
    chart: {type: string, required: true, description: "Chart number, e.g. CH1001"}
    ex: {type: string, required: true, description: "Exercise code, e.g. EX10"}
  returns: {type: boolean}
- name: hep_mail
  description: Email the programme to the patient.
  parameters:
    chart: {type: string, required: true, description: "Chart number, e.g. CH1001"}
  returns: {type: boolean}
- name: rvw_bk
  description: Book a review visit.
  parameters:
    chart: {type: string, required: true, description: "Chart number, e.g. CH1001"}
    dt: {type: string, format: date, required: true}
    video: {type: boolean, description: Hold it remotely}
  returns: {properties: {visit: string}}
requests:
- query: "What have we got for a stiff neck?"
  code: var_1 = ex_lib(area="cervical")
- query: "What have we got for a stiff lower back?"
  code: var_1 = ex_lib(area="lumbar")
- query: "Give CH4482 EX57, holding for two minutes."
  code: var_1 = hep_add(chart="CH4482", ex="EX57", hold_s=120)
- query: "Give CH4482 EX57, holding for twenty seconds."
  code: var_1 = hep_add(chart="CH4482", ex="EX57", hold_s=20)
- query: "email CH733 her exercises"
  code: var_1 = hep_mail(chart="CH733")
- query: "email Rosalind Achebe her exercises"
  code: |-
    var_1 = pt_srch(nm="Rosalind Achebe")
    var_2 = hep_mail(chart=var_1)
- query: "CH2960 rang to say the consultant has found a stress fracture and wants complete rest for six weeks. I feel awful for pushing him. Take EX33 off his programme."
  code: var_1 = hep_rm(chart="CH2960", ex="EX33")
- query: "CH2960 rang to say the consultant has found a stress fracture and wants complete rest for six weeks. I feel awful for pushing him. Take every exercise off his programme."
  code: |-
    var_1 = hep_get(chart="CH2960")
    for loop_var in var_1.exercises:
        temp_1 = hep_rm(chart="CH2960", ex=loop_var)
- query: "See CH518 again a week from today."
  context: "Today is Wednesday 2025-05-28."
  code: var_1 = rvw_bk(chart="CH518", dt="2025-06-04")
- query: "See CH518 again later today."
  context: "Today is Wednesday 2025-05-28."
  code: var_1 = rvw_bk(chart="CH518", dt="2025-05-28")
- query: "CH877 can stop EX21 and start EX24."
  code: |-
    var_1 = hep_rm(chart="CH877", ex="EX21")
    var_2 = hep_add(chart="CH877", ex="EX24")
- query: "CH877 can carry on with EX21 and start EX24."
  code: var_1 = hep_add(chart="CH877", ex="EX24")
- query: "Review for CH3045 on 2026-01-22, over a call since she can't drive yet."
  code: var_1 = rvw_bk(chart="CH3045", dt="2026-01-22", video=True)
- query: "Review for CH3045 on 2026-01-22, to see whether she can drive yet."
  code: var_1 = rvw_bk(chart="CH3045", dt="2026-01-22")
- query: "Cancel CH690's review on 2024-12-05."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Arrange CH690's review on 2024-12-05."
  code: var_1 = rvw_bk(chart="CH690", dt="2024-12-05")
- query: "I'm a bit uneasy about Mehmet Kaya, who tends to say he's fine when he isn't. If his last pain score was above 6, bring him in tomorrow."
  context: "Today is Monday 2023-06-19."
  code: |-
    var_1 = pt_srch(nm="Mehmet Kaya")
    var_2 = hep_get(chart=var_1)
    if var_2.last_pain_score > 6:
        temp_1 = rvw_bk(chart=var_1, dt="2023-06-20")
- query: "I'm a bit uneasy about Mehmet Kaya, who tends to say he's fine when he isn't. Whatever his last pain score was, bring him in tomorrow."
  context: "Today is Monday 2023-06-19."
  code: |-
    var_1 = pt_srch(nm="Mehmet Kaya")
    var_2 = rvw_bk(chart=var_1, dt="2023-06-20")
- query: "Add an exercise for CH1578, 12 reps."
  code: |-
    var_1 = ask_user(question="What is the exercise code?")
    var_2 = hep_add(chart="CH1578", ex=var_1, reps=12)
- query: "Add the easiest knee exercise for CH1578, 12 reps."
  code: |-
    var_1 = ex_lib(area="knee")
    var_2 = hep_add(chart="CH1578", ex=var_1[0].ex, reps=12)
- query: "Show me CH209's programme."
  code: var_1 = hep_get(chart="CH209")
- query: "Show me CH209's MRI report."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "ankle exercises he can do in a hotel room with no gear"
  code: var_1 = ex_lib(area="ankle", no_kit=True)
- query: "ankle exercises he can do after a sprain"
  code: var_1 = ex_lib(area="ankle")
