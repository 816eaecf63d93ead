tools:
- name: golf.courseHandicap
  description: Work out how many strokes a golfer receives on a course. Returns the number of strokes.
  parameters:
    handicapIndex: {type: number, required: true, description: The player's handicap index.}
    slope: {type: integer, required: true, description: The slope rating of the tees played.}
    holes: {type: integer, default: 18, description: The number of holes in the round.}
    allowancePercent: {type: integer, description: The part of the handicap allowed by the competition in percent.}
- name: golf.netScore
  description: Take the handicap strokes off a round and compare it with par.
  parameters:
    gross: {type: integer, required: true, description: The number of shots actually played.}
    strokes: {type: integer, required: true, description: The number of handicap strokes received.}
    par: {type: integer, default: 72, description: The par of the course.}
requests:
- query: "index 14.6, slope 131, just the front nine. how many shots do I get"
  code: var_1 = golf.courseHandicap(handicapIndex=14.6, slope=131, holes=9)
- query: "Our fourball tees off at 8:40 on a course with a slope of 126, at 85% allowance. The indexes are 4.2, 11.8, 19.5 and 27.1. What does each of us receive?"
  code: |-
    var_1 = golf.courseHandicap(handicapIndex=4.2, slope=126, allowancePercent=85)
    var_2 = golf.courseHandicap(handicapIndex=11.8, slope=126, allowancePercent=85)
    var_3 = golf.courseHandicap(handicapIndex=19.5, slope=126, allowancePercent=85)
    var_4 = golf.courseHandicap(handicapIndex=27.1, slope=126, allowancePercent=85)
- query: How far should a 12.5 handicapper hit a 7 iron?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Settle the bet. On a par 70, Moira went round in 88 getting 17 and Tariq in 79 getting 6. What are their nets?"
  code: |-
    var_1 = golf.netScore(gross=88, strokes=17, par=70)
    var_2 = golf.netScore(gross=79, strokes=6, par=70)
- query: "I shot 94 off an index of 18.3 on a slope of 122. What's my net?"
  code: |-
    var_1 = golf.courseHandicap(handicapIndex=18.3, slope=122)
    var_2 = golf.netScore(gross=94, strokes=var_1)
- query: "101 gross less 24, par 71"
  code: var_1 = golf.netScore(gross=101, strokes=24, par=71)
- query: "I play off 9.7 and can't decide on tees. The reds are sloped 118, the yellows 129 and the whites 137. How many strokes would I have from each?"
  code: |-
    var_1 = golf.courseHandicap(handicapIndex=9.7, slope=118)
    var_2 = golf.courseHandicap(handicapIndex=9.7, slope=129)
    var_3 = golf.courseHandicap(handicapIndex=9.7, slope=137)
- query: "How long does it take to walk 18 holes on a par 72 with a slope of 140?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Yesterday I took 85 with 13 strokes, so what was that net? And tomorrow I play a slope 142 with my index of 12.2, so what will I receive?"
  code: |-
    var_1 = golf.netScore(gross=85, strokes=13)
    var_2 = golf.courseHandicap(handicapIndex=12.2, slope=142)
- query: Who discovered penicillin?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The winter league gives three quarters of handicap. Mine is 22.4, and the slope is 113. Strokes?"
  code: var_1 = golf.courseHandicap(handicapIndex=22.4, slope=113, allowancePercent=75)
- query: "My three tournament rounds were 82, 77 and 90, with 10 strokes each day. The last was on the short course, which is a par 68. Give me the net for each."
  code: |-
    var_1 = golf.netScore(gross=82, strokes=10)
    var_2 = golf.netScore(gross=77, strokes=10)
    var_3 = golf.netScore(gross=90, strokes=10, par=68)
