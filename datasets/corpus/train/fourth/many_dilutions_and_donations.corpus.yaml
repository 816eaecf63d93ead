tools:
- name: lab.dilution_volume
  description: "Calculate the volume of stock solution needed for a dilution."
  parameters:
    stock_molar: {type: number, required: true, description: "The concentration of the stock in mol/L."}
    target_molar: {type: number, required: true, description: "The desired concentration in mol/L."}
    final_ml: {type: number, required: true, description: "The final volume in milliliters."}
- name: giving.donate
  description: "Make a donation to a charity."
  parameters:
    charity: {type: string, required: true, description: "The charity's name."}
    amount: {type: number, required: true, description: "The amount in dollars."}
    monthly: {type: boolean, description: "Repeat the gift every month."}
    anonymous: {type: boolean, description: "Hide the donor's name."}
- name: news.headlines
  description: "Get recent headlines on a topic."
  parameters:
    topic: {type: string, required: true, description: "The topic to search for."}
    count: {type: integer, description: "The number of headlines. Default is 10."}
requests:
- query: "I am making a calibration curve from a 2 M stock. The standards are 0.05, 0.1, 0.25 and 0.5 M, and I need 50 mL of each. How much stock goes into each flask?"
  code: |-
    var_1 = lab.dilution_volume(stock_molar=2, target_molar=0.05, final_ml=50)
    var_2 = lab.dilution_volume(stock_molar=2, target_molar=0.1, final_ml=50)
    var_3 = lab.dilution_volume(stock_molar=2, target_molar=0.25, final_ml=50)
    var_4 = lab.dilution_volume(stock_molar=2, target_molar=0.5, final_ml=50)
- query: "It is time for my year-end giving. Send $100 each to River Trust and Meals for Seniors. Send $250 to Northside Clinic, and make that one anonymous."
  code: |-
    var_1 = giving.donate(charity="River Trust", amount=100)
    var_2 = giving.donate(charity="Meals for Seniors", amount=100)
    var_3 = giving.donate(charity="Northside Clinic", amount=250, anonymous=True)
- query: "I have been offline for two weeks. Get me 5 headlines each on interest rates, wildfires and tennis. Then boil it all down to a paragraph."
  code: |-
    var_1 = news.headlines(topic="interest rates", count=5)
    var_2 = news.headlines(topic="wildfires", count=5)
    var_3 = news.headlines(topic="tennis", count=5)
- query: "I just heard about the flooding in Kentucky. Show me the headlines about it. Give $75 to Valley Relief now, and also set up $15 monthly to the same group."
  code: |-
    var_1 = news.headlines(topic="flooding in Kentucky")
    var_2 = giving.donate(charity="Valley Relief", amount=75)
    var_3 = giving.donate(charity="Valley Relief", amount=15, monthly=True)
- query: "We have acid stocks at 6 M and 12 M. I need 1 M solution in batches of 250 mL and 1 liter. Calculate the stock volume for each batch from each bottle."
  code: |-
    var_1 = lab.dilution_volume(stock_molar=6, target_molar=1, final_ml=250)
    var_2 = lab.dilution_volume(stock_molar=6, target_molar=1, final_ml=1000)
    var_3 = lab.dilution_volume(stock_molar=12, target_molar=1, final_ml=250)
    var_4 = lab.dilution_volume(stock_molar=12, target_molar=1, final_ml=1000)
- query: "I have a few minutes while the centrifuge runs. Work out how much 0.5 M stock makes 200 mL at 0.02 M. Fetch 3 headlines on gene therapy. And donate $40 to Girls in Science."
  code: |-
    var_1 = lab.dilution_volume(stock_molar=0.5, target_molar=0.02, final_ml=200)
    var_2 = news.headlines(topic="gene therapy", count=3)
    var_3 = giving.donate(charity="Girls in Science", amount=40)
- query: "I got a raise and want to share some of it. Start monthly gifts of $20, $35 and $10 to Book Bridge, Harbor Shelter and Trail Friends, respectively. Keep my name off all three."
  code: |-
    var_1 = giving.donate(charity="Book Bridge", amount=20, monthly=True, anonymous=True)
    var_2 = giving.donate(charity="Harbor Shelter", amount=35, monthly=True, anonymous=True)
    var_3 = giving.donate(charity="Trail Friends", amount=10, monthly=True, anonymous=True)
- query: "My buffer needs 0.15 M salt from a 5 M stock and 0.05 M Tris from a 1 M stock. The final volume is 500 mL. How much of each stock do I add?"
  code: |-
    var_1 = lab.dilution_volume(stock_molar=5, target_molar=0.15, final_ml=500)
    var_2 = lab.dilution_volume(stock_molar=1, target_molar=0.05, final_ml=500)
- query: "I am running a school unit on water. Find headlines about drought and about lead pipes. For the demo, I need 100 mL of 0.01 M dye from a 0.4 M stock, so calculate that as well."
  code: |-
    var_1 = news.headlines(topic="drought")
    var_2 = news.headlines(topic="lead pipes")
    var_3 = lab.dilution_volume(stock_molar=0.4, target_molar=0.01, final_ml=100)
- query: "My coworker is running 26 miles on Sunday for Hope Kitchen. Most people in the office gave $20. I would like to donate $50."
  code: |-
    var_1 = giving.donate(charity="Hope Kitchen", amount=50)
- query: "I have an interview with a shipping company tomorrow. They will probably ask about current events. What is in the news about port strikes?"
  code: |-
    var_1 = news.headlines(topic="port strikes")
- query: "I am thinking of giving to Ocean Guard. A friend says they spend too much on salaries. Download their latest tax filing so I can check."
  code: "#Unanswerable_Invalid_Query_Error"
