tools:
- name: set_volume
  description: "Set the volume."
  parameters:
    level: {type: integer, required: true}
- name: set_brightness
  description: "Set screen brightness."
  parameters:
    percent: {type: integer, required: true}
- name: wifi
  description: "Turn Wi-Fi on or off."
  parameters:
    enabled: {type: boolean, required: true}
- name: bluetooth
  description: "Turn Bluetooth on or off."
  parameters:
    enabled: {type: boolean, required: true}
- name: flashlight
  description: "Turn the flashlight on or off."
  parameters:
    enabled: {type: boolean, required: true}
- name: do_not_disturb
  description: "Silence notifications."
  parameters:
    minutes: {type: integer}
    allow_favorites: {type: boolean}
- name: battery
  description: "Get the battery level."
  read_only: true
  parameters: {}
- name: storage
  description: "Get free storage."
  read_only: true
  parameters:
    unit: {type: string, enum: ["MB", "GB"]}
- name: open_app
  description: "Open an app."
  parameters:
    name: {type: string, required: true}
- name: call
  description: "Call someone."
  parameters:
    contact: {type: string, required: true}
    speaker: {type: boolean}
- name: text
  description: "Send a text."
  parameters:
    contact: {type: string, required: true}
    message: {type: string, required: true}
- name: screenshot
  description: "Take a screenshot."
  parameters: {}
- name: take_photo
  description: "Take a photo."
  parameters:
    camera: {type: string, enum: ["front", "back"]}
    delay_seconds: {type: integer}
- name: lock
  description: "Lock the screen."
  parameters: {}
- name: missed_calls
  description: "List missed calls."
  read_only: true
  parameters:
    limit: {type: integer}
requests:
- query: "How much charge is left?"
  code: |-
    var_1 = battery()
- query: "Call Uncle Ray on speaker."
  code: |-
    var_1 = call(contact="Uncle Ray", speaker=True)
- query: "Take a selfie in 5 seconds."
  code: |-
    var_1 = take_photo(camera="front", delay_seconds=5)
- query: "I'm heading into a meeting. Please silence my notifications."
  code: |-
    var_1 = do_not_disturb()
- query: "Did anyone try to call me?"
  code: |-
    var_1 = missed_calls()
- query: "Text Joanna that the bus is late."
  code: |-
    var_1 = text(contact="Joanna", message="the bus is late")
- query: "Dim the screen to 25 percent."
  code: |-
    var_1 = set_brightness(percent=25)
- query: "Turn off Wi-Fi, turn on Bluetooth, set the volume to 8 and open Waze."
  code: |-
    var_1 = wifi(enabled=False)
    var_2 = bluetooth(enabled=True)
    var_3 = set_volume(level=8)
    var_4 = open_app(name="Waze")
- query: "Grab a screenshot and tell me how many GB I have free."
  code: |-
    var_1 = screenshot()
    var_2 = storage(unit="GB")
- query: "It's nap time. Switch off the flashlight, turn on do not disturb for 90 minutes but let favorites through, and lock the phone."
  code: |-
    var_1 = flashlight(enabled=False)
    var_2 = do_not_disturb(minutes=90, allow_favorites=True)
    var_3 = lock()
- query: "Show my last 4 missed calls and then dial Dr. Patel."
  code: |-
    var_1 = missed_calls(limit=4)
    var_2 = call(contact="Dr. Patel")
- query: "Uninstall the Solitaire app for me."
  code: "#Unanswerable_Invalid_Query_Error"
