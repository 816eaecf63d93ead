tools:
- name: Patients.Search
  description: "Find a patient."
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: "Patient ID, e.g. AP-64"}
- name: Patients.Create
  description: "Register a new patient."
  parameters:
    name: {type: string, required: true}
    mobile: {type: string, description: "Format +1-555-010-0123"}
    pregnant: {type: boolean}
  returns: {type: string, description: "Patient ID"}
- name: Visits.Book
  description: "Book a visit."
  parameters:
    patient: {type: string, required: true}
    when: {type: string, required: true, description: "YYYY-MM-DD HH:MM"}
    therapy: {enum: [needles, cupping, moxa, ear_seeds]}
    private_room: {type: boolean}
- name: Visits.List
  description: "List a day's visits."
  parameters:
    date: {type: string, format: date, required: true}
    practitioner: {type: string, description: "Surname"}
    therapy: {enum: [needles, cupping, moxa, ear_seeds]}
  returns: {type: array, items: {properties: {id: string, patient: string}}}
- name: Visits.Shift
  description: "Make a visit later."
  parameters:
    visit: {type: string, required: true}
    minutes: {type: integer, required: true}
- name: Visits.Cancel
  description: "Cancel a visit."
  parameters:
    visit: {type: string, required: true}
- name: Herbs.Dispense
  description: "Dispense a formula."
  parameters:
    patient: {type: string, required: true}
    formula: {type: string, required: true}
    days: {type: integer, required: true}
    form: {enum: [tea, capsules, powder]}
- name: Forms.Send
  description: "Send a form to fill in."
  parameters:
    patient: {type: string, required: true}
    form: {enum: [intake, consent, feedback], required: true}
requests:
- query: "AP-5 2026-04-02 5:30pm cups, own room"
  code: |-
    var_1 = Visits.Book(patient="AP-5", when="2026-04-02 17:30", therapy="cupping", private_room=True)
- query: "Book Rita Gomez for April 2, 2026 at 5:30 pm."
  code: |-
    var_1 = Patients.Search(name="Rita Gomez")
    var_2 = Visits.Book(patient=var_1, when="2026-04-02 17:30")
- query: "AP-31 has cut down from 6 cups of coffee to 2 and says the headaches are nearly gone. She'd like to come on the last day of the year at ten in the morning."
  context: "Today is Monday 2026-12-28."
  code: |-
    var_1 = Visits.Book(patient="AP-31", when="2026-12-31 10:00")
- query: "new: Jess Amari, expecting, 5550183377"
  code: |-
    var_1 = Patients.Create(name="Jess Amari", mobile="+1-555-018-3377", pregnant=True)
- query: "Colm Reilly has never been to us, but his pregnant wife has and she's made him ring about his shoulder, 8 months he's had it. Register him and send the intake form."
  code: |-
    var_1 = Patients.Create(name="Colm Reilly")
    var_2 = Forms.Send(patient=var_1, form="intake")
- query: "Is Colm Reilly registered?"
  code: |-
    var_1 = Patients.Search(name="Colm Reilly")
- query: "Lin stuck in traffic, all hers today back half hr"
  context: "Today is Wednesday 2026-05-13."
  code: |-
    var_1 = Visits.List(date="2026-05-13", practitioner="Lin")
    for loop_var in var_1:
        temp_1 = Visits.Shift(visit=loop_var.id, minutes=30)
- query: "The landlord is testing the smoke alarms tomorrow from 9 to 5, and last time we had 2 fire engines outside. Cancel tomorrow's moxibustion visits."
  context: "Today is Wednesday 2026-05-13."
  code: |-
    var_1 = Visits.List(date="2026-05-14", therapy="moxa")
    for loop_var in var_1:
        temp_1 = Visits.Cancel(visit=loop_var.id)
- query: "Ask everyone who had cupping with Haas on March 20, 2026 to tell us how it went."
  code: |-
    var_1 = Visits.List(date="2026-03-20", practitioner="Haas", therapy="cupping")
    for loop_var in var_1:
        temp_1 = Forms.Send(patient=loop_var.patient, form="feedback")
- query: "V-70 held up, an hour later"
  code: |-
    var_1 = Visits.Shift(visit="V-70", minutes=60)
- query: "V-70 can't come after all."
  code: |-
    var_1 = Visits.Cancel(visit="V-70")
- query: "AP-12 Xiao Yao San 2 wks, pills"
  code: |-
    var_1 = Herbs.Dispense(patient="AP-12", formula="Xiao Yao San", days=14, form="capsules")
- query: "Owen Platt stayed for a cup of tea afterward and told me about his 3 allotments. Dr. Lin wants him on Gui Pi Tang for ten days."
  code: |-
    var_1 = Patients.Search(name="Owen Platt")
    var_2 = Herbs.Dispense(patient=var_1, formula="Gui Pi Tang", days=10)
- query: "Dispense Si Wu Tang for AP-48."
  code: |-
    var_1 = ask_user(question="What is the number of days?")
    var_2 = Herbs.Dispense(patient="AP-48", formula="Si Wu Tang", days=var_1)
- query: "Does ginseng interact with warfarin?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The 2 sharps bins in the back are full to the line and the collection man hasn't been since the 3rd. Can you arrange a pickup?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "intake form to AP-90"}
  - role: assistant
    content: |-
      var_1 = Forms.Send(patient="AP-90", form="intake")
  query: "consent too"
  code: |-
    var_1 = Forms.Send(patient="AP-90", form="consent")
- messages:
  - {role: user, content: "Show the visits on 2026-08-18."}
  - role: assistant
    content: |-
      var_1 = Visits.List(date="2026-08-18")
  query: "Haas only"
  code: |-
    var_1 = Visits.List(date="2026-08-18", practitioner="Haas")
- query: "AP-22 is giving up smoking after 30 years and wants all the help she can get. Book needles on June 1, 2026 at 9 am, and ear seeds at the same time three days later."
  code: |-
    var_1 = Visits.Book(patient="AP-22", when="2026-06-01 09:00", therapy="needles")
    var_2 = Visits.Book(patient="AP-22", when="2026-06-04 09:00", therapy="ear_seeds")
- query: "cancel V-15, rebook AP-7 2026-10-09 2pm"
  code: |-
    var_1 = Visits.Cancel(visit="V-15")
    var_2 = Visits.Book(patient="AP-7", when="2026-10-09 14:00")
- query: "Give AP-3 a week of Yin Qiao San to brew, and send her the feedback form."
  code: |-
    var_1 = Herbs.Dispense(patient="AP-3", formula="Yin Qiao San", days=7, form="tea")
    var_2 = Forms.Send(patient="AP-3", form="feedback")
- query: "Dr. Haas thinks he left his reading glasses, the 300-dollar ones, in somebody's coat, don't ask me how. Who did he see yesterday?"
  context: "Today is Wednesday 2026-09-02."
  code: |-
    var_1 = Visits.List(date="2026-09-01", practitioner="Haas")
- query: "Send the consent form to Nina Falk."
  code: |-
    var_1 = Patients.Search(name="Nina Falk")
    var_2 = Forms.Send(patient=var_1, form="consent")
- query: "The lady for V-33 is at the level crossing behind a freight train, she's counted 80 cars so far. Make her a quarter of an hour later."
  code: |-
    var_1 = Visits.Shift(visit="V-33", minutes=15)
