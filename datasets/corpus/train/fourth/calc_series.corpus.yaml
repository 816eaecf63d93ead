tools:
- name: sum_series
  description: "Add up the terms of a series."
  read_only: true
  parameters:
    term: {type: string, required: true, description: "The general term in n, in Python syntax."}
    last: {type: integer, required: true, description: "Last index."}
    first: {type: integer, default: 1, description: "First index."}
    exact: {type: boolean, default: false, description: "Return a fraction instead of a decimal."}
requests:
- query: "Sum 1/n^2 for n up to 500."
  code: |-
    var_1 = sum_series(term="1/n**2", last=500)
- query: "What is the total of 3n + 7 from n = 10 to n = 85?"
  code: |-
    var_1 = sum_series(term="3*n + 7", last=85, first=10)
- query: "Add up the first 12 terms of 1/(n*(n+2)) and give the answer as a fraction."
  code: |-
    var_1 = sum_series(term="1/(n*(n+2))", last=12, exact=True)
- query: "Please evaluate the sum of 0.8**n with n running from 0 through 40."
  code: |-
    var_1 = sum_series(term="0.8**n", last=40, first=0)
- query: "What do the cubes of the integers from 6 to 19 add up to?"
  code: |-
    var_1 = sum_series(term="n**3", last=19, first=6)
- query: "Compute the partial sums of 1/n up to 10, 100, 1000 and 10000."
  code: |-
    var_1 = sum_series(term="1/n", last=10)
    var_2 = sum_series(term="1/n", last=100)
    var_3 = sum_series(term="1/n", last=1000)
    var_4 = sum_series(term="1/n", last=10000)
- query: "Sum n^2, 2^n and 5n - 1, each from 3 to 15."
  code: |-
    var_1 = sum_series(term="n**2", last=15, first=3)
    var_2 = sum_series(term="2**n", last=15, first=3)
    var_3 = sum_series(term="5*n - 1", last=15, first=3)
- query: "An arena has two seating sections. In the lower one, row n has 18 + 2n seats, and there are 24 rows. In the upper one, row n has 30 + 3n seats, and there are 16 rows. How many seats does each section have?"
  code: |-
    var_1 = sum_series(term="18 + 2*n", last=24)
    var_2 = sum_series(term="30 + 3*n", last=16)
- query: "Give exact fractions for the sums of 1/3**n and n/2**n, each up to 5 and up to 9."
  code: |-
    var_1 = sum_series(term="1/3**n", last=5, exact=True)
    var_2 = sum_series(term="1/3**n", last=9, exact=True)
    var_3 = sum_series(term="n/2**n", last=5, exact=True)
    var_4 = sum_series(term="n/2**n", last=9, exact=True)
- query: "Total sqrt(n) from 4 to 25 and from 26 to 64."
  code: |-
    var_1 = sum_series(term="sqrt(n)", last=25, first=4)
    var_2 = sum_series(term="sqrt(n)", last=64, first=26)
- query: "Invert the matrix [[3, 1], [5, 2]]."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Recommend a TV series for a rainy weekend."
  code: "#Unanswerable_Invalid_Query_Error"
