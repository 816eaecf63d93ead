tools:
- name: stn_code
  description: Returns the three-letter code of a station, given its name. The other tools accept only codes.
  read_only: true
  parameters:
    name: {type: string, required: true}
- name: ldb
  description: Live departure board of a station.
  read_only: true
  parameters:
    crs: {type: string, required: true, description: Station code}
    rows: {type: integer, description: How many trains to show}
- name: lab
  description: Live arrivals board of a station.
  read_only: true
  parameters:
    crs: {type: string, required: true, description: Station code}
- name: jp
  description: Journey planner. Returns a list of service IDs, earliest first.
  read_only: true
  parameters:
    org: {type: string, required: true, description: Origin code}
    dst: {type: string, required: true, description: Destination code}
    dt: {type: string, description: "Day as DD/MM/YYYY. Today if left out"}
    tm: {type: string, description: "Time as HHMM, such as 0745"}
    arr: {type: boolean, description: True if tm is the time to arrive by}
- name: tkt_buy
  description: Buys a ticket on a service and returns the ticket number.
  parameters:
    svc: {type: string, required: true, description: Service ID}
    cls: {enum: [std, 1st], default: std}
    rc: {enum: [YNG, SRN, FAM, DIS], description: "Railcard: young person, senior, family, disabled"}
- name: bike_res
  description: Reserves a cycle space for a ticket.
  parameters:
    tkt: {type: string, required: true}
- name: dly_mins
  description: Returns the number of minutes by which a ticket's train was late.
  read_only: true
  parameters:
    tkt: {type: string, required: true}
- name: dly_claim
  description: Claims compensation for a late train.
  parameters:
    tkt: {type: string, required: true}
requests:
- query: "next 5 out of YRK"
  code: var_1 = ldb(crs="YRK", rows=5)
- query: "trains from Hebden Bridge to Todmorden about half five this evening"
  code: |-
    var_1 = stn_code(name="Hebden Bridge")
    var_2 = stn_code(name="Todmorden")
    var_3 = jp(org=var_1, dst=var_2, tm="1730")
- query: "I've got a job interview on Thursday at 10 and I want plenty of time to find the building and calm down, so I need to be at MAN by quarter past nine. I'll be starting from SHF."
  context: "Today is Monday 2024-11-04."
  code: var_1 = jp(org="SHF", dst="MAN", dt="07/11/2024", tm="0915", arr=True)
- query: "left my umbrella on the 8:02, can you report it"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "if T55102 was half an hour late or more get me my compensation"
  code: |-
    var_1 = dly_mins(tkt="T55102")
    if var_1 >= 30:
        temp_1 = dly_claim(tkt="T55102")
- query: "whats coming into BRI and whats leaving"
  code: |-
    var_1 = lab(crs="BRI")
    var_2 = ldb(crs="BRI")
- query: "ticket for W44810, im bringing my bicycle"
  code: |-
    var_1 = tkt_buy(svc="W44810")
    var_2 = bike_res(tkt=var_1)
- query: "first class on G20977, i've got the pensioner's card"
  code: var_1 = tkt_buy(svc="G20977", cls="1st", rc="SRN")
- messages:
  - {role: user, content: "EDB to ABD on 3 March 2026 at 8am"}
  - {role: assistant, content: 'var_1 = jp(org="EDB", dst="ABD", dt="03/03/2026", tm="0800")'}
  query: "and back again two days later, 6ish in the evening"
  code: var_1 = jp(org="ABD", dst="EDB", dt="05/03/2026", tm="1800")
- query: "My daughter texted to say she's on the train and then her phone went flat, as usual. I'm sitting in the car park at Penrith with the dog and 20 minutes on the meter. What's due in?"
  code: |-
    var_1 = stn_code(name="Penrith")
    var_2 = lab(crs=var_1)
- query: "i want to claim for a late train"
  code: |-
    var_1 = ask_user(question="What is the ticket number?")
    var_2 = dly_claim(tkt=var_1)
- query: "how late were T301, T302 and T340"
  code: |-
    var_1 = dly_mins(tkt="T301")
    var_2 = dly_mins(tkt="T302")
    var_3 = dly_mins(tkt="T340")
- query: "buy one on the next train from RDG to PAD"
  code: |-
    var_1 = jp(org="RDG", dst="PAD")
    var_2 = tkt_buy(svc=var_1[0])
- query: "my railcard's run out, renew it"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "There are six of us going to the hen do and everybody has already paid me their share, so I'm in charge of the tickets. We all have young person's railcards. Get us one each on service C71230."
  code: |-
    for loop_var in range(6):
        temp_1 = tkt_buy(svc="C71230", rc="YNG")
- query: "what's the code for Llandudno Junction"
  code: var_1 = stn_code(name="Llandudno Junction")
- query: "CBG to NRW on saturday, and on sunday"
  context: "Today is Thursday 2025-05-29."
  code: |-
    var_1 = jp(org="CBG", dst="NRW", dt="31/05/2025")
    var_2 = jp(org="CBG", dst="NRW", dt="01/06/2025")
- query: "room for a bike on T8841?? grab it"
  code: var_1 = bike_res(tkt="T8841")
- query: "get me on the first PLY to EXD from 2300, and if there isn't one show the departures at PLY"
  code: |-
    var_1 = jp(org="PLY", dst="EXD", tm="2300")
    if len(var_1) > 0:
        temp_1 = tkt_buy(svc=var_1[0])
    else:
        temp_2 = ldb(crs="PLY")
- query: "Pociągi z LDS do Skipton jutro"
  context: "Today is Friday 2027-04-30."
  code: |-
    var_1 = stn_code(name="Skipton")
    var_2 = jp(org="LDS", dst=var_1, dt="01/05/2027")
- query: "I'm travelling with a pram and 2 suitcases and the last time I came through CRE I had to carry the whole lot over the footbridge by myself. Are the lifts working there at the moment?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "sat outside crewe for 70 mins on T6620, want some money back"
  code: var_1 = dly_claim(tkt="T6620")
- messages:
  - {role: user, content: "buy P10455 with a bike space"}
  - {role: assistant, content: "var_1 = tkt_buy(svc=\"P10455\")\nvar_2 = bike_res(tkt=var_1)"}
  query: |-
    Result of tkt_buy: "T90317"
    Error in bike_res: reservation system busy, please retry
  code: var_1 = bike_res(tkt="T90317")
- query: "anything pulling into KGX soon"
  code: var_1 = lab(crs="KGX")
