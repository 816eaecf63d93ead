tools:
- name: GetReeferTemperature
  description: "Get the temperature of a refrigerated trailer."
  parameters:
    TrailerId: {type: string, required: true, description: "The trailer ID."}
  returns:
    type: object
    properties:
      Celsius: {type: number}
- name: SetReeferTemperature
  description: "Set the temperature of a refrigerated trailer."
  parameters:
    TrailerId: {type: string, required: true, description: "The trailer ID."}
    Celsius: {type: number, required: true, description: "The set point in Celsius."}
  returns:
    type: object
    properties:
      Applied: {type: boolean}
- name: FindWarmestTrailer
  description: "Find the trailer furthest above its set point."
  parameters: {}
  returns:
    type: object
    properties:
      TrailerId: {type: string}
      Excess: {type: number}
- name: GenerateCharacter
  description: "Invent a fictional character."
  parameters:
    Role: {type: string, required: true, description: "The character's role, e.g. villain, detective."}
    Genre: {type: string, description: "The genre, e.g. fantasy."}
  returns:
    type: object
    properties:
      Name: {type: string}
      Backstory: {type: string}
- name: CountWords
  description: "Count the words in a manuscript."
  parameters:
    File: {type: string, required: true, description: "The manuscript file, e.g. novel.docx."}
  returns:
    type: object
    properties:
      Words: {type: integer}
- name: FindSynonyms
  description: "Find synonyms of a word."
  parameters:
    Word: {type: string, required: true, description: "The word."}
    Max: {type: integer, description: "The most results to return."}
  returns:
    type: object
    properties:
      Synonyms: {type: "list[string]"}
requests:
- query: "How cold is it inside trailer RF-53k118?"
  code: |-
    var_1 = GetReeferTemperature(TrailerId="RF-53k118")
- query: "Set trailer 20944 to -18.5 degrees Celsius."
  code: |-
    var_1 = SetReeferTemperature(TrailerId="20944", Celsius=-18.5)
- query: "Invent a smuggler for my space opera."
  code: |-
    var_1 = GenerateCharacter(Role="smuggler", Genre="space opera")
- query: "How long is drafts/salt_road-ch07.md in words?"
  code: |-
    var_1 = CountWords(File="drafts/salt_road-ch07.md")
- query: "What's another word for \"reluctant\"?"
  code: |-
    var_1 = FindSynonyms(Word="reluctant")
- query: "Which of our trailers is running the warmest?"
  code: |-
    var_1 = FindWarmestTrailer()
- query: "Book me a haircut for Saturday afternoon."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "First, find the warmest trailer. Then set it to 2 degrees. Finally, count the words in safety_manual.docx."
  code: |-
    var_1 = FindWarmestTrailer()
    var_2 = SetReeferTemperature(TrailerId=var_1.TrailerId, Celsius=2)
    var_3 = CountWords(File="safety_manual.docx")
- query: "Create a mentor character. Additionally, create a sheriff for a western. After that, give me 6 synonyms for \"dusty\". Lastly, read the temperature of trailer W12."
  code: |-
    var_1 = GenerateCharacter(Role="mentor")
    var_2 = GenerateCharacter(Role="sheriff", Genre="western")
    var_3 = FindSynonyms(Word="dusty", Max=6)
    var_4 = GetReeferTemperature(TrailerId="W12")
- query: "Read the temperature in trailer c771. Once done, change it to 3.3 C. Then tell me which trailer is furthest above its set point."
  code: |-
    var_1 = GetReeferTemperature(TrailerId="c771")
    var_2 = SetReeferTemperature(TrailerId="c771", Celsius=3.3)
    var_3 = FindWarmestTrailer()
- query: "Count the words in part1.txt. Count those in part2.txt. Next, list synonyms for \"frigid\". Then dream up a truck driver for a thriller. Finally, put trailer 88-D at -22."
  code: |-
    var_1 = CountWords(File="part1.txt")
    var_2 = CountWords(File="part2.txt")
    var_3 = FindSynonyms(Word="frigid")
    var_4 = GenerateCharacter(Role="truck driver", Genre="thriller")
    var_5 = SetReeferTemperature(TrailerId="88-D", Celsius=-22)
- query: "Check trailer 5016's temperature. Check 5023 as well. I also need three alternatives to the word \"spoiled\"."
  code: |-
    var_1 = GetReeferTemperature(TrailerId="5016")
    var_2 = GetReeferTemperature(TrailerId="5023")
    var_3 = FindSynonyms(Word="spoiled", Max=3)
