tools:
- name: signer_lookup
  description: "Find a signer on file."
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: "Signer ID, e.g. SG-19"}
- name: signer_create
  description: "Add a new signer."
  parameters:
    name: {type: string, required: true}
    phone: {type: string, description: "Format 555.010.0123"}
  returns: {type: string, description: "Signer ID"}
- name: appointment_make
  description: "Book a signing."
  parameters:
    signer: {type: string, required: true}
    date: {type: string, required: true, description: "MM-DD-YYYY"}
    place: {enum: [office, mobile, online], required: true}
    witnesses: {type: integer}
- name: journal_record
  description: "Record a notarial act."
  parameters:
    signer: {type: string, required: true}
    act: {enum: [acknowledgment, jurat, certified_copy], required: true}
    id_shown: {enum: [passport, license, military]}
- name: journal_search
  description: "Search journal entries."
  read_only: true
  parameters:
    notary: {type: string, description: "Surname"}
    act: {enum: [acknowledgment, jurat, certified_copy]}
    since: {type: string, description: "MM-DD-YYYY"}
  returns: {type: array, items: {properties: {id: string, fee_paid: boolean}}}
- name: journal_annotate
  description: "Add a remark to an entry."
  parameters:
    entry: {type: string, required: true}
    remark: {type: string, required: true}
- name: journal_void
  description: "Strike an entry out irreversibly."
  parameters:
    entry: {type: string, required: true}
- name: apostille_request
  description: "Have an entry authenticated for use abroad."
  parameters:
    entry: {type: string, required: true}
    country: {type: string, required: true}
    expedited: {type: boolean}
requests:
- query: "SG-4 sworn affidavit, showed DL"
  code: |-
    var_1 = journal_record(signer="SG-4", act="jurat", id_shown="license")
- query: "Record an acknowledgment for Irene Dahl."
  code: |-
    var_1 = signer_lookup(name="Irene Dahl")
    var_2 = journal_record(signer=var_1, act="acknowledgment")
- query: "SG-27 spent 22 years in the Navy and told me about every one of them while the copier warmed up. I certified a true copy of his diploma, so put that in the journal."
  code: |-
    var_1 = journal_record(signer="SG-27", act="certified_copy")
- query: "SG-9 bedridden, we go to her, month end, 2 witnesses"
  context: "Today is Monday 2026-07-20."
  code: |-
    var_1 = appointment_make(signer="SG-9", date="07-31-2026", place="mobile", witnesses=2)
- query: "Book Carl Menza to come in to us tomorrow."
  context: "Today is Monday 2026-07-20."
  code: |-
    var_1 = signer_lookup(name="Carl Menza")
    var_2 = appointment_make(signer=var_1, date="07-21-2026", place="office")
- query: "A new one, Aiko Brandt, is on a ship off Alaska for 4 months and has 3 deeds to sign. Her number is 555-014-6620. Add her and book a webcam signing for May 8, 2026."
  code: |-
    var_1 = signer_create(name="Aiko Brandt", phone="555.014.6620")
    var_2 = appointment_make(signer=var_1, date="05-08-2026", place="online")
- query: "Aiko Brandt on file?"
  code: |-
    var_1 = signer_lookup(name="Aiko Brandt")
- query: "JE-310 apostille Spain, rush"
  code: |-
    var_1 = apostille_request(entry="JE-310", country="Spain", expedited=True)
- query: "The couple behind JE-311 are buying a ruin near Porto with 200 olive trees, and they don't move until next year. It needs authenticating for Portugal."
  code: |-
    var_1 = apostille_request(entry="JE-311", country="Portugal")
- query: "Add the remark \"Old seal used\" to all of Whitman's entries since the start of this month."
  context: "Today is Thursday 2026-04-16."
  code: |-
    var_1 = journal_search(notary="Whitman", since="04-01-2026")
    for loop_var in var_1:
        temp_1 = journal_annotate(entry=loop_var.id, remark="Old seal used")
- query: "unpaid jurats: remark \"Fee outstanding\""
  code: |-
    var_1 = journal_search(act="jurat")
    for loop_var in var_1:
        if not loop_var.fee_paid:
            temp_1 = journal_annotate(entry=loop_var.id, remark="Fee outstanding")
- query: "The state examiner, Ms. Ferris, spent 5 hours here on Monday and was happy in the end. She wants \"Audited\" put on each of the certified copies that Lopez did."
  code: |-
    var_1 = journal_search(notary="Lopez", act="certified_copy")
    for loop_var in var_1:
        temp_1 = journal_annotate(entry=loop_var.id, remark="Audited")
- query: "JE-88 has a typo, so note \"Surname is Meyer\" on it."
  code: |-
    var_1 = journal_annotate(entry="JE-88", remark="Surname is Meyer")
- query: "JE-88 never happened, strike"
  code: |-
    var_1 = journal_void(entry="JE-88")
- query: "Get an apostille for JE-140."
  code: |-
    var_1 = ask_user(question="What is the country?")
    var_2 = apostille_request(entry="JE-140", country=var_1)
- query: "Draft a will for SG-12."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Mr. Whitman's commission expires in 45 days and the bond company has sent 2 reminders. Could you renew it?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "Lopez's entries"}
  - role: assistant
    content: |-
      var_1 = journal_search(notary="Lopez")
  query: "from Feb 1 2026 on"
  code: |-
    var_1 = journal_search(notary="Lopez", since="02-01-2026")
- messages:
  - {role: user, content: "Add a signer named Bo Lindgren."}
  - role: assistant
    content: |-
      var_1 = signer_create(name="Bo Lindgren")
  query: "ack, passport"
  context: "Result of signer_create: \"SG-205\""
  code: |-
    var_1 = journal_record(signer="SG-205", act="acknowledgment", id_shown="passport")
- query: "SG-33 did an acknowledgment and a jurat, passport for both"
  code: |-
    var_1 = journal_record(signer="SG-33", act="acknowledgment", id_shown="passport")
    var_2 = journal_record(signer="SG-33", act="jurat", id_shown="passport")
- query: "I entered the same signing twice while the 2 Hendry brothers were arguing in the lobby. Strike out JE-402, and get JE-401 authenticated for Mexico."
  code: |-
    var_1 = journal_void(entry="JE-402")
    var_2 = apostille_request(entry="JE-401", country="Mexico")
- query: "Book SG-50 at the office on March 2, 2026 and SG-51 by video on March 3."
  code: |-
    var_1 = appointment_make(signer="SG-50", date="03-02-2026", place="office")
    var_2 = appointment_make(signer="SG-51", date="03-03-2026", place="online")
- query: "We're being asked for numbers by the association again, it's a 12-question survey and there's a prize draw. Show me all the acknowledgments."
  code: |-
    var_1 = journal_search(act="acknowledgment")
- query: "Please add Hal Okoro, phone (555) 019-3348, as a new signer."
  code: |-
    var_1 = signer_create(name="Hal Okoro", phone="555.019.3348")
