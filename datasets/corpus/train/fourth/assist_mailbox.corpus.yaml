tools:
- name: mail.send
  description: "Send an email."
  parameters:
    to: {type: "list[string]", required: true, description: "Recipient names or addresses."}
    body: {type: string, required: true, description: "The message text."}
    subject: {type: string, description: "The subject line."}
    cc: {type: "list[string]", description: "People to copy."}
- name: mail.search
  description: "Search the inbox."
  read_only: true
  parameters:
    keyword: {type: string, description: "Text to look for."}
    sender: {type: string, description: "Sender name or address."}
    unread_only: {type: boolean, description: "Return only unread mail."}
    has_attachment: {type: boolean, description: "Return only mail with attachments."}
    limit: {type: integer, description: "Maximum results. Default is 20."}
requests:
- query: "Do I have unread mail?"
  code: |-
    var_1 = mail.search(unread_only=True)
- query: "Email j.okafor_82@example.com and say \"The keys are under the mat.\""
  code: |-
    var_1 = mail.send(to=["j.okafor_82@example.com"], body="The keys are under the mat.")
- query: "Find the emails from Dana Whitlock that have attachments."
  code: |-
    var_1 = mail.search(sender="Dana Whitlock", has_attachment=True)
- query: "Write to Luis with the subject \"Friday shift\" and the message \"I can cover it.\" Copy hr-desk@example.org."
  code: |-
    var_1 = mail.send(to=["Luis"], body="I can cover it.", subject="Friday shift", cc=["hr-desk@example.org"])
- query: "My accountant needs a receipt from last year. I think the message mentioned INV-77Q0-31. Can you dig it up?"
  code: |-
    var_1 = mail.search(keyword="INV-77Q0-31")
- query: "Show me 3 messages from alerts+b7@example.net."
  code: |-
    var_1 = mail.search(sender="alerts+b7@example.net", limit=3)
- query: "Send one email to Tom and Aisha saying \"Practice is canceled.\""
  code: |-
    var_1 = mail.send(to=["Tom", "Aisha"], body="Practice is canceled.")
- query: "Run separate searches of my inbox for lease, deposit and inspection."
  code: |-
    var_1 = mail.search(keyword="lease")
    var_2 = mail.search(keyword="deposit")
    var_3 = mail.search(keyword="inspection")
- query: "Email Mom \"Landed safely\" and check for unread messages from Greg."
  code: |-
    var_1 = mail.send(to=["Mom"], body="Landed safely")
    var_2 = mail.search(sender="Greg", unread_only=True)
- query: "Tell kwu@example.com \"Approved\" and tell rbell@example.com \"Please resubmit\". Use the subject Expenses for both."
  code: |-
    var_1 = mail.send(to=["kwu@example.com"], body="Approved", subject="Expenses")
    var_2 = mail.send(to=["rbell@example.com"], body="Please resubmit", subject="Expenses")
- query: "Has Nina written to me about the roof? Also, pull up ten emails with attachments."
  code: |-
    var_1 = mail.search(keyword="roof", sender="Nina")
    var_2 = mail.search(has_attachment=True, limit=10)
- query: "Change my email password to something stronger."
  code: "#Unanswerable_Invalid_Query_Error"
