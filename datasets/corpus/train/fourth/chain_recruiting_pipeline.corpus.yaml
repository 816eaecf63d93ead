tools:
- name: find_job
  description: "Finds an open job by its title."
  parameters:
    title: {type: string, required: true, description: "Job title."}
  returns: {properties: {job_id: string, hiring_manager_id: string, applicant_count: integer}}
- name: search_candidates
  description: "Searches applicants, highest score first."
  parameters:
    job_id: {type: string, description: "Job ID."}
    name: {type: string, description: "Applicant's name."}
    stage: {enum: ["applied", "screened", "interviewed"], description: "Hiring stage."}
    min_years: {type: integer, description: "Least years of experience."}
  returns: {type: array, items: {properties: {candidate_id: string, job_id: string, email: string}}}
- name: schedule_interview
  description: "Books an interview."
  parameters:
    candidate_id: {type: string, required: true, description: "Candidate ID."}
    interviewer_id: {type: string, required: true, description: "Staff ID."}
    date: {type: string, format: date, required: true, description: "Interview day."}
  returns: {properties: {interview_id: string}}
- name: reject_candidate
  description: "Declines an applicant."
  parameters:
    candidate_id: {type: string, required: true, description: "Candidate ID."}
    reason: {type: string, description: "Reason to record."}
  returns: {properties: {status: string}}
- name: send_assessment
  description: "Emails a skills test."
  parameters:
    candidate_id: {type: string, required: true, description: "Candidate ID."}
    test: {type: string, required: true, description: "Test name."}
  returns: {properties: {link: string}}
- name: close_job
  description: "Stops accepting applications."
  parameters:
    job_id: {type: string, required: true, description: "Job ID."}
  returns: {properties: {closed_at: string}}
requests:
- query: "Close job posting J-2041."
  code: |-
    var_1 = close_job(job_id="J-2041")
- query: "Send the SQL Basics test to candidate C-77120."
  code: |-
    var_1 = send_assessment(candidate_id="C-77120", test="SQL Basics")
- query: "Who has applied to J-1876?"
  code: |-
    var_1 = search_candidates(job_id="J-1876")
- query: "We filled the Payroll Specialist role, so take it down."
  code: |-
    var_1 = find_job(title="Payroll Specialist")
    var_2 = close_job(job_id=var_1.job_id)
- query: "Set up an interview tomorrow between the best Data Analyst applicant and that job's hiring manager."
  context: "Today is Monday 2026-02-09."
  code: |-
    var_1 = find_job(title="Data Analyst")
    var_2 = search_candidates(job_id=var_1.job_id)
    var_3 = schedule_interview(candidate_id=var_2[0].candidate_id, interviewer_id=var_1.hiring_manager_id, date="2026-02-10")
- query: "decline Brett Kowalski, reason: withdrew"
  code: |-
    var_1 = search_candidates(name="Brett Kowalski")
    var_2 = reject_candidate(candidate_id=var_1[0].candidate_id, reason="withdrew")
- query: "Marcy is out for 2 weeks, so I'm covering her 11 reqs. Could you book Yuna Park with interviewer S-409 on April 14, 2026?"
  code: |-
    var_1 = search_candidates(name="Yuna Park")
    var_2 = schedule_interview(candidate_id=var_1[0].candidate_id, interviewer_id="S-409", date="2026-04-14")
- query: "For people with at least 5 years of experience, send the Leadership test to all screened candidates for J-3302."
  code: |-
    var_1 = search_candidates(job_id="J-3302", stage="screened", min_years=5)
    for loop_var in var_1:
        temp_1 = send_assessment(candidate_id=loop_var.candidate_id, test="Leadership")
- query: "Reject everyone on J-990 who is still at the applied stage."
  code: |-
    var_1 = search_candidates(job_id="J-990", stage="applied")
    for loop_var in var_1:
        temp_1 = reject_candidate(candidate_id=loop_var.candidate_id)
- query: "Close the Receptionist job if it has 200 or more applicants."
  code: |-
    var_1 = find_job(title="Receptionist")
    if var_1.applicant_count >= 200:
        temp_1 = close_job(job_id=var_1.job_id)
- query: "Turn down C-3018, and tell me how many people applied for Line Cook."
  code: |-
    var_1 = reject_candidate(candidate_id="C-3018")
    var_2 = find_job(title="Line Cook")
- query: "Run a criminal background check on C-5546."
  code: "#Unanswerable_Invalid_Query_Error"
