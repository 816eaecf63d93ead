tools:
- name: olympics.medal_count
  description: The medals that a nation won at one Olympic Games.
  read_only: true
  parameters:
    noc: {type: string, required: true, description: "The three-letter Olympic code of the nation, e.g. FRA."}
    year: {type: integer, required: true, description: "The year of the Games."}
    sport: {type: string, description: "Count only this sport."}
- name: aquarium.capacity
  description: The liters of water that a rectangular tank holds.
  read_only: true
  parameters:
    dimensions: {type: object, description: "The inner size in centimeters, with the keys length, width and height.", properties: {length: {type: integer}, width: {type: integer}, height: {type: integer}}, required: [length, width, height]}
    gravel_cm: {type: integer, description: "The depth of the substrate, which is deducted. Zero by default."}
- name: equity.dividend_history
  description: Past dividends paid on a share.
  read_only: true
  parameters:
    ticker: {type: string, required: true, description: "The stock symbol in upper case."}
    years: {type: integer, default: 5, description: "How many years to look back."}
requests:
- query: "How did Jamaica do in athletics at the 2012 Games?"
  code: var_1 = olympics.medal_count(noc="JAM", year=2012, sport="athletics")
- query: "There are two second-hand tanks for sale near me, both 40 euros. One is 80 long, 35 wide and 40 high, and the other is a 50 cm cube. I'd put 5 cm of sand in either. How much water would they take?"
  code: |-
    var_1 = aquarium.capacity(dimensions={"length": 80, "width": 35, "height": 40}, gravel_cm=5)
    var_2 = aquarium.capacity(dimensions={"length": 50, "width": 50, "height": 50}, gravel_cm=5)
- query: "Can guppies live with a betta in 60 litres?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "payouts on ko and pep over the past decade"
  code: |-
    var_1 = equity.dividend_history(ticker="KO", years=10)
    var_2 = equity.dividend_history(ticker="PEP", years=10)
- query: "What has Microsoft been paying its shareholders?"
  code: var_1 = equity.dividend_history(ticker="MSFT")
- query: "What's IBM trading at?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "Kenya's and Ethiopia's hauls in 2008 and 2016"
  code: |-
    var_1 = olympics.medal_count(noc="KEN", year=2008)
    var_2 = olympics.medal_count(noc="KEN", year=2016)
    var_3 = olympics.medal_count(noc="ETH", year=2008)
    var_4 = olympics.medal_count(noc="ETH", year=2016)
- query: "Volume of a fish tank 45 high, 1.2 m long and 50 front to back"
  code: |-
    var_1 = aquarium.capacity(dimensions={"length": 120, "width": 50, "height": 45})
- query: "Dad rang with his usual list: three years of dividends on JNJ, and how many swimming medals Australia took in 2000."
  code: |-
    var_1 = equity.dividend_history(ticker="JNJ", years=3)
    var_2 = olympics.medal_count(noc="AUS", year=2000, sport="swimming")
- query: "Which city hosted the 1956 Olympics?"
  code: "#Unanswerable_Invalid_Query_Error"
- query: "norway 1994 medals"
  code: var_1 = olympics.medal_count(noc="NOR", year=1994)
- query: "Italy in 2004: medals in fencing, and in rowing."
  code: |-
    var_1 = olympics.medal_count(noc="ITA", year=2004, sport="fencing")
    var_2 = olympics.medal_count(noc="ITA", year=2004, sport="rowing")
