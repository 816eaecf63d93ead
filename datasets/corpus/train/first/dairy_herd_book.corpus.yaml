tools:
- name: cow_by_name
  description: Looks up a cow by her pet name.
  read_only: true
  parameters:
    name: {type: string, required: true, description: This is what the cow is called on the farm.}
  returns: {properties: {tag: integer, group: string, weight_kg: number, in_calf: boolean}}
- name: cow_by_tag
  description: Looks up a cow by her ear tag.
  read_only: true
  parameters:
    tag: {type: integer, required: true, description: This is the number on the ear tag.}
  returns: {properties: {name: string, group: string, weight_kg: number, in_calf: boolean}}
- name: group_members
  description: Lists the cows in a management group, highest yield first.
  read_only: true
  parameters:
    group: {enum: [fresh, high, low, dry, hospital], required: true, description: This is the group to list.}
  returns: {type: array, items: {properties: {tag: integer, litres: number, cell_count: integer}}}
- name: cows_regroup
  description: Moves one or more cows into a group.
  parameters:
    tags: {type: array, items: {type: integer}, required: true, description: These are the ear tags of the cows to move.}
    group: {enum: [fresh, high, low, dry, hospital], required: true, description: This is the group they join.}
- name: milk_history
  description: Shows a cow's recent daily yields.
  read_only: true
  parameters:
    tag: {type: integer, required: true, description: This is the cow's ear tag.}
    days: {type: integer, default: 7, description: This is how many days to look back.}
  returns: {properties: {average_litres: number, daily: "list[number]"}}
- name: treatment_record
  description: Enters a medicine in the medicine book.
  parameters:
    tag: {type: integer, required: true, description: This is the treated cow's ear tag.}
    product: {type: string, required: true, description: This is the name of the medicine.}
    ml: {type: number, description: The dose is given in millilitres.}
    withhold_hours: {type: integer, description: Her milk is kept out of the tank for this many hours.}
- name: service_record
  description: Records an insemination.
  parameters:
    tag: {type: integer, required: true, description: This is the cow's ear tag.}
    bull: {type: string, required: true, description: This is the name of the sire.}
    sexed: {type: boolean, description: Set this when sexed semen was used.}
    "on": {type: string, format: date, description: Leave this out if she was served today.}
- name: ration_set
  description: Sets how much concentrate the parlour feeds a cow each day.
  parameters:
    tag: {type: integer, required: true, description: This is the cow's ear tag.}
    kg: {type: number, required: true, description: This is the daily amount in kilograms.}
requests:
- query: "Bluebell's lame, put her in with the sick cows"
  code: |-
    var_1 = cow_by_name(name="Bluebell")
    var_2 = cows_regroup(tags=[var_1.tag], group="hospital")
- query: "drying off 212, 340 and 77 today, shift them across"
  code: var_1 = cows_regroup(tags=[212, 340, 77], group="dry")
- query: "The dairy has docked us 1.5p a litre for the second month running and I've had enough. Go through the high group, and any cow whose cell count is over 400000 goes into hospital until the vet has seen her."
  code: |-
    var_1 = group_members(group="high")
    for loop_var in var_1:
        if loop_var.cell_count > 400000:
            temp_1 = cows_regroup(tags=[loop_var.tag], group="hospital")
- query: "what's the milk price this month"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Gave 518 Bovimec at 1 ml for every 50 kg she weighs. Write it up."
  code: |-
    var_1 = cow_by_tag(tag=518)
    var_2 = treatment_record(tag=518, product="Bovimec", ml=var_1.weight_kg / 50)
- query: "served 91 to Stormcloud and 144 to Red Admiral yesterday, both sexed"
  context: "Today is Thursday 2024-11-07."
  code: |-
    var_1 = service_record(tag=91, bull="Stormcloud", sexed=True, on="2024-11-06")
    var_2 = service_record(tag=144, bull="Red Admiral", sexed=True, on="2024-11-06")
- query: "how's Marigold been milking the last month? call it 30 days"
  code: |-
    var_1 = cow_by_name(name="Marigold")
    var_2 = milk_history(tag=var_1.tag, days=30)
- query: "302 had 20cc of Mastiject, keep her milk out four days"
  code: var_1 = treatment_record(tag=302, product="Mastiject", ml=20.0, withhold_hours=96)
- query: "If 66 is averaging over 35 litres give her 9 kg of cake, else 6"
  code: |-
    var_1 = milk_history(tag=66)
    if var_1.average_litres > 35:
        temp_1 = ration_set(tag=66, kg=9.0)
    else:
        temp_2 = ration_set(tag=66, kg=6.0)
- query: "AI man did 409 this morning, note it"
  code: |-
    var_1 = ask_user(question="What is the name of the bull?")
    var_2 = service_record(tag=409, bull=var_1)
- messages:
  - {role: user, content: "list the fresh cows"}
  - {role: assistant, content: var_1 = group_members(group="fresh")}
  context: 'Result of group_members: [{"tag": 15, "litres": 41.0, "cell_count": 80000}, {"tag": 230, "litres": 38.5, "cell_count": 95000}, {"tag": 8, "litres": 22.0, "cell_count": 120000}]'
  query: "the two doing over 30 can go in with the highs"
  code: var_1 = cows_regroup(tags=[15, 230], group="high")
- query: "Apply for a passport for 144's new calf"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "feed to yield across the lows: 0.3 kg per litre each"
  code: |-
    var_1 = group_members(group="low")
    for loop_var in var_1:
        temp_1 = ration_set(tag=loop_var.tag, kg=loop_var.litres * 0.3)
- query: "Put 273 in whichever group Clover is in"
  code: |-
    var_1 = cow_by_name(name="Clover")
    var_2 = cows_regroup(tags=[273], group=var_1.group)
- query: "is 187 pregnant"
  code: var_1 = cow_by_tag(tag=187)
- query: "My nephew is doing a school project about the farm and has 3 questions, one of which is how the best cow in the high group has done over the past fortnight. Can you dig that out for him?"
  code: |-
    var_1 = group_members(group="high")
    var_2 = milk_history(tag=var_1[0].tag, days=14)
- query: "cut 55 to two and a half kilos, up 56 to 8"
  code: |-
    var_1 = ration_set(tag=55, kg=2.5)
    var_2 = ration_set(tag=56, kg=8.0)
- query: "Dry Nutmeg off, but only if she's in calf"
  code: |-
    var_1 = cow_by_name(name="Nutmeg")
    if var_1.in_calf:
        temp_1 = cows_regroup(tags=[var_1.tag], group="dry")
- query: "who's in the sick pen at the moment"
  code: var_1 = group_members(group="hospital")
- query: "Which medicines has 302 had this year?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Duchess was put to Highland Laird on 12 Feb 2026, conventional straw not sexed"
  code: |-
    var_1 = cow_by_name(name="Duchess")
    var_2 = service_record(tag=var_1.tag, bull="Highland Laird", sexed=False, on="2026-02-12")
- query: "look up Poppy and tag 620"
  code: |-
    var_1 = cow_by_name(name="Poppy")
    var_2 = cow_by_tag(tag=620)
- messages:
  - {role: user, content: "Set Hazel's cake to 7 kg"}
  - {role: assistant, content: "var_1 = cow_by_name(name=\"Hazel\")\nvar_2 = ration_set(tag=var_1.id, kg=7.0)"}
  query: |-
    Result of cow_by_name: {"tag": 361, "group": "high", "weight_kg": 655.0, "in_calf": false}
    Error: var_1 has no field id
  code: var_1 = ration_set(tag=361, kg=7.0)
- query: "The relief milker reckons number 98 has been well down since the new silage clamp was opened, though he's only done 4 milkings and might be mixing her up with 89. Show me her last three weeks."
  code: var_1 = milk_history(tag=98, days=21)
