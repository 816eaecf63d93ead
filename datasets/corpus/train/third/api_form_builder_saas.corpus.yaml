tools:
- name: formLookup
  description: Resolves a form's title to its ID.
  read_only: true
  parameters:
    title: {type: string, required: true, description: The title that the form shows.}
- name: formCreate
  description: Makes an empty form and resolves to its ID.
  parameters:
    title: {type: string, required: true, description: The title that the form will show.}
    anonymous: {type: boolean, description: Whether answers are stored without names.}
    maxResponses: {type: integer, description: The form closes after this many answers.}
    closesOn: {type: string, format: date, description: The form closes on this day.}
- name: questionAdd
  parameters:
    formId: {type: string, required: true, description: The ID of the form.}
    text: {type: string, required: true, description: The wording of the question.}
    kind: {enum: [text, choice, rating, date, upload], description: The way in which it is answered.}
    options: {type: "list[string]", description: The answers to choose from.}
    required: {type: boolean, description: Whether it has to be answered.}
- name: formOpen
  description: Starts to accept answers and resolves to the public link.
  parameters:
    formId: {type: string, required: true, description: The ID of the form.}
- name: formClose
  parameters:
    formId: {type: string, required: true, description: The ID of the form.}
- name: responseList
  description: Resolves to a list of the answers.
  read_only: true
  parameters:
    formId: {type: string, required: true, description: The ID of the form.}
    complete: {type: boolean, description: True gives finished answers and false gives abandoned ones.}
- name: nonResponders
  description: Resolves to the addresses of invited people who have not answered.
  read_only: true
  parameters:
    formId: {type: string, required: true, description: The ID of the form.}
- name: mailTo
  parameters:
    address: {type: string, required: true, description: The one person who gets the mail.}
    body: {type: string, required: true, description: The text or link to send.}
- name: qrCode
  description: Resolves to a picture that phones can scan.
  read_only: true
  parameters:
    link: {type: string, required: true, description: The address to encode.}
requests:
- query: "fm_3 has had enough answers"
  code: var_1 = formClose(formId="fm_3")
- query: "I need a poster for the canteen, which feeds about 400. Make a form Lunch vote with the question 'Which day for tacos?', choices Monday and Thursday, put it live and give me something that people can scan with their phones."
  code: |-
    var_1 = formCreate(title="Lunch vote")
    var_2 = questionAdd(formId=var_1, text="Which day for tacos?", kind="choice", options=["Monday", "Thursday"])
    var_3 = formOpen(formId=var_1)
    var_4 = qrCode(link=var_3)
- query: "what did people say in Exit survey"
  code: |-
    var_1 = formLookup(title="Exit survey")
    var_2 = responseList(formId=var_1)
- query: "send 'Two days left to answer' to whoever's ignoring fm_8"
  code: |-
    var_1 = nonResponders(formId="fm_8")
    for loop_var in var_1:
        temp_1 = mailTo(address=loop_var, body="Two days left to answer")
- query: "remove question 3 from fm_8"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Pottery evening sign-up form, I need to know who's who, two dozen places, shuts on Friday. Call it Pottery evening."
  context: "Today is Monday 2025-01-27."
  code: var_1 = formCreate(title="Pottery evening", anonymous=False, maxResponses=24, closesOn="2025-01-31")
- query: "fm_2 gets 'How was the venue?' with stars, mandatory, and 'Your CV' as a file, skippable"
  code: |-
    var_1 = questionAdd(formId="fm_2", text="How was the venue?", kind="rating", required=True)
    var_2 = questionAdd(formId="fm_2", text="Your CV", kind="upload", required=False)
- query: "one more question on Team pulse"
  code: |-
    var_1 = formLookup(title="Team pulse")
    var_2 = ask_user(question="What is the text of the question?")
    var_3 = questionAdd(formId=var_1, text=var_2)
- messages:
  - {role: user, content: "open fm_5 and get a QR for it"}
  - {role: assistant, content: "var_1 = formOpen(formId=\"fm_5\")\nvar_2 = qrCode(link=var_1)"}
  query: "Error in formOpen: it is already open at https://forms.example.com/r/Zt5"
  code: var_1 = qrCode(link="https://forms.example.com/r/Zt5")
- query: "the half-finished ones on fm_11"
  code: var_1 = responseList(formId="fm_11", complete=False)
- query: "shut Beta feedback, but only if it has 100 answers or more"
  code: |-
    var_1 = formLookup(title="Beta feedback")
    var_2 = responseList(formId=var_1)
    if len(var_2) >= 100:
        temp_1 = formClose(formId=var_1)
- query: "go live with fm_20 and mail the link to p_dlamini@example.org"
  code: |-
    var_1 = formOpen(formId="fm_20")
    var_2 = mailTo(address="p_dlamini@example.org", body=var_1)
- query: "change the colours of fm_20 to match our logo"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "who still owes us an answer on fm_6"
  code: var_1 = nonResponders(formId="fm_6")
- messages:
  - {role: user, content: "new form Shirt sizes"}
  - {role: assistant, content: var_1 = formCreate(title="Shirt sizes")}
  context: 'Result of formCreate: "fm_44"'
  query: "ask 'Size?' with S, M or L"
  code: var_1 = questionAdd(formId="fm_44", text="Size?", kind="choice", options=["S", "M", "L"])
- query: "Term is over, so close Autumn feedback. Then open Spring feedback and send its link to year9@example.net."
  code: |-
    var_1 = formLookup(title="Autumn feedback")
    var_2 = formClose(formId=var_1)
    var_3 = formLookup(title="Spring feedback")
    var_4 = formOpen(formId=var_3)
    var_5 = mailTo(address="year9@example.net", body=var_4)
- query: "scannable square for https://example.com/menu?t=7"
  code: var_1 = qrCode(link="https://example.com/menu?t=7")
- query: "start an anonymous form"
  code: |-
    var_1 = ask_user(question="What is the title?")
    var_2 = formCreate(title=var_1, anonymous=True)
- query: "reopen fm_9 and send the link to each person who hasn't replied"
  code: |-
    var_1 = formOpen(formId="fm_9")
    var_2 = nonResponders(formId="fm_9")
    for loop_var in var_2:
        temp_1 = mailTo(address=loop_var, body=var_1)
- query: "'Thank you!' to a1@example.com and to zé@example.com"
  code: |-
    var_1 = mailTo(address="a1@example.com", body="Thank you!")
    var_2 = mailTo(address="zé@example.com", body="Thank you!")
- query: "collect a 5 euro fee through fm_44"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "on fm_13 ask 'When can you start?' with a calendar picker"
  code: var_1 = questionAdd(formId="fm_13", text="When can you start?", kind="date")
- messages:
  - {role: user, content: "finished answers of fm_1"}
  - {role: assistant, content: 'var_1 = responseList(formId="fm_1", complete=True)'}
  query: "and for Parking survey"
  code: |-
    var_1 = formLookup(title="Parking survey")
    var_2 = responseList(formId=var_1, complete=True)
- query: "Holiday wishes has had enough answers"
  code: |-
    var_1 = formLookup(title="Holiday wishes")
    var_2 = formClose(formId=var_1)
