tools:
- name: loc-q
  description: Find a trading partner's site by postcode.
  read_only: true
  parameters:
    pc: {type: string, required: true, description: Postcode}
  returns: {properties: {gln: string, par: {type: string, description: Code of the depot that serves it}}}
- name: bal
  description: Pallets that a site or depot holds.
  read_only: true
  parameters:
    gln: {type: string, required: true, description: "Site or depot code, like G100"}
  returns: {properties: {ok: integer, dmg: integer}}
- name: iss
  description: Order empty pallets to a site.
  parameters:
    gln: {type: string, required: true, description: Site code}
    q: {type: integer, required: true, description: Quantity}
    ty: {enum: [euro, half, plastic], description: Pallet type}
    dd: {type: string, description: "Delivery day, DD.MM.YYYY"}
    ht: {type: boolean, description: Heat-treated for export}
    tl: {type: boolean, description: Lorry needs a tail lift}
- name: col
  description: Have empty pallets fetched from a site.
  parameters:
    gln: {type: string, required: true, description: Site code}
    q: {type: integer, required: true, description: Quantity}
- name: mv
  description: Declare that pallets went under goods from one site to another.
  parameters:
    fr: {type: string, required: true, description: Sender's site code}
    to: {type: string, required: true, description: Receiver's site code}
    q: {type: integer, required: true, description: Quantity}
    dn: {type: string, description: Delivery note number}
- name: mv-in
  description: Declarations that await a receiver's answer.
  read_only: true
  parameters:
    gln: {type: string, required: true, description: Site code}
  returns: {type: array, items: {properties: {id: string, q: integer}}}
- name: mv-y
  description: Agree with a declaration.
  parameters:
    id: {type: string, required: true}
- name: mv-n
  description: Dispute a declaration.
  parameters:
    id: {type: string, required: true}
    act: {type: integer, description: Quantity really received}
requests:
- query: "D-771 is right"
  code: var_1 = mv-y(id="D-771")
- query: "We have 3 containers going to Australia, so the wood has to be the heat-treated sort. Please bring 480 euro pallets to G215 on 7 March 2026. Our forklift is away being serviced, so the lorry must be able to lower them itself."
  code: var_1 = iss(gln="G215", q=480, ty="euro", dd="07.03.2026", ht=True, tl=True)
- query: "26 left G10 loaded for the shop at LS11 5BD, note DN/88-0412"
  code: |-
    var_1 = loc-q(pc="LS11 5BD")
    var_2 = mv(fr="G10", to=var_1.gln, q=26, dn="DN/88-0412")
- query: "come and get all the broken ones from G54"
  code: |-
    var_1 = bal(gln="G54")
    var_2 = col(gln="G54", q=var_1.dmg)
- query: "why is my invoice higher this month"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "OK everything waiting on G302"
  code: |-
    var_1 = mv-in(gln="G302")
    for loop_var in var_1:
        temp_1 = mv-y(id=loop_var.id)
- query: "D-90 says 33 but we counted 28"
  code: var_1 = mv-n(id="D-90", act=28)
- messages:
  - {role: user, content: "fetch 100 from G7 and bring 50 plastic to G8"}
  - {role: assistant, content: "var_1 = col(gln=\"G7\", q=100)\nvar_2 = iss(gln=\"G8\", q=50, ty=\"plastic\")"}
  query: |-
    Result of col: null
    Error in iss: plastic comes in stacks of 15; nearest quantity 45
  code: var_1 = iss(gln="G8", q=45, ty="plastic")
- query: "empties piling up at G19, take some away"
  code: |-
    var_1 = ask_user(question="What is the quantity?")
    var_2 = col(gln="G19", q=var_1)
- query: "How much stock is at the depot that serves 50667?"
  code: |-
    var_1 = loc-q(pc="50667")
    var_2 = bal(gln=var_1.par)
- query: "from G1 today: 18 under goods to G44, 22 to G45"
  code: |-
    var_1 = mv(fr="G1", to="G44", q=18)
    var_2 = mv(fr="G1", to="G45", q=22)
- query: "The bottling line at G66 stops dead if it runs out of pallets, and that cost us 5 hours in June. If they're below 200 good ones, order however many it takes to bring them up to 600."
  code: |-
    var_1 = bal(gln="G66")
    if var_1.ok < 200:
        temp_1 = iss(gln="G66", q=600 - var_1.ok)
- query: "can I hire roll cages from you"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "what are we sitting on at G120"
  code: var_1 = bal(gln="G120")
- messages:
  - {role: user, content: "anything to confirm at G5?"}
  - {role: assistant, content: 'var_1 = mv-in(gln="G5")'}
  context: 'Result of mv-in: [{"id": "D-12", "q": 26}, {"id": "D-15", "q": 260}]'
  query: "first is fine, second's a typo for 26"
  code: |-
    var_1 = mv-y(id="D-12")
    var_2 = mv-n(id="D-15", act=26)
- query: "One of our drivers took a load straight from the factory at NN4 7XD to a customer at CF10 4GA without telling the office. It was 2 days ago, and the goods were on thirty pallets. Can you put that on record?"
  code: |-
    var_1 = loc-q(pc="NN4 7XD")
    var_2 = loc-q(pc="CF10 4GA")
    var_3 = mv(fr=var_1.gln, to=var_2.gln, q=30)
- query: "the site at 1012 AB wants half-size pallets"
  code: |-
    var_1 = loc-q(pc="1012 AB")
    var_2 = ask_user(question="What is the quantity?")
    var_3 = iss(gln=var_1.gln, q=var_2, ty="half")
- query: "ten dozen to us tomorrow, we've a dock so no tail lift"
  context: "Today is Tuesday 2028-05-09. The user's site is G88."
  code: var_1 = iss(gln="G88", q=120, dd="10.05.2028", tl=False)
- query: "A trailer can't physically carry more than 66 pallets, even double stacked, so any bigger figure must be wrong. Go through what's waiting for G240 and challenge those that are over that, and agree to the others."
  code: |-
    var_1 = mv-in(gln="G240")
    for loop_var in var_1:
        if loop_var.q > 66:
            temp_1 = mv-n(id=loop_var.id)
        else:
            temp_2 = mv-y(id=loop_var.id)
- query: "I agreed to D-40 by mistake, who at the sender can I phone?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "75 spare at G31 and 140 at G32, come for them"
  code: |-
    var_1 = col(gln="G31", q=75)
    var_2 = col(gln="G32", q=140)
- messages:
  - {role: user, content: "200 euro to G3"}
  - {role: assistant, content: 'var_1 = iss(gln="G3", q=200, ty="euro")'}
  query: "half as many for G4"
  code: var_1 = iss(gln="G4", q=100, ty="euro")
- query: "never heard of D-333, don't accept it"
  code: var_1 = mv-n(id="D-333")
- query: "any unanswered transfers at the EH6 6QQ site"
  code: |-
    var_1 = loc-q(pc="EH6 6QQ")
    var_2 = mv-in(gln=var_1.gln)
