tools:
- name: travel_vaccines
  description: "List the vaccines recommended for visiting a country."
  read_only: true
  parameters:
    country: {type: string, required: true, description: "The destination country."}
    age: {type: integer, description: "The traveler's age in years."}
- name: visa_requirements
  description: "Check whether a traveler needs a visa."
  read_only: true
  parameters:
    passport_country: {type: string, required: true, description: "The country that issued the passport."}
    destination: {type: string, required: true, description: "The country to be visited."}
- name: volcano_status
  description: "Get the current alert level of a volcano."
  read_only: true
  parameters:
    name: {type: string, required: true, description: "The volcano's name."}
- name: convert_temperature
  description: "Convert a temperature to another scale."
  read_only: true
  parameters:
    value: {type: number, required: true, description: "The temperature to convert."}
    from_scale: {type: string, enum: ["C", "F", "K"], required: true, description: "The original scale."}
    to_scale: {type: string, enum: ["C", "F", "K"], required: true, description: "The scale wanted."}
requests:
- query: "Our family is going to Tanzania in July. I am 44, my mother is 71 and my son is 9. Check the recommended vaccines for each of us."
  code: |-
    var_1 = travel_vaccines(country="Tanzania", age=44)
    var_2 = travel_vaccines(country="Tanzania", age=71)
    var_3 = travel_vaccines(country="Tanzania", age=9)
- query: "My passport is from Canada and my husband's is from India. We are planning to visit Japan, Vietnam and Turkey. Check the visa rules for both of us in every country."
  code: |-
    var_1 = visa_requirements(passport_country="Canada", destination="Japan")
    var_2 = visa_requirements(passport_country="Canada", destination="Vietnam")
    var_3 = visa_requirements(passport_country="Canada", destination="Turkey")
    var_4 = visa_requirements(passport_country="India", destination="Japan")
    var_5 = visa_requirements(passport_country="India", destination="Vietnam")
    var_6 = visa_requirements(passport_country="India", destination="Turkey")
- query: "I am going hiking in Guatemala on a passport from Australia. Tell me whether I need a visa and which vaccines to get. Also check the alert levels of Fuego and Pacaya."
  code: |-
    var_1 = visa_requirements(passport_country="Australia", destination="Guatemala")
    var_2 = travel_vaccines(country="Guatemala")
    var_3 = volcano_status(name="Fuego")
    var_4 = volcano_status(name="Pacaya")
- query: "An article says the lava at Kilauea is about 1150 degrees Celsius. Convert that to Fahrenheit and to kelvin. What is that volcano's status today?"
  code: |-
    var_1 = convert_temperature(value=1150, from_scale="C", to_scale="F")
    var_2 = convert_temperature(value=1150, from_scale="C", to_scale="K")
    var_3 = volcano_status(name="Kilauea")
- query: "Our cruise passes Etna, Stromboli and Vesuvius. Get the current alert level for each. I would like one line on whether to worry."
  code: |-
    var_1 = volcano_status(name="Etna")
    var_2 = volcano_status(name="Stromboli")
    var_3 = volcano_status(name="Vesuvius")
- query: "The forecast for my trip shows a low of 14 and a high of 33 Celsius. Put both into Fahrenheit for me. Going the other way, what is my usual thermostat setting of 68 Fahrenheit in Celsius?"
  code: |-
    var_1 = convert_temperature(value=14, from_scale="C", to_scale="F")
    var_2 = convert_temperature(value=33, from_scale="C", to_scale="F")
    var_3 = convert_temperature(value=68, from_scale="F", to_scale="C")
- query: "Three researchers are joining our fieldwork in Indonesia. They hold passports from Kenya, Germany and Chile. Check visas for each, and list the vaccines for the destination. We will be working on Merapi, so get its status too."
  code: |-
    var_1 = visa_requirements(passport_country="Kenya", destination="Indonesia")
    var_2 = visa_requirements(passport_country="Germany", destination="Indonesia")
    var_3 = visa_requirements(passport_country="Chile", destination="Indonesia")
    var_4 = travel_vaccines(country="Indonesia")
    var_5 = volcano_status(name="Merapi")
- query: "I am 23 and taking a gap year. The plan is Peru, then Bolivia, then Brazil. Which vaccines are advised for someone my age in each?"
  code: |-
    var_1 = travel_vaccines(country="Peru", age=23)
    var_2 = travel_vaccines(country="Bolivia", age=23)
    var_3 = travel_vaccines(country="Brazil", age=23)
- query: "My daughter, who is 6, has a temperature of 38.4 Celsius, and I need that in Fahrenheit. We are supposed to leave for Morocco next month. Please list the vaccines she needs as well."
  code: |-
    var_1 = convert_temperature(value=38.4, from_scale="C", to_scale="F")
    var_2 = travel_vaccines(country="Morocco", age=6)
- query: "I live in Spain, but my passport is from Colombia. My company wants to send me to Singapore for a week. Do I need a visa?"
  code: |-
    var_1 = visa_requirements(passport_country="Colombia", destination="Singapore")
- query: "We have a cabin booked about 20 miles from Mount Spurr. My aunt saw something alarming online. Is the volcano acting up right now?"
  code: |-
    var_1 = volcano_status(name="Mount Spurr")
- query: "My passport expires in March, and I fly to Ghana in April. I have already had all my shots. Please submit a passport renewal for me."
  code: "#Unanswerable_Invalid_Query_Error"
