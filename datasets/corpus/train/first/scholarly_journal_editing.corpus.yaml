tools:
- name: ms.search
  description: Manuscripts under consideration, newest first.
  read_only: true
  parameters:
    author: {type: string}
    title: {type: string}
    stage: {enum: [new, in_review, revised, accepted]}
  returns: {type: array, items: {properties: {id: string, keywords: "list[string]"}}}
- name: ms.get
  read_only: true
  parameters:
    id: {type: string, required: true, description: Like JX-24-101}
  returns: {properties: {keywords: "list[string]", pages: integer, reports_in: integer, mean_score: number}}
- name: ms.similarity
  description: Percentage of the text found in published work.
  read_only: true
  parameters:
    id: {type: string, required: true}
  returns: {type: number}
- name: ms.decide
  parameters:
    id: {type: string, required: true}
    decision: {enum: [accept, minor_revision, major_revision, reject, desk_reject], required: true}
    note: {type: string}
- name: ms.assign_editor
  parameters:
    id: {type: string, required: true}
    editor: {type: string, required: true}
- name: referee.suggest
  description: Emails of suitable referees, best first.
  read_only: true
  parameters:
    keywords: {type: array, items: {type: string}, required: true}
    not_from: {type: string, description: Institution to exclude}
  returns: {type: array, items: {type: string}}
- name: referee.invite
  parameters:
    id: {type: string, required: true}
    email: {type: string, required: true}
    days: {type: integer, default: 28, description: Time allowed}
- name: referee.pending
  description: Reports still owed on a manuscript.
  read_only: true
  parameters:
    id: {type: string, required: true}
  returns: {type: array, items: {properties: {invitation: string, days_overdue: integer}}}
- name: referee.remind
  parameters:
    invitation: {type: string, required: true}
- name: referee.release
  description: Stand a referee down.
  parameters:
    invitation: {type: string, required: true}
- name: issue.place
  description: Put an accepted paper in an issue.
  parameters:
    id: {type: string, required: true}
    volume: {type: integer, required: true}
    number: {type: integer, required: true}
    lead_article: {type: boolean}
- name: apc.waive
  description: Reduce the open-access charge.
  parameters:
    id: {type: string, required: true}
    percent: {type: integer, minimum: 1, maximum: 100, required: true}
- name: apc.invoice
  description: Bill the author.
  parameters:
    id: {type: string, required: true}
    usd: {type: number, required: true}
requests:
- query: "Invite the three best-matched referees for JX-25-044"
  code: |-
    var_1 = ms.get(id="JX-25-044")
    var_2 = referee.suggest(keywords=var_1.keywords)
    for loop_var in var_2[0:3]:
        temp_1 = referee.invite(id="JX-25-044", email=loop_var)
- query: "what's our impact factor"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The authors of JX-25-210 are at a university in Malawi that has no research budget at all, and the 1,900 dollar fee is more than the lead author earns in 3 months. They shouldn't pay anything."
  code: var_1 = apc.waive(id="JX-25-210", percent=100)
- query: "plagiarism check on Viktor Halasz's latest"
  code: |-
    var_1 = ms.search(author="Viktor Halasz")
    var_2 = ms.similarity(id=var_1[0].id)
- query: "JX-24-380 and JX-24-391 both go in 31(2)"
  code: |-
    var_1 = issue.place(id="JX-24-380", volume=31, number=2)
    var_2 = issue.place(id="JX-24-391", volume=31, number=2)
- query: "bill JX-24-702 at $85 a page"
  code: |-
    var_1 = ms.get(id="JX-24-702")
    var_2 = apc.invoice(id="JX-24-702", usd=var_1.pages * 85)
- query: "On JX-25-118, drop referees who are more than 30 days late and send the others a reminder"
  code: |-
    var_1 = referee.pending(id="JX-25-118")
    for loop_var in var_1:
        if loop_var.days_overdue > 30:
            temp_1 = referee.release(invitation=loop_var.invitation)
        else:
            temp_2 = referee.remind(invitation=loop_var.invitation)
- query: "JX-26-003 isn't even worth sending out. Say \"Outside the scope of the journal\"."
  code: var_1 = ms.decide(id="JX-26-003", decision="desk_reject", note="Outside the scope of the journal")
- messages:
  - {role: user, content: "who could review something on peat and methane"}
  - {role: assistant, content: 'var_1 = referee.suggest(keywords=["peat", "methane"])'}
  query: "nobody from Uppsala University though, the author's there"
  code: var_1 = referee.suggest(keywords=["peat", "methane"], not_from="Uppsala University")
- query: "Lena Brandvold should handle \"Tidal Memory in Salt Marshes\""
  code: |-
    var_1 = ms.search(title="Tidal Memory in Salt Marshes")
    var_2 = ms.assign_editor(id=var_1[0].id, editor="Lena Brandvold")
- query: "send the decision on JX-25-330"
  code: |-
    var_1 = ask_user(question="What is the decision?")
    var_2 = ms.decide(id="JX-25-330", decision=var_1)
- query: "We had 46 submissions over the holidays and I suspect a paper mill. Run every new one through the overlap check and desk reject those that come out above 40 percent."
  code: |-
    var_1 = ms.search(stage="new")
    for loop_var in var_1:
        temp_1 = ms.similarity(id=loop_var.id)
        if temp_1 > 40:
            temp_2 = ms.decide(id=loop_var.id, decision="desk_reject")
- query: "ask t.ng@example.edu and rferreira@example.org to look at JX-25-509, six weeks each"
  code: |-
    var_1 = referee.invite(id="JX-25-509", email="t.ng@example.edu", days=42)
    var_2 = referee.invite(id="JX-25-509", email="rferreira@example.org", days=42)
- query: "Retract the paper we published in 28(4), the data were faked"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "open volume 33's first issue with the accepted paper by Noor Al-Sayed"
  code: |-
    var_1 = ms.search(author="Noor Al-Sayed", stage="accepted")
    var_2 = issue.place(id=var_1[0].id, volume=33, number=1, lead_article=True)
- query: "which papers have come back from their authors with changes"
  code: var_1 = ms.search(stage="revised")
- query: "Accept JX-25-071 if at least 2 reports are in and the mean score is 4 or better"
  code: |-
    var_1 = ms.get(id="JX-25-071")
    if var_1.reports_in >= 2 and var_1.mean_score >= 4:
        temp_1 = ms.decide(id="JX-25-071", decision="accept")
- query: "get the top expert on coral bleaching to referee JX-26-140"
  code: |-
    var_1 = referee.suggest(keywords=["coral bleaching"])
    var_2 = referee.invite(id="JX-26-140", email=var_1[0])
- query: "INV-6612 has written to say she's a co-author's sister. Let her go."
  code: var_1 = referee.release(invitation="INV-6612")
- query: "fix the reference formatting in JX-25-071"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "JX-25-600 just needs typos fixing, JX-25-601 needs the whole analysis redone and resubmitting. Tell them."
  code: |-
    var_1 = ms.decide(id="JX-25-600", decision="minor_revision")
    var_2 = ms.decide(id="JX-25-601", decision="major_revision")
- query: "Dear Editor, I submitted a manuscript 7 months ago and have heard nothing since, although my tenure file is due on the 15th. May I ask how many reviews are still outstanding? Sincerely, Camille Roussel"
  code: |-
    var_1 = ms.search(author="Camille Roussel")
    var_2 = referee.pending(id=var_1[0].id)
- messages:
  - {role: user, content: "who still owes us on JX-25-015"}
  - {role: assistant, content: var_1 = referee.pending(id="JX-25-015")}
  context: 'Result of referee.pending: [{"invitation": "INV-301", "days_overdue": 0}, {"invitation": "INV-305", "days_overdue": 12}]'
  query: "chase the late one"
  code: var_1 = referee.remind(invitation="INV-305")
- query: "I'll take JX-27-012 myself"
  context: "Today is Thursday 2027-01-14. The user is the editor Hiro Watanabe."
  code: var_1 = ms.assign_editor(id="JX-27-012", editor="Hiro Watanabe")
