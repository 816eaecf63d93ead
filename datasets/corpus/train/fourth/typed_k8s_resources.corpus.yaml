tools:
- name: SetResources
  description: Set the CPU and memory requests and limits of a Kubernetes deployment.
  parameters:
    deployment: {type: string, required: true, description: The deployment name.}
    cpuRequest: {type: string, description: "Requested CPU in millicores, e.g. 250m."}
    cpuLimit: {type: string, description: "Maximum CPU in millicores, e.g. 1000m."}
    memRequest: {type: string, description: "Requested memory, e.g. 128Mi or 2Gi."}
    memLimit: {type: string, description: "Maximum memory, e.g. 512Mi."}
- name: LabelDeployment
  description: Add labels to a deployment.
  parameters:
    deployment: {type: string, required: true, description: The deployment name.}
    labels: {type: object, required: true, description: Label keys and values.}
    overwrite: {type: boolean, description: Replace labels that already exist.}
requests:
- query: For checkout-api, set the memory limit to 1Gi, the CPU limit to 800m, the memory request to 256Mi and the CPU request to 200m.
  code: var_1 = SetResources(deployment="checkout-api", cpuRequest="200m", cpuLimit="800m", memRequest="256Mi", memLimit="1Gi")
- query: Cap the memory of thumbnailer at 768 MiB.
  code: var_1 = SetResources(deployment="thumbnailer", memLimit="768Mi")
- query: Label web-v2 with tier=frontend and owner=growth.
  code: |-
    var_1 = LabelDeployment(deployment="web-v2", labels={"tier": "frontend", "owner": "growth"})
- query: The indexer deployment should request half a core and never use more than two cores.
  code: var_1 = SetResources(deployment="indexer", cpuRequest="500m", cpuLimit="2000m")
- query: Add the label env=prod to auth, billing and mailer.
  code: |-
    var_1 = LabelDeployment(deployment="auth", labels={"env": "prod"})
    var_2 = LabelDeployment(deployment="billing", labels={"env": "prod"})
    var_3 = LabelDeployment(deployment="mailer", labels={"env": "prod"})
- query: Give worker-a a 4Gi memory limit and a 1Gi memory request. Same for worker-b, except its limit is 6Gi.
  code: |-
    var_1 = SetResources(deployment="worker-a", memRequest="1Gi", memLimit="4Gi")
    var_2 = SetResources(deployment="worker-b", memRequest="1Gi", memLimit="6Gi")
- query: Put track=canary on search-7f, replacing any value it has now.
  code: |-
    var_1 = LabelDeployment(deployment="search-7f", labels={"track": "canary"}, overwrite=True)
- query: Show me the last hour of logs from checkout-api.
  code: "#Unanswerable_Invalid_Query_Error"
- query: Limit etl to 1500 millicores, and label it team=data without touching existing labels.
  code: |-
    var_1 = SetResources(deployment="etl", cpuLimit="1500m")
    var_2 = LabelDeployment(deployment="etl", labels={"team": "data"}, overwrite=False)
- query: Could you set both the memory request and the memory limit of redis-cache to 3Gi?
  code: var_1 = SetResources(deployment="redis-cache", memRequest="3Gi", memLimit="3Gi")
- query: Set CPU requests of 100m for cron and 350m for gateway.
  code: |-
    var_1 = SetResources(deployment="cron", cpuRequest="100m")
    var_2 = SetResources(deployment="gateway", cpuRequest="350m")
- query: Update notifier so that it requests 64Mi of memory and 50m of CPU.
  code: var_1 = SetResources(deployment="notifier", cpuRequest="50m", memRequest="64Mi")
