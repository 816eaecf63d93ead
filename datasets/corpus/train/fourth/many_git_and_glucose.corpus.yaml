tools:
- name: repo.createBranch
  description: "Create a branch in a repository."
  parameters:
    repo: {type: string, required: true, description: "The repository name."}
    branch: {type: string, required: true, description: "The new branch's name."}
    base: {type: string, description: "The branch to start from. Default is main."}
- name: repo.addLabels
  description: "Add labels to a pull request."
  parameters:
    repo: {type: string, required: true, description: "The repository name."}
    number: {type: integer, required: true, description: "The pull request number."}
    labels: {type: "list[string]", required: true, description: "The labels to add."}
- name: health.logGlucose
  description: "Record a blood sugar reading."
  parameters:
    mgDl: {type: integer, required: true, description: "The reading in mg/dL."}
    timing: {type: string, enum: ["fasting", "before_meal", "after_meal", "bedtime"], description: "When it was taken."}
requests:
- query: "We are cutting the release today. Create a branch named release-4.2 in web-app, api-server and mobile. In each case, start from develop."
  code: |-
    var_1 = repo.createBranch(repo="web-app", branch="release-4.2", base="develop")
    var_2 = repo.createBranch(repo="api-server", branch="release-4.2", base="develop")
    var_3 = repo.createBranch(repo="mobile", branch="release-4.2", base="develop")
- query: "I wrote today's readings on a napkin. I was 98 fasting, 152 after lunch and 117 at bedtime. Please log them."
  code: |-
    var_1 = health.logGlucose(mgDl=98, timing="fasting")
    var_2 = health.logGlucose(mgDl=152, timing="after_meal")
    var_3 = health.logGlucose(mgDl=117, timing="bedtime")
- query: "I went through the open pull requests in billing-core. Label 412 and 418 with bug and urgent. Number 420 only needs docs."
  code: |-
    var_1 = repo.addLabels(repo="billing-core", number=412, labels=["bug", "urgent"])
    var_2 = repo.addLabels(repo="billing-core", number=418, labels=["bug", "urgent"])
    var_3 = repo.addLabels(repo="billing-core", number=420, labels=["docs"])
- query: "I am about to have lunch, and my meter says 104, so record that. Then create fix/null-avatar in the profiles repo. Tag pull request 77 in the same repo as blocked."
  code: |-
    var_1 = health.logGlucose(mgDl=104, timing="before_meal")
    var_2 = repo.createBranch(repo="profiles", branch="fix/null-avatar")
    var_3 = repo.addLabels(repo="profiles", number=77, labels=["blocked"])
- query: "We want to try two approaches in search-svc. Make branches exp/bm25 and exp/vectors. Then make hotfix/timeout there too, based on stable."
  code: |-
    var_1 = repo.createBranch(repo="search-svc", branch="exp/bm25")
    var_2 = repo.createBranch(repo="search-svc", branch="exp/vectors")
    var_3 = repo.createBranch(repo="search-svc", branch="hotfix/timeout", base="stable")
- query: "My doctor asked for a work week of fasting numbers. They were 101, 96, 110, 93 and 99. Enter each one, and then tell me if they look steady."
  code: |-
    var_1 = health.logGlucose(mgDl=101, timing="fasting")
    var_2 = health.logGlucose(mgDl=96, timing="fasting")
    var_3 = health.logGlucose(mgDl=110, timing="fasting")
    var_4 = health.logGlucose(mgDl=93, timing="fasting")
    var_5 = health.logGlucose(mgDl=99, timing="fasting")
- query: "The security patch touches three repositories. The pull requests are 58, 1203 and 9 in gateway, monolith and cli, respectively. Put the security and needs-review labels on all of them."
  code: |-
    var_1 = repo.addLabels(repo="gateway", number=58, labels=["security", "needs-review"])
    var_2 = repo.addLabels(repo="monolith", number=1203, labels=["security", "needs-review"])
    var_3 = repo.addLabels(repo="cli", number=9, labels=["security", "needs-review"])
- query: "I felt shaky while coding and tested at 68. A second test a little later showed 91. Log both, and then create the branch wip/parser in toolkit so I can take a break."
  code: |-
    var_1 = health.logGlucose(mgDl=68)
    var_2 = health.logGlucose(mgDl=91)
    var_3 = repo.createBranch(repo="toolkit", branch="wip/parser")
- query: "We support two old versions, on the branches v1 and v2. Create backport-v1 and backport-v2 from their matching branches. This needs doing in both sdk-java and sdk-go."
  code: |-
    var_1 = repo.createBranch(repo="sdk-java", branch="backport-v1", base="v1")
    var_2 = repo.createBranch(repo="sdk-java", branch="backport-v2", base="v2")
    var_3 = repo.createBranch(repo="sdk-go", branch="backport-v1", base="v1")
    var_4 = repo.createBranch(repo="sdk-go", branch="backport-v2", base="v2")
- query: "A first-time contributor opened pull request 264 in chartkit. It is a nice change, but it has no tests. Label it community, enhancement and needs-tests."
  code: |-
    var_1 = repo.addLabels(repo="chartkit", number=264, labels=["community", "enhancement", "needs-tests"])
- query: "We had pasta for dinner, and I had 2 helpings. I tested 90 minutes after the meal and got 171. Please put that in my log."
  code: |-
    var_1 = health.logGlucose(mgDl=171, timing="after_meal")
- query: "Pull request 530 in storefront has two approvals. All the checks are green. Squash and merge it, please."
  code: "#Unanswerable_Invalid_Query_Error"
