tools:
- name: status
  description: Current branch and the files that differ from it.
  read_only: true
  returns: {properties: {branch: string, modified: "list[string]", untracked: "list[string]", ahead: integer}}
- name: stage
  description: Add files to the index.
  parameters:
    paths: {type: "list[string]", required: true}
- name: commit
  description: Commit what is staged and return the new hash.
  parameters:
    message: {type: string, required: true}
    amend: {type: boolean, default: false}
    sign: {type: boolean, default: false}
  returns: {type: string}
- name: log
  description: Commit hashes, newest first.
  read_only: true
  parameters:
    branch: {type: string}
    author: {type: string}
    path: {type: string}
    since: {type: string, format: date}
    n: {type: integer}
  returns: {type: "list[string]"}
- name: switch
  description: Check out a branch.
  parameters:
    branch: {type: string, required: true}
    create: {type: boolean, default: false}
- name: cherry_pick
  description: Copy one commit onto the current branch.
  parameters:
    sha: {type: string, required: true}
- name: revert
  description: Add a commit that undoes an earlier one.
  parameters:
    sha: {type: string, required: true}
- name: tag
  description: Name a commit, by default the current one.
  parameters:
    name: {type: string, required: true}
    sha: {type: string}
- name: push
  description: Upload the current branch.
  parameters:
    remote: {type: string, default: origin}
    with_tags: {type: boolean, default: false}
requests:
- query: "start a branch called feat/csv-import"
  code: var_1 = switch(branch="feat/csv-import", create=True)
- query: "commit all my modified files as 'Tidy imports'"
  code: |-
    var_1 = status()
    var_2 = stage(paths=var_1.modified)
    var_3 = commit(message="Tidy imports")
- query: "Something in the pricing went wrong around the start of the month, and 2 of the 3 people who work on it are away. Which commits by Anouk have touched src/pricing.py since the first of this month?"
  context: "Today is Tuesday 2026-09-15."
  code: var_1 = log(author="Anouk", path="src/pricing.py", since="2026-09-01")
- query: "stash my changes"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "bring over 3fa9c1e and then 77b02d4"
  code: |-
    var_1 = cherry_pick(sha="3fa9c1e")
    var_2 = cherry_pick(sha="77b02d4")
- query: "push if I have anything unpushed"
  code: |-
    var_1 = status()
    if var_1.ahead > 0:
        temp_1 = push()
- query: "typo in my last commit message, it should read 'Handle empty payloads'"
  code: var_1 = commit(message="Handle empty payloads", amend=True)
- query: "undo the latest change to Dockerfile"
  code: |-
    var_1 = log(path="Dockerfile")
    var_2 = revert(sha=var_1[0])
- query: "commit what's staged"
  code: |-
    var_1 = ask_user(question="What is the commit message?")
    var_2 = commit(message=var_1)
- query: "add a.py, b.py and tests/test_a.py"
  code: var_1 = stage(paths=["a.py", "b.py", "tests/test_a.py"])
- query: "The formatting bot went haywire overnight and made 30 or so commits that mangle our YAML. We can't rewrite history on this branch, so back out each of the commits by fmt-bot since 2025-04-08, newest first."
  code: |-
    var_1 = log(author="fmt-bot", since="2025-04-08")
    for loop_var in var_1:
        temp_1 = revert(sha=loop_var)
- query: "merge develop into this branch"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "send it to both github and backup"
  code: |-
    var_1 = push(remote="github")
    var_2 = push(remote="backup")
- query: "Make a signed commit 'Release 4.1', tag it v4.1 and push with the tags"
  code: |-
    var_1 = commit(message="Release 4.1", sign=True)
    var_2 = tag(name="v4.1", sha=var_1)
    var_3 = push(with_tags=True)
- messages:
  - {role: user, content: "what've I changed"}
  - {role: assistant, content: var_1 = status()}
  context: 'Result of status: {"branch": "docs", "modified": ["guide.md", "app.js", "faq.md"], "untracked": [], "ahead": 0}'
  query: "stage only the markdown"
  code: var_1 = stage(paths=["guide.md", "faq.md"])
- query: "which branch am I on"
  code: var_1 = status()
- query: "The fix that I just made is the newest commit on main, but the customer is on the old version and can't upgrade until June. Get that same commit onto the existing branch release-2.x."
  code: |-
    var_1 = log(branch="main")
    var_2 = switch(branch="release-2.x")
    var_3 = cherry_pick(sha=var_1[0])
- query: "label e41d7aa as last-good"
  code: var_1 = tag(name="last-good", sha="e41d7aa")
- query: "show me the diff of 9c0ffee"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "last 3 commits on main and the last 10 on next"
  code: |-
    var_1 = log(branch="main", n=3)
    var_2 = log(branch="next", n=10)
- query: "If I'm on main, move to a new branch wip. Otherwise just push."
  code: |-
    var_1 = status()
    if var_1.branch == "main":
        temp_1 = switch(branch="wip", create=True)
    else:
        temp_2 = push()
- query: "start tracking all the new files"
  code: |-
    var_1 = status()
    var_2 = stage(paths=var_1.untracked)
- query: "b81c350 broke login, reverse it"
  code: var_1 = revert(sha="b81c350")
- messages:
  - {role: user, content: "new branch fix/dates, and cherry pick 5d2e901 onto it"}
  - role: assistant
    content: |-
      var_1 = switch(branch="fix/dates", create=True)
      var_2 = cherry_pick(sha="5d2e901")
  query: "Error in switch: a branch named 'fix/dates' already exists"
  code: |-
    var_1 = switch(branch="fix/dates")
    var_2 = cherry_pick(sha="5d2e901")
