tools:
- name: history.get_ruler
  description: "Find the head of state of a country in a given year."
  parameters:
    country: {type: string, required: true, description: "The country or realm."}
    year: {type: integer, required: true, description: "The year, negative for BC."}
    title: {type: string, description: "The office held, e.g. Emperor."}
- name: history.dynasty_overview
  description: "Get an overview of a ruling dynasty."
  parameters:
    dynasty: {type: string, required: true, description: "The name of the dynasty, e.g. Ming."}
    list_rulers: {type: boolean, description: "Whether to list all its rulers. Default is false."}
requests:
- query: "Who sat on the throne of Sweden in 1700?"
  code: |-
    var_1 = history.get_ruler(country="Sweden", year=1700)
- query: "Who was the President of Mexico in 1938?"
  code: |-
    var_1 = history.get_ruler(country="Mexico", year=1938, title="President")
- query: "How did the Safavid dynasty come to power?"
  code: |-
    var_1 = history.dynasty_overview(dynasty="Safavid")
- query: "Who was in charge of Egypt in 50 BC?"
  code: |-
    var_1 = history.get_ruler(country="Egypt", year=-50)
- query: "Please name every monarch of the Tudor dynasty."
  code: |-
    var_1 = history.dynasty_overview(dynasty="Tudor", list_rulers=True)
- query: "What was the full name of the King of Portugal in 1510?"
  code: |-
    var_1 = history.get_ruler(country="Portugal", year=1510, title="King")
- query: "When did the Joseon dynasty end?"
  code: |-
    var_1 = history.dynasty_overview(dynasty="Joseon")
- query: "Who ruled Spain and Russia in 1750 and in 1850?"
  code: |-
    var_1 = history.get_ruler(country="Spain", year=1750)
    var_2 = history.get_ruler(country="Spain", year=1850)
    var_3 = history.get_ruler(country="Russia", year=1750)
    var_4 = history.get_ruler(country="Russia", year=1850)
- query: "Give me overviews of the Tang, Song and Yuan dynasties."
  code: |-
    var_1 = history.dynasty_overview(dynasty="Tang")
    var_2 = history.dynasty_overview(dynasty="Song")
    var_3 = history.dynasty_overview(dynasty="Yuan")
- query: "My novel opens in Vienna. I need to know who ruled Austria in 1765. I also want an overview of the Habsburg dynasty with a list of its rulers. Finally, tell me who ruled Prussia that same year."
  code: |-
    var_1 = history.get_ruler(country="Austria", year=1765)
    var_2 = history.dynasty_overview(dynasty="Habsburg", list_rulers=True)
    var_3 = history.get_ruler(country="Prussia", year=1765)
- query: "Find the Emperor of Japan in 1905 and the Queen of Denmark in 1990."
  code: |-
    var_1 = history.get_ruler(country="Japan", year=1905, title="Emperor")
    var_2 = history.get_ruler(country="Denmark", year=1990, title="Queen")
- query: "What is a 1780 silver thaler worth today?"
  code: "#Unanswerable_Invalid_Query_Error"
