tools:
- name: app_by_domain
  description: Which app serves a host name.
  read_only: true
  parameters:
    domain: {type: string, required: true}
  returns: {properties: {app: string, replicas: integer}}
- name: rel_ls
  description: Releases of an app, the running one first and then ever older ones.
  read_only: true
  parameters:
    app: {type: string, required: true}
  returns: {type: array, items: {properties: {rel: string, commit: string}}}
- name: bld
  description: Build a release from a git ref. It does not go live.
  parameters:
    app: {type: string, required: true}
    ref: {type: string, required: true}
    cache: {type: boolean}
  returns: {properties: {rel: string, ok: boolean}}
- name: rel_up
  description: Make a release live, whether new or old.
  parameters:
    rel: {type: string, required: true}
    strategy: {enum: [rolling, blue_green, canary]}
    share: {type: number, description: "Traffic for a canary, from 0 to 1"}
- name: ps_scale
  description: Set the number of replicas.
  parameters:
    app: {type: string, required: true}
    n: {type: integer, required: true}
- name: ps_bounce
  description: Restart an app's processes.
  parameters:
    app: {type: string, required: true}
- name: env_put
  description: Set an environment variable.
  parameters:
    app: {type: string, required: true}
    k: {type: string, required: true}
    v: {type: string, required: true}
- name: lg
  description: Recent log lines.
  read_only: true
  parameters:
    app: {type: string, required: true}
    lvl: {enum: [debug, info, warn, error]}
    mins: {type: integer, description: How far back}
    grep: {type: string}
    tail: {type: integer, description: Lines at most}
- name: maint
  description: Show or hide the maintenance page.
  parameters:
    app: {type: string, required: true}
    enabled: {type: boolean, required: true}
requests:
- query: "billing-api is wedged, kick it"
  code: var_1 = ps_bounce(app="billing-api")
- query: "Since the 14:10 release, checkout on shop.example.com has been throwing 500s and support is swamped. Put whatever serves that site back on the previous release, then show me its errors for the last quarter of an hour."
  code: |-
    var_1 = app_by_domain(domain="shop.example.com")
    var_2 = rel_ls(app=var_1.app)
    var_3 = rel_up(rel=var_2[1].rel)
    var_4 = lg(app=var_1.app, lvl="error", mins=15)
- query: "r-882 to 5% of users as a canary"
  code: var_1 = rel_up(rel="r-882", strategy="canary", share=0.05)
- query: "two more replicas behind img.example.net"
  code: |-
    var_1 = app_by_domain(domain="img.example.net")
    var_2 = ps_scale(app=var_1.app, n=var_1.replicas + 2)
- query: "what's the value of SMTP_HOST on mailer?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "build feat/új-kosár for storefront and ship it, only if the build is green"
  code: |-
    var_1 = bld(app="storefront", ref="feat/új-kosár")
    if var_1.ok:
        temp_1 = rel_up(rel=var_1.rel)
- query: "worker: LOG_FORMAT=json, TZ=Asia/Seoul"
  code: |-
    var_1 = env_put(app="worker", k="LOG_FORMAT", v="json")
    var_2 = env_put(app="worker", k="TZ", v="Asia/Seoul")
- query: "scale up search"
  code: |-
    var_1 = ask_user(question="What is the number of replicas?")
    var_2 = ps_scale(app="search", n=var_1)
- messages:
  - {role: user, content: "build main for docs and release it blue/green"}
  - role: assistant
    content: |-
      var_1 = bld(app="docs", ref="main")
      var_2 = rel_up(rel=var_1.rel, strategy="blue_green")
  query: |-
    Result of bld: {"rel": "r-19", "ok": true}
    Error in rel_up: this plan supports only the rolling strategy
  code: var_1 = rel_up(rel="r-19", strategy="rolling")
- query: "A customer with 40 shops says uploads stalled. From the past two hours of the ingest app I'd like warnings that mention ETIMEDOUT, and no more than 300 lines, my terminal is slow."
  code: var_1 = lg(app="ingest", lvl="warn", mins=120, grep="ETIMEDOUT", tail=300)
- query: "we're done on forum, let the visitors back in"
  code: var_1 = maint(app="forum", enabled=False)
- query: "Register the domain tryit.example.org for us"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Tonight's routine for ledger: maintenance page up, build tag v4.2.0 from scratch with no cache, make it live, and take the page down again."
  code: |-
    var_1 = maint(app="ledger", enabled=True)
    var_2 = bld(app="ledger", ref="v4.2.0", cache=False)
    var_3 = rel_up(rel=var_2.rel)
    var_4 = maint(app="ledger", enabled=False)
- query: "deploy history of the thing on status.example.com"
  code: |-
    var_1 = app_by_domain(domain="status.example.com")
    var_2 = rel_ls(app=var_1.app)
- messages:
  - {role: user, content: "releases of auth"}
  - {role: assistant, content: var_1 = rel_ls(app="auth")}
  context: 'Result of rel_ls: [{"rel": "r-53", "commit": "f00d1"}, {"rel": "r-52", "commit": "9be77"}, {"rel": "r-50", "commit": "41ac0"}]'
  query: "41ac0 was the last good one, go there"
  code: var_1 = rel_up(rel="r-50")
- query: "If api.example.org is on fewer than 4 replicas make it 4, else just restart it"
  code: |-
    var_1 = app_by_domain(domain="api.example.org")
    if var_1.replicas < 4:
        temp_1 = ps_scale(app=var_1.app, n=4)
    else:
        temp_2 = ps_bounce(app=var_1.app)
- query: "demo down to nothing, web up to a dozen"
  code: |-
    var_1 = ps_scale(app="demo", n=0)
    var_2 = ps_scale(app="web", n=12)
- query: "set CDN_URL on web and restart it"
  code: |-
    var_1 = ask_user(question="What is the value of the variable?")
    var_2 = env_put(app="web", k="CDN_URL", v=var_1)
    var_3 = ps_bounce(app="web")
- query: "build admin-staging from the commit that admin is running now"
  code: |-
    var_1 = rel_ls(app="admin")
    var_2 = bld(app="admin-staging", ref=var_1[0].commit)
- query: "how much memory is worker using"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "what's been shipped for notifier"
  code: var_1 = rel_ls(app="notifier")
- messages:
  - {role: user, content: "errors from cron, last 10 minutes"}
  - {role: assistant, content: 'var_1 = lg(app="cron", lvl="error", mins=10)'}
  query: "go back a full day"
  code: var_1 = lg(app="cron", lvl="error", mins=1440)
- query: "I'm chasing a flaky compile step: build main of sdk three times without the cache"
  code: |-
    for loop_var in range(3):
        temp_1 = bld(app="sdk", ref="main", cache=False)
- query: "point CDN_URL on web at https://static-3.example.net/a/"
  code: var_1 = env_put(app="web", k="CDN_URL", v="https://static-3.example.net/a/")
