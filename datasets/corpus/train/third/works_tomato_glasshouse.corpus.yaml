tools:
- name: climate.read
  description: Air in a compartment at present.
  read_only: true
  parameters:
    compartment: {type: integer, required: true}
  returns: {properties: {temp: number, rh: integer, co2: integer}}
- name: vents.open
  parameters:
    compartment: {type: integer, required: true}
    fraction: {type: number, required: true, description: "0 is shut, 1 is wide open"}
    side: {enum: [windward, leeward, both]}
- name: drip.recipe
  description: Change the feeding of a compartment.
  parameters:
    compartment: {type: integer, required: true}
    ml_per_plant: {type: integer}
    ec: {type: number, description: Conductivity}
    ph: {type: number}
    first_shot: {type: string, format: time}
    reuse_drain: {type: boolean}
- name: crop.where
  description: Compartments planted with a variety.
  read_only: true
  parameters:
    variety: {type: string, required: true}
  returns: {type: array, items: {type: integer}}
- name: crew.find
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {badge: string}}
- name: crew.task
  description: Give a worker rows to do.
  parameters:
    badge: {type: string, required: true, description: "Such as W31"}
    job: {enum: [pick, deleaf, lower, twist], required: true}
    rows: {type: array, items: {type: integer}, required: true}
- name: scout.report
  description: Note a pest or disease.
  parameters:
    row: {type: integer, required: true}
    pest: {enum: [whitefly, spider_mite, botrytis, caterpillar], required: true}
    photo_url: {type: string}
requests:
- query: "roof half open in 3, sheltered side only"
  code: var_1 = vents.open(compartment=3, fraction=0.5, side="leeward")
- query: "Ionuț Rusu on harvest, rows 14 to 17"
  code: |-
    var_1 = crew.find(name="Ionuț Rusu")
    var_2 = crew.task(badge=var_1.badge, job="pick", rows=[14, 15, 16, 17])
- query: "grey fuzzy mould on stems in row 52, pic at https://img.example.com/gh/52_a.jpg?v=2 if you need it"
  code: var_1 = scout.report(row=52, pest="botrytis", photo_url="https://img.example.com/gh/52_a.jpg?v=2")
- query: "The adviser came by and wasn't happy with the 12 slabs he sampled in compartment 2. He wants fresh water only, no recirculating, pH 5.6 and an EC of 3.2, starting at half seven each morning, with one and a half litres a plant."
  code: var_1 = drip.recipe(compartment=2, ml_per_plant=1500, ec=3.2, ph=5.6, first_shot="07:30", reuse_drain=False)
- query: "switch the grow lamps on in 4"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "EC 4 for all the Piccolo"
  code: |-
    var_1 = crop.where(variety="Piccolo")
    for loop_var in var_1:
        temp_1 = drip.recipe(compartment=loop_var, ec=4.0)
- query: "W18 strips the bottom leaves in 3 and 5"
  code: var_1 = crew.task(badge="W18", job="deleaf", rows=[3, 5])
- messages:
  - {role: user, content: "open 6 a quarter"}
  - {role: assistant, content: 'var_1 = vents.open(compartment=6, fraction=0.25)'}
  query: "hail coming, shut it"
  code: var_1 = vents.open(compartment=6, fraction=0.0)
- query: "Put Amina Said on lowering"
  code: |-
    var_1 = crew.find(name="Amina Said")
    var_2 = ask_user(question="What are the rows?")
    var_3 = crew.task(badge=var_1.badge, job="lower", rows=var_2)
- query: "fine webbing under the leaves in 8, and grubs chewing fruit in 31"
  code: |-
    var_1 = scout.report(row=8, pest="spider_mite")
    var_2 = scout.report(row=31, pest="caterpillar")
- query: "Crack compartment 1 open 10% if humidity's above 88"
  code: |-
    var_1 = climate.read(compartment=1)
    if var_1.rh > 88:
        temp_1 = vents.open(compartment=1, fraction=0.1)
- query: "how many kilos did W18 pick last week"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "feels like a sauna in 5, what's it reading"
  code: var_1 = climate.read(compartment=5)
- query: "how warm is the first compartment with Merlice in it?"
  code: |-
    var_1 = crop.where(variety="Merlice")
    var_2 = climate.read(compartment=var_1[0])
- messages:
  - {role: user, content: "Have Tuan Pham twist row 9"}
  - {role: assistant, content: "var_1 = crew.find(name=\"Tuan Pham\")\nvar_2 = crew.task(badge=var_1.id, job=\"twist\", rows=[9])"}
  query: |-
    Result of crew.find: {"badge": "W64"}
    Error: var_1 has no field id
  code: var_1 = crew.task(badge="W64", job="twist", rows=[9])
- query: "saw whitefly, log it"
  code: |-
    var_1 = ask_user(question="What is the row?")
    var_2 = scout.report(row=var_1, pest="whitefly")
- query: "7 and 8 wide open on both sides"
  code: |-
    var_1 = vents.open(compartment=7, fraction=1.0, side="both")
    var_2 = vents.open(compartment=8, fraction=1.0, side="both")
- query: "Sungold splits when it gets too hot and we lost 90 crates that way in July. Go through the compartments where it's growing, and in those over 27 degrees put the vents to 80 percent."
  code: |-
    var_1 = crop.where(variety="Sungold")
    for loop_var in var_1:
        temp_1 = climate.read(compartment=loop_var)
        if temp_1.temp > 27:
            temp_2 = vents.open(compartment=loop_var, fraction=0.8)
- query: "where did we put the Marmande"
  code: var_1 = crop.where(variety="Marmande")
- query: "Order parasitic wasps for the whitefly"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Row 40: Olga Petrenko picks it, Kofi Mensah drops the plants down"
  code: |-
    var_1 = crew.find(name="Olga Petrenko")
    var_2 = crew.find(name="Kofi Mensah")
    var_3 = crew.task(badge=var_1.badge, job="pick", rows=[40])
    var_4 = crew.task(badge=var_2.badge, job="lower", rows=[40])
- messages:
  - {role: user, content: "which compartments have Brioso"}
  - {role: assistant, content: 'var_1 = crop.where(variety="Brioso")'}
  context: "Result of crop.where: [4, 9]"
  query: "start watering the second one at 6am"
  code: var_1 = drip.recipe(compartment=9, first_shot="06:00")
- query: "UV steriliser is fixed so 10 can go back to recycling its run-off"
  context: "Today is Saturday 2024-05-11."
  code: var_1 = drip.recipe(compartment=10, reuse_drain=True)
- query: "get María José Pérez winding the heads round the strings in 22 and 24"
  code: |-
    var_1 = crew.find(name="María José Pérez")
    var_2 = crew.task(badge=var_1.badge, job="twist", rows=[22, 24])
