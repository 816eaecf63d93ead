tools:
- name: holder.search
  description: Finds a water-right holder by name.
  read_only: true
  parameters:
    name: {type: string, required: true, description: This is the name of the person or the farm.}
  returns: {properties: {account: string, turnouts: "list[string]"}}
- name: holder.current
  description: Returns the holder who is signed in.
  read_only: true
  returns: {properties: {account: string, turnouts: "list[string]"}}
- name: allocation.balance
  description: Returns the megalitres left to an account this season.
  read_only: true
  parameters:
    account: {type: string, required: true, description: "This is the account number, such as WA-20."}
  returns: {type: number}
- name: allocation.trade
  description: Transfers water between accounts.
  parameters:
    seller: {type: string, required: true, description: This account gives the water.}
    buyer: {type: string, required: true, description: This account receives it.}
    megalitres: {type: number, required: true, description: This is the volume.}
    permanent: {type: boolean, description: True sells the right for good and false lends it for this season.}
- name: delivery.order
  description: Orders water at a farm turnout.
  parameters:
    turnout: {type: string, required: true, description: "This is the gate's code, such as T-5."}
    date: {type: string, format: date, required: true, description: The water starts on this day.}
    hours: {type: integer, description: It runs for this long.}
    flow: {type: integer, description: The rate is in litres a second.}
    use: {enum: [pasture, orchard, rice, stock], description: The water is used for this purpose.}
    flexible: {type: boolean, description: The district may move the start.}
- name: turnout.shut
  description: Closes a turnout at once.
  parameters:
    turnout: {type: string, required: true, description: This is the gate's code.}
- name: turnout.meter
  description: Reads the present flow through a turnout.
  read_only: true
  parameters:
    turnout: {type: string, required: true, description: This is the gate's code.}
  returns: {properties: {flow: integer}}
requests:
- query: "how much have I got left"
  code: |-
    var_1 = holder.current()
    var_2 = allocation.balance(account=var_1.account)
- query: "The almonds are at hull split and it's going to be 41 degrees by the weekend. I'd like T-118 running from Thursday for a day and a half at 90 litres a second. I've a man booked to shift pipes, so the start can't be moved."
  context: "Today is Monday 2025-01-13."
  code: var_1 = delivery.order(turnout="T-118", date="2025-01-16", hours=36, flow=90, use="orchard", flexible=False)
- query: "T-40 is flooding the road!"
  code: var_1 = turnout.shut(turnout="T-40")
- query: "Lend Giuseppe Barbaro 25 ML of mine, just for this season"
  code: |-
    var_1 = holder.current()
    var_2 = holder.search(name="Giuseppe Barbaro")
    var_3 = allocation.trade(seller=var_1.account, buyer=var_2.account, megalitres=25.0, permanent=False)
- query: "what's a megalitre going for at the moment?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Redgum Downs are over their entitlement, close all their gates"
  code: |-
    var_1 = holder.search(name="Redgum Downs")
    for loop_var in var_1.turnouts:
        temp_1 = turnout.shut(turnout=loop_var)
- query: "is anything coming through T-7 or T-9"
  code: |-
    var_1 = turnout.meter(turnout="T-7")
    var_2 = turnout.meter(turnout="T-9")
- messages:
  - {role: user, content: "shut T-3 and send 60 ML from WA-1 to WA-9"}
  - {role: assistant, content: "var_1 = turnout.shut(turnout=\"T-3\")\nvar_2 = allocation.trade(seller=\"WA-1\", buyer=\"WA-9\", megalitres=60.0)"}
  query: |-
    Result of turnout.shut: null
    Error in allocation.trade: only 52.5 ML may be traded
  code: var_1 = allocation.trade(seller="WA-1", buyer="WA-9", megalitres=52.5)
- query: "need water at T-61 to fill the cattle troughs"
  code: |-
    var_1 = ask_user(question="What is the start date?")
    var_2 = delivery.order(turnout="T-61", date=var_1, use="stock")
- query: "Mum is giving up the farm after 45 years and my brother is taking over her water. Her account is WA-310 and his is WA-422. Please move across everything she has left, and it's for good, not a loan."
  code: |-
    var_1 = allocation.balance(account="WA-310")
    var_2 = allocation.trade(seller="WA-310", buyer="WA-422", megalitres=var_1, permanent=True)
- query: "what's my balance?"
  context: "Today is Friday 2027-11-12. The user's account is WA-77."
  code: var_1 = allocation.balance(account="WA-77")
- query: "the channel by T-12 is choked with weed, get it sprayed"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "12 hours at T-22 on 3 Feb 2026, if WA-15 still has more than 8 ML"
  code: |-
    var_1 = allocation.balance(account="WA-15")
    if var_1 > 8:
        temp_1 = delivery.order(turnout="T-22", date="2026-02-03", hours=12)
- query: "WA-6 buys twelve and a half meg off WA-48"
  code: var_1 = allocation.trade(seller="WA-48", buyer="WA-6", megalitres=12.5)
- messages:
  - {role: user, content: "look up Nguyen Paddies"}
  - {role: assistant, content: 'var_1 = holder.search(name="Nguyen Paddies")'}
  context: 'Result of holder.search: {"account": "WA-203", "turnouts": ["T-88"]}'
  query: "give them three days of water for the rice from 20 Oct 2025"
  code: var_1 = delivery.order(turnout="T-88", date="2025-10-20", hours=72, use="rice")
- query: "has Balwinder Sandhu any water left?"
  code: |-
    var_1 = holder.search(name="Balwinder Sandhu")
    var_2 = allocation.balance(account=var_1.account)
- query: "T-14 for the grazing paddocks and T-15 for the peaches, both tomorrow, shuffle the start if you need"
  context: "Today is Wednesday 2024-02-28."
  code: |-
    var_1 = delivery.order(turnout="T-14", date="2024-02-29", use="pasture", flexible=True)
    var_2 = delivery.order(turnout="T-15", date="2024-02-29", use="orchard", flexible=True)
- query: "sell some of WA-90's water to Kiri Paewai"
  code: |-
    var_1 = holder.search(name="Kiri Paewai")
    var_2 = ask_user(question="What is the volume in megalitres?")
    var_3 = allocation.trade(seller="WA-90", buyer=var_1.account, megalitres=var_2)
- query: "We had 55 mm of rain overnight, which nobody forecast, and the bottom paddocks are already under. I'm in town and can't get back. Go through my gates and close whichever ones have any flow in them."
  code: |-
    var_1 = holder.current()
    for loop_var in var_1.turnouts:
        temp_1 = turnout.meter(turnout=loop_var)
        if temp_1.flow > 0:
            temp_2 = turnout.shut(turnout=loop_var)
- query: "what will next season's allocation be"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "On 1 Dec 2026 run T-31 at whatever rate T-30 is doing now"
  code: |-
    var_1 = turnout.meter(turnout="T-30")
    var_2 = delivery.order(turnout="T-31", date="2026-12-01", flow=var_1.flow)
- messages:
  - {role: user, content: "close T-2"}
  - {role: assistant, content: 'var_1 = turnout.shut(turnout="T-2")'}
  query: "has it actually stopped?"
  code: var_1 = turnout.meter(turnout="T-2")
- query: "bay's full at T-106, that'll do"
  code: var_1 = turnout.shut(turnout="T-106")
- query: "which gates are mine?"
  code: var_1 = holder.current()
