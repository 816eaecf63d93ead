tools:
- name: clientFind
  description: "Look up a client."
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: "Client ID, e.g. CT-5"}
- name: commissionOpen
  description: "Start a commission."
  parameters:
    client: {type: string, required: true}
    item: {type: string, required: true}
    finish: {enum: [wax, paint, galvanized]}
    due: {type: string, format: date}
  returns: {type: string, description: "Commission ID, e.g. CM-18"}
- name: commissionList
  description: "List commissions."
  read_only: true
  parameters:
    smith: {type: string, description: "First name"}
    stage: {enum: [drawing, forging, finishing]}
    outdoor: {type: boolean}
  returns: {type: array, items: {properties: {id: string, deposit: number}}}
- name: commissionAssign
  description: "Give a commission to a smith."
  parameters:
    commission: {type: string, required: true}
    smith: {type: string, required: true, description: "First name"}
- name: commissionShelve
  description: "Set a commission aside for later."
  parameters:
    commission: {type: string, required: true}
- name: commissionDrop
  description: "Abandon a commission and refund it."
  parameters:
    commission: {type: string, required: true}
- name: heatTreat
  description: "Run the oven."
  parameters:
    commission: {type: string, required: true}
    process: {enum: [anneal, harden, temper], required: true}
    minutes: {type: integer, required: true}
    celsius: {type: integer}
- name: steelOrder
  description: "Order bar stock."
  parameters:
    profile: {enum: [round, square, flat], required: true}
    sizeMm: {type: integer, required: true}
    lengths: {type: integer}
requests:
- query: "CT-2 garden gate, hot-dip zinc"
  code: |-
    var_1 = commissionOpen(client="CT-2", item="garden gate", finish="galvanized")
- query: "Start a commission for a garden gate for Nell Ward."
  code: |-
    var_1 = clientFind(name="Nell Ward")
    var_2 = commissionOpen(client=var_1, item="garden gate")
- query: "CT-14 has just had her 200-year-old cottage painted and says the hearth looks bare. She'd like a fire screen by the end of next month, and Tom should make it."
  context: "Today is Monday 2026-03-09."
  code: |-
    var_1 = commissionOpen(client="CT-14", item="fire screen", due="2026-04-30")
    var_2 = commissionAssign(commission=var_1, smith="Tom")
- query: "CM-7 harden 15 min 815C, then temper 2h 200C"
  code: |-
    var_1 = heatTreat(commission="CM-7", process="harden", minutes=15, celsius=815)
    var_2 = heatTreat(commission="CM-7", process="temper", minutes=120, celsius=200)
- query: "CM-9 has blunted 3 drill bits and Ivy is getting cross with it. Give it an hour and a half in the oven to make it fully soft."
  code: |-
    var_1 = heatTreat(commission="CM-9", process="anneal", minutes=90)
- query: "Temper CM-22."
  code: |-
    var_1 = ask_user(question="What is the number of minutes?")
    var_2 = heatTreat(commission="CM-22", process="temper", minutes=var_1)
- query: "12mm sq x10, 25 flat x4"
  code: |-
    var_1 = steelOrder(profile="square", sizeMm=12, lengths=10)
    var_2 = steelOrder(profile="flat", sizeMm=25, lengths=4)
- query: "The 6 students on Saturday turned all our 8 mm round into hooks of varying quality. Order some more of it."
  code: |-
    var_1 = steelOrder(profile="round", sizeMm=8)
- query: "Tom's outside pieces -> Ivy"
  code: |-
    var_1 = commissionList(smith="Tom", outdoor=True)
    for loop_var in var_1:
        temp_1 = commissionAssign(commission=loop_var.id, smith="Ivy")
- query: "Set aside anything at the drawing stage with no deposit."
  code: |-
    var_1 = commissionList(stage="drawing")
    for loop_var in var_1:
        if loop_var.deposit == 0:
            temp_1 = commissionShelve(commission=loop_var.id)
- query: "Ivy has burned her hand, not badly, but she can't hold tongs for 10 days. She can still draw and paint, so just pass what she has at the forging stage to Col."
  code: |-
    var_1 = commissionList(smith="Ivy", stage="forging")
    for loop_var in var_1:
        temp_1 = commissionAssign(commission=loop_var.id, smith="Col")
- query: "CM-30 planning permission delayed, back burner"
  code: |-
    var_1 = commissionShelve(commission="CM-30")
- query: "The pub that ordered CM-30 has gone bust after only 7 months, and the landlord's asking for his money. Give it up and refund him."
  code: |-
    var_1 = commissionDrop(commission="CM-30")
- query: "Can we shoe a pony on Thursday?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The county show wants 120 dollars for a pitch this year, and Col says he'll demonstrate if it isn't raining. Could you send in our entry form?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "What is Col working on?"}
  - role: assistant
    content: |-
      var_1 = commissionList(smith="Col")
  query: "indoor stuff only"
  code: |-
    var_1 = commissionList(smith="Col", outdoor=False)
- messages:
  - {role: user, content: "boot scraper for CT-8"}
  - role: assistant
    content: |-
      var_1 = commissionOpen(client="CT-8", item="boot scraper")
  query: "Ivy's"
  context: "Result of commissionOpen: \"CM-61\""
  code: |-
    var_1 = commissionAssign(commission="CM-61", smith="Ivy")
- query: "For CT-20, open a waxed coat rack and a painted handrail."
  code: |-
    var_1 = commissionOpen(client="CT-20", item="coat rack", finish="wax")
    var_2 = commissionOpen(client="CT-20", item="handrail", finish="paint")
- query: "Arthur Penn a client?"
  code: |-
    var_1 = clientFind(name="Arthur Penn")
- query: "Arthur Penn's old one blew off the barn in that 70-mile-an-hour gale and ended up in the pond. He wants a new weathervane, due three weeks from today."
  context: "Today is Monday 2026-08-03."
  code: |-
    var_1 = clientFind(name="Arthur Penn")
    var_2 = commissionOpen(client=var_1, item="weathervane", due="2026-08-24")
- query: "Give CM-44 to Tom and order six lengths of 2 cm round bar."
  code: |-
    var_1 = commissionAssign(commission="CM-44", smith="Tom")
    var_2 = steelOrder(profile="round", sizeMm=20, lengths=6)
- query: "drop CM-3, shelve CM-4"
  code: |-
    var_1 = commissionDrop(commission="CM-3")
    var_2 = commissionShelve(commission="CM-4")
- query: "A magazine is sending a photographer on the 16th, and she wants 5 or 6 things that look nearly done. What's in finishing?"
  code: |-
    var_1 = commissionList(stage="finishing")
- query: "Please list all of our commissions."
  code: |-
    var_1 = commissionList()
