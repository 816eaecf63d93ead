tools:
- name: rail.typical_duration
  description: Give the usual length of the train journey between two cities.
  parameters:
    from_city: {type: string, required: true, description: The city at which the journey starts.}
    to_city: {type: string, required: true, description: The city at which the journey ends.}
    train_types: {type: array, items: {enum: [high_speed, intercity, regional, sleeper]}, description: The kinds of train that may be used.}
    max_changes: {type: integer, description: The largest number of changes allowed.}
    via: {type: string, description: A city through which the journey must pass.}
requests:
- query: "How long is it to Vienna from Hamburg on the night train, without changing?"
  code: var_1 = rail.typical_duration(from_city="Hamburg", to_city="Vienna", train_types=["sleeper"], max_changes=0)
- query: "We have 12 days and plan to go from Milan to Florence, on to Rome, and then down to Naples, always on the bullet trains. How long is each hop?"
  code: |-
    var_1 = rail.typical_duration(from_city="Milan", to_city="Florence", train_types=["high_speed"])
    var_2 = rail.typical_duration(from_city="Florence", to_city="Rome", train_types=["high_speed"])
    var_3 = rail.typical_duration(from_city="Rome", to_city="Naples", train_types=["high_speed"])
- query: From which platform does the intercity from Utrecht to Groningen leave?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Our team is meeting in Brussels, with people coming from Lyon, Cologne and London. How long will each sit on the train? The Lyon colleague uses a wheelchair and can manage one change at most."
  code: |-
    var_1 = rail.typical_duration(from_city="Lyon", to_city="Brussels", max_changes=1)
    var_2 = rail.typical_duration(from_city="Cologne", to_city="Brussels")
    var_3 = rail.typical_duration(from_city="London", to_city="Brussels")
- query: "Oslo-Bergen by rail, hours?"
  code: var_1 = rail.typical_duration(from_city="Oslo", to_city="Bergen")
- query: How long is the drive from Porto to Madrid via Salamanca?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "From Zurich to Venice I could go through Milan or through Innsbruck. How do the times compare?"
  code: |-
    var_1 = rail.typical_duration(from_city="Zurich", to_city="Venice", via="Milan")
    var_2 = rail.typical_duration(from_city="Zurich", to_city="Venice", via="Innsbruck")
- query: How long does the train to Ljubljana take?
  code: |-
    var_1 = ask_user(question="What is the city of departure?")
    var_2 = rail.typical_duration(from_city=var_1, to_city="Ljubljana")
- query: "My 49 euro pass covers only the slow local services. How long is Leipzig to Munich on those, and how long if I pay up for high-speed or intercity?"
  code: |-
    var_1 = rail.typical_duration(from_city="Leipzig", to_city="Munich", train_types=["regional"])
    var_2 = rail.typical_duration(from_city="Leipzig", to_city="Munich", train_types=["high_speed", "intercity"])
- query: What's the atomic number of neon?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Tokyo to Hiroshima passing through Kanazawa, any sort of train, up to three transfers. Travel time?"
  code: var_1 = rail.typical_duration(from_city="Tokyo", to_city="Hiroshima", max_changes=3, via="Kanazawa")
- query: "We're choosing between living in Ghent and in Leuven, while I work in Antwerp and my wife in Mechelen. Give me the direct train time from each home to each workplace."
  code: |-
    var_1 = rail.typical_duration(from_city="Ghent", to_city="Antwerp", max_changes=0)
    var_2 = rail.typical_duration(from_city="Ghent", to_city="Mechelen", max_changes=0)
    var_3 = rail.typical_duration(from_city="Leuven", to_city="Antwerp", max_changes=0)
    var_4 = rail.typical_duration(from_city="Leuven", to_city="Mechelen", max_changes=0)
