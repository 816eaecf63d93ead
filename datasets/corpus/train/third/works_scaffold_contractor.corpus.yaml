tools:
- name: search-scaffolds
  description: Returns the ID of the scaffold that stands at a street address.
  read_only: true
  parameters:
    address: {type: string, required: true}
- name: client-scaffolds
  description: Returns a list of the IDs of the scaffolds on hire to a client.
  read_only: true
  parameters:
    client: {type: string, required: true, description: Company name}
    tag: {enum: [green, amber, red]}
- name: book-erection
  description: Books a new scaffold and returns its ID.
  parameters:
    address: {type: string, required: true}
    start: {type: string, format: date, required: true}
    size: {type: object, description: "Length and height in metres", properties: {length: {type: number}, height: {type: number}}, required: [length, height]}
    duty: {enum: [light, general, heavy], description: "light for painters and inspection, general for ordinary building, heavy for stone masonry"}
    netting: {type: boolean}
    alarm: {type: boolean}
- name: extend-hire
  parameters:
    scaffold: {type: string, required: true, description: "Scaffold ID, e.g. SC-10"}
    days: {type: integer, required: true}
- name: set-tag
  description: "Change the safety tag: green is fit for use, amber means harness required, red means keep off."
  parameters:
    scaffold: {type: string, required: true}
    tag: {enum: [green, amber, red], required: true}
    note: {type: string}
- name: book-strike
  description: Have a scaffold taken down.
  parameters:
    scaffold: {type: string, required: true}
    day: {type: string, format: date, required: true}
- name: inspection-log
  description: Returns past inspections of a scaffold.
  read_only: true
  parameters:
    scaffold: {type: string, required: true}
    last: {type: integer, description: How many of the latest}
requests:
- query: "roofers are finished with SC-204, it can come down Friday"
  context: "Today is Tuesday 2025-11-04."
  code: var_1 = book-strike(scaffold="SC-204", day="2025-11-07")
- query: "Van hit a standard at 9 Tanner's Row. Nobody goes up."
  code: |-
    var_1 = search-scaffolds(address="9 Tanner's Row")
    var_2 = set-tag(scaffold=var_1, tag="red")
- query: "We've got 2 decorators starting at 41 Belvedere Road on 6 May 2026 and they only carry brushes and tins. The front is 11 metres across and 7.5 high. The owner is nervous about burglars so wire it up, but skip the debris mesh."
  code: 'var_1 = book-erection(address="41 Belvedere Road", start="2026-05-06", size={"length": 11.0, "height": 7.5}, duty="light", netting=False, alarm=True)'
- query: "Apply for a pavement licence for SC-90"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "SC-31 three more weeks"
  code: var_1 = extend-hire(scaffold="SC-31", days=21)
- query: "Everything Haddad Roofing has up stays another 10 days, tag colour doesn't matter"
  code: |-
    var_1 = client-scaffolds(client="Haddad Roofing")
    for loop_var in var_1:
        temp_1 = extend-hire(scaffold=loop_var, days=10)
- query: "take down the one at 2 Kirkgate"
  code: |-
    var_1 = search-scaffolds(address="2 Kirkgate")
    var_2 = ask_user(question="What is the day of the strike?")
    var_3 = book-strike(scaffold=var_1, day=var_2)
- messages:
  - {role: user, content: "SC-8 is clip-on only, note: guardrail off at lift 3"}
  - {role: assistant, content: 'var_1 = set-tag(scaffold="SC-8", tag="amber", note="guardrail off at lift 3")'}
  query: "rail's back on, good to go"
  code: var_1 = set-tag(scaffold="SC-8", tag="green")
- query: "SC-14 harnesses only, SC-15 out of bounds, SC-16 all fine"
  code: |-
    var_1 = set-tag(scaffold="SC-14", tag="amber")
    var_2 = set-tag(scaffold="SC-15", tag="red")
    var_3 = set-tag(scaffold="SC-16", tag="green")
- query: "when was 77 Avenida São João last checked? just the most recent"
  code: |-
    var_1 = search-scaffolds(address="77 Avenida São João")
    var_2 = inspection-log(scaffold=var_1, last=1)
- query: "How much has SC-31 cost me so far?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Which of Lindqvist Bygg's are people barred from?"
  code: var_1 = client-scaffolds(client="Lindqvist Bygg", tag="red")
- messages:
  - {role: user, content: "Put one up at 5 Mill Brow on 1 June 2027 and take it down on the 27th"}
  - {role: assistant, content: "var_1 = book-erection(address=\"5 Mill Brow\", start=\"2027-06-01\")\nvar_2 = book-strike(scaffold=var_1, day=\"2027-06-27\")"}
  query: |-
    Result of book-erection: "SC-512"
    Error in book-strike: no crews on Sundays, next free day 2027-06-28
  code: var_1 = book-strike(scaffold="SC-512", day="2027-06-28")
- query: "The masons are replacing sandstone blocks at 1 Abbey Close, some of them 90 kilos each. They want a scaffold from 3 March 2025, and since the abbey has a festival afterwards, please also arrange now for it to be dismantled on 17 April."
  code: |-
    var_1 = book-erection(address="1 Abbey Close", start="2025-03-03", duty="heavy")
    var_2 = book-strike(scaffold=var_1, day="2025-04-17")
- query: "need a netted scaffold at 63 Park View"
  code: |-
    var_1 = ask_user(question="What is the start date?")
    var_2 = book-erection(address="63 Park View", start=var_1, netting=True)
- query: "After last night's gale, turn all Ito Construction's green ones to red with the note \"await storm check\"."
  code: |-
    var_1 = client-scaffolds(client="Ito Construction", tag="green")
    for loop_var in var_1:
        temp_1 = set-tag(scaffold=loop_var, tag="red", note="await storm check")
- query: "insurer wants the full check history of SC-377"
  code: var_1 = inspection-log(scaffold="SC-377")
- query: "render's not dry at 12 Elm Walk, we need a fortnight longer"
  code: |-
    var_1 = search-scaffolds(address="12 Elm Walk")
    var_2 = extend-hire(scaffold=var_1, days=14)
- query: "Add another lift and a loading bay to SC-60"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "SC-71 down tomorrow; SC-72 stays 5 days extra"
  context: "Today is Wednesday 2024-01-31."
  code: |-
    var_1 = book-strike(scaffold="SC-71", day="2024-02-01")
    var_2 = extend-hire(scaffold="SC-72", days=5)
- query: "If Novak & Sons have any on amber, pull up the inspections for the first."
  code: |-
    var_1 = client-scaffolds(client="Novak & Sons", tag="amber")
    if len(var_1) > 0:
        temp_1 = inspection-log(scaffold=var_1[0])
- messages:
  - {role: user, content: "what have Peak Solaris got on hire"}
  - {role: assistant, content: 'var_1 = client-scaffolds(client="Peak Solaris")'}
  context: 'Result of client-scaffolds: ["SC-118", "SC-240", "SC-266"]'
  query: "middle one, another week"
  code: var_1 = extend-hire(scaffold="SC-240", days=7)
- query: "last four inspections on both SC-2 and SC-45"
  code: |-
    var_1 = inspection-log(scaffold="SC-2", last=4)
    var_2 = inspection-log(scaffold="SC-45", last=4)
- query: "Ties have pulled out of the brick on SC-99, it isn't safe for anyone. Write 'two ties failed, gable end' on it."
  code: var_1 = set-tag(scaffold="SC-99", tag="red", note="two ties failed, gable end")
