tools:
- name: cust
  description: Customer by name or mobile number.
  read_only: true
  parameters:
    q: {type: string, required: true}
  returns: {properties: {cust_no: string, id_checked: boolean}}
- name: cust_new
  description: Sign up a first-time customer.
  parameters:
    name: {type: string, required: true}
    mobile: {type: string}
    proof: {enum: [passport, driving_licence, utility_bill]}
  returns: {properties: {cust_no: string}}
- name: melt
  description: What a piece of precious metal is worth today.
  read_only: true
  parameters:
    metal: {enum: [gold, silver, platinum], required: true}
    grams: {type: number, required: true}
  returns: {type: number}
- name: plg_open
  description: Lend money against an item.
  parameters:
    cust_no: {type: string, required: true, description: Such as K310}
    item: {type: string, required: true}
    loan: {type: number, required: true}
    months: {type: integer, default: 6}
  returns: {type: string, description: Ticket number}
- name: plg_ls
  description: "A customer's live pledges, oldest first."
  read_only: true
  parameters:
    cust_no: {type: string, required: true}
  returns: {type: array, items: {properties: {ticket: string, item: string, expired: boolean}}}
- name: plg_rdm
  description: The customer repays and takes the item home.
  parameters:
    ticket: {type: string, required: true}
    tender: {enum: [cash, card, transfer]}
- name: plg_roll
  description: The customer pays the interest only and the item stays for another term.
  parameters:
    ticket: {type: string, required: true}
- name: plg_fft
  description: Forfeit. The item becomes shop stock.
  parameters:
    ticket: {type: string, required: true}
requests:
- query: "T-5520 paid off in notes, she's got her ring back"
  code: var_1 = plg_rdm(ticket="T-5520", tender="cash")
- query: "K88 has a 'rope chain', gold, 22 g. Lend half what the metal's worth."
  code: |-
    var_1 = melt(metal="gold", grams=22.0)
    var_2 = plg_open(cust_no="K88", item="rope chain", loan=var_1 / 2)
- query: "what are we holding for Darnell Whitlock"
  code: |-
    var_1 = cust(q="Darnell Whitlock")
    var_2 = plg_ls(cust_no=var_1.cust_no)
- query: "Is this Rolex genuine?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Never been in before: Svetlana Iliescu, 07700 900613, showed me her gas bill. She paid 900 for it in 2019 but I'm offering 220 on the \"Yamaha flute\", for a quarter of a year."
  code: |-
    var_1 = cust_new(name="Svetlana Iliescu", mobile="07700 900613", proof="utility_bill")
    var_2 = plg_open(cust_no=var_1.cust_no, item="Yamaha flute", loan=220.0, months=3)
- query: "Three letters and no reply from Colm Brady. Whatever of his has run out goes in the window."
  code: |-
    var_1 = cust(q="Colm Brady")
    var_2 = plg_ls(cust_no=var_1.cust_no)
    for loop_var in var_2:
        if loop_var.expired:
            temp_1 = plg_fft(ticket=loop_var.ticket)
- messages:
  - {role: user, content: "Sign up Ade Cole and lend 80 on a drill for 12 months"}
  - role: assistant
    content: |-
      var_1 = cust_new(name="Ade Cole")
      var_2 = plg_open(cust_no=var_1.cust_no, item="drill", loan=80.0, months=12)
  query: |-
    Result of cust_new: {"cust_no": "K902"}
    Error in plg_open: the longest term for tools is 4 months
  code: var_1 = plg_open(cust_no="K902", item="drill", loan=80.0, months=4)
- query: "T-71 interest only, T-72 collecting on Visa, T-73 he says keep it"
  code: |-
    var_1 = plg_roll(ticket="T-71")
    var_2 = plg_rdm(ticket="T-72", tender="card")
    var_3 = plg_fft(ticket="T-73")
- query: "a kilo and a quarter of sterling cutlery, what's that come to"
  code: var_1 = melt(metal="silver", grams=1250.0)
- query: "Priya Sandhu is leaving a bangle with us"
  code: |-
    var_1 = cust(q="Priya Sandhu")
    var_2 = ask_user(question="What is the loan amount?")
    var_3 = plg_open(cust_no=var_1.cust_no, item="bangle", loan=var_2)
- query: "Chap's lost his slip, mobile is 07700 900258. He's here for the thing he left longest ago."
  code: |-
    var_1 = cust(q="07700 900258")
    var_2 = plg_ls(cust_no=var_1.cust_no)
    var_3 = plg_rdm(ticket=var_2[0].ticket)
- query: "Where will gold be in six months?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "600 to Hugo Lemaire against a saxophone, as long as we've verified who he is"
  code: |-
    var_1 = cust(q="Hugo Lemaire")
    if var_1.id_checked:
        temp_1 = plg_open(cust_no=var_1.cust_no, item="saxophone", loan=600.0)
- messages:
  - {role: user, content: "K14's pledges"}
  - {role: assistant, content: 'var_1 = plg_ls(cust_no="K14")'}
  context: 'Result of plg_ls: [{"ticket": "T-108", "item": "locket", "expired": false}, {"ticket": "T-190", "item": "games console", "expired": false}]'
  query: "taking the necklace today, needs longer on the other"
  code: |-
    var_1 = plg_rdm(ticket="T-108")
    var_2 = plg_roll(ticket="T-190")
- query: "K450 won on the horses and is clearing the lot by bank transfer"
  code: |-
    var_1 = plg_ls(cust_no="K450")
    for loop_var in var_1:
        temp_1 = plg_rdm(ticket=loop_var.ticket, tender="transfer")
- query: "scrap value of this platinum band?"
  code: |-
    var_1 = ask_user(question="What is the weight in grams?")
    var_2 = melt(metal="platinum", grams=var_1)
- query: "K7, camera, 150, a year"
  code: var_1 = plg_open(cust_no="K7", item="camera", loan=150.0, months=12)
- query: "Which fetches more, 8 grams of gold or half a kilo of silver?"
  code: |-
    var_1 = melt(metal="gold", grams=8.0)
    var_2 = melt(metal="silver", grams=500.0)
- query: "change 200 pounds into euros for K7"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Mrs Banerjee's son came in, she's 82 and in hospital till the spring. He has covered the interest on everything under Anjali Banerjee so that none of it gets sold."
  code: |-
    var_1 = cust(q="Anjali Banerjee")
    var_2 = plg_ls(cust_no=var_1.cust_no)
    for loop_var in var_2:
        temp_1 = plg_roll(ticket=loop_var.ticket)
- messages:
  - {role: user, content: "value 10 g gold"}
  - {role: assistant, content: 'var_1 = melt(metal="gold", grams=10.0)'}
  query: "hang on, the scale wasn't zeroed, it's 9.4"
  code: var_1 = melt(metal="gold", grams=9.4)
- query: "got anything of K205's in the safe?"
  code: var_1 = plg_ls(cust_no="K205")
- query: "Weigh-up says 40 grams of silver for the hip flask. If that's worth over 25, lend K61 20 on it."
  code: |-
    var_1 = melt(metal="silver", grams=40.0)
    if var_1 > 25:
        temp_1 = plg_open(cust_no="K61", item="hip flask", loan=20.0)
- query: "Lend Musa Kamara the full metal value of his signet ring, 6.5 grams of gold"
  code: |-
    var_1 = cust(q="Musa Kamara")
    var_2 = melt(metal="gold", grams=6.5)
    var_3 = plg_open(cust_no=var_1.cust_no, item="signet ring", loan=var_2)
