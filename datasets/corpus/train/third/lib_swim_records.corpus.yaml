tools:
- name: swimming.record_time
  description: Look up the fastest time ever swum in a pool event.
  parameters:
    stroke: {enum: [freestyle, backstroke, breaststroke, butterfly, medley], required: true, description: The stroke of the event.}
    metres: {type: integer, required: true, description: The distance of the event.}
    sex: {enum: [men, women], required: true, description: The category of the swimmers.}
    pool: {enum: [long_course, short_course], default: long_course, description: Long course is a 50 m pool and short course a 25 m pool.}
    nation: {type: string, description: A country whose national record is wanted instead of the world record.}
requests:
- query: "Quickest a woman has ever done 200 fly in a 25 m pool?"
  code: var_1 = swimming.record_time(stroke="butterfly", metres=200, sex="women", pool="short_course")
- query: "We're painting target times on the wall for our 70 juniors. I need the world's best for the 100 back and the 100 breast, for men and for women."
  code: |-
    var_1 = swimming.record_time(stroke="backstroke", metres=100, sex="men")
    var_2 = swimming.record_time(stroke="backstroke", metres=100, sex="women")
    var_3 = swimming.record_time(stroke="breaststroke", metres=100, sex="men")
    var_4 = swimming.record_time(stroke="breaststroke", metres=100, sex="women")
- query: What's the men's world record for running 400 metres?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "How far is Ireland off the pace in the men's 800 front crawl? Give me the national mark and the world mark."
  code: |-
    var_1 = swimming.record_time(stroke="freestyle", metres=800, sex="men", nation="Ireland")
    var_2 = swimming.record_time(stroke="freestyle", metres=800, sex="men")
- query: "Hungary, ladies' 400 IM record"
  code: var_1 = swimming.record_time(stroke="medley", metres=400, sex="women", nation="Hungary")
- query: What's the qualifying time for the women's 50 freestyle at next year's nationals?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "They say that extra turns make you faster. Show me the men's 200 breaststroke record in an Olympic-size pool and in one of half that length."
  code: |-
    var_1 = swimming.record_time(stroke="breaststroke", metres=200, sex="men", pool="long_course")
    var_2 = swimming.record_time(stroke="breaststroke", metres=200, sex="men", pool="short_course")
- query: What's the women's backstroke record?
  code: |-
    var_1 = ask_user(question="What is the distance in metres?")
    var_2 = swimming.record_time(stroke="backstroke", metres=var_1, sex="women")
- query: "For a graph of pace against distance, get the women's freestyle records over 50, 100, 400 and 1500."
  code: |-
    var_1 = swimming.record_time(stroke="freestyle", metres=50, sex="women")
    var_2 = swimming.record_time(stroke="freestyle", metres=100, sex="women")
    var_3 = swimming.record_time(stroke="freestyle", metres=400, sex="women")
    var_4 = swimming.record_time(stroke="freestyle", metres=1500, sex="women")
- query: How is compound interest worked out?
  code: "#Unanswerable_Invalid_Query_Error"
- query: "I took 41 minutes over 1.5 km of crawl today. What does the fastest man alive take?"
  code: var_1 = swimming.record_time(stroke="freestyle", metres=1500, sex="men")
- query: "The men's butterfly bests of Singapore and South Africa, at 100 and 200 respectively."
  code: |-
    var_1 = swimming.record_time(stroke="butterfly", metres=100, sex="men", nation="Singapore")
    var_2 = swimming.record_time(stroke="butterfly", metres=200, sex="men", nation="South Africa")
