tools:
- name: atlas.neighbours
  description: List the countries that border a country.
  parameters:
    country: {type: string, required: true, description: The English name of the country.}
    include_maritime: {type: boolean, default: false, description: Whether borders at sea count too.}
- name: atlas.languages
  description: List the languages spoken in a country.
  parameters:
    country: {type: string, required: true, description: The English name of the country.}
    official_only: {type: boolean, description: Whether to keep to languages with legal status.}
    min_share: {type: number, description: "The smallest share of speakers to include, in percent."}
- name: atlas.largest_cities
  description: List a country's cities by number of inhabitants.
  parameters:
    country: {type: string, required: true, description: The English name of the country.}
    top: {type: integer, default: 10, description: The number of cities to list.}
    boundary: {enum: [city_proper, metropolitan], description: The area whose inhabitants are counted.}
- name: atlas.driving_side
  description: Tell on which side of the road traffic moves in a country.
  parameters:
    country: {type: string, required: true, description: The English name of the country.}
requests:
- query: "Which states does Italy touch, by sea as well as by land?"
  code: var_1 = atlas.neighbours(country="Italy", include_maritime=True)
- query: "We're taking a 1998 Land Cruiser through Tanzania, Rwanda and Uganda, and I've heard that you have to swap lanes at some crossings. Is it left or right in each?"
  code: |-
    var_1 = atlas.driving_side(country="Tanzania")
    var_2 = atlas.driving_side(country="Rwanda")
    var_3 = atlas.driving_side(country="Uganda")
- query: What's the motorway speed limit in Slovenia?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Our app launches in Kazakhstan this autumn. Give me its five biggest urban areas, suburbs included, every language used by at least 2% of people, and the countries next door, for phase 2."
  code: |-
    var_1 = atlas.largest_cities(country="Kazakhstan", top=5, boundary="metropolitan")
    var_2 = atlas.languages(country="Kazakhstan", min_share=2.0)
    var_3 = atlas.neighbours(country="Kazakhstan")
- query: Which tongues does Bolivia recognise in law?
  code: var_1 = atlas.languages(country="Bolivia", official_only=True)
- query: What are the 5 oldest cities in Bulgaria?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "For a comparison of the two island nations, list the official languages of Madagascar and Sri Lanka, and then the three most populous cities of each."
  code: |-
    var_1 = atlas.languages(country="Madagascar", official_only=True)
    var_2 = atlas.languages(country="Sri Lanka", official_only=True)
    var_3 = atlas.largest_cities(country="Madagascar", top=3)
    var_4 = atlas.largest_cities(country="Sri Lanka", top=3)
- messages:
  - {role: user, content: "Who borders Laos?"}
  - {role: assistant, content: 'var_1 = atlas.neighbours(country="Laos")'}
  context: 'Result of atlas.neighbours: ["Myanmar", "China", "Vietnam", "Cambodia", "Thailand"]'
  query: which side do they drive on in the last one?
  code: var_1 = atlas.driving_side(country="Thailand")
- query: "The top 8, 4 and 12 cities of Colombia, Ghana and Indonesia respectively."
  code: |-
    var_1 = atlas.largest_cities(country="Colombia", top=8)
    var_2 = atlas.largest_cities(country="Ghana", top=4)
    var_3 = atlas.largest_cities(country="Indonesia", top=12)
- query: How do I calculate a standard error?
  code: "#Unanswerable_Invalid_Query_Error"
- query: where do most people live in Morocco? biggest towns
  code: var_1 = atlas.largest_cities(country="Morocco")
- query: "Does the ranking in Australia change with the definition? Show the first six by municipal limits and the first six by metro area."
  code: |-
    var_1 = atlas.largest_cities(country="Australia", top=6, boundary="city_proper")
    var_2 = atlas.largest_cities(country="Australia", top=6, boundary="metropolitan")
