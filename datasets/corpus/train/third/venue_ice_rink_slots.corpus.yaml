tools:
- name: org_no
  description: "Returns the account number of a team or club. Use this whenever you only know what they are called, e.g. Polar Bears U12."
  read_only: true
  parameters:
    called: {type: string, required: true}
- name: ice_gaps
  description: "Returns a list of the IDs of unsold sessions on a day, earliest first. Both pads are searched unless you pick one."
  read_only: true
  parameters:
    day: {type: string, required: true, description: "In the form YYYYMMDD, e.g. 20240131"}
    pad: {enum: [olympic, studio]}
    after: {type: string, description: "HH:MM on the 24-hour clock"}
- name: ice_held
  description: Returns a list of the IDs of the sessions that an account has bought.
  read_only: true
  parameters:
    account: {type: string, required: true, description: "Account number, e.g. A-17"}
- name: ice_sell
  description: Sells a session to an account.
  parameters:
    session: {type: string, required: true, description: "Session ID, e.g. s4402"}
    account: {type: string, required: true}
    sport: {enum: [hockey, figure, curling, short_track]}
    changing_rooms: {type: integer}
    scoreboard: {type: boolean}
    music: {type: boolean}
- name: ice_unsell
  description: Takes a session back and credits the account.
  parameters:
    session: {type: string, required: true}
- name: zam
  description: Sends the resurfacing machine out after a session.
  parameters:
    session: {type: string, required: true}
    cut: {enum: [wet, dry, deep], description: Wet floods with water; dry only shaves; deep removes ruts}
- name: acct_bill
  description: Adds an extra charge to an account.
  parameters:
    account: {type: string, required: true}
    cents: {type: integer, required: true}
    memo: {type: string}
requests:
- query: "Granite Ladies want the first ice after 6pm on 14 Nov 2025 to throw some stones"
  code: |-
    var_1 = org_no(called="Granite Ladies")
    var_2 = ice_gaps(day="20251114", after="18:00")
    var_3 = ice_sell(session=var_2[0], account=var_1, sport="curling")
- query: "s880 will leave it full of ruts, sort it after"
  code: var_1 = zam(session="s880", cut="deep")
- query: "Night Owls HC have disbanded, put all their ice back on sale"
  code: |-
    var_1 = org_no(called="Night Owls HC")
    var_2 = ice_held(account=var_1)
    for loop_var in var_2:
        temp_1 = ice_unsell(session=loop_var)
- query: "can I get my skates sharpened"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "$180 on the Yeti Juniors, memo: broken glass panel"
  code: |-
    var_1 = org_no(called="Yeti Juniors")
    var_2 = acct_bill(account=var_1, cents=18000, memo="broken glass panel")
- query: "A-52 are taking s1207 to rehearse their spins and jumps for the regional on the 28th. There'll be 16 skaters, so two dressing rooms. They need the sound system but have no use for the scoreboard."
  code: var_1 = ice_sell(session="s1207", account="A-52", sport="figure", changing_rooms=2, scoreboard=False, music=True)
- messages:
  - {role: user, content: "Move A-3 from s10 to s14"}
  - role: assistant
    content: |-
      var_1 = ice_unsell(session="s10")
      var_2 = ice_sell(session="s14", account="A-3")
  query: |-
    Result of ice_unsell: "credited"
    Error in ice_sell: A-3 has merged into Metro Blades
  code: |-
    var_1 = org_no(called="Metro Blades")
    var_2 = ice_sell(session="s14", account=var_1)
- query: "flood after s21, shave only after s22"
  code: |-
    var_1 = zam(session="s21", cut="wet")
    var_2 = zam(session="s22", cut="dry")
- query: "when are Les Aiglons on?"
  code: |-
    var_1 = org_no(called="Les Aiglons")
    var_2 = ice_held(account=var_1)
- query: "anything on the small pad in the evening, after 7?"
  code: |-
    var_1 = ask_user(question="What is the day?")
    var_2 = ice_gaps(day=var_1, pad="studio", after="19:00")
- query: "A-9 is running a tournament tomorrow and will have whatever's unsold on the big pad"
  context: "Today is Friday 2027-12-31."
  code: |-
    var_1 = ice_gaps(day="20280101", pad="olympic")
    for loop_var in var_1:
        temp_1 = ice_sell(session=loop_var, account="A-9")
- query: "Turn the chiller down two degrees"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "s733 not wanted any more"
  code: var_1 = ice_unsell(session="s733")
- query: "Rusty Pucks can have s3001 provided they hold no more than 5 already"
  code: |-
    var_1 = org_no(called="Rusty Pucks")
    var_2 = ice_held(account=var_1)
    if len(var_2) <= 5:
        temp_1 = ice_sell(session="s3001", account=var_1)
- messages:
  - {role: user, content: "free ice 2 March 2026"}
  - {role: assistant, content: 'var_1 = ice_gaps(day="20260302")'}
  context: 'Result of ice_gaps: ["s501", "s507", "s519"]'
  query: "latest one to A-28 for speed skating"
  code: var_1 = ice_sell(session="s519", account="A-28", sport="short_track")
- query: "Charge Silver Edge for the cones they lost"
  code: |-
    var_1 = org_no(called="Silver Edge")
    var_2 = ask_user(question="What is the amount in cents?")
    var_3 = acct_bill(account=var_1, cents=var_2)
- query: "what's open Saturday and Sunday, either pad"
  context: "Today is Wednesday 2025-02-05."
  code: |-
    var_1 = ice_gaps(day="20250208")
    var_2 = ice_gaps(day="20250209")
- query: "twelve fifty extra on A-61, in dollars and cents that is"
  code: var_1 = acct_bill(account="A-61", cents=1250)
- query: "Who won the Yeti Juniors game?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Always run the machine after A-40's sessions, they wreck it"
  code: |-
    var_1 = ice_held(account="A-40")
    for loop_var in var_1:
        temp_1 = zam(session=loop_var)
- query: "s95 was sold to the wrong team, it should be Kiruna Wolves'"
  code: |-
    var_1 = ice_unsell(session="s95")
    var_2 = org_no(called="Kiruna Wolves")
    var_3 = ice_sell(session="s95", account=var_2)
- messages:
  - {role: user, content: "sell a session to A-2 with the scoreboard on"}
  - role: assistant
    content: |-
      var_1 = ask_user(question="What is the session?")
      var_2 = ice_sell(session=var_1, account="A-2", scoreboard=True)
  query: "s6060"
  code: var_1 = ice_sell(session="s6060", account="A-2", scoreboard=True)
- query: "what've we got booked?"
  context: "The user's account is A-114."
  code: var_1 = ice_held(account="A-114")
- query: "The two earliest on 2026-10-10 for Tiny Tots Hockey, one changing room"
  code: |-
    var_1 = ice_gaps(day="20261010")
    var_2 = org_no(called="Tiny Tots Hockey")
    for loop_var in var_1[0:2]:
        temp_1 = ice_sell(session=loop_var, account=var_2, changing_rooms=1)
