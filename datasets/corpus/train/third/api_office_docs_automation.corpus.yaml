tools:
- name: drive_find
  description: Returns the ID of the file or folder with this name.
  read_only: true
  parameters:
    name: {type: string, required: true}
- name: drive_children
  description: Returns the IDs of the files in a folder.
  read_only: true
  parameters:
    folder_id: {type: string, required: true}
    kind: {enum: [doc, sheet, pdf, image]}
- name: drive_mkdir
  description: Returns the ID of the new folder.
  parameters:
    name: {type: string, required: true}
- name: drive_move
  parameters:
    file_id: {type: string, required: true}
    folder_id: {type: string, required: true}
- name: drive_rename
  parameters:
    file_id: {type: string, required: true}
    name: {type: string, required: true}
- name: doc_from_template
  description: Fills in a template and returns the new document's ID.
  parameters:
    template_id: {type: string, required: true}
    fields: {type: object, required: true}
- name: doc_replace
  parameters:
    file_id: {type: string, required: true}
    find: {type: string, required: true}
    replacement: {type: string, required: true}
- name: to_pdf
  description: Returns the ID of a PDF copy.
  parameters:
    file_id: {type: string, required: true}
    paper: {enum: [a4, letter, a3]}
    landscape: {type: boolean}
- name: pdf_concat
  description: Returns the ID of one PDF made of several.
  parameters:
    file_ids: {type: "list[string]", required: true}
- name: pdf_stamp
  description: Prints a watermark on each page, in place.
  parameters:
    file_id: {type: string, required: true}
    text: {type: string, required: true}
    opacity: {type: number, description: 0 to 1}
- name: sign_request
  description: Asks people to sign a PDF and returns the envelope's ID.
  parameters:
    file_id: {type: string, required: true}
    signers: {type: "list[string]", required: true, description: E-mail addresses}
    in_order: {type: boolean}
    expires_days: {type: integer}
- name: sign_is_complete
  description: Returns true once all have signed.
  read_only: true
  parameters:
    envelope_id: {type: string, required: true}
- name: sign_nudge
  parameters:
    envelope_id: {type: string, required: true}
- name: sheet_append
  parameters:
    file_id: {type: string, required: true}
    values: {type: "list[string]", required: true}
- name: sheet_read
  description: Returns the cells.
  read_only: true
  parameters:
    file_id: {type: string, required: true}
    range: {type: string, description: "A1 notation, e.g. B2:D9"}
- name: print_file
  parameters:
    file_id: {type: string, required: true}
    copies: {type: integer}
    duplex: {type: boolean}
    colour: {type: boolean}
requests:
- query: "f_20, thirty of them, both sides, black and white"
  code: var_1 = print_file(file_id="f_20", copies=30, duplex=True, colour=False)
- query: "We're talking to a new agency on the 9th and need paperwork first. Fill the template Mutual NDA with party set to Orchid Media, make a PDF of it and get it to legal@orchid.example.com for signing."
  code: |-
    var_1 = drive_find(name="Mutual NDA")
    var_2 = doc_from_template(template_id=var_1, fields={"party": "Orchid Media"})
    var_3 = to_pdf(file_id=var_2)
    var_4 = sign_request(file_id=var_3, signers=["legal@orchid.example.com"])
- query: "chase env_6 if it's not fully signed"
  code: |-
    var_1 = sign_is_complete(envelope_id="env_6")
    if not var_1:
        temp_1 = sign_nudge(envelope_id="env_6")
- query: "cells A1 to C20 of Headcount plan"
  code: |-
    var_1 = drive_find(name="Headcount plan")
    var_2 = sheet_read(file_id=var_1, range="A1:C20")
- query: "fax f_20 to the tax office"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We rebranded. In every text document in the folder Policies, Acme Ltd becomes Acme Group."
  code: |-
    var_1 = drive_find(name="Policies")
    var_2 = drive_children(folder_id=var_1, kind="doc")
    for loop_var in var_2:
        temp_1 = doc_replace(file_id=loop_var, find="Acme Ltd", replacement="Acme Group")
- query: "f_3 as an upright US-size PDF, f_4 as a sideways A3 one"
  code: |-
    var_1 = to_pdf(file_id="f_3", paper="letter", landscape=False)
    var_2 = to_pdf(file_id="f_4", paper="a3", landscape=True)
- query: "give Untitled 7 a proper name"
  code: |-
    var_1 = drive_find(name="Untitled 7")
    var_2 = ask_user(question="What is the new name?")
    var_3 = drive_rename(file_id=var_1, name=var_2)
- messages:
  - {role: user, content: "get f_9 signed by ko@example.com"}
  - {role: assistant, content: 'var_1 = sign_request(file_id="f_9", signers=["ko@example.com"])'}
  query: "Error in sign_request: f_9 is not a PDF"
  code: |-
    var_1 = to_pdf(file_id="f_9")
    var_2 = sign_request(file_id=var_1, signers=["ko@example.com"])
- query: "f_55 goes to a.ruiz@example.org first and only after that to cfo@example.org; they have three weeks to sign"
  code: var_1 = sign_request(file_id="f_55", signers=["a.ruiz@example.org", "cfo@example.org"], in_order=True, expires_days=21)
- query: "Lease draft belongs in Property"
  code: |-
    var_1 = drive_find(name="Lease draft")
    var_2 = drive_find(name="Property")
    var_3 = drive_move(file_id=var_1, folder_id=var_2)
- query: "The trustees meet at 7 and some of them won't read on a screen. Join all PDFs in the folder Board pack into one, watermark it CONFIDENTIAL and run off 9 copies."
  code: |-
    var_1 = drive_find(name="Board pack")
    var_2 = drive_children(folder_id=var_1, kind="pdf")
    var_3 = pdf_concat(file_ids=var_2)
    var_4 = pdf_stamp(file_id=var_3, text="CONFIDENTIAL")
    var_5 = print_file(file_id=var_3, copies=9)
- query: "sign env_6 on Maria's behalf"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "faint DRAFT across f_31, 15 percent"
  code: var_1 = pdf_stamp(file_id="f_31", text="DRAFT", opacity=0.15)
- messages:
  - {role: user, content: "new folder Tenders"}
  - {role: assistant, content: var_1 = drive_mkdir(name="Tenders")}
  context: 'Result of drive_mkdir: "d_88"'
  query: "f_1 and f_2 in there"
  code: |-
    var_1 = drive_move(file_id="f_1", folder_id="d_88")
    var_2 = drive_move(file_id="f_2", folder_id="d_88")
- query: "new row in Visitor log: Anouk, Deloria, Room 4"
  code: |-
    var_1 = drive_find(name="Visitor log")
    var_2 = sheet_append(file_id=var_1, values=["Anouk", "Deloria", "Room 4"])
- query: "make a folder Photos and shift the pictures from d_2 into it"
  code: |-
    var_1 = drive_mkdir(name="Photos")
    var_2 = drive_children(folder_id="d_2", kind="image")
    for loop_var in var_2:
        temp_1 = drive_move(file_id=loop_var, folder_id=var_1)
- query: "env_1, env_2: all signed?"
  code: |-
    var_1 = sign_is_complete(envelope_id="env_1")
    var_2 = sign_is_complete(envelope_id="env_2")
- query: "send f_70 out for signature"
  code: |-
    var_1 = ask_user(question="What are the signers' addresses?")
    var_2 = sign_request(file_id="f_70", signers=var_1)
- query: "f_8 then f_6 then f_7, one file"
  code: var_1 = pdf_concat(file_ids=["f_8", "f_6", "f_7"])
- query: "check the grammar in f_12"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "they're sitting on env_40"
  code: var_1 = sign_nudge(envelope_id="env_40")
- messages:
  - {role: user, content: "in f_5 change 2025 to 2026"}
  - {role: assistant, content: 'var_1 = doc_replace(file_id="f_5", find="2025", replacement="2026")'}
  query: "in Price list too"
  code: |-
    var_1 = drive_find(name="Price list")
    var_2 = doc_replace(file_id=var_1, find="2025", replacement="2026")
- query: "what's inside d_14"
  code: var_1 = drive_children(folder_id="d_14")
