tools:
- name: getAirQuality
  description: "Get the air quality in a city."
  parameters:
    city: {type: string, required: true, description: "The city, e.g. Beijing."}
    pollutant: {type: string, description: "A single pollutant, e.g. PM2.5."}
  returns:
    type: object
    properties:
      aqi: {type: integer}
      category: {type: string}
- name: getPollenCount
  description: "Get the pollen count in a city."
  parameters:
    city: {type: string, required: true, description: "The city."}
    plant: {type: string, description: "The plant type, e.g. grass."}
  returns:
    type: object
    properties:
      level: {type: string}
- name: getRiverLevel
  description: "Get the water level at a river gauge."
  parameters:
    gaugeId: {type: string, required: true, description: "The gauge ID."}
  returns:
    type: object
    properties:
      meters: {type: number}
- name: findFreeRoom
  description: "Find a meeting room that is free now."
  parameters:
    seats: {type: integer, required: true, description: "The seats needed."}
  returns:
    type: object
    properties:
      room: {type: string}
- name: reserveRoom
  description: "Reserve a meeting room."
  parameters:
    room: {type: string, required: true, description: "The room name."}
    time: {type: string, required: true, description: "The start in 24-hour HH:MM."}
    subject: {type: string, description: "The meeting subject, e.g. Standup."}
  returns:
    type: object
    properties:
      reservationId: {type: string}
- name: getMyAgenda
  description: "Get my meetings for today."
  parameters: {}
  returns:
    type: object
    properties:
      meetings: {type: "list[string]"}
requests:
- query: "Is the air safe to breathe in Sacramento today?"
  code: |-
    var_1 = getAirQuality(city="Sacramento")
- query: "How bad is the ragweed in Wichita?"
  code: |-
    var_1 = getPollenCount(city="Wichita", plant="ragweed")
- query: "Get the river level at gauge 07374000."
  code: |-
    var_1 = getRiverLevel(gaugeId="07374000")
- query: "Reserve Kepler 2B for 3:30 pm."
  code: |-
    var_1 = reserveRoom(room="Kepler 2B", time="15:30")
- query: "I need a room for nine people right away. Is one available?"
  code: |-
    var_1 = findFreeRoom(seats=9)
- query: "What's on my calendar today?"
  code: |-
    var_1 = getMyAgenda()
- query: "Play some relaxing jazz."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "First, find a free room with 12 seats. Then reserve it for 10:00 with the subject \"Flood Briefing\". Finally, get the level at gauge MS-41c."
  code: |-
    var_1 = findFreeRoom(seats=12)
    var_2 = reserveRoom(room=var_1.room, time="10:00", subject="Flood Briefing")
    var_3 = getRiverLevel(gaugeId="MS-41c")
- query: "Check the ozone in Phoenix. Additionally, check the pollen there. After that, show my agenda. Lastly, book the Mesquite room at 1 pm."
  code: |-
    var_1 = getAirQuality(city="Phoenix", pollutant="ozone")
    var_2 = getPollenCount(city="Phoenix")
    var_3 = getMyAgenda()
    var_4 = reserveRoom(room="Mesquite", time="13:00")
- query: "List today's meetings. Once done, reserve Boardroom at 9:15 am for Budget Review. Then see whether any 4-seat room is free."
  code: |-
    var_1 = getMyAgenda()
    var_2 = reserveRoom(room="Boardroom", time="09:15", subject="Budget Review")
    var_3 = findFreeRoom(seats=4)
- query: "I am compiling the daily bulletin, so read gauge 1180. Read gauge 1194 too. Next, get the air quality for Tacoma. Get the NO2 reading for Everett. Finally, get the birch pollen count in Olympia."
  code: |-
    var_1 = getRiverLevel(gaugeId="1180")
    var_2 = getRiverLevel(gaugeId="1194")
    var_3 = getAirQuality(city="Tacoma")
    var_4 = getAirQuality(city="Everett", pollutant="NO2")
    var_5 = getPollenCount(city="Olympia", plant="birch")
- query: "Look for an open room that seats 20. Then tell me the pollen level in Raleigh. Also report how high the water is at gauge nr_55x."
  code: |-
    var_1 = findFreeRoom(seats=20)
    var_2 = getPollenCount(city="Raleigh")
    var_3 = getRiverLevel(gaugeId="nr_55x")
