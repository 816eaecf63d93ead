tools:
- name: postMessage
  description: "Post in a channel."
  parameters:
    channel: {type: string, required: true, description: "Channel name without the #."}
    text: {type: string, required: true, description: "The message."}
    pin: {type: boolean, description: "Pin the message."}
- name: directMessage
  description: "Message one person."
  parameters:
    user: {type: string, required: true, description: "The person's name."}
    text: {type: string, required: true, description: "The message."}
- name: setStatus
  description: "Set the user's status."
  parameters:
    text: {type: string, required: true, description: "Status text."}
    minutes: {type: integer, description: "Clear it after this long."}
    muteNotifications: {type: boolean, description: "Pause notifications."}
requests:
- query: "Post \"Deploy is done\" in #releases."
  code: |-
    var_1 = postMessage(channel="releases", text="Deploy is done")
- query: "Tell Anika that the room is free."
  code: |-
    var_1 = directMessage(user="Anika", text="the room is free")
- query: "Set my status to At lunch for 45 minutes."
  code: |-
    var_1 = setStatus(text="At lunch", minutes=45)
- query: "People keep asking where the guide is. Post and pin https://docs.example.com/g/7hX2?v=3 in onboarding."
  code: |-
    var_1 = postMessage(channel="onboarding", text="https://docs.example.com/g/7hX2?v=3", pin=True)
- query: "Show me as \"Heads down\" and mute my notifications."
  code: |-
    var_1 = setStatus(text="Heads down", muteNotifications=True)
- query: "Could you DM Raj \"Got a minute?\""
  code: |-
    var_1 = directMessage(user="Raj", text="Got a minute?")
- query: "Change my status to Working remotely."
  code: |-
    var_1 = setStatus(text="Working remotely")
- query: "Put \"Office closed Monday\" in general, sales and support."
  code: |-
    var_1 = postMessage(channel="general", text="Office closed Monday")
    var_2 = postMessage(channel="sales", text="Office closed Monday")
    var_3 = postMessage(channel="support", text="Office closed Monday")
- query: "Message Beth \"Running late\" and set my status to Commuting for an hour."
  code: |-
    var_1 = directMessage(user="Beth", text="Running late")
    var_2 = setStatus(text="Commuting", minutes=60)
- query: "Send \"Thank you!\" to Omar and to Lin."
  code: |-
    var_1 = directMessage(user="Omar", text="Thank you!")
    var_2 = directMessage(user="Lin", text="Thank you!")
- query: "I'm not well. Post \"Out today\" in design, DM Carl \"Please run standup\", and make my status Sick."
  code: |-
    var_1 = postMessage(channel="design", text="Out today")
    var_2 = directMessage(user="Carl", text="Please run standup")
    var_3 = setStatus(text="Sick")
- query: "Remove Carl from the design channel."
  code: "#Unanswerable_Invalid_Query_Error"
