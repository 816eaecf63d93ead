tools:
- name: WhoAmI
  description: Returns the signed-in resident.
  read_only: true
  parameters: {}
  returns: {properties: {ResidentId: string, UnitId: string}}
- name: FindResident
  description: Finds a resident of the building by full name.
  read_only: true
  parameters:
    Name: {type: string, required: true, description: The resident's name as it is written on the lease.}
  returns: {properties: {ResidentId: string, UnitId: string, IsOwner: boolean}}
- name: GetUnit
  description: Returns an apartment's fobs and its unpaid dues in dollars.
  read_only: true
  parameters:
    UnitId: {type: string, required: true, description: "The ID of the apartment, e.g. U-1204."}
  returns: {properties: {FobIds: "list[string]", DuesOwed: number}}
- name: ReserveAmenity
  description: Holds a shared space for a resident.
  parameters:
    ResidentId: {type: string, required: true, description: "The ID of the resident, e.g. RS-8."}
    Amenity: {enum: [PartyRoom, RoofGrill, GuestSuite, FreightElevator], required: true, description: The space to hold.}
    Date: {type: string, required: true, description: The day written as MM/DD/YYYY.}
    Guests: {type: integer, description: The number of visitors expected.}
    Cleaning: {type: boolean, description: Whether staff clean up afterwards.}
- name: SuspendFob
  description: Turns a door fob off until staff turn it on again.
  parameters:
    FobId: {type: string, required: true, description: The code printed on the fob.}
- name: DestroyFob
  description: Erases a door fob permanently.
  parameters:
    FobId: {type: string, required: true, description: The code printed on the fob.}
- name: PayDues
  description: Charges the apartment's card on file toward its dues.
  parameters:
    UnitId: {type: string, required: true, description: The ID of the apartment.}
    Dollars: {type: number, required: true, description: The sum to charge.}
- name: ReportDefect
  description: Sends the superintendent to an apartment.
  parameters:
    UnitId: {type: string, required: true, description: The ID of the apartment.}
    Trade: {enum: [General, Plumbing, Electrical, Hvac, Pests], required: true, description: The kind of work needed.}
    Urgent: {type: boolean, description: Whether it must be seen today.}
    MayEnter: {type: boolean, description: Whether staff may let themselves in.}
requests:
- query: "There are cockroaches behind my stove, I counted 6. It can wait a few days, and please don't come in while I'm out."
  code: |-
    var_1 = WhoAmI()
    var_2 = ReportDefect(UnitId=var_1.UnitId, Trade="Pests", Urgent=False, MayEnter=False)
- query: "F-2291 went through a shredder, get rid of it for good"
  code: var_1 = DestroyFob(FobId="F-2291")
- query: "settle whatever I owe"
  code: |-
    var_1 = WhoAmI()
    var_2 = GetUnit(UnitId=var_1.UnitId)
    var_3 = PayDues(UnitId=var_1.UnitId, Dollars=var_2.DuesOwed)
- query: "Tomasz Wójcik is abroad for 5 months and wants all his apartment's fobs off until he's back."
  code: |-
    var_1 = FindResident(Name="Tomasz Wójcik")
    var_2 = GetUnit(UnitId=var_1.UnitId)
    for loop_var in var_2.FobIds:
        temp_1 = SuspendFob(FobId=loop_var)
- query: "Has a package come for me?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "my toilet won't stop running"
  context: "Today is Wednesday 2024-05-15. The user is resident RS-61 of unit U-703."
  code: var_1 = ReportDefect(UnitId="U-703", Trade="Plumbing")
- query: "I'd like to barbecue upstairs with eight friends"
  code: |-
    var_1 = WhoAmI()
    var_2 = ask_user(question="What is the date?")
    var_3 = ReserveAmenity(ResidentId=var_1.ResidentId, Amenity="RoofGrill", Date=var_2, Guests=8)
- messages:
  - {role: user, content: "How much does Hana Sato's place owe?"}
  - role: assistant
    content: |-
      var_1 = FindResident(Name="Hana Sato")
      var_2 = GetUnit(UnitId=var_1.Unit)
  query: |-
    Result of FindResident: {"ResidentId": "RS-90", "UnitId": "U-1502", "IsOwner": true}
    Error: var_1 has no field Unit
  code: var_1 = GetUnit(UnitId="U-1502")
- query: "U-310 AC blowing warm, U-311 outlets dead"
  code: |-
    var_1 = ReportDefect(UnitId="U-310", Trade="Hvac")
    var_2 = ReportDefect(UnitId="U-311", Trade="Electrical")
- query: "Farida Haidari has a piano coming up to the 14th floor the day after tomorrow, hold what she'll need to get it there."
  context: "Today is Monday 2026-01-12."
  code: |-
    var_1 = FindResident(Name="Farida Haidari")
    var_2 = ReserveAmenity(ResidentId=var_1.ResidentId, Amenity="FreightElevator", Date="01/14/2026")
- query: "Give Leon Abara the party room on July 19, 2025, only if his apartment owes nothing."
  code: |-
    var_1 = FindResident(Name="Leon Abara")
    var_2 = GetUnit(UnitId=var_1.UnitId)
    if var_2.DuesOwed == 0:
        temp_1 = ReserveAmenity(ResidentId=var_1.ResidentId, Amenity="PartyRoom", Date="07/19/2025")
- query: "Program a brand new fob for U-905"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "RS-14 has two in-laws sleeping over on 3 November 2027 and no spare bed. Staff to tidy up after."
  code: var_1 = ReserveAmenity(ResidentId="RS-14", Amenity="GuestSuite", Date="11/03/2027", Guests=2, Cleaning=True)
- query: "how many fobs does Mei-Ling Chou's household have"
  code: |-
    var_1 = FindResident(Name="Mei-Ling Chou")
    var_2 = GetUnit(UnitId=var_1.UnitId)
- messages:
  - {role: user, content: "Show U-408"}
  - {role: assistant, content: 'var_1 = GetUnit(UnitId="U-408")'}
  context: 'Result of GetUnit: {"FobIds": ["F-70", "F-118"], "DuesOwed": 640}'
  query: "charge a quarter of that, and pause the second fob"
  code: |-
    var_1 = PayDues(UnitId="U-408", Dollars=160.0)
    var_2 = SuspendFob(FobId="F-118")
- query: "put a part payment through for U-1101"
  code: |-
    var_1 = ask_user(question="What is the amount in dollars?")
    var_2 = PayDues(UnitId="U-1101", Dollars=var_1)
- query: "The sale of U-602 closed this morning after 11 weeks and the sellers left the state without handing anything in at the desk. The buyers would like every one of the old fobs wiped permanently."
  code: |-
    var_1 = GetUnit(UnitId="U-602")
    for loop_var in var_1.FobIds:
        temp_1 = DestroyFob(FobId=loop_var)
- query: "F-31 is mislaid and may turn up, so just block it for now. F-32 is snapped, erase it."
  code: |-
    var_1 = SuspendFob(FobId="F-31")
    var_2 = DestroyFob(FobId="F-32")
- query: "What will the dues be in 2029?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Oskar Brandt's dinner is on 2025-08-23. If he owns his place he gets the roof grill, otherwise the party room."
  code: |-
    var_1 = FindResident(Name="Oskar Brandt")
    if var_1.IsOwner:
        temp_1 = ReserveAmenity(ResidentId=var_1.ResidentId, Amenity="RoofGrill", Date="08/23/2025")
    else:
        temp_2 = ReserveAmenity(ResidentId=var_1.ResidentId, Amenity="PartyRoom", Date="08/23/2025")
- query: "$312.50 off U-207's balance, usual card"
  code: var_1 = PayDues(UnitId="U-207", Dollars=312.5)
- messages:
  - {role: user, content: "No heat in U-1800, needs someone today"}
  - {role: assistant, content: 'var_1 = ReportDefect(UnitId="U-1800", Trade="Hvac", Urgent=True)'}
  query: "ditto at Ravi Pillai's"
  code: |-
    var_1 = FindResident(Name="Ravi Pillai")
    var_2 = ReportDefect(UnitId=var_1.UnitId, Trade="Hvac", Urgent=True)
- query: "Burst pipe at Colette N'Diaye's, has to be right now, she says use the master key"
  code: |-
    var_1 = FindResident(Name="Colette N'Diaye")
    var_2 = ReportDefect(UnitId=var_1.UnitId, Trade="Plumbing", Urgent=True, MayEnter=True)
- query: "guest suite for me on both March 6 and 7, 2026"
  code: |-
    var_1 = WhoAmI()
    var_2 = ReserveAmenity(ResidentId=var_1.ResidentId, Amenity="GuestSuite", Date="03/06/2026")
    var_3 = ReserveAmenity(ResidentId=var_1.ResidentId, Amenity="GuestSuite", Date="03/07/2026")
