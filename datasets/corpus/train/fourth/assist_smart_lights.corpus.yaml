tools:
- name: setLight
  description: "Change a room's lights."
  parameters:
    room: {type: string, required: true}
    brightness: {type: integer}
    color: {type: string}
    fadeSeconds: {type: integer}
- name: turnOff
  description: "Turn off a room's lights."
  parameters:
    room: {type: string, required: true}
- name: activateScene
  description: "Activate a lighting scene."
  parameters:
    scene: {type: string, required: true}
    room: {type: string}
requests:
- query: "Make the playroom lights purple."
  code: |-
    var_1 = setLight(room="playroom", color="purple")
- query: "Dim the dining room to 35%."
  code: |-
    var_1 = setLight(room="dining room", brightness=35)
- query: "Fade the nursery down to 5 percent over one minute."
  code: |-
    var_1 = setLight(room="nursery", brightness=5, fadeSeconds=60)
- query: "I think I left the attic light on. Could you kill it?"
  code: |-
    var_1 = turnOff(room="attic")
- query: "Start the Movie Night scene."
  code: |-
    var_1 = activateScene(scene="Movie Night")
- query: "I'd like the Sunrise scene in the guest room."
  code: |-
    var_1 = activateScene(scene="Sunrise", room="guest room")
- query: "Set the study to warm white at 70 percent."
  code: |-
    var_1 = setLight(room="study", brightness=70, color="warm white")
- query: "Lights off in the kitchen, pantry, garage and hall."
  code: |-
    var_1 = turnOff(room="kitchen")
    var_2 = turnOff(room="pantry")
    var_3 = turnOff(room="garage")
    var_4 = turnOff(room="hall")
- query: "For Halloween, turn the porch orange and the foyer green at 40%."
  code: |-
    var_1 = setLight(room="porch", color="orange")
    var_2 = setLight(room="foyer", brightness=40, color="green")
- query: "Switch off the office and activate Relax in the lounge."
  code: |-
    var_1 = turnOff(room="office")
    var_2 = activateScene(scene="Relax", room="lounge")
- query: "Bring the bathroom up to 100, the bedroom to 60 and the closet to 20."
  code: |-
    var_1 = setLight(room="bathroom", brightness=100)
    var_2 = setLight(room="bedroom", brightness=60)
    var_3 = setLight(room="closet", brightness=20)
- query: "Book me a table for two tonight."
  code: "#Unanswerable_Invalid_Query_Error"
