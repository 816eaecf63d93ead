tools:
- name: Scholar.SearchPapers
  description: "Search academic papers by topic."
  parameters:
    topic: {type: string, required: true, description: "The research topic, e.g. machine learning."}
    since: {type: integer, description: "The earliest publication year."}
  returns:
    type: object
    properties:
      top_doi: {type: string}
      titles: {type: "list[string]"}
- name: Scholar.SearchByAuthor
  description: "Find the papers written by an author."
  parameters:
    author: {type: string, required: true, description: "The author's name."}
  returns:
    type: object
    properties:
      titles: {type: "list[string]"}
- name: Scholar.FormatCitation
  description: "Format a citation for a paper."
  parameters:
    doi: {type: string, required: true, description: "The paper's DOI."}
    style: {type: string, description: "The citation style, e.g. APA, MLA."}
  returns:
    type: object
    properties:
      citation: {type: string}
- name: Fleet.LocateTruck
  description: "Get the current position of a truck."
  parameters:
    truck_id: {type: string, required: true, description: "The truck ID."}
  returns:
    type: object
    properties:
      latitude: {type: number}
      longitude: {type: number}
- name: Fleet.LogFuel
  description: "Log a fuel purchase."
  parameters:
    truck_id: {type: string, required: true, description: "The truck ID."}
    gallons: {type: number, required: true, description: "The gallons bought."}
    price: {type: number, description: "The price per gallon."}
  returns:
    type: object
    properties:
      entry_id: {type: string}
- name: Fleet.ListIdleTrucks
  description: "List trucks with no assignment."
  parameters: {}
  returns:
    type: object
    properties:
      truck_ids: {type: "list[string]"}
requests:
- query: "Find me some research on microplastics in groundwater."
  code: |-
    var_1 = Scholar.SearchPapers(topic="microplastics in groundwater")
- query: "Cite 10.5555/jtl.2024.08817x in Chicago style."
  code: |-
    var_1 = Scholar.FormatCitation(doi="10.5555/jtl.2024.08817x", style="Chicago")
- query: "Where is truck TRK-8e41 right now?"
  code: |-
    var_1 = Fleet.LocateTruck(truck_id="TRK-8e41")
- query: "What has Ingrid Halvorsen published?"
  code: |-
    var_1 = Scholar.SearchByAuthor(author="Ingrid Halvorsen")
- query: "Log 112.384 gallons at $3.879 a gallon for truck 0457."
  code: |-
    var_1 = Fleet.LogFuel(truck_id="0457", gallons=112.384, price=3.879)
- query: "Do we have any trucks sitting without an assignment?"
  code: |-
    var_1 = Fleet.ListIdleTrucks()
- query: "Convert 350 degrees Fahrenheit to Celsius."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "First, search for papers on driver fatigue since 2021. Then format an IEEE citation for the top result. Finally, list the idle trucks."
  code: |-
    var_1 = Scholar.SearchPapers(topic="driver fatigue", since=2021)
    var_2 = Scholar.FormatCitation(doi=var_1.top_doi, style="IEEE")
    var_3 = Fleet.ListIdleTrucks()
- query: "Locate truck V19. After that, log 64 gallons of fuel for it. Additionally, look for papers by Tomasz Wieczorek. Lastly, give me a citation for 10.5555/ab31-009."
  code: |-
    var_1 = Fleet.LocateTruck(truck_id="V19")
    var_2 = Fleet.LogFuel(truck_id="V19", gallons=64)
    var_3 = Scholar.SearchByAuthor(author="Tomasz Wieczorek")
    var_4 = Scholar.FormatCitation(doi="10.5555/ab31-009")
- query: "I'm writing a literature review, so search for work on hydrogen trucks. Also search for route optimization papers from 2019 onward. Then list what Mei-Ling Chou has written."
  code: |-
    var_1 = Scholar.SearchPapers(topic="hydrogen trucks")
    var_2 = Scholar.SearchPapers(topic="route optimization", since=2019)
    var_3 = Scholar.SearchByAuthor(author="Mei-Ling Chou")
- query: "Show the unassigned trucks. Next, find truck 3302. Find truck 3317 too. Then record 88.2 gallons for truck 2975 at 4.05 per gallon. Finally, search for papers about tire wear."
  code: |-
    var_1 = Fleet.ListIdleTrucks()
    var_2 = Fleet.LocateTruck(truck_id="3302")
    var_3 = Fleet.LocateTruck(truck_id="3317")
    var_4 = Fleet.LogFuel(truck_id="2975", gallons=88.2, price=4.05)
    var_5 = Scholar.SearchPapers(topic="tire wear")
- query: "Format 10.5555/77120 as a Harvard reference. Once that's done, add a 40-gallon fill-up for truck mX5. Then tell me the position of truck mX8."
  code: |-
    var_1 = Scholar.FormatCitation(doi="10.5555/77120", style="Harvard")
    var_2 = Fleet.LogFuel(truck_id="mX5", gallons=40)
    var_3 = Fleet.LocateTruck(truck_id="mX8")
