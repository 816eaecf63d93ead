tools:
- name: kid_get
  description: A child's account, by first name.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {kid_id: string, balance_cents: integer, weekly_cents: integer, card_id: string}}
- name: kid_pay
  description: One-off transfer from the parent to a child.
  parameters:
    kid_id: {type: string, required: true, description: Like K-2}
    cents: {type: integer, required: true}
    pot: {enum: [spend, save, give], description: give is for charity}
    note: {type: string}
- name: allowance_set
  description: Set the regular weekly amount.
  parameters:
    kid_id: {type: string, required: true}
    cents: {type: integer, required: true}
    payday: {enum: [mon, tue, wed, thu, fri, sat, sun]}
- name: chore_new
  parameters:
    kid_id: {type: string, required: true}
    title: {type: string, required: true}
    reward_cents: {type: integer}
    due: {type: string, description: MM/DD/YYYY}
    photo_proof: {type: boolean}
    recurring: {type: boolean}
- name: chore_list
  description: A child's chores, oldest first.
  read_only: true
  parameters:
    kid_id: {type: string, required: true}
    state: {enum: [todo, submitted, approved]}
  returns: {properties: {chores: {type: array, items: {properties: {chore_id: string, title: string, reward_cents: integer}}}}}
- name: chore_ok
  description: Accept a chore as well done and release its reward.
  parameters:
    chore_id: {type: string, required: true}
- name: card_pause
  description: Stop a card for now, or let it work again.
  parameters:
    card_id: {type: string, required: true}
    paused: {type: boolean, required: true}
- name: card_kill
  description: Cancel a card for ever and post a new one.
  parameters:
    card_id: {type: string, required: true}
requests:
- query: "Imani turned ten, so her weekly money goes up by two dollars"
  code: |-
    var_1 = kid_get(name="Imani")
    var_2 = allowance_set(kid_id=var_1.kid_id, cents=var_1.weekly_cents + 200)
- query: "CRD-81 turned up in the sofa, all good again"
  code: var_1 = card_pause(card_id="CRD-81", paused=False)
- query: "We have 14 people coming on Sunday and the yard is a disgrace. Give K-3 the job \"Rake the leaves\", to be finished by tomorrow, worth four and a half dollars. It's just this once, and I want a picture when it's done because last time he only did half."
  context: "Today is Friday 2025-10-17."
  code: var_1 = chore_new(kid_id="K-3", title="Rake the leaves", reward_cents=450, due="10/18/2025", photo_proof=True, recurring=False)
- query: "what shops did Teo spend his money in last week"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "sign off everything Wiremu has handed in"
  code: |-
    var_1 = kid_get(name="Wiremu")
    var_2 = chore_list(kid_id=var_1.kid_id, state="submitted")
    for loop_var in var_2.chores:
        temp_1 = chore_ok(chore_id=loop_var.chore_id)
- query: "Grandma's $30 for K-1: 20 put by for later, 10 for charity"
  code: |-
    var_1 = kid_pay(kid_id="K-1", cents=2000, pot="save")
    var_2 = kid_pay(kid_id="K-1", cents=1000, pot="give")
- query: "send Léonie a bit of money with the note \"bus fare\""
  code: |-
    var_1 = kid_get(name="Léonie")
    var_2 = ask_user(question="What is the amount to send?")
    var_3 = kid_pay(kid_id=var_1.kid_id, cents=var_2, note="bus fare")
- query: "CH-208 looks spotless, thumbs up"
  code: var_1 = chore_ok(chore_id="CH-208")
- messages:
  - {role: user, content: "How much has Arjun got?"}
  - {role: assistant, content: 'var_1 = kid_get(name="Arjun")'}
  context: 'Result of kid_get: {"kid_id": "K-6", "balance_cents": 1700, "weekly_cents": 500, "card_id": "CRD-12"}'
  query: "round him up to twenty dollars"
  code: var_1 = kid_pay(kid_id="K-6", cents=300)
- query: "Yusra's wallet was stolen at the pool and we're never seeing that card again. She needs a replacement."
  code: |-
    var_1 = kid_get(name="Yusra")
    var_2 = card_kill(card_id=var_1.card_id)
- query: "K-4: 7.50 every Saturday from now on"
  code: var_1 = allowance_set(kid_id="K-4", cents=750, payday="sat")
- query: "Take $5 back out of K-2's account and return it to mine, he broke a window"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Top Sunniva up by $10 if she's under $3"
  code: |-
    var_1 = kid_get(name="Sunniva")
    if var_1.balance_cents < 300:
        temp_1 = kid_pay(kid_id=var_1.kid_id, cents=1000)
- query: "what's Dov still got to do around the house?"
  code: |-
    var_1 = kid_get(name="Dov")
    var_2 = chore_list(kid_id=var_1.kid_id, state="todo")
- query: "CRD-5 on ice while she's grounded; CRD-9 snapped in half so that one needs replacing"
  code: |-
    var_1 = card_pause(card_id="CRD-5", paused=True)
    var_2 = card_kill(card_id="CRD-9")
- messages:
  - {role: user, content: "approve CH-14 and set K-5 to 120 dollars a week"}
  - role: assistant
    content: |-
      var_1 = chore_ok(chore_id="CH-14")
      var_2 = allowance_set(kid_id="K-5", cents=12000)
  query: |-
    Result of chore_ok: null
    Error in allowance_set: the most allowed is 10000 cents
  code: var_1 = allowance_set(kid_id="K-5", cents=10000)
- query: "\"bus fare\", $2.75, K-8"
  code: var_1 = kid_pay(kid_id="K-8", cents=275, note="bus fare")
- query: "The twins keep arguing about fairness and I am tired of hearing it at breakfast. Whatever Nico gets each week, Luz should get exactly the same from here on. I don't remember either figure, it was their dad who set it up 2 years ago."
  code: |-
    var_1 = kid_get(name="Nico")
    var_2 = kid_get(name="Luz")
    var_3 = allowance_set(kid_id=var_2.kid_id, cents=var_1.weekly_cents)
- query: "K-2 needs a new job, worth a dollar"
  code: |-
    var_1 = ask_user(question="What is the title of the chore?")
    var_2 = chore_new(kid_id="K-2", title=var_1, reward_cents=100)
- query: "Of the ones K-7 has handed in, pass just the oldest two"
  code: |-
    var_1 = chore_list(kid_id="K-7", state="submitted")
    for loop_var in var_1.chores[0:2]:
        temp_1 = chore_ok(chore_id=loop_var.chore_id)
- query: "whats the PIN for CRD-33"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "K-1 and K-2 each get \"Make your bed\" as a repeating job"
  code: |-
    var_1 = chore_new(kid_id="K-1", title="Make your bed", recurring=True)
    var_2 = chore_new(kid_id="K-2", title="Make your bed", recurring=True)
- messages:
  - {role: user, content: "Put K-9 on a weekly allowance, paid Fridays"}
  - role: assistant
    content: |-
      var_1 = ask_user(question="What is the weekly amount?")
      var_2 = allowance_set(kid_id="K-9", cents=var_1, payday="fri")
  query: "six bucks"
  code: var_1 = allowance_set(kid_id="K-9", cents=600, payday="fri")
- query: "all K-11's chores, done or not"
  code: var_1 = chore_list(kid_id="K-11")
