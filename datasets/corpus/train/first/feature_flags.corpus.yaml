tools:
- name: flag-get
  description: State of one flag in one environment.
  read_only: true
  parameters:
    key: {type: string, required: true}
    env: {enum: [dev, stg, prd], required: true}
  returns: {properties: {enabled: boolean, fraction: number, allowed_users: "list[string]"}}
- name: flag-search
  description: Keys of the flags that match.
  read_only: true
  parameters:
    tag: {type: string}
    owner: {type: string, description: Team name}
    unused_days: {type: integer, description: Not evaluated for at least this long}
  returns: {type: "list[string]"}
- name: flag-create
  description: "Defines a new flag. It starts off in every environment."
  parameters:
    key: {type: string, required: true}
    summary: {type: string}
    tags: {type: "list[string]"}
    temporary: {type: boolean}
- name: flag-switch
  description: Turn a flag on or off now.
  parameters:
    key: {type: string, required: true}
    env: {enum: [dev, stg, prd], required: true}
    state: {enum: ["on", "off"], required: true}
- name: flag-switch-later
  description: Turn a flag on or off at a future time.
  parameters:
    key: {type: string, required: true}
    env: {enum: [dev, stg, prd], required: true}
    state: {enum: ["on", "off"], required: true}
    at: {type: string, required: true, description: "YYYY-MM-DD HH:MM"}
- name: flag-rollout
  description: Serve a flag to a share of users.
  parameters:
    key: {type: string, required: true}
    env: {enum: [dev, stg, prd], required: true}
    fraction: {type: number, required: true, minimum: 0, maximum: 1}
    countries: {type: "list[string]", description: Two-letter upper-case codes}
- name: flag-allow-users
  description: Always serve a flag to these users.
  parameters:
    key: {type: string, required: true}
    env: {enum: [dev, stg, prd], required: true}
    users: {type: "list[string]", required: true}
- name: flag-archive
  parameters:
    key: {type: string, required: true}
requests:
- query: "kill new-checkout in production NOW"
  code: var_1 = flag-switch(key="new-checkout", env="prd", state="off")
- query: "give dark-mode to a quarter of live users in Canada and Mexico"
  code: var_1 = flag-rollout(key="dark-mode", env="prd", fraction=0.25, countries=["CA", "MX"])
- query: "Double the share of people who get smart-reply in prod"
  code: |-
    var_1 = flag-get(key="smart-reply", env="prd")
    var_2 = flag-rollout(key="smart-reply", env="prd", fraction=var_1.fraction * 2)
- query: "who flipped bulk-export last night?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We're up to 412 flags and the settings page takes ages to load. At the guild meeting we agreed that anything belonging to the growth team which hasn't been evaluated in 90 days can be archived without asking. Go ahead."
  code: |-
    var_1 = flag-search(owner="growth", unused_days=90)
    for loop_var in var_1:
        temp_1 = flag-archive(key=loop_var)
- query: "enable inline-edit on dev and staging"
  code: |-
    var_1 = flag-switch(key="inline-edit", env="dev", state="on")
    var_2 = flag-switch(key="inline-edit", env="stg", state="on")
- query: "spring-sale goes live in prod on Friday at 9am"
  context: "Today is Tuesday 2026-03-17."
  code: var_1 = flag-switch-later(key="spring-sale", env="prd", state="on", at="2026-03-20 09:00")
- query: "Turn voice-search on"
  code: |-
    var_1 = ask_user(question="What is the environment?")
    var_2 = flag-switch(key="voice-search", env=var_1, state="on")
- query: "The people allow-listed for ai-summary in staging should be allow-listed for it in production too"
  code: |-
    var_1 = flag-get(key="ai-summary", env="stg")
    var_2 = flag-allow-users(key="ai-summary", env="prd", users=var_1.allowed_users)
- query: "short-lived flag pdf-v2, described as 'New PDF renderer', tagged docs and q4"
  code: var_1 = flag-create(key="pdf-v2", summary="New PDF renderer", tags=["docs", "q4"], temporary=True)
- query: "Did the one-click variant convert better than control?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Toggle debug-bar in dev: off if it's on, on if it's off"
  code: |-
    var_1 = flag-get(key="debug-bar", env="dev")
    if var_1.enabled:
        temp_1 = flag-switch(key="debug-bar", env="dev", state="off")
    else:
        temp_2 = flag-switch(key="debug-bar", env="dev", state="on")
- query: "Sales has a demo with a big prospect at 11 and they want to show the unreleased org-chart feature on the real production site. It mustn't reach anyone else. The two accounts they'll be using are demo_anna and demo_raj."
  code: var_1 = flag-allow-users(key="org-chart", env="prd", users=["demo_anna", "demo_raj"])
- query: "Schedule maint-banner in prd to come on 12 Oct 2024 22:00 and go off at 2am the next morning"
  code: |-
    var_1 = flag-switch-later(key="maint-banner", env="prd", state="on", at="2024-10-12 22:00")
    var_2 = flag-switch-later(key="maint-banner", env="prd", state="off", at="2024-10-13 02:00")
- messages:
  - {role: user, content: "5% of staging for fast-sync"}
  - {role: assistant, content: 'var_1 = flag-rollout(key="fast-sync", env="stg", fraction=0.05)'}
  query: "looks fine, go to half"
  code: var_1 = flag-rollout(key="fast-sync", env="stg", fraction=0.5)
- query: "switch on emoji-picker in dev. it doesn't exist yet btw"
  code: |-
    var_1 = flag-create(key="emoji-picker")
    var_2 = flag-switch(key="emoji-picker", env="dev", state="on")
- query: "is sso-login active on staging"
  code: var_1 = flag-get(key="sso-login", env="stg")
- query: "database is melting, turn off everything tagged expensive in prod"
  code: |-
    var_1 = flag-search(tag="expensive")
    for loop_var in var_1:
        temp_1 = flag-switch(key=loop_var, env="prd", state="off")
- query: "bring old-navbar back out of the archive"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm covering for a colleague who's away until the 20th, and product is asking how far along her launch is. All I know is that there's a single flag with the tag wallet. What does that flag look like in production?"
  code: |-
    var_1 = flag-search(tag="wallet")
    var_2 = flag-get(key=var_1[0], env="prd")
- query: "what does the platform team own, and what's tagged beta? two lists"
  code: |-
    var_1 = flag-search(owner="platform")
    var_2 = flag-search(tag="beta")
- query: "we're done with xmas-theme-2022, shelve it"
  code: var_1 = flag-archive(key="xmas-theme-2022")
- query: "in prd, roll feed-cache out to the same fraction as new-feed"
  code: |-
    var_1 = flag-get(key="new-feed", env="prd")
    var_2 = flag-rollout(key="feed-cache", env="prd", fraction=var_1.fraction)
- messages:
  - {role: user, content: "Roll tips-panel out gradually in production"}
  - role: assistant
    content: |-
      var_1 = ask_user(question="What is the fraction?")
      var_2 = flag-rollout(key="tips-panel", env="prd", fraction=var_1)
  query: "one in ten"
  code: var_1 = flag-rollout(key="tips-panel", env="prd", fraction=0.1)
