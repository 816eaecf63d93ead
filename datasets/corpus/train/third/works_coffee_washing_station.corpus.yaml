tools:
- name: memberFromPhone
  description: Returns the membership number of the smallholder with this phone number.
  read_only: true
  parameters:
    phone: {type: string, required: true}
- name: membersOfVillage
  description: Returns a list of membership numbers.
  read_only: true
  parameters:
    village: {type: string, required: true}
    certified: {type: boolean}
- name: receiveCherry
  description: Records picked coffee fruit brought in by a member.
  parameters:
    member: {type: string, required: true, description: "Membership number, e.g. M-120"}
    kg: {type: number, required: true}
    ripeness: {enum: [ripe, mixed, green]}
    floaters: {type: number, description: "Share that floats, from 0 to 1"}
    ownSacks: {type: boolean}
- name: amountOwed
  description: Returns the shillings due to a member.
  read_only: true
  parameters:
    member: {type: string, required: true}
- name: payMember
  parameters:
    member: {type: string, required: true}
    shillings: {type: integer, required: true}
    via: {enum: [cash, mobile, bank]}
- name: startLot
  description: Begins processing and returns the lot code.
  parameters:
    kg: {type: number, required: true}
    process: {enum: [washed, honey, natural], required: true, description: "natural dries the whole fruit, honey removes the skin only, washed ferments and rinses"}
    fermentHours: {type: integer}
- name: spreadOnBed
  description: Lays a lot out to dry.
  parameters:
    lot: {type: string, required: true}
    bed: {type: integer, required: true}
    shaded: {type: boolean}
- name: textMember
  parameters:
    member: {type: string, required: true}
    message: {type: string, required: true}
requests:
- query: "M-311, 64.5, all red"
  code: var_1 = receiveCherry(member="M-311", kg=64.5, ripeness="ripe")
- query: "There's a lady at the scale who has walked 6 km and left her card at home, but her phone is +254 711 000 482. She has 38 kilos, some red and some not, in bags she brought herself. About a tenth of it floated."
  code: |-
    var_1 = memberFromPhone(phone="+254 711 000 482")
    var_2 = receiveCherry(member=var_1, kg=38.0, ripeness="mixed", floaters=0.1, ownSacks=True)
- query: "settle up with M-70, to his phone"
  code: |-
    var_1 = amountOwed(member="M-70")
    var_2 = payMember(member="M-70", shillings=var_1, via="mobile")
- query: "Tell all of Gatugi \"No collection on Sunday\""
  code: |-
    var_1 = membersOfVillage(village="Gatugi")
    for loop_var in var_1:
        temp_1 = textMember(member=loop_var, message="No collection on Sunday")
- query: "what did lot W-18 score on the cupping table"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The river is too low for us to be rinsing anything this week, and the buyer from Seoul wants 20 bags of something fruity anyway. Take one and a half tonnes, leave the fruit whole, and lay it on bed 9 in full sun."
  code: |-
    var_1 = startLot(kg=1500.0, process="natural")
    var_2 = spreadOnBed(lot=var_1, bed=9, shaded=False)
- query: "what's due to M-4 and M-19"
  code: |-
    var_1 = amountOwed(member="M-4")
    var_2 = amountOwed(member="M-19")
- messages:
  - {role: user, content: "600 kg honey, onto bed 2"}
  - {role: assistant, content: "var_1 = startLot(kg=600.0, process=\"honey\")\nvar_2 = spreadOnBed(lot=var_1, bed=2)"}
  query: |-
    Result of startLot: "H-44"
    Error in spreadOnBed: bed 2 is occupied, the first empty one is 7
  code: var_1 = spreadOnBed(lot="H-44", bed=7)
- query: "M-902 has brought some in, unripe"
  code: |-
    var_1 = ask_user(question="What is the weight in kg?")
    var_2 = receiveCherry(member="M-902", kg=var_1, ripeness="green")
- query: "W-31 to 12, under the net out of the sun"
  code: var_1 = spreadOnBed(lot="W-31", bed=12, shaded=True)
- query: "M-55 is asking for 3000 in notes for school fees. Give it if we owe her at least that."
  code: |-
    var_1 = amountOwed(member="M-55")
    if var_1 >= 3000:
        temp_1 = payMember(member="M-55", shillings=3000, via="cash")
- query: "Sign up a new farmer, Peter Njoroge"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "how much is 0722 555 019 waiting on"
  code: |-
    var_1 = memberFromPhone(phone="0722 555 019")
    var_2 = amountOwed(member=var_1)
- query: "who in Kiamabara hasn't got certification"
  code: var_1 = membersOfVillage(village="Kiamabara", certified=False)
- messages:
  - {role: user, content: "balance for M-218"}
  - {role: assistant, content: 'var_1 = amountOwed(member="M-218")'}
  context: "Result of amountOwed: 18400"
  query: "half of it to her bank"
  code: var_1 = payMember(member="M-218", shillings=9200, via="bank")
- query: "two lots: 2 tonnes fermented a day and a half and rinsed, 400 kg with only the skin off"
  code: |-
    var_1 = startLot(kg=2000.0, process="washed", fermentHours=36)
    var_2 = startLot(kg=400.0, process="honey")
- query: "The premium from the exporter has finally arrived, 4 months late, and the committee agreed last night how to share it. Every certified member in Ndaro-ini is to get five hundred shillings sent by mobile money."
  code: |-
    var_1 = membersOfVillage(village="Ndaro-ini", certified=True)
    for loop_var in var_1:
        temp_1 = payMember(member=loop_var, shillings=500, via="mobile")
- query: "start 900 kg washed and put it out to dry"
  code: |-
    var_1 = startLot(kg=900.0, process="washed")
    var_2 = ask_user(question="What is the bed number?")
    var_3 = spreadOnBed(lot=var_1, bed=var_2)
- query: "let M-8 know: Your sacks are at the office"
  code: var_1 = textMember(member="M-8", message="Your sacks are at the office")
- query: "I paid the wrong person, pull back the 2000 from M-61"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "M-140 is the old man from the top of the ridge who comes with 2 donkeys. Today he's brought 112 kilos, and a quarter of it floated. Write that down, and afterwards tell me what we owe him altogether."
  code: |-
    var_1 = receiveCherry(member="M-140", kg=112.0, floaters=0.25)
    var_2 = amountOwed(member="M-140")
- messages:
  - {role: user, content: "M-12 brought 20 kg ripe"}
  - {role: assistant, content: 'var_1 = receiveCherry(member="M-12", kg=20.0, ripeness="ripe")'}
  query: "her sister M-13 too, 27"
  code: var_1 = receiveCherry(member="M-13", kg=27.0, ripeness="ripe")
- query: "whose number is 0733-410-772"
  code: var_1 = memberFromPhone(phone="0733-410-772")
- query: "1250 over the counter in notes to M-600"
  code: var_1 = payMember(member="M-600", shillings=1250, via="cash")
