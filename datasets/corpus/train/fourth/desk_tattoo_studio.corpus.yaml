tools:
- name: client.search
  description: "Find a client."
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: "Client ID, e.g. K-77"}
- name: artist.portfolio
  description: "Show an artist's past work."
  read_only: true
  parameters:
    artist: {type: string, required: true}
- name: flash.list
  description: "List ready-drawn designs."
  read_only: true
  parameters:
    style: {enum: [traditional, fine_line, blackwork, watercolor]}
    artist: {type: string}
    max_cm: {type: integer}
  returns: {type: array, items: {properties: {id: string, price: number}}}
- name: flash.reserve
  description: "Hold a design for a client."
  parameters:
    design_id: {type: string, required: true}
    client_id: {type: string, required: true}
- name: flash.unlist
  description: "Hide a design, reversibly."
  parameters:
    design_id: {type: string, required: true}
- name: flash.destroy
  description: "Delete a design's artwork forever."
  parameters:
    design_id: {type: string, required: true}
- name: sitting.book
  description: "Book a sitting."
  parameters:
    client_id: {type: string, required: true}
    date: {type: string, format: date, required: true}
    artist: {type: string}
    minutes: {type: integer}
    cover_up: {type: boolean, description: "Goes over an old tattoo"}
- name: deposit.take
  description: "Record a deposit."
  parameters:
    client_id: {type: string, required: true}
    dollars: {type: number, required: true}
    method: {enum: [cash, card, transfer]}
requests:
- query: "K-12 w/ Juno 2026-03-20, 3h, hiding ex's name"
  code: |-
    var_1 = sitting.book(client_id="K-12", date="2026-03-20", artist="Juno", minutes=180, cover_up=True)
- query: "Book K-12 with Juno on March 20, 2026."
  code: |-
    var_1 = sitting.book(client_id="K-12", date="2026-03-20", artist="Juno")
- query: "Bree Hollis is driving 3 hours from Dayton with her sister, and she already has 11 pieces so she knows the drill. Put her in for the last day of the month."
  context: "Today is Tuesday 2026-08-25."
  code: |-
    var_1 = client.search(name="Bree Hollis")
    var_2 = sitting.book(client_id=var_1, date="2026-08-31")
- query: "old school flash, 8cm tops"
  code: |-
    var_1 = flash.list(style="traditional", max_cm=8)
- query: "There's a walk-in at the counter, she's 23 and it's her first, and her friend got one from Sol 2 years back. Which ready designs does Sol have?"
  code: |-
    var_1 = flash.list(artist="Sol")
- query: "Can I see what Sol has tattooed before?"
  code: |-
    var_1 = artist.portfolio(artist="Sol")
- query: "Hide all of Juno's watercolor designs while she is away."
  code: |-
    var_1 = flash.list(style="watercolor", artist="Juno")
    for loop_var in var_1:
        temp_1 = flash.unlist(design_id=loop_var.id)
- query: "Rex left on bad terms after 4 years, and his lawyer's letter says we can't keep any copies at all. Permanently delete every design of his."
  code: |-
    var_1 = flash.list(artist="Rex")
    for loop_var in var_1:
        temp_1 = flash.destroy(design_id=loop_var.id)
- query: "F-60 off the wall for a bit"
  code: |-
    var_1 = flash.unlist(design_id="F-60")
- query: "F-60 is traced, nuke it"
  code: |-
    var_1 = flash.destroy(design_id="F-60")
- query: "Hold F-18 for Andre Cole and record his $50 deposit."
  code: |-
    var_1 = client.search(name="Andre Cole")
    var_2 = flash.reserve(design_id="F-18", client_id=var_1)
    var_3 = deposit.take(client_id=var_1, dollars=50)
- query: "K-5 100 down in bills, K-6 80 on Visa"
  code: |-
    var_1 = deposit.take(client_id="K-5", dollars=100, method="cash")
    var_2 = deposit.take(client_id="K-6", dollars=80, method="card")
- query: "K-301 came by on her lunch break with a birthday card for Sol, who turns 30 on Sunday. The whole piece will be about 450, and she left 75 as a deposit."
  code: |-
    var_1 = deposit.take(client_id="K-301", dollars=75)
- query: "Record a deposit from K-44."
  code: |-
    var_1 = ask_user(question="What is the amount in dollars?")
    var_2 = deposit.take(client_id="K-44", dollars=var_1)
- query: "order 3RL needles, 5 boxes"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The health inspector, Mrs. Pruitt, is due on the 12th and last time she went through everything for 2 hours. Can you print the autoclave log?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "Show me the blackwork flash."}
  - role: assistant
    content: |-
      var_1 = flash.list(style="blackwork")
  query: "the $90 one for Lia Munn"
  context: "Result of flash.list: [{\"id\": \"F-7\", \"price\": 120}, {\"id\": \"F-9\", \"price\": 90}]"
  code: |-
    var_1 = client.search(name="Lia Munn")
    var_2 = flash.reserve(design_id="F-9", client_id=var_1)
- messages:
  - {role: user, content: "K-20 on 2026-06-05, 2 hours"}
  - role: assistant
    content: |-
      var_1 = sitting.book(client_id="K-20", date="2026-06-05", minutes=120)
  query: "same again a week later"
  code: |-
    var_1 = sitting.book(client_id="K-20", date="2026-06-12", minutes=120)
- query: "If there are any fine line designs of 5 cm or less, hold the first for K-92."
  code: |-
    var_1 = flash.list(style="fine_line", max_cm=5)
    if len(var_1) > 0:
        temp_1 = flash.reserve(design_id=var_1[0].id, client_id="K-92")
- query: "Finally heard back from K-150 after 3 messages, apparently he was on a boat. He wants this Saturday with Juno, and he's wired us 200 dollars as the deposit, so note that too."
  context: "Today is Tuesday 2026-02-03."
  code: |-
    var_1 = sitting.book(client_id="K-150", date="2026-02-07", artist="Juno")
    var_2 = deposit.take(client_id="K-150", dollars=200, method="transfer")
- query: "has Vic Amato been in before"
  code: |-
    var_1 = client.search(name="Vic Amato")
- query: "Reserve F-33 for K-8 and F-34 for Dee Walsh."
  code: |-
    var_1 = flash.reserve(design_id="F-33", client_id="K-8")
    var_2 = client.search(name="Dee Walsh")
    var_3 = flash.reserve(design_id="F-34", client_id=var_2)
- query: "We've got table 41 at the convention in Reno and Juno wants to plan the banner tonight. Pull up Juno's portfolio, and all the watercolor flash from anyone."
  code: |-
    var_1 = artist.portfolio(artist="Juno")
    var_2 = flash.list(style="watercolor")
- query: "Gus Lang handed over a 60 dollar cash deposit."
  code: |-
    var_1 = client.search(name="Gus Lang")
    var_2 = deposit.take(client_id=var_1, dollars=60, method="cash")
