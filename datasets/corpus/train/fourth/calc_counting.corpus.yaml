tools:
- name: combinations
  description: "Count the ways to choose items when order does not matter."
  read_only: true
  parameters:
    n: {type: integer, required: true, description: "Number of items available."}
    k: {type: integer, required: true, description: "Number chosen."}
    repetition: {type: boolean, default: false, description: "Whether an item can be chosen more than once."}
- name: permutations
  description: "Count the ordered arrangements of items."
  read_only: true
  parameters:
    n: {type: integer, required: true, description: "Number of items available."}
    k: {type: integer, description: "Number arranged. All of them by default."}
requests:
- query: "How many different committees of 4 can be formed from 17 people?"
  code: |-
    var_1 = combinations(n=17, k=4)
- query: "In how many orders can nine books be placed on a shelf?"
  code: |-
    var_1 = permutations(n=9)
- query: "How many ways can gold, silver and bronze be awarded among 14 runners?"
  code: |-
    var_1 = permutations(n=14, k=3)
- query: "I get 3 scoops from 11 flavors, and repeats are allowed. How many different bowls are possible?"
  code: |-
    var_1 = combinations(n=11, k=3, repetition=True)
- query: "What is 38 choose 6?"
  code: |-
    var_1 = combinations(n=38, k=6)
- query: "Calculate the permutations of 21 objects taken 5 at a time."
  code: |-
    var_1 = permutations(n=21, k=5)
- query: "Give me both the combinations and the permutations of 4 items out of 13."
  code: |-
    var_1 = combinations(n=13, k=4)
    var_2 = permutations(n=13, k=4)
- query: "Compute C(20, k) for k from 2 through 6."
  code: |-
    var_1 = combinations(n=20, k=2)
    var_2 = combinations(n=20, k=3)
    var_3 = combinations(n=20, k=4)
    var_4 = combinations(n=20, k=5)
    var_5 = combinations(n=20, k=6)
- query: "A coach has 15 players on her roster. She must pick 2 of them as co-captains. She also has to set a batting order of 9 from the full roster. Finally, she will choose 3 of the 8 parent volunteers to drive. How many options does she have for each decision?"
  code: |-
    var_1 = combinations(n=15, k=2)
    var_2 = permutations(n=15, k=9)
    var_3 = combinations(n=8, k=3)
- query: "Count the unordered selections of 3 and of 5 from sets of 10 and 12."
  code: |-
    var_1 = combinations(n=10, k=3)
    var_2 = combinations(n=10, k=5)
    var_3 = combinations(n=12, k=3)
    var_4 = combinations(n=12, k=5)
- query: "How many ways are there to line up 6 children, and how many to line up 8?"
  code: |-
    var_1 = permutations(n=6)
    var_2 = permutations(n=8)
- query: "What were last night's winning lottery numbers?"
  code: "#Unanswerable_Invalid_Query_Error"
