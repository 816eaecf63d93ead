tools:
- name: FindVehicle
  description: "Finds a vehicle by license plate."
  parameters:
    plate: {type: string, required: true, description: "License plate."}
  returns: {properties: {vehicleId: string, depot: string, odometer: integer}}
- name: FindDriver
  description: "Finds a driver by name."
  parameters:
    name: {type: string, required: true, description: "Driver's name."}
  returns: {properties: {driverId: string, vehicleId: string, depot: string}}
- name: ListVehicles
  description: "Lists vehicles, lowest mileage first."
  parameters:
    depot: {type: string, description: "Depot name."}
    body: {enum: ["van", "pickup", "sedan"], description: "Body style."}
    minMiles: {type: integer, description: "Lowest odometer reading."}
    unassigned: {type: boolean, description: "Only vehicles without a driver."}
  returns: {type: array, items: {properties: {vehicleId: string, plate: string}}}
- name: ScheduleService
  description: "Books shop work."
  parameters:
    vehicleId: {type: string, required: true, description: "Vehicle ID."}
    job: {enum: ["oil_change", "brakes", "tires", "inspection"], required: true, description: "Work needed."}
    date: {type: string, format: date, description: "Next opening if omitted."}
  returns: {properties: {jobId: string}}
- name: AssignVehicle
  description: "Assigns a vehicle to a driver."
  parameters:
    vehicleId: {type: string, required: true, description: "Vehicle ID."}
    driverId: {type: string, required: true, description: "Driver ID."}
  returns: {properties: {assignedOn: string}}
- name: LocateVehicle
  description: "Gets a vehicle's position."
  parameters:
    vehicleId: {type: string, required: true, description: "Vehicle ID."}
  returns: {properties: {address: string, speedMph: number}}
requests:
- query: "Where is vehicle VH-2208?"
  code: |-
    var_1 = LocateVehicle(vehicleId="VH-2208")
- query: "Schedule new tires for VH-0931 on January 15, 2027."
  code: |-
    var_1 = ScheduleService(vehicleId="VH-0931", job="tires", date="2027-01-15")
- query: "VH-417 to driver DR-88"
  code: |-
    var_1 = AssignVehicle(vehicleId="VH-417", driverId="DR-88")
- query: "Book an oil change for plate 8KXT204."
  code: |-
    var_1 = FindVehicle(plate="8KXT204")
    var_2 = ScheduleService(vehicleId=var_1.vehicleId, job="oil_change")
- query: "A customer on Route 9 has been waiting since 11, and Dispatch says Curtis Bell isn't answering. Can you see where his vehicle is?"
  code: |-
    var_1 = FindDriver(name="Curtis Bell")
    var_2 = LocateVehicle(vehicleId=var_1.vehicleId)
- query: "Give Nadia Karim the lowest-mileage unassigned van at her depot."
  code: |-
    var_1 = FindDriver(name="Nadia Karim")
    var_2 = ListVehicles(depot=var_1.depot, body="van", unassigned=True)
    var_3 = AssignVehicle(vehicleId=var_2[0].vehicleId, driverId=var_1.driverId)
- query: "Assign the truck with plate LMN-5521 to Joe Tran."
  code: |-
    var_1 = FindVehicle(plate="LMN-5521")
    var_2 = FindDriver(name="Joe Tran")
    var_3 = AssignVehicle(vehicleId=var_1.vehicleId, driverId=var_2.driverId)
- query: "At the Fresno depot, schedule brake work for all pickups with 80,000 miles or more."
  code: |-
    var_1 = ListVehicles(depot="Fresno", body="pickup", minMiles=80000)
    for loop_var in var_1:
        temp_1 = ScheduleService(vehicleId=loop_var.vehicleId, job="brakes")
- query: "Locate every sedan that has no driver."
  code: |-
    var_1 = ListVehicles(body="sedan", unassigned=True)
    for loop_var in var_1:
        temp_1 = LocateVehicle(vehicleId=loop_var.vehicleId)
- query: "If plate 6TRB990 is past 100,000 miles, book an inspection."
  code: |-
    var_1 = FindVehicle(plate="6TRB990")
    if var_1.odometer > 100000:
        temp_1 = ScheduleService(vehicleId=var_1.vehicleId, job="inspection")
- query: "Set up an inspection for VH-1150, and tell me which depot Rita Gomez works from."
  code: |-
    var_1 = ScheduleService(vehicleId="VH-1150", job="inspection")
    var_2 = FindDriver(name="Rita Gomez")
- query: "Please book VH-3064 into the shop."
  code: |-
    var_1 = ask_user(question="What is the work needed?")
    var_2 = ScheduleService(vehicleId="VH-3064", job=var_1)
