tools:
- name: GetPupilId
  description: Returns the ID of the pupil with this name.
  read_only: true
  parameters:
    FullName: {type: string, required: true}
- name: GetClassList
  description: Returns a list of the IDs of the pupils in a class.
  read_only: true
  parameters:
    ClassName: {type: string, required: true}
- name: GetDinnerBalance
  description: Returns what is left on a pupil's dinner account, in pence.
  read_only: true
  parameters:
    PupilId: {type: string, required: true}
- name: TopUpDinnerAccount
  parameters:
    PupilId: {type: string, required: true}
    Pence: {type: integer, required: true}
- name: RecordAbsence
  description: Marks one pupil as away. Without a date it applies to today.
  parameters:
    PupilId: {type: string, required: true, description: "e.g. PU204"}
    Reason: {enum: [Illness, Appointment, Holiday, Religious, Unexplained], required: true}
    Date: {type: string, description: DD/MM/YYYY}
    Session: {enum: [AM, PM, AllDay], default: AllDay}
- name: MessageParents
  description: Sends one text to the parents of the given pupils.
  parameters:
    PupilIds: {type: array, items: {type: string}, required: true}
    Text: {type: string, required: true}
- name: JoinClub
  description: Puts a pupil on an after-school club's register.
  parameters:
    Club: {type: string, required: true}
    PupilId: {type: string, required: true}
    WalksHomeAlone: {type: boolean}
requests:
- query: "Amara Diallo's mum rang, she's been sick all night and won't be in"
  code: |-
    var_1 = GetPupilId(FullName="Amara Diallo")
    var_2 = RecordAbsence(PupilId=var_1, Reason="Illness")
- query: "£12.50 in an envelope for PU331's lunches"
  code: var_1 = TopUpDinnerAccount(PupilId="PU331", Pence=1250)
- query: "Let the Otters class families know: \"Wellies needed on Friday\""
  code: |-
    var_1 = GetClassList(ClassName="Otters")
    var_2 = MessageParents(PupilIds=var_1, Text="Wellies needed on Friday")
- query: "What's for school dinner on Thursday?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The PTA raised 640 pounds at the summer fair and has voted to spend some of it on the leavers. Would you put three pounds on the dinner account of each child in Kestrels? There should be 27 or 28 of them."
  code: |-
    var_1 = GetClassList(ClassName="Kestrels")
    for loop_var in var_1:
        temp_1 = TopUpDinnerAccount(PupilId=loop_var, Pence=300)
- query: "the twins PU410 and PU411 both want Chess and Choir"
  code: |-
    var_1 = JoinClub(Club="Chess", PupilId="PU410")
    var_2 = JoinClub(Club="Choir", PupilId="PU410")
    var_3 = JoinClub(Club="Chess", PupilId="PU411")
    var_4 = JoinClub(Club="Choir", PupilId="PU411")
- query: "PU96 has the optician tomorrow morning, back for lunch"
  context: "Today is Monday 2025-11-10."
  code: var_1 = RecordAbsence(PupilId="PU96", Reason="Appointment", Date="11/11/2025", Session="AM")
- query: "how much lunch money has Oskar Wrobel got left"
  code: |-
    var_1 = GetPupilId(FullName="Oskar Wrobel")
    var_2 = GetDinnerBalance(PupilId=var_1)
- query: "If PU58 is below £5 for dinners, text home 'Please top up the dinner account'"
  code: |-
    var_1 = GetDinnerBalance(PupilId="PU58")
    if var_1 < 500:
        temp_1 = MessageParents(PupilIds=["PU58"], Text="Please top up the dinner account")
- query: "text PU12's parents for me"
  code: |-
    var_1 = ask_user(question="What is the text of the message?")
    var_2 = MessageParents(PupilIds=["PU12"], Text=var_1)
- messages:
  - {role: user, content: "Sign Freya Holm up for Gardening"}
  - role: assistant
    content: |-
      var_1 = GetPupilId(FullName="Freya Holm")
      var_2 = JoinClub(Club="Gardening", PupilId=var_1)
  query: "her brother Axel Holm too, he's allowed to make his own way home"
  code: |-
    var_1 = GetPupilId(FullName="Axel Holm")
    var_2 = JoinClub(Club="Gardening", PupilId=var_1, WalksHomeAlone=True)
- query: "Send \"Bumped heads at break, both fine\" to the parents of Leo Marchetti and Yusuf Demir"
  code: |-
    var_1 = GetPupilId(FullName="Leo Marchetti")
    var_2 = GetPupilId(FullName="Yusuf Demir")
    var_3 = MessageParents(PupilIds=[var_1, var_2], Text="Bumped heads at break, both fine")
- query: "who's in Badgers"
  code: var_1 = GetClassList(ClassName="Badgers")
- query: "Take PU77 off the Football register, he's lost interest"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "PU140 is off for Diwali on 20 and 21 October 2025"
  code: |-
    var_1 = RecordAbsence(PupilId="PU140", Reason="Religious", Date="20/10/2025")
    var_2 = RecordAbsence(PupilId="PU140", Reason="Religious", Date="21/10/2025")
- query: "For each child in Wrens whose dinner account has gone negative, send home \"Dinner money is overdue\"."
  code: |-
    var_1 = GetClassList(ClassName="Wrens")
    for loop_var in var_1:
        temp_1 = GetDinnerBalance(PupilId=loop_var)
        if temp_1 < 0:
            temp_2 = MessageParents(PupilIds=[loop_var], Text="Dinner money is overdue")
- query: "Dear office, we know that term does not end until the 18th, but the flights were 400 cheaper and so Isla Mackay will be away with us in Portugal on 17 July 2026. With apologies to her teacher, her dad."
  code: |-
    var_1 = GetPupilId(FullName="Isla Mackay")
    var_2 = RecordAbsence(PupilId=var_1, Reason="Holiday", Date="17/07/2026")
- query: "'Coach is running 20 minutes late' -> families of PU3, PU8, PU21"
  code: var_1 = MessageParents(PupilIds=["PU3", "PU8", "PU21"], Text="Coach is running 20 minutes late")
- query: "All of Herons are doing Recorders this term, enrol them"
  code: |-
    var_1 = GetClassList(ClassName="Herons")
    for loop_var in var_1:
        temp_1 = JoinClub(Club="Recorders", PupilId=loop_var)
- query: "What's Kofi Mensah's attendance percentage this year?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Mei Tanaka's gran left a tenner for dinners. Add it then tell me the new total"
  code: |-
    var_1 = GetPupilId(FullName="Mei Tanaka")
    var_2 = TopUpDinnerAccount(PupilId=var_1, Pence=1000)
    var_3 = GetDinnerBalance(PupilId=var_1)
- query: "dinner balances: PU19, PU20"
  code: |-
    var_1 = GetDinnerBalance(PupilId="PU19")
    var_2 = GetDinnerBalance(PupilId="PU20")
- messages:
  - {role: user, content: "put 80p on PU45"}
  - {role: assistant, content: 'var_1 = TopUpDinnerAccount(PupilId="PU45", Pence=80)'}
  query: "Different thing: PU302 never came back after lunch and nobody knows why. Mark the afternoon."
  code: var_1 = RecordAbsence(PupilId="PU302", Reason="Unexplained", Session="PM")
- query: "A form has come back for PU266, slightly jam-stained. She would like to start Coding, and her mother has ticked the box that says she must not walk home by herself, as they live 2 miles away across the bypass."
  code: var_1 = JoinClub(Club="Coding", PupilId="PU266", WalksHomeAlone=False)
