tools:
- name: create_note
  description: "Create a note."
  parameters:
    text: {type: string, required: true}
    title: {type: string}
    tags: {type: "list[string]"}
    pinned: {type: boolean}
- name: search_notes
  description: "Search notes."
  read_only: true
  parameters:
    query: {type: string, required: true}
    limit: {type: integer}
    include_archived: {type: boolean}
- name: delete_note
  description: "Delete a note."
  parameters:
    title: {type: string, required: true}
requests:
- query: "Find my notes about sourdough."
  code: |-
    var_1 = search_notes(query="sourdough")
- query: "Jot down that the furnace filter is 16x25x1."
  code: |-
    var_1 = create_note(text="the furnace filter is 16x25x1")
- query: "Create a pinned note titled Locker that says \"Row C, number 218\"."
  code: |-
    var_1 = create_note(text="Row C, number 218", title="Locker", pinned=True)
- query: "I know I wrote something about Medicare a few years back. It may have been archived, so look there too."
  code: |-
    var_1 = search_notes(query="Medicare", include_archived=True)
- query: "Save \"Try the window seat at Milo's\" with the tags food and travel."
  code: |-
    var_1 = create_note(text="Try the window seat at Milo's", tags=["food", "travel"])
- query: "Get rid of the Old Packing List note."
  code: |-
    var_1 = delete_note(title="Old Packing List")
- query: "Make a new note titled Ideas."
  code: |-
    var_1 = ask_user(question="What is the text of the note?")
    var_2 = create_note(text=var_1, title="Ideas")
- query: "Delete the notes Draft 1, Draft 2 and Scratch."
  code: |-
    var_1 = delete_note(title="Draft 1")
    var_2 = delete_note(title="Draft 2")
    var_3 = delete_note(title="Scratch")
- query: "Note down \"claim no. 8Hq-20417-Z\" and show me up to 3 notes that mention insurance."
  code: |-
    var_1 = create_note(text="claim no. 8Hq-20417-Z")
    var_2 = search_notes(query="insurance", limit=3)
- query: "Make two notes tagged garden: \"Plant garlic in October\" and \"Prune the roses\"."
  code: |-
    var_1 = create_note(text="Plant garlic in October", tags=["garden"])
    var_2 = create_note(text="Prune the roses", tags=["garden"])
- query: "Search my notes for paint, then search them for tile."
  code: |-
    var_1 = search_notes(query="paint")
    var_2 = search_notes(query="tile")
- query: "Fax my Locker note to the front office."
  code: "#Unanswerable_Invalid_Query_Error"
