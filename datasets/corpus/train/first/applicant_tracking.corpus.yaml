tools:
- name: ats_job_lookup
  description: Find an opening by its title.
  read_only: true
  parameters:
    title: {type: string, required: true}
  returns: {properties: {job_id: string, hiring_manager: string}}
- name: ats_job_publish
  description: Advertise a new opening.
  parameters:
    title: {type: string, required: true}
    location: {type: string, description: "City, ST"}
    workplace: {enum: [onsite, hybrid, remote]}
    pay: {type: object, description: Yearly range with the keys min and max, properties: {min: integer, max: integer}}
  returns: {properties: {job_id: string}}
- name: ats_applicants
  description: People who applied for a job, highest rated first.
  read_only: true
  parameters:
    job_id: {type: string, required: true}
    step: {enum: [applied, screen, interview, offer]}
    referred_only: {type: boolean}
  returns: {type: array, items: {properties: {app_id: string, rating: number, years_experience: integer}}}
- name: ats_applicant_by_name
  read_only: true
  parameters:
    full_name: {type: string, required: true}
  returns: {properties: {app_id: string, job_id: string, rating: number}}
- name: ats_advance
  description: Move an application to another step.
  parameters:
    app_id: {type: string, required: true}
    step: {enum: [screen, interview, offer], required: true}
- name: ats_reject
  parameters:
    app_id: {type: string, required: true}
    reason: {enum: [skills, salary, no_show, position_filled]}
    notify: {type: boolean, default: true, description: Email the candidate}
- name: ats_book_interview
  parameters:
    app_id: {type: string, required: true}
    panel: {type: "list[string]", required: true, description: Interviewers' emails}
    at: {type: string, required: true, description: "YYYY-MM-DD HH:MM"}
- name: ats_scorecard
  description: Record an interviewer's verdict.
  parameters:
    app_id: {type: string, required: true}
    stars: {type: integer, required: true, minimum: 1, maximum: 5}
    comment: {type: string}
requests:
- query: "We're hiring a Payroll Specialist in Tucson, Arizona, part home and part office, 58 to 66 thousand."
  code: |-
    var_1 = ats_job_publish(title="Payroll Specialist", location="Tucson, AZ", workplace="hybrid", pay={"min": 58000, "max": 66000})
- query: "who's been recommended by staff for the Data Engineer role"
  code: |-
    var_1 = ats_job_lookup(title="Data Engineer")
    var_2 = ats_applicants(job_id=var_1.job_id, referred_only=True)
- query: "AP-310 never turned up. Close them out, no email."
  code: var_1 = ats_reject(app_id="AP-310", reason="no_show", notify=False)
- query: "Our first choice for J-55 signed this morning, which is wonderful, but it leaves everyone who is still at the interview step hanging. Please turn them down on the grounds that the job has gone."
  code: |-
    var_1 = ats_applicants(job_id="J-55", step="interview")
    for loop_var in var_1:
        temp_1 = ats_reject(app_id=loop_var.app_id, reason="position_filled")
- query: "Run a background check on AP-77"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "4 stars for AP-12, 2 for AP-13, 5 for AP-18"
  code: |-
    var_1 = ats_scorecard(app_id="AP-12", stars=4)
    var_2 = ats_scorecard(app_id="AP-13", stars=2)
    var_3 = ats_scorecard(app_id="AP-18", stars=5)
- query: "Have Nasrin Rahimi meet the hiring manager for Plant Supervisor tomorrow at 2pm."
  context: "Today is Wednesday 2026-03-18."
  code: |-
    var_1 = ats_applicant_by_name(full_name="Nasrin Rahimi")
    var_2 = ats_job_lookup(title="Plant Supervisor")
    var_3 = ats_book_interview(app_id=var_1.app_id, panel=[var_2.hiring_manager], at="2026-03-19 14:00")
- query: "top marks for AP-902, \"Best system design I've seen this year\""
  code: var_1 = ats_scorecard(app_id="AP-902", stars=5, comment="Best system design I've seen this year")
- query: "Of the fresh applicants to J-8, screen anyone with 5 or more years behind them."
  code: |-
    var_1 = ats_applicants(job_id="J-8", step="applied")
    for loop_var in var_1:
        if loop_var.years_experience >= 5:
            temp_1 = ats_advance(app_id=loop_var.app_id, step="screen")
- query: "Set up AP-41 with carmen@example.com for an interview"
  code: |-
    var_1 = ask_user(question="What is the date and time of the interview?")
    var_2 = ats_book_interview(app_id="AP-41", panel=["carmen@example.com"], at=var_1)
- query: "take the best-rated person at interview for J-102 through to offer"
  code: |-
    var_1 = ats_applicants(job_id="J-102", step="interview")
    var_2 = ats_advance(app_id=var_1[0].app_id, step="offer")
- query: "Take down the advert for J-31, the budget was pulled"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Post Account Executive twice, once for Denver, Colorado and once for Atlanta, Georgia"
  code: |-
    var_1 = ats_job_publish(title="Account Executive", location="Denver, CO")
    var_2 = ats_job_publish(title="Account Executive", location="Atlanta, GA")
- query: "Who is Tevita Fonua up against? I mean everyone else in for the same job."
  code: |-
    var_1 = ats_applicant_by_name(full_name="Tevita Fonua")
    var_2 = ats_applicants(job_id=var_1.job_id)
- query: "After six emails back and forth we finally have a time that suits all three time zones: 9 October 2025, half past eight in the morning. The candidate is AP-655 and she'll be seeing olu@example.com and greta@example.com together."
  code: var_1 = ats_book_interview(app_id="AP-655", panel=["olu@example.com", "greta@example.com"], at="2025-10-09 08:30")
- messages:
  - {role: user, content: "who's in screening for J-19"}
  - {role: assistant, content: 'var_1 = ats_applicants(job_id="J-19", step="screen")'}
  context: 'Result of ats_applicants: [{"app_id": "AP-220", "rating": 4.6, "years_experience": 2}, {"app_id": "AP-208", "rating": 3.9, "years_experience": 11}]'
  query: "move the veteran on to interview"
  code: var_1 = ats_advance(app_id="AP-208", step="interview")
- query: "If Jonas Weber averages at least 4, he goes to offer; if not, reject him."
  code: |-
    var_1 = ats_applicant_by_name(full_name="Jonas Weber")
    if var_1.rating >= 4:
        temp_1 = ats_advance(app_id=var_1.app_id, step="offer")
    else:
        temp_2 = ats_reject(app_id=var_1.app_id)
- query: "who is hiring for Legal Counsel?"
  code: var_1 = ats_job_lookup(title="Legal Counsel")
- query: "Rewrite my CV so it sounds more senior"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "AP-5 on to the phone screen; AP-6 wants way more money than we have, so that's a no"
  code: |-
    var_1 = ats_advance(app_id="AP-5", step="screen")
    var_2 = ats_reject(app_id="AP-6", reason="salary")
- query: "Advertise a work-from-anywhere Technical Writer"
  code: var_1 = ats_job_publish(title="Technical Writer", workplace="remote")
- query: "I just came out of an hour with Carolina Espinoza and I'm on the fence, honestly. Put me down for three stars with the remark \"Strong on process, light on people management\"."
  code: |-
    var_1 = ats_applicant_by_name(full_name="Carolina Espinoza")
    var_2 = ats_scorecard(app_id=var_1.app_id, stars=3, comment="Strong on process, light on people management")
- query: "J-240 candidates with an offer out"
  code: var_1 = ats_applicants(job_id="J-240", step="offer")
- messages:
  - {role: user, content: "Score AP-71 for me"}
  - role: assistant
    content: |-
      var_1 = ask_user(question="What is the number of stars?")
      var_2 = ats_scorecard(app_id="AP-71", stars=var_1)
  query: "just two, sadly"
  code: var_1 = ats_scorecard(app_id="AP-71", stars=2)
