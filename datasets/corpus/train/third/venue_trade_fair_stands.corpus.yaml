tools:
- name: GetExhibitor
  description: Finds a company that has a contract for this fair.
  read_only: true
  parameters:
    company: {type: string, required: true, description: The company's trading name.}
  returns: {properties: {exhibitorNo: string, stand: string, insured: boolean}}
- name: GetStand
  description: Shows a stand's floor area and who occupies it.
  read_only: true
  parameters:
    stand: {type: string, required: true, description: "The stand number, e.g. 3B-20."}
  returns: {properties: {sqm: number, exhibitorNo: string}}
- name: FreeStands
  description: Lists unlet stands from the smallest to the largest.
  read_only: true
  parameters:
    hall: {type: integer, description: The number of the hall.}
    corner: {type: boolean, description: Whether the stand must be on a corner.}
    minSqm: {type: number, description: The least floor area in square metres.}
  returns: {type: array, items: {properties: {stand: string, sqm: number}}}
- name: AllocateStand
  description: Lets a stand to an exhibitor.
  parameters:
    exhibitorNo: {type: string, required: true, description: "The exhibitor number, e.g. EX55."}
    stand: {type: string, required: true, description: The stand number.}
- name: OrderPower
  description: Runs an electrical supply to a stand.
  parameters:
    stand: {type: string, required: true, description: The stand number.}
    watts: {type: integer, required: true, description: The load in watts.}
    overnight: {type: boolean, description: Whether it stays live when the hall is shut.}
    threePhase: {type: boolean, description: Whether a three-phase supply is needed.}
- name: OrderCarpet
  description: Has carpet laid on a stand.
  parameters:
    stand: {type: string, required: true, description: The stand number.}
    sqm: {type: number, required: true, description: The area to cover.}
    colour: {enum: [grey, red, green, blue, black], description: The colour of the carpet.}
- name: PrintBadges
  description: Prints staff badges for an exhibitor.
  parameters:
    exhibitorNo: {type: string, required: true, description: The exhibitor number.}
    people: {type: array, required: true, description: "One entry for each person, with name and optionally job.", items: {type: object, properties: {name: {type: string}, job: {type: string}}, required: [name]}}
- name: IssueDockPass
  description: Issues one pass that lets one vehicle into the loading bay.
  parameters:
    exhibitorNo: {type: string, required: true, description: The exhibitor number.}
    vehicle: {enum: [car, van, lorry], description: The size of the vehicle.}
requests:
- query: "Verdant Pumps want their whole floor covered, the colour of grass"
  code: |-
    var_1 = GetExhibitor(company="Verdant Pumps")
    var_2 = GetStand(stand=var_1.stand)
    var_3 = OrderCarpet(stand=var_1.stand, sqm=var_2.sqm, colour="green")
- query: "2A-14 needs 3.5 kW, single phase, and their 2 freezers have to run all night"
  code: var_1 = OrderPower(stand="2A-14", watts=3500, overnight=True, threePhase=False)
- query: "EX71 has four artics coming, each needs to get into the bay"
  code: |-
    for loop_var in range(4):
        temp_1 = IssueDockPass(exhibitorNo="EX71", vehicle="lorry")
- query: "Lanyards for the people on 5C-02: Inès Maréchal, Sales Director, and Kofi Boateng."
  code: |-
    var_1 = GetStand(stand="5C-02")
    var_2 = PrintBadges(exhibitorNo=var_1.exhibitorNo, people=[{"name": "Inès Maréchal", "job": "Sales Director"}, {"name": "Kofi Boateng"}])
- query: "How many visitors came through yesterday?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Mikkelsen Optik signed late, this being their 9th year with us, and still have nowhere to stand. Their budget is tight, so give them the smallest corner spot left in hall 4 that's at least 12 square metres."
  code: |-
    var_1 = GetExhibitor(company="Mikkelsen Optik")
    var_2 = FreeStands(hall=4, corner=True, minSqm=12.0)
    var_3 = AllocateStand(exhibitorNo=var_1.exhibitorNo, stand=var_2[0].stand)
- messages:
  - {role: user, content: "1D-09 to EX8, with 20 kW"}
  - role: assistant
    content: |-
      var_1 = AllocateStand(exhibitorNo="EX8", stand="1D-09")
      var_2 = OrderPower(stand="1D-09", watts=20000)
  query: |-
    Result of AllocateStand: null
    Error in OrderPower: loads over 7000 W must be three-phase
  code: var_1 = OrderPower(stand="1D-09", watts=20000, threePhase=True)
- query: "Sakura Robotics have no sockets"
  code: |-
    var_1 = GetExhibitor(company="Sakura Robotics")
    var_2 = ask_user(question="What is the load in watts?")
    var_3 = OrderPower(stand=var_1.stand, watts=var_2)
- query: "anything unsold, any hall?"
  code: var_1 = FreeStands()
- query: "Baltic Rope's Transit is at the gate. Let it in only if their insurance is on file."
  code: |-
    var_1 = GetExhibitor(company="Baltic Rope")
    if var_1.insured:
        temp_1 = IssueDockPass(exhibitorNo=var_1.exhibitorNo, vehicle="van")
- query: "hatchback and an 18-tonner for EX102"
  code: |-
    var_1 = IssueDockPass(exhibitorNo="EX102", vehicle="car")
    var_2 = IssueDockPass(exhibitorNo="EX102", vehicle="lorry")
- query: "Run a water pipe and drain to 2A-14"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The empty plots in hall 6 look shabby. Carpet each of them wall to wall in black."
  code: |-
    var_1 = FreeStands(hall=6)
    for loop_var in var_1:
        temp_1 = OrderCarpet(stand=loop_var.stand, sqm=loop_var.sqm, colour="black")
- query: "navy flooring, 3 m by 6 m, 7F-31"
  code: var_1 = OrderCarpet(stand="7F-31", sqm=18.0, colour="blue")
- messages:
  - {role: user, content: "what's left in hall 2"}
  - {role: assistant, content: "var_1 = FreeStands(hall=2)"}
  context: 'Result of FreeStands: [{"stand": "2C-01", "sqm": 9}, {"stand": "2E-40", "sqm": 54}]'
  query: "Atlas Cranes will have the big one"
  code: |-
    var_1 = GetExhibitor(company="Atlas Cranes")
    var_2 = AllocateStand(exhibitorNo=var_1.exhibitorNo, stand="2E-40")
- query: "how much room have Çelik Makina got?"
  code: |-
    var_1 = GetExhibitor(company="Çelik Makina")
    var_2 = GetStand(stand=var_1.stand)
- query: "Allow 100 watts for each square metre of 4A-07 and order that."
  code: |-
    var_1 = GetStand(stand="4A-07")
    var_2 = OrderPower(stand="4A-07", watts=int(var_1.sqm * 100))
- query: "one more badge on EX19"
  code: |-
    var_1 = ask_user(question="What is the person's name?")
    var_2 = PrintBadges(exhibitorNo="EX19", people=[{"name": var_1}])
- query: "EX240 takes 8B-11"
  code: var_1 = AllocateStand(exhibitorNo="EX240", stand="8B-11")
- query: "Cancel the carpet for 7F-31"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Whoever's on 3B-20 is expanding into 3B-21 as well."
  code: |-
    var_1 = GetStand(stand="3B-20")
    var_2 = AllocateStand(exhibitorNo=var_1.exhibitorNo, stand="3B-21")
- messages:
  - {role: user, content: "500 W to 1A-01"}
  - {role: assistant, content: 'var_1 = OrderPower(stand="1A-01", watts=500)'}
  query: "twice that for 1A-02"
  code: var_1 = OrderPower(stand="1A-02", watts=1000)
- query: "EX33 would like a corner in hall 1 if there is one, the first will do; failing that, the first of anything in hall 3."
  code: |-
    var_1 = FreeStands(hall=1, corner=True)
    if len(var_1) > 0:
        temp_1 = AllocateStand(exhibitorNo="EX33", stand=var_1[0].stand)
    else:
        temp_2 = FreeStands(hall=3)
        temp_3 = AllocateStand(exhibitorNo="EX33", stand=temp_2[0].stand)
- query: "three loading passes for Nova Print Heads, don't know what they're driving"
  code: |-
    var_1 = GetExhibitor(company="Nova Print Heads")
    for loop_var in range(3):
        temp_1 = IssueDockPass(exhibitorNo=var_1.exhibitorNo)
