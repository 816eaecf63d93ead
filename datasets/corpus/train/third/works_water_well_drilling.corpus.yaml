tools:
- name: StartBorehole
  description: Open the log of a new well.
  parameters:
    owner: {type: string, required: true}
    position: {type: object, description: Decimal degrees; south and west are negative, properties: {lat: {type: number}, lon: {type: number}}, required: [lat, lon]}
    purpose: {enum: [domestic, irrigation, monitoring, geothermal]}
    diameter_mm: {type: integer}
  returns: {type: string, description: The borehole's ID}
- name: BoreholesOfOwner
  description: "An owner's wells, newest first."
  read_only: true
  parameters:
    owner: {type: string, required: true}
  returns: {type: array, items: {properties: {id: string, depth_m: number, dry: boolean}}}
- name: GetBorehole
  read_only: true
  parameters:
    id: {type: string, required: true}
  returns: {properties: {depth_m: number, water_level_m: number, yield_lpm: integer}}
- name: LogStratum
  description: Record the ground between two depths.
  parameters:
    id: {type: string, required: true}
    top_m: {type: number, required: true}
    base_m: {type: number, required: true}
    ground: {enum: [clay, sand, gravel, chalk, granite], required: true}
    water_struck: {type: boolean}
- name: SetCasing
  description: Line the hole from the surface down.
  parameters:
    id: {type: string, required: true}
    to_m: {type: number, required: true}
    material: {enum: [steel, pvc]}
    grouted: {type: boolean}
- name: BookPumpTest
  parameters:
    id: {type: string, required: true}
    day: {type: string, format: date, required: true}
    hours: {type: integer}
- name: CapBorehole
  description: Fit a lid so that the well can be used later.
  parameters:
    id: {type: string, required: true}
- name: PlugBorehole
  description: Fill the well with cement for ever.
  parameters:
    id: {type: string, required: true}
requests:
- query: "BH-14, 6 to 11.5 chalk, wet"
  code: var_1 = LogStratum(id="BH-14", top_m=6.0, base_m=11.5, ground="chalk", water_struck=True)
- query: "The rig has arrived at Wanjiru Kamau's place after 4 hours on a bad road and we're about to spud. The GPS says 1.25 south, 36.8 east. It's for watering her avocado trees, and we'll be drilling at 20 cm across."
  code: 'var_1 = StartBorehole(owner="Wanjiru Kamau", position={"lat": -1.25, "lon": 36.8}, purpose="irrigation", diameter_mm=200)'
- query: "line BH-9 in plastic all the way to the bottom"
  code: |-
    var_1 = GetBorehole(id="BH-9")
    var_2 = SetCasing(id="BH-9", to_m=var_1.depth_m, material="pvc")
- query: "is the water from BH-30 safe to drink?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "BH-2 we'll come back to next year. BH-3 is finished with for good."
  code: |-
    var_1 = CapBorehole(id="BH-2")
    var_2 = PlugBorehole(id="BH-3")
- query: "three-day yield trial on Hacienda El Roble's newest well, starting Monday"
  context: "Today is Thursday 2025-05-22."
  code: |-
    var_1 = BoreholesOfOwner(owner="Hacienda El Roble")
    var_2 = BookPumpTest(id=var_1[0].id, day="2025-05-26", hours=72)
- query: "Stannard Estates have had a letter from the regulator about open holes on their land after a calf fell into one. They've had us drill about 9 over the years. Any that came up dry are to be cemented up."
  code: |-
    var_1 = BoreholesOfOwner(owner="Stannard Estates")
    for loop_var in var_1:
        if loop_var.dry:
            temp_1 = PlugBorehole(id=loop_var.id)
- messages:
  - {role: user, content: "BH-5: clay 0 to 8, and steel casing to 10"}
  - {role: assistant, content: "var_1 = LogStratum(id=\"BH-5\", top_m=0.0, base_m=8.0, ground=\"clay\")\nvar_2 = SetCasing(id=\"BH-5\", to_m=10.0, material=\"steel\")"}
  query: |-
    Result of LogStratum: null
    Error in SetCasing: casing cannot pass the drilled depth of 8 m
  code: var_1 = SetCasing(id="BH-5", to_m=8.0, material="steel")
- query: "BH-47 needs a 24 hour pump test"
  code: |-
    var_1 = ask_user(question="What is the day of the test?")
    var_2 = BookPumpTest(id="BH-47", day=var_1, hours=24)
- query: "how far down is the water in BH-21"
  code: var_1 = GetBorehole(id="BH-21")
- query: "Today we carried on from where BH-60 had got to and went another 18 metres, all of it through granite, wearing out 2 bits on the way. There was not a drop of water in it. Please add that to the log."
  code: |-
    var_1 = GetBorehole(id="BH-60")
    var_2 = LogStratum(id="BH-60", top_m=var_1.depth_m, base_m=var_1.depth_m + 18, ground="granite", water_struck=False)
- query: "drill the cement back out of BH-3, they've changed their minds"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "BH-72 went sand from the surface to 3, then gravel to 7"
  code: |-
    var_1 = LogStratum(id="BH-72", top_m=0.0, base_m=3.0, ground="sand")
    var_2 = LogStratum(id="BH-72", top_m=3.0, base_m=7.0, ground="gravel")
- query: "under 5 litres a minute and BH-18 gets filled in, otherwise just put a lid on"
  code: |-
    var_1 = GetBorehole(id="BH-18")
    if var_1.yield_lpm < 5:
        temp_1 = PlugBorehole(id="BH-18")
    else:
        temp_2 = CapBorehole(id="BH-18")
- messages:
  - {role: user, content: "wells for Ólafur Briem"}
  - {role: assistant, content: 'var_1 = BoreholesOfOwner(owner="Ólafur Briem")'}
  context: 'Result of BoreholesOfOwner: [{"id": "BH-101", "depth_m": 44, "dry": false}, {"id": "BH-86", "depth_m": 190, "dry": false}]'
  query: "test the deep one on 5 Aug 2027"
  code: var_1 = BookPumpTest(id="BH-86", day="2027-08-05")
- query: "New hole for a heat pump at 59.33, 18.07 for Brf Eken, and the first 4 m were clay"
  code: |-
    var_1 = StartBorehole(owner="Brf Eken", position={"lat": 59.33, "lon": 18.07}, purpose="geothermal")
    var_2 = LogStratum(id=var_1, top_m=0.0, base_m=4.0, ground="clay")
- query: "put steel down BH-33"
  code: |-
    var_1 = ask_user(question="What is the casing depth in metres?")
    var_2 = SetCasing(id="BH-33", to_m=var_1, material="steel")
- query: "what have we drilled for Mwangi Dairies?"
  code: var_1 = BoreholesOfOwner(owner="Mwangi Dairies")
- query: "The building project at Northfield Homes has been paused for 18 months, but they'll certainly want their wells when it restarts, so nothing permanent please. Just get every one of them covered so no one can drop things down."
  code: |-
    var_1 = BoreholesOfOwner(owner="Northfield Homes")
    for loop_var in var_1:
        temp_1 = CapBorehole(id=loop_var.id)
- query: "How deep would I have to go to find water in my garden?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "BH-55 lined to twenty-two and a half, cemented in behind"
  code: var_1 = SetCasing(id="BH-55", to_m=22.5, grouted=True)
- messages:
  - {role: user, content: "BH-8 sand from 2 to 9"}
  - {role: assistant, content: 'var_1 = LogStratum(id="BH-8", top_m=2.0, base_m=9.0, ground="sand")'}
  query: "then clay down to 15"
  code: var_1 = LogStratum(id="BH-8", top_m=9.0, base_m=15.0, ground="clay")
- query: "yield of Dilnoza Karimova's latest well?"
  code: |-
    var_1 = BoreholesOfOwner(owner="Dilnoza Karimova")
    var_2 = GetBorehole(id=var_1[0].id)
- query: "BH-40 is contaminated with diesel and must never be used again"
  code: var_1 = PlugBorehole(id="BH-40")
