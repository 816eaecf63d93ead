tools:
- name: stock-browse
  description: "Garments hanging free in the opera company's store, best condition first."
  read_only: true
  parameters:
    garment: {enum: [gown, coat, breeches, hat, cloak, boots]}
    period: {enum: [medieval, tudor, georgian, victorian, twenties]}
    colour: {type: string}
    chest_cm: {type: integer}
    washable: {type: boolean}
  returns: {type: array, items: {type: string}, description: Tag numbers}
- name: performer-card
  description: A performer's ID and measurements.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {pid: string, chest_cm: integer, tags: "list[string]"}}
- name: who-plays
  description: The name of the performer cast in a role.
  read_only: true
  parameters:
    role: {type: string, required: true}
    understudy: {type: boolean}
  returns: {type: string, description: Performer's name}
- name: allot
  description: Put a garment on a performer's rail.
  parameters:
    tag: {type: string, required: true, description: e.g. G-4410}
    pid: {type: string, required: true, description: e.g. P31}
- name: restock
  description: Hang a garment back in the store.
  parameters:
    tag: {type: string, required: true}
- name: condemn
  description: Strike a garment off and cut it up for rags.
  parameters:
    tag: {type: string, required: true}
- name: workroom
  description: Ask the makers for a change.
  parameters:
    tag: {type: string, required: true}
    work: {enum: [shorten, lengthen, take_in, let_out, distress, dye], required: true}
    mm: {type: integer}
- name: fitting
  description: Call a performer to try things on.
  parameters:
    pid: {type: string, required: true}
    at: {type: string, format: date-time, required: true}
requests:
- query: "she keeps tripping on G-118, 4 cm off the hem"
  code: var_1 = workroom(tag="G-118", work="shorten", mm=40)
- query: "The designer wants something for the Act 2 ball, which she's set in 1885. A full-length dress, crimson, to fit a 96 chest. There's a lot of stage blood in that scene and we do 14 shows, so it must be able to go in the machine. What have we got?"
  code: var_1 = stock-browse(garment="gown", period="victorian", colour="crimson", chest_cm=96, washable=True)
- query: "Whoever's singing Figaro gets C-902"
  code: |-
    var_1 = who-plays(role="Figaro")
    var_2 = performer-card(name=var_1)
    var_3 = allot(tag="C-902", pid=var_2.pid)
- query: "Style a powdered wig for the Countess"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Matthias Brenner's run has ended, clear his rail back to the store"
  code: |-
    var_1 = performer-card(name="Matthias Brenner")
    for loop_var in var_1.tags:
        temp_1 = restock(tag=loop_var)
- query: "moths have eaten K-7 to lace, it's finished. K-8 is fine and can go back on the racks"
  code: |-
    var_1 = condemn(tag="K-7")
    var_2 = restock(tag="K-8")
- query: "need P44 in to try things on"
  code: |-
    var_1 = ask_user(question="What is the date and time?")
    var_2 = fitting(pid="P44", at=var_1)
- query: "Any coats that would fit Lindiwe Khumalo?"
  code: |-
    var_1 = performer-card(name="Lindiwe Khumalo")
    var_2 = stock-browse(garment="coat", chest_cm=var_1.chest_cm)
- messages:
  - {role: user, content: "H-3 back to store, and G-50 to P9"}
  - {role: assistant, content: "var_1 = restock(tag=\"H-3\")\nvar_2 = allot(tag=\"G-50\", pid=\"P9\")"}
  query: "Result of restock: null\nError in allot: G-50 is still on another rail, restock it first"
  code: |-
    var_1 = restock(tag="G-50")
    var_2 = allot(tag="G-50", pid="P9")
- query: "P12 is wearing B-330"
  code: var_1 = allot(tag="B-330", pid="P12")
- query: "Nicest black cloak we have, for P70"
  code: |-
    var_1 = stock-browse(garment="cloak", colour="black")
    var_2 = allot(tag=var_1[0], pid="P70")
- query: "C-21 is too tight by 25mm and C-22 is too baggy by 3 centimetres"
  code: |-
    var_1 = workroom(tag="C-21", work="let_out", mm=25)
    var_2 = workroom(tag="C-22", work="take_in", mm=30)
- query: "What would it cost a school to hire six of our gowns?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The director now thinks that Anouk Verhaegen's character has been living rough in the forest for 7 years, and at the moment she looks as though she has just stepped out of a shop. Everything on her rail needs to look worn and ragged."
  code: |-
    var_1 = performer-card(name="Anouk Verhaegen")
    for loop_var in var_1.tags:
        temp_1 = workroom(tag=loop_var, work="distress")
- query: "who's covering Tosca?"
  code: var_1 = who-plays(role="Tosca", understudy=True)
- messages:
  - {role: user, content: "Tudor hats?"}
  - {role: assistant, content: 'var_1 = stock-browse(garment="hat", period="tudor")'}
  query: "and footwear"
  code: var_1 = stock-browse(garment="boots", period="tudor")
- query: "Rafael Ortiz to try on tomorrow at 5.20pm"
  context: "Today is Tuesday 2025-04-22."
  code: |-
    var_1 = performer-card(name="Rafael Ortiz")
    var_2 = fitting(pid=var_1.pid, at="2025-04-23T17:20:00")
- query: "G-641 needs to go to the makers"
  code: |-
    var_1 = ask_user(question="What is the work to be done?")
    var_2 = workroom(tag="G-641", work=var_1)
- query: "If there's a green gown free give it to P5, and failing that have G-12 dyed"
  code: |-
    var_1 = stock-browse(garment="gown", colour="green")
    if len(var_1) > 0:
        temp_1 = allot(tag=var_1[0], pid="P5")
    else:
        temp_2 = workroom(tag="G-12", work="dye")
- query: "K-7 shouldn't have been cut up, get it back"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "everything we own that's free from the flapper era"
  code: var_1 = stock-browse(period="twenties")
- messages:
  - {role: user, content: "What's Ji-ho Park wearing?"}
  - {role: assistant, content: 'var_1 = performer-card(name="Ji-ho Park")'}
  context: 'Result of performer-card: {"pid": "P88", "chest_cm": 102, "tags": ["C-415"]}'
  query: "it's too short on him, add 5cm, and get him in on 2 June 2026 at 10"
  code: |-
    var_1 = workroom(tag="C-415", work="lengthen", mm=50)
    var_2 = fitting(pid="P88", at="2026-06-02T10:00:00")
- query: "chorus are done with H-90"
  code: var_1 = restock(tag="H-90")
- query: "8 Oct 2025: P2 at 11, P3 half an hour after"
  code: |-
    var_1 = fitting(pid="P2", at="2025-10-08T11:00:00")
    var_2 = fitting(pid="P3", at="2025-10-08T11:30:00")
