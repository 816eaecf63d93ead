tools:
- name: searchFlights
  description: "Search flights."
  read_only: true
  parameters:
    origin: {type: string, required: true}
    destination: {type: string, required: true}
    date: {type: string}
    cabin: {type: string, enum: ["economy", "business", "first"]}
    nonstop: {type: boolean}
    passengers: {type: integer}
- name: flightStatus
  description: "Get a flight's status."
  read_only: true
  parameters:
    flightNumber: {type: string, required: true}
    date: {type: string}
requests:
- query: "Is UA1182 running on time?"
  code: |-
    var_1 = flightStatus(flightNumber="UA1182")
- query: "Find flights from Denver to Nashville."
  code: |-
    var_1 = searchFlights(origin="Denver", destination="Nashville")
- query: "I need a nonstop business class flight from JFK to LHR on 2027-03-22."
  code: |-
    var_1 = searchFlights(origin="JFK", destination="LHR", date="2027-03-22", cabin="business", nonstop=True)
- query: "Five of us are going to Cancun for a reunion. We all live in Detroit. What flights are there?"
  code: |-
    var_1 = searchFlights(origin="Detroit", destination="Cancun", passengers=5)
- query: "When does my sister's plane land? She's on DL407."
  code: |-
    var_1 = flightStatus(flightNumber="DL407")
- query: "Can I fly direct from Austin to Amsterdam?"
  code: |-
    var_1 = searchFlights(origin="Austin", destination="Amsterdam", nonstop=True)
- query: "Check the status of AC855 for 2027-01-12."
  code: |-
    var_1 = flightStatus(flightNumber="AC855", date="2027-01-12")
- query: "Look up WN2291, B6615 and AS33 for me."
  code: |-
    var_1 = flightStatus(flightNumber="WN2291")
    var_2 = flightStatus(flightNumber="B6615")
    var_3 = flightStatus(flightNumber="AS33")
- query: "Search Tampa to Hartford on 2027-06-10, and the way back on 2027-06-17."
  code: |-
    var_1 = searchFlights(origin="Tampa", destination="Hartford", date="2027-06-10")
    var_2 = searchFlights(origin="Hartford", destination="Tampa", date="2027-06-17")
- query: "How do economy and first class fares compare from LAX to HNL?"
  code: |-
    var_1 = searchFlights(origin="LAX", destination="HNL", cabin="economy")
    var_2 = searchFlights(origin="LAX", destination="HNL", cabin="first")
- query: "See if AA96 is delayed, and find flights for two from Dallas to Rome as a backup."
  code: |-
    var_1 = flightStatus(flightNumber="AA96")
    var_2 = searchFlights(origin="Dallas", destination="Rome", passengers=2)
- query: "Report my suitcase from UA1182 as lost."
  code: "#Unanswerable_Invalid_Query_Error"
