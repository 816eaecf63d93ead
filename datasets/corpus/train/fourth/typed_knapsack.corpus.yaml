tools:
- name: solve_knapsack
  description: Choose the items of greatest total value that fit a weight capacity.
  read_only: true
  parameters:
    weights: {type: "list[number]", required: true, description: The weight of each item.}
    values: {type: "list[number]", required: true, description: The value of each item.}
    capacity: {type: number, required: true, description: The maximum total weight.}
    fractional: {type: boolean, description: Whether items may be split.}
- name: make_change
  description: Find the fewest coins that add up to an amount.
  read_only: true
  parameters:
    amount: {type: integer, required: true, description: The target amount.}
    coins: {type: "list[integer]", required: true, description: The denominations.}
requests:
- query: Solve the knapsack problem with values 45, 70, 110, weights 4, 9, 13 and capacity 18.
  code: var_1 = solve_knapsack(weights=[4, 9, 13], values=[45, 70, 110], capacity=18)
- query: My bag holds 7 kg. The camera is worth 900 and weighs 2, the laptop weighs 3 and is worth 1200, and the tent is worth 300 at 4 kg. What should I take?
  code: var_1 = solve_knapsack(weights=[2, 3, 4], values=[900, 1200, 300], capacity=7)
- query: With coins of 1, 7 and 10, what is the smallest number needed for 34?
  code: var_1 = make_change(amount=34, coins=[1, 7, 10])
- query: Make change for 63, 87 and 99 from 1, 5, 10 and 25.
  code: |-
    var_1 = make_change(amount=63, coins=[1, 5, 10, 25])
    var_2 = make_change(amount=87, coins=[1, 5, 10, 25])
    var_3 = make_change(amount=99, coins=[1, 5, 10, 25])
- query: Sacks of spice weigh 5.5, 8 and 2.5 and sell for 40, 52 and 31. I can carry 10 and may take part of a sack. Maximize the value.
  code: var_1 = solve_knapsack(weights=[5.5, 8, 2.5], values=[40, 52, 31], capacity=10, fractional=True)
- query: For weights [3, 6, 7, 2] and values [8, 15, 19, 3], solve with capacity 9 and then with capacity 12.
  code: |-
    var_1 = solve_knapsack(weights=[3, 6, 7, 2], values=[8, 15, 19, 3], capacity=9)
    var_2 = solve_knapsack(weights=[3, 6, 7, 2], values=[8, 15, 19, 3], capacity=12)
- query: Play some jazz in the kitchen.
  code: "#Unanswerable_Invalid_Query_Error"
- query: I have stamps of 3, 8 and 20 cents. How do I make 71 cents with as few as possible?
  code: var_1 = make_change(amount=71, coins=[3, 8, 20])
- query: Given the (value, weight) pairs (12, 5), (30, 11) and (7, 1), fill a capacity of 14 using whole items only.
  code: var_1 = solve_knapsack(weights=[5, 11, 1], values=[12, 30, 7], capacity=14, fractional=False)
- query: Reach 48 with the denominations 1, 6, 15. Then try the same with a 24 coin added.
  code: |-
    var_1 = make_change(amount=48, coins=[1, 6, 15])
    var_2 = make_change(amount=48, coins=[1, 6, 15, 24])
- query: Two exercises, please. First a knapsack of size 20 with values 9, 14, 25 and weights 6, 10, 12. Second, the fewest coins for 17 out of 2, 3 and 9.
  code: |-
    var_1 = solve_knapsack(weights=[6, 10, 12], values=[9, 14, 25], capacity=20)
    var_2 = make_change(amount=17, coins=[2, 3, 9])
- query: Four crates each weigh 50 and are worth 210, 180, 340 and 95. Which go on a cart limited to 120?
  code: var_1 = solve_knapsack(weights=[50, 50, 50, 50], values=[210, 180, 340, 95], capacity=120)
