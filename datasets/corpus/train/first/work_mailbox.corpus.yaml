tools:
- name: mail.search
  description: "Searches the mailbox and returns matching messages, newest first. All criteria are combined, e.g. unread messages from one sender."
  read_only: true
  parameters:
    from: {type: string, description: "The sender's address, e.g. sam@example.com."}
    subject: {type: string, description: Words that must occur in the subject line.}
    unread: {type: boolean, description: Set this to keep only messages that have not been opened.}
    hasAttachment: {type: boolean, description: Set this to keep only messages that carry a file.}
    olderThanDays: {type: integer, description: Only messages at least this many days old are returned.}
  returns: {type: array, items: {properties: {messageId: string, sizeMb: number}}}
- name: mail.compose
  description: Sends a new message straight away.
  parameters:
    to: {type: "list[string]", required: true, description: The addresses of the main recipients.}
    subject: {type: string, required: true, description: The subject line of the message.}
    body: {type: string, description: The text of the message.}
    cc: {type: "list[string]", description: The addresses that get a visible copy.}
    bcc: {type: "list[string]", description: The addresses that get a hidden copy.}
    importance: {enum: [low, normal, high], description: "The flag shown to recipients, which is normal by default."}
- name: mail.reply
  description: Answers an existing message.
  parameters:
    messageId: {type: string, required: true, description: The message being answered.}
    body: {type: string, required: true, description: The text of the answer.}
    all: {type: boolean, description: Whether everyone on the thread receives the answer.}
- name: mail.forward
  description: Passes a message on with its attachments.
  parameters:
    messageId: {type: string, required: true, description: The message to pass on.}
    to: {type: "list[string]", required: true, description: The addresses that receive it.}
- name: mail.archive
  description: Takes a message out of the inbox but keeps it.
  parameters:
    messageId: {type: string, required: true, description: The message to put away.}
- name: mail.destroy
  description: Erases a message permanently.
  parameters:
    messageId: {type: string, required: true, description: The message to erase.}
- name: contacts.addressOf
  description: Finds a person's email address in the address book.
  read_only: true
  parameters:
    person: {type: string, required: true, description: The person's name.}
  returns: {type: string}
- name: settings.autoReply
  description: Switches the out-of-office answer on or off.
  parameters:
    state: {enum: ["on", "off"], required: true, description: Whether automatic answers are sent.}
    text: {type: string, description: The wording of the automatic answer.}
    until: {type: string, format: date, description: The last day on which it is sent.}
requests:
- query: "I'm back, stop telling people I'm away"
  code: var_1 = settings.autoReply(state="off")
- query: "Answer the latest from Marguerite Okafor with \"Approved, go ahead.\""
  code: |-
    var_1 = contacts.addressOf(person="Marguerite Okafor")
    var_2 = mail.search(from=var_1)
    var_3 = mail.reply(messageId=var_2[0].messageId, body="Approved, go ahead.")
- query: "anything I haven't opened that has a file on it?"
  code: var_1 = mail.search(unread=True, hasAttachment=True)
- query: "I don't want to lose them, but the mails from digest@example.org are burying everything else. Get them out of my inbox."
  code: |-
    var_1 = mail.search(from="digest@example.org")
    for loop_var in var_1:
        temp_1 = mail.archive(messageId=loop_var.messageId)
- query: "Recall the message I sent five minutes ago, wrong attachment"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Write to claims@example.com, subject \"Policy 5521 water damage\", saying \"Please call me today.\" It's urgent so flag it that way, and slip a copy to my lawyer, adv.khan@example.net, without the insurer being able to see that."
  code: var_1 = mail.compose(to=["claims@example.com"], subject="Policy 5521 water damage", body="Please call me today.", bcc=["adv.khan@example.net"], importance="high")
- query: "m-19 and m-23 can be wiped for good, m-20 just put away"
  code: |-
    var_1 = mail.destroy(messageId="m-19")
    var_2 = mail.destroy(messageId="m-23")
    var_3 = mail.archive(messageId="m-20")
- query: "Pass m-502 along to Piotr and Adaeze"
  code: |-
    var_1 = contacts.addressOf(person="Piotr")
    var_2 = contacts.addressOf(person="Adaeze")
    var_3 = mail.forward(messageId="m-502", to=[var_1, var_2])
- query: "tell everyone on m-77 \"Thursday works for me\""
  code: var_1 = mail.reply(messageId="m-77", body="Thursday works for me", all=True)
- query: "forward m-310"
  code: |-
    var_1 = ask_user(question="What is the recipient's address?")
    var_2 = mail.forward(messageId="m-310", to=[var_1])
- query: "IT says my mailbox is at 98% and will stop receiving at the weekend. Among the mail that's over 365 days old, permanently get rid of each message bigger than 20 MB."
  code: |-
    var_1 = mail.search(olderThanDays=365)
    for loop_var in var_1:
        if loop_var.sizeMb > 20:
            temp_1 = mail.destroy(messageId=loop_var.messageId)
- query: "Off hiking through Friday. People who write should get \"No signal, back next week.\""
  context: "Today is Monday 2025-08-11."
  code: var_1 = settings.autoReply(state="on", text="No signal, back next week.", until="2025-08-15")
- query: "Change my signature to say Senior Buyer"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Send separate mails titled \"Request for references\" to hr@example.com and people@example.org, they mustn't be on the same one."
  code: |-
    var_1 = mail.compose(to=["hr@example.com"], subject="Request for references")
    var_2 = mail.compose(to=["people@example.org"], subject="Request for references")
- query: "the newest mail with Remittance in the subject should go to books@example.net, then archive it"
  code: |-
    var_1 = mail.search(subject="Remittance")
    var_2 = mail.forward(messageId=var_1[0].messageId, to=["books@example.net"])
    var_3 = mail.archive(messageId=var_1[0].messageId)
- messages:
  - {role: user, content: "Reply to m-64"}
  - role: assistant
    content: |-
      var_1 = ask_user(question="What is the body?")
      var_2 = mail.reply(messageId="m-64", body=var_1)
  query: "Thanks, received in good order."
  code: var_1 = mail.reply(messageId="m-64", body="Thanks, received in good order.")
- query: "What's Sun-hee Park's email?"
  code: var_1 = contacts.addressOf(person="Sun-hee Park")
- query: "See if tenders@example.gov has written at all. If not, send them one headed \"Status of our bid\"."
  code: |-
    var_1 = mail.search(from="tenders@example.gov")
    if len(var_1) == 0:
        temp_1 = mail.compose(to=["tenders@example.gov"], subject="Status of our bid")
- query: "Did the client open the proposal I sent yesterday?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Drop Lorenzo Bianchi a line with the subject \"Keys are at reception\" and copy in facilities@example.com"
  code: |-
    var_1 = contacts.addressOf(person="Lorenzo Bianchi")
    var_2 = mail.compose(to=[var_1], subject="Keys are at reception", cc=["facilities@example.com"])
- query: "look for subject 'NDA', and separately for subject 'term sheet'"
  code: |-
    var_1 = mail.search(subject="NDA")
    var_2 = mail.search(subject="term sheet")
- query: "I have a horrible feeling I've been ignoring our landlord. Are there unopened messages from estates@example.org that have been sitting there for three weeks or more?"
  code: var_1 = mail.search(from="estates@example.org", unread=True, olderThanDays=21)
- messages:
  - {role: user, content: "find mails from audit@example.com"}
  - {role: assistant, content: 'var_1 = mail.search(from="audit@example.com")'}
  context: 'Result of mail.search: [{"messageId": "m-901", "sizeMb": 0.1}, {"messageId": "m-866", "sizeMb": 14.2}]'
  query: "the big one needs to go to cfo@example.com"
  code: var_1 = mail.forward(messageId="m-866", to=["cfo@example.com"])
- query: "Has Dmitri sent me any attachments"
  code: |-
    var_1 = contacts.addressOf(person="Dmitri")
    var_2 = mail.search(from=var_1, hasAttachment=True)
