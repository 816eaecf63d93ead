tools:
- name: person-get
  description: Someone the user buys presents for.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {pid: string, address: string, birthday: string, budget: number}}
- name: birthdays-soon
  description: Coming birthdays, soonest first.
  read_only: true
  parameters:
    within-days: {type: integer, default: 30}
    circle: {enum: [family, friends, colleagues]}
  returns: {type: array, items: {properties: {pid: string, address: string, has_gift: boolean}}}
- name: person-add
  parameters:
    name: {type: string, required: true}
    birthday: {type: string, description: "MM-DD, with no year"}
    circle: {enum: [family, friends, colleagues]}
    budget: {type: number}
    remind: {type: boolean}
  returns: {properties: {pid: string}}
- name: idea-jot
  description: Save a present idea.
  parameters:
    pid: {type: string, required: true}
    what: {type: string, required: true}
    link: {type: string}
    price: {type: number}
- name: idea-list
  description: Saved ideas for a person, cheapest first.
  read_only: true
  parameters:
    pid: {type: string, required: true}
  returns: {type: array, items: {properties: {iid: string, what: string, price: number}}}
- name: idea-stage
  description: Record how far a present has got.
  parameters:
    iid: {type: string, required: true}
    stage: {enum: [bought, wrapped, given, dropped], required: true}
- name: card-post
  description: Have a paper greeting card delivered.
  parameters:
    address: {type: string, required: true}
    words: {type: string, required: true}
    design: {enum: [birthday, thanks, sympathy, new_baby, get_well]}
- name: voucher-mail
  description: Send an electronic gift voucher.
  parameters:
    email: {type: string, required: true}
    value: {type: number, required: true}
requests:
- query: "i-44 has paper and a bow on it"
  code: var_1 = idea-stage(iid="i-44", stage="wrapped")
- query: "Xiomara broke her leg skating. Card to her saying \"Mend fast, we miss you\""
  code: |-
    var_1 = person-get(name="Xiomara")
    var_2 = card-post(address=var_1.address, words="Mend fast, we miss you", design="get_well")
- query: "There's a new guy at the next desk, Przemysław, who joined 3 weeks ago and has already bought me lunch twice. Add him to my people. He was born on the ninth of November, I'd spend 15 or so, and I don't need nagging about it."
  code: var_1 = person-add(name="Przemysław", birthday="11-09", circle="colleagues", budget=15.0, remind=False)
- query: "where's the parcel I ordered for Dad got to"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "what had I thought of for Aunt Bea?"
  code: |-
    var_1 = person-get(name="Aunt Bea")
    var_2 = idea-list(pid=var_1.pid)
- query: "post \"Many happy returns!\" to everybody whose big day is in the next two weeks, birthday design"
  code: |-
    var_1 = birthdays-soon(within-days=14)
    for loop_var in var_1:
        temp_1 = card-post(address=loop_var.address, words="Many happy returns!", design="birthday")
- query: "voucher for nephew at zak.attack_09@example.com"
  code: |-
    var_1 = ask_user(question="What is the value of the voucher?")
    var_2 = voucher-mail(email="zak.attack_09@example.com", value=var_1)
- query: "handed over i-3 last night; i-8 she already owns so forget it; paid for i-12"
  code: |-
    var_1 = idea-stage(iid="i-3", stage="given")
    var_2 = idea-stage(iid="i-8", stage="dropped")
    var_3 = idea-stage(iid="i-12", stage="bought")
- query: "p7 would love \"bonsai shears\", 34.99 at https://shop.example/p/88213?c=steel I reckon"
  code: var_1 = idea-jot(pid="p7", what="bonsai shears", link="https://shop.example/p/88213?c=steel", price=34.99)
- messages:
  - {role: user, content: "Add Halima, idea for her: \"tea sampler\""}
  - role: assistant
    content: |-
      var_1 = person-add(name="Halima")
      var_2 = idea-jot(pid=var_1.pid, what="tea sampler")
  query: "Error in person-add: Halima already exists as p31"
  code: var_1 = idea-jot(pid="p31", what="tea sampler")
- query: "Money is tight after the car repair, so I need to be realistic about Gustavo this year. Go through what I've saved for him and give up on each idea that costs more than the budget I set for him."
  code: |-
    var_1 = person-get(name="Gustavo")
    var_2 = idea-list(pid=var_1.pid)
    for loop_var in var_2:
        if loop_var.price > var_1.budget:
            temp_1 = idea-stage(iid=loop_var.iid, stage="dropped")
- query: "what's a good present for a 9 year old who likes sharks"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "any relatives getting older in the next 8 weeks"
  code: var_1 = birthdays-soon(within-days=56, circle="family")
- query: "Mail a voucher to li.wen@example.org for whatever my budget for Wen is"
  code: |-
    var_1 = person-get(name="Wen")
    var_2 = voucher-mail(email="li.wen@example.org", value=var_1.budget)
- query: "25 each to the teachers, m.okoro@school.example and jdvries@school.example"
  code: |-
    var_1 = voucher-mail(email="m.okoro@school.example", value=25.0)
    var_2 = voucher-mail(email="jdvries@school.example", value=25.0)
- messages:
  - {role: user, content: "ideas for p2"}
  - {role: assistant, content: 'var_1 = idea-list(pid="p2")'}
  context: 'Result of idea-list: [{"iid": "i-60", "what": "wool socks", "price": 12.0}, {"iid": "i-66", "what": "harmonica", "price": 40.0}]'
  query: "just picked up the instrument"
  code: var_1 = idea-stage(iid="i-66", stage="bought")
- query: "\"stacking cups\" for my brand new niece Ayla, who isn't in here yet"
  code: |-
    var_1 = person-add(name="Ayla", circle="family")
    var_2 = idea-jot(pid=var_1.pid, what="stacking cups")
- query: "Mr Adeyemi's wife has died. Card to 6 Priory Walk, Ely with \"Thinking of you all\""
  code: var_1 = card-post(address="6 Priory Walk, Ely", words="Thinking of you all", design="sympathy")
- query: "if p15 has no ideas at all, note down \"book token\""
  code: |-
    var_1 = idea-list(pid="p15")
    if len(var_1) == 0:
        temp_1 = idea-jot(pid="p15", what="book token")
- query: "that voucher I sent this morning, get it refunded"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "send Ingrid a thank-you card"
  code: |-
    var_1 = person-get(name="Ingrid")
    var_2 = ask_user(question="What is the wording for the card?")
    var_3 = card-post(address=var_1.address, words=var_2, design="thanks")
- query: "bought the cheapest thing on p9's list"
  code: |-
    var_1 = idea-list(pid="p9")
    var_2 = idea-stage(iid=var_1[0].iid, stage="bought")
- query: "when were Sol and Mireille born again"
  code: |-
    var_1 = person-get(name="Sol")
    var_2 = person-get(name="Mireille")
- messages:
  - {role: user, content: "idea for p4: \"head torch\""}
  - {role: assistant, content: 'var_1 = idea-jot(pid="p4", what="head torch")'}
  query: "ooh Dmitri would like that as well"
  code: |-
    var_1 = person-get(name="Dmitri")
    var_2 = idea-jot(pid=var_1.pid, what="head torch")
