tools:
- name: traffic.conditions
  description: "Get live traffic on a road."
  parameters:
    road: {type: string, required: true, description: "Road name or number."}
    direction: {type: string, enum: ["north", "south", "east", "west"], description: "Direction of travel."}
    include_incidents: {type: boolean, description: "List crashes and roadwork."}
- name: traffic.commute_time
  description: "Estimate driving time in traffic."
  parameters:
    start: {type: string, required: true, description: "Starting point."}
    end: {type: string, required: true, description: "Destination."}
    leave_at: {type: string, description: "Departure as 24-hour HH:MM. Defaults to now."}
requests:
- query: "Is I-95 backed up?"
  code: |-
    var_1 = traffic.conditions(road="I-95")
- query: "How's traffic on US-101 southbound?"
  code: |-
    var_1 = traffic.conditions(road="US-101", direction="south")
- query: "We haven't moved in ten minutes. Are there any crashes on I-70 west?"
  code: |-
    var_1 = traffic.conditions(road="I-70", direction="west", include_incidents=True)
- query: "How long is the drive from Marietta to Buckhead?"
  code: |-
    var_1 = traffic.commute_time(start="Marietta", end="Buckhead")
- query: "If I leave Naperville at 7:20 AM, how long will it take to reach O'Hare?"
  code: |-
    var_1 = traffic.commute_time(start="Naperville", end="O'Hare", leave_at="07:20")
- query: "Check conditions on Lake Shore Drive, please."
  code: |-
    var_1 = traffic.conditions(road="Lake Shore Drive")
- query: "Estimate my commute to Redmond from Ballard at 5 PM."
  code: |-
    var_1 = traffic.commute_time(start="Ballard", end="Redmond", leave_at="17:00")
- query: "Which is moving better northbound, I-5 or I-405?"
  code: |-
    var_1 = traffic.conditions(road="I-5", direction="north")
    var_2 = traffic.conditions(road="I-405", direction="north")
- query: "Compare leaving Katy for Houston at 6 AM, 7 AM and 8 AM."
  code: |-
    var_1 = traffic.commute_time(start="Katy", end="Houston", leave_at="06:00")
    var_2 = traffic.commute_time(start="Katy", end="Houston", leave_at="07:00")
    var_3 = traffic.commute_time(start="Katy", end="Houston", leave_at="08:00")
- query: "Tell me about any roadwork on Route 9 and the drive time from Natick to Brookline."
  code: |-
    var_1 = traffic.conditions(road="Route 9", include_incidents=True)
    var_2 = traffic.commute_time(start="Natick", end="Brookline")
- query: "How long to the stadium from Mesa, and how long from Gilbert?"
  code: |-
    var_1 = traffic.commute_time(start="Mesa", end="stadium")
    var_2 = traffic.commute_time(start="Gilbert", end="stadium")
- query: "Pay my speeding ticket from last month."
  code: "#Unanswerable_Invalid_Query_Error"
