tools:
- name: find_patient
  description: "Look up an existing patient."
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: "Patient ID, e.g. PT-120"}
- name: register_patient
  description: "Create a new patient record."
  parameters:
    name: {type: string, required: true}
    phone: {type: string, description: "Digits only, e.g. 5550100123"}
  returns: {type: string, description: "Patient ID"}
- name: book_exam
  description: "Book an eye appointment."
  parameters:
    patient_id: {type: string, required: true}
    date: {type: string, format: date, required: true}
    time: {type: string, required: true, description: "24-hour HH:MM"}
    kind: {enum: [routine, contact_lens, emergency]}
- name: order_glasses
  description: "Send a glasses job to the lab."
  parameters:
    patient_id: {type: string, required: true}
    frame: {type: string, required: true}
    lens: {enum: [single_vision, bifocal, progressive], required: true}
    anti_glare: {type: boolean}
    rush: {type: boolean}
- name: list_jobs
  description: "List glasses jobs."
  read_only: true
  parameters:
    status: {enum: [at_lab, ready, collected]}
    lab: {type: string, description: "Lab name"}
  returns: {type: array, items: {properties: {id: string, days_old: integer}}}
- name: text_patient
  description: "Text the owner of a job that it can be picked up."
  parameters:
    job_id: {type: string, required: true}
- name: hold_job
  description: "Pause a job. It can be resumed."
  parameters:
    job_id: {type: string, required: true}
- name: cancel_job
  description: "Cancel a job for good and refund it."
  parameters:
    job_id: {type: string, required: true}
requests:
- query: "PT-311 Aria 52 frame, varifocals, rush"
  code: |-
    var_1 = order_glasses(patient_id="PT-311", frame="Aria 52", lens="progressive", rush=True)
- query: "PT-311 Aria 52 frame, varifocals"
  code: |-
    var_1 = order_glasses(patient_id="PT-311", frame="Aria 52", lens="progressive")
- query: "Mrs. Okafor's son was in at 9:15 in a terrible rush, parked in bay 3 again. Anyway, his mother, Grace Okafor, has settled on the Milano frame with bifocals, so please send that off."
  code: |-
    var_1 = find_patient(name="Grace Okafor")
    var_2 = order_glasses(patient_id=var_1, frame="Milano", lens="bifocal")
- query: "Is Daniel Voss already on our books?"
  code: |-
    var_1 = find_patient(name="Daniel Voss")
- query: "Daniel Voss is new to us, and his number is (555) 014-2290."
  code: |-
    var_1 = register_patient(name="Daniel Voss", phone="5550142290")
- query: "Book Lena Marsh for tomorrow at 2:30 pm."
  context: "Today is Tuesday 2026-03-31."
  code: |-
    var_1 = find_patient(name="Lena Marsh")
    var_2 = book_exam(patient_id=var_1, date="2026-04-01", time="14:30")
- query: "PT-87 just phoned from the building site on Route 9, got grit in his left eye about 20 minutes ago and it can't wait. Put him in as urgent today at ten to four, Dr. Shah says she'll stay."
  context: "Today is Tuesday 2026-06-09."
  code: |-
    var_1 = book_exam(patient_id="PT-87", date="2026-06-09", time="15:50", kind="emergency")
- query: "text everyone whose Brightlab job is ready"
  code: |-
    var_1 = list_jobs(status="ready", lab="Brightlab")
    for loop_var in var_1:
        temp_1 = text_patient(job_id=loop_var.id)
- query: "Send a pickup text for every job that is ready."
  code: |-
    var_1 = list_jobs(status="ready")
    for loop_var in var_1:
        temp_1 = text_patient(job_id=loop_var.id)
- query: "J-502 wants a few days to think, stop it for now"
  code: |-
    var_1 = hold_job(job_id="J-502")
- query: "J-502 wants her money back, kill it"
  code: |-
    var_1 = cancel_job(job_id="J-502")
- query: "Two things before I leave for the 5:40 bus. The man with J-618 is getting his prescription rechecked so we should pause that one, and J-590 came in with the 11 o'clock courier, so let her know."
  code: |-
    var_1 = hold_job(job_id="J-618")
    var_2 = text_patient(job_id="J-590")
- query: "PT-44 two pairs: Nova single vision w/ AR coat, Ridge bifocal"
  code: |-
    var_1 = order_glasses(patient_id="PT-44", frame="Nova", lens="single_vision", anti_glare=True)
    var_2 = order_glasses(patient_id="PT-44", frame="Ridge", lens="bifocal")
- query: "Please book PT-209 an exam on May 12, 2026."
  code: |-
    var_1 = ask_user(question="What is the time?")
    var_2 = book_exam(patient_id="PT-209", date="2026-05-12", time=var_1)
- query: "What is Lena Marsh's current prescription?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The rep from Optima, Carl I think, left 14 sample frames and says we get 20 percent off until Friday. Can you order six more display stands for the window?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "what's still out at the lab"}
  - role: assistant
    content: |-
      var_1 = list_jobs(status="at_lab")
  query: "just Lenscraft's"
  code: |-
    var_1 = list_jobs(status="at_lab", lab="Lenscraft")
- messages:
  - {role: user, content: "Which jobs are ready?"}
  - role: assistant
    content: |-
      var_1 = list_jobs(status="ready")
  query: "nudge the older one"
  context: "Result of list_jobs: [{\"id\": \"J-71\", \"days_old\": 2}, {\"id\": \"J-64\", \"days_old\": 19}]"
  code: |-
    var_1 = text_patient(job_id="J-64")
- query: "Priya did a count and we have 3 drawers full of finished glasses that nobody has come for, which is silly. Of the ready ones, text anybody whose job is more than 14 days old."
  code: |-
    var_1 = list_jobs(status="ready")
    for loop_var in var_1:
        if loop_var.days_old > 14:
            temp_1 = text_patient(job_id=loop_var.id)
- query: "A family just moved here from Tulsa and their 16-year-old, Owen Pike, has never been to us. Set him up and give him a contacts fitting on August 4, 2026 at 9 in the morning."
  code: |-
    var_1 = register_patient(name="Owen Pike")
    var_2 = book_exam(patient_id=var_1, date="2026-08-04", time="09:00", kind="contact_lens")
- query: "Book PT-15 a regular check-up on 2026-10-06 at 11 am and PT-16 a contact lens visit at noon that day."
  code: |-
    var_1 = book_exam(patient_id="PT-15", date="2026-10-06", time="11:00", kind="routine")
    var_2 = book_exam(patient_id="PT-16", date="2026-10-06", time="12:00", kind="contact_lens")
- query: "Order Tom Adeyemi the Harbor frame in single vision, without anti-glare."
  code: |-
    var_1 = find_patient(name="Tom Adeyemi")
    var_2 = order_glasses(patient_id=var_1, frame="Harbor", lens="single_vision", anti_glare=False)
- query: "Marcus is doing the quarterly review on the 28th and keeps asking me for figures. Could you pull up the jobs people have already picked up, and separately everything we've ever sent to Clearview?"
  code: |-
    var_1 = list_jobs(status="collected")
    var_2 = list_jobs(lab="Clearview")
- query: "I've had Mr. Bell on the line for 25 minutes, poor man, he's moving to Spain and doesn't want J-733 at all any more. Please scrap it and refund him."
  code: |-
    var_1 = cancel_job(job_id="J-733")
