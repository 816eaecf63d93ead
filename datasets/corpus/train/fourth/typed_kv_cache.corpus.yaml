tools:
- name: Cache.SetMany
  description: Store several key-value pairs with one expiry time.
  parameters:
    entries: {type: object, required: true, description: The keys and their values.}
    ttl: {type: integer, description: Seconds until they expire.}
    overwrite: {type: boolean, description: Replace keys that exist already.}
- name: Cache.GetMany
  description: Read the values of keys.
  read_only: true
  parameters:
    keys: {type: "list[string]", required: true, description: The keys.}
- name: Cache.Increment
  description: Add to the counter stored at a key.
  parameters:
    key: {type: string, required: true, description: The counter's key.}
    by: {type: integer, description: The amount. Negative values subtract. Default is 1.}
requests:
- query: Cache color as teal and size as XL for ten minutes.
  code: |-
    var_1 = Cache.SetMany(entries={"color": "teal", "size": "XL"}, ttl=600)
- query: Get sess:9aQ2, sess:Lm07 and sess:x4Tt.
  code: var_1 = Cache.GetMany(keys=["sess:9aQ2", "sess:Lm07", "sess:x4Tt"])
- query: Increment hits:home, hits:about and hits:blog.
  code: |-
    var_1 = Cache.Increment(key="hits:home")
    var_2 = Cache.Increment(key="hits:about")
    var_3 = Cache.Increment(key="hits:blog")
- query: Store worker-3 under lock:import, but only if that key isn't already set.
  code: |-
    var_1 = Cache.SetMany(entries={"lock:import": "worker-3"}, overwrite=False)
- query: Take 4 off the seats_left counter.
  code: var_1 = Cache.Increment(key="seats_left", by=-4)
- query: Save eur as 1.0842 and gbp as 1.2713 for an hour, and base as USD for a day.
  code: |-
    var_1 = Cache.SetMany(entries={"eur": 1.0842, "gbp": 1.2713}, ttl=3600)
    var_2 = Cache.SetMany(entries={"base": "USD"}, ttl=86400)
- query: Recommend a mystery novel for my trip.
  code: "#Unanswerable_Invalid_Query_Error"
- query: What is the current value of config:max_upload?
  code: var_1 = Cache.GetMany(keys=["config:max_upload"])
- query: Add 25 to points:ada and subtract the same from points:ben.
  code: |-
    var_1 = Cache.Increment(key="points:ada", by=25)
    var_2 = Cache.Increment(key="points:ben", by=-25)
- query: Set a, b and c to 0, replacing whatever they hold.
  code: |-
    var_1 = Cache.SetMany(entries={"a": 0, "b": 0, "c": 0}, overwrite=True)
- query: Read motd and banner, set maintenance to true for 90 seconds, and bump deploys by 2.
  code: |-
    var_1 = Cache.GetMany(keys=["motd", "banner"])
    var_2 = Cache.SetMany(entries={"maintenance": True}, ttl=90)
    var_3 = Cache.Increment(key="deploys", by=2)
- query: Fetch the keys page1 through page4.
  code: var_1 = Cache.GetMany(keys=["page1", "page2", "page3", "page4"])
