tools:
- name: GetPopulation
  description: "Get the population of a place."
  parameters:
    Place: {type: string, required: true, description: "A city, county or state, e.g. Ohio."}
    Year: {type: integer, description: "The census year."}
  returns:
    type: object
    properties:
      Population: {type: integer}
- name: GetMedianIncome
  description: "Get the median household income of a place."
  parameters:
    Place: {type: string, required: true, description: "A city, county or state."}
  returns:
    type: object
    properties:
      Dollars: {type: integer}
- name: GetFastestGrowingCity
  description: "Get the fastest growing city in a state."
  parameters:
    State: {type: string, required: true, description: "The state name, e.g. Texas."}
  returns:
    type: object
    properties:
      City: {type: string}
      Growth: {type: number}
- name: TranscribeAudio
  description: "Turn speech in an audio file into text."
  parameters:
    File: {type: string, required: true, description: "The audio file, e.g. meeting.mp3."}
    Language: {type: string, description: "The spoken language, e.g. English."}
  returns:
    type: object
    properties:
      Text: {type: string}
- name: TrimAudio
  description: "Cut an audio file to a time range."
  parameters:
    File: {type: string, required: true, description: "The audio file."}
    Start: {type: number, required: true, description: "The start in seconds."}
    End: {type: number, required: true, description: "The end in seconds."}
  returns:
    type: object
    properties:
      OutputFile: {type: string}
- name: ListMicrophones
  description: "List the connected microphones."
  parameters: {}
  returns:
    type: object
    properties:
      Devices: {type: "list[string]"}
requests:
- query: "How many people live in Dane County?"
  code: |-
    var_1 = GetPopulation(Place="Dane County")
- query: "Transcribe /rec/2027/int_07-b.flac."
  code: |-
    var_1 = TranscribeAudio(File="/rec/2027/int_07-b.flac")
- query: "Trim ep41_raw.wav so it runs from 12.0375 to 1864.52 seconds."
  code: |-
    var_1 = TrimAudio(File="ep41_raw.wav", Start=12.0375, End=1864.52)
- query: "What does a typical household earn in Chattanooga?"
  code: |-
    var_1 = GetMedianIncome(Place="Chattanooga")
- query: "Which mics are plugged in?"
  code: |-
    var_1 = ListMicrophones()
- query: "Which city in Idaho is growing the fastest?"
  code: |-
    var_1 = GetFastestGrowingCity(State="Idaho")
- query: "Who won the 1998 World Series?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "First, find the fastest growing city in Utah. Then get that city's median income. Finally, transcribe council.m4a."
  code: |-
    var_1 = GetFastestGrowingCity(State="Utah")
    var_2 = GetMedianIncome(Place=var_1.City)
    var_3 = TranscribeAudio(File="council.m4a")
- query: "Get Detroit's population in 1950. Get it for 2020 as well. Additionally, look up its median income. After that, list my microphones."
  code: |-
    var_1 = GetPopulation(Place="Detroit", Year=1950)
    var_2 = GetPopulation(Place="Detroit", Year=2020)
    var_3 = GetMedianIncome(Place="Detroit")
    var_4 = ListMicrophones()
- query: "Cut intro.ogg down to seconds 0 through 45. Once done, transcribe visita.mp3, which is in Spanish. Then tell me the population of Laredo."
  code: |-
    var_1 = TrimAudio(File="intro.ogg", Start=0, End=45)
    var_2 = TranscribeAudio(File="visita.mp3", Language="Spanish")
    var_3 = GetPopulation(Place="Laredo")
- query: "I am producing a podcast, so show the available microphones. Next, transcribe memo_3.wav. Trim street.wav from 8 to 31.5 seconds. Then get the median income of Vermont. Lastly, find Georgia's fastest growing city."
  code: |-
    var_1 = ListMicrophones()
    var_2 = TranscribeAudio(File="memo_3.wav")
    var_3 = TrimAudio(File="street.wav", Start=8, End=31.5)
    var_4 = GetMedianIncome(Place="Vermont")
    var_5 = GetFastestGrowingCity(State="Georgia")
- query: "Check the household income in Provo. Check it in Ogden too. Then write out the French recording appel_12.aac."
  code: |-
    var_1 = GetMedianIncome(Place="Provo")
    var_2 = GetMedianIncome(Place="Ogden")
    var_3 = TranscribeAudio(File="appel_12.aac", Language="French")
