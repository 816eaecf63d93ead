tools:
- name: who-am-i
  read_only: true
  returns: {type: string, description: The user's member ID}
- name: member-id
  description: A friend's member ID.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: string}
- name: group-open
  description: Find a group by name.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {group: integer, members: "list[string]"}}
- name: group-start
  parameters:
    name: {type: string, required: true}
    members: {type: array, items: {type: string}, description: Member IDs besides the user}
    currency: {type: string, description: ISO 4217 code}
  returns: {properties: {group: integer}}
- name: spend-equal
  description: An expense that the whole group shares equally.
  parameters:
    group: {type: integer, required: true}
    what: {type: string, required: true}
    total: {type: number, required: true}
    paid-by: {type: string, description: Member ID. The user if left out}
    on-day: {type: string, format: date}
- name: spend-exact
  description: An expense paid by the user, of which people owe different amounts.
  parameters:
    group: {type: integer, required: true}
    what: {type: string, required: true}
    shares: {type: array, required: true, items: {type: object, properties: {member: string, owes: number}}, description: "Entries with member (an ID) and owes"}
- name: balance-with
  description: Positive if they owe the user, negative if the user owes them.
  read_only: true
  parameters:
    member: {type: string, required: true}
  returns: {type: number}
- name: note-repayment
  description: Record that money changed hands outside the app.
  parameters:
    from: {type: string, required: true, description: Member ID}
    to: {type: string, required: true, description: Member ID}
    amount: {type: number, required: true}
- name: nudge
  parameters:
    member: {type: string, required: true}
    tone: {enum: [gentle, firm]}
requests:
- query: "where do i stand with Thandi"
  code: |-
    var_1 = member-id(name="Thandi")
    var_2 = balance-with(member=var_1)
- query: "actually send m7 the 30 from my bank account"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "group 12, wifi, 42.99, everyone splits"
  code: var_1 = spend-equal(group=12, what="wifi", total=42.99)
- query: "I put last night's \"curry\" on my card for group 40, but it wouldn't be fair to go evens because m3 only had a starter at 6.50, whereas m8 had the full banquet at 24. That's what each should owe."
  code: |-
    var_1 = spend-exact(group=40, what="curry", shares=[{"member": "m3", "owes": 6.5}, {"member": "m8", "owes": 24.0}])
- query: "m21 gave me a twenty in cash"
  code: |-
    var_1 = who-am-i()
    var_2 = note-repayment(from="m21", to=var_1, amount=20.0)
- query: "poke m4 nicely, and m9 not so nicely"
  code: |-
    var_1 = nudge(member="m4", tone="gentle")
    var_2 = nudge(member="m9", tone="firm")
- query: "anyone in Ski Crew who owes me over 50 gets a reminder"
  code: |-
    var_1 = group-open(name="Ski Crew")
    for loop_var in var_1.members:
        temp_1 = balance-with(member=loop_var)
        if temp_1 > 50:
            temp_2 = nudge(member=loop_var)
- query: "new group Tokyo Trip in yen"
  code: var_1 = group-start(name="Tokyo Trip", currency="JPY")
- messages:
  - {role: user, content: "how much does m15 owe me"}
  - {role: assistant, content: 'var_1 = balance-with(member="m15")'}
  context: "Result of balance-with: 86.4"
  query: "he just paid half. im m1 btw"
  code: var_1 = note-repayment(from="m15", to="m1", amount=43.2)
- query: "Gustavo got the firewood, 36, for the Cabin group"
  code: |-
    var_1 = member-id(name="Gustavo")
    var_2 = group-open(name="Cabin")
    var_3 = spend-equal(group=var_2.group, what="firewood", total=36.0, paid-by=var_1)
- query: "add taxi to group 7, split evenly"
  code: |-
    var_1 = ask_user(question="What is the total?")
    var_2 = spend-equal(group=7, what="taxi", total=var_1)
- query: "It's bill day again in the flat, which is group 3, and as ever it has all come out of my account. The gas was 88, the water was 31.20 and the council tax was 140. Enter them separately, shared equally."
  code: |-
    var_1 = spend-equal(group=3, what="gas", total=88.0)
    var_2 = spend-equal(group=3, what="water", total=31.2)
    var_3 = spend-equal(group=3, what="council tax", total=140.0)
- query: "kick m6 out of group 3"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "m2 a remboursé 15 euros à m5"
  code: var_1 = note-repayment(from="m2", to="m5", amount=15.0)
- query: "start Book Club with Leila and Anders"
  code: |-
    var_1 = member-id(name="Leila")
    var_2 = member-id(name="Anders")
    var_3 = group-start(name="Book Club", members=[var_1, var_2])
- query: "if m11 still owes me anything give them a soft reminder"
  code: |-
    var_1 = balance-with(member="m11")
    if var_1 > 0:
        temp_1 = nudge(member="m11", tone="gentle")
- query: "Forgot to put this in at the time, sorry. Last Saturday m17 paid for the \"kayaks\" for all of group 55. There were 4 of them at 18 each, and everybody should chip in the same."
  context: "Today is Tuesday 2025-08-05."
  code: var_1 = spend-equal(group=55, what="kayaks", total=72.0, paid-by="m17", on-day="2025-08-02")
- query: "who's in Five-a-side"
  code: var_1 = group-open(name="Five-a-side")
- query: "balances with m30 m31"
  code: |-
    var_1 = balance-with(member="m30")
    var_2 = balance-with(member="m31")
- query: "read this receipt photo and pull out the items"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Miracles do happen. After 14 months m44 turned up at my door with an envelope and paid back every last penny that the app says he owes me. Please write that down so that we're square."
  code: |-
    var_1 = balance-with(member="m44")
    var_2 = who-am-i()
    var_3 = note-repayment(from="m44", to=var_2, amount=var_1)
- query: "show my balance with each person in Choir"
  code: |-
    var_1 = group-open(name="Choir")
    for loop_var in var_1.members:
        temp_1 = balance-with(member=loop_var)
- messages:
  - {role: user, content: "make a group Festival and add tent 120"}
  - {role: assistant, content: "var_1 = group-start(name=\"Festival\")\nvar_2 = spend-equal(group=var_1.id, what=\"tent\", total=120.0)"}
  query: |-
    Result of group-start: {"group": 208}
    Error: the result has no field 'id'
  code: var_1 = spend-equal(group=208, what="tent", total=120.0)
- query: "third time asking, m19 needs a proper telling off"
  code: var_1 = nudge(member="m19", tone="firm")
