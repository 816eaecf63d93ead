tools:
- name: Phonebook.Get
  description: Look up a saved person.
  read_only: true
  parameters:
    who: {type: string, required: true}
  returns: {properties: {number: string, address: string}}
- name: Phone.Dial
  parameters:
    number: {type: string, required: true}
- name: Phone.Text
  parameters:
    number: {type: string, required: true}
    message: {type: string, required: true}
- name: Nav.Start
  description: Replace the route with a new destination.
  parameters:
    address: {type: string, required: true}
    avoid: {type: array, items: {enum: [tolls, motorways, ferries, unpaved]}}
    voice: {type: boolean, description: Spoken directions}
    towing: {type: boolean}
- name: Nav.AddStop
  description: Call in somewhere on the way and keep the destination.
  parameters:
    address: {type: string, required: true}
- name: Nav.Eta
  description: Time left on the present route.
  read_only: true
  returns: {properties: {minutes: integer, delay_minutes: integer}}
- name: Nav.ShareTrip
  description: Let somebody follow the car live.
  parameters:
    number: {type: string, required: true}
- name: Places.Ahead
  description: Places along the road, nearest first.
  read_only: true
  parameters:
    type: {enum: [fuel, food, toilets, pharmacy, atm, hotel], required: true}
    open_now: {type: boolean}
    max_detour_min: {type: integer}
  returns: {type: array, items: {properties: {name: string, address: string, number: string}}}
- name: Road.Report
  description: Warn other drivers.
  parameters:
    hazard: {enum: [crash, debris, animal, ice, flood, roadworks], required: true}
    opposite_side: {type: boolean}
- name: Radio.Tune
  parameters:
    mhz: {type: number, required: true}
- name: Audio.Level
  description: The present volume.
  read_only: true
  returns: {type: integer}
- name: Audio.SetLevel
  parameters:
    level: {type: integer, required: true, minimum: 0, maximum: 30}
- name: Memo.Save
  description: Keep a note for after the drive.
  parameters:
    text: {type: string, required: true}
requests:
- query: "deer on the road, other carriageway"
  code: var_1 = Road.Report(hazard="animal", opposite_side=True)
- query: "take me to Farida's and let her watch where I am"
  code: |-
    var_1 = Phonebook.Get(who="Farida")
    var_2 = Nav.Start(address=var_1.address)
    var_3 = Nav.ShareTrip(number=var_1.number)
- query: "running on fumes, swing by the closest place that's open"
  code: |-
    var_1 = Places.Ahead(type="fuel", open_now=True)
    var_2 = Nav.AddStop(address=var_1[0].address)
- query: "Right, we've got the trailer hitched, 3 kids in the back and one of them asleep, so no talking from you. We're going to 14 Rue des Écluses, Namur. I won't pay for any roads and I don't want to go on a boat."
  code: var_1 = Nav.Start(address="14 Rue des Écluses, Namur", avoid=["tolls", "ferries"], voice=False, towing=True)
- query: "put the wipers on"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "louder by 4"
  code: |-
    var_1 = Audio.Level()
    var_2 = Audio.SetLevel(level=var_1 + 4)
- query: "text Joaquín \"start without me\" if I'm more than half an hour out"
  code: |-
    var_1 = Nav.Eta()
    if var_1.minutes > 30:
        temp_1 = Phonebook.Get(who="Joaquín")
        temp_2 = Phone.Text(number=temp_1.number, message="start without me")
- query: "ninety-four point nine, volume twelve"
  code: |-
    var_1 = Radio.Tune(mhz=94.9)
    var_2 = Audio.SetLevel(level=12)
- query: "are we nearly there yet"
  code: var_1 = Nav.Eta()
- query: "jot something down for me"
  code: |-
    var_1 = ask_user(question="What is the text of the note?")
    var_2 = Memo.Save(text=var_1)
- messages:
  - {role: user, content: "mute it and call Mum"}
  - role: assistant
    content: |-
      var_1 = Audio.SetLevel(level=0)
      var_2 = Phonebook.Get(who="Mum")
      var_3 = Phone.Dial(number=var_2.phone)
  query: |-
    Result of Audio.SetLevel: null
    Result of Phonebook.Get: {"number": "07700 900233", "address": "2 Elm Row"}
    Error: var_2 has no field phone
  code: var_1 = Phone.Dial(number="07700 900233")
- query: "need to grab a parcel from 88 Canal St en route"
  code: var_1 = Nav.AddStop(address="88 Canal St")
- query: "what song is this"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm too tired to make it to Lyon tonight, it's been 9 hours. Find places to sleep no more than a quarter of an hour off the route and send each of the first two a text, \"Any room for one tonight?\""
  code: |-
    var_1 = Places.Ahead(type="hotel", max_detour_min=15)
    for loop_var in var_1[0:2]:
        temp_1 = Phone.Text(number=loop_var.number, message="Any room for one tonight?")
- query: "I need cash and the little one needs a wee, what's coming up"
  code: |-
    var_1 = Places.Ahead(type="atm")
    var_2 = Places.Ahead(type="toilets")
- query: "get 555 0168 on the line"
  code: var_1 = Phone.Dial(number="555 0168")
- messages:
  - {role: user, content: "I'm starving"}
  - {role: assistant, content: 'var_1 = Places.Ahead(type="food")'}
  context: 'Result of Places.Ahead: [{"name": "Burger Barn", "address": "Exit 12 Services", "number": "555 0101"}, {"name": "Phở Hương", "address": "7 Mill Rd", "number": "555 0133"}]'
  query: "stop at the Vietnamese on the way"
  code: var_1 = Nav.AddStop(address="7 Mill Rd")
- query: "We're headed to Uncle Babak's, picking up Sinéad at hers on the way"
  code: |-
    var_1 = Phonebook.Get(who="Uncle Babak")
    var_2 = Nav.Start(address=var_1.address)
    var_3 = Phonebook.Get(who="Sinéad")
    var_4 = Nav.AddStop(address=var_3.address)
- query: "new route, stay off the motorway"
  code: |-
    var_1 = ask_user(question="What is the destination address?")
    var_2 = Nav.Start(address=var_1, avoid=["motorways"])
- query: "ladder lying in lane two, and right after it the road's under water"
  code: |-
    var_1 = Road.Report(hazard="debris")
    var_2 = Road.Report(hazard="flood")
- query: "If the hold-up is over 20 minutes ring 555 0190, if not just text them \"on my way\""
  code: |-
    var_1 = Nav.Eta()
    if var_1.delay_minutes > 20:
        temp_1 = Phone.Dial(number="555 0190")
    else:
        temp_2 = Phone.Text(number="555 0190", message="on my way")
- query: "read me my unread texts"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "share my trip with 555 0114"}
  - {role: assistant, content: 'var_1 = Nav.ShareTrip(number="555 0114")'}
  query: "and with Olumide"
  code: |-
    var_1 = Phonebook.Get(who="Olumide")
    var_2 = Nav.ShareTrip(number=var_1.number)
- query: "for later: \"call the garage about the rattle\""
  code: var_1 = Memo.Save(text="call the garage about the rattle")
