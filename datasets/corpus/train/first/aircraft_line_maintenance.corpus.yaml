tools:
- name: mro_tailForFlight
  description: "Tells you which aircraft (tail, e.g. EI-KLM) is planned on a flight number today and where it is parked."
  read_only: true
  parameters:
    flightNo: {type: string, required: true}
  returns: {properties: {tail: string, station: string}}
- name: mro_fleet
  description: "Lists our aircraft. Narrow it by model, e.g. ATR72, or by the three-letter station at which they stay overnight."
  read_only: true
  parameters:
    model: {type: string}
    station: {type: string}
  returns: {type: array, items: {properties: {tail: string, cycles: integer}}}
- name: mro_openDefects
  description: "The unresolved technical log entries of an aircraft, latest first. A no-go entry means that it must not fly."
  read_only: true
  parameters:
    tail: {type: string, required: true}
  returns: {properties: {anyNoGo: boolean, entries: {type: array, items: {properties: {defectNo: integer, partNo: string}}}}}
- name: mro_logDefect
  description: "Writes a new entry in the technical log."
  parameters:
    tail: {type: string, required: true}
    report: {type: string, required: true}
    ata: {type: integer, description: "System chapter: 21 air conditioning, 25 cabin equipment, 29 hydraulics, 32 landing gear, 33 lights"}
  returns: {properties: {defectNo: integer}}
- name: mro_deferDefect
  description: "Lets the aircraft fly with a defect for a limited time. Category B allows 3 days, C allows 10 days and D allows 120 days."
  parameters:
    defectNo: {type: integer, required: true}
    category: {enum: [B, C, D], required: true}
- name: mro_requestPart
  description: "Has stores send a spare to a station. Use priority AOG only where an aircraft is stuck on the ground for want of it; the default is routine."
  parameters:
    partNo: {type: string, required: true}
    station: {type: string, required: true}
    quantity: {type: integer, default: 1}
    priority: {enum: [routine, AOG], default: routine}
- name: mro_planInspection
  description: "Schedules an inspection, for tonight unless a date is given."
  parameters:
    tail: {type: string, required: true}
    check: {enum: [daily, borescope, birdStrike, lightningStrike, hardLanding], required: true}
    date: {type: string, format: date}
- name: mro_ground
  description: "Takes an aircraft out of service."
  parameters:
    tail: {type: string, required: true}
requests:
- query: "QX212 hit a gull on approach, get it inspected"
  code: |-
    var_1 = mro_tailForFlight(flightNo="QX212")
    var_2 = mro_planInspection(tail=var_1.tail, check="birdStrike")
- query: "The engine maker issued bulletin 72-118 overnight, after cracks were found at 2 other operators. It applies to every E190 of ours that has flown more than 15,000 cycles, and each of those needs a borescope."
  code: |-
    var_1 = mro_fleet(model="E190")
    for loop_var in var_1:
        if loop_var.cycles > 15000:
            temp_1 = mro_planInspection(tail=loop_var.tail, check="borescope")
- query: "carry 55120 forward for ten days"
  code: var_1 = mro_deferDefect(defectNo=55120, category="C")
- query: "dailies on EI-RKA and EI-RKB tomorrow"
  context: "Today is Saturday 2025-03-29."
  code: |-
    var_1 = mro_planInspection(tail="EI-RKA", check="daily", date="2025-03-30")
    var_2 = mro_planInspection(tail="EI-RKB", check="daily", date="2025-03-30")
- query: "Write up \"Seat 14C will not recline\" on OY-TLM under cabin equipment and defer it for the longest allowed"
  code: |-
    var_1 = mro_logDefect(tail="OY-TLM", report="Seat 14C will not recline", ata=25)
    var_2 = mro_deferDefect(defectNo=var_1.defectNo, category="D")
- query: "Sign the release to service for OY-TLM"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "we're stuck on stand at NAP with a full load until we get a pair of 3-1546 wheels"
  code: var_1 = mro_requestPart(partNo="3-1546", station="NAP", quantity=2, priority="AOG")
- query: "is the ship on QX870 carrying any snags?"
  code: |-
    var_1 = mro_tailForFlight(flightNo="QX870")
    var_2 = mro_openDefects(tail=var_1.tail)
- messages:
  - {role: user, content: "defer 40871"}
  - {role: assistant, content: "var_1 = ask_user(question=\"What is the category?\")\nvar_2 = mro_deferDefect(defectNo=40871, category=var_1)"}
  query: "the three day one"
  code: var_1 = mro_deferDefect(defectNo=40871, category="B")
- query: "If SE-MPD has a no-go item, take it out of service"
  code: |-
    var_1 = mro_openDefects(tail="SE-MPD")
    if var_1.anyNoGo:
        temp_1 = mro_ground(tail="SE-MPD")
- query: "which ATR72s sleep at BGO"
  code: var_1 = mro_fleet(model="ATR72", station="BGO")
- query: "send a 622-9011 to wherever QX45's aircraft is"
  code: |-
    var_1 = mro_tailForFlight(flightNo="QX45")
    var_2 = mro_requestPart(partNo="622-9011", station=var_1.station)
- query: "How many 622-9011 do stores have on the shelf?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "CS-VBN is in the hangar at OPO for 4 days, which is our chance to clear its backlog. Get the part for each of its open defects sent there."
  code: |-
    var_1 = mro_openDefects(tail="CS-VBN")
    for loop_var in var_1.entries:
        temp_1 = mro_requestPart(partNo=loop_var.partNo, station="OPO")
- query: "PH-ZZA came down at 2.4g. Pull it from service and schedule the proper check."
  code: |-
    var_1 = mro_ground(tail="PH-ZZA")
    var_2 = mro_planInspection(tail="PH-ZZA", check="hardLanding")
- query: "I need two 118-440 shipped out"
  code: |-
    var_1 = ask_user(question="What is the station?")
    var_2 = mro_requestPart(partNo="118-440", station=var_1, quantity=2)
- query: "latest entry on LN-WQE can ride under cat B"
  code: |-
    var_1 = mro_openDefects(tail="LN-WQE")
    var_2 = mro_deferDefect(defectNo=var_1.entries[0].defectNo, category="B")
- query: "On his walk-round at 05:40 the captain of EC-JJR noticed a puddle about 20 cm across beneath the right wing. Please enter \"Fluid leak at RH flap actuator\" in the log against the hydraulics chapter."
  code: var_1 = mro_logDefect(tail="EC-JJR", report="Fluid leak at RH flap actuator", ata=29)
- query: "Thunderstorm went right over TRD. Lightning checks on everything that overnights there."
  code: |-
    var_1 = mro_fleet(station="TRD")
    for loop_var in var_1:
        temp_1 = mro_planInspection(tail=loop_var.tail, check="lightningStrike")
- query: "swap a different aircraft onto QX212"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "six 77-203 filters to ARN and four to HEL"
  code: |-
    var_1 = mro_requestPart(partNo="77-203", station="ARN", quantity=6)
    var_2 = mro_requestPart(partNo="77-203", station="HEL", quantity=4)
- query: "crew of QX603 report 'Left taxi light inop', log it"
  code: |-
    var_1 = mro_tailForFlight(flightNo="QX603")
    var_2 = mro_logDefect(tail=var_1.tail, report="Left taxi light inop")
- messages:
  - {role: user, content: "our A220s?"}
  - {role: assistant, content: var_1 = mro_fleet(model="A220")}
  context: 'Result of mro_fleet: [{"tail": "YL-BRA", "cycles": 3120}, {"tail": "YL-BRC", "cycles": 8804}, {"tail": "YL-BRF", "cycles": 950}]'
  query: "borescope the most used one on 5 Nov 2026"
  code: var_1 = mro_planInspection(tail="YL-BRC", check="borescope", date="2026-11-05")
- query: "a catering truck just drove into HB-QRS, it isn't flying anywhere"
  code: var_1 = mro_ground(tail="HB-QRS")
