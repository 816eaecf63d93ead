tools:
- name: createQueue
  description: "Creates a queue on the broker. Messages are kept for 96 hours unless you say otherwise, and order is not guaranteed unless fifo is set."
  parameters:
    queueName: {type: string, required: true}
    fifo: {type: boolean}
    retentionHours: {type: integer}
    deadLetter: {type: object, description: "Where failing messages go: target is a queue's name and maxAttempts the deliveries tried first", properties: {target: string, maxAttempts: integer}, required: [target, maxAttempts]}
- name: listQueues
  description: "Returns the names of the queues, e.g. all of those that begin with orders-."
  read_only: true
  parameters:
    prefix: {type: string}
- name: queueDepth
  description: Returns the number of messages that are waiting in a queue.
  read_only: true
  parameters:
    queueName: {type: string, required: true}
- name: peekMessage
  description: Returns the body of the oldest message without consuming it.
  read_only: true
  parameters:
    queueName: {type: string, required: true}
- name: sendMessage
  description: Puts one message on a queue.
  parameters:
    queueName: {type: string, required: true}
    body: {type: string, required: true}
    delaySeconds: {type: integer, maximum: 900}
    priority: {enum: [low, normal, high]}
- name: purgeQueue
  description: Throws away every message but keeps the queue.
  parameters:
    queueName: {type: string, required: true}
- name: deleteQueue
  description: Removes the queue itself.
  parameters:
    queueName: {type: string, required: true}
- name: moveMessages
  description: "Transfers messages between queues, e.g. to replay dead letters. Moves all of them unless count is given."
  parameters:
    from: {type: string, required: true}
    to: {type: string, required: true}
    count: {type: integer}
requests:
- query: "how backed up is thumbnails?"
  code: var_1 = queueDepth(queueName="thumbnails")
- query: "Empty out test-events, we still need the queue though"
  code: var_1 = purgeQueue(queueName="test-events")
- query: "Put a copy of the oldest message from invoices-dlq onto debug"
  code: |-
    var_1 = peekMessage(queueName="invoices-dlq")
    var_2 = sendMessage(queueName="debug", body=var_1)
- query: "The new settlement service goes live in 2 weeks and needs its own queue, settlements. Order matters, so it has to be strictly first in, first out. Keep things for seven days, and after 5 failed tries a message should land in settlements-dlq."
  code: |-
    var_1 = createQueue(queueName="settlements", fifo=True, retentionHours=168, deadLetter={"target": "settlements-dlq", "maxAttempts": 5})
- query: "which consumers are attached to emails right now"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "remove all the queues starting with pr-1187-"
  code: |-
    var_1 = listQueues(prefix="pr-1187-")
    for loop_var in var_1:
        temp_1 = deleteQueue(queueName=loop_var)
- query: "send 'reload' to edge-eu and edge-us, high priority"
  code: |-
    var_1 = sendMessage(queueName="edge-eu", body="reload", priority="high")
    var_2 = sendMessage(queueName="edge-us", body="reload", priority="high")
- query: "Shift half of what's waiting in render-a over to render-b."
  code: |-
    var_1 = queueDepth(queueName="render-a")
    var_2 = moveMessages(from="render-a", to="render-b", count=var_1 // 2)
- query: "in ten minutes 'expire-cart 5521' should show up on the carts queue"
  code: var_1 = sendMessage(queueName="carts", body="expire-cart 5521", delaySeconds=600)
- query: "Delete legacy-sync, but only if there's nothing left in it"
  code: |-
    var_1 = queueDepth(queueName="legacy-sync")
    if var_1 == 0:
        temp_1 = deleteQueue(queueName="legacy-sync")
- query: "publish 'ping'"
  code: |-
    var_1 = ask_user(question="What is the queue name?")
    var_2 = sendMessage(queueName=var_1, body="ping")
- query: "Change retention on the existing audit queue to 30 days"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We've deployed what we think is the fix for the parsing bug, but with 9,000 dead letters I don't want to replay the lot and find out we were wrong. Feed just twenty-five from orders-dlq back into orders."
  code: var_1 = moveMessages(from="orders-dlq", to="orders", count=25)
- query: "counts for sms, push and email"
  code: |-
    var_1 = queueDepth(queueName="sms")
    var_2 = queueDepth(queueName="push")
    var_3 = queueDepth(queueName="email")
- messages:
  - {role: user, content: "make a queue exports-v2, then move everything from exports into it"}
  - role: assistant
    content: |-
      var_1 = createQueue(queueName="exports-v2")
      var_2 = moveMessages(from="exports", to="exports-v2")
  query: "Error in createQueue: a queue named exports-v2 already exists"
  code: var_1 = moveMessages(from="exports", to="exports-v2")
- query: "what queues have we got"
  code: var_1 = listQueues()
- query: "I need some load: put 'noop' on bench 50 times"
  code: |-
    for loop_var in range(50):
        temp_1 = sendMessage(queueName="bench", body="noop")
- query: "I can never remember the full name of the queue the tax team made, it has some long random suffix, but it's the only one that begins with vat-. Could you let me see the message at the front of it?"
  code: |-
    var_1 = listQueues(prefix="vat-")
    var_2 = peekMessage(queueName=var_1[0])
- query: "Retire ingest-old. Its messages have to go to ingest first."
  code: |-
    var_1 = moveMessages(from="ingest-old", to="ingest")
    var_2 = deleteQueue(queueName="ingest-old")
- query: "how long is the queue at the canteen"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "two new queues, hot and cold, keeping messages 1 hour and 2 days respectively"
  code: |-
    var_1 = createQueue(queueName="hot", retentionHours=1)
    var_2 = createQueue(queueName="cold", retentionHours=48)
- query: "something at the head of webhooks keeps crashing the worker, what is it?"
  context: "Today is Tuesday 2028-02-15."
  code: var_1 = peekMessage(queueName="webhooks")
- query: "how many messages in the first queue whose name starts with tenant-44"
  code: |-
    var_1 = listQueues(prefix="tenant-44")
    var_2 = queueDepth(queueName=var_1[0])
- messages:
  - {role: user, content: "queues beginning with load-"}
  - {role: assistant, content: var_1 = listQueues(prefix="load-")}
  context: 'Result of listQueues: ["load-in", "load-out", "load-results"]'
  query: "flush the messages from all but the results one"
  code: |-
    var_1 = purgeQueue(queueName="load-in")
    var_2 = purgeQueue(queueName="load-out")
