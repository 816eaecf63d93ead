tools:
- name: bottleFeed
  description: Records a feed from a bottle.
  parameters:
    ml: {type: integer, required: true, description: The amount is in millilitres. Count one ounce as 30.}
    milk: {enum: [formula, expressed], description: This says what was in the bottle.}
    at: {type: string, format: time, description: "The time is HH:MM, and the present time is used if it is missing."}
  returns: {type: string, description: Entry ID}
- name: breastFeed
  description: Records a nursing session.
  parameters:
    leftMin: {type: integer, description: The baby fed this many minutes on the left.}
    rightMin: {type: integer, description: The baby fed this many minutes on the right.}
  returns: {type: string, description: Entry ID}
- name: nappy
  description: Records one nappy change.
  parameters:
    contents: {enum: [wet, dirty, both, dry], required: true, description: This is what was found.}
  returns: {type: string, description: Entry ID}
- name: sleepSpan
  description: Records a finished sleep.
  parameters:
    from: {type: string, required: true, description: "The baby fell asleep at this time, as HH:MM."}
    to: {type: string, required: true, description: "The baby woke at this time, as HH:MM."}
- name: measure
  description: Records growth.
  parameters:
    weightG: {type: integer, description: The weight is in grams.}
    lengthCm: {type: number, description: The length is in centimetres.}
    date: {type: string, format: date, description: The measurement was taken on this day.}
- name: lastEntry
  description: Gives the latest entry of one kind.
  read_only: true
  parameters:
    kind: {enum: [bottle, breast, nappy, sleep], required: true, description: This is the kind of entry to fetch.}
  returns: {properties: {entryId: string, minutesAgo: integer, ml: integer}}
- name: removeEntry
  description: Deletes an entry.
  parameters:
    entryId: {type: string, required: true, description: This is the entry to delete.}
- name: daySummary
  description: Writes a short text about one day.
  read_only: true
  parameters:
    date: {type: string, format: date, description: Today is summarised if no day is given.}
  returns: {type: string}
- name: tellCarer
  description: Sends a message to someone who shares the log.
  parameters:
    who: {enum: [partner, nanny, grandparent], required: true, description: The message goes to this person.}
    message: {type: string, required: true, description: This is the text to send.}
requests:
- query: "4oz formula"
  code: var_1 = bottleFeed(ml=120, milk="formula")
- query: "wee and poo. then 12 left 8 right"
  code: |-
    var_1 = nappy(contents="both")
    var_2 = breastFeed(leftMin=12, rightMin=8)
- query: "when did she last wake up"
  code: var_1 = lastEntry(kind="sleep")
- query: "My mother is taking him from 3 so I can get to the dentist, and she always wants to know exactly how his day has gone so far. Could you put together today's rundown and send it to her? She's down as the grandparent."
  code: |-
    var_1 = daySummary()
    var_2 = tellCarer(who="grandparent", message=var_1)
- query: "is 38.4 a fever for a 6 week old"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "forgot to log 3 wet ones"
  code: |-
    for loop_var in range(3):
        temp_1 = nappy(contents="wet")
- query: "he went down at 1 this afternoon and slept an hour and 40"
  code: |-
    var_1 = sleepSpan(from="13:00", to="14:40")
- query: "another bottle same size as the last"
  code: |-
    var_1 = lastEntry(kind="bottle")
    var_2 = bottleFeed(ml=var_1.ml)
- query: "gave her a bottle"
  code: |-
    var_1 = ask_user(question="What is the amount in millilitres?")
    var_2 = bottleFeed(ml=var_1)
- query: "The health visitor came round yesterday and was really pleased, because at 9 weeks he's finally back on his curve. She had him at 5.2 kilos and 58 and a half centimetres. Pop that in for me, would you?"
  context: "Today is Wednesday 2025-10-01."
  code: var_1 = measure(weightG=5200, lengthCm=58.5, date="2025-09-30")
- messages:
  - {role: user, content: "90ml"}
  - {role: assistant, content: "var_1 = bottleFeed(ml=90)"}
  context: 'Result of bottleFeed: "en_7731"'
  query: "ugh no she left 20 in the bottle, replace that entry"
  code: |-
    var_1 = removeEntry(entryId="en_7731")
    var_2 = bottleFeed(ml=70)
- query: "if its been more than 3 hrs since the last bottle tell my partner 'feed time'"
  code: |-
    var_1 = lastEntry(kind="bottle")
    if var_1.minutesAgo > 180:
        temp_1 = tellCarer(who="partner", message="feed time")
- query: "play a lullaby"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Last night was a blur and I was too tired to pick up the phone. I gave him pumped milk both times: 60 ml at ten past two, and then 80 at quarter to five. Please catch the log up."
  code: |-
    var_1 = bottleFeed(ml=60, milk="expressed", at="02:10")
    var_2 = bottleFeed(ml=80, milk="expressed", at="04:45")
- query: "we both logged that nappy, delete the latest"
  code: |-
    var_1 = lastEntry(kind="nappy")
    var_2 = removeEntry(entryId=var_1.entryId)
- query: "quince minutos del lado derecho"
  code: var_1 = breastFeed(rightMin=15)
- query: "send the nanny yesterdays summary"
  context: "Today is Monday 2028-05-01."
  code: |-
    var_1 = daySummary(date="2028-04-30")
    var_2 = tellCarer(who="nanny", message=var_1)
- query: "last nursing and last change, when"
  code: |-
    var_1 = lastEntry(kind="breast")
    var_2 = lastEntry(kind="nappy")
- query: "false alarm, checked and the nappy was clean. log it anyway"
  code: var_1 = nappy(contents="dry")
- query: "She's due her 12 week jabs and I've been on hold to the surgery for twenty minutes with her screaming in my ear. Can you get us an appointment with the nurse any morning next week?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "if the newest bottle entry is over 300ml its a typo, remove it"
  code: |-
    var_1 = lastEntry(kind="bottle")
    if var_1.ml > 300:
        temp_1 = removeEntry(entryId=var_1.entryId)
- messages:
  - {role: user, content: "nap 9:15 to 10"}
  - {role: assistant, content: 'var_1 = sleepSpan(from="09:15", to="10:00")'}
  query: "also tell the nanny: we are out of wipes"
  code: var_1 = tellCarer(who="nanny", message="we are out of wipes")
- query: "hungry boy, took 30 more than his previous bottle, formula"
  code: |-
    var_1 = lastEntry(kind="bottle")
    var_2 = bottleFeed(ml=var_1.ml + 30, milk="formula")
- query: "how was today overall"
  code: var_1 = daySummary()
