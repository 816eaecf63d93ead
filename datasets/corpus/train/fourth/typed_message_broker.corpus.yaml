tools:
- name: CreateTopic
  description: Create a topic on the message broker.
  parameters:
    Name: {type: string, required: true, description: The topic name.}
    Partitions: {type: integer, description: The number of partitions.}
    Replicas: {type: integer, description: The replication factor.}
    MinInSync: {type: integer, description: The fewest in-sync replicas for a write.}
    RetentionHours: {type: integer, description: How long messages are kept.}
- name: PublishMessage
  description: Publish one message to a topic.
  parameters:
    Topic: {type: string, required: true, description: The topic name.}
    Payload: {type: object, required: true, description: The message body.}
    Headers: {type: object, description: The message headers.}
    WaitForAck: {type: boolean, description: Block until the broker confirms.}
requests:
- query: Create the topic clicks with a replication factor of 3, at least 2 replicas in sync, and 24 partitions.
  code: var_1 = CreateTopic(Name="clicks", Partitions=24, Replicas=3, MinInSync=2)
- query: Publish a message with order_id 5521 and state paid to orders.events.
  code: |-
    var_1 = PublishMessage(Topic="orders.events", Payload={"order_id": 5521, "state": "paid"})
- query: I need an audit topic that holds messages for a week.
  code: var_1 = CreateTopic(Name="audit", RetentionHours=168)
- query: Set up jobs, jobs.retry and jobs.dead with 6 partitions each.
  code: |-
    var_1 = CreateTopic(Name="jobs", Partitions=6)
    var_2 = CreateTopic(Name="jobs.retry", Partitions=6)
    var_3 = CreateTopic(Name="jobs.dead", Partitions=6)
- query: With the header trace-id set to 4be1-90fa, send action=reindex to admin.commands and wait until it is confirmed.
  code: |-
    var_1 = PublishMessage(Topic="admin.commands", Payload={"action": "reindex"}, Headers={"trace-id": "4be1-90fa"}, WaitForAck=True)
- query: Send two messages to temps, one with sensor s1 and value 21.4 and one with sensor s2 and value -3.
  code: |-
    var_1 = PublishMessage(Topic="temps", Payload={"sensor": "s1", "value": 21.4})
    var_2 = PublishMessage(Topic="temps", Payload={"sensor": "s2", "value": -3})
- query: How far behind is the billing consumer group?
  code: "#Unanswerable_Invalid_Query_Error"
- query: Make a new topic with 12 partitions and 2 replicas.
  code: |-
    var_1 = ask_user(question="What is the topic name?")
    var_2 = CreateTopic(Name=var_1, Partitions=12, Replicas=2)
- query: Fire and forget a message on heartbeat with alive set to true.
  code: |-
    var_1 = PublishMessage(Topic="heartbeat", Payload={"alive": True}, WaitForAck=False)
- query: Create gps.prod with 72 hours of retention, 5 replicas and 40 partitions. Make gps.test the same, but with just one replica.
  code: |-
    var_1 = CreateTopic(Name="gps.prod", Partitions=40, Replicas=5, RetentionHours=72)
    var_2 = CreateTopic(Name="gps.test", Partitions=40, Replicas=1, RetentionHours=72)
- query: Post a message whose ids field is the list 4, 9, 16 to both cache.purge and search.refresh.
  code: |-
    var_1 = PublishMessage(Topic="cache.purge", Payload={"ids": [4, 9, 16]})
    var_2 = PublishMessage(Topic="search.refresh", Payload={"ids": [4, 9, 16]})
- query: Please add a topic called user-signups-v3.
  code: var_1 = CreateTopic(Name="user-signups-v3")
