tools:
- name: vector_search
  description: Find the nearest neighbors of a vector in an index.
  read_only: true
  parameters:
    index: {type: string, required: true, description: The index name.}
    vector: {type: "list[number]", required: true, description: The query vector.}
    top_k: {type: integer, description: The number of results.}
    where: {type: object, description: Metadata fields and their required values.}
- name: keyword_search
  description: Run a full-text search on an index.
  read_only: true
  parameters:
    index: {type: string, required: true, description: The index name.}
    all_of: {type: "list[string]", description: Terms that must all appear.}
    any_of: {type: "list[string]", description: Terms of which at least one must appear.}
    none_of: {type: "list[string]", description: Terms that must not appear.}
    fuzzy: {type: boolean, description: Tolerate misspellings.}
requests:
- query: Find the 5 nearest neighbors of [0.183, -0.942, 0.0071, 0.56] in faq_vectors.
  code: var_1 = vector_search(index="faq_vectors", vector=[0.183, -0.942, 0.0071, 0.56], top_k=5)
- query: Search articles for documents with both jaguar and habitat but not car.
  code: var_1 = keyword_search(index="articles", all_of=["jaguar", "habitat"], none_of=["car"])
- query: Which entries in tickets mention refund, chargeback or dispute? Allow for typos.
  code: var_1 = keyword_search(index="tickets", any_of=["refund", "chargeback", "dispute"], fuzzy=True)
- query: In products, what is closest to (0.4, 0.1, 0.9) among items with category shoes and in_stock true?
  code: |-
    var_1 = vector_search(index="products", vector=[0.4, 0.1, 0.9], where={"category": "shoes", "in_stock": True})
- query: Get the top 3 matches in songs for [1, 0.5] and for [-0.2, 0.8].
  code: |-
    var_1 = vector_search(index="songs", vector=[1, 0.5], top_k=3)
    var_2 = vector_search(index="songs", vector=[-0.2, 0.8], top_k=3)
- query: Look for pages containing both vpn and setup in wiki, then in forum, then in handbook.
  code: |-
    var_1 = keyword_search(index="wiki", all_of=["vpn", "setup"])
    var_2 = keyword_search(index="forum", all_of=["vpn", "setup"])
    var_3 = keyword_search(index="handbook", all_of=["vpn", "setup"])
- query: Set the thermostat to 68 degrees.
  code: "#Unanswerable_Invalid_Query_Error"
- query: Excluding intern and junior, find postings in jobs that say either rust or golang and definitely say remote.
  code: var_1 = keyword_search(index="jobs", all_of=["remote"], any_of=["rust", "golang"], none_of=["intern", "junior"])
- query: Query chunks with [0.33, 0.67, -0.1] where lang is en. Do the same for lang ko, but return 20 results.
  code: |-
    var_1 = vector_search(index="chunks", vector=[0.33, 0.67, -0.1], where={"lang": "en"})
    var_2 = vector_search(index="chunks", vector=[0.33, 0.67, -0.1], top_k=20, where={"lang": "ko"})
- query: Give me the single best match in logos for the embedding 0.70711, 0, -0.70711.
  code: var_1 = vector_search(index="logos", vector=[0.70711, 0, -0.70711], top_k=1)
- query: Search recipes for tofu or tempeh, and run a second search there for anything without peanut.
  code: |-
    var_1 = keyword_search(index="recipes", any_of=["tofu", "tempeh"])
    var_2 = keyword_search(index="recipes", none_of=["peanut"])
- query: Find documents in contracts that contain indemnity and arbitration, exact spellings only.
  code: var_1 = keyword_search(index="contracts", all_of=["indemnity", "arbitration"], fuzzy=False)
