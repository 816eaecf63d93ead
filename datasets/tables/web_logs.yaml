tables:
  requests: |
    ts,client_ip,method,path,status,ms,bytes
    2024-07-01 09:15:02,10.0.0.4,GET,/api/users,200,41,5120
    2024-07-01 09:15:40,10.0.0.9,POST,/api/login,401,18,230
    2024-07-01 14:02:11,10.0.0.4,GET,/img/logo.png,200,7,48000
    2024-07-02 08:30:00,10.0.3.7,GET,/api/orders,500,2900,110
    2024-07-02 08:31:12,10.0.0.9,POST,/api/login,200,55,640
    2024-07-02 23:59:01,10.0.3.7,GET,/about,404,12,310
requests:
  - query: server errors (5xx)
    code: |
      var_1 = filter_rows(table="requests", condition="status >= 500")
  - query: client errors, 400 to 499
    code: |
      var_1 = filter_rows(table="requests", condition="status >= 400 and status <= 499")
  - query: slowest 3 requests, path and latency only
    code: |
      var_1 = top_k(table="requests", k=3, by="ms")
      var_2 = select(table=var_1, columns=["path", "ms"])
  - query: 'unique visitors per day: day (YYYY-MM-DD), visitors'
    code: |
      var_1 = compute(table="requests", name="day", expression="date(ts)")
      var_2 = aggregate(table=var_1, values={"visitors": "count_distinct(client_ip)"}, by=["day"])
  - query: 'hits per day: day (YYYY-MM-DD), hits'
    code: |
      var_1 = compute(table="requests", name="day", expression="date(ts)")
      var_2 = count(table=var_1, by=["day"], name="hits")
  - query: For /api paths give me p50 (median latency) and worst (max) by path
    code: |
      var_1 = filter_rows(table="requests", condition="startswith(path, '/api')")
      var_2 = aggregate(table=var_1, values={"p50": "median(ms)", "worst": "max(ms)"}, by=["path"])
  - query: filter out png requests
    code: |
      var_1 = filter_rows(table="requests", condition="not endswith(path, '.png')")
  - query: Traffic by hour of day. Columns hour (two digits) and n.
    code: |
      var_1 = compute(table="requests", name="hour", expression="date(ts, '%H')")
      var_2 = count(table=var_1, by=["hour"], name="n")
  - query: 'GETs only: avg_ms for each day (YYYY-MM-DD)'
    code: |
      var_1 = filter_rows(table="requests", condition="method == 'GET'")
      var_2 = compute(table=var_1, name="day", expression="date(ts)")
      var_3 = aggregate(table=var_2, values={"avg_ms": "mean(ms)"}, by=["day"])
  - query: Endpoint health
    schema:
      path:
        requirements:
          - distinct
      calls: request count
      errors: requests with status 400 or above
    code: |
      var_1 = aggregate(table="requests", values={"calls": "count()", "errors": "count(status >= 400)"}, by=["path"])
  - query: Failed logins, meaning status 401 on /api/login, by address.
    schema:
      client_ip:
        requirements:
          - distinct
      failures: how many
    code: |
      var_1 = filter_rows(table="requests", condition="status == 401 and path == '/api/login'")
      var_2 = count(table=var_1, by=["client_ip"], name="failures")
  - query: Which IP pulled the most data? Sum as total_bytes.
    code: |
      var_1 = aggregate(table="requests", values={"total_bytes": "sum(bytes)"}, by=["client_ip"])
      var_2 = top_k(table=var_1, k=1, by="total_bytes")
  - query: split the timestamp into date and time
    code: |
      var_1 = split_column(table="requests", column="ts", separator=" ", into=["date", "time"])
  - query: status class (2 for 200, 4 for 404...) as cls, then count by it
    code: |
      var_1 = compute(table="requests", name="cls", expression="status // 100")
      var_2 = count(table=var_1, by=["cls"])
  - query: First path listed for each client, as landing
    code: |
      var_1 = aggregate(table="requests", values={"landing": "first(path)"}, by=["client_ip"])
  - query: Scrub the IP addresses before I share this
    code: |
      var_1 = drop_columns(table="requests", columns=["client_ip"])
  - query: mark latency outliers
    code: |
      var_1 = find_outliers(table="requests", column="ms")
  - query: methods across the top, status codes down, number of requests
    code: |
      var_1 = pivot(table="requests", names="method", values="path", by=["status"], combine="count")
  - query: Which addresses hit errors (400+)? Distinct IPs, sorted.
    code: |
      var_1 = filter_rows(table="requests", condition="status >= 400")
      var_2 = select(table=var_1, columns=["client_ip"])
      var_3 = deduplicate(table=var_2)
      var_4 = sort(table=var_3, by=["client_ip"])
  - query: Replace ms by seconds
    code: |
      var_1 = compute(table="requests", name="seconds", expression="ms / 1000")
      var_2 = drop_columns(table=var_1, columns=["ms"])
  - query: top 2 paths by hits
    code: |
      var_1 = count(table="requests", by=["path"], name="hits")
      var_2 = top_k(table=var_1, k=2, by="hits")
