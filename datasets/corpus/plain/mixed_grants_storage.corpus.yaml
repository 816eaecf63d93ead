tools:
- name: searchGrants
  description: "Search for research grants."
  read_only: true
  parameters:
    field: {type: string, required: true, description: "The research field, e.g. biology."}
    minAmount: {type: integer, description: "The smallest award in dollars."}
  returns:
    type: object
    properties:
      grantIds: {type: "list[string]"}
- name: searchFellowships
  description: "Search for fellowships."
  read_only: true
  parameters:
    field: {type: string, required: true, description: "The research field."}
    careerStage: {type: string, description: "The career stage, e.g. postdoc."}
  returns:
    type: object
    properties:
      fellowshipIds: {type: "list[string]"}
- name: getGrantDeadline
  description: "Get the application deadline of a grant."
  read_only: true
  parameters:
    grantId: {type: string, required: true, description: "The grant ID."}
  returns:
    type: object
    properties:
      deadline: {type: string}
- name: uploadFile
  description: "Upload a file to cloud storage."
  parameters:
    path: {type: string, required: true, description: "The local path, e.g. /tmp/report.pdf."}
    folder: {type: string, description: "The destination folder."}
  returns:
    type: object
    properties:
      fileId: {type: string}
- name: shareFile
  description: "Share a stored file with someone."
  parameters:
    fileId: {type: string, required: true, description: "The file ID."}
    email: {type: string, required: true, description: "The recipient's email."}
    role: {type: string, enum: ["viewer", "editor"], description: "The access level."}
  returns:
    type: object
    properties:
      link: {type: string}
- name: getStorageQuota
  description: "Get the used and total storage space."
  read_only: true
  parameters: {}
  returns:
    type: object
    properties:
      usedGb: {type: number}
      totalGb: {type: number}
requests:
- query: "Are there any grants for coastal geomorphology?"
  code: |-
    var_1 = searchGrants(field="coastal geomorphology")
- query: "Upload /Users/ines/Docs/aims_v7 FINAL.docx to the cloud."
  code: |-
    var_1 = uploadFile(path="/Users/ines/Docs/aims_v7 FINAL.docx")
- query: "When is the application for RFA-27-0x31 due?"
  code: |-
    var_1 = getGrantDeadline(grantId="RFA-27-0x31")
- query: "How much storage space do I have left?"
  code: |-
    var_1 = getStorageQuota()
- query: "Share file 1bQ7_zzK40e with w.adeyemi@example.org so that he can edit it."
  code: |-
    var_1 = shareFile(fileId="1bQ7_zzK40e", email="w.adeyemi@example.org", role="editor")
- query: "Find mid-career fellowships in linguistics."
  code: |-
    var_1 = searchFellowships(field="linguistics", careerStage="mid-career")
- query: "Please share file 8Hn2c."
  code: |-
    var_1 = ask_user(question="What is the recipient's email?")
    var_2 = shareFile(fileId="8Hn2c", email=var_1)
- query: "First, upload budget.xlsx to the Proposals folder. Then share it with dean@example.com. Finally, get the deadline for grant G-4419."
  code: |-
    var_1 = uploadFile(path="budget.xlsx", folder="Proposals")
    var_2 = shareFile(fileId=var_1.fileId, email="dean@example.com")
    var_3 = getGrantDeadline(grantId="G-4419")
- query: "Search for robotics grants of at least $250,000. Additionally, search for fellowships in the same field. After that, check my storage quota."
  code: |-
    var_1 = searchGrants(field="robotics", minAmount=250000)
    var_2 = searchFellowships(field="robotics")
    var_3 = getStorageQuota()
- query: "Check how full my storage is. Next, upload /data/run_0412.h5. Once done, give lab@example.net viewer access to the older file f77Xa. Lastly, look for grants in plasma physics."
  code: |-
    var_1 = getStorageQuota()
    var_2 = uploadFile(path="/data/run_0412.h5")
    var_3 = shareFile(fileId="f77Xa", email="lab@example.net", role="viewer")
    var_4 = searchGrants(field="plasma physics")
- query: "Get the deadline of grant 22-581. Get the deadline of 23-104 as well. Then find doctoral fellowships in ethnomusicology. Also find grants in folklore. Finally, upload cv.pdf into Applications."
  code: |-
    var_1 = getGrantDeadline(grantId="22-581")
    var_2 = getGrantDeadline(grantId="23-104")
    var_3 = searchFellowships(field="ethnomusicology", careerStage="doctoral")
    var_4 = searchGrants(field="folklore")
    var_5 = uploadFile(path="cv.pdf", folder="Applications")
- query: "Share file d0931 with pat@example.org. Then look up public health fellowships. I'd also like to know when grant PH7k closes."
  code: |-
    var_1 = shareFile(fileId="d0931", email="pat@example.org")
    var_2 = searchFellowships(field="public health")
    var_3 = getGrantDeadline(grantId="PH7k")
