tools:
- name: flightStatus
  description: "Get the current status of a flight."
  parameters:
    flightNumber: {type: string, required: true, description: "The airline code and number, e.g. UA12."}
- name: addCheckedBags
  description: "Add checked bags to a booking."
  parameters:
    confirmation: {type: string, required: true, description: "The booking's confirmation code."}
    bags: {type: integer, required: true, description: "The number of bags to add."}
- name: fertilizerAmount
  description: "Calculate the fertilizer needed for a field."
  parameters:
    crop: {type: string, required: true, description: "The crop to be grown."}
    acres: {type: number, required: true, description: "The size of the field."}
    soil: {type: string, enum: ["clay", "loam", "sand"], description: "The soil type."}
- name: randomNumber
  description: "Pick a random integer within a range."
  parameters:
    low: {type: integer, required: true, description: "The smallest possible value."}
    high: {type: integer, required: true, description: "The largest possible value."}
requests:
- query: "I am picking up three relatives at the airport tonight. They are on DL1482, AA907 and WN2231. Check each flight so I know whether one trip will do."
  code: |-
    var_1 = flightStatus(flightNumber="DL1482")
    var_2 = flightStatus(flightNumber="AA907")
    var_3 = flightStatus(flightNumber="WN2231")
- query: "This year we have 240 acres of corn, 180 of soybeans and 65 of oats. The whole farm is loam. How much fertilizer does each crop need?"
  code: |-
    var_1 = fertilizerAmount(crop="corn", acres=240, soil="loam")
    var_2 = fertilizerAmount(crop="soybeans", acres=180, soil="loam")
    var_3 = fertilizerAmount(crop="oats", acres=65, soil="loam")
- query: "My wife and I booked separately, under K7PQ2M and ZR94XD. Add 2 bags to the first and 1 to the second. We are both on AS338, so check whether it is on time."
  code: |-
    var_1 = addCheckedBags(confirmation="K7PQ2M", bags=2)
    var_2 = addCheckedBags(confirmation="ZR94XD", bags=1)
    var_3 = flightStatus(flightNumber="AS338")
- query: "We are drawing door prizes at the growers' dinner. Pick a number from 1 to 120 for the members and one from 500 to 560 for the guests. The grand prize is fertilizer for 10 acres of wheat, so calculate how much that is."
  code: |-
    var_1 = randomNumber(low=1, high=120)
    var_2 = randomNumber(low=500, high=560)
    var_3 = fertilizerAmount(crop="wheat", acres=10)
- query: "I may lease a 75-acre field, and I have not seen the soil report. It is either clay or sand. Work out the fertilizer for potatoes and for barley on each soil."
  code: |-
    var_1 = fertilizerAmount(crop="potatoes", acres=75, soil="clay")
    var_2 = fertilizerAmount(crop="potatoes", acres=75, soil="sand")
    var_3 = fertilizerAmount(crop="barley", acres=75, soil="clay")
    var_4 = fertilizerAmount(crop="barley", acres=75, soil="sand")
- query: "I am off to a farm show in the morning. Add one bag to booking HN3B8W and check flight UA5510. Before I forget, figure the fertilizer for 32.5 acres of alfalfa so my son can order it."
  code: |-
    var_1 = addCheckedBags(confirmation="HN3B8W", bags=1)
    var_2 = flightStatus(flightNumber="UA5510")
    var_3 = fertilizerAmount(crop="alfalfa", acres=32.5)
- query: "We lost the dice for our game. Give me a number from 1 to 20 for the attack. Then one from 1 to 8 for damage, and one from 1 to 100 for treasure."
  code: |-
    var_1 = randomNumber(low=1, high=20)
    var_2 = randomNumber(low=1, high=8)
    var_3 = randomNumber(low=1, high=100)
- query: "The band has four bookings for the tour: QW11TZ, QW12LP, MB70AC and XJ5R9E. Every one of them needs 3 checked bags for instruments. Please add them."
  code: |-
    var_1 = addCheckedBags(confirmation="QW11TZ", bags=3)
    var_2 = addCheckedBags(confirmation="QW12LP", bags=3)
    var_3 = addCheckedBags(confirmation="MB70AC", bags=3)
    var_4 = addCheckedBags(confirmation="XJ5R9E", bags=3)
- query: "I have a tight connection from BA212 to BA548. Get the status of both. Also pick a random row between 14 and 31, because I cannot decide where to sit."
  code: |-
    var_1 = flightStatus(flightNumber="BA212")
    var_2 = flightStatus(flightNumber="BA548")
    var_3 = randomNumber(low=14, high=31)
- query: "We bought far too many souvenirs in 10 days. They will not fit in the carry-ons. Add two checked bags to confirmation 8GDY4N."
  code: |-
    var_1 = addCheckedBags(confirmation="8GDY4N", bags=2)
- query: "We grew peanuts on the south field last year. This time all 48 acres are going into cotton. How much fertilizer should I plan on?"
  code: |-
    var_1 = fertilizerAmount(crop="cotton", acres=48)
- query: "I am booked on NK614 under confirmation TT82LQ. My meeting has been pushed back a day. Please change my ticket to the same flight on Thursday."
  code: "#Unanswerable_Invalid_Query_Error"
