tools:
- name: traffic_law.speeding_penalty
  description: Look up the fine and penalty points for driving too fast.
  parameters:
    country: {type: string, required: true, description: The country in which the offence took place.}
    limit_kmh: {type: integer, required: true, description: The speed limit at the spot.}
    measured_kmh: {type: integer, required: true, description: The speed that was recorded.}
    zone: {enum: [urban, rural, motorway, roadworks], description: The kind of road.}
    repeat_offence: {type: boolean, description: Whether the driver has been caught before.}
requests:
- query: "Flashed at 68 in a 50 in the middle of a town in Germany. Clean record till now. What's coming?"
  code: var_1 = traffic_law.speeding_penalty(country="Germany", limit_kmh=50, measured_kmh=68, zone="urban", repeat_offence=False)
- query: "Our magazine's summer issue, number 212, compares what it costs to do 150 on a motorway limited to 120 in Switzerland, Spain, Belgium and Portugal. Can you fill in the table?"
  code: |-
    var_1 = traffic_law.speeding_penalty(country="Switzerland", limit_kmh=120, measured_kmh=150, zone="motorway")
    var_2 = traffic_law.speeding_penalty(country="Spain", limit_kmh=120, measured_kmh=150, zone="motorway")
    var_3 = traffic_law.speeding_penalty(country="Belgium", limit_kmh=120, measured_kmh=150, zone="motorway")
    var_4 = traffic_law.speeding_penalty(country="Portugal", limit_kmh=120, measured_kmh=150, zone="motorway")
- query: What's the fine in Italy for running a red light at 40 km/h in a 50 zone?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Two of our van drivers were caught in France on the same 80 stretch. Yannick was doing 93 and Marek 112, and it isn't Marek's first time. What does each face?"
  code: |-
    var_1 = traffic_law.speeding_penalty(country="France", limit_kmh=80, measured_kmh=93)
    var_2 = traffic_law.speeding_penalty(country="France", limit_kmh=80, measured_kmh=112, repeat_offence=True)
- query: "20 over the 70 limit, Austria. how bad"
  code: var_1 = traffic_law.speeding_penalty(country="Austria", limit_kmh=70, measured_kmh=90)
- query: Who designed the Sydney Opera House?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I came home from Norway to two letters. One says 71 in a 60 on a country lane, and the other 64 in a 50 through a construction site. What's the penalty for each?"
  code: |-
    var_1 = traffic_law.speeding_penalty(country="Norway", limit_kmh=60, measured_kmh=71, zone="rural")
    var_2 = traffic_law.speeding_penalty(country="Norway", limit_kmh=50, measured_kmh=64, zone="roadworks")
- query: A camera in Poland clocked me at 104. What will I pay?
  code: |-
    var_1 = ask_user(question="What is the speed limit?")
    var_2 = traffic_law.speeding_penalty(country="Poland", limit_kmh=var_1, measured_kmh=104)
- query: "The police in Denmark say that I was at 131 in a 110, but my dashcam shows 124. Work out the penalty on their figure and on mine."
  code: |-
    var_1 = traffic_law.speeding_penalty(country="Denmark", limit_kmh=110, measured_kmh=131)
    var_2 = traffic_law.speeding_penalty(country="Denmark", limit_kmh=110, measured_kmh=124)
- query: How many days do I have to appeal a ticket for 75 in a 60 in Sweden?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Third time this year, I'm ashamed to say. Croatia, on the autocesta, 161 where 130 is allowed. What's the punishment?"
  code: var_1 = traffic_law.speeding_penalty(country="Croatia", limit_kmh=130, measured_kmh=161, zone="motorway", repeat_offence=True)
- query: "Penalties in Czechia and Hungary for 45 and 58 km/h respectively, both in a built-up 30 zone."
  code: |-
    var_1 = traffic_law.speeding_penalty(country="Czechia", limit_kmh=30, measured_kmh=45, zone="urban")
    var_2 = traffic_law.speeding_penalty(country="Hungary", limit_kmh=30, measured_kmh=58, zone="urban")
