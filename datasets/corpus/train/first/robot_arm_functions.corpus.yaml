tools:
- name: tool_pose
  description: Where the gripper is now, in millimetres.
  read_only: true
  returns: {properties: {x: number, y: number, z: number}}
- name: move_to
  description: Move the gripper to an absolute position in millimetres.
  parameters:
    x: {type: number, required: true}
    y: {type: number, required: true}
    z: {type: number, required: true}
    speed_pct: {type: integer, default: 50}
- name: jog
  description: Move the gripper along one axis by a signed distance (z points up).
  parameters:
    axis: {enum: [x, y, z], required: true}
    mm: {type: number, required: true}
- name: turn_joint
  description: Set one joint, numbered 1 (base) to 6 (wrist), to an angle.
  parameters:
    joint: {type: integer, required: true}
    degrees: {type: number, required: true}
- name: grip
  description: Close the fingers and return whether something is held.
  parameters:
    newtons: {type: number, default: 20.0}
  returns: {type: boolean}
- name: release
  description: Open the fingers.
- name: locate_part
  description: Find a part with the camera.
  read_only: true
  parameters:
    label: {type: string, required: true}
  returns: {properties: {x: number, y: number, z: number, confidence: number}}
- name: save_waypoint
  description: Remember the current position under a name.
  parameters:
    name: {type: string, required: true}
- name: goto_waypoint
  description: Move to a remembered position.
  parameters:
    name: {type: string, required: true}
    speed_pct: {type: integer, default: 50}
requests:
- query: "down 3 cm"
  code: var_1 = jog(axis="z", mm=-30.0)
- query: "go to the bracket and grab it"
  code: |-
    var_1 = locate_part(label="bracket")
    var_2 = move_to(x=var_1.x, y=var_1.y, z=var_1.z)
    var_3 = grip()
- query: "There are 4 visitors standing right by the cell and I don't want to startle them, so please keep it to a tenth of full speed. I need the gripper at a height of 220, with x at 410 and y at minus 75."
  code: var_1 = move_to(x=410.0, y=-75.0, z=220.0, speed_pct=10)
- query: "how hot is the motor in joint 3"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "base to 90 and wrist to -45"
  code: |-
    var_1 = turn_joint(joint=1, degrees=90.0)
    var_2 = turn_joint(joint=6, degrees=-45.0)
- query: "Close the fingers. If you've got something, go to the waypoint outfeed; otherwise open up again."
  code: |-
    var_1 = grip()
    if var_1:
        temp_1 = goto_waypoint(name="outfeed")
    else:
        temp_2 = release()
- query: "let go"
  code: var_1 = release()
- query: "hover 50 mm above the red cap"
  code: |-
    var_1 = locate_part(label="red cap")
    var_2 = move_to(x=var_1.x, y=var_1.y, z=var_1.z + 50)
- query: "remember this spot"
  code: |-
    var_1 = ask_user(question="What is the waypoint name?")
    var_2 = save_waypoint(name=var_1)
- query: "For the endurance test that the customer asked for in section 7 of the acceptance document, the arm has to shuttle from waypoint left_bin to waypoint right_bin. Do that pair of moves 200 times, flat out."
  code: |-
    for loop_var in range(200):
        temp_1 = goto_waypoint(name="left_bin", speed_pct=100)
        temp_2 = goto_waypoint(name="right_bin", speed_pct=100)
- query: "it's an egg, so squeeze with just 2.5 N"
  code: var_1 = grip(newtons=2.5)
- query: "Swap the gripper for the suction cup"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "can the camera see the washer and the hex nut?"
  code: |-
    var_1 = locate_part(label="washer")
    var_2 = locate_part(label="hex nut")
- query: "Keep x and y as they are and go to a height of exactly 400"
  code: |-
    var_1 = tool_pose()
    var_2 = move_to(x=var_1.x, y=var_1.y, z=400.0)
- messages:
  - {role: user, content: "nudge +12 mm in y"}
  - {role: assistant, content: 'var_1 = jog(axis="y", mm=12.0)'}
  query: "oops, undo that"
  code: var_1 = jog(axis="y", mm=-12.0)
- query: "current coordinates?"
  code: var_1 = tool_pose()
- query: "Look for the gear, and only move onto it if the confidence is above 0.9"
  code: |-
    var_1 = locate_part(label="gear")
    if var_1.confidence > 0.9:
        temp_1 = move_to(x=var_1.x, y=var_1.y, z=var_1.z)
- query: "I want a waypoint called inspect at (300, 0, 150), so drive there and store it"
  code: |-
    var_1 = move_to(x=300.0, y=0.0, z=150.0)
    var_2 = save_waypoint(name="inspect")
- query: "forget the waypoint old_tray"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "plus 5 on x, minus 0.5 on y, up 20"
  code: |-
    var_1 = jog(axis="x", mm=5.0)
    var_2 = jog(axis="y", mm=-0.5)
    var_3 = jog(axis="z", mm=20.0)
- query: "Shift's over in 5 minutes and the cleaners need the table clear. The arm is still holding a casting, which belongs at the waypoint scrap. Drop it there, and finish up at the waypoint park."
  code: |-
    var_1 = goto_waypoint(name="scrap")
    var_2 = release()
    var_3 = goto_waypoint(name="park")
- query: "back to home at quarter speed"
  context: "Today is Monday 2024-07-01. Saved waypoints are home, infeed and press."
  code: var_1 = goto_waypoint(name="home", speed_pct=25)
- query: "zero the fourth joint"
  code: var_1 = turn_joint(joint=4, degrees=0.0)
- messages:
  - {role: user, content: "where's the spring"}
  - {role: assistant, content: var_1 = locate_part(label="spring")}
  context: 'Result of locate_part: {"x": 182.5, "y": -40.0, "z": 12.5, "confidence": 0.97}'
  query: "ok go there, 20% speed"
  code: var_1 = move_to(x=182.5, y=-40.0, z=12.5, speed_pct=20)
