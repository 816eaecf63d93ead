tools:
- name: ApplicationAtAddress
  description: Returns the reference of the live planning application at an address.
  read_only: true
  parameters:
    Address: {type: string, required: true, description: Give the number and the street.}
- name: ApplicationsInWard
  description: Returns a list of the references of live applications in an electoral ward, oldest first.
  read_only: true
  parameters:
    Ward: {type: string, required: true, description: Give the name of the ward.}
    Kind: {enum: [Householder, Major, ListedBuilding, Trees, Advert], description: "Householder covers extensions and lofts, and Major covers ten or more homes."}
    UnallocatedOnly: {type: boolean, description: This leaves out those that have a case officer.}
- name: CountObjections
  description: Returns the number of objections received.
  read_only: true
  parameters:
    Reference: {type: string, required: true, description: "An application reference looks like 25/0142."}
- name: LodgeComment
  description: Adds a public comment to an application.
  parameters:
    Reference: {type: string, required: true, description: This is the application being commented on.}
    Stance: {enum: [Object, Support, Neutral], required: true, description: This is the writer's position.}
    Text: {type: string, description: This is the comment in the writer's own words.}
- name: AllocateOfficer
  description: Gives an application to a case officer.
  parameters:
    Reference: {type: string, required: true, description: This is the application to allocate.}
    Officer: {type: string, required: true, description: This is the officer's name.}
- name: Consult
  description: Asks outside bodies for their view.
  parameters:
    Reference: {type: string, required: true, description: This is the application concerned.}
    Bodies: {type: array, items: {enum: [Highways, Heritage, Flooding, Ecology, Parish]}, required: true, description: These are the bodies to ask.}
    ReplyDays: {type: integer, default: 21, description: They have this many days to answer.}
- name: SendToCommittee
  description: Puts an application on the councillors' agenda.
  parameters:
    Reference: {type: string, required: true, description: This is the application concerned.}
    Meeting: {type: string, description: "Write the meeting date as DD.MM.YYYY, or leave it out for the next meeting."}
- name: IssueDecision
  description: Determines an application.
  parameters:
    Reference: {type: string, required: true, description: This is the application concerned.}
    Outcome: {enum: [Grant, Refuse], required: true, description: This is the decision.}
    Conditions: {type: array, items: {type: string}, description: Each entry is the wording of one condition.}
requests:
- query: "25/0310 is near a bat roost and right on the river, so ask the relevant people. Give them two weeks."
  code: var_1 = Consult(Reference="25/0310", Bodies=["Ecology", "Flooding"], ReplyDays=14)
- query: "I have lived at number 20 for 34 years and I'm dead against what they want to build next door at 22 Cavendish Road. Please put this on the record: \"It will block all light to my kitchen\"."
  code: |-
    var_1 = ApplicationAtAddress(Address="22 Cavendish Road")
    var_2 = LodgeComment(Reference=var_1, Stance="Object", Text="It will block all light to my kitchen")
- query: "Tree applications in Eastfield that nobody has yet go to Rhian Moss"
  code: |-
    var_1 = ApplicationsInWard(Ward="Eastfield", Kind="Trees", UnallocatedOnly=True)
    for loop_var in var_1:
        temp_1 = AllocateOfficer(Reference=loop_var, Officer="Rhian Moss")
- query: "objection counts for 24/1180 and 24/1181"
  code: |-
    var_1 = CountObjections(Reference="24/1180")
    var_2 = CountObjections(Reference="24/1181")
- query: "Do I need permission for a 3 metre shed?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Five or more objections on 26/0077 means committee. Fewer, approve it."
  code: |-
    var_1 = CountObjections(Reference="26/0077")
    if var_1 >= 5:
        temp_1 = SendToCommittee(Reference="26/0077")
    else:
        temp_2 = IssueDecision(Reference="26/0077", Outcome="Grant")
- query: "are people complaining about the scheme at 1 Station Approach? how many"
  code: |-
    var_1 = ApplicationAtAddress(Address="1 Station Approach")
    var_2 = CountObjections(Reference=var_1)
- messages:
  - {role: user, content: "25/0900 to the 11 March 2026 committee"}
  - {role: assistant, content: 'var_1 = SendToCommittee(Reference="25/0900", Meeting="11.03.2026")'}
  query: "Error in SendToCommittee: that agenda is closed; the following meeting is on 8 April 2026"
  code: var_1 = SendToCommittee(Reference="25/0900", Meeting="08.04.2026")
- query: "approve 25/0458 subject to \"Bricks to match existing\" and \"No work on Sundays\""
  code: var_1 = IssueDecision(Reference="25/0458", Outcome="Grant", Conditions=["Bricks to match existing", "No work on Sundays"])
- query: "Hand 9 Friars Walk to Imogen Tse and get the heritage view"
  code: |-
    var_1 = ApplicationAtAddress(Address="9 Friars Walk")
    var_2 = AllocateOfficer(Reference=var_1, Officer="Imogen Tse")
    var_3 = Consult(Reference=var_1, Bodies=["Heritage"])
- query: "25/0612 needs a case officer"
  code: |-
    var_1 = ask_user(question="What is the officer's name?")
    var_2 = AllocateOfficer(Reference="25/0612", Officer=var_1)
- query: "any big housing estates proposed in Northmoor?"
  code: var_1 = ApplicationsInWard(Ward="Northmoor", Kind="Major")
- query: "I want to appeal against the refusal of 24/0733"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Councillor Dunne has been getting an earful at her surgeries and wants anything contentious decided in public before the elections on the 7th. Across Abbey ward, refer each application with more than 20 objections to the members."
  code: |-
    var_1 = ApplicationsInWard(Ward="Abbey")
    for loop_var in var_1:
        temp_1 = CountObjections(Reference=loop_var)
        if temp_1 > 20:
            temp_2 = SendToCommittee(Reference=loop_var)
- query: "turn down the billboard at 140 London Road"
  code: |-
    var_1 = ApplicationAtAddress(Address="140 London Road")
    var_2 = IssueDecision(Reference=var_1, Outcome="Refuse")
- query: "Omar Siddiq takes 26/0011 and 26/0014, Beth Crane takes 26/0020"
  code: |-
    var_1 = AllocateOfficer(Reference="26/0011", Officer="Omar Siddiq")
    var_2 = AllocateOfficer(Reference="26/0014", Officer="Omar Siddiq")
    var_3 = AllocateOfficer(Reference="26/0020", Officer="Beth Crane")
- query: "the longest-waiting householder case in Castle ward is now Pavel Horak's"
  code: |-
    var_1 = ApplicationsInWard(Ward="Castle", Kind="Householder")
    var_2 = AllocateOfficer(Reference=var_1[0], Officer="Pavel Horak")
- query: "councillors should hear 27/0205 this Wednesday"
  context: "Today is Monday 2027-03-15."
  code: var_1 = SendToCommittee(Reference="27/0205", Meeting="17.03.2027")
- query: "The roads people need to see every major in Southgate"
  code: |-
    var_1 = ApplicationsInWard(Ward="Southgate", Kind="Major")
    for loop_var in var_1:
        temp_1 = Consult(Reference=loop_var, Bodies=["Highways"])
- query: "send me the floor plans for 25/0142"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The Civic Society is in favour of 25/0801 but against 25/0802."
  code: |-
    var_1 = LodgeComment(Reference="25/0801", Stance="Support")
    var_2 = LodgeComment(Reference="25/0802", Stance="Object")
- query: "list 6 Mill Bank for the meeting on 2 July 2025"
  code: |-
    var_1 = ApplicationAtAddress(Address="6 Mill Bank")
    var_2 = SendToCommittee(Reference=var_1, Meeting="02.07.2025")
- messages:
  - {role: user, content: "what's the ref for 77 High Street"}
  - {role: assistant, content: var_1 = ApplicationAtAddress(Address="77 High Street")}
  context: 'Result of ApplicationAtAddress: "25/1033"'
  query: "I don't mind either way, but note 'Please keep the old shop sign'"
  code: var_1 = LodgeComment(Reference="25/1033", Stance="Neutral", Text="Please keep the old shop sign")
- query: "A yellow notice has appeared on the lamp post outside 48 Queens Parade, but the rain has got into it and I can't read the application number, only that it ends in a 6. What is it?"
  code: var_1 = ApplicationAtAddress(Address="48 Queens Parade")
