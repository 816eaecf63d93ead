tools:
- name: me
  description: The member who is signed in.
  read_only: true
  returns: {properties: {member_id: string}}
- name: member_search
  description: Another member, by name or nickname.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {member_id: string, rating: number}}
- name: free_slots
  description: Free court times on a day, earliest first.
  read_only: true
  parameters:
    date: {type: string, format: date, required: true}
    surface: {enum: [clay, grass, hard]}
    indoor: {type: boolean}
  returns: {type: array, items: {properties: {slot_id: string, start: string}}}
- name: reserve
  description: Reserve a slot for the signed-in member.
  parameters:
    slot_id: {type: string, required: true, description: "Looks like s_100"}
    partner_id: {type: string, description: "A member ID; looks like m_55"}
  returns: {properties: {reservation_id: string}}
- name: reservations
  description: A member's reservations.
  read_only: true
  parameters:
    member_id: {type: string, required: true, description: "Looks like m_55"}
  returns: {type: array, items: {properties: {reservation_id: string, date: string}}}
- name: release
  description: Give a reservation up.
  parameters:
    reservation_id: {type: string, required: true, description: "Looks like r_900"}
  returns: {type: boolean}
- name: floodlights
  description: Buy lighting time for a reservation.
  parameters:
    reservation_id: {type: string, required: true, description: "Looks like r_900"}
    minutes: {type: integer, required: true}
  returns: {properties: {charge: number}}
requests:
- query: "grab s_482 for me and Jojo"
  code: |-
    var_1 = member_search(name="Jojo")
    var_2 = reserve(slot_id="s_482", partner_id=var_1.member_id)
- query: "grab s_482 for me and m_317"
  code: var_1 = reserve(slot_id="s_482", partner_id="m_317")
- query: "Any courts on Saturday? I fancy playing on the red dirt."
  context: "Today is Wednesday 2025-04-23."
  code: var_1 = free_slots(date="2025-04-26", surface="clay")
- query: "Any courts on Saturday? I fancy playing on the lawn."
  context: "Today is Wednesday 2025-04-23."
  code: var_1 = free_slots(date="2025-04-26", surface="grass")
- query: "I've done something nasty to my elbow and the doctor says no racket for at least a month, just as the league is starting. What have I got reserved?"
  code: |-
    var_1 = me()
    var_2 = reservations(member_id=var_1.member_id)
- query: "I've done something nasty to my elbow and the doctor says no racket for at least a month, just as the league is starting. Let go of everything I've got reserved."
  code: |-
    var_1 = me()
    var_2 = reservations(member_id=var_1.member_id)
    for loop_var in var_2:
        temp_1 = release(reservation_id=loop_var.reservation_id)
- query: "Lights on r_264 for an hour and a half."
  code: var_1 = floodlights(reservation_id="r_264", minutes=90)
- query: "Lights on r_264, please."
  code: |-
    var_1 = ask_user(question="What is the number of minutes?")
    var_2 = floodlights(reservation_id="r_264", minutes=var_1)
- query: "Reserve s_739 with 2 hours of lights."
  code: |-
    var_1 = reserve(slot_id="s_739")
    var_2 = floodlights(reservation_id=var_1.reservation_id, minutes=120)
- query: "Reserve s_739, there'll be 2 hours of daylight left."
  code: var_1 = reserve(slot_id="s_739")
- query: "What's free on 2026-11-08?"
  code: var_1 = free_slots(date="2026-11-08")
- query: "What's free on 2026-11-08 under a roof?"
  code: var_1 = free_slots(date="2026-11-08", indoor=True)
- query: "What's Marta Vidal's rating?"
  code: var_1 = member_search(name="Marta Vidal")
- query: "Raise Marta Vidal's rating to 4.5."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Take the earliest slot tomorrow."
  context: "Today is Saturday 2024-08-31."
  code: |-
    var_1 = free_slots(date="2024-09-01")
    var_2 = reserve(slot_id=var_1[0].slot_id)
- query: "Take the earliest slot today."
  context: "Today is Saturday 2024-08-31."
  code: |-
    var_1 = free_slots(date="2024-08-31")
    var_2 = reserve(slot_id=var_1[0].slot_id)
- query: "Somebody at the social suggested I hit with Dev Malhotra, and I'd like a proper match before the club championship. If he's rated 4 or more, reserve s_218 with him."
  code: |-
    var_1 = member_search(name="Dev Malhotra")
    if var_1.rating >= 4:
        temp_1 = reserve(slot_id="s_218", partner_id=var_1.member_id)
- query: "Somebody at the social suggested I hit with Dev Malhotra, and I'd like a proper match before the club championship. He's rated 4 or more, so reserve s_218 with him."
  code: |-
    var_1 = member_search(name="Dev Malhotra")
    var_2 = reserve(slot_id="s_218", partner_id=var_1.member_id)
- query: "I don't need r_671 after all"
  code: var_1 = release(reservation_id="r_671")
- query: "I don't need r_671 after all, I'll have s_903 instead"
  code: |-
    var_1 = release(reservation_id="r_671")
    var_2 = reserve(slot_id="s_903")
- query: "Can I get the ball machine for 30 minutes on r_148?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Can I get the court lit for 30 minutes on r_148?"
  code: var_1 = floodlights(reservation_id="r_148", minutes=30)
- query: "When is m_802 playing?"
  code: var_1 = reservations(member_id="m_802")
- query: "When is Big Sven playing?"
  code: |-
    var_1 = member_search(name="Big Sven")
    var_2 = reservations(member_id=var_1.member_id)
