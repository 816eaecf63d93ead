tools:
- name: post_job
  description: "Publish a job opening."
  parameters:
    title: {type: string, required: true, description: "The job title, e.g. Software Engineer."}
    location: {type: string, description: "Where the job is based."}
    salary: {type: integer, description: "The annual salary in dollars."}
  returns:
    type: object
    properties:
      job_id: {type: string}
- name: list_applicants
  description: "List the applicants for a job."
  parameters:
    job_id: {type: string, required: true, description: "The job ID."}
  returns:
    type: object
    properties:
      names: {type: "list[string]"}
- name: get_soil_ph
  description: "Get the soil pH of a field."
  parameters:
    field: {type: string, required: true, description: "The field name or ID."}
  returns:
    type: object
    properties:
      ph: {type: number}
- name: get_soil_moisture
  description: "Get the soil moisture of a field."
  parameters:
    field: {type: string, required: true, description: "The field name or ID."}
    depth_cm: {type: integer, description: "The depth in centimeters."}
  returns:
    type: object
    properties:
      percent: {type: number}
- name: find_sheet_music
  description: "Find sheet music for a piece."
  parameters:
    title: {type: string, required: true, description: "The title, e.g. Clair de Lune."}
    instrument: {type: string, description: "The instrument, e.g. piano."}
  returns:
    type: object
    properties:
      url: {type: string}
      pages: {type: integer}
- name: start_metronome
  description: "Start a metronome."
  parameters:
    bpm: {type: integer, required: true, description: "Beats per minute."}
- name: stop_metronome
  description: "Stop the metronome."
  parameters: {}
requests:
- query: "Post a job opening for a Payroll Specialist."
  code: |-
    var_1 = post_job(title="Payroll Specialist")
- query: "How acidic is the soil in field W-17b?"
  code: |-
    var_1 = get_soil_ph(field="W-17b")
- query: "I'm looking for the cello score of \"The Swan\"."
  code: |-
    var_1 = find_sheet_music(title="The Swan", instrument="cello")
- query: "Who has applied for job JR_40x88?"
  code: |-
    var_1 = list_applicants(job_id="JR_40x88")
- query: "Turn off the metronome."
  code: |-
    var_1 = stop_metronome()
- query: "Get the soil moisture in Lower Meadow at a depth of 45 cm."
  code: |-
    var_1 = get_soil_moisture(field="Lower Meadow", depth_cm=45)
- query: "Run a background check on the applicant Dana Whitlock."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "First, get the pH of field 22A. Additionally, get the moisture of the same field. Finally, post an Agronomist job in Fresno paying $78,000."
  code: |-
    var_1 = get_soil_ph(field="22A")
    var_2 = get_soil_moisture(field="22A")
    var_3 = post_job(title="Agronomist", location="Fresno", salary=78000)
- query: "Find sheet music for \"Take Five\". After that, start the metronome at 172 bpm. Then list the applicants for job 9034."
  code: |-
    var_1 = find_sheet_music(title="Take Five")
    var_2 = start_metronome(bpm=172)
    var_3 = list_applicants(job_id="9034")
- query: "Stop the metronome. Then publish an opening for a Choir Director in Tulsa. Show me the applicant list for that new posting. Lastly, find \"Ave Verum Corpus\" for organ."
  code: |-
    var_1 = stop_metronome()
    var_2 = post_job(title="Choir Director", location="Tulsa")
    var_3 = list_applicants(job_id=var_2.job_id)
    var_4 = find_sheet_music(title="Ave Verum Corpus", instrument="organ")
- query: "Check the moisture at 10 cm in East Ridge. Check it at 60 cm too. Next, read the pH of Mill Flat. Then see who applied to job hv-221. Finally, set a metronome going at 88."
  code: |-
    var_1 = get_soil_moisture(field="East Ridge", depth_cm=10)
    var_2 = get_soil_moisture(field="East Ridge", depth_cm=60)
    var_3 = get_soil_ph(field="Mill Flat")
    var_4 = list_applicants(job_id="hv-221")
    var_5 = start_metronome(bpm=88)
- query: "Advertise a Tractor Mechanic position at $54,500 a year. Once done, look for banjo music for \"Cripple Creek\". Also tell me the pH in field Z9."
  code: |-
    var_1 = post_job(title="Tractor Mechanic", salary=54500)
    var_2 = find_sheet_music(title="Cripple Creek", instrument="banjo")
    var_3 = get_soil_ph(field="Z9")
