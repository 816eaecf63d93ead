tools:
- name: stacks-list
  description: Names of the infrastructure stacks.
  read_only: true
  parameters:
    env: {enum: [sandbox, test, live]}
    team: {type: string}
  returns: {type: "list[string]"}
- name: stack-plan
  description: Work out what would change. Nothing is changed yet.
  parameters:
    stack: {type: string, required: true}
    targets: {type: "list[string]", description: Limit it to these resources}
    destroy: {type: boolean, description: Plan to tear everything down}
  returns: {properties: {plan_id: string, to_add: integer, to_delete: integer}}
- name: plan-apply
  description: Carry a plan out.
  parameters:
    plan_id: {type: string, required: true}
    comment: {type: string}
    parallelism: {type: integer, default: 10}
- name: plan-discard
  parameters:
    plan_id: {type: string, required: true}
- name: plan-cost
  description: How a plan would change the monthly bill.
  read_only: true
  parameters:
    plan_id: {type: string, required: true}
    currency: {type: string, default: USD, description: ISO 4217 code}
  returns: {type: number}
- name: stack-drift
  description: Resources that someone has changed by hand.
  read_only: true
  parameters:
    stack: {type: string, required: true}
  returns: {type: "list[string]"}
- name: stack-output
  description: Read a value that a stack exports.
  read_only: true
  parameters:
    stack: {type: string, required: true}
    name: {type: string, required: true}
  returns: {type: string}
- name: stack-set-input
  description: Set an input variable. It takes effect in the next plan.
  parameters:
    stack: {type: string, required: true}
    name: {type: string, required: true}
    value: {type: string, required: true}
- name: stack-lock
  description: Stop anyone from applying plans to a stack.
  parameters:
    stack: {type: string, required: true}
    reason: {type: string}
    until: {type: string, format: date-time}
requests:
- query: "dry run for net-core"
  code: var_1 = stack-plan(stack="net-core")
- query: "what would the pending changes in analytics add to the bill, in euros?"
  code: |-
    var_1 = stack-plan(stack="analytics")
    var_2 = plan-cost(plan_id=var_1.plan_id, currency="EUR")
- query: "The year-end change freeze starts now, and after what happened in 2023 the directors want it enforced rather than just announced. Lock every live stack, giving 'year-end freeze' as the reason."
  code: |-
    var_1 = stacks-list(env="live")
    for loop_var in var_1:
        temp_1 = stack-lock(stack=loop_var, reason="year-end freeze")
- query: "write me a module for a managed database"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "go ahead with pl-771, one resource at a time, note 'approved by Signe'"
  code: var_1 = plan-apply(plan_id="pl-771", comment="approved by Signe", parallelism=1)
- query: "in search-test set node_size to large and zone to b"
  code: |-
    var_1 = stack-set-input(stack="search-test", name="node_size", value="large")
    var_2 = stack-set-input(stack="search-test", name="zone", value="b")
- query: "feed net-core's vpc_id output into the network input of app-eu"
  code: |-
    var_1 = stack-output(stack="net-core", name="vpc_id")
    var_2 = stack-set-input(stack="app-eu", name="network", value=var_1)
- query: "Plan dns-live. Apply it if it deletes nothing, otherwise throw the plan away."
  code: |-
    var_1 = stack-plan(stack="dns-live")
    if var_1.to_delete == 0:
        temp_1 = plan-apply(plan_id=var_1.plan_id)
    else:
        temp_2 = plan-discard(plan_id=var_1.plan_id)
- query: "has anyone been clicking around in the console and changing things?"
  code: |-
    var_1 = ask_user(question="What is the stack?")
    var_2 = stack-drift(stack=var_1)
- query: "nobody touches payments-db until 8 tomorrow morning"
  context: "Today is Thursday 2026-12-31."
  code: var_1 = stack-lock(stack="payments-db", until="2027-01-01T08:00:00")
- query: "The conference finished on Sunday and the stack demo-expo has been costing us about 90 a day ever since, with nobody using it. Please tear the whole thing down, for real, not merely as a preview."
  code: |-
    var_1 = stack-plan(stack="demo-expo", destroy=True)
    var_2 = plan-apply(plan_id=var_1.plan_id)
- query: "unlock payments-db"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "pl-40 and pl-41 are stale, bin them"
  code: |-
    var_1 = plan-discard(plan_id="pl-40")
    var_2 = plan-discard(plan_id="pl-41")
- query: "sandboxes belonging to team growth"
  code: var_1 = stacks-list(env="sandbox", team="growth")
- messages:
  - {role: user, content: "plan cache-live"}
  - {role: assistant, content: var_1 = stack-plan(stack="cache-live")}
  context: 'Result of stack-plan: {"plan_id": "pl-1288", "to_add": 3, "to_delete": 0}'
  query: "cost in yen?"
  code: var_1 = plan-cost(plan_id="pl-1288", currency="JPY")
- query: "make a plan for edge that covers only the resources that have drifted"
  code: |-
    var_1 = stack-drift(stack="edge")
    var_2 = stack-plan(stack="edge", targets=var_1)
- query: "apply pl-903 provided it's under 200 dollars a month extra"
  code: |-
    var_1 = plan-cost(plan_id="pl-903", currency="USD")
    if var_1 < 200:
        temp_1 = plan-apply(plan_id="pl-903")
- query: "what does queue-test export as broker_url"
  code: var_1 = stack-output(stack="queue-test", name="broker_url")
- query: "who applied the last change to net-core?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "drift check on iam, and on logging"
  code: |-
    var_1 = stack-drift(stack="iam")
    var_2 = stack-drift(stack="logging")
- query: "roll out image_tag 4.19 to web-test"
  code: |-
    var_1 = stack-set-input(stack="web-test", name="image_tag", value="4.19")
    var_2 = stack-plan(stack="web-test")
    var_3 = plan-apply(plan_id=var_2.plan_id)
- query: "There are around 40 unrelated changes queued up in shared-live that belong to other people, and I don't want to be responsible for those. Show me a plan that's restricted to bucket.assets and cdn.main."
  code: var_1 = stack-plan(stack="shared-live", targets=["bucket.assets", "cdn.main"])
- query: "price pl-56 in Swiss francs"
  code: var_1 = plan-cost(plan_id="pl-56", currency="CHF")
- messages:
  - {role: user, content: "change the region input on batch-test"}
  - role: assistant
    content: |-
      var_1 = ask_user(question="What is the value?")
      var_2 = stack-set-input(stack="batch-test", name="region", value=var_1)
  query: "north-2"
  code: var_1 = stack-set-input(stack="batch-test", name="region", value="north-2")
