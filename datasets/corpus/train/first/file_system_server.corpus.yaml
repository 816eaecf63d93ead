tools:
- name: read_text_file
  description: "Read a file from disk and return its contents as text. Use head or tail to get only part of a large file."
  read_only: true
  parameters:
    path: {type: string, required: true, description: The path of the file that is to be read.}
    head: {type: integer, description: "If given, only this many lines from the start are returned."}
    tail: {type: integer, description: "If given, only this many lines from the end are returned."}
- name: write_file
  description: "Create a file, or replace the whole of an existing one."
  parameters:
    path: {type: string, required: true, description: The path at which the file is written.}
    content: {type: string, required: true, description: The text that the file will hold.}
- name: append_to_file
  description: Add text at the end of a file and keep what is there.
  parameters:
    path: {type: string, required: true, description: The path of the file to extend.}
    content: {type: string, required: true, description: The text that is added.}
- name: glob_files
  description: Search a folder and everything below it. Returns a list of the matching paths.
  read_only: true
  parameters:
    root: {type: string, required: true, description: The folder in which the search starts.}
    pattern: {type: string, required: true, description: "A shell pattern for the file name, e.g. *.txt."}
    older_than_days: {type: integer, description: Only files last changed more than this many days ago match.}
    min_size_kb: {type: integer, description: "Only files of at least this many kilobytes match, where 1 MB is 1000 kB."}
- name: move_file
  description: Move or rename a file.
  parameters:
    source: {type: string, required: true, description: The path that the file has now.}
    destination: {type: string, required: true, description: "The new path, or a folder to move the file into."}
- name: make_directory
  description: Create a folder.
  parameters:
    path: {type: string, required: true, description: The path of the new folder.}
    parents: {type: boolean, default: false, description: Whether missing folders above it are created too.}
- name: trash_file
  description: "Send one file to the recycle bin, from where it can be recovered."
  parameters:
    path: {type: string, required: true, description: The file to throw away.}
- name: shred_file
  description: Erase one file for good by overwriting it.
  parameters:
    path: {type: string, required: true, description: The file to erase.}
    passes: {type: integer, default: 3, description: The number of times that it is overwritten.}
requests:
- query: "last 40 lines of /var/log/mail.log pls"
  code: var_1 = read_text_file(path="/var/log/mail.log", tail=40)
- query: "Bin every .tmp file under /srv/scratch that hasn't been touched in over two weeks."
  code: |-
    var_1 = glob_files(root="/srv/scratch", pattern="*.tmp", older_than_days=14)
    for loop_var in var_1:
        temp_1 = trash_file(path=loop_var)
- query: "I'm handing this laptop back to IT on the 12th after 4 years, and I just noticed that my passport scan is still sitting at /home/ines/passport.png. It must not be recoverable by whoever gets the machine next, so overwrite it seven times."
  code: var_1 = shred_file(path="/home/ines/passport.png", passes=7)
- query: "make deploy.sh executable"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Put whatever is in templates/base.ini into a new file, conf/site.ini"
  code: |-
    var_1 = read_text_file(path="templates/base.ini")
    var_2 = write_file(path="conf/site.ini", content=var_1)
- query: "I need folders called raw, interim and final inside /data"
  code: |-
    var_1 = make_directory(path="/data/raw")
    var_2 = make_directory(path="/data/interim")
    var_3 = make_directory(path="/data/final")
- query: "add the line 'node_modules/' to .gitignore"
  code: var_1 = append_to_file(path=".gitignore", content="node_modules/")
- query: "There's a file named rota.csv somewhere below /shared. Show me its first 5 lines."
  code: |-
    var_1 = glob_files(root="/shared", pattern="rota.csv")
    var_2 = read_text_file(path=var_1[0], head=5)
- query: "Rename draft2.md for me"
  code: |-
    var_1 = ask_user(question="What is the destination?")
    var_2 = move_file(source="draft2.md", destination=var_1)
- query: "which mp4s in /media are 500 MB or bigger?"
  code: var_1 = glob_files(root="/media", pattern="*.mp4", min_size_kb=500000)
- messages:
  - {role: user, content: "Create /opt/app/cache/v2 and then move blob.bin in there"}
  - role: assistant
    content: |-
      var_1 = make_directory(path="/opt/app/cache/v2")
      var_2 = move_file(source="blob.bin", destination="/opt/app/cache/v2")
  query: "Error in make_directory: parent folder /opt/app/cache does not exist"
  code: |-
    var_1 = make_directory(path="/opt/app/cache/v2", parents=True)
    var_2 = move_file(source="blob.bin", destination="/opt/app/cache/v2")
- query: "Zip up /home/kofi/thesis so I can mail it"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "If there are any .lock files in /run/importer, write 'busy' to /tmp/state, otherwise write 'idle' there."
  code: |-
    var_1 = glob_files(root="/run/importer", pattern="*.lock")
    if len(var_1) > 0:
        temp_1 = write_file(path="/tmp/state", content="busy")
    else:
        temp_2 = write_file(path="/tmp/state", content="idle")
- query: "VERSION should say 3.8.0 and nothing else"
  code: var_1 = write_file(path="VERSION", content="3.8.0")
- query: "show README.md and the top 20 lines of CHANGELOG.md"
  code: |-
    var_1 = read_text_file(path="README.md")
    var_2 = read_text_file(path="CHANGELOG.md", head=20)
- query: "The worker fell over again at about 3 this morning, the second time in 8 days, and I want to keep the evidence before rotation eats it. Tack the final hundred lines of worker.log onto the end of incidents/notes.txt, without losing what I've already written there."
  code: |-
    var_1 = read_text_file(path="worker.log", tail=100)
    var_2 = append_to_file(path="incidents/notes.txt", content=var_1)
- query: "get rid of old_logo.svg, though I may want it back later"
  code: var_1 = trash_file(path="old_logo.svg")
- query: "All the PDFs in ~/Downloads belong in ~/Papers"
  code: |-
    var_1 = glob_files(root="~/Downloads", pattern="*.pdf")
    for loop_var in var_1:
        temp_1 = move_file(source=loop_var, destination="~/Papers")
- query: "Permanently erase the file called payroll_dump.sql, it's somewhere in /backups"
  code: |-
    var_1 = glob_files(root="/backups", pattern="payroll_dump.sql")
    var_2 = shred_file(path=var_1[0])
- query: "Who owns /etc/hosts and what group is it in?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "index.htm -> index.html, and about.htm -> about.html"
  code: |-
    var_1 = move_file(source="index.htm", destination="index.html")
    var_2 = move_file(source="about.htm", destination="about.html")
- query: "Set up reports/2026/q1, including any levels above it that aren't there yet."
  context: "Today is Friday 2026-01-09."
  code: var_1 = make_directory(path="reports/2026/q1", parents=True)
- messages:
  - {role: user, content: "find the yaml files in infra"}
  - {role: assistant, content: 'var_1 = glob_files(root="infra", pattern="*.yaml")'}
  context: 'Result of glob_files: ["infra/dev.yaml", "infra/eu/prod.yaml", "infra/test.yaml"]'
  query: "open the production one"
  code: var_1 = read_text_file(path="infra/eu/prod.yaml")
- query: "We're starting a second export and it has to have exactly the same column headings as the first one, all 31 of them, which I really don't want to retype. Take just the first line of exports/march.csv and save it as exports/april.csv."
  code: |-
    var_1 = read_text_file(path="exports/march.csv", head=1)
    var_2 = write_file(path="exports/april.csv", content=var_1)
