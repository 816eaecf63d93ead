tools:
- name: autolot_search
  description: "Searches used cars on sale and returns the best deals first. Every filter is optional, so pass only what the shopper cares about."
  read_only: true
  parameters:
    make: {type: string, description: "This is the manufacturer, e.g. Mazda."}
    model: {type: string, description: "This is the model name, e.g. CX-5."}
    body: {enum: [sedan, hatchback, suv, pickup, minivan, convertible], description: Only this body style is returned.}
    price.max: {type: integer, description: The price in dollars may not exceed this.}
    miles.max: {type: integer, description: The odometer may not read more than this.}
    year.min: {type: integer, description: Older model years are left out.}
    gearbox: {enum: [manual, automatic], description: Only this transmission is returned.}
  returns: {properties: {cars: {type: array, items: {properties: {stock: string, vin: string, price: integer}}}}}
- name: autolot_car
  description: Gives the details of one car on sale.
  read_only: true
  parameters:
    stock: {type: string, required: true, description: "The stock number looks like S1234."}
  returns: {properties: {vin: string, price: integer}}
- name: autolot_history
  description: Reports the past of a vehicle.
  read_only: true
  parameters:
    vin: {type: string, required: true, description: "This is the VIN, not the stock number."}
  returns: {properties: {accidents: integer, owners: integer}}
- name: autolot_trade_value
  description: Returns what the shopper's own car is worth in dollars.
  read_only: true
  parameters:
    plate: {type: string, required: true, description: The plate is upper case without spaces or dashes.}
    shape: {enum: [excellent, good, rough], description: This is the condition of the car.}
  returns: {type: integer}
- name: autolot_payment
  description: Works out the monthly payment of a loan.
  read_only: true
  parameters:
    price: {type: integer, required: true, description: This is the full price in dollars.}
    months: {type: integer, required: true, description: The loan runs for this many months.}
    down: {type: integer, description: This much is paid up front.}
    apr: {type: number, description: "The yearly rate is a fraction, so 5% is 0.05."}
  returns: {type: number}
- name: autolot_test_drive
  description: Books a test drive.
  parameters:
    stock: {type: string, required: true, description: This is the stock number of the car.}
    date: {type: string, description: The day is written as MM/DD/YYYY.}
    at_home: {type: boolean, description: The dealer brings the car to the shopper if this is true.}
- name: autolot_watch
  description: Sends an alert when a car gets cheaper.
  parameters:
    stock: {type: string, required: true, description: This is the stock number of the car.}
requests:
- query: "stick shift Mazda Miata under 15 grand"
  code: var_1 = autolot_search(make="Mazda", model="Miata", price.max=15000, gearbox="manual")
- query: "has S4471 ever been in a wreck"
  code: |-
    var_1 = autolot_car(stock="S4471")
    var_2 = autolot_history(vin=var_1.vin)
- query: "Baby number 4 is due in March and we have officially run out of seats. I've made my peace with a minivan. Nothing more than five model years old, and it should have less than 70k on the clock."
  context: "Today is Tuesday 2026-11-10."
  code: var_1 = autolot_search(body="minivan", miles.max=70000, year.min=2021)
- query: "22000 at 6.9% over 4 years vs 5 years"
  code: |-
    var_1 = autolot_payment(price=22000, months=48, apr=0.069)
    var_2 = autolot_payment(price=22000, months=60, apr=0.069)
- query: "what would insurance run me on S902"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "whats my beater worth, 7abc-123, its pretty banged up"
  code: var_1 = autolot_trade_value(plate="7ABC123", shape="rough")
- query: "keep an eye on every Subaru Outback under 18k"
  code: |-
    var_1 = autolot_search(make="Subaru", model="Outback", price.max=18000)
    for loop_var in var_1.cars:
        temp_1 = autolot_watch(stock=loop_var.stock)
- query: "I've pretty much fallen for S3310, but I haven't got any savings, so my current car, plate KLM 4409, would have to be the whole down payment. What would I be paying each month over three years?"
  code: |-
    var_1 = autolot_car(stock="S3310")
    var_2 = autolot_trade_value(plate="KLM4409")
    var_3 = autolot_payment(price=var_1.price, months=36, down=var_2)
- messages:
  - {role: user, content: "Honda hatchbacks"}
  - {role: assistant, content: 'var_1 = autolot_search(make="Honda", body="hatchback")'}
  context: 'Result of autolot_search: {"cars": [{"stock": "S120", "vin": "JHMGK5H50HX000417", "price": 13400}, {"stock": "S778", "vin": "SHHFK7H42KU000952", "price": 19900}]}'
  query: "how many owners has the pricier one had"
  code: var_1 = autolot_history(vin="SHHFK7H42KU000952")
- query: "can they bring S665 round to my place saturday so i can try it"
  context: "Today is Wednesday 2025-05-07."
  code: var_1 = autolot_test_drive(stock="S665", date="05/10/2025", at_home=True)
- query: "monthly on a 17500 car?"
  code: |-
    var_1 = ask_user(question="What is the number of months?")
    var_2 = autolot_payment(price=17500, months=var_1)
- query: "lemme drive the best deal on a pickup"
  code: |-
    var_1 = autolot_search(body="pickup")
    var_2 = autolot_test_drive(stock=var_1.cars[0].stock)
- query: "tell me if S18 or S2040 come down"
  code: |-
    var_1 = autolot_watch(stock="S18")
    var_2 = autolot_watch(stock="S2040")
- query: "offer the dealer 11k cash for S18"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My last car turned out to have been rebuilt after a crash and it cost me 4,000 in repairs, so I'm being careful. Look into the past of S7150 and only set up a test drive if it has had no accidents at all."
  code: |-
    var_1 = autolot_car(stock="S7150")
    var_2 = autolot_history(vin=var_1.vin)
    if var_2.accidents == 0:
        temp_1 = autolot_test_drive(stock="S7150")
- query: "busco un Toyota automático de 2019 en adelante"
  code: var_1 = autolot_search(make="Toyota", year.min=2019, gearbox="automatic")
- query: "what suvs could i get as a straight swap for my car, plate 8TRX220"
  code: |-
    var_1 = autolot_trade_value(plate="8TRX220")
    var_2 = autolot_search(body="suv", price.max=var_1)
- query: "run 1FTEW1EP5JF000381"
  code: var_1 = autolot_history(vin="1FTEW1EP5JF000381")
- query: "drop tops from BMW, and from Audi"
  code: |-
    var_1 = autolot_search(make="BMW", body="convertible")
    var_2 = autolot_search(make="Audi", body="convertible")
- query: "72 month payments on each of the top 3 Kia deals"
  code: |-
    var_1 = autolot_search(make="Kia")
    for loop_var in var_1.cars[0:3]:
        temp_1 = autolot_payment(price=loop_var.price, months=72)
- query: "renew my registration"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Suppose that a car is priced at 20,000 dollars and the buyer puts 10 percent down. The credit union lends the rest at 4.5 percent for two years. How much does the buyer owe each month?"
  code: var_1 = autolot_payment(price=20000, months=24, down=2000, apr=0.045)
- messages:
  - {role: user, content: "value my car, its in mint condition"}
  - {role: assistant, content: "var_1 = ask_user(question=\"What is the plate?\")\nvar_2 = autolot_trade_value(plate=var_1, shape=\"excellent\")"}
  query: "hjk 5521"
  code: var_1 = autolot_trade_value(plate="HJK5521", shape="excellent")
- query: "S5008 over 60 months with 3k down"
  code: |-
    var_1 = autolot_car(stock="S5008")
    var_2 = autolot_payment(price=var_1.price, months=60, down=3000)
