tools:
- name: RouteForStreet
  description: The gritting route that covers a street.
  read_only: true
  parameters:
    street: {type: string, required: true}
  returns: {properties: {route: string, depot: string}}
- name: SurfaceNow
  description: Road sensor readings at this moment.
  read_only: true
  parameters:
    route: {type: string, required: true, description: "Route code, e.g. R4"}
  returns: {properties: {temp: number, wet: boolean}}
- name: SurfaceTonight
  description: Forecast lowest road temperature for the coming night.
  read_only: true
  parameters:
    route: {type: string, required: true}
  returns: {type: number}
- name: SendSpreader
  parameters:
    route: {type: string, required: true}
    rate: {type: integer, description: Grams per square metre}
    start: {type: string, format: time, description: "24-hour HH:MM"}
    material: {enum: [rock_salt, brine, sand]}
    plough: {type: boolean}
  returns: {properties: {run: string}}
- name: StandDown
  description: Call off a run.
  parameters:
    run: {type: string, required: true}
- name: DepotInfo
  read_only: true
  parameters:
    depot: {type: string, required: true}
  returns: {properties: {salt_tonnes: integer, capacity_tonnes: integer, routes: "list[string]"}}
- name: OrderSalt
  parameters:
    depot: {type: string, required: true}
    tonnes: {type: integer, required: true}
    by: {type: string, format: date}
- name: RefillBin
  description: Top up the roadside grit box on a street.
  parameters:
    street: {type: string, required: true}
requests:
- query: "Snow's lying about 8 cm deep on R12 and the school buses go through at 7. Get a wagon out at quarter to five in the morning with the blade fitted, putting down 40 grams of rock salt."
  code: var_1 = SendSpreader(route="R12", rate=40, start="04:45", material="rock_salt", plough=True)
- query: "is R3 going to freeze overnight?"
  code: var_1 = SurfaceTonight(route="R3")
- query: "police say Gallows Hill is like glass, get it treated"
  code: |-
    var_1 = RouteForStreet(street="Gallows Hill")
    var_2 = SendSpreader(route=var_1.route)
- query: "yellow box on St Brigid's Terrace is empty"
  code: var_1 = RefillBin(street="St Brigid's Terrace")
- query: "Was R7 gritted on the night of the 14th? It's for an insurance claim."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Fill the Northgate barn to the brim"
  code: |-
    var_1 = DepotInfo(depot="Northgate")
    var_2 = OrderSalt(depot="Northgate", tonnes=var_1.capacity_tonnes - var_1.salt_tonnes)
- query: "Treat at 8pm each of Eastfield's routes that's forecast to go below zero"
  code: |-
    var_1 = DepotInfo(depot="Eastfield")
    for loop_var in var_1.routes:
        temp_1 = SurfaceTonight(route=loop_var)
        if temp_1 < 0:
            temp_2 = SendSpreader(route=loop_var, start="20:00")
- messages:
  - {role: user, content: "R9 at 10pm"}
  - {role: assistant, content: 'var_1 = SendSpreader(route="R9", start="22:00")'}
  context: 'Result of SendSpreader: {"run": "G-4471"}'
  query: "cloud's come over, forget it"
  code: var_1 = StandDown(run="G-4471")
- query: "salt water on R1, sand on R15"
  code: |-
    var_1 = SendSpreader(route="R1", material="brine")
    var_2 = SendSpreader(route="R15", material="sand")
- query: "Moorside needs more salt by Friday"
  context: "Today is Tuesday 2026-01-06."
  code: |-
    var_1 = ask_user(question="What is the number of tonnes?")
    var_2 = OrderSalt(depot="Moorside", tonnes=var_1, by="2026-01-09")
- query: "how cold is the tarmac on Viaduct Road at the minute"
  code: |-
    var_1 = RouteForStreet(street="Viaduct Road")
    var_2 = SurfaceNow(route=var_1.route)
- query: "G-208 not needed"
  code: var_1 = StandDown(run="G-208")
- query: "There's a massive pothole on Chapel Lane"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "R6: 20 grams if it's wet out there, 10 if not"
  code: |-
    var_1 = SurfaceNow(route="R6")
    if var_1.wet:
        temp_1 = SendSpreader(route="R6", rate=20)
    else:
        temp_2 = SendSpreader(route="R6", rate=10)
- messages:
  - {role: user, content: "Send R2 out and order 45 t for Quayside"}
  - {role: assistant, content: "var_1 = SendSpreader(route=\"R2\")\nvar_2 = OrderSalt(depot=\"Quayside\", tonnes=45)"}
  query: |-
    Result of SendSpreader: {"run": "G-990"}
    Error in OrderSalt: minimum order is 58 tonnes
  code: var_1 = OrderSalt(depot="Quayside", tonnes=58)
- query: "A councillor for ward 11 has been on the phone worrying that we'll run out like we did in 2010. Can you tell me how much salt is held at whichever depot looks after Kościuszko Avenue?"
  code: |-
    var_1 = RouteForStreet(street="Kościuszko Avenue")
    var_2 = DepotInfo(depot=var_1.depot)
- query: "R20 now and tonight, what are we looking at"
  code: |-
    var_1 = SurfaceNow(route="R20")
    var_2 = SurfaceTonight(route="R20")
- query: "our grit box has nothing in it"
  code: |-
    var_1 = ask_user(question="What is the street?")
    var_2 = RefillBin(street=var_1)
- query: "600 tonnes to Harbour by the last day of November 2027"
  code: var_1 = OrderSalt(depot="Harbour", tonnes=600, by="2027-11-30")
- query: "everything out of Westburn, no blades"
  code: |-
    var_1 = DepotInfo(depot="Westburn")
    for loop_var in var_1.routes:
        temp_1 = SendSpreader(route=loop_var, plough=False)
- query: "Can you add Orchard Rise to a gritting route?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "refill the box on Kiln Brae"}
  - {role: assistant, content: 'var_1 = RefillBin(street="Kiln Brae")'}
  query: "do the lorries come down there at all?"
  code: var_1 = RouteForStreet(street="Kiln Brae")
- query: "two passes on R8 at 15 g, one at 7pm and one at 2am"
  code: |-
    var_1 = SendSpreader(route="R8", rate=15, start="19:00")
    var_2 = SendSpreader(route="R8", rate=15, start="02:00")
- query: "what's tonight's low for Ferry Brae"
  code: |-
    var_1 = RouteForStreet(street="Ferry Brae")
    var_2 = SurfaceTonight(route=var_1.route)
