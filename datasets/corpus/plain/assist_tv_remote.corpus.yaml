tools:
- name: tv_power
  description: "Turn the TV on or off."
  parameters:
    state: {type: string, enum: ["on", "off"], required: true, description: "The power state."}
- name: tv_channel
  description: "Change the channel."
  parameters:
    channel: {type: string, required: true, description: "Channel name or number."}
- name: tv_volume
  description: "Set the volume."
  parameters:
    level: {type: integer, required: true, description: "From 0 to 100."}
- name: tv_mute
  description: "Mute the sound."
  parameters: {}
- name: tv_input
  description: "Switch input."
  parameters:
    source: {type: string, enum: ["hdmi1", "hdmi2", "antenna"], required: true, description: "The input."}
- name: tv_launch
  description: "Open an app."
  parameters:
    app: {type: string, required: true, description: "App name."}
- name: tv_pause
  description: "Pause playback."
  parameters: {}
- name: tv_resume
  description: "Resume playback."
  parameters: {}
- name: tv_rewind
  description: "Skip back."
  parameters:
    seconds: {type: integer, description: "Default is 10."}
- name: tv_forward
  description: "Skip ahead."
  parameters:
    seconds: {type: integer, description: "Default is 30."}
- name: tv_subtitles
  description: "Show subtitles."
  parameters:
    language: {type: string, description: "Language name."}
    size: {type: string, enum: ["small", "large"], description: "Text size."}
- name: tv_record
  description: "Record a show."
  parameters:
    show: {type: string, required: true, description: "Show title."}
    all_episodes: {type: boolean, description: "Record the whole series."}
- name: tv_guide
  description: "See what is on."
  read_only: true
  parameters:
    channel: {type: string, description: "Channel name."}
    day: {type: string, description: "Day of the week."}
- name: tv_sleep
  description: "Turn off after a delay."
  parameters:
    minutes: {type: integer, required: true, description: "The delay."}
- name: tv_picture
  description: "Set the picture mode."
  parameters:
    mode: {type: string, enum: ["movie", "sport", "game"], required: true, description: "The mode."}
requests:
- query: "Put on ESPN for me."
  code: |-
    var_1 = tv_channel(channel="ESPN")
- query: "I missed what she said. Go back a bit."
  code: |-
    var_1 = tv_rewind()
- query: "Turn on large Portuguese subtitles."
  code: |-
    var_1 = tv_subtitles(language="Portuguese", size="large")
- query: "Record every episode of Jeopardy."
  code: |-
    var_1 = tv_record(show="Jeopardy", all_episodes=True)
- query: "What's on PBS on Sunday?"
  code: |-
    var_1 = tv_guide(channel="PBS", day="Sunday")
- query: "Have the TV shut itself off in 45 minutes."
  code: |-
    var_1 = tv_sleep(minutes=45)
- query: "Jump ahead two minutes, please."
  code: |-
    var_1 = tv_forward(seconds=120)
- query: "Turn the TV on, switch to HDMI 2, use game mode and set the volume to 22."
  code: |-
    var_1 = tv_power(state="on")
    var_2 = tv_input(source="hdmi2")
    var_3 = tv_picture(mode="game")
    var_4 = tv_volume(level=22)
- query: "Open Hulu and show subtitles."
  code: |-
    var_1 = tv_launch(app="Hulu")
    var_2 = tv_subtitles()
- query: "Record Nova and Frontline, then mute the TV."
  code: |-
    var_1 = tv_record(show="Nova")
    var_2 = tv_record(show="Frontline")
    var_3 = tv_mute()
- query: "Rewind 25 seconds and resume playing."
  code: |-
    var_1 = tv_rewind(seconds=25)
    var_2 = tv_resume()
- query: "Pay this month's cable bill."
  code: "#Unanswerable_Invalid_Query_Error"
