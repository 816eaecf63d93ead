tools:
- name: time.now
  description: "Get the current time in a city."
  read_only: true
  parameters:
    city: {type: string, required: true, description: "The city's name."}
    format: {type: string, enum: ["12h", "24h"], description: "Clock format."}
- name: time.convert
  description: "Convert a time from one city's zone to another's."
  read_only: true
  parameters:
    time: {type: string, required: true, description: "The time as 24-hour HH:MM."}
    from_city: {type: string, required: true, description: "Source city."}
    to_city: {type: string, required: true, description: "Target city."}
    date: {type: string, description: "YYYY-MM-DD. Defaults to today."}
- name: time.sunrise_sunset
  description: "Get sunrise and sunset times."
  read_only: true
  parameters:
    city: {type: string, required: true, description: "The city's name."}
    date: {type: string, description: "YYYY-MM-DD. Defaults to today."}
requests:
- query: "What time is it in Nairobi?"
  code: |-
    var_1 = time.now(city="Nairobi")
- query: "When it's 9 AM in Chicago, what time is it in Berlin?"
  code: |-
    var_1 = time.convert(time="09:00", from_city="Chicago", to_city="Berlin")
- query: "When does it get dark in Reykjavik?"
  code: |-
    var_1 = time.sunrise_sunset(city="Reykjavik")
- query: "I want to call my grandmother in Manila. Is it too late there?"
  code: |-
    var_1 = time.now(city="Manila")
- query: "Give me the time in Zurich in 24-hour format."
  code: |-
    var_1 = time.now(city="Zurich", format="24h")
- query: "The webinar is at 4:30 PM London time on March 18, 2027. When is that in Denver?"
  code: |-
    var_1 = time.convert(time="16:30", from_city="London", to_city="Denver", date="2027-03-18")
- query: "What time is sunrise in Moab on 2027-05-09?"
  code: |-
    var_1 = time.sunrise_sunset(city="Moab", date="2027-05-09")
- query: "Show the current time in Lima, Accra, Dubai and Perth."
  code: |-
    var_1 = time.now(city="Lima")
    var_2 = time.now(city="Accra")
    var_3 = time.now(city="Dubai")
    var_4 = time.now(city="Perth")
- query: "Convert noon in Toronto to Mumbai time and to Sydney time."
  code: |-
    var_1 = time.convert(time="12:00", from_city="Toronto", to_city="Mumbai")
    var_2 = time.convert(time="12:00", from_city="Toronto", to_city="Sydney")
- query: "Get the 12-hour time in Oslo, plus the sunset there."
  code: |-
    var_1 = time.now(city="Oslo", format="12h")
    var_2 = time.sunrise_sunset(city="Oslo")
- query: "Compare sunset in Juneau on June 21, 2027 and December 21, 2027."
  code: |-
    var_1 = time.sunrise_sunset(city="Juneau", date="2027-06-21")
    var_2 = time.sunrise_sunset(city="Juneau", date="2027-12-21")
- query: "What is the population of Nairobi?"
  code: "#Unanswerable_Invalid_Query_Error"
