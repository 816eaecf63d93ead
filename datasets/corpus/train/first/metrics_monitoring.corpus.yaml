tools:
- name: mcp__observa__metric_now
  description: Gets the latest value of a metric for one service.
  read_only: true
  parameters:
    service: {type: string, required: true, description: This is the name of the service.}
    metric: {enum: [cpu_pct, memory_pct, error_rate, latency_p99_ms, requests_per_s], required: true, description: This is the quantity to read.}
  returns: {type: number}
- name: mcp__observa__metric_history
  description: Gets the values that a metric had between two past moments.
  read_only: true
  parameters:
    service: {type: string, required: true, description: This is the name of the service.}
    metric: {enum: [cpu_pct, memory_pct, error_rate, latency_p99_ms, requests_per_s], required: true, description: This is the quantity to read.}
    start: {type: string, format: date-time, required: true, description: "The period begins here, e.g. 2024-01-31T08:00:00."}
    end: {type: string, format: date-time, required: true, description: The period ends here.}
    step: {type: string, description: "The gap between points is a number and s, m or h, e.g. 30s."}
  returns: {properties: {points: "list[number]", peak: number, mean: number}}
- name: mcp__observa__create_rule
  description: Creates a rule that raises an alert when a metric crosses a threshold.
  parameters:
    service: {type: string, required: true, description: This is the service to watch.}
    metric: {enum: [cpu_pct, memory_pct, error_rate, latency_p99_ms, requests_per_s], required: true, description: This is the quantity to watch.}
    when: {enum: [above, below], required: true, description: This is the side of the threshold that is bad.}
    threshold: {type: number, required: true, description: "The limit is in the metric's unit. For error_rate it is a fraction from 0 to 1."}
    for_minutes: {type: integer, description: The condition must last this long before the alert fires.}
  returns: {properties: {rule_id: string}}
- name: mcp__observa__firing_alerts
  description: Lists the alerts that are firing now.
  read_only: true
  parameters:
    service: {type: string, description: Only this service's alerts are listed.}
    severity: {enum: [info, warning, critical], description: Only alerts of this level are listed.}
  returns: {type: array, items: {properties: {rule_id: string, service: string, summary: string}}}
- name: mcp__observa__mute_rule
  description: Keeps a rule quiet for a while.
  parameters:
    rule_id: {type: string, required: true, description: This is the ID of the rule.}
    minutes: {type: integer, required: true, description: The silence lasts this many minutes.}
    reason: {type: string, description: This note is shown to colleagues.}
- name: mcp__observa__delete_rule
  description: Removes a rule permanently.
  parameters:
    rule_id: {type: string, required: true, description: This is the ID of the rule.}
- name: mcp__observa__annotate
  description: Puts a marker on a service's graphs.
  parameters:
    service: {type: string, required: true, description: The marker goes on this service's graphs.}
    text: {type: string, required: true, description: This is what the marker says.}
requests:
- query: "how much traffic is storefront taking right now"
  code: var_1 = mcp__observa__metric_now(service="storefront", metric="requests_per_s")
- query: "Warn me when more than 2% of payments requests fail for a quarter of an hour"
  code: var_1 = mcp__observa__create_rule(service="payments", metric="error_rate", when="above", threshold=0.02, for_minutes=15)
- query: "A customer claims that search was crawling yesterday between 2 and 4 in the afternoon, and they've opened 3 tickets about it. Before I answer I'd like to see the tail latency for that stretch, one point every five minutes."
  context: "Today is Wednesday 2025-08-20."
  code: var_1 = mcp__observa__metric_history(service="search", metric="latency_p99_ms", start="2025-08-19T14:00:00", end="2025-08-19T16:00:00", step="5m")
- query: "shut up everything that's firing for ledger for 2 hours, reason: planned failover"
  code: |-
    var_1 = mcp__observa__firing_alerts(service="ledger")
    for loop_var in var_1:
        temp_1 = mcp__observa__mute_rule(rule_id=loop_var.rule_id, minutes=120, reason="planned failover")
- query: "grep the gateway logs for 'connection reset'"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "cpu and RAM on indexer?"
  code: |-
    var_1 = mcp__observa__metric_now(service="indexer", metric="cpu_pct")
    var_2 = mcp__observa__metric_now(service="indexer", metric="memory_pct")
- query: "Alert if auth's p99 ever goes over three times what it is at the moment."
  code: |-
    var_1 = mcp__observa__metric_now(service="auth", metric="latency_p99_ms")
    var_2 = mcp__observa__create_rule(service="auth", metric="latency_p99_ms", when="above", threshold=var_1 * 3)
- query: "anything critical going off?"
  code: var_1 = mcp__observa__firing_alerts(severity="critical")
- query: "snooze rule R-310"
  code: |-
    var_1 = ask_user(question="What is the number of minutes?")
    var_2 = mcp__observa__mute_rule(rule_id="R-310", minutes=var_1)
- query: "If cache-tier's memory is past 90 percent, mark its graphs with 'near OOM'"
  code: |-
    var_1 = mcp__observa__metric_now(service="cache-tier", metric="memory_pct")
    if var_1 > 90:
        temp_1 = mcp__observa__annotate(service="cache-tier", text="near OOM")
- query: "R-77 is useless, I never want to hear from it again"
  code: var_1 = mcp__observa__delete_rule(rule_id="R-77")
- query: "What will checkout's CPU be on Black Friday?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Get the current error rate of whichever service has the first critical alert"
  code: |-
    var_1 = mcp__observa__firing_alerts(severity="critical")
    var_2 = mcp__observa__metric_now(service=var_1[0].service, metric="error_rate")
- query: "note 'deploy 5.12' on the graphs for web, api and worker"
  code: |-
    var_1 = mcp__observa__annotate(service="web", text="deploy 5.12")
    var_2 = mcp__observa__annotate(service="api", text="deploy 5.12")
    var_3 = mcp__observa__annotate(service="worker", text="deploy 5.12")
- messages:
  - {role: user, content: "alert when mailer's cpu is over 80"}
  - {role: assistant, content: 'var_1 = mcp__observa__create_rule(service="mailer", metric="cpu_pct", when="above", threshold=80.0)'}
  context: 'Result of mcp__observa__create_rule: {"rule_id": "R-902"}'
  query: "keep it quiet for the first day"
  code: var_1 = mcp__observa__mute_rule(rule_id="R-902", minutes=1440)
- query: "Last month the partner feed silently stopped calling us and it was 6 days until anybody noticed, because nothing was technically failing. I want to be told whenever feed-receiver drops under 5 requests a second."
  code: var_1 = mcp__observa__create_rule(service="feed-receiver", metric="requests_per_s", when="below", threshold=5.0)
- query: "Take the peak CPU that encoder hit on 4 May 2026 from 18:00 to 23:00 and make that the upper alert limit for its CPU."
  code: |-
    var_1 = mcp__observa__metric_history(service="encoder", metric="cpu_pct", start="2026-05-04T18:00:00", end="2026-05-04T23:00:00")
    var_2 = mcp__observa__create_rule(service="encoder", metric="cpu_pct", when="above", threshold=var_1.peak)
- query: "for each warning that's firing, show that service's CPU"
  code: |-
    var_1 = mcp__observa__firing_alerts(severity="warning")
    for loop_var in var_1:
        temp_1 = mcp__observa__metric_now(service=loop_var.service, metric="cpu_pct")
- query: "share the api dashboard with ravi@example.com"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Mute R-4 for half an hour and R-5 for three hours."
  code: |-
    var_1 = mcp__observa__mute_rule(rule_id="R-4", minutes=30)
    var_2 = mcp__observa__mute_rule(rule_id="R-5", minutes=180)
- query: "There's one alert on fax-bridge that has been firing continuously since 2022, when we switched the thing off. It's at the top of the wall display and every visitor asks about it. Please remove the rule behind it for good."
  code: |-
    var_1 = mcp__observa__firing_alerts(service="fax-bridge")
    var_2 = mcp__observa__delete_rule(rule_id=var_1[0].rule_id)
- query: "tell me if geocoder's p99 exceeds 1.5 seconds"
  code: var_1 = mcp__observa__create_rule(service="geocoder", metric="latency_p99_ms", when="above", threshold=1500.0)
- query: "copy the summary of the first alert firing on db-proxy onto the api graphs"
  code: |-
    var_1 = mcp__observa__firing_alerts(service="db-proxy")
    var_2 = mcp__observa__annotate(service="api", text=var_1[0].summary)
- messages:
  - {role: user, content: "error rate on login now"}
  - {role: assistant, content: 'var_1 = mcp__observa__metric_now(service="login", metric="error_rate")'}
  context: "Today is Friday 2024-03-08."
  query: "and from 6 to 9 this morning?"
  code: var_1 = mcp__observa__metric_history(service="login", metric="error_rate", start="2024-03-08T06:00:00", end="2024-03-08T09:00:00")
