tools:
- name: notes-resolve
  description: Gives the ID of the note with this title.
  read_only: true
  parameters:
    title: {type: string, required: true}
- name: notes-search
  description: Full-text search. Gives a list of note IDs.
  read_only: true
  parameters:
    q: {type: string, required: true}
    tag: {type: string}
    include_archived: {type: boolean}
    sort: {enum: [relevance, newest, oldest]}
- name: notes-read
  description: Gives the text of a note.
  read_only: true
  parameters:
    id: {type: string, required: true, description: "Note ID, like n_4f"}
- name: notes-create
  description: Makes a note and gives its ID.
  parameters:
    title: {type: string, required: true}
    body: {type: string}
    tags: {type: "list[string]"}
    pinned: {type: boolean}
- name: notes-append
  description: Adds text at the end of a note.
  parameters:
    id: {type: string, required: true}
    text: {type: string, required: true}
- name: notes-archive
  description: Hides a note but keeps it.
  parameters:
    id: {type: string, required: true}
- name: notes-destroy
  description: Erases a note for ever.
  parameters:
    id: {type: string, required: true}
- name: notes-share
  description: Gives a person access.
  parameters:
    id: {type: string, required: true}
    with: {type: string, required: true, description: E-mail address}
    access: {enum: [view, comment, edit]}
- name: text-summarize
  description: Gives a shorter version of a text.
  read_only: true
  parameters:
    text: {type: string, required: true}
    max_words: {type: integer}
requests:
- query: "what did I write in Boiler settings?"
  code: |-
    var_1 = notes-resolve(title="Boiler settings")
    var_2 = notes-read(id=var_1)
- query: "n_7c out of sight but keep it, n_7d gone for good"
  code: |-
    var_1 = notes-archive(id="n_7c")
    var_2 = notes-destroy(id="n_7d")
- query: "Yesterday's meeting ran for 3 hours and nobody will read the whole thing. Boil the note Board minutes down to 100 words at most, save that as a new note called Board digest, and let o.adeyemi@example.com see it without being able to change or comment on anything."
  code: |-
    var_1 = notes-resolve(title="Board minutes")
    var_2 = notes-read(id=var_1)
    var_3 = text-summarize(text=var_2, max_words=100)
    var_4 = notes-create(title="Board digest", body=var_3)
    var_5 = notes-share(id=var_4, with="o.adeyemi@example.com", access="view")
- query: "Jot down 'gate code is 4471#' under the title Cabin, stick it at the top, tags travel and family"
  code: |-
    var_1 = notes-create(title="Cabin", body="gate code is 4471#", tags=["travel", "family"], pinned=True)
- query: "I erased n_19 by accident, bring it back"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "put away every note that mentions 'Q1 planning'"
  code: |-
    var_1 = notes-search(q="Q1 planning")
    for loop_var in var_1:
        temp_1 = notes-archive(id=loop_var)
- query: "add a line to my Groceries note"
  code: |-
    var_1 = notes-resolve(title="Groceries")
    var_2 = ask_user(question="What is the text?")
    var_3 = notes-append(id=var_1, text=var_2)
- query: "Somewhere under the work tag I mentioned 'retry budget', maybe 2 years ago, so look in the hidden ones as well and show the earliest first."
  code: var_1 = notes-search(q="retry budget", tag="work", include_archived=True, sort="oldest")
- messages:
  - {role: user, content: "New note Trip ideas, and share it with bo@example,org"}
  - role: assistant
    content: |-
      var_1 = notes-create(title="Trip ideas")
      var_2 = notes-share(id=var_1, with="bo@example,org")
  query: |-
    Result of notes-create: "n_e2"
    Error in notes-share: not an address. Did you mean bo@example.org?
  code: var_1 = notes-share(id="n_e2", with="bo@example.org")
- query: "n_a0, what's it say"
  code: var_1 = notes-read(id="n_a0")
- query: "Tack the contents of Scratchpad onto the end of Thesis outline, then wipe Scratchpad permanently."
  code: |-
    var_1 = notes-resolve(title="Scratchpad")
    var_2 = notes-read(id=var_1)
    var_3 = notes-resolve(title="Thesis outline")
    var_4 = notes-append(id=var_3, text=var_2)
    var_5 = notes-destroy(id=var_1)
- query: "On n_33, lu.xin@example.net should be able to rewrite things and d_obrien@example.net only to leave remarks"
  code: |-
    var_1 = notes-share(id="n_33", with="lu.xin@example.net", access="edit")
    var_2 = notes-share(id="n_33", with="d_obrien@example.net", access="comment")
- query: "Remind me about n_33 at 9 tomorrow"
  context: "Today is Friday 2024-08-16."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Start a note titled Sourdough, but only if searching for sourdough finds nothing."
  code: |-
    var_1 = notes-search(q="sourdough")
    if len(var_1) == 0:
        temp_1 = notes-create(title="Sourdough")
- query: "Groceries needs 'oat milk x2' at the bottom"
  code: |-
    var_1 = notes-resolve(title="Groceries")
    var_2 = notes-append(id=var_1, text="oat milk x2")
- messages:
  - {role: user, content: "share n_5b"}
  - {role: assistant, content: "var_1 = ask_user(question=\"What is the e-mail address?\")\nvar_2 = notes-share(id=\"n_5b\", with=var_1)"}
  query: "it's for ragnhild.ø@example.com"
  code: var_1 = notes-share(id="n_5b", with="ragnhild.ø@example.com")
- query: "tl;dr of n_c8"
  code: |-
    var_1 = notes-read(id="n_c8")
    var_2 = text-summarize(text=var_1)
- query: "Take away Farid's access to n_21, he has left the team"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm on the phone to the insurer in 5 minutes and need the facts at hand. Search for 'water leak', with the most recent first, and open up the top two hits for me so I can read them out."
  code: |-
    var_1 = notes-search(q="water leak", sort="newest")
    for loop_var in var_1[0:2]:
        temp_1 = notes-read(id=loop_var)
- query: "https://example.org/papers/2291?v=3 goes on the end of n_90"
  code: var_1 = notes-append(id="n_90", text="https://example.org/papers/2291?v=3")
- query: "let somebody edit n_44"
  code: |-
    var_1 = ask_user(question="What is the e-mail address?")
    var_2 = notes-share(id="n_44", with=var_1, access="edit")
- query: "three blank notes: Monday, Tuesday, Backlog"
  code: |-
    var_1 = notes-create(title="Monday")
    var_2 = notes-create(title="Tuesday")
    var_3 = notes-create(title="Backlog")
- messages:
  - {role: user, content: "archive n_02"}
  - {role: assistant, content: var_1 = notes-archive(id="n_02")}
  query: "and Old passwords hints too"
  code: |-
    var_1 = notes-resolve(title="Old passwords hints")
    var_2 = notes-archive(id=var_1)
- query: "Say this in eight words or fewer: \"Owing to works on the lift, deliveries must use the rear stairs until further notice\""
  code: var_1 = text-summarize(text="Owing to works on the lift, deliveries must use the rear stairs until further notice", max_words=8)
