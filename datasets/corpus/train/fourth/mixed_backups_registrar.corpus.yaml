tools:
- name: backup_directory
  description: "Back up a directory."
  parameters:
    path: {type: string, required: true, description: "The directory path, e.g. /home/user."}
    compress: {type: boolean, description: "Whether to compress the backup."}
  returns:
    type: object
    properties:
      backup_id: {type: string}
      size_mb: {type: number}
- name: backup_database
  description: "Back up a database."
  parameters:
    database: {type: string, required: true, description: "The database name, e.g. prod_db."}
  returns:
    type: object
    properties:
      backup_id: {type: string}
- name: verify_backup
  description: "Check the integrity of a backup."
  parameters:
    backup_id: {type: string, required: true, description: "The backup ID."}
  returns:
    type: object
    properties:
      valid: {type: boolean}
- name: enroll_student
  description: "Enroll a student in a course."
  parameters:
    student_id: {type: string, required: true, description: "The student ID."}
    course: {type: string, required: true, description: "The course name or code, e.g. MATH101."}
    semester: {type: string, description: "The semester, e.g. Fall 2023."}
  returns:
    type: object
    properties:
      confirmation: {type: string}
- name: get_transcript
  description: "Retrieve a student's transcript."
  parameters:
    student_id: {type: string, required: true, description: "The student ID."}
  returns:
    type: object
    properties:
      gpa: {type: number}
      credits: {type: integer}
- name: get_academic_calendar
  description: "Get the university's key dates."
  parameters: {}
  returns:
    type: object
    properties:
      dates: {type: "list[string]"}
requests:
- query: "Back up /srv/www/site_v2.3/uploads."
  code: |-
    var_1 = backup_directory(path="/srv/www/site_v2.3/uploads")
- query: "Enroll student U77k0213 in Organic Chemistry."
  code: |-
    var_1 = enroll_student(student_id="U77k0213", course="Organic Chemistry")
- query: "What is the GPA of student 20194456?"
  code: |-
    var_1 = get_transcript(student_id="20194456")
- query: "Can you make sure that backup bk_f03a9e71 isn't corrupted?"
  code: |-
    var_1 = verify_backup(backup_id="bk_f03a9e71")
- query: "When are the key dates of the academic year?"
  code: |-
    var_1 = get_academic_calendar()
- query: "Take a backup of the alumni_gifts database."
  code: |-
    var_1 = backup_database(database="alumni_gifts")
- query: "Find a vegetarian restaurant near the airport."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "First, make a compressed backup of /var/log/nginx. Additionally, back up the database crm_eu. Finally, fetch the transcript of student S8812."
  code: |-
    var_1 = backup_directory(path="/var/log/nginx", compress=True)
    var_2 = backup_database(database="crm_eu")
    var_3 = get_transcript(student_id="S8812")
- query: "Get the academic calendar. Then back up the grades2026 database. Verify the backup that this produces. Lastly, enroll student 55102 in HIST240."
  code: |-
    var_1 = get_academic_calendar()
    var_2 = backup_database(database="grades2026")
    var_3 = verify_backup(backup_id=var_2.backup_id)
    var_4 = enroll_student(student_id="55102", course="HIST240")
- query: "Retrieve the transcript for student aR3391. After that, enroll her in BIO310 for Spring 2027. Also show me the university's key dates."
  code: |-
    var_1 = get_transcript(student_id="aR3391")
    var_2 = enroll_student(student_id="aR3391", course="BIO310", semester="Spring 2027")
    var_3 = get_academic_calendar()
- query: "Verify backup 7c1d-44e0. Next, back up D:/Faculty/Theses without compression. Then back up the library database. Sign student T904 up for Microeconomics. Finally, pull the transcript of T917."
  code: |-
    var_1 = verify_backup(backup_id="7c1d-44e0")
    var_2 = backup_directory(path="D:/Faculty/Theses", compress=False)
    var_3 = backup_database(database="library")
    var_4 = enroll_student(student_id="T904", course="Microeconomics")
    var_5 = get_transcript(student_id="T917")
- query: "Add student 61177 to CS225. Once done, back up /opt/registrar/conf. Then check the integrity of last night's backup, nb0103x."
  code: |-
    var_1 = enroll_student(student_id="61177", course="CS225")
    var_2 = backup_directory(path="/opt/registrar/conf")
    var_3 = verify_backup(backup_id="nb0103x")
