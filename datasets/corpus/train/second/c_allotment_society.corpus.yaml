tools:
- name: MemberByName
  read_only: true
  description: Find a member of the society.
  parameters:
    Name: {type: string, required: true}
  returns: {properties: {MemberNo: string, Plots: "list[string]"}}
- name: VacantPlots
  description: Plots with no tenant.
  read_only: true
  parameters:
    Size: {enum: [quarter, half, full]}
    NearTap: {type: boolean}
  returns: {type: array, items: {type: string}, description: Plot codes}
- name: LetPlot
  description: Start a tenancy.
  parameters:
    Plot: {type: string, required: true, description: "Plot code (A1, for instance)"}
    MemberNo: {type: string, required: true, description: "Membership number (AS-10, for instance)"}
    From: {type: string, format: date}
  returns: {properties: {AnnualRent: number}}
- name: EndTenancy
  description: Take a plot back from its tenant.
  parameters:
    Plot: {type: string, required: true, description: "Plot code (A1, for instance)"}
  returns: {type: boolean}
- name: RentOwed
  description: What a member still has to pay.
  read_only: true
  parameters:
    MemberNo: {type: string, required: true, description: "Membership number (AS-10, for instance)"}
  returns: {type: integer, description: Pence}
- name: RecordRent
  description: Note a payment.
  parameters:
    MemberNo: {type: string, required: true, description: "Membership number (AS-10, for instance)"}
    Pence: {type: integer, required: true}
  returns: {type: string, description: Receipt number}
- name: SendLetter
  description: Post one of the standard letters.
  parameters:
    MemberNo: {type: string, required: true, description: "Membership number (AS-10, for instance)"}
    Letter: {enum: [welcome, arrears, non_cultivation, bonfire], required: true}
  returns: {type: boolean}
requests:
- query: "AS-274 handed me £38 for the rent."
  code: var_1 = RecordRent(MemberNo="AS-274", Pence=3800)
- query: "AS-274 handed me the last 75p of the rent."
  code: var_1 = RecordRent(MemberNo="AS-274", Pence=75)
- query: "We did the committee walk-round on Sunday and the plot belonging to AS-131 is waist high in brambles; it can't have seen a spade since Easter. Write to them about it."
  code: var_1 = SendLetter(MemberNo="AS-131", Letter="non_cultivation")
- query: "We did the committee walk-round on Sunday and the plot belonging to AS-131 had a heap of prunings blazing away, with smoke all over the neighbours' washing. Write to them about it."
  code: var_1 = SendLetter(MemberNo="AS-131", Letter="bonfire")
- query: "Is Winston Clarke behind with his rent?"
  code: |-
    var_1 = MemberByName(Name="Winston Clarke")
    var_2 = RentOwed(MemberNo=var_1.MemberNo)
- query: "Is AS-62 behind with his rent?"
  code: var_1 = RentOwed(MemberNo="AS-62")
- query: "D14 goes to AS-309."
  code: var_1 = LetPlot(Plot="D14", MemberNo="AS-309")
- query: "D14 goes to AS-309, and she should get the new tenant's greeting letter."
  code: |-
    var_1 = LetPlot(Plot="D14", MemberNo="AS-309")
    var_2 = SendLetter(MemberNo="AS-309", Letter="welcome")
- query: "Bronwen Pugh is moving to her daughter's and giving up all of her plots."
  code: |-
    var_1 = MemberByName(Name="Bronwen Pugh")
    for loop_var in var_1.Plots:
        temp_1 = EndTenancy(Plot=loop_var)
- query: "Bronwen Pugh is moving to her daughter's and giving up plot C7."
  code: var_1 = EndTenancy(Plot="C7")
- query: "Which half plots are free?"
  code: var_1 = VacantPlots(Size="half")
- query: "Which half plots are free close to a water tap?"
  code: var_1 = VacantPlots(Size="half", NearTap=True)
- query: "Chase AS-88 for late rent."
  code: var_1 = SendLetter(MemberNo="AS-88", Letter="arrears")
- query: "Chase AS-88 for late rent if it's more than £20."
  code: |-
    var_1 = RentOwed(MemberNo="AS-88")
    if var_1 > 2000:
        temp_1 = SendLetter(MemberNo="AS-88", Letter="arrears")
- query: "Put AS-415 on the waiting list for B9."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Put AS-415 down as the tenant of B9."
  code: var_1 = LetPlot(Plot="B9", MemberNo="AS-415")
- query: "AS-197 takes over F3 from tomorrow."
  context: "Today is Friday 2025-02-28."
  code: var_1 = LetPlot(Plot="F3", MemberNo="AS-197", From="2025-03-01")
- query: "AS-197 takes over F3 from today."
  context: "Today is Friday 2025-02-28."
  code: var_1 = LetPlot(Plot="F3", MemberNo="AS-197", From="2025-02-28")
- query: "There was an envelope pushed under the door of the trading hut this morning, marked AS-53, with twelve pounds fifty of rent in it. Please enter it in the book."
  code: var_1 = RecordRent(MemberNo="AS-53", Pence=1250)
- query: "There was an envelope pushed under the door of the trading hut this morning, marked AS-53, with some rent in it. Please enter it in the book."
  code: |-
    var_1 = ask_user(question="What is the amount in pence?")
    var_2 = RecordRent(MemberNo="AS-53", Pence=var_1)
- query: "Refund the £15 rent that AS-240 paid twice."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Note the £15 rent that AS-240 paid."
  code: var_1 = RecordRent(MemberNo="AS-240", Pence=1500)
- query: "Give Sunil Perera the first free full-size plot."
  code: |-
    var_1 = MemberByName(Name="Sunil Perera")
    var_2 = VacantPlots(Size="full")
    var_3 = LetPlot(Plot=var_2[0], MemberNo=var_1.MemberNo)
- query: "Give AS-366 the first free full-size plot."
  code: |-
    var_1 = VacantPlots(Size="full")
    var_2 = LetPlot(Plot=var_1[0], MemberNo="AS-366")
