tools:
- name: cat-search
  description: "Search the archive's catalogue. Returns the reference codes of the matches, best first."
  read_only: true
  parameters:
    q: {type: string, required: true}
    from: {type: integer, description: Earliest year}
    to: {type: integer, description: Latest year}
    form: {enum: [manuscript, map, photograph, sound]}
    digitised: {type: boolean}
- name: reader-ticket
  description: "Returns the ticket number of a registered reader, given an e-mail address."
  read_only: true
  parameters:
    email: {type: string, required: true}
- name: reader-enrol
  description: Register a first-time reader. Returns the new ticket number.
  parameters:
    name: {type: string, required: true}
    email: {type: string}
- name: doc-produce
  description: Have a document brought from the strongroom to a reader.
  parameters:
    ref: {type: string, required: true, description: "Reference code, e.g. DD/HL/4/2"}
    ticket: {type: string, required: true, description: "e.g. RT5521"}
    table: {type: integer}
- name: doc-reshelve
  description: Send a document that is finished with back to the strongroom.
  parameters:
    ref: {type: string, required: true}
- name: doc-keep-out
  description: Keep a document behind the desk for a reader who will come back to it.
  parameters:
    ref: {type: string, required: true}
    days: {type: integer, required: true}
- name: docs-with-reader
  description: Returns the reference codes of all that a reader has out now.
  read_only: true
  parameters:
    ticket: {type: string, required: true}
- name: conservation-refer
  parameters:
    refs: {type: "list[string]", required: true}
    problem: {enum: [tears, mould, insects, binding, fading], required: true}
requests:
- query: "table 3 is done with QS/7/112"
  code: var_1 = doc-reshelve(ref="QS/7/112")
- query: "I'm writing a 5000 word piece for our village newsletter and would love some pictures of the 'Tanfield viaduct' taken between 1920 and 1939. I live 200 miles off and can't travel, so only things that have been scanned are any good to me."
  code: var_1 = cat-search(q="Tanfield viaduct", from=1920, to=1939, form="photograph", digitised=True)
- query: "m.o_keeffe77@example.com would like to see BR/2/19"
  code: |-
    var_1 = reader-ticket(email="m.o_keeffe77@example.com")
    var_2 = doc-produce(ref="BR/2/19", ticket=var_1)
- query: "RT809 has gone home, put it all away"
  code: |-
    var_1 = docs-with-reader(ticket="RT809")
    for loop_var in var_1:
        temp_1 = doc-reshelve(ref=loop_var)
- query: "Could you translate the Latin in DD/HL/4/2 for me?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "silverfish in both EP/1/3 and EP/1/4"
  code: var_1 = conservation-refer(refs=["EP/1/3", "EP/1/4"], problem="insects")
- query: "She's coming back for TC/88, don't send it down yet"
  code: |-
    var_1 = ask_user(question="What is the number of days?")
    var_2 = doc-keep-out(ref="TC/88", days=var_1)
- query: "First visit for Anaïs Delacroix, who's sitting at 6 and wants MP/40."
  code: |-
    var_1 = reader-enrol(name="Anaïs Delacroix")
    var_2 = doc-produce(ref="MP/40", ticket=var_1, table=6)
- messages:
  - {role: user, content: "Enrol Yusuf Demir and fetch him SB/3/1"}
  - {role: assistant, content: "var_1 = reader-enrol(name=\"Yusuf Demir\")\nvar_2 = doc-produce(ref=\"SB/3/1\", ticket=var_1)"}
  query: "Result of reader-enrol: \"RT6104\"\nError in doc-produce: SB/3/1 has been renumbered SB/3/1a"
  code: var_1 = doc-produce(ref="SB/3/1a", ticket="RT6104")
- query: "GB/5 can go down, GB/6 stays up here a fortnight"
  code: |-
    var_1 = doc-reshelve(ref="GB/5")
    var_2 = doc-keep-out(ref="GB/6", days=14)
- query: "Bring RT330 the top three hits for 'canal tolls'"
  code: |-
    var_1 = cat-search(q="canal tolls")
    for loop_var in var_1[0:3]:
        temp_1 = doc-produce(ref=loop_var, ticket="RT330")
- query: "HO/12/7 for RT2218 pls"
  code: var_1 = doc-produce(ref="HO/12/7", ticket="RT2218")
- query: "We'd like to deposit eleven boxes of our firm's old ledgers with you. Book a van to collect them."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "what has dr.wanjiru-k@example.edu got on her desk"
  code: |-
    var_1 = reader-ticket(email="dr.wanjiru-k@example.edu")
    var_2 = docs-with-reader(ticket=var_1)
- messages:
  - {role: user, content: "Maps of 'Holme Fen' up to 1850"}
  - {role: assistant, content: 'var_1 = cat-search(q="Holme Fen", to=1850, form="map")'}
  query: "now the same for Whittle Mere"
  code: var_1 = cat-search(q="Whittle Mere", to=1850, form="map")
- query: "The spine has come away from VM/2, and the ink on VM/9 is getting too pale to read."
  code: |-
    var_1 = conservation-refer(refs=["VM/2"], problem="binding")
    var_2 = conservation-refer(refs=["VM/9"], problem="fading")
- query: "The gentleman at table 4, ticket RT1177, has just shown me furry green spots on his papers, and when I looked it was on every one of the items we'd given him. They all came from the same damp bay, so the whole lot had better go to the conservator."
  code: |-
    var_1 = docs-with-reader(ticket="RT1177")
    var_2 = conservation-refer(refs=var_1, problem="mould")
- query: "RT45 can have CL/9/30 as long as she's got fewer than three things out"
  code: |-
    var_1 = docs-with-reader(ticket="RT45")
    if len(var_1) < 3:
        temp_1 = doc-produce(ref="CL/9/30", ticket="RT45")
- query: "any taped interviews on 'herring girls'?"
  code: var_1 = cat-search(q="herring girls", form="sound")
- query: "New face at the desk wants a ticket, address is pp.lund@example.org"
  code: |-
    var_1 = ask_user(question="What is the reader's name?")
    var_2 = reader-enrol(name=var_1, email="pp.lund@example.org")
- query: "Order a 600 dpi scan of MP/40"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "What's RT92 got?"}
  - {role: assistant, content: 'var_1 = docs-with-reader(ticket="RT92")'}
  context: 'Result of docs-with-reader: ["AS/1/8", "NC/44/2"]'
  query: "hang on to the second for a week"
  code: var_1 = doc-keep-out(ref="NC/44/2", days=7)
- query: "Two students to sign up: Ravi Menon, and Elin Åkesson whose mail is elin.ak@example.net"
  code: |-
    var_1 = reader-enrol(name="Ravi Menon")
    var_2 = reader-enrol(name="Elin Åkesson", email="elin.ak@example.net")
- query: "have the best match for 'gaol diet book' sent up to me"
  context: "The user's ticket is RT7013."
  code: |-
    var_1 = cat-search(q="gaol diet book")
    var_2 = doc-produce(ref=var_1[0], ticket="RT7013")
