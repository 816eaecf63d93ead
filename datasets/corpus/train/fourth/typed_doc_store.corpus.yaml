tools:
- name: mongo.find
  description: Find documents in a collection.
  read_only: true
  parameters:
    collection: {type: string, required: true, description: The collection name.}
    filter: {type: object, description: Fields and the values they must equal.}
    projection: {type: "list[string]", description: The fields to return.}
    sort: {type: object, properties: {field: string, direction: {enum: [asc, desc]}}, description: The sort order.}
- name: mongo.update
  description: Set fields on the documents that match a filter.
  parameters:
    collection: {type: string, required: true, description: The collection name.}
    filter: {type: object, required: true, description: Fields and the values they must equal.}
    set: {type: object, required: true, description: Fields and their new values.}
    upsert: {type: boolean, description: Insert a document if none matches.}
requests:
- query: Find the documents in recipes with cuisine Thai and vegan true.
  code: |-
    var_1 = mongo.find(collection="recipes", filter={"cuisine": "Thai", "vegan": True})
- query: In orders, set status to shipped where order_no is A-77120.
  code: |-
    var_1 = mongo.update(collection="orders", filter={"order_no": "A-77120"}, set={"status": "shipped"})
- query: List nickname and score from players, highest score first.
  code: |-
    var_1 = mongo.find(collection="players", projection=["nickname", "score"], sort={"field": "score", "direction": "desc"})
- query: Set theme to dark and font_size to 14 for user_id 908 in prefs, creating the document if it isn't there.
  code: |-
    var_1 = mongo.update(collection="prefs", filter={"user_id": 908}, set={"theme": "dark", "font_size": 14}, upsert=True)
- query: In items, change the price to 12.5 for sku M4 and to 31 for sku T9.
  code: |-
    var_1 = mongo.update(collection="items", filter={"sku": "M4"}, set={"price": 12.5})
    var_2 = mongo.update(collection="items", filter={"sku": "T9"}, set={"price": 31})
- query: Look up email wq.hart_22@example.net in leads and in contacts.
  code: |-
    var_1 = mongo.find(collection="leads", filter={"email": "wq.hart_22@example.net"})
    var_2 = mongo.find(collection="contacts", filter={"email": "wq.hart_22@example.net"})
- query: Add another shard to the cluster.
  code: "#Unanswerable_Invalid_Query_Error"
- query: Change the plan from trial to free on every matching document in accounts.
  code: |-
    var_1 = mongo.update(collection="accounts", filter={"plan": "trial"}, set={"plan": "free"})
- query: Get the title of books with year 1999, sorted by title from A to Z. Then the same for 2004.
  code: |-
    var_1 = mongo.find(collection="books", filter={"year": 1999}, projection=["title"], sort={"field": "title", "direction": "asc"})
    var_2 = mongo.find(collection="books", filter={"year": 2004}, projection=["title"], sort={"field": "title", "direction": "asc"})
- query: What is stored in the feature_flags collection?
  code: var_1 = mongo.find(collection="feature_flags")
- query: Set online to false for serial 6F-02B in devices, and show me the alerts documents with that serial.
  code: |-
    var_1 = mongo.update(collection="devices", filter={"serial": "6F-02B"}, set={"online": False})
    var_2 = mongo.find(collection="alerts", filter={"serial": "6F-02B"})
- query: Fetch lat and lng of the stations document whose _id is 65b1f0c97ae3d2004c8e11af.
  code: |-
    var_1 = mongo.find(collection="stations", filter={"_id": "65b1f0c97ae3d2004c8e11af"}, projection=["lat", "lng"])
