tools:
- name: pods_list
  read_only: true
  parameters:
    namespace: {type: string}
    labelSelector: {type: string, description: "key=value"}
    phase: {enum: [Pending, Running, Succeeded, Failed]}
    node: {type: string}
  returns: {properties: {items: {type: array, items: {properties: {name: string, node: string, restarts: integer}}}}}
- name: pods_log
  read_only: true
  parameters:
    namespace: {type: string, required: true}
    name: {type: string, required: true}
    container: {type: string}
    previous: {type: boolean, description: From before the last crash}
    tailLines: {type: integer}
- name: pods_delete
  parameters:
    namespace: {type: string, required: true}
    name: {type: string, required: true}
- name: deployments_get
  read_only: true
  parameters:
    namespace: {type: string, required: true}
    name: {type: string, required: true}
  returns: {properties: {replicas: integer, ready: integer, image: string}}
- name: deployments_scale
  description: Set a fixed number of replicas.
  parameters:
    namespace: {type: string, required: true}
    name: {type: string, required: true}
    replicas: {type: integer, required: true}
- name: deployments_autoscale
  description: Let the number of replicas follow CPU load.
  parameters:
    namespace: {type: string, required: true}
    name: {type: string, required: true}
    min: {type: integer, required: true}
    max: {type: integer, required: true}
    cpuPercent: {type: integer, default: 80}
- name: deployments_set_image
  parameters:
    namespace: {type: string, required: true}
    name: {type: string, required: true}
    image: {type: string, required: true}
- name: deployments_set_limits
  parameters:
    namespace: {type: string, required: true}
    name: {type: string, required: true}
    cpu: {type: string, description: "Millicores, e.g. 250m for a quarter of a core"}
    memory: {type: string, description: "e.g. 256Mi or 1Gi"}
- name: rollout_undo
  description: Go back to an earlier revision of a deployment (the previous one by default).
  parameters:
    namespace: {type: string, required: true}
    name: {type: string, required: true}
    toRevision: {type: integer}
- name: nodes_cordon
  description: Keep new pods off a node. Those already there stay.
  parameters:
    node: {type: string, required: true}
- name: nodes_drain
  description: Evict all pods from a node.
  parameters:
    node: {type: string, required: true}
    graceSeconds: {type: integer}
- name: nodes_uncordon
  description: Let a node take pods again.
  parameters:
    node: {type: string, required: true}
- name: namespaces_create
  parameters:
    name: {type: string, required: true}
    labels: {type: object}
requests:
- query: "what did cart-7d9f in shop print before it crashed? last 200 lines"
  code: var_1 = pods_log(namespace="shop", name="cart-7d9f", previous=True, tailLines=200)
- query: "three more replicas for api in prod"
  code: |-
    var_1 = deployments_get(namespace="prod", name="api")
    var_2 = deployments_scale(namespace="prod", name="api", replicas=var_1.replicas + 3)
- query: "Traffic to the quiz app swings wildly, from nearly nothing at night to about 9,000 users during the TV show. Let the deployment quiz in namespace games float between 2 and 40 copies, aiming at 60% CPU."
  code: var_1 = deployments_autoscale(namespace="games", name="quiz", min=2, max=40, cpuPercent=60)
- query: "open a shell in cart-7d9f"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "tidy up the failed pods in batch"
  code: |-
    var_1 = pods_list(namespace="batch", phase="Failed")
    for loop_var in var_1.items:
        temp_1 = pods_delete(namespace="batch", name=loop_var.name)
- query: "no new pods on gpu-1 or gpu-2, but leave what's there alone"
  code: |-
    var_1 = nodes_cordon(node="gpu-1")
    var_2 = nodes_cordon(node="gpu-2")
- query: "promote: web in prod should run the image that web in staging has"
  code: |-
    var_1 = deployments_get(namespace="staging", name="web")
    var_2 = deployments_set_image(namespace="prod", name="web", image=var_1.image)
- query: "cap resizer at half a core and 2Gi"
  context: "Today is Wednesday 2024-10-23. The current namespace is media."
  code: var_1 = deployments_set_limits(namespace="media", name="resizer", cpu="500m", memory="2Gi")
- query: "roll back notifier"
  code: |-
    var_1 = ask_user(question="What is the namespace?")
    var_2 = rollout_undo(namespace=var_1, name="notifier")
- query: "If fewer replicas of payments/gateway are ready than it should have, go back to the previous revision."
  code: |-
    var_1 = deployments_get(namespace="payments", name="gateway")
    if var_1.ready < var_1.replicas:
        temp_1 = rollout_undo(namespace="payments", name="gateway")
- query: "worker-9 is patched, it can have work again"
  code: var_1 = nodes_uncordon(node="worker-9")
- query: "upgrade the control plane to 1.31"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The one pod labelled app=ledger in finance keeps logging disk errors, and the hardware people think that the machine under it is dying. Find out which node that is and clear everything off it, giving pods five minutes to finish."
  code: |-
    var_1 = pods_list(namespace="finance", labelSelector="app=ledger")
    var_2 = nodes_drain(node=var_1.items[0].node, graceSeconds=300)
- query: "weekend savings: web and worker in qa down to nothing"
  code: |-
    var_1 = deployments_scale(namespace="qa", name="web", replicas=0)
    var_2 = deployments_scale(namespace="qa", name="worker", replicas=0)
- messages:
  - {role: user, content: "pods in mail"}
  - {role: assistant, content: var_1 = pods_list(namespace="mail")}
  context: 'Result of pods_list: {"items": [{"name": "smtp-a1", "node": "n1", "restarts": 0}, {"name": "smtp-b2", "node": "n4", "restarts": 57}]}'
  query: "logs from the flapping one"
  code: var_1 = pods_log(namespace="mail", name="smtp-b2")
- query: "namespace ml-sandbox, with labels team: vision and tier: free"
  code: |-
    var_1 = namespaces_create(name="ml-sandbox", labels={"team": "vision", "tier": "free"})
- query: "I'm writing up why last night was so noisy, with 14 pages between midnight and six. For every pod in the namespace ingest that has restarted more than 5 times, fetch the log from before its last crash."
  code: |-
    var_1 = pods_list(namespace="ingest")
    for loop_var in var_1.items:
        if loop_var.restarts > 5:
            temp_1 = pods_log(namespace="ingest", name=loop_var.name, previous=True)
- query: "anything stuck waiting to be scheduled, cluster-wide?"
  code: var_1 = pods_list(phase="Pending")
- query: "envoy container's log from any one pod with app=front in edge"
  code: |-
    var_1 = pods_list(namespace="edge", labelSelector="app=front")
    var_2 = pods_log(namespace="edge", name=var_1.items[0].name, container="envoy")
- query: "grow the postgres volume claim in db to 200Gi"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "which image is search running in eu, and in us? (those are the namespaces)"
  code: |-
    var_1 = deployments_get(namespace="eu", name="search")
    var_2 = deployments_get(namespace="us", name="search")
- query: "autoscale tiles in maps from its present replica count up to four times that"
  code: |-
    var_1 = deployments_get(namespace="maps", name="tiles")
    var_2 = deployments_autoscale(namespace="maps", name="tiles", min=var_1.replicas, max=var_1.replicas * 4)
- query: "revision 12 was the last good one for auth in core, return to it"
  code: var_1 = rollout_undo(namespace="core", name="auth", toRevision=12)
- messages:
  - {role: user, content: "ship blog:5.0 to the blog deployment in www"}
  - {role: assistant, content: 'var_1 = deployments_set_image(namespace="www", name="blog", image="blog:5.0")'}
  query: "ok. what's living on node arm-3?"
  code: var_1 = pods_list(node="arm-3")
