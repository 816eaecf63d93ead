tools:
- name: indices.create
  description: Creates an empty index.
  parameters:
    index: {type: string, required: true}
    settings.shards: {type: integer, default: 1}
    settings.replicas: {type: integer, default: 1}
    settings.language: {enum: [english, german, spanish, cjk], description: "Text analysis; cjk covers Chinese, Japanese and Korean"}
- name: indices.list
  description: Indices with their size and health.
  read_only: true
  parameters:
    pattern: {type: string, description: "A wildcard such as logs-*"}
  returns: {type: array, items: {properties: {index: string, docs: integer, shards: integer, health: {enum: [green, yellow, red]}}}}
- name: indices.drop
  description: Deletes an index with all of its documents.
  parameters:
    index: {type: string, required: true}
- name: indices.reindex
  description: Copies all documents into another existing index.
  parameters:
    source.index: {type: string, required: true}
    dest.index: {type: string, required: true}
- name: aliases.point
  description: Makes an alias refer to an index.
  parameters:
    alias: {type: string, required: true}
    index: {type: string, required: true}
- name: docs.search
  description: "Full-text search, best match first."
  read_only: true
  parameters:
    index: {type: string, required: true}
    q: {type: string, required: true}
    fields: {type: "list[string]", description: Look only in these}
    size: {type: integer, default: 10}
    from: {type: integer, default: 0, description: Hits to skip}
    fuzzy: {type: boolean, description: Tolerate misspellings}
  returns: {properties: {total: integer, ids: "list[string]"}}
- name: docs.remove
  description: Deletes one document.
  parameters:
    index: {type: string, required: true}
    id: {type: string, required: true}
- name: docs.pin
  description: Forces a document to the top for a query.
  parameters:
    index: {type: string, required: true}
    id: {type: string, required: true}
    q: {type: string, required: true}
- name: synonyms.add
  description: Makes words match one another.
  parameters:
    index: {type: string, required: true}
    words: {type: "list[string]", required: true}
requests:
- query: "look for 'rain jacket' in products, only in title and brand, typos ok"
  code: var_1 = docs.search(index="products", q="rain jacket", fields=["title", "brand"], fuzzy=True)
- query: "Our analytics show that about 300 people a week type couch and get nothing back, because the catalogue says sofa everywhere, and a few older customers try settee. Can you make the furniture index treat all of those alike?"
  code: var_1 = synonyms.add(index="furniture", words=["couch", "sofa", "settee"])
- query: "Migrate articles-v1 into a fresh articles-v2, then swing the alias articles over to it"
  code: |-
    var_1 = indices.create(index="articles-v2")
    var_2 = indices.reindex(source.index="articles-v1", dest.index="articles-v2")
    var_3 = aliases.point(alias="articles", index="articles-v2")
- query: "what were the most popular searches last week"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "delete the tmp-* indices that are empty"
  code: |-
    var_1 = indices.list(pattern="tmp-*")
    for loop_var in var_1:
        if loop_var.docs == 0:
            temp_1 = indices.drop(index=loop_var.index)
- query: "in help, doc 118 should come first for both 'refund' and 'money back'"
  code: |-
    var_1 = docs.pin(index="help", id="118", q="refund")
    var_2 = docs.pin(index="help", id="118", q="money back")
- query: "index for Korean reviews, name it reviews-kr, 4 shards and no replicas"
  code: var_1 = indices.create(index="reviews-kr", settings.shards=4, settings.replicas=0, settings.language="cjk")
- query: "Take the top hit for 'winter tyres guide' in blog and pin it for 'snow'"
  code: |-
    var_1 = docs.search(index="blog", q="winter tyres guide")
    var_2 = docs.pin(index="blog", id=var_1.ids[0], q="snow")
- query: "remove document sku-9921"
  code: |-
    var_1 = ask_user(question="What is the index?")
    var_2 = docs.remove(index=var_1, id="sku-9921")
- query: "third page of 'nurse' in jobs, 20 per page"
  code: var_1 = docs.search(index="jobs", q="nurse", size=20, from=40)
- query: "A developer ran the seed script against production by mistake on the 9th, and now a handful of fake listings, 7 or so, show up for real visitors. Everything in homes that matches 'lorem ipsum' has to come out."
  code: |-
    var_1 = docs.search(index="homes", q="lorem ipsum")
    for loop_var in var_1.ids:
        temp_1 = docs.remove(index="homes", id=loop_var)
- query: "change the price on sku-12 in products to 19.99"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "create events-big with twice as many shards as events has"
  code: |-
    var_1 = indices.list(pattern="events")
    var_2 = indices.create(index="events-big", settings.shards=var_1[0].shards * 2)
- query: "are all the indices healthy?"
  code: var_1 = indices.list()
- messages:
  - {role: user, content: "'gluten' in recipes"}
  - {role: assistant, content: 'var_1 = docs.search(index="recipes", q="gluten")'}
  query: "only look at ingredients, and give me 50"
  code: var_1 = docs.search(index="recipes", q="gluten", fields=["ingredients"], size=50)
- query: "for grocery: aubergine = eggplant; also courgette = zucchini"
  code: |-
    var_1 = synonyms.add(index="grocery", words=["aubergine", "eggplant"])
    var_2 = synonyms.add(index="grocery", words=["courgette", "zucchini"])
- query: "point live at catalog-0412, but only if that index is green"
  code: |-
    var_1 = indices.list(pattern="catalog-0412")
    if var_1[0].health == "green":
        temp_1 = aliases.point(alias="live", index="catalog-0412")
- query: "we don't need the index poc-vectors any more"
  code: var_1 = indices.drop(index="poc-vectors")
- query: "get our site ranked first on the big web search engines"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We've been keeping 2 separate indices for no good reason since the teams merged. I want wiki-old gone, but naturally not before its documents have been copied into wiki, which already exists and has plenty of room."
  code: |-
    var_1 = indices.reindex(source.index="wiki-old", dest.index="wiki")
    var_2 = indices.drop(index="wiki-old")
- query: "search 'E1042' in tickets and in manuals"
  code: |-
    var_1 = docs.search(index="tickets", q="E1042")
    var_2 = docs.search(index="manuals", q="E1042")
- query: "the best match for 'Dr. Halloran' in staff has left, take that entry out"
  code: |-
    var_1 = docs.search(index="staff", q="Dr. Halloran")
    var_2 = docs.remove(index="staff", id=var_1.ids[0])
- query: "queries to the name people should hit people-7 from now on"
  code: var_1 = aliases.point(alias="people", index="people-7")
- messages:
  - {role: user, content: "list audit-*"}
  - {role: assistant, content: var_1 = indices.list(pattern="audit-*")}
  context: 'Result of indices.list: [{"index": "audit-2021", "docs": 90411, "shards": 2, "health": "green"}, {"index": "audit-2022", "docs": 120377, "shards": 2, "health": "yellow"}]'
  query: "get rid of the older one"
  code: var_1 = indices.drop(index="audit-2021")
