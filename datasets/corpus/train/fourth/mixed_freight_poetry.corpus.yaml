tools:
- name: trackContainer
  description: "Get the location of a shipping container."
  parameters:
    containerNumber: {type: string, required: true, description: "The container number, e.g. ABCU1234567."}
  returns:
    type: object
    properties:
      port: {type: string}
      status: {type: string}
- name: trackParcel
  description: "Get the delivery status of a parcel."
  parameters:
    trackingNumber: {type: string, required: true, description: "The tracking number."}
    carrier: {type: string, description: "The carrier, e.g. UPS, FedEx."}
  returns:
    type: object
    properties:
      status: {type: string}
      eta: {type: string}
- name: getPortCongestion
  description: "Get the waiting time at a seaport."
  parameters:
    port: {type: string, required: true, description: "The port name, e.g. Rotterdam."}
  returns:
    type: object
    properties:
      waitDays: {type: number}
- name: composePoem
  description: "Write a poem on a subject."
  parameters:
    subject: {type: string, required: true, description: "The subject, e.g. love, nature."}
    form: {type: string, description: "The poetic form, e.g. sonnet."}
    lines: {type: integer, description: "The number of lines."}
  returns:
    type: object
    properties:
      text: {type: string}
- name: findRhymes
  description: "Find words that rhyme with a word."
  parameters:
    word: {type: string, required: true, description: "The word to rhyme."}
    limit: {type: integer, description: "The maximum number of results. Default is 10."}
  returns:
    type: object
    properties:
      words: {type: "list[string]"}
- name: getPoemOfTheDay
  description: "Get today's featured poem."
  parameters: {}
  returns:
    type: object
    properties:
      title: {type: string}
      poet: {type: string}
requests:
- query: "Where is container TGHU8830417 at the moment?"
  code: |-
    var_1 = trackContainer(containerNumber="TGHU8830417")
- query: "Write me a poem about an abandoned lighthouse."
  code: |-
    var_1 = composePoem(subject="an abandoned lighthouse")
- query: "What rhymes with \"thunder\"?"
  code: |-
    var_1 = findRhymes(word="thunder")
- query: "My parcel hasn't arrived yet. Could you check on 7Zq44Lm90318?"
  code: |-
    var_1 = trackParcel(trackingNumber="7Zq44Lm90318")
- query: "How long are ships waiting at Long Beach?"
  code: |-
    var_1 = getPortCongestion(port="Long Beach")
- query: "Show me today's featured poem."
  code: |-
    var_1 = getPoemOfTheDay()
- query: "Compose a 16-line ballad about homesickness."
  code: |-
    var_1 = composePoem(subject="homesickness", form="ballad", lines=16)
- query: "First, track DHL parcel JD0146009921. Additionally, find 5 rhymes for \"harbor\". Finally, check congestion at Savannah."
  code: |-
    var_1 = trackParcel(trackingNumber="JD0146009921", carrier="DHL")
    var_2 = findRhymes(word="harbor", limit=5)
    var_3 = getPortCongestion(port="Savannah")
- query: "Find out which port container MSKU2093375 is in. Then tell me the waiting time at that port. I'd also like the poem of the day."
  code: |-
    var_1 = trackContainer(containerNumber="MSKU2093375")
    var_2 = getPortCongestion(port=var_1.port)
    var_3 = getPoemOfTheDay()
- query: "Write a haiku about frost. After that, locate container OOLU7710058. Next, look up the waiting time at Busan. Finish by tracking parcel 94001X882."
  code: |-
    var_1 = composePoem(subject="frost", form="haiku")
    var_2 = trackContainer(containerNumber="OOLU7710058")
    var_3 = getPortCongestion(port="Busan")
    var_4 = trackParcel(trackingNumber="94001X882")
- query: "Get the poem of the day for me. Then list words that rhyme with \"gleam\". Once done, write a limerick about Mondays."
  code: |-
    var_1 = getPoemOfTheDay()
    var_2 = findRhymes(word="gleam")
    var_3 = composePoem(subject="Mondays", form="limerick")
- query: "I am preparing a shipping update, so check congestion at Antwerp. Check Santos too. Then track container CMAU5561902. Also get the status of USPS parcel EA338107US. Lastly, give me three rhymes for \"late\"."
  code: |-
    var_1 = getPortCongestion(port="Antwerp")
    var_2 = getPortCongestion(port="Santos")
    var_3 = trackContainer(containerNumber="CMAU5561902")
    var_4 = trackParcel(trackingNumber="EA338107US", carrier="USPS")
    var_5 = findRhymes(word="late", limit=3)
