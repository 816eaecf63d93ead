tools:
- name: loadDocument
  description: Read a file or URL and hand back its plain text.
  read_only: true
  parameters:
    source: {type: string, required: true}
    ocr: {type: boolean, description: Needed for scans and photos}
  returns: {description: The text}
- name: splitText
  read_only: true
  parameters:
    text: {type: string, required: true}
    by: {enum: [tokens, sentence, paragraph, heading]}
    size: {type: integer}
    overlap: {type: integer}
  returns: {description: A list of chunks}
- name: indexChunks
  description: Embed chunks and store them in a collection.
  parameters:
    collection: {type: string, required: true}
    chunks: {type: "list[string]", required: true}
- name: retrieve
  description: The stored passages that are closest in meaning.
  read_only: true
  parameters:
    collection: {type: string, required: true}
    question: {type: string, required: true}
    topK: {type: integer, default: 4}
    minScore: {type: number, description: Similarity from 0 to 1}
    hybrid: {type: boolean, description: Match keywords as well}
  returns: {description: A list of passages}
- name: composeAnswer
  description: Write an answer from passages.
  read_only: true
  parameters:
    question: {type: string, required: true}
    passages: {type: "list[string]", required: true}
    cite: {type: boolean}
  returns: {description: The answer}
- name: createCollection
  parameters:
    name: {type: string, required: true}
    dimensions: {type: integer, required: true}
    distance: {enum: [cosine, dot, euclidean]}
- name: listCollections
  read_only: true
  returns: {description: A list of names}
- name: countVectors
  read_only: true
  parameters:
    collection: {type: string, required: true}
  returns: {description: The number of stored chunks}
- name: dropCollection
  parameters:
    name: {type: string, required: true}
requests:
- query: "how big is support_kb"
  code: var_1 = countVectors(collection="support_kb")
- query: "get docs/handbook-2026.pdf into hr, cut at the headings"
  code: |-
    var_1 = loadDocument(source="docs/handbook-2026.pdf")
    var_2 = splitText(text=var_1, by="heading")
    var_3 = indexChunks(collection="hr", chunks=var_2)
- query: "Answer 'How long is parental leave?' from hr, with sources shown"
  code: |-
    var_1 = retrieve(collection="hr", question="How long is parental leave?")
    var_2 = composeAnswer(question="How long is parental leave?", passages=var_1, cite=True)
- query: "fine-tune the embedding model on our tickets"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm debugging recall, so raw passages only: 'reset a locked account' against it_docs, a dozen hits, at least 80% similar, keyword matching off."
  code: var_1 = retrieve(collection="it_docs", question="reset a locked account", topK=12, minScore=0.8, hybrid=False)
- query: "clean up: any collection with nothing in it goes"
  code: |-
    var_1 = listCollections()
    for loop_var in var_1:
        temp_1 = countVectors(collection=loop_var)
        if temp_1 == 0:
            temp_2 = dropCollection(name=loop_var)
- query: "set up a collection called recipes"
  code: |-
    var_1 = ask_user(question="What is the number of dimensions?")
    var_2 = createCollection(name="recipes", dimensions=var_1)
- query: "The 1987 lease only exists as a scan, at scans/lease_87.tiff. Make a new 768-dimension collection leases, read the scan, chop it into 400-token pieces that overlap by 50, and store them there."
  code: |-
    var_1 = createCollection(name="leases", dimensions=768)
    var_2 = loadDocument(source="scans/lease_87.tiff", ocr=True)
    var_3 = splitText(text=var_2, by="tokens", size=400, overlap=50)
    var_4 = indexChunks(collection="leases", chunks=var_3)
- messages:
  - {role: user, content: "passages on 'late fees' in billing"}
  - {role: assistant, content: 'var_1 = retrieve(collection="billing", question="late fees")'}
  query: "Error in retrieve: no collection billing. Closest name: billing_v2"
  code: var_1 = retrieve(collection="billing_v2", question="late fees")
- query: "exp_a and exp_b were throwaways"
  code: |-
    var_1 = dropCollection(name="exp_a")
    var_2 = dropCollection(name="exp_b")
- query: "faces, 512 dims, straight-line distance"
  code: var_1 = createCollection(name="faces", dimensions=512, distance="euclidean")
- query: "look for 'data retention' in every collection we have"
  code: |-
    var_1 = listCollections()
    for loop_var in var_1:
        temp_1 = retrieve(collection=loop_var, question="data retention")
- query: "remove just the old price list from sales_kb and leave the rest"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "store these two in faq as they are: 'We ship on weekdays.' and 'Returns are free.'"
  code: var_1 = indexChunks(collection="faq", chunks=["We ship on weekdays.", "Returns are free."])
- query: "Without storing anything, break https://example.com/sla into paragraphs and use the first five to answer 'What uptime is promised?'"
  code: |-
    var_1 = loadDocument(source="https://example.com/sla")
    var_2 = splitText(text=var_1, by="paragraph")
    var_3 = composeAnswer(question="What uptime is promised?", passages=var_2[0:5])
- messages:
  - {role: user, content: "top 3 for 'warranty' in manuals"}
  - {role: assistant, content: 'var_1 = retrieve(collection="manuals", question="warranty", topK=3)'}
  query: "again with keywords too"
  code: var_1 = retrieve(collection="manuals", question="warranty", topK=3, hybrid=True)
- query: "what indexes have we got"
  code: var_1 = listCollections()
- query: "chunk and index notes/q4.md"
  code: |-
    var_1 = loadDocument(source="notes/q4.md")
    var_2 = splitText(text=var_1)
    var_3 = ask_user(question="What is the collection?")
    var_4 = indexChunks(collection=var_3, chunks=var_2)
- query: "Check policies for 'Can I fly business class?' and write an answer only if some passage turns up"
  code: |-
    var_1 = retrieve(collection="policies", question="Can I fly business class?")
    if len(var_1) > 0:
        temp_1 = composeAnswer(question="Can I fly business class?", passages=var_1)
- query: "chunk counts, wiki_en vs wiki_de"
  code: |-
    var_1 = countVectors(collection="wiki_en")
    var_2 = countVectors(collection="wiki_de")
- query: "what did embeddings cost us this month"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Add https://example.org/rel/9.2 to product, sentence by sentence, and then as a smoke test pull the single best passage for 'offline mode' from it."
  code: |-
    var_1 = loadDocument(source="https://example.org/rel/9.2")
    var_2 = splitText(text=var_1, by="sentence")
    var_3 = indexChunks(collection="product", chunks=var_2)
    var_4 = retrieve(collection="product", question="offline mode", topK=1)
- messages:
  - {role: user, content: "list collections"}
  - {role: assistant, content: var_1 = listCollections()}
  context: 'Result of listCollections: ["legal", "legal_backup_jan", "eng"]'
  query: "the backup can go"
  code: var_1 = dropCollection(name="legal_backup_jan")
- query: "what's written on this whiteboard photo, IMG_2290.jpg"
  code: var_1 = loadDocument(source="IMG_2290.jpg", ocr=True)
