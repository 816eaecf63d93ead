tools:
- name: valve_named
  description: The valve that waters a named part of the garden.
  read_only: true
  parameters:
    area: {type: string, required: true}
  returns: {properties: {valve: integer, usual_minutes: integer}}
- name: valves_all
  read_only: true
  returns: {type: array, items: {properties: {valve: integer, running: boolean, moisture: integer}}}
- name: soil_moisture
  read_only: true
  parameters:
    valve: {type: integer, required: true}
  returns: {type: integer, description: Percent}
- name: water_for_time
  parameters:
    valve: {type: integer, required: true}
    minutes: {type: integer, description: The valve's usual time if left out}
- name: water_by_volume
  parameters:
    valve: {type: integer, required: true}
    litres: {type: number, required: true}
- name: valve_shut
  parameters:
    valve: {type: integer, required: true}
- name: rain_delay
  description: Suspend all programmes.
  parameters:
    hours: {type: integer, required: true}
- name: programme_add
  parameters:
    valves: {type: array, items: {type: integer}, required: true}
    anchor: {enum: [sunrise, sunset], required: true}
    offset_min: {type: integer, description: Negative means before the anchor}
    every_days: {type: integer, default: 1}
- name: usage
  description: Water used between two days, both included.
  read_only: true
  parameters:
    first: {type: string, format: date, required: true}
    last: {type: string, format: date, required: true}
requests:
- query: "its chucking it down, no watering for 3 days"
  code: var_1 = rain_delay(hours=72)
- query: "the roses look thirsty"
  code: |-
    var_1 = valve_named(area="roses")
    var_2 = water_for_time(valve=var_1.valve)
- query: "aaah im getting soaked, turn off whatever's on"
  code: |-
    var_1 = valves_all()
    for loop_var in var_1:
        if loop_var.running:
            temp_1 = valve_shut(valve=loop_var.valve)
- query: "The man at the nursery said the new apple tree wants two full watering cans a week in its first summer, and his cans hold 9 litres. It's on valve 5. Give it this week's ration in one go."
  code: var_1 = water_by_volume(valve=5, litres=18.0)
- query: "1 and 2 for quarter of an hour each"
  code: |-
    var_1 = water_for_time(valve=1, minutes=15)
    var_2 = water_for_time(valve=2, minutes=15)
- query: "mow the lawn"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "3 and 4 every other day, half an hour before dawn"
  code: var_1 = programme_add(valves=[3, 4], anchor="sunrise", offset_min=-30, every_days=2)
- query: "how wet is the veg patch"
  code: |-
    var_1 = valve_named(area="veg patch")
    var_2 = soil_moisture(valve=var_1.valve)
- messages:
  - {role: user, content: "run valve 6 for 10"}
  - {role: assistant, content: "var_1 = water_for_time(valve=6, minutes=10)"}
  query: "wrong one!! thats the patio. stop it, i meant 7"
  code: |-
    var_1 = valve_shut(valve=6)
    var_2 = water_for_time(valve=7, minutes=10)
- query: "how much did we use last week, mon to sun"
  context: "Today is Thursday 2027-07-08."
  code: var_1 = usage(first="2027-06-28", last="2027-07-04")
- query: "It hit 38 degrees here today and the front lawn has gone the colour of a biscuit. Whatever it normally gets isn't going to be enough this evening, so run it for twice its usual time."
  code: |-
    var_1 = valve_named(area="front lawn")
    var_2 = water_for_time(valve=var_1.valve, minutes=var_1.usual_minutes * 2)
- query: "is there a hosepipe ban where i live"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "8 needs 20 mins but only if the soil's under 30%"
  code: |-
    var_1 = soil_moisture(valve=8)
    if var_1 < 30:
        temp_1 = water_for_time(valve=8, minutes=20)
- query: "pause the schedules for a bit"
  code: |-
    var_1 = ask_user(question="What is the number of hours?")
    var_2 = rain_delay(hours=var_1)
- query: "The water company has put our bill up by 60 percent and claims we're using more than we used to. I'd like to check that myself. Give me the figure for August 2024, and then the one for August 2025."
  code: |-
    var_1 = usage(first="2024-08-01", last="2024-08-31")
    var_2 = usage(first="2025-08-01", last="2025-08-31")
- query: "fecha a válvula 2"
  code: var_1 = valve_shut(valve=2)
- query: "set up the greenhouse and the herb bed together at dusk"
  code: |-
    var_1 = valve_named(area="greenhouse")
    var_2 = valve_named(area="herb bed")
    var_3 = programme_add(valves=[var_1.valve, var_2.valve], anchor="sunset")
- query: "status of all the zones"
  code: var_1 = valves_all()
- query: "I've just turned the supply back on after the winter and I want to walk round and see if the frost has cracked any of the heads. Run every valve we have for a single minute."
  code: |-
    var_1 = valves_all()
    for loop_var in var_1:
        temp_1 = water_for_time(valve=loop_var.valve, minutes=1)
- query: "why are my tomato leaves going yellow"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "500 ml on the bonsai"
  code: |-
    var_1 = valve_named(area="bonsai")
    var_2 = water_by_volume(valve=var_1.valve, litres=0.5)
- query: "close 4, and skip the programmes for a week"
  code: |-
    var_1 = valve_shut(valve=4)
    var_2 = rain_delay(hours=168)
- messages:
  - {role: user, content: "list the valves"}
  - {role: assistant, content: "var_1 = valves_all()"}
  context: 'Result of valves_all: [{"valve": 1, "running": false, "moisture": 48}, {"valve": 2, "running": false, "moisture": 11}, {"valve": 3, "running": false, "moisture": 35}]'
  query: "driest gets 25 min"
  code: var_1 = water_for_time(valve=2, minutes=25)
- query: "is the ground dry round valve 9"
  context: "Today is Saturday 2023-06-17."
  code: var_1 = soil_moisture(valve=9)
