tools:
- name: camera.live_view
  description: "Show a camera's live feed."
  read_only: true
  parameters:
    camera: {type: string, required: true, description: "The camera's name."}
    screen: {type: string, description: "Where to show it. Defaults to the phone."}
    audio: {type: boolean, description: "Include sound."}
- name: camera.events
  description: "List recorded motion events."
  read_only: true
  parameters:
    camera: {type: string, description: "The camera's name. Defaults to all."}
    kind: {type: string, enum: ["person", "animal", "vehicle", "package"], description: "What was detected."}
    hours: {type: integer, description: "How far back to look. Default is 24."}
requests:
- query: "Show me the driveway camera."
  code: |-
    var_1 = camera.live_view(camera="driveway")
- query: "Put the nursery camera on the Kitchen Display with sound."
  code: |-
    var_1 = camera.live_view(camera="nursery", screen="Kitchen Display", audio=True)
- query: "Has a package been dropped off?"
  code: |-
    var_1 = camera.events(kind="package")
- query: "Something knocked over the trash cans. Did the backyard camera see any animals in the last 10 hours?"
  code: |-
    var_1 = camera.events(camera="backyard", kind="animal", hours=10)
- query: "List all motion from the past two days."
  code: |-
    var_1 = camera.events(hours=48)
- query: "I'd like to watch the porch feed, muted."
  code: |-
    var_1 = camera.live_view(camera="porch", audio=False)
- query: "What has the garage camera recorded?"
  code: |-
    var_1 = camera.events(camera="garage")
- query: "Bring up the gate, patio and shed cameras."
  code: |-
    var_1 = camera.live_view(camera="gate")
    var_2 = camera.live_view(camera="patio")
    var_3 = camera.live_view(camera="shed")
- query: "Check for people and for vehicles in the last 3 hours."
  code: |-
    var_1 = camera.events(kind="person", hours=3)
    var_2 = camera.events(kind="vehicle", hours=3)
- query: "Open the doorbell feed on the Den TV and list that camera's events."
  code: |-
    var_1 = camera.live_view(camera="doorbell", screen="Den TV")
    var_2 = camera.events(camera="doorbell")
- query: "Get the past hour of activity from the pool camera, and any people seen by the alley camera."
  code: |-
    var_1 = camera.events(camera="pool", hours=1)
    var_2 = camera.events(camera="alley", kind="person")
- query: "Update the firmware on the driveway camera."
  code: "#Unanswerable_Invalid_Query_Error"
