tools:
- name: war_history.battle_commanders
  description: Name the leaders of the armies in a battle.
  parameters:
    battle: {type: string, required: true, description: "The place after which the battle is named, e.g. Agincourt."}
    year: {type: integer, description: "The year of the battle, to tell apart battles at the same place."}
    side: {enum: [victor, defeated], description: The one side to report.}
- name: war_history.battle_losses
  description: Give the numbers killed and wounded in a battle.
  parameters:
    battle: {type: string, required: true, description: "The place after which the battle is named, e.g. Agincourt."}
    year: {type: integer, description: "The year of the battle, to tell apart battles at the same place."}
    count_prisoners: {type: boolean, description: Whether to add those who were captured.}
- name: war_history.timeline
  description: List the main events of a war in order.
  parameters:
    war: {type: string, required: true, description: The name of the war.}
    max_events: {type: integer, description: The largest number of events to list.}
    theatre: {enum: [land, sea, air], description: The one kind of fighting to cover.}
requests:
- query: Who led the losing army at the Battle of Adwa?
  code: var_1 = war_history.battle_commanders(battle="Adwa", side="defeated")
- query: "Three battles were fought at Panipat, in 1526, 1556 and 1761, and my textbook gives them 2 lines in all. Who commanded the winners each time?"
  code: |-
    var_1 = war_history.battle_commanders(battle="Panipat", year=1526, side="victor")
    var_2 = war_history.battle_commanders(battle="Panipat", year=1556, side="victor")
    var_3 = war_history.battle_commanders(battle="Panipat", year=1761, side="victor")
- query: What was the weather like at Austerlitz in 1805?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "We're visiting the field of Poltava and I'd like to read up. Who was in charge on each side, what was the toll with captives counted, and what were the ten key moments of the Great Northern War?"
  code: |-
    var_1 = war_history.battle_commanders(battle="Poltava")
    var_2 = war_history.battle_losses(battle="Poltava", count_prisoners=True)
    var_3 = war_history.timeline(war="Great Northern War", max_events=10)
- query: "Russo-Japanese War chronology, naval actions only"
  code: var_1 = war_history.timeline(war="Russo-Japanese War", theatre="sea")
- query: How many cannon did each side have at Borodino?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Which was bloodiest, Towton, Flodden or Marston Moor? Get me the figures, leaving out men taken alive."
  code: |-
    var_1 = war_history.battle_losses(battle="Towton", count_prisoners=False)
    var_2 = war_history.battle_losses(battle="Flodden", count_prisoners=False)
    var_3 = war_history.battle_losses(battle="Marston Moor", count_prisoners=False)
- messages:
  - {role: user, content: "Commanders at Tannenberg, 1410?"}
  - {role: assistant, content: 'var_1 = war_history.battle_commanders(battle="Tannenberg", year=1410)'}
  query: how many fell?
  code: var_1 = war_history.battle_losses(battle="Tannenberg", year=1410)
- query: "For revision cards I need outlines of the Crimean War and the Chaco War, of 12 and 6 events respectively."
  code: |-
    var_1 = war_history.timeline(war="Crimean War", max_events=12)
    var_2 = war_history.timeline(war="Chaco War", max_events=6)
- query: How do I make oat milk?
  code: "#Unanswerable_Invalid_Query_Error"
- query: What was the human cost of Ypres in 1917?
  code: var_1 = war_history.battle_losses(battle="Ypres", year=1917)
- query: "My documentary treats the Falklands War in three strands, on the ground, on the water and in the sky. Give me five events for each."
  code: |-
    var_1 = war_history.timeline(war="Falklands War", max_events=5, theatre="land")
    var_2 = war_history.timeline(war="Falklands War", max_events=5, theatre="sea")
    var_3 = war_history.timeline(war="Falklands War", max_events=5, theatre="air")
