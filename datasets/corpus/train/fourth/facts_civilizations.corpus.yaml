tools:
- name: describeCivilization
  description: "Get information about an ancient civilization."
  read_only: true
  parameters:
    civilization: {type: string, required: true, description: "The name of the people or culture."}
    topic: {type: string, enum: ["government", "trade", "writing", "religion", "decline"], description: "An area to focus on."}
- name: findArchaeologicalSites
  description: "Find excavated sites in a country."
  read_only: true
  parameters:
    country: {type: string, required: true, description: "The modern country."}
    period: {type: string, description: "The period, e.g. Iron Age."}
    limit: {type: integer, description: "Default is 10."}
- name: getEmpireExtent
  description: "Get the territory of an empire in a year."
  read_only: true
  parameters:
    empire: {type: string, required: true, description: "The empire's name."}
    year: {type: integer, required: true, description: "The year, negative for BCE."}
requests:
- query: "Why did the Maya abandon their cities?"
  code: |-
    var_1 = describeCivilization(civilization="Maya", topic="decline")
- query: "Who were the Nabataeans?"
  code: |-
    var_1 = describeCivilization(civilization="Nabataeans")
- query: "How far did the Mongol Empire stretch in 1279?"
  code: |-
    var_1 = getEmpireExtent(empire="Mongol Empire", year=1279)
- query: "Are there any Neolithic ruins in Malta?"
  code: |-
    var_1 = findArchaeologicalSites(country="Malta", period="Neolithic")
- query: "What gods did the Hittites worship?"
  code: |-
    var_1 = describeCivilization(civilization="Hittites", topic="religion")
- query: "Was Egypt part of the Achaemenid Empire in 500 BCE?"
  code: |-
    var_1 = getEmpireExtent(empire="Achaemenid Empire", year=-500)
- query: "Suggest four ancient digs worth seeing in Jordan."
  code: |-
    var_1 = findArchaeologicalSites(country="Jordan", limit=4)
- query: "Compare the Sumerians and the Minoans on writing and on trade."
  code: |-
    var_1 = describeCivilization(civilization="Sumerians", topic="writing")
    var_2 = describeCivilization(civilization="Sumerians", topic="trade")
    var_3 = describeCivilization(civilization="Minoans", topic="writing")
    var_4 = describeCivilization(civilization="Minoans", topic="trade")
- query: "What lands did the Ottoman Empire hold in 1453, 1683 and 1912?"
  code: |-
    var_1 = getEmpireExtent(empire="Ottoman Empire", year=1453)
    var_2 = getEmpireExtent(empire="Ottoman Empire", year=1683)
    var_3 = getEmpireExtent(empire="Ottoman Empire", year=1912)
- query: "We're going to Italy in May. I'd like a list of five Bronze Age sites there. I'd also like to understand how the Etruscans governed themselves. And show me how large the Roman Empire was in 117."
  code: |-
    var_1 = findArchaeologicalSites(country="Italy", period="Bronze Age", limit=5)
    var_2 = describeCivilization(civilization="Etruscans", topic="government")
    var_3 = getEmpireExtent(empire="Roman Empire", year=117)
- query: "Find archaeological sites in Sudan and in Ethiopia."
  code: |-
    var_1 = findArchaeologicalSites(country="Sudan")
    var_2 = findArchaeologicalSites(country="Ethiopia")
- query: "Translate this sentence into hieroglyphs: the cat sleeps."
  code: "#Unanswerable_Invalid_Query_Error"
