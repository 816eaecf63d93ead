tools:
- name: requisition
  description: Ask the technicians to set out a practical.
  parameters:
    practical: {type: string, required: true}
    lab: {type: string, required: true, description: e.g. S4}
    date: {type: string, format: date, required: true}
    period: {type: integer, minimum: 1, maximum: 6}
    sets: {type: integer}
    demo: {type: boolean, description: True if only the teacher does it and false if pupils do}
  returns: {type: string, description: Requisition number}
- name: teacher_lab
  description: The lab in which a teacher is based.
  read_only: true
  parameters:
    teacher: {type: string, required: true}
  returns: {properties: {lab: string, benches: integer}}
- name: day_sheet
  read_only: true
  parameters:
    date: {type: string, format: date, required: true}
    lab: {type: string}
  returns: {type: array, items: {type: string}, description: Requisition numbers}
- name: req_state
  description: Update a requisition.
  parameters:
    req: {type: string, required: true, description: e.g. RQ88}
    state: {enum: [prepared, delivered, cleared_away, cancelled], required: true}
- name: chem_stock
  read_only: true
  parameters:
    chemical: {type: string, required: true}
  returns: {properties: {grams: integer, reorder_level: integer}}
- name: chem_order
  parameters:
    chemical: {type: string, required: true}
    grams: {type: integer, required: true}
- name: make_solution
  description: Add a solution to the technicians' list to make up.
  parameters:
    chemical: {type: string, required: true}
    molarity: {type: number, required: true}
    ml: {type: integer}
- name: breakage
  parameters:
    item: {enum: [beaker, test_tube, thermometer, burette, slide], required: true}
    count: {type: integer}
    lab: {type: string}
requests:
- query: "two litres of half molar copper sulfate please"
  code: var_1 = make_solution(chemical="copper sulfate", molarity=0.5, ml=2000)
- query: "S2 is done with RQ415, trolley's back and washed up"
  code: var_1 = req_state(req="RQ415", state="cleared_away")
- query: "Sorry for the short notice! My Year 9s, all 30 of them, are doing 'Rates of reaction' tomorrow, third lesson, in S7. They'll do it themselves in pairs, so fifteen sets. Last time the stopclocks had flat batteries, but never mind."
  context: "Today is Monday 2025-03-10."
  code: var_1 = requisition(practical="Rates of reaction", lab="S7", date="2025-03-11", period=3, sets=15, demo=False)
- query: "Mr Adeyinka wants 'Onion cells' in his room on 6 May 2026, one set per bench"
  code: |-
    var_1 = teacher_lab(teacher="Mr Adeyinka")
    var_2 = requisition(practical="Onion cells", lab=var_1.lab, date="2026-05-06", sets=var_1.benches)
- query: "Is it safe to pour silver nitrate down the sink?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Gas is off in S3 today so nothing in there is going ahead"
  context: "Today is Thursday 2024-09-26."
  code: |-
    var_1 = day_sheet(date="2024-09-26", lab="S3")
    for loop_var in var_1:
        temp_1 = req_state(req=loop_var, state="cancelled")
- query: "S5 casualties: 3 beakers and one of the long glass titration things with the tap"
  code: |-
    var_1 = breakage(item="beaker", count=3, lab="S5")
    var_2 = breakage(item="burette", count=1, lab="S5")
- query: "we need more magnesium ribbon"
  code: |-
    var_1 = ask_user(question="What is the quantity in grams?")
    var_2 = chem_order(chemical="magnesium ribbon", grams=var_1)
- query: "A kilo of calcium carbonate, only if we've dropped under the reorder level"
  code: |-
    var_1 = chem_stock(chemical="calcium carbonate")
    if var_1.grams < var_1.reorder_level:
        temp_1 = chem_order(chemical="calcium carbonate", grams=1000)
- messages:
  - {role: user, content: "Order 100 g of iodine and make 250 ml of 0.1 M sodium thiosulfate"}
  - {role: assistant, content: "var_1 = chem_order(chemical=\"iodine\", grams=100)\nvar_2 = make_solution(chemical=\"sodium thiosulfate\", molarity=0.1, ml=250)"}
  query: "Result of chem_order: null\nError in make_solution: smallest batch is 500 ml"
  code: var_1 = make_solution(chemical="sodium thiosulfate", molarity=0.1, ml=500)
- query: "what's Dr Łukasik got on order for 14 Jan 2026"
  code: |-
    var_1 = teacher_lab(teacher="Dr Łukasik")
    var_2 = day_sheet(date="2026-01-14", lab=var_1.lab)
- query: "how are we for zinc"
  code: var_1 = chem_stock(chemical="zinc")
- query: "Get the fume cupboard in S1 serviced"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "With the practical exams 5 weeks away I'd like to start from a known position. See how much sodium chloride we have on the shelf, and buy whatever it takes to bring us up to two kilos exactly."
  code: |-
    var_1 = chem_stock(chemical="sodium chloride")
    var_2 = chem_order(chemical="sodium chloride", grams=2000 - var_1.grams)
- query: "hydrochloric acid at 0.5, 1 and 2 M, a litre of each"
  code: |-
    var_1 = make_solution(chemical="hydrochloric acid", molarity=0.5, ml=1000)
    var_2 = make_solution(chemical="hydrochloric acid", molarity=1.0, ml=1000)
    var_3 = make_solution(chemical="hydrochloric acid", molarity=2.0, ml=1000)
- messages:
  - {role: user, content: "'Van de Graaff' in S8 on 3 Oct 2025, period 2, just me showing them"}
  - {role: assistant, content: 'var_1 = requisition(practical="Van de Graaff", lab="S8", date="2025-10-03", period=2, demo=True)'}
  query: "again period 5"
  code: var_1 = requisition(practical="Van de Graaff", lab="S8", date="2025-10-03", period=5, demo=True)
- query: "Somebody in Ms Farouk's class dropped a thermometer"
  code: |-
    var_1 = teacher_lab(teacher="Ms Farouk")
    var_2 = breakage(item="thermometer", count=1, lab=var_1.lab)
- query: "Can I have 'Hooke's law' on 9 Feb 2027, period 1?"
  code: |-
    var_1 = ask_user(question="What is the lab?")
    var_2 = requisition(practical="Hooke's law", lab=var_1, date="2027-02-09", period=1)
- query: "RQ60 is trayed up and waiting; RQ61 I've already wheeled to the classroom"
  code: |-
    var_1 = req_state(req="RQ60", state="prepared")
    var_2 = req_state(req="RQ61", state="delivered")
- query: "Mark my Year 9s' write-ups"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I stayed until 6 tonight and got the whole of tomorrow's list trayed up and ready, for every lab, since I'm at the dentist first thing and Priya will be on her own. Can the sheet show that?"
  context: "Today is Tuesday 2026-11-17."
  code: |-
    var_1 = day_sheet(date="2026-11-18")
    for loop_var in var_1:
        temp_1 = req_state(req=loop_var, state="prepared")
- messages:
  - {role: user, content: "Stock of agar?"}
  - {role: assistant, content: 'var_1 = chem_stock(chemical="agar")'}
  context: 'Result of chem_stock: {"grams": 40, "reorder_level": 100}'
  query: "yikes. quarter kilo"
  code: var_1 = chem_order(chemical="agar", grams=250)
- query: "workload for 2 June 2025"
  code: var_1 = day_sheet(date="2025-06-02")
- query: "Book 'Leaf starch test' for S6, 20 March 2025, and show it as already set up, I did it myself"
  code: |-
    var_1 = requisition(practical="Leaf starch test", lab="S6", date="2025-03-20")
    var_2 = req_state(req=var_1, state="prepared")
