tools:
- name: patientId
  description: "Look up a patient."
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: "Patient ID, e.g. PD-50"}
- name: addPatient
  description: "Register a new patient."
  parameters:
    name: {type: string, required: true}
    diabetic: {type: boolean}
  returns: {type: string, description: "Patient ID"}
- name: schedule
  description: "Book a treatment."
  parameters:
    patient: {type: string, required: true}
    date: {type: string, format: date, required: true}
    time: {type: string, required: true, description: "HHMM, e.g. 0930"}
    problem: {enum: [nails, ingrown, wart, callus, gait]}
- name: dayList
  description: "List a day's appointments."
  read_only: true
  parameters:
    date: {type: string, format: date, required: true}
    branch: {type: string}
    confirmed: {type: boolean}
  returns: {type: array, items: {properties: {id: string, patient: string}}}
- name: remind
  description: "Send an appointment reminder."
  parameters:
    appointment: {type: string, required: true}
    channel: {enum: [call, text]}
- name: orderInsoles
  description: "Order custom insoles."
  parameters:
    patient: {type: string, required: true}
    foot: {enum: [left, right, pair], required: true}
    heelLiftMm: {type: integer}
    express: {type: boolean}
- name: markLate
  description: "Note that a patient is running late."
  parameters:
    appointment: {type: string, required: true}
    minutes: {type: integer, required: true}
- name: cancel
  description: "Cancel an appointment."
  parameters:
    appointment: {type: string, required: true}
requests:
- query: "PD-3 orthotics both feet, 6mm raise, rush"
  code: |-
    var_1 = orderInsoles(patient="PD-3", foot="pair", heelLiftMm=6, express=True)
- query: "Order a pair of insoles for PD-3."
  code: |-
    var_1 = orderInsoles(patient="PD-3", foot="pair")
- query: "Stuart Lam takes a size 13 and runs 40 miles a week, and he's worn clean through the one in his left shoe. The right is fine. Order him a replacement."
  code: |-
    var_1 = patientId(name="Stuart Lam")
    var_2 = orderInsoles(patient=var_1, foot="left")
- query: "PD-71 verruca tmrw 2:15pm"
  context: "Today is Sunday 2026-05-31."
  code: |-
    var_1 = schedule(patient="PD-71", date="2026-06-01", time="1415", problem="wart")
- query: "Book Edna Cray for this Friday at nine in the morning."
  context: "Today is Tuesday 2026-01-06."
  code: |-
    var_1 = patientId(name="Edna Cray")
    var_2 = schedule(patient=var_1, date="2026-01-09", time="0900")
- query: "PD-18 can't reach her feet since the hip, and her neighbor Joan can only bring her twice before going away for 3 months. Do the toenail trim on March 4, 2026 and the hard skin on March 18, both at 11 am."
  code: |-
    var_1 = schedule(patient="PD-18", date="2026-03-04", time="1100", problem="nails")
    var_2 = schedule(patient="PD-18", date="2026-03-18", time="1100", problem="callus")
- query: "new pt Abe Kessler, type 2 diabetes"
  code: |-
    var_1 = addPatient(name="Abe Kessler", diabetic=True)
- query: "Has Abe Kessler been here before?"
  code: |-
    var_1 = patientId(name="Abe Kessler")
- query: "A student called Remy Fontaine limped in, first time with us, after ignoring it for 5 weeks. Register him and book him for the ingrowing toenail on April 14, 2026 at half past four in the afternoon."
  code: |-
    var_1 = addPatient(name="Remy Fontaine")
    var_2 = schedule(patient=var_1, date="2026-04-14", time="1630", problem="ingrown")
- query: "text tmrw's unconfirmed at Eastgate"
  context: "Today is Wednesday 2026-09-30."
  code: |-
    var_1 = dayList(date="2026-10-01", branch="Eastgate", confirmed=False)
    for loop_var in var_1:
        temp_1 = remind(appointment=loop_var.id, channel="text")
- query: "Remind everyone who is booked on July 7, 2026."
  code: |-
    var_1 = dayList(date="2026-07-07")
    for loop_var in var_1:
        temp_1 = remind(appointment=loop_var.id)
- query: "A pipe burst upstairs at Hillside around 6 this morning and there are 2 inches of water in the waiting room. Cancel everything at that branch today."
  context: "Today is Thursday 2026-02-12."
  code: |-
    var_1 = dayList(date="2026-02-12", branch="Hillside")
    for loop_var in var_1:
        temp_1 = cancel(appointment=loop_var.id)
- query: "AP-9 stuck on bus 27, quarter hr behind"
  code: |-
    var_1 = markLate(appointment="AP-9", minutes=15)
- query: "AP-9 isn't coming at all."
  code: |-
    var_1 = cancel(appointment="AP-9")
- query: "The patient for AP-40 is running late."
  code: |-
    var_1 = ask_user(question="What is the number of minutes?")
    var_2 = markLate(appointment="AP-40", minutes=var_1)
- query: "What shoes are best for flat feet?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We're down to 1 box of the number 15 blades and Dr. Osei has 4 nail surgeries on Monday. Could you order more?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "Text a reminder for AP-61."}
  - role: assistant
    content: |-
      var_1 = remind(appointment="AP-61", channel="text")
  query: "AP-62 has a landline, ring her"
  code: |-
    var_1 = remind(appointment="AP-62", channel="call")
- messages:
  - {role: user, content: "find Lois Dunn"}
  - role: assistant
    content: |-
      var_1 = patientId(name="Lois Dunn")
  query: "right insole"
  context: "Result of patientId: \"PD-230\""
  code: |-
    var_1 = orderInsoles(patient="PD-230", foot="right")
- query: "Two messages on the machine, and one from someone selling toner at 30 percent off. AP-77 will be half an hour late, and AP-78 has the flu and wants to cancel."
  code: |-
    var_1 = markLate(appointment="AP-77", minutes=30)
    var_2 = cancel(appointment="AP-78")
- query: "PD-99 walking assessment 2026-08-03 8:45am + pair of insoles"
  code: |-
    var_1 = schedule(patient="PD-99", date="2026-08-03", time="0845", problem="gait")
    var_2 = orderInsoles(patient="PD-99", foot="pair")
- query: "If Eastgate has fewer than 8 appointments on 2026-06-22, book PD-5 that day at noon."
  code: |-
    var_1 = dayList(date="2026-06-22", branch="Eastgate")
    if len(var_1) < 8:
        temp_1 = schedule(patient="PD-5", date="2026-06-22", time="1200")
- query: "Dr. Osei wants to get away by 3 for her son's game, and asked me how it's looking. Who has said they're definitely coming tomorrow?"
  context: "Today is Monday 2026-11-02."
  code: |-
    var_1 = dayList(date="2026-11-03", confirmed=True)
- query: "Tilda Moon just filled in the new patient form, she's 52 and was sent by her sister, who has diabetes and swears by us. Please register her."
  code: |-
    var_1 = addPatient(name="Tilda Moon")
