tools:
- name: stnq
  description: Returns the number of the gauging station at a place.
  read_only: true
  parameters:
    pl: {type: string, required: true, description: This is the name of the place.}
- name: rivs
  description: "Returns a list of the station numbers on a river, from source to mouth."
  read_only: true
  parameters:
    rv: {type: string, required: true, description: This is the river's name.}
- name: hnow
  description: Returns the logger's present water level in millimetres.
  read_only: true
  parameters:
    s: {type: integer, required: true, description: This is the station number.}
- name: hser
  description: Returns past water levels.
  read_only: true
  parameters:
    s: {type: integer, required: true, description: This is the station number.}
    t0: {type: string, required: true, description: "The first day is written DD-MM-YYYY."}
    t1: {type: string, required: true, description: "The last day is written DD-MM-YYYY."}
    ag: {enum: [mean, max, min], description: This statistic is taken for each day.}
- name: qobs
  description: Records a flow measured by hand.
  parameters:
    s: {type: integer, required: true, description: This is the station number.}
    q: {type: number, required: true, description: The flow is in cubic metres a second.}
    mth: {enum: [wading, boat, cableway, salt], description: This is how it was measured.}
    wd: {type: boolean, description: Weed was growing in the channel.}
    wt: {type: number, description: The water temperature is in Celsius.}
- name: hset
  description: Corrects the logger to a level read by eye.
  parameters:
    s: {type: integer, required: true, description: This is the station number.}
    mm: {type: integer, required: true, description: The true level is in millimetres.}
- name: lgi
  description: Sets how often the logger takes a reading.
  parameters:
    s: {type: integer, required: true, description: This is the station number.}
    sec: {type: integer, required: true, description: The interval is in seconds.}
requests:
- query: "staff board at 4107 says 0.62 m, logger disagrees"
  code: var_1 = hset(s=4107, mm=620)
- query: "Just out of the water at Pont-ar-Gothi, where I walked across in waders and took 22 verticals. It came to 850 litres a second. The water was nine and a half degrees and the bed was quite clean, with nothing growing."
  code: |-
    var_1 = stnq(pl="Pont-ar-Gothi")
    var_2 = qobs(s=var_1, q=0.85, mth="wading", wd=False, wt=9.5)
- query: "daily peaks at 2290 for October 2023"
  code: var_1 = hser(s=2290, t0="01-10-2023", t1="31-10-2023", ag="max")
- query: "will the Ouse flood tonight"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "storm's due, every station on the Eden to five-minute readings"
  code: |-
    var_1 = rivs(rv="Eden")
    for loop_var in var_1:
        temp_1 = lgi(s=loop_var, sec=300)
- query: "how high is it at Skelton"
  code: |-
    var_1 = stnq(pl="Skelton")
    var_2 = hnow(s=var_1)
- query: "A tree trunk hit the sensor pipe at 3318 during last week's spate and knocked it upwards, so ever since then it has been reading 4 cm too low. Take what it shows now and correct it by that much."
  code: |-
    var_1 = hnow(s=3318)
    var_2 = hset(s=3318, mm=var_1 + 40)
- messages:
  - {role: user, content: "flow 3.1 at 880, and log every 10 s"}
  - {role: assistant, content: "var_1 = qobs(s=880, q=3.1)\nvar_2 = lgi(s=880, sec=10)"}
  query: |-
    Result of qobs: null
    Error in lgi: the shortest interval is 60
  code: var_1 = lgi(s=880, sec=60)
- query: "did a boat gauging at 7012, put it in"
  code: |-
    var_1 = ask_user(question="What is the flow?")
    var_2 = qobs(s=7012, q=var_1, mth="boat")
- query: "level now at 15, 16 and 21"
  code: |-
    var_1 = hnow(s=15)
    var_2 = hnow(s=16)
    var_3 = hnow(s=21)
- query: "what's the gauge nearest the source of the Tweed showing?"
  code: |-
    var_1 = rivs(rv="Tweed")
    var_2 = hnow(s=var_1[0])
- query: "nitrate levels at 4107?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "The battery at 5560 is 6 years old and won't last the winter if we work it hard. While the river is over a metre and a half I do need a reading every quarter hour, but if it's not that high, hourly will do."
  code: |-
    var_1 = hnow(s=5560)
    if var_1 > 1500:
        temp_1 = lgi(s=5560, sec=900)
    else:
        temp_2 = lgi(s=5560, sec=3600)
- query: "where do we measure the Wharfe"
  code: var_1 = rivs(rv="Wharfe")
- messages:
  - {role: user, content: "means at 604 from 1 to 7 June 2025"}
  - {role: assistant, content: 'var_1 = hser(s=604, t0="01-06-2025", t1="07-06-2025", ag="mean")'}
  query: "lowest instead"
  code: var_1 = hser(s=604, t0="01-06-2025", t1="07-06-2025", ag="min")
- query: "yesterday's levels at Ballyshannon"
  context: "Today is Tuesday 2026-09-01."
  code: |-
    var_1 = stnq(pl="Ballyshannon")
    var_2 = hser(s=var_1, t0="31-08-2026", t1="31-08-2026")
- query: "change how often Thorverton logs"
  code: |-
    var_1 = stnq(pl="Thorverton")
    var_2 = ask_user(question="What is the interval in seconds?")
    var_3 = lgi(s=var_1, sec=var_2)
- query: "at 118 we got 0.42 by dilution and 0.45 on foot"
  code: |-
    var_1 = qobs(s=118, q=0.42, mth="salt")
    var_2 = qobs(s=118, q=0.45, mth="wading")
- query: "I'm writing up the drought for a report that's due in 10 days, and I need the same figures for every gauge along the Kennet. Please pull the daily lows from the first of July to the end of August 2025."
  code: |-
    var_1 = rivs(rv="Kennet")
    for loop_var in var_1:
        temp_1 = hser(s=loop_var, t0="01-07-2025", t1="31-08-2025", ag="min")
- query: "the hut at 2290 has been broken into, report it"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "9001 twice an hour"
  code: var_1 = lgi(s=9001, sec=1800)
- messages:
  - {role: user, content: "which station is Bewdley"}
  - {role: assistant, content: 'var_1 = stnq(pl="Bewdley")'}
  context: "Result of stnq: 5401"
  query: "we measured 212 there off the wire across the river"
  code: var_1 = qobs(s=5401, q=212.0, mth="cableway")
- query: "is 7730 up much?"
  code: var_1 = hnow(s=7730)
- query: "342: 1.9 cumecs, channel thick with crowfoot"
  code: var_1 = qobs(s=342, q=1.9, wd=True)
