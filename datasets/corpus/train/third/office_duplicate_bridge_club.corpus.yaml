tools:
- name: player
  description: Returns a player's national membership number.
  read_only: true
  parameters:
    name: {type: string, required: true}
- name: me
  description: Returns the user's own membership number.
  read_only: true
- name: singles
  description: "Returns the membership numbers of those looking for a partner on a date, strongest first."
  read_only: true
  parameters:
    date: {type: string, format: date, required: true}
    system: {enum: [acol, standard_american, precision]}
- name: enter_pair
  parameters:
    players: {type: "list[integer]", required: true, description: Two membership numbers}
    date: {type: string, format: date, required: true}
    stationary: {type: boolean, description: They keep the same table all evening}
- name: want_partner
  description: Puts a player on the list of singles.
  parameters:
    number: {type: integer, required: true}
    date: {type: string, format: date, required: true}
- name: traveller
  description: Enters the result of a board in tonight's session.
  parameters:
    board: {type: integer, required: true}
    table: {type: integer, required: true}
    level: {type: integer, minimum: 1, maximum: 7}
    strain: {enum: [C, D, H, S, NT]}
    declarer: {enum: ["N", "E", "S", "W"]}
    doubled: {type: boolean}
    tricks: {type: integer, description: Total won by declarer}
- name: deal_boards
  description: Has the dealing machine prepare a set and returns its set ID.
  parameters:
    count: {type: integer, required: true}
- name: hand_records
  description: E-mails the printed deals of a set.
  parameters:
    set_id: {type: string, required: true}
    to: {type: string, required: true}
- name: add_masterpoints
  parameters:
    number: {type: integer, required: true}
    points: {type: integer, required: true}
requests:
- query: "table 4 bd 17: four hearts by West, ten tricks"
  code: var_1 = traveller(board=17, table=4, level=4, strain="H", declarer="W", tricks=10)
- query: "I'm playing with Dilys Bevan on 3 March 2026"
  code: |-
    var_1 = me()
    var_2 = player(name="Dilys Bevan")
    var_3 = enter_pair(players=[var_1, var_2], date="2026-03-03")
- query: "What should I have led against that slam?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "two dozen boards please, and the deals to td.bridge-nw@example.org"
  code: |-
    var_1 = deal_boards(count=24)
    var_2 = hand_records(set_id=var_1, to="td.bridge-nw@example.org")
- query: "Our scoring gadget died, so could you do it for us? We're at table 9 and it was board 22. After about 5 rounds of bidding South ended up in three no trumps, East doubled rather crossly, and South scraped home with exactly nine tricks."
  code: var_1 = traveller(board=22, table=9, level=3, strain="NT", declarer="S", doubled=True, tricks=9)
- query: "winners 40118 and 40552 get 60 each, runner-up 38007 gets 45"
  code: |-
    var_1 = add_masterpoints(number=40118, points=60)
    var_2 = add_masterpoints(number=40552, points=60)
    var_3 = add_masterpoints(number=38007, points=45)
- query: "my partner's away tomorrow, put me down as spare"
  context: "Today is Monday 2025-06-23. The user's membership number is 51290."
  code: var_1 = want_partner(number=51290, date="2025-06-24")
- query: "Ferenc Molnár has nobody to play with"
  code: |-
    var_1 = player(name="Ferenc Molnár")
    var_2 = ask_user(question="What is the date?")
    var_3 = want_partner(number=var_1, date=var_2)
- messages:
  - {role: user, content: "Deal 28 and mail them to pat@example,com"}
  - {role: assistant, content: "var_1 = deal_boards(count=28)\nvar_2 = hand_records(set_id=var_1, to=\"pat@example,com\")"}
  query: "Result of deal_boards: \"SET-314\"\nError in hand_records: the domain has a comma in place of a dot"
  code: var_1 = hand_records(set_id="SET-314", to="pat@example.com")
- query: "If anyone's spare on 14 Oct 2025, pair 47731 with the best of them; if not, list her as spare herself."
  code: |-
    var_1 = singles(date="2025-10-14")
    if len(var_1) > 0:
        temp_1 = enter_pair(players=[47731, var_1[0]], date="2025-10-14")
    else:
        temp_2 = want_partner(number=47731, date="2025-10-14")
- query: "any Precision players going begging on 2 Dec 2025"
  code: var_1 = singles(date="2025-12-02", system="precision")
- query: "Who came top last Tuesday?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The county congress is running four sections side by side at the weekend, with about 50 tables in all, and each section has to have its own different deals. Run the machine four times, 32 boards a set."
  code: |-
    for loop_var in range(4):
        temp_1 = deal_boards(count=32)
- query: "30 points to Usha Krishnan"
  code: |-
    var_1 = player(name="Usha Krishnan")
    var_2 = add_masterpoints(number=var_1, points=30)
- query: "SET-88 to both h.lindo@example.net and j_j@example.com"
  code: |-
    var_1 = hand_records(set_id="SET-88", to="h.lindo@example.net")
    var_2 = hand_records(set_id="SET-88", to="j_j@example.com")
- messages:
  - {role: user, content: "Board 3 table 1, 2 spades by North, 8 tricks"}
  - {role: assistant, content: 'var_1 = traveller(board=3, table=1, level=2, strain="S", declarer="N", tricks=8)'}
  query: "table 2 had the same contract but made one more"
  code: var_1 = traveller(board=3, table=2, level=2, strain="S", declarer="N", tricks=9)
- query: "Good afternoon. My husband and I, numbers 22041 and 22042, have been coming for 31 years and would like to play on 20 January 2026. Since his knee operation he really can't be getting up between rounds, so we would need to stay put."
  code: var_1 = enter_pair(players=[22041, 22042], date="2026-01-20", stationary=True)
- query: "five diamonds by East on board 11, eleven tricks"
  code: |-
    var_1 = ask_user(question="What is the table number?")
    var_2 = traveller(board=11, table=var_1, level=5, strain="D", declarer="E", tricks=11)
- query: "Match up the two strongest spare Acol players for 7 April 2026"
  code: |-
    var_1 = singles(date="2026-04-07", system="acol")
    var_2 = enter_pair(players=var_1[0:2], date="2026-04-07")
- query: "Take us out of the 20 January game, we've got colds"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "what's my number again"
  code: var_1 = me()
- messages:
  - {role: user, content: "Who's spare on 5 May 2026?"}
  - {role: assistant, content: 'var_1 = singles(date="2026-05-05")'}
  context: 'Result of singles: [61003, 58820]'
  query: "I'll play with the second one"
  code: |-
    var_1 = me()
    var_2 = enter_pair(players=[var_1, 58820], date="2026-05-05")
- query: "33910 is on her own on both 8 and 15 September 2026 and would like a game"
  code: |-
    var_1 = want_partner(number=33910, date="2026-09-08")
    var_2 = want_partner(number=33910, date="2026-09-15")
- query: "t6 b2, North in a grand slam in clubs, undoubled, took the lot"
  code: var_1 = traveller(board=2, table=6, level=7, strain="C", declarer="N", doubled=False, tricks=13)
