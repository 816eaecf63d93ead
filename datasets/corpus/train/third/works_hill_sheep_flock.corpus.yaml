tools:
- name: ewe_by_tag
  description: Fetch a sheep's record from the number on her ear tag.
  read_only: true
  parameters:
    ear_tag: {type: string, required: true}
  returns: {properties: {animal_id: string, weight_kg: number, dam_id: string}}
- name: field_stock
  description: "Sheep grazing a field, heaviest first."
  read_only: true
  parameters:
    field: {type: string, required: true}
    class: {enum: [ewe, lamb, ram]}
  returns: {type: array, items: {properties: {animal_id: string, weight_kg: number}}}
- name: move_animal
  description: Shift one sheep.
  parameters:
    animal_id: {type: string, required: true, description: "Record ID such as an_12, not the ear tag"}
    to: {type: string, required: true, description: Field}
- name: move_mob
  description: Shift all the sheep of a field at once.
  parameters:
    from: {type: string, required: true}
    to: {type: string, required: true}
- name: record_lambing
  parameters:
    animal_id: {type: string, required: true, description: The mother}
    born: {type: integer, required: true}
    date: {type: string, format: date}
    assisted: {type: boolean}
    milk: {enum: [plenty, little, dry]}
- name: record_weight
  parameters:
    animal_id: {type: string, required: true}
    kg: {type: number, required: true}
- name: draft_for_sale
  description: Put a sheep on the list for the next lorry.
  parameters:
    animal_id: {type: string, required: true}
- name: book_shearer
  parameters:
    date: {type: string, format: date, required: true}
    head: {type: integer, required: true, description: Number of sheep}
    own_trailer: {type: boolean, description: The shearer brings a handling trailer}
requests:
- query: "tag 00417 had twins yesterday, all by herself"
  context: "Today is Tuesday 2025-04-01."
  code: |-
    var_1 = ewe_by_tag(ear_tag="00417")
    var_2 = record_lambing(animal_id=var_1.animal_id, born=2, date="2025-03-31", assisted=False)
- query: "grass is gone in Low Intake, everything up to High Fell"
  code: var_1 = move_mob(from="Low Intake", to="High Fell")
- query: "an_88 41.5"
  code: var_1 = record_weight(animal_id="an_88", kg=41.5)
- query: "Lambs in Beck Field that have made 42 kg can go on the lorry"
  code: |-
    var_1 = field_stock(field="Beck Field", class="lamb")
    for loop_var in var_1:
        if loop_var.weight_kg >= 42:
            temp_1 = draft_for_sale(animal_id=loop_var.animal_id)
- query: "what's wool fetching per kilo this year"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Long night. I was out at 3 with an_301 and had to pull the first one as it had a leg back, but she's ended up with triplets, all alive. Trouble is she hasn't a drop for them. That was 9 April 2026."
  code: var_1 = record_lambing(animal_id="an_301", born=3, date="2026-04-09", assisted=True, milk="dry")
- query: "Get the clipper in on 20 June 2025 for as many ewes as there are in Rigg End"
  code: |-
    var_1 = field_stock(field="Rigg End", class="ewe")
    var_2 = book_shearer(date="2025-06-20", head=len(var_1))
- messages:
  - {role: user, content: "Put 00962 in Croft"}
  - {role: assistant, content: 'var_1 = move_animal(animal_id="00962", to="Croft")'}
  query: "Error in move_animal: 00962 looks like an ear tag, not a record ID"
  code: |-
    var_1 = ewe_by_tag(ear_tag="00962")
    var_2 = move_animal(animal_id=var_1.animal_id, to="Croft")
- query: "any tups in Cae Glas or Ffridd?"
  code: |-
    var_1 = field_stock(field="Cae Glas", class="ram")
    var_2 = field_stock(field="Ffridd", class="ram")
- query: "book shearing for 340"
  code: |-
    var_1 = ask_user(question="What is the date?")
    var_2 = book_shearer(date=var_1, head=340)
- query: "the mother of the lamb tagged 01733 needs bringing down to Home Paddock"
  code: |-
    var_1 = ewe_by_tag(ear_tag="01733")
    var_2 = move_animal(animal_id=var_1.dam_id, to="Home Paddock")
- query: "an_19 is broken mouthed, she's going"
  code: var_1 = draft_for_sale(animal_id="an_19")
- query: "Order 200 new yellow ear tags"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "sell the five biggest lambs in Moss Side"
  code: |-
    var_1 = field_stock(field="Moss Side", class="lamb")
    for loop_var in var_1[0:5]:
        temp_1 = draft_for_sale(animal_id=loop_var.animal_id)
- messages:
  - {role: user, content: "What's in the Pen?"}
  - {role: assistant, content: 'var_1 = field_stock(field="Pen")'}
  context: 'Result of field_stock: [{"animal_id": "an_640", "weight_kg": 71}, {"animal_id": "an_655", "weight_kg": 48}]'
  query: "thin one to Clover Ley"
  code: var_1 = move_animal(animal_id="an_655", to="Clover Ley")
- query: "just an_7 to Far Allotment, and the whole of Lane Foot to Riverside"
  code: |-
    var_1 = move_animal(animal_id="an_7", to="Far Allotment")
    var_2 = move_mob(from="Lane Foot", to="Riverside")
- query: "ear tag 00208 has put on 3 kilos since her last weighing, update her"
  code: |-
    var_1 = ewe_by_tag(ear_tag="00208")
    var_2 = record_weight(animal_id=var_1.animal_id, kg=var_1.weight_kg + 3)
- query: "the one tagged 00550 has lambed"
  code: |-
    var_1 = ewe_by_tag(ear_tag="00550")
    var_2 = ask_user(question="What is the number of lambs born?")
    var_3 = record_lambing(animal_id=var_1.animal_id, born=var_2)
- query: "Our old pens finally fell down after 30 years, so he'll have to fetch his own handling set-up this time. We have 215 to clip and the forecast looks dry for the day after tomorrow, so let's have him then."
  context: "Today is Monday 2027-06-14."
  code: var_1 = book_shearer(date="2027-06-16", head=215, own_trailer=True)
- query: "The wall's down between Top Pasture and the road, send a waller"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "If there's nothing in Well Close, run the Stony Bank lot in there"
  code: |-
    var_1 = field_stock(field="Well Close")
    if len(var_1) == 0:
        temp_1 = move_mob(from="Stony Bank", to="Well Close")
- messages:
  - {role: user, content: "an_44 single, loads of milk"}
  - {role: assistant, content: 'var_1 = record_lambing(animal_id="an_44", born=1, milk="plenty")'}
  query: "ditto an_46"
  code: var_1 = record_lambing(animal_id="an_46", born=1, milk="plenty")
- query: "found one on the lane with UK0182-00071 in her lug, what do we know about her"
  code: var_1 = ewe_by_tag(ear_tag="UK0182-00071")
- query: "an_2 and an_5 weighed 88 and 93.5"
  code: |-
    var_1 = record_weight(animal_id="an_2", kg=88.0)
    var_2 = record_weight(animal_id="an_5", kg=93.5)
