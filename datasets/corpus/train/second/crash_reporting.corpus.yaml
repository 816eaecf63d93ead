tools:
- name: faultline_search_issues
  description: "Searches grouped exceptions. Use this when you do not have an issue's short ID (e.g. WEB-4F). By default the most recently seen come first."
  read_only: true
  parameters:
    project: {type: string, required: true}
    q: {type: string, description: Words in the error message}
    release: {type: string}
    period: {enum: [1h, 24h, 7d, 30d]}
    sort: {enum: [recent, events, users], description: "events puts the most frequent first, users the one that reaches most people"}
  returns: {type: array, items: {properties: {short_id: string, events: integer, users: integer}}}
- name: faultline_issue_details
  description: "Stack trace and likely cause of one issue, including the author of the suspect commit."
  read_only: true
  parameters:
    short_id: {type: string, required: true}
  returns: {properties: {stack: string, suspect_author: string, first_release: string, users: integer, regressed: boolean}}
- name: faultline_assign
  description: Makes a person or team responsible.
  parameters:
    short_id: {type: string, required: true}
    to: {type: string, required: true, description: "A mail address, or team:NAME for a team"}
- name: faultline_resolve
  description: Marks an issue as fixed. It reopens if it happens again.
  parameters:
    short_id: {type: string, required: true}
    in_release: {type: string}
- name: faultline_ignore
  description: "Hides an issue that is not fixed, for ever unless a condition is given."
  parameters:
    short_id: {type: string, required: true}
    for_hours: {type: integer}
    until_events: {type: integer, description: Show it again after this many more occurrences}
- name: faultline_merge
  description: Folds several issues into one.
  parameters:
    short_ids: {type: "list[string]", required: true}
  returns: {type: string, description: The short ID that survives}
- name: faultline_release_health
  description: Share of sessions that ended without a crash.
  read_only: true
  parameters:
    project: {type: string, required: true}
    release: {type: string, required: true}
    os: {enum: [android, ios, windows, macos]}
  returns: {properties: {crash_free_pct: number, sessions: integer}}
requests:
- query: "stack trace for API-9C"
  code: var_1 = faultline_issue_details(short_id="API-9C")
- query: "whoever caused WEB-112 gets to fix it"
  code: |-
    var_1 = faultline_issue_details(short_id="WEB-112")
    var_2 = faultline_assign(short_id="WEB-112", to=var_1.suspect_author)
- query: "We have a bug bash on Thursday with 6 people and I want to spend it where it counts. For the project storefront, list the past week's errors with the ones hurting the greatest number of people on top."
  code: var_1 = faultline_search_issues(project="storefront", period="7d", sort="users")
- query: "upload the source maps for 3.2.0"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "all the 'ResizeObserver' errors in dashboard are browser noise, hide them for good"
  code: |-
    var_1 = faultline_search_issues(project="dashboard", q="ResizeObserver")
    for loop_var in var_1:
        temp_1 = faultline_ignore(short_id=loop_var.short_id)
- query: "how stable is rider 8.4.1 on Android vs iPhone"
  code: |-
    var_1 = faultline_release_health(project="rider", release="8.4.1", os="android")
    var_2 = faultline_release_health(project="rider", release="8.4.1", os="ios")
- query: "APP-31 is one for the payments team"
  code: |-
    var_1 = faultline_assign(short_id="APP-31", to="team:payments")
- query: "JOB-4, JOB-9 and JOB-11 are the same bug. Combine them and hand the result to lin@example.com"
  code: |-
    var_1 = faultline_merge(short_ids=["JOB-4", "JOB-9", "JOB-11"])
    var_2 = faultline_assign(short_id=var_1, to="lin@example.com")
- query: "any 'deadlock' errors?"
  code: |-
    var_1 = ask_user(question="What is the project?")
    var_2 = faultline_search_issues(project=var_1, q="deadlock")
- query: "don't bother me with SYNC-7 until it's happened another thousand times"
  code: var_1 = faultline_ignore(short_id="SYNC-7", until_events=1000)
- query: "If desktop 2.0.3 is below 99.5% crash free, list its issues."
  code: |-
    var_1 = faultline_release_health(project="desktop", release="2.0.3")
    if var_1.crash_free_pct < 99.5:
        temp_1 = faultline_search_issues(project="desktop", release="2.0.3")
- query: "write a patch for API-9C and open a PR"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "show me the trace of the most frequent error in billing in the last hour"
  code: |-
    var_1 = faultline_search_issues(project="billing", period="1h", sort="events")
    var_2 = faultline_issue_details(short_id=var_1[0].short_id)
- query: "5.6.0 fixes IOS-20 and IOS-23"
  code: |-
    var_1 = faultline_resolve(short_id="IOS-20", in_release="5.6.0")
    var_2 = faultline_resolve(short_id="IOS-23", in_release="5.6.0")
- messages:
  - {role: user, content: "timeouts in importer - search 'timeout'"}
  - {role: assistant, content: 'var_1 = faultline_search_issues(project="importer", q="timeout")'}
  context: 'Result of faultline_search_issues: [{"short_id": "IMP-2", "events": 40, "users": 3}, {"short_id": "IMP-8", "events": 12, "users": 3}]'
  query: "those are duplicates, make them one"
  code: var_1 = faultline_merge(short_ids=["IMP-2", "IMP-8"])
- query: "The map provider has told us that their outage will last through the weekend, and there's nothing we can do from our side about the 4,000 reports. Keep MAP-66 out of my sight for three days, but don't mark it fixed."
  code: var_1 = faultline_ignore(short_id="MAP-66", for_hours=72)
- query: "Triage release 1.19 of kiosk for me: anything affecting 100 users or more goes to the team called core."
  code: |-
    var_1 = faultline_search_issues(project="kiosk", release="1.19")
    for loop_var in var_1:
        if loop_var.users >= 100:
            temp_1 = faultline_assign(short_id=loop_var.short_id, to="team:core")
- query: "CLI-5 is sorted"
  code: var_1 = faultline_resolve(short_id="CLI-5")
- query: "I'm trying to work out whether we should pull a build from the store. The issue TV-48 belongs to the project tvapp; find the release in which it first appeared, and tell me how healthy that release is overall."
  code: |-
    var_1 = faultline_issue_details(short_id="TV-48")
    var_2 = faultline_release_health(project="tvapp", release=var_1.first_release)
- query: "email everyone who hit APP-31 an apology"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "give DB-3 to ysolde@example.org, and snooze DB-4 for 8h"
  code: |-
    var_1 = faultline_assign(short_id="DB-3", to="ysolde@example.org")
    var_2 = faultline_ignore(short_id="DB-4", for_hours=8)
- query: "I'll take the latest error in scheduler"
  context: "Today is Thursday 2026-02-26. The user is marek@example.net."
  code: |-
    var_1 = faultline_search_issues(project="scheduler")
    var_2 = faultline_assign(short_id=var_1[0].short_id, to="marek@example.net")
- query: "is notes 11.0 crashing on Macs?"
  code: var_1 = faultline_release_health(project="notes", release="11.0", os="macos")
- messages:
  - {role: user, content: "errors in auth over the last day"}
  - {role: assistant, content: 'var_1 = faultline_search_issues(project="auth", period="24h")'}
  query: "widen it to a month"
  code: var_1 = faultline_search_issues(project="auth", period="30d")
