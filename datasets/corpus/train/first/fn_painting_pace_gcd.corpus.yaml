tools:
- name: art.locate_work
  description: Tells which museum holds a work of art.
  read_only: true
  parameters:
    title: {type: string, required: true, description: "The title of the work."}
    artist: {type: string, description: "The artist's name, if it is known."}
- name: running.pace
  description: Gives the average pace of a run.
  read_only: true
  parameters:
    distance_km: {type: number, required: true, description: "The distance covered in kilometers."}
    minutes: {type: integer, required: true, description: "The total running time in minutes."}
    per: {enum: [km, mile], default: km, description: "The distance in which the pace is expressed."}
- name: integers.lcm
  description: Finds the least common multiple of whole numbers.
  read_only: true
  parameters:
    values: {type: "list[integer]", required: true, description: "Two or more positive integers."}
requests:
- query: "One lighthouse flashes every 12 seconds, another every 18, a third every 45. How often do they flash together?"
  code: var_1 = integers.lcm(values=[12, 18, 45])
- query: "Where can I see The Kiss by Klimt, and The Kiss by Hayez?"
  code: |-
    var_1 = art.locate_work(title="The Kiss", artist="Klimt")
    var_2 = art.locate_work(title="The Kiss", artist="Hayez")
- query: "How many calories did I burn running 8 km in 44 minutes?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Ran 15k in an hour and twenty. What's that per mile?"
  code: var_1 = running.pace(distance_km=15.0, minutes=80, per="mile")
- query: "I'm in Madrid for 3 days. This morning I did 7.5 km round the park in 42 minutes and I'd like to know my pace. After lunch I hope to see Las Meninas and Guernica, but I don't know which museum has which."
  code: |-
    var_1 = running.pace(distance_km=7.5, minutes=42)
    var_2 = art.locate_work(title="Las Meninas")
    var_3 = art.locate_work(title="Guernica")
- query: "What would The Night Watch fetch at auction?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "lcm of 14 and 21, and of 8, 9 and 10"
  code: |-
    var_1 = integers.lcm(values=[14, 21])
    var_2 = integers.lcm(values=[8, 9, 10])
- query: "Vermeer's The Milkmaid hangs where?"
  code: var_1 = art.locate_work(title="The Milkmaid", artist="Vermeer")
- query: "At the club 10 km, Wanjiru finished in 39 minutes, Pavel in 47 and I limped home in 63. Everyone's pace?"
  code: |-
    var_1 = running.pace(distance_km=10.0, minutes=39)
    var_2 = running.pace(distance_km=10.0, minutes=47)
    var_3 = running.pace(distance_km=10.0, minutes=63)
- query: "Is 1927 a prime?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Smallest common denominator for 5/6 and 7/16"
  code: var_1 = integers.lcm(values=[6, 16])
- query: "What's the smallest number both 24 and 60 go into? Oh and my pace for 21.1 km in two hours."
  code: |-
    var_1 = integers.lcm(values=[24, 60])
    var_2 = running.pace(distance_km=21.1, minutes=120)
