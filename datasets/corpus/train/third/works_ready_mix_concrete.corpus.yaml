tools:
- name: FindSite
  description: Look up a building site by its street address.
  read_only: true
  parameters:
    Address: {type: string, required: true}
  returns: {properties: {SiteId: string, ForemanPhone: string}}
- name: OrderPour
  description: Order a delivery of concrete.
  parameters:
    SiteId: {type: string, required: true}
    Volume: {type: number, required: true, description: Cubic metres}
    Date: {type: string, required: true, description: DD/MM/YYYY}
    Grade: {enum: [C20, C30, C40]}
    SlumpMm: {type: integer}
    Pump: {type: boolean, description: Send a boom pump}
    Additives: {type: array, items: {enum: [fibre, retarder, accelerator, waterproofer]}}
  returns: {properties: {PourId: string}}
- name: ListPours
  description: "Coming pours of a site, soonest first."
  read_only: true
  parameters:
    SiteId: {type: string, required: true}
    Grade: {enum: [C20, C30, C40]}
  returns: {type: array, items: {properties: {PourId: string, Volume: number}}}
- name: MovePour
  parameters:
    PourId: {type: string, required: true}
    Date: {type: string, required: true, description: DD/MM/YYYY}
- name: HoldPour
  description: Keep the order but batch nothing until further notice.
  parameters:
    PourId: {type: string, required: true}
- name: CancelPour
  description: Drop the order altogether.
  parameters:
    PourId: {type: string, required: true}
- name: TrackMixer
  description: Where the lorry for a pour is now.
  read_only: true
  parameters:
    PourId: {type: string, required: true}
  returns: {properties: {MinutesAway: integer}}
- name: SendText
  parameters:
    Phone: {type: string, required: true}
    Body: {type: string, required: true}
requests:
- query: "P-301 over to Thursday"
  context: "Today is Monday 2026-02-09."
  code: var_1 = MovePour(PourId="P-301", Date="12/02/2026")
- query: "We're doing the basement at 18 Rue Lefèvre and need seven and a half cubes on 4 September 2025. It's below the water table so put in whatever keeps the damp out. The lorry can't get closer than 25 metres, so it'll have to be pumped."
  code: |-
    var_1 = FindSite(Address="18 Rue Lefèvre")
    var_2 = OrderPour(SiteId=var_1.SiteId, Volume=7.5, Date="04/09/2025", Pump=True, Additives=["waterproofer"])
- query: "six lads stood about waiting, where's P-88"
  code: var_1 = TrackMixer(PourId="P-88")
- query: "what did the 28 day cubes from P-140 crush at?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Sit on P-17 until the inspector's been. P-18 we don't want at all now."
  code: |-
    var_1 = HoldPour(PourId="P-17")
    var_2 = CancelPour(PourId="P-18")
- query: "C30 for S-52 on 2 March 2027 please"
  code: |-
    var_1 = ask_user(question="What is the volume?")
    var_2 = OrderPour(SiteId="S-52", Volume=var_1, Date="02/03/2027", Grade="C30")
- query: "The builder at 7 Quarry Bank has gone bust. Drop everything they've got coming, whatever the mix."
  code: |-
    var_1 = FindSite(Address="7 Quarry Bank")
    var_2 = ListPours(SiteId=var_1.SiteId)
    for loop_var in var_2:
        temp_1 = CancelPour(PourId=loop_var.PourId)
- messages:
  - {role: user, content: "4 m3 of C20 to S-9 on 10 July 2024"}
  - {role: assistant, content: 'var_1 = OrderPour(SiteId="S-9", Volume=4.0, Date="10/07/2024", Grade="C20")'}
  query: "and the same to S-15 the day after"
  code: var_1 = OrderPour(SiteId="S-15", Volume=4.0, Date="11/07/2024", Grade="C20")
- query: "Tell the foreman at 220 Harbour Road \"Clear the washout bay please\""
  code: |-
    var_1 = FindSite(Address="220 Harbour Road")
    var_2 = SendText(Phone=var_1.ForemanPhone, Body="Clear the washout bay please")
- query: "It's going to be 34 degrees tomorrow so we need something in it to slow the set, plus fibres. Slump of 12 cm, your strongest grade, straight off the chute so no pump. That's for S-71, 16 cubic metres, and there'll be 5 of us there to place it."
  context: "Today is Wednesday 2023-07-19."
  code: var_1 = OrderPour(SiteId="S-71", Volume=16.0, Date="20/07/2023", Grade="C40", SlumpMm=120, Pump=False, Additives=["retarder", "fibre"])
- query: "Text 07700 900412 'Running late, sorry' but only if P-64 is more than half an hour out"
  code: |-
    var_1 = TrackMixer(PourId="P-64")
    if var_1.MinutesAway > 30:
        temp_1 = SendText(Phone="07700 900412", Body="Running late, sorry")
- query: "need 40 sheets of mesh and some spacers at S-52"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "what's 3 Mbeki Crescent got booked?"
  code: |-
    var_1 = FindSite(Address="3 Mbeki Crescent")
    var_2 = ListPours(SiteId=var_1.SiteId)
- query: "shuttering isn't ready, P-412 will have to go on another day"
  code: |-
    var_1 = ask_user(question="What is the new date?")
    var_2 = MovePour(PourId="P-412", Date=var_1)
- messages:
  - {role: user, content: "Cancel P-5 and shift P-6 to 25 December 2025"}
  - {role: assistant, content: "var_1 = CancelPour(PourId=\"P-5\")\nvar_2 = MovePour(PourId=\"P-6\", Date=\"25/12/2025\")"}
  query: |-
    Result of CancelPour: null
    Error in MovePour: the plant is shut; the next working day is 29/12/2025
  code: var_1 = MovePour(PourId="P-6", Date="29/12/2025")
- query: "Order S-20 as much again as its next pour, for 15 Jan 2028"
  code: |-
    var_1 = ListPours(SiteId="S-20")
    var_2 = OrderPour(SiteId="S-20", Volume=var_1[0].Volume, Date="15/01/2028")
- query: "upcoming C40 at S-33 and at S-34?"
  code: |-
    var_1 = ListPours(SiteId="S-33", Grade="C40")
    var_2 = ListPours(SiteId="S-34", Grade="C40")
- query: "Frost all week. Pause the next two pours for S-48."
  code: |-
    var_1 = ListPours(SiteId="S-48")
    for loop_var in var_1[0:2]:
        temp_1 = HoldPour(PourId=loop_var.PourId)
- query: "what's coming to S-106"
  code: var_1 = ListPours(SiteId="S-106")
- query: "How much do you charge per cube for C30 on a Saturday?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'd like to get in the diary early as I hear you're busy in spring. Please put down 9 cubic metres for S-61 on 8 April 2026, but then freeze that order straight away, because we're still waiting on the engineer to sign off drawing 14."
  code: |-
    var_1 = OrderPour(SiteId="S-61", Volume=9.0, Date="08/04/2026")
    var_2 = HoldPour(PourId=var_1.PourId)
- messages:
  - {role: user, content: "List the pours for S-2"}
  - {role: assistant, content: 'var_1 = ListPours(SiteId="S-2")'}
  context: 'Result of ListPours: [{"PourId": "P-770", "Volume": 3.5}, {"PourId": "P-781", "Volume": 42.0}]'
  query: "big one to 1 Oct 2024"
  code: var_1 = MovePour(PourId="P-781", Date="01/10/2024")
- query: "footings at S-80: 5 cubes on 3 Nov 2025 and 8 on the 5th, both with something to make it go off quicker"
  code: |-
    var_1 = OrderPour(SiteId="S-80", Volume=5.0, Date="03/11/2025", Additives=["accelerator"])
    var_2 = OrderPour(SiteId="S-80", Volume=8.0, Date="05/11/2025", Additives=["accelerator"])
- query: "client's gone for block paving instead so P-219 is off"
  code: var_1 = CancelPour(PourId="P-219")
