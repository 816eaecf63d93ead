tools:
- name: progression.nth_term
  description: Return one term of an arithmetic or geometric sequence.
  parameters:
    kind: {enum: [arithmetic, geometric], required: true, description: "Whether the step is added or multiplied."}
    first: {type: integer, required: true, description: "The first term."}
    step: {type: number, required: true, description: "The common difference or common ratio."}
    n: {type: integer, required: true, description: "The position of the term, counting from 1."}
- name: progression.partial_sum
  description: Add up the first terms of an arithmetic or geometric sequence.
  parameters:
    kind: {enum: [arithmetic, geometric], required: true, description: "Whether the step is added or multiplied."}
    first: {type: integer, required: true, description: "The first term."}
    step: {type: number, required: true, description: "The common difference or common ratio."}
    n: {type: integer, required: true, description: "How many terms are added."}
requests:
- query: "What's the 40th number in 7, 11, 15, 19...?"
  code: var_1 = progression.nth_term(kind="arithmetic", first=7, step=4.0, n=40)
- query: "A theatre built in 1924 has 18 seats in the front row, and each row has 2 more than the one before. There are 26 rows. How many seats are in the back row, and how many in the whole house?"
  code: |-
    var_1 = progression.nth_term(kind="arithmetic", first=18, step=2.0, n=26)
    var_2 = progression.partial_sum(kind="arithmetic", first=18, step=2.0, n=26)
- query: "What is the 30th Fibonacci number?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "One grain on the first square, doubling each time. Total over 64 squares?"
  code: var_1 = progression.partial_sum(kind="geometric", first=1, step=2.0, n=64)
- query: "Uncle offers 100 in the first month and then either 25 more every month, or 1.15 times the previous month. What do I collect in total over 12 months under each deal?"
  code: |-
    var_1 = progression.partial_sum(kind="arithmetic", first=100, step=25.0, n=12)
    var_2 = progression.partial_sum(kind="geometric", first=100, step=1.15, n=12)
- query: "Does the sum of 1/n converge?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "GP with a = 5, r = 3: terms 6, 9 and 12"
  code: |-
    var_1 = progression.nth_term(kind="geometric", first=5, step=3.0, n=6)
    var_2 = progression.nth_term(kind="geometric", first=5, step=3.0, n=9)
    var_3 = progression.nth_term(kind="geometric", first=5, step=3.0, n=12)
- query: "A ball's first bounce is 160 cm and each is half the last. Height of the seventh?"
  code: var_1 = progression.nth_term(kind="geometric", first=160, step=0.5, n=7)
- query: "Add up the first 50 odd numbers, then the first 50 multiples of 3."
  code: |-
    var_1 = progression.partial_sum(kind="arithmetic", first=1, step=2.0, n=50)
    var_2 = progression.partial_sum(kind="arithmetic", first=3, step=3.0, n=50)
- query: "Prove the formula for an arithmetic series by induction."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Logs are stacked 15 layers high, 32 at the bottom and one fewer in each layer. How many logs?"
  code: var_1 = progression.partial_sum(kind="arithmetic", first=32, step=-1.0, n=15)
- query: "Tenth term of 90, 84, 78 and of 2, 8, 32."
  code: |-
    var_1 = progression.nth_term(kind="arithmetic", first=90, step=-6.0, n=10)
    var_2 = progression.nth_term(kind="geometric", first=2, step=4.0, n=10)
