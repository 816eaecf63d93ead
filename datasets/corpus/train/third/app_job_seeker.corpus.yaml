tools:
- name: findOpenings
  description: Job adverts, best paid first.
  read_only: true
  parameters:
    keywords: {type: string, required: true}
    location: {type: string, description: "City, ST (for example Tulsa, OK)"}
    mode: {enum: [onsite, hybrid, remote]}
    hours: {enum: [full_time, part_time]}
    minSalary: {type: integer, description: Dollars a year}
    postedDays: {type: integer, description: Maximum age of the advert}
    agencies: {type: boolean, description: Include adverts from recruiters}
  returns: {properties: {results: {type: array, items: {properties: {adId: string, employer: string, salary: integer}}}}}
- name: bookmarkAd
  parameters:
    adId: {type: string, required: true}
- name: resumeByLabel
  description: One of the user's uploaded resumes.
  read_only: true
  parameters:
    label: {type: string, required: true}
  returns: {type: string, description: Resume ID such as cv_2}
- name: applyTo
  parameters:
    adId: {type: string, required: true}
    resumeId: {type: string, required: true}
    portfolioUrl: {type: string}
    noticeDays: {type: integer}
- name: myApplications
  read_only: true
  parameters:
    employer: {type: string}
    stage: {enum: [sent, interview, offer, rejected]}
  returns: {type: array, items: {properties: {appId: string, employer: string, silentDays: integer}}}
- name: chase
  description: Send the employer a polite standard follow-up.
  parameters:
    appId: {type: string, required: true}
- name: withdraw
  description: Pull out of an application. It cannot be reopened.
  parameters:
    appId: {type: string, required: true}
- name: employerReviews
  description: What staff say about a company.
  read_only: true
  parameters:
    employer: {type: string, required: true}
  returns: {properties: {stars: number}}
requests:
- query: "not a peep from Halvorsen Freight, give them a prod"
  code: |-
    var_1 = myApplications(employer="Halvorsen Freight")
    var_2 = chase(appId=var_1[0].appId)
- query: "After 12 years at home with the kids I'm looking for bookkeeper work around Boise, Idaho. Mornings only, so not full time, with some days in the office and some at home. At least 28k, nothing older than two weeks, and please spare me the recruiters."
  code: var_1 = findOpenings(keywords="bookkeeper", location="Boise, ID", mode="hybrid", hours="part_time", minSalary=28000, postedDays=14, agencies=False)
- query: "go for ad-7710 with my Design 2025 resume"
  code: |-
    var_1 = resumeByLabel(label="Design 2025")
    var_2 = applyTo(adId="ad-7710", resumeId=var_1)
- query: "rewrite my resume to sound more senior"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I signed a contract!! pull me out of everything, whatever stage"
  code: |-
    var_1 = myApplications()
    for loop_var in var_1:
        temp_1 = withdraw(appId=loop_var.appId)
- query: "are Brightmoor Labs and Okafor & Lund decent places to work"
  code: |-
    var_1 = employerReviews(employer="Brightmoor Labs")
    var_2 = employerReviews(employer="Okafor & Lund")
- query: "ad-204, cv_3, can start in four weeks, my work's at https://folio.example/~ines_q/2d"
  code: var_1 = applyTo(adId="ad-204", resumeId="cv_3", portfolioUrl="https://folio.example/~ines_q/2d", noticeDays=28)
- query: "put me forward for ad-992"
  code: |-
    var_1 = ask_user(question="What is the resume id?")
    var_2 = applyTo(adId="ad-992", resumeId=var_1)
- query: "who wants to meet me?"
  code: var_1 = myApplications(stage="interview")
- messages:
  - {role: user, content: "bookmark ad-15 and apply to ad-16 with Retail"}
  - role: assistant
    content: |-
      var_1 = bookmarkAd(adId="ad-15")
      var_2 = applyTo(adId="ad-16", resumeId="Retail")
  query: |-
    Result of bookmarkAd: null
    Error in applyTo: no resume has the ID "Retail"
  code: |-
    var_1 = resumeByLabel(label="Retail")
    var_2 = applyTo(adId="ad-16", resumeId=var_1)
- query: "what do staff think of whoever pays most for a welder in Toledo, Ohio"
  code: |-
    var_1 = findOpenings(keywords="welder", location="Toledo, OH")
    var_2 = employerReviews(employer=var_1.results[0].employer)
- query: "changed my mind about withdrawing ap-31, put me back in"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "follow up wherever it's been quiet for more than three weeks"
  code: |-
    var_1 = myApplications()
    for loop_var in var_1:
        if loop_var.silentDays > 21:
            temp_1 = chase(appId=loop_var.appId)
- query: "ap-8 needs a nudge; ap-12 I'm no longer interested"
  code: |-
    var_1 = chase(appId="ap-8")
    var_2 = withdraw(appId="ap-12")
- query: "proofreader, from my sofa, never going into an office"
  code: var_1 = findOpenings(keywords="proofreader", mode="remote")
- query: "My last place was so toxic that I lasted 5 months, and I have promised myself to check first from now on. Send cv_1 to ad-5608, which is at Pinecrest Dental, only if their staff give them 4 stars or better."
  code: |-
    var_1 = employerReviews(employer="Pinecrest Dental")
    if var_1.stars >= 4:
        temp_1 = applyTo(adId="ad-5608", resumeId="cv_1")
- messages:
  - {role: user, content: "line cook jobs"}
  - {role: assistant, content: 'var_1 = findOpenings(keywords="line cook")'}
  context: 'Result of findOpenings: {"results": [{"adId": "ad-61", "employer": "Hotel Marlowe", "salary": 44000}, {"adId": "ad-87", "employer": "Taquería Sol", "salary": 39000}]}'
  query: "save the taco place"
  code: var_1 = bookmarkAd(adId="ad-87")
- query: "ad-330 looks interesting, keep it for the weekend"
  code: var_1 = bookmarkAd(adId="ad-330")
- query: "what's going in Reno, Nevada?"
  code: |-
    var_1 = ask_user(question="What is the kind of job to search for?")
    var_2 = findOpenings(keywords=var_1, location="Reno, NV")
- query: "Send my Clinical resume to the top-paying phlebotomist advert"
  code: |-
    var_1 = resumeByLabel(label="Clinical")
    var_2 = findOpenings(keywords="phlebotomist")
    var_3 = applyTo(adId=var_2.results[0].adId, resumeId=var_1)
- query: "move my interview with Brightmoor to Thursday"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "paralegal in Austin Texas and in Denver Colorado"
  code: |-
    var_1 = findOpenings(keywords="paralegal", location="Austin, TX")
    var_2 = findOpenings(keywords="paralegal", location="Denver, CO")
- query: "Vantage Mutual were so rude on the phone, count me out"
  code: |-
    var_1 = myApplications(employer="Vantage Mutual")
    var_2 = withdraw(appId=var_1[0].appId)
- messages:
  - {role: user, content: "librarian jobs in Portland, Maine"}
  - {role: assistant, content: 'var_1 = findOpenings(keywords="librarian", location="Portland, ME")'}
  query: "only 50 grand and up"
  code: var_1 = findOpenings(keywords="librarian", location="Portland, ME", minSalary=50000)
