tools:
- name: holdem.equity
  description: Estimate how often a Texas hold'em hand wins at showdown.
  parameters:
    hole: {type: array, items: {type: string}, required: true, description: "The two private cards, each as rank and suit, e.g. Ah, Td or 7c."}
    board: {type: array, items: {type: string}, description: The shared cards dealt so far in the same notation.}
    opponents: {type: integer, default: 1, description: The number of other players in the hand.}
    trials: {type: integer, description: The number of deals to simulate.}
- name: holdem.pot_odds
  description: Work out the share of wins at which a call breaks even.
  parameters:
    pot: {type: number, required: true, description: The chips already in the middle.}
    to_call: {type: number, required: true, description: The chips that the player must put in.}
requests:
- query: How good are the king and queen of spades against three others?
  code: var_1 = holdem.equity(hole=["Ks", "Qs"], opponents=3)
- query: "Last night I held 9h 8h on a flop of Th 7c 2h, with one player left against me. The pot was 340 and it cost 120 to stay. What were my winning chances, and what did I need for the call to be right?"
  code: |-
    var_1 = holdem.equity(hole=["9h", "8h"], board=["Th", "7c", "2h"], opponents=1)
    var_2 = holdem.pot_odds(pot=340.0, to_call=120.0)
- query: "How should a 900 prize pot be divided among the top 3 finishers?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I want to show my friends how pocket aces fade in a crowd. Simulate Ac Ad against 1, 4 and 8 opponents, with fifty thousand deals each time."
  code: |-
    var_1 = holdem.equity(hole=["Ac", "Ad"], opponents=1, trials=50000)
    var_2 = holdem.equity(hole=["Ac", "Ad"], opponents=4, trials=50000)
    var_3 = holdem.equity(hole=["Ac", "Ad"], opponents=8, trials=50000)
- query: "45 to me, 210 out there. break-even?"
  code: var_1 = holdem.pot_odds(pot=210.0, to_call=45.0)
- query: "What is the chance of being dealt Js Jd twice in a row?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "For a cheat sheet, give the break-even point for calls of 25, 50 and 100 into pots of 125, 150 and 200 respectively."
  code: |-
    var_1 = holdem.pot_odds(pot=125.0, to_call=25.0)
    var_2 = holdem.pot_odds(pot=150.0, to_call=50.0)
    var_3 = holdem.pot_odds(pot=200.0, to_call=100.0)
- query: "The flop is Qd 6s 3c. How often do I win?"
  code: |-
    var_1 = ask_user(question="What are your two private cards?")
    var_2 = holdem.equity(hole=var_1, board=["Qd", "6s", "3c"])
- query: "Follow my 5c 5d through the hand: before any shared cards, then after Kc 9d 4s, and then once the 5h came on the turn."
  code: |-
    var_1 = holdem.equity(hole=["5c", "5d"])
    var_2 = holdem.equity(hole=["5c", "5d"], board=["Kc", "9d", "4s"])
    var_3 = holdem.equity(hole=["5c", "5d"], board=["Kc", "9d", "4s", "5h"])
- query: Which planet has the longest day?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I've got the two red tens, hearts and diamonds, in seat 6. Run 2000 deals."
  code: var_1 = holdem.equity(hole=["Th", "Td"], trials=2000)
- query: "How much does being suited matter? Compare As Js with As Jd, both facing five players."
  code: |-
    var_1 = holdem.equity(hole=["As", "Js"], opponents=5)
    var_2 = holdem.equity(hole=["As", "Jd"], opponents=5)
