tools:
- name: job_by_title
  description: "Find a job already in the bindery."
  parameters:
    title: {type: string, required: true}
  returns: {type: string, description: "Job ID, e.g. BB-26"}
- name: job_open
  description: "Start a new binding job."
  parameters:
    title: {type: string, required: true}
    cover: {enum: [leather, cloth, paper], required: true}
    copies: {type: integer}
    due: {type: string, format: date}
  returns: {type: string, description: "Job ID"}
- name: job_list
  description: "List jobs."
  parameters:
    client: {type: string, description: "Name"}
    stage: {enum: [sewing, covering, finished]}
  returns: {type: array, items: {properties: {id: string, pages: integer}}}
- name: spine_letter
  description: "Stamp the spine."
  parameters:
    job: {type: string, required: true}
    text: {type: string, required: true}
    foil: {enum: [gold, silver, blind]}
- name: box_make
  description: "Make a protective case."
  parameters:
    job: {type: string, required: true}
    style: {enum: [slipcase, clamshell], required: true}
    acid_free: {type: boolean}
- name: press_start
  description: "Put a book in the press."
  parameters:
    job: {type: string, required: true}
    hours: {type: integer, required: true}
- name: edges_clean
  description: "Dust and sand the page edges lightly."
  parameters:
    job: {type: string, required: true}
- name: edges_trim
  description: "Cut the page edges back. Cannot be undone."
  parameters:
    job: {type: string, required: true}
    mm: {type: integer, required: true}
requests:
- query: "new: Tidal Flats, buckram, x3"
  code: |-
    var_1 = job_open(title="Tidal Flats", cover="cloth", copies=3)
- query: "Start a job to bind Tidal Flats in leather."
  code: |-
    var_1 = job_open(title="Tidal Flats", cover="leather")
- query: "A student has brought in her thesis, Urban Foxes, all 312 pages and 4 years of her life. She wants it in cloth, and must have it by the end of the month."
  context: "Today is Thursday 2026-09-03."
  code: |-
    var_1 = job_open(title="Urban Foxes", cover="cloth", due="2026-09-30")
- query: "Do we have Urban Foxes in at the moment?"
  code: |-
    var_1 = job_by_title(title="Urban Foxes")
- query: "BB-4 spine \"POEMS\" gilt, BB-5 \"ESSAYS\" no foil, just impressed"
  code: |-
    var_1 = spine_letter(job="BB-4", text="POEMS", foil="gold")
    var_2 = spine_letter(job="BB-5", text="ESSAYS", foil="blind")
- query: "Family Recipes is a present for their golden anniversary, 50 years in June, and it's already on Ruth's bench. Stamp \"NONNA\" on its spine."
  code: |-
    var_1 = job_by_title(title="Family Recipes")
    var_2 = spine_letter(job=var_1, text="NONNA")
- query: "Make an archival hinged box for BB-19."
  code: |-
    var_1 = box_make(job="BB-19", style="clamshell", acid_free=True)
- query: "slipcases for all Harmon College's finished"
  code: |-
    var_1 = job_list(client="Harmon College", stage="finished")
    for loop_var in var_1:
        temp_1 = box_make(job=loop_var.id, style="slipcase")
- query: "The 9 volumes from Judge Amory had been in his attic since 1980, and Ruth sneezed all morning. Give the page edges a light clean on every job of his, but no cutting."
  code: |-
    var_1 = job_list(client="Judge Amory")
    for loop_var in var_1:
        temp_1 = edges_clean(job=loop_var.id)
- query: "Press every book at the sewing stage that has more than 500 pages for two days."
  code: |-
    var_1 = job_list(stage="sewing")
    for loop_var in var_1:
        if loop_var.pages > 500:
            temp_1 = press_start(job=loop_var.id, hours=48)
- query: "BB-30 edges grubby, freshen up"
  code: |-
    var_1 = edges_clean(job="BB-30")
- query: "BB-30 guillotine half a cm off"
  code: |-
    var_1 = edges_trim(job="BB-30", mm=5)
- query: "Put Sea Charts in the press for a day and a half."
  code: |-
    var_1 = job_by_title(title="Sea Charts")
    var_2 = press_start(job=var_1, hours=36)
- query: "Trim the edges of BB-41."
  code: |-
    var_1 = ask_user(question="What is the number of millimeters?")
    var_2 = edges_trim(job="BB-41", mm=var_1)
- query: "What is a first edition of Walden worth?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We're down to 2 skins of the red goat, and the tannery closes for all of August. Can you order 6 more?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "Open a softcover job for Field Notes."}
  - role: assistant
    content: |-
      var_1 = job_open(title="Field Notes", cover="paper")
  query: "with a slipcase"
  context: "Result of job_open: \"BB-88\""
  code: |-
    var_1 = box_make(job="BB-88", style="slipcase")
- messages:
  - {role: user, content: "press BB-7 12h"}
  - role: assistant
    content: |-
      var_1 = press_start(job="BB-7", hours=12)
  query: "BB-8 twice as long"
  code: |-
    var_1 = press_start(job="BB-8", hours=24)
- query: "The rowing club's secretary has brought in Minutes 1950, which has lost both boards and smells of the river. Start it as a new job in calfskin, and stamp \"MINUTES\" on the spine in silver."
  code: |-
    var_1 = job_open(title="Minutes 1950", cover="leather")
    var_2 = spine_letter(job=var_1, text="MINUTES", foil="silver")
- query: "BB-12 trim 3mm, press 6h"
  code: |-
    var_1 = edges_trim(job="BB-12", mm=3)
    var_2 = press_start(job="BB-12", hours=6)
- query: "Mrs. Ito is coming by at 4 with her son's van, and she can never remember how many she's left with us. What's finished for Mrs. Ito?"
  code: |-
    var_1 = job_list(client="Mrs. Ito", stage="finished")
- query: "Make a clamshell box for Psalter and a slipcase for BB-2."
  code: |-
    var_1 = job_by_title(title="Psalter")
    var_2 = box_make(job=var_1, style="clamshell")
    var_3 = box_make(job="BB-2", style="slipcase")
- query: "Ruth is off for 10 days from Monday and I'll be doing her bench as well as mine, heaven help us. What's at the covering stage?"
  code: |-
    var_1 = job_list(stage="covering")
- query: "Please stamp \"ATLAS\" on the spine of BB-63."
  code: |-
    var_1 = spine_letter(job="BB-63", text="ATLAS")
