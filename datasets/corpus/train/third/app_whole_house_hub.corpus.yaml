tools:
- name: hub.device.locate
  description: Resolve a device from its friendly name.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {properties: {id: string, online: boolean}}
- name: hub.device.list
  read_only: true
  parameters:
    kind: {enum: [blind, plug, fan, speaker, sensor]}
    floor: {type: integer, description: 0 is the ground floor}
  returns: {type: array, items: {properties: {id: string, battery: integer, online: boolean}}}
- name: hub.device.reboot
  description: Restart a device. Settings are kept.
  parameters:
    id: {type: string, required: true}
- name: hub.device.wipe
  description: Return a device to factory state.
  parameters:
    id: {type: string, required: true}
- name: hub.blind.position
  parameters:
    id: {type: string, required: true}
    open: {type: number, required: true, minimum: 0, maximum: 1, description: "0 is shut, 1 is fully up"}
- name: hub.plug.power
  parameters:
    id: {type: string, required: true}
    state: {enum: ["on", "off"], required: true}
    for_seconds: {type: integer, description: Revert after this long}
- name: hub.fan.run
  parameters:
    id: {type: string, required: true}
    speed: {enum: [low, medium, high]}
    oscillate: {type: boolean}
    beep: {type: boolean}
    timer_min: {type: integer}
- name: hub.air.read
  description: Live air readings of a room.
  read_only: true
  parameters:
    room: {type: string, required: true}
  returns: {properties: {co2: integer, humidity: integer}}
- name: hub.air.history
  description: Air readings of a room on a past day.
  read_only: true
  parameters:
    room: {type: string, required: true}
    day: {type: string, format: date, required: true}
- name: hub.intercom.say
  description: Speak a message in some rooms, or everywhere if none are given.
  parameters:
    text: {type: string, required: true}
    rooms: {type: "list[string]"}
- name: hub.mode.set
  description: Set the household's mode.
  parameters:
    mode: {enum: [home, away, sleep, party, vacation], required: true}
- name: hub.water.valve
  description: Open or shut the mains stopcock.
  parameters:
    shut: {type: boolean, required: true}
- name: hub.guest.wifi
  description: Create a temporary network password.
  parameters:
    hours: {type: integer, required: true}
requests:
- query: "pipe's burst under the sink!!"
  code: var_1 = hub.water.valve(shut=True)
- query: "Sun's in my eyes, put Desk blind at a quarter open"
  code: |-
    var_1 = hub.device.locate(name="Desk blind")
    var_2 = hub.blind.position(id=var_1.id, open=0.25)
- query: "We fly at 6 tomorrow and are gone for three weeks in Kerala. Put the house in whatever mode suits a long holiday, and cut the mains water as well, because the insurers insisted after what happened to number 28."
  code: |-
    var_1 = hub.mode.set(mode="vacation")
    var_2 = hub.water.valve(shut=True)
- query: "dim the hall lights to 30%"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "every blind in the house right down"
  code: |-
    var_1 = hub.device.list(kind="blind")
    for loop_var in var_1:
        temp_1 = hub.blind.position(id=loop_var.id, open=0.0)
- query: "fan-2 on its gentlest for two hours, no swinging about, and no beeping as the baby's just dropped off"
  code: var_1 = hub.fan.run(id="fan-2", speed="low", oscillate=False, beep=False, timer_min=120)
- query: "the babysitter needs to get on the wifi"
  code: |-
    var_1 = ask_user(question="What is the number of hours of access?")
    var_2 = hub.guest.wifi(hours=var_1)
- query: "spk-4 has frozen again, give it a kick. spk-1 is sold, so clear all our stuff off it."
  code: |-
    var_1 = hub.device.reboot(id="spk-4")
    var_2 = hub.device.wipe(id="spk-1")
- query: "how stuffy was the nursery yesterday"
  context: "Today is Monday 2027-11-01."
  code: var_1 = hub.air.history(room="nursery", day="2027-10-31")
- messages:
  - {role: user, content: "Night mode and switch off Heater"}
  - role: assistant
    content: |-
      var_1 = hub.mode.set(mode="sleep")
      var_2 = hub.plug.power(id="Heater", state="off")
  query: |-
    Result of hub.mode.set: null
    Error in hub.plug.power: "Heater" is a name, not a device id
  code: |-
    var_1 = hub.device.locate(name="Heater")
    var_2 = hub.plug.power(id=var_1.id, state="off")
- query: "Run fan-7 flat out if the humidity in the cellar is over 70"
  code: |-
    var_1 = hub.air.read(room="cellar")
    if var_1.humidity > 70:
        temp_1 = hub.fan.run(id="fan-7", speed="high")
- query: "give Glue gun five minutes of power"
  code: |-
    var_1 = hub.device.locate(name="Glue gun")
    var_2 = hub.plug.power(id=var_1.id, state="on", for_seconds=300)
- query: "how much electricity did plug-3 use this week"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "\"Dinner in five, wash your hands\" to the attic and the playroom"
  code: var_1 = hub.intercom.say(text="Dinner in five, wash your hands", rooms=["attic", "playroom"])
- query: "The power flickered around 4 and half the gadgets on the ground floor have been sulking since. I don't care what kind they are: any down there that show as offline should get a restart. Leave the working ones alone."
  code: |-
    var_1 = hub.device.list(floor=0)
    for loop_var in var_1:
        if not loop_var.online:
            temp_1 = hub.device.reboot(id=loop_var.id)
- query: "bl-3 halfway, bl-4 80%"
  code: |-
    var_1 = hub.blind.position(id="bl-3", open=0.5)
    var_2 = hub.blind.position(id="bl-4", open=0.8)
- messages:
  - {role: user, content: "shut the water off"}
  - {role: assistant, content: 'var_1 = hub.water.valve(shut=True)'}
  query: "ok the plumber's finished"
  code: var_1 = hub.water.valve(shut=False)
- query: "in-laws here for three days, sort them out with internet"
  code: var_1 = hub.guest.wifi(hours=72)
- query: "Adjust Skylight shade for me"
  code: |-
    var_1 = hub.device.locate(name="Skylight shade")
    var_2 = ask_user(question="What is the position for the blind?")
    var_3 = hub.blind.position(id=var_1.id, open=var_2)
- query: "is the nursery stuffy?"
  code: var_1 = hub.air.read(room="nursery")
- query: "I reset spk-1 to factory by accident. Put its old settings back."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Kill Iron and Straighteners, I think I left them both on"
  code: |-
    var_1 = hub.device.locate(name="Iron")
    var_2 = hub.plug.power(id=var_1.id, state="off")
    var_3 = hub.device.locate(name="Straighteners")
    var_4 = hub.plug.power(id=var_3.id, state="off")
- messages:
  - {role: user, content: "fans on floor 1?"}
  - {role: assistant, content: 'var_1 = hub.device.list(kind="fan", floor=1)'}
  context: 'Result of hub.device.list: [{"id": "fan-3", "battery": 0, "online": false}, {"id": "fan-9", "battery": 88, "online": true}]'
  query: "start the one that's working, sweeping side to side"
  code: var_1 = hub.fan.run(id="fan-9", oscillate=True)
- query: "have the whole house hear the bedroom's CO2 number, worded as \"CO2 is \" and then the figure"
  code: |-
    var_1 = hub.air.read(room="bedroom")
    var_2 = hub.intercom.say(text=f"CO2 is {var_1.co2}")
