tools:
- name: dinner.find
  description: "Find a scheduled dinner by its title."
  read_only: true
  parameters:
    title: {type: string, required: true}
  returns: {type: string, description: "Dinner ID, e.g. D-8"}
- name: dinner.create
  description: "Schedule a new dinner."
  parameters:
    title: {type: string, required: true}
    date: {type: string, format: date, required: true}
    seats: {type: integer}
    byob: {type: boolean, description: "Guests bring their own drinks"}
  returns: {type: string, description: "Dinner ID"}
- name: dinner.guests
  description: "List a dinner's invitees."
  read_only: true
  parameters:
    dinner_id: {type: string, required: true}
    rsvp: {enum: [accepted, declined, pending]}
  returns: {type: array, items: {properties: {id: string, paid: boolean}}}
- name: dinner.postpone
  description: "Move a dinner, keeping its guests."
  parameters:
    dinner_id: {type: string, required: true}
    date: {type: string, format: date, required: true}
- name: dinner.delete
  description: "Delete a dinner and its guest list."
  parameters:
    dinner_id: {type: string, required: true}
- name: guest.invite
  description: "Invite someone."
  parameters:
    dinner_id: {type: string, required: true}
    name: {type: string, required: true}
    diet: {enum: [vegan, vegetarian, gluten_free, pescatarian]}
- name: guest.message
  description: "Send a guest a message."
  parameters:
    guest_id: {type: string, required: true}
    text: {type: string, required: true}
- name: guest.charge
  description: "Charge a guest's card."
  parameters:
    guest_id: {type: string, required: true}
    cents: {type: integer, required: true}
requests:
- query: "D-14, those who said yes"
  code: |-
    var_1 = dinner.guests(dinner_id="D-14", rsvp="accepted")
- query: "Who is on the list for D-14?"
  code: |-
    var_1 = dinner.guests(dinner_id="D-14")
- query: "Charge $45 to everyone who is coming to D-9."
  code: |-
    var_1 = dinner.guests(dinner_id="D-9", rsvp="accepted")
    for loop_var in var_1:
        temp_1 = guest.charge(guest_id=loop_var.id, cents=4500)
- query: "I have to give Luigi the fish order by 4 and I still don't know if we're 12 or 20 for Harvest Table. Send \"Are you joining us?\" to the people who haven't answered."
  code: |-
    var_1 = dinner.find(title="Harvest Table")
    var_2 = dinner.guests(dinner_id=var_1, rsvp="pending")
    for loop_var in var_2:
        temp_1 = guest.message(guest_id=loop_var.id, text="Are you joining us?")
- query: "new dinner Citrus Night, last day of this month, 16 covers"
  context: "Today is Tuesday 2026-02-10."
  code: |-
    var_1 = dinner.create(title="Citrus Night", date="2026-02-28", seats=16)
- query: "We had 22 at the last one and Marta said it was the best evening in her 6 years with us, so let's go again. Set up Dumpling Night for November 14, 2026."
  code: |-
    var_1 = dinner.create(title="Dumpling Night", date="2026-11-14")
- query: "Do we have a Dumpling Night scheduled?"
  code: |-
    var_1 = dinner.find(title="Dumpling Night")
- query: "invite Jo Park to D-3, eats fish but no meat"
  code: |-
    var_1 = guest.invite(dinner_id="D-3", name="Jo Park", diet="pescatarian")
- query: "Invite Jo Park to Spring Greens."
  code: |-
    var_1 = dinner.find(title="Spring Greens")
    var_2 = guest.invite(dinner_id=var_1, name="Jo Park")
- query: "I met a lovely couple at stall 17 at the market, and I'd like them both at D-21. Amir Haddad eats no animal products at all, and Beth Haddad is celiac."
  code: |-
    var_1 = guest.invite(dinner_id="D-21", name="Amir Haddad", diet="vegan")
    var_2 = guest.invite(dinner_id="D-21", name="Beth Haddad", diet="gluten_free")
- query: "oven's dead, D-30 is off tonight, do it a week from today"
  context: "Today is Wednesday 2026-05-06."
  code: |-
    var_1 = dinner.postpone(dinner_id="D-30", date="2026-05-13")
- query: "D-30 was entered twice by mistake, so get rid of it entirely."
  code: |-
    var_1 = dinner.delete(dinner_id="D-30")
- query: "G-77 $12.50 corkage, and msg \"Thanks for coming\""
  code: |-
    var_1 = guest.charge(guest_id="G-77", cents=1250)
    var_2 = guest.message(guest_id="G-77", text="Thanks for coming")
- query: "We need to move D-18 to another day."
  code: |-
    var_1 = ask_user(question="What is the new date?")
    var_2 = dinner.postpone(dinner_id="D-18", date=var_1)
- query: "scale the risotto recipe to 18"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Our neighbor at number 42 has complained twice now about the cars, and Pete thinks we should do it properly. Can you apply to the city for a street parking permit?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "who's declined D-5"}
  - role: assistant
    content: |-
      var_1 = dinner.guests(dinner_id="D-5", rsvp="declined")
  query: "and D-6?"
  code: |-
    var_1 = dinner.guests(dinner_id="D-6", rsvp="declined")
- messages:
  - {role: user, content: "Find Oyster Social."}
  - role: assistant
    content: |-
      var_1 = dinner.find(title="Oyster Social")
  query: "add Kit Lowe"
  context: "Result of dinner.find: \"D-44\""
  code: |-
    var_1 = guest.invite(dinner_id="D-44", name="Kit Lowe")
- query: "The accountant says we were 310 dollars short last quarter, all from people slipping out early. For D-11, go through the ones who accepted and take 60 dollars from anyone who hasn't paid."
  code: |-
    var_1 = dinner.guests(dinner_id="D-11", rsvp="accepted")
    for loop_var in var_1:
        if not loop_var.paid:
            temp_1 = guest.charge(guest_id=loop_var.id, cents=6000)
- query: "Create Taco Sunday for July 12, 2026, bring your own bottle, and invite Nell Ames."
  code: |-
    var_1 = dinner.create(title="Taco Sunday", date="2026-07-12", byob=True)
    var_2 = guest.invite(dinner_id=var_1, name="Nell Ames")
- query: "Chef Ana is stuck in Lisbon for another 10 days with her mother, and there's no way I'm cooking 7 courses alone. Push Winter Feast to New Year's Eve."
  context: "Today is Thursday 2026-12-03."
  code: |-
    var_1 = dinner.find(title="Winter Feast")
    var_2 = dinner.postpone(dinner_id=var_1, date="2026-12-31")
- query: "If fewer than 6 people have said yes to D-25, move it to 2026-09-19."
  code: |-
    var_1 = dinner.guests(dinner_id="D-25", rsvp="accepted")
    if len(var_1) < 6:
        temp_1 = dinner.postpone(dinner_id="D-25", date="2026-09-19")
- query: "G-12 left a green scarf on chair 5, and I've been meaning to tell her for 3 days but keep forgetting. Just write \"We have your scarf\" to her."
  code: |-
    var_1 = guest.message(guest_id="G-12", text="We have your scarf")
- query: "G-203 eighty bucks"
  code: |-
    var_1 = guest.charge(guest_id="G-203", cents=8000)
