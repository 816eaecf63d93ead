tools:
- name: ColourByName
  description: Find the tint formula of a named shade.
  read_only: true
  parameters:
    Shade: {type: string, required: true, description: The name on the colour card.}
    Brand: {type: string, description: "The maker of the card, if it is known."}
  returns: {properties: {Formula: string, Coats: integer}}
- name: MixTins
  description: Tint and shake paint.
  parameters:
    Formula: {type: string, required: true, description: "The formula code, e.g. F-2210."}
    Millilitres: {type: integer, required: true, description: The size of each tin.}
    Tins: {type: integer, default: 1, description: The number of tins.}
    Sheen: {enum: [matt, eggshell, satin, gloss], description: The finish runs from no shine to the most shine.}
    Exterior: {type: boolean, description: True selects the weatherproof base and false the indoor one.}
    Strength: {type: number, minimum: 0, maximum: 1, description: The share of the full tint as a fraction from 0 to 1.}
  returns: {type: string, description: The batch number}
- name: PrintLidLabel
  description: Print a sticker for a mixed batch.
  parameters:
    Batch: {type: string, required: true, description: The batch number.}
    Text: {type: string, description: An extra line for the sticker.}
- name: PastMixes
  description: What a trade account has had mixed, latest first.
  read_only: true
  parameters:
    Account: {type: string, required: true, description: The account's trading name.}
    From: {type: string, format: date, description: The first day to include.}
    To: {type: string, format: date, description: The last day to include.}
  returns: {type: array, items: {properties: {Batch: string, Formula: string, Millilitres: integer}}}
- name: CanisterLevels
  description: How full each colorant canister is.
  read_only: true
  returns: {type: array, items: {properties: {Slot: integer, Percent: integer}}}
- name: PurgeNozzle
  description: Flush dried colorant out of one outlet.
  parameters:
    Slot: {type: integer, required: true, description: The canister's position.}
- name: ReorderColorant
  description: Ask the depot for a refill.
  parameters:
    Slot: {type: integer, required: true, description: The canister's position.}
- name: MarkMistint
  description: Send a wrongly mixed or refused batch to the bargain shelf.
  parameters:
    Batch: {type: string, required: true, description: The batch number.}
requests:
- query: "two and a half litres of Harbour Mist, no shine at all"
  code: |-
    var_1 = ColourByName(Shade="Harbour Mist")
    var_2 = MixTins(Formula=var_1.Formula, Millilitres=2500, Sheen="matt")
- query: "6 is clogged and 9 is nearly dry"
  code: |-
    var_1 = PurgeNozzle(Slot=6)
    var_2 = ReorderColorant(Slot=9)
- query: "Chap's doing 14 metres of garden railings and wants them as shiny as we can make them. He likes F-8807 but finds it a bit much, so go with 75% of the tint. Three of the 1 litre tins, and obviously it has to stand up to rain."
  code: var_1 = MixTins(Formula="F-8807", Millilitres=1000, Tins=3, Sheen="gloss", Exterior=True, Strength=0.75)
- query: "can we take the tint back out of B-5512 and sell it as white"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Okafor Decorating ran short, one more exactly like their last"
  code: |-
    var_1 = PastMixes(Account="Okafor Decorating")
    var_2 = MixTins(Formula=var_1[0].Formula, Millilitres=var_1[0].Millilitres, Tins=1)
- query: "get refills coming for anything below a fifth"
  code: |-
    var_1 = CanisterLevels()
    for loop_var in var_1:
        if loop_var.Percent < 20:
            temp_1 = ReorderColorant(Slot=loop_var.Slot)
- query: "B-3090 came out too green, she won't have it"
  code: var_1 = MarkMistint(Batch="B-3090")
- query: "customer wants Burnt Fig in satin"
  code: |-
    var_1 = ColourByName(Shade="Burnt Fig")
    var_2 = ask_user(question="What is the tin size in millilitres?")
    var_3 = MixTins(Formula=var_1.Formula, Millilitres=var_2, Sheen="satin")
- query: "everything Brush & Söhne had in February"
  context: "Today is Tuesday 2028-03-14."
  code: var_1 = PastMixes(Account="Brush & Söhne", From="2028-02-01", To="2028-02-29")
- messages:
  - {role: user, content: "5 litres of F-120, sticker to say \"Flat 4 landing and stairwell\""}
  - role: assistant
    content: |-
      var_1 = MixTins(Formula="F-120", Millilitres=5000)
      var_2 = PrintLidLabel(Batch=var_1, Text="Flat 4 landing and stairwell")
  query: |-
    Result of MixTins: "B-7741"
    Error in PrintLidLabel: paper jam, now cleared; send again
  code: var_1 = PrintLidLabel(Batch="B-7741", Text="Flat 4 landing and stairwell")
- query: "quarter-litre testers of F-31, F-32 and F-40"
  code: |-
    var_1 = MixTins(Formula="F-31", Millilitres=250)
    var_2 = MixTins(Formula="F-32", Millilitres=250)
    var_3 = MixTins(Formula="F-40", Millilitres=250)
- query: "how many coats does Lemon Curd by Pemberton take"
  code: var_1 = ColourByName(Shade="Lemon Curd", Brand="Pemberton")
- query: "she's brought a cushion in, can the machine scan it and match it"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Machine's been off over the 4 day weekend. Flush every outlet."
  code: |-
    var_1 = CanisterLevels()
    for loop_var in var_1:
        temp_1 = PurgeNozzle(Slot=loop_var.Slot)
- messages:
  - {role: user, content: "750ml of F-664 eggshell"}
  - {role: assistant, content: 'var_1 = MixTins(Formula="F-664", Millilitres=750, Sheen="eggshell")'}
  context: 'Result of MixTins: "B-1208"'
  query: "oh no, he meant a different colour. bargain shelf"
  code: var_1 = MarkMistint(Batch="B-1208")
- query: "One 2 litre tin of Ox Blood does a single coat of his bedroom, so make as many tins as the shade needs coats. Indoor base."
  code: |-
    var_1 = ColourByName(Shade="Ox Blood")
    var_2 = MixTins(Formula=var_1.Formula, Millilitres=2000, Tins=var_1.Coats, Exterior=False)
- query: "B-449's sticker got smudged"
  code: var_1 = PrintLidLabel(Batch="B-449")
- query: "one of the outlets is spitting, flush it"
  code: |-
    var_1 = ask_user(question="What is the slot number?")
    var_2 = PurgeNozzle(Slot=var_1)
- query: "Mix 10 litres of Arctic Tern as long as it covers in under 3 coats"
  code: |-
    var_1 = ColourByName(Shade="Arctic Tern")
    if var_1.Coats < 3:
        temp_1 = MixTins(Formula=var_1.Formula, Millilitres=10000)
- query: "raise the credit limit for Okafor Decorating to 2000"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Put \"Nursery ceiling\" on the lid of a litre of F-77 at half tint"
  code: |-
    var_1 = MixTins(Formula="F-77", Millilitres=1000, Strength=0.5)
    var_2 = PrintLidLabel(Batch=var_1, Text="Nursery ceiling")
- messages:
  - {role: user, content: "What has Casa Nova had since 2025-01-15?"}
  - {role: assistant, content: 'var_1 = PastMixes(Account="Casa Nova", From="2025-01-15")'}
  query: "and Jarvis Bros?"
  code: var_1 = PastMixes(Account="Jarvis Bros", From="2025-01-15")
- query: "is the machine low on anything"
  code: var_1 = CanisterLevels()
- query: "Patel Interiors refused their latest batch"
  code: |-
    var_1 = PastMixes(Account="Patel Interiors")
    var_2 = MarkMistint(Batch=var_1[0].Batch)
