tools:
- name: glob
  description: Paths that match a pattern, as a list, most recently changed first.
  read_only: true
  parameters:
    pattern: {type: string, required: true}
    root: {type: string, description: Folder to look in}
    hidden: {type: boolean, description: Include dotfiles}
- name: grep
  description: List of the files that contain a text.
  read_only: true
  parameters:
    needle: {type: string, required: true}
    root: {type: string}
    case_sensitive: {type: boolean}
    whole_word: {type: boolean}
    max_depth: {type: integer}
- name: mv
  parameters:
    src: {type: string, required: true}
    dst: {type: string, required: true}
- name: cp
  parameters:
    src: {type: string, required: true}
    dst: {type: string, required: true}
    overwrite: {type: boolean}
- name: trash
  description: Move to the bin, from which the user can restore it by hand.
  parameters:
    path: {type: string, required: true}
- name: pack
  description: Put files into one archive. Gives the archive's path.
  parameters:
    paths: {type: "list[string]", required: true}
    kind: {enum: [zip, tar.gz, 7z]}
- name: upload
  description: Send a file to cloud storage. Gives a download link.
  parameters:
    path: {type: string, required: true}
    ttl_hours: {type: integer, description: How long the link works}
- name: size_mb
  description: Gives a file's size as a number of megabytes.
  read_only: true
  parameters:
    path: {type: string, required: true}
- name: dm
  description: Send a colleague a direct message.
  parameters:
    handle: {type: string, required: true}
    text: {type: string, required: true}
requests:
- query: "draft_v2 (1).docx should be called final.docx"
  code: var_1 = mv(src="draft_v2 (1).docx", dst="final.docx")
- query: "zip up a.csv, b.csv and README"
  code: var_1 = pack(paths=["a.csv", "b.csv", "README"], kind="zip")
- query: "The accountant, handle gwen.t, has asked for the 3rd time. Gather every *.pdf in ~/receipts/2025 into a zip, upload it with a link good for two days and message her the link."
  code: |-
    var_1 = glob(pattern="*.pdf", root="~/receipts/2025")
    var_2 = pack(paths=var_1, kind="zip")
    var_3 = upload(path=var_2, ttl_hours=48)
    var_4 = dm(handle="gwen.t", text=var_3)
- query: "make run.sh executable"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "bin all the *.bak under src"
  code: |-
    var_1 = glob(pattern="*.bak", root="src")
    for loop_var in var_1:
        temp_1 = trash(path=loop_var)
- messages:
  - {role: user, content: "copy logo.svg to site/logo.svg, replacing the old one, then trash logo.svg"}
  - {role: assistant, content: "var_1 = cp(src=\"logo.svg\", dst=\"site/logo.svg\")\nvar_2 = trash(path=\"logo.svg\")"}
  query: "Error in cp: site/logo.svg exists; pass overwrite to replace it"
  code: |-
    var_1 = cp(src="logo.svg", dst="site/logo.svg", overwrite=True)
    var_2 = trash(path="logo.svg")
- query: "Which files in lib mention userId? Capitals don't matter, I don't want it as part of a longer word, and go 2 folders deep at most; there are 9000 files in there."
  code: var_1 = grep(needle="userId", root="lib", case_sensitive=False, whole_word=True, max_depth=2)
- query: "get me a link for the newest *.mp4 in Recordings"
  code: |-
    var_1 = glob(pattern="*.mp4", root="Recordings")
    var_2 = upload(path=var_1[0])
- query: "move budget.xlsx"
  code: |-
    var_1 = ask_user(question="What is the destination?")
    var_2 = mv(src="budget.xlsx", dst=var_1)
- query: "how heavy are intro.wav and outro.wav"
  code: |-
    var_1 = size_mb(path="intro.wav")
    var_2 = size_mb(path="outro.wav")
- query: "If dump.sql is over 100 MB, 7z it and upload the archive. If not upload it as it is."
  code: |-
    var_1 = size_mb(path="dump.sql")
    if var_1 > 100:
        temp_1 = pack(paths=["dump.sql"], kind="7z")
        temp_2 = upload(path=temp_1)
    else:
        temp_3 = upload(path="dump.sql")
- query: "extract photos.zip here"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "tell arjun_k the share is full"
  code: var_1 = dm(handle="arjun_k", text="the share is full")
- query: "tarball the five latest *.log files"
  code: |-
    var_1 = glob(pattern="*.log")
    var_2 = pack(paths=var_1[0:5], kind="tar.gz")
- messages:
  - {role: user, content: "find *.key files"}
  - {role: assistant, content: var_1 = glob(pattern="*.key")}
  context: 'Result of glob: ["talks/kickoff.key", "talks/old/retro 2022.key"]'
  query: "don't need the retro any more"
  code: var_1 = trash(path="talks/old/retro 2022.key")
- query: "Legal wants everything in contracts that contains 'Northgate' preserved. Bundle those files, keep a copy of the bundle in /vault/holds without replacing anything there, and then message ilse 'Hold is in place'."
  code: |-
    var_1 = grep(needle="Northgate", root="contracts")
    var_2 = pack(paths=var_1)
    var_3 = cp(src=var_2, dst="/vault/holds", overwrite=False)
    var_4 = dm(handle="ilse", text="Hold is in place")
- query: "list *.yml, dotfiles too"
  code: var_1 = glob(pattern="*.yml", hidden=True)
- query: "cv.pdf goes to archive/ but stays here too; cover.pdf goes to archive/ and leaves here"
  code: |-
    var_1 = cp(src="cv.pdf", dst="archive/")
    var_2 = mv(src="cover.pdf", dst="archive/")
- query: "upload demo.mov and send my colleague the link"
  code: |-
    var_1 = upload(path="demo.mov")
    var_2 = ask_user(question="What is the colleague's handle?")
    var_3 = dm(handle=var_2, text=var_1)
- query: "throw out any *.iso in Downloads bigger than 700 MB"
  code: |-
    var_1 = glob(pattern="*.iso", root="Downloads")
    for loop_var in var_1:
        temp_1 = size_mb(path=loop_var)
        if temp_1 > 700:
            temp_2 = trash(path=loop_var)
- query: "who last edited plan.md"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "week-long link for C:/Users/Zoë/pitch.pptx"
  code: var_1 = upload(path="C:/Users/Zoë/pitch.pptx", ttl_hours=168)
- messages:
  - {role: user, content: "where does FIXME appear in app"}
  - {role: assistant, content: 'var_1 = grep(needle="FIXME", root="app")'}
  query: "and in tests?"
  code: var_1 = grep(needle="FIXME", root="tests")
- query: "size of whichever *.db changed last"
  code: |-
    var_1 = glob(pattern="*.db")
    var_2 = size_mb(path=var_1[0])
