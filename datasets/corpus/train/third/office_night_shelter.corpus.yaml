tools:
- name: guest.find
  description: Find someone who has stayed before.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {guest_no: integer, keyworker: string, barred: boolean}}
- name: guest.register
  description: Start a record for someone new.
  parameters:
    name: {type: string, required: true}
    language: {type: string, description: "ISO 639-1 code, e.g. en"}
    has_dog: {type: boolean}
    referred_by: {enum: [self, outreach, police, hospital, council]}
    age: {type: integer}
  returns: {type: integer, description: Guest number}
- name: bed.vacant
  description: Beds that are empty tonight.
  read_only: true
  parameters:
    dorm: {enum: [men, women, mixed]}
    lower_bunk: {type: boolean}
  returns: {type: array, items: {type: string}, description: Bed labels}
- name: bed.give
  parameters:
    bed: {type: string, required: true, description: Label such as W4}
    guest_no: {type: integer, required: true}
    nights: {type: integer, default: 1}
- name: bed.release
  description: The occupant has left for good.
  parameters:
    bed: {type: string, required: true}
- name: bed.wake
  description: Put a bed on the early call sheet.
  parameters:
    bed: {type: string, required: true}
    at: {type: string, required: true, description: "HH:MM"}
- name: store.issue
  description: Give out goods from the donations cupboard.
  parameters:
    guest_no: {type: integer, required: true}
    items: {type: array, required: true, items: {enum: [towel, toiletries, socks, coat, sleeping_bag]}}
- name: staff.note
  description: Leave a handover note for a member of staff.
  parameters:
    to: {type: string, required: true, description: Staff login}
    text: {type: string, required: true}
requests:
- query: "M6 has a shift at the market, knock at quarter past five"
  code: var_1 = bed.wake(bed="M6", at="05:15")
- query: "A nurse from A&E has just walked over with a man we haven't met, Florin Ciobanu. He's 54, speaks only Romanian, and has had 6 stitches. No animals with him. Get him on the system please."
  code: var_1 = guest.register(name="Florin Ciobanu", language="ro", has_dog=False, referred_by="hospital", age=54)
- query: "Dawit Tesfaye's here again and could do with socks and a towel"
  code: |-
    var_1 = guest.find(name="Dawit Tesfaye")
    var_2 = store.issue(guest_no=var_1.guest_no, items=["socks", "towel"])
- query: "Does the hostel across town have room tonight?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "W2 and W9 have both got flats and moved out"
  code: |-
    var_1 = bed.release(bed="W2")
    var_2 = bed.release(bed="W9")
- query: "Kelly Dunmore's at the door. X3 is hers unless she's barred."
  code: |-
    var_1 = guest.find(name="Kelly Dunmore")
    if not var_1.barred:
        temp_1 = bed.give(bed="X3", guest_no=var_1.guest_no)
- query: "X8 wants waking"
  code: |-
    var_1 = ask_user(question="What is the time?")
    var_2 = bed.wake(bed="X8", at=var_1)
- query: "Guest 318 can't climb ladders. Put her in any bottom bunk on the women's side for a week."
  code: |-
    var_1 = bed.vacant(dorm="women", lower_bunk=True)
    var_2 = bed.give(bed=var_1[0], guest_no=318, nights=7)
- messages:
  - {role: user, content: "New guest Sami Aalto, bed M1"}
  - {role: assistant, content: "var_1 = guest.register(name=\"Sami Aalto\")\nvar_2 = bed.give(bed=\"M1\", guest_no=var_1)"}
  query: "Result of guest.register: 902\nError in bed.give: M1 is occupied, nearest vacant is M3"
  code: var_1 = bed.give(bed="M3", guest_no=902)
- query: "are we full?"
  code: var_1 = bed.vacant()
- query: "Let Rashid Karimi's keyworker know: Benefit letter arrived, it is in the safe"
  code: |-
    var_1 = guest.find(name="Rashid Karimi")
    var_2 = staff.note(to=var_1.keyworker, text="Benefit letter arrived, it is in the safe")
- query: "441 - something warm to wear outside, plus soap and toothpaste"
  code: var_1 = store.issue(guest_no=441, items=["coat", "toiletries"])
- query: "Lift the ban on guest 207"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "It's going down to minus 4 and guest 655 is waiting in the porch. If there's anything free in the men's dorm he should have the first one; if we're out of beds there, at least give him a sleeping bag."
  code: |-
    var_1 = bed.vacant(dorm="men")
    if len(var_1) > 0:
        temp_1 = bed.give(bed=var_1[0], guest_no=655)
    else:
        temp_2 = store.issue(guest_no=655, items=["sleeping_bag"])
- query: "early calls: W1 6am, M12 half six"
  code: |-
    var_1 = bed.wake(bed="W1", at="06:00")
    var_2 = bed.wake(bed="M12", at="06:30")
- messages:
  - {role: user, content: "towel and socks for 73"}
  - {role: assistant, content: 'var_1 = store.issue(guest_no=73, items=["towel", "socks"])'}
  query: "ditto 74"
  code: var_1 = store.issue(guest_no=74, items=["towel", "socks"])
- query: "First-timer, Bronwen Tait, two constables dropped her off with her spaniel. W5 for three nights."
  code: |-
    var_1 = guest.register(name="Bronwen Tait", has_dog=True, referred_by="police")
    var_2 = bed.give(bed="W5", guest_no=var_1, nights=3)
- query: "for j.okonkwo2 in the morning: Boiler is making that noise again"
  code: var_1 = staff.note(to="j.okonkwo2", text="Boiler is making that noise again")
- query: "I need to leave word for the person who looks after Milan Jovanović"
  code: |-
    var_1 = guest.find(name="Milan Jovanović")
    var_2 = ask_user(question="What is the text of the note?")
    var_3 = staff.note(to=var_1.keyworker, text=var_2)
- query: "How many towels are left in the cupboard?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "529 in X1, a fortnight"
  code: var_1 = bed.give(bed="X1", guest_no=529, nights=14)
- messages:
  - {role: user, content: "anything in mixed?"}
  - {role: assistant, content: 'var_1 = bed.vacant(dorm="mixed")'}
  context: 'Result of bed.vacant: ["X4", "X7"]'
  query: "last one for 160, and he needs to be up at 7"
  code: |-
    var_1 = bed.give(bed="X7", guest_no=160)
    var_2 = bed.wake(bed="X7", at="07:00")
- query: "M10's gone to his sister's for good. Give it to Andrzej Lis, one of our regulars."
  code: |-
    var_1 = bed.release(bed="M10")
    var_2 = guest.find(name="Andrzej Lis")
    var_3 = bed.give(bed="M10", guest_no=var_2.guest_no)
- query: "Send pdesai 'Nearly full, stop taking referrals' if we're down to fewer than 3 empty beds"
  code: |-
    var_1 = bed.vacant()
    if len(var_1) < 3:
        temp_1 = staff.note(to="pdesai", text="Nearly full, stop taking referrals")
