tools:
- name: holdem_equity
  description: Simulates how often a Texas hold'em hand wins at showdown.
  parameters:
    hole: {type: "list[string]", required: true, description: "The player's two cards, each as rank then suit letter, e.g. ['Qh', 'Tc']."}
    board: {type: "list[string]", description: "The community cards dealt so far, in the same notation."}
    opponents: {type: integer, description: "The number of other players in the hand. One if not specified."}
requests:
- query: "Ace and king of spades against 3 players, how often do I win?"
  code: var_1 = holdem_equity(hole=["As", "Ks"], opponents=3)
- query: "Reviewing last night's big pot, where I lost 240. I held 9h 8h against two others. The flop came 7h 6c 2h, and the turn was the Kd. What was my equity preflop, on the flop and on the turn?"
  code: |-
    var_1 = holdem_equity(hole=["9h", "8h"], opponents=2)
    var_2 = holdem_equity(hole=["9h", "8h"], board=["7h", "6c", "2h"], opponents=2)
    var_3 = holdem_equity(hole=["9h", "8h"], board=["7h", "6c", "2h", "Kd"], opponents=2)
- query: "Blackjack, I have 16 and the dealer shows a ten. Hit or stand?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "How do Jd Jc hold up against 1, 4 and 8 opponents?"
  code: |-
    var_1 = holdem_equity(hole=["Jd", "Jc"], opponents=1)
    var_2 = holdem_equity(hole=["Jd", "Jc"], opponents=4)
    var_3 = holdem_equity(hole=["Jd", "Jc"], opponents=8)
- query: "board is Qs 5d 5c, i've got Ad Qd. win %"
  code: var_1 = holdem_equity(hole=["Ad", "Qd"], board=["Qs", "5d", "5c"])
- query: "How should we split a 500 prize pool among the top three?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Against five random hands, is 2c 2s or Kh Qh the better start? Run each."
  code: |-
    var_1 = holdem_equity(hole=["2c", "2s"], opponents=5)
    var_2 = holdem_equity(hole=["Kh", "Qh"], opponents=5)
- query: "Just how bad is the seven of clubs with the two of diamonds?"
  code: var_1 = holdem_equity(hole=["7c", "2d"])
- query: "With Ts Js in hand, equity on a flop of 9s Qd 3s, and on Ah 4d 4c instead."
  code: |-
    var_1 = holdem_equity(hole=["Ts", "Js"], board=["9s", "Qd", "3s"])
    var_2 = holdem_equity(hole=["Ts", "Js"], board=["Ah", "4d", "4c"])
- query: "Who won the 2003 World Series of Poker?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Six others called and I have the ten of hearts and ten of diamonds. Chances?"
  code: var_1 = holdem_equity(hole=["Th", "Td"], opponents=6)
- query: "The flop is 8d 8s Kc. How would Kd 3h fare there, and the same for Ac Ah?"
  code: |-
    var_1 = holdem_equity(hole=["Kd", "3h"], board=["8d", "8s", "Kc"])
    var_2 = holdem_equity(hole=["Ac", "Ah"], board=["8d", "8s", "Kc"])
