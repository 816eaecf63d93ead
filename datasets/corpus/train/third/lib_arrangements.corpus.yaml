tools:
- name: count_selections
  description: Count the ways to pick k things out of n.
  parameters:
    n: {type: integer, required: true, description: The number of things to pick from.}
    k: {type: integer, required: true, description: The number of things picked.}
    ordered: {type: boolean, required: true, description: Whether a different order counts as a different pick.}
    repeats: {type: boolean, default: false, description: Whether the same thing may be picked more than once.}
requests:
- query: "In how many ways can gold, silver and bronze go to 12 sprinters?"
  code: var_1 = count_selections(n=12, k=3, ordered=True)
- query: "Our residents' association, founded in 1979, has 25 members and is debating whether its committee should have 3, 5 or 7 equal seats. How many different committees are possible at each size?"
  code: |-
    var_1 = count_selections(n=25, k=3, ordered=False)
    var_2 = count_selections(n=25, k=5, ordered=False)
    var_3 = count_selections(n=25, k=7, ordered=False)
- query: Pick 6 lucky numbers out of 45 for me.
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I'm buying a padlock. One model has 4 wheels and another 6, each wheel bearing 10 digits, and digits may of course recur. How many codes has each?"
  code: |-
    var_1 = count_selections(n=10, k=4, ordered=True, repeats=True)
    var_2 = count_selections(n=10, k=6, ordered=True, repeats=True)
- query: "3 scoops in a tub from 14 flavours, doubling up allowed, order irrelevant. How many tubs?"
  code: var_1 = count_selections(n=14, k=3, ordered=False, repeats=True)
- query: Where was Frida Kahlo born?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "For the lecture I want the classic two-by-two table for choosing 4 from 9: in order with repetition, in order without, unordered with, and unordered without."
  code: |-
    var_1 = count_selections(n=9, k=4, ordered=True, repeats=True)
    var_2 = count_selections(n=9, k=4, ordered=True, repeats=False)
    var_3 = count_selections(n=9, k=4, ordered=False, repeats=True)
    var_4 = count_selections(n=9, k=4, ordered=False, repeats=False)
- query: How many five-a-side teams can I form from my squad?
  code: |-
    var_1 = ask_user(question="What is the number of players in the squad?")
    var_2 = count_selections(n=var_1, k=5, ordered=False)
- query: "Two lotteries draw 6 and 5 balls from drums of 49 and 70 respectively, and the sequence doesn't matter. How many tickets cover each?"
  code: |-
    var_1 = count_selections(n=49, k=6, ordered=False)
    var_2 = count_selections(n=70, k=5, ordered=False)
- query: "What's the greatest common divisor of 84 and 36?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: 40 choose 8
  code: var_1 = count_selections(n=40, k=8, ordered=False)
- query: "At a dinner for 8, how many clinks are there if every pair touches glasses? And in how many ways can all 8 line up for the photo?"
  code: |-
    var_1 = count_selections(n=8, k=2, ordered=False)
    var_2 = count_selections(n=8, k=8, ordered=True)
