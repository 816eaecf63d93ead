# Constraints, unions, envelopes, and names that are no Python names.
- name: GET /v1/devices
  description: List devices.
  parameters:
    X-Region: {type: str, pattern: "^[a-z]{2}-[^\\W_a-z]{2}$"}
    page_token: str
    offline: bool
  returns:
    type: dict
    properties:
      devices: {type: list, items: {type: dict, properties: {device_id: int, battery: int}}}
      total: int
- name: reboot-device
  description: Reboot a device.
  parameters:
    device_id: {type: int, minimum: 1000}
    delay_seconds: {type: int, multipleOf: 15, maximum: 90}
  required: [device_id]
- name: move_point
  parameters:
    from: {type: list, items: {type: float, exclusiveMinimum: -1, exclusiveMaximum: 1},
      minItems: 2, maxItems: 2}
    offset: {anyOf: [{type: float}, {type: "null"}]}
    mode: {enum: [1, 2, fast, null]}
  required: [from]
- name: save_settings
  description: Saves the {settings} of a session.
  parameters:
    session_id: {type: str, format: uuid}
    settings: dict
    matrix: {type: list, items: {type: list, items: int}}
    label: {type: str, maxLength: 6}
    expires_on: {type: str, description: "The last day, e.g. 31/12/2030, 01/02/2031"}
  required: [session_id, settings]
