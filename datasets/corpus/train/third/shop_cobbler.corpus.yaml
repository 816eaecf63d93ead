tools:
- name: ticketCreate
  description: Take footwear in for mending.
  parameters:
    owner: {type: string, required: true}
    work: {type: array, items: {enum: [heels, soles, stitching, stretch, zip, dye]}, required: true}
    due: {type: string, format: date}
    express: {type: boolean, description: Jumps the queue for a surcharge}
    deposit: {type: number}
    shoeDescription: {type: string}
  returns: {properties: {ticketNo: integer, price: number}}
- name: ticketSearch
  description: Open tickets under a name, newest first.
  read_only: true
  parameters:
    owner: {type: string, required: true}
  returns: {properties: {tickets: {type: array, items: {properties: {ticketNo: integer, ready: boolean}}}}}
- name: ticketGet
  description: One ticket, by the number on the stub.
  read_only: true
  parameters:
    ticketNo: {type: integer, required: true}
  returns: {properties: {ready: boolean, price: number, shelf: string, mobile: string}}
- name: ticketFinish
  description: The bench work is over and the pair waits on a shelf.
  parameters:
    ticketNo: {type: integer, required: true}
    shelf: {type: string}
- name: ticketRelease
  description: The owner has paid and taken the pair.
  parameters:
    ticketNo: {type: integer, required: true}
- name: ticketSetPrice
  parameters:
    ticketNo: {type: integer, required: true}
    price: {type: number, required: true}
- name: smsSend
  description: Text a mobile number.
  parameters:
    mobile: {type: string, required: true}
    body: {type: string, required: true}
requests:
- query: "4471 off the bench, on B3"
  code: var_1 = ticketFinish(ticketNo=4471, shelf="B3")
- query: "Mr Adeyemi has brought in a pair I've put down as \"tan brogues\". They're 12 years old, size 10, holes right through underneath and a seam coming apart. He's left 20 down, won't pay extra to have them rushed, and wants them Friday."
  context: "Today is Monday 2025-10-06."
  code: var_1 = ticketCreate(owner="Mr Adeyemi", work=["soles", "stitching"], due="2025-10-10", express=False, deposit=20.0, shoeDescription="tan brogues")
- query: "Let the owner of 3906 know: \"Your boots need a new shank, please ring us\""
  code: |-
    var_1 = ticketGet(ticketNo=3906)
    var_2 = smsSend(mobile=var_1.mobile, body="Your boots need a new shank, please ring us")
- query: "do we have 120cm laces in brown"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Rosalind Achterberg's here and taking whichever of hers are ready"
  code: |-
    var_1 = ticketSearch(owner="Rosalind Achterberg")
    for loop_var in var_1.tickets:
        if loop_var.ready:
            temp_1 = ticketRelease(ticketNo=loop_var.ticketNo)
- query: "5120 took more leather than I thought, put 6 on top"
  code: |-
    var_1 = ticketGet(ticketNo=5120)
    var_2 = ticketSetPrice(ticketNo=5120, price=var_1.price + 6)
- query: "pair that pinch across the toes, book them in"
  code: |-
    var_1 = ask_user(question="What is the owner's name?")
    var_2 = ticketCreate(owner=var_1, work=["stretch"])
- query: "2210 paid and out the door, 2215 mended and sitting on A1"
  code: |-
    var_1 = ticketRelease(ticketNo=2210)
    var_2 = ticketFinish(ticketNo=2215, shelf="A1")
- messages:
  - {role: user, content: "Is 880 done? If so text them \"Ready now\""}
  - role: assistant
    content: |-
      var_1 = ticketGet(ticketNo=880)
      if var_1.ready:
          temp_1 = smsSend(mobile=var_1.mobile, body="Ready now")
  query: |-
    Result of ticketGet: {"ready": true, "price": 18.0, "shelf": "C2", "mobile": "07700-900-155"}
    Error in smsSend: the number must be digits only
  code: var_1 = smsSend(mobile="07700900155", body="Ready now")
- query: "He's lost his stub. Name's Petrakis. Which shelf is his latest pair on?"
  code: |-
    var_1 = ticketSearch(owner="Petrakis")
    var_2 = ticketGet(ticketNo=var_1.tickets[0].ticketNo)
- query: "make 5133 a flat 42.50"
  code: var_1 = ticketSetPrice(ticketNo=5133, price=42.5)
- query: "She hates the black we did on 3340, can we cancel the ticket and give her deposit back"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "stub says 1789, where are they"
  code: var_1 = ticketGet(ticketNo=1789)
- query: "Heels for Constable Wren, front of the queue. We never charge the beat officers, so zero the price after."
  code: |-
    var_1 = ticketCreate(owner="Constable Wren", work=["heels"], express=True)
    var_2 = ticketSetPrice(ticketNo=var_1.ticketNo, price=0.0)
- messages:
  - {role: user, content: "New zip for Halvorsen, due 2026-02-12"}
  - {role: assistant, content: 'var_1 = ticketCreate(owner="Halvorsen", work=["zip"], due="2026-02-12")'}
  query: "her friend Mbeki wants the same"
  code: var_1 = ticketCreate(owner="Mbeki", work=["zip"], due="2026-02-12")
- query: "I've got through every pair for Tango Studio Sur. They're all on shelf D."
  code: |-
    var_1 = ticketSearch(owner="Tango Studio Sur")
    for loop_var in var_1.tickets:
        temp_1 = ticketFinish(ticketNo=loop_var.ticketNo, shelf="D")
- query: "drop a text to whoever owns 6021"
  code: |-
    var_1 = ticketGet(ticketNo=6021)
    var_2 = ask_user(question="What is the text of the message?")
    var_3 = smsSend(mobile=var_1.mobile, body=var_2)
- query: "\"We shut at 1 today\" to 07700 900871 and 07700 900034"
  code: |-
    var_1 = smsSend(mobile="07700 900871", body="We shut at 1 today")
    var_2 = smsSend(mobile="07700 900034", body="We shut at 1 today")
- query: "Knock a tenth off 4802 for the wait, but only if it comes to more than 50."
  code: |-
    var_1 = ticketGet(ticketNo=4802)
    if var_1.price > 50:
        temp_1 = ticketSetPrice(ticketNo=4802, price=var_1.price * 0.9)
- query: "how much did the till take this week"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Lucía wants her white pumps turned navy"
  code: var_1 = ticketCreate(owner="Lucía", work=["dye"])
- messages:
  - {role: user, content: "anything under Oyelaran"}
  - {role: assistant, content: var_1 = ticketSearch(owner="Oyelaran")}
  context: 'Result of ticketSearch: {"tickets": [{"ticketNo": 7104, "ready": false}, {"ticketNo": 7055, "ready": true}]}'
  query: "ok he's paid for the finished pair and gone"
  code: var_1 = ticketRelease(ticketNo=7055)
- query: "Two sisters at the counter asking whether we're holding anything of theirs, one is Brânză and the other Fairweather"
  code: |-
    var_1 = ticketSearch(owner="Brânză")
    var_2 = ticketSearch(owner="Fairweather")
- query: "just finished the newest Kowalczyk job"
  code: |-
    var_1 = ticketSearch(owner="Kowalczyk")
    var_2 = ticketFinish(ticketNo=var_1.tickets[0].ticketNo)
