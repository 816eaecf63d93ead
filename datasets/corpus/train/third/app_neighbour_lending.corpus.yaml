tools:
- name: things_nearby
  description: What neighbours will lend, closest first.
  read_only: true
  parameters:
    q: {type: string, required: true}
    within_m: {type: integer, description: Metres}
    free_only: {type: boolean}
    delivered: {type: boolean, description: The owner brings it round}
  returns: {type: array, items: {properties: {thing: string, owner: string, fee: number}}}
- name: thing_borrow
  parameters:
    thing: {type: string, required: true, description: ID like t-90}
    pickup: {type: string, format: date, required: true}
    days: {type: integer, default: 1}
  returns: {properties: {loan: string}}
- name: thing_publish
  description: Offer something of your own to the street.
  parameters:
    label: {type: string, required: true}
    aisle: {enum: [tools, garden, kitchen, baby, party]}
    fee: {type: number}
    deposit: {type: number}
    id_check: {type: boolean, description: Borrowers must have proved who they are}
- name: neighbour_at
  description: The member who lives at a street address.
  read_only: true
  parameters:
    address: {type: string, required: true}
  returns: {type: string, description: Member ID like m-4}
- name: loans_open
  description: Loans under way. Side in is what the user has borrowed and out is what the user has lent.
  read_only: true
  parameters:
    side: {enum: [in, out]}
    member: {type: string, description: The other party's member ID}
  returns: {type: array, items: {properties: {loan: string, member: string, late: boolean}}}
- name: loan_extend
  parameters:
    loan: {type: string, required: true}
    extra_days: {type: integer, required: true}
- name: loan_finish
  description: The item is back with its owner.
  parameters:
    loan: {type: string, required: true}
    state: {enum: [fine, dirty, broken]}
- name: member_note
  description: Write to a neighbour.
  parameters:
    member: {type: string, required: true}
    text: {type: string, required: true}
requests:
- query: "ln-40 came home in two pieces"
  code: var_1 = loan_finish(loan="ln-40", state="broken")
- query: "what of mine has 17 Acacia Close got?"
  code: |-
    var_1 = neighbour_at(address="17 Acacia Close")
    var_2 = loans_open(side="out", member=var_1)
- query: "The gutters are overflowing and the man wanted 140 to clear them, so I'll do it myself. I need a ladder from someone within half a kilometre. I'm not paying for it, and with no car they would have to drop it off."
  code: var_1 = things_nearby(q="ladder", within_m=500, free_only=True, delivered=True)
- query: "anyone nearby who'd babysit Friday?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Everyone who's overdue with my stuff gets \"Could I have it back this week?\""
  code: |-
    var_1 = loans_open(side="out")
    for loop_var in var_1:
        if loop_var.late:
            temp_1 = member_note(member=loop_var.member, text="Could I have it back this week?")
- query: "closest tile cutter, for tomorrow and keeping it 3 days"
  context: "Today is Friday 2024-08-09."
  code: |-
    var_1 = things_nearby(q="tile cutter")
    var_2 = thing_borrow(thing=var_1[0].thing, pickup="2024-08-10", days=3)
- query: "People can borrow my \"Waffle iron\" and my \"Hedge trimmer\", file each where it belongs, cooking and outdoors"
  code: |-
    var_1 = thing_publish(label="Waffle iron", aisle="kitchen")
    var_2 = thing_publish(label="Hedge trimmer", aisle="garden")
- query: "I'll take t-312 for two days"
  code: |-
    var_1 = ask_user(question="What is the pickup date?")
    var_2 = thing_borrow(thing="t-312", pickup=var_1, days=2)
- messages:
  - {role: user, content: "close ln-7 and tell 3 Weir Lane \"thanks!\""}
  - role: assistant
    content: |-
      var_1 = loan_finish(loan="ln-7")
      var_2 = member_note(member="3 Weir Lane", text="thanks!")
  query: |-
    Result of loan_finish: null
    Error in member_note: member must be a member ID
  code: |-
    var_1 = neighbour_at(address="3 Weir Lane")
    var_2 = member_note(member=var_1, text="thanks!")
- query: "hanging on to ln-22 a fortnight longer"
  code: var_1 = loan_extend(loan="ln-22", extra_days=14)
- query: "I'm laid up in bed, give me 5 more days on everything I've borrowed"
  code: |-
    var_1 = loans_open(side="in")
    for loop_var in var_1:
        temp_1 = loan_extend(loan=loop_var.loan, extra_days=5)
- query: "report m-61 to the moderators, he was really rude"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Ours is 4 now and has long outgrown it, so offer \"Travel cot\" with the infant things. Two fifty a go with a deposit of 20. No need for anyone to prove their identity, I know the whole street."
  code: var_1 = thing_publish(label="Travel cot", aisle="baby", fee=2.5, deposit=20.0, id_check=False)
- query: "ask the owner of the nearest gazebo \"Is it waterproof?\""
  code: |-
    var_1 = things_nearby(q="gazebo")
    var_2 = member_note(member=var_1[0].owner, text="Is it waterproof?")
- query: "what of mine has m-29 got?"
  code: var_1 = loans_open(side="out", member="m-29")
- query: "ln-3 back good as new, ln-4 back caked in mud"
  code: |-
    var_1 = loan_finish(loan="ln-3", state="fine")
    var_2 = loan_finish(loan="ln-4", state="dirty")
- messages:
  - {role: user, content: "projector anywhere?"}
  - {role: assistant, content: 'var_1 = things_nearby(q="projector")'}
  context: 'Result of things_nearby: [{"thing": "t-18", "owner": "m-2", "fee": 6.0}, {"thing": "t-205", "owner": "m-77", "fee": 0.0}]'
  query: "the free one, 31 October 2025"
  code: var_1 = thing_borrow(thing="t-205", pickup="2025-10-31")
- query: "Book the nearest steam cleaner for 2026-01-17 as long as the fee's under 5"
  code: |-
    var_1 = things_nearby(q="steam cleaner")
    if var_1[0].fee < 5:
        temp_1 = thing_borrow(thing=var_1[0].thing, pickup="2026-01-17")
- query: "drop a line to the people at 9b Fjällgatan"
  code: |-
    var_1 = neighbour_at(address="9b Fjällgatan")
    var_2 = ask_user(question="What is the text of the note?")
    var_3 = member_note(member=var_1, text=var_2)
- query: "how do I change the blade on this jigsaw"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "gave the thing I borrowed from 40 Kiln Road back to them"
  code: |-
    var_1 = neighbour_at(address="40 Kiln Road")
    var_2 = loans_open(side="in", member=var_1)
    var_3 = loan_finish(loan=var_2[0].loan)
- query: "wallpaper steamer, trestle table - anything inside 2 km?"
  code: |-
    var_1 = things_nearby(q="wallpaper steamer", within_m=2000)
    var_2 = things_nearby(q="trestle table", within_m=2000)
- messages:
  - {role: user, content: "extend ln-81 by 2 days"}
  - {role: assistant, content: 'var_1 = loan_extend(loan="ln-81", extra_days=2)'}
  query: "what else is on loan, in either direction?"
  code: var_1 = loans_open()
- query: "m-15 \"it's behind the green bin\""
  code: var_1 = member_note(member="m-15", text="it's behind the green bin")
