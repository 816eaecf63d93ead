tools:
- name: getRiverLength
  description: Give the length of a river from source to mouth.
  parameters:
    river: {type: string, required: true, description: "The name of the river, without the word River."}
    unit: {enum: [km, mi], description: The unit in which the length is given.}
- name: listTributaries
  description: List the streams that flow into a river.
  parameters:
    river: {type: string, required: true, description: "The name of the main river, without the word River."}
    bank: {enum: [left, right], description: Only tributaries that join on this bank are listed.}
    minLengthKm: {type: integer, description: Tributaries shorter than this are left out.}
    limit: {type: integer, description: The largest number of names to return.}
requests:
- query: "I'm drawing a classroom poster on African waterways for 9-year-olds, and the bars need to be to scale. How many miles do the Zambezi, the Limpopo, the Niger and the Orange run?"
  code: |-
    var_1 = getRiverLength(river="Zambezi", unit="mi")
    var_2 = getRiverLength(river="Limpopo", unit="mi")
    var_3 = getRiverLength(river="Niger", unit="mi")
    var_4 = getRiverLength(river="Orange", unit="mi")
- query: How wide is the Mekong at its mouth in km?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "what feeds the Loire from the left, 100 km or longer"
  code: var_1 = listTributaries(river="Loire", bank="left", minLengthKm=100)
- query: "We plan to paddle the whole Vistula River next July, with some side trips. Tell me how far that is in kilometres, and name up to eight streams that join it."
  code: |-
    var_1 = getRiverLength(river="Vistula", unit="km")
    var_2 = listTributaries(river="Vistula", limit=8)
- query: How long is the Irrawaddy?
  code: var_1 = getRiverLength(river="Irrawaddy")
- query: List five cities on the right bank of the Danube.
  code: "#Unanswerable_Invalid_Query_Error"
- query: "For a drainage essay I need the left-bank and right-bank affluents as separate lists, first for the Ebro and then for the Po. Ignore anything under 60 km throughout."
  code: |-
    var_1 = listTributaries(river="Ebro", bank="left", minLengthKm=60)
    var_2 = listTributaries(river="Ebro", bank="right", minLengthKm=60)
    var_3 = listTributaries(river="Po", bank="left", minLengthKm=60)
    var_4 = listTributaries(river="Po", bank="right", minLengthKm=60)
- messages:
  - {role: user, content: "Length of the Yukon in miles?"}
  - {role: assistant, content: 'var_1 = getRiverLength(river="Yukon", unit="mi")'}
  query: and the Mackenzie
  code: var_1 = getRiverLength(river="Mackenzie", unit="mi")
- query: "Which streams flow into the Severn, and which into the Amazon? The Amazon has hundreds, so cap that one at 15."
  code: |-
    var_1 = listTributaries(river="Severn")
    var_2 = listTributaries(river="Amazon", limit=15)
- query: Factor 391 into primes.
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Name three that join the Paraná, either side is fine."
  code: var_1 = listTributaries(river="Paraná", limit=3)
- query: "Source-to-sea distance of the Tagus and the Shannon, in kilometres and miles respectively."
  code: |-
    var_1 = getRiverLength(river="Tagus", unit="km")
    var_2 = getRiverLength(river="Shannon", unit="mi")
