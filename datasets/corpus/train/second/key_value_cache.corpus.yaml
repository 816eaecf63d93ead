tools:
- name: GET
  description: Returns the string stored at a key.
  read_only: true
  parameters:
    key: {type: string, required: true}
- name: SET
  description: Stores a string.
  parameters:
    key: {type: string, required: true}
    value: {type: string, required: true}
    ex: {type: integer, description: Seconds until it expires}
    nx: {type: boolean, description: Only if the key does not exist yet}
- name: DEL
  description: Removes keys.
  parameters:
    keys: {type: "list[string]", required: true}
- name: SCAN
  description: Returns the list of keys that match a glob.
  read_only: true
  parameters:
    match: {type: string, required: true}
- name: TTL
  description: "Returns a key's remaining life in seconds, or -1 if it never expires."
  read_only: true
  parameters:
    key: {type: string, required: true}
- name: EXPIRE
  description: Sets the remaining life of an existing key.
  parameters:
    key: {type: string, required: true}
    seconds: {type: integer, required: true}
- name: INCRBY
  description: Adds to a counter. The amount may be negative.
  parameters:
    key: {type: string, required: true}
    amount: {type: integer, required: true}
- name: ZADD
  description: Puts members in a ranking.
  parameters:
    key: {type: string, required: true}
    entries: {type: array, required: true, description: Objects with member and score, items: {type: object, properties: {member: string, score: integer}, required: [member, score]}}
- name: ZTOP
  description: Returns the names of the highest-scoring members of a ranking.
  read_only: true
  parameters:
    key: {type: string, required: true}
    count: {type: integer, default: 10}
requests:
- query: "what's in config:motd"
  code: |-
    var_1 = GET(key="config:motd")
- query: "evict everything matching page:/blog/*"
  code: |-
    var_1 = SCAN(match="page:/blog/*")
    var_2 = DEL(keys=var_1)
- query: "Two of our 5 workers keep running the nightly report at the same time. As a lock, write worker-3 to lock:report, but only when nobody holds it already, and let it lapse by itself after ten minutes."
  code: |-
    var_1 = SET(key="lock:report", value="worker-3", ex=600, nx=True)
- query: "how much memory is the server using"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "knock 3 off stock:881"
  code: |-
    var_1 = INCRBY(key="stock:881", amount=-3)
- query: "any sess:* key with no expiry should get one of 24 hours"
  code: |-
    var_1 = SCAN(match="sess:*")
    for loop_var in var_1:
        temp_1 = TTL(key=loop_var)
        if temp_1 == -1:
            temp_2 = EXPIRE(key=loop_var, seconds=86400)
- query: "on the ranking darts, Moana got 180 and Piet 95"
  code: |-
    var_1 = ZADD(key="darts", entries=[{"member": "Moana", "score": 180}, {"member": "Piet", "score": 95}])
- query: "back up the value of theme into theme_old"
  code: |-
    var_1 = GET(key="theme")
    var_2 = SET(key="theme_old", value=var_1)
- query: "make promo_code expire"
  code: |-
    var_1 = ask_user(question="What is the number of seconds?")
    var_2 = EXPIRE(key="promo_code", seconds=var_1)
- query: "bump hits_home and hits_total by one each"
  code: |-
    var_1 = INCRBY(key="hits_home", amount=1)
    var_2 = INCRBY(key="hits_total", amount=1)
- query: "subscribe to the channel orders and show what comes in"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A customer is halfway through a very long insurance form, page 9 of 12, and support is worried that her saved answers will vanish. Whatever time draft_5512 has left, give it one hour more than that."
  code: |-
    var_1 = TTL(key="draft_5512")
    var_2 = EXPIRE(key="draft_5512", seconds=var_1 + 3600)
- query: "podium of weekly_steps"
  code: var_1 = ZTOP(key="weekly_steps", count=3)
- query: "if mode is 'readonly', set banner to 'Back soon'"
  code: |-
    var_1 = GET(key="mode")
    if var_1 == "readonly":
        temp_1 = SET(key="banner", value="Back soon")
- messages:
  - {role: user, content: "keys like rate_*"}
  - {role: assistant, content: var_1 = SCAN(match="rate_*")}
  context: 'Result of SCAN: ["rate_eur", "rate_gbp", "rate_jpy", "rate_tmp"]'
  query: "drop the yen one and the temporary one"
  code: var_1 = DEL(keys=["rate_jpy", "rate_tmp"])
- query: "value and remaining life of otp_204"
  code: |-
    var_1 = GET(key="otp_204")
    var_2 = TTL(key="otp_204")
- query: "save the leader of quiz_scores under the key champion"
  code: |-
    var_1 = ZTOP(key="quiz_scores", count=1)
    var_2 = SET(key="champion", value=var_1[0])
- query: "forget a1, a2 and b7"
  code: var_1 = DEL(keys=["a1", "a2", "b7"])
- query: "It's the first of the month, and as usual each of our roughly 80 trial customers gets a top-up. Their balances are the counters whose keys begin with credits_trial_. Add 500 to every one."
  context: "Today is Wednesday 2026-07-01."
  code: |-
    var_1 = SCAN(match="credits_trial_*")
    for loop_var in var_1:
        temp_1 = INCRBY(key=loop_var, amount=500)
- query: "promote the replica to primary"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "color = teal, size = XL, both for 30 secs"
  code: |-
    var_1 = SET(key="color", value="teal", ex=30)
    var_2 = SET(key="size", value="XL", ex=30)
- query: "the key active_build holds the name of another key. read that other key"
  code: |-
    var_1 = GET(key="active_build")
    var_2 = GET(key=var_1)
- query: "which keys end in _lock"
  code: var_1 = SCAN(match="*_lock")
- messages:
  - {role: user, content: "store something in greeting for me"}
  - role: assistant
    content: |-
      var_1 = ask_user(question="What is the value?")
      var_2 = SET(key="greeting", value=var_1)
  query: "Kia ora"
  code: var_1 = SET(key="greeting", value="Kia ora")
