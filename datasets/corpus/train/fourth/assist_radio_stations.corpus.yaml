tools:
- name: play_station
  description: "Play a radio station."
  parameters:
    station: {type: string, required: true, description: "Name or call letters."}
    speaker: {type: string, description: "Speaker to play on."}
    volume: {type: integer, description: "From 0 to 100."}
    stop_after: {type: integer, description: "Minutes until it stops."}
- name: browse_stations
  description: "Find radio stations."
  read_only: true
  parameters:
    genre: {type: string, description: "Music or talk format."}
    city: {type: string, description: "Where it broadcasts."}
    limit: {type: integer, description: "Maximum results."}
requests:
- query: "Tune in to KEXP."
  code: |-
    var_1 = play_station(station="KEXP")
- query: "Play WNYC on the Bathroom speaker at volume 30."
  code: |-
    var_1 = play_station(station="WNYC", speaker="Bathroom", volume=30)
- query: "I like falling asleep to the radio. Put on BBC Radio 3 and stop it after half an hour."
  code: |-
    var_1 = play_station(station="BBC Radio 3", stop_after=30)
- query: "What country stations does Nashville have?"
  code: |-
    var_1 = browse_stations(genre="country", city="Nashville")
- query: "Find me four classical stations."
  code: |-
    var_1 = browse_stations(genre="classical", limit=4)
- query: "I'm new to Pittsburgh. What's on the dial here?"
  code: |-
    var_1 = browse_stations(city="Pittsburgh")
- query: "Can I listen to Jazz24 at volume 15?"
  code: |-
    var_1 = play_station(station="Jazz24", volume=15)
- query: "Play KCRW on Studio and WWOZ on Porch."
  code: |-
    var_1 = play_station(station="KCRW", speaker="Studio")
    var_2 = play_station(station="WWOZ", speaker="Porch")
- query: "Browse gospel, blues and soul stations in Memphis."
  code: |-
    var_1 = browse_stations(genre="gospel", city="Memphis")
    var_2 = browse_stations(genre="blues", city="Memphis")
    var_3 = browse_stations(genre="soul", city="Memphis")
- query: "Start WBEZ and list five stations from Havana."
  code: |-
    var_1 = play_station(station="WBEZ")
    var_2 = browse_stations(city="Havana", limit=5)
- query: "Look for news stations in Toronto and in Ottawa."
  code: |-
    var_1 = browse_stations(genre="news", city="Toronto")
    var_2 = browse_stations(genre="news", city="Ottawa")
- query: "Split a $96 bill four ways."
  code: "#Unanswerable_Invalid_Query_Error"
