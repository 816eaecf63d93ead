tools:
- name: place_to_grid
  description: Grid reference of a named crag or summit.
  read_only: true
  parameters:
    place: {type: string, required: true}
  returns: {type: string, description: Grid reference}
- name: callout_open
  parameters:
    grid: {type: string, required: true, description: "Grid reference, e.g. NY215072"}
    nature: {enum: [injury, lost, cragfast, overdue, animal], description: Cragfast means stuck and unable to move up or down}
    party_size: {type: integer}
    conscious: {type: boolean}
    informant_phone: {type: string}
  returns: {properties: {callout: integer}}
- name: callout_close
  description: Stand the team down.
  parameters:
    callout: {type: integer, required: true}
- name: volunteers_available
  description: "Who can come out now, nearest to base first."
  read_only: true
  parameters:
    skill: {enum: [medic, rope, swiftwater, dog_handler, driver]}
  returns: {type: array, items: {properties: {callsign: string, minutes_away: integer}}}
- name: volunteer_task
  description: Send a volunteer on a callout.
  parameters:
    callout: {type: integer, required: true}
    callsign: {type: string, required: true}
- name: volunteer_safe
  description: Note that a volunteer is off the hill.
  parameters:
    callsign: {type: string, required: true}
- name: radio_log
  parameters:
    callout: {type: integer, required: true}
    entry: {type: string, required: true}
- name: summit_weather
  description: What the nearest summit station is reading at present.
  read_only: true
  parameters:
    grid: {type: string, required: true}
  returns: {properties: {wind_mph: integer, temp_c: number}}
- name: helicopter_request
  parameters:
    callout: {type: integer, required: true}
    winch: {type: boolean, description: True when it cannot land}
requests:
- query: "Kilo4 back at the cars"
  code: var_1 = volunteer_safe(callsign="Kilo4")
- query: "sheep stuck on a ledge at Dow Crag, farmer wants a hand"
  code: |-
    var_1 = place_to_grid(place="Dow Crag")
    var_2 = callout_open(grid=var_1, nature="animal")
- query: "Police have passed us a job at NY342151. A woman of 61 has fallen about 5 metres and broken her leg, and she's awake and talking. There are four in the group counting her, and her husband is the one who rang, on 07700 900271."
  code: var_1 = callout_open(grid="NY342151", nature="injury", party_size=4, conscious=True, informant_phone="07700 900271")
- query: "Will the cloud lift off Scafell by dawn?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "everyone within twenty minutes onto 88"
  code: |-
    var_1 = volunteers_available()
    for loop_var in var_1:
        if loop_var.minutes_away <= 20:
            temp_1 = volunteer_task(callout=88, callsign=loop_var.callsign)
- messages:
  - {role: user, content: "Lost walker at SD273978, send Kilo2"}
  - {role: assistant, content: "var_1 = callout_open(grid=\"SD273978\", nature=\"lost\")\nvar_2 = volunteer_task(callout=var_1, callsign=\"Kilo2\")"}
  query: "Result of callout_open: {\"callout\": 114}\nError in volunteer_task: callout must be an integer, got an object"
  code: var_1 = volunteer_task(callout=114, callsign="Kilo2")
- query: "who've we got for a river job, and who has a search dog"
  code: |-
    var_1 = volunteers_available(skill="swiftwater")
    var_2 = volunteers_available(skill="dog_handler")
- query: "how's it blowing on Great Gable"
  code: |-
    var_1 = place_to_grid(place="Great Gable")
    var_2 = summit_weather(grid=var_1)
- query: "Two lads haven't come back to their hostel, start a job"
  code: |-
    var_1 = ask_user(question="What is the grid reference?")
    var_2 = callout_open(grid=var_1, nature="overdue", party_size=2)
- query: "91: log 'Found in the pub, safe and well' and call it off"
  code: |-
    var_1 = radio_log(callout=91, entry="Found in the pub, safe and well")
    var_2 = callout_close(callout=91)
- query: "need air support on 73, nowhere flat to put down"
  code: var_1 = helicopter_request(callout=73, winch=True)
- query: "closest doctor or paramedic to 102"
  code: |-
    var_1 = volunteers_available(skill="medic")
    var_2 = volunteer_task(callout=102, callsign=var_1[0].callsign)
- query: "Ping the casualty's phone for a location"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The carry-out on 57 would take 3 hours and she's getting cold. Look at the wind at NY248064. If it's below 45 mph ask for the helicopter, and otherwise write 'Too windy to fly, stretcher carry' in the log."
  code: |-
    var_1 = summit_weather(grid="NY248064")
    if var_1.wind_mph < 45:
        temp_1 = helicopter_request(callout=57)
    else:
        temp_2 = radio_log(callout=57, entry="Too windy to fly, stretcher carry")
- query: "conditions at NN166712 right now"
  code: var_1 = summit_weather(grid="NN166712")
- messages:
  - {role: user, content: "Rope people free?"}
  - {role: assistant, content: 'var_1 = volunteers_available(skill="rope")'}
  context: 'Result of volunteers_available: [{"callsign": "Kilo9", "minutes_away": 6}, {"callsign": "Kilo15", "minutes_away": 11}, {"callsign": "Kilo3", "minutes_away": 70}]'
  query: "the two close ones to 120"
  code: |-
    var_1 = volunteer_task(callout=120, callsign="Kilo9")
    var_2 = volunteer_task(callout=120, callsign="Kilo15")
- query: "Kilo11 is heading for 64"
  code: var_1 = volunteer_task(callout=64, callsign="Kilo11")
- query: "put a line in the log for 45"
  code: |-
    var_1 = ask_user(question="What is the log entry?")
    var_2 = radio_log(callout=45, entry=var_1)
- query: "A scrambler has frozen halfway up Jack's Rake and daren't go on or come back. He isn't hurt and there's about 90 minutes of daylight left. Kilo6 happens to be walking just below, so start the job and put her on it."
  code: |-
    var_1 = place_to_grid(place="Jack's Rake")
    var_2 = callout_open(grid=var_1, nature="cragfast")
    var_3 = volunteer_task(callout=var_2.callout, callsign="Kilo6")
- query: "I'd like to give the team 50 pounds as a thank you"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Kilo1, Kilo8 and Kilo20 all down safe"
  code: |-
    var_1 = volunteer_safe(callsign="Kilo1")
    var_2 = volunteer_safe(callsign="Kilo8")
    var_3 = volunteer_safe(callsign="Kilo20")
- query: "Nearest two who can take the Land Rovers, callout 39"
  code: |-
    var_1 = volunteers_available(skill="driver")
    for loop_var in var_1[0:2]:
        temp_1 = volunteer_task(callout=39, callsign=loop_var.callsign)
- messages:
  - {role: user, content: "Helicopter for 77"}
  - {role: assistant, content: 'var_1 = helicopter_request(callout=77)'}
  query: "meanwhile 76 is over, they walked off on their own"
  code: var_1 = callout_close(callout=76)
- query: "I'm home now, mark me off the hill"
  context: "The user's callsign is Kilo17."
  code: var_1 = volunteer_safe(callsign="Kilo17")
