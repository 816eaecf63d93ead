tools:
- name: cas_for
  description: CAS registry number of a substance.
  read_only: true
  parameters:
    substance: {type: string, required: true}
  returns: {type: string}
- name: bottles_of
  description: "Bottles on site, the one that expires soonest first."
  read_only: true
  parameters:
    cas: {type: string, required: true, description: "e.g. 64-17-5"}
    grade: {enum: [technical, analytical, hplc]}
    sealed: {type: boolean}
    room: {type: string}
  returns: {type: array, items: {properties: {barcode: string, ml_left: integer, expired: boolean}}}
- name: bottle_checkout
  description: A bottle leaves the store for a lab.
  parameters:
    barcode: {type: string, required: true}
    room: {type: string, required: true}
- name: bottle_return
  description: A bottle comes back to the store.
  parameters:
    barcode: {type: string, required: true}
    ml_left: {type: integer}
- name: bottle_empty
  description: Strike off a bottle that has been used up.
  parameters:
    barcode: {type: string, required: true}
- name: waste_pickup
  description: Have a bottle with contents taken away as hazardous waste.
  parameters:
    barcode: {type: string, required: true}
    stream: {enum: [solvent, halogenated, acid, base]}
    leaking: {type: boolean}
- name: purchase
  parameters:
    cas: {type: string, required: true}
    ml: {type: integer, required: true, description: Size of one bottle}
    bottles: {type: integer, default: 1}
    grade: {enum: [technical, analytical, hplc]}
    cost_centre: {type: string}
    rush: {type: boolean}
- name: safety_sheet
  read_only: true
  parameters:
    cas: {type: string, required: true}
    lang: {type: string, description: Two-letter language code}
requests:
- query: "B00412 has nothing left in it"
  code: var_1 = bottle_empty(barcode="B00412")
- query: "Our new postdoc starts on the 9th and will get through acetonitrile very fast. Please buy half a dozen of the 2.5 litre bottles, HPLC quality, and charge them to CHM-4471/b. There's no hurry, normal delivery is fine."
  code: |-
    var_1 = cas_for(substance="acetonitrile")
    var_2 = purchase(cas=var_1, ml=2500, bottles=6, grade="hplc", cost_centre="CHM-4471/b", rush=False)
- query: "hazards of 7664-39-3, in Spanish"
  code: var_1 = safety_sheet(cas="7664-39-3", lang="es")
- query: "do we have any unopened toluene?"
  code: |-
    var_1 = cas_for(substance="toluene")
    var_2 = bottles_of(cas=var_1, sealed=True)
- query: "fume hood 3 is beeping"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "B7781 back on the shelf, about a quarter litre in it"
  code: var_1 = bottle_return(barcode="B7781", ml_left=250)
- query: "Old diethyl ether forms peroxides and the safety office has given us 7 days to deal with ours. Every bottle of it that is past its date, whatever the grade and wherever it is, needs to be collected as solvent waste."
  code: |-
    var_1 = cas_for(substance="diethyl ether")
    var_2 = bottles_of(cas=var_1)
    for loop_var in var_2:
        if loop_var.expired:
            temp_1 = waste_pickup(barcode=loop_var.barcode, stream="solvent")
- messages:
  - {role: user, content: "B20 is finished, order a litre of 67-64-1"}
  - {role: assistant, content: "var_1 = bottle_empty(barcode=\"B20\")\nvar_2 = purchase(cas=\"67-64-1\", ml=1000)"}
  query: |-
    Result of bottle_empty: null
    Error in purchase: only sold in 500 ml bottles; order 2 for this amount
  code: var_1 = purchase(cas="67-64-1", ml=500, bottles=2)
- query: "I'm taking B3391"
  code: |-
    var_1 = ask_user(question="What is the room?")
    var_2 = bottle_checkout(barcode="B3391", room=var_1)
- query: "Take away B51 (old chloroform) and B52 (sodium hydroxide, and it's dripping)"
  code: |-
    var_1 = waste_pickup(barcode="B51", stream="halogenated")
    var_2 = waste_pickup(barcode="B52", stream="base", leaking=True)
- query: "sign out the shortest-dated bottle of 67-56-1 to 2.14"
  code: |-
    var_1 = bottles_of(cas="67-56-1")
    var_2 = bottle_checkout(barcode=var_1[0].barcode, room="2.14")
- query: "how do I make up 0.1 molar HCl from the concentrated?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I need pyridine for a reaction that has to start by 3 today. If there's a bottle anywhere, send the first one up to G.07. If we have none at all, order 100 ml as fast as they can ship it."
  code: |-
    var_1 = cas_for(substance="pyridine")
    var_2 = bottles_of(cas=var_1)
    if len(var_2) > 0:
        temp_1 = bottle_checkout(barcode=var_2[0].barcode, room="G.07")
    else:
        temp_2 = purchase(cas=var_1, ml=100, rush=True)
- query: "B908 → lab 3.22"
  code: var_1 = bottle_checkout(barcode="B908", room="3.22")
- messages:
  - {role: user, content: "what 110-54-3 is in 1.05"}
  - {role: assistant, content: 'var_1 = bottles_of(cas="110-54-3", room="1.05")'}
  context: 'Result of bottles_of: [{"barcode": "B610", "ml_left": 5, "expired": false}, {"barcode": "B644", "ml_left": 900, "expired": false}]'
  query: "just used the last dregs of the nearly empty one"
  code: var_1 = bottle_empty(barcode="B610")
- query: "is N,N-dimethylformamide nasty? get me the sheet"
  code: |-
    var_1 = cas_for(substance="N,N-dimethylformamide")
    var_2 = safety_sheet(cas=var_1)
- query: "buy more glycerol, technical is fine"
  code: |-
    var_1 = cas_for(substance="glycerol")
    var_2 = ask_user(question="What is the bottle size in ml?")
    var_3 = purchase(cas=var_1, ml=var_2, grade="technical")
- query: "sheet for 50-00-0 in German and in Polish"
  code: |-
    var_1 = safety_sheet(cas="50-00-0", lang="de")
    var_2 = safety_sheet(cas="50-00-0", lang="pl")
- query: "Room 4.01 is being repainted for 2 weeks and the decorators won't go in while there's anything flammable. I've carried all its bottles of 64-17-5 back down to the store, so please book each of them in again."
  code: |-
    var_1 = bottles_of(cas="64-17-5", room="4.01")
    for loop_var in var_1:
        temp_1 = bottle_return(barcode=loop_var.barcode)
- query: "where has my order from last week got to"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "already-open analytical 7697-37-2, any?"
  code: var_1 = bottles_of(cas="7697-37-2", grade="analytical", sealed=False)
- messages:
  - {role: user, content: "B14 to room 2.02"}
  - {role: assistant, content: 'var_1 = bottle_checkout(barcode="B14", room="2.02")'}
  query: "B15 with it"
  code: var_1 = bottle_checkout(barcode="B15", room="2.02")
- query: "B277 is half full of sulfuric nobody wants, bottle's sound"
  code: var_1 = waste_pickup(barcode="B277", stream="acid", leaking=False)
- query: "four 5 L of 141-78-6"
  code: var_1 = purchase(cas="141-78-6", ml=5000, bottles=4)
