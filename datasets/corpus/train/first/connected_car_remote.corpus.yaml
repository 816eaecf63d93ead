tools:
- name: garage.vehicles
  description: The cars on this account.
  read_only: true
  returns: {type: array, items: {type: string}, description: Car IDs}
- name: garage.byNickname
  read_only: true
  parameters:
    nickname: {type: string, required: true}
  returns: {type: string, description: Car ID}
- name: car.status
  read_only: true
  parameters:
    car: {type: string, required: true, description: "Car ID, like V2"}
  returns: {properties: {locked: boolean, fuelPct: integer, odometerKm: integer, cabinC: number}}
- name: car.locate
  read_only: true
  parameters:
    car: {type: string, required: true}
  returns: {properties: {address: string}}
- name: car.tyres
  description: Pressure of each tyre.
  read_only: true
  parameters:
    car: {type: string, required: true}
    unit: {enum: [bar, psi, kPa]}
- name: car.lock
  parameters:
    car: {type: string, required: true}
- name: car.unlock
  parameters:
    car: {type: string, required: true}
    only: {enum: [driver_door, trunk]}
- name: car.signal
  description: Draw attention to the car.
  parameters:
    car: {type: string, required: true}
    with: {enum: [lights, horn, both], required: true}
- name: car.windows
  parameters:
    car: {type: string, required: true}
    openPct: {type: integer, required: true, description: 0 is shut}
- name: climate.start
  parameters:
    car: {type: string, required: true}
    celsius: {type: number}
    defrost: {type: boolean}
    heatedSeats: {type: array, items: {enum: [driver, passenger, rear]}}
- name: climate.stop
  parameters:
    car: {type: string, required: true}
- name: nav.send
  description: Send a destination to the dashboard.
  parameters:
    car: {type: string, required: true}
    destination: {type: string, required: true}
- name: service.book
  parameters:
    car: {type: string, required: true}
    jobs: {type: array, required: true, items: {enum: [oil, brakes, tyre_swap, inspection]}}
    date: {type: string, format: date}
    courtesyCar: {type: boolean}
- name: roadside.request
  parameters:
    address: {type: string, required: true}
    trouble: {enum: [flat_tyre, dead_battery, out_of_fuel, tow], required: true}
requests:
- query: "windscreen's iced over, sort it and warm my seat"
  context: "Today is Monday 2025-01-13. The user's car is V7."
  code: var_1 = climate.start(car="V7", defrost=True, heatedSeats=["driver"])
- query: "where did i leave Bertha"
  code: |-
    var_1 = garage.byNickname(nickname="Bertha")
    var_2 = car.locate(car=var_1)
- query: "bedtime, lock any of our cars that arent"
  code: |-
    var_1 = garage.vehicles()
    for loop_var in var_1:
        temp_1 = car.status(car=loop_var)
        if not temp_1.locked:
            temp_2 = car.lock(car=loop_var)
- query: "hands full of shopping, pop the boot on V3"
  code: var_1 = car.unlock(car="V3", only="trunk")
- query: "reverse V3 out of the space by itself"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My daughter has just rung in tears, she's taken V5 to a friend's and left the lights on for 6 hours and now it only clicks. She has no idea what the road is called. Get somebody out to wherever the car is."
  code: |-
    var_1 = car.locate(car="V5")
    var_2 = roadside.request(address=var_1.address, trouble="dead_battery")
- query: "its pouring!! shut the windows on V1 and V2"
  code: |-
    var_1 = car.windows(car="V1", openPct=0)
    var_2 = car.windows(car="V2", openPct=0)
- query: "I've been wandering round level 4 of this car park for ten minutes and every car is grey. Make V9 show itself, but quietly please, it's past midnight and there are flats right next door."
  code: var_1 = car.signal(car="V9", with="lights")
- messages:
  - {role: user, content: "cool V4 to 19"}
  - {role: assistant, content: 'var_1 = climate.start(car="V4", celsius=19.0)'}
  query: "nvm we're walking"
  code: var_1 = climate.stop(car="V4")
- query: "if V2 is past 60k km book it an oil change and brakes"
  code: |-
    var_1 = car.status(car="V2")
    if var_1.odometerKm > 60000:
        temp_1 = service.book(car="V2", jobs=["oil", "brakes"])
- query: "put Lake Bled in the satnav of the Blue Whale"
  code: |-
    var_1 = garage.byNickname(nickname="Blue Whale")
    var_2 = nav.send(car=var_1, destination="Lake Bled")
- query: "got a puncture in a rental, send help"
  code: |-
    var_1 = ask_user(question="What is the address?")
    var_2 = roadside.request(address=var_1, trouble="flat_tyre")
- query: "before the trip: fuel level on V6 and its tyres in psi"
  code: |-
    var_1 = car.status(car="V6")
    var_2 = car.tyres(car="V6", unit="psi")
- query: "when does my insurance run out on V1"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Snow is forecast for the end of the month so it's time the winter wheels went on V8. A week on Friday would suit me, so not this Friday but the next. I'll need something to drive while they have it."
  context: "Today is Tuesday 2026-10-13."
  code: var_1 = service.book(car="V8", jobs=["tyre_swap"], date="2026-10-23", courtesyCar=True)
- query: "i need to go fetch V1, send its location to V2's dash"
  code: |-
    var_1 = car.locate(car="V1")
    var_2 = nav.send(car="V2", destination=var_1.address)
- query: "Fenster von V3 halb auf"
  code: var_1 = car.windows(car="V3", openPct=50)
- query: "hotter than 30 inside V7? then run the ac at 21"
  code: |-
    var_1 = car.status(car="V7")
    if var_1.cabinC > 30:
        temp_1 = climate.start(car="V7", celsius=21.0)
- query: "lock my car, i only have the one"
  code: |-
    var_1 = garage.vehicles()
    var_2 = car.lock(car=var_1[0])
- query: "pull the dashcam clip from this morning"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "open up V5 and give it a beep so Dev can find it"
  code: |-
    var_1 = car.unlock(car="V5")
    var_2 = car.signal(car="V5", with="horn")
- messages:
  - {role: user, content: "send a destination to V6"}
  - {role: assistant, content: "var_1 = ask_user(question=\"What is the destination?\")\nvar_2 = nav.send(car=\"V6\", destination=var_1)"}
  query: "uh 22 Rue des Lilas"
  code: var_1 = nav.send(car="V6", destination="22 Rue des Lilas")
- query: "ran dry at 410 Canyon Road, yes i know"
  code: var_1 = roadside.request(address="410 Canyon Road", trouble="out_of_fuel")
- query: "did i lock it"
  context: "Today is Sunday 2024-06-16. The user's car is V11."
  code: var_1 = car.status(car="V11")
