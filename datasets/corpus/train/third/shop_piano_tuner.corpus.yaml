tools:
- name: client-pianos
  description: "Lists the instruments that belong to a client. A household usually has one, a school or a hall may have many."
  read_only: true
  parameters:
    client: {type: string, required: true, description: The client's name as it is in the book.}
  returns: {type: array, items: {properties: {piano: string, months_since_tuned: integer}}}
- name: add-piano
  description: Opens a card for an instrument that has not been seen before.
  parameters:
    client: {type: string, required: true, description: The owner's name.}
    maker: {type: string, description: The name on the lid.}
    shape: {enum: [upright, grand, square], description: The form of the case.}
    built: {type: integer, description: The year of manufacture.}
    near_heat: {type: boolean, description: Whether it stands by a radiator or fire.}
    serial: {type: string, description: The number stamped on the frame.}
  returns: {type: string, description: The piano's ID}
- name: diary-add
  description: Makes an appointment to work on an instrument.
  parameters:
    piano: {type: string, required: true, description: "The piano's ID, e.g. PN-14."}
    when: {type: string, format: date-time, required: true, description: The start of the visit.}
    work: {enum: [tuning, regulation, voicing, valuation], description: "Regulation is for the feel of the keys, voicing for the tone, valuation for its worth."}
- name: card-write
  description: Records a tuning that has been carried out.
  parameters:
    piano: {type: string, required: true, description: The piano's ID.}
    pitch_hz: {type: number, description: The pitch at which A was left.}
    humidity: {type: number, description: The room's relative humidity as a fraction from 0 to 1.}
    remark: {type: string, description: Anything to remember next time.}
- name: card-read
  description: Shows what was recorded at the last tuning.
  read_only: true
  parameters:
    piano: {type: string, required: true, description: The piano's ID.}
  returns: {properties: {pitch_hz: number, humidity: number, remark: string}}
- name: send-due-card
  description: Posts the owner a reminder that an instrument wants tuning.
  parameters:
    piano: {type: string, required: true, description: The piano's ID.}
- name: log-trip
  description: Records business mileage.
  parameters:
    miles: {type: number, required: true, description: The total distance driven.}
    date: {type: string, format: date, description: The day of the journey.}
requests:
- query: "PN-31 left at 442, room 45%"
  code: var_1 = card-write(piano="PN-31", pitch_hz=442.0, humidity=0.45)
- query: "Where did I leave Mrs Achebe's last time?"
  code: |-
    var_1 = client-pianos(client="Mrs Achebe")
    var_2 = card-read(piano=var_1[0].piano)
- query: "Someone new, Dr Lindqvist, has inherited a Blüthner from an aunt who had it for 50 years. It's a six-foot grand from 1911, frame number 84-207, and thankfully it's on a cool inside wall well away from any radiator. Start a card."
  code: var_1 = add-piano(client="Dr Lindqvist", maker="Blüthner", shape="grand", built=1911, near_heat=False, serial="84-207")
- query: "Remind Kingsmead School about each of theirs that's gone over a year"
  code: |-
    var_1 = client-pianos(client="Kingsmead School")
    for loop_var in var_1:
        if loop_var.months_since_tuned > 12:
            temp_1 = send-due-card(piano=loop_var.piano)
- query: "get PN-8 shifted to their upstairs room"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "drove 38 miles yesterday and 12.5 today"
  context: "Today is Wednesday 2025-10-01."
  code: |-
    var_1 = log-trip(miles=38.0, date="2025-09-30")
    var_2 = log-trip(miles=12.5, date="2025-10-01")
- query: "PN-60 sounds harsh and tinny, going Friday at half two to sort the tone"
  context: "Today is Tuesday 2026-01-06."
  code: var_1 = diary-add(piano="PN-60", when="2026-01-09T14:30:00", work="voicing")
- query: "Mr Takács wants his tuned"
  code: |-
    var_1 = client-pianos(client="Mr Takács")
    var_2 = ask_user(question="What is the date and time of the visit?")
    var_3 = diary-add(piano=var_1[0].piano, when=var_2, work="tuning")
- messages:
  - {role: user, content: "New card for Jo Park's upright, tuning 2026-03-10 at 10am"}
  - role: assistant
    content: |-
      var_1 = add-piano(client="Jo Park", shape="upright")
      var_2 = diary-add(piano=var_1, when="2026-03-10T10:00:00", work="tuning")
  query: |-
    Result of add-piano: "PN-212"
    Error in diary-add: clashes with another visit; free from 11:30
  code: var_1 = diary-add(piano="PN-212", when="2026-03-10T11:30:00", work="tuning")
- query: "Just done PN-77, brought it up 2 Hz from where it was last time"
  code: |-
    var_1 = card-read(piano="PN-77")
    var_2 = card-write(piano="PN-77", pitch_hz=var_1.pitch_hz + 2)
- query: "what did I write about PN-5"
  code: var_1 = card-read(piano="PN-5")
- query: "play me a reference A"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "That's all of Northgate Conservatoire's done, every one at 441"
  code: |-
    var_1 = client-pianos(client="Northgate Conservatoire")
    for loop_var in var_1:
        temp_1 = card-write(piano=loop_var.piano, pitch_hz=441.0)
- query: "PN-19 and PN-23 are overdue, pop something in the post"
  code: |-
    var_1 = send-due-card(piano="PN-19")
    var_2 = send-due-card(piano="PN-23")
- messages:
  - {role: user, content: "what has St Luke's got"}
  - {role: assistant, content: "var_1 = client-pianos(client=\"St Luke's\")"}
  context: 'Result of client-pianos: [{"piano": "PN-90", "months_since_tuned": 3}, {"piano": "PN-91", "months_since_tuned": 26}]'
  query: "I'll tune the neglected one on 4 May 2026 at 9am"
  code: var_1 = diary-add(piano="PN-91", when="2026-05-04T09:00:00", work="tuning")
- query: "Ines Carvalho is selling a Yamaha I've never seen and wants to know what it'd fetch. Going round 2025-11-18 at 6pm."
  code: |-
    var_1 = add-piano(client="Ines Carvalho", maker="Yamaha")
    var_2 = diary-add(piano=var_1, when="2025-11-18T18:00:00", work="valuation")
- query: "put this morning's drive in the mileage"
  code: |-
    var_1 = ask_user(question="What is the number of miles?")
    var_2 = log-trip(miles=var_1)
- query: "PN-44 tuned, note \"top C string is on its way out\""
  code: var_1 = card-write(piano="PN-44", remark="top C string is on its way out")
- query: "Send PN-102's owner a reminder now if the room was above 70% last time, damp ones drift."
  code: |-
    var_1 = card-read(piano="PN-102")
    if var_1.humidity > 0.7:
        temp_1 = send-due-card(piano="PN-102")
- query: "what's in my diary next week"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "how long since I did the Blue Note Club"
  code: var_1 = client-pianos(client="Blue Note Club")
- query: "2026-06-01: PN-3 at 9am for uneven sticky keys, PN-12 at noon just to tune"
  code: |-
    var_1 = diary-add(piano="PN-3", when="2026-06-01T09:00:00", work="regulation")
    var_2 = diary-add(piano="PN-12", when="2026-06-01T12:00:00", work="tuning")
- messages:
  - {role: user, content: "PN-50 done at 440"}
  - {role: assistant, content: 'var_1 = card-write(piano="PN-50", pitch_hz=440.0)'}
  query: "oh and it was 17 miles each way"
  code: var_1 = log-trip(miles=34.0)
- query: "time the Oyelowo family had a nudge about theirs"
  code: |-
    var_1 = client-pianos(client="Oyelowo")
    var_2 = send-due-card(piano=var_1[0].piano)
