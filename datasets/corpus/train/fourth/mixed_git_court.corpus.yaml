tools:
- name: create_branch
  description: "Create a branch in a repository."
  parameters:
    repo: {type: string, required: true, description: "The repository, e.g. owner/project."}
    name: {type: string, required: true, description: "The new branch's name."}
    base: {type: string, description: "The branch to start from, e.g. main."}
  returns:
    type: object
    properties:
      ref: {type: string}
- name: open_pull_request
  description: "Open a pull request."
  parameters:
    repo: {type: string, required: true, description: "The repository."}
    branch: {type: string, required: true, description: "The branch to merge."}
    title: {type: string, required: true, description: "The pull request title."}
  returns:
    type: object
    properties:
      number: {type: integer}
      url: {type: string}
- name: request_review
  description: "Ask someone to review a pull request."
  parameters:
    number: {type: integer, required: true, description: "The pull request number."}
    reviewer: {type: string, required: true, description: "The reviewer's username."}
  returns:
    type: object
    properties:
      requested: {type: boolean}
- name: get_case_by_number
  description: "Get a court case by its docket number."
  parameters:
    docket: {type: string, required: true, description: "The docket number."}
  returns:
    type: object
    properties:
      status: {type: string}
      judge: {type: string}
- name: search_cases_by_party
  description: "Search court cases by the name of a party."
  parameters:
    party: {type: string, required: true, description: "A person or company, e.g. John Doe."}
    county: {type: string, description: "The county, e.g. Cook."}
  returns:
    type: object
    properties:
      dockets: {type: "list[string]"}
- name: get_todays_hearings
  description: "List today's court hearings."
  parameters: {}
  returns:
    type: object
    properties:
      hearings: {type: "list[string]"}
requests:
- query: "Create a branch named fix/null-ptr_8812 in civic/efile."
  code: |-
    var_1 = create_branch(repo="civic/efile", name="fix/null-ptr_8812")
- query: "What is the status of case 2:26-cv-04417-JLR?"
  code: |-
    var_1 = get_case_by_number(docket="2:26-cv-04417-JLR")
- query: "Has Harlow Freight Inc been involved in any lawsuits?"
  code: |-
    var_1 = search_cases_by_party(party="Harlow Freight Inc")
- query: "Ask m-okafor92 to review pull request 1874."
  code: |-
    var_1 = request_review(number=1874, reviewer="m-okafor92")
- query: "What's being heard in court today?"
  code: |-
    var_1 = get_todays_hearings()
- query: "Open a PR titled \"Retry uploads on 503\" from the retry-uploads branch of tern/storage."
  code: |-
    var_1 = open_pull_request(repo="tern/storage", branch="retry-uploads", title="Retry uploads on 503")
- query: "Suggest a good stretching routine for runners."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "First, open a pull request in lex/parser from branch dates with the title \"Parse filing dates\". Then ask jchen to review it. Finally, list today's hearings."
  code: |-
    var_1 = open_pull_request(repo="lex/parser", branch="dates", title="Parse filing dates")
    var_2 = request_review(number=var_1.number, reviewer="jchen")
    var_3 = get_todays_hearings()
- query: "Search for cases involving Marta Quill in Travis county. Additionally, look up docket FA-25-0931. After that, create the branch audit in lex/reports, starting from develop."
  code: |-
    var_1 = search_cases_by_party(party="Marta Quill", county="Travis")
    var_2 = get_case_by_number(docket="FA-25-0931")
    var_3 = create_branch(repo="lex/reports", name="audit", base="develop")
- query: "Create branch rel-4.2 in ops/deploy. Create the same branch in ops/charts. Once done, request a review of PR 306 from tbaker. Lastly, tell me which judge has case CR88201."
  code: |-
    var_1 = create_branch(repo="ops/deploy", name="rel-4.2")
    var_2 = create_branch(repo="ops/charts", name="rel-4.2")
    var_3 = request_review(number=306, reviewer="tbaker")
    var_4 = get_case_by_number(docket="CR88201")
- query: "Show today's hearings. Next, get case 27-SC-118. Then find cases that name Dunmore Holdings. Open a pull request called \"Update fee table\" from fees in clerk/site. Finally, have ana_v review pull request 52."
  code: |-
    var_1 = get_todays_hearings()
    var_2 = get_case_by_number(docket="27-SC-118")
    var_3 = search_cases_by_party(party="Dunmore Holdings")
    var_4 = open_pull_request(repo="clerk/site", branch="fees", title="Update fee table")
    var_5 = request_review(number=52, reviewer="ana_v")
- query: "I need rgold to review PR 991. Please ask lwu to review it too. Then check whether Peter Sandoval has any cases in Kern county."
  code: |-
    var_1 = request_review(number=991, reviewer="rgold")
    var_2 = request_review(number=991, reviewer="lwu")
    var_3 = search_cases_by_party(party="Peter Sandoval", county="Kern")
