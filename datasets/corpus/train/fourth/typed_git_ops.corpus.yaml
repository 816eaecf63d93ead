tools:
- name: git.cherry_pick
  description: Apply commits to a branch.
  parameters:
    commits: {type: "list[string]", required: true, description: The commit hashes in order.}
    onto: {type: string, required: true, description: The branch that receives them.}
- name: git.open_pull_request
  description: Open a pull request.
  parameters:
    repo: {type: string, required: true, description: The repository as owner/name.}
    base: {type: string, required: true, description: The branch to merge into.}
    head: {type: string, required: true, description: The branch with the changes.}
    title: {type: string, description: The title of the pull request.}
    reviewers: {type: "list[string]", description: Usernames to request reviews from.}
    draft: {type: boolean, description: Open it as a draft.}
- name: git.delete_branch
  description: Delete a branch.
  parameters:
    branch: {type: string, required: true, description: The branch name.}
    force: {type: boolean, description: Delete it even if it is not merged.}
requests:
- query: Cherry-pick 9f3ac1e, 07bd442 and e51c90a onto release/4.2.
  code: var_1 = git.cherry_pick(commits=["9f3ac1e", "07bd442", "e51c90a"], onto="release/4.2")
- query: Open a PR from fix/null-cart into main in shopline/web, titled 'Handle empty carts'.
  code: var_1 = git.open_pull_request(repo="shopline/web", base="main", head="fix/null-cart", title="Handle empty carts")
- query: Delete the branches tmp-1, old-nav and spike/graphql.
  code: |-
    var_1 = git.delete_branch(branch="tmp-1")
    var_2 = git.delete_branch(branch="old-nav")
    var_3 = git.delete_branch(branch="spike/graphql")
- query: In the parser repo owned by kelvra, propose merging feat/streaming into develop as a draft, and ask mchen and r-ito to look at it.
  code: var_1 = git.open_pull_request(repo="kelvra/parser", base="develop", head="feat/streaming", reviewers=["mchen", "r-ito"], draft=True)
- query: I know wip/dark-mode was never merged, but remove it anyway.
  code: var_1 = git.delete_branch(branch="wip/dark-mode", force=True)
- query: Backport b82d7f0 and 4c4e19d to both stable-1.8 and stable-1.9.
  code: |-
    var_1 = git.cherry_pick(commits=["b82d7f0", "4c4e19d"], onto="stable-1.8")
    var_2 = git.cherry_pick(commits=["b82d7f0", "4c4e19d"], onto="stable-1.9")
- query: Who last changed line 40 of setup.py?
  code: "#Unanswerable_Invalid_Query_Error"
- query: The hotfix branch needs commit d0a6be3391fc. Can you apply it?
  code: var_1 = git.cherry_pick(commits=["d0a6be3391fc"], onto="hotfix")
- query: Create a pull request against master from bump-deps in orbit/api with jlee as reviewer. Do the same in orbit/cli, but with pnair.
  code: |-
    var_1 = git.open_pull_request(repo="orbit/api", base="master", head="bump-deps", reviewers=["jlee"])
    var_2 = git.open_pull_request(repo="orbit/cli", base="master", head="bump-deps", reviewers=["pnair"])
- query: Copy 71aa0c5 over to qa, then force-delete scratch.
  code: |-
    var_1 = git.cherry_pick(commits=["71aa0c5"], onto="qa")
    var_2 = git.delete_branch(branch="scratch", force=True)
- query: I'd like production to receive the changes in staging through a pull request on fernco/site.
  code: var_1 = git.open_pull_request(repo="fernco/site", base="production", head="staging")
- query: Submit docs/install for merging into trunk at hl/core. It is ready for review, so not a draft.
  code: var_1 = git.open_pull_request(repo="hl/core", base="trunk", head="docs/install", draft=False)
