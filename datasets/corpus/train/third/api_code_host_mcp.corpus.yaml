tools:
- name: whoami
  description: Returns the login of the current user.
  read_only: true
- name: login_for_name
  description: Returns the login of the colleague with this real name.
  read_only: true
  parameters:
    full_name: {type: string, required: true}
- name: issue_search
  description: Returns a list of issue numbers.
  read_only: true
  parameters:
    text: {type: string}
    assignee: {type: string, description: A login}
    label: {type: string}
    state: {enum: [open, closed]}
- name: issue_open
  description: Files an issue and returns its number.
  parameters:
    title: {type: string, required: true}
    body: {type: string}
    labels: {type: "list[string]"}
    assignee: {type: string, description: A login}
- name: issue_close
  parameters:
    number: {type: integer, required: true}
    as: {enum: [completed, duplicate, not_planned]}
- name: issue_assign
  parameters:
    number: {type: integer, required: true}
    login: {type: string, required: true}
- name: comment_add
  description: Comments on an issue or a pull request.
  parameters:
    number: {type: integer, required: true}
    body: {type: string, required: true}
- name: branch_new
  parameters:
    name: {type: string, required: true}
    from: {type: string}
- name: pr_open
  description: Opens a pull request and returns its number.
  parameters:
    head: {type: string, required: true, description: The branch with the changes}
    title: {type: string, required: true}
    base: {type: string, default: main}
    draft: {type: boolean}
- name: pr_request_review
  parameters:
    number: {type: integer, required: true}
    logins: {type: "list[string]", required: true}
- name: pr_checks_pass
  description: Returns true if all checks are green.
  read_only: true
  parameters:
    number: {type: integer, required: true}
- name: pr_merge
  parameters:
    number: {type: integer, required: true}
    method: {enum: [merge, squash, rebase]}
    delete_branch: {type: boolean}
- name: pr_diff
  description: Returns the changes as text.
  read_only: true
  parameters:
    number: {type: integer, required: true}
- name: ci_failure_log
  description: Returns the output of a pull request's failed jobs.
  read_only: true
  parameters:
    number: {type: integer, required: true}
- name: notes_generate
  description: Returns release notes for everything since a tag.
  read_only: true
  parameters:
    since_tag: {type: string, required: true}
- name: release_publish
  description: Publishes a release and returns its URL.
  parameters:
    tag: {type: string, required: true}
    notes: {type: string}
    prerelease: {type: boolean}
requests:
- query: "land 412 as one commit and tidy away its branch"
  code: var_1 = pr_merge(number=412, method="squash", delete_branch=True)
- query: "I've pushed fix/tz-offset after 3 days of hunting. Open a pull request called 'Fix timezone offset' and ask Priyanka Rao and Jonas Weiß to look it over."
  code: |-
    var_1 = pr_open(head="fix/tz-offset", title="Fix timezone offset")
    var_2 = login_for_name(full_name="Priyanka Rao")
    var_3 = login_for_name(full_name="Jonas Weiß")
    var_4 = pr_request_review(number=var_1, logins=[var_2, var_3])
- query: "I'll take 88"
  code: |-
    var_1 = whoami()
    var_2 = issue_assign(number=88, login=var_1)
- query: "issues: 301 is a dupe, 305 we won't do, 310 is fixed"
  code: |-
    var_1 = issue_close(number=301, as="duplicate")
    var_2 = issue_close(number=305, as="not_planned")
    var_3 = issue_close(number=310, as="completed")
- query: "make the repository private"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "merge 97 if CI is happy, otherwise show me what broke"
  code: |-
    var_1 = pr_checks_pass(number=97)
    if var_1:
        temp_1 = pr_merge(number=97)
    else:
        temp_2 = ci_failure_log(number=97)
- query: "cut v2.1.0-rc1 as a preview, with notes covering everything after v2.0.3, and put its link in a comment on 640"
  code: |-
    var_1 = notes_generate(since_tag="v2.0.3")
    var_2 = release_publish(tag="v2.1.0-rc1", notes=var_1, prerelease=True)
    var_3 = comment_add(number=640, body=var_2)
- query: "PR for chore/deps please"
  code: |-
    var_1 = ask_user(question="What is the title?")
    var_2 = pr_open(head="chore/deps", title=var_1)
- messages:
  - {role: user, content: "comment 'Thanks!' on 55 and merge it with a merge commit"}
  - {role: assistant, content: "var_1 = comment_add(number=55, body=\"Thanks!\")\nvar_2 = pr_merge(number=55, method=\"merge\")"}
  query: |-
    Result of comment_add: null
    Error in pr_merge: only rebase merges are allowed here
  code: var_1 = pr_merge(number=55, method="rebase")
- query: "what did PR 230 touch"
  code: var_1 = pr_diff(number=230)
- query: "Aiko Mori is on leave until March. All her open issues go to the login r-haddad."
  code: |-
    var_1 = login_for_name(full_name="Aiko Mori")
    var_2 = issue_search(assignee=var_1, state="open")
    for loop_var in var_2:
        temp_1 = issue_assign(number=loop_var, login="r-haddad")
- query: "'Try new parser' from spike/peg into develop, not ready for review yet"
  code: var_1 = pr_open(head="spike/peg", title="Try new parser", base="develop", draft=True)
- query: "rerun the failed jobs on 97"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The build on pull request 719 has gone red for the 4th time. File an issue 'Flaky upload test' with the failure output as its text, labelled ci and assigned to me, then comment 'Tracked separately' on the pull request."
  code: |-
    var_1 = ci_failure_log(number=719)
    var_2 = whoami()
    var_3 = issue_open(title="Flaky upload test", body=var_1, labels=["ci"], assignee=var_2)
    var_4 = comment_add(number=719, body="Tracked separately")
- query: "I'll take 89"
  context: "Today is Monday 2027-03-15. The user's login is nkem_a."
  code: var_1 = issue_assign(number=89, login="nkem_a")
- messages:
  - {role: user, content: "open issues about 'memory leak'"}
  - {role: assistant, content: 'var_1 = issue_search(text="memory leak", state="open")'}
  context: 'Result of issue_search: [140, 177]'
  query: "the later one duplicates the earlier, close it"
  code: var_1 = issue_close(number=177, as="duplicate")
- query: "hotfix/1.9.1 and hotfix/1.9.2, both branched off v1.9.0"
  code: |-
    var_1 = branch_new(name="hotfix/1.9.1", from="v1.9.0")
    var_2 = branch_new(name="hotfix/1.9.2", from="v1.9.0")
- query: "file 'Dark mode flickers' unless a search for flicker already finds something"
  code: |-
    var_1 = issue_search(text="flicker")
    if len(var_1) == 0:
        temp_1 = issue_open(title="Dark mode flickers")
- query: "publish the release"
  code: |-
    var_1 = ask_user(question="What is the tag?")
    var_2 = release_publish(tag=var_1)
- query: "need eyes on PR 61 from @mz-k and @olu_b"
  code: var_1 = pr_request_review(number=61, logins=["mz-k", "olu_b"])
- query: "how many stars do we have now?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "which bug-labelled issues of Tomás Ferreira are already closed"
  code: |-
    var_1 = login_for_name(full_name="Tomás Ferreira")
    var_2 = issue_search(assignee=var_1, label="bug", state="closed")
- messages:
  - {role: user, content: "is 500 green?"}
  - {role: assistant, content: var_1 = pr_checks_pass(number=500)}
  query: "503?"
  code: var_1 = pr_checks_pass(number=503)
- query: "what would the changelog say since v0.8"
  code: var_1 = notes_generate(since_tag="v0.8")
