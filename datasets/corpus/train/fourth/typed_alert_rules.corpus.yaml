tools:
- name: createAlertRule
  description: Create a monitoring alert for a metric.
  parameters:
    metric: {type: string, required: true, description: The metric name.}
    thresholds: {type: object, required: true, properties: {warning: number, critical: number}, description: The levels that fire the alert.}
    forMinutes: {type: integer, description: How long the condition must last.}
    channels: {type: array, items: {enum: [email, slack, sms, pager]}, description: Where to send notifications.}
    tags: {type: object, description: Only watch series with these tags.}
- name: silenceHosts
  description: Mute alerts from hosts for a time.
  parameters:
    hosts: {type: "list[string]", required: true, description: The host names.}
    duration: {type: string, required: true, description: "An ISO 8601 duration, e.g. PT45M or P2D."}
    reason: {type: string, description: A note for the team.}
requests:
- query: Alert on disk_used_pct, critical at 95 and warning at 80, by Slack and email.
  code: |-
    var_1 = createAlertRule(metric="disk_used_pct", thresholds={"warning": 80, "critical": 95}, channels=["slack", "email"])
- query: Mute db-01, db-02 and db-03 for two hours.
  code: var_1 = silenceHosts(hosts=["db-01", "db-02", "db-03"], duration="PT2H")
- query: Text me a critical alert if queue_depth stays over 5000 for a quarter of an hour.
  code: |-
    var_1 = createAlertRule(metric="queue_depth", thresholds={"critical": 5000}, forMinutes=15, channels=["sms"])
- query: Warn at 70 and go critical at 90 for both cpu_pct and mem_pct.
  code: |-
    var_1 = createAlertRule(metric="cpu_pct", thresholds={"warning": 70, "critical": 90})
    var_2 = createAlertRule(metric="mem_pct", thresholds={"warning": 70, "critical": 90})
- query: Silence nas-7b for three days with the note 'waiting for new disks'.
  code: var_1 = silenceHosts(hosts=["nas-7b"], duration="P3D", reason="waiting for new disks")
- query: Quiet web1 and web2 for 20 minutes, and lb1 for an hour and a half.
  code: |-
    var_1 = silenceHosts(hosts=["web1", "web2"], duration="PT20M")
    var_2 = silenceHosts(hosts=["lb1"], duration="PT1H30M")
- query: Who is on call this weekend?
  code: "#Unanswerable_Invalid_Query_Error"
- query: For series tagged env=prod and region=apac, raise a warning when http.error_rate reaches 0.025.
  code: |-
    var_1 = createAlertRule(metric="http.error_rate", thresholds={"warning": 0.025}, tags={"env": "prod", "region": "apac"})
- query: Create a critical alert at 30 on replica_lag for env=prod that goes to the pager. Make the same one for env=staging, but send it to Slack.
  code: |-
    var_1 = createAlertRule(metric="replica_lag", thresholds={"critical": 30}, channels=["pager"], tags={"env": "prod"})
    var_2 = createAlertRule(metric="replica_lag", thresholds={"critical": 30}, channels=["slack"], tags={"env": "staging"})
- query: I don't want to hear from build-mac-4 or build-mac-9 for the next 12 hours.
  code: var_1 = silenceHosts(hosts=["build-mac-4", "build-mac-9"], duration="PT12H")
- query: Mute gpu-2 for 10 minutes and add a warning for gpu_temp at 83.
  code: |-
    var_1 = silenceHosts(hosts=["gpu-2"], duration="PT10M")
    var_2 = createAlertRule(metric="gpu_temp", thresholds={"warning": 83})
- query: After 5 minutes above the limit, open_files should be critical at 60000 and a warning at 45000.
  code: |-
    var_1 = createAlertRule(metric="open_files", thresholds={"warning": 45000, "critical": 60000}, forMinutes=5)
