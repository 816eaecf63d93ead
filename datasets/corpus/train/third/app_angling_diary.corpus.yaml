tools:
- name: waterFind
  description: A lake or river stretch by name.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {waterId: string, gaugeId: string, permitNeeded: boolean}}
- name: gaugeNow
  description: The latest reading of a river gauge.
  read_only: true
  parameters:
    gaugeId: {type: string, required: true, description: Like G-204}
  returns: {properties: {levelCm: integer, tempC: number}}
- name: permitBuy
  description: Buy a day ticket.
  parameters:
    waterId: {type: string, required: true, description: Like W-17}
    day: {type: string, required: true, description: DD.MM.YYYY}
    rods: {type: integer}
    rate: {enum: [adult, junior, senior]}
    overnight: {type: boolean}
- name: catchAdd
  parameters:
    species: {type: string, required: true}
    waterId: {type: string}
    grams: {type: integer}
    lengthCm: {type: integer}
    method: {enum: [float, fly, lure, ledger]}
    released: {type: boolean}
  returns: {type: string, description: The catch's ID}
- name: catchList
  description: The user's catches, heaviest first.
  read_only: true
  parameters:
    species: {type: string}
    waterId: {type: string}
    year: {type: integer}
  returns: {type: array, items: {properties: {catchId: string, grams: integer}}}
- name: catchShare
  description: Set who can see a catch.
  parameters:
    catchId: {type: string, required: true}
    audience: {enum: [nobody, club, everyone], required: true}
- name: contestEnter
  parameters:
    catchId: {type: string, required: true}
    contest: {type: string, required: true, description: Contest code}
requests:
- query: "How high is the water at Afon Tywi?"
  code: |-
    var_1 = waterFind(name="Afon Tywi")
    var_2 = gaugeNow(gaugeId=var_1.gaugeId)
- query: "put my biggest ever perch in for AUT-26"
  code: |-
    var_1 = catchList(species="perch")
    var_2 = contestEnter(catchId=var_1[0].catchId, contest="AUT-26")
- query: "Three blank trips and then at last, on about the 200th cast with a rubber shad lure, a pike! W-9, a metre and five centimetres long, eight and a half kilos. She swam off strongly after one photo."
  code: var_1 = catchAdd(species="pike", waterId="W-9", grams=8500, lengthCm=105, method="lure", released=True)
- query: "c-71 just for the lads at the club, c-72 for the whole world"
  code: |-
    var_1 = catchShare(catchId="c-71", audience="club")
    var_2 = catchShare(catchId="c-72", audience="everyone")
- messages:
  - {role: user, content: "ticket for W-3 on 4 May 2025"}
  - {role: assistant, content: 'var_1 = permitBuy(waterId="W-3", day="04.05.2025")'}
  query: "one for my ten-year-old as well"
  code: var_1 = permitBuy(waterId="W-3", day="04.05.2025", rate="junior")
- query: "will G-88 have dropped by the weekend"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Word's getting out about Miller's Pool. Hide every fish I've had from there."
  code: |-
    var_1 = waterFind(name="Miller's Pool")
    var_2 = catchList(waterId=var_1.waterId)
    for loop_var in var_2:
        temp_1 = catchShare(catchId=loop_var.catchId, audience="nobody")
- query: "W-40 tomorrow, pensioner, couple of rods, going home before dark"
  context: "Today is Saturday 2024-09-14."
  code: var_1 = permitBuy(waterId="W-40", day="15.09.2024", rods=2, rate="senior", overnight=False)
- query: "landed one! 900 g"
  code: |-
    var_1 = ask_user(question="What is the species?")
    var_2 = catchAdd(species=var_1, grams=900)
- query: "G-88?"
  code: var_1 = gaugeNow(gaugeId="G-88")
- query: "kept a trout for supper, 1.2 kg, out of Loch Eòrna"
  code: |-
    var_1 = waterFind(name="Loch Eòrna")
    var_2 = catchAdd(species="trout", waterId=var_1.waterId, grams=1200, released=False)
- query: "what bait works for tench in April"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm going to Heron Lake on 12 July 2026. Get me a ticket if that's a place where you need one."
  code: |-
    var_1 = waterFind(name="Heron Lake")
    if var_1.permitNeeded:
        temp_1 = permitBuy(waterId=var_1.waterId, day="12.07.2026")
- query: "my barbel in 2023, 2024"
  code: |-
    var_1 = catchList(species="barbel", year=2023)
    var_2 = catchList(species="barbel", year=2024)
- messages:
  - {role: user, content: "log a 3 kg carp and enter it in spr-cup"}
  - role: assistant
    content: |-
      var_1 = catchAdd(species="carp", grams=3000)
      var_2 = contestEnter(catchId=var_1, contest="spr-cup")
  query: |-
    Result of catchAdd: "c-340"
    Error in contestEnter: contest codes are upper case
  code: var_1 = contestEnter(catchId="c-340", contest="SPR-CUP")
- query: "45 cm grayling on the fly, and let everybody see it"
  code: |-
    var_1 = catchAdd(species="grayling", lengthCm=45, method="fly")
    var_2 = catchShare(catchId=var_1, audience="everyone")
- query: "I need a ticket for Kingfisher Reach"
  code: |-
    var_1 = waterFind(name="Kingfisher Reach")
    var_2 = ask_user(question="What is the day of the ticket?")
    var_3 = permitBuy(waterId=var_1.waterId, day=var_2)
- query: "everything I've had this year"
  context: "Today is Tuesday 2027-10-05."
  code: var_1 = catchList(year=2027)
- query: "It's a 90 minute drive and last time I got there to find the river in the fields, the colour of tea. Buy W-22 for 8 November 2025, only if gauge G-5 is showing less than a metre."
  code: |-
    var_1 = gaugeNow(gaugeId="G-5")
    if var_1.levelCm < 100:
        temp_1 = permitBuy(waterId="W-22", day="08.11.2025")
- query: "rained off, refund today's ticket"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "c-19 into ZAND_Open/3"
  code: var_1 = contestEnter(catchId="c-19", contest="ZAND_Open/3")
- messages:
  - {role: user, content: "my chub"}
  - {role: assistant, content: 'var_1 = catchList(species="chub")'}
  context: 'Result of catchList: [{"catchId": "c-8", "grams": 2400}, {"catchId": "c-55", "grams": 130}]'
  query: "the tiddler's embarrassing, make it private"
  code: var_1 = catchShare(catchId="c-55", audience="nobody")
- query: "a roach, a bream and a rudd, all W-6"
  code: |-
    var_1 = catchAdd(species="roach", waterId="W-6")
    var_2 = catchAdd(species="bream", waterId="W-6")
    var_3 = catchAdd(species="rudd", waterId="W-6")
- query: "do you have to pay to fish Vättern Norra?"
  code: var_1 = waterFind(name="Vättern Norra")
