tools:
- name: find_branch
  description: "Finds the rental branch in a place."
  read_only: true
  parameters:
    place: {type: string, required: true, description: "City or airport name."}
  returns: {properties: {branch_id: string, hours: string}}
- name: search_cars
  description: "Lists available cars, cheapest first."
  read_only: true
  parameters:
    branch_id: {type: string, required: true, description: "Branch ID."}
    size: {enum: ["compact", "suv", "minivan"], description: "Vehicle class."}
    electric: {type: boolean, description: "Only electric cars."}
    max_rate: {type: number, description: "Highest daily price in dollars."}
  returns: {type: array, items: {properties: {car_id: string, rate: number}}}
- name: get_car
  description: "Gets a car's specifications."
  read_only: true
  parameters:
    car_id: {type: string, required: true, description: "Car ID."}
  returns: {properties: {model: string, seats: integer, branch_id: string}}
- name: reserve_car
  description: "Reserves a car."
  parameters:
    car_id: {type: string, required: true, description: "Car ID."}
    start: {type: string, format: date, required: true, description: "Pickup day."}
    days: {type: integer, required: true, description: "Rental length."}
    return_branch_id: {type: string, description: "Branch for one-way returns."}
  returns: {properties: {reservation_id: string, total: number}}
- name: add_extra
  description: "Adds an extra to a reservation."
  parameters:
    reservation_id: {type: string, required: true, description: "Reservation ID."}
    extra: {enum: ["child_seat", "gps", "toll_pass"], required: true, description: "The extra."}
  returns: {properties: {total: number}}
requests:
- query: "Which cars are available at branch BR-PHX2?"
  code: |-
    var_1 = search_cars(branch_id="BR-PHX2")
- query: "Add a toll pass to reservation RS-660192."
  code: |-
    var_1 = add_extra(reservation_id="RS-660192", extra="toll_pass")
- query: "Reserve car K-4417 for a week starting July 3, 2026."
  code: |-
    var_1 = reserve_car(car_id="K-4417", start="2026-07-03", days=7)
- query: "minivans in Orlando?"
  code: |-
    var_1 = find_branch(place="Orlando")
    var_2 = search_cars(branch_id=var_1.branch_id, size="minivan")
- query: "Book the cheapest car in Boise for 3 days from tomorrow."
  context: "Today is Thursday 2026-08-20."
  code: |-
    var_1 = find_branch(place="Boise")
    var_2 = search_cars(branch_id=var_1.branch_id)
    var_3 = reserve_car(car_id=var_2[0].car_id, start="2026-08-21", days=3)
- query: "We're taking Theo, who just turned 2, to meet his grandparents. Reserve K-9021 from May 22, 2026 for five days, and we'll need a child seat."
  code: |-
    var_1 = reserve_car(car_id="K-9021", start="2026-05-22", days=5)
    var_2 = add_extra(reservation_id=var_1.reservation_id, extra="child_seat")
- query: "I want K-1188 for 2 days from June 9, 2026, dropping it off in Sacramento."
  code: |-
    var_1 = find_branch(place="Sacramento")
    var_2 = reserve_car(car_id="K-1188", start="2026-06-09", days=2, return_branch_id=var_1.branch_id)
- query: "At no more than $80 a day, get the specs of each electric SUV at BR-LAX1."
  code: |-
    var_1 = search_cars(branch_id="BR-LAX1", size="suv", electric=True, max_rate=80)
    for loop_var in var_1:
        temp_1 = get_car(car_id=loop_var.car_id)
- query: "Our crew needs the three cheapest compacts at BR-DEN4. Reserve them for 4 days from April 6, 2026."
  code: |-
    var_1 = search_cars(branch_id="BR-DEN4", size="compact")
    for loop_var in var_1[:3]:
        temp_1 = reserve_car(car_id=loop_var.car_id, start="2026-04-06", days=4)
- query: "If K-7302 seats at least seven, reserve it for one day on March 14, 2026."
  code: |-
    var_1 = get_car(car_id="K-7302")
    if var_1.seats >= 7:
        temp_1 = reserve_car(car_id="K-7302", start="2026-03-14", days=1)
- query: "What are the Tucson branch's hours? And add GPS to RS-20475."
  code: |-
    var_1 = find_branch(place="Tucson")
    var_2 = add_extra(reservation_id="RS-20475", extra="gps")
- query: "Reserve K-5560 starting October 1, 2026."
  code: |-
    var_1 = ask_user(question="What is the number of days?")
    var_2 = reserve_car(car_id="K-5560", start="2026-10-01", days=var_1)
