tools:
- name: Guest_Get
  description: Retrieves a guest who has visited before.
  read_only: true
  parameters:
    Search: {type: string, required: true, description: A name or a wristband number.}
  returns: {properties: {GuestID: string, Pregnant: boolean, Spend: number}}
- name: Therapist_Get
  description: Retrieves a therapist's staff code.
  read_only: true
  parameters:
    FirstName: {type: string, required: true, description: The name on the therapist's badge.}
  returns: {type: string}
- name: Treatment_Book
  description: Books one treatment.
  parameters:
    GuestID: {type: string, required: true, description: "The guest's ID, for instance G4471."}
    Type: {enum: [Massage, Facial, Pedicure, Manicure, MudWrap], required: true, description: The treatment wanted.}
    Time: {type: string, required: true, description: The start today as 24-hour HH:MM.}
    Minutes: {type: integer, description: The length. It is 50 unless stated.}
    Staff: {type: string, description: "A staff code, for instance T08."}
    Scented: {type: boolean, description: Whether perfumed products may be used.}
    Chat: {type: boolean, description: Whether the guest likes conversation.}
- name: Treatment_List
  description: Lists today's treatments in time order.
  read_only: true
  parameters:
    GuestID: {type: string, description: Restricts the list to one guest.}
    Staff: {type: string, description: Restricts the list to one staff code.}
  returns: {properties: {Rows: {type: array, items: {properties: {Ref: string, Type: string, Time: string}}}}}
- name: Treatment_Reassign
  description: Hands a treatment to another therapist.
  parameters:
    Ref: {type: string, required: true, description: The treatment's reference.}
    Staff: {type: string, required: true, description: The new staff code.}
- name: Treatment_Cancel
  description: Removes a treatment.
  parameters:
    Ref: {type: string, required: true, description: The treatment's reference.}
    Fee: {type: boolean, description: Whether the late fee is charged.}
- name: Voucher_Send
  description: E-mails a gift voucher.
  parameters:
    Email: {type: string, required: true, description: The recipient's address.}
    Value: {type: number, required: true, description: The face value.}
requests:
- query: "Noor's gone home with a migraine, Katya takes her list"
  code: |-
    var_1 = Therapist_Get(FirstName="Noor")
    var_2 = Therapist_Get(FirstName="Katya")
    var_3 = Treatment_List(Staff=var_1)
    for loop_var in var_3.Rows:
        temp_1 = Treatment_Reassign(Ref=loop_var.Ref, Staff=var_2)
- query: "G102 toenails at 2"
  code: var_1 = Treatment_Book(GuestID="G102", Type="Pedicure", Time="14:00")
- query: "This is Delphine Aubert, I've driven 3 hours and my back is in knots. Could Somchai work on it for an hour and a half at quarter past eleven? Perfume gives me a rash, and I'd like total silence."
  code: |-
    var_1 = Guest_Get(Search="Delphine Aubert")
    var_2 = Therapist_Get(FirstName="Somchai")
    var_3 = Treatment_Book(GuestID=var_1.GuestID, Type="Massage", Time="11:15", Minutes=90, Staff=var_2, Scented=False, Chat=False)
- query: "how hot is the sauna"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "lady with band 0562 has forgotten what she's having"
  code: |-
    var_1 = Guest_Get(Search="0562")
    var_2 = Treatment_List(GuestID=var_1.GuestID)
- query: "Mud at 3pm for Ebony Clarke, unless she's expecting, in which case a facial"
  code: |-
    var_1 = Guest_Get(Search="Ebony Clarke")
    if var_1.Pregnant:
        temp_1 = Treatment_Book(GuestID=var_1.GuestID, Type="Facial", Time="15:00")
    else:
        temp_2 = Treatment_Book(GuestID=var_1.GuestID, Type="MudWrap", Time="15:00")
- messages:
  - {role: user, content: "Cancel TR-9 and give G7 a facial at 1pm"}
  - role: assistant
    content: |-
      var_1 = Treatment_Cancel(Ref="TR-9")
      var_2 = Treatment_Book(GuestID="G7", Type="Facial", Time="13:00")
  query: |-
    Result of Treatment_Cancel: null
    Error in Treatment_Book: no room until 1:40 pm
  code: var_1 = Treatment_Book(GuestID="G7", Type="Facial", Time="13:40")
- query: "TR-40 no-show so charge her; TR-41 was our mistake so don't"
  code: |-
    var_1 = Treatment_Cancel(Ref="TR-40", Fee=True)
    var_2 = Treatment_Cancel(Ref="TR-41", Fee=False)
- query: "Ruta Kalnins fancies having her fingernails done"
  code: |-
    var_1 = Guest_Get(Search="Ruta Kalnins")
    var_2 = ask_user(question="What is the time?")
    var_3 = Treatment_Book(GuestID=var_1.GuestID, Type="Manicure", Time=var_2)
- query: "Seventy-five pounds' worth of pampering for mum_o-malley52@example.net"
  code: var_1 = Voucher_Send(Email="mum_o-malley52@example.net", Value=75.0)
- query: "The pool was shut all through Jonas Weber's stay. Send half of what he spent as a voucher to jw.1969@example.com"
  code: |-
    var_1 = Guest_Get(Search="Jonas Weber")
    var_2 = Voucher_Send(Email="jw.1969@example.com", Value=var_1.Spend / 2)
- query: "what's left on voucher V-2231?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We're out of clay. Pull all today's wraps, no penalty."
  code: |-
    var_1 = Treatment_List()
    for loop_var in var_1.Rows:
        if loop_var.Type == "MudWrap":
            temp_1 = Treatment_Cancel(Ref=loop_var.Ref, Fee=False)
- query: "who've I got today"
  context: "The user's staff code is T15."
  code: var_1 = Treatment_List(Staff="T15")
- messages:
  - {role: user, content: "G88's day"}
  - {role: assistant, content: 'var_1 = Treatment_List(GuestID="G88")'}
  context: 'Result of Treatment_List: {"Rows": [{"Ref": "TR-71", "Type": "Facial", "Time": "10:00"}, {"Ref": "TR-85", "Type": "Massage", "Time": "16:00"}]}'
  query: "she'd prefer Inés for the afternoon one"
  code: |-
    var_1 = Therapist_Get(FirstName="Inés")
    var_2 = Treatment_Reassign(Ref="TR-85", Staff=var_1)
- query: "Luca is stuck in traffic, give his first to T03"
  code: |-
    var_1 = Therapist_Get(FirstName="Luca")
    var_2 = Treatment_List(Staff=var_1)
    var_3 = Treatment_Reassign(Ref=var_2.Rows[0].Ref, Staff="T03")
- query: "I'd like to treat my sister to a 100 voucher"
  code: |-
    var_1 = ask_user(question="What is the email address?")
    var_2 = Voucher_Send(Email=var_1, Value=100.0)
- query: "side-by-side half-hour back rubs for G20 and G21 at 5pm"
  code: |-
    var_1 = Treatment_Book(GuestID="G20", Type="Massage", Time="17:00", Minutes=30)
    var_2 = Treatment_Book(GuestID="G21", Type="Massage", Time="17:00", Minutes=30)
- query: "Band 0562 wants a smoothie brought to the hot tub"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "TR-300 → T11"
  code: var_1 = Treatment_Reassign(Ref="TR-300", Staff="T11")
- query: "Hye-jin Park has been called back to work, scrap the rest of her day"
  code: |-
    var_1 = Guest_Get(Search="Hye-jin Park")
    var_2 = Treatment_List(GuestID=var_1.GuestID)
    for loop_var in var_2.Rows:
        temp_1 = Treatment_Cancel(Ref=loop_var.Ref)
- messages:
  - {role: user, content: "50 voucher to a@example.org"}
  - {role: assistant, content: 'var_1 = Voucher_Send(Email="a@example.org", Value=50.0)'}
  query: "thanks. how busy is Maribel?"
  code: |-
    var_1 = Therapist_Get(FirstName="Maribel")
    var_2 = Treatment_List(Staff=var_1)
- query: "If T06 has fewer than 5 on, she can do G915's facial at 9.30 this morning"
  code: |-
    var_1 = Treatment_List(Staff="T06")
    if len(var_1.Rows) < 5:
        temp_1 = Treatment_Book(GuestID="G915", Type="Facial", Time="09:30", Staff="T06")
- query: "is Odile Ferrand seeing Tam at all today?"
  code: |-
    var_1 = Guest_Get(Search="Odile Ferrand")
    var_2 = Therapist_Get(FirstName="Tam")
    var_3 = Treatment_List(GuestID=var_1.GuestID, Staff=var_2)
