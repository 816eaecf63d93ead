tools:
- name: diner_search
  description: Returns the diner number of someone who gets our meals. Search with either a name or a street address.
  read_only: true
  parameters:
    name: {type: string, description: The diner's name.}
    address: {type: string, description: The diner's street address.}
- name: diner_start
  description: Begins deliveries for somebody new and returns their diner number.
  parameters:
    name: {type: string, required: true, description: The person's name.}
    address: {type: string, required: true, description: Where the meals go.}
    days: {type: array, items: {enum: [Mon, Tue, Wed, Thu, Fri, Sat, Sun]}, description: The days of the week on which a meal is wanted.}
    texture: {enum: [regular, soft, minced, pureed], description: How the food must be prepared.}
    hot: {type: boolean, description: True for meals served hot and false for frozen ones.}
    pudding: {type: boolean, description: Whether dessert is included.}
- name: diner_pause
  description: Stops meals for a while.
  parameters:
    diner: {type: integer, required: true, description: The diner number.}
    resume: {type: string, format: date, required: true, description: The day on which meals begin again.}
- name: diner_end
  description: Stops meals permanently.
  parameters:
    diner: {type: integer, required: true, description: The diner number.}
- name: round_diners
  description: Returns the diner numbers on a round in the order of delivery.
  read_only: true
  parameters:
    round: {type: string, required: true, description: "The round's letter, for example C."}
- name: round_place
  description: Puts a diner on a round.
  parameters:
    diner: {type: integer, required: true, description: The diner number.}
    round: {type: string, required: true, description: The round's letter.}
- name: extra_meals
  description: Adds spare frozen meals to the next delivery.
  parameters:
    diner: {type: integer, required: true, description: The diner number.}
    count: {type: integer, required: true, description: How many meals to add.}
- name: raise_concern
  description: Alerts the welfare coordinator about a diner.
  parameters:
    diner: {type: integer, required: true, description: The diner number.}
    sign: {enum: [no_answer, fall, confused, not_eating, cold_home], required: true, description: What the volunteer noticed.}
requests:
- query: "three days of dinners untouched in 417's fridge"
  code: var_1 = raise_concern(diner=417, sign="not_eating")
- query: "Been ringing the bell at 22 Hawthorn Close for ten minutes, nothing"
  code: |-
    var_1 = diner_search(address="22 Hawthorn Close")
    var_2 = raise_concern(diner=var_1, sign="no_answer")
- query: "I'd like to arrange meals for my uncle, Aurelio Benedetti, who is 89 and lives at Flat 4, Rowan House. I cook for him in the week, so it's just weekends. Since his stroke everything has to be blended smooth. He can't work the microwave so they must come hot, and no sweet as he's diabetic."
  code: var_1 = diner_start(name="Aurelio Benedetti", address="Flat 4, Rowan House", days=["Sat", "Sun"], texture="pureed", hot=True, pudding=False)
- query: "What's for lunch on Thursday?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Snow's coming. Two spares for everybody on round F."
  code: |-
    var_1 = round_diners(round="F")
    for loop_var in var_1:
        temp_1 = extra_meals(diner=loop_var, count=2)
- query: "88 has gone into a care home for good; 93 is at her daughter's and wants meals again from 5 January 2026"
  code: |-
    var_1 = diner_end(diner=88)
    var_2 = diner_pause(diner=93, resume="2026-01-05")
- query: "Winifred Cho is away for a bit"
  code: |-
    var_1 = diner_search(name="Winifred Cho")
    var_2 = ask_user(question="What is the date on which meals resume?")
    var_3 = diner_pause(diner=var_1, resume=var_2)
- query: "Start Idwal Parry at 7 Chapel Street, he fits best on round B"
  code: |-
    var_1 = diner_start(name="Idwal Parry", address="7 Chapel Street")
    var_2 = round_place(diner=var_1, round="B")
- messages:
  - {role: user, content: "Give Nora Quinlan 10 spare meals"}
  - {role: assistant, content: "var_1 = diner_search(name=\"Nora Quinlan\")\nvar_2 = extra_meals(diner=var_1, count=10)"}
  query: "Result of diner_search: 652\nError in extra_meals: no more than 7 at a time"
  code: var_1 = extra_meals(diner=652, count=7)
- query: "260 back on a week from today, nothing till then"
  context: "Today is Wednesday 2025-04-02."
  code: var_1 = diner_pause(diner=260, resume="2025-04-09")
- query: "Could someone mow 417's lawn?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "who am I delivering to"
  context: "The user drives round H."
  code: var_1 = round_diners(round="H")
- query: "Round A has grown to the point where the food is lukewarm by the end, and the driver, who is 76, doesn't get home until 3. Take the last two people off the end of it and give them to round D."
  code: |-
    var_1 = round_diners(round="A")
    for loop_var in var_1[-2:]:
        temp_1 = round_place(diner=loop_var, round="D")
- query: "You could see your breath in 301's front room, and 305 thought I was her late husband"
  code: |-
    var_1 = raise_concern(diner=301, sign="cold_home")
    var_2 = raise_concern(diner=305, sign="confused")
- query: "Sadly Harold Ekwueme died at the weekend"
  code: |-
    var_1 = diner_search(name="Harold Ekwueme")
    var_2 = diner_end(diner=var_1)
- messages:
  - {role: user, content: "Half a dozen extras for 19"}
  - {role: assistant, content: 'var_1 = extra_meals(diner=19, count=6)'}
  query: "her neighbour at 41 Moor Lane wants that too"
  code: |-
    var_1 = diner_search(address="41 Moor Lane")
    var_2 = extra_meals(diner=var_1, count=6)
- query: "540 over to E"
  code: var_1 = round_place(diner=540, round="E")
- query: "new lady, Perpetua Nyambura, frozen meals on Mondays"
  code: |-
    var_1 = ask_user(question="What is the address?")
    var_2 = diner_start(name="Perpetua Nyambura", address=var_1, days=["Mon"], hot=False)
- query: "712 goes on C if that has fewer than 20 stops, otherwise G"
  code: |-
    var_1 = round_diners(round="C")
    if len(var_1) < 20:
        temp_1 = round_place(diner=712, round="C")
    else:
        temp_2 = round_place(diner=712, round="G")
- query: "How much does 93 owe for March?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm new and I didn't catch the gentleman's name, but he was my very first call on round K this morning, at about 11.20. He was on the hall floor when I let myself in. I helped him up and he says he's fine, but someone should know."
  code: |-
    var_1 = round_diners(round="K")
    var_2 = raise_concern(diner=var_1[0], sign="fall")
- messages:
  - {role: user, content: "134 wants some spares for the freezer"}
  - {role: assistant, content: "var_1 = ask_user(question=\"What is the number of meals?\")\nvar_2 = extra_meals(diner=134, count=var_1)"}
  query: "just the three"
  code: var_1 = extra_meals(diner=134, count=3)
- query: "bank holiday extras: one for 55, four for 56"
  code: |-
    var_1 = extra_meals(diner=55, count=1)
    var_2 = extra_meals(diner=56, count=4)
- query: "do we deliver to Zdeněk Říha?"
  code: var_1 = diner_search(name="Zdeněk Říha")
