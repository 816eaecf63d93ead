tools:
- name: find_room
  description: "Finds a room by name."
  parameters:
    name: {type: string, required: true, description: "Room name."}
  returns: {properties: {room_id: string, thermostat_id: string, temperature_f: number}}
- name: list_devices
  description: "Lists smart devices."
  parameters:
    room_id: {type: string, description: "Room ID."}
    kind: {enum: ["light", "plug", "fan"], description: "Device type."}
    is_on: {type: boolean, description: "Current power state."}
  returns: {type: array, items: {properties: {device_id: string, name: string}}}
- name: set_power
  description: "Switches a device on or off."
  parameters:
    device_id: {type: string, required: true, description: "Device ID."}
    power: {enum: ["on", "off"], required: true, description: "New state."}
  returns: {properties: {power: string}}
- name: set_thermostat
  description: "Sets a target temperature."
  parameters:
    thermostat_id: {type: string, required: true, description: "Thermostat ID."}
    degrees_f: {type: number, required: true, description: "Target in Fahrenheit."}
  returns: {properties: {eta_minutes: integer}}
- name: pair_device
  description: "Adds a new device to the home."
  parameters:
    setup_code: {type: string, required: true, description: "Code on the label."}
    room_id: {type: string, description: "Room to place it in."}
  returns: {properties: {device_id: string}}
- name: rename_device
  description: "Renames a device."
  parameters:
    device_id: {type: string, required: true, description: "Device ID."}
    name: {type: string, required: true, description: "New name."}
  returns: {properties: {name: string}}
requests:
- query: "Turn off device dv_82fa."
  code: |-
    var_1 = set_power(device_id="dv_82fa", power="off")
- query: "Set thermostat th_02 to 67 degrees."
  code: |-
    var_1 = set_thermostat(thermostat_id="th_02", degrees_f=67)
- query: "What devices are in room rm_14?"
  code: |-
    var_1 = list_devices(room_id="rm_14")
- query: "Make it 72 in the Nursery."
  code: |-
    var_1 = find_room(name="Nursery")
    var_2 = set_thermostat(thermostat_id=var_1.thermostat_id, degrees_f=72)
- query: "Pair the gadget with code 418-22-907 and call it Porch Lantern."
  code: |-
    var_1 = pair_device(setup_code="418-22-907")
    var_2 = rename_device(device_id=var_1.device_id, name="Porch Lantern")
- query: "Dave finally unboxed the plug we bought 8 months ago for $24. The code is 730-51-664. Add it to the Garage and switch it on, would you?"
  code: |-
    var_1 = find_room(name="Garage")
    var_2 = pair_device(setup_code="730-51-664", room_id=var_1.room_id)
    var_3 = set_power(device_id=var_2.device_id, power="on")
- query: "Den: heat to 70, list its devices"
  code: |-
    var_1 = find_room(name="Den")
    var_2 = set_thermostat(thermostat_id=var_1.thermostat_id, degrees_f=70)
    var_3 = list_devices(room_id=var_1.room_id)
- query: "Switch off every lamp that's currently on."
  code: |-
    var_1 = list_devices(kind="light", is_on=True)
    for loop_var in var_1:
        temp_1 = set_power(device_id=loop_var.device_id, power="off")
- query: "In the Sunroom, turn on all the fans."
  code: |-
    var_1 = find_room(name="Sunroom")
    var_2 = list_devices(room_id=var_1.room_id, kind="fan")
    for loop_var in var_2:
        temp_1 = set_power(device_id=loop_var.device_id, power="on")
- query: "If the Basement is colder than 55, turn on dv_19c0."
  code: |-
    var_1 = find_room(name="Basement")
    if var_1.temperature_f < 55:
        temp_1 = set_power(device_id="dv_19c0", power="on")
- query: "Rename dv_5e77 to Fish Tank and tell me how warm the Attic is."
  code: |-
    var_1 = rename_device(device_id="dv_5e77", name="Fish Tank")
    var_2 = find_room(name="Attic")
- query: "Who won the World Series in 1986?"
  code: "#Unanswerable_Invalid_Query_Error"
