tools:
- name: freeBoats
  description: "Boats not yet taken on a day, newest hull first."
  read_only: true
  parameters:
    day: {type: string, format: date, required: true}
    class: {enum: [single, double, four, eight], description: By number of rowers}
  returns: {type: array, items: {type: string}, description: Boat codes}
- name: planOuting
  description: Put an outing in the boathouse book.
  parameters:
    boat: {type: string, required: true, description: Boat code such as BT4}
    day: {type: string, format: date, required: true}
    launchAt: {type: string, description: "24-hour HH:MM"}
    cox: {type: integer, description: Member number}
    safetyLaunch: {type: boolean, description: A coach follows in the motor boat}
    direction: {enum: [upstream, downstream]}
  returns: {properties: {outingId: string}}
- name: signIn
  description: Record that a crew is back on land.
  parameters:
    outingId: {type: string, required: true}
    metres: {type: integer, description: Distance rowed}
- name: memberByName
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {number: integer, swimTested: boolean}}
- name: logErg
  description: Save a rowing machine score.
  parameters:
    member: {type: integer, required: true, description: Member number}
    metres: {type: integer, required: true}
    seconds: {type: integer, required: true}
- name: reportDamage
  description: Tell the boatman that something is broken.
  parameters:
    boat: {type: string, required: true}
    part: {enum: [hull, rigger, seat, rudder, shoes], required: true}
    rowable: {type: boolean}
- name: riverNow
  description: The river at this moment.
  read_only: true
  returns: {properties: {flag: {enum: [green, amber, red]}, flow: number}}
requests:
- query: "O-52 home, 14k"
  code: var_1 = signIn(outingId="O-52", metres=14000)
- query: "Aoife Brannigan pulled 7:30 for her 2k"
  code: |-
    var_1 = memberByName(name="Aoife Brannigan")
    var_2 = logErg(member=var_1.number, metres=2000, seconds=450)
- query: "Will the stream have dropped by Saturday?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The novices have their first race in 3 weeks and badly need water time. Put them down for BT8 the day after tomorrow at quarter to seven in the morning, heading with the current towards the sea. Member 212 steers, and a coach will be alongside in the tinny."
  context: "Today is Monday 2026-04-13."
  code: var_1 = planOuting(boat="BT8", day="2026-04-15", launchAt="06:45", cox=212, safetyLaunch=True, direction="downstream")
- query: "BT2 won't steer at all, can't go out. BT6 has a torn heel strap on the footwear but is usable."
  code: |-
    var_1 = reportDamage(boat="BT2", part="rudder", rowable=False)
    var_2 = reportDamage(boat="BT6", part="shoes", rowable=True)
- query: "I'd like BT11 today provided we're on a green flag"
  context: "Today is Sunday 2024-09-08."
  code: |-
    var_1 = riverNow()
    if var_1.flag == "green":
        temp_1 = planOuting(boat="BT11", day="2024-09-08")
- query: "Can we have BT3 at 5pm?"
  code: |-
    var_1 = ask_user(question="What is the day?")
    var_2 = planOuting(boat="BT3", day=var_1, launchAt="17:00")
- messages:
  - {role: user, content: "Has Kenji Mori done his swim test?"}
  - {role: assistant, content: 'var_1 = memberByName(name="Kenji Mori")'}
  context: 'Result of memberByName: {"number": 340, "swimTested": true}'
  query: "good. he also did 5000 on the machine in 19 minutes flat"
  code: var_1 = logErg(member=340, metres=5000, seconds=1140)
- query: "just me on my own on 6 July 2025, what could I take out?"
  code: var_1 = freeBoats(day="2025-07-06", class="single")
- query: "Grab the newest free eight for 1 March 2026, with Zsófia Tóth coxing."
  code: |-
    var_1 = freeBoats(day="2026-03-01", class="eight")
    var_2 = memberByName(name="Zsófia Tóth")
    var_3 = planOuting(boat=var_1[0], day="2026-03-01", cox=var_2.number)
- query: "how's the water looking"
  code: var_1 = riverNow()
- query: "We're hosting a come-and-try day for about 60 local teenagers on 17 May 2025 and I don't want members wandering off with the fleet. Whatever is still unclaimed that day, size doesn't matter, put it in the book for 10 in the morning."
  code: |-
    var_1 = freeBoats(day="2025-05-17")
    for loop_var in var_1:
        temp_1 = planOuting(boat=loop_var, day="2025-05-17", launchAt="10:00")
- query: "Enter the women's four for the autumn head race"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "erg: 118, 500m, 1:38"
  code: var_1 = logErg(member=118, metres=500, seconds=98)
- messages:
  - {role: user, content: "O-9 is in, and BT5 has a hole in the side"}
  - {role: assistant, content: "var_1 = signIn(outingId=\"O-9\")\nvar_2 = reportDamage(boat=\"BT5\", part=\"hull\")"}
  query: "Result of signIn: null\nError in reportDamage: boatman's inbox timed out, try again"
  code: var_1 = reportDamage(boat="BT5", part="hull")
- query: "O-70 and O-71 both landed, eight and twelve and a half kilometres respectively"
  code: |-
    var_1 = signIn(outingId="O-70", metres=8000)
    var_2 = signIn(outingId="O-71", metres=12500)
- query: "Save a 6k on the erg for Marek Dvořák"
  code: |-
    var_1 = memberByName(name="Marek Dvořák")
    var_2 = ask_user(question="What is the time in seconds?")
    var_3 = logErg(member=var_1.number, metres=6000, seconds=var_2)
- query: "Forgot to write it up, sorry: we had BT9 out yesterday with no coach boat. Add it and mark us back, 9 km."
  context: "Today is Wednesday 2023-11-01."
  code: |-
    var_1 = planOuting(boat="BT9", day="2023-10-31", safetyLaunch=False)
    var_2 = signIn(outingId=var_1.outingId, metres=9000)
- query: "If Nia Pritchard has passed the swim test she coxes BT7 on 12 Oct 2025; if not, book it with member 45 instead."
  code: |-
    var_1 = memberByName(name="Nia Pritchard")
    if var_1.swimTested:
        temp_1 = planOuting(boat="BT7", day="2025-10-12", cox=var_1.number)
    else:
        temp_2 = planOuting(boat="BT7", day="2025-10-12", cox=45)
- query: "the thing you sit on in BT1 keeps jumping its rails"
  code: var_1 = reportDamage(boat="BT1", part="seat")
- query: "Who has the fastest 2k in the club this season?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "fours free on 2 Aug 2026?"}
  - {role: assistant, content: 'var_1 = freeBoats(day="2026-08-02", class="four")'}
  query: "and two-seaters, the day after that?"
  code: var_1 = freeBoats(day="2026-08-03", class="double")
- query: "Flag colour please, and what's on the racks unbooked for 9 Feb 2027"
  code: |-
    var_1 = riverNow()
    var_2 = freeBoats(day="2027-02-09")
- query: "My partner and I are back after 15 years away from the sport and would like a gentle paddle together on 21 June 2026. The most recent two-person boat that's available would be lovely. We'd go up against the current first, pushing off at half past two."
  code: |-
    var_1 = freeBoats(day="2026-06-21", class="double")
    var_2 = planOuting(boat=var_1[0], day="2026-06-21", launchAt="14:30", direction="upstream")
