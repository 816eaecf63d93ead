tools:
- name: wiki_search
  description: "Full-text search. Returns page IDs, best match first."
  read_only: true
  parameters:
    q: {type: string, required: true}
    space: {type: string, description: "Space key in capitals, like ENG"}
- name: wiki_read
  description: Returns a page's text.
  read_only: true
  parameters:
    page: {type: integer, required: true}
    version: {type: integer, description: The latest if omitted}
- name: wiki_subpages
  description: Returns the IDs of the pages directly below one.
  read_only: true
  parameters:
    page: {type: integer, required: true}
- name: wiki_create
  description: Returns the new page's ID.
  parameters:
    space: {type: string, required: true, description: Space key in capitals}
    title: {type: string, required: true}
    body: {type: string}
    parent: {type: integer}
- name: wiki_append
  description: Add text at the end of a page itself.
  parameters:
    page: {type: integer, required: true}
    text: {type: string, required: true}
- name: wiki_comment
  description: Leave a remark beside a page without changing it.
  parameters:
    page: {type: integer, required: true}
    text: {type: string, required: true}
- name: wiki_label
  parameters:
    page: {type: integer, required: true}
    add: {type: "list[string]"}
    remove: {type: "list[string]"}
- name: wiki_revert
  parameters:
    page: {type: integer, required: true}
    version: {type: integer, required: true}
- name: wiki_watch
  description: Choose how I hear about changes.
  parameters:
    page: {type: integer, required: true}
    frequency: {enum: [instant, daily, weekly, never], required: true}
requests:
- query: "somebody wrecked page 4410, put it back to v12"
  code: var_1 = wiki_revert(page=4410, version=12)
- query: "Find the page on \"parental leave\" in the hr space and show me what it says."
  code: |-
    var_1 = wiki_search(q="parental leave", space="HR")
    var_2 = wiki_read(page=var_1[0])
- query: "I get about 30 emails a day from page 205 and I no longer even work on that product. Make it stop entirely."
  code: var_1 = wiki_watch(page=205, frequency="never")
- query: "Tag everything under 900 as archived-2024"
  code: |-
    var_1 = wiki_subpages(page=900)
    for loop_var in var_1:
        temp_1 = wiki_label(page=loop_var, add=["archived-2024"])
- query: "Delete page 3118"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I want to see versions 3 and 7 of page 88"
  code: |-
    var_1 = wiki_read(page=88, version=3)
    var_2 = wiki_read(page=88, version=7)
- query: "Page 71 is our template for post-mortems. Use its text to start \"Checkout outage\" in OPS."
  code: |-
    var_1 = wiki_read(page=71)
    var_2 = wiki_create(space="OPS", title="Checkout outage", body=var_1)
- query: "on 1502 swap the label draft for approved"
  code: var_1 = wiki_label(page=1502, add=["approved"], remove=["draft"])
- query: "It isn't my page so I don't want to edit it, but the author of 640 should see this: \"The phone number in step 4 is dead.\""
  code: var_1 = wiki_comment(page=640, text="The phone number in step 4 is dead.")
- query: "Make a page called Team Rituals"
  code: |-
    var_1 = ask_user(question="What is the space?")
    var_2 = wiki_create(space=var_1, title="Team Rituals")
- query: "If searching SALES for Objection Handling turns up nothing, create a page with that title there."
  code: |-
    var_1 = wiki_search(q="Objection Handling", space="SALES")
    if len(var_1) == 0:
        temp_1 = wiki_create(space="SALES", title="Objection Handling")
- query: "Restrict page 77 so that only managers can see it"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Under page 300 in FIN, add pages Month End and Year End."
  code: |-
    var_1 = wiki_create(space="FIN", title="Month End", parent=300)
    var_2 = wiki_create(space="FIN", title="Year End", parent=300)
- query: "Two people kept separate notes at the same offsite, naturally. Tack the contents of 5121 onto the bottom of 5120 so that there's one complete record."
  code: |-
    var_1 = wiki_read(page=5121)
    var_2 = wiki_append(page=5120, text=var_1)
- query: "anything written down about expense limits? search that"
  code: var_1 = wiki_search(q="expense limits")
- messages:
  - {role: user, content: "create Release Calendar in eng"}
  - {role: assistant, content: 'var_1 = wiki_create(space="ENG", title="Release Calendar")'}
  context: "Result of wiki_create: 7004"
  query: "and tell me the moment anyone touches it"
  code: var_1 = wiki_watch(page=7004, frequency="instant")
- query: "Start \"Glossary\" in DOCS, label it reference, and send me changes once a week."
  code: |-
    var_1 = wiki_create(space="DOCS", title="Glossary")
    var_2 = wiki_label(page=var_1, add=["reference"])
    var_3 = wiki_watch(page=var_1, frequency="weekly")
- query: "We're retiring the old product name at the end of the quarter and it's all over the place. On every page that mentions Skylark, leave the comment \"Please update to the new name\"."
  code: |-
    var_1 = wiki_search(q="Skylark")
    for loop_var in var_1:
        temp_1 = wiki_comment(page=loop_var, text="Please update to the new name")
- query: "thanks, you're a star"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "follow 14 daily and 15 weekly"
  code: |-
    var_1 = wiki_watch(page=14, frequency="daily")
    var_2 = wiki_watch(page=15, frequency="weekly")
- query: "Add a last line to 2290: Reviewed by Imani, no changes."
  code: var_1 = wiki_append(page=2290, text="Reviewed by Imani, no changes.")
- query: "read me the first child page of 610"
  code: |-
    var_1 = wiki_subpages(page=610)
    var_2 = wiki_read(page=var_1[0])
- query: "What's nested beneath page 42?"
  code: var_1 = wiki_subpages(page=42)
- messages:
  - {role: user, content: "roll back page 333"}
  - role: assistant
    content: |-
      var_1 = ask_user(question="What is the version?")
      var_2 = wiki_revert(page=333, version=var_1)
  query: "the very first one"
  code: var_1 = wiki_revert(page=333, version=1)
