tools:
- name: driver.get_vehicle
  description: "Gets the driver's registered car."
  parameters: {}
  returns: {properties: {connector: string, battery_pct: integer, active_session_id: string}}
- name: stations.search
  description: "Finds charging stations, nearest first."
  parameters:
    near: {type: string, description: "Place, the current location if omitted."}
    connector: {enum: ["ccs", "nacs", "j1772"], description: "Plug type."}
    min_kw: {type: integer, description: "Least power in kilowatts."}
    open_24h: {type: boolean, description: "Only stations that never close."}
  returns: {type: array, items: {properties: {station_id: string, name: string}}}
- name: stations.status
  description: "Gets live station details."
  parameters:
    station_id: {type: string, required: true, description: "Station ID."}
  returns: {properties: {free_ports: integer, price_per_kwh: number, next_port_id: string}}
- name: stations.bookmark
  description: "Saves a station."
  parameters:
    station_id: {type: string, required: true, description: "Station ID."}
  returns: {properties: {saved: boolean}}
- name: ports.reserve
  description: "Holds a charging port."
  parameters:
    port_id: {type: string, required: true, description: "Port ID."}
    minutes: {type: integer, description: "Default is 15."}
  returns: {properties: {expires_at: string}}
- name: sessions.start
  description: "Starts charging."
  parameters:
    port_id: {type: string, required: true, description: "Port ID."}
    target_pct: {type: integer, description: "Battery level to stop at."}
  returns: {properties: {session_id: string}}
- name: sessions.stop
  description: "Stops charging."
  parameters:
    session_id: {type: string, required: true, description: "Session ID."}
  returns: {properties: {kwh: number, cost: number}}
requests:
- query: "Start charging on port PT-8841-B and stop at 80%."
  code: |-
    var_1 = sessions.start(port_id="PT-8841-B", target_pct=80)
- query: "What does station ST-20917 charge per kWh?"
  code: |-
    var_1 = stations.status(station_id="ST-20917")
- query: "end session cs_f71a02"
  code: |-
    var_1 = sessions.stop(session_id="cs_f71a02")
- query: "Stop my current charge."
  code: |-
    var_1 = driver.get_vehicle()
    var_2 = sessions.stop(session_id=var_1.active_session_id)
- query: "Find chargers near Flagstaff that fit my car."
  code: |-
    var_1 = driver.get_vehicle()
    var_2 = stations.search(near="Flagstaff", connector=var_1.connector)
- query: "We've still got 210 miles to Grandpa Joe's and both kids need a bathroom. Hold the next port at the station nearest Barstow for half an hour."
  code: |-
    var_1 = stations.search(near="Barstow")
    var_2 = stations.status(station_id=var_1[0].station_id)
    var_3 = ports.reserve(port_id=var_2.next_port_id, minutes=30)
- query: "Reserve the next available port at ST-1106."
  code: |-
    var_1 = stations.status(station_id="ST-1106")
    var_2 = ports.reserve(port_id=var_1.next_port_id)
- query: "Around Reno, bookmark all the round-the-clock stations with at least 150 kW."
  code: |-
    var_1 = stations.search(near="Reno", min_kw=150, open_24h=True)
    for loop_var in var_1:
        temp_1 = stations.bookmark(station_id=loop_var.station_id)
- query: "Check how busy the three closest CCS stations are."
  code: |-
    var_1 = stations.search(connector="ccs")
    for loop_var in var_1[:3]:
        temp_1 = stations.status(station_id=loop_var.station_id)
- query: "If my battery is below 30 percent, reserve PT-3302-A."
  code: |-
    var_1 = driver.get_vehicle()
    if var_1.battery_pct < 30:
        temp_1 = ports.reserve(port_id="PT-3302-A")
- query: "Save ST-7754 and tell me my battery level."
  code: |-
    var_1 = stations.bookmark(station_id="ST-7754")
    var_2 = driver.get_vehicle()
- query: "Please start charging up to 90 percent."
  code: |-
    var_1 = ask_user(question="What is the port ID?")
    var_2 = sessions.start(port_id=var_1, target_pct=90)
