tools:
- name: ep_find
  description: The endpoint that is registered for a URL.
  read_only: true
  parameters:
    url: {type: string, required: true}
  returns: {properties: {ep: string, topics: "list[string]", paused: boolean, rps: integer}}
- name: ep_add
  description: Register a URL to receive events.
  parameters:
    url: {type: string, required: true}
    topics: {type: array, items: {enum: [order.created, order.shipped, payment.failed, user.deleted]}, description: All if omitted}
    retries: {type: integer}
    timeout_s: {type: integer}
    batch: {type: boolean, description: Send events in groups}
  returns: {properties: {ep: string}}
- name: ep_hold
  description: Pause deliveries. Events queue up.
  parameters:
    ep: {type: string, required: true}
- name: ep_go
  description: Resume deliveries.
  parameters:
    ep: {type: string, required: true}
- name: ep_rm
  description: Unregister an endpoint for good.
  parameters:
    ep: {type: string, required: true}
- name: ep_rate
  description: Set the most requests per second.
  parameters:
    ep: {type: string, required: true}
    rps: {type: integer, required: true}
- name: ep_ping
  description: Send a test event.
  parameters:
    ep: {type: string, required: true}
  returns: {properties: {http_status: integer, ms: integer}}
- name: dlv_ls
  description: Delivery attempts, latest first.
  read_only: true
  parameters:
    ep: {type: string, required: true}
    result: {enum: [ok, failed, pending]}
    day: {type: string, format: date}
  returns: {type: array, items: {properties: {dlv: string, http_status: integer}}}
- name: dlv_redo
  description: Send a delivery once more.
  parameters:
    dlv: {type: string, required: true}
requests:
- query: "ep_7's owner is doing maintenance, stop sending for now"
  code: var_1 = ep_hold(ep="ep_7")
- query: "Our partner is moving from https://old.example.com/hook to https://in.example.com/v2/events. Register the new one with the same topics as the old, send it a test event, and then remove the old one."
  code: |-
    var_1 = ep_find(url="https://old.example.com/hook")
    var_2 = ep_add(url="https://in.example.com/v2/events", topics=var_1.topics)
    var_3 = ep_ping(ep=var_2.ep)
    var_4 = ep_rm(ep=var_1.ep)
- query: "replay what ep_3 missed today, the failed ones"
  context: "Today is Monday 2025-11-03."
  code: |-
    var_1 = dlv_ls(ep="ep_3", result="failed", day="2025-11-03")
    for loop_var in var_1:
        temp_1 = dlv_redo(dlv=loop_var.dlv)
- query: "edit the payload of dlv_90 before it goes"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "https://erp.example.org/wh?src=shop wants to hear about new orders and declined payments, one event at a time. Try 5 more times on errors and wait half a minute for an answer."
  code: var_1 = ep_add(url="https://erp.example.org/wh?src=shop", topics=["order.created", "payment.failed"], retries=5, timeout_s=30, batch=False)
- query: "let https://a.example.net/in take 20 more per second"
  code: |-
    var_1 = ep_find(url="https://a.example.net/in")
    var_2 = ep_rate(ep=var_1.ep, rps=var_1.rps + 20)
- messages:
  - {role: user, content: "test ep_11"}
  - {role: assistant, content: var_1 = ep_ping(ep="ep_11")}
  query: "Error in ep_ping: ep_11 is paused; resume it first"
  code: |-
    var_1 = ep_go(ep="ep_11")
    var_2 = ep_ping(ep="ep_11")
- query: "ep_1 back on, ep_2 gone forever"
  code: |-
    var_1 = ep_go(ep="ep_1")
    var_2 = ep_rm(ep="ep_2")
- query: "throttle ep_40"
  code: |-
    var_1 = ask_user(question="What is the number of requests per second?")
    var_2 = ep_rate(ep="ep_40", rps=var_1)
- query: "Test ep_6. On a 200 resume it, on anything else pause it."
  code: |-
    var_1 = ep_ping(ep="ep_6")
    if var_1.http_status == 200:
        temp_1 = ep_go(ep="ep_6")
    else:
        temp_2 = ep_hold(ep="ep_6")
- query: "dlv_5c one more time"
  code: var_1 = dlv_redo(dlv="dlv_5c")
- query: "what's been sent to https://crm.example.com/_hooks/9"
  code: |-
    var_1 = ep_find(url="https://crm.example.com/_hooks/9")
    var_2 = dlv_ls(ep=var_1.ep)
- query: "add a new event type, cart.abandoned"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "ep_9 can cope with 600 a minute"
  code: var_1 = ep_rate(ep="ep_9", rps=10)
- query: "The warehouse at https://wms.example.org/cb is up again after 7 hours. Resume it, then resend only its most recent failed delivery so we can see how it goes."
  code: |-
    var_1 = ep_find(url="https://wms.example.org/cb")
    var_2 = ep_go(ep=var_1.ep)
    var_3 = dlv_ls(ep=var_1.ep, result="failed")
    var_4 = dlv_redo(dlv=var_3[0].dlv)
- messages:
  - {role: user, content: "failures on ep_2"}
  - {role: assistant, content: 'var_1 = dlv_ls(ep="ep_2", result="failed")'}
  context: 'Result of dlv_ls: [{"dlv": "dlv_a", "http_status": 404}, {"dlv": "dlv_b", "http_status": 503}]'
  query: "retry the 503"
  code: var_1 = dlv_redo(dlv="dlv_b")
- query: "are ep_20, ep_21 and ep_22 reachable?"
  code: |-
    var_1 = ep_ping(ep="ep_20")
    var_2 = ep_ping(ep="ep_21")
    var_3 = ep_ping(ep="ep_22")
- query: "sign up our privacy service for account deletions"
  code: |-
    var_1 = ask_user(question="What is the URL?")
    var_2 = ep_add(url=var_1, topics=["user.deleted"])
- query: "redo ep_8's deliveries that got a 429"
  code: |-
    var_1 = dlv_ls(ep="ep_8")
    for loop_var in var_1:
        if loop_var.http_status == 429:
            temp_1 = dlv_redo(dlv=loop_var.dlv)
- query: "what's queued for ep_14"
  code: var_1 = dlv_ls(ep="ep_14", result="pending")
- query: "fix the bug in the customer's handler that makes it return 500"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "register https://t.example.net/x and cap it at 2 a second"
  code: |-
    var_1 = ep_add(url="https://t.example.net/x")
    var_2 = ep_rate(ep=var_1.ep, rps=2)
- messages:
  - {role: user, content: "pause ep_30"}
  - {role: assistant, content: var_1 = ep_hold(ep="ep_30")}
  query: "and the one at https://b.example.com/hk"
  code: |-
    var_1 = ep_find(url="https://b.example.com/hk")
    var_2 = ep_hold(ep=var_1.ep)
- query: "which topics does https://z.example.org/ev get"
  code: var_1 = ep_find(url="https://z.example.org/ev")
