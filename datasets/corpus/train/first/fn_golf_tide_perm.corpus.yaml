tools:
- name: golf.course_handicap
  description: Convert a handicap index into the strokes received on a course.
  parameters:
    index: {type: number, required: true, description: "The player's handicap index."}
    slope: {type: integer, required: true, description: "The slope rating of the tees played."}
    holes: {type: integer, default: 18, description: "The number of holes, 9 or 18."}
- name: coast.tide_table
  description: Get the times of high and low water at a port.
  parameters:
    port: {type: string, required: true, description: "The name of the port."}
    day: {type: string, format: date, description: "The date of the table, today by default."}
- name: counting.selections
  description: Count the ways of picking some items from a set.
  parameters:
    n: {type: integer, required: true, description: "The size of the set."}
    r: {type: integer, required: true, description: "The number of items picked."}
    ordered: {type: boolean, description: "Set to true if the order of the picks matters. By default it does not."}
requests:
- query: "How many different podiums, gold, silver and bronze, can 11 runners make?"
  code: var_1 = counting.selections(n=11, r=3, ordered=True)
- query: "We play the links at Tenby tomorrow off tees with a slope of 131. I'm a 14.2 and Rhodri is a 6.8, so what do we each get? The beach path floods, so check the tides there for that day too."
  context: "Today is Friday 2024-06-07."
  code: |-
    var_1 = golf.course_handicap(index=14.2, slope=131)
    var_2 = golf.course_handicap(index=6.8, slope=131)
    var_3 = coast.tide_table(port="Tenby", day="2024-06-08")
- query: "How warm is the sea at Biarritz?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "when's low water at Saint-Malo"
  code: var_1 = coast.tide_table(port="Saint-Malo")
- query: "Number of possible tickets in a 6 from 49 lottery and in a 5 from 35."
  code: |-
    var_1 = counting.selections(n=49, r=6)
    var_2 = counting.selections(n=35, r=5)
- query: "Which club should I hit from 150 yards?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Quick nine after work, slope 118, my index is 22.5. Strokes?"
  code: var_1 = golf.course_handicap(index=22.5, slope=118, holes=9)
- query: "Tides on 2 April 2026 for Whitby and Scarborough"
  code: |-
    var_1 = coast.tide_table(port="Whitby", day="2026-04-02")
    var_2 = coast.tide_table(port="Scarborough", day="2026-04-02")
- query: "From our 16 members, in how many ways can we pick a team of four? And what's the course handicap of our captain, index 3.1, on a 140 slope?"
  code: |-
    var_1 = counting.selections(n=16, r=4)
    var_2 = golf.course_handicap(index=3.1, slope=140)
- query: "Write out all the anagrams of TIDE."
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Twenty guests all shake hands with each other once. How many handshakes?"
  code: var_1 = counting.selections(n=20, r=2)
- query: "Playing off 9.4, what do I receive from the whites (slope 135), yellows (128) and reds (121)?"
  code: |-
    var_1 = golf.course_handicap(index=9.4, slope=135)
    var_2 = golf.course_handicap(index=9.4, slope=128)
    var_3 = golf.course_handicap(index=9.4, slope=121)
