tools:
- name: client_find
  description: "Look up a client."
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: "Client ID, e.g. CL-15"}
- name: caseload
  description: "List clients."
  parameters:
    therapist: {type: string, description: "First name"}
    need: {enum: [stammer, articulation, swallowing, voice]}
    child: {type: boolean}
  returns: {type: array, items: {properties: {id: string, missed: integer}}}
- name: session_note
  description: "Log a session."
  parameters:
    client: {type: string, required: true}
    minutes: {type: integer, required: true}
    accuracy: {type: number, description: "Fraction from 0 to 1"}
    parent_present: {type: boolean}
- name: homework_send
  description: "Send a practice sheet."
  parameters:
    client: {type: string, required: true}
    sheet: {type: string, required: true}
    language: {type: string}
- name: review_set
  description: "Set the next review."
  parameters:
    client: {type: string, required: true}
    date: {type: string, required: true, description: "DD/MM/YYYY"}
- name: client_transfer
  description: "Change therapist."
  parameters:
    client: {type: string, required: true}
    therapist: {type: string, required: true, description: "First name"}
- name: therapy_break
  description: "Pause therapy, keeping the place."
  parameters:
    client: {type: string, required: true}
    weeks: {type: integer, required: true}
- name: case_close
  description: "Close the case and free the place."
  parameters:
    client: {type: string, required: true}
requests:
- query: "CL-8 45min 80% correct, mum sat in"
  code: |-
    var_1 = session_note(client="CL-8", minutes=45, accuracy=0.8, parent_present=True)
- query: "Log an hour with CL-8."
  code: |-
    var_1 = session_note(client="CL-8", minutes=60)
- query: "Lovely session with Arlo Finn, who turned 6 yesterday and told me about all 12 of his dinosaurs. We worked for half an hour, please log it."
  code: |-
    var_1 = client_find(name="Arlo Finn")
    var_2 = session_note(client=var_1, minutes=30)
- query: "kids who stutter"
  code: |-
    var_1 = caseload(need="stammer", child=True)
- query: "Which adults have trouble with dysphagia?"
  code: |-
    var_1 = caseload(need="swallowing", child=False)
- query: "Beth goes on leave on the 20th for about 9 months, and Imran has said he can take some but not all. Move her voice clients over to Imran."
  code: |-
    var_1 = caseload(therapist="Beth", need="voice")
    for loop_var in var_1:
        temp_1 = client_transfer(client=loop_var.id, therapist="Imran")
- query: "send Snake Sounds to all child artic cases"
  code: |-
    var_1 = caseload(need="articulation", child=True)
    for loop_var in var_1:
        temp_1 = homework_send(client=loop_var.id, sheet="Snake Sounds")
- query: "Close the case of any of Imran's clients who have missed three or more sessions."
  code: |-
    var_1 = caseload(therapist="Imran")
    for loop_var in var_1:
        if loop_var.missed >= 3:
            temp_1 = case_close(client=loop_var.id)
- query: "Send Easy Onsets to Lucia Vega in Spanish."
  code: |-
    var_1 = client_find(name="Lucia Vega")
    var_2 = homework_send(client=var_1, sheet="Easy Onsets", language="Spanish")
- query: "CL-52 teaches French to 150 teenagers a week and is hoarse by Wednesday every time, poor woman. Send her the Straw Exercises sheet."
  code: |-
    var_1 = homework_send(client="CL-52", sheet="Straw Exercises")
- query: "CL-33 review end of next month"
  context: "Today is Thursday 2026-10-08."
  code: |-
    var_1 = review_set(client="CL-33", date="30/11/2026")
- query: "CL-60 tonsils out, back in a fortnight"
  code: |-
    var_1 = therapy_break(client="CL-60", weeks=2)
- query: "Hamid Noor has met all 4 of his goals and gave a speech at his brother's graduation, and I nearly wept. He doesn't need us any more, so free up his place."
  code: |-
    var_1 = client_find(name="Hamid Noor")
    var_2 = case_close(client=var_1)
- query: "Please pause therapy for CL-21."
  code: |-
    var_1 = ask_user(question="What is the number of weeks?")
    var_2 = therapy_break(client="CL-21", weeks=var_1)
- query: "refer CL-21 for a hearing test"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The tablet in room 2 has 3 percent battery and won't charge, and it has all our picture cards on it. Can you raise it with IT?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "Send CL-4 Minimal Pairs."}
  - role: assistant
    content: |-
      var_1 = homework_send(client="CL-4", sheet="Minimal Pairs")
  query: "and CL-5, in Polish"
  code: |-
    var_1 = homework_send(client="CL-5", sheet="Minimal Pairs", language="Polish")
- messages:
  - {role: user, content: "Beth's list"}
  - role: assistant
    content: |-
      var_1 = caseload(therapist="Beth")
  query: "the one who's been skipping goes to Noor"
  context: "Result of caseload: [{\"id\": \"CL-70\", \"missed\": 0}, {\"id\": \"CL-74\", \"missed\": 2}]"
  code: |-
    var_1 = client_transfer(client="CL-74", therapist="Noor")
- query: "I saw CL-90 at the care home on 5th Avenue for an hour and a quarter, and he got 65 percent of the words. Log that, and set his review for two weeks from today."
  context: "Today is Tuesday 2026-03-03."
  code: |-
    var_1 = session_note(client="CL-90", minutes=75, accuracy=0.65)
    var_2 = review_set(client="CL-90", date="17/03/2026")
- query: "CL-11 -> Beth, review May 6 2026"
  code: |-
    var_1 = client_transfer(client="CL-11", therapist="Beth")
    var_2 = review_set(client="CL-11", date="06/05/2026")
- query: "Give CL-2 a six-week break and close CL-3."
  code: |-
    var_1 = therapy_break(client="CL-2", weeks=6)
    var_2 = case_close(client="CL-3")
- query: "A teacher from Oakfield, a Miss Tang, has left 2 messages about a boy in her class called Joel Amadi. Before I ring back, is he known to us?"
  code: |-
    var_1 = client_find(name="Joel Amadi")
- query: "Set the review for Pearl Ives to January 9, 2027."
  code: |-
    var_1 = client_find(name="Pearl Ives")
    var_2 = review_set(client=var_1, date="09/01/2027")
- query: "The funding report is due on the 31st and they want a head count, same as the last 3 years. Could I have the whole caseload?"
  code: |-
    var_1 = caseload()
