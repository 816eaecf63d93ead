tools:
- name: workByTitle
  read_only: true
  parameters:
    title: {type: string, required: true}
  returns: {properties: {inv: string, artistId: string, price: number, reserved: boolean}}
- name: contactByName
  description: The ID of an artist or a collector.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: string}
- name: worksByArtist
  description: "Unsold pieces, dearest first."
  read_only: true
  parameters:
    artistId: {type: string, required: true, description: Contact ID such as ct-12}
    medium: {enum: [painting, sculpture, photograph, textile]}
  returns: {type: array, items: {properties: {inv: string, price: number}}}
- name: reserveWork
  description: Hold a piece while a collector thinks.
  parameters:
    inv: {type: string, required: true, description: Inventory number}
    collectorId: {type: string, required: true}
    hours: {type: integer, default: 48}
- name: sellWork
  description: Invoice a piece. Final.
  parameters:
    inv: {type: string, required: true}
    collectorId: {type: string, required: true}
    discount: {type: number, description: Fraction from 0 to 1}
    instalments: {type: integer}
    framed: {type: boolean}
    export: {type: boolean, description: Leaves the country}
- name: reprice
  parameters:
    inv: {type: string, required: true}
    price: {type: number, required: true}
- name: relocate
  parameters:
    inv: {type: string, required: true}
    to: {enum: [main_room, window, stockroom, framer, artist], required: true}
- name: payArtist
  parameters:
    artistId: {type: string, required: true}
    amount: {type: number, required: true}
requests:
- query: "Red dot on Low Tide IV, it's going to Henrike Maas at fifteen percent off"
  code: |-
    var_1 = workByTitle(title="Low Tide IV")
    var_2 = contactByName(name="Henrike Maas")
    var_3 = sellWork(inv=var_1.inv, collectorId=var_2, discount=0.15)
- query: "W-310 where passers-by can see it"
  code: var_1 = relocate(inv="W-310", to="window")
- query: "Since Yaw Darko won the prize we've had 40 enquiries and he's plainly too cheap. Add 500 to each of his canvases, but leave the other things he makes alone."
  code: |-
    var_1 = contactByName(name="Yaw Darko")
    var_2 = worksByArtist(artistId=var_1, medium="painting")
    for loop_var in var_2:
        temp_1 = reprice(inv=loop_var.inv, price=loop_var.price + 500)
- query: "Is this a real Hockney?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The maker of Salt Mother gets half its list price, send it"
  code: |-
    var_1 = workByTitle(title="Salt Mother")
    var_2 = payArtist(artistId=var_1.artistId, amount=var_1.price / 2)
- query: "ct-90 is buying W-18, no frame, shipping abroad to Seoul, spread over four payments"
  code: var_1 = sellWork(inv="W-18", collectorId="ct-90", instalments=4, framed=False, export=True)
- messages:
  - {role: user, content: "Sell W-2 to ct-7 and put it out back"}
  - role: assistant
    content: |-
      var_1 = sellWork(inv="W-2", collectorId="ct-7")
      var_2 = relocate(inv="W-2", to="stockroom")
  query: |-
    Result of sellWork: null
    Error in relocate: record was locked by the sale; it is free now
  code: var_1 = relocate(inv="W-2", to="stockroom")
- query: "ct-44 wants three days to think about Nocturne in Rust, if nobody's got there first"
  code: |-
    var_1 = workByTitle(title="Nocturne in Rust")
    if not var_1.reserved:
        temp_1 = reserveWork(inv=var_1.inv, collectorId="ct-44", hours=72)
- query: "anything else by whoever did Seven Chairs?"
  code: |-
    var_1 = workByTitle(title="Seven Chairs")
    var_2 = worksByArtist(artistId=var_1.artistId)
- query: "Blue Hour is wrongly priced"
  code: |-
    var_1 = workByTitle(title="Blue Hour")
    var_2 = ask_user(question="What is the new price?")
    var_3 = reprice(inv=var_1.inv, price=var_2)
- query: "ct-5 is definite on W-60 and only a maybe on W-61"
  code: |-
    var_1 = sellWork(inv="W-60", collectorId="ct-5")
    var_2 = reserveWork(inv="W-61", collectorId="ct-5")
- query: "Send out the invitations for Thursday's opening"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We've parted ways with Ximena Roca. All her things go back to her."
  code: |-
    var_1 = contactByName(name="Ximena Roca")
    var_2 = worksByArtist(artistId=var_1)
    for loop_var in var_2:
        temp_1 = relocate(inv=loop_var.inv, to="artist")
- query: "got any bronzes or carvings by ct-201?"
  code: var_1 = worksByArtist(artistId="ct-201", medium="sculpture")
- messages:
  - {role: user, content: "what's left by ct-33"}
  - {role: assistant, content: 'var_1 = worksByArtist(artistId="ct-33")'}
  context: 'Result of worksByArtist: [{"inv": "W-700", "price": 9000}, {"inv": "W-704", "price": 1200}]'
  query: "knock a thousand off the top one"
  code: var_1 = reprice(inv="W-700", price=8000.0)
- query: "Keep Idris Bello's most expensive tapestry aside for Constance Wray"
  code: |-
    var_1 = contactByName(name="Idris Bello")
    var_2 = worksByArtist(artistId=var_1, medium="textile")
    var_3 = contactByName(name="Constance Wray")
    var_4 = reserveWork(inv=var_2[0].inv, collectorId=var_3)
- query: "W-95 just sold!"
  code: |-
    var_1 = ask_user(question="What is the collector ID?")
    var_2 = sellWork(inv="W-95", collectorId=var_1)
- query: "how much for Girl with Ladder"
  code: var_1 = workByTitle(title="Girl with Ladder")
- query: "Void the invoice on W-18, buyer's changed his mind"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "W-11 needs new glass and a mount, W-12 can hang in its place in the big room"
  code: |-
    var_1 = relocate(inv="W-11", to="framer")
    var_2 = relocate(inv="W-12", to="main_room")
- query: "Price Ember II the same as Ember I"
  code: |-
    var_1 = workByTitle(title="Ember II")
    var_2 = workByTitle(title="Ember I")
    var_3 = reprice(inv=var_1.inv, price=var_2.price)
- messages:
  - {role: user, content: "2400 to ct-19"}
  - {role: assistant, content: 'var_1 = payArtist(artistId="ct-19", amount=2400.0)'}
  query: "and 850 for Sunniva Aas"
  code: |-
    var_1 = contactByName(name="Sunniva Aas")
    var_2 = payArtist(artistId=var_1, amount=850.0)
- query: "For the affordable art weekend hang everything of ct-66's under 1000 in the main room"
  code: |-
    var_1 = worksByArtist(artistId="ct-66")
    for loop_var in var_1:
        if loop_var.price < 1000:
            temp_1 = relocate(inv=loop_var.inv, to="main_room")
- query: "W-404 on hold for Mr Lindgren till this time tomorrow"
  code: |-
    var_1 = contactByName(name="Mr Lindgren")
    var_2 = reserveWork(inv="W-404", collectorId=var_1, hours=24)
