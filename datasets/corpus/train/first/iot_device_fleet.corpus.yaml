tools:
- name: things_query
  description: "Searches the fleet. Every filter is optional, e.g. give only site to see all that is installed there."
  read_only: true
  parameters:
    site: {type: string, description: Give the name of the place where the devices are installed.}
    kind: {enum: [gateway, thermometer, meter, tracker, valve], description: Give the sort of device wanted.}
    online: {type: boolean, description: Give true for connected devices and false for silent ones.}
    battery_below: {type: integer, description: Give a percentage to see only devices with less charge.}
  returns: {type: array, items: {properties: {thing_id: string, firmware: string}}}
- name: things_get_by_serial
  description: Finds a device from the serial number on its label.
  read_only: true
  parameters:
    serial: {type: string, required: true, description: "Give the printed number, which starts with SN."}
  returns: {properties: {thing_id: string, site: string, online: boolean, report_every_s: integer}}
- name: things_enroll
  description: Adds a new device to the fleet.
  parameters:
    serial: {type: string, required: true, description: Give the printed serial number.}
    kind: {enum: [gateway, thermometer, meter, tracker, valve], required: true, description: Give the sort of device that it is.}
    site: {type: string, description: Give the place where it is installed.}
  returns: {properties: {thing_id: string}}
- name: things_configure
  description: Changes a device's settings. Those left out stay as they are.
  parameters:
    thing_id: {type: string, required: true, description: "Give the fleet ID, such as th-12."}
    report_every_s: {type: integer, description: Give the time between readings in seconds.}
    led: {type: boolean, description: Give false to darken the status light.}
    radio_power: {enum: [low, medium, high], description: Give the transmit strength.}
- name: things_command
  description: "Sends a one-off order. A reboot keeps the settings, a factory_reset erases them, and identify makes the device beep."
  parameters:
    thing_id: {type: string, required: true, description: Give the fleet ID of the device.}
    command: {enum: [reboot, factory_reset, identify], required: true, description: Give the order to carry out.}
- name: firmware_latest
  description: Gets the newest firmware version for a sort of device.
  read_only: true
  parameters:
    kind: {enum: [gateway, thermometer, meter, tracker, valve], required: true, description: Give the sort of device.}
  returns: {type: string, description: A version}
- name: firmware_deploy
  description: Installs firmware over the air.
  parameters:
    thing_id: {type: string, required: true, description: Give the fleet ID of the device.}
    version: {type: string, required: true, description: Give the version to install.}
    not_before: {type: string, format: time, description: "Give a time of day, as HH:MM, to hold the update until then."}
requests:
- query: "which trackers have gone quiet?"
  code: var_1 = things_query(kind="tracker", online=False)
- query: "I'm up a ladder looking at twelve identical boxes. Make SN48820 beep."
  code: |-
    var_1 = things_get_by_serial(serial="SN48820")
    var_2 = things_command(thing_id=var_1.thing_id, command="identify")
- query: "A guest in room 214 has complained that the little green light on the sensor keeps her awake. It's th-903. Please turn that off, and while you're in there have it report only every half hour."
  code: var_1 = things_configure(thing_id="th-903", report_every_s=1800, led=False)
- query: "what temperature did th-31 read overnight"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Bring any gateway that isn't on the newest firmware up to it"
  code: |-
    var_1 = firmware_latest(kind="gateway")
    var_2 = things_query(kind="gateway")
    for loop_var in var_2:
        if loop_var.firmware != var_1:
            temp_1 = firmware_deploy(thing_id=loop_var.thing_id, version=var_1)
- query: "new meters at Dock 4: SN1001, SN1002"
  code: |-
    var_1 = things_enroll(serial="SN1001", kind="meter", site="Dock 4")
    var_2 = things_enroll(serial="SN1002", kind="meter", site="Dock 4")
- query: "th-8 to 2.7.1, but wait until 11 pm"
  code: |-
    var_1 = firmware_deploy(thing_id="th-8", version="2.7.1", not_before="23:00")
- query: "Register valve SN7730 at the same site as SN7012"
  code: |-
    var_1 = things_get_by_serial(serial="SN7012")
    var_2 = things_enroll(serial="SN7730", kind="valve", site=var_1.site)
- query: "enrol the new thermometer at Cold Store B"
  code: |-
    var_1 = ask_user(question="What is the serial number?")
    var_2 = things_enroll(serial=var_1, kind="thermometer", site="Cold Store B")
- query: "we're selling th-440, wipe it"
  code: var_1 = things_command(thing_id="th-440", command="factory_reset")
- query: "Nobody can get out to North Ridge until the snow clears, probably not for 7 weeks, so we need to stretch what's left. Everything there with under 20% battery should drop to one reading every six hours."
  code: |-
    var_1 = things_query(site="North Ridge", battery_below=20)
    for loop_var in var_1:
        temp_1 = things_configure(thing_id=loop_var.thing_id, report_every_s=21600)
- query: "close valve th-66"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "current release for meters? and for valves?"
  code: |-
    var_1 = firmware_latest(kind="meter")
    var_2 = firmware_latest(kind="valve")
- query: "SN2291 should report twice as often as it does"
  code: |-
    var_1 = things_get_by_serial(serial="SN2291")
    var_2 = things_configure(thing_id=var_1.thing_id, report_every_s=var_1.report_every_s // 2)
- messages:
  - {role: user, content: "turn th-17 off and on again"}
  - {role: assistant, content: 'var_1 = things_command(thing_id="th-17", command="reboot")'}
  query: "still drops packets. crank its transmitter all the way up"
  code: var_1 = things_configure(thing_id="th-17", radio_power="high")
- query: "where's SN90017 installed"
  code: var_1 = things_get_by_serial(serial="SN90017")
- query: "restart SN3355, provided it's connected"
  code: |-
    var_1 = things_get_by_serial(serial="SN3355")
    if var_1.online:
        temp_1 = things_command(thing_id=var_1.thing_id, command="reboot")
- query: "The courier just dropped off a tracker, SN6604, that has apparently been sitting in a warehouse since 2023, so its software will be ancient. Add it to the fleet and put the most recent firmware on it."
  code: |-
    var_1 = things_enroll(serial="SN6604", kind="tracker")
    var_2 = firmware_latest(kind="tracker")
    var_3 = firmware_deploy(thing_id=var_1.thing_id, version=var_2)
- query: "order 40 replacement batteries"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "reboot th-2, and light back on for th-5"
  code: |-
    var_1 = things_command(thing_id="th-2", command="reboot")
    var_2 = things_configure(thing_id="th-5", led=True)
- query: "anything here below 10 percent?"
  context: "Today is Tuesday 2025-02-18. The user is at the site Greenhouse 2."
  code: var_1 = things_query(site="Greenhouse 2", battery_below=10)
- query: "roll the gateway at Pier Road back to 1.9.4"
  code: |-
    var_1 = things_query(site="Pier Road", kind="gateway")
    var_2 = firmware_deploy(thing_id=var_1[0].thing_id, version="1.9.4")
- query: "th-120: low power radio, a reading each 90 s"
  code: var_1 = things_configure(thing_id="th-120", report_every_s=90, radio_power="low")
- messages:
  - {role: user, content: "add meter SN515 and make it report every second"}
  - role: assistant
    content: |-
      var_1 = things_enroll(serial="SN515", kind="meter")
      var_2 = things_configure(thing_id=var_1.thing_id, report_every_s=1)
  query: |-
    Result of things_enroll: {"thing_id": "th-1288"}
    Error in things_configure: report_every_s must be at least 10
  code: var_1 = things_configure(thing_id="th-1288", report_every_s=10)
