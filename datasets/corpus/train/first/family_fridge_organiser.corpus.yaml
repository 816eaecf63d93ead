tools:
- name: family_members
  read_only: true
  parameters:
    role: {enum: [parent, child]}
  returns: {type: array, items: {type: string}, description: First names}
- name: chore_assign
  parameters:
    who: {type: string, required: true, description: First name}
    task: {type: string, required: true}
    due: {type: string, format: date}
    stars: {type: integer, description: Reward}
- name: chore_list
  description: Oldest first.
  read_only: true
  parameters:
    who: {type: string}
    state: {enum: [open, overdue, awaiting_approval]}
  returns: {type: array, items: {properties: {chore_id: integer, who: string, task: string}}}
- name: chore_approve
  parameters:
    chore_id: {type: integer, required: true}
- name: chore_hand_over
  parameters:
    chore_id: {type: integer, required: true}
    to: {type: string, required: true}
- name: stars_of
  read_only: true
  parameters:
    who: {type: string, required: true}
  returns: {type: integer}
- name: pocket_money_pay
  parameters:
    who: {type: string, required: true}
    amount: {type: number, required: true}
- name: screen_time_adjust
  description: Change today's allowance.
  parameters:
    who: {type: string, required: true}
    minutes: {type: integer, required: true, description: Negative takes time away}
- name: calendar_add
  parameters:
    title: {type: string, required: true}
    start: {type: string, format: date-time, required: true}
    who: {type: array, items: {type: string}}
    weekly: {type: boolean}
- name: calendar_day
  read_only: true
  parameters:
    date: {type: string, format: date, required: true}
  returns: {type: array, items: {properties: {event_id: string, title: string}}, description: In time order}
- name: calendar_remove
  parameters:
    event_id: {type: string, required: true}
- name: shopping_add
  parameters:
    items: {type: array, items: {type: string}, required: true}
- name: announce
  description: Speak through the speakers at home.
  parameters:
    words: {type: string, required: true}
    room: {type: string, description: Everywhere if left out}
requests:
- query: "we need eggs, foil and cat litter"
  code: var_1 = shopping_add(items=["eggs", "foil", "cat litter"])
- query: "pocket money day, 4.50 for each kid"
  code: |-
    var_1 = family_members(role="child")
    for loop_var in var_1:
        temp_1 = pocket_money_pay(who=loop_var, amount=4.5)
- query: "Idris has finally got a place in the class after 5 months on the waiting list. It goes on the calendar as Judo, starting this Thursday at quarter to five, and it's the same time every week from then on."
  context: "Today is Monday 2025-09-08."
  code: |-
    var_1 = calendar_add(title="Judo", start="2025-09-11T16:45:00", who=["Idris"], weekly=True)
- query: "Maya loses half an hour of tablet, Theo gains 15"
  code: |-
    var_1 = screen_time_adjust(who="Maya", minutes=-30)
    var_2 = screen_time_adjust(who="Theo", minutes=15)
- query: "where is Theo right now"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "give Anouk 2 mins of screen time for every star shes got"
  code: |-
    var_1 = stars_of(who="Anouk")
    var_2 = screen_time_adjust(who="Anouk", minutes=var_1 * 2)
- query: "shout 'dinner is ready' in the attic"
  code: var_1 = announce(words="dinner is ready", room="attic")
- query: "cant do the first thing tomorrow, take it off the calendar"
  context: "Today is Friday 2023-06-30."
  code: |-
    var_1 = calendar_day(date="2023-07-01")
    var_2 = calendar_remove(event_id=var_1[0].event_id)
- messages:
  - {role: user, content: "whats Kofi still got to do"}
  - {role: assistant, content: 'var_1 = chore_list(who="Kofi", state="open")'}
  context: 'Result of chore_list: [{"chore_id": 71, "who": "Kofi", "task": "feed the rabbit"}, {"chore_id": 75, "who": "Kofi", "task": "empty the dishwasher"}]'
  query: "Ama can do the pet one"
  code: var_1 = chore_hand_over(chore_id=71, to="Ama")
- query: "Sana is begging for extra time on her game and swears that she's up to date with all of her jobs. If she really has nothing overdue she can have another hour. If she has, announce \"chores first, Sana\"."
  code: |-
    var_1 = chore_list(who="Sana", state="overdue")
    if len(var_1) == 0:
        temp_1 = screen_time_adjust(who="Sana", minutes=60)
    else:
        temp_2 = announce(words="chores first, Sana")
- query: "someone needs to 'clean the hamster cage'"
  code: |-
    var_1 = ask_user(question="What is the name of the person to do it?")
    var_2 = chore_assign(who=var_1, task="clean the hamster cage")
- query: "who's behind on their jobs"
  code: var_1 = chore_list(state="overdue")
- query: "Parents Evening 12 nov 2026 6pm, for all the grown ups"
  code: |-
    var_1 = family_members(role="parent")
    var_2 = calendar_add(title="Parents Evening", start="2026-11-12T18:00:00", who=var_1)
- query: "stars for Jun and Mei?"
  code: |-
    var_1 = stars_of(who="Jun")
    var_2 = stars_of(who="Mei")
- query: "block youtube on the kids' tablet"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I've just been round the house and I have to admit that everything the children ticked off today has really been done, even the bathroom. Sign off on all the ones that are waiting for me."
  code: |-
    var_1 = chore_list(state="awaiting_approval")
    for loop_var in var_1:
        temp_1 = chore_approve(chore_id=loop_var.chore_id)
- query: "Luca: rake the leaves, by sunday, worth 3 stars"
  context: "Today is Wednesday 2027-10-20."
  code: var_1 = chore_assign(who="Luca", task="rake the leaves", due="2027-10-24", stars=3)
- query: "Nils's oldest open job goes to Freja"
  code: |-
    var_1 = chore_list(who="Nils", state="open")
    var_2 = chore_hand_over(chore_id=var_1[0].chore_id, to="Freja")
- query: "dale 10 de paga a Inés"
  code: var_1 = pocket_money_pay(who="Inés", amount=10.0)
- query: "ok 88 is done properly, approve, and put sponges on the shopping list"
  code: |-
    var_1 = chore_approve(chore_id=88)
    var_2 = shopping_add(items=["sponges"])
- query: "help Mei with her fractions homework"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The deal we made with Tobias at the start of the holidays was that each star he earned would be worth 0.25 in real money at the end. School starts again in 2 days, so it's time to pay up."
  code: |-
    var_1 = stars_of(who="Tobias")
    var_2 = pocket_money_pay(who="Tobias", amount=var_1 * 0.25)
- messages:
  - {role: user, content: "tell Ola to fold the towels"}
  - {role: assistant, content: 'var_1 = chore_assign(who="Ola", task="fold the towels")'}
  query: "Error in chore_assign: nobody is called Ola; did you mean Olga?"
  code: var_1 = chore_assign(who="Olga", task="fold the towels")
- query: "what've we got on new years day"
  context: "Today is Sunday 2025-12-28."
  code: var_1 = calendar_day(date="2026-01-01")
