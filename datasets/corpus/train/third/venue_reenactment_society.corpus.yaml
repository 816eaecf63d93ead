tools:
- name: findMember
  description: Find a member by real name or by the name of their character.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {memberId: string, regimentId: string, powderLicence: boolean}}
- name: findRegiment
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {regimentId: string, colonelId: string, strength: integer}}
- name: musterRoll
  description: "Members of a regiment, longest serving first."
  read_only: true
  parameters:
    regimentId: {type: string, required: true}
    arm: {enum: [pike, musket, horse, cannon, drum]}
  returns: {type: array, items: {properties: {memberId: string, powderLicence: boolean}}}
- name: findBattle
  description: The ID of this season's event with that name.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: string}
- name: signOn
  description: Put a member down for a battle.
  parameters:
    battleId: {type: string, required: true, description: Such as BT3}
    memberId: {type: string, required: true, description: Such as m210}
    side: {enum: [royalist, parliament]}
    dies: {type: boolean, description: Willing to play a casualty}
    banquet: {type: boolean}
- name: issuePowder
  parameters:
    memberId: {type: string, required: true}
    grams: {type: integer, required: true}
- name: lendKit
  parameters:
    memberId: {type: string, required: true}
    items: {type: array, required: true, items: {enum: [helmet, breastplate, boots, coat, sword]}}
- name: transferMember
  parameters:
    memberId: {type: string, required: true}
    regimentId: {type: string, required: true}
requests:
- query: "Goodwife Patience is coming to Naseby, for the King's side. Happy to be killed, not staying for the feast."
  code: |-
    var_1 = findMember(name="Goodwife Patience")
    var_2 = findBattle(name="Naseby")
    var_3 = signOn(battleId=var_2, memberId=var_1.memberId, side="royalist", dies=True, banquet=False)
- query: "m77 has nothing for his head or his feet"
  code: var_1 = lendKit(memberId="m77", items=["helmet", "boots"])
- query: "Half a kilo to each musketeer in the Bluecoats who's licensed for it"
  code: |-
    var_1 = findRegiment(name="Bluecoats")
    var_2 = musterRoll(regimentId=var_1.regimentId, arm="musket")
    for loop_var in var_2:
        if loop_var.powderLicence:
            temp_1 = issuePowder(memberId=loop_var.memberId, grams=500)
- query: "who really won at Edgehill?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The commanding officer of Tower Hamlets Band has snapped his blade, lend him another"
  code: |-
    var_1 = findRegiment(name="Tower Hamlets Band")
    var_2 = lendKit(memberId=var_1.colonelId, items=["sword"])
- query: "Gareth Pugh has moved 200 miles north for work and after 11 seasons can't get to his old unit's drills. He'd like to serve wherever Morag Innes does, since she can give him a lift."
  code: |-
    var_1 = findMember(name="Gareth Pugh")
    var_2 = findMember(name="Morag Innes")
    var_3 = transferMember(memberId=var_1.memberId, regimentId=var_2.regimentId)
- messages:
  - {role: user, content: "m5 for BT2, and 2 kg of powder"}
  - role: assistant
    content: |-
      var_1 = signOn(battleId="BT2", memberId="m5")
      var_2 = issuePowder(memberId="m5", grams=2000)
  query: |-
    Result of signOn: null
    Error in issuePowder: no one may draw more than 1.2 kg
  code: var_1 = issuePowder(memberId="m5", grams=1200)
- query: "BT9: m12 with Cromwell, m13 with the Cavaliers"
  code: |-
    var_1 = signOn(battleId="BT9", memberId="m12", side="parliament")
    var_2 = signOn(battleId="BT9", memberId="m13", side="royalist")
- query: "who rides for RG-4"
  code: var_1 = musterRoll(regimentId="RG-4", arm="horse")
- query: "Anil Kapoor-Smith is at the magazine with his flask"
  code: |-
    var_1 = findMember(name="Anil Kapoor-Smith")
    var_2 = ask_user(question="What is the amount in grams?")
    var_3 = issuePowder(memberId=var_1.memberId, grams=var_2)
- query: "the whole of RG-11 is turning out for Marston Moor"
  code: |-
    var_1 = musterRoll(regimentId="RG-11")
    var_2 = findBattle(name="Marston Moor")
    for loop_var in var_1:
        temp_1 = signOn(battleId=var_2, memberId=loop_var.memberId)
- query: "renew m77's gunpowder licence with the police"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "m340 marches with RG-2 now"
  code: var_1 = transferMember(memberId="m340", regimentId="RG-2")
- query: "Put m418 in whichever is smaller, Greencoats or Whitecoats"
  code: |-
    var_1 = findRegiment(name="Greencoats")
    var_2 = findRegiment(name="Whitecoats")
    if var_1.strength < var_2.strength:
        temp_1 = transferMember(memberId="m418", regimentId=var_1.regimentId)
    else:
        temp_2 = transferMember(memberId="m418", regimentId=var_2.regimentId)
- messages:
  - {role: user, content: "RG-6 gunners"}
  - {role: assistant, content: 'var_1 = musterRoll(regimentId="RG-6", arm="cannon")'}
  context: 'Result of musterRoll: [{"memberId": "m31", "powderLicence": false}, {"memberId": "m98", "powderLicence": true}]'
  query: "a kilo to the one who's allowed it"
  code: var_1 = issuePowder(memberId="m98", grams=1000)
- query: "RG-8's most senior pikeman gets the good chest armour"
  code: |-
    var_1 = musterRoll(regimentId="RG-8", arm="pike")
    var_2 = lendKit(memberId=var_1[0].memberId, items=["breastplate"])
- query: "m59 wants to fight this summer, and yes to dinner"
  code: |-
    var_1 = ask_user(question="What is the battle?")
    var_2 = signOn(battleId=var_1, memberId="m59", banquet=True)
- query: "who are Black Tom's comrades in his regiment?"
  code: |-
    var_1 = findMember(name="Black Tom")
    var_2 = musterRoll(regimentId=var_1.regimentId)
- query: "m77 has brought the helmet back"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "300 g for Siân Lloyd if her papers are in order"
  code: |-
    var_1 = findMember(name="Siân Lloyd")
    if var_1.powderLicence:
        temp_1 = issuePowder(memberId=var_1.memberId, grams=300)
- query: "how many strong are Rupert's Lifeguard"
  code: var_1 = findRegiment(name="Rupert's Lifeguard")
- messages:
  - {role: user, content: "Sign m20 on for BT1, not to be killed"}
  - {role: assistant, content: 'var_1 = signOn(battleId="BT1", memberId="m20", dies=False)'}
  query: "likewise for Lostwithiel"
  code: |-
    var_1 = findBattle(name="Lostwithiel")
    var_2 = signOn(battleId=var_1, memberId="m20", dies=False)
- query: "a coat apiece for m601 and m602, and boots too for the second"
  code: |-
    var_1 = lendKit(memberId="m601", items=["coat"])
    var_2 = lendKit(memberId="m602", items=["coat", "boots"])
- query: "Osman Yildiz is defecting to the Clubmen"
  code: |-
    var_1 = findMember(name="Osman Yildiz")
    var_2 = findRegiment(name="Clubmen")
    var_3 = transferMember(memberId=var_1.memberId, regimentId=var_2.regimentId)
