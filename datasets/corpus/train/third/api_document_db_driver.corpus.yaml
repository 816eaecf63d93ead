tools:
- name: find_ids
  description: "IDs of the documents in which a field equals a value. Returns a list."
  read_only: true
  parameters:
    coll: {type: string, required: true}
    field: {type: string, required: true}
    equals: {type: string, required: true}
    limit: {type: integer}
    order: {enum: [oldest_first, newest_first]}
- name: get_doc
  description: Returns the whole document.
  read_only: true
  parameters:
    coll: {type: string, required: true}
    _id: {type: string, required: true}
- name: insert_doc
  description: Stores a document and returns its new ID.
  parameters:
    coll: {type: string, required: true}
    doc: {type: object, required: true}
- name: set_field
  parameters:
    coll: {type: string, required: true}
    _id: {type: string, required: true}
    field: {type: string, required: true}
    value: {type: string, required: true}
- name: inc_field
  description: Adds to a numeric field. Negative numbers subtract.
  parameters:
    coll: {type: string, required: true}
    _id: {type: string, required: true}
    field: {type: string, required: true}
    by: {type: integer, required: true}
- name: delete_many
  parameters:
    coll: {type: string, required: true}
    ids: {type: "list[string]", required: true}
    dry_run: {type: boolean, description: Only report what would happen}
- name: snapshot
  description: Backs up a collection and returns the snapshot's ID.
  parameters:
    coll: {type: string, required: true}
    keep_days: {type: integer}
    compress: {type: boolean}
- name: restore
  description: Loads a snapshot into a collection.
  parameters:
    snapshot_id: {type: string, required: true}
    into: {type: string, required: true}
requests:
- query: "players p_88: coins down by 250"
  code: var_1 = inc_field(coll="players", _id="p_88", field="coins", by=-250)
- query: "show me the record in users whose email is x.ngata@example.org"
  code: |-
    var_1 = find_ids(coll="users", field="email", equals="x.ngata@example.org")
    var_2 = get_doc(coll="users", _id=var_1[0])
- query: "clone products into products_test by way of a backup"
  code: |-
    var_1 = snapshot(coll="products")
    var_2 = restore(snapshot_id=var_1, into="products_test")
- query: "In jobs, anything with state stuck should have state queued"
  code: |-
    var_1 = find_ids(coll="jobs", field="state", equals="stuck")
    for loop_var in var_1:
        temp_1 = set_field(coll="jobs", _id=loop_var, field="state", value="queued")
- query: "add a read replica in Frankfurt"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The customer closed their account 90 days ago. Find the document in accounts with slug pine-co, put a copy of it in accounts_archive, and then remove the original."
  code: |-
    var_1 = find_ids(coll="accounts", field="slug", equals="pine-co")
    var_2 = get_doc(coll="accounts", _id=var_1[0])
    var_3 = insert_doc(coll="accounts_archive", doc=var_2)
    var_4 = delete_many(coll="accounts", ids=[var_1[0]])
- query: "new row in cities with name Tromsø and country NO"
  code: |-
    var_1 = insert_doc(coll="cities", doc={"name": "Tromsø", "country": "NO"})
- messages:
  - {role: user, content: "back up carts, then delete c1 and c2 from it"}
  - {role: assistant, content: "var_1 = snapshot(coll=\"carts\")\nvar_2 = delete_many(coll=\"carts\", ids=[\"c1\", \"c2\"])"}
  query: |-
    Result of snapshot: "snap_61"
    Error in delete_many: c1 does not exist, so nothing was deleted
  code: var_1 = delete_many(coll="carts", ids=["c2"])
- query: "load snap_14 back"
  code: |-
    var_1 = ask_user(question="What is the collection to restore into?")
    var_2 = restore(snapshot_id="snap_14", into=var_1)
- query: "backups of orders and of invoices, uncompressed, held for a fortnight"
  code: |-
    var_1 = snapshot(coll="orders", keep_days=14, compress=False)
    var_2 = snapshot(coll="invoices", keep_days=14, compress=False)
- query: "what would happen if I purged the comments with flag spam? don't actually do it"
  code: |-
    var_1 = find_ids(coll="comments", field="flag", equals="spam")
    var_2 = delete_many(coll="comments", ids=var_1, dry_run=True)
- query: "latest 20 ids in events where type is signup"
  code: var_1 = find_ids(coll="events", field="type", equals="signup", limit=20, order="newest_first")
- query: "why is my query on events so slow, show the execution plan"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "If tags has a doc with name urgent, bump its uses by one; if not, insert one with that name."
  code: |-
    var_1 = find_ids(coll="tags", field="name", equals="urgent")
    if len(var_1) > 0:
        temp_1 = inc_field(coll="tags", _id=var_1[0], field="uses", by=1)
    else:
        temp_2 = insert_doc(coll="tags", doc={"name": "urgent"})
- query: "66b1f0 in users"
  code: var_1 = get_doc(coll="users", _id="66b1f0")
- messages:
  - {role: user, content: "set tier to gold on m_4 in members"}
  - {role: assistant, content: 'var_1 = set_field(coll="members", _id="m_4", field="tier", value="gold")'}
  query: "m_9 silver"
  code: var_1 = set_field(coll="members", _id="m_9", field="tier", value="silver")
- query: "Use t_base in templates as the starting point for a new document in campaigns, then on the new one set title to Autumn push and owner to ceri."
  code: |-
    var_1 = get_doc(coll="templates", _id="t_base")
    var_2 = insert_doc(coll="campaigns", doc=var_1)
    var_3 = set_field(coll="campaigns", _id=var_2, field="title", value="Autumn push")
    var_4 = set_field(coll="campaigns", _id=var_2, field="owner", value="ceri")
- query: "move 40 points from w_1 to w_2 in wallets"
  code: |-
    var_1 = inc_field(coll="wallets", _id="w_1", field="points", by=-40)
    var_2 = inc_field(coll="wallets", _id="w_2", field="points", by=40)
- query: "change the nickname field of u_7 in users"
  code: |-
    var_1 = ask_user(question="What is the new value?")
    var_2 = set_field(coll="users", _id="u_7", field="nickname", value=var_1)
- query: "We were down for 5 hours, so each doc in players with region eu gets 100 extra gems."
  code: |-
    var_1 = find_ids(coll="players", field="region", equals="eu")
    for loop_var in var_1:
        temp_1 = inc_field(coll="players", _id=loop_var, field="gems", by=100)
- query: "which snapshots do we have?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "s1, s5, s6 out of sessions"
  code: var_1 = delete_many(coll="sessions", ids=["s1", "s5", "s6"])
- messages:
  - {role: user, content: "snapshot reviews"}
  - {role: assistant, content: var_1 = snapshot(coll="reviews")}
  context: 'Result of snapshot: "snap_a90"'
  query: "now pour that into reviews_sandbox"
  code: var_1 = restore(snapshot_id="snap_a90", into="reviews_sandbox")
- query: "avatar of u_31 in users is now https://img.example.com/u/31~b.png"
  code: var_1 = set_field(coll="users", _id="u_31", field="avatar", value="https://img.example.com/u/31~b.png")
