tools:
- name: props.search
  description: "Props in stock that match some words, cheapest first."
  read_only: true
  parameters:
    text: {type: string, required: true}
    era: {enum: [modern, medieval, victorian, interwar, space_age]}
  returns: {type: array, items: {properties: {tag: string, weekly_rate: number, on_shelf: integer}}}
- name: productions.idFor
  description: The ID of a film or series from its working title.
  read_only: true
  parameters:
    title: {type: string, required: true}
  returns: {type: string, description: "Production ID, such as PR-90"}
- name: productions.open
  description: Start an account for a production we have not served before.
  parameters:
    title: {type: string, required: true}
    buyerEmail: {type: string}
  returns: {type: string, description: Production ID}
- name: hires.start
  description: Send a prop out to a production.
  parameters:
    production: {type: string, required: true, description: Production ID}
    tag: {type: string, required: true, description: "The prop's tag, such as T4410"}
    days: {type: integer, required: true}
    qty: {type: integer, default: 1}
    insured: {type: boolean}
    deliver: {type: boolean, description: False when they collect}
- name: hires.out
  description: What a production holds now.
  read_only: true
  parameters:
    production: {type: string, required: true, description: Production ID}
  returns: {properties: {lines: {type: array, items: {properties: {hireNo: string, overdue: boolean}}}}}
- name: hires.extend
  description: Let them keep a prop for longer.
  parameters:
    hireNo: {type: string, required: true}
    extraDays: {type: integer, required: true}
- name: hires.checkIn
  description: The prop has come back to the warehouse.
  parameters:
    hireNo: {type: string, required: true}
    state: {enum: [fine, dirty, broken]}
- name: hires.writeOff
  description: The prop will never come back; bill its full value.
  parameters:
    hireNo: {type: string, required: true}
requests:
- query: "HN-808 back, caked in mud"
  code: var_1 = hires.checkIn(hireNo="HN-808", state="dirty")
- query: "Cheapest candelabra we have, out to Salt and Ashes for a fortnight"
  code: |-
    var_1 = props.search(text="candelabra")
    var_2 = productions.idFor(title="Salt and Ashes")
    var_3 = hires.start(production=var_2, tag=var_1[0].tag, days=14)
- query: "Night Ferry lost 4 shooting days to the storm and their buyer rang at 7 this morning in a state. Let them hang on to everything they've got for one more week, would you?"
  code: |-
    var_1 = productions.idFor(title="Night Ferry")
    var_2 = hires.out(production=var_1)
    for loop_var in var_2.lines:
        temp_1 = hires.extend(hireNo=loop_var.hireNo, extraDays=7)
- query: "Could the workshop build a foam anvil for PR-12?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "HN-51 came home in pieces, HN-52 is perfect, HN-53 sank to the bottom of the loch for good"
  code: |-
    var_1 = hires.checkIn(hireNo="HN-51", state="broken")
    var_2 = hires.checkIn(hireNo="HN-52", state="fine")
    var_3 = hires.writeOff(hireNo="HN-53")
- query: "T2290 to La Última Cosecha pls"
  code: |-
    var_1 = productions.idFor(title="La Última Cosecha")
    var_2 = ask_user(question="What is the number of days?")
    var_3 = hires.start(production=var_1, tag="T2290", days=var_2)
- query: "got a typewriter that'd pass for 1928?"
  code: var_1 = props.search(text="typewriter", era="interwar")
- messages:
  - {role: user, content: "Open an account for Glass Harbour and send them T18 for 5 days"}
  - role: assistant
    content: |-
      var_1 = productions.open(title="Glass Harbour")
      var_2 = hires.start(production=var_1, tag="T18", days=5)
  query: |-
    Result of productions.open: "PR-341"
    Error in hires.start: T18 only goes out insured
  code: var_1 = hires.start(production="PR-341", tag="T18", days=5, insured=True)
- query: "First-time customer, a short called Moth Season, buyer is yu-na.seo+props@example.com. Two dozen of T771 for 3 days, they'll bring their own van."
  code: |-
    var_1 = productions.open(title="Moth Season", buyerEmail="yu-na.seo+props@example.com")
    var_2 = hires.start(production=var_1, tag="T771", days=3, qty=24, deliver=False)
- query: "What is Kingfisher Road still sitting on?"
  code: |-
    var_1 = productions.idFor(title="Kingfisher Road")
    var_2 = hires.out(production=var_1)
- query: "PR-66 has gone bust. Anything of theirs that's late we'll never see again, so bill it in full."
  code: |-
    var_1 = hires.out(production="PR-66")
    for loop_var in var_1.lines:
        if loop_var.overdue:
            temp_1 = hires.writeOff(hireNo=loop_var.hireNo)
- query: "we found HN-53 after all, reverse the write-off charge"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "For scene 42, PR-7 would like six of T3005 driven over to them, for three weeks. They decline our cover."
  code: var_1 = hires.start(production="PR-7", tag="T3005", days=21, qty=6, insured=False, deliver=True)
- query: "PR-204 is dressing a banquet. Find the lowest-priced medieval goblet and send as many as are on the shelf, 10 days."
  code: |-
    var_1 = props.search(text="goblet", era="medieval")
    var_2 = hires.start(production="PR-204", tag=var_1[0].tag, days=10, qty=var_1[0].on_shelf)
- messages:
  - {role: user, content: "any gramophone?"}
  - {role: assistant, content: 'var_1 = props.search(text="gramophone")'}
  context: 'Result of props.search: [{"tag": "T610", "weekly_rate": 22, "on_shelf": 1}, {"tag": "T644", "weekly_rate": 40, "on_shelf": 3}]'
  query: "a pair of whichever we have enough of, to Blue Tango, 4 days"
  code: |-
    var_1 = productions.idFor(title="Blue Tango")
    var_2 = hires.start(production=var_1, tag="T644", days=4, qty=2)
- query: "HN-900 needs to stay out longer"
  code: |-
    var_1 = ask_user(question="What is the number of extra days?")
    var_2 = hires.extend(hireNo="HN-900", extraDays=var_1)
- query: "Send PR-31 the cheapest stuffed owl for 2 days, provided it's under 50 a week."
  code: |-
    var_1 = props.search(text="stuffed owl")
    if var_1[0].weekly_rate < 50:
        temp_1 = hires.start(production="PR-31", tag=var_1[0].tag, days=2)
- query: "what's PR-118 holding"
  code: var_1 = hires.out(production="PR-118")
- query: "Who's directing Salt and Ashes?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "HN-3 and HN-9, plus 2 and plus 5 days respectively"
  code: |-
    var_1 = hires.extend(hireNo="HN-3", extraDays=2)
    var_2 = hires.extend(hireNo="HN-9", extraDays=5)
- query: "Lorry from The Ninth Tenant just unloaded, the whole lot, not a scratch on anything"
  code: |-
    var_1 = productions.idFor(title="The Ninth Tenant")
    var_2 = hires.out(production=var_1)
    for loop_var in var_2.lines:
        temp_1 = hires.checkIn(hireNo=loop_var.hireNo, state="fine")
- messages:
  - {role: user, content: "one just came back broken"}
  - role: assistant
    content: |-
      var_1 = ask_user(question="What is the hire number?")
      var_2 = hires.checkIn(hireNo=var_1, state="broken")
  query: "HN-1204"
  code: var_1 = hires.checkIn(hireNo="HN-1204", state="broken")
- query: "The designer on PR-55 can't decide from photos, she has already turned down 9 elsewhere, and wants to see them under the lights. Let her have each of our three cheapest table lamp options for a day."
  code: |-
    var_1 = props.search(text="table lamp")
    for loop_var in var_1[0:3]:
        temp_1 = hires.start(production="PR-55", tag=loop_var.tag, days=1)
- query: "nine days of T2291 for Ogun's Daughter, with insurance"
  code: |-
    var_1 = productions.idFor(title="Ogun's Daughter")
    var_2 = hires.start(production=var_1, tag="T2291", days=9, insured=True)
