tools:
- name: crew.find
  description: Staff number for a crew member's name.
  read_only: true
  parameters:
    name: {type: string, required: true}
  returns: {type: integer}
- name: crew.roster
  description: Legs a crew member is down to fly, in time order.
  read_only: true
  parameters:
    staff: {type: integer, required: true}
    date: {type: string, format: date, description: One day only}
  returns: {type: array, items: {properties: {leg: string, dest: string}}}
- name: crew.dutyHoursLeft
  description: Legal duty hours remaining today.
  read_only: true
  parameters:
    staff: {type: integer, required: true}
  returns: {type: number}
- name: crew.standby
  description: Reserves at a base, next in line first.
  read_only: true
  parameters:
    base: {type: string, required: true, description: IATA airport code}
    rank: {enum: [captain, first_officer, purser, attendant], required: true}
    fleet: {type: string, description: "e.g. A320"}
  returns: {type: array, items: {properties: {staff: integer, name: string}}}
- name: crew.markUnfit
  parameters:
    staff: {type: integer, required: true}
    cause: {enum: [sick, fatigue, compassionate], required: true}
    days: {type: integer, default: 1}
- name: crew.notify
  description: Push a message to crew phones.
  parameters:
    staff: {type: array, items: {type: integer}, required: true}
    body: {type: string, required: true}
    mustAcknowledge: {type: boolean}
- name: leg.lookup
  description: The leg that a flight number operates on a date.
  read_only: true
  parameters:
    flight: {type: string, required: true}
    date: {type: string, format: date, required: true}
  returns: {properties: {leg: string, origin: string, blockHours: number}}
- name: leg.crew
  description: Staff numbers on a leg.
  read_only: true
  parameters:
    leg: {type: string, required: true}
  returns: {type: array, items: {type: integer}}
- name: leg.assign
  description: Put someone on a leg as working crew.
  parameters:
    leg: {type: string, required: true}
    staff: {type: integer, required: true}
- name: leg.deadhead
  description: Seat someone on a leg as a passenger to position them.
  parameters:
    leg: {type: string, required: true}
    staff: {type: integer, required: true}
- name: leg.unassign
  parameters:
    leg: {type: string, required: true}
    staff: {type: integer, required: true}
- name: leg.delay
  parameters:
    leg: {type: string, required: true}
    minutes: {type: integer, required: true}
    cause: {enum: [crew, weather, technical, atc]}
- name: layover.hotel
  description: Book one crew member a room.
  parameters:
    staff: {type: integer, required: true}
    airport: {type: string, required: true, description: IATA code}
    nights: {type: integer, default: 1}
requests:
- query: "Annika Berg just called in with flu, three days"
  code: |-
    var_1 = crew.find(name="Annika Berg")
    var_2 = crew.markUnfit(staff=var_1, cause="sick", days=3)
- query: "L-5520 slips an hour and a quarter, fog"
  code: var_1 = leg.delay(leg="L-5520", minutes=75, cause="weather")
- query: "Today's ZK418 is short a first officer. Call out the next reserve at its departure airport."
  context: "Today is Friday 2025-12-19."
  code: |-
    var_1 = leg.lookup(flight="ZK418", date="2025-12-19")
    var_2 = crew.standby(base=var_1.origin, rank="first_officer")
    var_3 = leg.assign(leg=var_1.leg, staff=var_2[0].staff)
- query: "The aircraft that did L-771 has a cracked windscreen and the part will not reach FNC for 48 hours. The 162 passengers are being dealt with by another desk. I need rooms there for the whole crew, two nights."
  code: |-
    var_1 = leg.crew(leg="L-771")
    for loop_var in var_1:
        temp_1 = layover.hotel(staff=loop_var, airport="FNC", nights=2)
- query: "Rebook the passengers from L-771"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "reserve A330 captains at Heathrow and at Gatwick"
  code: |-
    var_1 = crew.standby(base="LHR", rank="captain", fleet="A330")
    var_2 = crew.standby(base="LGW", rank="captain", fleet="A330")
- query: "Tell everyone on L-3008 \"Report time now 14:10\", and I need them to confirm they've read it"
  code: |-
    var_1 = leg.crew(leg="L-3008")
    var_2 = crew.notify(staff=var_1, body="Report time now 14:10", mustAcknowledge=True)
- query: "40412 rides down the back on L-96, not operating"
  code: var_1 = leg.deadhead(leg="L-96", staff=40412)
- query: "Put 31877 on ZK92 on 2026-03-14 provided her remaining duty hours cover its block time"
  code: |-
    var_1 = leg.lookup(flight="ZK92", date="2026-03-14")
    var_2 = crew.dutyHoursLeft(staff=31877)
    if var_2 >= var_1.blockHours:
        temp_1 = leg.assign(leg=var_1.leg, staff=31877)
- query: "hold L-204, ATC restriction"
  code: |-
    var_1 = ask_user(question="What is the delay in minutes?")
    var_2 = leg.delay(leg="L-204", minutes=var_1, cause="atc")
- messages:
  - {role: user, content: "pursers on standby at DUB?"}
  - {role: assistant, content: 'var_1 = crew.standby(base="DUB", rank="purser")'}
  context: 'Result of crew.standby: [{"staff": 22019, "name": "Ciara Doyle"}, {"staff": 22540, "name": "Marek Hruby"}]'
  query: "Marek takes L-615"
  code: var_1 = leg.assign(leg="L-615", staff=22540)
- query: "clear Diego Paredes's flying for tomorrow"
  context: "Today is Tuesday 2027-06-01."
  code: |-
    var_1 = crew.find(name="Diego Paredes")
    var_2 = crew.roster(staff=var_1, date="2027-06-02")
    for loop_var in var_2:
        temp_1 = leg.unassign(leg=loop_var.leg, staff=var_1)
- query: "When does 31877's medical certificate expire?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "on L-48 take 10233 off and put 10901 on"
  code: |-
    var_1 = leg.unassign(leg="L-48", staff=10233)
    var_2 = leg.assign(leg="L-48", staff=10901)
- query: "Staff 27765 has phoned from the hotel. There was a wedding on the floor below until 4 and he has had perhaps 2 hours of sleep. He says he is too exhausted to operate safely, so please record that."
  code: var_1 = crew.markUnfit(staff=27765, cause="fatigue")
- query: "Get Leila Mansour a room wherever her next leg lands"
  code: |-
    var_1 = crew.find(name="Leila Mansour")
    var_2 = crew.roster(staff=var_1)
    var_3 = layover.hotel(staff=var_1, airport=var_2[0].dest)
- query: "anyone on L-1190 with less than 4 hours of duty left comes off it"
  code: |-
    var_1 = leg.crew(leg="L-1190")
    for loop_var in var_1:
        temp_1 = crew.dutyHoursLeft(staff=loop_var)
        if temp_1 < 4:
            temp_2 = leg.unassign(leg="L-1190", staff=loop_var)
- query: "msg 1102, 1187 and 1340: Crew bus leaves from door 5"
  code: var_1 = crew.notify(staff=[1102, 1187, 1340], body="Crew bus leaves from door 5")
- query: "ZK7 of 9 August 2024 has a hydraulic leak, push it two hours"
  code: |-
    var_1 = leg.lookup(flight="ZK7", date="2024-08-09")
    var_2 = leg.delay(leg=var_1.leg, minutes=120, cause="technical")
- query: "how much fuel should we load for L-33"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Are 5501 and 5502 near their limits? Hours left for each."
  code: |-
    var_1 = crew.dutyHoursLeft(staff=5501)
    var_2 = crew.dutyHoursLeft(staff=5502)
- messages:
  - {role: user, content: "hotel at JFK for 8814"}
  - {role: assistant, content: 'var_1 = layover.hotel(staff=8814, airport="JFK")'}
  query: "ok next thing, who's working L-2750"
  code: var_1 = leg.crew(leg="L-2750")
- query: "We need Kenji Mori in Lisbon for an early start, and he is sitting at home 900 miles away. Please position him as a passenger on flight ZK260 on 4 May 2026; he must not be counted as part of the operating crew."
  code: |-
    var_1 = crew.find(name="Kenji Mori")
    var_2 = leg.lookup(flight="ZK260", date="2026-05-04")
    var_3 = leg.deadhead(leg=var_2.leg, staff=var_1)
- query: "what's 19044 flying on Christmas Day 2025"
  code: var_1 = crew.roster(staff=19044, date="2025-12-25")
