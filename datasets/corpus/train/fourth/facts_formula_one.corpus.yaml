tools:
- name: f1.race_result
  description: "Get the finishing order of a Grand Prix."
  read_only: true
  parameters:
    grand_prix: {type: string, required: true, description: "The race's name without \"Grand Prix\", e.g. Italian."}
    year: {type: integer, required: true, description: "The season."}
    session: {type: string, enum: ["race", "qualifying", "sprint"], description: "Default is race."}
- name: f1.championship
  description: "Get a season's final standings."
  read_only: true
  parameters:
    year: {type: integer, required: true, description: "The season."}
    table: {type: string, enum: ["drivers", "constructors"], description: "Default is drivers."}
- name: f1.driver_career
  description: "Get a driver's career record."
  read_only: true
  parameters:
    driver: {type: string, required: true, description: "The driver's name."}
- name: f1.circuit
  description: "Get the layout and lap record of a circuit."
  read_only: true
  parameters:
    circuit: {type: string, required: true, description: "The circuit's name."}
requests:
- query: "Who won the Monaco Grand Prix in 1996?"
  code: |-
    var_1 = f1.race_result(grand_prix="Monaco", year=1996)
- query: "Which team came out on top in the 2009 season?"
  code: |-
    var_1 = f1.championship(year=2009, table="constructors")
- query: "How many titles did Alain Prost collect?"
  code: |-
    var_1 = f1.driver_career(driver="Alain Prost")
- query: "How many corners does Suzuka have?"
  code: |-
    var_1 = f1.circuit(circuit="Suzuka")
- query: "Who was on pole for the 2021 British Grand Prix?"
  code: |-
    var_1 = f1.race_result(grand_prix="British", year=2021, session="qualifying")
- query: "How close were the final standings in 1984?"
  code: |-
    var_1 = f1.championship(year=1984)
- query: "When did Kimi Raikkonen retire?"
  code: |-
    var_1 = f1.driver_career(driver="Kimi Raikkonen")
- query: "Show the drivers' and constructors' tables for 2007 and 2008."
  code: |-
    var_1 = f1.championship(year=2007, table="drivers")
    var_2 = f1.championship(year=2007, table="constructors")
    var_3 = f1.championship(year=2008, table="drivers")
    var_4 = f1.championship(year=2008, table="constructors")
- query: "Who had the better career, Niki Lauda or Nelson Piquet?"
  code: |-
    var_1 = f1.driver_career(driver="Niki Lauda")
    var_2 = f1.driver_career(driver="Nelson Piquet")
- query: "I'm going to my first race at Interlagos. Tell me about the track. Show me how the 2012 Brazilian Grand Prix ended. And give me Ayrton Senna's record, since everybody there will be talking about him."
  code: |-
    var_1 = f1.circuit(circuit="Interlagos")
    var_2 = f1.race_result(grand_prix="Brazilian", year=2012)
    var_3 = f1.driver_career(driver="Ayrton Senna")
- query: "Get the sprint and the qualifying results of the 2023 Austrian Grand Prix."
  code: |-
    var_1 = f1.race_result(grand_prix="Austrian", year=2023, session="sprint")
    var_2 = f1.race_result(grand_prix="Austrian", year=2023, session="qualifying")
- query: "Schedule an oil change for my Honda."
  code: "#Unanswerable_Invalid_Query_Error"
