tools:
- name: inbox
  description: "List recent mail."
  read_only: true
  parameters:
    limit: {type: integer}
    unread: {type: boolean}
- name: open_mail
  description: "Open a message."
  read_only: true
  parameters:
    id: {type: string, required: true}
- name: reply
  description: "Reply to a message."
  parameters:
    id: {type: string, required: true}
    text: {type: string, required: true}
    reply_all: {type: boolean}
- name: forward
  description: "Forward a message."
  parameters:
    id: {type: string, required: true}
    to: {type: string, required: true}
    note: {type: string}
- name: archive
  description: "Archive a message."
  parameters:
    id: {type: string, required: true}
- name: trash
  description: "Delete a message."
  parameters:
    id: {type: string, required: true}
- name: star
  description: "Star a message."
  parameters:
    id: {type: string, required: true}
- name: mark_unread
  description: "Mark as unread."
  parameters:
    id: {type: string, required: true}
- name: mark_spam
  description: "Report spam."
  parameters:
    id: {type: string, required: true}
- name: snooze
  description: "Snooze a message."
  parameters:
    id: {type: string, required: true}
    hours: {type: integer}
- name: move
  description: "Move to a folder."
  parameters:
    id: {type: string, required: true}
    folder: {type: string, required: true}
- name: new_folder
  description: "Create a folder."
  parameters:
    name: {type: string, required: true}
    color: {type: string}
- name: unsubscribe
  description: "Leave a mailing list."
  parameters:
    sender: {type: string, required: true}
- name: set_signature
  description: "Set the signature."
  parameters:
    text: {type: string, required: true}
- name: auto_reply
  description: "Turn on an away message."
  parameters:
    text: {type: string, required: true}
    until: {type: string}
- name: empty_trash
  description: "Empty the trash."
  parameters: {}
requests:
- query: "Show my six latest emails."
  code: |-
    var_1 = inbox(limit=6)
- query: "Reply to everyone on 18cf3a9e with \"Works for me.\""
  code: |-
    var_1 = reply(id="18cf3a9e", text="Works for me.", reply_all=True)
- query: "Forward m_Q72x to t.nguyen.ap@example.com."
  code: |-
    var_1 = forward(id="m_Q72x", to="t.nguyen.ap@example.com")
- query: "I can't deal with message b41d07 right now. Snooze it."
  code: |-
    var_1 = snooze(id="b41d07")
- query: "I don't want any more mail from Wayfair."
  code: |-
    var_1 = unsubscribe(sender="Wayfair")
- query: "Set an away message saying \"Out on leave\" until March 3."
  code: |-
    var_1 = auto_reply(text="Out on leave", until="March 3")
- query: "Please forward message 7e20c."
  code: |-
    var_1 = ask_user(question="What is the recipient?")
    var_2 = forward(id="7e20c", to=var_1)
- query: "Archive a17, star a18, delete a21 and report a22 as spam."
  code: |-
    var_1 = archive(id="a17")
    var_2 = star(id="a18")
    var_3 = trash(id="a21")
    var_4 = mark_spam(id="a22")
- query: "Create a green folder named Taxes and move 90fe2 into it."
  code: |-
    var_1 = new_folder(name="Taxes", color="green")
    var_2 = move(id="90fe2", folder="Taxes")
- query: "Empty the trash and change my signature to \"Best, Corinne\"."
  code: |-
    var_1 = empty_trash()
    var_2 = set_signature(text="Best, Corinne")
- query: "Open k5502, mark k5499 as unread, and list my unread mail."
  code: |-
    var_1 = open_mail(id="k5502")
    var_2 = mark_unread(id="k5499")
    var_3 = inbox(unread=True)
- query: "Print message k5502 on the office printer."
  code: "#Unanswerable_Invalid_Query_Error"
