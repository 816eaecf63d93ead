tools:
- name: users.me
  description: The signed-in user.
  read_only: true
  returns: {properties: {login: string, email: string}}
- name: pulls.list
  description: List a repository's pull requests, newest first.
  read_only: true
  parameters:
    repo: {type: string, required: true, description: owner/name}
    state: {enum: [open, closed, merged], default: open}
    author: {type: string, description: A login}
    base: {type: string, description: Target branch}
  returns: {type: array, items: {properties: {number: integer, title: string, draft: boolean}}}
- name: pulls.get
  description: One pull request.
  read_only: true
  parameters:
    repo: {type: string, required: true}
    number: {type: integer, required: true}
  returns: {properties: {author: string, head_branch: string, approvals: integer, checks_passed: boolean}}
- name: pulls.create
  description: Open a pull request.
  parameters:
    repo: {type: string, required: true}
    head: {type: string, required: true, description: Branch with the changes}
    base: {type: string, required: true, description: Branch to merge into}
    title: {type: string, required: true}
    draft: {type: boolean}
  returns: {properties: {number: integer, url: string}}
- name: pulls.merge
  parameters:
    repo: {type: string, required: true}
    number: {type: integer, required: true}
    method: {enum: [merge, squash, rebase]}
- name: pulls.close
  description: Close without merging.
  parameters:
    repo: {type: string, required: true}
    number: {type: integer, required: true}
- name: pulls.requestReviewers
  parameters:
    repo: {type: string, required: true}
    number: {type: integer, required: true}
    reviewers: {type: "list[string]", required: true, description: Logins}
- name: issues.create
  description: File an issue.
  parameters:
    repo: {type: string, required: true}
    title: {type: string, required: true}
    body: {type: string}
    labels: {type: "list[string]"}
    assignee: {type: string, description: A login}
  returns: {properties: {number: integer}}
- name: comments.add
  description: Comment on an issue or pull request.
  parameters:
    repo: {type: string, required: true}
    number: {type: integer, required: true}
    body: {type: string, required: true}
- name: branches.delete
  parameters:
    repo: {type: string, required: true}
    branch: {type: string, required: true}
- name: branches.protect
  description: Set the rules for a branch.
  parameters:
    repo: {type: string, required: true}
    branch: {type: string, required: true}
    required_approvals: {type: integer, minimum: 0, maximum: 6}
    allow_force_push: {type: boolean}
- name: releases.publish
  parameters:
    repo: {type: string, required: true}
    tag: {type: string, required: true}
    prerelease: {type: boolean, default: false}
    notes: {type: string}
- name: repos.fork
  description: Copy a repository to your account or an organisation.
  parameters:
    repo: {type: string, required: true}
    organization: {type: string}
  returns: {type: string, description: The fork's owner/name}
- name: repos.archive
  description: Make a repository read-only.
  parameters:
    repo: {type: string, required: true}
requests:
- query: "land 412 in tidal/gateway as a single commit"
  code: var_1 = pulls.merge(repo="tidal/gateway", number=412, method="squash")
- query: "which of my PRs in oakum/cli got merged?"
  code: |-
    var_1 = users.me()
    var_2 = pulls.list(repo="oakum/cli", state="merged", author=var_1.login)
- query: "Transfer oakum/docs to the platform organisation. Not a copy, I want ownership to change."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Get yuki-t and bashir to review a new PR from fix/retry into main on nimbus/agent, titled 'Back off on 429'"
  code: |-
    var_1 = pulls.create(repo="nimbus/agent", head="fix/retry", base="main", title="Back off on 429")
    var_2 = pulls.requestReviewers(repo="nimbus/agent", number=var_1.number, reviewers=["yuki-t", "bashir"])
- query: "Somebody rewrote history on the trunk branch of ferro/ledger last Thursday and it took 3 of us most of a day to put right. From now on nobody should be able to force push there, and changes need two sign-offs."
  code: var_1 = branches.protect(repo="ferro/ledger", branch="trunk", required_approvals=2, allow_force_push=False)
- query: "Close all the open pull requests that depbot has in ferro/web"
  code: |-
    var_1 = pulls.list(repo="ferro/web", state="open", author="depbot")
    for loop_var in var_1:
        temp_1 = pulls.close(repo="ferro/web", number=loop_var.number)
- query: "lumen/sdk-perl and lumen/sdk-flash are dead projects, freeze them"
  code: |-
    var_1 = repos.archive(repo="lumen/sdk-perl")
    var_2 = repos.archive(repo="lumen/sdk-flash")
- query: "ship v2.0.0-rc1 of lumen/core, flagged as not yet stable"
  code: var_1 = releases.publish(repo="lumen/core", tag="v2.0.0-rc1", prerelease=True)
- query: "If checks are green on #88, merge it. If not, comment 'Please fix the build'."
  context: "Today is Tuesday 2024-05-14. The current repository is petra/maps."
  code: |-
    var_1 = pulls.get(repo="petra/maps", number=88)
    if var_1.checks_passed:
        temp_1 = pulls.merge(repo="petra/maps", number=88)
    else:
        temp_2 = comments.add(repo="petra/maps", number=88, body="Please fix the build")
- query: "New issue in petra/tiles: 'Zoom 19 renders blank'. Label it bug and regression, and give it to me."
  code: |-
    var_1 = users.me()
    var_2 = issues.create(repo="petra/tiles", title="Zoom 19 renders blank", labels=["bug", "regression"], assignee=var_1.login)
- query: "how many stars does nimbus/agent have"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Delete the branch spike/wasm"
  code: |-
    var_1 = ask_user(question="What is the repository?")
    var_2 = branches.delete(repo=var_1, branch="spike/wasm")
- query: "PR 57 in oakum/cli went in a while ago, clean up the branch it came from"
  code: |-
    var_1 = pulls.get(repo="oakum/cli", number=57)
    var_2 = branches.delete(repo="oakum/cli", branch=var_1.head_branch)
- query: "what's waiting to go into release/4.2 in tidal/mobile?"
  code: var_1 = pulls.list(repo="tidal/mobile", base="release/4.2")
- query: "Write 'Superseded by the new parser' on both 301 and 305 in ferro/ledger."
  code: |-
    var_1 = comments.add(repo="ferro/ledger", number=301, body="Superseded by the new parser")
    var_2 = comments.add(repo="ferro/ledger", number=305, body="Superseded by the new parser")
- messages:
  - {role: user, content: "rebase-merge 19 in kite/ui and tag a release v0.9.1"}
  - role: assistant
    content: |-
      var_1 = pulls.merge(repo="kite/ui", number=19, method="rebase")
      var_2 = releases.publish(repo="kite/ui", tag="v0.9.1")
  query: "same for kite/icons, there it's PR 6 and v0.3.0"
  code: |-
    var_1 = pulls.merge(repo="kite/icons", number=6, method="rebase")
    var_2 = releases.publish(repo="kite/icons", tag="v0.3.0")
- query: "Marisol is back from 6 weeks of leave and has offered to help us get through the review backlog before the freeze. Her login is mquispe. Please add her as a reviewer on each pull request in kite/ui, but skip the ones that are still drafts."
  code: |-
    var_1 = pulls.list(repo="kite/ui")
    for loop_var in var_1:
        if not loop_var.draft:
            temp_1 = pulls.requestReviewers(repo="kite/ui", number=loop_var.number, reviewers=["mquispe"])
- query: "I'd like my own copy of vela/raytracer to hack on"
  code: var_1 = repos.fork(repo="vela/raytracer")
- query: "Fork vela/codec into the org northlab and require one approval on the fork's main branch"
  code: |-
    var_1 = repos.fork(repo="vela/codec", organization="northlab")
    var_2 = branches.protect(repo=var_1, branch="main", required_approvals=1)
- query: "It's nowhere near finished, there are still 14 failing tests, but I'd like people to see where it's heading. Put up a draft called 'Async storage layer' on ferro/ledger, going to develop from async-store."
  code: var_1 = pulls.create(repo="ferro/ledger", head="async-store", base="develop", title="Async storage layer", draft=True)
- query: "Who last changed line 80 of router.go in tidal/gateway?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "In nimbus/agent: abandon PR 9, and tell me how many approvals 11 has"
  code: |-
    var_1 = pulls.close(repo="nimbus/agent", number=9)
    var_2 = pulls.get(repo="nimbus/agent", number=11)
- query: "ask odile, tnguyen and raf to look at lumen/core#730"
  code: var_1 = pulls.requestReviewers(repo="lumen/core", number=730, reviewers=["odile", "tnguyen", "raf"])
- messages:
  - {role: user, content: "Comment 'LGTM' on petra/maps 90 and squash it in"}
  - role: assistant
    content: |-
      var_1 = comments.add(repo="petra/maps", number=90, body="LGTM")
      var_2 = pulls.merge(repo="petra/maps", number=90, method="squash")
  query: |-
    Result of comments.add: null
    Error in pulls.merge: this repository only allows the rebase method
  code: var_1 = pulls.merge(repo="petra/maps", number=90, method="rebase")
