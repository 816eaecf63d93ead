tools:
- name: SplitBill
  description: "Split a restaurant bill evenly."
  parameters:
    total: {type: number, required: true, description: "The bill before the tip."}
    people: {type: integer, required: true, description: "The number of diners."}
    tipPercent: {type: number, description: "The tip as a percentage, e.g. 18."}
- name: TriangleArea
  description: "Calculate the area of a triangle from its three sides."
  parameters:
    a: {type: number, required: true, description: "The first side."}
    b: {type: number, required: true, description: "The second side."}
    c: {type: number, required: true, description: "The third side."}
- name: TeamSchedule
  description: "Get the upcoming games of a sports team."
  parameters:
    team: {type: string, required: true, description: "The team name."}
    count: {type: integer, description: "How many games to list."}
    homeOnly: {type: boolean, description: "List only home games."}
requests:
- query: "Six of us had dinner, and the check is $243.60. We cannot agree on the tip. Show each person's share at 15, 18 and 22 percent."
  code: |-
    var_1 = SplitBill(total=243.6, people=6, tipPercent=15)
    var_2 = SplitBill(total=243.6, people=6, tipPercent=18)
    var_3 = SplitBill(total=243.6, people=6, tipPercent=22)
- query: "My lot is an odd shape, so I divided it into two triangles. One has sides of 80, 95 and 120 feet, and the other has sides of 120, 70 and 88. Find the area of each and I will add them up."
  code: |-
    var_1 = TriangleArea(a=80, b=95, c=120)
    var_2 = TriangleArea(a=120, b=70, c=88)
- query: "I will be in Milwaukee for a while and want to catch some games. List the next 5 home games for the Bucks and for the Brewers. Also split last night's $96 tab among 4 people."
  code: |-
    var_1 = TeamSchedule(team="Bucks", count=5, homeOnly=True)
    var_2 = TeamSchedule(team="Brewers", count=5, homeOnly=True)
    var_3 = SplitBill(total=96, people=4)
- query: "On our trip, breakfast was $58, lunch was $84.50 and dinner was $171. There were five of us at the first two meals and seven at dinner. Split each bill with a 20 percent tip."
  code: |-
    var_1 = SplitBill(total=58, people=5, tipPercent=20)
    var_2 = SplitBill(total=84.5, people=5, tipPercent=20)
    var_3 = SplitBill(total=171, people=7, tipPercent=20)
- query: "I am sewing pennants for a watch party. Each has sides of 30, 30 and 12 inches, so what is the area? Tell me the next 3 games for the Seattle Kraken as well. And divide the $132 pizza order among 11 guests."
  code: |-
    var_1 = TriangleArea(a=30, b=30, c=12)
    var_2 = TeamSchedule(team="Seattle Kraken", count=3)
    var_3 = SplitBill(total=132, people=11)
- query: "I want to see how the area changes as a triangle opens up. Keep the first two sides at 7 and 9. Let the third be 4, 8, 11 and 15 in turn."
  code: |-
    var_1 = TriangleArea(a=7, b=9, c=4)
    var_2 = TriangleArea(a=7, b=9, c=8)
    var_3 = TriangleArea(a=7, b=9, c=11)
    var_4 = TriangleArea(a=7, b=9, c=15)
- query: "Everyone in my house follows a different team. Get the schedules for Arsenal, the Chicago Sky and the Detroit Lions. Then let me know if any of the games overlap."
  code: |-
    var_1 = TeamSchedule(team="Arsenal")
    var_2 = TeamSchedule(team="Chicago Sky")
    var_3 = TeamSchedule(team="Detroit Lions")
- query: "The set menu for the office party costs $900, and the deluxe version costs $1,260. Either 18 or 24 people will come. Split both prices for both head counts. Service is already included."
  code: |-
    var_1 = SplitBill(total=900, people=18)
    var_2 = SplitBill(total=900, people=24)
    var_3 = SplitBill(total=1260, people=18)
    var_4 = SplitBill(total=1260, people=24)
- query: "My son has two problems left before we can watch baseball. The first is an equilateral triangle with sides of 6, and the second has sides of 5, 12 and 13. Give me both areas. Then pull up the Padres' upcoming games."
  code: |-
    var_1 = TriangleArea(a=6, b=6, c=6)
    var_2 = TriangleArea(a=5, b=12, c=13)
    var_3 = TeamSchedule(team="Padres")
- query: "We had a table for eight, but two people canceled. The remaining six ran up $188.40. What does each owe with a 19 percent tip?"
  code: |-
    var_1 = SplitBill(total=188.4, people=6, tipPercent=19)
- query: "I am ordering a shade sail for the patio. The three posts are 14, 16.5 and 19 feet apart. How much area will it cover?"
  code: |-
    var_1 = TriangleArea(a=14, b=16.5, c=19)
- query: "The Celtics are in town next Friday. I promised to take my niece for her birthday. Buy two seats in the lower bowl for under $300."
  code: "#Unanswerable_Invalid_Query_Error"
