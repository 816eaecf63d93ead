tools:
- name: shapes.sphere
  description: Measure a sphere from its radius.
  parameters:
    radius: {type: number, required: true, description: "The radius of the sphere."}
    quantity: {enum: [volume, surface_area], required: true, description: "The measure to compute."}
- name: codes.to_morse
  description: Encode text as Morse code.
  parameters:
    text: {type: string, required: true, description: "The text to encode."}
    word_separator: {type: string, default: "/", description: "The character put between words."}
- name: pets.dog_human_age
  description: Express a dog's age in human years.
  parameters:
    years: {type: number, required: true, description: "The dog's real age in years."}
    size: {enum: [small, medium, large, giant], description: "The size of the breed. Medium is assumed."}
- name: folklore.chinese_zodiac
  description: Give the zodiac animal of a year.
  parameters:
    year: {type: integer, required: true, description: "The four-digit year."}
requests:
- query: "How much leather covers a ball 22 across?"
  code: var_1 = shapes.sphere(radius=11.0, quantity="surface_area")
- query: "I'm making a birthday card for Biscuit, our small terrier, who was born in 2016 and is turning 9. I want her age in people years, her Chinese star sign, and 'good girl' in dots and dashes round the edge."
  code: |-
    var_1 = pets.dog_human_age(years=9.0, size="small")
    var_2 = folklore.chinese_zodiac(year=2016)
    var_3 = codes.to_morse(text="good girl")
- query: "How much should a 30 kg dog eat per day?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "r = 6.5 sphere, volume and area"
  code: |-
    var_1 = shapes.sphere(radius=6.5, quantity="volume")
    var_2 = shapes.sphere(radius=6.5, quantity="surface_area")
- query: "Morse for 'come home soon' with a | between the words"
  code: var_1 = codes.to_morse(text="come home soon", word_separator="|")
- query: "What does my horoscope say for tomorrow? I'm a Leo."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Which animals are we? Dad 1958, me 1987, baby 2023."
  code: |-
    var_1 = folklore.chinese_zodiac(year=1958)
    var_2 = folklore.chinese_zodiac(year=1987)
    var_3 = folklore.chinese_zodiac(year=2023)
- query: "Our giant-breed pup is 18 months. What's that for a human?"
  code: var_1 = pets.dog_human_age(years=1.5, size="giant")
- query: "Two bead bracelets in Morse, one saying Ama and one saying Kofi."
  code: |-
    var_1 = codes.to_morse(text="Ama")
    var_2 = codes.to_morse(text="Kofi")
- query: "Volume of a torus with radii 8 and 2?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Is 2036 a dragon year?"
  code: var_1 = folklore.chinese_zodiac(year=2036)
- query: "Both dogs are 11, one large and one small. Human age of each?"
  code: |-
    var_1 = pets.dog_human_age(years=11.0, size="large")
    var_2 = pets.dog_human_age(years=11.0, size="small")
