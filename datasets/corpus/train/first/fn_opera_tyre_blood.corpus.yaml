tools:
- name: opera.premiere
  description: When and where an opera was first performed.
  read_only: true
  parameters:
    title: {type: string, required: true, description: "The title of the opera."}
    composer: {type: string, description: "The composer, where several operas share a title."}
- name: auto.trip_fuel_cost
  description: The cost of fuel for a car journey.
  read_only: true
  parameters:
    km: {type: integer, required: true, description: "The one-way distance in kilometers."}
    liters_per_100km: {type: number, required: true, description: "The car's consumption."}
    price_per_liter: {type: number, required: true, description: "The pump price."}
    round_trip: {type: boolean, default: false, description: "Whether the way back is included."}
- name: blood.compatible_donors
  description: The blood groups from which a recipient can receive.
  read_only: true
  parameters:
    recipient: {type: string, required: true, description: "The recipient's group with its sign, such as AB+ or O-."}
    product: {enum: [red_cells, plasma, platelets], description: "The blood product. Red cells are the default."}
requests:
- query: "I'm B negative. Whose blood could I be given?"
  code: var_1 = blood.compatible_donors(recipient="B-")
- query: "We're driving 320 km to Verona and back to hear Aida. Petrol is 1.85 and the old estate drinks 7.4 per hundred. What will the fuel come to? And so that I sound clever in the interval, when was the piece first staged?"
  code: |-
    var_1 = auto.trip_fuel_cost(km=320, liters_per_100km=7.4, price_per_liter=1.85, round_trip=True)
    var_2 = opera.premiere(title="Aida")
- query: "Summarise the plot of Tosca."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "First nights of Otello, Rossini's and Verdi's"
  code: |-
    var_1 = opera.premiere(title="Otello", composer="Rossini")
    var_2 = opera.premiere(title="Otello", composer="Verdi")
- query: "diesel 1.62, van does 9.8 l/100, 145 km. cost?"
  code: var_1 = auto.trip_fuel_cost(km=145, liters_per_100km=9.8, price_per_liter=1.62)
- query: "What share of people in Japan have group A blood?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "For an A positive patient, list suitable donors of plasma and of platelets."
  code: |-
    var_1 = blood.compatible_donors(recipient="A+", product="plasma")
    var_2 = blood.compatible_donors(recipient="A+", product="platelets")
- query: "In which city did audiences first see Jenufa?"
  code: var_1 = opera.premiere(title="Jenufa")
- query: "Shall we take my hybrid (4.3 L/100 km) or Goran's jeep (11.2) for the 600 km? Fuel's 1.7. Price them both."
  code: |-
    var_1 = auto.trip_fuel_cost(km=600, liters_per_100km=4.3, price_per_liter=1.7)
    var_2 = auto.trip_fuel_cost(km=600, liters_per_100km=11.2, price_per_liter=1.7)
- query: "How much are the motorway tolls from Lyon to Nice?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Which plasma is OK for O pos?"
  code: var_1 = blood.compatible_donors(recipient="O+", product="plasma")
- query: "Pub quiz prep: who can donate to AB-, and when did Wozzeck and Peter Grimes open?"
  code: |-
    var_1 = blood.compatible_donors(recipient="AB-")
    var_2 = opera.premiere(title="Wozzeck")
    var_3 = opera.premiere(title="Peter Grimes")
