tools:
- name: BuildingHistory
  description: "Retrieves the design and construction history of a landmark."
  read_only: true
  parameters:
    landmark: {type: string, required: true, description: "The landmark's name."}
    city: {type: string, description: "The city where it stands."}
- name: ArchitectWorks
  description: "Lists buildings designed by an architect."
  read_only: true
  parameters:
    architect: {type: string, required: true, description: "The architect's name."}
    country: {type: string, description: "Limit to one country."}
    built_only: {type: boolean, description: "Leave out unbuilt designs. Default is false."}
requests:
- query: "Who designed the Chrysler Building?"
  code: |-
    var_1 = BuildingHistory(landmark="Chrysler Building")
- query: "How long did it take to finish the Duomo in Milan?"
  code: |-
    var_1 = BuildingHistory(landmark="Duomo", city="Milan")
- query: "Did Frank Lloyd Wright do any work in Japan?"
  code: |-
    var_1 = ArchitectWorks(architect="Frank Lloyd Wright", country="Japan")
- query: "Which of Zaha Hadid's designs actually got built?"
  code: |-
    var_1 = ArchitectWorks(architect="Zaha Hadid", built_only=True)
- query: "Why was the Taj Mahal put up?"
  code: |-
    var_1 = BuildingHistory(landmark="Taj Mahal")
- query: "What is I. M. Pei famous for?"
  code: |-
    var_1 = ArchitectWorks(architect="I. M. Pei")
- query: "What style is the Hagia Sophia, and who paid for it?"
  code: |-
    var_1 = BuildingHistory(landmark="Hagia Sophia")
- query: "Which is older, the Pantheon in Rome or the Pantheon in Paris?"
  code: |-
    var_1 = BuildingHistory(landmark="Pantheon", city="Rome")
    var_2 = BuildingHistory(landmark="Pantheon", city="Paris")
- query: "List what Le Corbusier and Oscar Niemeyer designed in France and in Brazil."
  code: |-
    var_1 = ArchitectWorks(architect="Le Corbusier", country="France")
    var_2 = ArchitectWorks(architect="Le Corbusier", country="Brazil")
    var_3 = ArchitectWorks(architect="Oscar Niemeyer", country="France")
    var_4 = ArchitectWorks(architect="Oscar Niemeyer", country="Brazil")
- query: "I have three days in Barcelona. Tell me the story behind Casa Mila there. Then list Gaudi's works in Spain, completed ones only. I'm also curious about everything Enric Miralles designed."
  code: |-
    var_1 = BuildingHistory(landmark="Casa Mila", city="Barcelona")
    var_2 = ArchitectWorks(architect="Gaudi", country="Spain", built_only=True)
    var_3 = ArchitectWorks(architect="Enric Miralles")
- query: "When did the Space Needle, the Gateway Arch and the CN Tower open?"
  code: |-
    var_1 = BuildingHistory(landmark="Space Needle")
    var_2 = BuildingHistory(landmark="Gateway Arch")
    var_3 = BuildingHistory(landmark="CN Tower")
- query: "Estimate the cost of adding a second story to my house."
  code: "#Unanswerable_Invalid_Query_Error"
