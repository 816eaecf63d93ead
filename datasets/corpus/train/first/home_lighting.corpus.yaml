tools:
- name: lights.list
  description: The bulbs in the home, optionally narrowed down.
  read_only: true
  parameters:
    room: {type: string}
    state: {enum: ["on", "off", unreachable]}
  returns: {type: array, items: {properties: {id: string, brightness: number, watts: number}}}
- name: lights.find
  description: Resolve a bulb's nickname.
  read_only: true
  parameters:
    nickname: {type: string, required: true}
  returns: {properties: {id: string, brightness: number, kelvin: integer, lit: boolean}}
- name: lights.set
  description: Change one bulb.
  parameters:
    id: {type: string, required: true, description: "Bulb ID, e.g. L12"}
    power: {enum: ["on", "off"]}
    brightness: {type: number, minimum: 0, maximum: 1, description: A fraction from 0 to 1}
    kelvin: {type: integer, minimum: 2000, maximum: 6500}
    fade_s: {type: integer, description: Transition time in seconds}
- name: lights.blink
  description: Flash a bulb so that it can be spotted.
  parameters:
    id: {type: string, required: true}
- name: rooms.set
  description: Change every bulb of a room at once.
  parameters:
    room: {type: string, required: true}
    power: {enum: ["on", "off"]}
    brightness: {type: number, description: A fraction from 0 to 1}
    colour: {enum: [red, amber, green, blue, purple, white]}
- name: scenes.search
  description: Find a saved scene by title.
  read_only: true
  parameters:
    title: {type: string, required: true}
  returns: {type: string, description: The scene's ID}
- name: scenes.activate
  description: Run a scene, now or at a later moment.
  parameters:
    scene_id: {type: string, required: true, description: Such as SC-3}
    at: {type: string, format: date-time, description: Local time. Leave out for now}
requests:
- query: "can't see a thing in the garage"
  code: var_1 = rooms.set(room="garage", power="on")
- query: "reading lamp down to 30 percent"
  code: |-
    var_1 = lights.find(nickname="reading lamp")
    var_2 = lights.set(id=var_1.id, brightness=0.3)
- query: "kill the lights in the kitchen and the hallway"
  code: |-
    var_1 = rooms.set(room="kitchen", power="off")
    var_2 = rooms.set(room="hallway", power="off")
- query: "close the bedroom blinds"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The baby has finally dropped off after about 40 minutes of rocking and I don't dare move. If it goes dark all at once she'll wake up, so take five minutes to slowly turn L7 off."
  code: var_1 = lights.set(id="L7", power="off", fade_s=300)
- query: "anything that's on right now and pulling more than 12 watts, switch it off"
  code: |-
    var_1 = lights.list(state="on")
    for loop_var in var_1:
        if loop_var.watts > 12:
            temp_1 = lights.set(id=loop_var.id, power="off")
- query: "do the Movie Night scene"
  code: |-
    var_1 = scenes.search(title="Movie Night")
    var_2 = scenes.activate(scene_id=var_1)
- query: "which bulbs have dropped off the network"
  code: var_1 = lights.list(state="unreachable")
- messages:
  - {role: user, content: "make the lounge blue"}
  - {role: assistant, content: 'var_1 = rooms.set(room="lounge", colour="blue")'}
  query: "ugh no, looks like an aquarium. amber, and half as bright as it goes"
  code: var_1 = rooms.set(room="lounge", brightness=0.5, colour="amber")
- query: "I've got a train at 7:52 tomorrow and I always sleep through my phone, so could you have my Sunrise scene kick in at quarter past six? It worked really well the last time I had an early start."
  context: "Today is Tuesday 2024-10-15."
  code: |-
    var_1 = scenes.search(title="Sunrise")
    var_2 = scenes.activate(scene_id=var_1, at="2024-10-16T06:15:00")
- query: "L3 at 2700K, L4 at 4000"
  code: |-
    var_1 = lights.set(id="L3", kelvin=2700)
    var_2 = lights.set(id="L4", kelvin=4000)
- query: "save how the lounge looks right now as a new scene called Cosy"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "flash L21 four times so i can work out which one it is"
  code: |-
    for loop_var in range(4):
        temp_1 = lights.blink(id="L21")
- query: "pon el salón en rojo"
  code: var_1 = rooms.set(room="salón", colour="red")
- query: "give L9 the same warmth as the desk lamp"
  code: |-
    var_1 = lights.find(nickname="desk lamp")
    var_2 = lights.set(id="L9", kelvin=var_1.kelvin)
- query: "run a scene for me"
  code: |-
    var_1 = ask_user(question="What is the scene id?")
    var_2 = scenes.activate(scene_id=var_1)
- query: "SC-8 tonight at half ten"
  context: "Today is Friday 2026-02-13."
  code: |-
    var_1 = scenes.activate(scene_id="SC-8", at="2026-02-13T22:30:00")
- query: "toggle the porch lantern: off if it's lit, otherwise on"
  code: |-
    var_1 = lights.find(nickname="porch lantern")
    if var_1.lit:
        temp_1 = lights.set(id=var_1.id, power="off")
    else:
        temp_2 = lights.set(id=var_1.id, power="on")
- query: "did i leave anything on in the attic"
  code: var_1 = lights.list(room="attic", state="on")
- query: "I'm getting one of my headaches and the one we call big globe is right in my eyeline. I don't know what level Tariq left it on, but whatever it is, please cut it to half of that."
  code: |-
    var_1 = lights.find(nickname="big globe")
    var_2 = lights.set(id=var_1.id, brightness=var_1.brightness / 2)
- query: "how much did the lights add to last month's bill?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "bathroom full blast, and blink L2"
  code: |-
    var_1 = rooms.set(room="bathroom", brightness=1.0)
    var_2 = lights.blink(id="L2")
- messages:
  - {role: user, content: "what bulbs are in the study"}
  - {role: assistant, content: 'var_1 = lights.list(room="study")'}
  context: 'Result of lights.list: [{"id": "L14", "brightness": 0.9, "watts": 9.0}, {"id": "L15", "brightness": 0.2, "watts": 2.0}]'
  query: "bring the dim one up to match the other"
  code: var_1 = lights.set(id="L15", brightness=0.9)
- query: "We're 3 hours down the motorway and my partner has just said that the house will look empty all weekend, which after next door's break-in makes me nervous. Please put the front room lights on at a quarter brightness."
  code: var_1 = rooms.set(room="front room", power="on", brightness=0.25)
