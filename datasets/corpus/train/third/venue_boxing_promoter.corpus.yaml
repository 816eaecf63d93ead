tools:
- name: fighter
  description: A boxer by real name or ring name.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {lic: string, division: string, wins: integer, cleared: boolean}}
- name: opponents
  description: "Boxers who are looking for a fight, best ranked first."
  read_only: true
  parameters:
    division: {enum: [fly, light, welter, middle, heavy], required: true}
    stance: {enum: [orthodox, southpaw]}
    unbeaten: {type: boolean}
  returns: {type: array, items: {properties: {lic: string}}}
- name: card
  description: A fight night by its billing. Its bouts are listed with the main event first.
  read_only: true
  parameters:
    billing: {type: string, required: true}
  returns: {properties: {card_id: string, bout_ids: "list[string]"}}
- name: bout
  read_only: true
  parameters:
    bout_id: {type: string, required: true, description: Like B-30}
  returns: {properties: {red: string, blue: string, purse: number}}
- name: match
  description: Make a fight between two licence numbers.
  parameters:
    card_id: {type: string, required: true, description: Like N-4}
    red: {type: string, required: true, description: The home boxer; the one named first}
    blue: {type: string, required: true}
    rounds: {type: integer}
    title: {type: boolean}
    televised: {type: boolean}
- name: scratch
  parameters:
    bout_id: {type: string, required: true}
- name: medical
  description: Send a boxer for a test.
  parameters:
    lic: {type: string, required: true, description: Licence number like L2290}
    test: {enum: [bloods, brain_scan, eyes, doping], required: true}
- name: pay
  parameters:
    lic: {type: string, required: true}
    amount: {type: number, required: true}
requests:
- query: "Dario Kovač v Emeka Stone at Harbour Havoc, twelve rounds, belt on the line"
  code: |-
    var_1 = fighter(name="Dario Kovač")
    var_2 = fighter(name="Emeka Stone")
    var_3 = card(billing="Harbour Havoc")
    var_4 = match(card_id=var_3.card_id, red=var_1.lic, blue=var_2.lic, rounds=12, title=True)
- query: "L881 is seeing double, get the retinas looked at"
  code: var_1 = medical(lic="L881", test="eyes")
- query: "The Hackney Hammer has won 14 straight against right-handers and his trainer thinks it's time he learned something. Put him in with the best left-hander going in his division on N-9, over eight, off camera."
  code: |-
    var_1 = fighter(name="The Hackney Hammer")
    var_2 = opponents(division=var_1.division, stance="southpaw")
    var_3 = match(card_id="N-9", red=var_1.lic, blue=var_2[0].lic, rounds=8, televised=False)
- query: "what odds can I get on Kovač"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "B-52 was a draw, split the purse down the middle"
  code: |-
    var_1 = bout(bout_id="B-52")
    var_2 = pay(lic=var_1.red, amount=var_1.purse / 2)
    var_3 = pay(lic=var_1.blue, amount=var_1.purse / 2)
- query: "Drug-test both corners of every fight on Winter Warriors"
  code: |-
    var_1 = card(billing="Winter Warriors")
    for loop_var in var_1.bout_ids:
        temp_1 = bout(bout_id=loop_var)
        temp_2 = medical(lic=temp_1.red, test="doping")
        temp_3 = medical(lic=temp_1.blue, test="doping")
- messages:
  - {role: user, content: "Scrap B-8, and make L1 v L2 on N-3 over 10"}
  - role: assistant
    content: |-
      var_1 = scratch(bout_id="B-8")
      var_2 = match(card_id="N-3", red="L1", blue="L2", rounds=10)
  query: |-
    Result of scratch: null
    Error in match: L2 is a novice and is limited to six rounds
  code: var_1 = match(card_id="N-3", red="L1", blue="L2", rounds=6)
- query: "any big men, the top weight class, who've never lost?"
  code: var_1 = opponents(division="heavy", unbeaten=True)
- query: "Noor Rahimi's waiting for her money"
  code: |-
    var_1 = fighter(name="Noor Rahimi")
    var_2 = ask_user(question="What is the amount?")
    var_3 = pay(lic=var_1.lic, amount=var_2)
- query: "MRI for L40 after that knockout, hepatitis screen for L41"
  code: |-
    var_1 = medical(lic="L40", test="brain_scan")
    var_2 = medical(lic="L41", test="bloods")
- query: "who's headlining Rumble on the Tyne?"
  code: |-
    var_1 = card(billing="Rumble on the Tyne")
    var_2 = bout(bout_id=var_1.bout_ids[0])
- query: "two ringside seats for N-9"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Kid Zapata against L707 on N-12, only if the doctors have passed him"
  code: |-
    var_1 = fighter(name="Kid Zapata")
    if var_1.cleared:
        temp_1 = match(card_id="N-12", red=var_1.lic, blue="L707")
- query: "B-77's off, he missed weight by 4 pounds"
  code: var_1 = scratch(bout_id="B-77")
- messages:
  - {role: user, content: "show B-15"}
  - {role: assistant, content: 'var_1 = bout(bout_id="B-15")'}
  context: 'Result of bout: {"red": "L300", "blue": "L918", "purse": 6000}'
  query: "blue won, winner takes all"
  code: var_1 = pay(lic="L918", amount=6000.0)
- query: "Curfew's been brought forward at Capital Clash. Keep the top five fights and lose the rest."
  code: |-
    var_1 = card(billing="Capital Clash")
    for loop_var in var_1.bout_ids[5:]:
        temp_1 = scratch(bout_id=loop_var)
- query: "L55 and L56 have agreed to a four-rounder"
  code: |-
    var_1 = ask_user(question="What is the card?")
    var_2 = match(card_id=var_1, red="L55", blue="L56", rounds=4)
- query: "Bonus for Tiny Malone: 100 for each win on his record"
  code: |-
    var_1 = fighter(name="Tiny Malone")
    var_2 = pay(lic=var_1.lic, amount=var_1.wins * 100)
- query: "what did L40's scan show?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Have the two best available welters meet on N-20, live on the box"
  code: |-
    var_1 = opponents(division="welter")
    var_2 = match(card_id="N-20", red=var_1[0].lic, blue=var_1[1].lic, televised=True)
- query: "two and a half grand to L612"
  code: var_1 = pay(lic="L612", amount=2500.0)
- messages:
  - {role: user, content: "bloods for L9"}
  - {role: assistant, content: 'var_1 = medical(lic="L9", test="bloods")'}
  query: "and Sugar Ama Boateng"
  code: |-
    var_1 = fighter(name="Sugar Ama Boateng")
    var_2 = medical(lic=var_1.lic, test="bloods")
- query: "who could we get for Yuto Hara? either stance"
  code: |-
    var_1 = fighter(name="Yuto Hara")
    var_2 = opponents(division=var_1.division)
- query: "Unless Pavel Orlov is already cleared, send him for a head scan"
  code: |-
    var_1 = fighter(name="Pavel Orlov")
    if not var_1.cleared:
        temp_1 = medical(lic=var_1.lic, test="brain_scan")
