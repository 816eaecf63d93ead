tools:
- name: singers_list
  description: Current members of the choir.
  read_only: true
  parameters:
    voice: {enum: [soprano, alto, tenor, bass]}
  returns: {type: array, items: {properties: {id: string, subs_paid: boolean}}}
- name: singer_find
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {id: string, copies_out: "list[string]"}}
- name: singer_add
  description: Enrol a newcomer.
  parameters:
    name: {type: string, required: true}
    voice: {enum: [soprano, alto, tenor, bass]}
    email: {type: string}
    reads_music: {type: boolean}
    concession: {type: boolean, description: Pays the reduced rate}
  returns: {properties: {id: string}}
- name: copy_lend
  description: Hand a numbered copy of sheet music to a singer.
  parameters:
    copy: {type: string, required: true, description: "As pencilled on the cover, e.g. FAU-12"}
    singer_id: {type: string, required: true, description: e.g. s41}
- name: copy_back
  description: Check a copy into the cupboard.
  parameters:
    copy: {type: string, required: true}
- name: absence_note
  description: Record that a singer will miss a rehearsal.
  parameters:
    singer_id: {type: string, required: true}
    date: {type: string, format: date, required: true}
- name: rehearsal_add
  parameters:
    date: {type: string, format: date, required: true}
    start: {type: string, description: "HH:MM, 24-hour"}
    voices: {type: array, items: {enum: [soprano, alto, tenor, bass]}, description: Only for a sectional}
    venue: {type: string}
    pianist: {type: boolean}
- name: subs_remind
  description: Nudge one singer about the membership fee.
  parameters:
    singer_id: {type: string, required: true}
requests:
- query: "RUT-7 turned up under a pew"
  code: var_1 = copy_back(copy="RUT-7")
- query: "Oluwaseun Bello can't make tomorrow"
  context: "Today is Monday 2025-09-15."
  code: |-
    var_1 = singer_find(name="Oluwaseun Bello")
    var_2 = absence_note(singer_id=var_1.id, date="2025-09-16")
- query: "The fugue at bar 96 fell apart again and the concert is only 12 days off. Let's have just the tenors and basses in at Friends' Meeting House on Saturday, half past ten in the morning. I'll bash the notes out myself, so don't book the accompanist."
  context: "Today is Wednesday 2024-11-27."
  code: var_1 = rehearsal_add(date="2024-11-30", start="10:30", voices=["tenor", "bass"], venue="Friends' Meeting House", pianist=False)
- query: "Transpose the carol down a tone for the altos"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "prod everybody who hasn't paid"
  code: |-
    var_1 = singers_list()
    for loop_var in var_1:
        if not loop_var.subs_paid:
            temp_1 = subs_remind(singer_id=loop_var.id)
- query: "Maëlle Guérin joined tonight, highest voice there is. She's taken BYR-30."
  code: |-
    var_1 = singer_add(name="Maëlle Guérin", voice="soprano")
    var_2 = copy_lend(copy="BYR-30", singer_id=var_1.id)
- query: "s18 is away on 3 and 10 February 2026"
  code: |-
    var_1 = absence_note(singer_id="s18", date="2026-02-03")
    var_2 = absence_note(singer_id="s18", date="2026-02-10")
- query: "We need an extra practice at St Olave's, 7pm"
  code: |-
    var_1 = ask_user(question="What is the date?")
    var_2 = rehearsal_add(date=var_1, start="19:00", venue="St Olave's")
- messages:
  - {role: user, content: "Add Piet Smulders and give him HAN-4"}
  - {role: assistant, content: "var_1 = singer_add(name=\"Piet Smulders\")\nvar_2 = copy_lend(copy=\"HAN-4\", singer_id=var_1.id)"}
  query: "Result of singer_add: {\"id\": \"s97\"}\nError in copy_lend: HAN-4 is out; the next free copy is HAN-22"
  code: var_1 = copy_lend(copy="HAN-22", singer_id="s97")
- query: "who sings the lowest line?"
  code: var_1 = singers_list(voice="bass")
- query: "Harriet Quill is moving to Leeds and has dropped off all her music."
  code: |-
    var_1 = singer_find(name="Harriet Quill")
    for loop_var in var_1.copies_out:
        temp_1 = copy_back(copy=loop_var)
- query: "s5 has VIV-19"
  code: var_1 = copy_lend(copy="VIV-19", singer_id="s5")
- query: "s33 just gave me 45 pounds cash for her subs, mark it paid"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A student called Idris Vaughan came up to me after the concert and asked to join. He's 19, a tenor, learns everything by ear because he can't follow a score, and should be on the cheaper rate. He wrote idris.v_05@example.edu on the back of a programme."
  code: var_1 = singer_add(name="Idris Vaughan", voice="tenor", email="idris.v_05@example.edu", reads_music=False, concession=True)
- query: "MOZ-2 has passed from the cupboard to Sunita Rao"
  code: |-
    var_1 = singer_find(name="Sunita Rao")
    var_2 = copy_lend(copy="MOZ-2", singer_id=var_1.id)
- messages:
  - {role: user, content: "Altos on 8 May 2025 at 6:15pm"}
  - {role: assistant, content: 'var_1 = rehearsal_add(date="2025-05-08", start="18:15", voices=["alto"])'}
  query: "sopranos likewise, a week later"
  code: var_1 = rehearsal_add(date="2025-05-15", start="18:15", voices=["soprano"])
- query: "s60 swapped: handed in BAC-3, took BAC-14"
  code: |-
    var_1 = copy_back(copy="BAC-3")
    var_2 = copy_lend(copy="BAC-14", singer_id="s60")
- query: "Colm Feeney sends apologies for one of the rehearsals"
  code: |-
    var_1 = singer_find(name="Colm Feeney")
    var_2 = ask_user(question="What is the date?")
    var_3 = absence_note(singer_id=var_1.id, date=var_2)
- query: "Let Agnieszka Bąk have ELG-8, only if she isn't already sitting on any copies."
  code: |-
    var_1 = singer_find(name="Agnieszka Bąk")
    if len(var_1.copies_out) == 0:
        temp_1 = copy_lend(copy="ELG-8", singer_id=var_1.id)
- query: "Call off next week's rehearsal, the hall's flooded"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I've got a cold, count me out today"
  context: "Today is Thursday 2026-01-22. The user's singer ID is s72."
  code: var_1 = absence_note(singer_id="s72", date="2026-01-22")
- messages:
  - {role: user, content: "list the tenors"}
  - {role: assistant, content: 'var_1 = singers_list(voice="tenor")'}
  context: 'Result of singers_list: [{"id": "s8", "subs_paid": true}, {"id": "s29", "subs_paid": false}]'
  query: "chase the one who owes"
  code: var_1 = subs_remind(singer_id="s29")
- query: "Our treasurer is too polite to raise it in person, but Lorenzo Bassi has now been to 9 rehearsals this term without paying a penny. Could he get the usual gentle note about the fee?"
  code: |-
    var_1 = singer_find(name="Lorenzo Bassi")
    var_2 = subs_remind(singer_id=var_1.id)
- query: "what music have Wen Zhao and Ada Kalu each got at home"
  code: |-
    var_1 = singer_find(name="Wen Zhao")
    var_2 = singer_find(name="Ada Kalu")
