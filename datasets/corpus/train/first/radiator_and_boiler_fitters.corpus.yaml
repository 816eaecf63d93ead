tools:
- name: Customer_Find
  description: Customer and their boiler, by name or first line of address.
  read_only: true
  parameters:
    q: {type: string, required: true}
  returns: {properties: {CustomerNo: integer, BoilerModel: string, UnderWarranty: boolean, LastFitter: string}}
- name: Customer_DueService
  description: Customers whose yearly service falls in a month.
  read_only: true
  parameters:
    month: {type: integer, minimum: 1, maximum: 12, required: true}
    landlordsOnly: {type: boolean}
  returns: {type: array, items: {properties: {CustomerNo: integer, OnCarePlan: boolean}}}
- name: Customer_Remind
  description: Send a service reminder.
  parameters:
    customerNo: {type: integer, required: true}
- name: Visit_Book
  parameters:
    customerNo: {type: integer, required: true}
    job: {enum: [service, no_heat, leak, safety_check, install, power_flush], required: true}
    date: {type: string, format: date, description: First available if omitted}
    window: {enum: [am, pm, evening]}
    fitter: {type: string}
    noCharge: {type: boolean}
  returns: {properties: {VisitNo: string}}
- name: Boiler_FaultCode
  description: What a code on the display means, and the part that usually cures it.
  read_only: true
  parameters:
    model: {type: string, required: true}
    code: {type: string, required: true}
  returns: {properties: {Meaning: string, PartNo: string}}
- name: Part_Reserve
  description: Put a part by at the merchant's.
  parameters:
    partNo: {type: string, required: true}
    qty: {type: integer, default: 1}
    visitNo: {type: string}
- name: Room_HeatLoss
  description: Watts needed to heat a room.
  read_only: true
  parameters:
    areaM2: {type: number, required: true}
    glazing: {enum: [single, double, triple]}
    outsideWalls: {type: integer}
  returns: {type: number}
- name: Radiator_Pick
  description: The smallest radiator that gives an output.
  read_only: true
  parameters:
    watts: {type: number, required: true}
    maxWidthMm: {type: integer}
  returns: {properties: {PartNo: string, Price: number}}
requests:
- query: "Mrs Adeyinka's boiler is flashing F28, what's that mean on hers?"
  code: |-
    var_1 = Customer_Find(q="Adeyinka")
    var_2 = Boiler_FaultCode(model=var_1.BoilerModel, code="F28")
- query: "A bedroom measures 4 metres by 3.5 metres and is 2.4 metres high. It has two external walls and its windows are double glazed. How much heat does it require?"
  code: var_1 = Room_HeatLoss(areaM2=14.0, glazing="double", outsideWalls=2)
- query: "October's services: book the ones on the care plan straight in, and send the rest a reminder"
  code: |-
    var_1 = Customer_DueService(month=10)
    for loop_var in var_1:
        if loop_var.OnCarePlan:
            temp_1 = Visit_Book(customerNo=loop_var.CustomerNo, job="service")
        else:
            temp_2 = Customer_Remind(customerNo=loop_var.CustomerNo)
- query: "switch me to a cheaper gas tariff"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "put by two P-1180 and a P-344"
  code: |-
    var_1 = Part_Reserve(partNo="P-1180", qty=2)
    var_2 = Part_Reserve(partNo="P-344", qty=1)
- query: "size a rad for a 22 square metre lounge, single glazed, and reserve it"
  code: |-
    var_1 = Room_HeatLoss(areaM2=22.0, glazing="single")
    var_2 = Radiator_Pick(watts=var_1)
    var_3 = Part_Reserve(partNo=var_2.PartNo)
- query: "customer 5120, water dripping from under the boiler, tomorrow after lunch"
  context: "Today is Thursday 2025-01-09."
  code: var_1 = Visit_Book(customerNo=5120, job="leak", date="2025-01-10", window="pm")
- query: "House is freezing at 8 Priory Gardens, boiler won't fire. Book it, free of charge if it's still under warranty."
  code: |-
    var_1 = Customer_Find(q="8 Priory Gardens")
    if var_1.UnderWarranty:
        temp_1 = Visit_Book(customerNo=var_1.CustomerNo, job="no_heat", noCharge=True)
    else:
        temp_2 = Visit_Book(customerNo=var_1.CustomerNo, job="no_heat")
- messages:
  - {role: user, content: "E119 on a Calora 30"}
  - {role: assistant, content: 'var_1 = Boiler_FaultCode(model="Calora 30", code="E119")'}
  context: 'Result of Boiler_FaultCode: {"Meaning": "Pressure sensor failure", "PartNo": "P-7702"}'
  query: "get one put aside for visit VS-310"
  code: var_1 = Part_Reserve(partNo="P-7702", qty=1, visitNo="VS-310")
- query: "what does code L2 mean"
  code: |-
    var_1 = ask_user(question="What is the boiler model?")
    var_2 = Boiler_FaultCode(model=var_1, code="L2")
- query: "Hello, this is Bernadette Okoro. It's time for my yearly once-over again, and I would very much like the same young man who came last time, as he took his boots off and the 2 cats liked him. Mornings are best."
  code: |-
    var_1 = Customer_Find(q="Bernadette Okoro")
    var_2 = Visit_Book(customerNo=var_1.CustomerNo, job="service", window="am", fitter=var_1.LastFitter)
- query: "how far away is the fitter for VS-310"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "need 1.8 kW out of a radiator no wider than 90 cm"
  code: var_1 = Radiator_Pick(watts=1800.0, maxWidthMm=900)
- query: "nudge every landlord who's due next month"
  context: "Today is Monday 2026-05-11."
  code: |-
    var_1 = Customer_DueService(month=6, landlordsOnly=True)
    for loop_var in var_1:
        temp_1 = Customer_Remind(customerNo=loop_var.CustomerNo)
- query: "heat loss for an 18 m2 room with double glazing, and again with triple"
  code: |-
    var_1 = Room_HeatLoss(areaM2=18.0, glazing="double")
    var_2 = Room_HeatLoss(areaM2=18.0, glazing="triple")
- query: "3307 has no heating, it's a Vesta 24 showing F75. Book a visit and have the likely part waiting for it."
  code: |-
    var_1 = Visit_Book(customerNo=3307, job="no_heat")
    var_2 = Boiler_FaultCode(model="Vesta 24", code="F75")
    var_3 = Part_Reserve(partNo=var_2.PartNo, visitNo=var_1.VisitNo)
- query: "what boiler did we put in at 41 Cliff Road"
  code: var_1 = Customer_Find(q="41 Cliff Road")
- query: "find a 1200 watt radiator and reserve three if it's under 90 quid"
  code: |-
    var_1 = Radiator_Pick(watts=1200.0)
    if var_1.Price < 90:
        temp_1 = Part_Reserve(partNo=var_1.PartNo, qty=3)
- query: "email 5120 a copy of last year's gas certificate"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Kev does safety checks at 880 and 881 on 14 Sept 2026, morning and afternoon respectively"
  code: |-
    var_1 = Visit_Book(customerNo=880, job="safety_check", date="2026-09-14", window="am", fitter="Kev")
    var_2 = Visit_Book(customerNo=881, job="safety_check", date="2026-09-14", window="pm", fitter="Kev")
- query: "Lars Engstrom keeps forgetting his service, send him a reminder"
  code: |-
    var_1 = Customer_Find(q="Lars Engstrom")
    var_2 = Customer_Remind(customerNo=var_1.CustomerNo)
- messages:
  - {role: user, content: "Install for 7741 on 2025-06-03, and reserve P-9000 against it"}
  - {role: assistant, content: "var_1 = Visit_Book(customerNo=7741, job=\"install\", date=\"2025-06-03\")\nvar_2 = Part_Reserve(partNo=\"P-9000\", visitNo=var_1.VisitNo)"}
  query: |-
    Result of Visit_Book: {"VisitNo": "VS-862"}
    Error in Part_Reserve: P-9000 is superseded by P-9010
  code: var_1 = Part_Reserve(partNo="P-9010", visitNo="VS-862")
- query: "which radiator for a 9 m2 box room with one outside wall? allow 10% extra on the watts"
  code: |-
    var_1 = Room_HeatLoss(areaM2=9.0, outsideWalls=1)
    var_2 = Radiator_Pick(watts=var_1 * 1.1)
- query: "All 11 radiators at customer 2619's are cold at the bottom and the water came out black when we bled one. The whole system wants the sludge blasting out of it, whenever we can first fit it in."
  code: var_1 = Visit_Book(customerNo=2619, job="power_flush")
