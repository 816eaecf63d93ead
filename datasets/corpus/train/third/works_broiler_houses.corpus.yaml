tools:
- name: getHouse
  description: "Returns the present state of one poultry house, including the flock that lives in it, its age in days and the temperature it is set to."
  read_only: true
  parameters:
    house: {type: integer, required: true, description: The number painted on the house door.}
  returns: {properties: {flockId: string, birds: integer, ageDays: integer, setC: number, feedKg: integer}}
- name: listHouses
  description: Returns the numbers of the occupied houses.
  read_only: true
  parameters:
    breed: {type: string, description: Only houses with this breed are returned.}
  returns: {properties: {houses: "list[integer]"}}
- name: setClimate
  description: "Changes the climate of a house. Settings that are left out stay as they are."
  parameters:
    house: {type: integer, required: true, description: The number of the house.}
    tempC: {type: number, description: The target temperature in Celsius.}
    humidity: {type: integer, description: The target relative humidity in percent.}
    misting: {type: boolean, description: Whether the foggers spray water.}
    darkHours: {type: integer, description: The hours of darkness in each day.}
- name: logLosses
  description: Records birds lost from a flock.
  parameters:
    flockId: {type: string, required: true, description: "The flock's ID, e.g. FL-88, which is not the house number."}
    count: {type: integer, required: true, description: The number of birds.}
    cause: {enum: [unknown, heat, legs, predator], description: The reason for the loss.}
- name: logWeight
  description: Records a sample weighing.
  parameters:
    flockId: {type: string, required: true, description: The flock's ID.}
    grams: {type: integer, required: true, description: The mean weight of one bird in grams.}
- name: orderFeed
  description: Orders feed from the mill.
  parameters:
    house: {type: integer, required: true, description: The house whose silo is filled.}
    ration: {enum: [starter, grower, finisher], required: true, description: "Starter suits new chicks, and finisher the last days."}
    kg: {type: integer, required: true, description: The amount in kilograms.}
- name: bookCatch
  description: Books the crew that collects birds for the processor.
  parameters:
    flockId: {type: string, required: true, description: The flock's ID.}
    birds: {type: integer, required: true, description: The number of birds to be taken.}
    at: {type: string, format: date-time, required: true, description: "The local start time, e.g. 2024-01-31T04:00:00."}
requests:
- query: "fox got a dozen in house 3"
  code: |-
    var_1 = getHouse(house=3)
    var_2 = logLosses(flockId=var_1.flockId, count=12, cause="predator")
- query: "FL-204 averaging 1.85 kilos"
  code: var_1 = logWeight(flockId="FL-204", grams=1850)
- query: "They're panting in number 5 and the yard thermometer says 33. Get the foggers going, aim for 21 and a half degrees with the humidity at 60, and while you're in there give them six hours of lights-out."
  code: var_1 = setClimate(house=5, tempC=21.5, humidity=60, misting=True, darkHours=6)
- query: "order 30,000 day-olds from the hatchery for house 1"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Clear house 2 completely, 3am tomorrow"
  context: "Today is Thursday 2026-09-17."
  code: |-
    var_1 = getHouse(house=2)
    var_2 = bookCatch(flockId=var_1.flockId, birds=var_1.birds, at="2026-09-18T03:00:00")
- query: "foggers off everywhere"
  code: |-
    var_1 = listHouses()
    for loop_var in var_1.houses:
        temp_1 = setClimate(house=loop_var, misting=False)
- messages:
  - {role: user, content: "8 tonnes of grower for 4"}
  - {role: assistant, content: 'var_1 = orderFeed(house=4, ration="grower", kg=8000)'}
  query: "6 wants the same but only five tonnes"
  code: var_1 = orderFeed(house=6, ration="grower", kg=5000)
- query: "house 7 needs finisher"
  code: |-
    var_1 = ask_user(question="What is the amount in kilograms?")
    var_2 = orderFeed(house=7, ration="finisher", kg=var_1)
- query: "FL-19: 7 lame ones culled, 15 more gone from the hot spell"
  code: |-
    var_1 = logLosses(flockId="FL-19", count=7, cause="legs")
    var_2 = logLosses(flockId="FL-19", count=15, cause="heat")
- query: "chicks are huddling in 8, up it two degrees"
  code: |-
    var_1 = getHouse(house=8)
    var_2 = setClimate(house=8, tempC=var_1.setC + 2)
- query: "How much water did house 4 drink yesterday?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "which sheds have Hubbard in"
  code: var_1 = listHouses(breed="Hubbard")
- query: "The mill is shut for 4 days over Easter and I don't want to get caught out like last year. Send 6 tonnes of grower to house 9, but only if there's less than 2000 kg left in its silo."
  code: |-
    var_1 = getHouse(house=9)
    if var_1.feedKg < 2000:
        temp_1 = orderFeed(house=9, ration="grower", kg=6000)
- messages:
  - {role: user, content: "log 2.1 kg for house 6"}
  - {role: assistant, content: 'var_1 = logWeight(flockId="6", grams=2100)'}
  query: "Error in logWeight: 6 is not a flock ID"
  code: |-
    var_1 = getHouse(house=6)
    var_2 = logWeight(flockId=var_1.flockId, grams=2100)
- query: "thin 9000 out of FL-61 on 14 Feb 2025 at 11pm"
  code: var_1 = bookCatch(flockId="FL-61", birds=9000, at="2025-02-14T23:00:00")
- query: "picked up some dead in house 1, put them on the sheet"
  code: |-
    var_1 = getHouse(house=1)
    var_2 = ask_user(question="What is the number of birds?")
    var_3 = logLosses(flockId=var_1.flockId, count=var_2)
- query: "Babies arrive in 10 soon. Preheat to 33 and get three and a half tonnes of their first feed in."
  code: |-
    var_1 = setClimate(house=10, tempC=33.0)
    var_2 = orderFeed(house=10, ration="starter", kg=3500)
- query: "how old are the birds in 11"
  code: var_1 = getHouse(house=11)
- query: "For each Ross 308 house that's past 28 days, set 19 degrees."
  code: |-
    var_1 = listHouses(breed="Ross 308")
    for loop_var in var_1.houses:
        temp_1 = getHouse(house=loop_var)
        if temp_1.ageDays > 28:
            temp_2 = setClimate(house=loop_var, tempC=19.0)
- query: "start the standby generator"
  code: "#Unanswerable_Invalid_Query_Error"
- messages:
  - {role: user, content: "How's house 12?"}
  - {role: assistant, content: "var_1 = getHouse(house=12)"}
  context: 'Result of getHouse: {"flockId": "FL-330", "birds": 24100, "ageDays": 20, "setC": 24.0, "feedKg": 5200}'
  query: "they came in at 940 g this morning"
  code: var_1 = logWeight(flockId="FL-330", grams=940)
- query: "Fatima put 50 birds over the scales in house 4 before breakfast, taking them from all three sections like we agreed, and the mean worked out at one and a quarter kilos. Can you get that recorded?"
  code: |-
    var_1 = getHouse(house=4)
    var_2 = logWeight(flockId=var_1.flockId, grams=1250)
- query: "humidity 55 in 2 and 65 in 3"
  code: |-
    var_1 = setClimate(house=2, humidity=55)
    var_2 = setClimate(house=3, humidity=65)
- query: "FL-7 down 4 overnight, no idea why"
  code: var_1 = logLosses(flockId="FL-7", count=4, cause="unknown")
