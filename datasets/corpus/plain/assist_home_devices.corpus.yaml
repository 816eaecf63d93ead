tools:
- name: lights.on
  description: "Turn on lights."
  parameters:
    room: {type: string, required: true, description: "Room name."}
    brightness: {type: integer, description: "Percent."}
- name: lights.off
  description: "Turn off lights."
  parameters:
    room: {type: string, required: true, description: "Room name."}
- name: thermostat.set
  description: "Set the temperature."
  parameters:
    degrees: {type: number, required: true, description: "Target."}
    mode: {type: string, enum: ["heat", "cool"], description: "System mode."}
- name: thermostat.read
  description: "Read the indoor temperature."
  parameters: {}
- name: door.lock
  description: "Lock a door."
  parameters:
    door: {type: string, required: true, description: "Which door, e.g. front."}
- name: door.unlock
  description: "Unlock a door."
  parameters:
    door: {type: string, required: true, description: "Which door, e.g. front."}
- name: garage.open
  description: "Open the garage."
  parameters: {}
- name: garage.close
  description: "Close the garage."
  parameters: {}
- name: blinds.open
  description: "Open blinds."
  parameters:
    room: {type: string, description: "Defaults to all."}
- name: blinds.close
  description: "Close blinds."
  parameters:
    room: {type: string, description: "Defaults to all."}
- name: fan.start
  description: "Start a fan."
  parameters:
    room: {type: string, required: true, description: "Room name."}
    speed: {type: string, enum: ["low", "medium", "high"], description: "Fan speed."}
- name: alarm.arm
  description: "Arm the alarm."
  parameters:
    mode: {type: string, enum: ["home", "away"], description: "Arming mode."}
- name: coffee.brew
  description: "Make coffee."
  parameters:
    cups: {type: integer, description: "Number of cups."}
    strong: {type: boolean, description: "Brew it strong."}
- name: sprinkler.run
  description: "Water the yard."
  parameters:
    minutes: {type: integer, description: "Run time."}
requests:
- query: "Turn on the kitchen lights."
  code: |-
    var_1 = lights.on(room="kitchen")
- query: "It's freezing in here. Set the heat to 71."
  code: |-
    var_1 = thermostat.set(degrees=71, mode="heat")
- query: "Make me some coffee, please."
  code: |-
    var_1 = coffee.brew()
- query: "How warm is it inside the house?"
  code: |-
    var_1 = thermostat.read()
- query: "The babysitter is waiting outside. Can you unlock the side door?"
  code: |-
    var_1 = door.unlock(door="side")
- query: "Run the sprinklers for a quarter of an hour."
  code: |-
    var_1 = sprinkler.run(minutes=15)
- query: "Put the bedroom fan on low."
  code: |-
    var_1 = fan.start(room="bedroom", speed="low")
- query: "We're leaving. Turn off the hallway lights, close the blinds, lock the front door, shut the garage and arm the alarm in away mode."
  code: |-
    var_1 = lights.off(room="hallway")
    var_2 = blinds.close()
    var_3 = door.lock(door="front")
    var_4 = garage.close()
    var_5 = alarm.arm(mode="away")
- query: "Open the office blinds and brew 4 strong cups."
  code: |-
    var_1 = blinds.open(room="office")
    var_2 = coffee.brew(cups=4, strong=True)
- query: "Set the den lights to 30% and the porch lights to 80%."
  code: |-
    var_1 = lights.on(room="den", brightness=30)
    var_2 = lights.on(room="porch", brightness=80)
- query: "I'm almost home, so open the garage and set the thermostat to 68."
  code: |-
    var_1 = garage.open()
    var_2 = thermostat.set(degrees=68)
- query: "Preheat the oven to 400 degrees."
  code: "#Unanswerable_Invalid_Query_Error"
