tools:
- name: location.at
  description: "Resolves a street address or a house name to the location on our books, e.g. '4 Quay Street' or 'Fernley Manor'."
  read_only: true
  parameters:
    address: {type: string, required: true, description: The address or the name of the property.}
  returns: {properties: {ref: string, owner_ref: string, day_fee: number, night_shoots: boolean}}
- name: location.scout
  description: Searches the library of filming locations. Results are ordered from nearest to farthest.
  read_only: true
  parameters:
    near: {type: string, required: true, description: The town to search around.}
    type: {enum: [house, industrial, religious, farmland, medical], description: The sort of place.}
    radius_km: {type: integer, description: How far out to look. 30 is used when it is omitted.}
    min_ceiling_cm: {type: integer, description: The lowest acceptable ceiling in centimetres.}
    pyro: {type: boolean, description: Whether fire and explosions must be allowed.}
  returns: {properties: {hits: {type: array, items: {properties: {ref: string, day_fee: number}}}}}
- name: diary.pencil
  description: Places a provisional hold that costs nothing and can lapse.
  parameters:
    ref: {type: string, required: true, description: "The location's reference, e.g. LOC-88."}
    from: {type: string, format: date, required: true, description: The first day.}
    to: {type: string, format: date, description: The last day when there are several.}
  returns: {type: string, description: The hold's ID}
- name: diary.confirm
  description: Turns a hold into a paid and binding booking.
  parameters:
    hold: {type: string, required: true, description: The ID of the hold.}
    crew: {type: integer, description: How many people will be on site.}
- name: diary.release
  description: Gives up a hold.
  parameters:
    hold: {type: string, required: true, description: The ID of the hold.}
- name: diary.holds
  description: Returns the IDs of the open holds on a location.
  read_only: true
  parameters:
    ref: {type: string, required: true, description: The location's reference.}
  returns: {type: array, items: {type: string}}
- name: owner.pay
  description: Transfers money to the owner of a location.
  parameters:
    owner_ref: {type: string, required: true, description: "The owner's reference, e.g. OW-3."}
    amount: {type: number, required: true, description: The sum in euros.}
    for: {enum: [fee, damage, overtime], description: The reason for the payment.}
requests:
- query: "Director wants to blow up an old factory within 50 km of Ghent, ceilings four metres at the least. It's a 2 day sequence. Options?"
  code: var_1 = location.scout(near="Ghent", type="industrial", radius_km=50, min_ceiling_cm=400, pyro=True)
- query: "Keep Villa Serafina warm for us for the whole of June 2026, nothing binding yet"
  code: |-
    var_1 = location.at(address="Villa Serafina")
    var_2 = diary.pencil(ref=var_1.ref, from="2026-06-01", to="2026-06-30")
- query: "We shot three days at 17 Rue des Tanneurs, pay the owner their fee for that."
  code: |-
    var_1 = location.at(address="17 Rue des Tanneurs")
    var_2 = owner.pay(owner_ref=var_1.owner_ref, amount=var_1.day_fee * 3, for="fee")
- query: "get a road closure permit outside LOC-40"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Roof's come in at Oakhanger Mill, so let go of every hold on it"
  code: |-
    var_1 = location.at(address="Oakhanger Mill")
    var_2 = diary.holds(ref=var_1.ref)
    for loop_var in var_2:
        temp_1 = diary.release(hold=loop_var)
- query: "HD-12 is a go with 45 on site, HD-13 we don't need"
  code: |-
    var_1 = diary.confirm(hold="HD-12", crew=45)
    var_2 = diary.release(hold="HD-13")
- messages:
  - {role: user, content: "Hold and confirm LOC-5 for 2025-10-08, 60 crew"}
  - role: assistant
    content: |-
      var_1 = diary.pencil(ref="LOC-5", from="2025-10-08")
      var_2 = diary.confirm(hold=var_1, crew=60)
  query: |-
    Result of diary.pencil: "HD-480"
    Error in diary.confirm: the owner allows no more than 40 people
  code: var_1 = diary.confirm(hold="HD-480", crew=40)
- query: "closest church or chapel to Utrecht, provisional for tomorrow"
  context: "Today is Wednesday 2027-03-31."
  code: |-
    var_1 = location.scout(near="Utrecht", type="religious")
    var_2 = diary.pencil(ref=var_1.hits[0].ref, from="2027-04-01")
- query: "A grip put a stand through the window at Casa Almendro. Make it up to the owner."
  code: |-
    var_1 = location.at(address="Casa Almendro")
    var_2 = ask_user(question="What is the amount?")
    var_3 = owner.pay(owner_ref=var_1.owner_ref, amount=var_2, for="damage")
- query: "OW-19, 350, we wrapped 2 hours late"
  code: var_1 = owner.pay(owner_ref="OW-19", amount=350.0, for="overtime")
- query: "Pencil 9 Lock Lane on 12 January 2026, but only if they let you film after dark."
  code: |-
    var_1 = location.at(address="9 Lock Lane")
    if var_1.night_shoots:
        temp_1 = diary.pencil(ref=var_1.ref, from="2026-01-12")
- query: "When's golden hour at LOC-7 on Friday?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Make LOC-212 definite for 3 to 5 September 2025. There's no hold on it yet. Crew of eighteen."
  code: |-
    var_1 = diary.pencil(ref="LOC-212", from="2025-09-03", to="2025-09-05")
    var_2 = diary.confirm(hold=var_1, crew=18)
- messages:
  - {role: user, content: "houses near Cork"}
  - {role: assistant, content: 'var_1 = location.scout(near="Cork", type="house")'}
  query: "script change, it's a hospital ward now"
  code: var_1 = location.scout(near="Cork", type="medical")
- query: "Episode 6 has been brought forward and the producer is nervous about having nowhere to go. Around Leipzig, put a provisional on each bit of farmland that costs less than 900 a day, for 20 April 2026."
  code: |-
    var_1 = location.scout(near="Leipzig", type="farmland")
    for loop_var in var_1.hits:
        if loop_var.day_fee < 900:
            temp_1 = diary.pencil(ref=loop_var.ref, from="2026-04-20")
- query: "anyone got dibs on Greyfriars Lodge?"
  code: |-
    var_1 = location.at(address="Greyfriars Lodge")
    var_2 = diary.holds(ref=var_1.ref)
- query: "stick a pencil on LOC-61"
  code: |-
    var_1 = ask_user(question="What is the first day?")
    var_2 = diary.pencil(ref="LOC-61", from=var_1)
- query: "who's queuing for LOC-300"
  code: var_1 = diary.holds(ref="LOC-300")
- query: "Claw back the 350 we sent OW-19"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "What do we have around Porto, and around Braga? Any kind, 15 km from each."
  code: |-
    var_1 = location.scout(near="Porto", radius_km=15)
    var_2 = location.scout(near="Braga", radius_km=15)
- query: "If LOC-19 has no holds on it, take it for 2025-12-01 and firm it straight up."
  code: |-
    var_1 = diary.holds(ref="LOC-19")
    if len(var_1) == 0:
        temp_1 = diary.pencil(ref="LOC-19", from="2025-12-01")
        temp_2 = diary.confirm(hold=temp_1)
- messages:
  - {role: user, content: "look up Huis ter Linde"}
  - {role: assistant, content: 'var_1 = location.at(address="Huis ter Linde")'}
  context: 'Result of location.at: {"ref": "LOC-144", "owner_ref": "OW-90", "day_fee": 1200, "night_shoots": false}'
  query: "send them one day's fee"
  code: var_1 = owner.pay(owner_ref="OW-90", amount=1200.0, for="fee")
- query: "HD-95 green-lit"
  code: var_1 = diary.confirm(hold="HD-95")
- query: "The first hold on The Boathouse is going ahead, 22 people."
  code: |-
    var_1 = location.at(address="The Boathouse")
    var_2 = diary.holds(ref=var_1.ref)
    var_3 = diary.confirm(hold=var_2[0], crew=22)
