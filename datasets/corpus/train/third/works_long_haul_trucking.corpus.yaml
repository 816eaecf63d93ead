tools:
- name: driver_lookup
  description: Find a driver by name or by mobile number.
  read_only: true
  parameters:
    name: {type: string}
    phone: {type: string}
  returns: {properties: {driver_id: string, truck_id: string}}
- name: driver_self
  description: The signed-in driver.
  read_only: true
  returns: {properties: {driver_id: string, truck_id: string}}
- name: driver_hours
  description: Legal driving time left today.
  read_only: true
  parameters:
    driver_id: {type: string, required: true}
  returns: {type: number, description: Hours}
- name: load_search
  description: "Freight on offer, best paying first."
  read_only: true
  parameters:
    origin: {type: string, required: true, description: "City, ST"}
    destination: {type: string, description: "City, ST"}
    trailer: {enum: [dry_van, reefer, flatbed, tanker]}
    max_lbs: {type: integer}
    team: {type: boolean, description: Needs two drivers}
    pickup: {type: string, description: MM/DD/YYYY}
  returns: {type: array, items: {properties: {load_id: string, pay: number}}}
- name: load_assign
  parameters:
    load_id: {type: string, required: true}
    driver_id: {type: string, required: true}
- name: load_release
  description: Take a load off its driver and put it back on offer.
  parameters:
    load_id: {type: string, required: true}
- name: load_milestone
  parameters:
    load_id: {type: string, required: true}
    event: {enum: [at_shipper, loaded, at_receiver, delivered], required: true}
- name: load_list
  description: Loads assigned to a driver.
  read_only: true
  parameters:
    driver_id: {type: string, required: true}
  returns: {type: array, items: {properties: {load_id: string, pay: number}}}
- name: detention_bill
  description: Charge a customer for time spent waiting at a dock.
  parameters:
    load_id: {type: string, required: true}
    minutes: {type: integer, required: true}
- name: truck_locate
  read_only: true
  parameters:
    truck_id: {type: string, required: true}
  returns: {properties: {city: {type: string, description: "City, ST"}, fuel_pct: integer}}
- name: fuel_advance
  description: Put money on a driver's fuel card.
  parameters:
    driver_id: {type: string, required: true}
    cents: {type: integer, required: true}
- name: paperwork_send
  description: Mail the documents of a load.
  parameters:
    load_id: {type: string, required: true}
    email: {type: string, required: true}
    docs: {type: array, items: {enum: [rate_confirmation, bill_of_lading, proof_of_delivery]}}
requests:
- query: "L-5520 empty and signed for"
  code: var_1 = load_milestone(load_id="L-5520", event="delivered")
- query: "I'll be unloading in Fresno, California on the 8th and I'd like something frozen going toward Denver, Colorado that picks up on June 9, 2026. I drive solo, and with my 53 footer I can't scale more than 42,000 pounds."
  code: var_1 = load_search(origin="Fresno, CA", destination="Denver, CO", trailer="reefer", max_lbs=42000, team=False, pickup="06/09/2026")
- query: "how long can I keep rolling today"
  code: |-
    var_1 = driver_self()
    var_2 = driver_hours(driver_id=var_1.driver_id)
- query: "sat two and a half hours at the dock on L-310, make them pay"
  code: var_1 = detention_bill(load_id="L-310", minutes=150)
- query: "Edit D-44's log so last night shows as sleeper berth"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Where's Harpreet Gill?"
  code: |-
    var_1 = driver_lookup(name="Harpreet Gill")
    var_2 = truck_locate(truck_id=var_1.truck_id)
- query: "Luis Ibarra is out sick, pull all his freight"
  code: |-
    var_1 = driver_lookup(name="Luis Ibarra")
    var_2 = load_list(driver_id=var_1.driver_id)
    for loop_var in var_2:
        temp_1 = load_release(load_id=loop_var.load_id)
- query: "the guy calling from 615-555-0142 needs $250 for diesel"
  code: |-
    var_1 = driver_lookup(phone="615-555-0142")
    var_2 = fuel_advance(driver_id=var_1.driver_id, cents=25000)
- messages:
  - {role: user, content: "flatbed out of Gary, Indiana?"}
  - {role: assistant, content: 'var_1 = load_search(origin="Gary, IN", trailer="flatbed")'}
  context: 'Result of load_search: [{"load_id": "L-771", "pay": 2900}, {"load_id": "L-768", "pay": 1450}]'
  query: "the 1450 one goes to D-9"
  code: var_1 = load_assign(load_id="L-768", driver_id="D-9")
- query: "Give L-92 to D-17, as long as she has at least 6 hours left"
  code: |-
    var_1 = driver_hours(driver_id="D-17")
    if var_1 >= 6:
        temp_1 = load_assign(load_id="L-92", driver_id="D-17")
- query: "The broker wants the POD and the BOL for L-4108 at ap.o_reilly-freight@example.net before they'll pay."
  code: var_1 = paperwork_send(load_id="L-4108", email="ap.o_reilly-freight@example.net", docs=["proof_of_delivery", "bill_of_lading"])
- query: "load up D-30's fuel card"
  code: |-
    var_1 = ask_user(question="What is the amount in cents?")
    var_2 = fuel_advance(driver_id="D-30", cents=var_1)
- query: "L-61 just pulled in at the pickup, L-62 has freight on and doors sealed"
  code: |-
    var_1 = load_milestone(load_id="L-61", event="at_shipper")
    var_2 = load_milestone(load_id="L-62", event="loaded")
- query: "find me a truck stop with showers near Amarillo"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "What have I got lined up?"
  context: "Today is Monday 2024-04-15. The user's driver ID is D-206."
  code: var_1 = load_list(driver_id="D-206")
- query: "Truck TR-18 has been sitting empty for 2 days and it's costing us 400 a day. See what city it's in, look for anything leaving from there, any trailer, and put D-53 on whichever pays the most."
  code: |-
    var_1 = truck_locate(truck_id="TR-18")
    var_2 = load_search(origin=var_1.city)
    var_3 = load_assign(load_id=var_2[0].load_id, driver_id="D-53")
- messages:
  - {role: user, content: "Advance D-8 $100 and give him L-45"}
  - {role: assistant, content: "var_1 = fuel_advance(driver_id=\"D-8\", cents=10000)\nvar_2 = load_assign(load_id=\"L-45\", driver_id=\"D-8\")"}
  query: |-
    Result of fuel_advance: null
    Error in load_assign: L-45 is still on another driver; release it first
  code: |-
    var_1 = load_release(load_id="L-45")
    var_2 = load_assign(load_id="L-45", driver_id="D-8")
- query: "anything from Tulsa OK or Wichita KS to Dallas TX"
  code: |-
    var_1 = load_search(origin="Tulsa, OK", destination="Dallas, TX")
    var_2 = load_search(origin="Wichita, KS", destination="Dallas, TX")
- query: "drop whatever on D-71's list pays under 600"
  code: |-
    var_1 = load_list(driver_id="D-71")
    for loop_var in var_1:
        if loop_var.pay < 600:
            temp_1 = load_release(load_id=loop_var.load_id)
- query: "Mark L-800 arrived at the consignee and bill them for the wait"
  code: |-
    var_1 = load_milestone(load_id="L-800", event="at_receiver")
    var_2 = ask_user(question="What is the number of minutes?")
    var_3 = detention_bill(load_id="L-800", minutes=var_2)
- query: "TR-5 blew a steer tire, get roadside out there"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'll take L-2290"
  code: |-
    var_1 = driver_self()
    var_2 = load_assign(load_id="L-2290", driver_id=var_1.driver_id)
- messages:
  - {role: user, content: "$75 to D-12's card"}
  - {role: assistant, content: 'var_1 = fuel_advance(driver_id="D-12", cents=7500)'}
  query: "same for Yusuf Abdi"
  code: |-
    var_1 = driver_lookup(name="Yusuf Abdi")
    var_2 = fuel_advance(driver_id=var_1.driver_id, cents=7500)
- query: "is TR-40 low on diesel?"
  code: var_1 = truck_locate(truck_id="TR-40")
