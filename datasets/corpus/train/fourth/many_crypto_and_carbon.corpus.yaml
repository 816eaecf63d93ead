tools:
- name: HashText
  description: "Compute the hash of a piece of text."
  parameters:
    text: {type: string, required: true, description: "The text to hash."}
    algorithm: {type: string, enum: ["md5", "sha1", "sha256"], required: true, description: "The hash algorithm."}
- name: GeneratePassword
  description: "Generate a random password."
  parameters:
    length: {type: integer, required: true, description: "The number of characters."}
    symbols: {type: boolean, description: "Whether to include symbols."}
- name: TravelEmissions
  description: "Estimate the CO2 emitted by a journey."
  parameters:
    mode: {type: string, enum: ["car", "bus", "train", "plane"], required: true, description: "The means of transport."}
    distance_km: {type: number, required: true, description: "The distance in kilometers."}
    passengers: {type: integer, description: "The number of travelers."}
requests:
- query: "I am writing unit tests for our checksum module. Hash the text \"hello ledger\" with MD5, SHA-1 and SHA-256. I will paste the results in as expected values."
  code: |-
    var_1 = HashText(text="hello ledger", algorithm="md5")
    var_2 = HashText(text="hello ledger", algorithm="sha1")
    var_3 = HashText(text="hello ledger", algorithm="sha256")
- query: "Our team of 4 has to get to a conference 640 km away. Estimate the emissions by car, by train and by plane. Then recommend the greenest option."
  code: |-
    var_1 = TravelEmissions(mode="car", distance_km=640, passengers=4)
    var_2 = TravelEmissions(mode="train", distance_km=640, passengers=4)
    var_3 = TravelEmissions(mode="plane", distance_km=640, passengers=4)
- query: "I am setting up a new router. I need a 24-character password with symbols for the admin page. The guest network needs 10 characters and no symbols."
  code: |-
    var_1 = GeneratePassword(length=24, symbols=True)
    var_2 = GeneratePassword(length=10, symbols=False)
- query: "Last month I flew 3,900 km, took a train for 420 km and drove 275 km. Estimate the CO2 for each. The reporting portal also wants a new 16-character password, so generate one."
  code: |-
    var_1 = TravelEmissions(mode="plane", distance_km=3900)
    var_2 = TravelEmissions(mode="train", distance_km=420)
    var_3 = TravelEmissions(mode="car", distance_km=275)
    var_4 = GeneratePassword(length=16)
- query: "I want to show my class that a tiny change alters a hash completely. Use \"Transfer 100\" and \"Transfer 101\". Run both through MD5 and through SHA-256."
  code: |-
    var_1 = HashText(text="Transfer 100", algorithm="md5")
    var_2 = HashText(text="Transfer 101", algorithm="md5")
    var_3 = HashText(text="Transfer 100", algorithm="sha256")
    var_4 = HashText(text="Transfer 101", algorithm="sha256")
- query: "There are three items left on my checklist. Get the SHA-256 of build-7f3a9c. Create a password 32 characters long. Estimate the emissions of a 150 km bus ride for 38 passengers."
  code: |-
    var_1 = HashText(text="build-7f3a9c", algorithm="sha256")
    var_2 = GeneratePassword(length=32)
    var_3 = TravelEmissions(mode="bus", distance_km=150, passengers=38)
- query: "I am testing the length limits on our signup form. Generate passwords of 7, 8, 64 and 65 characters. Include symbols in all of them."
  code: |-
    var_1 = GeneratePassword(length=7, symbols=True)
    var_2 = GeneratePassword(length=8, symbols=True)
    var_3 = GeneratePassword(length=64, symbols=True)
    var_4 = GeneratePassword(length=65, symbols=True)
- query: "Two job offers would mean commutes of 12 km and 47 km. I could take the bus or the car to either. Estimate the emissions for every case."
  code: |-
    var_1 = TravelEmissions(mode="bus", distance_km=12)
    var_2 = TravelEmissions(mode="car", distance_km=12)
    var_3 = TravelEmissions(mode="bus", distance_km=47)
    var_4 = TravelEmissions(mode="car", distance_km=47)
- query: "Our avatar service looks people up by MD5. Hash nina.b@example.com, ops+alerts@example.org and r2@example.net. The service account also needs a 20-character password without symbols."
  code: |-
    var_1 = HashText(text="nina.b@example.com", algorithm="md5")
    var_2 = HashText(text="ops+alerts@example.org", algorithm="md5")
    var_3 = HashText(text="r2@example.net", algorithm="md5")
    var_4 = GeneratePassword(length=20, symbols=False)
- query: "We thought about flying but decided against it. The 3 of us are taking the train for the whole 880 km. How much CO2 will that produce?"
  code: |-
    var_1 = TravelEmissions(mode="train", distance_km=880, passengers=3)
- query: "My bank says my password has expired. The old one had only 8 characters. Make me a new one with 18."
  code: |-
    var_1 = GeneratePassword(length=18)
- query: "I worked out that my flights produced 2.4 tons of CO2 this year. I would like to make up for it. Purchase carbon offsets for that amount."
  code: "#Unanswerable_Invalid_Query_Error"
