tools:
- name: hub_resolve
  description: Entity ID for a device's friendly name.
  read_only: true
  parameters:
    friendly_name: {type: string, required: true}
  returns: {type: string}
- name: hub_area_entities
  read_only: true
  parameters:
    area: {type: string, required: true}
    domain: {enum: [light, switch, cover, sensor]}
  returns: {type: "list[string]", description: Entity IDs}
- name: hub_state
  read_only: true
  parameters:
    entity_id: {type: string, required: true, description: "Like sensor.lab_co2"}
  returns: {properties: {value: number, is_on: boolean, battery: integer}}
- name: hub_history
  read_only: true
  parameters:
    entity_id: {type: string, required: true}
    hours: {type: integer, required: true}
- name: hub_turn_on
  parameters:
    entity_id: {type: string, required: true}
    brightness: {type: number, description: 0 to 1}
    tone: {enum: [warm, neutral, cold]}
    fade_s: {type: integer}
- name: hub_turn_off
  parameters:
    entity_id: {type: string, required: true}
- name: hub_cover
  description: Move a blind.
  parameters:
    entity_id: {type: string, required: true}
    open_percent: {type: integer, required: true}
- name: hub_setpoint
  parameters:
    entity_id: {type: string, required: true}
    celsius: {type: number, required: true}
- name: hub_scene
  description: Run a saved scene.
  parameters:
    name: {type: string, required: true}
- name: hub_announce
  description: Speak over the loudspeakers.
  parameters:
    text: {type: string, required: true}
    areas: {type: "list[string]", description: Everywhere if omitted}
    chime: {type: boolean}
- name: hub_timer_off
  description: Switch something off later.
  parameters:
    entity_id: {type: string, required: true}
    minutes: {type: integer, required: true}
- name: hub_door_code
  description: Make a temporary code for the front door.
  parameters:
    label: {type: string, required: true}
    valid_until: {type: string, format: date, required: true}
    single_use: {type: boolean}
  returns: {properties: {code: string}}
- name: hub_text
  parameters:
    phone: {type: string, required: true}
    text: {type: string, required: true}
requests:
- query: "light.desk_3 at a quarter, cosy yellowish, easing in over ten seconds"
  code: var_1 = hub_turn_on(entity_id="light.desk_3", brightness=0.25, tone="warm", fade_s=10)
- query: "everyone's left the Studio, lights out"
  code: |-
    var_1 = hub_area_entities(area="Studio", domain="light")
    for loop_var in var_1:
        temp_1 = hub_turn_off(entity_id=loop_var)
- query: "The Plumber is coming while we're all at the offsite, 30 km away. Make a one-time door code labelled that, good through tomorrow, and text it to +44 7700 900654."
  context: "Today is Thursday 2026-06-18."
  code: |-
    var_1 = hub_door_code(label="Plumber", valid_until="2026-06-19", single_use=True)
    var_2 = hub_text(phone="+44 7700 900654", text=var_1.code)
- query: "cover.east halfway, cover.south fully shut"
  code: |-
    var_1 = hub_cover(entity_id="cover.east", open_percent=50)
    var_2 = hub_cover(entity_id="cover.south", open_percent=0)
- query: "show me the lobby camera"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Boardroom Thermostat two degrees above its current value"
  code: |-
    var_1 = hub_resolve(friendly_name="Boardroom Thermostat")
    var_2 = hub_state(entity_id=var_1)
    var_3 = hub_setpoint(entity_id=var_1, celsius=var_2.value + 2)
- query: "switch.fan on if sensor.lab_co2 reads over 1200"
  code: |-
    var_1 = hub_state(entity_id="sensor.lab_co2")
    if var_1.value > 1200:
        temp_1 = hub_turn_on(entity_id="switch.fan")
- query: "change the temperature on climate.annex"
  code: |-
    var_1 = ask_user(question="What is the temperature in Celsius?")
    var_2 = hub_setpoint(entity_id="climate.annex", celsius=var_1)
- messages:
  - {role: user, content: "run Movie night and turn off light.hall"}
  - {role: assistant, content: "var_1 = hub_scene(name=\"Movie night\")\nvar_2 = hub_turn_off(entity_id=\"light.hall\")"}
  query: |-
    Result of hub_scene: null
    Error in hub_turn_off: unknown entity; did you mean light.hallway?
  code: var_1 = hub_turn_off(entity_id="light.hallway")
- query: "say 'Pizza is here' in Kitchen and Workshop, skip the ding-dong"
  code: var_1 = hub_announce(text="Pizza is here", areas=["Kitchen", "Workshop"], chime=False)
- query: "Guests arrive at 10. Start the Coffee Urn, have it cut out after an hour and a half, and open the Atrium Blind all the way."
  code: |-
    var_1 = hub_resolve(friendly_name="Coffee Urn")
    var_2 = hub_turn_on(entity_id=var_1)
    var_3 = hub_timer_off(entity_id=var_1, minutes=90)
    var_4 = hub_resolve(friendly_name="Atrium Blind")
    var_5 = hub_cover(entity_id=var_4, open_percent=100)
- query: "what did the Server Room Probe do over the last two days"
  code: |-
    var_1 = hub_resolve(friendly_name="Server Room Probe")
    var_2 = hub_history(entity_id=var_1, hours=48)
- query: "will it be sunny enough tomorrow to need the blinds"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "switch.heater has twenty more minutes"
  code: var_1 = hub_timer_off(entity_id="switch.heater", minutes=20)
- messages:
  - {role: user, content: "what's in the Loft"}
  - {role: assistant, content: var_1 = hub_area_entities(area="Loft")}
  context: 'Result of hub_area_entities: ["light.loft_main", "switch.loft_printer", "cover.loft_sky"]'
  query: "cut the printer"
  code: var_1 = hub_turn_off(entity_id="switch.loft_printer")
- query: "readings from all sensors in the Basement"
  code: |-
    var_1 = hub_area_entities(area="Basement", domain="sensor")
    for loop_var in var_1:
        temp_1 = hub_state(entity_id=loop_var)
- query: "door code for the Cleaner"
  code: |-
    var_1 = ask_user(question="What is the date until which it is valid?")
    var_2 = hub_door_code(label="Cleaner", valid_until=var_1)
- query: "We're shooting product photos for about 3 hours: Key Light on at full in a bluish white, and Neon Sign off."
  code: |-
    var_1 = hub_resolve(friendly_name="Key Light")
    var_2 = hub_turn_on(entity_id=var_1, brightness=1.0, tone="cold")
    var_3 = hub_resolve(friendly_name="Neon Sign")
    var_4 = hub_turn_off(entity_id=var_3)
- query: "did someone leave switch.iron on?"
  code: var_1 = hub_state(entity_id="switch.iron")
- query: "do the Closing time scene"
  code: var_1 = hub_scene(name="Closing time")
- query: "pair the new motion sensor I just unboxed"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "climate.a and climate.b both nineteen and a half"
  code: |-
    var_1 = hub_setpoint(entity_id="climate.a", celsius=19.5)
    var_2 = hub_setpoint(entity_id="climate.b", celsius=19.5)
- messages:
  - {role: user, content: "light.stage at 80%"}
  - {role: assistant, content: 'var_1 = hub_turn_on(entity_id="light.stage", brightness=0.8)'}
  query: "too much, half that"
  code: var_1 = hub_turn_on(entity_id="light.stage", brightness=0.4)
- query: "did someone leave the Soldering Station on?"
  code: |-
    var_1 = hub_resolve(friendly_name="Soldering Station")
    var_2 = hub_state(entity_id=var_1)
