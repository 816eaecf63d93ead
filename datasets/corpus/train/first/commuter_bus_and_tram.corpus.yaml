tools:
- name: stopNumber
  description: Returns the number of the stop with this name.
  read_only: true
  parameters:
    name: {type: string, required: true}
- name: nextDepartures
  read_only: true
  parameters:
    stop: {type: integer, required: true}
    line: {type: string}
    direction: {enum: [inbound, outbound], description: Inbound runs towards the centre}
- name: linesAtStop
  description: Returns the list of lines that call at a stop.
  read_only: true
  parameters:
    stop: {type: integer, required: true}
- name: disruptions
  description: Returns a list of notices, empty when the line runs normally.
  read_only: true
  parameters:
    line: {type: string, required: true}
- name: lastService
  description: The final departure of the night.
  read_only: true
  parameters:
    stop: {type: integer, required: true}
    line: {type: string, required: true}
    timetable: {enum: [weekday, saturday, sunday]}
- name: cardBalance
  description: Returns the euros on the travel card, as a number.
  read_only: true
- name: cardTopUp
  parameters:
    euros: {type: number, required: true}
- name: buyPass
  parameters:
    period: {enum: [24h, 72h, 7d, 30d], required: true}
    zones: {type: array, items: {enum: [A, B, C, D]}}
    fare: {enum: [adult, child, reduced], description: Reduced is for students and pensioners}
    starts: {type: string, description: DD.MM.YYYY}
requests:
- query: "when's the next 14 into town from Linden Square"
  code: |-
    var_1 = stopNumber(name="Linden Square")
    var_2 = nextDepartures(stop=var_1, line="14", direction="inbound")
- query: "anything wrong with the M2 or the 61"
  code: |-
    var_1 = disruptions(line="M2")
    var_2 = disruptions(line="61")
- query: "under a fiver on my card? stick 20 on if so"
  code: |-
    var_1 = cardBalance()
    if var_1 < 5:
        temp_1 = cardTopUp(euros=20.0)
- query: "Term begins on Monday and I'll be going in to the university nearly every day, from my room in zone C through B to the campus in A. I have my student card now. Get me a month's pass from the first day of term."
  context: "Today is Thursday 2026-08-27."
  code: var_1 = buyPass(period="30d", zones=["A", "B", "C"], fare="reduced", starts="31.08.2026")
- query: "got fined on the tram, i want to appeal"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "at stop 2207, whats coming"
  code: var_1 = nextDepartures(stop=2207)
- query: "bring my card up to exactly 50"
  code: |-
    var_1 = cardBalance()
    var_2 = cardTopUp(euros=50 - var_1)
- query: "how late can i stay out tonight and still get the 9 from 410"
  context: "Today is Saturday 2024-11-16."
  code: var_1 = lastService(stop=410, line="9", timetable="saturday")
- messages:
  - {role: user, content: "which lines go from 88"}
  - {role: assistant, content: "var_1 = linesAtStop(stop=88)"}
  context: 'Result of linesAtStop: ["3", "27", "N5"]'
  query: "next one of the N line heading out of the centre"
  code: var_1 = nextDepartures(stop=88, line="N5", direction="outbound")
- query: "There's a marathon on and half the city is coned off, and I need to leave from Opera in about 20 minutes. I don't mind which line I take. Check each one that stops there for problems."
  code: |-
    var_1 = stopNumber(name="Opera")
    var_2 = linesAtStop(stop=var_1)
    for loop_var in var_2:
        temp_1 = disruptions(line=loop_var)
- query: "three day passes, one for me (adult) and one for my 9yo. i mean valid three days"
  code: |-
    var_1 = buyPass(period="72h", fare="adult")
    var_2 = buyPass(period="72h", fare="child")
- query: "put some money on my card"
  code: |-
    var_1 = ask_user(question="What is the amount in euros?")
    var_2 = cardTopUp(euros=var_1)
- query: "paljonko kortilla on rahaa"
  code: var_1 = cardBalance()
- query: "what buses go from Fish Market"
  code: |-
    var_1 = stopNumber(name="Fish Market")
    var_2 = linesAtStop(stop=var_1)
- query: "how packed is the 14 right now, will i get a seat"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "if the T4 is running normally show its times at 1530, otherwise the 52's"
  code: |-
    var_1 = disruptions(line="T4")
    if len(var_1) == 0:
        temp_1 = nextDepartures(stop=1530, line="T4")
    else:
        temp_2 = nextDepartures(stop=1530, line="52")
- query: "I've started a job in a bar and on Sundays we don't finish cashing up until about 11:40. I'm worried about being stranded. What time does the very last 33 leave Brewery Gate on that day?"
  code: |-
    var_1 = stopNumber(name="Brewery Gate")
    var_2 = lastService(stop=var_1, line="33", timetable="sunday")
- query: "weekly, zone A only"
  code: var_1 = buyPass(period="7d", zones=["A"])
- query: "been waiting ages, is the 18 on diversion or what"
  code: var_1 = disruptions(line="18")
- query: "load twelve fifty and tell me whats due at 905"
  code: |-
    var_1 = cardTopUp(euros=12.5)
    var_2 = nextDepartures(stop=905)
- query: "I think my travel card fell out of my pocket somewhere between the pool and the library, and there was at least 35 on it. Please block it before someone else spends it, and post me a new one."
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "day pass for 4 July 2025"}
  - {role: assistant, content: 'var_1 = buyPass(period="24h", starts="04.07.2025")'}
  query: "and one for the day after, but that one B and C"
  code: var_1 = buyPass(period="24h", zones=["B", "C"], starts="05.07.2025")
- query: "departures from both Zoo North and Zoo South"
  code: |-
    var_1 = stopNumber(name="Zoo North")
    var_2 = nextDepartures(stop=var_1)
    var_3 = stopNumber(name="Zoo South")
    var_4 = nextDepartures(stop=var_3)
- query: "whats the stop number for St Olaf's"
  code: var_1 = stopNumber(name="St Olaf's")
