tools:
- name: scanTag
  description: What a garment is, from the barcode on its tag.
  read_only: true
  parameters:
    barcode: {type: string, required: true}
  returns: {properties: {style: string, size: integer, colour: string}}
- name: backroomCheck
  description: Units of a style in this store's stockroom.
  read_only: true
  parameters:
    style: {type: string, required: true, description: "Style number, like ST4410"}
    size: {type: integer}
    colour: {type: string}
  returns: {type: integer}
- name: runnerFetch
  description: Have a garment brought to a cubicle.
  parameters:
    cubicle: {type: integer, required: true}
    style: {type: string, required: true, description: Style number}
    size: {type: integer, required: true}
    colour: {type: string}
    length: {enum: [regular, petite, tall]}
- name: shipToShopper
  description: Order a garment from the warehouse to a shopper's home.
  parameters:
    style: {type: string, required: true}
    size: {type: integer, required: true}
    email: {type: string, required: true}
    nextDay: {type: boolean}
    giftWrap: {type: boolean}
- name: cubicleIn
  description: A shopper goes in with some garments.
  parameters:
    cubicle: {type: integer, required: true}
    garments: {type: integer, required: true}
- name: cubicleOut
  description: A shopper comes out.
  parameters:
    cubicle: {type: integer, required: true}
- name: cubiclesBusy
  description: Occupied cubicles, longest first.
  read_only: true
  returns: {type: array, items: {properties: {cubicle: integer, minutes: integer}}}
- name: summon
  description: Call a colleague to a cubicle.
  parameters:
    cubicle: {type: integer, required: true}
    who: {enum: [stylist, bra_fitter, security, first_aider], required: true}
- name: markFaulty
  description: Pull a garment from sale.
  parameters:
    barcode: {type: string, required: true}
    fault: {enum: [hole, makeup, zip, button]}
requests:
- query: "five into 3"
  code: var_1 = cubicleIn(cubicle=3, garments=5)
- query: "Lady in 6 is holding 5059120044 and needs it 4 bigger than the number on the label"
  code: |-
    var_1 = scanTag(barcode="5059120044")
    var_2 = runnerFetch(cubicle=6, style=var_1.style, size=var_1.size + 4)
- query: "The girl in cubicle 2 has an interview at 3 and loves the ST2207 trousers, but she's six foot one and they stop at her shins. Can someone bring the long-legged version in a 12, navy?"
  code: var_1 = runnerFetch(cubicle=2, style="ST2207", size=12, colour="navy", length="tall")
- query: "someone's fainted in 8, and I can hear tags being ripped off in 1"
  code: |-
    var_1 = summon(cubicle=8, who="first_aider")
    var_2 = summon(cubicle=1, who="security")
- query: "does the Leeds branch have ST2207"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "foundation all round the collar of 5059333018"
  code: var_1 = markFaulty(barcode="5059333018", fault="makeup")
- query: "ST880 in a 16 to cubicle 4 if it's out back. If not, order it to her at j.mcaleer-ng@example.org"
  code: |-
    var_1 = backroomCheck(style="ST880", size=16)
    if var_1 > 0:
        temp_1 = runnerFetch(cubicle=4, style="ST880", size=16)
    else:
        temp_2 = shipToShopper(style="ST880", size=16, email="j.mcaleer-ng@example.org")
- query: "7 would like to try ST1150"
  code: |-
    var_1 = ask_user(question="What is the size?")
    var_2 = runnerFetch(cubicle=7, style="ST1150", size=var_1)
- messages:
  - {role: user, content: "5's out, next one in with 9"}
  - role: assistant
    content: |-
      var_1 = cubicleOut(cubicle=5)
      var_2 = cubicleIn(cubicle=5, garments=9)
  query: |-
    Result of cubicleOut: null
    Error in cubicleIn: the limit is 6 garments
  code: var_1 = cubicleIn(cubicle=5, garments=6)
- query: "have we got 5059771200 in green, same size"
  code: |-
    var_1 = scanTag(barcode="5059771200")
    var_2 = backroomCheck(style=var_1.style, size=var_1.size, colour="green")
- query: "Fire drill emptied the place, clear every cubicle"
  code: |-
    var_1 = cubiclesBusy()
    for loop_var in var_1:
        temp_1 = cubicleOut(cubicle=loop_var.cubicle)
- query: "any ST3090 out back at all, whatever size"
  code: var_1 = backroomCheck(style="ST3090")
- query: "can I give her 10% off for the loose thread"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "He's buying ST640 in a 10 for his wife's birthday tomorrow, so it has to be there by then and nicely wrapped. He's t_okabe@mail.example.com"
  code: var_1 = shipToShopper(style="ST640", size=10, email="t_okabe@mail.example.com", nextDay=True, giftWrap=True)
- query: "whoever's been in longest could probably use some fashion advice"
  code: |-
    var_1 = cubiclesBusy()
    var_2 = summon(cubicle=var_1[0].cubicle, who="stylist")
- messages:
  - {role: user, content: "what's 5059008871"}
  - {role: assistant, content: var_1 = scanTag(barcode="5059008871")}
  context: 'Result of scanTag: {"style": "ST5512", "size": 14, "colour": "rust"}'
  query: "same colour in an 18 to number 9"
  code: var_1 = runnerFetch(cubicle=9, style="ST5512", size=18, colour="rust")
- query: "ST77 in both 8 and 10 for cubicle 11"
  code: |-
    var_1 = runnerFetch(cubicle=11, style="ST77", size=8)
    var_2 = runnerFetch(cubicle=11, style="ST77", size=10)
- query: "5059450066 won't zip up, it's broken. Pull it and order her the same thing to home."
  code: |-
    var_1 = markFaulty(barcode="5059450066", fault="zip")
    var_2 = scanTag(barcode="5059450066")
    var_3 = ask_user(question="What is the shopper's email address?")
    var_4 = shipToShopper(style=var_2.style, size=var_2.size, email=var_3)
- query: "security to anyone who's been in over half an hour"
  code: |-
    var_1 = cubiclesBusy()
    for loop_var in var_1:
        if loop_var.minutes > 30:
            temp_1 = summon(cubicle=loop_var.cubicle, who="security")
- query: "10's free again"
  code: var_1 = cubicleOut(cubicle=10)
- query: "when's my break"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "size label's been cut out of this one, tag says 5059662109"
  code: var_1 = scanTag(barcode="5059662109")
- messages:
  - {role: user, content: "ST410 size 12 in black out back?"}
  - {role: assistant, content: 'var_1 = backroomCheck(style="ST410", size=12, colour="black")'}
  query: "cream?"
  code: var_1 = backroomCheck(style="ST410", size=12, colour="cream")
- query: "Run a fresh one of 5059214400, identical size and colour, to 12"
  code: |-
    var_1 = scanTag(barcode="5059214400")
    var_2 = runnerFetch(cubicle=12, style=var_1.style, size=var_1.size, colour=var_1.colour)
