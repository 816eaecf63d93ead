tools:
- name: vacancy
  description: Empty rooms tonight, lowest rate first.
  read_only: true
  parameters:
    beds: {enum: [one_queen, two_doubles, king]}
    ground_floor: {type: boolean}
    smoking: {type: boolean}
    pets: {type: boolean}
    kitchenette: {type: boolean}
  returns: {type: array, items: {properties: {room: integer, rate: number}}}
- name: register
  description: Check a traveler in.
  parameters:
    room: {type: integer, required: true}
    name: {type: string, required: true}
    nights: {type: integer, default: 1}
    home: {type: string, description: "City, ST"}
    plate: {type: string}
- name: room_by_name
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {room: integer, owes: number}}
- name: room_by_plate
  read_only: true
  parameters:
    plate: {type: string, required: true}
  returns: {properties: {room: integer, owes: number}}
- name: depart
  description: Check a room out.
  parameters:
    room: {type: integer, required: true}
- name: due_out
  description: Rooms that should leave today and have not.
  read_only: true
  returns: {type: array, items: {properties: {room: integer, owes: number}}}
- name: key_duplicate
  description: Encode an extra key card. Existing cards keep working.
  parameters:
    room: {type: integer, required: true}
    cards: {type: integer}
- name: key_replace
  description: Encode a new key card and kill all earlier ones.
  parameters:
    room: {type: integer, required: true}
- name: post_fee
  parameters:
    room: {type: integer, required: true}
    dollars: {type: number, required: true}
    for: {enum: [damage, pet, smoking, late_checkout, rollaway]}
- name: take_cash
  parameters:
    room: {type: integer, required: true}
    dollars: {type: number, required: true}
- name: voicemail
  description: Leave a message on a room's phone.
  parameters:
    room: {type: integer, required: true}
    text: {type: string, required: true}
- name: road_sign
  description: Switch the neon sign.
  parameters:
    show: {enum: [vacancy, no_vacancy, dark], required: true}
requests:
- query: "that was our last room, let the highway know"
  code: var_1 = road_sign(show="no_vacancy")
- query: "Couple's been driving 11 hours with a beagle. She uses a walker so no stairs, they don't want a room that smells of cigarettes, and they sleep in separate beds. Anything?"
  code: var_1 = vacancy(beds="two_doubles", ground_floor=True, smoking=False, pets=True)
- query: "Tell whoever drives NM 448-KLP \"Your headlights are on\""
  code: |-
    var_1 = room_by_plate(plate="NM 448-KLP")
    var_2 = voicemail(room=var_1.room, text="Your headlights are on")
- query: "12 wants a second card for his wife. 17's purse got stolen with hers in it."
  code: |-
    var_1 = key_duplicate(room=12)
    var_2 = key_replace(room=17)
- query: "ice machine's busted again, call the repair guy"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "cheapest room for Dale Hutchins out of Amarillo, Texas, staying a week"
  code: |-
    var_1 = vacancy()
    var_2 = register(room=var_1[0].room, name="Dale Hutchins", nights=7, home="Amarillo, TX")
- query: "It's past noon. Everyone who should have left and hasn't pays 25 for it."
  code: |-
    var_1 = due_out()
    for loop_var in var_1:
        temp_1 = post_fee(room=loop_var.room, dollars=25.0, for="late_checkout")
- query: "8 put a fist through the drywall, bill him"
  code: |-
    var_1 = ask_user(question="What is the amount in dollars?")
    var_2 = post_fee(room=8, dollars=var_1, for="damage")
- query: "Ramona Yazzie paid what she owed in cash and hit the road"
  code: |-
    var_1 = room_by_name(name="Ramona Yazzie")
    var_2 = take_cash(room=var_1.room, dollars=var_1.owes)
    var_3 = depart(room=var_1.room)
- messages:
  - {role: user, content: "Put Al Novak in 5 and make him 4 extra keys"}
  - role: assistant
    content: |-
      var_1 = register(room=5, name="Al Novak")
      var_2 = key_duplicate(room=5, cards=4)
  query: |-
    Result of register: null
    Error in key_duplicate: at most 3 extra cards for a room
  code: var_1 = key_duplicate(room=5, cards=3)
- query: "21's key is in the drop box, truck's gone"
  code: var_1 = depart(room=21)
- query: "is I-40 going to be open in the morning"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "found butts and ash all over 3, 150 bucks"
  code: var_1 = post_fee(room=3, dollars=150.0, for="smoking")
- query: "Light up vacancy if we have anything at all, and no vacancy if we don't"
  code: |-
    var_1 = vacancy()
    if len(var_1) > 0:
        temp_1 = road_sign(show="vacancy")
    else:
        temp_2 = road_sign(show="no_vacancy")
- messages:
  - {role: user, content: "anything they can cook in?"}
  - {role: assistant, content: var_1 = vacancy(kitchenette=True)}
  context: 'Result of vacancy: [{"room": 24, "rate": 69.0}, {"room": 26, "rate": 84.0}]'
  query: "the 69 dollar one, Huong Pham, three nights"
  code: var_1 = register(room=24, name="Huong Pham", nights=3)
- query: "Curtis Bell snuck a cat in, that's 20"
  code: |-
    var_1 = room_by_name(name="Curtis Bell")
    var_2 = post_fee(room=var_1.room, dollars=20.0, for="pet")
- query: "sixty from 9, forty-five from 10"
  code: |-
    var_1 = take_cash(room=9, dollars=60.0)
    var_2 = take_cash(room=10, dollars=45.0)
- query: "whose is the camper blocking the dumpster, 6TRK882"
  code: var_1 = room_by_plate(plate="6TRK882")
- query: "Lot's empty, they've all left. Check out the ones due today that don't owe anything."
  code: |-
    var_1 = due_out()
    for loop_var in var_1:
        if loop_var.owes == 0:
            temp_1 = depart(room=loop_var.room)
- query: "trucker from Boise, Idaho is taking 15"
  code: |-
    var_1 = ask_user(question="What is the traveler's name?")
    var_2 = register(room=15, name=var_1, home="Boise, ID")
- query: "hold a king for July 4th weekend next year"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Tess Marlow threw her boyfriend out and doesn't want his card to work"
  code: |-
    var_1 = room_by_name(name="Tess Marlow")
    var_2 = key_replace(room=var_1.room)
- messages:
  - {role: user, content: "tell 6 \"Please keep the noise down\""}
  - {role: assistant, content: 'var_1 = voicemail(room=6, text="Please keep the noise down")'}
  query: "7's just as bad"
  code: var_1 = voicemail(room=7, text="Please keep the noise down")
- query: "sun's up, kill the neon"
  code: var_1 = road_sign(show="dark")
