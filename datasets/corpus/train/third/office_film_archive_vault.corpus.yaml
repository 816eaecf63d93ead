tools:
- name: works.lookup
  description: Find a film in the national collection.
  read_only: true
  parameters:
    title: {type: string, required: true}
    year: {type: integer}
  returns: {properties: {work: string, rights_clear: boolean}}
- name: cans.of
  description: "The cans that hold a film, in reel order."
  read_only: true
  parameters:
    work: {type: string, required: true, description: "Work number, e.g. W5510"}
    element: {enum: [negative, print, soundtrack]}
  returns: {type: array, items: {properties: {can: string, acidity: number}}}
- name: cans.move
  parameters:
    can: {type: string, required: true, description: "Can number, e.g. 44-1093"}
    to: {enum: [cold_store, nitrate_bunker, acclimatising, bench], required: true}
- name: cans.inspect
  description: Record a bench examination.
  parameters:
    can: {type: string, required: true}
    shrinkage: {type: number, description: In percent}
    splices: {type: integer}
    vinegar: {type: boolean, description: Smells of acetic decay}
    projectable: {type: boolean}
    feet: {type: integer}
- name: cans.destroy
  description: Send a decomposed reel for incineration.
  parameters:
    can: {type: string, required: true}
- name: scan.order
  parameters:
    cans: {type: "list[string]", required: true}
    res: {enum: [HD, 2K, 4K]}
    fps: {type: integer}
    wet_gate: {type: boolean, description: Liquid gate that hides scratches}
    out: {type: string, description: Destination folder}
- name: loans.make
  description: Lend a film to a festival or cinematheque.
  parameters:
    work: {type: string, required: true}
    borrower: {type: string, required: true}
    days: {type: integer}
requests:
- query: "done with 12-0877, back in the fridge"
  code: var_1 = cans.move(can="12-0877", to="cold_store")
- query: "What negatives do we hold of The Salt Road?"
  code: |-
    var_1 = works.lookup(title="The Salt Road")
    var_2 = cans.of(work=var_1.work, element="negative")
- query: "I've wound through 31-5520, which took 2 hours. It's 940 feet, with seventeen joins, and has shrunk by 1.3 percent. There's no sour smell at all, happily, but the perforations are so torn that it could never go through a projector."
  code: var_1 = cans.inspect(can="31-5520", shrinkage=1.3, splices=17, vinegar=False, projectable=False, feet=940)
- query: "Add English subtitles to W88"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "All of W2041 needs to come out and warm up slowly"
  code: |-
    var_1 = cans.of(work="W2041")
    for loop_var in var_1:
        temp_1 = cans.move(can=loop_var.can, to="acclimatising")
- query: "08-114 and 08-115 at 4K, 18 frames a second, into /mnt/dpx/2025/harbour_v2"
  code: var_1 = scan.order(cans=["08-114", "08-115"], res="4K", fps=18, out="/mnt/dpx/2025/harbour_v2")
- query: "02-9 has turned to brown powder, burn it. 02-10 is the flammable stock too but sound, so put it where that's kept."
  code: |-
    var_1 = cans.destroy(can="02-9")
    var_2 = cans.move(can="02-10", to="nitrate_bunker")
- query: "W730 is going out on loan for three weeks"
  code: |-
    var_1 = ask_user(question="Who is the borrower?")
    var_2 = loans.make(work="W730", borrower=var_1, days=21)
- messages:
  - {role: user, content: "Bring 7-41 to the bench and scan it 4K wet gate"}
  - {role: assistant, content: "var_1 = cans.move(can=\"7-41\", to=\"bench\")\nvar_2 = scan.order(cans=[\"7-41\"], res=\"4K\", wet_gate=True)"}
  query: "Result of cans.move: null\nError in scan.order: the wet gate scanner goes up to 2K"
  code: var_1 = scan.order(cans=["7-41"], res="2K", wet_gate=True)
- query: "Cinemateca do Porto can have the 1931 Night Ferry for ten days, if the rights are clear"
  code: |-
    var_1 = works.lookup(title="Night Ferry", year=1931)
    if var_1.rights_clear:
        temp_1 = loans.make(work=var_1.work, borrower="Cinemateca do Porto", days=10)
- query: "where's the audio for W119"
  code: var_1 = cans.of(work="W119", element="soundtrack")
- query: "Turn the cold store down by two degrees"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "A television researcher is making a programme about the 1953 floods and only wants the opening titles of Land Below Water. Just digitise the first reel of the print, in HD. Leave the scratches as they are, she likes the look."
  code: |-
    var_1 = works.lookup(title="Land Below Water")
    var_2 = cans.of(work=var_1.work, element="print")
    var_3 = scan.order(cans=[var_2[0].can], res="HD", wet_gate=False)
- query: "W6402 to Kino Šiška for a week"
  code: var_1 = loans.make(work="W6402", borrower="Kino Šiška", days=7)
- query: "55-1 reeks like a chip shop's vinegar; 55-2 doesn't"
  code: |-
    var_1 = cans.inspect(can="55-1", vinegar=True)
    var_2 = cans.inspect(can="55-2", vinegar=False)
- messages:
  - {role: user, content: "Cans for W35"}
  - {role: assistant, content: 'var_1 = cans.of(work="W35")'}
  context: 'Result of cans.of: [{"can": "19-300", "acidity": 0.5}, {"can": "19-301", "acidity": 2.5}]'
  query: "digitise the more acidic one before we lose it"
  code: var_1 = scan.order(cans=["19-301"])
- query: "Any reel of W918 with acidity over 1.5, I want on the bench"
  code: |-
    var_1 = cans.of(work="W918")
    for loop_var in var_1:
        if loop_var.acidity > 1.5:
            temp_1 = cans.move(can=loop_var.can, to="bench")
- query: "shift 63-7702 for me"
  code: |-
    var_1 = ask_user(question="What is the destination?")
    var_2 = cans.move(can="63-7702", to=var_1)
- query: "Lend Året på Øya to Bergen Filmklubb"
  code: |-
    var_1 = works.lookup(title="Året på Øya")
    var_2 = loans.make(work=var_1.work, borrower="Bergen Filmklubb")
- query: "Who directed The Salt Road, and who was in it?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "do we have Market Day, the 1948 one or the 1962 one? check both"
  code: |-
    var_1 = works.lookup(title="Market Day", year=1948)
    var_2 = works.lookup(title="Market Day", year=1962)
- messages:
  - {role: user, content: "Scan 4-18 in 2K to /scans/q3"}
  - {role: assistant, content: 'var_1 = scan.order(cans=["4-18"], res="2K", out="/scans/q3")'}
  query: "forgot 4-19 and 4-20"
  code: var_1 = scan.order(cans=["4-19", "4-20"], res="2K", out="/scans/q3")
- query: "The depositor's family are visiting at 3 and would like to see some of their grandfather's footage on the winder. It's called Hop Pickers. Have the last reel brought to the bench, as that's the one that he appears in."
  code: |-
    var_1 = works.lookup(title="Hop Pickers")
    var_2 = cans.of(work=var_1.work)
    var_3 = cans.move(can=var_2[-1].can, to="bench")
- query: "90-006 fit to screen, no joins"
  context: "Today is Tuesday 2028-02-01."
  code: var_1 = cans.inspect(can="90-006", splices=0, projectable=True)
