tools:
- name: get_saint
  description: "Retrieve the life and feast day of a saint."
  parameters:
    name: {type: string, required: true, description: "The saint's name, without \"Saint\"."}
- name: find_patron_saint
  description: "Find the patron saint of a cause, job or place."
  parameters:
    patronage: {type: string, required: true, description: "The cause, job or place."}
- name: get_pope
  description: "Identify the pope in office in a year."
  parameters:
    year: {type: integer, required: true, description: "The year."}
- name: get_council
  description: "Summarize a church council."
  parameters:
    council: {type: string, required: true, description: "The council's name."}
    include_canons: {type: boolean, description: "Whether to list its canons. Default is false."}
requests:
- query: "When do Catholics honor Saint Lucy?"
  code: |-
    var_1 = get_saint(name="Lucy")
- query: "Who watches over sailors?"
  code: |-
    var_1 = find_patron_saint(patronage="sailors")
- query: "Who led the Catholic Church in 1517?"
  code: |-
    var_1 = get_pope(year=1517)
- query: "What was settled at the Council of Chalcedon?"
  code: |-
    var_1 = get_council(council="Council of Chalcedon")
- query: "How did Thomas Becket become a martyr?"
  code: |-
    var_1 = get_saint(name="Thomas Becket")
- query: "To whom should I pray about lost things?"
  code: |-
    var_1 = find_patron_saint(patronage="lost things")
- query: "Summarize the Fourth Lateran Council and list its canons."
  code: |-
    var_1 = get_council(council="Fourth Lateran Council", include_canons=True)
- query: "Who was pope in 800, 1095 and 1870?"
  code: |-
    var_1 = get_pope(year=800)
    var_2 = get_pope(year=1095)
    var_3 = get_pope(year=1870)
- query: "Who are the patrons of nurses, of musicians and of Wales?"
  code: |-
    var_1 = find_patron_saint(patronage="nurses")
    var_2 = find_patron_saint(patronage="musicians")
    var_3 = find_patron_saint(patronage="Wales")
- query: "I'm writing about the Counter-Reformation. I need the Council of Trent with its canons. Tell me who was pope in 1545. I also want the lives of Teresa of Avila and Ignatius of Loyola."
  code: |-
    var_1 = get_council(council="Council of Trent", include_canons=True)
    var_2 = get_pope(year=1545)
    var_3 = get_saint(name="Teresa of Avila")
    var_4 = get_saint(name="Ignatius of Loyola")
- query: "Who was Hildegard of Bingen, and who was pope when she died in 1179?"
  code: |-
    var_1 = get_saint(name="Hildegard of Bingen")
    var_2 = get_pope(year=1179)
- query: "What's the best tire pressure for a road bike?"
  code: "#Unanswerable_Invalid_Query_Error"
