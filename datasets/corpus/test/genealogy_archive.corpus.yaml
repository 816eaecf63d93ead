tools:
- name: searchRecords
  description: "Searches the indexed historical records. Hits come best match first, e.g. an exact spelling before a variant."
  read_only: true
  parameters:
    surname: {type: string, required: true}
    given: {type: string, description: First name}
    kind: {enum: [baptism, marriage, burial, census, will, passenger_list]}
    in: {type: string, description: Parish or town}
    years: {type: object, properties: {from: {type: integer}, to: {type: integer}}, required: [from, to], description: "A span with from and to, both inclusive"}
  returns: {properties: {hits: {type: array, items: {properties: {recordId: string, digitised: boolean}}}}}
- name: getRecord
  description: "The catalogue entry of one record, with the language that it is written in."
  read_only: true
  parameters:
    recordId: {type: string, required: true, description: e.g. REC-5521}
  returns: {properties: {summary: string, language: string, digitised: boolean}}
- name: downloadScan
  description: Fetches the image of a digitised record.
  read_only: true
  parameters:
    recordId: {type: string, required: true}
  returns: {type: string}
- name: orderCopy
  description: Orders a paper copy of a record by post.
  parameters:
    recordId: {type: string, required: true}
    certified: {type: boolean, description: Stamped for legal use}
- name: requestTranslation
  description: Asks a volunteer to translate a record.
  parameters:
    recordId: {type: string, required: true}
    language: {enum: [English, German, Polish, Spanish], required: true, description: The language to translate into}
- name: findInTree
  description: Finds a person in the user's family tree by full name.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {personId: string, fatherId: string, motherId: string}}
- name: getChildren
  description: The IDs of a person's children in the tree.
  read_only: true
  parameters:
    personId: {type: string, required: true, description: e.g. I204}
  returns: {type: array, items: {type: string}}
- name: addRelative
  description: Adds a new person to the tree as a relative of someone who is already in it.
  parameters:
    name: {type: string, required: true}
    relation: {enum: [child, spouse, sibling, parent], required: true, description: What the new person is to the existing one}
    of: {type: string, required: true, description: ID of the existing person}
    born: {type: integer, description: Year of birth}
  returns: {properties: {personId: string}}
- name: attachSource
  description: Links a record to a person in the tree.
  parameters:
    personId: {type: string, required: true}
    recordId: {type: string, required: true}
requests:
- query: "Penhallow burials in Truro between 1820 and 1850"
  code: |-
    var_1 = searchRecords(surname="Penhallow", kind="burial", in="Truro", years={"from": 1820, "to": 1850})
- query: "attach REC-7734 to Agnieszka Wrobel in my tree"
  code: |-
    var_1 = findInTree(name="Agnieszka Wrobel")
    var_2 = attachSource(personId=var_1.personId, recordId="REC-7734")
- query: "I have finally tracked down the household in the 1881 census, after 3 years of looking under the wrong spelling, and every one of the children is on the page. It's record REC-1290. Please link it to each child of I58."
  code: |-
    var_1 = getChildren(personId="I58")
    for loop_var in var_1:
        temp_1 = attachSource(personId=loop_var, recordId="REC-1290")
- query: "who are my closest DNA matches?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "If REC-3068 has been digitised download it, otherwise order me a paper copy"
  code: |-
    var_1 = getRecord(recordId="REC-3068")
    if var_1.digitised:
        temp_1 = downloadScan(recordId="REC-3068")
    else:
        temp_2 = orderCopy(recordId="REC-3068")
- query: "I'm applying for Irish citizenship through my grandmother, and the embassy has sent back my printout with a note saying that they only accept a copy stamped for legal use. I have 60 days to reply. The record is REC-8841, please post me one."
  code: var_1 = orderCopy(recordId="REC-8841", certified=True)
- query: "Look for wills under Ashdown and also under Ashdowne"
  code: |-
    var_1 = searchRecords(surname="Ashdown", kind="will")
    var_2 = searchRecords(surname="Ashdowne", kind="will")
- query: "Add Nora Keane, born 1902, as a daughter of Patrick Keane"
  code: |-
    var_1 = findInTree(name="Patrick Keane")
    var_2 = addRelative(name="Nora Keane", relation="child", of=var_1.personId, born=1902)
- query: "get REC-615 translated"
  code: |-
    var_1 = ask_user(question="What is the language?")
    var_2 = requestTranslation(recordId="REC-615", language=var_1)
- query: "what does the catalogue say about REC-4402"
  context: "Today is Sunday 2026-06-14."
  code: var_1 = getRecord(recordId="REC-4402")
- query: "Find the passenger list for Salvatore Greco and attach the best match to I311."
  code: |-
    var_1 = searchRecords(surname="Greco", given="Salvatore", kind="passenger_list")
    var_2 = attachSource(personId="I311", recordId=var_1.hits[0].recordId)
- query: "list the children of Edith Calloway's mother"
  code: |-
    var_1 = findInTree(name="Edith Calloway")
    var_2 = getChildren(personId=var_1.motherId)
- query: "I77 had a wife called Maren Holm, put her in"
  code: var_1 = addRelative(name="Maren Holm", relation="spouse", of="I77")
- query: "I'm going to stay with my great-aunt, who is 94 and has no internet, and I'd like to have everything on my laptop to show her. Search for Lindqvist baptisms in Kalmar and download the image of each hit that's been digitised."
  code: |-
    var_1 = searchRecords(surname="Lindqvist", kind="baptism", in="Kalmar")
    for loop_var in var_1.hits:
        if loop_var.digitised:
            temp_1 = downloadScan(recordId=loop_var.recordId)
- query: "I140 and I166 are the same man, merge them"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "marriages for the surname Oyelaran in Liverpool"}
  - {role: assistant, content: 'var_1 = searchRecords(surname="Oyelaran", kind="marriage", in="Liverpool")'}
  query: "try Cardiff instead"
  code: var_1 = searchRecords(surname="Oyelaran", kind="marriage", in="Cardiff")
- query: "REC-2217 into English please, and link it to I9"
  code: |-
    var_1 = requestTranslation(recordId="REC-2217", language="English")
    var_2 = attachSource(personId="I9", recordId="REC-2217")
- query: "let me have the image of REC-9950"
  code: var_1 = downloadScan(recordId="REC-9950")
- query: "A baptism has turned up for a brother of I402 that none of us had ever heard of, and sadly it looks as if he only lived to be 2. Add him as Josef Brandl, born 1871, and attach REC-6083 to him as the source."
  code: |-
    var_1 = addRelative(name="Josef Brandl", relation="sibling", of="I402", born=1871)
    var_2 = attachSource(personId=var_1.personId, recordId="REC-6083")
- query: "is Temperance Hale already in my tree?"
  code: var_1 = findInTree(name="Temperance Hale")
- query: "paper copies of REC-101 and REC-108"
  code: |-
    var_1 = orderCopy(recordId="REC-101")
    var_2 = orderCopy(recordId="REC-108")
- query: "Reserve me a seat in the reading room for Tuesday morning"
  code: "#Unanswerable_Invalid_Query_Error"
