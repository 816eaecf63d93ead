tools:
- name: order_shirts
  description: "Order team shirts in one size and color."
  parameters:
    size: {type: string, enum: ["S", "M", "L", "XL"], required: true, description: "The shirt size."}
    color: {type: string, required: true, description: "The shirt color."}
    quantity: {type: integer, required: true, description: "The number of shirts."}
- name: uv_index
  description: "Get the UV index forecast for a city."
  parameters:
    city: {type: string, required: true, description: "The city's name."}
    days_ahead: {type: integer, description: "Days from today. Default is 0."}
- name: make_round_robin
  description: "Create a schedule in which every team plays every other."
  parameters:
    teams: {type: "list[string]", required: true, description: "The team names."}
    rounds: {type: integer, description: "How many times each pair meets."}
- name: kinetic_energy
  description: "Calculate the kinetic energy of a moving object."
  parameters:
    mass_kg: {type: number, required: true, description: "The mass in kilograms."}
    speed_ms: {type: number, required: true, description: "The speed in meters per second."}
requests:
- query: "The sign-up sheet is final. We need 6 small, 14 medium, 11 large and 3 extra large shirts. All of them should be navy."
  code: |-
    var_1 = order_shirts(size="S", color="navy", quantity=6)
    var_2 = order_shirts(size="M", color="navy", quantity=14)
    var_3 = order_shirts(size="L", color="navy", quantity=11)
    var_4 = order_shirts(size="XL", color="navy", quantity=3)
- query: "Our league has two divisions. The east has the Hawks, Otters and Comets, and the west has the Bears, Foxes, Jets and Owls. Make a schedule for each in which pairs meet twice."
  code: |-
    var_1 = make_round_robin(teams=["Hawks", "Otters", "Comets"], rounds=2)
    var_2 = make_round_robin(teams=["Bears", "Foxes", "Jets", "Owls"], rounds=2)
- query: "The tournament in Tampa is 2 days from now and continues the day after that. Get the UV index for both days. The referees need 4 large yellow shirts, so order those too."
  code: |-
    var_1 = uv_index(city="Tampa", days_ahead=2)
    var_2 = uv_index(city="Tampa", days_ahead=3)
    var_3 = order_shirts(size="L", color="yellow", quantity=4)
- query: "A baseball weighs 0.145 kg and a softball weighs 0.19 kg. Find the kinetic energy of each at 25 m/s and at 40 m/s. Then say whether mass or speed matters more."
  code: |-
    var_1 = kinetic_energy(mass_kg=0.145, speed_ms=25)
    var_2 = kinetic_energy(mass_kg=0.145, speed_ms=40)
    var_3 = kinetic_energy(mass_kg=0.19, speed_ms=25)
    var_4 = kinetic_energy(mass_kg=0.19, speed_ms=40)
- query: "Every player needs a home shirt and an away shirt, in white and maroon. We have 9 mediums and 7 larges on the roster. Please place the orders."
  code: |-
    var_1 = order_shirts(size="M", color="white", quantity=9)
    var_2 = order_shirts(size="M", color="maroon", quantity=9)
    var_3 = order_shirts(size="L", color="white", quantity=7)
    var_4 = order_shirts(size="L", color="maroon", quantity=7)
- query: "I am running field day at our school in Sacramento. Check the UV for tomorrow. Build a round robin for Red, Blue, Green and Gold. And for the science booth, find the energy of a 0.43 kg ball at 18 m/s."
  code: |-
    var_1 = uv_index(city="Sacramento", days_ahead=1)
    var_2 = make_round_robin(teams=["Red", "Blue", "Green", "Gold"])
    var_3 = kinetic_energy(mass_kg=0.43, speed_ms=18)
- query: "Our crews are working outside in El Paso, Yuma and Bakersfield. Get the UV index for each city. I will send extra sunscreen to the worst one."
  code: |-
    var_1 = uv_index(city="El Paso")
    var_2 = uv_index(city="Yuma")
    var_3 = uv_index(city="Bakersfield")
- query: "A 110 kg lineman runs at 6 m/s, and an 84 kg receiver runs at 9.5 m/s. Calculate the kinetic energy of both. They tore their practice shirts, so order 2 gray ones in XL."
  code: |-
    var_1 = kinetic_energy(mass_kg=110, speed_ms=6)
    var_2 = kinetic_energy(mass_kg=84, speed_ms=9.5)
    var_3 = order_shirts(size="XL", color="gray", quantity=2)
- query: "The chess teams are Rooks, Knights and Pawns. Generate one schedule with a single round and another with 3 rounds. We will vote on which to use."
  code: |-
    var_1 = make_round_robin(teams=["Rooks", "Knights", "Pawns"], rounds=1)
    var_2 = make_round_robin(teams=["Rooks", "Knights", "Pawns"], rounds=3)
- query: "Five departments signed up for office volleyball. Sales and Legal were first, followed by Support, Design and Finance. Set up a schedule so that everyone plays everyone."
  code: |-
    var_1 = make_round_robin(teams=["Sales", "Legal", "Support", "Design", "Finance"])
- query: "We already have 20 green shirts from last season. Two new kids just joined, and both wear a small. Order theirs in the same color."
  code: |-
    var_1 = order_shirts(size="S", color="green", quantity=2)
- query: "It rained all night, and the field in Dayton is under water. We were supposed to play at 10. Notify all the parents that the game is canceled."
  code: "#Unanswerable_Invalid_Query_Error"
