tools:
- name: shd
  description: Returns the recipe code for a shade name.
  read_only: true
  parameters:
    nm: {type: string, required: true, description: Shade name}
- name: dyl
  description: Starts a dye lot in a jet machine and returns the lot ID.
  parameters:
    jet: {type: integer, required: true, description: Machine number}
    rcp: {type: string, required: true, description: "Recipe code, like RX204"}
    kg: {type: integer, required: true, description: Weight of cloth}
    fb: {enum: [CO, PES, WO, PA], description: "Fibre: cotton, polyester, wool or nylon"}
    lr: {type: integer, description: Litres of water per kg}
    blc: {type: boolean, description: Bleach beforehand}
- name: de
  description: Returns the colour difference between a lot and its standard as a number.
  read_only: true
  parameters:
    lot: {type: string, required: true}
    ill: {enum: [D65, TL84, A], description: "Light: daylight, shop tubes or household bulb"}
- name: psd
  description: Passes a lot's shade.
  parameters:
    lot: {type: string, required: true}
- name: tpu
  description: Adds dye to a lot that is too pale.
  parameters:
    lot: {type: string, required: true}
    g: {type: integer, required: true, description: Grams of dye}
- name: stp
  description: Strips all colour from a lot.
  parameters:
    lot: {type: string, required: true}
- name: stn
  description: Dries and finishes a lot on the stenter frame.
  parameters:
    lot: {type: string, required: true}
    w: {type: integer, description: Width in cm}
    fin: {type: array, items: {enum: [softener, waterproof, flameproof]}, description: Finishes}
- name: ordl
  description: Returns a list of the lot IDs of a sales order.
  read_only: true
  parameters:
    so: {type: string, required: true, description: Order number}
requests:
- query: "L552 matches"
  code: var_1 = psd(lot="L552")
- query: "Jet 4 has just been rinsed out after 3 black lots, so it's clean enough for a pastel. Load half a tonne of the cotton jersey in Duck Egg, at eight litres to the kilo. The cloth is still grey from the knitters and must be bleached beforehand."
  code: |-
    var_1 = shd(nm="Duck Egg")
    var_2 = dyl(jet=4, rcp=var_1, kg=500, fb="CO", lr=8, blc=True)
- query: "L90 a bit washed out, another 1.2 kilos in"
  code: var_1 = tpu(lot="L90", g=1200)
- query: "how far off is L71 outdoors, and under store lighting?"
  code: |-
    var_1 = de(lot="L71", ill="D65")
    var_2 = de(lot="L71", ill="TL84")
- query: "Work out a new recipe to match this swatch"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "everything on SO-8841 to be dried at 1.5 m wide"
  code: |-
    var_1 = ordl(so="SO-8841")
    for loop_var in var_1:
        temp_1 = stn(lot=loop_var, w=150)
- query: "RX17, jet 2, 220 kg nylon"
  code: var_1 = dyl(jet=2, rcp="RX17", kg=220, fb="PA")
- messages:
  - {role: user, content: "pass L33 and finish it at 240 wide with softener"}
  - {role: assistant, content: "var_1 = psd(lot=\"L33\")\nvar_2 = stn(lot=\"L33\", w=240, fin=[\"softener\"])"}
  query: |-
    Result of psd: null
    Error in stn: the frame opens to 220 cm only
  code: var_1 = stn(lot="L33", w=220, fin=["softener"])
- query: "300 kg of wool in Bordeaux Foncé"
  code: |-
    var_1 = shd(nm="Bordeaux Foncé")
    var_2 = ask_user(question="What is the machine number?")
    var_3 = dyl(jet=var_2, rcp=var_1, kg=300, fb="WO")
- query: "This customer sent back 2 deliveries last year over shade, so we're being strict with them. Measure L408: if the difference is under 0.8 you can pass it, and if not then take the colour right out so we can start over."
  code: |-
    var_1 = de(lot="L408")
    if var_1 < 0.8:
        temp_1 = psd(lot="L408")
    else:
        temp_2 = stp(lot="L408")
- query: "L12 came out streaky, back to white"
  code: var_1 = stp(lot="L12")
- query: "loom 6 keeps breaking warp ends"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "L660 is going to be made into tents for a scout camp, about 40 of them, so it has to keep the rain out and it mustn't catch fire. Put it through the frame with both, at a width of 1600 mm."
  code: var_1 = stn(lot="L660", w=160, fin=["waterproof", "flameproof"])
- query: "check the colour on the first lot of SO-102"
  code: |-
    var_1 = ordl(so="SO-102")
    var_2 = de(lot=var_1[0])
- messages:
  - {role: user, content: "150 kg in jet 1 on RX9"}
  - {role: assistant, content: 'var_1 = dyl(jet=1, rcp="RX9", kg=150)'}
  context: 'Result of dyl: "L777"'
  query: "looks light, 300 g more"
  code: var_1 = tpu(lot="L777", g=300)
- query: "L205 needs more dye"
  code: |-
    var_1 = ask_user(question="What is the amount of dye in grams?")
    var_2 = tpu(lot="L205", g=var_1)
- query: "Navy 7 on polyester: 400 kg in jet 5 and 250 in jet 6"
  code: |-
    var_1 = shd(nm="Navy 7")
    var_2 = dyl(jet=5, rcp=var_1, kg=400, fb="PES")
    var_3 = dyl(jet=6, rcp=var_1, kg=250, fb="PES")
- query: "what lots make up SO-5560"
  code: var_1 = ordl(so="SO-5560")
- query: "The lorry for SO-730 leaves at 4 and the colourist has gone home, so we'll go by the instrument. Read each lot on that order in daylight and sign off the ones that come in below 1."
  code: |-
    var_1 = ordl(so="SO-730")
    for loop_var in var_1:
        temp_1 = de(lot=loop_var, ill="D65")
        if temp_1 < 1:
            temp_2 = psd(lot=loop_var)
- query: "will L90 fade in the wash?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "L41 ok, L42 hopeless so strip it"
  code: |-
    var_1 = psd(lot="L41")
    var_2 = stp(lot="L42")
- messages:
  - {role: user, content: "difference on L18 in daylight"}
  - {role: assistant, content: 'var_1 = de(lot="L18", ill="D65")'}
  query: "and under a living room bulb?"
  code: var_1 = de(lot="L18", ill="A")
- query: "Dye 90 kg with RX300 in jet 3, skip the bleach, then dry it"
  code: |-
    var_1 = dyl(jet=3, rcp="RX300", kg=90, blc=False)
    var_2 = stn(lot=var_1)
- query: "what's our code for Burnt Sienna"
  code: var_1 = shd(nm="Burnt Sienna")
