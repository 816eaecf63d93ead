tools:
- name: files.locate
  description: The ID of the file or folder with a name.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: string}
- name: files.children
  description: What a folder holds.
  read_only: true
  parameters:
    folderId: {type: string, required: true}
    kind: {enum: [document, sheet, slides, pdf, image, video]}
    orderBy: {enum: [name, newest, largest]}
  returns: {properties: {entries: {type: array, items: {properties: {id: string, megabytes: number, isPublic: boolean}}}}}
- name: files.mkdir
  parameters:
    name: {type: string, required: true}
    parentId: {type: string}
  returns: {type: string, description: The new folder's ID}
- name: files.move
  parameters:
    fileId: {type: string, required: true}
    toFolderId: {type: string, required: true}
- name: files.copy
  parameters:
    fileId: {type: string, required: true}
    newName: {type: string}
  returns: {type: string, description: The copy's ID}
- name: files.trash
  description: Can be undone for 30 days.
  parameters:
    fileId: {type: string, required: true}
- name: files.untrash
  parameters:
    fileId: {type: string, required: true}
- name: sharing.grant
  description: Give named people access to a file or folder.
  parameters:
    fileId: {type: string, required: true}
    emails: {type: "list[string]", required: true}
    role: {enum: [viewer, commenter, editor], default: viewer}
    expires: {type: string, format: date}
- name: sharing.publicLink
  description: Turn on or off the link that anyone can open.
  parameters:
    fileId: {type: string, required: true}
    enabled: {type: boolean, required: true}
requests:
- query: "oops, deleted f_8812 by accident, get it back"
  code: var_1 = files.untrash(fileId="f_8812")
- query: "Let zanele@example.com make changes to Launch Plan."
  code: |-
    var_1 = files.locate(name="Launch Plan")
    var_2 = sharing.grant(fileId=var_1, emails=["zanele@example.com"], role="editor")
- query: "Board Minutes May belongs in the Governance folder"
  code: |-
    var_1 = files.locate(name="Board Minutes May")
    var_2 = files.locate(name="Governance")
    var_3 = files.move(fileId=var_1, toFolderId=var_2)
- query: "Roll f_204 back to the version from last Tuesday"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Under d_10 I want folders called Contracts, Invoices and Photos."
  code: |-
    var_1 = files.mkdir(name="Contracts", parentId="d_10")
    var_2 = files.mkdir(name="Invoices", parentId="d_10")
    var_3 = files.mkdir(name="Photos", parentId="d_10")
- query: "Someone found one of our salary sheets through a search engine, and as you can imagine it's been quite a morning. Check everything in d_77 and switch off the open link on anything that has one."
  code: |-
    var_1 = files.children(folderId="d_77")
    for loop_var in var_1.entries:
        if loop_var.isPublic:
            temp_1 = sharing.publicLink(fileId=loop_var.id, enabled=False)
- query: "videos in d_3, heaviest on top"
  code: var_1 = files.children(folderId="d_3", kind="video", orderBy="largest")
- query: "The two auditors, kaito@example.org and maeve@example.org, should be able to leave remarks on f_61 but not alter it, and only until the end of this month."
  context: "Today is Tuesday 2025-04-08."
  code: var_1 = sharing.grant(fileId="f_61", emails=["kaito@example.org", "maeve@example.org"], role="commenter", expires="2025-04-30")
- query: "Duplicate f_900 as \"Proposal - Aldana\" and put the duplicate in d_52"
  code: |-
    var_1 = files.copy(fileId="f_900", newName="Proposal - Aldana")
    var_2 = files.move(fileId=var_1, toFolderId="d_52")
- query: "move f_17"
  code: |-
    var_1 = ask_user(question="What is the destination folder?")
    var_2 = files.move(fileId="f_17", toFolderId=var_1)
- query: "Make f_330 openable by anybody who has the URL"
  code: var_1 = sharing.publicLink(fileId="f_330", enabled=True)
- query: "Create a folder named Scans and gather all the PDFs from d_1 into it."
  code: |-
    var_1 = files.mkdir(name="Scans")
    var_2 = files.children(folderId="d_1", kind="pdf")
    for loop_var in var_2.entries:
        temp_1 = files.move(fileId=loop_var.id, toFolderId=var_1)
- query: "Print 20 copies of f_45, double sided"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "On f_72, ana@example.com edits and bo@example.com only views"
  code: |-
    var_1 = sharing.grant(fileId="f_72", emails=["ana@example.com"], role="editor")
    var_2 = sharing.grant(fileId="f_72", emails=["bo@example.com"], role="viewer")
- query: "I'm forever getting warnings that we're at 1.9 of our 2 terabytes. I don't much care what it is, just bin the single biggest thing in Old Recordings and let's see if that shuts it up."
  code: |-
    var_1 = files.locate(name="Old Recordings")
    var_2 = files.children(folderId=var_1, orderBy="largest")
    var_3 = files.trash(fileId=var_2.entries[0].id)
- messages:
  - {role: user, content: "make a folder Tender 2027"}
  - {role: assistant, content: 'var_1 = files.mkdir(name="Tender 2027")'}
  context: 'Result of files.mkdir: "d_884"'
  query: "put f_5 and f_6 in there"
  code: |-
    var_1 = files.move(fileId="f_5", toFolderId="d_884")
    var_2 = files.move(fileId="f_6", toFolderId="d_884")
- query: "find Brand Guidelines v3"
  code: var_1 = files.locate(name="Brand Guidelines v3")
- query: "Throw d_404 away if there's nothing in it"
  code: |-
    var_1 = files.children(folderId="d_404")
    if len(var_1.entries) == 0:
        temp_1 = files.trash(fileId="d_404")
- query: "Who viewed f_61 this week?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "bin f_1, restore f_2"
  code: |-
    var_1 = files.trash(fileId="f_1")
    var_2 = files.untrash(fileId="f_2")
- query: "I'd like to experiment with f_118 without wrecking the original that 30 people rely on. Make me a copy and call it Sandbox model."
  code: var_1 = files.copy(fileId="f_118", newName="Sandbox model")
- query: "Share the most recent slide deck in d_29 with investor@example.net"
  code: |-
    var_1 = files.children(folderId="d_29", kind="slides", orderBy="newest")
    var_2 = sharing.grant(fileId=var_1.entries[0].id, emails=["investor@example.net"])
- query: "new folder: Misc"
  code: var_1 = files.mkdir(name="Misc")
- messages:
  - {role: user, content: "Copy f_33 and share the copy with li@example,com"}
  - role: assistant
    content: |-
      var_1 = files.copy(fileId="f_33")
      var_2 = sharing.grant(fileId=var_1, emails=["li@example,com"])
  query: "Result of files.copy: \"f_7120\"\nError in sharing.grant: an address may not contain a comma"
  code: var_1 = sharing.grant(fileId="f_7120", emails=["li@example.com"])
