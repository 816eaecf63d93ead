tools:
- name: Swimmer_Lookup
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {licence: integer, age: integer, club: string}}
- name: Swimmer_BestTime
  description: Personal best in seconds.
  read_only: true
  parameters:
    licence: {type: integer, required: true}
    stroke: {enum: [free, back, breast, fly, medley], required: true}
    metres: {type: integer, required: true}
    course: {enum: [short, long], description: "short is a 25 m pool, long a 50 m pool"}
  returns: {type: number}
- name: Event_Find
  description: An event on the programme.
  read_only: true
  parameters:
    stroke: {enum: [free, back, breast, fly, medley], required: true}
    metres: {type: integer, required: true}
    category: {enum: [girls, boys, mixed]}
  returns: {properties: {event: integer, qualifying_seconds: number}}
- name: Entry_Add
  parameters:
    event: {type: integer, required: true}
    licence: {type: integer, required: true}
    seed_seconds: {type: number}
- name: Entry_Scratch
  description: Withdraw before the race.
  parameters:
    event: {type: integer, required: true}
    licence: {type: integer, required: true}
- name: Entry_ListForSwimmer
  description: Event numbers that a swimmer is entered in.
  read_only: true
  parameters:
    licence: {type: integer, required: true}
  returns: {type: array, items: {type: integer}}
- name: Result_Record
  parameters:
    event: {type: integer, required: true}
    licence: {type: integer, required: true}
    seconds: {type: number, required: true}
    splits: {type: array, items: {type: number}, description: Lap times in seconds}
- name: Result_Disqualify
  parameters:
    event: {type: integer, required: true}
    licence: {type: integer, required: true}
    fault: {enum: [false_start, turn, stroke, finish]}
- name: Result_Ranking
  description: Finishers of an event, fastest first.
  read_only: true
  parameters:
    event: {type: integer, required: true}
  returns: {type: array, items: {properties: {licence: integer, seconds: number}}}
requests:
- query: "event 12, swimmer 880412 went 1:04.50"
  code: var_1 = Result_Record(event=12, licence=880412, seconds=64.5)
- query: "Enter Maya Lindo in the girls' 100 butterfly"
  code: |-
    var_1 = Swimmer_Lookup(name="Maya Lindo")
    var_2 = Event_Find(stroke="fly", metres=100, category="girls")
    var_3 = Entry_Add(event=var_2.event, licence=var_1.licence)
- query: "I'm so sorry, but Theo Baptiste woke up with an ear infection and a temperature of 39, so after all those 5am sessions he won't be swimming at all this weekend. Please take him out of everything."
  code: |-
    var_1 = Swimmer_Lookup(name="Theo Baptiste")
    var_2 = Entry_ListForSwimmer(licence=var_1.licence)
    for loop_var in var_2:
        temp_1 = Entry_Scratch(event=loop_var, licence=var_1.licence)
- query: "what time does warm-up start"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "771203's PB for 200 backstroke in both pool lengths"
  code: |-
    var_1 = Swimmer_BestTime(licence=771203, stroke="back", metres=200, course="short")
    var_2 = Swimmer_BestTime(licence=771203, stroke="back", metres=200, course="long")
- query: "top eight from event 5 go through to the final, event 21, seeded on what they just swam"
  code: |-
    var_1 = Result_Ranking(event=5)
    for loop_var in var_1[0:8]:
        temp_1 = Entry_Add(event=21, licence=loop_var.licence, seed_seconds=loop_var.seconds)
- query: "650091 left the blocks before the beep in event 8"
  code: var_1 = Result_Disqualify(event=8, licence=650091, fault="false_start")
- query: "who won the boys 50 breaststroke"
  code: |-
    var_1 = Event_Find(stroke="breast", metres=50, category="boys")
    var_2 = Result_Ranking(event=var_1.event)
- query: "put in a time for 540118, event 3"
  code: |-
    var_1 = ask_user(question="What is the time in seconds?")
    var_2 = Result_Record(event=3, licence=540118, seconds=var_1)
- query: "If 902277's best is inside the qualifying time for the mixed 400 front crawl, enter her with it."
  code: |-
    var_1 = Swimmer_BestTime(licence=902277, stroke="free", metres=400)
    var_2 = Event_Find(stroke="free", metres=400, category="mixed")
    if var_1 <= var_2.qualifying_seconds:
        temp_1 = Entry_Add(event=var_2.event, licence=902277, seed_seconds=var_1)
- messages:
  - {role: user, content: "what's 330871 down for"}
  - {role: assistant, content: var_1 = Entry_ListForSwimmer(licence=330871)}
  context: "Result of Entry_ListForSwimmer: [2, 9, 17]"
  query: "he has to leave early, keep only the first"
  code: |-
    var_1 = Entry_Scratch(event=9, licence=330871)
    var_2 = Entry_Scratch(event=17, licence=330871)
- query: "The referee has reviewed the judge's slip and it stands: the winner of event 14 touched with only one hand at the end of the race. The parents are not going to like it, but disqualify him for the finish."
  code: |-
    var_1 = Result_Ranking(event=14)
    var_2 = Result_Disqualify(event=14, licence=var_1[0].licence, fault="finish")
- query: "Can 330871 be moved to lane 4?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "418800 into events 6, 11 and 15"
  code: |-
    var_1 = Entry_Add(event=6, licence=418800)
    var_2 = Entry_Add(event=11, licence=418800)
    var_3 = Entry_Add(event=15, licence=418800)
- query: "what do you need to swim to get into the girls 200 IM"
  code: var_1 = Event_Find(stroke="medley", metres=200, category="girls")
- query: "fastest Ines Carvalho has ever done 50 free?"
  code: |-
    var_1 = Swimmer_Lookup(name="Ines Carvalho")
    var_2 = Swimmer_BestTime(licence=var_1.licence, stroke="free", metres=50)
- query: "Event 19 is for 12 and unders. Add Jonah Weiss if he's young enough."
  code: |-
    var_1 = Swimmer_Lookup(name="Jonah Weiss")
    if var_1.age <= 12:
        temp_1 = Entry_Add(event=19, licence=var_1.licence)
- query: "Touchpad failed in event 7, so these are off the stopwatch for 229054: laps of 31.2 and 33.4, making 64.6 overall."
  code: var_1 = Result_Record(event=7, licence=229054, seconds=64.6, splits=[31.2, 33.4])
- query: "Overturn the DQ on 650091, appeal upheld"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "in event 10, 115502 replaces 115377"
  code: |-
    var_1 = Entry_Scratch(event=10, licence=115377)
    var_2 = Entry_Add(event=10, licence=115502)
- query: "add 764410 to event 4, seeded at their best 100 back"
  code: |-
    var_1 = Swimmer_BestTime(licence=764410, stroke="back", metres=100)
    var_2 = Entry_Add(event=4, licence=764410, seed_seconds=var_1)
- messages:
  - {role: user, content: "Scratch Ada Nkosi from 13"}
  - {role: assistant, content: "var_1 = Swimmer_Lookup(name=\"Ada Nkosi\")\nvar_2 = Entry_Scratch(event=13, licence=var_1.id)"}
  query: |-
    Result of Swimmer_Lookup: {"licence": 507733, "age": 14, "club": "Harbour Otters"}
    Error: var_1 has no field id
  code: var_1 = Entry_Scratch(event=13, licence=507733)
- query: "which races has Felix Aumann got"
  code: |-
    var_1 = Swimmer_Lookup(name="Felix Aumann")
    var_2 = Entry_ListForSwimmer(licence=var_1.licence)
- query: "someone's left a kit bag marked Ruby Tran, what club's she with"
  context: "Today is Sunday 2025-11-16."
  code: var_1 = Swimmer_Lookup(name="Ruby Tran")
