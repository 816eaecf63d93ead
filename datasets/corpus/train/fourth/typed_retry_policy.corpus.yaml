tools:
- name: gateway.setRetryPolicy
  description: Set how the API gateway retries failed requests on a route.
  parameters:
    route: {type: string, required: true, description: The route path.}
    attempts: {type: integer, required: true, description: The maximum number of tries.}
    initialDelayMs: {type: integer, description: The first wait in milliseconds.}
    maxDelayMs: {type: integer, description: The longest wait in milliseconds.}
    timeoutMs: {type: integer, description: The time limit of each try in milliseconds.}
    statusCodes: {type: "list[integer]", description: The HTTP statuses that trigger a retry.}
- name: gateway.setCors
  description: Configure cross-origin access for a route.
  parameters:
    route: {type: string, required: true, description: The route path.}
    origins: {type: "list[string]", required: true, description: The allowed origins.}
    methods: {type: array, items: {enum: [GET, POST, PUT, PATCH, DELETE]}, description: The allowed methods.}
    credentials: {type: boolean, description: Allow cookies to be sent.}
requests:
- query: Try /v1/pay up to 4 times when it returns 502, 503 or 504.
  code: var_1 = gateway.setRetryPolicy(route="/v1/pay", attempts=4, statusCodes=[502, 503, 504])
- query: On /search, time out each try after 3 seconds, cap the wait at 8 seconds, begin with a 250 ms wait, and make 5 attempts.
  code: var_1 = gateway.setRetryPolicy(route="/search", attempts=5, initialDelayMs=250, maxDelayMs=8000, timeoutMs=3000)
- query: Allow https://app.example.com and https://admin.example.com to make GET and POST requests to /graphql.
  code: var_1 = gateway.setCors(route="/graphql", origins=["https://app.example.com", "https://admin.example.com"], methods=["GET", "POST"])
- query: Give /orders 3 attempts with a 1500 ms timeout. Use the same for /quotes, but with 6 attempts.
  code: |-
    var_1 = gateway.setRetryPolicy(route="/orders", attempts=3, timeoutMs=1500)
    var_2 = gateway.setRetryPolicy(route="/quotes", attempts=6, timeoutMs=1500)
- query: Our page at https://shop.example.org has to call /session with its cookies. Please enable that.
  code: var_1 = gateway.setCors(route="/session", origins=["https://shop.example.org"], credentials=True)
- query: Open /fonts, /icons and /themes to https://cdn.example.net for GET only.
  code: |-
    var_1 = gateway.setCors(route="/fonts", origins=["https://cdn.example.net"], methods=["GET"])
    var_2 = gateway.setCors(route="/icons", origins=["https://cdn.example.net"], methods=["GET"])
    var_3 = gateway.setCors(route="/themes", origins=["https://cdn.example.net"], methods=["GET"])
- query: How many requests hit /search yesterday?
  code: "#Unanswerable_Invalid_Query_Error"
- query: Requests to /transfer should only ever be tried once.
  code: var_1 = gateway.setRetryPolicy(route="/transfer", attempts=1)
- query: For /upload, allow PUT from https://files.example.com, and make 2 attempts on status 429.
  code: |-
    var_1 = gateway.setCors(route="/upload", origins=["https://files.example.com"], methods=["PUT"])
    var_2 = gateway.setRetryPolicy(route="/upload", attempts=2, statusCodes=[429])
- query: Back off from half a second up to a minute on /hooks/crm, for 10 tries in all.
  code: var_1 = gateway.setRetryPolicy(route="/hooks/crm", attempts=10, initialDelayMs=500, maxDelayMs=60000)
- query: Set 7 attempts on /geo for 500 errors, and 2 attempts on /tiles with a first delay of 40 ms.
  code: |-
    var_1 = gateway.setRetryPolicy(route="/geo", attempts=7, statusCodes=[500])
    var_2 = gateway.setRetryPolicy(route="/tiles", attempts=2, initialDelayMs=40)
- query: Permit patch and delete on /notes from https://beta-7.example.org, but no cookies.
  code: var_1 = gateway.setCors(route="/notes", origins=["https://beta-7.example.org"], methods=["PATCH", "DELETE"], credentials=False)
