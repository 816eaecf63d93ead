tools:
- name: room_status
  description: Reports on one growing room.
  read_only: true
  parameters:
    room: {type: integer, required: true, description: The room's number.}
  returns: {properties: {flush: integer, co2_ppm: integer, ready_kg: integer, beds_m2: integer}}
- name: rooms_in_phase
  description: Lists the rooms at a stage of the crop.
  read_only: true
  parameters:
    phase: {enum: [spawn_run, pinning, picking, spent], required: true, description: The stage of the crop.}
    strain: {enum: [white, chestnut], description: The kind of mushroom.}
  returns: {type: array, items: {type: integer}}
- name: room_air
  description: Sets the air in a room.
  parameters:
    room: {type: integer, required: true, description: The room's number.}
    celsius: {type: number, description: The air temperature.}
    co2_ppm: {type: integer, description: The carbon dioxide limit in parts per million.}
    rh: {type: number, description: The humidity as a fraction from 0 to 1.}
    recirculate: {type: boolean, description: True reuses the room's air and false draws it from outside.}
- name: room_water
  description: Sprinkles the beds.
  parameters:
    room: {type: integer, required: true, description: The room's number.}
    litres: {type: integer, required: true, description: The total amount of water.}
- name: room_steam
  description: Sterilises a room and so ends its crop.
  parameters:
    room: {type: integer, required: true, description: The room's number.}
    hours: {type: integer, description: How long the heat is held.}
- name: pick_order
  description: Sends pickers into a room.
  parameters:
    room: {type: integer, required: true, description: The room's number.}
    kg: {type: integer, required: true, description: The weight to be picked.}
    size: {enum: [button, cup, flat], description: "Buttons are the smallest, and flats are fully open."}
    punnet_g: {type: integer, description: The weight of each pack in grams.}
- name: compost_order
  description: Orders fresh compost to fill a room.
  parameters:
    room: {type: integer, required: true, description: The room's number.}
    date: {type: string, format: date, required: true, description: The day of filling.}
    strain: {enum: [white, chestnut], description: The kind of mushroom.}
requests:
- query: "green mould all through 9, cook it out"
  code: var_1 = room_steam(room=9)
- query: "Room 4 has been running for 16 days and the casing is nicely white, so it's time to shock it into fruiting. Bring in outside air instead of reusing it, with humidity at 92 percent, carbon dioxide down to 1100, and seventeen and a half degrees."
  code: var_1 = room_air(room=4, celsius=17.5, co2_ppm=1100, rh=0.92, recirculate=False)
- query: "take everything that's ready in 2"
  code: |-
    var_1 = room_status(room=2)
    var_2 = pick_order(room=2, kg=var_1.ready_kg)
- query: "is this one I found in the woods safe to eat?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "two litres a square metre on 7"
  code: |-
    var_1 = room_status(room=7)
    var_2 = room_water(room=7, litres=var_1.beds_m2 * 2)
- query: "12 hours of steam for all the finished rooms, either strain"
  code: |-
    var_1 = rooms_in_phase(phase="spent")
    for loop_var in var_1:
        temp_1 = room_steam(room=loop_var, hours=12)
- query: "from 11: 300 kg of the tiny ones and 80 of the big open ones"
  code: |-
    var_1 = pick_order(room=11, kg=300, size="button")
    var_2 = pick_order(room=11, kg=80, size="flat")
- messages:
  - {role: user, content: "steam 3 and refill it on 2025-10-05"}
  - {role: assistant, content: "var_1 = room_steam(room=3)\nvar_2 = compost_order(room=3, date=\"2025-10-05\")"}
  query: |-
    Result of room_steam: null
    Error in compost_order: no Sunday deliveries, the next is 2025-10-06
  code: var_1 = compost_order(room=3, date="2025-10-06")
- query: "6 is looking dry"
  code: |-
    var_1 = ask_user(question="What is the number of litres?")
    var_2 = room_water(room=6, litres=var_1)
- query: "brown ones in 14 next, filling Thursday"
  context: "Today is Monday 2026-03-16."
  code: var_1 = compost_order(room=14, date="2026-03-19", strain="chestnut")
- query: "We never get more than 3 kilos a metre once a room is that old, and it only breeds flies. If room 5 is on its third flush or later, end the crop. Otherwise give it 600 litres and we'll carry on."
  code: |-
    var_1 = room_status(room=5)
    if var_1.flush >= 3:
        temp_1 = room_steam(room=5)
    else:
        temp_2 = room_water(room=5, litres=600)
- query: "hire four more pickers for the Christmas rush"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "where are we harvesting whites"
  code: var_1 = rooms_in_phase(phase="picking", strain="white")
- query: "The supermarket has doubled its order for the weekend because of some recipe on television. Go to the first of the chestnut rooms that are being picked and take half a tonne of cups, packed in quarter-kilo punnets."
  code: |-
    var_1 = rooms_in_phase(phase="picking", strain="chestnut")
    var_2 = pick_order(room=var_1[0], kg=500, size="cup", punnet_g=250)
- messages:
  - {role: user, content: "how's 8"}
  - {role: assistant, content: "var_1 = room_status(room=8)"}
  context: 'Result of room_status: {"flush": 1, "co2_ppm": 2400, "ready_kg": 0, "beds_m2": 320}'
  query: "halve that CO2"
  code: var_1 = room_air(room=8, co2_ppm=1200)
- query: "order compost for 10"
  code: |-
    var_1 = ask_user(question="What is the day of filling?")
    var_2 = compost_order(room=10, date=var_1)
- query: "450 litres on each of 1, 12 and 13"
  code: |-
    var_1 = room_water(room=1, litres=450)
    var_2 = room_water(room=12, litres=450)
    var_3 = room_water(room=13, litres=450)
- query: "The stalks have been coming long and thin for the last 2 weeks, which usually means stale air. Check every room that's pinning, and wherever the carbon dioxide is above 1500, set the limit to 1000."
  code: |-
    var_1 = rooms_in_phase(phase="pinning")
    for loop_var in var_1:
        temp_1 = room_status(room=loop_var)
        if temp_1.co2_ppm > 1500:
            temp_2 = room_air(room=loop_var, co2_ppm=1000)
- query: "anything to pick in 15?"
  code: var_1 = room_status(room=15)
- query: "I steamed the wrong room, stop it and save the crop in 9"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "16 to 24 degrees, recirculating"}
  - {role: assistant, content: "var_1 = room_air(room=16, celsius=24.0, recirculate=True)"}
  query: "17 the same but a degree warmer"
  code: var_1 = room_air(room=17, celsius=25.0, recirculate=True)
- query: "Fill 18 with whites on 9 Jan 2027, but sterilise it for 8 hours first"
  code: |-
    var_1 = room_steam(room=18, hours=8)
    var_2 = compost_order(room=18, date="2027-01-09", strain="white")
- query: "caps are cracking in 20, humidity to 88%"
  code: var_1 = room_air(room=20, rh=0.88)
- query: "a third of what's ready in 19, as cups"
  code: |-
    var_1 = room_status(room=19)
    var_2 = pick_order(room=19, kg=var_1.ready_kg // 3, size="cup")
