tools:
- name: cardio_training_zones
  description: Calculate heart rate zones for exercise.
  parameters:
    age: {type: integer, required: true, description: "The athlete's age in years."}
    resting_bpm: {type: integer, description: "The resting pulse. If given, the Karvonen method is used."}
- name: bicycle_gear_speed
  description: Calculate a bicycle's speed in a gear at a pedalling rate.
  parameters:
    chainring: {type: integer, required: true, description: "The teeth on the front ring."}
    sprocket: {type: integer, required: true, description: "The teeth on the rear cog."}
    cadence: {type: integer, description: "The pedal revolutions per minute, 90 by default."}
    wheel_inches: {type: number, description: "The wheel diameter in inches, 28 by default."}
- name: copyright_expiry
  description: Find the year in which an author's works enter the public domain.
  parameters:
    death_year: {type: integer, required: true, description: "The year in which the author died."}
    jurisdiction: {type: string, required: true, description: "The name of the country whose law applies."}
requests:
- query: "How fast am I going in 50x14 at 100 rpm?"
  code: var_1 = bicycle_gear_speed(chainring=50, sprocket=14, cadence=100)
- query: "Hilde and I have bought a tandem with 26 inch wheels. She's 58 with a resting pulse of 62, and I'm 63 and have never measured mine. Give us our training zones, and our speed with the 44 at the front and the 16 behind."
  code: |-
    var_1 = cardio_training_zones(age=58, resting_bpm=62)
    var_2 = cardio_training_zones(age=63)
    var_3 = bicycle_gear_speed(chainring=44, sprocket=16, wheel_inches=26.0)
- query: "Register the copyright in my novel in Canada."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The poet died in 1962. When can I reprint her freely in Mexico, New Zealand and France?"
  code: |-
    var_1 = copyright_expiry(death_year=1962, jurisdiction="Mexico")
    var_2 = copyright_expiry(death_year=1962, jurisdiction="New Zealand")
    var_3 = copyright_expiry(death_year=1962, jurisdiction="France")
- query: "what pulse should a 29 yo train at"
  code: var_1 = cardio_training_zones(age=29)
- query: "What frame size for someone 172 cm tall?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "With a 32 ring on a 29er, spinning 80, what's my speed on the 10 cog and on the 51?"
  code: |-
    var_1 = bicycle_gear_speed(chainring=32, sprocket=10, cadence=80, wheel_inches=29.0)
    var_2 = bicycle_gear_speed(chainring=32, sprocket=51, cadence=80, wheel_inches=29.0)
- query: "Under Indian law, when do the songs of a composer (1901-1975) become free to use?"
  code: var_1 = copyright_expiry(death_year=1975, jurisdiction="India")
- query: "The book's writer died in 1950 and its illustrator in 1984. Public domain year for each in Japan?"
  code: |-
    var_1 = copyright_expiry(death_year=1950, jurisdiction="Japan")
    var_2 = copyright_expiry(death_year=1984, jurisdiction="Japan")
- query: "Is blood pressure of 145/92 high at age 50?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "My watch says I idle at 48 beats. I'm forty-four. Zones?"
  code: var_1 = cardio_training_zones(age=44, resting_bpm=48)
- query: "New fixie, 46/17: cruising speed? And heart zones for me, 21."
  code: |-
    var_1 = bicycle_gear_speed(chainring=46, sprocket=17)
    var_2 = cardio_training_zones(age=21)
