tools:
- name: list_pods
  description: "List the pods in a Kubernetes namespace."
  read_only: true
  parameters:
    namespace: {type: string, required: true, description: "The namespace, e.g. default."}
  returns:
    type: object
    properties:
      pods: {type: "list[string]"}
- name: scale_deployment
  description: "Change the number of replicas of a deployment."
  parameters:
    deployment: {type: string, required: true, description: "The deployment name, e.g. web-app."}
    replicas: {type: integer, required: true, description: "The desired replica count."}
    namespace: {type: string, description: "The namespace."}
  returns:
    type: object
    properties:
      ready: {type: integer}
- name: restart_deployment
  description: "Restart all pods of a deployment."
  parameters:
    deployment: {type: string, required: true, description: "The deployment name."}
  returns:
    type: object
    properties:
      status: {type: string}
- name: record_milk_yield
  description: "Record a cow's milk yield."
  parameters:
    cow_tag: {type: string, required: true, description: "The ear tag."}
    liters: {type: number, required: true, description: "The yield in liters."}
    session: {type: string, description: "The milking session, e.g. morning."}
  returns:
    type: object
    properties:
      record_id: {type: string}
- name: get_top_producer
  description: "Get the cow with the highest milk yield this month."
  read_only: true
  parameters: {}
  returns:
    type: object
    properties:
      cow_tag: {type: string}
      liters: {type: number}
- name: move_cow
  description: "Move a cow to another pen or pasture."
  parameters:
    cow_tag: {type: string, required: true, description: "The ear tag."}
    destination: {type: string, required: true, description: "Where to move her, e.g. Pen 1."}
  returns:
    type: object
    properties:
      moved: {type: boolean}
requests:
- query: "Scale the deployment checkout-api-v3 to 7 replicas."
  code: |-
    var_1 = scale_deployment(deployment="checkout-api-v3", replicas=7)
- query: "Cow US840-3319 gave 17.625 liters. Please record it."
  code: |-
    var_1 = record_milk_yield(cow_tag="US840-3319", liters=17.625)
- query: "Which cow has given the most milk this month?"
  code: |-
    var_1 = get_top_producer()
- query: "What's running in the obs-staging-02 namespace?"
  code: |-
    var_1 = list_pods(namespace="obs-staging-02")
- query: "The auth-gateway deployment is stuck, so can you bounce it?"
  code: |-
    var_1 = restart_deployment(deployment="auth-gateway")
- query: "Move cow 77b2 to the calving barn."
  code: |-
    var_1 = move_cow(cow_tag="77b2", destination="calving barn")
- query: "Log 12.4 liters for cow K0915 in the evening session."
  code: |-
    var_1 = record_milk_yield(cow_tag="K0915", liters=12.4, session="evening")
- query: "First, list the pods in farm-iot. Additionally, restart the sensor-ingest deployment. Finally, record 21 liters for cow 5508."
  code: |-
    var_1 = list_pods(namespace="farm-iot")
    var_2 = restart_deployment(deployment="sensor-ingest")
    var_3 = record_milk_yield(cow_tag="5508", liters=21)
- query: "Find this month's top producer. Move that cow to Clover Pasture. Then scale herd-dashboard to 2 replicas."
  code: |-
    var_1 = get_top_producer()
    var_2 = move_cow(cow_tag=var_1.cow_tag, destination="Clover Pasture")
    var_3 = scale_deployment(deployment="herd-dashboard", replicas=2)
- query: "Record 15.8 liters for cow A41 from the midday milking. After that, move her to Pen 6. Next, tell me who our best milker is this month. Lastly, restart parlor-sync."
  code: |-
    var_1 = record_milk_yield(cow_tag="A41", liters=15.8, session="midday")
    var_2 = move_cow(cow_tag="A41", destination="Pen 6")
    var_3 = get_top_producer()
    var_4 = restart_deployment(deployment="parlor-sync")
- query: "Scale report-worker in the batch namespace down to zero. Once done, bring mailer up to 4 replicas. Then list the pods in kube-system."
  code: |-
    var_1 = scale_deployment(deployment="report-worker", replicas=0, namespace="batch")
    var_2 = scale_deployment(deployment="mailer", replicas=4)
    var_3 = list_pods(namespace="kube-system")
- query: "Put cow 1092 in North Lot. Enter a yield of 19.05 liters for cow 1140. Enter 22.3 liters for cow 1141. Restart the feed-planner deployment. Finally, show the pods in prod-eu."
  code: |-
    var_1 = move_cow(cow_tag="1092", destination="North Lot")
    var_2 = record_milk_yield(cow_tag="1140", liters=19.05)
    var_3 = record_milk_yield(cow_tag="1141", liters=22.3)
    var_4 = restart_deployment(deployment="feed-planner")
    var_5 = list_pods(namespace="prod-eu")
