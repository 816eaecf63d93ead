tools:
- name: Lock.State
  read_only: true
  parameters:
    Door: {enum: [front, back, garage, shed], required: true}
  returns: {properties: {Bolted: boolean, Battery: integer}}
- name: Lock.Bolt
  parameters:
    Door: {enum: [front, back, garage, shed], required: true}
- name: Lock.Release
  parameters:
    Door: {enum: [front, back, garage, shed], required: true}
    RelockAfter: {type: integer, description: Seconds}
- name: Guest.Issue
  description: Create a keypad code for a visitor.
  parameters:
    Name: {type: string, required: true}
    Doors: {type: array, items: {enum: [front, back, garage, shed]}}
    Valid: {type: object, properties: {First: string, Last: string}, description: "First and Last day, as ISO dates"}
    SingleUse: {type: boolean}
  returns: {properties: {GuestId: string}}
- name: Guest.Text
  description: Send a visitor their code by SMS.
  parameters:
    GuestId: {type: string, required: true}
    Mobile: {type: string, required: true}
- name: Guest.List
  read_only: true
  parameters:
    Name: {type: string}
  returns: {type: array, items: {properties: {GuestId: string, DaysUnused: integer}}}
- name: Guest.Revoke
  parameters:
    GuestId: {type: string, required: true}
- name: Bell.Clips
  description: Doorbell recordings, the latest first.
  read_only: true
  parameters:
    Saw: {enum: [person, parcel, animal, vehicle]}
    LastHours: {type: integer}
  returns: {type: array, items: {type: string}, description: Clip IDs}
- name: Bell.Keep
  description: Protect one clip from automatic deletion.
  parameters:
    Clip: {type: string, required: true}
requests:
- query: "did i lock the back"
  code: var_1 = Lock.State(Door="back")
- query: "let the plumber in the front, lock again after 2 min"
  code: var_1 = Lock.Release(Door="front", RelockAfter=120)
- query: "Our neighbour Ilse is feeding the fish while we're in Crete, from this Saturday up to and including the following Wednesday. She only needs the back door. Make her a code and send it to her on 555-0129."
  context: "Today is Thursday 2024-07-04."
  code: |-
    var_1 = Guest.Issue(Name="Ilse", Doors=["back"], Valid={"First": "2024-07-06", "Last": "2024-07-10"})
    var_2 = Guest.Text(GuestId=var_1.GuestId, Mobile="555-0129")
- query: "lock front back and shed"
  code: |-
    var_1 = Lock.Bolt(Door="front")
    var_2 = Lock.Bolt(Door="back")
    var_3 = Lock.Bolt(Door="shed")
- query: "tell the guy at the door to leave it by the bins"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "has my package turned up in the last day"
  code: var_1 = Bell.Clips(Saw="parcel", LastHours=24)
- query: "Marco moved out, he shouldnt be able to get in"
  code: |-
    var_1 = Guest.List(Name="Marco")
    var_2 = Guest.Revoke(GuestId=var_1[0].GuestId)
- query: "Somebody clipped our gatepost overnight and drove off, and the police said footage would help but that they can't come until next week. Make sure nothing with a car in it from the past 12 hours gets wiped."
  code: |-
    var_1 = Bell.Clips(Saw="vehicle", LastHours=12)
    for loop_var in var_1:
        temp_1 = Bell.Keep(Clip=loop_var)
- messages:
  - {role: user, content: "code for Auntie Bisi"}
  - {role: assistant, content: 'var_1 = Guest.Issue(Name="Auntie Bisi")'}
  context: 'Result of Guest.Issue: {"GuestId": "G-58"}'
  query: "txt it to her 555-0181"
  code: var_1 = Guest.Text(GuestId="G-58", Mobile="555-0181")
- query: "one time garage code, name it Sofa Delivery"
  code: var_1 = Guest.Issue(Name="Sofa Delivery", Doors=["garage"], SingleUse=True)
- query: "bolt the garage if it isnt already"
  code: |-
    var_1 = Lock.State(Door="garage")
    if not var_1.Bolted:
        temp_1 = Lock.Bolt(Door="garage")
- query: "send G-12 their code"
  code: |-
    var_1 = ask_user(question="What is the mobile number?")
    var_2 = Guest.Text(GuestId="G-12", Mobile=var_1)
- query: "that fox was adorable, save the last animal video"
  code: |-
    var_1 = Bell.Clips(Saw="animal")
    var_2 = Bell.Keep(Clip=var_1[0])
- query: "arm the burglar alarm"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "battery on the front and shed locks?"
  code: |-
    var_1 = Lock.State(Door="front")
    var_2 = Lock.State(Door="shed")
- query: "We must have handed out 20 codes over the years to builders and babysitters and I couldn't tell you who half of them are. Any that hasn't been used for more than 90 days should stop working."
  code: |-
    var_1 = Guest.List()
    for loop_var in var_1:
        if loop_var.DaysUnused > 90:
            temp_1 = Guest.Revoke(GuestId=loop_var.GuestId)
- query: "abre la puerta de atrás"
  code: var_1 = Lock.Release(Door="back")
- query: "Wen lost her code again, resend to 555-0106"
  code: |-
    var_1 = Guest.List(Name="Wen")
    var_2 = Guest.Text(GuestId=var_1[0].GuestId, Mobile="555-0106")
- query: "who all has a code"
  code: var_1 = Guest.List()
- query: "codes for Femi and Astrid, good for tomorrow only"
  context: "Today is Friday 2027-03-19."
  code: |-
    var_1 = Guest.Issue(Name="Femi", Valid={"First": "2027-03-20", "Last": "2027-03-20"})
    var_2 = Guest.Issue(Name="Astrid", Valid={"First": "2027-03-20", "Last": "2027-03-20"})
- query: "doorbell chime is way too loud"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "unlock the shed"}
  - {role: assistant, content: 'var_1 = Lock.Release(Door="shed")'}
  query: "got the mower, close it up"
  code: var_1 = Lock.Bolt(Door="shed")
- query: "The dog walker has changed, it's now a lad called Tomasz and his number is 555-0155. He should get a fresh code for the front, sent to his phone, and after that kill the old walker's one, which is G-31."
  code: |-
    var_1 = Guest.Issue(Name="Tomasz", Doors=["front"])
    var_2 = Guest.Text(GuestId=var_1.GuestId, Mobile="555-0155")
    var_3 = Guest.Revoke(GuestId="G-31")
- query: "hang on to clip c_7720"
  code: var_1 = Bell.Keep(Clip="c_7720")
