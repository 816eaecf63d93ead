tools:
- name: get_battle_details
  description: "Retrieve a summary of a historical battle."
  read_only: true
  parameters:
    battle_name: {type: string, required: true, description: "The name of the battle."}
    year: {type: integer, description: "The year it was fought."}
    include_casualties: {type: boolean, description: "Whether to add casualty figures. Default is false."}
requests:
- query: "Who won the Battle of Agincourt?"
  code: |-
    var_1 = get_battle_details(battle_name="Battle of Agincourt")
- query: "Get the details of the Battle of Shiloh in 1862."
  code: |-
    var_1 = get_battle_details(battle_name="Battle of Shiloh", year=1862)
- query: "How many men were killed or wounded at the Battle of Verdun?"
  code: |-
    var_1 = get_battle_details(battle_name="Battle of Verdun", include_casualties=True)
- query: "Why did the Persians lose the Battle of Salamis?"
  code: |-
    var_1 = get_battle_details(battle_name="Battle of Salamis")
- query: "How much is admission to the Gettysburg visitor center?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm reading about the Battle of Panipat, the one in 1761. Which armies took part?"
  code: |-
    var_1 = get_battle_details(battle_name="Battle of Panipat", year=1761)
- query: "When did the Battle of Lepanto take place, and who was in command?"
  code: |-
    var_1 = get_battle_details(battle_name="Battle of Lepanto")
- query: "Summarize the Battle of Midway and the Battle of Leyte Gulf, both with casualties."
  code: |-
    var_1 = get_battle_details(battle_name="Battle of Midway", include_casualties=True)
    var_2 = get_battle_details(battle_name="Battle of Leyte Gulf", include_casualties=True)
- query: "I teach eighth grade history. On Monday we cover the Battle of Trenton, and on Wednesday the Battle of Saratoga. We finish the week with the Battle of Yorktown. Can you get me background on each?"
  code: |-
    var_1 = get_battle_details(battle_name="Battle of Trenton")
    var_2 = get_battle_details(battle_name="Battle of Saratoga")
    var_3 = get_battle_details(battle_name="Battle of Yorktown")
- query: "What happened at the Battle of the Marne in 1914, and what happened there in 1918?"
  code: |-
    var_1 = get_battle_details(battle_name="Battle of the Marne", year=1914)
    var_2 = get_battle_details(battle_name="Battle of the Marne", year=1918)
- query: "What is a good stretch for lower back pain?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Tell me about the Battle of Cannae with the losses on both sides, and about the Battle of Zama without them."
  code: |-
    var_1 = get_battle_details(battle_name="Battle of Cannae", include_casualties=True)
    var_2 = get_battle_details(battle_name="Battle of Zama", include_casualties=False)
