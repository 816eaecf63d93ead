tools:
- name: myFamily
  description: The membership of whoever is signed in.
  read_only: true
  parameters: {}
  returns: {type: string, description: Family ID}
- name: familyByPhone
  read_only: true
  parameters:
    phone: {type: string, required: true}
  returns: {type: string, description: Family ID}
- name: toyByName
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {barcode: string, available: boolean}}
- name: suggestToys
  description: "Toys on the shelf now, most loved first."
  read_only: true
  parameters:
    ageMonths: {type: integer, required: true}
    kind: {enum: [puzzle, ride_on, musical, construction, dress_up]}
    batteries: {type: boolean, description: Whether it runs on batteries}
  returns: {type: array, items: {properties: {barcode: string, name: string}}}
- name: lend
  parameters:
    familyId: {type: string, required: true, description: Like FAM-12}
    barcode: {type: string, required: true}
    days: {type: integer, default: 14}
- name: joinQueue
  description: Wait in line for a toy that is out.
  parameters:
    familyId: {type: string, required: true}
    barcode: {type: string, required: true}
- name: loansOf
  read_only: true
  parameters:
    familyId: {type: string, required: true}
  returns: {type: array, items: {properties: {barcode: string, daysLeft: integer}}}
- name: renew
  parameters:
    barcode: {type: string, required: true}
- name: takeBack
  description: A toy is handed in.
  parameters:
    barcode: {type: string, required: true}
    piecesMissing: {type: integer}
    needsWash: {type: boolean}
requests:
- query: "what have we got at home at the moment?"
  code: |-
    var_1 = myFamily()
    var_2 = loansOf(familyId=var_1)
- query: "TY0412 in, three bits short and covered in jam"
  code: var_1 = takeBack(barcode="TY0412", piecesMissing=3, needsWash=True)
- query: "I'd like the Marble Tower if it's in, and if not put me on the list for it"
  code: |-
    var_1 = myFamily()
    var_2 = toyByName(name="Marble Tower")
    if var_2.available:
        temp_1 = lend(familyId=var_1, barcode=var_2.barcode)
    else:
        temp_2 = joinQueue(familyId=var_1, barcode=var_2.barcode)
- query: "Can I buy the Marble Tower outright?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Dad at the desk forgot his card, number's 021 555 0187. Wooden Ark, three weeks."
  code: |-
    var_1 = familyByPhone(phone="021 555 0187")
    var_2 = toyByName(name="Wooden Ark")
    var_3 = lend(familyId=var_1, barcode=var_2.barcode, days=21)
- query: "My niece is two and a half and bangs on every saucepan we own, so I think some kind of instrument would go down well. Nothing that takes batteries, as we've 4 neighbours with thin walls. What is there?"
  code: var_1 = suggestToys(ageMonths=30, kind="musical", batteries=False)
- query: "We've all got chickenpox and can't come in. Keep everything of ours going for another round."
  code: |-
    var_1 = myFamily()
    var_2 = loansOf(familyId=var_1)
    for loop_var in var_2:
        temp_1 = renew(barcode=loop_var.barcode)
- messages:
  - {role: user, content: "TY88 and TY91 out to FAM-7"}
  - role: assistant
    content: |-
      var_1 = lend(familyId="FAM-7", barcode="TY88")
      var_2 = lend(familyId="FAM-7", barcode="TY91")
  query: |-
    Result of lend: null
    Error in lend: TY91 may go out for 7 days at most
  code: var_1 = lend(familyId="FAM-7", barcode="TY91", days=7)
- query: "ideas for my son? he likes building things"
  code: |-
    var_1 = ask_user(question="What is the age in months?")
    var_2 = suggestToys(ageMonths=var_1, kind="construction")
- query: "FAM-30 is keeping TY120 a bit longer and has brought TY121 back"
  code: |-
    var_1 = renew(barcode="TY120")
    var_2 = takeBack(barcode="TY121")
- query: "Give FAM-55 the most popular jigsaw or suchlike for a 4 year old"
  code: |-
    var_1 = suggestToys(ageMonths=48, kind="puzzle")
    var_2 = lend(familyId="FAM-55", barcode=var_1[0].barcode)
- query: "which of our loans is due first?"
  context: "The user's family ID is FAM-204."
  code: var_1 = loansOf(familyId="FAM-204")
- query: "we've changed number, it's 022 555 0100 now"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Pirate Ship was left on the doorstep, spotless"
  code: |-
    var_1 = toyByName(name="Pirate Ship")
    var_2 = takeBack(barcode=var_1.barcode, needsWash=False)
- query: "For FAM-18, roll over anything with under 3 days to run."
  code: |-
    var_1 = loansOf(familyId="FAM-18")
    for loop_var in var_1:
        if loop_var.daysLeft < 3:
            temp_1 = renew(barcode=loop_var.barcode)
- messages:
  - {role: user, content: "anything for 18 months"}
  - {role: assistant, content: 'var_1 = suggestToys(ageMonths=18)'}
  context: 'Result of suggestToys: [{"barcode": "TY7", "name": "Stacking Cups"}, {"barcode": "TY260", "name": "Rocking Moose"}]'
  query: "we'll have the moose"
  code: |-
    var_1 = myFamily()
    var_2 = lend(familyId=var_1, barcode="TY260")
- query: "Someone rang wanting to be next for TY333. No idea of their member number but I can ask what phone they're on."
  code: |-
    var_1 = ask_user(question="What is the phone number?")
    var_2 = familyByPhone(phone=var_1)
    var_3 = joinQueue(familyId=var_2, barcode="TY333")
- query: "FAM-9 next in line for TY501"
  code: var_1 = joinQueue(familyId="FAM-9", barcode="TY501")
- query: "Show me trikes and scooters for age 3, and costumes for age 5."
  code: |-
    var_1 = suggestToys(ageMonths=36, kind="ride_on")
    var_2 = suggestToys(ageMonths=60, kind="dress_up")
- query: "Has the Rocking Moose ever been recalled by the maker?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Surprise me: I'll borrow your top two for a one-year-old, any sort, for a week."
  code: |-
    var_1 = myFamily()
    var_2 = suggestToys(ageMonths=12)
    for loop_var in var_2[0:2]:
        temp_1 = lend(familyId=var_1, barcode=loop_var.barcode, days=7)
- messages:
  - {role: user, content: "renew TY44"}
  - {role: assistant, content: 'var_1 = renew(barcode="TY44")'}
  query: "the Farm Tractor too"
  code: |-
    var_1 = toyByName(name="Farm Tractor")
    var_2 = renew(barcode=var_1.barcode)
- query: "does 027 555 0932 have anything out"
  code: |-
    var_1 = familyByPhone(phone="027 555 0932")
    var_2 = loansOf(familyId=var_1)
- query: "Bags I the Giant Dominoes when they come back"
  code: |-
    var_1 = myFamily()
    var_2 = toyByName(name="Giant Dominoes")
    var_3 = joinQueue(familyId=var_1, barcode=var_2.barcode)
