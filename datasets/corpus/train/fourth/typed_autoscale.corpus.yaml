tools:
- name: configureAutoscaling
  description: Configure the autoscaling of a server group.
  parameters:
    group: {type: string, required: true, description: The group name.}
    minSize: {type: integer, description: The fewest instances.}
    maxSize: {type: integer, description: The most instances.}
    desired: {type: integer, description: The number of instances to run now.}
    scaleUpCpu: {type: integer, description: The CPU percentage above which instances are added.}
    scaleDownCpu: {type: integer, description: The CPU percentage below which instances are removed.}
    cooldown: {type: integer, description: Seconds between scaling actions.}
- name: splitTraffic
  description: Divide a service's traffic between its versions.
  parameters:
    service: {type: string, required: true, description: The service name.}
    weights: {type: object, required: true, description: A map from version to percentage.}
requests:
- query: Let web-pool grow to 24 instances but never drop below 3, and run 6 right now.
  code: var_1 = configureAutoscaling(group="web-pool", minSize=3, maxSize=24, desired=6)
- query: For render, remove machines under 25% CPU, add them over 70%, and wait five minutes between changes.
  code: var_1 = configureAutoscaling(group="render", scaleUpCpu=70, scaleDownCpu=25, cooldown=300)
- query: Send 90% of checkout traffic to v41 and the rest to v42.
  code: |-
    var_1 = splitTraffic(service="checkout", weights={"v41": 90, "v42": 10})
- query: Keep api-east between 4 and 16 instances. Do the same for api-west, but with a ceiling of 10.
  code: |-
    var_1 = configureAutoscaling(group="api-east", minSize=4, maxSize=16)
    var_2 = configureAutoscaling(group="api-west", minSize=4, maxSize=10)
- query: Set up batch-7 with cooldown 90, max 50, scale-down threshold 15, desired 12, scale-up threshold 85 and min 2.
  code: var_1 = configureAutoscaling(group="batch-7", minSize=2, maxSize=50, desired=12, scaleUpCpu=85, scaleDownCpu=15, cooldown=90)
- query: Split both search and suggest evenly between blue and green.
  code: |-
    var_1 = splitTraffic(service="search", weights={"blue": 50, "green": 50})
    var_2 = splitTraffic(service="suggest", weights={"blue": 50, "green": 50})
- query: What did our servers cost last month?
  code: "#Unanswerable_Invalid_Query_Error"
- query: Route all requests for the profile service to rev-00318.
  code: |-
    var_1 = splitTraffic(service="profile", weights={"rev-00318": 100})
- query: Allow dev, qa and demo to scale all the way down to zero.
  code: |-
    var_1 = configureAutoscaling(group="dev", minSize=0)
    var_2 = configureAutoscaling(group="qa", minSize=0)
    var_3 = configureAutoscaling(group="demo", minSize=0)
- query: We have a sale tomorrow. Raise the maximum of cart-nodes to 80, and give the cart service's versions stable, beta and canary 75, 20 and 5 percent.
  code: |-
    var_1 = configureAutoscaling(group="cart-nodes", maxSize=80)
    var_2 = splitTraffic(service="cart", weights={"stable": 75, "beta": 20, "canary": 5})
- query: Can you bring gpu-workers to 9 instances now?
  code: var_1 = configureAutoscaling(group="gpu-workers", desired=9)
- query: The ingest group should add capacity once CPU passes 60 percent, up to 14 servers.
  code: var_1 = configureAutoscaling(group="ingest", maxSize=14, scaleUpCpu=60)
