tools:
- name: outdoors.walkingTime
  description: Estimate how long a hike takes.
  parameters:
    distanceKm: {type: number, required: true, description: The length of the route in kilometres.}
    ascentM: {type: integer, default: 0, description: The total climb in metres.}
    descentM: {type: integer, default: 0, description: The total drop in metres.}
    ground: {enum: [path, scree, bog, snow], description: The surface underfoot.}
    packKg: {type: number, description: The weight of the rucksack in kilograms.}
    withChildren: {type: boolean, description: Whether children are in the party.}
requests:
- query: "11 km, 640 up, loose stones most of the way, and our two under-tens are coming. How long?"
  code: var_1 = outdoors.walkingTime(distanceKm=11.0, ascentM=640, ground="scree", withChildren=True)
- query: "We're doing a hut-to-hut tour in August with 9 kg on our backs. The three stages are 14, 9.5 and 18 km long and climb 1100, 750 and 400 m respectively. How many hours is each day?"
  code: |-
    var_1 = outdoors.walkingTime(distanceKm=14.0, ascentM=1100, packKg=9.0)
    var_2 = outdoors.walkingTime(distanceKm=9.5, ascentM=750, packKg=9.0)
    var_3 = outdoors.walkingTime(distanceKm=18.0, ascentM=400, packKg=9.0)
- query: How long does it take to cycle 45 km with 600 m of climbing?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The summit is 6.2 km from the road and 880 m above it. The last bus goes at 17:20, so I need separate times for the way up and the way back down."
  code: |-
    var_1 = outdoors.walkingTime(distanceKm=6.2, ascentM=880)
    var_2 = outdoors.walkingTime(distanceKm=6.2, descentM=880)
- query: time to stroll 3500 m round the lake
  code: var_1 = outdoors.walkingTime(distanceKm=3.5)
- query: What's the avalanche risk on an 8 km snow route with 900 m of ascent?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "There are two ways to the bothy. The direct line is 7 km across marsh, and the other is 10.5 km on a good track with 150 m of climb. Which is quicker? Time both."
  code: |-
    var_1 = outdoors.walkingTime(distanceKm=7.0, ground="bog")
    var_2 = outdoors.walkingTime(distanceKm=10.5, ascentM=150, ground="path")
- query: The ridge walk climbs 720 m. How long should I allow?
  code: |-
    var_1 = ask_user(question="What is the distance in kilometres?")
    var_2 = outdoors.walkingTime(distanceKm=var_1, ascentM=720)
- query: "Our signposts will give two times for the 5.4 km loop, which rises and falls 210 m: one for adults on their own and one for families with kids."
  code: |-
    var_1 = outdoors.walkingTime(distanceKm=5.4, ascentM=210, descentM=210, withChildren=False)
    var_2 = outdoors.walkingTime(distanceKm=5.4, ascentM=210, descentM=210, withChildren=True)
- query: Who wrote the Moonlight Sonata?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm 58, carrying 16.5 kg, and dropping 1200 m over 13 km of snowfield. What's a realistic time?"
  code: var_1 = outdoors.walkingTime(distanceKm=13.0, descentM=1200, ground="snow", packKg=16.5)
- query: "Is ultralight gear worth the money? For a 25 km day with 1300 m of ascent, compare loads of 5, 10 and 15 kilos."
  code: |-
    var_1 = outdoors.walkingTime(distanceKm=25.0, ascentM=1300, packKg=5.0)
    var_2 = outdoors.walkingTime(distanceKm=25.0, ascentM=1300, packKg=10.0)
    var_3 = outdoors.walkingTime(distanceKm=25.0, ascentM=1300, packKg=15.0)
