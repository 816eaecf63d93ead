tools:
- name: mail_search
  description: Search the mailbox. The result is a list of message IDs, newest first.
  read_only: true
  parameters:
    from: {type: string, description: Sender's address}
    subject: {type: string}
    unread: {type: boolean}
    has_attachment: {type: boolean}
    before: {type: string, description: YYYY/MM/DD}
    in: {enum: [inbox, sent, spam, archive]}
- name: mail_body
  description: The result is the text of the message.
  read_only: true
  parameters:
    id: {type: string, required: true}
- name: mail_send
  parameters:
    to: {type: "list[string]", required: true}
    subject: {type: string, required: true}
    body: {type: string}
    cc: {type: "list[string]"}
- name: mail_draft
  description: Save a new mail without sending it.
  parameters:
    to: {type: "list[string]", required: true}
    subject: {type: string, required: true}
    body: {type: string}
- name: mail_reply
  parameters:
    id: {type: string, required: true}
    body: {type: string, required: true}
    all: {type: boolean, description: Answer every recipient and not just the sender}
- name: mail_forward
  parameters:
    id: {type: string, required: true}
    to: {type: string, required: true}
- name: mail_archive
  parameters:
    ids: {type: "list[string]", required: true}
- name: mail_trash
  parameters:
    ids: {type: "list[string]", required: true}
- name: mail_label
  parameters:
    id: {type: string, required: true}
    label: {type: string, required: true}
- name: mail_save_attachment
  description: Store a message's attachment on the drive. The result is the file's ID.
  parameters:
    id: {type: string, required: true}
    folder: {type: string}
- name: drive_share
  parameters:
    file_id: {type: string, required: true}
    email: {type: string, required: true}
    role: {enum: [reader, commenter, writer]}
- name: people_address
  description: The result is the e-mail address of the contact.
  read_only: true
  parameters:
    name: {type: string, required: true}
- name: autoreply_set
  parameters:
    text: {type: string, required: true}
    until: {type: string, format: date}
    contacts_only: {type: boolean}
requests:
- query: "what did Ottoline last write to me?"
  code: |-
    var_1 = people_address(name="Ottoline")
    var_2 = mail_search(from=var_1)
    var_3 = mail_body(id=var_2[0])
- query: "m_41: 'Works for me', to the whole thread"
  code: var_1 = mail_reply(id="m_41", body="Works for me", all=True)
- query: "clear everything from deals@example.com into the bin"
  code: |-
    var_1 = mail_search(from="deals@example.com")
    var_2 = mail_trash(ids=var_1)
- query: "recall the mail I just sent to the board"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The architect finally sent the plans, 6 weeks late. Take the newest mail with the subject Floor plan, save its attachment in the folder House, and let Benedikt Sauer edit the file."
  code: |-
    var_1 = mail_search(subject="Floor plan")
    var_2 = mail_save_attachment(id=var_1[0], folder="House")
    var_3 = people_address(name="Benedikt Sauer")
    var_4 = drive_share(file_id=var_2, email=var_3, role="writer")
- query: "junk folder mails with files attached that I've already opened, from before 1 March 2025"
  code: var_1 = mail_search(unread=False, has_attachment=True, before="2025/03/01", in="spam")
- query: "tag each mail from no-reply@air.example.net as Travel"
  code: |-
    var_1 = mail_search(from="no-reply@air.example.net")
    for loop_var in var_1:
        temp_1 = mail_label(id=loop_var, label="Travel")
- query: "pass m_9 along"
  code: |-
    var_1 = ask_user(question="What is the recipient's address?")
    var_2 = mail_forward(id="m_9", to=var_1)
- query: "Prepare a mail to hr@example.org titled Resignation. I want to sleep on it before it goes."
  code: var_1 = mail_draft(to=["hr@example.org"], subject="Resignation")
- messages:
  - {role: user, content: "save m_3's attachment and let kit@example.com comment"}
  - {role: assistant, content: "var_1 = mail_save_attachment(id=\"m_3\")\nvar_2 = drive_share(file_id=var_1, email=\"kit@example.com\", role=\"commenter\")"}
  query: |-
    Result of mail_save_attachment: "f_208"
    Error in drive_share: zip files cannot be commented on, use reader
  code: var_1 = drive_share(file_id="f_208", email="kit@example.com", role="reader")
- query: "m_1 and m_2 out of the inbox but keep them; m_7 is rubbish"
  code: |-
    var_1 = mail_archive(ids=["m_1", "m_2"])
    var_2 = mail_trash(ids=["m_7"])
- query: "Mail Yara, copying Mr Fitzwilliam. Subject Keys, text 'They are under the blue pot'"
  code: |-
    var_1 = people_address(name="Yara")
    var_2 = people_address(name="Mr Fitzwilliam")
    var_3 = mail_send(to=[var_1], subject="Keys", body="They are under the blue pot", cc=[var_2])
- query: "I'm away till Friday. People who write should get 'Back soon', strangers included."
  context: "Today is Monday 2026-07-06."
  code: var_1 = autoreply_set(text="Back soon", until="2026-07-10", contacts_only=False)
- query: "has Ravi opened my mail yet?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "if there's anything unread from school@example.org, forward the newest to dad_77@example.net"
  code: |-
    var_1 = mail_search(from="school@example.org", unread=True)
    if len(var_1) > 0:
        temp_1 = mail_forward(id=var_1[0], to="dad_77@example.net")
- messages:
  - {role: user, content: "forward m_55 to a@example.com"}
  - {role: assistant, content: 'var_1 = mail_forward(id="m_55", to="a@example.com")'}
  query: "Chinedu as well"
  code: |-
    var_1 = people_address(name="Chinedu")
    var_2 = mail_forward(id="m_55", to=var_1)
- query: "Answer just the sender of Lucía Paz's latest mail with 'Received, thanks', label that mail Done and then archive it."
  code: |-
    var_1 = people_address(name="Lucía Paz")
    var_2 = mail_search(from=var_1)
    var_3 = mail_reply(id=var_2[0], body="Received, thanks", all=False)
    var_4 = mail_label(id=var_2[0], label="Done")
    var_5 = mail_archive(ids=[var_2[0]])
- query: "read me my three newest unread"
  code: |-
    var_1 = mail_search(unread=True)
    for loop_var in var_1[0:3]:
        temp_1 = mail_body(id=loop_var)
- query: "turn on an auto reply"
  code: |-
    var_1 = ask_user(question="What is the text?")
    var_2 = autoreply_set(text=var_1)
- query: "f_6: vi@example.com may look, wu@example.com may change it"
  code: |-
    var_1 = drive_share(file_id="f_6", email="vi@example.com", role="reader")
    var_2 = drive_share(file_id="f_6", email="wu@example.com", role="writer")
- query: "change my signature to include my new title"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "one mail to q.b@example.net and r-c@example.net, subject Lunch?"
  code: var_1 = mail_send(to=["q.b@example.net", "r-c@example.net"], subject="Lunch?")
- messages:
  - {role: user, content: "mails with subject Invoice"}
  - {role: assistant, content: var_1 = mail_search(subject="Invoice")}
  context: 'Result of mail_search: ["m_90", "m_64", "m_12"]'
  query: "open the oldest"
  code: var_1 = mail_body(id="m_12")
- query: "the PDF in m_77 should live in Taxes/2025"
  code: var_1 = mail_save_attachment(id="m_77", folder="Taxes/2025")
