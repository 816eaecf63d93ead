tools:
- name: consumers_index
  description: "GET /consumers. The customers that call our API."
  read_only: true
  parameters:
    filter[name]: {type: string}
    filter[plan]: {enum: [free, pro, enterprise]}
    page[size]: {type: integer, maximum: 100}
  returns: {properties: {data: {type: array, items: {properties: {id: string, per_minute: integer, plan: string}}}}}
- name: consumers_update
  description: "PATCH /consumers/{id}"
  parameters:
    id: {type: string, required: true, description: "Such as con_18"}
    plan: {enum: [free, pro, enterprise]}
    per_minute: {type: integer, description: Requests allowed each minute}
    suspended: {type: boolean}
- name: usage_show
  description: "GET /consumers/{id}/usage"
  read_only: true
  parameters:
    id: {type: string, required: true}
    month: {type: string, description: "YYYY-MM; the current month if omitted"}
  returns: {properties: {requests: integer, throttled: integer}}
- name: routes_index
  description: "GET /routes"
  read_only: true
  parameters:
    filter[upstream]: {type: string}
    filter[path]: {type: string}
  returns: {properties: {data: {type: array, items: {properties: {id: string, upstream: string, timeout_ms: integer}}}}}
- name: routes_create
  description: "POST /routes. Forwards a path to a backend service."
  parameters:
    path: {type: string, required: true}
    upstream: {type: string, required: true, description: Service name}
    methods: {type: array, items: {enum: [GET, POST, PUT, DELETE]}}
    timeout_ms: {type: integer, default: 30000}
  returns: {properties: {id: string}}
- name: routes_update
  description: "PATCH /routes/{id}"
  parameters:
    id: {type: string, required: true, description: "Such as rt_4"}
    upstream: {type: string}
    timeout_ms: {type: integer}
    retries: {type: integer}
- name: routes_split
  description: "PUT /routes/{id}/split. Shares traffic between services."
  parameters:
    id: {type: string, required: true}
    targets: {type: array, required: true, description: "Each has upstream and weight; the weights add up to 100", items: {type: object, properties: {upstream: string, weight: integer}, required: [upstream, weight]}}
- name: routes_destroy
  description: "DELETE /routes/{id}"
  parameters:
    id: {type: string, required: true}
requests:
- query: "expose /v2/quotes, backed by pricing-svc, GET and POST only, give up after 5 s"
  code: var_1 = routes_create(path="/v2/quotes", upstream="pricing-svc", methods=["GET", "POST"], timeout_ms=5000)
- query: "Tidewater Labs signed the enterprise contract, upgrade them"
  code: |-
    var_1 = consumers_index(filter[name]="Tidewater Labs")
    var_2 = consumers_update(id=var_1.data[0].id, plan="enterprise")
- query: "The rewrite has passed all 600 of its tests, but it has never seen a real customer. On rt_12, let orders-next have a tenth of the traffic, and leave the remainder with orders-legacy for the time being."
  code: |-
    var_1 = routes_split(id="rt_12", targets=[{"upstream": "orders-next", "weight": 10}, {"upstream": "orders-legacy", "weight": 90}])
- query: "generate a Python client for our API"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "everything that goes to users-old should go to users-new"
  code: |-
    var_1 = routes_index(filter[upstream]="users-old")
    for loop_var in var_1.data:
        temp_1 = routes_update(id=loop_var.id, upstream="users-new")
- query: "con_7's usage, last month and the month before"
  context: "Today is Wednesday 2025-01-15."
  code: |-
    var_1 = usage_show(id="con_7", month="2024-12")
    var_2 = usage_show(id="con_7", month="2024-11")
- query: "allow con_301 ten requests a second"
  code: var_1 = consumers_update(id="con_301", per_minute=600)
- query: "/reports keeps timing out, triple its timeout"
  code: |-
    var_1 = routes_index(filter[path]="/reports")
    var_2 = routes_update(id=var_1.data[0].id, timeout_ms=var_1.data[0].timeout_ms * 3)
- query: "add a route for /health"
  code: |-
    var_1 = ask_user(question="What is the upstream?")
    var_2 = routes_create(path="/health", upstream=var_1)
- query: "who's on the no-cost plan? 100 per page"
  code: var_1 = consumers_index(filter[plan]="free", page[size]=100)
- query: "If con_55 has been throttled at all this month, raise them to 2000 a minute."
  code: |-
    var_1 = usage_show(id="con_55")
    if var_1.throttled > 0:
        temp_1 = consumers_update(id="con_55", per_minute=2000)
- query: "send con_55 their invoice"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I have a renewal call with Okapi Freight at 3 and they're claiming that they hardly used us over the summer, as a reason for a 20% discount. How many requests did they really make in July 2026?"
  code: |-
    var_1 = consumers_index(filter[name]="Okapi Freight")
    var_2 = usage_show(id=var_1.data[0].id, month="2026-07")
- query: "remove rt_8 and rt_9"
  code: |-
    var_1 = routes_destroy(id="rt_8")
    var_2 = routes_destroy(id="rt_9")
- messages:
  - {role: user, content: "route /thumbs to imgsvc"}
  - {role: assistant, content: 'var_1 = routes_create(path="/thumbs", upstream="imgsvc")'}
  context: 'Result of routes_create: {"id": "rt_140"}'
  query: "have it retry twice"
  code: var_1 = routes_update(id="rt_140", retries=2)
- query: "con_92 paid up, let them back in"
  code: var_1 = consumers_update(id="con_92", suspended=False)
- query: "The pricing page has promised pro customers at least 1200 calls a minute since March, but some older accounts were never brought up to that. Find those on pro whose limit is lower, and set it to 1200."
  code: |-
    var_1 = consumers_index(filter[plan]="pro")
    for loop_var in var_1.data:
        if loop_var.per_minute < 1200:
            temp_1 = consumers_update(id=loop_var.id, per_minute=1200)
- query: "what's behind /login"
  code: var_1 = routes_index(filter[path]="/login")
- query: "show me the body of the last failed request on rt_3"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "/fr/search and /de/search should both forward to search-eu (new routes)"
  code: |-
    var_1 = routes_create(path="/fr/search", upstream="search-eu")
    var_2 = routes_create(path="/de/search", upstream="search-eu")
- query: "add /v3/items, pointing at the same service as /v2/items"
  code: |-
    var_1 = routes_index(filter[path]="/v2/items")
    var_2 = routes_create(path="/v3/items", upstream=var_1.data[0].upstream)
- query: "rt_21 takes payments so it must never retry; timeout one minute"
  code: var_1 = routes_update(id="rt_21", timeout_ms=60000, retries=0)
- query: "take /beta/chat off the gateway"
  code: |-
    var_1 = routes_index(filter[path]="/beta/chat")
    var_2 = routes_destroy(id=var_1.data[0].id)
- messages:
  - {role: user, content: "rt_6: 80 to blue, 20 to green"}
  - role: assistant
    content: |-
      var_1 = routes_split(id="rt_6", targets=[{"upstream": "blue", "weight": 80}, {"upstream": "green", "weight": 20}])
  query: "even it out now"
  code: |-
    var_1 = routes_split(id="rt_6", targets=[{"upstream": "blue", "weight": 50}, {"upstream": "green", "weight": 50}])
