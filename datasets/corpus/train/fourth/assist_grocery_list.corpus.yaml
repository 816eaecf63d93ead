tools:
- name: addItem
  description: "Add an item to the grocery list."
  parameters:
    item: {type: string, required: true}
    quantity: {type: number}
    unit: {type: string}
    store: {type: string}
- name: removeItem
  description: "Remove an item from the list."
  parameters:
    item: {type: string, required: true}
- name: showList
  description: "Show the list."
  read_only: true
  parameters:
    store: {type: string}
    sort: {type: string, enum: ["aisle", "name", "added"]}
requests:
- query: "Add paprika to the list."
  code: |-
    var_1 = addItem(item="paprika")
- query: "We need 2.5 pounds of ground beef."
  code: |-
    var_1 = addItem(item="ground beef", quantity=2.5, unit="pounds")
- query: "What do I need at Aldi?"
  code: |-
    var_1 = showList(store="Aldi")
- query: "I found a full jar in the pantry. You can take peanut butter off."
  code: |-
    var_1 = removeItem(item="peanut butter")
- query: "Show my grocery list sorted by aisle."
  code: |-
    var_1 = showList(sort="aisle")
- query: "Put 6 avocados on the list for Trader Joe's."
  code: |-
    var_1 = addItem(item="avocados", quantity=6, store="Trader Joe's")
- query: "We're out of dish soap again."
  code: |-
    var_1 = addItem(item="dish soap")
- query: "Add milk, eggs, butter, flour and vanilla."
  code: |-
    var_1 = addItem(item="milk")
    var_2 = addItem(item="eggs")
    var_3 = addItem(item="butter")
    var_4 = addItem(item="flour")
    var_5 = addItem(item="vanilla")
- query: "Remove the kale and add 2 bags of spinach instead."
  code: |-
    var_1 = removeItem(item="kale")
    var_2 = addItem(item="spinach", quantity=2, unit="bags")
- query: "I already got coffee and bananas, so cross them off and read me what's left."
  code: |-
    var_1 = removeItem(item="coffee")
    var_2 = removeItem(item="bananas")
    var_3 = showList()
- query: "Add diapers for Target and 3 cases of seltzer for Costco."
  code: |-
    var_1 = addItem(item="diapers", store="Target")
    var_2 = addItem(item="seltzer", quantity=3, unit="cases", store="Costco")
- query: "What time does Aldi close tonight?"
  code: "#Unanswerable_Invalid_Query_Error"
