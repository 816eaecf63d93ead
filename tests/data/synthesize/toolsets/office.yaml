# Dotted and camelCase names.
- name: users.me
  description: Returns the signed-in user.
  returns: {type: dict, properties: {id: str, name: str, email: {type: str, format: email}}}
- name: users.lookup
  description: Finds a user by name.
  parameters:
    name: str
  required: [name]
  returns: {type: dict, properties: {id: str, email: {type: str, format: email}, timezone: str}}
- name: calendar.events.list
  description: Lists events.
  parameters:
    userId: str
    startDate: {type: str, format: date}
    endDate: {type: str, format: date}
    maxResults: {type: int, default: 10}
  returns: {type: list, items: {type: dict, properties: {eventId: str, title: str,
    durationMinutes: int}}}
- name: calendar.events.create
  description: Creates an event.
  parameters:
    title: str
    startTime: {type: str, format: date-time}
    endTime: {type: str, format: date-time}
    attendeeIds: {type: 'list[str]', description: user IDs}
    location: str
  required: [title, startTime]
  returns: {type: dict, properties: {eventId: str}}
- name: calendar.events.delete
  description: Deletes an event.
  parameters:
    eventId: str
  required: [eventId]
  returns: None
- name: rescheduleEvent
  description: Moves an event to another time.
  parameters:
    eventId: str
    newTime: {type: str, format: date-time}
  required: [eventId, newTime]
  returns: bool
- name: findRoom
  description: Finds a room by name.
  parameters:
    name: str
  required: [name]
  returns: {type: str, description: the room's ID}
- name: getRoomTemperature
  description: Gets the temperature of a room.
  parameters:
    roomId: str
  required: [roomId]
  returns: {type: float, description: degrees Celsius}
- name: setRoomTemperature
  description: Sets the temperature of a room.
  parameters:
    roomId: str
    temperature: float
  required: [roomId, temperature]
  returns: None
- name: turnOffLights
  description: Turns off the lights in a room.
  parameters:
    roomId: str
  required: [roomId]
  returns: None
- name: drive.files.search
  description: Searches files.
  parameters:
    query: str
    ownerId: str
    type: {enum: [DOC, SHEET, SLIDE_DECK]}
  required: [query]
  returns: {type: 'list[str]', description: file IDs}
- name: shareFile
  description: Shares a file with a user.
  parameters:
    fileId: str
    userId: str
    role: {enum: [reader, writer]}
  required: [fileId, userId]
  returns: bool
- name: transferMoney
  description: Transfers money between accounts.
  parameters:
    fromAccountId: int
    toAccountId: int
    amount: float
    currency: str
  required: [fromAccountId, toAccountId, amount]
  returns: bool
