tools:
- name: getViewer
  description: "Returns the authenticated user."
  parameters: {}
  returns: {properties: {login: string, email: string}}
- name: listPullRequests
  description: "Lists open pull requests, oldest first."
  parameters:
    repo: {type: string, required: true, description: "Repository as owner/name."}
    author: {type: string, description: "Author's login."}
    label: {type: string, description: "Label name."}
    draft: {type: boolean, description: "Filter by draft state."}
  returns: {type: array, items: {properties: {pullId: string, title: string}}}
- name: getPullRequest
  description: "Gets a pull request."
  parameters:
    pullId: {type: string, required: true, description: "Pull request ID."}
  returns: {properties: {author: string, branch: string, repo: string, approvals: integer}}
- name: openPullRequest
  description: "Opens a pull request."
  parameters:
    repo: {type: string, required: true, description: "Repository as owner/name."}
    branch: {type: string, required: true, description: "Source branch."}
    title: {type: string, required: true, description: "Title."}
  returns: {properties: {pullId: string, url: string}}
- name: requestReview
  description: "Asks someone to review."
  parameters:
    pullId: {type: string, required: true, description: "Pull request ID."}
    reviewer: {type: string, required: true, description: "Reviewer's login."}
  returns: {properties: {status: string}}
- name: mergePullRequest
  description: "Merges a pull request."
  parameters:
    pullId: {type: string, required: true, description: "Pull request ID."}
    method: {enum: ["merge", "squash", "rebase"], description: "Merge strategy."}
  returns: {properties: {sha: string}}
- name: deleteBranch
  description: "Deletes a branch."
  parameters:
    repo: {type: string, required: true, description: "Repository as owner/name."}
    branch: {type: string, required: true, description: "Branch name."}
  returns: {properties: {deleted: boolean}}
requests:
- query: "Squash and merge PR_k81Zq."
  code: |-
    var_1 = mergePullRequest(pullId="PR_k81Zq", method="squash")
- query: "Ask mhollis to review PR_03vTe."
  code: |-
    var_1 = requestReview(pullId="PR_03vTe", reviewer="mhollis")
- query: "What does jt-okoro have open in lumen/api?"
  code: |-
    var_1 = listPullRequests(repo="lumen/api", author="jt-okoro")
- query: "my PRs in lumen/web"
  code: |-
    var_1 = getViewer()
    var_2 = listPullRequests(repo="lumen/web", author=var_1.login)
- query: "Open a pull request in orbit/cli from fix/utf8-paths titled \"Handle accented paths\" and get a review from sfarah."
  code: |-
    var_1 = openPullRequest(repo="orbit/cli", branch="fix/utf8-paths", title="Handle accented paths")
    var_2 = requestReview(pullId=var_1.pullId, reviewer="sfarah")
- query: "We dropped that experiment after 5 sprints, and Lena is fine with losing it. Delete the branch behind PR_77mXa."
  code: |-
    var_1 = getPullRequest(pullId="PR_77mXa")
    var_2 = deleteBranch(repo=var_1.repo, branch=var_1.branch)
- query: "Add me as a reviewer on the oldest pull request in orbit/docs."
  code: |-
    var_1 = getViewer()
    var_2 = listPullRequests(repo="orbit/docs")
    var_3 = requestReview(pullId=var_2[0].pullId, reviewer=var_1.login)
- query: "Merge all of renovate-bot's pull requests labeled patch in lumen/api."
  code: |-
    var_1 = listPullRequests(repo="lumen/api", author="renovate-bot", label="patch")
    for loop_var in var_1:
        temp_1 = mergePullRequest(pullId=loop_var.pullId)
- query: "Skipping drafts, ask kwu to review the first four PRs tagged security in orbit/core."
  code: |-
    var_1 = listPullRequests(repo="orbit/core", label="security", draft=False)
    for loop_var in var_1[:4]:
        temp_1 = requestReview(pullId=loop_var.pullId, reviewer="kwu")
- query: "Merge PR_5dd2R if it has at least two approvals."
  code: |-
    var_1 = getPullRequest(pullId="PR_5dd2R")
    if var_1.approvals >= 2:
        temp_1 = mergePullRequest(pullId="PR_5dd2R")
- query: "Delete the branch tmp/bench in orbit/core and tell me who wrote PR_9aL4c."
  code: |-
    var_1 = deleteBranch(repo="orbit/core", branch="tmp/bench")
    var_2 = getPullRequest(pullId="PR_9aL4c")
- query: "Rerun the failed CI jobs on PR_2Hn6w."
  code: "#Unanswerable_Invalid_Query_Error"
