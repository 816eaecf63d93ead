tools:
- name: whoami
  description: The signed-in member.
  read_only: true
  parameters: {}
  returns: {properties: {member_id: string, print_credits: integer}}
- name: member-by-name
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {member_id: string, plan: string}}
- name: team-members
  description: Everyone who works here for one company.
  read_only: true
  parameters:
    company: {type: string, required: true}
  returns: {type: array, items: {type: string}, description: Member IDs}
- name: rooms-free
  description: "Meeting rooms that are free for a period, smallest first."
  read_only: true
  parameters:
    from: {type: string, required: true, description: "YYYY-MM-DD HH:MM"}
    minutes: {type: integer, required: true}
    seats: {type: integer}
    needs: {type: array, items: {enum: [screen, whiteboard, camera]}}
  returns: {type: array, items: {properties: {room: string, seats: integer}}}
- name: room-reserve
  description: Reserve a meeting room for the signed-in member.
  parameters:
    room: {type: string, required: true, description: Room name}
    from: {type: string, required: true, description: "YYYY-MM-DD HH:MM"}
    minutes: {type: integer, required: true}
  returns: {properties: {booking_id: string}}
- name: desk-reserve
  description: Reserve a hot desk for a member for one day.
  parameters:
    member_id: {type: string, required: true, description: Like m_41}
    date: {type: string, format: date, required: true}
    zone: {enum: [quiet, social, window]}
  returns: {properties: {booking_id: string}}
- name: bookings-list
  description: A member's upcoming desk and room bookings.
  read_only: true
  parameters:
    member_id: {type: string, required: true}
  returns: {properties: {bookings: {type: array, items: {properties: {booking_id: string, date: string}}}}}
- name: booking-cancel
  parameters:
    booking_id: {type: string, required: true}
- name: guest-register
  description: Tell reception to expect a visitor.
  parameters:
    guest: {type: string, required: true, description: Full name}
    date: {type: string, format: date, required: true}
    wifi: {type: boolean, description: Prepare a wifi voucher}
- name: badge-disable
  description: Stop a member's door badge from working.
  parameters:
    member_id: {type: string, required: true}
- name: print-credits-buy
  description: Buy print credits for the signed-in member.
  parameters:
    credits: {type: integer, required: true}
- name: plan-change
  description: Move a member to another plan.
  parameters:
    member_id: {type: string, required: true}
    plan: {enum: [flex, resident, virtual], required: true}
requests:
- query: "get me a desk in the quiet zone tomorrow"
  context: "Today is Tuesday 2025-09-16."
  code: |-
    var_1 = whoami()
    var_2 = desk-reserve(member_id=var_1.member_id, date="2025-09-17", zone="quiet")
- query: "Reserve Juniper for an hour and a half from 2pm on 6 May 2025"
  code: var_1 = room-reserve(room="Juniper", from="2025-05-06 14:00", minutes=90)
- query: "Brightloom gave notice 3 months ago and today was their last day. They've cleared their shelves and left a very nice card. Would you make sure that none of their people can get through the doors with their badges any more?"
  code: |-
    var_1 = team-members(company="Brightloom")
    for loop_var in var_1:
        temp_1 = badge-disable(member_id=loop_var)
- query: "the coffee machine on 2 is leaking again, can you report it"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Expecting Anouk Verhoeven and Jamal Idris on 2026-02-19. Both will need wifi."
  code: |-
    var_1 = guest-register(guest="Anouk Verhoeven", date="2026-02-19", wifi=True)
    var_2 = guest-register(guest="Jamal Idris", date="2026-02-19", wifi=True)
- query: "Book the smallest free room that seats 6 for 45 minutes at 10:30 on 2025-06-12."
  code: |-
    var_1 = rooms-free(from="2025-06-12 10:30", minutes=45, seats=6)
    var_2 = room-reserve(room=var_1[0].room, from="2025-06-12 10:30", minutes=45)
- query: "200 more print credits please"
  code: var_1 = print-credits-buy(credits=200)
- query: "I've just been told that I'm being sent to the Lisbon office for the next 8 weeks, leaving on Sunday, so I won't be using anything I have reserved here. Please cancel all my upcoming bookings so somebody else can have them."
  code: |-
    var_1 = whoami()
    var_2 = bookings-list(member_id=var_1.member_id)
    for loop_var in var_2.bookings:
        temp_1 = booking-cancel(booking_id=loop_var.booking_id)
- query: "Switch Priya Raman to resident"
  code: |-
    var_1 = member-by-name(name="Priya Raman")
    var_2 = plan-change(member_id=var_1.member_id, plan="resident")
- query: "is there a room with a screen and a camera free at 9am today, for two hours?"
  context: "Today is Thursday 2024-10-03."
  code: var_1 = rooms-free(from="2024-10-03 09:00", minutes=120, needs=["screen", "camera"])
- query: "let reception know Carlos Ibarra is coming to see me"
  code: |-
    var_1 = ask_user(question="What is the date?")
    var_2 = guest-register(guest="Carlos Ibarra", date=var_1)
- query: "buy 100 print credits if I have less than 20"
  code: |-
    var_1 = whoami()
    if var_1.print_credits < 20:
        temp_1 = print-credits-buy(credits=100)
- query: "Drop bk_771, then get m_208 a window desk on 9 January 2026."
  code: |-
    var_1 = booking-cancel(booking_id="bk_771")
    var_2 = desk-reserve(member_id="m_208", date="2026-01-09", zone="window")
- query: "Member m_93 has rung from the train to say that her wallet was stolen at the station this morning, with 2 bank cards and her door badge in it. Can you block the badge before anyone tries it?"
  code: var_1 = badge-disable(member_id="m_93")
- messages:
  - {role: user, content: "Desk for m_12 on 2025-04-08, social zone"}
  - {role: assistant, content: 'var_1 = desk-reserve(member_id="m_12", date="2025-04-08", zone="social")'}
  query: "thanks. unrelated, but who's here from Okapi Labs?"
  code: var_1 = team-members(company="Okapi Labs")
- query: "what has Stefan Novak got booked?"
  code: |-
    var_1 = member-by-name(name="Stefan Novak")
    var_2 = bookings-list(member_id=var_1.member_id)
- query: "Can I get a VAT invoice for last month?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The whole Fernwood Analytics team normally works from home, but their investors are in town and the founder wants everyone in the building for once. Each of them needs a hot desk on 27 November 2025. Any zone will do."
  code: |-
    var_1 = team-members(company="Fernwood Analytics")
    for loop_var in var_1:
        temp_1 = desk-reserve(member_id=loop_var, date="2025-11-27")
- query: "m_317 is going down to the virtual plan"
  code: var_1 = plan-change(member_id="m_317", plan="virtual")
- query: "I need Atlas for 30 min at 11:00 and again for 30 min at 16:00, both on 2027-03-02"
  code: |-
    var_1 = room-reserve(room="Atlas", from="2027-03-02 11:00", minutes=30)
    var_2 = room-reserve(room="Atlas", from="2027-03-02 16:00", minutes=30)
- query: "which plan is Aiko Tanabe on"
  code: var_1 = member-by-name(name="Aiko Tanabe")
- query: "If m_150 has no upcoming bookings, move him to flex."
  code: |-
    var_1 = bookings-list(member_id="m_150")
    if len(var_1.bookings) == 0:
        temp_1 = plan-change(member_id="m_150", plan="flex")
