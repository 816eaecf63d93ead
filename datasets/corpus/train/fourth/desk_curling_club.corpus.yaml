tools:
- name: Teams.Find
  description: "Look up a team by name."
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: string, description: "Team ID, e.g. TM-6"}
- name: Teams.Register
  description: "Register a new team."
  parameters:
    name: {type: string, required: true}
    league: {enum: [mixed, seniors, juniors, doubles], required: true}
  returns: {type: string, description: "Team ID"}
- name: Teams.List
  description: "List teams."
  read_only: true
  parameters:
    league: {enum: [mixed, seniors, juniors, doubles]}
    paid: {type: boolean}
  returns: {type: array, items: {properties: {id: string, wins: integer}}}
- name: Teams.Message
  description: "Message a team's skip."
  parameters:
    team: {type: string, required: true}
    text: {type: string, required: true}
- name: Teams.Forfeit
  description: "Concede a team's next game."
  parameters:
    team: {type: string, required: true}
- name: Teams.Withdraw
  description: "Remove a team for the whole season."
  parameters:
    team: {type: string, required: true}
- name: Ice.Book
  description: "Book a sheet for practice."
  parameters:
    team: {type: string, required: true}
    date: {type: string, format: date, required: true}
    time: {type: string, required: true, description: "24-hour HH:MM"}
    minutes: {type: integer}
    coach: {type: boolean}
- name: Ice.Prepare
  description: "Ask the ice crew for work."
  parameters:
    sheet: {type: string, required: true, description: "Letter"}
    task: {enum: [pebble, scrape, flood], required: true}
- name: Bonspiel.Enter
  description: "Enter a team in a tournament."
  parameters:
    team: {type: string, required: true}
    event: {type: string, required: true, description: "Name"}
    banquet_seats: {type: integer}
requests:
- query: "TM-4 ice 2026-01-20 7pm, 2h, w/ instructor"
  code: |-
    var_1 = Ice.Book(team="TM-4", date="2026-01-20", time="19:00", minutes=120, coach=True)
- query: "Book practice for Stone Cold on January 20, 2026 at 7 pm."
  code: |-
    var_1 = Teams.Find(name="Stone Cold")
    var_2 = Ice.Book(team=var_1, date="2026-01-20", time="19:00")
- query: "TM-9 lost 11 to 2 last night and their skip, Moira, says they're not going through that again. They want ice on the last day of the month at half past eight in the morning."
  context: "Today is Monday 2026-02-23."
  code: |-
    var_1 = Ice.Book(team="TM-9", date="2026-02-28", time="08:30")
- query: "Sheet B shave then pebble"
  code: |-
    var_1 = Ice.Prepare(sheet="B", task="scrape")
    var_2 = Ice.Prepare(sheet="B", task="pebble")
- query: "Sheet D has a run in it that takes every stone 2 feet to the left, and Angus says scraping won't cure it. It needs a whole new layer of water put down."
  code: |-
    var_1 = Ice.Prepare(sheet="D", task="flood")
- query: "Send \"Fees are due\" to the senior teams that haven't paid."
  code: |-
    var_1 = Teams.List(league="seniors", paid=False)
    for loop_var in var_1:
        temp_1 = Teams.Message(team=loop_var.id, text="Fees are due")
- query: "paid-up juniors all into Frosty Cup"
  code: |-
    var_1 = Teams.List(league="juniors", paid=True)
    for loop_var in var_1:
        temp_1 = Bonspiel.Enter(team=loop_var.id, event="Frosty Cup")
- query: "The regional people have given us up to 6 places this year, which is 2 more than usual. Enter any doubles team with at least 5 wins in the Northern Classic."
  code: |-
    var_1 = Teams.List(league="doubles")
    for loop_var in var_1:
        if loop_var.wins >= 5:
            temp_1 = Bonspiel.Enter(team=loop_var.id, event="Northern Classic")
- query: "Enter Sweep Dreams in the Harvest Spiel with six for the dinner."
  code: |-
    var_1 = Teams.Find(name="Sweep Dreams")
    var_2 = Bonspiel.Enter(team=var_1, event="Harvest Spiel", banquet_seats=6)
- query: "TM-12 are the 4 nurses who started in 2022, and they've finally worked up the nerve for a tournament. Put them in the Harvest Spiel."
  code: |-
    var_1 = Bonspiel.Enter(team="TM-12", event="Harvest Spiel")
- query: "TM-7 short-handed tonight, giving up the game"
  code: |-
    var_1 = Teams.Forfeit(team="TM-7")
- query: "TM-7 folded, out for the year"
  code: |-
    var_1 = Teams.Withdraw(team="TM-7")
- query: "Register a new two-person team called Hack Attack."
  code: |-
    var_1 = Teams.Register(name="Hack Attack", league="doubles")
- query: "Is there a team called Hack Attack?"
  code: |-
    var_1 = Teams.Find(name="Hack Attack")
- query: "Register a team called House Proud."
  code: |-
    var_1 = ask_user(question="What is the league?")
    var_2 = Teams.Register(name="House Proud", league=var_1)
- query: "turn the compressor down 2 degrees"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The bar took 640 dollars on Friday and ran out of rye by 9, and Angus is still hearing about it. Can you put in a liquor order?"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "who hasn't paid"}
  - role: assistant
    content: |-
      var_1 = Teams.List(paid=False)
  query: "mixed only"
  code: |-
    var_1 = Teams.List(league="mixed", paid=False)
- messages:
  - {role: user, content: "Pebble sheet A."}
  - role: assistant
    content: |-
      var_1 = Ice.Prepare(sheet="A", task="pebble")
  query: "C too"
  code: |-
    var_1 = Ice.Prepare(sheet="C", task="pebble")
- query: "Some kids from the high school came to the open house, 5 of them, and they're hooked. Sign them up as Little Rocks in the youth league and give them ice on November 7, 2026 at 10 am."
  code: |-
    var_1 = Teams.Register(name="Little Rocks", league="juniors")
    var_2 = Ice.Book(team=var_1, date="2026-11-07", time="10:00")
- query: "TM-2 concedes next game, tell TM-3 \"No game this week\""
  code: |-
    var_1 = Teams.Forfeit(team="TM-2")
    var_2 = Teams.Message(team="TM-3", text="No game this week")
- query: "Both front-end players on Button Pushers have had knee surgery, 3 weeks apart, would you believe. They won't play again this season, so take them out."
  code: |-
    var_1 = Teams.Find(name="Button Pushers")
    var_2 = Teams.Withdraw(team=var_1)
- query: "Book TM-15 an hour and a half at 6:15 pm on March 3, 2026, and have sheet A scraped."
  code: |-
    var_1 = Ice.Book(team="TM-15", date="2026-03-03", time="18:15", minutes=90)
    var_2 = Ice.Prepare(sheet="A", task="scrape")
- query: "I'm having the trophy re-engraved, it goes back to 1961 and the man charges by the letter. Which teams are in the seniors?"
  code: |-
    var_1 = Teams.List(league="seniors")
