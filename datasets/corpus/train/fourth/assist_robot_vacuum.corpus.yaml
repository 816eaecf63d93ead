tools:
- name: vacuum.clean
  description: "Start cleaning."
  parameters:
    rooms: {type: "list[string]"}
    power: {type: string, enum: ["quiet", "normal", "max"]}
    mop: {type: boolean}
    passes: {type: integer}
- name: vacuum.dock
  description: "Send the robot back to its dock."
  parameters:
    empty_bin: {type: boolean}
- name: vacuum.status
  description: "Get battery and progress."
  parameters: {}
requests:
- query: "Start the vacuum, please."
  code: |-
    var_1 = vacuum.clean()
- query: "Clean the kitchen and the mudroom."
  code: |-
    var_1 = vacuum.clean(rooms=["kitchen", "mudroom"])
- query: "The dog shed all over the den. Go over it twice on max power."
  code: |-
    var_1 = vacuum.clean(rooms=["den"], power="max", passes=2)
- query: "Can you mop the bathroom?"
  code: |-
    var_1 = vacuum.clean(rooms=["bathroom"], mop=True)
- query: "Send the robot home."
  code: |-
    var_1 = vacuum.dock()
- query: "Is the vacuum finished yet?"
  code: |-
    var_1 = vacuum.status()
- query: "Do a quiet clean with no mopping."
  code: |-
    var_1 = vacuum.clean(power="quiet", mop=False)
- query: "Clean the nursery on quiet and the hallway on max."
  code: |-
    var_1 = vacuum.clean(rooms=["nursery"], power="quiet")
    var_2 = vacuum.clean(rooms=["hallway"], power="max")
- query: "Check the battery, then dock and empty the bin."
  code: |-
    var_1 = vacuum.status()
    var_2 = vacuum.dock(empty_bin=True)
- query: "Give the entryway three passes and go back to the charger afterward."
  code: |-
    var_1 = vacuum.clean(rooms=["entryway"], passes=3)
    var_2 = vacuum.dock()
- query: "Tell me the robot's status, vacuum the office, and then dock without emptying the bin."
  code: |-
    var_1 = vacuum.status()
    var_2 = vacuum.clean(rooms=["office"])
    var_3 = vacuum.dock(empty_bin=False)
- query: "What's the latest news from Brazil?"
  code: "#Unanswerable_Invalid_Query_Error"
