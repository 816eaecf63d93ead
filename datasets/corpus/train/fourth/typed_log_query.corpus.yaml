tools:
- name: QueryLogs
  description: Search application logs.
  read_only: true
  parameters:
    services: {type: "list[string]", required: true, description: The services to search together.}
    levels: {type: array, items: {enum: [DEBUG, INFO, WARN, ERROR, FATAL]}, description: The levels to include.}
    contains: {type: string, description: Text that the message must contain.}
    window: {type: object, properties: {from: string, to: string}, description: The dates as YYYY-MM-DD.}
    newestFirst: {type: boolean, description: The sort direction.}
- name: GetLatency
  description: Get latency percentiles of one service.
  read_only: true
  parameters:
    service: {type: string, required: true, description: The service name.}
    percentiles: {type: "list[number]", required: true, description: "The percentiles, e.g. [50, 95]."}
    lookback: {type: string, description: "A duration such as 15m, 6h or 7d."}
requests:
- query: Show warnings and errors from auth, cart and payments.
  code: var_1 = QueryLogs(services=["auth", "cart", "payments"], levels=["WARN", "ERROR"])
- query: What were the median and p99 latency of gateway over the last 12 hours?
  code: var_1 = GetLatency(service="gateway", percentiles=[50, 99], lookback="12h")
- query: Find 'connection reset' in the mailer logs from December 1 to December 6, 2026.
  code: |-
    var_1 = QueryLogs(services=["mailer"], contains="connection reset", window={"from": "2026-12-01", "to": "2026-12-06"})
- query: Get p95 for auth, cart and payments.
  code: |-
    var_1 = GetLatency(service="auth", percentiles=[95])
    var_2 = GetLatency(service="cart", percentiles=[95])
    var_3 = GetLatency(service="payments", percentiles=[95])
- query: Trace req_Zk83hQ0pLm through the logs of edge and orders, starting with the oldest entry.
  code: var_1 = QueryLogs(services=["edge", "orders"], contains="req_Zk83hQ0pLm", newestFirst=False)
- query: Compare p90 and p99.9 of search over the past half hour with the same over the past two weeks.
  code: |-
    var_1 = GetLatency(service="search", percentiles=[90, 99.9], lookback="30m")
    var_2 = GetLatency(service="search", percentiles=[90, 99.9], lookback="14d")
- query: Restart the mailer service.
  code: "#Unanswerable_Invalid_Query_Error"
- query: I want the fatal entries of scheduler with the latest on top.
  code: var_1 = QueryLogs(services=["scheduler"], levels=["FATAL"], newestFirst=True)
- query: Search the errors of sync for 'timeout', and then for 'deadlock'.
  code: |-
    var_1 = QueryLogs(services=["sync"], levels=["ERROR"], contains="timeout")
    var_2 = QueryLogs(services=["sync"], levels=["ERROR"], contains="deadlock")
- query: Pull all the billing logs for November 2026.
  code: |-
    var_1 = QueryLogs(services=["billing"], window={"from": "2026-11-01", "to": "2026-11-30"})
- query: Users say feed is slow. Check its 75th percentile for the last 3 days, and show the debug logs of feed and ranker.
  code: |-
    var_1 = GetLatency(service="feed", percentiles=[75], lookback="3d")
    var_2 = QueryLogs(services=["feed", "ranker"], levels=["DEBUG"])
- query: Give me the 25th, 50th and 75th percentile response times of img-proxy.
  code: var_1 = GetLatency(service="img-proxy", percentiles=[25, 50, 75])
